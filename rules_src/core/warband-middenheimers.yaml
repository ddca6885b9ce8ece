topic: warbands
warbands:
  - id: middenheimers
    name: Middenheimers
    aliases: [middenheim, middenheim mercenaries, middenheimer mercenaries, mercenaries of middenheim]
    summary: Mercenaries with a stronger Captain and Champions.
    text: The Captain and Champions have [[middenheim-strength]].
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: middenheim-captain
        least: 1
        most: 1
        lists: [mercenary-equipment, middenheim-equipment, combat-skills, shooting-skills, academic-skills, strength-skills, speed-skills]
        aliases: [mercenary captain, captain, capitain]
      - id: middenheim-champion
        most: 2
        lists: [mercenary-equipment, middenheim-equipment, combat-skills, strength-skills, speed-skills]
        aliases: [champion, champions]
      - id: youngblood
        most: 2
        lists: [mercenary-equipment, middenheim-equipment, combat-skills, strength-skills, speed-skills]
        aliases: [youngblood, youngbloods, young blood]
      - id: warrior
        lists: [mercenary-equipment]
        aliases: [warrior, warriors]
      - id: marksman
        most: 7
        lists: [marksman-equipment]
        aliases: [marksman, marksmen]
      - id: swordsman
        most: 5
        lists: [mercenary-equipment]
        aliases: [swordsman, swordsmen]

profiles:
  - id: middenheim-captain
    name: Middenheim Captain
    summary: Leads the Middenheimers.
    warband: Middenheimers
    race: mercenary
    price: 60
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    experience: 20
    skills: [middenheim-strength]
    hero: true
    leader: true
  - id: middenheim-champion
    name: Middenheim Champion
    summary: A strong hero of Middenheim.
    warband: Middenheimers
    race: mercenary
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    skills: [middenheim-strength]
    hero: true

lists:
  - id: middenheim-equipment
    name: Middenheim hero equipment
    summary: For Middenheim's heroes, besides the Mercenary list.
    members: [wolfcloak]

traits:
  - id: middenheim-strength
    name: Middenheim Strength
    summary: The Captain and Champions start with more Strength, which their profiles include.
