topic: campaign
tables:
  - id: underdogs
    name: Underdogs
    aliases: [underdog, underdog bonus]
    asks:
      - Do I get bonus experience for fighting a stronger warband?
      - What if my opponent's rating is higher?
    summary: Against a much higher rating, every warrior who earns experience earns more.
    text: Compare the [[warband-rating|ratings]] as they were before the battle.
    serves: underdog
    see_also: [experience-step]
    lookup:
      by: Enemy's lead in rating
      gives: More experience
      rows: [[0, 0], [51, 1], [76, 2], [101, 3], [151, 4], [301, 5]]

  - id: hero-thresholds
    name: Heroes' experience track
    aliases: [experience thresholds, advance thresholds, experience boxes]
    asks:
      - When does a hero level up?
      - How much experience does the next advance take?
    summary: The experience at which a hero earns each advance.
    notes: These are the thick boxes of the roster sheet, as several roster builders agree on them.
    serves: hero-thresholds
    see_also: [advances-step, hero-advances]
    lookup:
      by: Experience
      gives: Advances in all
      rows: [
        [2, 1], [4, 2], [6, 3], [8, 4], [11, 5], [14, 6], [17, 7], [20, 8], [24, 9], [28, 10], [32, 11],
        [36, 12], [41, 13], [46, 14], [51, 15], [57, 16], [63, 17], [69, 18], [76, 19], [83, 20], [90, 21],
      ]

  - id: henchman-thresholds
    name: Henchmen's experience track
    asks:
      - When do henchmen level up?
      - How much experience do henchmen need for an advance?
    summary: The experience at which a group of henchmen or a hired sword earns each advance.
    serves: henchman-thresholds
    see_also: [advances-step, henchman-advances]
    lookup:
      by: Experience
      gives: Advances in all
      rows: [[2, 1], [5, 2], [9, 3], [14, 4]]

  - id: hero-advances
    name: Heroes' advances
    aliases: [hero advance table, advance table]
    asks:
      - What do I roll when a hero levels up?
      - How do I get a new skill or a better characteristic?
    summary: What a hero or a hired sword gains from an advance.
    calculators: [advance]
    serves: hero-advances
    see_also: [advances-step, hero-thresholds, racial-maxima]
    dice: 2D6
    rows:
      - {roll: 2-5, name: New skill, outcome: new_skill, results: [{learn: skill}]}
      - roll: 6
        name: Strength or Attacks
        outcome: strength_or_attacks
        results: [{throw: D6}, {raise: S, on: 1-3}, {raise: A, on: 4-6}]
      - {roll: 7, name: Weapon Skill or Ballistic Skill, outcome: weapon_or_ballistic_skill, results: [{raise: [WS, BS]}]}
      - roll: 8
        name: Initiative or Leadership
        outcome: initiative_or_leadership
        results: [{throw: D6}, {raise: I, on: 1-3}, {raise: Ld, on: 4-6}]
      - roll: 9
        name: Wounds or Toughness
        outcome: wounds_or_toughness
        results: [{throw: D6}, {raise: W, on: 1-3}, {raise: T, on: 4-6}]
      - {roll: 10-12, name: New skill, outcome: new_skill, results: [{learn: skill}]}

  - id: henchman-advances
    name: Henchmen's advances
    aliases: [henchman advance table, the lad's got talent, lads got talent]
    asks:
      - What do I roll when henchmen level up?
      - How is a henchman promoted to a hero?
      - What is the lad's got talent?
    summary: What a group of henchmen gains from an advance.
    calculators: [advance]
    serves: henchman-advances
    see_also: [advances-step, henchman-thresholds, racial-maxima]
    dice: 2D6
    rows:
      - {roll: 2-4, name: Initiative, outcome: initiative, results: [{raise: I}]}
      - {roll: 5, name: Strength, outcome: strength, results: [{raise: S}]}
      - {roll: 6-7, name: Weapon Skill or Ballistic Skill, outcome: weapon_or_ballistic_skill, results: [{raise: [WS, BS]}]}
      - {roll: 8, name: Attacks, outcome: attacks, results: [{raise: A}]}
      - {roll: 9, name: Leadership, outcome: leadership, results: [{raise: Ld}]}
      - roll: 10-12
        name: The lad's got talent
        text: One of the group becomes a hero, and the rest roll again. Some [[never-a-hero|never can]], and [[runts]] die of trying.
        outcome: talent
        results:
          - {leaves: dead, when: "has:runts"}
          - {again: true, when: "has:never-a-hero"}
          - {promote: true, unless: ["has:runts", "has:never-a-hero"]}

rulings:
  - id: underdog-against-several
    rule: underdogs
    question: Against several warbands, whose rating makes you the underdog?
    options:
      - {id: highest, text: The highest.}
      - {id: average, text: "Their average, rounded down."}
      - {id: lowest, text: The lowest.}
    reason: The rulebook speaks of one enemy, and no official rule for several could be checked. Fighting the strongest of them would earn this much.
