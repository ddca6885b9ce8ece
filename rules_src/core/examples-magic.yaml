examples:
  - rule: casting
    name: Difficulty 7
    calculator: cast
    given: {difficulty: 7}
    expect: {target: 7, pass: 7/12}
    why: Of the 36 throws, 21 add up to 7 or more.
  - rule: casting
    name: A wizard in light armour
    calculator: cast
    given: {spell: fires-of-uzhul, equipment: light-armour}
    expect: {allowed: false, pass: 0}
    why: Armour stops a spell.
  - rule: casting
    name: A wizard in a helmet
    calculator: cast
    given: {spell: fires-of-uzhul, equipment: helmet}
    expect: {allowed: false}
    why: A helmet is armour too.
  - rule: casting
    name: Out of range
    calculator: cast
    given: {spell: fires-of-uzhul, distance: 19}
    expect: {allowed: false}
    why: The spell reaches {fires-of-uzhul.range}″.
  - rule: casting
    name: A spell against a daemon
    calculator: cast
    given: {spell: fires-of-uzhul, target-skills: daemonic-aura}
    expect: {outcomes.out_of_action: 7/54}
    why: The aura gives no save against magic, so 7/12 × 2/3 × 1/3.
  - rule: learning-spells
    name: Learnt a second time
    calculator: cast
    given: {difficulty: 7, relearnt: 1}
    expect: {target: 6, pass: 13/18}
    why: The difficulty is now 6, which 26 throws of 36 reach.
  - rule: priest
    name: A priest in heavy armour
    calculator: cast
    given: {difficulty: 7, skills: priest, equipment: heavy-armour}
    expect: {allowed: true, pass: 7/12}
    why: Armour does not stop a prayer.
  - rule: prayer
    name: Healing in heavy armour
    calculator: cast
    given: {spell: healing-hand, equipment: heavy-armour}
    expect: {allowed: true, pass: 5/6}
    why: Armour does not stop a prayer, and 30 throws of 36 reach 5.
  - rule: bolt-spell
    name: A hiding target
    calculator: cast
    given: {spell: fires-of-uzhul, distance: 10, target-hiding: true}
    expect: {allowed: false}
    why: The caster spots a hiding model only within its Initiative in inches.
  - rule: targeted-spell
    name: A hiding target
    calculator: cast
    given: {spell: gnawdoom, distance: 6, target-hiding: true}
    expect: {allowed: false}
    why: The caster spots a hiding model only within its Initiative in inches.
  - rule: armour-ignoring-spell
    name: Against the best armour
    calculator: cast
    given: {spell: word-of-pain, save: 2}
    expect: {outcomes.out_of_action: 7/72}
    why: 7/12 to cast, 1/2 to wound, no save, and 1/3 on the injury roll.
  - rule: unstoppable-spell
    name: Against armour and regeneration
    calculator: cast
    given: {spell: lifestealer, save: 2, target-skills: regeneration}
    expect: {outcomes.out_of_action: 1/18}
    why: 1/6 to cast, no save, and 1/3 on the injury roll.
  - rule: stunning-spell
    name: A target in a helmet
    calculator: cast
    given: {spell: vision-of-torment, helmet: true}
    expect: {outcomes.stunned: 1/12, outcomes.knocked_down: 1/12}
    why: 1/6 to cast, and the helmet eases half of those.
  - rule: fires-of-uzhul
    name: At a target that regenerates
    calculator: cast
    given: {spell: fires-of-uzhul, target-skills: regeneration}
    expect: {pass: 7/12, outcomes.out_of_action: 7/54}
    why: 7/12 to cast, 2/3 to wound and 1/3 on the injury roll. Fire is not regenerated.
  - rule: dread-of-aramar
    name: Against Leadership 7
    calculator: cast
    given: {spell: dread-of-aramar}
    expect: {effects.flees: 35/144}
    why: 7/12 to cast, and 5/12 to fail the test.
  - rule: dread-of-aramar
    name: Against a Zombie
    calculator: cast
    given: {spell: dread-of-aramar, target-race: zombie}
    expect: {effects.flees: 0}
    why: The Undead ignore it.
  - rule: silver-arrows-of-arha
    name: At long range
    calculator: cast
    given: {spell: silver-arrows-of-arha, distance: 20}
    expect: {outcomes.unharmed: 867481/1572864}
    why: Each arrow hits on 4+ and wounds on 4+, so 5/12 + 7/12 × the mean of (3/4)³ to (3/4)⁸.
  - rule: soulfire
    name: Against a Zombie
    calculator: cast
    given: {spell: soulfire, target-race: zombie}
    expect: {outcomes.out_of_action: 25/324}
    why: 5/18 to cast, 5/6 to wound at Strength {unholy}, and 1/3 on the injury roll.
  - rule: soulfire
    name: Against regeneration
    calculator: cast
    given: {spell: soulfire, target-skills: regeneration}
    expect: {outcomes.out_of_action: 5/108}
    why: 5/18 to cast, 1/2 to wound and 1/3 on the injury roll. Fire is not regenerated.
  - rule: lifestealer
    name: Against Toughness 6
    calculator: cast
    given: {spell: lifestealer, toughness: 6}
    expect: {outcomes.out_of_action: 1/18}
    why: 1/6 to cast, no roll to wound, and 1/3 on the injury roll.
  - rule: lifestealer
    name: Against a Zombie
    calculator: cast
    given: {spell: lifestealer, target-race: zombie}
    expect: {outcomes.unharmed: 1}
    why: The Undead are immune.
  - rule: spell-of-doom
    name: Against three Wounds
    calculator: cast
    given: {spell: spell-of-doom, wounds: 3}
    expect: {outcomes.out_of_action: 5/108}
    why: 5/18 to cast, 1/2 to fail on Strength 3, and 1/3 on the injury roll.
  - rule: warpfire
    name: At a target that regenerates
    calculator: cast
    given: {spell: warpfire, target-skills: regeneration}
    expect: {outcomes.unharmed: 158/243}
    why: Each hit fails to wound 1/3 of the time, so 7/12 + 5/12 × (1/3 + 1/9 + 1/27) / 3.
  - rule: eye-of-the-warp
    name: Against Leadership 7
    calculator: cast
    given: {spell: eye-of-the-warp}
    expect: {effects.flees: 25/144, outcomes.out_of_action: 25/864}
    why: 5/12 to cast and 5/12 to fail the test. Then 1/2 to wound, and 1/3 on the injury roll.
  - rule: sorcerers-curse
    name: At a plain warrior
    calculator: cast
    given: {spell: sorcerers-curse}
    expect: {effects.cursed: 13/18}
    why: 26 throws of 36 reach 6.
  - rule: oi-gerroff
    name: At a plain warrior
    calculator: cast
    given: {spell: oi-gerroff}
    expect: {effects.pushed: 7/12}
    why: 21 throws of 36 reach 7.
  - rule: fire-of-gork
    name: One bolt, at a target that regenerates
    calculator: cast
    given: {spell: fire-of-gork, split-bolts: true, target-skills: regeneration}
    expect: {outcomes.unharmed: 203/288}
    why: Each hit fails to wound 1/2 of the time, so 7/12 + 5/12 × (1/2 + 1/4 + 1/8) / 3.
  - rule: buboes
    name: Against Toughness 4
    calculator: cast
    given: {spell: buboes, toughness: 4}
    expect: {outcomes.out_of_action: 7/108}
    why: 7/12 to cast, 1/3 to fail the test, and 1/3 on the injury roll.
  - rule: stench-of-nurgle
    name: Against Toughness 3
    calculator: cast
    given: {spell: stench-of-nurgle}
    expect: {effects.loses_an_attack: 5/24}
    why: 5/12 to cast, and 1/2 to fail the test.
  - rule: nurgles-rot-ritual
    name: Against Toughness 3
    calculator: cast
    given: {spell: nurgles-rot-ritual}
    expect: {effects.infected: 5/36}
    why: 5/18 to cast, and 1/2 to fail the test.
  - rule: hand-of-morr
    name: Against a Vampire
    calculator: cast
    given: {spell: hand-of-morr, target-race: vampire, wounds: 2}
    expect: {outcomes.out_of_action: 5/18}
    why: 10 throws of 36 reach 9, and nothing else is rolled.
  - rule: hand-of-morr
    name: Against a Ghoul
    calculator: cast
    given: {spell: hand-of-morr, target-race: ghoul}
    expect: {outcomes.unharmed: 1, effects.flees: 5/18}
    why: A Ghoul only flees.
  - rule: shield-of-faith-in-effect
    name: Against a fireball
    calculator: cast
    given: {spell: fires-of-uzhul, target-skills: shield-of-faith-in-effect}
    expect: {outcomes.unharmed: 1}
    why: No spell affects the priest.
  - rule: sorcery
    name: Difficulty 7
    calculator: cast
    given: {difficulty: 7, skills: sorcery}
    expect: {target: 6, pass: 13/18}
    why: A 6 will do, which 26 throws of 36 reach.
  - rule: warrior-wizard
    name: In light armour
    calculator: cast
    given: {difficulty: 7, skills: warrior-wizard, equipment: light-armour}
    expect: {allowed: true, pass: 7/12}
    why: The armour is no hindrance.
  - rule: chaos-armour
    name: A wizard wears it
    calculator: cast
    given: {difficulty: 7, equipment: chaos-armour}
    expect: {allowed: true}
    why: It does not stop spells.
  - rule: enchanted-skins
    name: Against a curse
    calculator: cast
    given: {spell: sorcerers-curse, target-equipment: enchanted-skins}
    expect: {effects.cursed: 13/27}
    why: 13/18 to cast, and 2/3 that the skins fail.
  - rule: sword-of-rezhebel-in-effect
    name: The wizard attacks
    calculator: melee
    given: {skills: sword-of-rezhebel-in-effect}
    expect: {attacks: 2, needs: 3, wound_needs: 2}
    why: Two attacks at Weapon Skill 5 and Strength 5.
  - rule: hammer-of-sigmar-in-effect
    name: Against two Wounds
    calculator: melee
    given: {wounds: 2, skills: hammer-of-sigmar-in-effect}
    expect: {wound_needs: 2, outcomes.wounded: 0}
    why: Strength 5, and any wound takes both.
  - rule: clubba-in-effect
    name: The shaman attacks
    calculator: melee
    given: {skills: clubba-in-effect}
    expect: {attacks: 2, wound_needs: 2}
    why: Two attacks at Strength 5.
  - rule: black-fury-in-effect
    name: The sorcerer attacks
    calculator: melee
    given: {skills: black-fury-in-effect}
    expect: {attacks: 3, wound_needs: 3}
    why: Three attacks at Strength 4.
  - rule: bears-paw-in-effect
    name: The warrior attacks
    calculator: melee
    given: {skills: bears-paw-in-effect}
    expect: {wound_needs: 2}
    why: Strength 5 against Toughness 3.
  - rule: stags-leap-in-effect
    name: The priest attacks
    calculator: melee
    given: {skills: stags-leap-in-effect}
    expect: {wound_needs: 3}
    why: Strength 4 against Toughness 3.
  - rule: armour-of-righteousness-in-effect
    name: A strong blow at a priest with a shield
    calculator: melee
    given: {strength: 4, target-off-hand: shield, target-skills: armour-of-righteousness-in-effect}
    expect: {save_needs: 3}
    why: Strength 4 worsens the save by one, and the shield adds nothing.
  - rule: scabrous-hide-in-effect
    name: A strong blow at a caster with a shield
    calculator: melee
    given: {strength: 4, target-off-hand: shield, target-skills: scabrous-hide-in-effect}
    expect: {save_needs: 3}
    why: Strength 4 worsens the save by one, and the shield adds nothing.
  - rule: i-am-death-in-effect
    name: A priest of Weapon Skill 2 attacks
    calculator: melee
    given: {ws: 2, skills: i-am-death-in-effect}
    expect: {needs: 3}
    why: Weapon Skill 4 against 3.
  - rule: luck-of-shemtek-in-effect
    name: The wizard attacks
    calculator: melee
    given: {skills: luck-of-shemtek-in-effect}
    expect: {hit: 3/4}
    why: Two tries at 4+.
  - rule: sorcerers-curse-in-effect
    name: The cursed warrior attacks
    calculator: melee
    given: {skills: sorcerers-curse-in-effect}
    expect: {hit: 1/4}
    why: It needs 4+ twice.
  - rule: casting
    name: After a failed stupidity test
    calculator: cast
    given: {difficulty: 7, stupid: true}
    expect: {allowed: false}
    why: The warrior casts nothing this turn.
  - rule: holy-tome
    name: Praying for Soulfire
    calculator: cast
    given: {spell: soulfire, equipment: holy-tome}
    expect: {target: 8, pass: 5/12}
    why: An 8 will do, which 15 throws of 36 reach.
  - rule: familiar
    name: Difficulty 7
    calculator: cast
    given: {difficulty: 7, equipment: familiar}
    expect: {pass: 119/144}
    why: It fails only if both tries do, which is 5/12 × 5/12.
  - rule: rosary
    name: Praying for the Hammer
    calculator: cast
    given: {spell: hammer-of-sigmar, equipment: rosary}
    expect: {pass: 119/144}
    why: It fails only if both tries do, which is 5/12 × 5/12.
  - rule: magic-gubbinz
    name: Difficulty 7
    calculator: cast
    given: {difficulty: 7, equipment: magic-gubbinz}
    expect: {pass: 203/288}
    why: 7/12 + 5/12 × 1/2 × 7/12.
  - rule: daemon-soul
    name: Against a fireball
    calculator: cast
    given: {spell: fires-of-uzhul, target-equipment: daemon-soul}
    expect: {outcomes.out_of_action: 7/108}
    why: 7/12 to cast, 1/2 unsaved, 2/3 to wound and 1/3 on the injury roll.
  - rule: mind-focus
    name: Difficulty 12
    calculator: cast
    given: {difficulty: 12, skills: mind-focus}
    expect: {pass: 2/27}
    why: 1/36 at once. Ten throws have one 6, and the other die then has 1/6.
  - rule: scribe
    name: Difficulty 9, with the scroll
    calculator: cast
    given: {difficulty: 9, skills: scribe, scroll: true}
    expect: {target: 7, pass: 7/12}
    why: A 7 will do, which 21 throws of 36 reach.
  - rule: wizard
    name: A Witch Hunter attacks one
    calculator: melee
    given: {skills: hates-spellcasters, target-skills: wizard, first-round: true}
    expect: {hit: 3/4}
    why: He hates any wizard, and so has two tries at 4+.
  - rule: clubba-in-effect
    name: Against a daemonic aura
    calculator: melee
    given: {skills: clubba-in-effect, strength: 2, target-skills: daemonic-aura}
    expect: {save_needs: null}
    why: Strength 4 would leave a save of 6, but the club is a spell.
  - rule: luck-of-shemtek-in-effect
    name: Against the Spell of Doom
    calculator: cast
    given: {spell: spell-of-doom, target-skills: luck-of-shemtek-in-effect}
    expect: {outcomes.unharmed: 67/72}
    why: It is cast 5/18 of the time, and Strength 3 fails both tries 1/4 of the time.
