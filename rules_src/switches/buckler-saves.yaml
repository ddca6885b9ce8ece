format: 2
id: buckler-saves
title: Bucklers give a save
switch: Armour
credit: {author: NEMO, work: NEMO house rules}
summary: A buckler counts as armour in close combat.
topic: combat
rules:
  - id: buckler-save
    name: Bucklers as armour
    summary: In close combat, a [[buckler|buckler]] improves its bearer's save by {armour}.
    figures: {armour: 1}
    see_also: [buckler]
    calculators: [melee]
    effects:
      - {change: armour-bonus, add: armour, when: [melee, "target-holds:buckler"], unless: "target-holds:two-handed"}
examples:
  - rule: buckler-save
    name: A sword against an axe and buckler
    calculator: melee
    given: {target-weapon: axe, target-off-hand: buckler}
    expect: {save_needs: 6}
    why: No armour, improved by {armour}, saves on 6+.
