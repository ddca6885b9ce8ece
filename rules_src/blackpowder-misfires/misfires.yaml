topic: combat
tables:
  - id: misfires
    name: Misfires
    aliases: [misfire, misfire chart, blackpowder misfires]
    asks:
      - What if my gun jams, explodes or blows up?
      - What if I roll a one to hit with a pistol?
    summary: When a blackpowder weapon rolls a {natural} to hit, roll on the misfire table.
    text: The rulebook suggests making such weapons {discount:%} cheaper while this rule is in use.
    notes: When a roll to hit is rerolled, the calculator goes by the second die.
    figures: {natural: 1, discount: 0.2, strength: 1, blast: 4}
    dice: D6
    rows:
      - {roll: 1, name: Boom, text: "The weapon is destroyed. The shooter takes a Strength {blast} hit, which is never critical.", also: weapon_explodes}
      - {roll: 2, name: Jammed, text: The weapon cannot fire again in this battle., also: weapon_jams}
      - {roll: 3, name: Phut, text: "No shot, and the next must wait one more turn.", also: shot_delayed}
      - {roll: 4-5, name: Click, text: No shot.}
      - roll: 6
        name: Ka-boom
        text: The shot hits, at {strength:+} Strength.
        effects: [{roll: hit, auto: pass}, {grant: overcharged}]
    calculators: [shooting]
    effects:
      - {roll: hit, fumble: natural, when: [shooting, "weapon:blackpowder"]}
      - {use: misfire-table, when: [shooting, "weapon:blackpowder"]}
      - {change: attack-strength, add: strength, when: overcharged}
      - {leave_out: Misfires of a pistol in close combat., when: [melee, "weapon:blackpowder"]}

examples:
  - rule: misfires
    name: A handgun
    calculator: shooting
    given: {weapon: handgun, bs: 3, distance: 6}
    expect: {hit: 19/36, effects.weapon_explodes: 1/36, outcomes.unharmed: 139/216}
    why: Half the shots hit and wound on 3+, and 1 in 36 is a Ka-boom that wounds on 2+. 1/3 + 5/216 = 77/216 wound.
