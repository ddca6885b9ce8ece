topic: weapons
traits:
  - id: bare-handed
    name: Bare-handed
    asks:
      - Can I punch with my free hand for a second attack?
    summary: An empty hand is not a second weapon.
    notes: If the main hand is empty, the calculator makes every attack with the off hand's close combat weapon.
    effects:
      - change: off-hand-attacks
        at_most: 0
        side: any
        when: "holds:bare-handed or weapon:bare-handed"
        unless: boxes
        text: An empty hand is not a second weapon.

  - id: one-attack
    name: One attack only
    summary: The warrior makes {attacks} attack, whatever its profile says.
    figures: {attacks: 1}
    effects:
      - {change: attacks, at_most: attacks, unless: off-hand-attack, text: "Only {attacks} attack is made."}
      - {change: extra-attacks, multiply: 0, text: No skill adds an attack.}

  - id: concussion
    name: Concussion
    aliases: [bludgeoning]
    asks:
      - Does a hammer, mace or club stun on a two?
    summary: The weapon stuns more often.
    text: Roll the injuries that it causes on this table.
    dice: D6
    rows:
      - {roll: 1, name: Knocked down, outcome: knocked_down}
      - {roll: 2-4, name: Stunned, outcome: stunned}
      - {roll: 5-6, name: Out of action, outcome: out_of_action}
    calculators: [melee]
    effects:
      - {roll: injury, table: concussion, unless: "target-has:hard-head", text: This weapon stuns more often.}

  - id: parry
    name: Parrying weapon
    summary: Its bearer may parry one hit in each close combat phase.
    see_also: [parrying]
    effects:
      - grant: parry-beats
        side: target
        when: "not target-holds:two-handed or target-holds:two-handed-parry"
        unless: ["target-holds:morning-star", "target-holds:difficult-to-use"]
        text: The target may parry the best hit.

  - id: two-handed
    name: Two-handed
    aliases: [2 handed, two handed weapons, two hands]
    asks:
      - Can I use a shield with a halberd or a great weapon?
    summary: No second weapon, buckler or shield in close combat. A shield still counts against shots.
    effects:
      - change: off-hand-attacks
        at_most: 0
        side: any
        when: "holds:two-handed"
        text: A two-handed weapon leaves no hand for another.

  - id: no-second-weapon
    name: No second weapon
    summary: The weapon gives no extra attack when paired with another.
    effects:
      - change: off-hand-attacks
        at_most: 0
        side: any
        when: "holds:no-second-weapon"
        unless: pairs-anyway
        text: This weapon cannot be paired with another.

  - id: first-round-only
    name: First round only
    summary: The weapon's Strength bonus counts only in the first round of a combat.
    effects:
      - {grant: plain-strength, unless: [first-round, tireless], text: Its Strength bonus counts only in the first round.}

  - id: charge-only
    name: Charge only
    summary: The weapon's Strength bonus counts only when its bearer charges.
    effects:
      - {grant: plain-strength, unless: charging, text: Its Strength bonus counts only on a charge.}

  - id: riders-only
    name: Riders only
    summary: Only a mounted warrior can use the weapon.
    effects:
      - {forbid: Only a mounted warrior can use this weapon., unless: mounted}

  - id: strikes-first
    name: Strikes first
    summary: In the first round the bearer strikes as early as a charger does.
    see_also: [strike-order]
    effects:
      - {change: strike-order, set: 1, when: first-round, text: It strikes first in the first round.}

  - id: strikes-last
    name: Strikes last
    asks:
      - Does a great weapon strike last even when charging?
    summary: The bearer strikes after everyone else, even on a charge.
    see_also: [strike-order, strongman]
    effects:
      - {change: strike-order, set: -1, unless: never-last, text: It strikes last.}

  - id: bows
    name: Bows
    sheet: never
    summary: The short bow, bow, long bow and elf bow. Some rules apply to all of them.

  - id: crossbows
    name: Crossbows
    sheet: never
    summary: The crossbow, repeater crossbow and crossbow pistol. Some rules apply to all of them.

  - id: blackpowder
    name: Blackpowder
    aliases: [black powder, gunpowder, firearms, guns]
    summary: A weapon fired with gunpowder. Some rules apply to all of them.
    text: The save modifier given for a firearm is the whole of it. Do not add that of its Strength.

  - id: move-or-fire
    name: Move or fire
    asks:
      - Can I move and fire a crossbow or a handgun?
    summary: The weapon cannot be fired in a turn in which its bearer moved.
    see_also: [nimble]
    effects:
      - {forbid: This weapon cannot be fired after moving., when: [shooting, moved], unless: moves-and-fires}

  - id: reload
    name: Reload
    aliases: [prepare shot, reloading]
    asks:
      - How often can a handgun or a pistol fire?
      - Can I shoot a gun every turn?
    summary: The weapon fires every other turn. A brace of pistols fires every turn.
    inputs:
      - {name: fired-last-turn, label: Fired last turn, calculators: [shooting], after_shot: next-turn}
    effects:
      - forbid: This weapon fires only every other turn.
        when: [shooting, fired-last-turn]
        unless: reloads-at-once

  - id: thrown
    name: Thrown
    aliases: [throwing weapons]
    summary: No penalty to hit for long range or for moving.
    effects:
      - {grant: no-long-range, text: A thrown weapon has no penalty for range.}
      - {grant: no-move-penalty, text: A thrown weapon has no penalty for moving.}

  - id: pistols
    name: Pistols and braces
    aliases: [brace, brace of pistols]
    asks:
      - Can I fire two pistols every turn?
    summary: A pistol also fires in close combat. A brace costs {cost} times as much, and fires every turn.
    figures: {cost: 2}
    see_also: [pistol-in-close-combat, pistolier]
    inputs:
      - {name: brace, label: A brace of pistols, calculators: [shooting, melee]}
      - {name: pistol-spent, label: The pistol is already fired, calculators: [melee]}
    effects:
      - {grant: fires-in-melee}
      - {grant: reloads-at-once, when: brace, text: A brace fires every turn.}
      - {grant: pistol-empty, when: pistol-spent or has-struck, text: The pistol has been fired.}

  - id: pistol-in-close-combat
    name: Pistol in close combat
    asks:
      - Can I use a pistol in hand to hand?
    summary: Once in a combat, a pistol gives {attacks:+} attack with its own Strength and save modifier.
    text: >-
      Once in each combat, a pistol gives {attacks:+} attack in place of a second weapon's. Roll to
      hit on Weapon Skill, and use the pistol's Strength and save modifier. It can be parried. A
      brace makes {brace_attacks} such attacks in the first round.
    notes: >-
      In the calculator, put the pistol in the off hand. In the main hand it makes its shot and
      nothing more, and once it is empty the other hand's weapon takes over.
    figures: {attacks: 1, brace_attacks: 2}
    calculators: [melee]
    effects:
      - {use: weapon, entry: fist, when: [melee, pistol-empty], text: The pistol is empty.}
      - {change: off-hand-attacks, set: attacks, text: "The pistol gives {attacks:+} attack."}
      - change: off-hand-attacks
        set: brace_attacks
        when: [brace, first-round, core/brace-beside-a-weapon=both-fire]
        unless: "main-hand:pistols"
        text: A brace makes {brace_attacks} attacks in the first round.
      - {change: attacks, at_most: attacks, when: melee, unless: off-hand-attack, text: A pistol makes one shot.}
      - change: extra-attacks
        add: attacks
        when: [brace, first-round]
        unless: "off-hand:any"
        text: The second pistol of the brace fires too.
      - change: extra-attacks
        at_most: attacks
        when: [brace, first-round]
        unless: "off-hand:any"
        text: No skill adds a shot.
      - change: extra-attacks
        multiply: 0
        when: "not brace or not first-round or off-hand:any"
        text: No skill adds a shot.

rulings:
  - id: brace-beside-a-weapon
    rule: pistol-in-close-combat
    question: Do both pistols of a brace fire when the warrior also strikes with another weapon?
    options:
      - {id: both-fire, text: "Yes, as well as the other weapon's attacks."}
      - {id: a-hand-each, text: "No. Each pistol takes a hand, so only one fires beside another weapon."}
    reason: The rulebook gives a brace its attacks in the first round, and does not say whether they add to the warrior's own or replace them.
