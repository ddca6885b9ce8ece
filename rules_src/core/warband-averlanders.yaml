topic: warbands
warbands:
  - id: averlanders
    name: Averlanders
    aliases: [averland, averlander, averland mercenaries, averlander mercenaries]
    summary: Mountain soldiers with trappers and Halfling archers.
    source: Town Cryer 10
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: averland-captain
        least: 1
        most: 1
        lists: [mountainguard-equipment, combat-skills, shooting-skills, academic-skills, strength-skills, speed-skills]
        aliases: [captain, mercenary captain]
      - id: averland-sergeant
        most: 1
        lists: [mountainguard-equipment, combat-skills, strength-skills, speed-skills]
        aliases: [sergeant, sargeant]
      - id: bergjaeger
        most: 2
        lists: [averland-scout-equipment, shooting-skills, speed-skills]
        aliases: [bergjaeger, bergjaegers, bergjager, bergjäger]
      - id: averland-youngblood
        most: 1
        lists: [mountainguard-equipment, combat-skills, shooting-skills, speed-skills]
        aliases: [youngblood, youngbloods]
      - id: mountainguard
        lists: [mountainguard-equipment]
        aliases: [mountainguard, mountainguards, mountain guard]
      - id: averland-marksman
        lists: [averland-marksman-equipment]
        aliases: [marksman, marksmen]
      - id: averland-halfling
        most: 3
        lists: [averland-scout-equipment]
        aliases: [halfling scout, halfling scouts, halflings scouts, halfling, halflings]
        note: No Strength skills if it becomes a hero

profiles:
  - id: averland-captain
    name: Averland Captain
    summary: Leads the Averlanders.
    source: Town Cryer 10
    warband: Averlanders
    race: mercenary
    price: 60
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    experience: 20
    hero: true
    leader: true
  - id: averland-sergeant
    name: Averland Sergeant
    summary: A seasoned hero of Averland.
    source: Town Cryer 10
    warband: Averlanders
    race: mercenary
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    hero: true
  - id: bergjaeger
    name: Bergjaeger
    summary: A hero who shoots well and sets traps.
    source: Town Cryer 10
    warband: Averlanders
    race: mercenary
    price: 35
    profile: {M: 4, WS: 2, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 4
    skills: [set-traps]
    hero: true
  - id: averland-youngblood
    name: Averland Youngblood
    summary: An untried hero of Averland.
    source: Town Cryer 10
    warband: Averlanders
    race: mercenary
    price: 15
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    experience: 0
    hero: true
  - id: mountainguard
    name: Mountainguard
    summary: Averland's henchman for close combat.
    source: Town Cryer 10
    warband: Averlanders
    race: mercenary
    price: 30
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: averland-marksman
    name: Averland Marksman
    summary: A henchman of Averland who shoots.
    source: Town Cryer 10
    warband: Averlanders
    race: mercenary
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: averland-halfling
    name: Averland Halfling Scout
    summary: A frail henchman who shoots well.
    source: Town Cryer 10
    warband: Averlanders
    race: halfling
    price: 20
    profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 8}

lists:
  - id: mountainguard-equipment
    name: Mountainguard equipment
    summary: For Averland's Captain, Sergeant, Youngblood and Mountainguard.
    source: Town Cryer 10
    members:
      - dagger
      - club
      - axe
      - sword
      - morning-star
      - double-handed-weapon
      - spear
      - halberd
      - crossbow
      - pistol
      - {id: duelling-pistol, price: 25}
      - bow
      - light-armour
      - heavy-armour
      - shield
      - buckler
      - helmet
  - id: averland-scout-equipment
    name: Averland scout equipment
    summary: For Bergjaegers and Halfling Scouts.
    source: Town Cryer 10
    members:
      - dagger
      - club
      - axe
      - sword
      - bow
      - {id: long-bow, note: Bergjaegers only}
      - light-armour
      - buckler
      - helmet
      - {id: hunting-arrows, price: 35, note: Bergjaegers only}
  - id: averland-marksman-equipment
    name: Averland Marksman equipment
    summary: For Averland's Marksmen.
    source: Town Cryer 10
    members: [dagger, club, axe, sword, crossbow, pistol, bow, long-bow, blunderbuss, handgun, long-rifle, light-armour, buckler, helmet]

traits:
  - id: set-traps
    name: Set Traps
    aliases: [set trap]
    summary: Spend a turn to lay a trap. Whoever next comes within {reach}″ takes a Strength {strength} hit on {needs}+.
    text: >-
      Put a marker against the Bergjaeger's base, unless he has just stood up. It catches friends too,
      but never him, and is removed after one roll. A model that it does not wound moves on.
    source: Town Cryer 10
    figures: {reach: 2, needs: 3, strength: 4}
