topic: warbands
warbands:
  - id: beastmen-raiders
    name: Beastmen Raiders
    aliases: [beastmen, beastman raiders, beastmen warband]
    summary: Fast, tough fighters with no missile weapons.
    text: They take on a hired sword only if its own rules say that they may.
    source: Empire in Flames
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: beastmen-chieftain
        least: 1
        most: 1
        lists: [beastmen-equipment, combat-skills, strength-skills, speed-skills, beastmen-skills]
        aliases: [beastmen chieftain, beastman chieftain, chieftain, chief, beastmen chief, beastman chief]
      - id: beastmen-shaman
        most: 1
        lists: [beastmen-equipment, combat-skills, speed-skills, beastmen-skills]
        aliases: [beastmen shaman, beastman shaman, shaman, bray shaman]
        note: No armour
      - id: bestigor-hero
        most: 2
        lists: [beastmen-equipment, combat-skills, strength-skills, beastmen-skills]
        aliases: [bestigor, bestigors]
      - id: centigor-hero
        most: 1
        lists: [beastmen-equipment, combat-skills, strength-skills, beastmen-skills]
        aliases: [centigor, centigors]
      - id: gor-warrior
        most: 5
        lists: [beastmen-equipment]
        aliases: [gor, gors]
      - id: ungor-warrior
        lists: [ungor-equipment]
        aliases: [ungor, ungors]
      - id: chaos-hound-henchman
        most: 5
        aliases: [warhound of chaos, warhounds of chaos, chaos hound, chaos hounds, chaos warhound, warhound, warhounds, hound, hounds]
      - id: minotaur-warrior
        most: 1
        lists: [beastmen-equipment]
        aliases: [minotaur]

