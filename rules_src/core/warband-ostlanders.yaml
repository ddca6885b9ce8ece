topic: warbands
warbands:
  - id: ostlanders
    name: Ostlanders
    aliases: [ostland, ostlander, ostland mercenaries, ostlander mercenaries]
    summary: A family of drinkers and hunters, with a priest and an Ogre.
    text: They are [[self-sufficient]].
    source: Town Cryer 11
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: ostland-elder
        least: 1
        most: 1
        lists: [ostlander-equipment, combat-skills, shooting-skills, strength-skills, speed-skills, ostlander-skills]
        aliases: [elder]
      - id: blood-brother
        most: 2
        lists: [ostlander-equipment, combat-skills, strength-skills, ostlander-skills]
        aliases: [blood brother, blood brothers, bloodbrother]
      - id: priest-of-taal
        most: 1
        lists: [ostlander-equipment, combat-skills, academic-skills, strength-skills, speed-skills, ostlander-skills]
        aliases: [priest of taal, priest]
        note: No heavy armour
      - id: ostland-kin
        lists: [ostlander-equipment]
        aliases: [kin, kinsman, kinsmen]
      - id: ruffian
        most: 5
        lists: [ruffian-equipment]
        aliases: [ruffian, ruffians]
        note: Never uses a missile weapon
      - id: jaeger
        most: 7
        lists: [jaeger-equipment]
        aliases: [jaeger, jaegers, jager, jäger]
      - id: ostland-ogre
        most: 1
        lists: [ostland-ogre-equipment]
        aliases: [ogre]
        note: Combat and Strength skills if it becomes a hero

profiles:
  - id: ostland-elder
    name: Ostland Elder
    summary: Leads the Ostlanders.
    source: Town Cryer 11
    warband: Ostlanders
    race: mercenary
    price: 60
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    experience: 20
    hero: true
    leader: true
  - id: blood-brother
    name: Blood-Brother
    summary: A seasoned hero of Ostland.
    source: Town Cryer 11
    warband: Ostlanders
    race: mercenary
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 12
    hero: true
  - id: priest-of-taal
    name: Priest of Taal
    summary: A hero who prays to Taal.
    source: Town Cryer 11
    warband: Ostlanders
    race: mercenary
    price: 45
    profile: {M: 4, WS: 2, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 12
    skills: [strictures, priest]
    hero: true
    spells: prayers-of-taal
  - id: ostland-kin
    name: Ostland Kin
    summary: The ordinary fighter of Ostland.
    source: Town Cryer 11
    warband: Ostlanders
    race: mercenary
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: ruffian
    name: Ruffian
    summary: A henchman too drunk to fail a Leadership test.
    source: Town Cryer 11
    warband: Ostlanders
    race: mercenary
    price: 25
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 10}
    skills: [drunk, never-a-leader]
  - id: jaeger
    name: Jaeger
    summary: A henchman of Ostland who shoots.
    source: Town Cryer 11
    warband: Ostlanders
    race: mercenary
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: ostland-ogre
    name: Ostland Ogre
    summary: A large, fearsome henchman who learns slowly.
    source: Town Cryer 11
    warband: Ostlanders
    race: ogre
    price: 160
    profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 3, A: 2, Ld: 7}
    skills: [slow-witted]
    notes: Leadership is the catalogue's. A copy of mordheimer.net gives one above an Ogre's maximum.

lists:
  - id: ostlander-equipment
    name: Ostlander equipment
    summary: For Ostland's heroes and Kin.
    source: Town Cryer 11
    members: [dagger, club, axe, sword, spear, double-handed-weapon, bow, pistol, light-armour, heavy-armour, shield, helmet]
  - id: ruffian-equipment
    name: Ruffian equipment
    summary: For Ruffians.
    source: Town Cryer 11
    members: [dagger, club, axe, sword, double-handed-weapon, light-armour]
  - id: jaeger-equipment
    name: Jaeger equipment
    summary: For Jaegers.
    source: Town Cryer 11
    members: [dagger, axe, sword, spear, pistol, double-barrelled-pistol, bow, blunderbuss, handgun, long-rifle, double-barrelled-hunting-rifle, light-armour, shield, helmet]
  - id: ostland-ogre-equipment
    name: Ostland Ogre equipment
    summary: For Ostland's Ogre.
    notes: The catalogue asks the usual price for the double-handed weapon.
    source: Town Cryer 11
    members:
      - club
      - axe
      - sword
      - {id: double-handed-weapon, price: 10}
      - light-armour
  - id: ostlander-skills
    name: Ostlander skills
    summary: Special skills for Ostland's heroes.
    source: Town Cryer 11
    members:
      - {id: bull-charge, note: Ostlanders call it Bull Rush}
      - foul-odour
      - taunt
      - animal-friendship
      - {id: blood-oath, note: The leader only}

traits:
  - id: self-sufficient
    name: Self-sufficient
    summary: The only hired swords who join the warband are Ogres.
    source: Town Cryer 11
  - id: strictures
    name: Strictures
    summary: A Priest of Taal never wears heavy armour.
    source: Town Cryer 11
  - id: drunk
    name: Drunk
    summary: The Ruffian passes every Leadership test.
    source: Town Cryer 11
    traits: [fanatical]

skills:
  - id: taunt
    name: Taunt
    summary: In place of a shot or a spell, make an enemy test its Leadership or spend its next move trying to reach the hero.
    text: Choose the enemy as for a shot.
    source: Town Cryer 11
  - id: blood-oath
    name: Blood Oath
    uses: once-a-battle
    summary: Once in a battle, the leader rerolls a rout test.
    source: Town Cryer 11
    calculators: [bottle]
    inputs:
      - {name: oath-spent, label: Blood Oath's reroll is spent, calculators: [bottle]}
    effects:
      - {roll: leadership, reroll: failed, when: bottle, unless: [leader-down, oath-spent]}

examples:
  - rule: blood-oath
    name: A rout test on Leadership 8
    calculator: bottle
    given: {skills: blood-oath, models: 8, out-of-action: 2, leadership: 8}
    expect: {pass: 299/324}
    why: Each try fails 5/18 of the time, and both 25/324.
