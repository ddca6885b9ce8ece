topic: warriors
skills:
  - id: strike-to-injure
    name: Strike to Injure
    asks:
      - Which skill adds one to injury rolls?
    summary: "{injury:+} on the injury rolls that the warrior causes in close combat."
    figures: {injury: 1}
    calculators: [melee]
    effects:
      - {roll: injury, add: injury, when: melee}
  - id: web-of-steel
    name: Web of Steel
    asks:
      - Which skill improves critical hits?
    summary: "{bonus:+} on the critical hit table in close combat."
    figures: {bonus: 1}
    calculators: [melee]
    effects:
      - {roll: critical, add: bonus, when: melee}
  - id: combat-master
    name: Combat Master
    asks:
      - Which skill helps against several enemies?
    summary: "{attacks:+} attack against two or more enemies, and no all alone tests."
    figures: {attacks: 1}
    calculators: [melee, psychology]
    inputs:
      - {name: outnumbered, label: Fighting two or more enemies, calculators: [melee]}
    effects:
      - {change: extra-attacks, add: attacks, when: outnumbered}
      - {grant: no-test, when: test=all-alone, text: A Combat Master takes no all alone test.}
  - id: expert-swordsman
    name: Expert Swordsman
    asks:
      - Which skill rerolls misses with a sword when charging?
    summary: On a charge, reroll misses with an ordinary sword.
    calculators: [melee]
    effects:
      - {roll: hit, reroll: failed, when: [melee, "weapon:sword", charging], text: Misses with the sword are rerolled.}
  - id: step-aside
    name: Step Aside
    aliases: [sidestep]
    asks:
      - Which skill sidesteps or dodges blows in close combat?
    summary: A {needs}+ save against each close combat wound, after armour. Nothing modifies it.
    figures: {needs: 5}
    calculators: [melee]
    effects:
      - {roll: ward, needs: needs, when: melee, unless: "target-has:fey-quickness"}
      - {roll: ward, against: all, when: [melee, core/step-aside=before-doubling]}
  - id: mighty-blow
    name: Mighty Blow
    asks:
      - Which skill gives plus one Strength in close combat?
    summary: "{strength:+} Strength in close combat, except with pistols."
    figures: {strength: 1}
    calculators: [melee]
    effects:
      - {change: attack-strength, add: strength, when: [melee, "weapon:user-strength"]}
  - id: pit-fighter
    name: Pit Fighter
    aliases: [pitfighter]
    summary: "{skill:+} Weapon Skill and {attacks:+} attack inside buildings or ruins."
    figures: {skill: 1, attacks: 1}
    calculators: [melee]
    inputs:
      - {name: indoors, label: Inside a building or ruin, calculators: [melee], shared: true}
    effects:
      - {change: ws, add: skill, when: [melee, indoors]}
      - {change: target-ws, add: skill, side: target, when: [melee, indoors]}
      - {change: extra-attacks, add: attacks, when: indoors}
  - id: resilient
    name: Resilient
    aliases: [resilience]
    asks:
      - Which skill makes me harder to wound?
    summary: Close combat hits on the warrior are at {strength:+} Strength, but keep their save modifier.
    figures: {strength: -1}
    calculators: [melee]
    effects:
      - {change: wound-strength, add: strength, side: target, when: melee}
  - id: strongman
    name: Strongman
    aliases: [strong man, unnatural strength]
    asks:
      - Which skill stops a two-handed weapon striking last?
    summary: The warrior's double-handed weapon no longer strikes last.
    calculators: [duel]
    effects:
      - {grant: never-last, text: The weapon no longer strikes last.}
  - id: unstoppable-charge
    name: Unstoppable Charge
    asks:
      - Which skill gives a bonus when charging?
    summary: "{skill:+} Weapon Skill on a charge."
    figures: {skill: 1}
    calculators: [melee]
    effects:
      - {change: ws, add: skill, when: [melee, charging]}
      - {change: target-ws, add: skill, side: target, when: [melee, charged]}
  - id: fearsome
    name: Fearsome
    asks:
      - Which skill causes fear?
    summary: The warrior causes fear.
    traits: [causes-fear]
  - id: lightning-reflexes
    name: Lightning Reflexes
    asks:
      - Which skill strikes first when charged?
    summary: When charged, the warrior strikes first too, so Initiative decides.
    calculators: [duel]
    effects:
      - {change: strike-order, set: 1, when: charged, text: "Charged, the warrior strikes first too."}
  - id: jump-up
    name: Jump Up
    asks:
      - Which skill ignores being knocked down?
    summary: Ignore a knocked down result, unless a helmet or No Pain produced it.
    calculators: [melee, shooting]
    effects:
      - roll: injury
        treat: knocked_down
        as: wounded
        side: target
        when: "not melee or not has:eadbasher"
        text: The target ignores a roll of knocked down.
  - id: dodge
    name: Dodge
    asks:
      - Which skill gives a save against shooting?
      - Can I dodge arrows and bullets?
    summary: Avoid each missile hit on {needs}+, before the roll to wound.
    figures: {needs: 5}
    calculators: [shooting]
    effects:
      - {roll: avoid, needs: needs, when: shooting, unless: "target-has:fey-quickness"}
  - id: sprint
    name: Sprint
    aliases: [sprinter]
    asks:
      - Which skill runs or charges at triple move?
    summary: A run or a charge covers {pace} times the warrior's Movement.
    figures: {pace: 3}
    calculators: [darkness]
    effects:
      - {change: pace, set: pace, text: "A run covers {pace} times the warrior's Movement."}
  - id: quick-shot
    name: Quick Shot
    asks:
      - Which skill shoots twice with a bow?
    summary: "{shots} shots with a bow or crossbow. It cannot be combined with Nimble or Knife-Fighter."
    figures: {shots: 2}
    calculators: [shooting]
    effects:
      - change: usual-shots
        set: shots
        when: ["weapon:bows or weapon:crossbow", "not moved or not weapon:move-or-fire"]
  - id: pistolier
    name: Pistolier
    asks:
      - Which skill fires both pistols in one turn?
    summary: "{shots} shots with a brace, even of crossbow pistols. A single pistol fires in the turn in which it is reloaded."
    figures: {shots: 2}
    calculators: [shooting]
    effects:
      - {change: usual-shots, set: shots, when: ["weapon:pistols or weapon:crossbow-pistol", brace], unless: before-combat}
      - {grant: reloads-at-once, when: "weapon:pistols", text: The pistol fires in the turn in which it is reloaded.}
  - id: knife-fighter
    name: Knife-Fighter
    aliases: [knifefighter]
    asks:
      - Which skill throws several knives?
    summary: Throw up to {shots} knives or stars in a turn.
    figures: {shots: 3}
    calculators: [shooting]
    effects:
      - {change: usual-shots, set: shots, when: "weapon:throwing-knives"}
  - id: eagle-eyes
    name: Eagle Eyes
    aliases: [eagle eye, eagle eyed, ded shooty]
    asks:
      - Which skill adds range to shooting?
    summary: "{range:+}″ to the range of the warrior's missile weapons."
    figures: {range: 6}
    calculators: [shooting]
    effects:
      - {change: range, add: range, when: "weapon:missile"}
  - id: nimble
    name: Nimble
    asks:
      - Which skill lets me move and fire a crossbow or a handgun?
    summary: The warrior may move and still use a move or fire weapon.
    calculators: [shooting]
    effects:
      - {grant: moves-and-fires, text: The warrior may move and still fire.}
  - id: trick-shooter
    name: Trick Shooter
    asks:
      - Which skill ignores cover when shooting?
    summary: The warrior's shots ignore cover.
    calculators: [shooting]
    effects:
      - {grant: ignores-cover, text: Cover is ignored.}
  - id: hunter
    name: Hunter
    asks:
      - Which skill reloads a handgun every turn?
    summary: The warrior fires a handgun or long rifle every turn.
    calculators: [shooting]
    effects:
      - {grant: reloads-at-once, when: "weapon:handgun or weapon:long-rifle", text: The gun fires every turn.}
  - id: battle-tongue
    name: Battle Tongue
    asks:
      - Which skill extends the leader's range?
    summary: The leader's Leadership reaches {reach}″ further.
    notes: In the calculator, choose it when the warrior's leader has it.
    figures: {reach: 6}
    calculators: [psychology]
    effects:
      - {change: leader-reach, add: reach, text: "The leader's Leadership reaches {reach}″ further."}
  - id: weapons-training
    name: Weapons Training
    aliases: [weapon training, weapons traning]
    asks:
      - Which skill lets me use weapons that are not on my list?
    summary: The warrior may use any close combat weapon, whatever its equipment list.
  - id: weapons-expert
    name: Weapons Expert
    aliases: [weapon expert]
    asks:
      - Which skill lets me use any bow or gun?
    summary: The warrior may use any missile weapon, whatever its equipment list.
  - id: sorcery
    name: Sorcery
    asks:
      - Which skill makes spells easier to cast?
    summary: "{bonus:+} on rolls to cast a spell. It does not help prayers."
    figures: {bonus: 1}
    calculators: [cast]
    effects:
      - {roll: cast, add: bonus, unless: prayer}
  - id: streetwise
    name: Streetwise
    asks:
      - Which skill helps to find rare items?
    summary: "{bonus:+} on the warrior's roll to find a rare item."
    figures: {bonus: 2}
    calculators: [rarity]
    modifiers: [{to: rarity, add: bonus}]
  - id: haggle
    name: Haggle
    asks:
      - Which skill gives a discount?
    summary: Once after each battle, take {discount} gc off one item, down to {least} gc at the least.
    figures: {discount: 2D6, least: 1}
    modifiers: [{to: discount, add: discount}]
  - id: arcane-lore
    name: Arcane Lore
    summary: With a tome of magic, the warrior may learn lesser magic.
  - id: wyrdstone-hunter
    name: Wyrdstone Hunter
    asks:
      - Which skill rerolls an exploration die?
    summary: When the hero explores, reroll one exploration die and keep the new result.
    calculators: [exploration]
    modifiers: [{to: exploration-rerolls, when: explores}]
  - id: warrior-wizard
    name: Warrior Wizard
    asks:
      - Which skill lets a wizard wear armour?
    summary: The wizard may cast spells in armour.
    calculators: [cast]
    effects:
      - {grant: casts-in-armour, when: casting, text: The wizard may cast in armour.}
  - id: leap
    name: Leap
    asks:
      - Which skill gives extra movement by jumping?
    summary: Once a turn, leap {distance}″ on top of a move, a run or a charge.
    text: >-
      Once a turn the warrior may add a leap of {distance}″ to a move, a run or a charge. It clears
      models of human size and obstacles of {height}″. At a gap, declare the leap before rolling: a
      warrior who lands short [[fall|falls]].
    figures: {distance: D6, height: 1}
    effects:
      - {leave_out: The further distance of a leap., when: darkness}
  - id: acrobat
    name: Acrobat
    asks:
      - Which skill avoids falling damage?
    summary: One Initiative test makes a fall or jump of up to {drop}″ harmless. Reroll failed tests for a diving charge.
    figures: {drop: 12, tests: 1}
    calculators: [hazards]
    effects:
      - {change: longest-jump, at_least: drop, when: hazard=jumping-down, text: "An Acrobat may jump down {drop}″."}
      - {change: checks, at_most: tests, when: hazard=jumping-down, text: An Acrobat takes a single test.}
      - leave_out: The Initiative test that spares an Acrobat the harm of a fall.
        when: [hazard=fall or hazard=climbing, height <= drop]
  - id: scale-sheer-surfaces
    name: Scale Sheer Surfaces
    aliases: [scale sheer surface]
    asks:
      - Which skill climbs without a test?
    summary: The warrior climbs {times} times its Movement, with no Initiative test.
    figures: {times: 2}
    traits: [wall-runner]

