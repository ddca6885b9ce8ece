topic: warriors
traits:
  # Minds
  - id: warband-leader
    name: Leader
    aliases: [warband leader, leader ability, chef]
    summary: Friends within {leader.reach}″ may test on this warrior's Leadership.
    see_also: [leader, rout-test]
  - id: subject-to-frenzy
    name: Subject to frenzy
    aliases: [frenzy, frenzied, madness frenzy, berserkers, looney]
    summary: The warrior has [[frenzy]] until it is knocked down or stunned.
    calculators: [melee]
    inputs:
      - {name: frenzy-lost, label: Has lost its frenzy, calculators: [melee, duel, psychology]}
    effects:
      - grant: frenzy
        when: not psychology or test=fear or test=fear-charge or test=all-alone
        unless: frenzy-lost
        text: The warrior is frenzied.
  - id: subject-to-hatred
    name: Subject to hatred
    aliases: [hatred, hates, hate]
    summary: The warrior has [[hatred]] of an enemy that its roster names.
    calculators: [melee]
    effects:
      - leave_out: Whom the warrior hates. Say so if it hates this target.
        when: [melee, first-round]
        unless: hatred
  - id: immune-to-fear
    name: Immune to fear
    aliases: [no fear, ignores fear]
    summary: The warrior takes no [[fear]] tests.
    calculators: [psychology, melee]
    effects:
      - {grant: feels-no-fear, text: The warrior is immune to fear.}
  - id: immune-to-all-alone
    name: Immune to all alone
    aliases: [loner, immune to all alone tests, knights virtue]
    summary: The warrior takes no [[all-alone]] tests.
    calculators: [psychology]
    effects:
      - {grant: no-test, when: test=all-alone, text: The warrior takes no all alone test.}
  - id: deathwish
    name: Deathwish
    aliases: [death wish]
    summary: The Slayer ignores psychology, all alone tests included.
    traits: [immune-to-psychology]
  - id: cold-blooded
    name: Cold blooded
    aliases: [cold-blooded, coldblooded]
    summary: For psychology and rout tests, roll {spare} more die and drop the highest.
    source: Town Cryer 11
    figures: {spare: 1}
    calculators: [psychology, bottle]
    effects:
      - {change: leadership-spare-dice, add: spare, unless: test=leadership}
  - id: stubborn
    name: Stubborn
    summary: Reroll each failed Leadership test.
    source: Nemesis Crown
    calculators: [psychology, bottle]
    effects:
      - {roll: leadership, reroll: failed}
  - id: bestial
    name: Bestial
    summary: The warrior ignores psychology, and may never lead.
    source: Town Cryer 13
    traits: [immune-to-psychology, never-a-leader]
  - id: hates-high-elves
    name: Hates High Elves
    aliases: [kindred hatred, hate high elves]
    summary: The warrior has [[hatred]] of High Elves.
    source: Town Cryer 12
    calculators: [melee]
    effects:
      - leave_out: Whether this Elf is a High Elf. If so, say that the warrior hates the target.
        when: [melee, first-round, "target-has:elf"]
        unless: [hatred, "target-has:dark-elf"]
  - id: hates-skaven
    name: Hates Skaven
    aliases: [hate skaven, hatred of skaven]
    summary: The warrior has [[hatred]] of Skaven.
    source: Town Cryer 14
    calculators: [melee]
    effects:
      - {grant: hatred, when: "target-has:skaven", text: The warrior hates this enemy.}
  - id: savage
    name: Savage
    summary: "{attacks:+} attack. The warrior must rush at the nearest enemy that it sees."
    source: Nemesis Crown
    figures: {attacks: 1}
    traits: [never-a-leader]
    calculators: [melee]
    effects:
      - {change: extra-attacks, add: attacks, when: melee}
  - id: animosity
    name: Animosity
    aliases: [goblin animosity, orc animosity]
    asks:
      - Do my orcs and goblins squabble?
    summary: At the start of each turn, a henchman who is not fighting squabbles on a roll of {squabbles}.
    text: >-
      Roll a D6 for each such henchman, and on a {squabbles} roll on this table. A Goblin shoots at
      an Orc, but never charges one.
    source: Town Cryer 6
    figures: {squabbles: 1, apart: 1}
    dice: D6
    rows:
      - roll: 1
        name: Brawls
        text: >-
          It charges the nearest greenskin henchman or hired sword of its own side for one round,
          and then they step {apart}″ apart. If it cannot reach one, it shoots at one. If it can do
          neither, or its nearest friend is an Orc hero, read the next row.
      - {roll: 2-5, name: Bickers, text: "It loses its turn, but fights back if attacked."}
      - roll: 6
        name: Rushes on
        text: >-
          It rushes at the nearest enemy, and charges if it can. With none in sight it may make an
          extra move at once, and must then charge in its usual move if an enemy is in reach.

  # Bodies
  - id: immune-to-poison
    name: Immune to poison
    aliases: [immune to poisons, imune to poison, poison immunity, immune to poison and disease]
    asks:
      - Does poison work on the undead?
    summary: Poison has no effect on the warrior.
    calculators: [melee, shooting]
    effects:
      - {note: The target is immune to the poison., side: target, when: [attack, "has:black-lotus or has:dark-venom or weapon:venomous"]}
  - id: hard-head
    name: Hard head
    aliases: [hard headed, hardhead]
    asks:
      - Do hammers and clubs stun dwarfs?
    summary: Clubs and other weapons with [[concussion]] stun this warrior no more often than any other.
    calculators: [melee]
    effects:
      - {note: This weapon stuns the target no more often than any other., side: target, when: [attack, "weapon:concussion"]}
  - id: regeneration
    name: Regeneration
    aliases: [regenerate, regenerates, regen]
    asks:
      - How does a troll regenerate?
    summary: Each wound is ignored on {needs}+, unless fire caused it.
    notes: A Troll also makes no roll for injury after a battle.
    source: Town Cryer 6
    figures: {needs: 4}
    calculators: [melee, shooting]
    effects:
      - {roll: ward, needs: needs, unless: fire-attack}
  - id: daemonic-aura
    name: Daemonic aura
    aliases: [demonic aura]
    summary: An armour save of {needs}+ against all but magic. The warrior's own attacks are magical.
    source: Empire in Flames
    figures: {needs: 5}
    traits: [magical-attacks]
    calculators: [melee, shooting]
    effects:
      - {roll: armour, needs: needs, unless: magical-attack}
  - id: magical-attacks
    name: Magical attacks
    aliases: [magical attack, magical]
    summary: These attacks count as magic, which a [[daemonic-aura]] does not stop.
    calculators: [melee, shooting]
    effects:
      - {grant: magical-attack, when: attack, text: The attack is magical.}
  - id: flaming-attacks
    name: Flaming attacks
    aliases: [flaming attack, fire attacks]
    summary: These attacks count as fire, which [[regeneration]] does not heal.
    calculators: [melee, shooting]
    effects:
      - {grant: fire-attack, when: attack, text: The attack is fiery.}
  - id: daemonic-instability
    name: Daemonic instability
    aliases: [demonic instability, instability]
    summary: Once out of action, the daemon rolls to see whether it is lost for good.
    text: >-
      After a battle, a daemon that was out of action rolls here, in
      place of the roll for injury. If its warband routs, it is lost unless it passes a Leadership test.
    source: Empire in Flames
    dice: D6
    rows:
      - {roll: 1-3, name: Banished, results: [{leaves: banished}]}
      - {roll: 4-6, name: It holds}
  - id: flammable
    name: Flammable
    summary: Fire causes {times} times the usual wounds to this warrior.
    source: Town Cryer 18
    figures: {times: 2}
    calculators: [melee, shooting]
    effects:
      - {change: damage, set: times, side: target, when: fire-attack}
      - leave_out: Whether fire doubles the wounds of a critical hit again.
        side: target
        when: fire-attack
  - id: natural-armour
    name: Natural armour
    aliases: [natural armor, natural armour 6+, natural armor 6+, 6+ natural armour, natural save, black orc]
    summary: The warrior's hide is {bonus:+} to its armour save, with or without armour.
    source: Nemesis Crown
    figures: {bonus: 1}
    calculators: [melee, shooting]
    effects:
      - {change: armour-bonus, add: bonus, side: target}
  - id: scaly-skin
    name: Scaly skin
    aliases: [scaley skin, scaly hide]
    summary: A natural armour save that is never made worse than {worst}+. Light armour adds {armour:+} to it.
    text: >-
      The scales give an armour save: see [[skink-scales]], [[saurus-scales]] and
      [[kroxigor-scales]]. Light armour adds {armour:+}, and a shield helps as usual. Strength never
      makes the save worse than {worst}+, but a critical hit that allows no save still ignores it.
    notes: The source speaks only of Strength. The calculators treat a weapon's own modifier alike.
    source: Town Cryer 11
    figures: {worst: 6, armour: 1}
    calculators: [melee, shooting]
    effects:
      - {roll: armour, needs: worst}
      - {roll: armour, ceiling: worst}
      - {change: armour-bonus, add: armour, side: target, when: "target-has:light-armour"}
      - leave_out: Which scales the target has. The thinnest are counted.
        side: target
        when: attack
        unless: [save, "target-has:skink-scales or target-has:saurus-scales or target-has:kroxigor-scales"]
  - id: skink-scales
    name: Skink scales
    aliases: [scaly skin 6+, 6+ scaly skin]
    summary: "[[scaly-skin]] that saves on {scaly-skin.worst}+."
    source: Town Cryer 11
    traits: [scaly-skin]
  - id: saurus-scales
    name: Saurus scales
    aliases: [scaly skin 5+, 5+ scaly skin]
    summary: "[[scaly-skin]] that saves on {needs}+."
    source: Town Cryer 11
    figures: {needs: 5}
    traits: [scaly-skin]
    calculators: [melee, shooting]
    effects:
      - {roll: armour, needs: needs}
  - id: kroxigor-scales
    name: Kroxigor scales
    aliases: [scaly skin 4+, 4+ scaly skin]
    summary: "[[scaly-skin]] that saves on {needs}+."
    source: Town Cryer 11
    figures: {needs: 4}
    traits: [scaly-skin]
    calculators: [melee, shooting]
    effects:
      - {roll: armour, needs: needs}
  - id: bite-attack
    name: Bite attack
    aliases: [bite]
    summary: The warrior also bites, at its own Strength, after every other blow of the round.
    source: Town Cryer 11
    calculators: [melee]
    effects:
      - {leave_out: The bite., when: melee}
  - id: vomit-attack
    name: Vomit attack
    aliases: [vomit, troll vomit]
    summary: In place of its attacks, the Troll lands {hits} automatic hit of Strength {strength}, with no armour save.
    source: Town Cryer 6
    figures: {hits: 1, strength: 5}
    calculators: [melee]
    inputs:
      - {name: vomits, label: Vomits instead of attacking, calculators: [melee]}
    effects:
      - {change: attacks, at_most: hits, when: [melee, vomits]}
      - {roll: hit, auto: pass, when: [melee, vomits]}
      - {change: attack-strength, set: strength, when: [melee, vomits]}
      - {roll: armour, auto: fail, side: warrior, when: [melee, vomits]}
  - id: poisonous
    name: Poisonous
    summary: The spider's bite stuns more often.
    text: Roll the injuries that it causes on the table for [[concussion]].
    source: Nemesis Crown
    calculators: [melee]
    effects:
      - {roll: injury, table: concussion, when: melee, unless: "target-has:immune-to-poison", text: The poison stuns more often.}
  - id: sneaky
    name: Sneaky
    summary: Shots at the warrior are at {hit:+} to hit.
    source: Citadel Journal 36
    figures: {hit: -1}
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, side: target, when: shooting}
  - id: natural-stealth
    name: Natural stealth
    summary: Enemies have {initiative:+} Initiative for spotting the warrior when it hides.
    source: Town Cryer 12
    figures: {initiative: -1}
    calculators: [darkness, shooting]
    effects:
      - {change: spotting-range, add: initiative, side: target, text: The target is harder to spot.}
  - id: aquatic
    name: Aquatic
    summary: Water does not slow the warrior, and counts as cover for it.
    source: Town Cryer 11
  - id: jungle-born
    name: Jungle born
    aliases: [one with the jungle]
    summary: Jungle does not slow the warrior.
    source: Town Cryer 11
  - id: woodland-dwelling
    name: Woodland dwelling
    aliases: [native, natives]
    summary: Woods do not slow the warrior.
    source: Empire in Flames
  - id: woodcraft
    name: Woodcraft
    summary: Difficult ground does not slow the warrior.
    source: Nemesis Crown
  - id: may-not-run
    name: May not run
    aliases: [cannot run, can't run, no running]
    asks:
      - Can zombies run?
    summary: The warrior never runs, but charges as usual.
    effects:
      - {grant: never-runs, when: darkness, text: "This warrior may charge, but never runs."}
  - id: unhindered-by-armour
    name: Unhindered by armour
    aliases: [armour use, armor use, dwarf armour]
    summary: Armour never lowers the warrior's Movement.
  - id: excellent-sight
    name: Excellent sight
    aliases: [excellent eyesight, keen sight, keen eyesight]
    summary: The warrior spots a hiding enemy from {times} times its Initiative in inches.
    figures: {times: 2}
    calculators: [darkness, shooting]
    effects:
      - {change: spotting-range, multiply: times, text: The warrior spots those who hide from further off.}
  - id: pouncing-charge
    name: Pouncing charge
    aliases: [dire wolf charge]
    summary: "{attacks:+} attack in the turn in which the beast charges."
    figures: {attacks: 1}
    calculators: [melee]
    effects:
      - {change: extra-attacks, add: attacks, when: [melee, charging]}

  # Campaigns
  - id: no-experience
    name: Gains no experience
    aliases: [never gains experience, no xp, unliving, dumb monster, utterly inept, daemonic, demonic, does not gain experience, gains no experience, gains no xp, simple folk, mushroom brain, never gain experience]
    summary: The warrior never gains experience.
    modifiers: [{to: no-experience}]
  - id: no-brain
    name: No brain
    aliases: [no brains, brainless]
    summary: The warrior learns nothing, and so never gains experience.
    traits: [no-experience]
    modifiers: [{to: no-experience}]
  - id: animal
    name: Animal
    aliases: [animals]
    asks:
      - Can dogs, wolves and rats climb or gain experience?
    summary: The warrior is an animal, and so neither climbs nor gains experience.
    notes: A Minotaur's rule of this name is [[never-a-hero]].
    traits: [no-experience]
    modifiers: [{to: no-experience}]
  - id: never-a-hero
    name: Never a hero
    aliases: [lowest of the low, low caste, drudgery, unreliable hirelings]
    summary: The henchman gains experience, but rolls again if an advance would make it a hero.
  - id: never-a-leader
    name: Never a leader
    aliases: [no respect]
    summary: The warrior may never lead its warband.
  - id: slow-witted
    name: Slow witted
    aliases: [slow-witted]
    summary: Each advance takes {times} times the usual experience.
    source: Town Cryer 11
    figures: {times: 2}
    modifiers: [{to: advance-cost, add: times}]
  - id: born-to-mutate
    name: Born to mutate
    aliases: [mutations, "nurgle's blessings", blessings of nurgle]
    summary: The warrior may be recruited with [[mutations]]. Those that it has are listed by name.
  - id: any-group-size
    name: Any group size
    aliases: [pack size, swarm]
    summary: These henchmen may form a group of {group_most} size.
    figures: {group_most: any}
  - id: pack-leader
    name: Pack leader
    summary: The Wolves stay out of any battle that their warband fights without its Wulfen.
    source: Town Cryer 13
  - id: always-hungry
    name: Always hungry
    summary: After each battle, pay {upkeep} gc for the Troll, or it leaves. A warband short of gold may feed it {fed} Goblins or Squigs.
    notes: A Black Orc warband's Troll has a price of its own.
    source: Town Cryer 6
    figures: {upkeep: 15, fed: 2}
    modifiers: [{to: upkeep, add: upkeep}]
  - id: gluttony
    name: Gluttony
    summary: The Ogre counts as {models} models when its warband sells wyrdstone. It may eat captives to count as fewer.
    source: Border Town Burning
    figures: {models: 2}
    modifiers: [{to: models, add: models}]
  - id: not-orcs
    name: Not Orcs
    aliases: [just squigs]
    asks:
      - Do goblins count for rout tests?
    summary: Out of action, the warrior counts as {share:%} of a model towards a [[rout-test]].
    source: Town Cryer 6
    figures: {share: 0.5}
  - id: insignificant
    name: Insignificant
    aliases: [ignored, largely insignificant]
    summary: Out of action, the warrior does not count towards a [[rout-test]].
    notes: Gnoblars are also left out of the warband's starting size.
    source: Border Town Burning
  - id: grudgebearers
    name: Grudgebearers
    aliases: [grudge bearers, grudgebearer]
    summary: The warband never hires an Elf.
    source: Town Cryer 4
  - id: incomparable-miners
    name: Incomparable miners
    summary: The warband finds {shards:+} shard of wyrdstone after each battle.
    source: Town Cryer 4
    figures: {shards: 1}
    calculators: [exploration]
    modifiers: [{to: shards, add: shards, once: true}]
  - id: seafaring
    name: Seafaring
    summary: "{strength:+} Strength for rowing a boat."
    source: Town Cryer 13
    figures: {strength: 2}
  - id: do-not-drink
    name: Do not drink
    summary: The warrior needs no food or water.
    source: Town Cryer 18
