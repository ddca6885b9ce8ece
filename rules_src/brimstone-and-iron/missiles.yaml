topic: weapons
weapons:
  - id: sling
    name: Sling
    replaces: [core/sling]
    kind: missile
    range: 18
    strength: 3
    figures: {shots: 2, each_shot: -1}
    derived: {within: range / 2}
    known: {each_shot: restored}
    traits: [fires-on-the-move, bow-minus-one]
    summary: Range {range}″, Strength {strength}. Within {within}″ it may fire {shots} shots, each at {each_shot:+} to hit.
    source_line: 29
    effects:
      - {change: shots-allowed, at_least: shots, when: [distance <= within, not moved or brimstone-and-iron/base-rules=dropped], text: "It may fire {shots} shots."}
      - {roll: hit, add: each_shot, when: shots > 1, text: "{each_shot:+} to hit for firing twice."}

  - id: repeater-crossbow
    name: Repeater crossbow
    replaces: [core/repeater-crossbow]
    kind: missile
    range: 24
    strength: 3
    figures: {shots: 2, each_shot: -1}
    known: {strength: assumed}
    traits: [core/crossbows, fires-on-the-move]
    summary: Range {range}″. It may fire on the move, and may fire {shots} shots, each at {each_shot:+} to hit.
    source_line: 31
    effects:
      - {change: shots-allowed, at_least: shots, text: "It may fire {shots} shots."}
      - {roll: hit, add: each_shot, when: shots > 1, text: "{each_shot:+} to hit for firing twice."}

  - id: crossbow
    name: Crossbow
    replaces: [core/crossbow]
    kind: missile
    range: 30
    strength: 4
    known: {strength: assumed}
    traits: [core/crossbows, core/move-or-fire]
    summary: Range {range}″. Move or fire.
    source_line: 31

  - id: short-bow
    name: Short bow
    replaces: [core/short-bow]
    kind: missile
    range: 16
    strength: 3
    traits: [core/bows, fires-on-the-move, bow-minus-one]
    summary: Range {range}″, Strength {strength}.
    source_line: 31

  - id: bow
    name: Bow
    replaces: [core/bow]
    kind: missile
    range: 24
    strength: 3
    traits: [core/bows, fires-on-the-move, bow-minus-one]
    summary: Range {range}″, Strength {strength}.
    source_line: 31

  - id: long-bow
    name: Long bow
    replaces: [core/long-bow]
    kind: missile
    range: 30
    strength: 3
    traits: [core/bows, fires-on-the-move, bow-minus-one]
    summary: Range {range}″, Strength {strength}.
    source_line: 31

  - id: blowpipe
    name: Blowpipe
    replaces: [core/blowpipe]
    aliases: [blowgun, darts]
    kind: missile
    range: 12
    strength: D6
    total_save: 1
    known: {strength: restored, total_save: restored}
    traits: [fires-on-the-move]
    summary: Range {range}″. Its poison has Strength {strength}, and the target always saves at {total_save:+}.
    text: >-
      A dart's Strength is its poison's. Roll one {strength} for each unit that fires, in each
      shooting phase. However high it is, it never worsens a save: the target saves at
      {total_save:+}. Darts harm only the living, and others that poison can affect. They will never
      break a door.
    source_line: 33
    effects:
      - {roll: wound, auto: fail, when: "target-has:undead", text: Poison does not harm the undead.}
      - {roll: wound, auto: fail, when: "target-has:immune-to-poison", unless: "target-has:undead", text: The target is immune to poison.}

  - id: pistol
    name: Pistol
    replaces: [core/pistol]
    kind: missile
    range: 8
    strength: 4
    total_save: -2
    known: {strength: restored, total_save: restored}
    traits: [core/blackpowder, core/pistols, handy, pistol-fighting, {id: core/reload, when: brimstone-and-iron/base-rules=kept}]
    summary: Range {range}″, Strength {strength}, save {total_save:+}. No penalty for range or moving.
    notes: A typical pistol has a bore of {bore}″.
    figures: {bore: 0.58}
    see_also: [stand-and-fire]
    source_line: 21

  - id: duelling-pistol
    name: Duelling pistol
    aliases: [dueling pistol]
    replaces: [core/duelling-pistol]
    kind: missile
    range: 10
    strength: 4
    total_save: -2
    known: {strength: assumed, total_save: assumed}
    traits: [core/blackpowder, core/pistols, handy, pistol-fighting, {id: core/reload, when: brimstone-and-iron/base-rules=kept}]
    summary: A pistol with range {range}″.
    source_line: 21
    effects:
      - {roll: hit, add: core/duelling-pistol.hit, when: brimstone-and-iron/base-rules=kept}

  - id: arquebus
    name: Arquebus
    aliases: [arguebus, handgun, hackbut, haynde goyne]
    replaces: [core/handgun]
    kind: missile
    range: 24
    strength: 4
    total_save: -2
    known: {strength: assumed, total_save: assumed}
    traits: [core/blackpowder, core/move-or-fire, {id: core/reload, when: brimstone-and-iron/base-rules=kept}]
    summary: The handgun. Range {range}″, move or fire.
    source_line: 33

  - id: blunderbuss
    name: Blunderbuss
    replaces: [core/blunderbuss]
    kind: missile
    range: 16
    strength: 3
    total_save: -2
    hit: 1
    figures: {near: 8, far_strength: 1, bystander: 4}
    known: {strength: restored, total_save: restored, hit: restored, far_strength: restored}
    traits: [core/blackpowder, handy, slow-reload, massed-blunderbusses]
    summary: "{hit:+} to hit. Strength {strength} and save {total_save:+} up to {near}″, then Strength {far_strength} to {range}″."
    text: |-
      A blunderbuss is at {hit:+} to hit, with no penalty for moving or for range. Up to {near}″ it has Strength {strength} and a save modifier of {total_save:+}. From there to {range}″ it has Strength {far_strength} and no modifier.

      - A model in base contact with a target that is hit is also hit on {bystander}+.
      - So is any model, friend or foe, in the line of fire: a corridor as wide as the shooter's base, from the shooter to the target.
      - It cannot be fired in close combat.
      - To reload it, stand still for a movement phase.
    source_line: 35
    inputs:
      - name: bystander
        label: The odds for a bystander, not the target
        calculators: [shooting]
      - {name: fired-before, label: Already fired in this battle, calculators: [shooting]}
    effects:
      - {change: attack-strength, set: far_strength, when: distance > near, unless: massed}
      - {grant: plain-save, when: distance > near}
      - {roll: hit, auto: pass, when: bystander}
      - {roll: hit, then: bystander, when: bystander, text: "A model in the line of fire, or touching a target that was hit, is hit on {bystander}+."}
      - {forbid: A blunderbuss fires once in a battle., when: [fired-before, brimstone-and-iron/base-rules=kept]}

  - id: volley-gun
    name: Volley gun
    kind: missile
    range: 12
    hit: 1
    known: {strength: unknown}
    traits: [core/blackpowder, handy]
    summary: Range {range}″, {hit:+} to hit. Move or fire, after its first shot of the battle.
    text: >-
      A carbine whose several barrels all fire at once. It is at {hit:+} to hit at any range, with
      no penalty for range or for moving. Its first shot of a battle may be fired after moving. From
      then on it is a [[core/move-or-fire]] weapon.
    missing: Its Strength and save modifier are lost from the article, and no base weapon matches it.
    source_line: 37
    inputs:
      - {name: fired-before, label: Already fired in this battle, calculators: [shooting]}
    effects:
      - {forbid: "After its first shot, a volley gun cannot be fired after moving.", when: [moved, fired-before], unless: moves-and-fires}

  - id: ducksfoot-pistol
    name: Ducksfoot pistol
    aliases: [ducksfoot, duck's foot]
    kind: missile
    range: 8
    strength: 4
    total_save: -2
    figures: {hits: D6}
    known: {strength: restored, total_save: restored}
    traits: [core/blackpowder, core/pistols, pistol-fighting, slow-reload]
    summary: "{hits} hits at Strength {strength}, shared among those under the breath template."
    text: >-
      Its splayed barrels fire together. To shoot it, lay the breath weapon template, and share
      {hits} hits among the models under it. In close combat it is an ordinary [[pistol]]. To reload
      it, stand still for a movement phase.
    source_line: 37
    effects:
      - {roll: hit, auto: pass, when: shooting, text: The template needs no roll to hit.}
      - {change: hits, set: hits, when: shooting, text: "{hits} hits, all taken here by one target."}

  - id: wallbuchse
    name: Wallbüchse
    aliases: [wallbuchse, wallbuechse, wall gun]
    kind: missile
    range: 36
    figures: {crew: 1, moving_crew: 2, bore: 1}
    known: {strength: unknown}
    traits: [core/blackpowder, core/move-or-fire]
    summary: A heavy arquebus with range {range}″, fired from a rest. Move or fire.
    text: >-
      A large [[arquebus]], rested on a wall, a stand or a ship's rail. It takes a crew of {crew} to
      fire, and {moving_crew} to move it or to use it in the field.
    notes: Its bore is about {bore}″.
    missing: Its Strength and save modifier are lost from the article, and no base weapon matches it.
    source_line: 39

  - id: sweeper
    name: Sweeper
    aliases: [swivel gun]
    kind: missile
    range: 8
    strength: 3
    total_save: -2
    known: {range: assumed}
    traits: [core/blackpowder]
    summary: A swivel gun that hits everyone under its template at Strength {strength}, save {total_save:+}.
    missing: The article does not say which template. The range here is that of Warhammer's flame template.
    source_line: 39
    effects:
      - {roll: hit, auto: pass, text: A model under the template is hit with no roll.}

  - id: leadbelcher
    name: Leadbelcher
    aliases: [leadbelcher cannon]
    kind: missile
    range: 12
    strength: 4
    total_save: -2
    known: {strength: restored, total_save: restored}
    traits: [core/blackpowder, handy, slow-reload]
    summary: An Ogre's cannon. Range {range}″, Strength {strength}, and an artillery die of hits.
    text: >-
      Only Ogre Leadbelchers carry it. Roll the [[core/artillery-die]] for its hits. It has no
      penalty to hit for moving, long range or multiple shots. To fire again, the Ogre must stand
      still for a whole turn to reload.
    missing: The article does not say what a misfire does. The calculator counts it as no hits.
    source_line: 39
    effects:
      - {forbid: Only an Ogre can use a leadbelcher., unless: "has:ogre"}
      - {use: shots-die, entry: core/artillery-die, when: brimstone-and-iron/leadbelcher=shots, text: The artillery die gives the number of shots.}
      - {use: hits-die, entry: core/artillery-die, when: brimstone-and-iron/leadbelcher=hits, text: The artillery die gives the number of hits.}
      - {leave_out: The article does not say what a misfire does to the Ogre.}

  - id: light-cannon
    name: Light cannon
    aliases: [cannon]
    kind: missile
    range: 36
    strength: 7
    total_save: -5
    known: {strength: restored, total_save: restored}
    traits: [core/blackpowder]
    summary: Range {range}″, Strength {strength}, save {total_save:+}. It may also fire as a sweeper.
    text: >-
      A swivel gun for a wall or a ship. It follows the usual cannon rules, except that a very well
      armoured or magically protected target may still get a save. It may fire as a [[sweeper]]
      instead.
    notes: Its bore may be anything from {least_bore}″ to {most_bore}″.
    figures: {least_bore: 2, most_bore: 8}
    missing: The cannon rules are Warhammer Fantasy's, and are not in the article.
    source_line: 41
    inputs:
      - {name: as-sweeper, label: Fired as a sweeper, calculators: [shooting]}
    effects:
      - {use: weapon, entry: sweeper, when: as-sweeper, text: The cannon is fired as a sweeper.}
      - {roll: hit, auto: pass}
      - {forbid: "Without the cannon rules, its chance to hit is unknown.", when: ranking}
      - {leave_out: "The article lacks the cannon rules, so these are the odds once the ball has hit."}

traits:
  - id: massed-blunderbusses
    name: Massed blunderbusses
    aliases: [blunderbuss unit]
    summary: A unit of blunderbusses hits every model in a zone {range}″ deep on {needs}+.
    text: >-
      A whole unit of blunderbusses fires into a zone as wide as the unit and {range}″ deep. Every
      model there is hit on {needs}+, unless it is behind something solid such as a hill or a
      building. The hits have Strength {strength}. In close formation, each further rank of
      {rank_size} or more models adds {per_rank}, up to Strength {most}.
    figures: {range: 12, needs: 4, strength: 3, per_rank: 1, rank_size: 5, most: 5}
    source_line: 35
    calculators: [shooting]
    inputs:
      - {name: massed, label: Fired by a whole unit, calculators: [shooting]}
      - {name: extra-ranks, label: Further full ranks in the unit, kind: count, calculators: [shooting]}
    effects:
      - {change: range, set: range, when: massed}
      - {roll: hit, auto: pass, when: massed}
      - {grant: plain-save, when: massed}
      - {roll: hit, then: needs, when: massed, text: "A model in the zone is hit on {needs}+."}
      - {change: attack-strength, set: strength, when: massed}
      - {change: attack-strength, add: per_rank, per: extra-ranks, when: [massed, extra-ranks]}
      - {change: attack-strength, at_most: most, when: massed, text: "The Strength is {most} at most."}

rulings:
  - id: leadbelcher
    rule: leadbelcher
    question: How do the artillery die and the roll to hit go together?
    options:
      - {id: shots, text: "The die gives the shots, and each rolls to hit."}
      - {id: hits, text: One roll to hit lands as many hits as the die shows.}
    reason: The article speaks of hits, but also excuses the weapon from the penalty for multiple shots.