lists:
  - id: combat-skills
    name: Combat skills
    sheet: full
    summary: Skills for close combat.
    members: [strike-to-injure, combat-master, weapons-training, web-of-steel, expert-swordsman, step-aside]
  - id: shooting-skills
    name: Shooting skills
    sheet: full
    summary: Skills for missile weapons.
    members: [quick-shot, pistolier, eagle-eyes, weapons-expert, nimble, trick-shooter, hunter, knife-fighter]
  - id: academic-skills
    name: Academic skills
    sheet: full
    summary: Skills for leading, trading and magic.
    members:
      - {id: battle-tongue, note: "Leaders only, and not the Undead's"}
      - {id: sorcery, note: "Spellcasters only, and not Sisters or Warrior-Priests"}
      - streetwise
      - haggle
      - {id: arcane-lore, note: "Not Witch Hunters, Sisters or Warrior-Priests"}
      - wyrdstone-hunter
      - {id: warrior-wizard, note: Spellcasters only}
  - id: strength-skills
    name: Strength skills
    sheet: full
    summary: Skills for the big and the tough.
    members: [mighty-blow, pit-fighter, resilient, fearsome, strongman, unstoppable-charge]
  - id: speed-skills
    name: Speed skills
    sheet: full
    summary: Skills for moving and dodging.
    members: [leap, sprint, acrobat, lightning-reflexes, jump-up, dodge, scale-sheer-surfaces]

