topic: magic
lists:
  - id: lesser-magic
    name: Lesser Magic
    aliases: [hedge magic]
    summary: The spells of Warlocks, and of anyone who learns from a tome of magic.
    members: [fires-of-uzhul, flight-of-zimmeran, dread-of-aramar, silver-arrows-of-arha, luck-of-shemtek, sword-of-rezhebel]
  - id: prayers-of-sigmar
    name: Prayers of Sigmar
    summary: The prayers of Warrior-Priests and Sigmarite Matriarchs.
    members: [hammer-of-sigmar, hearts-of-steel, soulfire, shield-of-faith, healing-hand, armour-of-righteousness]
  - id: necromancy
    name: Necromancy
    aliases: [necromantic magic]
    summary: The spells of Necromancers.
    members: [lifestealer, re-animation, death-vision, spell-of-doom, call-of-vanhel, spell-of-awakening]
  - id: chaos-rituals
    name: Chaos Rituals
    aliases: [chaos magic]
    summary: The spells of Magisters and Beastmen Shamans.
    members: [vision-of-torment, eye-of-god, dark-blood, lure-of-chaos, wings-of-darkness, word-of-pain]
  - id: magic-of-the-horned-rat
    name: Magic of the Horned Rat
    aliases: [horned rat magic, skaven magic]
    summary: The spells of Skaven Sorcerers.
    members: [warpfire, children-of-the-horned-rat, gnawdoom, black-fury, eye-of-the-warp, sorcerers-curse]
  - id: waaagh-magic
    name: Waaagh! Magic
    aliases: [waaaagh magic, waaagh spells, orc magic]
    summary: The spells of Orc Shamans.
    source: Town Cryer 6
    members: [ledz-go, oi-gerroff, zzap, fooled-ya, clubba, fire-of-gork]
  - id: prayers-of-taal
    name: Prayers of Taal
    summary: The prayers of the Ostlanders' Priests of Taal.
    source: Mordheim Annual 2002
    members: [stags-leap, blessed-ale, bears-paw, earthshudder, tanglefoot, summon-squirrels]
  - id: nurgle-rituals
    name: Nurgle Rituals
    aliases: [rituals of nurgle]
    summary: The spells of Carnival Masters.
    source: Empire in Flames
    members: [daemonic-vigour, buboes, stench-of-nurgle, pestilence, scabrous-hide, nurgles-rot-ritual]
  - id: funerary-rites
    name: Funerary Rites
    summary: The prayers of Priests of Morr.
    notes: They count as prayers here, since the source says that these priests are no wizards.
    members: [morrs-protection, death-holds-no-fear, sanctity-of-the-fallen, hand-of-morr, do-you-know-who-i-am, i-am-death]

