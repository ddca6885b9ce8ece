topic: darkness
rules:
  - id: hidden-in-darkness
    name: Hidden in darkness
    aliases: [perception, who can see, darkness, line of sight in the dark]
    asks:
      - Who can see whom in the dark?
      - How far can I see without a light?
      - Can I hide while carrying a light?
    summary: Every model is hidden, unless it is in a light field or within the observer's Initiative in inches.
    text: >-
      In the dark every model counts as hidden, with no counter needed. It can be seen only while it
      stands in a [[light-field]], or by an observer whose Initiative in inches reaches it.
      [[darksight]] and [[deadsight]] see further.
    notes: >-
      The article's "hidden" is the base game's, so a model that the dark hides
      [[core/hiding|cannot be charged]] either.
    see_also: [silhouettes, guards-example]
    source_line: 11
    calculators: [darkness, shooting]
    effects:
      - {change: sight, at_least: initiative, text: "In the dark, it sees as many inches as its Initiative."}
      - grant: in-sight
        when: distance <= sight
        text: The target is near enough to be seen without a light.
      - grant: hidden
        when: darkness or shooting or casting
        unless: [target-lit, in-sight, silhouette]
        text: The target is unlit and too far off to make out, so it is hidden.
      - {grant: too-dark, when: shooting, unless: [target-lit, in-sight, silhouette], text: ""}

  - id: light-field
    name: Light field
    aliases: [lighted field, lit area, light source]
    asks:
      - How far does a light reach?
    summary: The area that a torch, a lantern or a glowing feature lights. Models in it can be seen.
    text: >-
      A light field is the area lit by a [[torch]], a [[lantern]], glowing fungus, a Dwarf light gem
      or the like. A carried light takes its field with it. A scenario, or your own rule for a piece
      of terrain, may declare other areas lit.
    notes: A field includes its edge, so a model exactly {torch.radius}″ from a torch is lit.
    source_line: 11
    calculators: [darkness]
    effects:
      - {grant: lit, when: nearest-light <= light-radius}
      - {grant: target-lit, when: target-nearest-light <= light-radius, text: The target stands in a light field.}

  - id: running-in-darkness
    name: Running in the dark
    aliases: [can I run in the dark, charging in the dark, run in darkness]
    asks:
      - Can I charge in darkness?
      - Can I run in the sewers or the tunnels without a light?
    summary: No running, and no extra charge distance, unless the path is lit.
    text: >-
      A warrior may run, or multiply its Movement for a charge, only if its path lies in a
      [[light-field]]. Warriors with [[darksight]] or [[deadsight]] run in the dark freely.
    see_also: [trap]
    source_line: 13
    calculators: [darkness]
    inputs:
      - {name: lit-path, label: The whole path is lit, calculators: [darkness]}
    effects:
      - {grant: lit-path, when: path-light <= light-radius, text: The whole path to the target is lit.}
      - grant: no-running
        unless: [has-light, sees-in-darkness, lit-path]
        text: The path is not all lit, so the warrior may not run, or go further than its Movement.

  - id: shooting-in-darkness
    name: Shooting and casting in the dark
    summary: You cannot shoot the hidden. Shooting or casting from the dark does not reveal you.
    text: |-
      - Nobody may shoot at a hidden target. Lights themselves give no penalty to a shot.
      - You may shoot out of the dark at a lit target.
      - Spells may be cast from darkness or from light.
      - A warrior in the dark stays hidden after shooting or casting, and so does one who lies stunned there.
    source_line: 14
    calculators: [shooting, cast]
    effects:
      - {note: A spell from the dark does not reveal the caster., when: casting, unless: lit}
      - {note: A shot from the dark does not reveal the shooter., when: [shooting, attack], unless: [lit, hidden]}

  - id: blind-melee
    name: Fighting blind
    aliases: [close combat in the dark, blind fighting]
    asks:
      - What is the penalty for close combat in the dark?
    summary: "{hit:+} to hit in close combat for a warrior who cannot see."
    text: A warrior who cannot see is at {hit:+} on every roll to hit in close combat.
    figures: {hit: -1}
    source_line: 17
    calculators: [melee, darkness]
    effects:
      - roll: hit
        add: hit
        when: [melee, into-the-dark/blind-melee=unlit]
        unless: [sees-in-darkness, lit, target-lit]

  - id: silhouettes
    name: Silhouettes
    aliases: [backlit]
    optional: true
    summary: A warrior with a light behind it can be seen, unless it is hiding.
    text: |-
      An observer can see a warrior who has a light source behind it. If that warrior knows that it is watched, it can stay hidden by pressing against a wall or lying flat. It may then move no more than {pace:%} of its Movement, rounded down.

      Without this rule, a warrior moves as it likes and stays hidden until it enters a [[light-field]].
    figures: {pace: 0.5}
    source_line: 18
    calculators: [darkness]
    inputs:
      - {name: backlit, label: A light is behind the target, calculators: [darkness, shooting, cast]}
    effects:
      - grant: silhouette
        when: [backlit, into-the-dark/silhouettes=on]
        unless: [target-hiding, target-lit, in-sight]
        text: The target shows as a silhouette against the light.

  - id: guards-example
    name: The two guards
    sheet: never
    aliases: [darksight example]
    summary: An example of darksight. Only the nearer of two Skaven guards sees a Goblin coming.
    text: >-
      Two Skaven stand guard {apart}″ apart. A Goblin walks towards them along the line on which
      they stand, and all three have [[darksight]]. When the Goblin is {darksight.radius}″ from the
      nearer guard, those two see each other, and that guard can raise the alarm. The further guard
      still sees nothing, since darksight serves only its owner.
    figures: {apart: 6, guard: Skaven, intruder: Night Goblin}
    see_also: [core/skaven, core/night-goblin]
    source_line: 21
    effects:
      - {use: map-example}

  - id: common-sense
    name: Other special rules underground
    sheet: never
    aliases: [common sense, hide in shadows]
    summary: Where a special rule makes no sense in a tunnel, use common sense.
    text: >-
      Some special rules fit these ones badly. With Hide in Shadows, for instance, a torchbearer in
      a bare corridor would need an Initiative test to see an Imperial Assassin that he is touching.
      The article does not try to list such cases. Settle them with common sense.
    source_line: 28

  - id: warband-gifts
    name: A free rule for every warband
    aliases: [free special rules]
    topic: warriors
    summary: To balance darksight and deadsight, each kind of warband gets one special rule at no cost.
    text: >-
      Each race or warband gets one of these at no cost. Give an unofficial warband whichever suits
      it. Most of them matter only if you use the article's other rules too.
    grid:
      columns: [Warband, Free rule]
      rows:
        - ["Skaven, Night Goblins", "[[darksight]]"]
        - [The true undead, "[[deadsight]]"]
        - [Dwarfs, "[[stepping-wisely]]"]
        - ["Elves, human Mercenaries", "[[resolve]]"]
        - ["The Possessed, Sisters of Sigmar", "[[friend-of-the-dark]]"]
        - [Witch Hunters, "[[masters-of-the-fire]]"]
        - [Orcs, "[[kicka]]"]
    source_line: 19