traits:
  - id: causes-fear
    name: Causes fear
    aliases: [fear, cause fear, fear causing, fear causer]
    summary: Enemies must test to charge this warrior, and when it charges them.
    see_also: [fear, fear-charge]
    effects:
      - {grant: tests-for-fear, side: target, when: charged}
      - grant: test-to-charge
        side: target
        when: [darkness, "not has:causes-fear or flees-from-fear"]
        unless: [fearless, feels-no-fear]
        text: Charging an enemy that causes fear takes a Leadership test.
  - id: immune-to-psychology
    name: Immune to psychology
    aliases: [no psychology, immune to psycology, immune to all psychology, unfeeling, grizzled veteran, immune to psych]
    asks:
      - Do the undead take fear or all alone tests?
    summary: The warrior takes no psychology tests.
    calculators: [psychology]
    effects:
      - {grant: fearless, text: The warrior is immune to psychology.}
  - id: fanatical
    name: Fanatical
    aliases: [fanatic, crazed, crazy]
    summary: The warrior passes every Leadership test.
    calculators: [psychology, bottle]
    effects:
      - {roll: leadership, auto: pass, unless: must-roll, text: The warrior passes every Leadership test.}
  - id: stupid
    name: Stupid
    aliases: [stupidity, subject to stupidity, madness stupidity]
    summary: The warrior tests for stupidity at the start of each of its turns.
    see_also: [stupidity]
    effects:
      - {grant: tests-for-stupidity}
  - id: no-pain
    name: No Pain
    aliases: [ignore pain, feel no pain]
    asks:
      - Can the undead be stunned?
    summary: The warrior is never stunned. Treat that result as knocked down.
    calculators: [melee, shooting, hazards]
    effects:
      - {roll: injury, treat: stunned, as: knocked_down, side: target, text: Stunned counts as knocked down.}
  - id: hard-to-kill
    name: Hard to kill
    asks:
      - Are dwarfs out of action only on a six?
    summary: A Dwarf is taken out of action less often, whatever the weapon.
    text: Roll a Dwarf's injuries on this table.
    notes: From the Dwarf Treasure Hunters list.
    dice: D6
    rows:
      - {roll: 1-2, name: Knocked down, outcome: knocked_down}
      - {roll: 3-5, name: Stunned, outcome: stunned}
      - {roll: 6, name: Out of action, outcome: out_of_action}
    calculators: [melee, shooting, hazards]
    effects:
      - {roll: injury, table: hard-to-kill, side: target, text: The target is harder to take out of action.}
  - id: large
    name: Large creature
    aliases: [large, large target, large model, large monster]
    summary: The warrior is a large target.
    see_also: [large-target]
  - id: natural-fighter
    name: Natural fighter
    summary: With no weapon, the warrior uses natural weapons and not the fist.
    calculators: [melee]
    effects:
      - use: weapon
        entry: natural-weapons
        when: "weapon:fist"
        text: This warrior fights without the fist's penalties.
  - id: perfect-killer
    name: Perfect killer
    summary: A further {save:+} to the saves of the warrior's enemies.
    figures: {save: -1}
    calculators: [melee, shooting]
    effects:
      - {roll: armour, add: save, side: warrior, when: attack}
  - id: hates-greenskins
    name: Hates Orcs and Goblins
    aliases: [hate orcs and goblins, hatred of orcs and goblins, hates greenskins, hate greenskins, hates orcs and goblins, hatred orcs and goblins]
    summary: The warrior has hatred of Orcs and Goblins.
    see_also: [hatred]
    calculators: [melee]
    effects:
      - grant: hatred
        when: ["target-has:orc or target-has:goblin", "not has:deathwish or core/slayers-hatred=hates"]
        text: The warrior hates this enemy.
  - id: hates-spellcasters
    name: Hates spellcasters
    aliases: [burn the witch]
    summary: The warrior has hatred of anyone who casts spells.
    see_also: [hatred]
    calculators: [melee]
    inputs:
      - {name: target-spellcaster, label: The target casts spells, calculators: [melee]}
    effects:
      - {grant: hatred, when: "target-spellcaster or target-has:wizard", text: The warrior hates this enemy.}

rulings:
  - id: slayers-hatred
    rule: hates-greenskins
    question: Does a warband's Troll Slayer hate Orcs and Goblins?
    options:
      - {id: hates, text: "Yes, as the other Dwarfs do."}
      - {id: immune, text: "No, since hatred is psychology."}
    reason: The list gives this hatred to every Dwarf, but also has Slayers ignore psychology.
  - id: step-aside
    rule: step-aside
    question: How often does a warrior step aside from a critical hit?
    options:
      - {id: each-wound, text: Once for each of its wounds.}
      - {id: before-doubling, text: "Once, before the wound is doubled."}
    reason: The skill saves against each wound, and a critical hit causes more than one.
