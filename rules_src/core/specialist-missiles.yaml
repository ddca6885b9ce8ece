topic: weapons
weapons:
  - id: warplock-pistol
    name: Warplock pistol
    kind: missile
    specialist: true
    aliases: [warp lock pistol, warplock]
    price: 35
    rarity: 11
    range: 8
    strength: 5
    total_save: -3
    traits: [blackpowder, reload, pistols, pistol-in-close-combat]
    summary: A pistol with range {range}″, Strength {strength} and save {total_save:+}.
    text: For Skaven.
  - id: blowpipe
    name: Blowpipe
    kind: missile
    specialist: true
    price: 25
    rarity: 7
    range: 8
    strength: 1
    save: 1
    traits: [venomous]
    summary: Range {range}″, Strength {strength}, poisoned, and never critical. The enemy's save is {save:+}.
    text: For Skaven, Lizardmen and Forest Goblins. A hidden warrior who fires it stays hidden, unless the target passes an Initiative test.
    effects:
      - {roll: critical, auto: fail, text: A dart causes no critical hit.}
  - id: double-barrelled-pistol
    name: Double-barrelled pistol
    kind: missile
    specialist: true
    aliases: [double barreled pistol, ostlander double-barrelled pistol]
    source: Mordheim Annual 2002
    price: 30
    rarity: 10
    range: 6
    strength: 4
    total_save: -2
    traits: [blackpowder, reload, pistols, pistol-in-close-combat, double-barrelled]
    summary: A [[pistol]] whose one roll to hit gives two hits.
    text: For Ostlanders.
    notes: The Gunnery School of Nuln has one too, at a price of its own.
  - id: double-barrelled-hunting-rifle
    name: Double-barrelled hunting rifle
    kind: missile
    specialist: true
    aliases: [double barreled hunting rifle, double-barrelled long rifle, double-barrelled rifle, ostlander double-barrelled hunting rifle]
    source: Mordheim Annual 2002
    price: 300
    rarity: 12
    range: 48
    strength: 4
    total_save: -2
    traits: [long-rifle, double-barrelled]
    summary: A [[long-rifle]] whose one roll to hit gives two hits.
    text: For Ostlanders.
  - id: double-barrelled-handgun
    name: Double-barrelled handgun
    kind: missile
    specialist: true
    aliases: [double barreled handgun]
    source: Nemesis Crown
    price: 60+2D6
    rarity: 10
    range: 24
    strength: 4
    total_save: -2
    traits: [handgun, double-barrelled]
    summary: A [[handgun]] whose one roll to hit gives two hits.
    text: For the Gunnery School of Nuln.
  - id: double-barrelled-duelling-pistol
    name: Double-barrelled duelling pistol
    kind: missile
    specialist: true
    aliases: [double barreled dueling pistol]
    source: Nemesis Crown
    price: 45+2D6
    rarity: 11
    range: 9
    strength: 4
    total_save: -2
    hit: 1
    figures: {brace_price: 80+4D6, brace_rarity: 12}
    traits: [blackpowder, reload, pistols, pistol-in-close-combat, double-barrelled]
    summary: Range {range}″ and {hit:+} to hit, and one roll to hit gives two hits. A brace costs {brace_price} gc.
    text: For the Gunnery School of Nuln. A brace has rarity {brace_rarity}.
  - id: repeater-pistol
    name: Repeater pistol
    kind: missile
    specialist: true
    source: Nemesis Crown
    price: 30+2D6
    rarity: 9
    range: 6
    strength: 4
    total_save: -2
    traits: [blackpowder, pistols, pistol-in-close-combat, repeating]
    summary: A pistol that may fire a burst, and always has one shot ready.
    text: For the Gunnery School of Nuln. Between two bursts it needs a shooting phase out of combat with no shot.
  - id: repeater-handgun
    name: Repeater handgun
    kind: missile
    specialist: true
    source: Nemesis Crown
    price: 60+2D6
    rarity: 11
    range: 24
    strength: 4
    total_save: -2
    traits: [blackpowder, reload, move-or-fire, repeating]
    summary: A handgun that may fire a burst. Reloading takes a turn of doing nothing.
    text: For the Gunnery School of Nuln.
  - id: chaos-dwarf-blunderbuss
    name: Chaos Dwarf blunderbuss
    kind: missile
    specialist: true
    source: Troll magazine
    price: 40
    rarity: 9
    range: 16
    strength: 3
    figures: {line_width: 1}
    traits: [blackpowder, reload]
    summary: Every other turn, hits every model on a line {range}″ long and {line_width}″ wide at Strength {strength}.
    text: For Chaos Dwarfs.
    effects:
      - {roll: hit, auto: pass, text: Every model on the line is hit automatically.}
  - id: javelin
    name: Javelin
    kind: missile
    specialist: true
    aliases: [javelins, javelin/harpoon, harpoon]
    source: Town Cryer 23
    price: 5
    range: 8
    strength: user
    traits: [thrown]
    summary: Range {range}″, at the thrower's Strength, with no penalty for range or moving.
    text: For Amazons, Norse and Pit Fighters.
  - id: nehekharan-javelin
    name: Nehekharan javelin
    kind: missile
    specialist: true
    aliases: [nehekharan javelins]
    source: Town Cryer 18
    price: 10
    range: 8
    strength: user
    hit: 1
    traits: [thrown]
    summary: Range {range}″, at the thrower's Strength, with {hit:+} to hit.
    text: For a Tomb Lord.
    notes: It is thrown as other javelins are, as mordheimer.net advises. The original gives only the bonus.
  - id: throwing-axe
    name: Throwing axe
    kind: missile
    specialist: true
    aliases: [throwing axes]
    source: Town Cryer 28
    range: 6
    strength: user+1
    traits: [thrown]
    summary: Range {range}″, Strength {strength}, with no penalty for range or moving.
    notes: It is a hired sword's own, so it has no price. Some warbands' throwing axes are only [[throwing-knives]] by another name.
  - id: belaying-pin
    name: Belaying pin
    kind: missile
    specialist: true
    aliases: [belaying pins]
    source: Town Cryer 9
    price: 3
    range: 6
    strength: user-1
    save: 1
    summary: Range {range}″, Strength {strength}, with no penalty for range. The enemy's save is {save:+}.
    text: For Pirates.
    notes: The BSData catalogue also waives the penalty for moving. Town Cryer does not.
    effects:
      - {grant: no-long-range, text: It has no penalty for range.}
  - id: bolas
    name: Bolas
    kind: missile
    specialist: true
    source: Town Cryer 11
    price: 5
    range: 16
    figures: {tangled: -2, frees: 4, fumble: 1, self_hit: 3}
    uses: once-a-battle
    summary: Once a battle, range {range}″. A hit entangles the target, and does no harm.
    text: For Lizardmen and the Amazons of Lustria. An entangled warrior cannot move, and has {tangled:+} Weapon Skill. It gets free on {frees}+ in a recovery phase. A natural {fumble} to hit gives the thrower a Strength {self_hit} hit.
    effects:
      - {roll: wound, auto: fail, text: Bolas do no harm.}
      - {inflict: entangled, text: A target that is hit is entangled.}
      - {leave_out: "The hit on the thrower after a natural {fumble}.", when: shooting}
  - id: sunstaff
    name: Sunstaff
    kind: missile
    specialist: true
    aliases: [sunstaff (mordheim)]
    source: Town Cryer 23
    price: 50
    rarity: 12
    range: 24
    strength: 4
    traits: [ignores-armour]
    summary: Range {range}″, Strength {strength}, with no penalty for range and no armour save.
    text: For the Amazons of Mordheim.
    effects:
      - {grant: no-long-range, text: It has no penalty for range.}
  - id: lustrian-sunstaff
    name: Lustrian sunstaff
    kind: missile
    specialist: true
    aliases: [sunstaff (lustria)]
    source: Town Cryer 15
    price: 35
    rarity: 10
    range: 12
    strength: 4
    traits: [ignores-armour]
    see_also: [sunstaff-in-close-combat]
    summary: Range {range}″, Strength {strength}, with no penalty for range and no armour save.
    text: For the Amazons of Lustria.
    effects:
      - {grant: no-long-range, text: It has no penalty for range.}
  - id: sun-gauntlet
    name: Sun gauntlet
    kind: missile
    specialist: true
    source: Town Cryer 23
    price: 40
    rarity: 12
    range: 12
    strength: 4
    figures: {attacks: 1}
    traits: [ignores-armour]
    summary: Range {range}″, Strength {strength}, with no penalty for range and no armour save. It also gives an attack in every round of close combat.
    text: For the Amazons of Mordheim.
    notes: For close combat, put it in the off hand.
    effects:
      - {grant: no-long-range, text: It has no penalty for range.}
      - {grant: fires-in-melee}
      - {change: off-hand-attacks, set: attacks, text: "The gauntlet gives {attacks:+} attack."}
      - {forbid: The gauntlet goes in the off hand., when: melee, unless: off-hand-attack}
  - id: tufenk
    name: Tufenk
    kind: missile
    specialist: true
    source: Town Cryer 17
    price: 15
    rarity: 10
    range: 8
    strength: 2
    figures: {ignites: 4, dry_strength: 3, dry_ignites: 2}
    traits: [reload, sets-on-fire]
    inputs:
      - {name: target-dry, label: The target is as dry as a Mummy, calculators: [shooting]}
    summary: Range {range}″, Strength {strength}, every other turn. A hit sets the target on fire on {ignites}+.
    text: Against a dry target, such as a Mummy, it has Strength {dry_strength} and starts a fire on {dry_ignites}+.
    effects:
      - {inflict: set_on_fire, needs: ignites, unless: target-dry, text: "A hit sets the target on fire on {ignites}+."}
      - {inflict: set_on_fire, needs: dry_ignites, when: target-dry, text: "A hit sets a dry target on fire on {dry_ignites}+."}
      - {change: attack-strength, set: dry_strength, when: target-dry}
  - id: harpoon-crossbow
    name: Harpoon crossbow
    kind: missile
    specialist: true
    source: Border Town Burning
    price: 50
    rarity: 10
    range: 30
    strength: 5
    traits: [move-or-fire, reload]
    summary: Range {range}″, Strength {strength}. Move or fire, every other turn.
    text: For Maneaters.
  - id: sharp-stuff
    name: Sharp stuff
    kind: missile
    specialist: true
    source: BSData catalogue
    range: 8
    strength: 2
    figures: {shots: 2, each_shot: -1}
    summary: A Gnoblar's missiles. Range {range}″, Strength {strength}. May fire {shots} shots, each at {each_shot:+} to hit.
    effects:
      - {change: shots-allowed, at_least: shots, text: "It may fire {shots} shots."}
      - {roll: hit, add: each_shot, when: shots > 1, text: "{each_shot:+} to hit for firing twice."}

