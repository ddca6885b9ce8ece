topic: equipment
equipment:
  - id: lucky-charm
    name: Lucky charm
    aliases: [lucky charms, charm]
    asks:
      - Which item ignores the first hit?
    price: 10
    rarity: 6
    figures: {needs: 4}
    uses: once-a-battle
    summary: The first hit on its bearer in a battle is ignored on {needs}+. A second charm adds nothing.
    notes: The calculators take the main hand's hits first, and its poisoned ones before the rest.
    calculators: [melee, shooting]
    effects:
      - {roll: avoid, needs: needs, tries: 1, text: "The charm stops the first hit on {needs}+."}
      - {note: The charm is taken to be unused. Leave it off once the target has been hit., side: target, when: attack}
  - id: rabbits-foot
    name: Rabbit's foot
    aliases: [rabbit foot, lucky rabbit's foot, rabbits feet, rabbit's paw]
    asks:
      - Which item gives a reroll of one die?
    source: Mordheim Annual 2002
    price: 10
    rarity: 5
    uses: once-a-battle
    summary: Reroll one die in a battle. If it is not used, a hero who explores may reroll one exploration die.
    notes: After a battle its reroll is always offered. Pass it up if the foot was used.
    see_also: [into-the-dark/trap]
    effects:
      - {leave_out: The one die that the warrior may reroll., unless: [darkness, hazard=trap]}
      - {leave_out: The one die that the target may reroll., side: target, when: attack}
    calculators: [exploration]
    modifiers: [{to: exploration-rerolls, when: explores}]
  - id: warpstone-amulet
    name: Warpstone amulet
    source: Town Cryer 29
    price: 10
    rarity: 5
    traits: [rabbits-foot]
    summary: Clan Pestilens' [[rabbits-foot]].
  - id: holy-relic
    name: Holy relic
    aliases: [unholy relic, holy (unholy) relic, holy/unholy relic, relic]
    asks:
      - Which item passes a Leadership or rout test automatically?
    price: 15+3D6
    rarity: 8
    figures: {priest_rarity: 6}
    uses: once-a-battle
    summary: Its bearer passes its first Leadership test of a battle with no roll, even a rout test.
    notes: A second relic adds nothing. Warrior-Priests and Sisters find one at rarity {priest_rarity}.
    calculators: [psychology, bottle]
    effects:
      - {roll: leadership, auto: pass, unless: [later-test, duel], text: The relic passes its bearer's first test. Leave it off after that.}
      - {leave_out: The one test that the relic would pass., when: [duel, "has:stupid or tests-for-fear"]}
  - id: banner
    name: Banner
    aliases: [standard, warband banner, battle standard]
    source: Mordheim Annual 2002
    price: 10
    rarity: 5
    figures: {reach: 12}
    summary: Friends within {reach}″ reroll failed [[all-alone]] tests. It takes a hero's hand.
    notes: In the calculator, give it to any warrior who is within its reach.
    calculators: [psychology]
    effects:
      - {roll: leadership, reroll: failed, when: test=all-alone}
  - id: clan-pestilens-banner
    name: Clan Pestilens banner
    source: Town Cryer 29
    price: 10
    rarity: 5
    traits: [banner]
    summary: A [[banner]] whose staff fights as a [[double-handed-weapon]]. A warband may have one.
  - id: jolly-roger
    name: Jolly Roger
    source: Town Cryer 9
    price: 40+2D6
    rarity: 9
    figures: {reach: 12}
    traits: [immune-to-all-alone]
    summary: Pirates within {reach}″, other than Swabbies, are never [[all-alone]]. It takes a hero's hand.
  - id: standard-of-nagarythe
    name: Standard of Nagarythe
    source: Town Cryer 10
    price: 75+3D6
    rarity: 9
    figures: {reach: 12, hit: -1}
    summary: Shadow Warriors within {reach}″ reroll failed Leadership tests.
    text: >-
      It takes a hand, and fights as a [[spear]] at {hit:+} to hit. Once its bearer is out of action
      the warband has [[hatred]], and may not choose to rout. Only a new warband may buy one.
    calculators: [psychology]
    effects:
      - {roll: leadership, reroll: failed}
  - id: war-horn
    name: War horn
    aliases: [warhorn, horn]
    source: Mordheim Annual 2002
    price: 30+2D6
    rarity: 8
    figures: {bonus: 1}
    uses: once-a-battle
    summary: Once a battle, the warband has {bonus:+} Leadership for a turn. It may be blown just before a rout test.
    calculators: [bottle, psychology]
    effects:
      - {roll: leadership, add: bonus, unless: [later-test, duel], text: "The horn is taken to be blown this turn, for {bonus:+} Leadership."}
  - {id: war-horn-of-nagarythe, name: War horn of Nagarythe, source: Town Cryer 10, price: 25+D6, rarity: 6, traits: [war-horn], summary: "The Shadow Warriors' [[war-horn]]."}
  - {id: liturgicus-infecticus, name: Liturgicus Infecticus, source: Town Cryer 29, price: 30+2D6, rarity: 8, traits: [war-horn], summary: "A chant that Clan Pestilens uses as its [[war-horn]]."}
  - id: cathayan-silk-clothes
    name: Cathayan silk clothes
    aliases: [cathayan silks, cathayan silk, silk clothes, cathayan silk cloak]
    price: 50+2D6
    rarity: 9
    uses: once-a-battle
    summary: A Mercenary warband whose leader wears them rerolls its first failed rout test.
    text: After a battle in which the leader went out of action, roll to see whether they are ruined.
    calculators: [bottle]
    effects:
      - roll: leadership
        reroll: failed
        when: [bottle, "has:human"]
        unless: [later-test, "has:witch-hunter", "has:sister-of-sigmar", "has:cultist"]
        text: A Mercenary leader's silks reroll the first failed test.
      - {leave_out: A reroll that is still unused in a later turn., when: bottle}
    dice: D6
    rows:
      - {roll: 1-3, name: Ruined, text: They are thrown away., results: [{lose: cathayan-silk-clothes}]}
      - {roll: 4-6, name: Still fine}
  - id: garlic
    name: Garlic
    aliases: [clove of garlic]
    price: 1
    uses: one-battle
    summary: A Vampire must pass a Leadership test to charge its bearer. It lasts one battle, and the Undead cannot buy it.
    effects:
      - {leave_out: The Leadership test that a Vampire needs to charge garlic., side: target, when: [melee, charging, "has:vampire"]}
  - id: bear-claw-necklace
    name: Bear-claw necklace
    aliases: [bearclaw necklace]
    source: Mordheim Annual 2002
    price: 75+3D6
    rarity: 9
    traits: [subject-to-frenzy]
    summary: The Kislevite hero who wears it has [[frenzy]].
  - {id: red-toof-tribal-jewellery, name: Red Toof tribal jewellery, source: Nemesis Crown, price: 40, rarity: 9, traits: [subject-to-frenzy], summary: "A Forest Goblin who wears it has [[frenzy]], and can never take it off."}
  - id: amulet-of-the-moon
    name: Amulet of the Moon
    source: Town Cryer 15 and 23
    price: 50
    rarity: 12
    figures: {hit: -1, needs: 5, lustria_rarity: 11}
    summary: Shots at the Amazon who wears it are at {hit:+} to hit, and she has a further {needs}+ save against them.
    notes: In Lustria its rarity is {lustria_rarity}.
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, side: target, when: shooting}
      - {roll: ward, needs: needs, when: shooting}
  - {id: venom-ring, name: Venom ring, source: Town Cryer 18, price: 20+D6, rarity: 10, traits: [immune-to-poison], summary: "Its wearer is [[immune-to-poison]]."}
  - id: blessed-stag-hide
    name: Blessed stag hide
    source: Nemesis Crown
    price: 40
    rarity: 10
    summary: Once a turn, a Horned Hunter who wears it rerolls a failed Initiative test.
    calculators: [hazards]
    effects:
      - {roll: test, reroll: failed, when: hazard=climbing}
      - {leave_out: The reroll of one failed Initiative test., when: hazards, unless: hazard=climbing}

  - id: elven-cloak
    name: Elven cloak
    aliases: [elf cloak, elvish cloak]
    asks:
      - Which item makes me harder to shoot?
    price: 100+D6x10
    rarity: 12
    figures: {hit: -1}
    summary: Shots at its wearer are at {hit:+} to hit.
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, side: target, when: shooting}
  - id: wolfcloak
    name: Wolfcloak
    aliases: [wolf cloak, wolf pelt cloak]
    source: Mordheim Annual 2002
    price: 10
    figures: {armour: 1}
    summary: "{armour:+} to the armour save against shooting."
    text: For Middenheimers, Norse and Marauders. A hero pays, and then must roll its Strength or less on a D6 to get one. A new Middenheim warband need not roll.
    calculators: [shooting]
    effects:
      - {change: armour-bonus, add: armour, side: target, when: shooting}
  - id: sea-dragon-cloak
    name: Sea Dragon cloak
    aliases: [seadragon cloak]
    source: Town Cryer 12
    price: 50+2D6
    rarity: 10
    figures: {close: 5, shot: 4}
    summary: A Dark Elf's cloak, which saves on {close}+ in close combat and on {shot}+ against shooting.
    notes: Its source does not say whether it adds to a suit of armour. The calculators take the better of the two, and add a shield.
    calculators: [melee, shooting]
    effects:
      - {roll: armour, needs: close, unless: shooting}
      - {roll: armour, needs: shot, when: shooting}
  - id: forest-cloak
    name: Forest cloak
    source: Town Cryer 29
    price: 50
    rarity: 10
    figures: {hit: -1, spell_needs: 4}
    summary: Beside a tree, bush or hedge, shots at its wearer are at {hit:+} to hit, and a spell needs {spell_needs}+ to be aimed at it.
    text: It does nothing against an enemy whose Initiative in inches reaches the wearer.
    calculators: [shooting]
    inputs:
      - {name: target-by-foliage, label: "The target is beside a tree, bush or hedge", calculators: [shooting]}
    effects:
      - {roll: hit, add: hit, side: target, when: [shooting, target-by-foliage, distance > initiative]}
      - {leave_out: The roll that a spell needs to be aimed at a wearer beside foliage., side: target, when: [casting, needs-sight]}
  - {id: elven-boots, name: Elven boots, source: Town Cryer 7, price: 75+D6x10, rarity: 12, figures: {movement: 1}, summary: "{movement:+} Movement, even past the race's maximum."}
  - id: peg-leg
    name: Peg leg
    aliases: [pegleg]
    source: Town Cryer 9
    price: 8
    figures: {needs: 6, movement: -1, spared: 4}
    summary: A Pirate has {movement:+} Movement, and a further {needs}+ save against blows and shots.
    text: A later injury to a leg is ignored on {spared}+.
    calculators: [melee, shooting]
    effects:
      - {roll: ward, needs: needs, when: attack}
  - {id: hook-hand, name: Hook hand, source: Town Cryer 9, price: 4, figures: {spared: 4}, summary: "A Pirate's hook fights as a [[dagger]], and rules out two-handed weapons. A later injury to a hand or arm is ignored on {spared}+.", effects: [{leave_out: "The hook. Give the warrior a dagger for it, and no two-handed weapon.", when: melee}]}
  - {id: winter-furs, name: Winter furs, source: Border Town Burning, price: 5, summary: "While dry, they keep off the effects of snow and cold. Henchmen may wear them."}
  - {id: rain-coat, name: Rain coat, aliases: [raincoat], source: Border Town Burning, price: 10, summary: Keeps a warrior and its gear from being soaked. Henchmen may wear one.}

