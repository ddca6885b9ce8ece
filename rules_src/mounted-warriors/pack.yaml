format: 2
id: mounted-warriors
title: Mounted warriors
summary: Heroes may ride, for speed and a better save.
optional: true
credit:
  author: Games Workshop
  work: Mordheim Living Rulebook, optional mounted warriors
chapters:
  - title: Movement
    entries: [riding]
