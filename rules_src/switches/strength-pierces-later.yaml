format: 2
id: strength-pierces-later
title: Strength worsens saves later
switch: Armour
credit: {author: Mordheim PDX, work: Rules changes, version: "1.0"}
summary: It takes a stronger hit to pierce armour.
patches:
  - {entry: armour-saves, figures: {from: 5}, why: Armour is worth more when fewer weapons cancel it.}
examples:
  - rule: armour-saves
    name: A halberd against light armour
    calculator: melee
    given: {weapon: halberd, target-equipment: light-armour}
    expect: {save_needs: 6}
    why: Strength 4 is short of {from}, so the armour keeps its 6+.
