topic: equipment
weapons:
  - id: misericordia
    name: Count of Ventimiglia's Misericordia
    aliases: [misericordia, the count of ventimiglia's misericordia]
    topic: weapons
    kind: melee
    specialist: true
    strength: user
    traits: [sword]
    summary: A magical dagger that counts as a sword, and never merely knocks down.
    text: Roll the injuries that it causes on this table. The Undead still treat a stun as knocked down.
    dice: D6
    rows:
      - {roll: 1-3, name: Stunned, outcome: stunned}
      - {roll: 4-6, name: Out of action, outcome: out_of_action}
    effects:
      - {roll: injury, table: misericordia, text: This weapon has injuries of its own.}
  - id: bow-of-seeking
    name: Bow of Seeking
    topic: weapons
    kind: missile
    specialist: true
    range: 36
    strength: 3
    save: -1
    figures: {needs: 2, injury: 1}
    traits: [bows]
    summary: A magical [[elf-bow]] that hits on {needs}+ whatever the modifiers, with {injury:+} on injury rolls.
    text: It may pick any enemy that its bearer can see any part of, but never an Elf. If a Dwarf could be the target, the arrow goes for the Dwarf. Its arrows already count as [[hunting-arrows]].
    effects:
      - {roll: hit, ceiling: needs}
      - {roll: hit, floor: needs}
      - {roll: injury, add: injury, unless: "has:hunting-arrows"}
      - {forbid: The Bow of Seeking will not shoot an Elf., when: "target-has:elf or target-has:dark-elf"}

equipment:
  - id: boots-and-rope-of-pieter
    name: Boots and Rope of Pieter
    aliases: [the boots and rope of pieter, boots of pieter]
    summary: Magical. The wearer walks, runs and charges over any ground and up walls, and tests only to leap a gap.
    text: Height counts as distance moved.
    traits: [wall-runner]
  - id: attlas-plate-mail
    name: Att'la's Plate Mail
    aliases: [att'la's plate]
    armour_save: 4
    figures: {wounds: 1}
    summary: Magical [[gromril-armour]] with {wounds:+} Wound. No spell affects its wearer, who may walk through walls.
    text: The Wound may pass the wearer's maximum. Walls still block its sight.
    calculators: [melee, shooting, cast]
    effects:
      - {roll: resist, auto: pass, unless: prayer, text: No spell affects the target.}
      - {note: The Wounds that are given are taken to include the armour's., side: target, when: attack}
  - id: executioners-hood
    name: Executioner's Hood
    figures: {strength: 1}
    summary: Magical. The wearer has {strength:+} Strength in close combat, and a [[frenzy]] that it never loses.
    text: It never leaves a combat. If anyone is knocked down or stunned within its charge as its turn starts, it charges the nearest, even a friend, and they fight until one is out of action.
    calculators: [melee]
    effects:
      - {change: attack-strength, add: strength, when: [melee, "weapon:user-strength"]}
      - {grant: frenzy, when: not psychology or test=fear or test=fear-charge or test=all-alone, text: The warrior is frenzied.}
  - id: all-seeing-eye-of-numas
    name: All-seeing Eye of Numas
    aliases: [eye of numas, all-seeing eye]
    figures: {needs: 6, dice: 1}
    summary: Magical. Its bearer sees every model, has a further {needs}+ save, and rolls {dice} more exploration die.
    text: Nothing modifies the save, which counts against shots and blows. Animals have [[frenzy]] when they fight the bearer.
    calculators: [melee, shooting, exploration]
    effects:
      - {roll: ward, needs: needs, when: attack}
      - {grant: frenzy, side: target, when: [melee, "has:animal"], text: The Eye drives animals to frenzy.}
      - {leave_out: "That the Eye's bearer sees every model, even one that hides.", when: darkness}
    modifiers: [{to: exploration-dice, add: dice, when: explores}]
  - id: blessed-weapon
    name: Blessed weapon
    figures: {needs: 2}
    summary: A shrine's blessing on one weapon, which wounds the Undead and the Possessed on {needs}+.
    notes: The calculators take it to be the main weapon.
    calculators: [melee, shooting]
    effects:
      - {roll: wound, ceiling: needs, when: "target-has:undead or target-has:possessed", unless: off-hand-attack}

examples:
  - rule: misericordia
    name: One plain wound from the dagger
    calculator: melee
    given: {weapon: misericordia, toughness: 5}
    expect: {outcomes.stunned: 1/24, outcomes.out_of_action: 1/24}
    why: One blow in 12 wounds. Half of those stun, and half take the target out.
  - rule: bow-of-seeking
    name: A poor shot into cover
    calculator: shooting
    given: {weapon: bow-of-seeking, bs: 2, distance: 30, cover: true, toughness: 5}
    expect: {hit: 5/6, outcomes.out_of_action: 5/72}
    why: It hits on {needs}+ and wounds on 6. Half of the injury rolls then take the target out.
  - rule: executioners-hood
    name: One Attack under the hood
    calculator: melee
    given: {weapon: sword, equipment: [executioners-hood]}
    expect: {attacks: 2, outcomes.unharmed: 4/9}
    why: Frenzy makes two blows, and each wounds 1/2 × 2/3 = 1/3 of the time.
  - rule: all-seeing-eye-of-numas
    name: A blow that cannot be critical
    calculator: melee
    given: {weapon: sword, toughness: 5, target-equipment: [all-seeing-eye-of-numas]}
    expect: {outcomes.unharmed: 67/72}
    why: One blow in 12 wounds, and five in six of those get past the Eye.
  - rule: blessed-weapon
    name: A blessed sword against a Vampire
    calculator: melee
    given: {weapon: sword, toughness: 4, equipment: [blessed-weapon], target-race: vampire}
    expect: {outcomes.unharmed: 7/12}
    why: Half of the blows hit, and five in six of those wound.
  - rule: bow-of-seeking
    name: A master archer at close range
    calculator: shooting
    given: {weapon: bow-of-seeking, bs: 7, distance: 6}
    rulings: {natural-one: as-written}
    expect: {hit: 5/6}
    why: Nothing makes it better than {needs}+, even where a 1 can hit.
  - rule: attlas-plate-mail
    name: A sword against the plate
    calculator: melee
    given: {weapon: sword, target-equipment: [attlas-plate-mail]}
    expect: {save_needs: 4}
    why: It saves as gromril armour does, on {armour_save}+.
