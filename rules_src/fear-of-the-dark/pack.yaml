format: 2
id: fear-of-the-dark
title: Fear of the Dark
summary: Battles by night, with worse shooting, shakier nerves, three scenarios and the Night Stalkers.
credit:
  work: "Fear of the Dark: Rules for Night Fighting in Mordheim"
  note: The article names no author.
chapters:
  - title: Fighting by night
    entries: [night-vision, night-shooting, flaming-arrows, night-spells, night-psychology,
      night-terror, night-cavalry, simulating-darkness]
  - title: Scenarios
    entries: [the-vip, sneak-attack, dawn-raid]
  - title: Night Stalkers
    entries: [night-stalkers, stalker-panic, night-troll, nightmare, black-hag, grendel]
