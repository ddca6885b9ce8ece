topic: weapons
weapons:
  - id: improvised-missile
    name: Improvised missile
    aliases: [rock, thrown object]
    kind: missile
    range: 3
    strength: user-2
    save: 1
    traits: [core/thrown]
    summary: Range {range}″, Strength {strength}, and {save:+} to the enemy's save.
    notes: The article gives it no long range. It is taken to follow the other rules for thrown weapons too.
    source_line: 23

  - id: heavy-improvised-missile
    name: Heavy improvised missile
    aliases: [heavy missile, barrel, boulder]
    kind: missile
    strength: user+3
    traits: [core/thrown]
    summary: A barrel or boulder. Pass a Strength test to throw it your Strength in inches, at Strength {strength}.
    text: >-
      To throw something like a barrel or a boulder, first pass a Strength test. It flies as many
      inches as the thrower's basic Strength, and hits at Strength {strength}.
    notes:
      - The name of the test is lost from the article, and restored here.
      - It is taken to follow the rules for thrown weapons.
    source_line: 23
    effects:
      - {change: range, set: own-strength}
      - {roll: ready, test: strength, text: The thrower must first pass a Strength test.}

  - id: javelin
    name: Javelin
    replaces: [core/javelin]
    kind: missile
    range: 8
    strength: user
    traits: [core/thrown]
    summary: Range {range}″, at the thrower's Strength.
    see_also: [stand-and-fire]
    source_line: 25

  - id: throwing-knives
    name: Throwing knife or star
    aliases: [throwing knife, throwing star, shuriken]
    replaces: [core/throwing-knives]
    kind: missile
    range: 6
    strength: user
    traits: [core/thrown]
    summary: Range {range}″, at the thrower's Strength.
    see_also: [stand-and-fire]
    source_line: 25

  - id: throwing-axe
    name: Throwing axe or heavy spear
    replaces: [core/throwing-axe]
    aliases: [throwing axe, heavy spear]
    kind: missile
    range: 6
    strength: user+1
    traits: [core/thrown]
    summary: Range {range}″, Strength {strength}.
    see_also: [stand-and-fire]
    source_line: 25

  - id: throwing-net
    replaces: [core/net]
    name: Throwing net
    aliases: [net, thrown net]
    kind: missile
    range: 8
    traits: [core/thrown]
    uses: once-a-battle
    summary: Once a game, range {range}″. A target that fails a Strength test loses its next turn.
    text: >-
      Once in a game, a model may throw its net in place of shooting. Roll to hit on Ballistic
      Skill. A target that is hit rolls a D6 at once, and tears free on its Strength or less.
      Otherwise it cannot move, shoot or cast in its next turn, but comes to no other harm. Either
      way the net is lost.
    notes: The word Strength is lost from the roll to tear free, and restored here.
    see_also: [net]
    source_line: 25
    effects:
      - {roll: wound, auto: fail}
      - {inflict: netted, resist: strength, text: A target that is hit is netted unless it passes a Strength test.}

  - id: grenade
    name: Grenade
    aliases: [hand grenade]
    kind: missile
    range: 6
    known: {strength: unknown, template: unknown}
    traits: [grenades]
    summary: Thrown up to {range}″, and scatters. The article gives no Strength.
    missing: The article gives a grenade no Strength and no template, and no base weapon matches it.
    source_line: 27

  - id: hand-mortar
    name: Hand mortar
    aliases: [grenade thrower, grenade launcher]
    kind: missile
    range: 16
    figures: {scatter_share: 1}
    known: {strength: unknown, template: unknown}
    traits: [grenades]
    summary: Lobs a grenade up to {range}″, and scatters further.
    text: >-
      A hand mortar follows the rules for [[grenades]], but reaches {range}″, and a stray shot goes
      {scatter_share:%} of the artillery die's distance. Its bearer may also throw the ammunition as
      a [[grenade]].
    missing: The article gives a grenade no Strength and no template, and no base weapon matches it.
    source_line: 27
    effects:
      - {change: scatter-share, at_least: scatter_share, text: "A miss strays at least {scatter_share:%} of the distance rolled."}

  - id: torinoko-explosive
    name: Torinoko explosive grenade
    aliases: [torinoko, torinoko grenade, explosive grenade]
    kind: missile
    range: 6
    strength: 2
    known: {strength: restored}
    traits: [grenades, torinoko]
    summary: An eggshell grenade with range {range}″ and Strength {strength}.
    source_line: 27

  - id: torinoko-flash
    name: Torinoko flash grenade
    aliases: [flash grenade]
    kind: missile
    range: 6
    traits: [grenades, torinoko]
    summary: Blinds every model under its marker until the end of their next turn.
    text: >-
      Every model under the marker is blind until its next turn ends. A blind model cannot fight or
      act, and is hit automatically in close combat. It may move only if a sighted model leads it.
    source_line: 27
    inputs:
      - {name: target-blinded, label: The target is blinded by a flash grenade, calculators: [melee]}
    effects:
      - {roll: wound, auto: fail}
      - {inflict: blinded, text: A model under the marker is blinded.}
      - {roll: hit, auto: pass, side: any, when: [melee, target-blinded], text: A blinded target is hit automatically.}

  - id: firecrackers
    name: Firecrackers
    aliases: [firecracker, torinoko firecracker]
    kind: missile
    range: 6
    figures: {confusion: -1}
    traits: [grenades, torinoko]
    summary: A unit that is hit has {confusion:+} Weapon Skill and Initiative in the next round of close combat.
    source_line: 27
    inputs:
      - {name: confused, label: Confused by firecrackers, calculators: [melee]}
      - {name: target-confused, label: The target is confused by firecrackers, calculators: [melee]}
    effects:
      - {roll: wound, auto: fail}
      - {inflict: confused, text: A model under the marker is confused.}
      - {change: ws, add: confusion, side: any, when: confused, unless: later-round}
      - {change: initiative, add: confusion, side: any, when: confused, unless: later-round}
      - {change: target-ws, add: confusion, side: any, when: target-confused, unless: later-round}

  - id: fire-bomb
    replaces: [core/fire-bomb]
    name: Fire bomb
    aliases: [firebomb]
    asks: What if a bomb misfires?
    kind: missile
    strength: 4
    figures: {hits: D3, splash: 1, splash_strength: 3, misfire: 1}
    known: {strength: restored, hits: restored}
    traits: [flask]
    summary: "{hits} hits at Strength {strength} with no armour save. A {misfire} to hit burns the thrower."
    text: |-
      A model that is hit takes {hits} hits at Strength {strength}, with no armour save. Every model within {splash}″ of it takes one hit at Strength {splash_strength}, and may save.

      On a roll of {misfire} to hit, the bomb goes off on the thrower, just as if it had hit them.
    source_line: 27
    inputs:
      - {name: bystander, label: "The odds for a bystander, not the target", calculators: [shooting]}
    effects:
      - {grant: fire-attack, text: The attack is fiery.}
      - {change: hits, set: hits, unless: bystander}
      - {roll: armour, auto: fail, side: warrior, unless: bystander, text: Armour gives no save.}
      - {change: attack-strength, set: splash_strength, when: bystander, text: "A model within {splash}″ takes one hit at Strength {splash_strength}."}
      - {change: backfire-on, set: misfire, text: "On a {misfire} to hit, the bomb goes off on the thrower."}

  - id: flash-powder
    name: Flash powder
    kind: missile
    figures: {modifier: 1}
    traits: [flask]
    summary: A target that is hit passes an Initiative test at {modifier:+}, or can only move next turn.
    source_line: 29
    effects:
      - {roll: wound, auto: fail}
      - {inflict: blinded, resist: initiative, text: A target that is hit can only move next turn unless it passes an Initiative test.}
      - {roll: target-test, add: modifier, side: warrior, when: brimstone-and-iron/flash-powder=helps}
      - {roll: target-test, add: modifier, side: warrior, per: -1, when: brimstone-and-iron/flash-powder=hinders}

  - id: holy-water
    replaces: [core/blessed-water]
    name: Holy water
    aliases: [blessed water]
    kind: missile
    figures: {wounds: 1}
    traits: [flask]
    uses: once
    summary: One use. Wounds the Undead, Daemons and the Possessed automatically, with no save.
    text: |-
      A vial holds enough for one throw.

      - An Undead, Daemon or Possessed model that is hit takes {wounds} wound automatically, with no armour save.
      - A Chaos Beast, Champion or Warrior takes that wound unless it passes a Toughness test.
      - Marauders and lesser followers of Chaos are not harmed.

      The Undead and the Possessed cannot use it.
    source_line: 29
    effects:
      - {forbid: The Undead and the Possessed cannot use holy water., when: "has:undead or has:possessed"}
      - {roll: wound, auto: pass, when: "target-has:undead or target-has:daemon or target-has:possessed", text: It wounds this target automatically.}
      - {roll: critical, auto: fail, when: auto-wound}
      - roll: wound
        test: toughness
        when: "target-has:chaos-beast or target-has:chaos-champion or target-has:chaos-warrior"
        text: It wounds this target unless it passes a Toughness test.
      - {roll: wound, auto: fail, unless: [auto-wound, wound-test-toughness], text: It does not harm this target.}
      - {change: damage, set: wounds, text: "It causes {wounds} wound, with no armour save."}
      - {roll: armour, auto: fail, side: warrior}

