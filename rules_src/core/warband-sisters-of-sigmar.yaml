topic: warbands
warbands:
  - id: sisters-of-sigmar
    name: Sisters of Sigmar
    aliases: [sisters, sisterhood, sigmarite sisters, the sisters of sigmar]
    summary: Priestesses with warhammers, whips and prayers.
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: matriarch
        least: 1
        most: 1
        lists: [sisters-of-sigmar-equipment, combat-skills, academic-skills, strength-skills, speed-skills, sisters-of-sigmar-skills]
        aliases: [sigmarite matriarch, matriarch]
      - id: sister-superior
        most: 3
        lists: [sisters-of-sigmar-equipment, combat-skills, academic-skills, strength-skills, speed-skills, sisters-of-sigmar-skills]
        aliases: [sister superior, sisters superior, sister superiors, superior]
      - id: augur
        most: 1
        lists: [sisters-of-sigmar-equipment, academic-skills, speed-skills, sisters-of-sigmar-skills]
        aliases: [augur, auger]
        note: No armour
      - id: sister
        lists: [sisters-of-sigmar-equipment]
        aliases: [sister, sisters, sigmarite sister, sigmarite sisters]
      - id: novice
        most: 10
        lists: [sisters-of-sigmar-equipment]
        aliases: [novice, novices]

profiles:
  - id: matriarch
    name: Matriarch
    aliases: [sigmarite matriarch]
    summary: Leads the Sisters of Sigmar.
    warband: Sisters of Sigmar
    race: sister-of-sigmar
    price: 70
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    experience: 20
    hero: true
    leader: true
    skills: [priest]
    spells: prayers-of-sigmar
  - id: sister-superior
    name: Sister Superior
    summary: A seasoned hero of the Sisters.
    warband: Sisters of Sigmar
    race: sister-of-sigmar
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    hero: true
  - id: augur
    name: Augur
    summary: A blind seer who rerolls her misses.
    warband: Sisters of Sigmar
    race: sister-of-sigmar
    price: 25
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 0
    skills: [blessed-sight]
    hero: true
  - id: sister
    name: Sigmarite Sister
    aliases: [sister]
    summary: The Sisters' ordinary fighter.
    warband: Sisters of Sigmar
    race: sister-of-sigmar
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: novice
    name: Novice
    summary: An untried Sister.
    warband: Sisters of Sigmar
    race: sister-of-sigmar
    price: 15
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}

lists:
  - id: sisters-of-sigmar-equipment
    name: Sisters of Sigmar equipment
    summary: For all the Sisters.
    members:
      - dagger
      - club
      - {id: sigmarite-warhammer, note: Two only for a Matriarch or a Sister Superior}
      - flail
      - steel-whip
      - double-handed-weapon
      - sling
      - light-armour
      - heavy-armour
      - shield
      - buckler
      - helmet
      - {id: holy-tome, price: 120, heroes_only: true}
      - {id: blessed-water, price: 10, heroes_only: true}
      - {id: holy-relic, price: 15, heroes_only: true}
  - id: sisters-of-sigmar-skills
    name: Sisters of Sigmar skills
    summary: Special skills for the Sisters' heroes.
    members:
      - sign-of-sigmar
      - protection-of-sigmar
      - {id: utter-determination, note: The Matriarch only}
      - righteous-fury
      - absolute-faith

traits:
  - id: blessed-sight
    name: Blessed Sight
    summary: Reroll misses and failed characteristic tests. When exploring, roll {spare} more die for her, and put one aside.
    notes: The calculators do not count a Leadership test as a characteristic test.
    figures: {spare: 1}
    calculators: [melee, shooting, hazards, exploration]
    effects:
      - {roll: hit, reroll: failed, when: attack}
      - {roll: test, reroll: failed}
      - {roll: target-test, reroll: failed}
    modifiers: [{to: exploration-pairs, add: spare, when: explores}]