profiles:
  - id: beastmen-chieftain
    name: Beastmen Chieftain
    summary: Leads the Beastmen Raiders.
    source: Empire in Flames
    warband: Beastmen Raiders
    race: gor
    price: 65
    profile: {M: 5, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 4, A: 1, Ld: 7}
    experience: 20
    hero: true
    leader: true
  - id: beastmen-shaman
    name: Beastmen Shaman
    summary: The Beastmen's wizard.
    source: Empire in Flames
    warband: Beastmen Raiders
    race: gor
    price: 45
    profile: {M: 5, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 6}
    experience: 11
    hero: true
    skills: [wizard]
    spells: chaos-rituals
  - id: bestigor-hero
    name: Bestigor (hero)
    aliases: [bestigor]
    summary: A strong hero of the Beastmen.
    source: Empire in Flames
    warband: Beastmen Raiders
    race: bestigor
    price: 45
    profile: {M: 5, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    hero: true
  - id: centigor-hero
    name: Centigor (hero)
    aliases: [centigor]
    summary: A fast, drunken hero that also fights with its hooves.
    source: Empire in Flames
    warband: Beastmen Raiders
    race: centigor
    price: 80
    profile: {M: 8, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 2, A: 1, Ld: 7}
    experience: 8
    skills: [drunken, woodland-dwelling, trample]
    hero: true
  - id: gor-warrior
    name: Gor (henchman)
    aliases: [gor]
    summary: A tough henchman of the Beastmen.
    source: Empire in Flames
    warband: Beastmen Raiders
    race: gor
    price: 35
    profile: {M: 5, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 6}
  - id: ungor-warrior
    name: Ungor (henchman)
    aliases: [ungor]
    summary: A lesser Beastman that never becomes a hero.
    source: Empire in Flames
    warband: Beastmen Raiders
    race: ungor
    price: 25
    profile: {M: 5, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    skills: [never-a-hero]
  - id: chaos-hound-henchman
    name: Warhound of Chaos
    summary: The Beastmen's dog.
    source: Empire in Flames
    warband: Beastmen Raiders
    race: chaos-hound
    price: 15
    profile: {M: 7, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    equipment: [natural-weapons]
  - id: minotaur-warrior
    name: Minotaur (henchman)
    aliases: [minotaur]
    summary: The Beastmen's monster.
    source: Empire in Flames
    warband: Beastmen Raiders
    race: minotaur
    price: 200
    profile: {M: 6, WS: 4, BS: 3, S: 4, T: 4, W: 3, I: 4, A: 3, Ld: 8}
    skills: [bloodgreed]

lists:
  - id: beastmen-equipment
    name: Beastmen equipment
    summary: For all armed Beastmen Raiders but Ungors.
    source: Empire in Flames
    members: [dagger, club, axe, sword, halberd, double-handed-weapon, light-armour, heavy-armour, shield, helmet]
  - id: ungor-equipment
    name: Ungor equipment
    summary: For Ungors.
    source: Empire in Flames
    members: [dagger, club, axe, spear, shield]
  - id: beastmen-skills
    name: Beastmen skills
    summary: Special skills for the heroes of the Beastmen Raiders.
    source: Empire in Flames
    members:
      - shaggy-hide
      - mutant-skill
      - fearless
      - horned-one
      - {id: bellowing-roar, note: The Chieftain only}
      - manhater

traits:
  - id: drunken
    name: Drunken
    summary: Roll a D6 as each turn starts. The Centigor may be stupid or frenzied for that turn.
    text: While it is either, no other psychology affects it.
    source: Empire in Flames
    dice: D6
    rows:
      - {roll: 1, name: Stupid, text: "It tests for [[stupidity]]."}
      - {roll: 2-5, name: Steady, text: Nothing happens.}
      - {roll: 6, name: Frenzied, text: "It has [[frenzy]]."}
    calculators: [melee]
    effects:
      - {leave_out: The roll for drink in each turn., when: melee or psychology, unless: frenzy}
  - id: trample
    name: Trample
    summary: The Centigor makes {attacks} more attack with its hooves, which its weapons neither help nor hinder.
    source: Empire in Flames
    figures: {attacks: 1}
    calculators: [melee]
    effects:
      - {change: own-blows, add: attacks, when: melee}
  - id: bloodgreed
    name: Bloodgreed
    aliases: [blood greed]
    summary: On taking out the last enemy that it is fighting, the Minotaur gains [[frenzy]] on {needs}+.
    source: Empire in Flames
    figures: {needs: 4}

skills:
  - id: shaggy-hide
    name: Shaggy Hide
    summary: The Beastman has [[natural-armour]], which adds to any that it wears.
    source: Empire in Flames
    traits: [natural-armour]
  - id: mutant-skill
    name: Mutant (skill)
    aliases: [mutant]
    summary: The Beastman may buy {mutations} mutation.
    source: Empire in Flames
    figures: {mutations: 1}
  - id: horned-one
    name: Horned One
    summary: On a charge, the Beastman makes {attacks} more attack at its own Strength.
    source: Empire in Flames
    figures: {attacks: 1}
    calculators: [melee]
    effects:
      - {change: own-blows, add: attacks, when: [melee, charging]}
  - id: manhater
    name: Manhater
    aliases: [man hater]
    summary: The Beastman has [[hatred]] of human warbands.
    notes: The calculator goes by the target's race, so say that it hates anyone else who serves such a warband.
    source: Empire in Flames
    calculators: [melee]
    effects:
      - {grant: hatred, when: "target-has:human", text: The warrior hates this enemy.}

examples:
  - rule: shaggy-hide
    name: A hide and no armour
    calculator: melee
    given: {weapon: sword, toughness: 5, target-skills: shaggy-hide}
    expect: {outcomes.unharmed: 67/72}
    why: One blow in 12 wounds, and 5/6 of those get past a 6+ save.
  - rule: manhater
    name: The first round against a Mercenary
    calculator: melee
    given: {skills: manhater, target-race: mercenary, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: trample
    name: A halberd and the hooves
    calculator: melee
    given: {skills: trample, weapon: halberd}
    expect: {outcomes.unharmed: 1/2}
    why: The halberd wounds 1/2 × 2/3 of the time and the hooves 1/2 × 1/2. Both fail 2/3 × 3/4.
  - rule: horned-one
    name: A charge with a halberd
    calculator: melee
    given: {skills: horned-one, weapon: halberd, charging: true}
    expect: {outcomes.unharmed: 1/2}
    why: The halberd wounds 1/2 × 2/3 of the time and the horns 1/2 × 1/2. Both fail 2/3 × 3/4.
