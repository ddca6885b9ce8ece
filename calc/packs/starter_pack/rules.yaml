# yaml-language-server: $schema=pack.schema.json
# One of each thing, to change or delete. Any other .yaml or .csv file here is read too.

weapons:
  - id: harpoon
    name: Harpoon
    summary: A barbed spear that is thrown up to {range}″.
    kind: missile
    range: 10
    strength: 4
    price: 15

rules:
  - id: river-fog
    name: River fog
    summary: Shots through fog are at {penalty:+} to hit.
    text: Roll on the [[weather]] table before the game to see whether there is fog.
    calculators: [shooting]
    # Each number stands once. Texts and effects use it by name.
    figures: {penalty: -1}
    # This adds a tick box to the form, and --fog to the command.
    inputs:
      - {name: fog, label: There is fog, calculators: [shooting]}
    effects:
      - roll: hit
        add: penalty
        when: [shooting, fog, not target-has-light or PACK-ID/fog-and-light=hides]

tables:
  - id: weather
    name: Weather
    summary: Rolled once, before the warbands deploy.
    dice: D6
    rows:
      - {roll: 1-2, name: Fog, text: "[[river-fog]] lies over the whole table."}
      - {roll: 3-6, name: Clear, text: No effect.}

rulings:
  - id: fog-and-light
    rule: river-fog
    question: Does fog hide a target who carries a light?
    options:
      - {id: hides, text: Yes. Fog hides everyone.}
      - {id: clears, text: No. The light gives the target away.}
    reason: Fog scatters light, and one rule for all is easier to remember.

# `wyrdlight check` runs these, and the rule's page prints them.
examples:
  - rule: river-fog
    name: A harpoon thrown into fog
    calculator: shooting
    given: {bs: 4, weapon: harpoon, distance: 4, toughness: 3, fog: true}
    expect: {hit: 1/2}
    why: BS 4 hits on 3+, and fog makes that 4+, which is three faces of six.
