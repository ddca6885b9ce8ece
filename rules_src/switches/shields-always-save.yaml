format: 2
id: shields-always-save
title: Shields always save
switch: Armour
credit: {author: Mordheim PDX, work: Rules changes, version: "1.0"}
summary: No modifier takes a shield's save away.
topic: combat
rules:
  - id: last-defence
    name: A shield always helps
    summary: A warrior with a [[shield|shield]] always saves on {needs}+ against blows and shots from its front, whatever the modifiers.
    notes: The calculator takes the attack to come from the front. What allows no armour save at all still allows none.
    figures: {needs: 6}
    amends: [armour-saves]
    calculators: [melee]
    effects:
      - {roll: armour, ceiling: needs, when: [attack, "target-holds:shield", "not melee or not target-holds:two-handed"], unless: harm}
examples:
  - rule: last-defence
    name: An axe against a club and shield
    calculator: melee
    given: {weapon: axe, target-weapon: club, target-off-hand: shield}
    expect: {save_needs: 6}
    why: The axe would leave no save, but the shield keeps its {needs}+.
