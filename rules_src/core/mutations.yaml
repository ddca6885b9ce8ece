topic: equipment
rules:
  - id: mutations
    name: Mutations and blessings
    sheet: after
    aliases: [mutation, blessings of nurgle]
    asks:
      - Can I buy a mutation later?
      - What does a second mutation cost?
    figures: {times: 2}
    summary: They are bought only when the warrior is recruited. Each after its first costs {times} times as much.
    text: Mutants and the Possessed take mutations. The Carnival's Tainted Ones take blessings of Nurgle.

weapons:
  - id: stream-of-corruption
    name: Stream of Corruption
    source: Empire in Flames
    kind: missile
    specialist: true
    price: 25
    range: 6
    strength: 3
    summary: A blessing of Nurgle. A shot of range {range}″ and Strength {strength}, with no armour save.
    see_also: [mutations]
    effects:
      - {roll: armour, auto: fail, side: warrior}

equipment:
  - id: daemon-soul
    name: Daemon soul
    aliases: [demon soul]
    price: 20
    figures: {needs: 4}
    summary: A mutation. A {needs}+ save against spells and prayers.
    see_also: [mutations]
    calculators: [cast]
    effects:
      - {roll: resist, needs: needs}
  - id: great-claw
    name: Great claw
    price: 50
    figures: {attacks: 1, strength: 1}
    summary: A mutation. That arm holds nothing, but makes {attacks} more attack at {strength:+} Strength.
    see_also: [mutations]
    calculators: [melee]
    effects:
      - {change: own-blows, add: attacks}
      - {change: attack-strength, add: strength, when: "weapon:great-claw"}
  - {id: cloven-hoofs, name: Cloven hoofs, aliases: [cloven hooves], price: 40, figures: {movement: 1}, summary: "A mutation. {movement:+} Movement.", see_also: [mutations]}
  - id: tentacle
    name: Tentacle
    aliases: [tentacles]
    price: 35
    figures: {attacks: -1}
    summary: A mutation. One enemy in close combat has {attacks:+} attack, of the mutant's choice, but keeps its last.
    notes: The calculators take one of the main hand's attacks, or the off hand's if the main hand has only one.
    see_also: [mutations]
    calculators: [melee]
    effects:
      - {change: extra-attacks, add: attacks, side: target, when: [melee, "attacks > 1 or not off-hand:melee"]}
      - {change: extra-attacks, at_least: 0, side: target, when: [melee, attacks <= 1], text: The warrior keeps its last attack.}
      - {change: off-hand-attacks, add: attacks, side: target, when: [melee, attacks <= 1, "off-hand:melee"]}
  - id: blackblood
    name: Blackblood
    aliases: [black blood]
    price: 30
    figures: {splash_strength: 3}
    summary: A mutation. When it loses a Wound in close combat, all who touch it take a Strength {splash_strength} hit, which is never critical.
    see_also: [mutations]
    effects:
      - {leave_out: The hit that the mutant's blood deals to whoever wounds it., side: target, when: melee}
  - id: spines
    name: Spines
    price: 35
    figures: {spine_strength: 1}
    summary: A mutation. As each close combat phase starts, all who touch it take a Strength {spine_strength} hit, which is never critical.
    see_also: [mutations]
    calculators: [melee]
    effects:
      - {change: own-blows, add: 1, text: The spines strike too.}
      - {roll: hit, auto: pass, when: "weapon:spines"}
      - {change: attack-strength, set: spine_strength, when: "weapon:spines"}
      - {roll: critical, auto: fail, when: "weapon:spines"}
      - {leave_out: "That the spines strike before any blow, and even while the mutant is down.", when: duel}
  - id: scorpion-tail
    name: Scorpion tail
    price: 40
    figures: {attacks: 1, strength: 5, unpoisoned: 2}
    summary: A mutation. {attacks} more attack at Strength {strength}, or at {unpoisoned} against the [[immune-to-poison]].
    see_also: [mutations]
    calculators: [melee]
    effects:
      - {change: own-blows, add: attacks}
      - {change: attack-strength, set: strength, when: "weapon:scorpion-tail", unless: "target-has:immune-to-poison"}
      - {change: attack-strength, set: unpoisoned, when: ["weapon:scorpion-tail", "target-has:immune-to-poison"]}
  - id: extra-arm
    name: Extra arm
    price: 40
    figures: {attacks: 1}
    summary: A mutation. The arm holds a one-handed weapon for {attacks:+} attack, or else a shield or buckler.
    text: One of the Possessed gains the attack with no weapon.
    see_also: [mutations]
    calculators: [melee]
    effects:
      - {change: extra-attacks, add: attacks, when: melee, text: "{attacks:+} attack, taken to be with a weapon like the main hand's."}
  - {id: hideous, name: Hideous, price: 40, traits: [causes-fear], summary: "A mutation. The warrior [[causes-fear|causes fear]].", see_also: [mutations]}

  - id: nurgles-rot-blessing
    name: Nurgle's Rot (blessing)
    aliases: [nurgle's rot, nurgles rot]
    source: Empire in Flames
    price: 50
    figures: {natural: 6, toughness: -1, spreads: 6}
    traits: [immune-to-poison]
    summary: A blessing of Nurgle. A natural {natural} to wound in close combat infects a living enemy. The bearer is [[immune-to-poison]].
    text: >-
      The Undead, Daemons and the Possessed cannot catch it. Before each battle the infected take a
      Toughness test, and a failure is {toughness:+} Toughness for good. With none left, they die. On
      a {spreads} a random friend is infected too.
    see_also: [mutations]
    calculators: [melee]
    effects:
      - {roll: wound, natural: natural, grant: rot-spreads, when: [melee, core/rot-roll=wound], unless: ["target-has:undead", "target-has:daemon", "target-has:possessed"]}
      - {roll: hit, natural: natural, grant: rot-spreads, when: [melee, core/rot-roll=hit], unless: ["target-has:undead", "target-has:daemon", "target-has:possessed"]}
      - {inflict: infected, when: rot-spreads}
  - id: cloud-of-flies
    name: Cloud of Flies
    source: Empire in Flames
    price: 25
    figures: {hit: -1}
    summary: A blessing of Nurgle. Enemies in close combat are at {hit:+} to hit the warrior.
    see_also: [mutations]
    calculators: [melee]
    effects:
      - {roll: hit, add: hit, side: target, when: melee}
  - id: bloated-foulness
    name: Bloated Foulness
    source: Empire in Flames
    price: 40
    figures: {wounds: 1, toughness: 1, movement: -1}
    summary: A blessing of Nurgle. {wounds:+} Wound, {toughness:+} Toughness and {movement:+} Movement.
    see_also: [mutations]
    effects:
      - {note: The Wounds and Toughness that are given are taken to include this blessing., side: target, when: attack}
  - id: mark-of-nurgle
    name: Mark of Nurgle
    source: Empire in Flames
    price: 35
    figures: {wounds: 1}
    traits: [immune-to-poison]
    summary: A blessing of Nurgle. {wounds:+} Wound, and the warrior is [[immune-to-poison]].
    see_also: [mutations]
    effects:
      - {note: The Wounds that are given are taken to include this blessing., side: target, when: attack}

rulings:
  - id: rot-roll
    rule: nurgles-rot-blessing
    question: Which roll of {natural} passes on the Rot?
    options:
      - {id: wound, text: The roll to wound.}
      - {id: hit, text: The roll to hit.}
    reason: A copy of mordheimer.net, which takes in the errata, has the roll to wound. The catalogue has the roll to hit.

examples:
  - rule: stream-of-corruption
    name: Against gromril armour
    calculator: shooting
    given: {weapon: stream-of-corruption, bs: 3, distance: 3, save: 4}
    expect: {outcomes.unharmed: 3/4}
    why: It hits on 4+ and wounds on 4+, and there is no save.
  - rule: great-claw
    name: A sword and the claw
    calculator: melee
    given: {weapon: sword, equipment: [great-claw]}
    expect: {outcomes.unharmed: 1/2}
    why: The sword wounds 1/2 × 1/2 of the time and the claw 1/2 × 2/3. Both fail 3/4 × 2/3.
  - rule: scorpion-tail
    name: A sword and the tail
    calculator: melee
    given: {weapon: sword, equipment: [scorpion-tail]}
    expect: {outcomes.unharmed: 7/16}
    why: The sword wounds 1/4 of the time and the tail 1/2 × 5/6. Both fail 3/4 × 7/12.
  - rule: scorpion-tail
    name: Against the Tears of Shallaya
    calculator: melee
    given: {weapon: sword, equipment: [scorpion-tail], target-equipment: [tears-of-shallaya]}
    expect: {outcomes.unharmed: 5/8}
    why: At Strength 2 the tail wounds 1/2 × 1/3 of the time. Both fail 3/4 × 5/6.
  - rule: spines
    name: A sword and the spines
    calculator: melee
    given: {weapon: sword, equipment: [spines]}
    expect: {outcomes.unharmed: 5/8}
    why: The spines always hit, and wound on 6. Both fail 3/4 × 5/6.
  - rule: tentacle
    name: Two swords against a tentacle
    calculator: melee
    given: {weapon: sword, off-hand: sword, target-equipment: [tentacle]}
    expect: {outcomes.unharmed: 3/4}
    why: One attack is left, which wounds 1/4 of the time.
  - rule: extra-arm
    name: A further sword
    calculator: melee
    given: {weapon: sword, equipment: [extra-arm]}
    expect: {outcomes.unharmed: 9/16}
    why: There are two attacks, and each fails 3/4 of the time.
  - rule: nurgles-rot-blessing
    name: One blow
    calculator: melee
    given: {weapon: sword, equipment: [nurgles-rot-blessing]}
    expect: {effects.infected: 1/12}
    why: Half the blows hit, and one roll to wound in six is a 6.
  - rule: cloud-of-flies
    name: A blow through the flies
    calculator: melee
    given: {weapon: sword, target-equipment: [cloud-of-flies]}
    expect: {hit: 1/3}
    why: The 4+ to hit becomes 5+.
  - rule: bloated-foulness
    name: The profile already includes it
    calculator: melee
    given: {weapon: sword, toughness: 4, wounds: 2, target-equipment: [bloated-foulness]}
    expect: {wound_needs: 5}
    why: Strength 3 wounds the Toughness 4 that is given on 5+.
  - rule: mark-of-nurgle
    name: The profile already includes it
    calculator: melee
    given: {weapon: sword, toughness: 5, wounds: 2, target-equipment: [mark-of-nurgle]}
    expect: {outcomes.wounded: 1/12}
    why: One blow in 12 wounds, and takes one of the two Wounds that are given.
  - rule: bloated-foulness
    name: Toughness 4, with the blessing counted
    calculator: melee
    given: {toughness: 4, target-equipment: [bloated-foulness]}
    expect: {wound_needs: 5}
    why: The Toughness is not raised again, so Strength 3 needs a 5.
  - rule: mark-of-nurgle
    name: Struck with Black Lotus
    calculator: melee
    given: {weapon: sword, equipment: [black-lotus], target-equipment: [mark-of-nurgle]}
    expect: {outcomes.unharmed: 3/4}
    why: The poison does nothing, so half the blows hit and half of those wound.
