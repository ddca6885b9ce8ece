topic: warbands
warbands:
  - id: carnival-of-chaos
    name: Carnival of Chaos
    aliases: [carnival, the carnival of chaos, nurgle carnival]
    summary: Diseased players and the daemons of Nurgle.
    text: The Carnival is [[dangerous-to-know]]. Its Tainted Ones buy [[mutations|Blessings of Nurgle]].
    source: Empire in Flames
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: carnival-master
        least: 1
        most: 1
        lists: [carnival-equipment, combat-skills, shooting-skills, academic-skills, strength-skills, speed-skills]
        aliases: [carnival master, master]
      - id: brute
        most: 2
        lists: [brute-equipment, combat-skills, strength-skills, speed-skills]
        aliases: [brute, brutes]
      - id: tainted-one
        most: 2
        lists: [carnival-equipment, blessing-equipment, combat-skills, speed-skills]
        aliases: [tainted one, tainted ones, tainted]
        note: Must buy a Blessing of Nurgle when hired
      - id: plague-bearer-henchman
        most: 2
        aliases: [plague bearer, plague bearers, plaguebearer, plaguebearers]
      - id: carnival-brethren
        lists: [carnival-equipment]
        aliases: [brethren, brother]
      - id: nurgling-henchman
        aliases: [nurgling, nurglings]
        note: A group may be of any size
      - id: plague-cart
        most: 1
        aliases: [plague cart, cart]

profiles:
  - id: carnival-master
    name: Carnival Master
    summary: The wizard who leads the Carnival of Chaos.
    source: Empire in Flames
    warband: Carnival of Chaos
    race: human
    price: 70
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    experience: 20
    skills: [dangerous-to-know, wizard]
    hero: true
    leader: true
    spells: nurgle-rituals
  - id: brute
    name: Brute
    summary: A strong hero who is not slowed by a double-handed weapon.
    source: Empire in Flames
    warband: Carnival of Chaos
    race: human
    price: 60
    profile: {M: 4, WS: 4, BS: 0, S: 4, T: 4, W: 1, I: 2, A: 2, Ld: 7}
    experience: 8
    skills: [dangerous-to-know, strongman]
    hero: true
  - id: tainted-one
    name: Tainted One
    summary: A hero with at least one Blessing of Nurgle.
    source: Empire in Flames
    warband: Carnival of Chaos
    race: human
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 0
    skills: [dangerous-to-know]
    hero: true
  - id: plague-bearer-henchman
    name: Plague Bearer (henchman)
    aliases: [plague bearer]
    summary: A fearsome daemon that is hard to hit, and spits filth.
    source: Empire in Flames
    warband: Carnival of Chaos
    race: plague-bearer
    price: 50
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 10}
    equipment: [natural-weapons, cloud-of-flies, stream-of-corruption]
  - id: carnival-brethren
    name: Carnival Brethren
    summary: The Carnival's ordinary human fighter.
    source: Empire in Flames
    warband: Carnival of Chaos
    race: human
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    skills: [dangerous-to-know]
  - id: nurgling-henchman
    name: Nurgling (henchman)
    aliases: [nurgling]
    summary: A frail daemon that is hard to hit.
    source: Empire in Flames
    warband: Carnival of Chaos
    race: nurgling
    price: 15
    profile: {M: 4, WS: 3, BS: 0, S: 3, T: 2, W: 1, I: 3, A: 1, Ld: 10}
    equipment: [natural-weapons, cloud-of-flies]
    skills: [any-group-size]
  - id: plague-cart
    name: Plague Cart
    summary: A wagon that allows {more_warriors} more warriors, and steadies the Carnival's daemons.
    source: Empire in Flames
    warband: Carnival of Chaos
    race: daemon
    price: 120
    profile: {M: 8, WS: 3, S: 3, T: 8, W: 4, I: 3, A: 1}
    skills: [natural-fighter, immune-to-psychology, fanatical, no-experience]
    equipment: [natural-weapons, nurgles-rot-blessing]
    text: |-
      The profile joins the horses' Movement, the cart's body and the blows of its Guardian, who never leaves it and is harmed only when it is destroyed.

      - The warband may have {more_warriors} more warriors.
      - Its daemons reroll Leadership tests for [[daemonic-instability]], and have {injury:+} on that rule's roll after a battle.
      - A wheel has Toughness {wheel_toughness} and {wheel_wounds} Wound, and a horse Toughness {horse_toughness} and {horse_wounds} Wound.
    notes: The cart's Toughness and Wounds are the catalogue's. A copy of mordheimer.net has them a column further on.
    figures: {more_warriors: 2, injury: 1, wheel_toughness: 6, wheel_wounds: 1, horse_toughness: 3, horse_wounds: 1}
    effects:
      - {leave_out: "Which part of the wagon is hit, and what its damage does.", side: target, when: attack}

lists:
  - id: carnival-equipment
    name: Carnival equipment
    summary: For the Carnival Master, Tainted Ones and Brethren.
    source: Empire in Flames
    members:
      - dagger
      - club
      - axe
      - sword
      - morning-star
      - double-handed-weapon
      - spear
      - halberd
      - {id: short-bow, price: 10}
      - {id: bow, price: 15}
      - pistol
      - light-armour
      - heavy-armour
      - shield
      - helmet
  - id: blessing-equipment
    name: Blessings for the Carnival
    summary: For Tainted Ones, when they are hired.
    priced_by: mutations
    source: Empire in Flames
    members: [stream-of-corruption, nurgles-rot-blessing, cloud-of-flies, bloated-foulness, mark-of-nurgle, hideous]
  - id: brute-equipment
    name: Brute equipment
    summary: For Brutes.
    notes: The catalogue asks the usual price for the flail.
    source: Empire in Flames
    members:
      - double-handed-weapon
      - {id: flail, price: 10}

traits:
  - id: dangerous-to-know
    name: Dangerous to know
    summary: The Carnival has no hired swords. It counts as the Possessed for exploration and serious injuries.
    source: Empire in Flames
