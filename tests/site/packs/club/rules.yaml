rules:
  - id: cellar-damp
    name: Cellar damp
    summary: Damp reaches {reach}″ from a drain.
    figures: {reach: 4}
    text: |
      A warrior in the damp rolls on the rot table,
      and so does one who drops a crowbar. Roll on the rot table once.

      - **Wet** boots count.
      - Dry boots do *not*.

      ### Drying out
      1. Leave the damp.
      2. Wait for [[rot-table|the next roll]].
    notes: Agree on the drains first.
    missing: The size of a drain.

tables:
  - id: rot-table
    name: Rot table
    summary: What the damp does.
    dice: 2D6
    rows:
      - {roll: 2-4, name: Rotten, text: The boots are lost.}
      - {roll: 5-11, name: Damp, text: Nothing happens.}
      - {roll: 12+, name: Dry, text: The warrior is cheered.}

weapons:
  - id: crowbar
    name: Crowbar
    summary: Opens doors and heads.
    kind: melee
    strength: user+1
    price: 7
    known: {strength: assumed, save: unknown}

patches:
  - entry: core/bow
    figures: {range: 21}
    why: Our tables are small.