examples:
  - rule: warplock-pistol
    name: Against a 3+ save
    calculator: shooting
    given: {weapon: warplock-pistol, distance: 4, save: 3}
    expect: {wound_needs: 2, save_needs: 6}
    why: Strength 5 wounds on 2+, and the save is three worse.
  - rule: blowpipe
    name: Against a human
    calculator: shooting
    given: {weapon: blowpipe, distance: 4}
    expect: {outcomes.out_of_action: 5/81}
    why: "A 6 to hit wounds, and a 4 or 5 needs a 6: 2/9. The save fails 5/6 of the time, and 1/3 of wounds take the target out."
  - rule: double-barrelled-pistol
    name: One barrel
    calculator: shooting
    given: {weapon: double-barrelled-pistol, distance: 3, toughness: 6, one-barrel: true}
    expect: {outcomes.unharmed: 11/12}
    why: It hits on 4+ and wounds on 6.
  - rule: double-barrelled-pistol
    name: Against gromril armour
    calculator: shooting
    given: {weapon: double-barrelled-pistol, distance: 3, save: 4}
    expect: {save_needs: 6}
    why: The 4+ save is two worse.
  - rule: double-barrelled-hunting-rifle
    name: Both barrels
    calculator: shooting
    given: {weapon: double-barrelled-hunting-rifle, distance: 24, toughness: 6}
    expect: {outcomes.unharmed: 61/72}
    why: Half of the shots hit, and one of two rolls to wound is a 6 11 times in 36.
  - rule: double-barrelled-hunting-rifle
    name: Against gromril armour
    calculator: shooting
    given: {weapon: double-barrelled-hunting-rifle, distance: 3, save: 4}
    expect: {save_needs: 6}
    why: The 4+ save is two worse.
  - rule: double-barrelled-handgun
    name: Both barrels
    calculator: shooting
    given: {weapon: double-barrelled-handgun, distance: 12, toughness: 6}
    expect: {outcomes.unharmed: 61/72}
    why: Half of the shots hit, and one of two rolls to wound is a 6 11 times in 36.
  - rule: double-barrelled-handgun
    name: Against gromril armour
    calculator: shooting
    given: {weapon: double-barrelled-handgun, distance: 3, save: 4}
    expect: {save_needs: 6}
    why: The 4+ save is two worse.
  - rule: double-barrelled-duelling-pistol
    name: At short range
    calculator: shooting
    given: {weapon: double-barrelled-duelling-pistol, distance: 4}
    expect: {hit: 2/3}
    why: 4+ to hit becomes 3+.
  - rule: double-barrelled-duelling-pistol
    name: Against gromril armour
    calculator: shooting
    given: {weapon: double-barrelled-duelling-pistol, distance: 3, save: 4}
    expect: {save_needs: 6}
    why: The 4+ save is two worse.
  - rule: repeater-pistol
    name: One shot
    calculator: shooting
    given: {weapon: repeater-pistol, distance: 3, save: 4}
    expect: {hit: 1/2, save_needs: 6}
    why: One shot has no penalty, and the save is two worse.
  - rule: repeater-handgun
    name: A burst
    calculator: shooting
    given: {weapon: repeater-handgun, distance: 12, shots: 3}
    expect: {hit: 1/3}
    why: 4+ to hit becomes 5+.
  - rule: repeater-handgun
    name: Against gromril armour
    calculator: shooting
    given: {weapon: repeater-handgun, distance: 3, save: 4}
    expect: {save_needs: 6}
    why: The 4+ save is two worse.
  - rule: chaos-dwarf-blunderbuss
    name: At the end of the line
    calculator: shooting
    given: {weapon: chaos-dwarf-blunderbuss, distance: 16}
    expect: {hit: 1}
    why: There is no roll to hit.
  - rule: javelin
    name: At full range, after moving
    calculator: shooting
    given: {weapon: javelin, distance: 8, moved: true}
    expect: {hit: 1/2, wound_needs: 4}
    why: There is no penalty, so BS 3 hits on 4+. Strength 3 wounds on 4+.
  - rule: nehekharan-javelin
    name: At full range
    calculator: shooting
    given: {weapon: nehekharan-javelin, distance: 8}
    expect: {hit: 2/3}
    why: 4+ to hit becomes 3+.
  - rule: throwing-axe
    name: At full range, after moving
    calculator: shooting
    given: {weapon: throwing-axe, distance: 6, moved: true}
    expect: {hit: 1/2, wound_needs: 3}
    why: There is no penalty, so BS 3 hits on 4+. Strength 4 wounds on 3+.
  - rule: belaying-pin
    name: At full range, after moving
    calculator: shooting
    given: {weapon: belaying-pin, distance: 6, moved: true}
    expect: {hit: 1/3, wound_needs: 5, save_needs: 6}
    why: Only moving counts against it. Strength 2 wounds on 5+, and the target saves on 6.
  - rule: bolas
    name: At short range
    calculator: shooting
    given: {weapon: bolas, distance: 8}
    expect: {effects.entangled: 1/2, outcomes.unharmed: 1}
    why: BS 3 hits on 4+, and nobody is wounded.
  - rule: sunstaff
    name: At full range
    calculator: shooting
    given: {weapon: sunstaff, distance: 24, save: 4}
    expect: {hit: 1/2, save_needs: null}
    why: There is no penalty for range, and no save.
  - rule: lustrian-sunstaff
    name: At full range
    calculator: shooting
    given: {weapon: lustrian-sunstaff, distance: 12, save: 4}
    expect: {hit: 1/2, save_needs: null}
    why: There is no penalty for range, and no save.
  - rule: sun-gauntlet
    name: At full range
    calculator: shooting
    given: {weapon: sun-gauntlet, distance: 12, save: 4}
    expect: {hit: 1/2, save_needs: null}
    why: There is no penalty for range, and no save.
  - rule: tufenk
    name: At short range
    calculator: shooting
    given: {weapon: tufenk, distance: 4}
    expect: {effects.set_on_fire: 1/4}
    why: Half of the shots hit, and half of those start a fire.
  - rule: tufenk
    name: At a Mummy
    calculator: shooting
    given: {weapon: tufenk, distance: 4, target-dry: true}
    expect: {effects.set_on_fire: 5/12, wound_needs: 4}
    why: Half of the shots hit, at Strength 3, and five in six of those start a fire.
  - rule: harpoon-crossbow
    name: At short range
    calculator: shooting
    given: {weapon: harpoon-crossbow, distance: 15}
    expect: {wound_needs: 2}
    why: Strength 5 wounds Toughness 3 on 2+.
  - rule: sharp-stuff
    name: Two throws
    calculator: shooting
    given: {weapon: sharp-stuff, distance: 4, shots: 2}
    expect: {hit: 1/3, wound_needs: 5}
    why: 4+ to hit becomes 5+, and Strength 2 wounds on 5+.
