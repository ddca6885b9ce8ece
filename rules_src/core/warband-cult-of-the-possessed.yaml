topic: warbands
warbands:
  - id: cult-of-the-possessed
    name: Cult of the Possessed
    aliases: [possessed, the possessed, possessed cult, cult of possessed, chaos cult]
    summary: Human cultists, with Mutants, Beastmen and the hosts of daemons.
    text: Only the Possessed themselves cause fear. They and the Mutants buy [[mutations]].
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: magister
        least: 1
        most: 1
        lists: [possessed-equipment, combat-skills, academic-skills, speed-skills]
        aliases: [magister]
      - id: possessed-hero
        most: 2
        lists: [mutation-equipment, combat-skills, strength-skills, speed-skills]
        aliases: [possessed, the possessed]
        note: May buy mutations when hired. No weapons or armour
      - id: mutant
        most: 2
        lists: [possessed-equipment, mutation-equipment, combat-skills, speed-skills]
        aliases: [mutant, mutants]
        note: Must buy a mutation when hired
      - id: darksoul
        most: 5
        lists: [darksoul-equipment]
        aliases: [darksoul, darksouls, dark soul, dark souls]
      - id: brethren
        lists: [possessed-equipment]
        aliases: [brethren, brother, cultist, cultists]
      - id: beastman-warrior
        most: 3
        lists: [darksoul-equipment]
        aliases: [beastman, beastmen, gor, gors]

profiles:
  - id: magister
    name: Magister
    summary: The human wizard who leads the Cult of the Possessed.
    warband: Possessed
    race: cultist
    price: 70
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    experience: 20
    hero: true
    leader: true
    notes: The price is the catalogue's. A copy of mordheimer.net gives a lower one.
    skills: [wizard]
    spells: chaos-rituals
  - id: possessed-hero
    name: Possessed (hero)
    aliases: [possessed, the possessed]
    summary: A fearsome hero of the Possessed.
    warband: Possessed
    race: possessed
    price: 90
    profile: {M: 5, WS: 4, BS: 0, S: 4, T: 4, W: 2, I: 4, A: 2, Ld: 7}
    experience: 8
    equipment: [natural-weapons]
    hero: true
  - id: mutant
    name: Mutant
    summary: A human hero of the Possessed, with at least one mutation.
    warband: Possessed
    race: cultist
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 0
    hero: true
  - id: darksoul
    name: Darksoul
    summary: A strong human henchman who passes every Leadership test.
    warband: Possessed
    race: cultist
    price: 35
    profile: {M: 4, WS: 2, BS: 2, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    skills: [fanatical]
  - id: brethren
    name: Brethren
    summary: The ordinary human cultist.
    warband: Possessed
    race: cultist
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: beastman-warrior
    name: Beastman (henchman)
    aliases: [beastman]
    summary: A hardy henchman of the Possessed.
    warband: Possessed
    race: beastman
    price: 45
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 4, W: 2, I: 3, A: 1, Ld: 7}

lists:
  - id: possessed-equipment
    name: Possessed equipment
    summary: For the Magister, Mutants and Brethren.
    members:
      - dagger
      - club
      - axe
      - sword
      - double-handed-weapon
      - spear
      - {id: bow, price: 15}
      - {id: short-bow, price: 10}
      - light-armour
      - heavy-armour
      - shield
      - helmet
  - id: mutation-equipment
    name: Mutations for the cult
    summary: For Mutants and the Possessed, when they are hired.
    priced_by: mutations
    members: [daemon-soul, great-claw, cloven-hoofs, tentacle, blackblood, spines, scorpion-tail, extra-arm, hideous]
  - id: darksoul-equipment
    name: Darksoul equipment
    summary: For Darksouls and the cult's Beastmen.
    members: [dagger, club, axe, sword, double-handed-weapon, flail, light-armour, heavy-armour, shield, helmet]