traits:
  - id: grenades
    name: Throwing grenades
    aliases: [grenade misfire, scatter]
    summary: A grenade scatters and may misfire. There is no roll to hit.
    text: |-
      Only a model that has not moved this turn can throw a grenade. It needs Ballistic Skill {least_bs} or more, but does not roll on it. In heavy rain it must pass an Initiative test to light the fuse, or it throws nothing.

      Roll the [[core/scatter-die]] and the [[core/artillery-die]] together.
    notes: The calculator counts a stray grenade as a hit if its blast still covers the spot that it was aimed at.
    figures: {least_bs: 1, scatter_share: 0.5}
    grid:
      columns: [Artillery die, Scatter die, Result]
      rows:
        - [A number, Hit, It lands where it was aimed.]
        - [A number, Arrow, "It strays that way by {scatter_share:%} of the number, in inches."]
        - [Misfire, Arrow, "It is a dud, and does nothing."]
        - [Misfire, Hit, "It goes off early. Centre the template on the thrower, and hit everyone under it."]
    source_line: 27
    calculators: [shooting]
    effects:
      - {grant: lobbed, text: The grenade scatters instead of rolling to hit.}
      - {use: scatter-die, entry: core/scatter-die}
      - {use: distance-die, entry: core/artillery-die}
      - {change: scatter-share, set: scatter_share, text: "A miss strays {scatter_share:%} of the distance rolled."}
      - {roll: ready, test: initiative, when: rainstorm, text: In the rain the fuse takes an Initiative test to light.}
      - {forbid: A grenade cannot be thrown after moving., when: moved}
      - {forbid: "Throwing a grenade takes Ballistic Skill {least_bs} or more.", when: bs < least_bs}
      - {leave_out: "The article gives no template, so a stray grenade counts as a miss unless you give its width.", unless: template}

  - id: torinoko
    name: Torinoko grenades
    aliases: [ninja grenades]
    summary: The eggshell grenades of Nippon's assassins. They use a {template}″ marker.
    text: >-
      Torinoko grenades and firecrackers use a marker {template}″ across, and cost {cost:%} of the
      points of an ordinary grenade.
    missing: The article gives no points for a grenade.
    figures: {template: 3, cost: 0.5}
    source_line: 27
    effects:
      - {change: template, set: template}

  - id: flask
    name: Thrown flask
    summary: Thrown on Ballistic Skill, up to {times} times the thrower's Strength in inches.
    text: >-
      Roll to hit on Ballistic Skill, with no penalty for range or for moving. The range in inches
      is {times} times the thrower's Strength.
    notes: The word Strength is lost from the range, and restored here.
    figures: {times: 2}
    traits: [core/thrown]
    source_line: 27
    effects:
      - {change: range, set: own-strength, per: times}

rulings:
  - id: flash-powder
    rule: flash-powder
    question: Does the modifier help the target or hinder it?
    options:
      - {id: helps, text: "It is added to Initiative, so it helps."}
      - {id: hinders, text: "It is added to the die, so it hinders."}
    reason: The article gives a plus, and elsewhere a plus is good for whoever rolls.
