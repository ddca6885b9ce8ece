topic: combat
rules:
  - id: charts-by-weapon
    name: Critical hits by weapon
    aliases: [advanced critical hits, new critical hit charts, optional criticals]
    summary: A critical hit is rolled on the chart for its kind of weapon. The other rules for [[core/critical-hits]] still hold.
    notes: The rulebook names only some weapons of each kind. The calculators sort the rest by their shape, and ask about any that could be of several kinds.
    see_also: [missile-criticals, bludgeoning-criticals, bladed-criticals, thrusting-criticals, unarmed-criticals]
    calculators: [melee]
    inputs:
      - name: critical-chart
        label: Critical chart for a weapon of no clear kind
        kind: choice
        options: [bladed, bludgeoning, thrusting]
        default: bladed
        calculators: [melee]
        help: A double-handed weapon may be a sword or a hammer.
    effects:
      - {grant: is-unarmed, when: "own-blow or weapon:bare-handed or weapon:natural-weapons or weapon:brass-knuckles", text: ""}
      - {grant: is-bludgeon, when: "weapon:concussion or weapon:flail or weapon:morning-star or weapon:ball-and-chain or weapon:horsemans-hammer or weapon:censer", unless: [is-unarmed, "weapon:missile"], text: ""}
      - {grant: is-pointed, when: "weapon:spear or weapon:halberd or weapon:lance or weapon:pike or weapon:trident", text: ""}
      - {grant: is-blade, when: "weapon:sword or weapon:sword-like or weapon:axe or weapon:dagger or weapon:dwarf-axe or weapon:fighting-claws", unless: is-bludgeon, text: ""}
      - grant: is-unsorted
        when: [melee, "weapon:any"]
        unless: ["weapon:missile", is-unarmed, is-bludgeon, is-pointed, is-blade]
        text: This weapon is of no clear kind, so it takes the chart that the form gives.

