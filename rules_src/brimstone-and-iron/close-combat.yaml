topic: weapons
weapons:
  - id: unarmed
    name: Unarmed
    aliases: [unarmed attack, punch]
    replaces: [core/fist]
    kind: melee
    strength: user-1
    hit: -2
    save: 1
    known: {strength: restored, hit: restored, save: restored}
    traits: [core/bare-handed, {id: core/one-attack, when: brimstone-and-iron/base-rules=kept}]
    summary: "{hit:+} to hit, Strength {strength}, and {save:+} to the enemy's save."
    text: >-
      A creature that usually fights with weapons is at {hit:+} to hit without one, so it may
      [[seven-plus|need 7 or more]]. It strikes at Strength {strength}, and the enemy's save is
      {save:+}.
    see_also: [street-fighting, pugilism, saves-without-armour]
    source_line: 5
    effects:
      - {use: unarmed, side: any}

  - id: brass-knuckles
    name: Brass knuckles
    replaces: [core/brass-knuckles]
    aliases: [knuckleduster, gauntlet]
    kind: melee
    strength: user
    hit: -2
    save: 1
    known: {hit: restored, strength: assumed, save: assumed}
    traits: [core/bare-handed]
    summary: An unarmed attack at the user's full Strength, still at {hit:+} to hit.
    text: >-
      A blow with brass knuckles, a metal gauntlet or the like counts as [[unarmed]]. It is at
      {hit:+} to hit, unless the fighter has [[street-fighting]] or [[pugilism]].
    source_line: 5

  - id: dagger
    name: Dagger
    aliases: [knife]
    replaces: [core/dagger]
    kind: melee
    strength: user
    save: 1
    figures: {surprise: 1}
    summary: "{save:+} to the enemy's save. Quick in a surprise attack."
    text: >-
      The enemy's save is {save:+}. In a surprise attack, the referee may give {surprise:+}
      Initiative to a fighter on either side who uses a dagger in place of any other weapon.
    source_line: 7
    inputs:
      - {name: surprise, label: A surprise attack, calculators: [melee]}
    effects:
      - {change: initiative, add: surprise, when: surprise}

  - id: improvised-weapon
    name: Improvised weapon
    aliases: [improvised]
    kind: melee
    strength: user
    hit: -1
    save: 1
    known: {hit: restored, save: restored}
    summary: The user's Strength, {hit:+} to hit, and {save:+} to the enemy's save.
    source_line: 7

  - id: wrestling
    name: Wrestling
    aliases: [grappling]
    kind: melee
    strength: user-1
    hit: -2
    save: 1
    known: {strength: restored, hit: restored, save: restored}
    traits: [core/bare-handed]
    summary: An unarmed attack like any other, unless the fighter has Wrestling Skill.
    text: >-
      Plain wrestling is an [[unarmed]] attack: {hit:+} to hit, Strength {strength}, and {save:+} to
      the enemy's save. A fighter with [[wrestling-skill]] can also throw and pin.
    source_line: 7
    inputs:
      - {name: target-pinned, label: The target is in a pin with someone else, calculators: [melee]}
    effects:
      - change: target-ws
        at_most: wrestling-skill.pinned_ws
        side: any
        when: target-pinned
        text: A fighter in a pin is struck as if it had Weapon Skill {wrestling-skill.pinned_ws}.
      - {roll: parry, auto: fail, side: any, when: target-pinned}

  - id: hand-weapon
    name: Hand weapon
    kind: melee
    strength: user
    traits: [hand-weapons]
    summary: Strikes at the user's Strength, with the usual save modifier for it.
    source_line: 9
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}

  - id: sword
    name: Sword
    replaces: [core/sword]
    kind: melee
    strength: user
    traits:
      - hand-weapons
      - {id: core/parry, when: [brimstone-and-iron/heroic=off, brimstone-and-iron/base-rules=kept]}
    summary: A hand weapon. With the heroic rules, it forces the enemy to reroll one hit.
    see_also: [heroic-combat]
    source_line: 11
    effects:
      - {note: The target has a sword to defend with., side: target, when: parry-test-hit}

  - id: axe
    name: Axe
    replaces: [core/axe]
    kind: melee
    strength: user
    save: -1
    known: {save: restored}
    traits: [hand-weapons]
    summary: A hand weapon. With the heroic rules, a further {save:+} to the enemy's save.
    see_also: [heroic-combat]
    source_line: 11
    effects:
      - {grant: plain-save, when: [brimstone-and-iron/heroic=off, brimstone-and-iron/base-rules=dropped]}

  - id: club
    name: Mace or club
    aliases: [mace, club, hammer]
    replaces: [core/club]
    kind: melee
    strength: user
    traits:
      - hand-weapons
      - {id: core/concussion, when: brimstone-and-iron/heroic=on or brimstone-and-iron/base-rules=kept}
    summary: A hand weapon. With the heroic rules, it stuns more often.
    see_also: [heroic-combat]
    source_line: 11
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}

  - id: great-weapon
    name: Great weapon
    replaces: [core/double-handed-weapon]
    kind: melee
    strength: user+2
    figures: {mounted_strength: 1}
    traits: [core/two-handed]
    summary: Strength {strength}, or {mounted_strength:+} when mounted. Strikes last, except on a charge.
    text: |-
      A great weapon strikes at Strength {strength} on foot. From the saddle its bonus is only {mounted_strength:+}.

      - It strikes last whenever blows go by Initiative. A charger still strikes first.
      - Its bearer cannot use a shield in close combat, but may against missiles.
      - Under the Combat Score system, its bearer loses any draw and takes one hit, whatever the fighters' Weapon Skill and Initiative.
    source_line: 11
    effects:
      - {grant: plain-strength, when: mounted}
      - {change: attack-strength, add: mounted_strength, when: mounted}
      - {change: strike-order, set: -1, unless: [charging, never-last], text: "It strikes last, except on a charge."}

  - id: flail
    name: Flail
    replaces: [core/flail]
    kind: melee
    strength: user+2
    traits: [core/first-round-only, core/two-handed, awkward-in-the-saddle]
    summary: Strength {strength} in the first round, and the user's own after it. Two-handed.
    source_line: 13

  - id: morning-star
    name: Morning star
    aliases: [morning star mace]
    replaces: [core/morning-star]
    kind: melee
    strength: user+1
    figures: {fumble: 2, usual_fumble: 1}
    traits: [core/first-round-only, core/no-second-weapon, awkward-in-the-saddle]
    summary: Strength {strength} in the first round. Swords cannot parry it.
    text: |-
      A morning star strikes at Strength {strength} in the first round of a combat, and at the user's own after that.

      - It gives no extra attack when paired with another morning star, a hand weapon, an ironfist or a buckler.
      - With the [[heroic-combat|heroic rules]], a sword cannot parry it.
      - Under the Combat Score system, each 1 that its bearer rolls gives the enemy {fumble:+}, and not {usual_fumble:+}.
    source_line: 13
    effects:
      - {roll: parry, auto: fail, side: warrior, when: parry-test-hit, text: A sword cannot parry it.}

  - id: halberd
    name: Halberd
    aliases: [polearm, glaive, poleaxe, quarterstaff]
    replaces: [core/halberd]
    kind: melee
    strength: user+1
    traits: [core/two-handed, against-riders]
    summary: Strength {strength}, two-handed, and quicker against riders and fliers.
    text: These rules cover other polearms too, such as the glaive, the poleaxe and the quarterstaff.
    source_line: 15

  - id: spear
    name: Spear
    aliases: [infantry spear, mounted spear, cavalry spear]
    replaces: [core/spear]
    kind: melee
    strength: user
    figures: {ranks: 2, mounted_charge: 1}
    traits:
      - core/no-second-weapon
      - {id: core/strikes-first, when: brimstone-and-iron/base-rules=kept}
    summary: On foot, fights from behind a friend. Mounted, {mounted_charge:+} Strength on a charge.
    text: |-
      **On foot,** a spear fights in {ranks} ranks, except in a round in which its unit charges. A spearman who is alone or in an unformed unit may fight without touching the enemy, if he touches a friend who is in the combat. He may use a shield or buckler, but no other weapon at the same time. He has [[against-riders|reach against riders and fliers]].

      **Mounted,** a spear gives {mounted_charge:+} Strength on a charge.
    source_line: 15
    inputs:
      - {name: target-flying, label: The target flies, calculators: [melee]}
    effects:
      - {change: initiative, add: against-riders.initiative, when: [melee, target-mounted or target-flying], unless: mounted}
      - {change: attack-strength, add: mounted_charge, when: [mounted, charging]}

  - id: lance
    name: Lance
    replaces: [core/lance]
    kind: melee
    strength: user+2
    traits: [core/charge-only, core/riders-only, core/no-second-weapon]
    summary: Strength {strength} on a charge. For riders only.
    source_line: 17

  - id: pike
    name: Pike
    replaces: [core/pike]
    kind: melee
    strength: user
    figures: {ranks: 4, charging_ranks: 3, against_charge: 1, hampered: -1, cramped: -2, initiative: 1, score: 1}
    known: {hampered: restored, cramped: restored}
    traits: [core/two-handed]
    summary: Strikes before chargers, with {against_charge:+} Strength against charging cavalry. Clumsy indoors.
    text: |-
      A pike needs both hands. It fights in {ranks} ranks, or {charging_ranks} when charging.

      - In the first round it strikes first, even before chargers. Only an enemy who strikes first by a special ability or by magic goes before it.
      - In the turn in which cavalry, a chariot or a monster charges it, it has {against_charge:+} Strength against that charger.
      - None of this works against an enemy at the flank or rear, where the pike is at {hampered:+} to hit. A lone pikeman gets the first strike and the Strength only against enemies to his front.
      - It has {initiative:+} Initiative against fliers, from any side. Under the Combat Score system it has {score:+} to its score against them, and the Initiative bonus settles a draw.
      - In woods or buildings it is at {hampered:+} to hit, or {cramped:+} where it is very cramped.

      For pikes in close formation, woods are very difficult ground and thick woods are impassable. In loose formation, woods are difficult and thick woods very difficult.
    notes: The bonus "when charging" printed under this heading is the lance's, out of place.
    source_line: 17
    inputs:
      - {name: flanked, label: The enemy is at the flank or rear, calculators: [melee]}
      - {name: indoors, label: Inside a building or ruin, calculators: [melee], shared: true}
      - {name: in-woods, label: In woods, calculators: [melee], shared: true}
      - {name: cramped, label: Very cramped, calculators: [melee], shared: true}
      - {name: target-monster, label: The target is a monster or chariot, calculators: [melee]}
      - {name: target-flying, label: The target flies, calculators: [melee]}
    effects:
      - change: strike-order
        set: 2
        when: [first-round, "not charging or not target-has:lightning-reflexes"]
        unless: flanked
        text: It strikes first, even before a charger.
      - change: strike-order
        set: 0
        when: [charging, "target-has:lightning-reflexes"]
        text: An enemy who strikes first by a special ability goes before it.
      - {change: attack-strength, add: against_charge, when: [charged, target-mounted or target-monster], unless: flanked}
      - {roll: hit, add: hampered, when: flanked, text: "{hampered:+} to hit at the flank or rear."}
      - {roll: hit, add: hampered, when: indoors or in-woods, unless: cramped, text: "{hampered:+} to hit in woods or buildings."}
      - {roll: hit, add: cramped, when: cramped, text: "{cramped:+} to hit where it is very cramped."}
      - {change: initiative, add: initiative, when: [melee, target-flying]}

  - id: whip
    name: Whip
    kind: melee
    strength: user-1
    figures: {initiative: 1, ranks: 2, score: 1}
    summary: Strength {strength} and {initiative:+} Initiative. It cannot be parried.
    text: |-
      A whip strikes at Strength {strength}, with {initiative:+} Initiative. No sword or buckler can parry it. It reaches past a friend, so it fights in {ranks} ranks unless its unit charged that turn.

      Under the Combat Score system it adds {score} to the score, and its Initiative bonus settles a draw. The first hit of a round is then the whip's.
    source_line: 21
    effects:
      - {change: initiative, add: initiative, when: melee}
      - {roll: parry, auto: fail, side: warrior, text: A whip cannot be parried.}

  - id: buckler
    name: Buckler
    replaces: [core/buckler]
    kind: shield
    strength: user
    figures: {armour: 1}
    traits: [weapon-or-guard, {id: core/parry, when: brimstone-and-iron/base-rules=kept}]
    summary: "{armour:+} to the save in close combat only, or a second weapon."
    text: >-
      A buckler gives {armour:+} to the save in close combat, and nothing against missiles. On foot
      with a hand weapon, it earns the [[shield-bonus|shield bonus]] as well. A fighter with a hand
      weapon may instead use it as a second hand weapon for a round.
    missing: For critical damage it is a bludgeoning weapon, under rules that the article lacks.
    source_line: 19
    effects:
      - {grant: buckler-guards, side: target, when: melee, unless: [target-off-hand-use=attack, "target-holds:two-handed"]}
      - {change: armour-bonus, add: armour, side: target, when: buckler-guards}

  - id: ironfist
    name: Ironfist
    replaces: [core/iron-fist]
    kind: shield
    strength: user
    figures: {armour: 1}
    traits: [weapon-or-guard]
    summary: A bladed buckler. A second weapon, or {armour:+} to the save in close combat.
    text: >-
      Before each round, choose how to use it: as a second hand weapon, or for {armour:+} to the save
      in close combat only. It never earns the [[shield-bonus|shield bonus]].
    source_line: 19
    effects:
      - change: armour-bonus
        add: armour
        side: target
        when: melee
        unless: [target-off-hand-use=attack, "target-holds:two-handed"]

  - id: net
    name: Net
    aliases: [cloak, fighting net]
    kind: shield
    figures: {armour: 1, distraction: -1}
    known: {distraction: restored}
    summary: "{armour:+} to the save and {distraction:+} to hit in close combat. It stops some missiles."
    text: |-
      A whirled net or cloak gives {armour:+} to the save in close combat, and makes its user {distraction:+} to hit.

      It also gives {armour:+} to the save against thrown weapons and blowpipe darts at any range, and against arrows and bolts shot from beyond half range. It does nothing against sling stones or bullets.
    see_also: [throwing-net]
    source_line: 19
    effects:
      - {change: armour-bonus, add: armour, side: target, when: melee, unless: "target-holds:two-handed"}
      - {change: armour-bonus, add: armour, side: target, when: [shooting, "weapon:thrown or weapon:blowpipe"]}
      - {change: armour-bonus, add: armour, side: target, when: [shooting, "weapon:bows or weapon:crossbows", long-range]}
      - {roll: hit, add: distraction, side: target, when: [melee, brimstone-and-iron/net=enemy], unless: "target-holds:two-handed"}
      - {roll: hit, add: distraction, side: any, when: [melee, "holds:net", brimstone-and-iron/net=user], unless: "holds:two-handed"}

rulings:
  - id: net
    rule: net
    question: Whose rolls to hit does a net make worse?
    options:
      - {id: enemy, text: "The enemy's, so the user is harder to hit."}
      - {id: user, text: The user's own.}
    reason: The wording allows both, but the net is there to entangle and distract the enemy.