traits:
  - id: darksight
    name: Darksight
    aliases: [dark sight, darkvision]
    asks:
      - Can Skaven or Dwarfs see in the dark?
    summary: The warrior sees {radius}″ into the dark, and runs there freely.
    text: >-
      For this warrior alone, everything within {radius}″ counts as a [[light-field]]. It may run in
      the dark with no penalty. Skaven and Night Goblins have it at no cost. Dwarfs do not, since
      they have always lit their halls with gems.
    figures: {radius: 9}
    races: [skaven, night-goblin]
    see_also: [guards-example]
    source_line: 20
    calculators: [darkness, shooting, melee]
    effects:
      - {change: sight, at_least: radius, text: "The warrior sees {radius}″ into the dark."}
      - {grant: sees-in-darkness, text: The warrior needs no light to run or to fight.}

  - id: deadsight
    name: Deadsight
    aliases: [dead sight]
    summary: The true undead see the whole table, but must test to charge anyone who carries a light.
    text: >-
      Deadsight works as [[darksight]] does, but reaches the table's edges. Its price is a loathing
      of light: the warrior must pass a [[charge-light|test to charge a light]]. Only the true
      undead get it free. Ghouls and Dregs start without it.
    races: [undead]
    source_line: 22
    calculators: [darkness, shooting, melee, psychology]
    effects:
      - {grant: in-sight, text: The warrior sees the whole table.}
      - {grant: sees-in-darkness, text: The warrior needs no light to run or to fight.}
      - {grant: test-to-charge, when: target-has-light, text: Charging a light takes a Leadership test.}
      - {note: Deadsight is what calls for this test., when: test=charge-light}

  - id: stepping-wisely
    name: Stepping Wisely
    topic: underground
    summary: Dwarfs add {bonus} to both rolls for traps.
    text: >-
      The warrior adds {bonus} to every roll that running underground calls for: the check for a
      [[trap]], and the roll for its effect.
    figures: {bonus: 1}
    races: [dwarf]
    source_line: 23
    calculators: [hazards]
    effects:
      - {roll: trigger, add: bonus, when: hazard=trap}
      - {roll: table, add: bonus, when: hazard=trap}

  - id: resolve
    name: Imperial Resolve
    topic: psychology
    summary: Elves and Mercenaries may test to stop at the table's edge after failing an all alone test.
    text: >-
      When a failed [[core/all-alone]] test would take the warrior off the table, it may take a
      [[imperial-resolve|Leadership test to stop]].
    races: [elf, mercenary]
    source_line: 24
    calculators: [psychology]
    effects:
      - {note: Imperial Resolve allows this test., when: test=imperial-resolve}

  - id: friend-of-the-dark
    name: Friend of the Dark
    topic: underground
    summary: The Possessed and the Sisters of Sigmar meet dungeon fauna only on a {fauna}.
    text: When this warrior reveals an empty token, it is [[fauna|dungeon fauna]] only on a roll of {fauna}.
    figures: {fauna: 1}
    races: [possessed, cultist, beastman, sister-of-sigmar]
    source_line: 25
    calculators: [hazards]
    effects:
      - {roll: trigger, ceiling: fauna, when: hazard=fauna, text: "Fauna appear only on a {fauna}."}

  - id: masters-of-the-fire
    name: Masters of the Fire Which Purifies
    summary: Witch Hunters always have a torch or lantern for each of their heroes.
    text: >-
      A Witch Hunter warband always has as many torches or lanterns as it has heroes, and may hand
      them out among its warriors as it likes.
    races: [witch-hunter]
    source_line: 26

  - id: kicka
    name: Kicka
    topic: underground
    summary: Each wound that an Orc causes on a door counts as {wounds}.
    figures: {wounds: 2}
    races: [orc]
    see_also: [door]
    source_line: 27
    calculators: [hazards]
    effects:
      - {change: damage, set: wounds, when: hazard=door}

  - id: burning-brand
    name: Burning Brand
    topic: weapons
    summary: A torch scorches, for a further {torch.save:+} to the enemy's save.
    source_line: 32
    effects:
      - {grant: fire-attack, text: The attack is fiery.}

  - id: breakable
    name: Breakable
    topic: weapons
    asks:
      - Does my lantern break if I fall or am stunned?
    summary: A torch breaks and goes out when it causes a critical hit.
    text: >-
      When a torch causes a critical hit, resolve that hit as usual. The torch then breaks, falls
      and goes out, and is no longer a weapon for the rest of the scenario.
    source_line: 33
    calculators: [melee]
    effects:
      - {inflict: weapon_broken, when: critical-hit, text: The torch breaks.}
      - {grant: breaks-at-once, when: into-the-dark/broken-torch=at-once}

  - id: extinguishable
    name: Extinguishable
    topic: weapons
    asks:
      - Does my torch go out?
    summary: A torch goes out if its bearer is stunned or taken out of action.
    text: >-
      A torch goes out when it falls, and its [[light-field]] goes with it. It falls when its bearer
      is stunned or taken out of action, and when it [[breakable|breaks]].
    source_line: 34
    calculators: [melee]
    effects:
      - {grant: drops-light, side: target, text: The target's torch goes out if it is stunned or worse.}

tests:
  - id: charge-light
    name: Charging a light
    aliases: [deadsight, deadsight test]
    topic: psychology
    summary: A warrior with deadsight must pass a Leadership test to charge anyone who carries a light.
    text: >-
      A warrior with [[deadsight]] takes a Leadership test to charge anyone who carries a torch, a
      lantern or another source of a [[light-field]]. A failure counts as a failed
      [[core/fear-charge|fear test]]. Even warriors who are immune to Leadership tests must take it.
    source_line: 22
    calculators: [psychology]
    effects:
      - {grant: must-roll}
      - {grant: no-test, unless: "has:deadsight", text: Only a warrior with deadsight takes this test.}
      - {note: No immunity excuses a warrior from this test., when: "has:deadsight"}

  - id: imperial-resolve
    name: Stopping at the edge
    aliases: [imperial resolve test]
    topic: psychology
    summary: With Imperial Resolve, pass a Leadership test to stay on the table after failing an all alone test.
    text: >-
      A warrior with [[resolve]] takes this test when a failed all alone test would carry it off the
      table. If it passes, place it at the table's edge.
    source_line: 24
    calculators: [psychology]
    effects:
      - {forbid: "Only a warrior with Imperial Resolve, such as an Elf or a Mercenary, may take this test.", unless: "has:resolve"}

weapons:
  - id: torch
    name: Torch
    aliases: [torches]
    kind: melee
    price: 8
    radius: 9
    strength: user
    save: -1
    traits: [core/concussion, burning-brand, breakable, extinguishable]
    summary: Lights {radius}″ all round, and can be swung as a weapon.
    text: |-
      A torch makes a [[light-field]] of radius {radius}″ round its bearer. It takes a hand, but counts as a close combat weapon at the user's Strength. It cannot set anyone alight.

      It is a common item, and may be bought when the warband is made. The {price} gc buy enough torches for a whole campaign.
    source_line: 30
    calculators: [darkness, melee]

lights:
  - id: lantern
    name: Lantern
    aliases: [lamp, open lantern]
    price: 10
    same_as: core/lantern
    radius: 9
    summary: Lights {radius}″ all round, or a narrow beam when hooded.
    text: |-
      A lantern makes a [[light-field]] of radius {radius}″ round its bearer, and can be [[hooded-lantern|hooded]].

      It cannot be used in close combat. A bearer who charges or is charged sets it down at its feet on being engaged. It is a common item, and may be bought for {price} gc when the warband is made.
    source_line: 36
    calculators: [darkness]
  - id: hooded-lantern
    name: Hooded lantern
    aliases: [beam]
    length: 9
    width: 1
    summary: Lights a beam {length}″ long and {width}″ wide, and leaves those behind it hidden.
    text: >-
      A hooded [[lantern]] lights only a rectangle {width}″ by {length}″. Its bearer sees what lies
      ahead, while friends behind stay hidden.
    source_line: 36
    calculators: [darkness]
    effects:
      - {note: The beam is taken to point at the target.}

rulings:
  - id: blind-melee
    rule: blind-melee
    question: When does a warrior in close combat count as unable to see?
    options:
      - {id: unlit, text: "Whenever the fight is unlit, unless it has darksight or deadsight."}
      - {id: never, text: "Never, since its enemy is always within its Initiative in inches."}
    reason: Anyone in base contact is close enough to spot, so read literally the penalty would never apply.
  - id: broken-torch
    rule: breakable
    question: When a torch breaks, are its other attacks in that round still made?
    options:
      - {id: finish-round, text: "Yes, it finishes the round."}
      - {id: at-once, text: "No, they are lost."}
    reason: A warrior's attacks in a round are usually rolled together.
  - id: silhouettes
    rule: silhouettes
    question: Is the optional rule for silhouettes in use?
    options:
      - {id: "on", text: A warrior with a light behind it can be seen.}
      - {id: "off", text: A light behind a warrior makes no difference.}
    reason: The article offers it as an option. It matters only when you say that a light is behind the target.
