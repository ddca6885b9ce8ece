topic: weapons
weapons:
  - id: fist
    name: Fist
    aliases: [fists, bare hands, none]
    asks:
      - What if I fight unarmed, with no weapon?
    kind: melee
    strength: user-1
    save: 1
    traits: [bare-handed, one-attack]
    summary: A weak blow for a warrior with no weapon. The enemy's save is {save:+}.
    text: >-
      A warrior with no weapon strikes at Strength {strength}. The enemy's save is {save:+}, so even
      a target with no armour gets one. Beasts and Zombies use their [[natural-weapons]] instead.
    effects:
      - {use: unarmed, side: any}
  - id: natural-weapons
    name: Natural weapons
    aliases: [claws, teeth, claws and teeth, fangs, jaws, natural attacks]
    kind: melee
    strength: user
    summary: Beasts and Zombies fight without weapons, and without the fist's penalties.
    effects:
      - {forbid: Only beasts and the like have natural weapons., when: ranking, unless: "has:natural-fighter"}
      - change: off-hand-attacks
        at_most: 0
        side: any
        when: "holds:natural-weapons or weapon:natural-weapons"
        text: Natural weapons are not a second weapon.
  - id: dagger
    name: Dagger
    aliases: [knife, free dagger, dague, jambiya, pointy stick]
    asks:
      - Is the first dagger free?
    kind: melee
    price: 2
    first_is_free: true
    strength: user
    save: 1
    summary: The enemy's save is {save:+}, so even a target with no armour gets one.
    text: The enemy's armour save is {save:+}. A warrior's first dagger is free.
  - id: club
    name: Club, mace or hammer
    aliases: [club, mace, hammer, staff, cudgel, "hammer, staff, mace, club", "club, mace, hammer", masse, marteau, stone axe]
    kind: melee
    price: 3
    strength: user
    traits: [concussion]
    summary: Stuns more often than other weapons.
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}
  - id: axe
    name: Axe
    aliases: [battle axe, hatchet, hand axe, hache]
    asks:
      - What is an axe's armour modifier?
    kind: melee
    price: 5
    strength: user
    save: -1
    summary: A further {save:+} to the enemy's save.
  - id: sword
    name: Sword
    aliases: [longsword, cutlass, scimitar, sabre, épée]
    default: true
    kind: melee
    price: 10
    strength: user
    traits: [parry]
    summary: Its bearer may parry.
    effects:
      - {note: The target has a sword to parry with., side: target, when: parry-beats}
  - id: spear
    name: Spear
    asks:
      - Does a spear strike first when charged?
      - Can I use a spear with a shield or a second weapon?
    kind: melee
    price: 10
    strength: user
    figures: {mounted_charge: 1}
    traits: [strikes-first, no-second-weapon]
    summary: Strikes first in the first round. {mounted_charge:+} Strength on a mounted charge.
    effects:
      - {change: attack-strength, add: mounted_charge, when: [mounted, charging]}
      - {note: "On foot, a spear strikes at its user's Strength.", when: [melee, "weapon:spear"], unless: mounted}
  - id: halberd
    name: Halberd
    aliases: [hellebarde, hellebard, helbard]
    kind: melee
    price: 10
    strength: user+1
    traits: [two-handed]
    summary: Strength {strength}, in two hands.
  - id: morning-star
    name: Morning star
    aliases: [choppa]
    kind: melee
    price: 15
    strength: user+1
    traits: [first-round-only, no-second-weapon]
    summary: Strength {strength} in the first round. A shield is allowed, but no second weapon or buckler.
  - id: flail
    name: Flail
    asks:
      - Does a flail keep its bonus after the first round?
    kind: melee
    price: 15
    strength: user+2
    traits: [first-round-only, two-handed]
    summary: Strength {strength} in the first round, in two hands.
  - id: double-handed-weapon
    name: Double-handed weapon
    aliases: [double-handed, two-handed weapon, two-handed sword, greatsword, great axe, two-handed axe, two-handed hammer, double-handed sword, double-handed axe, double-handed hammer, two-handed club, two-handed mace, great hammer, great club, zweihander, dhw]
    kind: melee
    price: 15
    strength: user+2
    traits: [two-handed, strikes-last]
    summary: Strength {strength}, in two hands. Strikes last.
  - id: lance
    name: Lance
    kind: melee
    price: 40
    rarity: 8
    strength: user+2
    traits: [charge-only, riders-only]
    summary: Strength {strength} on a charge. Only for a warrior on a warhorse.

  - id: shield
    name: Shield
    asks:
      - Does a shield work against arrows?
    one_tap: true
    aliases: [bouclier]
    kind: shield
    price: 5
    figures: {armour: 1}
    summary: Improves the bearer's save by {armour}, and gives a save to a warrior with no armour.
    text: >-
      A shield improves its bearer's armour save by {armour}. With a [[two-handed]] weapon it counts
      only against shots.
    effects:
      - change: armour-bonus
        add: armour
        side: target
        when: "not melee or not target-holds:two-handed"
        unless: no-shield-bonus
  - id: buckler
    name: Buckler
    asks:
      - What is the difference between a buckler and a shield?
    kind: shield
    price: 5
    traits: [parry]
    summary: Gives no save, but its bearer may parry.
    effects:
      - {note: The target has a buckler to parry with., side: target, when: parry-beats}

  - {id: short-bow, name: Short bow, kind: missile, price: 5, range: 16, strength: 3, traits: [bows], summary: "Range {range}″, Strength {strength}."}
  - {id: bow, name: Bow, default: true, kind: missile, price: 10, range: 24, strength: 3, traits: [bows], summary: "Range {range}″, Strength {strength}."}
  - {id: long-bow, name: Long bow, kind: missile, price: 15, range: 30, strength: 3, traits: [bows], summary: "Range {range}″, Strength {strength}."}
  - id: elf-bow
    name: Elf bow
    aliases: [elven bow]
    kind: missile
    price: 35+3D6
    rarity: 12
    range: 36
    strength: 3
    save: -1
    traits: [bows]
    summary: Range {range}″, Strength {strength}, and {save:+} to the enemy's save.
  - id: crossbow
    name: Crossbow
    aliases: [x-bow]
    kind: missile
    price: 25
    range: 30
    strength: 4
    traits: [crossbows, move-or-fire]
    summary: Range {range}″, Strength {strength}. Move or fire.
  - id: sling
    name: Sling
    aliases: [slingshot]
    asks:
      - When can a sling shoot twice?
    kind: missile
    price: 2
    range: 18
    strength: 3
    figures: {shots: 2, each_shot: -1}
    derived: {within: range / 2}
    summary: Range {range}″, Strength {strength}. May fire twice at close range.
    text: >-
      A slinger who did not move may fire {shots} shots at a target within {within}″, each at
      {each_shot:+} to hit.
    effects:
      - {change: shots-allowed, at_least: shots, when: distance <= within, unless: moved, text: "It may fire {shots} shots."}
      - {roll: hit, add: each_shot, when: shots > 1, text: "{each_shot:+} to hit for firing twice."}
  - id: throwing-knives
    name: Throwing knives
    aliases: [throwing knife, throwing star, throwing stars, throwing knives/stars, throwing daggers, throwing weapon]
    asks:
      - Can I throw a knife in close combat, or after moving?
    kind: missile
    price: 15
    rarity: 5
    range: 6
    strength: user
    traits: [thrown]
    summary: Range {range}″, at the thrower's Strength, with no penalty for range or moving.
  - id: repeater-crossbow
    name: Repeater crossbow
    kind: missile
    price: 40
    rarity: 8
    range: 24
    strength: 3
    figures: {shots: 2, each_shot: -1}
    traits: [crossbows]
    summary: Range {range}″, Strength {strength}. May fire {shots} shots, each at {each_shot:+} to hit.
    effects:
      - {change: shots-allowed, at_least: shots, text: "It may fire {shots} shots."}
      - {roll: hit, add: each_shot, when: shots > 1, text: "{each_shot:+} to hit for firing twice."}
  - id: crossbow-pistol
    name: Crossbow pistol
    kind: missile
    price: 35
    rarity: 9
    range: 10
    strength: 4
    figures: {before_combat: -2}
    traits: [crossbows]
    summary: Range {range}″, Strength {strength}. Gets an extra shot as a combat begins.
    text: >-
      Before the first round of a close combat, its bearer takes an extra shot on Ballistic Skill,
      at {before_combat:+} to hit.
    notes: The two are touching by then, so the calculator never counts that shot as long range.
    inputs:
      - {name: before-combat, label: The extra shot before a combat, calculators: [shooting]}
      - {name: brace, label: A brace of pistols, calculators: [shooting]}
    effects:
      - {roll: hit, add: before_combat, when: before-combat}
      - {grant: no-long-range, when: before-combat}
  - id: pistol
    name: Pistol
    kind: missile
    price: 15
    rarity: 8
    range: 6
    strength: 4
    total_save: -2
    traits: [blackpowder, reload, pistols, pistol-in-close-combat]
    summary: Range {range}″, Strength {strength}, save {total_save:+}. Also fires in close combat.
  - id: duelling-pistol
    name: Duelling pistol
    aliases: [dueling pistol]
    kind: missile
    price: 30
    rarity: 10
    range: 10
    strength: 4
    total_save: -2
    hit: 1
    traits: [blackpowder, reload, pistols, pistol-in-close-combat]
    summary: A pistol with range {range}″ and {hit:+} to hit, in close combat too.
  - id: blunderbuss
    name: Blunderbuss
    asks:
      - Which gun is a shotgun with a template?
    kind: missile
    price: 30
    rarity: 9
    range: 16
    strength: 3
    figures: {line_width: 1}
    traits: [blackpowder]
    summary: Once a battle, hits every model on a line {range}″ long and {line_width}″ wide at Strength {strength}.
    inputs:
      - {name: fired-before, label: Already fired in this battle, calculators: [shooting], after_shot: for-the-battle}
    effects:
      - {roll: hit, auto: pass, text: Every model on the line is hit automatically.}
      - {forbid: A blunderbuss fires once in a battle., when: fired-before}
  - id: handgun
    name: Handgun
    kind: missile
    price: 35
    rarity: 8
    range: 24
    strength: 4
    total_save: -2
    traits: [blackpowder, reload, move-or-fire]
    summary: Range {range}″, Strength {strength}, save {total_save:+}. Move or fire, every other turn.
  - id: long-rifle
    name: Long rifle
    aliases: [hochland long rifle, hunting rifle, hochland rifle]
    kind: missile
    price: 200
    rarity: 11
    range: 48
    strength: 4
    total_save: -2
    traits: [blackpowder, reload, move-or-fire]
    summary: A handgun with range {range}″ that may pick any target in sight.
