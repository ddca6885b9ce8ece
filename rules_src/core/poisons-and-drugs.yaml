topic: equipment
rules:
  - id: poisons
    name: Poisons
    aliases: [poison, using poison, vial of poison]
    asks:
      - How long does poison last?
      - Can I poison a pistol or a gun?
    summary: One vial coats one weapon for one battle. Blackpowder weapons cannot be poisoned.
    notes: The calculators put the poison on the main weapon, or on the one that shoots.
    see_also: [black-lotus, dark-venom, immune-to-poison, tears-of-shallaya]

equipment:
  - id: black-lotus
    name: Black Lotus
    aliases: [black lotus poison, lotus]
    asks:
      - Which poison wounds automatically on a six?
    price: 10+D6
    rarity: 9
    figures: {natural: 6, skaven_rarity: 7}
    uses: one-battle
    summary: A poison. A natural {natural} to hit wounds, and the roll to wound is made only for a critical hit.
    notes: Skaven and Lizardmen find it at rarity {skaven_rarity}. Witch Hunters, Warrior-Priests and Sisters may not have it.
    see_also: [poisons]
    calculators: [melee, shooting]
    inputs:
      - {name: second-vial, label: The off hand's weapon is poisoned too, calculators: [melee]}
    effects:
      - roll: hit
        natural: natural
        grant: lotus-bites
        when: not off-hand-attack or second-vial
        unless: ["weapon:blackpowder", "weapon:bare-handed or weapon:natural-weapons or weapon:venomous", own-blow, "target-has:immune-to-poison"]
      - {roll: wound, auto: pass, when: lotus-bites}
  - id: dark-venom
    name: Dark Venom
    aliases: [dark venom poison]
    price: 30+2D6
    rarity: 8
    figures: {strength: 1, dark_elf_rarity: 6}
    uses: one-battle
    summary: A poison. The weapon hits at {strength:+} Strength, which worsens saves too.
    notes: Dark Elves and Lizardmen find it at rarity {dark_elf_rarity}. Witch Hunters, Warrior-Priests and Sisters may not have it.
    see_also: [poisons]
    calculators: [melee, shooting]
    inputs:
      - {name: second-vial, label: The off hand's weapon is poisoned too, calculators: [melee]}
    effects:
      - change: attack-strength
        add: strength
        when: [attack, not off-hand-attack or second-vial]
        unless: ["weapon:blackpowder", "weapon:bare-handed or weapon:natural-weapons or weapon:venomous", own-blow, "target-has:immune-to-poison"]
  - id: reptile-venom
    name: Reptile Venom
    source: Town Cryer 11
    price: 5
    figures: {strength: 1}
    summary: A Skink henchman's poison for missiles. {strength:+} Strength to wound, with no change to saves.
    see_also: [poisons]
    calculators: [shooting]
    effects:
      - {change: wound-strength, add: strength, when: shooting, unless: ["weapon:blackpowder", "target-has:immune-to-poison"]}
  - id: goblin-poison
    name: Forest Goblin poison
    aliases: [poisoned weapon, spider poison]
    source: Nemesis Crown
    price: 25
    figures: {injury: 1}
    summary: One weapon is poisoned for good, and has {injury:+} on injury rolls. Forest Goblins only.
    see_also: [poisons]
    calculators: [melee, shooting]
    inputs:
      - {name: second-vial, label: The off hand's weapon is poisoned too, calculators: [melee]}
    effects:
      - roll: injury
        add: injury
        when: [attack, not off-hand-attack or second-vial]
        unless: ["weapon:blackpowder", "weapon:bare-handed or weapon:natural-weapons or weapon:venomous", own-blow, "target-has:immune-to-poison"]
  - id: spider-spittle
    name: Spider Spittle
    source: Border Town Burning
    price: 30+D6
    rarity: 7
    uses: one-battle
    summary: A poison. Each hit paralyses a target that fails a Toughness test.
    text: The paralysed neither move nor fight, and blows hit them automatically. They test again in each of their recovery phases.
    see_also: [poisons]
    calculators: [melee, shooting]
    inputs:
      - {name: second-vial, label: The off hand's weapon is poisoned too, calculators: [melee]}
    effects:
      - inflict: paralysed
        resist: toughness
        when: [attack, not off-hand-attack or second-vial]
        unless: ["weapon:blackpowder", "weapon:bare-handed or weapon:natural-weapons or weapon:venomous", own-blow, "target-has:immune-to-poison"]
      - {leave_out: What being paralysed does to the rest of the fight., when: duel}
  - id: manticore-spoor
    name: Manticore Spoor
    source: Border Town Burning
    price: 30+2D6
    rarity: 9
    figures: {hurts_on: 1, ends_on: 6}
    uses: one-battle
    summary: A poison. Whoever it wounds rolls a D6 each turn, losing a Wound on {hurts_on}, until it rolls {ends_on}.
    see_also: [poisons]
    effects:
      - {leave_out: The Wounds that the poison takes in later turns., when: attack, unless: "target-has:immune-to-poison"}
  - id: vial-of-pestilens
    name: Vial of Pestilens
    source: Town Cryer 11
    price: 25+2D6
    rarity: 9
    uses: once
    summary: Once, whoever takes this Skaven out in close combat tests Toughness. If it fails, it goes out instead, and the Skaven is stunned.
    effects:
      - {leave_out: The vial that the Skaven may open as it falls., side: target, when: melee}

  - id: crimson-shade
    name: Crimson Shade
    price: 35+D6
    rarity: 8
    uses: one-battle
    figures: {initiative: D3, strength: 1, movement: 1}
    summary: A drug. For one battle, {strength:+} Strength, {movement:+} Movement and {initiative} more Initiative.
    text: >-
      It does nothing for the Undead or the Possessed. Roll after the battle.
    calculators: [melee]
    effects:
      - {change: strength, add: strength, unless: ["has:undead", "has:possessed", harm], text: "The drug gives {strength:+} Strength."}
      - {change: target-strength, add: strength, side: target, when: attack, unless: ["target-has:undead", "target-has:possessed"], text: "The drug gives the target {strength:+} Strength."}
      - leave_out: The {initiative} Initiative that the drug gives. Add what was rolled to the warrior's Initiative.
        when: duel or hazards or darkness
        unless: ["has:undead", "has:possessed"]
    dice: 2D6
    rows:
      - {roll: 2-3, name: Addicted, results: [{gain: shade-addict}]}
      - {roll: 4-11, name: No harm}
      - {roll: 12, name: Quickened, results: [{change: I, add: 1}]}
  - id: mad-cap-mushrooms
    name: Mad Cap Mushrooms
    aliases: [mad cap mushroom, madcap mushrooms, mad caps, mushrooms]
    asks:
      - Which drug gives frenzy?
    price: 30+3D6
    rarity: 9
    figures: {orc_price: 25}
    traits: [{id: subject-to-frenzy, when: ["not has:undead", "not has:possessed"]}]
    uses: one-battle
    summary: A drug. The warrior has [[frenzy]] for one battle, and afterwards rolls to see whether it turns [[stupid]] for good.
    text: They do nothing for the Undead or the Possessed. An Orc warband with Goblins buys them as a common item, for {orc_price} gc.
    calculators: [melee]
    dice: D6
    rows:
      - {roll: 1, name: Addled, results: [{gain: stupid}]}
      - {roll: 2-6, name: No harm}
  - id: mandrake-root
    name: Mandrake Root
    aliases: [mandrake]
    price: 25+D6
    rarity: 8
    uses: one-battle
    figures: {toughness: 1}
    summary: A drug. For one battle, {toughness:+} Toughness, and stunned counts as knocked down.
    text: >-
      It does nothing for the Undead or the Possessed. Roll after the battle.
    calculators: [melee, shooting]
    effects:
      - {change: toughness, add: toughness, side: target, unless: ["target-has:undead", "target-has:possessed"], text: "The drug gives {toughness:+} Toughness."}
      - {roll: injury, treat: stunned, as: knocked_down, side: target, unless: ["target-has:undead", "target-has:possessed"], text: Stunned counts as knocked down.}
    dice: 2D6
    rows:
      - {roll: 2-3, name: Poisoned, results: [{change: T, add: -1}]}
      - {roll: 4-12, name: No harm}
  - id: healing-herbs
    name: Healing herbs
    aliases: [healing herb, herbs]
    asks:
      - How do I heal lost wounds during a game?
    price: 20+2D6
    rarity: 8
    summary: A hero who is not in close combat may regain all its Wounds as its recovery phase starts.
    notes: The rulebook sets no limit on their use. Its author has said that one use was meant.
  - id: tears-of-shallaya
    name: Tears of Shallaya
    aliases: [tears of shallya, tear of shallaya]
    price: 10+2D6
    rarity: 7
    traits: [immune-to-poison]
    uses: one-battle
    summary: The warrior is [[immune-to-poison]] for one battle. Not for the Undead or the Possessed.
    calculators: [melee, shooting]
  - id: bugmans-ale
    name: Bugman's Ale
    aliases: [bugmans, bugman's xxxxxx]
    price: 50+3D6
    rarity: 9
    traits: [{id: immune-to-fear, when: ["not has:elf", "not has:dark-elf"]}]
    uses: one-battle
    summary: The whole warband is [[immune-to-fear]] for one battle. Elves cannot drink it.
    calculators: [psychology]
  - id: elven-wine
    name: Elven wine
    source: Town Cryer 10
    price: 50+3D6
    rarity: 10
    traits: [immune-to-fear]
    uses: one-battle
    summary: A Shadow Warrior warband is [[immune-to-fear]] for one battle.
    calculators: [psychology]
  - id: vodka
    name: Vodka
    source: Mordheim Annual 2002
    price: 35+2D6
    rarity: 8
    figures: {bonus: 1, most: 10, initiative: -1}
    uses: one-battle
    summary: For one battle a Kislevite warband has {bonus:+} Leadership, up to {most}.
    text: Each warrior takes a Toughness test before the battle, and has {initiative:+} Initiative throughout if it fails.
    calculators: [psychology, bottle]
    effects:
      - {roll: leadership, add: bonus, when: leadership < most}
      - {leave_out: The Initiative that the drink may cost. Lower it if the test was failed., when: duel or hazards or darkness}
  - id: hardtack-biscuits
    name: Hardtack biscuits
    aliases: [hardtack]
    source: Town Cryer 9
    price: 5
    figures: {toughness: 1}
    summary: A Pirate who is not fighting may eat them for {toughness:+} Toughness, in that turn and the enemy's next.
    text: Then roll to see whether they were tainted.
    effects:
      - {leave_out: "The biscuits. If they were just eaten, give the Toughness with {toughness:+}.", side: target, when: attack}
    dice: D6
    rows:
      - {roll: 1, name: Tainted, results: [{misses: 1}]}
      - {roll: 2-6, name: No harm}

examples:
  - rule: black-lotus
    name: A poisoned sword
    calculator: melee
    given: {weapon: sword, equipment: [black-lotus]}
    expect: {outcomes.out_of_action: 5/36}
    why: A 4 or 5 to hit takes the target out 2/9 of the time, and a 6 does 7/18. That is 1/3 × 2/9 + 1/6 × 7/18.
  - rule: tears-of-shallaya
    name: Black Lotus against the Tears
    calculator: melee
    given: {weapon: sword, equipment: [black-lotus], target-equipment: [tears-of-shallaya]}
    expect: {outcomes.out_of_action: 1/9}
    why: Every hit is an ordinary one, so it is 1/2 × 2/9.
  - rule: dark-venom
    name: One poisoned sword of two
    calculator: melee
    given: {weapon: sword, off-hand: sword, equipment: [dark-venom]}
    expect: {outcomes.unharmed: 1/2}
    why: The poisoned sword wounds 1/2 × 2/3 of the time and the other 1/2 × 1/2. Both fail 2/3 × 3/4.
  - rule: reptile-venom
    name: A poisoned arrow against light armour
    calculator: shooting
    given: {weapon: bow, distance: 6, equipment: [reptile-venom], save: 6}
    expect: {wound_needs: 3, save_needs: 6}
    why: It wounds as Strength 4, and the save is that against Strength 3.
  - rule: goblin-poison
    name: A blow that cannot be critical
    calculator: melee
    given: {weapon: sword, toughness: 5, equipment: [goblin-poison]}
    expect: {outcomes.out_of_action: 1/24}
    why: It hits on 4+, wounds on 6 and takes the target out on 4+.
  - rule: spider-spittle
    name: One poisoned blow
    calculator: melee
    given: {weapon: sword, equipment: [spider-spittle]}
    expect: {effects.paralysed: 1/4}
    why: Half the blows hit, and Toughness 3 fails half its tests.
  - rule: crimson-shade
    name: A drugged swordsman
    calculator: melee
    given: {weapon: sword, equipment: [crimson-shade]}
    expect: {wound_needs: 3}
    why: Strength 4 wounds Toughness 3 on 3+.
  - rule: crimson-shade
    name: A drugged swordsman parries Strength 6
    calculator: melee
    given: {weapon: sword, strength: 6, target-weapon: sword, target-equipment: [crimson-shade]}
    expect: {outcomes.unharmed: 47/72}
    why: Strength 6 is less than twice 4. A hit gets past the parry 15 times in 36, and wounds on 2+.
  - rule: mad-cap-mushrooms
    name: A frenzied blow
    calculator: melee
    given: {weapon: sword, equipment: [mad-cap-mushrooms]}
    expect: {outcomes.unharmed: 9/16}
    why: There are two attacks, and each fails 3/4 of the time.
  - rule: mandrake-root
    name: A blow at a drugged warrior
    calculator: melee
    given: {weapon: sword, target-equipment: [mandrake-root]}
    expect: {wound_needs: 5, outcomes.stunned: 0}
    why: Strength 3 wounds Toughness 4 on 5+, and the target cannot be stunned.
  - rule: bugmans-ale
    name: Charged by something fearsome
    calculator: psychology
    rules: [core]
    given: {test: fear, equipment: [bugmans-ale]}
    expect: {must_test: false}
    why: The ale has made the warrior immune to fear.
  - rule: vodka
    name: Leadership 7, after a drink
    calculator: psychology
    rules: [core]
    given: {test: leadership, leadership: 7, equipment: [vodka]}
    expect: {pass: 13/18}
    why: Of the 36 rolls, 26 are 8 or less.
