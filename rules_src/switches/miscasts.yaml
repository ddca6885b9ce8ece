format: 2
id: miscasts
title: Miscasts
switch: Magic
credit: {author: The Hull Mordheim event, work: Hull house rules}
summary: The worst roll to cast is dangerous.
topic: magic
tables:
  - id: miscast
    name: Miscasts
    aliases: [miscast, double one]
    summary: A roll to cast of double {face} is a miscast, and nothing rerolls it.
    text: Roll on this table. A [[rabbits-foot]] may reroll one die of the table's roll.
    figures: {face: 1}
    amends: [casting]
    calculators: [cast]
    dice: 2D6
    rows:
      - {roll: 2, name: Dragged away, text: "The caster leaves the warband for good. Each model touching it takes a Strength {strength} hit.", figures: {strength: 10}}
      - {roll: 3-6, name: Blast, text: "The caster and each model within {reach}″ take a Strength {strength} hit, with no armour save.", figures: {reach: 2, strength: 6}}
      - {roll: 7, name: Strain, text: "The caster takes a Strength {strength} hit, with no armour save.", figures: {strength: 2}}
      - {roll: 8-9, name: Terror, text: "The caster takes a Strength {strength} hit, with no armour save. It flees {flees}″ at random, and again each turn until it passes a Leadership test.", figures: {strength: 8, flees: 2D6}}
      - {roll: 10-11, name: Forgotten, text: "The spell fails, and is lost for this battle."}
      - {roll: 12, name: Drained, text: "The caster takes a Strength {strength} hit, with no armour save. Every spell ends, and no more are cast in this battle. Each turn, a daemon that fails a Leadership test is a casualty.", figures: {strength: 4}}
    effects:
      - {leave_out: "A miscast, which no skill or item rerolls.", when: casting, unless: prayer}
