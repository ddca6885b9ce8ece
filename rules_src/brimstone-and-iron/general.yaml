topic: weapons
rules:
  - id: seven-plus
    name: Needing 7 or more to hit
    aliases: [7+ to hit, seven plus]
    topic: combat
    replaces: [core/seven-plus]
    summary: Roll a 6, then a second die. A 7 needs {follow_up}+ on it, and each further point needs one more.
    text: >-
      To roll a 7, first roll a 6, and then {follow_up}+ on a second die. Each point above 7 adds
      one to the second roll, until that too is out of a die's reach.
    figures: {follow_up: 4}
    source_line: 5
    calculators: [shooting, melee]
    effects:
      - {change: hit-follow-up, set: follow_up, text: ""}

  - id: saves-without-armour
    name: Saves for the unarmoured
    topic: combat
    summary: A weapon with a positive save modifier gives even a target with no armour a save.
    text: >-
      [[unarmed|Unarmed]] attacks and some weapons improve the enemy's save. Against them, even a
      target with no armour gets one, on {core/armour-saves.always}+. See [[core/armour-saves]] for
      how Strength bears on it.
    source_line: 5
    calculators: [melee]
    effects:
      - {note: The weapon gives even a target with no armour a save., when: [attack, "weapon:eases-saves", unarmoured, save-modifier > 0]}

  - id: replaced-weapons
    name: Replaced weapons
    sheet: never
    summary: This article's weapons take the place of the base game's weapons of the same kind.
    text: >-
      While this pack is on, each of its weapons replaces the base weapon of the same kind, and
      either name finds the one in force. The article gives no prices, so the base game's stand.
      Base weapons that it does not mention, such as the [[core/elf-bow]], are unchanged.
    missing: >-
      The article was written for Warhammer Fantasy. Its rules for ranks and formations are here for
      reference only, since Mordheim has none. It leans on the Combat Score and Heroic Combat
      systems, and contains neither.
    source_line: 5

  - id: two-hand-weapons
    name: Two hand weapons
    aliases: [double hand weapons, pair of hand weapons]
    topic: combat
    summary: On foot, a pair of hand weapons gives {core/two-weapons.attacks:+} attack.
    text: >-
      A fighter on foot with two hand weapons makes {core/two-weapons.attacks} attack more than its
      profile gives. Other weapons do not usually pair up: with a sword and a spear, it may use
      either in a round, but gains no attack. A mounted fighter gains none without a special rule.
    notes: The calculator also lets a dagger, a whip or an improvised weapon be one of the pair.
    source_line: 9
    calculators: [melee]
    effects:
      - {change: off-hand-attacks, at_most: 0, when: mounted, unless: fusillade, text: A mounted fighter gains no attack from a second weapon.}

  - id: shield-bonus
    name: Hand weapon and shield
    aliases: [shield bonus, sword and shield]
    topic: combat
    summary: On foot, a hand weapon with a shield gives a further {armour:+} to the save in close combat.
    text: >-
      A fighter on foot with a hand weapon and a shield has a save that is {armour} better in close
      combat than against missiles. In a formed unit, this counts only against enemies to the front.
      A mounted fighter does not get it without a special rule.
    figures: {armour: 1}
    source_line: 9
    calculators: [melee]
    effects:
      - change: armour-bonus
        add: armour
        when: [melee, "target-holds:hand-weapons", "target-holds:core/shield or buckler-guards"]
        unless: target-mounted

  - id: heroic-combat
    name: Heroic sword, axe and mace
    sheet: full
    aliases: [heroic combat]
    topic: combat
    optional: true
    summary: Swords force a reroll, axes pierce armour, and maces stun more often.
    text: |-
      - A [[sword]] parries: the enemy must reroll one of its dice to hit.
      - An [[axe]] gives a further {axe.save:+} to the enemy's save.
      - A [[club|mace or club]] stuns more often, as with [[core/concussion]].
    notes:
      - The calculator spends the parry on the first hit, main hand first.
      - With these rules off, a weapon that [[replaced-weapons|keeps its base rules]] still parries, pierces or stuns as in the base game.
    missing: These rules call for the Heroic Combat system's injury chart, which the article lacks. The base game's stands in.
    source_line: 11
    calculators: [melee]
    effects:
      - grant: other-parry
        when: [brimstone-and-iron/heroic=off, brimstone-and-iron/base-rules=dropped]
        text: Without the heroic rules, nothing in this article parries.
      - roll: parry
        test: hit
        when: ["parry or target-holds:sword", "parry or not target-holds:two-handed", brimstone-and-iron/heroic=on]
        text: The target's parry forces one hit to be rerolled.

  - id: stand-and-fire
    name: Stand and fire
    sheet: full
    aliases: [stand and shoot, throwing in a charge]
    topic: combat
    asks:
      - Can I shoot at someone who charges me?
      - Is there overwatch?
    summary: Shoot at a charger at {hit:+} to hit, or throw at {thrown:+}. Pistols may do so at any distance.
    text: |-
      A warrior who is charged may shoot at the charger at {hit:+} to hit, if the charge began more than half the charger's reach away. A pistol may do so however near the charger starts.

      These rules for thrown weapons are optional:

      - They may stand and fire at {thrown:+} to hit, in place of the usual penalty.
      - A charger may throw one on the way in, also at {thrown:+}, if the target is further off than its basic Movement. Halt the two sides {halt}″ apart, and remove casualties before they meet. Those kills count towards combat resolution.
      - If the throws wipe out a charged unit, the chargers may overrun. Against a lone model or an unformed unit, they may carry on into another model instead.
    notes: Mordheim has no charge reactions. The basic rule is Warhammer Fantasy's.
    missing: Combat resolution and overruns are not in the article.
    figures: {hit: -1, thrown: -2, halt: 2}
    known: {hit: restored, thrown: restored}
    source_line: 25
    calculators: [shooting]
    inputs:
      - {name: stand-and-fire, label: Stand and fire at a charger, calculators: [shooting]}
      - {name: close-charge, label: The charger starts within half its reach, calculators: [shooting]}
      - {name: throw-on-charge, label: Thrown while charging, calculators: [shooting]}
    effects:
      - {roll: hit, add: hit, when: stand-and-fire, unless: "weapon:thrown"}
      - {roll: hit, add: thrown, when: [stand-and-fire or throw-on-charge, "weapon:thrown"]}
      - {forbid: Only a pistol can stand and fire at so near a charger., when: [stand-and-fire, close-charge], unless: "weapon:pistols"}
      - {forbid: Only a thrown weapon can be used while charging., when: throw-on-charge, unless: "weapon:thrown"}

  - id: rainstorm
    name: Rainstorm
    aliases: [rain, storm, weather]
    asks:
      - Do guns misfire in wet weather?
    summary: Ranges are cut to {range_share:%}, and blackpowder fails to fire on {fails_on} or less.
    text: |-
      In a rainstorm:

      - Every missile weapon has {range_share:%} of its range.
      - Roll a D6 each time a blackpowder weapon is fired. On {fails_on} or less it fails to fire.
      - A [[grenades|grenade]] is thrown only if its user passes an Initiative test.
    figures: {range_share: 0.5, fails_on: 2}
    source_line: 33
    calculators: [shooting]
    inputs:
      - {name: rainstorm, label: Rainstorm, calculators: [shooting]}
    effects:
      - {change: range, multiply: range_share, when: rainstorm, text: "Rain cuts the range to {range_share:%}."}
      - {roll: misfire, needs: fails_on, when: [rainstorm, "weapon:blackpowder"]}

