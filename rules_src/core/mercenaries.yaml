topic: warbands
profiles:
  - id: captain
    name: Mercenary Captain
    aliases: [captain, capitaine]
    summary: Leads a Mercenary warband.
    warband: Mercenaries
    race: mercenary
    price: 60
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    experience: 20
    hero: true
    leader: true
  - id: champion
    name: Champion
    summary: A seasoned Mercenary hero.
    warband: Mercenaries
    race: mercenary
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    hero: true
  - id: youngblood
    name: Youngblood
    summary: An untried Mercenary hero.
    warband: Mercenaries
    race: mercenary
    price: 15
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    experience: 0
    hero: true
  - id: warrior
    name: Mercenary Warrior
    aliases: [warrior, guerrier]
    summary: The ordinary human fighter.
    warband: Mercenaries
    race: mercenary
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    default: true
  - id: marksman
    name: Marksman
    summary: A Mercenary henchman who shoots.
    warband: Mercenaries
    race: mercenary
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: swordsman
    name: Swordsman
    summary: A Mercenary henchman who rerolls misses with a sword on the charge.
    warband: Mercenaries
    race: mercenary
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    skills: [expert-swordsman]

lists:
  - id: mercenary-equipment
    name: Mercenary equipment
    summary: For all Mercenaries but Marksmen.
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
  - id: marksman-equipment
    name: Marksman equipment
    summary: For Mercenary Marksmen.
    members: [dagger, club, axe, sword, crossbow, pistol, bow, long-bow, blunderbuss, handgun, long-rifle, light-armour, shield, helmet]
