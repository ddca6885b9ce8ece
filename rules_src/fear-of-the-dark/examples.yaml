examples:
  - rule: night-terror
    name: A monster 4″ away
    calculator: psychology
    given: {test: terror, distance: 4}
    expect: {must_test: true, target: 5, pass: 5/18}
    why: >-
      It is within {reach}″. {leadership:+} makes Leadership 7 into 5, which 10 of 36 rolls pass.
  - rule: night-shooting
    name: Ballistic Skill 4 at long range
    calculator: shooting
    given: {bs: 4, weapon: bow, distance: 13}
    expect: {needs: 5, hit: 1/3}
    why: The shot would need 3+ by day at short range, and is at {long:+} in all.
  - rule: night-psychology
    name: A fear test
    calculator: psychology
    given: {test: fear}
    expect: {target: 6, pass: 5/12}
    why: "{leadership:+} makes it Leadership 6, which 15 of 36 rolls pass."
  - rule: night-psychology
    name: Rallying
    calculator: psychology
    given: {test: rally}
    expect: {target: 6}
    why: By default, rallying counts as a psychology test.
  - rule: night-psychology
    name: A rout test
    calculator: bottle
    given: {models: 8, out-of-action: 2}
    expect: {target: 7}
    why: By default, it does not count as a psychology test.
  - rule: flaming-arrows
    name: A flammable creature with two Wounds
    calculator: shooting
    given: {flaming-arrows: true, target-flammable: true, wounds: 2, toughness: 5}
    expect: {outcomes.wounded: 0, outcomes.out_of_action: 1/54}
    why: One shot in 18 wounds. That counts as {wounds}, so it rolls for injury at once.
  - rule: flaming-arrows
    name: A warpfire thrower
    calculator: shooting
    given: {flaming-arrows: true, target-warpfire: true}
    expect: {effects.explodes: 1/6}
    why: A third of the shots hit at night, and half of those roll {explodes}+.
  - rule: night-spells
    name: A human wizard
    calculator: darkness
    given: {race: human}
    expect: {spell_range: 20}
    why: Spells that need line of sight reach {reach}″.
  - rule: night-vision
    name: A Skaven's shot at long range
    calculator: shooting
    given: {race: skaven, bs: 4, weapon: bow, distance: 13}
    expect: {hit: 1/2}
    why: Only the usual penalty for long range counts, so 3+ becomes 4+.
  - rule: night-vision
    name: A Dwarf who is no miner
    calculator: darkness
    given: {race: dwarf}
    expect: {shooting_modifier: -1}
    why: By default, only miners see at night.
  - rule: night-vision
    name: A Ghoul
    calculator: darkness
    given: {race: ghoul}
    expect: {shooting_modifier: 0}
    why: By default, it counts as undead here.
  - rule: night-stalkers
    name: Will Grendel come?
    calculator: hazards
    given: {hazard: night-stalkers}
    expect: {outcomes.grendel: 1/6, effects.any_grendel: 193/648}
    why: >-
      Each stalker is Grendel one time in six. One, two or three stalkers all miss him 5/6, 25/36 or
      125/216 of the time.
  - rule: night-troll
    name: Seizing a human
    calculator: hazards
    given: {hazard: night-troll}
    expect: {effects.seized: 1/2, outcomes.unharmed: 1/2}
    why: Strength 3 breaks free on a roll of 3 or less.
  - rule: nightmare
    name: Running down a human
    calculator: hazards
    given: {hazard: nightmare}
    expect: {outcomes.unharmed: 1/6, outcomes.out_of_action: 1/3}
    why: >-
      Strength {strength} wounds on 2+. Four rolls in six are plain wounds, fatal 1/3 of the time,
      and one is critical, fatal 2/3.
  - rule: black-hag
    name: Catching an Orc
    calculator: hazards
    given: {hazard: black-hag, toughness: 4}
    expect: {outcomes.out_of_action: 1/3}
    why: A 5 or a 6 fails on Toughness 4.
  - rule: grendel
    name: Catching a warrior with two Wounds
    calculator: hazards
    given: {hazard: grendel, wounds: 2}
    expect: {outcomes.wounded: 1/2, outcomes.out_of_action: 1/12}
    why: >-
      Each die takes a Wound on {needs}+. Both do one time in four, and a third of those injuries
      are fatal.
  - rule: stalker-panic
    name: A hero meets the Hag
    calculator: psychology
    rules: [fear-of-the-dark, psychology]
    given: {test: panic, hero: true, night-stalker: true}
    expect: {must_test: true, target: 6}
    why: By default even a hero tests, with the night's penalty.
  - rule: night-terror
    name: Just out of terror's reach
    calculator: psychology
    given: {test: terror, distance: 5}
    expect: {must_test: false}
    why: At night terror reaches only {reach}″, and the creature is further off.
  - rule: night-spells
    name: Silver arrows at their full range
    calculator: cast
    given: {spell: silver-arrows-of-arha, distance: 24}
    expect: {allowed: false}
    why: The target is further off than {reach}″.