examples:
  - rule: lucky-charm
    name: One blow at a lucky warrior
    calculator: melee
    given: {weapon: sword, target-equipment: [lucky-charm]}
    expect: {outcomes.out_of_action: 1/18}
    why: The blow takes a warrior out 1/9 of the time, and the charm stops half of the hits.
  - rule: holy-relic
    name: The leader's first rout test
    calculator: bottle
    rules: [core]
    given: {models: 8, out-of-action: 2, leadership: 7, equipment: [holy-relic]}
    expect: {pass: 1, survival.2: 7/12}
    why: The relic passes this test. The next needs 7 or less, which is 21 rolls in 36.
  - rule: war-horn
    name: Blown before a rout test
    calculator: bottle
    rules: [core]
    given: {models: 8, out-of-action: 2, leadership: 7, equipment: [war-horn]}
    expect: {pass: 13/18, survival.2: 91/216}
    why: This test needs 8 or less, and the next 7 or less. 13/18 × 7/12 = 91/216.
  - rule: cathayan-silk-clothes
    name: A well-dressed captain
    calculator: bottle
    rules: [core]
    given: {models: 8, out-of-action: 2, leadership: 7, equipment: [cathayan-silk-clothes]}
    expect: {pass: 119/144}
    why: Both rolls fail 5/12 × 5/12 of the time.
  - rule: banner
    name: All alone near the banner
    calculator: psychology
    rules: [core]
    given: {test: all-alone, leadership: 7, equipment: [banner]}
    expect: {pass: 119/144}
    why: Both rolls fail 5/12 × 5/12 of the time.
  - rule: standard-of-nagarythe
    name: A test near the standard
    calculator: psychology
    rules: [core]
    given: {test: leadership, leadership: 8, equipment: [standard-of-nagarythe]}
    expect: {pass: 299/324}
    why: Both rolls fail 5/18 × 5/18 of the time.
  - rule: amulet-of-the-moon
    name: An arrow that cannot be critical
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, toughness: 5, target-equipment: [amulet-of-the-moon]}
    expect: {outcomes.unharmed: 26/27}
    why: It hits on 5+, wounds on 6 and gets past the save 2/3 of the time, which is 1/27.
  - rule: blessed-stag-hide
    name: A climb
    calculator: hazards
    given: {hazard: climbing, initiative: 3, equipment: [blessed-stag-hide]}
    expect: {effects.falls: 1/4}
    why: Both rolls fail 1/2 × 1/2 of the time.
  - rule: elven-cloak
    name: An arrow at a cloaked target
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, target-equipment: [elven-cloak]}
    expect: {hit: 1/3}
    why: The 4+ to hit becomes 5+.
  - rule: wolfcloak
    name: Over light armour
    calculator: shooting
    given: {weapon: bow, distance: 6, target-equipment: [wolfcloak, light-armour]}
    expect: {save_needs: 5}
    why: The armour's 6+ becomes 5+.
  - rule: sea-dragon-cloak
    name: Against a crossbow
    calculator: shooting
    given: {weapon: crossbow, distance: 6, target-equipment: [sea-dragon-cloak]}
    expect: {save_needs: 5}
    why: Strength 4 worsens the 4+ by one.
  - rule: forest-cloak
    name: Beside a hedge
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, target-by-foliage: true, target-equipment: [forest-cloak]}
    expect: {hit: 1/3}
    why: The archer is further off than its Initiative, so 4+ becomes 5+.
  - rule: peg-leg
    name: A blow that cannot be critical
    calculator: melee
    given: {weapon: sword, toughness: 5, target-equipment: [peg-leg]}
    expect: {outcomes.unharmed: 67/72}
    why: It hits on 4+, wounds on 6 and misses the peg 5/6 of the time, which is 5/72.
