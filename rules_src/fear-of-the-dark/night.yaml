topic: darkness
rules:
  - id: night-terror
    name: Terror at night
    summary: Terror reaches only {reach}″, but its test is at {leadership:+} Leadership.
    text: >-
      At night [[core/terror]] reaches only {reach}″, and its test is taken at {leadership:+}
      Leadership. That takes the place of the usual [[night-psychology|night penalty]].
    figures: {reach: 4, leadership: -2}
    source_line: 59
    calculators: [psychology]
    effects:
      - {grant: terror-is-played}
      - change: terror-reach
        at_most: reach
        when: distance >= 0
        unless: sees-at-night
        text: At night terror reaches {reach}″.
      - {roll: leadership, add: leadership, when: test=terror, unless: [sees-at-night, fearless]}

  - id: night-shooting
    name: Shooting at night
    aliases: [night shooting, night fighting, shooting in the dark]
    asks:
      - What is the penalty to shoot in the dark?
    summary: Shots are at {short:+} to hit, and {long:+} at long range.
    text: >-
      At night every missile weapon is at {short:+} to hit at short range, and at {long:+} at long
      range. Warriors with [[night-vision]] ignore this.
    figures: {short: -1, long: -2}
    source_line: 70
    calculators: [shooting, darkness]
    effects:
      - {use: night}
      - grant: deep-night-shot
        when: [long-range, fear-of-the-dark/long-range=extra]
      - {roll: hit, add: short, when: shooting, unless: [sees-at-night, deep-night-shot]}
      - {roll: hit, add: long, when: [shooting, not sees-at-night, deep-night-shot]}

  - id: night-psychology
    name: Nerves at night
    aliases: [night leadership, psychology at night]
    summary: Psychology tests are at {leadership:+} Leadership.
    text: >-
      At night every psychology test, such as fear or panic, is taken at {leadership:+} Leadership.
      [[night-terror|Terror]] has its own penalty instead. Creatures that are
      [[core/immune-to-psychology]] ignore the night's Leadership penalties and flee no faster for
      the dark. Those with [[night-vision]] ignore them too.
    figures: {leadership: -1}
    source_line: 72
    calculators: [psychology, darkness, bottle]
    effects:
      - grant: lesser-test
        when: test=rally or test=restrain-frenzy or test=stupidity or test=charge-light or test=imperial-resolve or test=leadership
      - roll: leadership
        add: leadership
        when: [psychology, not lesser-test or fear-of-the-dark/other-tests=penalised, not fearless or test=restrain-frenzy]
        unless: [test=terror, sees-at-night, "has:immune-to-psychology"]
      - roll: leadership
        add: leadership
        when: [bottle, fear-of-the-dark/bottle-test=penalised]
        unless: [sees-at-night, fearless]
      - {note: "This is not a psychology test, so the night does not change it.", when: [bottle, fear-of-the-dark/bottle-test=unaffected]}

  - id: flaming-arrows
    name: Flaming arrows
    aliases: [fire arrows, flammable]
    topic: weapons
    asks:
      - Can I shoot fire arrows?
    summary: Any bow may shoot fire, which causes {wounds} wounds on a flammable target.
    text: |-
      A warrior with any kind of bow may use flaming arrows. It costs {points} more point, and has {movement:+} Movement for carrying a brazier.

      - The arrows are fire attacks. Each wound on a flammable creature becomes {wounds}.
      - An arrow that hits a Skaven warpfire thrower blows it up on a D6 roll of {explodes}+, even if it causes no wound.
    missing: The article prices the arrows in points, which Mordheim does not use.
    figures: {points: 1, movement: -1, wounds: 2, explodes: 4}
    source_line: 76
    calculators: [shooting]
    inputs:
      - {name: flaming-arrows, label: Flaming arrows, calculators: [shooting]}
      - {name: target-flammable, label: The target is flammable, calculators: [shooting]}
      - {name: target-warpfire, label: The target is a warpfire thrower, calculators: [shooting]}
    effects:
      - {grant: fire-attack, when: [flaming-arrows, "weapon:bows"], text: The arrows are fire attacks.}
      - {change: damage, set: wounds, fallback: false, when: [flaming-arrows, "weapon:bows", target-flammable]}
      - inflict: explodes
        needs: explodes
        when: [flaming-arrows, "weapon:bows", target-warpfire]
        text: A hit blows up the warpfire thrower on {explodes}+.
      - {note: Only a bow shoots flaming arrows., when: flaming-arrows, unless: "weapon:bows"}

  - id: night-spells
    name: Spells at night
    aliases: [magic at night, spell range]
    asks:
      - How far can I cast in the dark?
    summary: A spell that needs line of sight reaches {reach}″ at most.
    text: >-
      At night a spell that needs line of sight reaches no further than {reach}″. Wizards can see
      beyond that, but will not risk the cast. Those with [[night-vision]] ignore this limit.
    figures: {reach: 20}
    source_line: 91
    calculators: [darkness, cast]
    effects:
      - {change: spell-range, set: reach, unless: sees-at-night, text: "Spells that need line of sight reach {reach}″."}

  - id: night-cavalry
    name: Cavalry charges at night
    summary: A cavalry charge adds {bonus:+} to combat resolution.
    missing: Combat resolution is a Warhammer Fantasy rule. Neither Mordheim nor the article has it.
    figures: {bonus: 1}
    source_line: 99
    effects:
      - leave_out: The bonus is to combat resolution, which Mordheim does not have.
        when: [melee, mounted, charging]

  - id: simulating-darkness
    name: Simulating darkness
    sheet: never
    aliases: [atmosphere, fairy lights]
    optional: true
    summary: Five ways to make the table itself dark. The author calls them silly, and never tried them.
    text: |-
      - Play in the evening, with the lights turned down.
      - Thread white Christmas lights through the scenery, a bulb to each piece, and dim the room.
      - For pitch darkness, stand a screen across the middle of the table. Take it away piece by piece as units reach it.
      - Move units their full distance in a random direction, and count any collision as a charge.
      - Light the board dimly from its sides, with weak portable lamps.
    source_line: 288

