format: 2
id: fewer-missiles
title: Fewer missile weapons
switch: Shooting
credit: {author: The Hull Mordheim event, work: Hull house rules}
summary: Only part of a warband may shoot.
topic: warbands
rules:
  - id: missile-limit
    name: A limit on missile weapons
    summary: At most {share:%} of a warband's models, rounded up, may have missile weapons. Hired swords count.
    figures: {share: 0.5}
