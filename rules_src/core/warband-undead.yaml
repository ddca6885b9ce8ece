topic: warbands
warbands:
  - id: undead-warband
    name: The Undead
    aliases: [undead, vampire counts]
    summary: A Vampire and its servants, living and dead.
    text: The Necromancer, Dregs and Ghouls are alive, so rules about the [[undead|true undead]] pass them by.
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: vampire-leader
        least: 1
        most: 1
        lists: [undead-equipment, combat-skills, academic-skills, strength-skills, speed-skills]
        aliases: [vampire]
      - id: necromancer
        most: 1
        lists: [undead-equipment, academic-skills, speed-skills]
        aliases: [necromancer]
      - id: dreg-hero
        most: 3
        lists: [undead-equipment, combat-skills, strength-skills]
        aliases: [dreg, dregs]
      - id: zombie-warrior
        aliases: [zombie, zombies]
      - id: ghoul-warrior
        aliases: [ghoul, ghouls]
      - id: dire-wolf-henchman
        most: 5
        aliases: [dire wolf, dire wolves, direwolf, direwolves, wolf, wolves]

profiles:
  - id: vampire-leader
    name: Vampire (leader)
    aliases: [vampire]
    summary: Leads an Undead warband.
    warband: Undead
    race: vampire
    price: 110
    profile: {M: 6, WS: 4, BS: 4, S: 4, T: 4, W: 2, I: 5, A: 2, Ld: 8}
    experience: 20
    hero: true
    leader: true
    figures: {rehired_after: 1}
    default: true
  - id: necromancer
    name: Necromancer
    summary: The living wizard of the Undead.
    warband: Undead
    race: human
    price: 35
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    hero: true
    skills: [wizard]
    spells: necromancy
  - id: dreg-hero
    name: Dreg (hero)
    aliases: [dreg]
    summary: A weak, living hero of the Undead.
    warband: Undead
    race: dreg
    price: 20
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 0
    hero: true
  - id: zombie-warrior
    name: Zombie (henchman)
    aliases: [zombie, awakened zombie]
    summary: A slow henchman that feels no pain.
    warband: Undead
    race: zombie
    price: 15
    profile: {M: 4, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 1, A: 1, Ld: 5}
    equipment: [natural-weapons]
    default: true
  - id: ghoul-warrior
    name: Ghoul (henchman)
    aliases: [ghoul]
    summary: A fearsome henchman of the Undead.
    warband: Undead
    race: ghoul
    price: 40
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 4, W: 1, I: 3, A: 2, Ld: 5}
    equipment: [natural-weapons]
  - id: dire-wolf-henchman
    name: Dire Wolf (henchman)
    aliases: [dire wolf]
    summary: A fast beast of the Undead.
    warband: Undead
    race: dire-wolf
    price: 50
    profile: {M: 9, WS: 3, BS: 0, S: 4, T: 3, W: 1, I: 2, A: 1, Ld: 4}
    equipment: [natural-weapons]

lists:
  - id: undead-equipment
    name: Undead equipment
    summary: For the Vampire, the Necromancer and Dregs.
    members: [dagger, club, axe, sword, double-handed-weapon, spear, halberd, bow, short-bow, light-armour, heavy-armour, shield, helmet]