traits:
  - id: night-vision
    name: Night vision
    aliases: [nocturnal, see in the dark]
    asks:
      - Who can see at night?
    summary: The warrior ignores the night's effects on shooting, psychology and spells.
    text: |-
      A warrior with night vision ignores what the night does to missile fire, psychology and spells. The article names some monsters as examples, and allows that others have it too.

      To keep a game fair, give {allowance} gc to a player whose enemy is not hampered by the dark, unless the scenario is built on that difference.
    figures: {allowance: 100}
    races:
      - skaven
      - night-goblin
      - troll
      - vampire
      - dark-elf
      - dwarf-miner
      - chaos-dwarf
      - undead
      - manticore
      - griffon
      - hippogriff
      - swarm
      - daemon
      - {id: dwarf, when: fear-of-the-dark/dwarfs=all}
      - {id: ghoul, when: fear-of-the-dark/ghouls=undead}
    source_line: 102
    calculators: [darkness, shooting, psychology, bottle]
    effects:
      - {grant: sees-at-night, text: The warrior ignores the night's penalties.}

rulings:
  - id: dwarfs
    rule: night-vision
    question: Which Dwarfs have night vision?
    options:
      - {id: miners, text: Only Dwarf miners.}
      - {id: all, text: Every Dwarf.}
    reason: The rule names miners, though the article's introduction speaks of Dwarfs in general.
  - id: ghouls
    rule: night-vision
    question: Do Ghouls share the night vision of the undead?
    options:
      - {id: undead, text: "Yes, they count as undead here."}
      - {id: living, text: "No, they are living creatures."}
    reason: The article does not list them, but counts them with Vampires among the things that hunt by night.
  - id: other-tests
    rule: night-psychology
    question: Are rallying, restraining frenzy, stupidity, the deadsight test and other Leadership tests penalised at night?
    options:
      - {id: penalised, text: "Yes, they are all at {leadership:+}."}
      - {id: unaffected, text: "No, only tests such as fear and panic are."}
    reason: The article gives two examples and leaves its list open.
  - id: bottle-test
    rule: night-psychology
    question: Is a bottle or rout test penalised at night?
    options:
      - {id: unaffected, text: "No, it is not a psychology test."}
      - {id: penalised, text: "Yes, it is at {leadership:+}."}
    reason: It takes the place of Warhammer's break test, which is not a psychology test.
  - id: long-range
    rule: night-shooting
    question: Does the night's penalty at long range include the usual one?
    options:
      - {id: total, text: "Yes. Night is a flat {short:+}, and long range adds its usual penalty."}
      - {id: extra, text: "No. Night is {long:+} at long range, on top of the usual penalty."}
    reason: The two figures differ by just the usual penalty, which suggests that the larger is a total.