tables:
  - id: missile-criticals
    name: Missile criticals
    summary: The critical hits of anything that is shot or thrown.
    figures: {reach: 6}
    dice: D6
    rows:
      - {roll: 1-2, name: Weak spot, text: No armour save., figures: {armour: 0}}
      - {roll: 3-4, name: Ricochet, text: "The nearest other enemy within {reach}″ is hit too.", also: ricochet}
      - {roll: 5-6, name: Master shot, text: "{wounds} wounds, with no armour save.", figures: {wounds: 2, armour: 0}}
    calculators: [shooting]
    effects:
      - {roll: critical, table: missile-criticals, when: "weapon:missile"}
  - id: bludgeoning-criticals
    name: Bludgeoning criticals
    summary: The critical hits of clubs, maces, hammers and flails.
    dice: D6
    rows:
      - {roll: 1-2, name: Hammered, text: "If the target has yet to strike this turn, it does not.", also: off_balance}
      - roll: 3-4
        name: Clubbed
        text: Neither armour nor a helmet saves.
        figures: {armour: 0}
        effects:
          - {roll: stun, auto: fail, unless: "target-has:thick-skull"}
          - {roll: stun, floor: core/thick-skull.needs, when: "target-has:thick-skull"}
      - {roll: 5, name: Wild sweep, text: "The target loses a weapon, at random, for the rest of this combat.", also: disarmed}
      - {roll: 6, name: Bludgeoned, text: "Unless it saves, the target is out of action, whatever Wounds it has.", outcome: out_of_action}
    calculators: [melee]
    effects:
      - {roll: critical, table: bludgeoning-criticals, when: is-bludgeon}
      - {roll: critical, table: bludgeoning-criticals, when: [is-unsorted, critical-chart=bludgeoning]}
      - {leave_out: The blows and weapons that an enemy loses to a bludgeon's critical hit., when: [duel, is-bludgeon or is-unsorted, is-bludgeon or critical-chart=bludgeoning]}
  - id: bladed-criticals
    name: Bladed criticals
    summary: The critical hits of swords, axes and daggers.
    dice: D6
    rows:
      - {roll: 1-2, name: Flesh wound, text: No armour save., figures: {armour: 0}}
      - roll: 3-4
        name: Bladestorm
        text: "{wounds} wounds, with an armour save against each."
        figures: {wounds: 2}
        effects: [{roll: armour, against: each}]
      - {roll: 5-6, name: Sliced, text: "{wounds} wounds, with no armour save, and {injury:+} on injury rolls.", figures: {wounds: 2, armour: 0, injury: 2}}
    calculators: [melee]
    effects:
      - {roll: critical, table: bladed-criticals, when: is-blade}
      - {roll: critical, table: bladed-criticals, when: [is-unsorted, critical-chart=bladed]}
  - id: thrusting-criticals
    name: Thrusting criticals
    summary: The critical hits of spears, halberds and lances.
    figures: {driven: D6, bump: 3}
    dice: D6
    rows:
      - {roll: 1-2, name: Stab, text: "{injury:+} on injury rolls.", figures: {injury: 1}}
      - {roll: 3-4, name: Thrust, text: "The target is knocked down, even if it saves.", also: knocked_down}
      - roll: 5-6
        name: Kebab
        text: >-
          No armour save, and {injury:+} on injury rolls. Both warriors go {driven}″ backwards from
          the blow, leaving any other fighters. A model in their way takes a Strength {bump} hit.
        figures: {armour: 0, injury: 2}
        also: driven_back
    calculators: [melee]
    effects:
      - {roll: critical, table: thrusting-criticals, when: is-pointed}
      - {roll: critical, table: thrusting-criticals, when: [is-unsorted, critical-chart=thrusting]}
  - id: unarmed-criticals
    name: Unarmed criticals
    summary: The critical hits of fists, claws and teeth.
    dice: D6
    rows:
      - roll: 1-2
        name: Body blow
        text: Make {attacks} more attack at once.
        figures: {attacks: 1}
        effects: [{change: extra-attacks, add: attacks}]
      - {roll: 3-4, name: Crushing blow, text: "{injury:+} on injury rolls.", figures: {injury: 1}}
      - {roll: 5-6, name: Mighty blow, text: "No armour save, and {injury:+} on injury rolls.", figures: {armour: 0, injury: 2}}
    calculators: [melee]
    effects:
      - {roll: critical, table: unarmed-criticals, when: is-unarmed}

examples:
  - rule: missile-criticals
    name: One arrow
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6}
    expect: {outcomes.out_of_action: 29/324, effects.ricochet: 1/36}
    why: One wound takes the target out 1/3 of the time and two 5/9, so the chart gives 11/27. That is 1/2 × (2/6 × 1/3 + 1/6 × 11/27).
  - rule: bludgeoning-criticals
    name: One blow of a club
    calculator: melee
    given: {weapon: club}
    expect: {outcomes.out_of_action: 5/54}
    why: The chart gives 5/6 × 1/3 + 1/6 = 4/9, and the blow 1/2 × (2/6 × 1/3 + 1/6 × 4/9).
  - rule: bladed-criticals
    name: One blow of a sword
    calculator: melee
    given: {weapon: sword}
    expect: {outcomes.out_of_action: 17/162}
    why: The chart gives (1/3 + 5/9 + 8/9) / 3 = 16/27, and the blow 1/2 × (2/6 × 1/3 + 1/6 × 16/27).
  - rule: thrusting-criticals
    name: One thrust of a spear
    calculator: melee
    given: {weapon: spear}
    expect: {outcomes.out_of_action: 7/72}
    why: The chart gives (1/2 + 1/3 + 2/3) / 3 = 1/2, and the blow 1/2 × (2/6 × 1/3 + 1/6 × 1/2).
  - rule: unarmed-criticals
    name: One bite
    calculator: melee
    given: {weapon: natural-weapons}
    expect: {outcomes.out_of_action: 8/81}
    why: A second bite raises 1/3 to 7/18, so the chart gives (7/18 + 1/2 + 2/3) / 3 = 14/27. That is 1/2 × (2/6 × 1/3 + 1/6 × 14/27).
  - rule: charts-by-weapon
    name: A double-handed hammer
    calculator: melee
    given: {weapon: double-handed-weapon, critical-chart: bludgeoning, wounds: 3}
    expect: {outcomes.out_of_action: 1/72}
    why: Only Bludgeoned takes three Wounds, which needs a hit, a 6 to wound and a 6 on the chart.
  - rule: missile-criticals
    name: Against a 4+ save
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, save: 4}
    expect: {outcomes.unharmed: 61/72}
    why: A critical hit does some harm 5/6 of the time, so the attack does 1/2 × (2/6 × 1/2 + 1/6 × 5/6).
  - rule: bludgeoning-criticals
    name: Against a 4+ save
    calculator: melee
    given: {weapon: club, save: 4}
    expect: {outcomes.unharmed: 31/36}
    why: A critical hit does some harm 2/3 of the time, so the attack does 1/2 × (2/6 × 1/2 + 1/6 × 2/3).
  - rule: bladed-criticals
    name: Against a 4+ save
    calculator: melee
    given: {weapon: sword, save: 4}
    expect: {outcomes.unharmed: 121/144}
    why: A critical hit does some harm 11/12 of the time, so the attack does 1/2 × (2/6 × 1/2 + 1/6 × 11/12).
  - rule: thrusting-criticals
    name: Against a 4+ save
    calculator: melee
    given: {weapon: spear, save: 4}
    expect: {outcomes.unharmed: 61/72}
    why: A critical hit does some harm 5/6 of the time, so the attack does 1/2 × (2/6 × 1/2 + 1/6 × 5/6).
  - rule: unarmed-criticals
    name: Against a 4+ save
    calculator: melee
    given: {weapon: natural-weapons, save: 4}
    expect: {outcomes.unharmed: 55/64}
    why: A critical hit does some harm 11/16 of the time, so the attack does 1/2 × (2/6 × 1/2 + 1/6 × 11/16).
