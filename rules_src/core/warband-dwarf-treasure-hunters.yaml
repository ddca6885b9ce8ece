topic: warbands
warbands:
  - id: dwarf-treasure-hunters
    name: Dwarf Treasure Hunters
    aliases: [dwarfs, dwarves, dwarf, dwarven treasure hunters, treasure hunters]
    summary: A few slow fighters who are hard to take out of action.
    text: Each is a [[dwarf]] who [[hates-greenskins|hates Orcs and Goblins]]. As a warband they are [[grudgebearers]] and [[incomparable-miners]].
    source: Town Cryer 4
    notes: By Mark Havener, as revised in the Mordheim Annual 2002.
    figures: {gold: 500, least: 3, most: 12}
    warriors:
      - id: dwarf-noble
        least: 1
        most: 1
        lists: [dwarf-warrior-equipment, combat-skills, shooting-skills, strength-skills, dwarf-skills]
        aliases: [noble, dwarf noble]
      - id: dwarf-engineer
        most: 1
        lists: [thunderer-equipment, combat-skills, shooting-skills, dwarf-skills]
        aliases: [engineer, dwarf engineer]
      - id: dwarf-troll-slayer
        most: 2
        lists: [dwarf-warrior-equipment, combat-skills, strength-skills, dwarf-skills, troll-slayer-skills]
        aliases: [troll slayer, troll slayers, trollslayer, slayer, slayers, dwarf troll slayer, dwarf troll slayers]
        note: No missile weapons or armour
      - id: clansman
        lists: [dwarf-warrior-equipment]
        aliases: [clansman, clansmen, dwarf clansman, dwarf clansmen]
      - id: thunderer
        most: 5
        lists: [thunderer-equipment]
        aliases: [thunderer, thunderers, dwarf thunderer, dwarf thunderers]
      - id: beardling
        lists: [dwarf-warrior-equipment]
        aliases: [beardling, beardlings, beadlings]
    traits: [grudgebearers, incomparable-miners]

profiles:
  - id: dwarf-noble
    name: Dwarf Noble
    aliases: [noble]
    summary: Leads the Dwarf Treasure Hunters.
    source: Town Cryer 4
    warband: Dwarfs
    race: dwarf
    price: 85
    profile: {M: 3, WS: 5, BS: 4, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
    experience: 20
    skills: [hates-greenskins]
    hero: true
    leader: true
  - id: dwarf-engineer
    name: Dwarf Engineer
    summary: A hero who lengthens the range of the warband's guns and crossbows.
    source: Town Cryer 4
    warband: Dwarfs
    race: dwarf
    price: 50
    profile: {M: 3, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
    experience: 10
    skills: [hates-greenskins, expert-weaponsmith]
    hero: true
  - id: dwarf-troll-slayer
    name: Troll Slayer (hero)
    summary: A Dwarf hero who ignores psychology and wears no armour.
    source: Town Cryer 4
    warband: Dwarfs
    race: dwarf
    price: 50
    profile: {M: 3, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
    experience: 8
    skills: [hates-greenskins, deathwish]
    hero: true
  - id: clansman
    name: Dwarf Clansman
    aliases: [clansman]
    summary: The ordinary fighter of the Dwarf Treasure Hunters.
    source: Town Cryer 4
    warband: Dwarfs
    race: dwarf
    price: 40
    profile: {M: 3, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
    skills: [hates-greenskins]
    default: true
  - id: thunderer
    name: Dwarf Thunderer
    aliases: [thunderer]
    summary: A Dwarf henchman who shoots.
    source: Town Cryer 4
    warband: Dwarfs
    race: dwarf
    price: 40
    profile: {M: 3, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
    skills: [hates-greenskins]
    effects:
      - {leave_out: "The longer range that an Engineer gives. If one is in the battle, add Expert Weaponsmith.", when: shooting, unless: has:expert-weaponsmith}
  - id: beardling
    name: Beardling
    summary: A young Dwarf henchman.
    source: Town Cryer 4
    warband: Dwarfs
    race: dwarf
    price: 25
    profile: {M: 3, WS: 3, BS: 2, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 8}
    skills: [hates-greenskins]

lists:
  - id: dwarf-warrior-equipment
    name: Dwarf warrior equipment
    summary: For the Noble, Troll Slayers, Clansmen and Beardlings.
    source: Town Cryer 4
    members:
      - dagger
      - club
      - axe
      - sword
      - dwarf-axe
      - double-handed-weapon
      - spear
      - halberd
      - {id: gromril, note: "For a new warband, 3 times the weapon's price"}
      - pistol
      - light-armour
      - heavy-armour
      - {id: gromril-armour, price: 75, note: At this price only for a new warband}
      - shield
      - helmet
  - id: thunderer-equipment
    name: Thunderer equipment
    summary: For the Engineer and Thunderers.
    source: Town Cryer 4
    members: [dagger, club, axe, sword, pistol, crossbow, handgun, light-armour, heavy-armour, shield, helmet]
  - id: dwarf-skills
    name: Dwarf skills
    summary: Special skills for Dwarf heroes.
    source: Town Cryer 4
    members: [master-of-blades, extra-tough, resource-hunter, true-grit, thick-skull]
  - id: troll-slayer-skills
    name: Troll Slayer skills
    summary: Special skills for Troll Slayers.
    source: Town Cryer 4
    members: [ferocious-charge, monster-slayer, berserker]

traits:
  - id: expert-weaponsmith
    name: Expert Weaponsmith
    summary: The warband's pistols reach {pistol}″ further, and its crossbows and handguns {longer}″.
    text: It holds for any battle that the Engineer joins, even once he is out of action. Hired swords gain nothing.
    notes: In the calculator, choose it for any Dwarf whose Engineer is in the battle.
    source: Town Cryer 4
    figures: {pistol: 3, longer: 6}
    calculators: [shooting]
    effects:
      - {change: range, add: pistol, when: "weapon:pistol"}
      - {change: range, add: longer, when: "weapon:crossbow or weapon:handgun"}

examples:
  - rule: expert-weaponsmith
    name: A crossbow at 18″
    calculator: shooting
    given: {skills: expert-weaponsmith, weapon: crossbow, bs: 3, distance: 18}
    expect: {needs: 4}
    why: The crossbow reaches 36″, so 18″ is still short range.
  - rule: expert-weaponsmith
    name: A pistol at 4″
    calculator: shooting
    given: {skills: expert-weaponsmith, weapon: pistol, bs: 3, distance: 4}
    expect: {needs: 4}
    why: The pistol reaches 9″, so 4″ is still short range.
