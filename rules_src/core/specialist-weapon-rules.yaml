topic: weapons
traits:
  - id: paired
    name: Paired weapons
    aliases: [pair]
    figures: {attacks: 1}
    traits: [two-handed]
    summary: One in each hand, for {attacks:+} attack. No other weapon, buckler or shield is used with them.
    notes: In the calculator, choose the pair as the main weapon.
    effects:
      - {change: extra-attacks, add: attacks, text: "The pair gives {attacks:+} attack."}
  - id: two-handed-parry
    name: Parries in two hands
    traits: [two-handed, parry]
    summary: The weapon takes both hands, and its bearer may still parry with it.
  - id: difficult-to-use
    name: Difficult to use
    traits: [no-second-weapon]
    summary: A shield is allowed in the other hand, but no second weapon or buckler.
  - id: sword-like
    name: Parries as a sword
    traits: [parry]
    summary: Its bearer may parry, and with a [[buckler]] rerolls a failed parry.
    effects:
      - {roll: parry, reroll: failed, when: "target-holds:buckler or target-holds:buckler-like", text: With a buckler it rerolls a failed parry.}
  - id: buckler-like
    name: Parries as a buckler
    traits: [parry]
    summary: Its bearer may parry, and with a [[sword]] rerolls a failed parry.
    effects:
      - {roll: parry, reroll: failed, when: "target-holds:sword", text: With a sword it rerolls a failed parry.}
  - id: cannot-be-parried
    name: Cannot be parried
    summary: The weapon's hits cannot be parried.
    effects:
      - {roll: parry, auto: fail, side: warrior, text: This weapon cannot be parried.}
  - id: whipcrack
    name: Whipcrack
    figures: {attacks: 1}
    summary: "{attacks:+} attack in a turn in which its bearer charges or is charged."
    text: Add the attack last. When the bearer is charged, that one attack strikes first and must go at a charger. A second whip or a second charger adds no more.
    effects:
      - {change: extra-attacks, add: attacks, when: charging or charged, unless: off-hand-attack, text: "The whipcrack gives {attacks:+} attack."}
      - {change: off-hand-attacks, add: attacks, when: [off-hand-attack, charging or charged], unless: "main-hand:whipcrack", text: "The whipcrack gives {attacks:+} attack."}
      - {leave_out: "The whipcrack strikes first when its bearer is charged. Here it lands with the other blows.", when: [duel, charged]}
  - id: venomous
    name: Venomous weapon
    aliases: [venomous]
    figures: {natural: 6}
    summary: A natural {natural} to hit wounds by itself. No other poison may be added.
    text: Roll to wound all the same, to see whether the hit is critical. The venom does nothing to a warrior who is immune to poison.
    effects:
      - {roll: hit, natural: natural, grant: venom-bites, unless: "target-has:immune-to-poison"}
      - {roll: wound, auto: pass, when: venom-bites}
  - id: ignores-armour
    name: Ignores armour
    aliases: [no save, no armour save]
    summary: The weapon allows no armour save.
    effects:
      - {roll: armour, auto: fail, side: warrior, text: This weapon allows no armour save.}
  - id: sets-on-fire
    name: Sets on fire
    figures: {burn: 4, put_out: 4}
    summary: A warrior who is set alight can only move, and takes a Strength {burn} hit each turn until the fire is out.
    text: In each of its recovery phases the warrior puts the fire out on {put_out}+, or else takes the hit. A friend in base contact may try too, on the same score.
    effects:
      - {grant: fire-attack, text: The attack is fiery.}
      - {leave_out: What the fire does to the target in later turns.}
  - id: double-barrelled
    name: Double-barrelled
    aliases: [double barreled]
    figures: {barrels: 2}
    inputs:
      - {name: one-barrel, label: Fires one barrel only, calculators: [shooting]}
    summary: With both barrels fired, one roll to hit gives {barrels} hits. Each barrel takes a turn to reload.
    text: One barrel alone fires as the ordinary gun does. A brace that fires both barrels fires every other turn.
    effects:
      - {change: hits, set: barrels, when: shooting, unless: one-barrel, text: "Both barrels give {barrels} hits."}
      - {leave_out: "Whether both barrels are loaded again. If not, fire one only.", when: [shooting, fired-last-turn], unless: one-barrel}
      - {leave_out: The second barrel. In close combat only one is counted., when: melee}
  - id: repeating
    name: Repeating gun
    figures: {shots: 3, each_shot: -1, spread: 3}
    summary: May fire up to {shots} shots. With more than one, each is at {each_shot:+} to hit.
    text: A later shot may go at a new target within {spread}″ of the last. The optional misfire rules always apply to the gun.
    effects:
      - {change: shots-allowed, at_least: shots, text: "It may fire {shots} shots."}
      - {roll: hit, add: each_shot, when: [shooting, shots > 1]}
      - {leave_out: "The misfires that this gun always risks, unless those optional rules are on.", when: shooting}

examples:
  - rule: paired
    name: Fighting claws and a dagger
    calculator: melee
    given: {weapon: fighting-claws, off-hand: dagger, attacks: 2}
    expect: {attacks: 3}
    why: The pair adds one attack, and no hand is free for the dagger.
  - rule: sword-like
    name: A parry with a reroll
    calculator: melee
    given: {target-weapon: rapier, target-off-hand: buckler}
    expect: {outcomes.unharmed: 355/432}
    why: A 4 to hit gets through 16 times in 36, a 5 does 25, and a 6 always. That is 77/216 of blows, and half of those wound.
  - rule: buckler-like
    name: A parry with a reroll
    calculator: melee
    given: {target-weapon: sword, target-off-hand: spiked-gauntlet}
    expect: {outcomes.unharmed: 355/432}
    why: A 4 to hit gets through 16 times in 36, a 5 does 25, and a 6 always. That is 77/216 of blows, and half of those wound.
  - rule: cannot-be-parried
    name: A whip against a sword
    calculator: melee
    given: {weapon: steel-whip, target-weapon: sword}
    expect: {outcomes.unharmed: 3/4}
    why: Half of the blows hit, none is parried, and half of those wound.
  - rule: whipcrack
    name: A charge with two whips
    calculator: melee
    given: {weapon: steel-whip, off-hand: steel-whip, charging: true}
    expect: {attacks: 3}
    why: One attack of its own, one for the second weapon, and one whipcrack.
  - rule: whipcrack
    name: Charged, with a whip in the off hand
    calculator: melee
    given: {weapon: club, off-hand: steel-whip, charged: true}
    expect: {attacks: 3}
    why: The club strikes once, and the whip twice.
  - rule: venomous
    name: A dart against Toughness 5
    calculator: shooting
    given: {weapon: blowpipe, distance: 4, toughness: 5}
    expect: {outcomes.unharmed: 31/36}
    why: "Only a 6 to hit wounds, and the target saves on 6: 1/6 × 5/6 = 5/36."
  - rule: ignores-armour
    name: A starsword against gromril armour
    calculator: melee
    given: {weapon: starsword, save: 4}
    expect: {save_needs: null}
    why: There is no save.
  - rule: double-barrelled
    name: Both barrels
    calculator: shooting
    given: {weapon: double-barrelled-pistol, distance: 3, toughness: 6}
    expect: {outcomes.unharmed: 61/72}
    why: Half of the shots hit, and one of two rolls to wound is a 6 11 times in 36.
  - rule: repeating
    name: Three shots
    calculator: shooting
    given: {weapon: repeater-pistol, distance: 3, shots: 3}
    expect: {hit: 1/3}
    why: BS 3 needs 4+, which becomes 5+.
