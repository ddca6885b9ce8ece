format: 2
id: better-shields
title: Better shields
switch: Armour
credit: {author: The Hull and NEMO events, work: Their house rules}
summary: A shield saves better in close combat.
topic: combat
rules:
  - id: bulwark
    name: Bulwark
    aliases: [better shields]
    summary: In close combat, a [[shield|shield]] beside a one-handed weapon improves the save by a further {armour}.
    figures: {armour: 1}
    see_also: [shield]
    calculators: [melee]
    effects:
      - change: armour-bonus
        add: armour
        when: [melee, "target-holds:shield"]
        unless: ["target-holds:two-handed", no-shield-bonus]
examples:
  - rule: bulwark
    name: A sword against a club and shield
    calculator: melee
    given: {target-weapon: club, target-off-hand: shield}
    expect: {save_needs: 5}
    why: The shield alone saves on 6+, and this rule makes that 5+.
