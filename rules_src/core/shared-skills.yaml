topic: warriors
skills:
  # Defence
  - id: true-grit
    name: True Grit
    summary: The hero is stunned and taken out of action less often.
    text: Roll the hero's injuries on this table.
    source: Town Cryer 4
    dice: D6
    rows:
      - {roll: 1-3, name: Knocked down, outcome: knocked_down}
      - {roll: 4-5, name: Stunned, outcome: stunned}
      - {roll: 6, name: Out of action, outcome: out_of_action}
    calculators: [melee, shooting, hazards]
    effects:
      - {roll: injury, table: true-grit, side: target, text: The target is harder to stun and to take out.}
  - id: thick-skull
    name: Thick Skull
    aliases: [ard ead, ard head]
    summary: On {needs}+, stunned becomes knocked down. With a helmet it is {helmeted}+, in place of the helmet's roll.
    source: Town Cryer 4
    figures: {needs: 3, helmeted: 2}
    calculators: [melee, shooting, hazards]
    effects:
      - {roll: stun, needs: needs, unless: helmet}
      - {roll: stun, needs: helmeted, when: helmet}
  - id: master-of-blades
    name: Master of Blades
    summary: Parry by matching the roll to hit. With two parrying weapons, parry {parries} hits.
    source: Town Cryer 4
    figures: {parries: 2}
    traits: [swordmaster]
    calculators: [melee]
    effects:
      - {roll: parry, tries: parries, when: ["target-main-hand:parry", "target-off-hand:parry"], unless: "target-off-hand:buckler"}
  - id: swordmaster
    name: Swordmaster
    aliases: [sword master]
    summary: A parry needs only to match the roll to hit.
    source: Nemesis Crown
    calculators: [melee]
    effects:
      - {roll: parry, margin: 0}
  - id: shield-master
    name: Shield Master
    summary: The warrior may parry with a shield, and keeps its save.
    source: Town Cryer 13
    calculators: [melee]
    effects:
      - grant: parry-beats
        side: target
        when: "target-holds:shield"
        unless: "target-holds:two-handed"
        text: The target may parry with its shield.
  - id: fey-quickness
    name: Fey Quickness
    summary: Avoid each hit on {needs}+. With Dodge or Step Aside, that skill works on {paired}+ instead.
    source: Town Cryer 12
    figures: {needs: 6, paired: 4}
    calculators: [melee, shooting]
    effects:
      - {roll: avoid, needs: needs, when: shooting, unless: "target-has:dodge"}
      - {roll: avoid, needs: needs, when: melee, unless: "target-has:step-aside"}
      - {roll: avoid, needs: paired, when: [shooting, "target-has:dodge"]}
      - {roll: ward, needs: paired, when: [melee, "target-has:step-aside"]}
  - id: foul-odour
    name: Foul Odour
    aliases: [foul odor]
    summary: Living enemies are at {hit:+} to hit in close combat. Fire has {strength:+} Strength against the warrior, who may carry no flame.
    source: Town Cryer 11
    figures: {hit: -1, strength: 1}
    calculators: [melee, shooting]
    effects:
      - {roll: hit, add: hit, side: target, when: melee, unless: "has:undead or has:possessed"}
      - {change: attack-strength, add: strength, side: target, when: fire-attack}
  - id: great-hunter
    name: Great Hunter
    summary: Shots at the Skink are at a further {hit:+} to hit when it is in cover.
    source: Town Cryer 11
    figures: {hit: -1}
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, side: target, when: [shooting, cover], unless: ignores-cover}
  - id: bellowing-battle-roar
    name: Bellowing Battle Roar
    summary: Enemies are at {hit:+} to hit the Saurus in the first round of a combat.
    source: Town Cryer 11
    figures: {hit: -1}
    calculators: [melee]
    effects:
      - {roll: hit, add: hit, side: target, when: [melee, first-round]}
  - id: rotten-body
    name: Rotten Body
    summary: The warrior is immune to poison and disease, and always recovers from its own censer.
    source: Town Cryer 29
    traits: [immune-to-poison]

  # Attack
  - id: ferocious-charge
    name: Ferocious Charge
    summary: On a charge the Slayer may multiply its Attacks by {times}, at {hit:+} to hit.
    source: Town Cryer 4
    figures: {times: 2, hit: -1}
    calculators: [melee]
    inputs:
      - {name: plain-charge, label: Charges without Ferocious Charge, calculators: [melee, duel]}
    effects:
      - {change: attacks, multiply: times, when: [melee, charging], unless: plain-charge}
      - {roll: hit, add: hit, when: [melee, charging], unless: plain-charge}
  - id: monster-slayer
    name: Monster Slayer
    summary: The Slayer never needs more than {needs}+ to wound.
    notes: The Slayer never needs a 6, so the calculators let any 6 be a critical hit.
    source: Town Cryer 4
    figures: {needs: 4}
    calculators: [melee]
    effects:
      - {change: wound-needed, at_most: needs, when: melee, text: "The Slayer wounds on {needs}+ at worst."}
  - id: berserker
    name: Berserker
    summary: "{hit:+} to hit in close combat on a charge."
    notes: A Norse Berserker's rule of this name is [[subject-to-frenzy|frenzy]].
    source: Town Cryer 4
    figures: {hit: 1}
    calculators: [melee]
    effects:
      - {roll: hit, add: hit, when: [melee, charging]}
  - id: eadbasher
    name: "'Eadbasher"
    aliases: [eadbasher, ead basher, headbasher]
    summary: In close combat, the Orc's rolls of knocked down count as stunned.
    source: Town Cryer 6
    calculators: [melee]
    effects:
      - roll: injury
        treat: knocked_down
        as: stunned
        when: [melee, "not target-has:mandrake-root or target-has:undead or target-has:possessed"]
        unless: "target-has:no-pain"
        text: Knocked down counts as stunned.
  - id: berserk-charge
    name: Berserk Charge
    summary: On a charge, reroll misses with an axe or a double-handed weapon.
    source: Town Cryer 13
    calculators: [melee]
    effects:
      - {roll: hit, reroll: failed, when: [melee, charging, "weapon:axe or weapon:double-handed-weapon"]}
  - id: crushing-blow
    name: Crushing Blow
    summary: The warrior's blows cannot be parried.
    source: Town Cryer 13
    calculators: [melee]
    effects:
      - {roll: parry, auto: fail, side: warrior}
  - id: savage-fury
    name: Savage Fury
    summary: "{attacks:+} attack on a charge, and immunity to fear and to charms."
    source: Town Cryer 15
    figures: {attacks: 1}
    traits: [immune-to-fear]
    calculators: [melee]
    effects:
      - {change: extra-attacks, add: attacks, when: [melee, charging]}
  - id: virtue-of-valour
    name: Virtue of Valour
    aliases: [virtue of valor]
    summary: Reroll misses in close combat against a stronger enemy.
    source: Town Cryer 8
    calculators: [melee]
    effects:
      - {roll: hit, reroll: failed, when: [melee, target-strength > strength]}
  - id: bulging-biceps
    name: Bulging Biceps
    aliases: [bulging muscles]
    summary: A flail or morning star keeps its Strength bonus after the first round.
    source: Town Cryer 21
    calculators: [melee]
    effects:
      - {grant: tireless, when: "weapon:first-round-only", text: The weapon keeps its Strength bonus.}
  - id: bull-charge
    name: Bull Charge
    aliases: [bull rush]
    summary: On a charge, the warrior may make one attack at {hit:+} to hit in place of all others. A hit knocks the enemy down.
    source: Town Cryer 11
    figures: {hit: 1}
    calculators: [melee]
    effects:
      - {leave_out: Barging the enemy over in place of these attacks., when: [melee, charging]}

  # Nerve
  - id: fearless
    name: Fearless
    summary: The warrior takes no fear tests and no all alone tests.
    notes: The catalogue adds terror, which the base game does not have.
    source: Empire in Flames
    traits: [immune-to-fear, immune-to-all-alone]
  - id: barbarian-courage
    name: Barbarian Courage
    summary: Reroll failed fear tests, and take no all alone tests.
    source: Town Cryer 13
    traits: [immune-to-all-alone]
    calculators: [psychology]
    effects:
      - {roll: leadership, reroll: failed, when: test=fear or test=fear-charge}
  - id: ere-we-go
    name: "'Ere We Go!"
    aliases: [ere we go]
    summary: The Orc takes no fear test to charge.
    source: Town Cryer 6
    calculators: [psychology]
    effects:
      - {grant: feels-no-fear, when: test=fear-charge or darkness, text: The Orc charges without a fear test.}
  - id: bellowing-roar
    name: Bellowing Roar
    summary: The leader rerolls failed rout tests.
    notes: An Ogre's skill of this name rerolls only the first that is failed.
    source: Empire in Flames
    calculators: [bottle]
    effects:
      - {roll: leadership, reroll: failed, when: bottle, unless: leader-down}
  - id: heart-of-the-warrior
    name: Heart of the Warrior
    summary: The leader rerolls failed rout tests, and takes no fear or all alone tests.
    source: Border Town Burning
    traits: [fearless, bellowing-roar]

  # Moving and hiding
  - id: infiltration
    name: Infiltration
    aliases: [infiltrate, infiltrator]
    asks:
      - Which skill lets me deploy anywhere, after the enemy?
    summary: Set up after the enemy, anywhere out of its sight and more than {gap}″ from it.
    text: >-
      The warrior is placed after the enemy warband, anywhere that is out of its sight and more than
      {gap}″ from its models. If both sides infiltrate, each rolls a D6 and the lower is placed first.
    figures: {gap: 12}
  - id: wall-runner
    name: Wall Runner
    summary: The warrior climbs with no Initiative test.
    calculators: [hazards]
    inputs:
      - {name: not-climbing, label: "At a gap or an edge, not climbing", calculators: [hazards]}
    effects:
      - {roll: test, auto: pass, when: hazard=climbing, unless: not-climbing, text: The warrior climbs with no test.}
  - id: hide-in-shadows
    name: Hide in Shadows
    summary: Enemies spot the hiding warrior from only {share:%} of the usual distance.
    notes: Some lists round the distance up. The Imperial Assassin's skill of this name is another rule.
    source: Town Cryer 10
    figures: {share: 0.5}
    calculators: [darkness, shooting]
    effects:
      - {change: spotting-range, multiply: share, side: target, text: The target is harder to spot.}
  - id: see-in-shadows
    name: See in Shadows
    summary: The warrior may test to charge an unseen enemy at any distance that it can cover.
    source: Town Cryer 10
  - id: sniper
    name: Sniper
    summary: The warrior stays hidden when it shoots or casts, unless a target that survives passes an Initiative test.
    notes: A Hochland Bandit's target takes no test, but blackpowder gives the Bandit away.
    source: Town Cryer 10
  - id: waaagh
    name: Waaagh!
    aliases: [waaagh, waagh, virtue of impetuous]
    summary: The warrior charges {distance}″ further.
    source: Town Cryer 6
    figures: {distance: D3}
    effects:
      - {leave_out: The further distance of the charge., when: darkness}
  - id: fury-of-khaine
    name: Fury of Khaine
    summary: After taking out all its opponents in its own turn, the Elf may move {distance}″, into a new combat if it likes.
    text: The new combat is fought in the next turn, and the Elf counts as charging.
    source: Town Cryer 12
    figures: {distance: 4}
  - id: animal-friendship
    name: Animal Friendship
    summary: Ordinary animals never attack the warrior, and {dogs} of its wardogs do not count towards the warband's size.
    source: Town Cryer 11
    figures: {dogs: 2}

  # Between battles
  - id: extra-tough
    name: Extra Tough
    aliases: [elixir of life]
    summary: The hero may reroll its serious injury once, and keeps the new result.
    source: Town Cryer 4
    calculators: [injury]
    modifiers: [{to: injury-rerolls}]
  - id: resource-hunter
    name: Resource Hunter
    aliases: [seeker]
    summary: Move one exploration die up or down by {shift}.
    source: Town Cryer 4
    figures: {shift: 1}
    calculators: [exploration]
    modifiers: [{to: exploration-shifts, add: shift}]
  - id: tactician
    name: Tactician
    summary: For a leader only. Its warband may set up again after the enemy has, as far as {depth}″ into the table.
    figures: {depth: 12}
  - id: hunch
    name: Hunch
    summary: For a leader only. Up to {warriors} warriors who earn experience may start in ruins, {distance}″ or more from any enemy and outside its deployment zone.
    figures: {warriors: 3, distance: 12}
  - id: pathfinder
    name: Pathfinder
    summary: Roll {dice} more exploration die. A warband may have only one such hero.
    source: Nemesis Crown
    figures: {dice: 1}
    calculators: [exploration]
    modifiers: [{to: exploration-dice, add: dice, once: true}]
  - id: powerful-build
    name: Powerful Build
    summary: The Elf may learn [[strength-skills]]. At most {most} of a warband may have it, and no wizard.
    source: Town Cryer 10
    figures: {most: 2}
  - id: master-of-poisons
    name: Master of Poisons
    summary: Instead of looking for a rare item, brew {doses} doses of dark venom for the next battle.
    source: Town Cryer 12
    figures: {doses: D3-1}
    results:
      - choose: {brew: Brew venom, search: Look for a rare item}
      - {stays_home: true, on: brew}
      - {gain: dark-venom, count: doses, on: brew}

  # Riding
  - id: ride
    name: Ride
    aliases: [ride horse, ride warhorse, ride elven steed, ride chaos steed, ride cold one, ride boar, ride giant wolf, ride giant spider, ride spiders]
    summary: The warrior can ride one kind of mount into a fight. Each other kind takes the skill again.
    source: Mordheim Annual 2002
    see_also: [mounted]
  - id: cavalry-commander
    name: Cavalry Commander
    summary: A mounted leader's Leadership carries {reach}″ further.
    notes: In the calculator, choose it when the warrior's leader has it.
    source: Mordheim Annual 2002
    figures: {reach: 6}
    calculators: [psychology]
    inputs:
      - {name: leader-mounted, label: The leader is mounted, calculators: [psychology]}
    effects:
      - {change: leader-reach, add: reach, when: leader-mounted, text: "The leader's Leadership reaches {reach}″ further."}
  - id: trick-riding
    name: Trick Riding
    summary: Shots at a rider who hangs from the saddle are at {hit:+} to hit.
    text: >-
      Declare it before moving, and take an Initiative test. On a failure, roll on the Whoa Boy!
      table. It needs [[ride]], and rules out heavy armour, a shield and shooting.
    source: Mordheim Annual 2002
    figures: {hit: -1}
    calculators: [shooting]
    inputs:
      - {name: target-trick-riding, label: The target is trick riding, calculators: [shooting]}
    effects:
      - {roll: hit, add: hit, side: target, when: [shooting, target-trick-riding], unless: "target-has:heavy-armour"}
  - id: combat-riding
    name: Combat Riding
    summary: A rider who charges an enemy on foot makes {attacks} more attack, at Strength {strength}.
    source: Mordheim Annual 2002
    figures: {attacks: 1, strength: 4}
    calculators: [melee]
    effects:
      - {change: own-blows, add: attacks, when: [melee, charging, mounted], unless: target-mounted}
      - {change: attack-strength, set: strength, when: "weapon:combat-riding"}
  - id: evade
    name: Evade
    summary: The rider strikes first against enemies on foot.
    notes: A Pursuer's rule of this name is another. By passing an Initiative test, it makes a charge at it fail.
    text: It needs [[ride]]. If the enemy strikes first too, Initiative decides, and then experience.
    source: Mordheim Annual 2002
    calculators: [melee]
    effects:
      - {change: strike-order, at_least: 1, when: [melee, mounted], unless: target-mounted, text: The rider strikes first.}
  - id: running-dismount
    name: Running Dismount
    summary: Ride a normal move and get down at once. Reaching an enemy so is a [[diving-charge]] from {height}″.
    text: It needs [[ride]]. The warrior is then on foot, and neither moves further nor shoots.
    source: Mordheim Annual 2002
    figures: {height: 2}
  - id: athletic-mount
    name: Athletic Mount
    summary: From within {share:%} of its full move, the warrior may mount, and the mount may still run or charge.
    source: Mordheim Annual 2002
    figures: {share: 0.5}
  - id: horse-archer
    name: Horse Archer
    summary: The rider shoots in any direction, and even from a running mount, at a further {hit:+} to hit.
    text: It needs [[ride]].
    source: Mordheim Annual 2002
    figures: {hit: -1}
    calculators: [shooting]
    inputs:
      - {name: mount-ran, label: The mount moved at a run, calculators: [shooting]}
    effects:
      - {roll: hit, add: hit, when: [shooting, mount-ran]}
      - {note: A rider whose mount ran has also moved. Tick that too., when: [shooting, mount-ran], unless: moved}
  - id: mounted-combat-master
    name: Mounted Combat Master
    summary: A mounted enemy whom this rider wounds has {roll:+} on the Whoa Boy! table.
    text: It needs [[ride]].
    source: Mordheim Annual 2002
    figures: {roll: 1}
    calculators: [melee]
    effects:
      - {leave_out: The wounded rider's roll on the Whoa Boy! table., when: [melee, mounted, target-mounted]}
  - id: beast-handler
    name: Beast Handler
    aliases: [animal handler, animal handling, horse handling]
    summary: Animals of one kind within {reach}″ may use the handler's Leadership.
    text: >-
      A stupid animal may use no other warrior's, and a stubborn one that touches the handler is not
      stubborn. It counts as an academic skill, and each other kind of animal takes it again.
    source: Mordheim Annual 2002
    figures: {reach: 6}

lists:
  - id: cavalry-skills
    name: Cavalry skills
    aliases: [riding skills]
    summary: Skills for riders, from the optional article Blazing Saddles.
    notes: That article's Whoa Boy! table, for losing control of a mount, is not in this reference.
    source: Mordheim Annual 2002
    members: [ride, cavalry-commander, trick-riding, combat-riding, evade, running-dismount, athletic-mount, horse-archer, mounted-combat-master]
