topic: magic
rules:
  - id: casting
    name: Casting spells
    sheet: full
    aliases: [magic, cast a spell, spellcasting, difficulty]
    asks:
      - How do I cast a spell?
      - Can a wizard cast in armour?
      - Can I cast after running, or in close combat?
      - Can I cast and shoot in the same turn?
      - Do spells cause critical hits?
      - Does a spell roll to hit?
      - Do I get an armour save against magic?
    summary: In the shooting phase, roll the spell's difficulty or more on {dice}D6.
    text: |-
      A caster tries one spell or prayer in a turn, in its shooting phase, and may not shoot as well. It may cast after running, and while in close combat.

      - No spell can be cast in armour, or with a shield or buckler. A [[prayer]] can.
      - A spell's hits wound as any others do, but are never critical. Armour saves unless the spell says not.
    figures: {dice: 2}
    see_also: [learning-spells, wizard, priest, targeted-spell]
    calculators: [cast]
    effects:
      - {change: cast-dice, set: dice, when: casting}
      - {roll: critical, auto: fail, when: casting, text: A spell causes no critical hits.}
      - {grant: magical-attack, when: casting, unless: prayer, text: ""}
      - forbid: A spell cannot be cast in armour, or with a shield or buckler.
        when: [casting, armour-bars-spells]
        unless: [prayer, casts-in-armour]
      - {grant: armour-bars-spells, when: [casting, "has:any-armour or holds:any-armour"]}
      - {grant: armour-bars-spells, when: [casting, "has:helmet or has:cooking-pot-helmet", core/casting-in-a-helmet=forbidden]}
      - {forbid: A warrior who failed a stupidity test casts nothing., when: [casting, stupid]}
      - {forbid: The target is out of range., when: [casting, distance > range]}
      - {forbid: The caster cannot see the target., when: [casting, needs-sight, distance, hidden]}
      - {forbid: The target is too far off for a spell that needs line of sight., when: [casting, needs-sight, distance > spell-range]}
      - {note: "With no distance given, the target is taken to be in range and in sight.", when: [casting, range], unless: distance}
  - id: learning-spells
    name: Learning spells
    sheet: after
    aliases: [new spell, same spell twice]
    asks:
      - How does a wizard get more spells?
      - What if I roll a spell that I already have?
      - Can I pick my starting spell?
    summary: Roll a D6 on the caster's list. For a spell that it knows, roll again or take {easier:+} on its difficulty.
    text: A caster starts with {first_spells} spell, rolled for in this way, and may gain more.
    figures: {easier: -1, first_spells: 1}
    calculators: [cast]
    inputs:
      - {name: relearnt, label: Times learnt again, kind: count, calculators: [cast], help: "Each is {easier:+} to the difficulty."}
    effects:
      - {change: cast-needed, add: easier, per: relearnt, when: [casting, relearnt], text: Learning it again has lowered its difficulty.}

