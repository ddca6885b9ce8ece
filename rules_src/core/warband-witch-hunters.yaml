topic: warbands
warbands:
  - id: witch-hunters
    name: Witch Hunters
    aliases: [witchhunters, witch hunter warband, templars of sigmar]
    summary: A small band that hates spellcasters, with a priest, fanatics and dogs.
    figures: {gold: 500, least: 3, most: 12}
    warriors:
      - id: witch-hunter-captain
        least: 1
        most: 1
        lists: [witch-hunter-equipment, combat-skills, shooting-skills, academic-skills, strength-skills, speed-skills]
        aliases: [witch hunter captain, captain, capitain]
      - id: warrior-priest
        most: 1
        lists: [witch-hunter-equipment, combat-skills, academic-skills, strength-skills]
        aliases: [warrior priest, priest, priest of sigmar]
      - id: witch-hunter-hero
        most: 3
        lists: [witch-hunter-equipment, combat-skills, shooting-skills, academic-skills, speed-skills]
        aliases: [witch hunter, witch hunters, witchhunter]
      - id: zealot
        lists: [zealot-equipment]
        aliases: [zealot, zealots]
      - id: flagellant
        most: 5
        lists: [flagellant-equipment]
        aliases: [flagellant, flagellants]
        note: Never uses a missile weapon
      - id: warhound-henchman
        most: 5
        aliases: [warhound, warhounds, war hound, war hounds, hound, hounds]

profiles:
  - id: witch-hunter-captain
    name: Witch Hunter Captain
    summary: Leads the Witch Hunters, and hates spellcasters.
    warband: Witch Hunters
    race: witch-hunter
    price: 60
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    experience: 20
    skills: [hates-spellcasters]
    hero: true
    leader: true
  - id: warrior-priest
    name: Warrior-Priest
    summary: A hero who prays to Sigmar.
    warband: Witch Hunters
    race: witch-hunter
    price: 40
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    experience: 12
    hero: true
    skills: [priest]
    spells: prayers-of-sigmar
  - id: witch-hunter-hero
    name: Witch Hunter (hero)
    aliases: [witch hunter]
    summary: A hero who hates spellcasters.
    warband: Witch Hunters
    race: witch-hunter
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    skills: [hates-spellcasters]
    hero: true
  - id: zealot
    name: Zealot
    summary: A cheap henchman of the Witch Hunters.
    warband: Witch Hunters
    race: witch-hunter
    price: 20
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: flagellant
    name: Flagellant
    summary: A henchman who passes every Leadership test.
    warband: Witch Hunters
    race: witch-hunter
    price: 40
    profile: {M: 4, WS: 3, BS: 3, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 10}
    skills: [fanatical, never-a-leader]
  - id: warhound-henchman
    name: Warhound (henchman)
    aliases: [warhound]
    summary: The Witch Hunters' dog.
    warband: Witch Hunters
    race: warhound
    price: 15
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    equipment: [natural-weapons]

lists:
  - id: witch-hunter-equipment
    name: Witch Hunter equipment
    summary: For the Witch Hunters' heroes.
    members: [dagger, club, axe, sword, double-handed-weapon, crossbow, pistol, crossbow-pistol, light-armour, heavy-armour, shield, buckler, helmet]
  - id: zealot-equipment
    name: Zealot equipment
    summary: For Zealots.
    members: [dagger, club, axe, sword, double-handed-weapon, spear, bow, short-bow, light-armour, shield, helmet]
  - id: flagellant-equipment
    name: Flagellant equipment
    summary: For Flagellants.
    members: [flail, morning-star, double-handed-weapon]
