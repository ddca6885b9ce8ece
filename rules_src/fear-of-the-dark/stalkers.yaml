topic: darkness
hazards:
  - id: night-stalkers
    name: Night Stalkers
    aliases: [stalkers, night stalker, wandering monsters]
    optional: true
    summary: "{count} creatures roam the battlefield at random, and cannot be fought."
    text: |-
      At the start of a night battle, roll a {count} for the number of Night Stalkers, and roll on this table for each. Each starts within {start}″ of a piece of scenery picked at random.

      - In every movement phase each moves {move}″ in a random direction, by the [[core/scatter-die]]. The [[nightmare]] moves {nightmare.move}″.
      - A stalker affects every model that it touches, and may pass through a whole unit. Stalkers ignore each other.
      - Nothing can attack them, whether with blows, missiles or spells.
    figures: {count: D3, start: 2, move: 2D6}
    procedure: table
    dice: D6
    rows:
      - {roll: 1-2, name: "[[night-troll]]", outcome: night_troll}
      - {roll: 3-4, name: "[[nightmare]]", outcome: nightmare}
      - {roll: 5, name: "[[black-hag]]", outcome: black_hag}
      - {roll: 6, name: "[[grendel]]", outcome: grendel}
    source_line: 200
    calculators: [hazards]
    effects:
      - {roll: table, tries: count, text: "{count} stalkers come, each rolled on the table."}

  - id: night-troll
    name: Night Troll
    summary: Roll under Strength to break free, or take {wounds} wounds with no save.
    text: >-
      The Night Troll seizes any man-sized model that it meets. The victim must roll under its
      Strength to break free. If it fails, it takes {wounds} wounds with no save. A survivor takes a
      panic test. The Troll does not stop: it moves on and keeps eating until its victim gets free.
    notes: A Troll painted dark brown and grey, on a standard base, makes a good model. So does a Chaos Spawn template.
    figures: {wounds: D6}
    procedure: harm
    test: {on: strength, pass: unharmed, fail: seized}
    source_line: 224
    calculators: [hazards]
    effects:
      - {roll: test, add: -1, when: fear-of-the-dark/roll-under=strictly-under, text: The roll has to be under the characteristic.}
      - {change: hits, set: wounds, text: "A victim who fails takes {wounds} wounds, with no save."}
      - {roll: wound, auto: pass}
      - {roll: critical, auto: fail}
      - {roll: armour, auto: fail, text: ""}  # The summary says so.
      - {grant: panics}
      - {note: These are the odds of one turn in the Troll's grip.}

  - id: nightmare
    name: Nightmare
    summary: A ghostly steed. Anyone in its path takes a Strength {strength} hit and a panic test.
    text: >-
      The Nightmare moves {move}″. Anyone that it runs into takes one hit at Strength {strength}.
      This is a chill attack, like a Wraith's, whose effects last to the end of the next turn. A
      unit that it hits takes a panic test.
    notes: A black horse with glowing red eyes makes a good model.
    missing: The article does not give the rules for chill attacks.
    figures: {strength: 5, move: 3D6}
    procedure: harm
    source_line: 245
    calculators: [hazards]
    effects:
      - {change: attack-strength, set: strength}
      - {grant: panics}
      - {leave_out: The article does not give the rules for a chill attack.}

  - id: black-hag
    name: Black Hag
    aliases: [hag]
    summary: Roll under Toughness or die outright. The victim's unit takes a panic test.
    text: >-
      A unit that the Hag attacks takes a panic test at once. The model that she reaches must roll
      under its Toughness. If it fails, it dies, however many Wounds it has. Armour gives no save.
    notes: A Banshee with black hair makes a good model.
    procedure: test
    test: {on: toughness, pass: unharmed, fail: out_of_action}
    source_line: 258
    calculators: [hazards]
    effects:
      - {roll: test, add: -1, when: fear-of-the-dark/roll-under=strictly-under, text: The roll has to be under the characteristic.}
      - {grant: panics}

  - id: grendel
    name: Grendel
    summary: Each of the victim's Wounds is lost on {needs}+, with no save. A casualty breaks the unit.
    text: >-
      A model that Grendel reaches rolls a D6 for each Wound that it has, and loses one on each
      {needs}+. Armour gives no save. A unit that takes a casualty from Grendel breaks and flees at
      once, unless it is immune to psychology or to break tests. It may rally in the next turn as
      usual.
    notes: An old Chaos Ogre makes a good model.
    figures: {needs: 4}
    procedure: harm
    source_line: 272
    calculators: [hazards]
    effects:
      - {change: hits, set: wounds, text: One die is rolled for each of the warrior's Wounds.}
      - {roll: wound, needs: needs}
      - {roll: armour, auto: fail, text: ""}  # The summary says so.
      - {roll: critical, auto: fail}
      - {inflict: group_flees, when: hazard-casualty, unless: fearless, text: A casualty makes the unit flee.}

rules:
  - id: stalker-panic
    name: Panic from a Night Stalker
    topic: psychology
    summary: The Night Troll, the Nightmare and the Black Hag each force a panic test.
    text: >-
      The [[night-troll]], the [[nightmare]] and the [[black-hag]] each force a panic test. It is
      taken with the [[night-psychology|night's penalty]].
    source_line: 239
    calculators: [psychology]
    inputs:
      - {name: night-stalker, label: A Night Stalker forces the panic test, calculators: [psychology]}
    effects:
      - {use: hazard-panic, entry: core/panic}
      - {grant: panic-is-played}
      - grant: heroes-panic
        when: [night-stalker or forced-by-hazard, fear-of-the-dark/stalker-panic=everyone]
        text: A Night Stalker makes even a hero test.
      - grant: no-test
        when: [test=panic, hero, night-stalker or forced-by-hazard, fear-of-the-dark/stalker-panic=not-heroes]
        text: A hero does not test for a Night Stalker.
      - {note: A Night Stalker forces this test., when: [test=panic, night-stalker], unless: no-test}

rulings:
  - id: stalker-panic
    rule: stalker-panic
    question: Do heroes take the panic tests that Night Stalkers force?
    options:
      - {id: everyone, text: "Yes, everyone tests."}
      - {id: not-heroes, text: "No, heroes never test for panic."}
    reason: The Psychology article excuses heroes from panic, but the stalkers' own rules make no exception.
  - id: roll-under
    rule: night-troll
    question: Does a roll equal to the characteristic escape the Night Troll or the Black Hag?
    options:
      - {id: equal-or-under, text: "Yes, it is the base game's test."}
      - {id: strictly-under, text: "No, the roll must be lower."}
    reason: '"Roll under" is a common loose name for an ordinary characteristic test.'