traits:
  - id: wizard
    name: Wizard
    caster: true
    aliases: [spellcaster, spell caster, magic user, magician, mage, caster, sorcerer, magic, lesser magic, necromancy, chaos rituals, nurgle rituals, waaagh magic, magic of the horned rat]
    summary: The warrior [[casting|casts spells]] from its list.
    see_also: [hates-spellcasters]
  - id: priest
    name: Priest
    caster: true
    aliases: [prayers, priestess, prayer user, prayers of sigmar, prayers of taal, funerary rites, pray user, disciple of sigmar]
    summary: The warrior says [[prayer|prayers]] from its list.
    calculators: [cast]
    effects:
      - {grant: prayer, when: casting, unless: spell, text: A priest's roll is for a prayer.}

  # What kind of spell it is
  - id: prayer
    name: Prayer
    summary: It is [[casting|cast]] like a spell, but armour does not stop it, and nor does a protection against spells.
    effects:
      - {grant: prayer, text: "It is a prayer, not a spell."}
  - id: bolt-spell
    name: Bolt
    summary: The spell flies at a target, which the caster must see.
    effects:
      - {grant: needs-sight}
  - id: targeted-spell
    name: Picks a target
    summary: The spell falls on one model in range.
    effects:
      - {grant: needs-sight, when: core/spell-sight=every-target}
  - id: area-spell
    name: Strikes all around
    summary: The spell falls on every model that it reaches, seen or not.
    effects:
      - {leave_out: The chances are for one model. Others that it reaches are not counted.}
  - id: armour-ignoring-spell
    name: Passes through armour
    summary: Armour gives no save against the spell.
    effects:
      - {roll: armour, auto: fail, side: warrior}
  - id: unstoppable-spell
    name: Allows no save
    summary: The spell makes no hit, and only a protection against magic saves from it.
    effects:
      - {roll: avoid, auto: fail, side: warrior, text: There is no hit to avoid.}
      - {roll: armour, auto: fail, side: warrior}
      - {roll: ward, auto: fail, side: warrior, text: No further save is taken.}
  - id: stunning-spell
    name: Stuns outright
    summary: The spell stuns with no roll to wound. A helmet helps as usual.
    effects:
      - {roll: wound, auto: pass, text: ""}
      - {outcome: stunned}

  # Knowing a spell changes no fight. These are ticked once it has been cast.
  - id: sword-of-rezhebel-in-effect
    name: Sword of Rezhebel in effect
    summary: The warrior has cast the [[sword-of-rezhebel]], and fights with it.
    calculators: [melee]
    effects:
      - {use: weapon, entry: sword, when: melee, unless: off-hand-attack, text: The flaming sword is the main weapon.}
      - {change: extra-attacks, add: core/sword-of-rezhebel.attacks, when: melee}
      - {change: own-strength, add: core/sword-of-rezhebel.bonus, when: melee}
      - {change: ws, add: core/sword-of-rezhebel.ws}
      - {change: target-ws, add: core/sword-of-rezhebel.ws, side: target}
      - {grant: fire-attack, when: melee, unless: off-hand-attack, text: It is fire.}
      - {grant: magical-attack, when: melee, unless: off-hand-attack, text: It is magical.}
      - {leave_out: The spell is taken to last the whole fight., when: duel}
  - id: hammer-of-sigmar-in-effect
    name: Hammer of Sigmar in effect
    summary: The warrior has been granted [[hammer-of-sigmar]].
    calculators: [melee]
    effects:
      - {change: own-strength, add: core/hammer-of-sigmar.bonus, when: melee}
      - {change: damage, set: core/hammer-of-sigmar.wounds, when: melee}
      - {leave_out: The prayer is taken to last the whole fight., when: duel}
  - id: clubba-in-effect
    name: Clubba in effect
    summary: The warrior has cast [[clubba]], and fights with it.
    calculators: [melee]
    effects:
      - {use: weapon, entry: club, when: melee, unless: off-hand-attack, text: The conjured club is the main weapon.}
      - {change: extra-attacks, add: core/clubba.attacks, when: melee}
      - {change: attack-strength, add: core/clubba.bonus, when: melee, unless: off-hand-attack}
      - {grant: magical-attack, when: melee, unless: off-hand-attack, text: It is magical.}
      - {leave_out: The spell is taken to last the whole fight., when: duel}
  - id: black-fury-in-effect
    name: Black Fury in effect
    summary: The warrior has cast [[black-fury]] this turn.
    calculators: [melee]
    effects:
      - {change: attacks, add: core/black-fury.attacks, when: melee, unless: later-round}
      - {change: own-strength, add: core/black-fury.bonus, when: melee, unless: later-round}
  - id: bears-paw-in-effect
    name: Bear's Paw in effect
    summary: The warrior has been granted [[bears-paw]].
    calculators: [melee]
    effects:
      - {change: own-strength, add: core/bears-paw.bonus}
      - {leave_out: The prayer is taken to last the whole fight., when: duel}
  - id: stags-leap-in-effect
    name: Stag's Leap in effect
    summary: The warrior has charged by [[stags-leap]] this turn.
    calculators: [melee]
    effects:
      - {change: own-strength, add: core/stags-leap.bonus, when: melee, unless: later-round}
  - id: armour-of-righteousness-in-effect
    name: Armour of Righteousness in effect
    summary: The warrior has been granted the [[armour-of-righteousness]].
    traits: [causes-fear]
    calculators: [melee]
    effects:
      - {roll: armour, needs: core/armour-of-righteousness.needs}
      - {change: armour-bonus, at_most: 0, side: target, text: A shield adds nothing to it.}
      - {leave_out: The prayer is taken to last the whole fight., when: duel}
  - id: scabrous-hide-in-effect
    name: Scabrous Hide in effect
    summary: The warrior has cast [[scabrous-hide]].
    calculators: [melee]
    effects:
      - {roll: armour, needs: core/scabrous-hide.needs}
      - {change: armour-bonus, at_most: 0, side: target, text: A shield adds nothing to it.}
      - {leave_out: The spell is taken to last the whole fight., when: duel}
  - id: i-am-death-in-effect
    name: I Am Death in effect
    summary: The warrior has been granted [[i-am-death]]
    calculators: [melee]
    effects:
      - {roll: armour, needs: core/i-am-death.needs}
      - {change: ws, add: core/i-am-death.ws}
      - {change: ws, at_least: core/i-am-death.least}
      - {change: target-ws, add: core/i-am-death.ws, side: target}
      - {change: target-ws, at_least: core/i-am-death.least, side: target}
  - id: luck-of-shemtek-in-effect
    name: Luck of Shemtek in effect
    summary: The warrior has cast the [[luck-of-shemtek]].
    calculators: [melee]
    effects:
      - {roll: hit, reroll: failed}
      - {roll: wound, reroll: failed}
      - {roll: parry, reroll: failed}
      - {roll: avoid, reroll: failed}
      - {roll: armour, reroll: failed}
      - {roll: ward, reroll: failed}
      - {roll: stun, reroll: failed}
      - {roll: leadership, reroll: failed}
      - {roll: test, reroll: failed}
      - {roll: target-test, reroll: failed}
      - {leave_out: The spell is taken to last the whole fight., when: duel}
  - id: sorcerers-curse-in-effect
    name: Sorcerer's Curse in effect
    summary: The warrior is under the [[sorcerers-curse]].
    calculators: [melee]
    effects:
      - {roll: hit, reroll: passed}
      - {roll: armour, reroll: passed, side: target, when: melee}
      - {leave_out: The spell is taken to last the whole fight., when: duel}
  - id: shield-of-faith-in-effect
    name: Shield of Faith in effect
    summary: The warrior has been granted the [[shield-of-faith]].
    calculators: [cast]
    effects:
      - {roll: resist, auto: pass, unless: prayer, text: No spell affects the target.}

skills:
  - id: mind-focus
    name: Mind Focus
    summary: A wizard or priest may reroll one die of a roll to cast.
    calculators: [cast]
    effects:
      - {roll: cast, reroll: one}
  - id: scribe
    name: Scribe
    summary: Before each battle a wizard or priest writes a scroll for one spell that it knows. Using it up gives {bonus:+} on one roll to cast.
    figures: {bonus: 2}
    calculators: [cast]
    inputs:
      - {name: scroll, label: Uses its scroll, calculators: [cast]}
    effects:
      - {roll: cast, add: bonus, when: scroll}
  - id: magical-aptitude
    name: Magical Aptitude
    summary: After its first spell of a turn, a wizard who passes a Toughness test may try a second.
    text: It cannot do so in close combat. On a failed test it rolls for injury with no save, and out of action counts as stunned.
    effects:
      - {leave_out: "A second spell, and the test that it takes.", when: casting}

rulings:
  - id: casting-in-a-helmet
    rule: casting
    question: Does a helmet stop a wizard from casting?
    options:
      - {id: forbidden, text: "Yes, since it is armour."}
      - {id: allowed, text: "No. Only body armour, shields and bucklers do."}
    reason: The rule of casting does not name helmets, but the rulebook lists them under armour.
  - id: spell-sight
    rule: targeted-spell
    question: Must the caster see the model that a spell picks?
    options:
      - {id: every-target, text: "Yes, as a shooter must."}
      - {id: bolts-only, text: No. Only a spell that flies at its target needs line of sight.}
    reason: Few spells say. They are cast in the shooting phase, so the default treats them as shots.