skills:
  - id: street-fighting
    name: Street Fighting
    topic: warriors
    summary: A fairly rare skill. The fighter has no penalty to hit when unarmed.
    source_line: 5
    calculators: [melee]
    effects:
      - {grant: plain-hit, when: "weapon:bare-handed", text: No penalty to hit for fighting unarmed.}

  - id: pugilism
    name: Pugilism
    aliases: [pugilist, boxing]
    topic: warriors
    summary: No penalty to hit when unarmed, and {attacks:+} attack with an empty hand.
    text: >-
      A rare skill, mostly of boxers and monks. The fighter has no penalty to hit when
      [[unarmed]]. It also gets {attacks:+} attack when it fights bare-handed, or with one hand
      weapon and an empty hand.
    figures: {attacks: 1}
    source_line: 5
    calculators: [melee]
    effects:
      - {grant: plain-hit, when: "weapon:bare-handed", text: No penalty to hit for fighting unarmed.}
      - {grant: boxes, when: "main-hand:bare-handed or main-hand:hand-weapons"}
      - {use: spare-hand, entry: unarmed, when: boxes}
      - change: off-hand-attacks
        set: attacks
        when: ["weapon:bare-handed", boxes, attacks >= 1]
        text: "{attacks:+} attack with the empty hand."

  - id: wrestling-skill
    name: Wrestling Skill
    sheet: full
    aliases: [wrestler, pin, pin-fall, pinned]
    topic: warriors
    summary: An unarmed hit may throw the enemy down, and a fallen enemy may be pinned.
    text: |-
      The wrestler's unarmed attacks keep their {wrestling.hit:+} to hit, and wound as usual. After a hit, both fighters roll a D6 and add their Strength. If the wrestler's total is higher, the enemy is knocked down.

      A wrestler who faces no standing enemy may try to pin a knocked-down one in the next round. At the start of that round both take a Strength test.

      - **Only the wrestler passes:** its usual number of unarmed attacks all hit.
      - **Both pass:** the enemy is held down until the next round, unhurt.
      - **Only the enemy passes:** it gets up.

      The referee may let the wrestler use a dagger on a pinned enemy, if it has one and passes an Initiative test to draw it.

      Neither fighter in a pin can attack anyone else or defend itself. Others strike them as if they had Weapon Skill {pinned_ws}.
    notes:
      - The word Strength is lost from the opposed roll and the pin, and restored here.
      - The calculator lets [[core/jump-up]] ignore a throw, as it does any other knock-down.
    missing: The article does not say what happens when both fail the test. The calculator lands no blows.
    figures: {pinned_ws: 1}
    source_line: 9
    calculators: [melee]
    inputs:
      - {name: pin, label: Tries to pin a knocked-down enemy, calculators: [melee]}
    effects:
      - {grant: pins, when: pin, unless: duel}
      - {leave_out: A duel leaves out the pin. A fallen enemy is attacked as usual., when: duel}
      - inflict: knocked_down
        resist: opposed-strength
        when: [melee, "weapon:bare-handed", target-state=standing]
        unless: [pins, injury-knocked_down-as-wounded]
        text: Each hit throws the enemy down if the wrestler wins a roll of D6 plus Strength.
      - {roll: pin, test: strength, when: pins, text: "Both test Strength, and the blows land if only the wrestler passes."}
      - {roll: hit, auto: pass, when: pins}
      - {outcome: out_of_action, when: pins, text: "The enemy is knocked down, so one unsaved wound takes it out."}
      - {forbid: A pin is made bare-handed or with a dagger., when: pins, unless: "main-hand:bare-handed or main-hand:dagger"}
      - {note: The dagger is taken to be drawn already., when: [pins, "main-hand:dagger"]}

