format: 2
id: psychology
title: Psychology
summary: Group tests, panic, harsher fear, and a bottle test in place of the rout test.
credit:
  author: Tommy "Punk" Fransson
  work: Psychology
  note: The article calls the game City of the Damned, which is Mordheim.
default_for: [bottle, psychology]
chapters:
  - title: Psychology
    entries: [recovery-order, group-tests, coherency, fleeing, panic, fear, fear-charge, frenzy,
      restrain-frenzy, hatred, stupidity, bottle-test]