skills:
  - id: sign-of-sigmar
    name: Sign of Sigmar
    summary: In the first round, a Possessed or undead enemy has {attacks:+} attack against her, unless it has only one.
    figures: {attacks: -1}
    calculators: [melee]
    effects:
      - change: extra-attacks
        add: attacks
        side: target
        when: [melee, first-round, "has:undead or has:possessed", attacks > 1]
        text: The Sign of Sigmar costs the warrior its first attack.
      - change: extra-attacks
        add: attacks
        side: target
        when: [melee, first-round, "has:undead or has:possessed", attacks <= 1, charging, "has:pouncing-charge"]
        text: The Sign of Sigmar costs the warrior its first attack.
      - leave_out: The attack lost to the Sign of Sigmar, if the warrior makes more than one.
        side: target
        when: [melee, first-round, "has:undead or has:possessed", attacks <= 1, "not charging or not has:pouncing-charge"]
  - id: protection-of-sigmar
    name: Protection of Sigmar
    summary: A spell that would affect her fails on {needs}+, and then affects nobody.
    figures: {needs: 4}
    calculators: [cast]
    effects:
      - {roll: resist, needs: needs, unless: prayer}
  - id: utter-determination
    name: Utter Determination
    summary: The Matriarch rerolls failed rout tests.
    calculators: [bottle]
    effects:
      - {roll: leadership, reroll: failed, when: bottle, unless: leader-down}
  - id: righteous-fury
    name: Righteous Fury
    summary: She has [[hatred]] of every model in an Undead, Skaven, Chaos or other evil warband.
    notes: Humans who only rob and kill do not count. The calculator goes by race, so say that she hates anyone else who serves such a warband.
    traits: [hates-chaos]
    calculators: [melee]
    effects:
      - grant: hatred
        when: "target-has:undead or target-has:ghoul or target-has:dreg or target-has:necromancer"
        text: The warrior hates this enemy.
      - leave_out: Whether greenskins count as evil. If so, say that she hates the target.
        when: [melee, first-round, "target-has:orc or target-has:goblin or target-has:troll or target-has:squig"]
        unless: hatred
  - id: absolute-faith
    name: Absolute Faith
    summary: She rerolls failed fear tests, and takes no all alone tests.
    traits: [immune-to-all-alone]
    calculators: [psychology]
    effects:
      - {roll: leadership, reroll: failed, when: test=fear or test=fear-charge}

examples:
  - rule: blessed-sight
    name: An Augur strikes a warrior
    calculator: melee
    given: {skills: blessed-sight, ws: 2, target-ws: 3}
    expect: {hit: 3/4}
    why: Half her blows hit, and half of the rerolls.
  - rule: sign-of-sigmar
    name: A Vampire's first round
    calculator: melee
    given: {race: vampire, attacks: 2, first-round: true, target-skills: sign-of-sigmar}
    expect: {attacks: 1, outcomes.unharmed: 3/4}
    why: One of its two attacks is lost. With equal characteristics, the other wounds 1/2 × 1/2 of the time.
  - rule: utter-determination
    name: A rout test on Leadership 8
    calculator: bottle
    given: {skills: utter-determination, models: 8, out-of-action: 2, leadership: 8}
    expect: {pass: 299/324}
    why: Each try fails 5/18 of the time, and both 25/324.
  - rule: righteous-fury
    name: The first round against a Ghoul
    calculator: melee
    given: {skills: righteous-fury, target-race: ghoul, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: absolute-faith
    name: A fear test on Leadership 8
    calculator: psychology
    given: {skills: absolute-faith, test: fear, leadership: 8}
    expect: {pass: 299/324}
    why: Each try fails 5/18 of the time, and both 25/324.
  - rule: sign-of-sigmar
    name: A Dire Wolf charges
    calculator: melee
    given: {race: dire-wolf, attacks: 1, charging: true, first-round: true, target-skills: sign-of-sigmar}
    expect: {attacks: 1}
    why: The charge gives it a second attack, and it loses the first.
  - rule: protection-of-sigmar
    name: Against a fireball
    calculator: cast
    given: {spell: fires-of-uzhul, target-skills: protection-of-sigmar}
    expect: {outcomes.out_of_action: 7/108}
    why: 7/12 to cast, 1/2 not stopped, 2/3 to wound and 1/3 on the injury roll.
