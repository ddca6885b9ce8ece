topic: warbands
warbands:
  - id: reiklanders
    name: Reiklanders
    aliases: [reikland, reikland mercenaries, reiklander mercenaries, mercenaries of reikland]
    summary: Mercenaries with better Marksmen, and a Captain who is heard from further off.
    text: All of them have [[reikland-leadership]]. The profile of the [[reikland-marksman]] includes its better Ballistic Skill.
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: reikland-captain
        least: 1
        most: 1
        lists: [mercenary-equipment, combat-skills, shooting-skills, academic-skills, strength-skills, speed-skills]
        aliases: [mercenary captain, captain, capitain, capitaine]
      - id: reikland-champion
        most: 2
        lists: [mercenary-equipment, combat-skills, shooting-skills, strength-skills]
        aliases: [champion, champions]
      - id: reikland-youngblood
        most: 2
        lists: [mercenary-equipment, combat-skills, shooting-skills, speed-skills]
        aliases: [youngblood, youngbloods, young blood]
      - id: reikland-warrior
        lists: [mercenary-equipment]
        aliases: [warrior, warriors, guerrier]
      - id: reikland-marksman
        most: 7
        lists: [marksman-equipment]
        aliases: [marksman, marksmen]
      - id: reikland-swordsman
        most: 5
        lists: [mercenary-equipment]
        aliases: [swordsman, swordsmen]

profiles:
  - id: reikland-captain
    name: Reikland Captain
    summary: Leads the Reiklanders.
    warband: Reiklanders
    race: mercenary
    price: 60
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    experience: 20
    skills: [reikland-leadership]
    hero: true
    leader: true
  - id: reikland-champion
    name: Reikland Champion
    summary: A seasoned hero of Reikland.
    warband: Reiklanders
    race: mercenary
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    skills: [reikland-leadership]
    hero: true
  - id: reikland-youngblood
    name: Reikland Youngblood
    summary: An untried hero of Reikland.
    warband: Reiklanders
    race: mercenary
    price: 15
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    experience: 0
    skills: [reikland-leadership]
    hero: true
  - id: reikland-warrior
    name: Reikland Warrior
    summary: The ordinary fighter of Reikland.
    warband: Reiklanders
    race: mercenary
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    skills: [reikland-leadership]
  - id: reikland-marksman
    name: Reikland Marksman
    summary: A better shot than other Marksmen.
    warband: Reiklanders
    race: mercenary
    price: 25
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    skills: [reikland-leadership]
  - id: reikland-swordsman
    name: Reikland Swordsman
    summary: A henchman of Reikland who rerolls misses with a sword on the charge.
    warband: Reiklanders
    race: mercenary
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    skills: [reikland-leadership, expert-swordsman]

traits:
  - id: reikland-leadership
    name: Reikland Leadership
    aliases: [reikland discipline]
    summary: The Captain's Leadership reaches {further}″ beyond the usual {leader.reach}″.
    see_also: [leader]
    figures: {further: 6}
    calculators: [psychology]
    effects:
      - {change: leader-reach, add: further, text: "A Reikland Captain's Leadership reaches {further}″ further."}

examples:
  - rule: reikland-leadership
    name: The Captain stands 12″ away
    calculator: psychology
    given: {skills: reikland-leadership, leadership: 7, leader-leadership: 8, leader-distance: 12}
    expect: {target: 8}
    why: "{leader.reach}″ and {further}″ more reach the warrior."
