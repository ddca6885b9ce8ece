format: 2
id: into-the-dark
title: Into the Dark
summary: Tunnel fighting, with light and sight, hidden movement, traps and doors.
credit:
  author: Jeff Hogg
  work: Taking the Fight Out of the Streets and Into the Dark
  version: "1.1"
default_for: [darkness, hazards]
chapters:
  - title: Light and sight
    entries: [hidden-in-darkness, light-field, running-in-darkness, shooting-in-darkness,
      blind-melee, silhouettes]
  - title: Torches and lanterns
    entries: [torch, burning-brand, breakable, extinguishable, lantern, hooded-lantern]
  - title: Warbands in the dark
    entries: [warband-gifts, darksight, guards-example, deadsight, stepping-wisely, resolve,
      imperial-resolve, friend-of-the-dark, masters-of-the-fire, kicka, charge-light]
  - title: Hidden movement
    entries: [concealed-movement, revealing-tokens, fauna, dungeon-fauna, huge]
  - title: Fighting in tunnels
    entries: [trap, doors, door, bow-limit, two-handed-ban, deafening, tunnel-routing, lost,
      common-sense]
