topic: warriors
traits:
  # Amazons and Arabians
  - id: isolationists
    name: Isolationists
    summary: In the first round, the Amazon rerolls misses against Lizardmen and the Norse.
    source: Town Cryer 15
    calculators: [melee]
    effects:
      - {roll: hit, reroll: failed, when: [melee, first-round, "target-has:skink or target-has:saurus or target-has:kroxigor or target-has:werecreature"]}
      - {leave_out: Whether the target is Norse., when: [melee, first-round, "target-has:human"]}
  - id: hates-undead
    name: Hates Undead
    aliases: [hate undead, hatred of undead]
    summary: The warrior has [[hatred]] of the Undead.
    source: Town Cryer 20
    calculators: [melee]
    effects:
      - {grant: hatred, when: "target-has:undead", text: The warrior hates this enemy.}

  # Greenskins
  - id: oi-behave
    name: Oi Behave!
    summary: The Boss may hit a squabbling henchman within {reach}″ at any Strength. If it stays on its feet, add that Strength to its roll for [[animosity]].
    source: Nemesis Crown
    figures: {reach: 6}
  - id: hates-dwarfs
    name: Hates Dwarfs
    aliases: [hate stunties, hate dwarfs, hates dwarves, hate dwarves]
    summary: The warrior has [[hatred]] of Dwarfs.
    source: Terry Maltman
    calculators: [melee]
    effects:
      - {grant: hatred, when: "target-has:dwarf", text: The warrior hates this enemy.}
  - id: frantic
    name: Frantic
    summary: The Fanatic strikes before anyone else, whatever the weapons.
    source: Terry Maltman
    calculators: [melee]
    effects:
      - {change: strike-order, at_least: 2, when: melee, text: The Fanatic strikes before anyone else.}
  - id: addict
    name: Addict
    summary: The Fanatic misses any battle for which it has no [[mad-cap-mushrooms]].
    source: Terry Maltman
  - id: weedy
    name: Weedy
    summary: The Snotling is taken out of action more often.
    text: Roll its injuries on this table.
    source: Terry Maltman
    dice: D6
    rows:
      - {roll: 1, name: Knocked down, outcome: knocked_down}
      - {roll: 2-3, name: Stunned, outcome: stunned}
      - {roll: 4-6, name: Out of action, outcome: out_of_action}
    calculators: [melee, shooting, hazards]
    effects:
      - {roll: injury, table: weedy, side: target, text: The target is easier to take out of action.}
  - id: sluggas
    name: Sluggas
    summary: The Goblin throws up to {shots} weapons a turn.
    source: Nemesis Crown
    figures: {shots: 3}
    calculators: [shooting]
    effects:
      - {change: usual-shots, set: shots, when: "weapon:thrown"}
  - id: non-sentient
    name: Non-sentient
    summary: The spider is [[stupid]] unless it is ridden, and gains no experience. It can still climb.
    source: Nemesis Crown
    traits: [stupid, no-experience]
    modifiers: [{to: no-experience}]
  - id: may-ride
    name: May ride
    summary: The Chieftain may ride this spider, as a [[mount]]. A D6 decides which of them a shot hits, and on {rider} or less it is the rider.
    source: Nemesis Crown
    figures: {rider: 2}
    calculators: [shooting]
    effects:
      - {leave_out: "Whether the spider has a rider, whom the shot may hit instead.", side: target, when: shooting}
  - id: poisoned-attack
    name: Poisoned attack
    aliases: [poison attack]
    summary: A [[giant-spider]] wounds at {giant-spider.venom:+} Strength, with no change to saves.
    source: Mordheim Annual 2002
    calculators: [melee]
    effects:
      - {change: wound-strength, add: giant-spider.venom, when: melee, unless: "target-has:immune-to-poison"}
  - id: wall-walk
    name: Wall walk
    summary: The spider and its rider go up and down walls with no test, but jump only {jump}″.
    source: Mordheim Annual 2002
    figures: {jump: 2}
    traits: [wall-runner]

  # Dwarfs and Elves
  - id: inscribe-runes
    name: Inscribe runes
    summary: Before a battle, roll {dice} against a rune's difficulty to put it on one item. A roll of {ruins} destroys the item.
    source: Nemesis Crown
    figures: {dice: 2D6, ruins: 2}
    calculators: [melee, shooting]
    effects:
      - {leave_out: Any rune on the Runesmith's weapon., when: attack}
      - {leave_out: Any rune on the target's armour., side: target, when: attack}
  - id: extra-set-of-hands
    name: Extra set of hands
    summary: With this apprentice, the Runesmith may [[inscribe-runes|inscribe]] {items} items for each battle.
    source: Nemesis Crown
    figures: {items: 2}
  - id: hates-dark-elves
    name: Hates Dark Elves
    aliases: [hate dark elves]
    summary: The warrior has [[hatred]] of Dark Elves.
    source: Town Cryer 10
    calculators: [melee]
    effects:
      - {grant: hatred, when: "target-has:dark-elf", text: The warrior hates this enemy.}
  - id: no-missile-weapons
    name: Melee specialist
    aliases: [no missile weapons]
    summary: The warrior never uses a missile weapon.
    source: Town Cryer 12
  - id: never-armoured
    name: Never wears armour
    aliases: [no armour allowed, may not wear armour, cannot wear armour]
    summary: The warrior may not be given armour, as with a Slayer or a Norse Berserker.
    source: Town Cryer 13

  # Men
  - id: concealment
    name: Concealment
    summary: Enemies spot the hiding Footpad as with [[hide-in-shadows]], and have {initiative:+} Initiative to charge it unseen.
    notes: An Amazon's skill of this name affects only spotting, and only in jungle.
    source: Nemesis Crown
    figures: {initiative: -1}
    traits: [hide-in-shadows]
  - id: weapon-knowledge
    name: Weapon knowledge
    summary: The Duelist may use any weapon that its warband finds.
    source: Nemesis Crown
  - id: convincing-manner
    name: Convincing manner
    summary: To charge a friend within {reach}″ of the Huckster, an enemy must pass a Leadership test. Animals and the stupid need not.
    source: Nemesis Crown
    figures: {reach: 12}
    effects:
      - {leave_out: The Leadership test to charge the Huckster., side: target, when: darkness}
  - id: slick-operator
    name: Slick operator
    summary: Between battles, the Huckster may try to earn {gold} gc, at the risk of missing a battle.
    source: Nemesis Crown
    figures: {gold: 2D6}
    results:
      - choose: {try: Try it, rest: Not this time}
      - {throw: D6, on: try}
      - {misses: 1, on: 1}
      - {gold: gold, on: 2-6}
  - id: looting-the-dead
    name: Looting the dead
    summary: For each warrior that any warband loses for good in the battle, the Looter takes its gear on {needs}+.
    source: Nemesis Crown
    figures: {needs: 4}
  - id: trailblazers
    name: Trailblazers
    summary: Reroll {dice} exploration die for each Poacher.
    source: Nemesis Crown
    figures: {dice: 1}
    calculators: [exploration]
    modifiers: [{to: exploration-rerolls, add: dice}]
  - id: hang-the-bandit
    name: Hang the Bandit!
    summary: The warrior has [[hatred]] of Bandits and Outlaws.
    source: Nemesis Crown
    traits: [subject-to-hatred]
  - id: crack-shot
    name: Crack shot
    summary: In the first round of a combat, reroll misses with a pistol.
    source: Nemesis Crown
    calculators: [melee]
    effects:
      - {roll: hit, reroll: failed, when: [melee, first-round, "weapon:pistols"]}
  - id: properly-used
    name: Properly used
    summary: On {needs}+, a misfire is only a miss.
    source: Nemesis Crown
    figures: {needs: 3}
    calculators: [shooting]
    effects:
      - {leave_out: "The roll to ignore a misfire, if misfires are in play.", when: [shooting, "weapon:blackpowder"]}
  - id: expert-riggers
    name: Expert riggers
    summary: The Boatswain rerolls failed Initiative tests to climb, leap, jump down or make a diving charge.
    source: Town Cryer 9
    calculators: [hazards]
    effects:
      - {roll: test, reroll: failed, when: hazard=climbing}
  - id: cloak-and-dagger
    name: Cloak and dagger
    summary: In close combat, the Duellist's cloak serves as a [[buckler]].
    source: Town Cryer 14
    calculators: [melee]
    effects:
      - {leave_out: The cloak. Give the target a buckler for it., side: target, when: melee, unless: "target-holds:buckler"}
  - id: inspired-cooking
    name: Inspired cooking
    summary: Once a turn, Halflings within {reach}″ of the Chef reroll misses in close combat.
    source: Citadel Journal 36
    figures: {reach: 6}
    calculators: [melee]
    effects:
      - {leave_out: The reroll to hit for Halflings near the Chef., when: melee}
  - id: downtrodden
    name: Downtrodden
    summary: Any wound takes the Peasant out of action, with no injury roll.
    source: Border Town Burning
    calculators: [melee, shooting, hazards]
    effects:
      - {roll: injury, treat: knocked_down, as: out_of_action, side: target}
      - {roll: injury, treat: stunned, as: out_of_action, side: target}

skills:
  # Amazons and Arabians
  - id: skink-hunter
    name: Skink Hunter
    summary: In the first round, the Amazon strikes before any Skink.
    source: Town Cryer 15
    calculators: [melee]
    effects:
      - {change: strike-order, at_least: 2, when: [melee, first-round, "target-has:skink"], text: She strikes before the Skink.}
  - id: mesmerising-dance
    name: Mesmerising Dance
    aliases: [mesmerizing dance]
    summary: Each turn, an enemy who fights the Amazon attacks only if it passes a Leadership test. Lizardmen and the Undead are immune.
    source: Town Cryer 15
    calculators: [melee]
    effects:
      - {leave_out: The Leadership test to attack the dancer., side: target, when: melee, unless: "has:undead or has:skink or has:saurus or has:kroxigor"}
  - id: hit-and-run
    name: Hit and Run
    summary: The warrior may shoot after running, at {hit:+} to hit in place of the penalty for moving.
    source: Town Cryer 20
    figures: {hit: -2}
    calculators: [shooting]
    effects:
      - {leave_out: The larger penalty if the warrior ran., when: [shooting, moved]}

  # Bretonnians
  - id: virtue-of-purity
    name: Virtue of Purity
    summary: A spell cast at the Knight fails on {needs}+.
    notes: The Chapel Guard's rule of this name is [[immune-to-all-alone]].
    source: Town Cryer 8
    figures: {needs: 4}
    calculators: [cast]
    effects:
      - {roll: resist, needs: needs, unless: prayer}
  - id: virtue-of-discipline
    name: Virtue of Discipline
    uses: once-a-battle
    summary: Once in a battle, reroll a failed rout test if the Knight is on its feet.
    source: Town Cryer 8
    calculators: [bottle]
    effects:
      - {leave_out: The Knight's one reroll., when: bottle}
  - id: virtue-of-noble-disdain
    name: Virtue of Noble Disdain
    summary: The Knight has [[hatred]] of anyone who carries a missile weapon.
    source: Town Cryer 8
    traits: [subject-to-hatred]

  # Bandits and Horned Hunters
  - id: banditry
    name: Banditry
    summary: In place of a search for rare items, try to earn {gold} gc, at the risk of a serious injury.
    source: Nemesis Crown
    figures: {gold: D6+1}
    results:
      - choose: {rob: Go robbing, search: Look for a rare item}
      - {stays_home: true, on: rob}
      - {throw: D6, on: rob}
      - {roll: hero-injuries, on: 1}
      - {gold: gold, on: 2-6}
  - id: jump-back
    name: Jump Back
    summary: Pass an Initiative test to step {distance}″ out of a combat and then act freely. On a failure, strike last that round.
    source: Nemesis Crown
    figures: {distance: 1}
    effects:
      - {leave_out: Jumping out of the fight., when: duel}
  - id: throw-voice
    name: Throw Voice
    summary: When an enemy would spot the hiding Bandit, it stays hidden on {needs}+.
    source: Nemesis Crown
    figures: {needs: 4}
    effects:
      - {leave_out: The roll by which the target stays hidden., side: target, when: [darkness, target-hiding]}
  - id: master-trapper
    name: Master Trapper
    summary: The hero's [[trip-wire]] reaches {reach}″, and is sprung on {needs}+.
    source: Nemesis Crown
    figures: {reach: 4, needs: 2}

  # Lizardmen
  - id: toughened-hide
    name: Toughened Hide
    summary: The Saurus is [[hard-to-kill]], as a Dwarf is.
    source: Town Cryer 11
    traits: [hard-to-kill]

  # Pirates
  - id: sea-shanty-singer
    name: Sea Shanty Singer
    summary: In the Pirate's turn, one living opponent loses {attacks} attack unless it passes a Leadership test.
    source: Town Cryer 9
    figures: {attacks: 1}
    calculators: [melee]
    effects:
      - {leave_out: The attack that the shanty may cost., side: target, when: melee, unless: "has:undead or has:possessed"}
  - id: sea-legs
    name: Sea Legs
    summary: A fall does the Pirate no harm on {needs}+, and it rerolls the test to stay on an edge.
    source: Town Cryer 9
    figures: {needs: 4}
    calculators: [hazards]
    effects:
      - {leave_out: "The roll to ignore a fall, and the reroll at an edge.", when: hazard=climbing}
  - id: cutlass-master
    name: Cutlass Master
    summary: In cover, indoors or within {reach}″ of terrain, the Pirate's sword parries by matching the roll to hit.
    source: Town Cryer 9
    figures: {reach: 2}
    calculators: [melee]
    inputs:
      - {name: target-in-the-open, label: The target is clear of all terrain, calculators: [melee]}
    effects:
      - {roll: parry, margin: 0, when: "target-holds:sword", unless: target-in-the-open}
  - id: booming-voice
    name: Booming Voice
    summary: Once a turn, a Pirate within {reach}″ of the Captain rerolls a failed test to stand or to rally. The Captain must be on its feet and not fighting.
    source: Town Cryer 9
    figures: {reach: 8}
    calculators: [psychology]
    effects:
      - {leave_out: The reroll that the Captain's voice gives., when: psychology}
  - id: hardy-constitution
    name: Hardy Constitution
    summary: On {needs}+, a critical hit on the Pirate is a plain wound.
    source: Town Cryer 9
    figures: {needs: 5}
    calculators: [melee, shooting]
    effects:
      - {leave_out: The target's roll to ignore a critical hit., side: target, when: attack}
  - id: swashbuckler
    name: Swashbuckler
    summary: After any round of combat, pass a Leadership test to walk away unharmed.
    source: Town Cryer 9
    effects:
      - {leave_out: Walking away from the fight., when: duel}

  # Pit Fighters
  - id: force-of-will
    name: Force of Will
    summary: Taken out of action for the first time, the hero fights on while it passes a Toughness test each round, at a further {penalty:+} each time.
    source: Town Cryer 21
    figures: {penalty: -1}
    calculators: [melee, shooting]
    effects:
      - {leave_out: The target's test to fight on when it is out of action., side: target, when: attack}
  - id: arms-master
    name: Arms Master
    summary: The hero may pair a morning star, or any weapon that is [[difficult-to-use]], with another weapon or a buckler.
    source: Town Cryer 21
    calculators: [melee]
    effects:
      - {grant: pairs-anyway, when: "holds:morning-star or holds:difficult-to-use", unless: "holds:spear", text: The weapon may be paired with another.}
  - id: body-slam
    name: Body Slam
    summary: On a charge, the hero may make one weaponless attack in place of all others, with {hit:+} to hit and {strength:+} Strength. It is critical on {critical}+.
    source: Town Cryer 21
    figures: {hit: 1, strength: 1, critical: 5}
    calculators: [melee]
    effects:
      - {leave_out: A body slam in place of these attacks., when: [melee, charging]}

  # Clan Pestilens
  - id: censer-bearer
    name: Censer Bearer
    summary: The Skaven has [[frenzy]], and fights only with a [[censer]]. It needs [[black-hunger]].
    source: Town Cryer 29
    traits: [subject-to-frenzy]
  - id: contagious
    name: Contagious
    summary: Whoever takes the Skaven out in close combat takes a wound unless it passes a Toughness test. The Undead and the Possessed are immune.
    source: Town Cryer 29
    calculators: [melee]
    effects:
      - {leave_out: The wound that the target's disease may deal in return., side: target, when: melee, unless: "has:undead or has:possessed"}

  # Border Town Burning
  - id: lightning-speed
    name: Lightning Speed
    summary: The Monk has [[sprint]], and may run even when enemies are near.
    source: Border Town Burning
    traits: [sprint]
    effects:
      - {leave_out: The Monk's freedom to run near an enemy., when: [darkness, enemy-near]}
  - id: energy-focus
    name: Energy Focus
    summary: An unarmed Monk may give up attacks, for {strength:+} Strength each.
    source: Border Town Burning
    figures: {strength: 1}
    calculators: [melee]
    effects:
      - {leave_out: Trading attacks for Strength., when: [melee, "weapon:bare-handed or weapon:natural-weapons"]}
  - id: tyrant
    name: Tyrant
    summary: While on its feet, the leader rerolls failed rout tests. If it is taken out of action, its warband tests at once.
    source: Border Town Burning
    traits: [bellowing-roar]
  - id: crude-belch
    name: Crude Belch
    summary: Once in a combat, each of the Ogre's enemies is at {hit:+} to hit for a turn unless it passes a Leadership test.
    source: Border Town Burning
    figures: {hit: -1}
    calculators: [melee]
    effects:
      - {leave_out: "The belch, which gives {hit:+} to hit if a Leadership test is failed.", side: target, when: melee}
  - id: sweeping-blow
    name: Sweeping Blow
    summary: Each enemy taken out with a double-handed weapon earns an attack on another in contact. It needs [[strongman]].
    source: Border Town Burning
  - id: wraith-touch
    name: Wraith Touch
    summary: In place of its attacks, the hero may make one unarmed attack that needs no roll to wound, but not on the Undead or the Possessed. A Liche regains the Wound.
    source: Border Town Burning
    calculators: [melee]
    effects:
      - {leave_out: A wraith touch in place of these attacks., when: melee, unless: "target-has:undead or target-has:possessed"}

equipment:
  - id: oversized-jaws
    name: Oversized jaws
    source: Town Cryer 11
    price: 40
    figures: {bite: 1}
    traits: [bite-attack]
    summary: A sacred marking for a Saurus, whose bite has {bite:+} Strength.
  - id: poison-glands
    name: Poison glands
    source: Town Cryer 11
    price: 40
    figures: {save: 1, injury: 1}
    summary: A sacred marking for a Skink, which may bite in place of any attack. A bite has {save:+} to the enemy's save and {injury:+} on injury rolls.
    effects:
      - {leave_out: Biting in place of these attacks., when: melee}
  - id: mark-of-the-old-ones
    name: Mark of the Old Ones
    source: Town Cryer 11
    price: 50
    uses: once-a-battle
    summary: A sacred marking. Once in a battle, the hero turns one of its own failed rolls into a success.
    effects:
      - {leave_out: The one failed roll that the warrior may turn into a success., unless: darkness}
      - {leave_out: The one failed roll that the target may turn into a success., side: target, when: attack}
  - id: fog-enhancing-shards
    name: Fog-enhancing warpstone shards
    source: Town Cryer 29
    price: 100+D6x10
    rarity: 9
    figures: {hit: -1}
    summary: Burnt in a [[censer]], they put shots at its bearer at {hit:+} to hit.
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, side: target, when: shooting}
  - id: lookout-gnoblar
    name: Lookout-Gnoblar
    source: Border Town Burning
    price: 20
    rarity: 8
    traits: [dodge]
    summary: Its Ogre has [[dodge]].
  - id: luck-gnoblar
    name: Luck-Gnoblar
    source: Border Town Burning
    price: 25
    rarity: 9
    summary: Its Ogre rerolls one die in a battle.
    effects:
      - {leave_out: The one die that the warrior may reroll., unless: darkness}
      - {leave_out: The one die that the target may reroll., side: target, when: attack}
  - id: sword-gnoblar
    name: Sword-Gnoblar
    source: Border Town Burning
    price: 30
    rarity: 10
    figures: {attacks: 1, blow: 2}
    summary: Its Ogre makes {attacks} more attack, at Strength {blow}.
    calculators: [melee]
    effects:
      - {change: own-blows, add: attacks, when: melee}
      - {change: attack-strength, set: blow, when: "weapon:sword-gnoblar"}

examples:
  - rule: isolationists
    name: The first round against a Skink
    calculator: melee
    given: {skills: isolationists, target-race: skink, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: hates-undead
    name: The first round against a Zombie
    calculator: melee
    given: {skills: hates-undead, target-race: undead, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: hates-dwarfs
    name: The first round against a Dwarf
    calculator: melee
    given: {skills: hates-dwarfs, target-race: dwarf, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: hates-dark-elves
    name: The first round against a Dark Elf
    calculator: melee
    given: {skills: hates-dark-elves, target-race: dark-elf, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: frantic
    name: With a double-handed weapon
    calculator: melee
    given: {skills: frantic, weapon: double-handed-weapon}
    expect: {strike_order: 2}
    why: The weapon would strike last, but the Fanatic strikes even before a charger.
  - rule: weedy
    name: A plain wound
    calculator: melee
    given: {target-skills: weedy, toughness: 5}
    expect: {outcomes.out_of_action: 1/24}
    why: One blow in 12 wounds, and half of those take it out.
  - rule: sluggas
    name: Knives against Toughness 5
    calculator: shooting
    given: {skills: sluggas, weapon: throwing-knives, distance: 3, toughness: 5}
    expect: {outcomes.unharmed: 1331/1728}
    why: Each knife wounds one time in 12, so all three fail 11/12 × 11/12 × 11/12.
  - rule: poisoned-attack
    name: Strength 3 against Toughness 6
    calculator: melee
    given: {skills: poisoned-attack, toughness: 6, strength: 3}
    expect: {outcomes.unharmed: 11/12}
    why: Half the blows hit, and Strength 4 wounds on a 6.
  - rule: crack-shot
    name: A pistol in the first round
    calculator: melee
    given: {skills: crack-shot, weapon: pistol, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: downtrodden
    name: A plain wound
    calculator: melee
    given: {target-skills: downtrodden, toughness: 5}
    expect: {outcomes.out_of_action: 1/12}
    why: One blow in 12 wounds, and each takes it out.
  - rule: skink-hunter
    name: Charged by a Skink
    calculator: melee
    given: {skills: skink-hunter, target-race: skink, first-round: true}
    expect: {strike_order: 2}
    why: She strikes even before a charger.
  - rule: virtue-of-purity
    name: Against a fireball
    calculator: cast
    given: {spell: fires-of-uzhul, target-skills: virtue-of-purity}
    expect: {outcomes.out_of_action: 7/108}
    why: 7/12 to cast, 1/2 not stopped, 2/3 to wound and 1/3 on the injury roll.
  - rule: cutlass-master
    name: A blow at a Pirate among ruins
    calculator: melee
    given: {target-skills: cutlass-master, target-weapon: sword, toughness: 5}
    expect: {outcomes.unharmed: 17/18}
    why: Hits of 4, 5 and 6 get past 3, 4 and 5 parries in 6, which is 1/3 in all. One in 6 of those wounds.
  - rule: arms-master
    name: A morning star and a sword
    calculator: melee
    given: {skills: arms-master, weapon: morning-star, off-hand: sword}
    expect: {attacks: 2}
    why: One Attack, and one for the second weapon.
  - rule: fog-enhancing-shards
    name: An arrow into the fog
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, target-equipment: [fog-enhancing-shards]}
    expect: {hit: 1/3}
    why: The 4+ to hit becomes 5+.
  - rule: sword-gnoblar
    name: A sword and a Gnoblar, against Toughness 4
    calculator: melee
    given: {equipment: [sword-gnoblar], weapon: sword, toughness: 4}
    expect: {outcomes.unharmed: 55/72}
    why: The sword wounds one time in 6, and the Gnoblar one in 12. Both fail 5/6 × 11/12.
  - rule: expert-riggers
    name: A climb
    calculator: hazards
    given: {hazard: climbing, initiative: 3, skills: expert-riggers}
    expect: {effects.falls: 1/4}
    why: Both rolls fail 1/2 × 1/2 of the time.
