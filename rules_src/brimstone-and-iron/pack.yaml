format: 2
id: brimstone-and-iron
title: Brimstone and Iron
summary: Other rules for most weapons, and many new ones, from wrestling to light cannon.
credit:
  work: "Brimstone and Iron: Some Alternate Weapon Rules for Warhammer Fantasy"
  note: >-
    The article names no author. The copy that survives has lost most of its minus signs and some
    table cells, so each figure is marked as printed, restored, assumed or unknown. It gives no
    prices.
