examples:
  - rule: subject-to-frenzy
    name: A frenzied warrior with one Attack
    calculator: melee
    given: {skills: subject-to-frenzy}
    expect: {attacks: 2}
    why: Frenzy doubles its one Attack.
  - rule: immune-to-fear
    name: Charged by a Vampire
    calculator: psychology
    given: {skills: immune-to-fear, test: fear}
    expect: {must_test: false}
    why: No fear test is taken.
  - rule: immune-to-all-alone
    name: Outnumbered and alone
    calculator: psychology
    given: {skills: immune-to-all-alone, test: all-alone}
    expect: {must_test: false}
    why: No all alone test is taken.
  - rule: cold-blooded
    name: A fear test on Leadership 7
    calculator: psychology
    given: {skills: cold-blooded, test: fear, leadership: 7}
    expect: {pass: 29/36}
    why: The lowest two of three dice come to 7 or less in 174 rolls of 216.
  - rule: stubborn
    name: A test on Leadership 7
    calculator: psychology
    given: {skills: stubborn, test: fear, leadership: 7}
    expect: {pass: 119/144}
    why: Each try fails 5/12 of the time, and both 25/144.
  - rule: hates-skaven
    name: The first round against a Skaven
    calculator: melee
    given: {skills: hates-skaven, target-race: skaven, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: savage
    name: One Attack
    calculator: melee
    given: {skills: savage}
    expect: {attacks: 2}
    why: One Attack, and {attacks:+} for the rule.
  - rule: hard-head
    name: A club
    calculator: melee
    given: {target-skills: hard-head, weapon: club, toughness: 5}
    expect: {outcomes.stunned: 1/36}
    why: One blow in 12 wounds, and stuns on 3 or 4 as a sword would.
  - rule: regeneration
    name: A plain wound
    calculator: melee
    given: {target-skills: regeneration, toughness: 5}
    expect: {outcomes.unharmed: 23/24}
    why: One blow in 12 wounds, and half of those close again.
  - rule: flaming-attacks
    name: Fire against a Troll
    calculator: melee
    given: {skills: flaming-attacks, target-race: troll, toughness: 5}
    expect: {outcomes.unharmed: 11/12}
    why: One blow in 12 wounds, and none closes again.
  - rule: daemonic-aura
    name: A plain wound
    calculator: melee
    given: {target-skills: daemonic-aura, toughness: 5}
    expect: {outcomes.unharmed: 17/18}
    why: One blow in 12 wounds, and 2/3 of those get past the aura.
  - rule: magical-attacks
    name: Magic against a daemon
    calculator: melee
    given: {skills: magical-attacks, target-skills: daemonic-aura, toughness: 5}
    expect: {outcomes.unharmed: 11/12}
    why: One blow in 12 wounds, and the aura stops none.
  - rule: flammable
    name: Fire against a target with 2 Wounds
    calculator: melee
    given: {target-skills: flammable, skills: flaming-attacks, wounds: 2, toughness: 5}
    expect: {outcomes.out_of_action: 1/36}
    why: One blow in 12 wounds. It takes both Wounds, and a third of injury rolls are fatal.
  - rule: natural-armour
    name: Under light armour
    calculator: melee
    given: {target-skills: natural-armour, target-equipment: light-armour, toughness: 5}
    expect: {outcomes.unharmed: 17/18}
    why: One blow in 12 wounds, and 2/3 of those get past a 5+ save.
  - rule: scaly-skin
    name: Strength 4 against the thinnest scales
    calculator: melee
    given: {target-skills: scaly-skin, strength: 4, toughness: 6}
    expect: {outcomes.unharmed: 67/72}
    why: One blow in 12 wounds, and 5/6 of those get past the save, which stays at {worst}+.
  - rule: saurus-scales
    name: Under light armour
    calculator: melee
    given: {target-skills: saurus-scales, target-equipment: light-armour, toughness: 5}
    expect: {outcomes.unharmed: 23/24}
    why: One blow in 12 wounds, and half of those get past a 4+ save.
  - rule: kroxigor-scales
    name: A plain wound
    calculator: melee
    given: {target-skills: kroxigor-scales, toughness: 5}
    expect: {outcomes.unharmed: 23/24}
    why: One blow in 12 wounds, and half of those get past the scales.
  - rule: vomit-attack
    name: Against gromril armour
    calculator: melee
    given: {skills: vomit-attack, vomits: true, attacks: 3, toughness: 7, target-equipment: gromril-armour}
    expect: {outcomes.unharmed: 5/6}
    why: The one hit needs a 6 to wound Toughness 7, and has no save to get past.
  - rule: poisonous
    name: A plain wound
    calculator: melee
    given: {skills: poisonous, toughness: 5}
    expect: {outcomes.stunned: 1/24}
    why: One blow in 12 wounds, and half of those stun.
  - rule: sneaky
    name: A bow at short range
    calculator: shooting
    given: {target-skills: sneaky, weapon: bow, bs: 3, distance: 6}
    expect: {hit: 1/3}
    why: The 4+ to hit becomes 5+.
  - rule: excellent-sight
    name: An enemy hides 6″ away
    calculator: darkness
    given: {skills: excellent-sight, target-hiding: true, initiative: 3, distance: 6}
    expect: {sees: true}
    why: Initiative 3 spots it from 6″.
  - rule: natural-stealth
    name: Hiding 3″ away
    calculator: darkness
    given: {target-skills: natural-stealth, target-hiding: true, initiative: 3, distance: 3}
    expect: {sees: false}
    why: Initiative 3 spots it only from 2″.
  - rule: hide-in-shadows
    name: Hiding 3″ away
    calculator: darkness
    given: {target-skills: hide-in-shadows, target-hiding: true, initiative: 4, distance: 3}
    expect: {sees: false}
    why: Initiative 4 spots it only from 2″.
  - rule: may-not-run
    name: Far from the enemy
    calculator: darkness
    given: {skills: may-not-run, distance: 20}
    expect: {may_run: false, full_charge: true}
    why: No enemy is near, and still it may only charge.
  - rule: pouncing-charge
    name: A charge with one Attack
    calculator: melee
    given: {skills: pouncing-charge, charging: true}
    expect: {attacks: 2}
    why: One Attack, and {attacks:+} for the charge.
  - rule: true-grit
    name: A plain wound
    calculator: melee
    given: {target-skills: true-grit, toughness: 5}
    expect: {outcomes.knocked_down: 1/24, outcomes.out_of_action: 1/72}
    why: One blow in 12 wounds. Half of those knock down, and one in 6 is fatal.
  - rule: thick-skull
    name: With no helmet
    calculator: melee
    given: {target-skills: thick-skull, toughness: 5}
    expect: {outcomes.stunned: 1/108}
    why: One blow in 12 wounds, a third of those stun, and a third of the saves fail.
  - rule: thick-skull
    name: With a helmet
    calculator: melee
    given: {target-skills: thick-skull, helmet: true, toughness: 5}
    expect: {outcomes.stunned: 1/216}
    why: One blow in 12 wounds, a third of those stun, and one save in 6 fails.
  - rule: swordmaster
    name: One blow
    calculator: melee
    given: {target-skills: swordmaster, target-weapon: sword}
    expect: {outcomes.unharmed: 5/6}
    why: A 4, 5 or 6 gets past 3, 4 or 5 of the parry's faces, which is 12 in 36. Half of those wound.
  - rule: master-of-blades
    name: Two blows at two swords
    calculator: melee
    given: {target-skills: master-of-blades, attacks: 2, target-weapon: sword, target-off-hand: sword}
    expect: {outcomes.unharmed: 25/36}
    why: Each blow meets a parry, and wounds 1/6 of the time.
  - rule: shield-master
    name: One blow at a club and shield
    calculator: melee
    given: {target-skills: shield-master, target-weapon: club, target-off-hand: shield, toughness: 5}
    expect: {outcomes.unharmed: 407/432}
    why: 15 blows in 36 get past the parry, 1/6 of those wound, and 5/6 get past the shield.
  - rule: fey-quickness
    name: A plain wound
    calculator: melee
    given: {target-skills: fey-quickness, toughness: 5}
    expect: {outcomes.unharmed: 67/72}
    why: One blow in 12 wounds, and 5/6 of those are not avoided.
  - rule: fey-quickness
    name: With Step Aside
    calculator: melee
    given: {target-skills: [fey-quickness, step-aside], toughness: 5}
    expect: {outcomes.unharmed: 23/24}
    why: One blow in 12 wounds, and half of those are saved.
  - rule: fey-quickness
    name: With Dodge
    calculator: shooting
    given: {target-skills: [fey-quickness, dodge], weapon: bow, bs: 3, distance: 6, toughness: 5}
    expect: {outcomes.unharmed: 23/24}
    why: One shot in 12 would wound, and half of those are dodged.
  - rule: foul-odour
    name: A living enemy
    calculator: melee
    given: {target-skills: foul-odour}
    expect: {hit: 1/3}
    why: The 4+ to hit becomes 5+.
  - rule: foul-odour
    name: Fire from the dead
    calculator: melee
    given: {target-skills: foul-odour, race: vampire, skills: flaming-attacks}
    expect: {outcomes.unharmed: 2/3}
    why: Half the blows hit, and Strength 4 wounds 2/3 of the time.
  - rule: great-hunter
    name: A bow at a Skink in cover
    calculator: shooting
    given: {target-skills: great-hunter, cover: true, weapon: bow, bs: 3, distance: 6}
    expect: {hit: 1/6}
    why: The 4+ to hit becomes 6.
  - rule: bellowing-battle-roar
    name: The first round
    calculator: melee
    given: {target-skills: bellowing-battle-roar, first-round: true}
    expect: {hit: 1/3}
    why: The 4+ to hit becomes 5+.
  - rule: ferocious-charge
    name: A charge with one Attack
    calculator: melee
    given: {skills: ferocious-charge, charging: true}
    expect: {attacks: 2, hit: 1/3}
    why: The Attack is doubled, and the 4+ to hit becomes 5+.
  - rule: monster-slayer
    name: Against Toughness 5
    calculator: melee
    given: {skills: monster-slayer, toughness: 5}
    expect: {outcomes.unharmed: 3/4}
    why: Half the blows hit, and half of those wound.
  - rule: monster-slayer
    name: Against Toughness 8
    calculator: melee
    given: {skills: monster-slayer, toughness: 8}
    expect: {outcomes.unharmed: 3/4}
    why: The chart gives no chance, but half the hits wound all the same.
  - rule: berserker
    name: A charge
    calculator: melee
    given: {skills: berserker, charging: true}
    expect: {hit: 2/3}
    why: The 4+ to hit becomes 3+.
  - rule: eadbasher
    name: A plain wound
    calculator: melee
    given: {skills: eadbasher, toughness: 5}
    expect: {outcomes.stunned: 1/18}
    why: One blow in 12 wounds, and 2/3 of those stun.
  - rule: berserk-charge
    name: A charge with an axe
    calculator: melee
    given: {skills: berserk-charge, weapon: axe, charging: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: crushing-blow
    name: Against a sword
    calculator: melee
    given: {skills: crushing-blow, target-weapon: sword}
    expect: {outcomes.unharmed: 3/4}
    why: Half the blows hit, none is parried, and half wound.
  - rule: savage-fury
    name: A charge with one Attack
    calculator: melee
    given: {skills: savage-fury, charging: true}
    expect: {attacks: 2}
    why: One Attack, and {attacks:+} for the charge.
  - rule: virtue-of-valour
    name: Against Strength 4
    calculator: melee
    given: {skills: virtue-of-valour, target-strength: 4}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: bulging-biceps
    name: A flail in a later round
    calculator: melee
    given: {skills: bulging-biceps, weapon: flail}
    expect: {outcomes.unharmed: 7/12}
    why: Half the blows hit, and Strength 5 wounds 5/6 of the time.
  - rule: barbarian-courage
    name: A fear test on Leadership 7
    calculator: psychology
    given: {skills: barbarian-courage, test: fear, leadership: 7}
    expect: {pass: 119/144}
    why: Each try fails 5/12 of the time, and both 25/144.
  - rule: ere-we-go
    name: Charging a Vampire
    calculator: psychology
    given: {skills: ere-we-go, test: fear-charge}
    expect: {must_test: false}
    why: No test is taken.
  - rule: bellowing-roar
    name: A rout test on Leadership 7
    calculator: bottle
    given: {skills: bellowing-roar, models: 8, out-of-action: 2, leadership: 7}
    expect: {pass: 119/144}
    why: Each try fails 5/12 of the time, and both 25/144.
  - rule: wall-runner
    name: Climbing down
    calculator: hazards
    given: {skills: wall-runner, hazard: climbing}
    expect: {outcomes.unharmed: 1}
    why: There is no test to fail.
  - rule: acrobat
    name: Jumping down 10″
    calculator: hazards
    given: {skills: acrobat, hazard: jumping-down, height: 10, initiative: 4}
    expect: {effects.falls: 1/3}
    why: There is one test, which a 5 or 6 fails.
  - rule: severe-arm-wound
    name: A second weapon
    calculator: melee
    given: {skills: severe-arm-wound, weapon: sword, off-hand: dagger}
    expect: {attacks: 1}
    why: Only the sword strikes.
  - rule: sets-on-fire
    name: A brazier iron against a Troll
    calculator: melee
    given: {weapon: brazier-iron, target-race: troll, toughness: 6}
    expect: {outcomes.unharmed: 11/12}
    why: Half the blows hit, Strength 4 needs a 6 to wound, and the Troll cannot heal a burn.
  - rule: trick-riding
    name: An arrow at a trick rider
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, target-skills: trick-riding, target-trick-riding: true}
    expect: {needs: 5}
    why: The 4+ becomes 5+.
  - rule: combat-riding
    name: Riding down a warrior on foot
    calculator: melee
    given: {weapon: sword, skills: combat-riding, mounted: true, charging: true}
    expect: {outcomes.unharmed: 1/2}
    why: The sword fails 3/4 of the time, and the trampling at Strength 4 fails 2/3.
  - rule: evade
    name: Against a warrior on foot
    calculator: melee
    given: {weapon: sword, skills: evade, mounted: true}
    expect: {strike_order: 1}
    why: The rider strikes first without charging.
  - rule: horse-archer
    name: An arrow at the gallop
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, skills: horse-archer, moved: true, mount-ran: true}
    expect: {needs: 6}
    why: Moving makes the 4+ a 5+, and running a 6.
  - rule: cavalry-commander
    name: The leader rides 12″ away
    calculator: psychology
    given: {skills: cavalry-commander, leader-mounted: true, leader-leadership: 9, leader-distance: 12}
    expect: {target: 9}
    why: "{leader.reach}″ and {reach}″ more reach the warrior."
  - rule: eadbasher
    name: Against Mandrake Root
    calculator: melee
    given: {weapon: sword, skills: eadbasher, toughness: 4, target-equipment: mandrake-root}
    expect: {outcomes.stunned: 0, outcomes.knocked_down: 1/18}
    why: One blow in 12 wounds. The drug turns every stun back, so 2/3 of those knock down.
  - rule: eadbasher
    name: Against Jump Up
    calculator: melee
    given: {weapon: sword, skills: eadbasher, toughness: 5, target-skills: jump-up}
    expect: {outcomes.stunned: 1/18}
    why: One blow in 12 wounds, and 2/3 of those stun. No result of knocked down is left to ignore.
  - rule: immune-to-poison
    name: Struck with Dark Venom
    calculator: melee
    given: {weapon: sword, equipment: [dark-venom], target-skills: immune-to-poison}
    expect: {wound_needs: 4}
    why: The venom adds nothing, so Strength 3 meets Toughness 3.
  - rule: immune-to-fear
    name: Told that it failed a fear test
    calculator: melee
    given: {skills: immune-to-fear, fear: failed}
    expect: {needs: 4}
    why: It takes no such test, so it hits as usual.
