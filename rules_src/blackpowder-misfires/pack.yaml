format: 2
id: blackpowder-misfires
title: Blackpowder misfires
summary: Guns can jam, burst or fire too well.
optional: true
credit:
  author: Games Workshop
  work: Mordheim Living Rulebook, optional misfires
chapters:
  - title: Shooting
    entries: [misfires]