traits:
  - id: hand-weapons
    name: Counts as a hand weapon
    summary: The weapon can be paired with another, or with a shield for a better save.
    see_also: [two-hand-weapons, shield-bonus]
    source_line: 9

  - id: against-riders
    name: Reach against riders and fliers
    summary: "{initiative:+} Initiative against mounted troops and fliers."
    text: >-
      The bearer has {initiative:+} Initiative against cavalry and fliers. Under the Combat Score
      system it has {score:+} to its score against them, and the Initiative bonus settles a draw.
    figures: {initiative: 1, score: 1}
    source_line: 15
    inputs:
      - {name: target-flying, label: The target flies, calculators: [melee]}
    effects:
      - {change: initiative, add: initiative, when: [melee, target-mounted or target-flying]}

  - id: awkward-in-the-saddle
    name: Awkward in the saddle
    summary: Mounted, the bearer has {initiative:+} Initiative after the first round.
    figures: {initiative: -1}
    source_line: 13
    effects:
      - {change: initiative, add: initiative, when: [melee, mounted], unless: first-round}

  - id: weapon-or-guard
    name: Weapon or guard
    summary: Before each round, choose to use it as a second weapon or for defence.
    source_line: 19
    inputs:
      - {name: off-hand-use, label: The off hand is used for, kind: choice, options: [attack, defence], calculators: [melee]}
      - {name: target-off-hand-use, label: The target's off hand is used for, kind: choice, options: [attack, defence], calculators: [melee]}
    effects:
      - change: off-hand-attacks
        set: core/two-weapons.attacks
        when: [attacks >= 1, off-hand-use=attack or not duel]
        unless: off-hand-use=defence
        text: It is used as a second weapon.

  - id: fires-on-the-move
    name: Fires on the move
    summary: The weapon may be fired after moving, at an additional {hit:+} to hit.
    figures: {hit: -1}
    known: {hit: restored}
    source_line: 29
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, when: [moved, brimstone-and-iron/moving=extra], text: "A second {hit:+} to hit for moving."}
      - {note: "It may be fired after moving, with only the usual penalty.", when: [moved, brimstone-and-iron/moving=usual]}

  - id: bow-minus-one
    name: The bows' lost column
    summary: Bows and slings show a {figure:+} in a column whose heading is lost.
    text: >-
      The article's rows for bows and slings give a Strength followed by {figure:+}. It is either
      the usual penalty for [[core/long-range]], or a save modifier.
    figures: {figure: -1}
    source_line: 31
    calculators: [shooting]
    effects:
      - {roll: armour, add: figure, side: warrior, when: brimstone-and-iron/bow-minus-one=save}
      - {note: "Its {figure:+} is read as the penalty for long range, so the save stands.", when: [save, brimstone-and-iron/bow-minus-one=long-range]}

  - id: handy
    name: Steady aim
    summary: No penalty to hit for moving or for long range.
    source_line: 21
    effects:
      - {grant: no-long-range, text: This weapon has no penalty for range.}
      - {grant: no-move-penalty, text: This weapon has no penalty for moving.}

  - id: slow-reload
    name: Reloads standing still
    summary: Once fired, the weapon is empty until its bearer stands still to reload it.
    source_line: 35
    inputs:
      - {name: not-reloaded, label: Fired and not yet reloaded, calculators: [shooting], after_shot: until-reloaded}
    effects:
      - {forbid: The weapon must be reloaded first., when: [shooting, not-reloaded]}

  - id: pistol-fighting
    name: Fighting with pistols
    aliases: [pistols in close combat, multiple pistols, fusillade]
    summary: A loaded pistol makes one of its bearer's attacks in the first round. Empty, it is a hand weapon.
    text: |-
      **Shooting.** Usually only one pistol is fired in a shooting phase. If a warrior may fire more, each shot is at {each_shot:+} to hit.

      **One pistol, on foot.** In the first round of a combat, one attack is the pistol's shot, unless it was used to [[stand-and-fire]]. With a hand weapon too, the fighter has one more attack than its profile gives. With a shield it has its usual number. After its shot, treat the pistol as a [[hand-weapon]].

      **Several pistols, on foot.** The fighter may stand and fire with one and shoot another in the first round, or shoot two in that round. Holding two earns the extra attack. Nobody fires more than two pistols in one combat without a special rule.

      **Mounted.** One attack in the first round is a shot, unless the rider stood and fired. A second weapon or pistol gives no extra attack, unless the unit has the Fusillade rule.
    notes: For a rider, put the pistol in the calculator's main hand.
    figures: {each_shot: -1}
    known: {each_shot: restored}
    source_line: 23
    calculators: [melee, shooting]
    inputs:
      - {name: fusillade, label: Has the Fusillade rule, calculators: [melee]}
    effects:
      - {roll: hit, add: each_shot, when: [shooting, shots > 1], text: "{each_shot:+} to hit for firing several pistols."}
      - use: weapon
        entry: hand-weapon
        when: [melee, not first-round or pistol-empty or not first-strike]
        text: Apart from its one shot in the first round, a pistol counts as a hand weapon.
      - {use: spare-hand, entry: pistol, when: brace}
      - change: off-hand-attacks
        set: core/two-weapons.attacks
        when: attacks >= 1
        text: The pistol in the off hand gives an extra attack.

