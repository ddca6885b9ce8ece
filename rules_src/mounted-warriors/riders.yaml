topic: combat
rules:
  - id: riding
    name: Riding
    sheet: full
    aliases: [mounted combat, riding a horse, mounting, dismounting]
    asks:
      - How do horses work?
      - How do I mount and dismount?
      - Can I ride into a building?
    summary: Rider and mount are one model, with the rider's Toughness, Wounds and Leadership, and {armour:+} to the save.
    text: |-
      - The mount's {armour:+} gives a save even to a rider with no armour. [[core/barding]] adds to it.
      - A mount with Attacks makes them in close combat. The whole model goes when the rider is out of action.
      - Riders cannot enter buildings. They cross obstacles up to {jump}″ high freely.
      - A shooter may aim at a rider even when other enemies are nearer.
      - Mounting or dismounting takes half a move, and rules out running and charging that turn. A mount follows its owner about, and can be mounted wherever it could stand.
      - After the battle, the mount of a rider who went out of action dies on a D6 roll of {dies_on} or less.
      - A [[core/horse]] adds {horse_rating} to the warband's rating, and a [[core/warhorse]] {warhorse_rating}.
    figures: {armour: 1, jump: 2, dies_on: 2, horse_rating: 3, warhorse_rating: 5}
    see_also: [core/mounted]
    calculators: [melee, shooting]
    inputs:
      - {name: target-mounted, label: The target is mounted, calculators: [melee, shooting]}
    effects:
      - {change: armour-bonus, add: armour, when: target-mounted}
      - {change: armour-bonus, add: core/cold-one.armour, when: [target-mounted, "target-has:cold-one"]}
      - {change: armour-bonus, add: core/war-boar.armour, when: [target-mounted, "target-has:war-boar"]}
      - leave_out: The mount's own attacks. Give its profile as a second attacker.
        when: [melee, mounted]
        unless: "has:horse or has:mule"

examples:
  - rule: riding
    name: An arrow at an unarmoured rider
    calculator: shooting
    given: {weapon: bow, distance: 6, target-mounted: true}
    expect: {save_needs: 6}
    why: The mount alone gives a 6+ save.
  - rule: riding
    name: An Orc in light armour, on a boar
    calculator: melee
    given: {weapon: sword, target-mounted: true, target-equipment: [light-armour, war-boar]}
    expect: {save_needs: 4}
    why: Riding makes the 6+ a 5+, and the boar's hide a 4+.
  - rule: riding
    name: A rider on a Cold One
    calculator: melee
    given: {weapon: sword, target-mounted: true, target-equipment: [cold-one]}
    expect: {save_needs: 5}
    why: Riding gives a 6+, and the scales make it 5+.

steps:
  - id: mounts-step
    name: Fallen mounts
    topic: campaign
    summary: Roll for the mount of each rider who went out of action.
    after: core/injuries-step
    for: warrior
    when: [out-of-action, "has:mount"]
    results:
      - choose: {riding: It was riding, on_foot: It was on foot}
      - {lose: core/mount, up_to: riding.dies_on, on: riding, unless: "has:barding"}
      - {lose: core/mount, up_to: core/barding.dies_on, on: riding, when: "has:barding"}
