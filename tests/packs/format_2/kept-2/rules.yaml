topic: combat
rules:
  - id: short-reach
    name: Short reach
    summary: Spells reach {reach}″, unless a skill says otherwise.
    figures: {reach: 12}
    effects: [{change: spell-range, set: reach, fallback: true}]
weapons:
  - id: stick
    name: Stick
    summary: It causes no critical hits.
    kind: melee
    strength: user
    effects: [{roll: critical, auto: fail}]
  - id: dart
    name: Dart
    summary: Easier to aim within {near}″.
    kind: missile
    strength: 3
    range: 8
    derived: {near: range / 2}
    effects: [{roll: hit, add: 1, when: distance <= near}]
  - id: cleaver
    name: Cleaver
    summary: It has its own critical hits.
    kind: melee
    strength: user
    effects: [{roll: critical, table: cleaving}]
tables:
  - id: cleaving
    name: Cleaving
    summary: A critical hit is the end.
    dice: D6
    rows: [{roll: 1-6, name: Cloven, effects: [{outcome: out_of_action}]}]
skills:
  - {id: cruel, name: Cruel, summary: Rerolls failed wounds., effects: [{roll: wound, reroll: failed}]}
  - id: venom
    name: Venom
    summary: The best roll to hit wounds.
    effects:
      - {roll: hit, natural: 6, grant: venomous-hit}
      - {roll: wound, auto: pass, when: venomous-hit}
  - {id: wild, name: Wild, summary: Swings wide., effects: [{roll: hit, needs: 2, fumble: 2, then: 4}]}
  - {id: steady, name: Steady, summary: Seldom misses., effects: [{roll: hit, add: 3, floor: 3}]}
  - {id: clumsy, name: Clumsy, summary: Seldom hits., effects: [{roll: hit, add: -3, ceiling: 5}]}
  - {id: choking, name: Choking, summary: Tests Toughness., effects: [{roll: wound, test: toughness}]}
  - {id: fencer, name: Fencer, summary: Parries well., effects: [{roll: parry, tries: 2, margin: 0}]}
  - {id: nimble, name: Nimble, summary: Ducks., effects: [{roll: avoid, needs: 5, only: best}]}
  - {id: quick, name: Quick, summary: Leaps aside., effects: [{roll: avoid, needs: 4}]}
  - id: thick-skull
    name: Thick skull
    summary: Is never stunned.
    effects: [{roll: injury, treat: stunned, as: knocked_down, side: target}]
equipment:
  - {id: charm, name: Charm, summary: Wards off wounds., effects: [{roll: ward, needs: 4, against: all}]}
profiles:
  - id: beetle
    name: Beetle
    summary: Has a shell.
    profile: {WS: 3, S: 3, T: 3, W: 1}
    armour_save: 4
examples:
  - rule: stick
    name: A plain blow
    calculator: melee
    given: {weapon: stick}
    expect: {hit: 1/2, outcomes.unharmed: 3/4}
    why: Half the blows hit, and half of those wound.
  - rule: dart
    name: A throw within half range
    calculator: shooting
    given: {bs: 3, weapon: dart, distance: 4}
    expect: {hit: 2/3}
    why: BS 3 hits on 4+, and within 4″ that is 3+.
  - rule: cruel
    name: Failed wounds rolled again
    calculator: melee
    given: {weapon: stick, skills: [cruel]}
    expect: {outcomes.unharmed: 5/8}
    why: 1/2 hit, and 3/4 of those wound.
  - rule: venom
    name: A 6 to hit wounds
    calculator: melee
    given: {weapon: stick, skills: [venom]}
    expect: {outcomes.unharmed: 2/3}
    why: 1/6 wound at once, and half of a further 2/6.
  - rule: wild
    name: A fixed score, a fumble and a further roll
    calculator: melee
    given: {weapon: stick, skills: [wild]}
    expect: {outcomes.unharmed: 5/6}
    why: 4/6 hit, half of those pass the further roll, and half wound.
  - rule: steady
    name: A floor
    calculator: melee
    given: {weapon: stick, skills: [steady]}
    expect: {hit: 2/3}
    why: The bonus would make it 1+, and the floor makes it 3+.
  - rule: clumsy
    name: A ceiling
    calculator: melee
    given: {weapon: stick, skills: [clumsy]}
    expect: {hit: 1/3}
    why: The penalty would make it 7+, and the ceiling makes it 5+.
  - rule: choking
    name: A test in place of the roll to wound
    calculator: melee
    given: {weapon: stick, skills: [choking], toughness: 2}
    expect: {outcomes.unharmed: 2/3}
    why: 1/2 hit, and Toughness 2 fails on 4 faces of 6.
  - rule: fencer
    name: A parry on a match
    calculator: melee
    given: {weapon: stick, target-weapon: sword, target-skills: [fencer]}
    expect: {outcomes.unharmed: 5/6}
    why: A 4, 5 and 6 get past 3, 4 and 5 faces, so 12/36 land. Half wound.
  - rule: nimble
    name: Only the best save
    calculator: melee
    given: {weapon: stick, target-skills: [nimble, quick]}
    expect: {outcomes.unharmed: 7/8}
    why: Of the 1/4 that would wound, the 4+ stops half.
  - rule: charm
    name: An item protects its holder
    calculator: melee
    given: {weapon: stick, target-equipment: [charm]}
    expect: {outcomes.unharmed: 7/8}
    why: Half of the 1/4 that wound are saved.
  - rule: charm
    name: And nobody else
    calculator: melee
    given: {weapon: stick, equipment: [charm]}
    expect: {outcomes.unharmed: 3/4}
    why: The target has no charm.
  - rule: thick-skull
    name: Stunned counts as knocked down
    calculator: melee
    given: {weapon: stick, target-skills: [thick-skull]}
    expect: {outcomes.stunned: 0, outcomes.knocked_down: 1/6}
    why: 1/4 wound, and 4 faces of 6 knock down.
  - rule: cleaver
    name: A row that carries an effect
    calculator: melee
    given: {weapon: cleaver}
    expect: {outcomes.out_of_action: 5/36}
    why: 1/12 are critical. 1/6 are plain wounds, and a third of those take it out.
  - rule: beetle
    name: A profile's own save
    calculator: melee
    given: {weapon: stick, target-profile: beetle}
    expect: {save_needs: 4, outcomes.unharmed: 7/8}
    why: Half of the 1/4 that wound are saved.