rulings:
  - id: heroic
    rule: heroic-combat
    question: Are the optional sword, axe and mace rules in use?
    options:
      - {id: "on", text: "Swords parry, axes pierce and maces stun."}
      - {id: "off", text: They are plain hand weapons.}
    reason: Mordheim is a game of single warriors, and these rules are closest to its own.
  - id: base-rules
    rule: replaced-weapons
    question: Does a replaced weapon keep base rules that the article does not repeat?
    options:
      - {id: dropped, text: "No, the article's rule is the whole rule."}
      - {id: kept, text: "Yes, such as the duelling pistol's bonus, reloading and the spear's first strike."}
    reason: The article was written for another game, and gives each weapon in full.
  - id: bow-minus-one
    rule: bow-minus-one
    question: What is the {figure:+} in the rows for bows and slings?
    options:
      - {id: long-range, text: The usual penalty to hit at long range.}
      - {id: save, text: A modifier to the enemy's save.}
    reason: The other weapons' rows show that there was a column for hitting at long range.
  - id: moving
    rule: fires-on-the-move
    question: Is the "additional" penalty for moving the usual one?
    options:
      - {id: usual, text: "Yes, there is only one."}
      - {id: extra, text: "No, it is a second one."}
    reason: The article is contrasting these weapons with those that cannot move and fire at all.
