topic: warbands
warbands:
  - id: orc-mob
    name: Orc Mob
    aliases: [orcs, orc, orks, orcs and goblins, orcs & goblins, da mob, greenskins]
    summary: Many tough, quarrelsome Orcs, with Goblins, Squigs and a Troll.
    text: Boyz and Goblins suffer from [[animosity]], and the mob is [[distasteful-company]]. It may have {goblins} Goblins for each Orc, heroes included.
    source: Town Cryer 6
    notes: By Mark Havener, as revised in the Mordheim Annual 2002.
    figures: {gold: 500, least: 3, most: 20, goblins: 2}
    warriors:
      - id: orc-boss
        least: 1
        most: 1
        lists: [orc-equipment, combat-skills, shooting-skills, strength-skills, speed-skills, orc-skills]
        aliases: [orc boss, boss, warboss]
      - id: orc-shaman
        most: 1
        lists: [orc-equipment, strength-skills, orc-skills]
        aliases: [orc shaman, shaman]
        note: No armour
      - id: orc-big-un
        most: 2
        lists: [orc-equipment, combat-skills, shooting-skills, strength-skills, orc-skills]
        aliases: [big un, big uns, big 'un, big 'uns, orc big un, orc big uns, orc big 'uns, bigun, biguns]
      - id: orc-boy
        lists: [orc-equipment]
        aliases: [orc boy, orc boyz, orc boys, boy, boyz, boys, orc, orcs]
      - id: goblin-warrior
        lists: [goblin-equipment]
        aliases: [goblin warrior, goblin warriors, goblin, goblins, gobbo, gobbos]
        note: Limited by the number of Orcs
      - id: cave-squig
        most: 5
        aliases: [cave squig, cave squigs, squig, squigs]
        note: No more than there are Goblins
      - id: troll-henchman
        most: 1
        aliases: [troll]

profiles:
  - id: orc-boss
    name: Orc Boss
    aliases: [boss]
    summary: Leads an Orc warband.
    source: Town Cryer 6
    warband: Orcs
    race: orc
    price: 80
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 8}
    experience: 20
    hero: true
    leader: true
  - id: orc-shaman
    name: Orc Shaman
    summary: The Orcs' wizard.
    source: Town Cryer 6
    warband: Orcs
    race: orc
    price: 40
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 7}
    experience: 10
    hero: true
    skills: [wizard]
    spells: waaagh-magic
  - id: orc-big-un
    name: Orc Big 'Un
    aliases: [big un]
    summary: A seasoned Orc hero.
    source: Town Cryer 6
    warband: Orcs
    race: orc
    price: 40
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 7}
    experience: 15
    hero: true
  - id: orc-boy
    name: Orc Boy
    aliases: [boy]
    summary: The ordinary Orc fighter.
    source: Town Cryer 6
    warband: Orcs
    race: orc
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    skills: [animosity]
    default: true
  - id: goblin-warrior
    name: Goblin Warrior
    aliases: [goblin]
    summary: A cheap henchman of the Orcs.
    source: Town Cryer 6
    warband: Orcs
    race: goblin
    price: 15
    profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    skills: [animosity, not-orcs, runts]
  - id: cave-squig
    name: Cave Squig
    summary: A beast that moves a random distance, and needs a Goblin near it.
    source: Town Cryer 6
    warband: Orcs
    race: squig
    price: 15
    profile: {M: 2D6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    skills: [squig-movement, minderz, not-orcs]
    equipment: [natural-weapons]
  - id: troll-henchman
    name: Troll (henchman)
    aliases: [troll]
    summary: The Orcs' monster.
    source: Town Cryer 6
    warband: Orcs
    race: troll
    price: 200
    profile: {M: 6, WS: 3, BS: 1, S: 5, T: 4, W: 3, I: 1, A: 3, Ld: 4}
    skills: [always-hungry]
    equipment: [natural-weapons]

lists:
  - id: orc-equipment
    name: Orc equipment
    summary: For Orc heroes and Boyz.
    source: Town Cryer 6
    members: [dagger, club, axe, sword, spear, halberd, double-handed-weapon, morning-star, bow, crossbow, light-armour, shield, helmet]
  - id: goblin-equipment
    name: Goblin equipment
    summary: For Goblin Warriors.
    source: Town Cryer 6
    members:
      - dagger
      - club
      - sword
      - spear
      - ball-and-chain
      - short-bow
      - shield
      - helmet
      - squig-prodder
      - {id: mad-cap-mushrooms, price: 25}
  - id: orc-skills
    name: Orc skills
    summary: Special skills for Orc heroes.
    source: Town Cryer 6
    members:
      - {id: thick-skull, note: Orcs call it 'Ard Ead}
      - waaagh
      - ere-we-go
      - {id: da-cunnin-plan, note: The Boss only}
      - well-ard
      - eadbasher

traits:
  - id: distasteful-company
    name: Distasteful company
    summary: The only hired swords who join the mob are Pit Fighters, Ogre Bodyguards and Warlocks.
    source: Town Cryer 6
  - id: runts
    name: Runts
    summary: A Goblin whose advance would make it a hero is killed instead.
    source: Town Cryer 6
  - id: squig-movement
    name: Squig movement
    summary: The Squig rolls for its Movement each turn, and never runs. If that takes it to an enemy, it counts as charging.
    source: Town Cryer 6
    effects:
      - {leave_out: The Squig's random move., when: darkness}
  - id: minderz
    name: Minderz
    aliases: [minders]
    summary: A Squig that starts its move with no Goblin within {reach}″ goes wild for the rest of the battle.
    text: A wild Squig moves in a random direction each turn, and fights whoever it meets, of either side.
    source: Town Cryer 6
    figures: {reach: 6}

skills:
  - id: da-cunnin-plan
    name: Da Cunnin' Plan
    aliases: [da cunnin plan, cunning plan]
    summary: The warband rerolls failed rout tests until its Boss is out of action.
    source: Town Cryer 6
    calculators: [bottle]
    effects:
      - {roll: leadership, reroll: failed, when: bottle, unless: leader-down}
      - {leave_out: "The reroll, which the warband keeps if its Boss is only stunned.", when: [bottle, leader-down]}
  - id: well-ard
    name: Well 'Ard
    aliases: [well ard, well hard]
    summary: The Orc's skin is [[natural-armour]], which adds to any that it wears.
    source: Town Cryer 6
    traits: [natural-armour]

examples:
  - rule: da-cunnin-plan
    name: A rout test on Leadership 8
    calculator: bottle
    given: {skills: da-cunnin-plan, models: 8, out-of-action: 2, leadership: 8}
    expect: {pass: 299/324}
    why: Each try fails 5/18 of the time, and both 25/324.
  - rule: well-ard
    name: Under light armour
    calculator: melee
    given: {weapon: sword, toughness: 5, target-skills: well-ard, target-equipment: light-armour}
    expect: {outcomes.unharmed: 17/18}
    why: One blow in 12 wounds, and 2/3 of those get past a 5+ save.
