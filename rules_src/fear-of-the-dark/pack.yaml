format: 2
id: fear-of-the-dark
title: Fear of the Dark
summary: Battles by night, with worse shooting, shakier nerves, three scenarios and the Night Stalkers.
credit:
  work: "Fear of the Dark: Rules for Night Fighting in Mordheim"
  note: The article names no author.