spells:
  # Lesser Magic
  - id: fires-of-uzhul
    name: Fires of U'Zhul
    aliases: [fireball]
    asks:
      - Which spell is a fireball?
    difficulty: 7
    range: 18
    figures: {hits: 1, strength: 4}
    summary: The first model in its path, up to {range}″ off, takes {hits} hit of Strength {strength}.
    traits: [bolt-spell]
    effects:
      - {grant: fire-attack, text: It is fire.}
  - id: flight-of-zimmeran
    name: Flight of Zimmeran
    asks:
      - Which spell lets the wizard fly or teleport?
    difficulty: 7
    figures: {move: 12}
    summary: The caster moves to any spot within {move}″. Reaching an enemy is a charge.
    text: A fleeing enemy who is reached takes one automatic hit in the combat phase, and then runs on.
  - id: dread-of-aramar
    name: Dread of Aramar
    difficulty: 7
    range: 12
    figures: {flees: 2D6}
    summary: One model within {range}″ flees {flees}″ from the caster unless it passes a Leadership test.
    text: It tests again as each of its movement phases begins, and runs until it passes. The Undead and those immune to fear ignore the spell.
    traits: [targeted-spell]
    effects:
      - {use: spell-test, entry: leadership}
      - {inflict: flees}
      - roll: resist
        auto: pass
        when: "target-has:undead or target-has:causes-fear or target-has:immune-to-fear or target-has:immune-to-psychology"
        text: The target is immune to it.
  - id: silver-arrows-of-arha
    name: Silver Arrows of Arha
    aliases: [silver arrows]
    difficulty: 7
    range: 24
    figures: {hits: D6+2, strength: 3}
    summary: The caster shoots {hits} arrows of Strength {strength} at one enemy within {range}″. Not in close combat.
    text: Roll to hit with the caster's Ballistic Skill. Moving, long range and cover give no penalty.
    notes: The calculator treats the arrows as missiles in every other way, so they can be dodged.
    traits: [bolt-spell]
    effects:
      - {grant: spell-shoots, text: Each arrow is rolled to hit.}
      - {grant: no-long-range, text: ""}
  - id: luck-of-shemtek
    name: Luck of Shemtek
    difficulty: 6
    summary: Until its next turn begins, the caster may reroll each roll that it fails.
    see_also: [luck-of-shemtek-in-effect]
  - id: sword-of-rezhebel
    name: Sword of Rezhebel
    difficulty: 8
    figures: {attacks: 1, bonus: 2, ws: 2}
    summary: "A sword of flame: {attacks:+} Attack, {bonus:+} Strength and {ws:+} Weapon Skill."
    text: It lasts until the caster fails a Leadership test, taken as each of its turns begins.
    notes: The spell does not say whether the sword parries. The calculators give it no parry.
    see_also: [sword-of-rezhebel-in-effect]

  # Prayers of Sigmar
  - id: hammer-of-sigmar
    name: The Hammer of Sigmar
    aliases: [hammer of sigmar]
    difficulty: 7
    figures: {bonus: 2, wounds: 2}
    summary: "{bonus:+} Strength in close combat, and each wound counts as {wounds}. Pray anew in each shooting phase."
    traits: [prayer]
    see_also: [hammer-of-sigmar-in-effect]
  - id: hearts-of-steel
    name: Hearts of Steel
    difficulty: 8
    figures: {reach: 8, rout: 1}
    summary: Friends within {reach}″ ignore fear and all alone tests, and the warband has {rout:+} on rout tests.
    text: It ends when the priest is knocked down, stunned or out of action. Praying twice adds nothing.
    traits: [prayer]
    effects:
      - {leave_out: "To count it in a test, give the warrior the immunities, or raise the leader's Leadership."}
  - id: soulfire
    name: Soulfire
    aliases: [soul fire]
    difficulty: 9
    range: 4
    figures: {hits: 1, strength: 3, unholy: 5}
    summary: Each enemy within {range}″ takes {hits} hit of Strength {strength}, or {unholy} if Undead or Possessed. No armour save.
    traits: [prayer, area-spell, armour-ignoring-spell]
    effects:
      - {change: attack-strength, at_least: unholy, when: "target-has:undead or target-has:possessed", text: "Strength {unholy} against this target."}
      - {grant: fire-attack, text: It is fire.}
  - id: shield-of-faith
    name: Shield of Faith
    difficulty: 6
    figures: {ends: 2}
    summary: No spell affects the priest. It ends on a D6 roll of {ends} or less, made in each recovery phase.
    traits: [prayer]
    see_also: [shield-of-faith-in-effect]
  - id: healing-hand
    name: Healing Hand
    aliases: [healing hands]
    asks:
      - Which prayer heals wounds?
    difficulty: 5
    figures: {reach: 2}
    summary: One model within {reach}″, or the priest, regains all its Wounds. Stunned and knocked down friends as near stand up and fight on.
    traits: [prayer]
  - id: armour-of-righteousness
    name: Armour of Righteousness
    aliases: [armor of righteousness]
    difficulty: 9
    figures: {needs: 2}
    summary: Until its next shooting phase the priest causes fear, and saves on {needs}+ in place of its armour.
    traits: [prayer]
    see_also: [armour-of-righteousness-in-effect]

  # Necromancy
  - id: lifestealer
    name: Lifestealer
    aliases: [life stealer]
    difficulty: 10
    range: 6
    figures: {hits: 1, gained: 1}
    summary: A model within {range}″ takes {hits} wound that nothing saves. For this battle the caster has {gained:+} Wound.
    text: The gain may pass the caster's maximum. The Undead and the Possessed are immune.
    traits: [targeted-spell, unstoppable-spell]
    effects:
      - {roll: wound, auto: pass}
      - {roll: resist, auto: pass, when: "target-has:undead or target-has:possessed", text: The target is immune to it.}
  - id: re-animation
    name: Re-Animation
    aliases: [reanimation, re-animatiom]
    asks:
      - Which spell raises a dead zombie?
    difficulty: 5
    figures: {reach: 6}
    summary: A Zombie lost in the last combat or shooting phase comes back within {reach}″ of the caster, clear of any fight.
  - id: death-vision
    name: Death Vision
    difficulty: 6
    summary: The caster [[causes-fear|causes fear]] for the rest of the battle.
  - id: spell-of-doom
    name: Spell of Doom
    difficulty: 9
    range: 12
    figures: {hits: 1}
    summary: An enemy within {range}″ that fails a Strength test rolls for injury.
    notes: The calculator takes the roll as a characteristic test, which the highest roll always fails.
    traits: [targeted-spell, unstoppable-spell]
    effects:
      - {roll: wound, test: strength, text: ""}
      - {change: wounds, at_most: hits, text: The injury roll is made however many Wounds the target has.}
  - id: call-of-vanhel
    name: Call of Vanhel
    difficulty: 6
    figures: {reach: 6}
    summary: A Zombie or Dire Wolf within {reach}″ moves again, as far as its Movement. Reaching an enemy is a charge.
  - id: spell-of-awakening
    name: Spell of Awakening
    asks:
      - Can a necromancer raise a dead enemy hero?
    summary: An enemy hero who dies after the battle may join the warband as a Zombie. No roll is needed.
    text: It keeps its profile, weapons and armour, and loses its skills and other gear. It is a henchman group of one, with every rule of a Zombie.
    notes: The catalogue counts one more serious injury roll as a death than the rulebook does. The rulebook is followed.

  # Chaos Rituals
  - id: vision-of-torment
    name: Vision of Torment
    difficulty: 10
    range: 6
    figures: {hits: 1}
    summary: The nearest enemy within {range}″ is stunned, or knocked down if it cannot be stunned.
    text: A caster in close combat picks one of the enemies that it touches.
    traits: [targeted-spell, unstoppable-spell, stunning-spell]
  - id: eye-of-god
    name: Eye of God
    difficulty: 7
    range: 6
    figures: {bonus: 1}
    summary: Any one model within {range}″ is blessed or struck down. It works once in a battle.
    dice: D6
    rows:
      - {roll: 1, text: "Out of action, with no serious injury roll afterwards."}
      - {roll: 2-5, text: "{bonus:+} for the battle to a characteristic that the caster's player picks."}
      - {roll: 6, text: "{bonus:+} for the battle to every characteristic."}
    traits: [targeted-spell]
    effects:
      - {leave_out: The roll on its table is not counted.}
  - id: dark-blood
    name: Dark Blood
    difficulty: 8
    range: 8
    figures: {hits: D3, strength: 5}
    summary: The first model in its path, up to {range}″ off, takes {hits} hits of Strength {strength}. The caster then rolls for injury.
    text: On the caster's own roll, out of action counts as stunned.
    traits: [bolt-spell]
    effects:
      - {leave_out: The caster's own injury roll is not counted.}
  - id: lure-of-chaos
    name: Lure of Chaos
    asks:
      - Which spell controls an enemy's mind?
    difficulty: 9
    range: 12
    summary: The caster takes over the nearest enemy within {range}″, by beating it on a D6 plus Leadership each.
    text: >-
      The victim breaks free by passing a Leadership test in its own recovery phase. Until then it
      may attack its friends, but not the caster's warband, from whom it steps apart. It cannot be
      made to kill itself.
    traits: [targeted-spell]
    effects:
      - {leave_out: "The contest of Leadership, and any resistance to magic, are not counted."}
  - id: wings-of-darkness
    name: Wings of Darkness
    asks:
      - Which ritual lets the caster fly?
    difficulty: 7
    figures: {move: 12}
    summary: The caster moves to any spot within {move}″. Reaching an enemy is a charge.
    text: A fleeing enemy who is reached takes one automatic hit in the combat phase, and then runs on.
  - id: word-of-pain
    name: Word of Pain
    difficulty: 7
    range: 3
    figures: {hits: 1, strength: 3}
    summary: Each friend and enemy within {range}″ takes {hits} hit of Strength {strength}, with no armour save.
    traits: [area-spell, armour-ignoring-spell]

  # Magic of the Horned Rat
  - id: warpfire
    name: Warpfire
    aliases: [warp fire]
    difficulty: 8
    range: 8
    figures: {hits: D3, strength: 4, splash: 2, splash_strength: 3}
    summary: The first model in its path, up to {range}″ off, takes {hits} hits of Strength {strength}. Each within {splash}″ of it takes one of Strength {splash_strength}.
    traits: [bolt-spell]
    effects:
      - {grant: fire-attack, text: It is fire.}
      - {leave_out: The hits on models near the target are not counted.}
  - id: children-of-the-horned-rat
    name: Children of the Horned Rat
    figures: {rats: D3, reach: 6}
    summary: Once, before the battle and with no roll, {rats} Giant Rats appear within {reach}″ of the caster.
    text: They leave when the battle ends, and take up no room in the warband.
  - id: gnawdoom
    name: Gnawdoom
    aliases: [gnaw doom]
    difficulty: 7
    range: 8
    figures: {hits: 2D6, strength: 1}
    summary: One model within {range}″ takes {hits} hits of Strength {strength}.
    traits: [targeted-spell]
  - id: black-fury
    name: Black Fury
    difficulty: 8
    figures: {move: 12, attacks: 2, bonus: 1}
    summary: The caster charges an enemy within {move}″, past anything in the way, with {attacks:+} Attacks and {bonus:+} Strength this turn.
    see_also: [black-fury-in-effect]
  - id: eye-of-the-warp
    name: Eye of the Warp
    difficulty: 8
    figures: {hits: 1, strength: 3, flees: 2D6}
    summary: Each standing model that touches the caster and fails a Leadership test takes {hits} hit of Strength {strength}, and flees {flees}″.
    traits: [area-spell]
    effects:
      - {use: spell-test, entry: leadership}
      - {inflict: flees}
      - {leave_out: "Blows struck at the target as it runs are not counted, and its chance to flee includes being felled first."}
  - id: sorcerers-curse
    name: Sorcerer's Curse
    difficulty: 6
    range: 12
    summary: One model within {range}″ rerolls its successful armour saves and rolls to hit, in this turn's combat and in its own next turn.
    traits: [targeted-spell]
    see_also: [sorcerers-curse-in-effect]
    effects:
      - {inflict: cursed}

  # Waaagh! Magic
  - id: ledz-go
    name: Led'z Go
    aliases: [letz go]
    source: Town Cryer 6
    difficulty: 9
    figures: {reach: 4}
    summary: Orcs and Goblins within {reach}″ strike before all others, for as long as the caster stays on its feet.
    effects:
      - {leave_out: The duel calculator does not count this order of striking.}
  - id: oi-gerroff
    name: Oi! Gerroff!
    source: Town Cryer 6
    difficulty: 7
    range: 8
    figures: {push: D6, collision: 3}
    summary: An enemy within {range}″, and not in close combat, is pushed {push}″ straight back. A collision is one hit of Strength {collision} on both.
    traits: [targeted-spell]
    effects:
      - {inflict: pushed}
      - {leave_out: A collision or a fall is not counted.}
  - id: zzap
    name: Zzap!
    aliases: [zap]
    source: Town Cryer 6
    difficulty: 9
    range: 12
    figures: {hits: D3, strength: 4}
    summary: The nearest enemy within {range}″ takes {hits} hits of Strength {strength}, with no armour save.
    traits: [targeted-spell, armour-ignoring-spell]
  - id: fooled-ya
    name: Fooled Ya!
    source: Town Cryer 6
    difficulty: 6
    figures: {move: 4}
    summary: The caster cannot be charged in the enemy's next turn, and may step {move}″ out of a fight.
  - id: clubba
    name: Clubba
    source: Town Cryer 6
    difficulty: 7
    figures: {bonus: 2, attacks: 1}
    summary: Until it is wounded, the caster has a club with {bonus:+} Strength, and {attacks:+} Attack.
    see_also: [clubba-in-effect]
  - id: fire-of-gork
    name: Fire of Gork
    aliases: [fire of gorc]
    source: Town Cryer 6
    difficulty: 8
    range: 12
    figures: {hits: 2D3, each: D3, strength: 3}
    summary: Two bolts, each {each} hits of Strength {strength}, strike the nearest enemy within {range}″, or the nearest two.
    traits: [targeted-spell]
    inputs:
      - {name: split-bolts, label: Only one bolt goes at this target, calculators: [cast]}
    effects:
      - {change: hits, set: each, when: split-bolts}
      - {grant: fire-attack, text: It is fire.}

  # Prayers of Taal
  - id: stags-leap
    name: Stag's Leap
    source: Mordheim Annual 2002
    difficulty: 7
    figures: {move: 9, bonus: 1}
    summary: The priest moves to any spot within {move}″. Reaching an enemy is a charge, with {bonus:+} Strength in the first round.
    text: A fleeing enemy who is reached takes one automatic hit with that bonus, and then runs on.
    traits: [prayer]
    see_also: [stags-leap-in-effect]
  - id: blessed-ale
    name: Blessed Ale
    source: Mordheim Annual 2002
    difficulty: 5
    figures: {reach: 2, attacks: -1}
    summary: One model within {reach}″, or the priest, regains all its Wounds. Enemies as near have {attacks:+} Attack in the next round.
    text: The Undead and the Possessed lose no Attack.
    traits: [prayer]
    effects:
      - {leave_out: "To count it in a fight, lower the enemy's Attacks."}
  - id: bears-paw
    name: Bear's Paw
    aliases: [moose's breath]
    source: Mordheim Annual 2002
    difficulty: 7
    figures: {reach: 6, bonus: 2}
    summary: The priest, or a friend within {reach}″, has {bonus:+} Strength until the priest's next turn.
    traits: [prayer]
    see_also: [bears-paw-in-effect]
  - id: earthshudder
    name: Earthshudder
    aliases: [earth shudder]
    source: Mordheim Annual 2002
    difficulty: 9
    figures: {reach: 4, hits: 1, strength: 3}
    summary: A building within {reach}″ collapses. Each enemy touching it takes {hits} hit of Strength {strength}, and all who are on it [[fall]].
    text: The building is gone for the rest of the battle.
    traits: [prayer, area-spell]
    effects:
      - {leave_out: A fall from the building is not counted.}
  - id: tanglefoot
    name: Tanglefoot
    source: Mordheim Annual 2002
    difficulty: 8
    figures: {reach: 12, pace: 0.5}
    summary: Until the next shooting phase, all within {reach}″ but Ostlander Jaegers move at {pace:%} of their speed.
    traits: [prayer]
  - id: summon-squirrels
    name: Summon Squirrels
    source: Mordheim Annual 2002
    difficulty: 7
    range: 12
    figures: {hits: 2D6, strength: 1}
    summary: One enemy within {range}″ takes {hits} hits of Strength {strength}, with no armour save.
    traits: [prayer, targeted-spell, armour-ignoring-spell]

  # Nurgle Rituals
  - id: daemonic-vigour
    name: Daemonic Vigour
    aliases: [daemonic vigor]
    source: Empire in Flames
    difficulty: 8
    figures: {reach: 8, needs: 4}
    summary: Until their next turn, Plague Bearers and Nurglings within {reach}″ have a [[daemonic-aura]] of {needs}+.
    effects:
      - {leave_out: "To count it in a fight, give the daemon this armour save."}
  - id: buboes
    name: Buboes
    source: Empire in Flames
    difficulty: 7
    range: 8
    figures: {hits: 1}
    summary: An enemy within {range}″ that fails a Toughness test loses {hits} Wound, with no armour save.
    traits: [targeted-spell, armour-ignoring-spell]
    effects:
      - {roll: wound, test: toughness, text: ""}
      - {roll: avoid, auto: fail, side: warrior, text: There is no hit to avoid.}
  - id: stench-of-nurgle
    name: Stench of Nurgle
    source: Empire in Flames
    difficulty: 8
    range: 6
    figures: {attacks: -1}
    summary: Each living model within {range}″ that fails a Toughness test has {attacks:+} Attack until its next turn.
    notes: The source first says that friends suffer too, and then has only enemies test.
    traits: [area-spell]
    effects:
      - {inflict: loses_an_attack, resist: toughness}
      - {roll: resist, auto: pass, when: "target-has:undead or target-has:daemon", text: The target is not alive.}
  - id: pestilence
    name: Pestilence
    source: Empire in Flames
    difficulty: 10
    range: 12
    figures: {hits: 1, strength: 3}
    summary: Each enemy within {range}″ takes {hits} hit of Strength {strength}, with no armour save.
    traits: [area-spell, armour-ignoring-spell]
  - id: scabrous-hide
    name: Scabrous Hide
    source: Empire in Flames
    difficulty: 8
    figures: {needs: 2}
    summary: Until its next shooting phase the caster saves on {needs}+, in place of any armour.
    see_also: [scabrous-hide-in-effect]
  - id: nurgles-rot-ritual
    name: Nurgle's Rot (ritual)
    aliases: [nurgle's rot]
    source: Empire in Flames
    difficulty: 9
    summary: Each enemy that touches the caster and fails a Toughness test catches Nurgle's Rot.
    traits: [area-spell]
    effects:
      - {inflict: infected, resist: toughness}
      - {roll: resist, auto: pass, when: "target-has:undead or target-has:daemon or target-has:possessed", text: The Rot takes only the living.}

  # Funerary Rites
  - id: morrs-protection
    name: Morr's Protection
    difficulty: 6
    summary: It cancels magic that a Necromancer, a Magister or a Daemon aims at the priest.
    traits: [prayer]
    effects:
      - {leave_out: It is not counted in the chance of an enemy's spell.}
  - id: death-holds-no-fear
    name: Death Holds No Fear
    summary: With no roll, the priest is fearless for the rest of the battle.
    traits: [prayer]
  - id: sanctity-of-the-fallen
    name: Sanctity of the Fallen
    difficulty: 7
    figures: {reach: 6}
    summary: No Necromancer can raise one model that went out of action within {reach}″, friend or enemy.
    traits: [prayer]
  - id: hand-of-morr
    name: Hand of Morr
    difficulty: 9
    summary: Before blows are struck, a Zombie, Dire Wolf or Vampire that touches the priest is out of action. A Ghoul or Possessed flees its full move.
    traits: [prayer, unstoppable-spell]
    effects:
      - {change: hits, set: 1, when: "target-has:undead", text: ""}
      - {roll: wound, auto: pass, text: ""}
      - {outcome: out_of_action}
      - {inflict: flees, when: "target-has:ghoul or target-has:possessed"}
  - id: do-you-know-who-i-am
    name: Do You Know Who I Am?
    difficulty: 7
    range: 6
    figures: {hits: 1}
    summary: One model within {range}″ is stunned, or knocked down if it cannot be stunned.
    text: The target is the nearest of the Undead. With none in range it is the nearest of their living servants, and failing that anyone.
    traits: [prayer, targeted-spell, unstoppable-spell, stunning-spell]
  - id: i-am-death
    name: I Am Death!
    difficulty: 8
    figures: {needs: 6, ws: 1, least: 4}
    summary: The priest saves on {needs}+, and has {ws:+} Weapon Skill, or {least} if that is more.
    traits: [prayer]
    see_also: [i-am-death-in-effect]
