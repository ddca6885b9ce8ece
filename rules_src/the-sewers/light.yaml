topic: darkness
rules:
  - id: light
    name: Light in the sewers
    sheet: full
    aliases: [sewer darkness, sewer light]
    asks:
      - Do I need a torch or a lantern in the sewers?
    summary: "{penalty:+} to all rolls without a light. Four races get {bonus:+} to all rolls instead."
    text: |-
      The sewers are darker than any street at night, with only a faint glow from fungus.

      - [[sewer-dweller|Sewer dwellers]] get {bonus:+} to all their rolls underground.
      - Any other warrior who has no light is at {penalty:+} to all rolls, except a roll for falling.
      - A [[torch]] takes the place of a shield or a weapon. A [[lantern]] takes the place of a shield.
    notes:
      - Each warrior's modifier goes on its own rolls. The attacker rolls to hit, to wound and for injuries, and the target rolls its armour save and its tests.
      - Natural 1s and 6s keep their meaning. Whether a 6 is a critical hit goes by the score needed before this modifier.
      - The modifier on a save adds up with the others, so it can win back a save that Strength took away. It gives none to a warrior with no armour.
      - A light near one warrior counts for the other only if it would reach from the far side, across both distances.
    figures: {bonus: 1, penalty: -1, reach: 9, six: 6}
    known: {reach: assumed}
    source_line: 34
    calculators: [darkness, shooting, melee, psychology, bottle, hazards]
    effects:
      - {change: light-radius, set: reach, fallback: true}
      - {grant: light-at-hand, when: has-light, text: The warrior carries a light.}
      - grant: light-at-hand
        when: [nearest-light <= light-radius, the-sewers/whose-light=within-nine]
        text: The warrior is close enough to a light.
      - {grant: light-at-target, when: target-has-light}
      - {grant: light-at-target, when: [target-nearest-light <= light-radius, the-sewers/whose-light=within-nine]}
      - {change: sewer-roll, set: bonus, when: "has:sewer-dweller"}
      - {change: sewer-roll, set: penalty, unless: ["has:sewer-dweller", falling-roll, light-at-hand]}
      - {change: target-sewer-roll, set: bonus, when: "target-has:sewer-dweller"}
      - {change: target-sewer-roll, set: penalty, unless: ["target-has:sewer-dweller", light-at-target]}
      - {change: sewer-direction, set: 1}
      - {change: sewer-direction, set: -1, when: the-sewers/direction=on-the-dice}
      - {roll: hit, add: sewer-roll, when: [attack, sewer-roll]}
      - {roll: wound, add: sewer-roll, when: [attack, sewer-roll, the-sewers/all-rolls=all]}
      - {roll: injury, add: sewer-roll, when: [attack, sewer-roll, the-sewers/all-rolls=all]}
      - {change: save-roll, add: target-sewer-roll, when: [target-sewer-roll, the-sewers/all-rolls=all]}
      - {roll: cast, add: sewer-roll, when: [casting, sewer-roll, the-sewers/all-rolls=all]}
      - {roll: resist, add: target-sewer-roll, when: [casting, target-sewer-roll, the-sewers/all-rolls=all]}
      - {roll: leadership, add: sewer-roll, per: sewer-direction, when: sewer-roll}
      - {roll: test, add: sewer-roll, per: sewer-direction, when: sewer-roll}
      - {roll: target-test, add: target-sewer-roll, per: sewer-direction, when: target-sewer-roll}
      - {roll: hit, ceiling: six, when: [attack, sewer-roll < 0, the-sewers/sixes=succeed]}
      - {roll: wound, ceiling: six, when: [attack, sewer-roll < 0, the-sewers/sixes=succeed]}
      - note: A carried light takes a hand, so check that the warrior has one free.
        when: [melee, has-light, "off-hand:any or holds:two-handed"]
        unless: "holds:torch"
      - note: The light by the target may not reach the warrior. If it does, give the warrior's own distance from a light.
        when: [darkness or shooting, sewer-roll < 0, light-at-target]
        unless: own-light-distance >= 0

traits:
  - id: sewer-dweller
    name: Sewer dweller
    aliases: [sewer bonus]
    summary: "{light.bonus:+} to all rolls underground, with or without a light."
    races: [skaven, night-goblin, chaos-dwarf, dark-elf]
    see_also: [light]
    source_line: 34
    calculators: [darkness, shooting, melee, psychology, bottle, hazards]
    effects:
      - {note: "A sewer dweller gets {light.bonus:+}, with or without a light.", when: sewer-roll, unless: falling-roll}

equipment:
  - id: torch
    name: Torch (sewers)
    summary: Costs {price} gc. Carried in place of a shield or a weapon.
    price: 0
    same_as: into-the-dark/torch
    traits: [core/torch]
    see_also: [light]
    source_line: 34
  - id: lantern
    name: Lantern (sewers)
    summary: Costs {price} gc. Carried in place of a shield.
    price: 1
    same_as: into-the-dark/lantern
    traits: [core/lantern]
    see_also: [light]
    source_line: 34

rulings:
  - id: direction
    rule: light
    question: Does the light rule's bonus help on a test that must roll low?
    options:
      - {id: by-effect, text: "The bonus always helps the roller, and the penalty always hurts."}
      - {id: on-the-dice, text: "Add it to the dice, so the bonus makes such a test harder."}
    reason: >-
      The rule is meant as a reward and a penalty. This covers the light rule alone: helpers at a
      manhole always help, and a season's penalty always hurts.
  - id: whose-light
    rule: light
    question: Who counts as having a light?
    options:
      - {id: within-nine, text: "Anyone who carries one, or is within {reach}″ of one."}
      - {id: own, text: Only a warrior who carries one.}
    reason: The article gives a light no radius, so the default borrows that of the tunnel rules' torch.
  - id: all-rolls
    rule: light
    question: Which rolls are "all rolls"?
    options:
      - {id: all, text: "To hit, to wound, armour saves, injuries and tests."}
      - {id: hit-and-tests, text: Only rolls to hit and tests.}
    reason: The article makes only one exception, for falling, so it seems to mean the rest.
  - id: sixes
    rule: light
    question: Does a natural {six} still hit and wound for a warrior with no light?
    options:
      - {id: no-promise, text: Only if it reaches the score needed.}
      - {id: succeed, text: "Yes, it always does."}
    reason: Neither the article nor the base game makes a {six} an automatic success.
