examples:
  - rule: hidden-in-darkness
    name: A human looks 8″ into the dark
    calculator: darkness
    given: {distance: 8}
    expect: {sees: false, may_shoot: false}
    why: Initiative 3 sees only 3″, and nothing lights the target.
  - rule: light-field
    name: The target is 9″ from a torch
    calculator: darkness
    given: {distance: 20, light-distance: 9}
    expect: {sees: true}
    why: The field includes its edge, and a lit model is seen from any distance.
  - rule: running-in-darkness
    name: A human with no light
    calculator: darkness
    given: {distance: 12}
    expect: {may_run: false, full_charge: false}
    why: The path is unlit.
  - rule: running-in-darkness
    name: Charging a torchbearer 5″ away
    calculator: darkness
    given: {distance: 5, target-has-light: true}
    expect: {may_charge: true, full_charge: true}
    why: The torch lights {torch.radius}″ all round, which covers the whole path.
  - rule: shooting-in-darkness
    name: Shooting at a torchbearer
    calculator: shooting
    given: {weapon: crossbow, distance: 12, target-has-light: true}
    expect: {allowed: true, needs: 4}
    why: The target is lit, and the dark gives the shot no penalty.
  - rule: blind-melee
    name: Two humans with no light
    calculator: melee
    given: {ws: 3}
    expect: {needs: 5, hit: 1/3}
    why: "{hit:+} turns 4+ into 5+."
  - rule: silhouettes
    name: A light behind the target
    calculator: darkness
    given: {distance: 12, backlit: true}
    expect: {sees: true, silhouette: true}
    why: The target is not hiding, so it shows against the light.
  - rule: guards-example
    name: The further guard
    calculator: darkness
    given: {race: skaven, distance: 15}
    expect: {sees: false}
    why: >-
      The Goblin is {darksight.radius}″ from the nearer guard, and {apart}″ more from this one.
  - rule: darksight
    name: A Skaven looks 9″ into the dark
    calculator: darkness
    given: {race: skaven, distance: 9}
    expect: {sees: true, melee_modifier: 0}
    why: It sees {radius}″, and fights with no penalty.
  - rule: deadsight
    name: A Vampire sees a torchbearer far off
    calculator: darkness
    given: {race: vampire, distance: 40, target-has-light: true}
    expect: {sees: true, test_to_charge: true}
    why: It sees the whole table, but must test to charge the light.
  - rule: stepping-wisely
    name: A Dwarf runs
    calculator: hazards
    given: {hazard: trap, race: dwarf}
    expect: {effects.sprung: 1/6, outcomes.out_of_action: 0}
    why: With {bonus:+}, only a 1 springs a trap, and the table cannot go below 3.
  - rule: friend-of-the-dark
    name: A Sister reveals an empty token
    calculator: hazards
    given: {hazard: fauna, race: sister-of-sigmar}
    expect: {outcomes.fauna: 1/6}
    why: Only a {fauna} brings fauna.
  - rule: kicka
    name: An Orc with a sword
    calculator: hazards
    given: {hazard: door, race: orc}
    expect: {outcomes.destroyed: 1/2}
    why: Half of its blows wound, and one wound counts as {wounds}.
  - rule: burning-brand
    name: Against heavy armour
    calculator: melee
    given: {weapon: torch, save: 5}
    expect: {save_needs: 6}
    why: "{torch.save:+} turns 5+ into 6+."
  - rule: breakable
    name: Two blows with a torch
    calculator: melee
    given: {weapon: torch, attacks: 2, wounds: 2}
    expect: {effects.weapon_broken: 23/144}
    why: Each blow is a critical hit one time in 12, so neither is 121 times in 144.
  - rule: extinguishable
    name: One plain wound on a torchbearer
    calculator: melee
    given: {target-weapon: torch, toughness: 5}
    expect: {effects.light_dropped: 1/18}
    why: One blow in 12 wounds, and two thirds of those stun or worse.
  - rule: charge-light
    name: A Vampire charges a torchbearer
    calculator: psychology
    given: {test: charge-light, race: vampire, leadership: 8}
    expect: {must_test: true, pass: 13/18}
    why: Its immunity does not help, and 26 of 36 rolls pass Leadership 8.
  - rule: imperial-resolve
    name: An Elf reaches the table's edge
    calculator: psychology
    given: {test: imperial-resolve, race: elf, leadership: 8}
    expect: {allowed: true, pass: 13/18}
    why: 26 of 36 rolls pass Leadership 8.
  - rule: torch
    name: Its bearer looks 9″ ahead
    calculator: darkness
    given: {has-light: true, distance: 9}
    expect: {sees: true}
    why: The target is within {radius}″ of the torch.
  - rule: torch
    name: Swung at a human
    calculator: melee
    given: {weapon: torch}
    expect: {needs: 4, wound_needs: 4}
    why: It lights the fight, so there is no penalty to hit.
  - rule: lantern
    name: Its bearer looks 10″ ahead
    calculator: darkness
    given: {has-light: true, light: lantern, distance: 10}
    expect: {sees: false}
    why: The light stops at {radius}″.
  - rule: hooded-lantern
    name: Pointed at a target 9″ away
    calculator: darkness
    given: {has-light: true, light: hooded-lantern, distance: 9}
    expect: {sees: true}
    why: The beam is {length}″ long.
  - rule: tunnel-routing
    name: The rearguard has wandered off
    calculator: bottle
    given: {models: 8, out-of-action: 2, rearguard-away: true}
    expect: {must_test: true, pass: 7/12}
    why: The test is the same. Only the way out changes.
  - rule: bow-limit
    name: A long bow at 10″
    calculator: shooting
    given: {weapon: long-bow, distance: 10, target-has-light: true}
    expect: {needs: 5}
    why: That is over half of {reach}″, so it is long range.
  - rule: bow-limit
    name: A crossbow at 20″
    calculator: shooting
    given: {weapon: crossbow, distance: 20, target-has-light: true}
    expect: {allowed: true}
    why: By default, the limit covers only bows.
  - rule: two-handed-ban
    name: A halberd in a tunnel
    calculator: melee
    given: {weapon: halberd}
    expect: {allowed: false}
    why: It needs both hands.
  - rule: huge
    name: A huge warrior with a torch
    calculator: darkness
    given: {skills: huge, has-light: true, distance: 12}
    expect: {may_run: false, pace: 1}
    why: Even on a lit path it moves only its Movement.
  - rule: trap
    name: A human runs
    calculator: hazards
    given: {hazard: trap}
    expect: {outcomes.out_of_action: 1/108, outcomes.stunned: 4/27}
    why: One run in three springs a trap. Then 1 roll in 36 is fatal, and 16 stun.
  - rule: trap
    name: A quick warrior with two Wounds sprints
    calculator: hazards
    given: {hazard: trap, sprint: true, initiative: 6, wounds: 2}
    expect: {effects.sprung: 11/36}
    why: >-
      With {quick_bonus:+} only a 1 springs a trap, and {sprint_checks} checks both avoid it 25
      times in 36.
  - rule: trap
    name: A run with a Rabbit's Foot
    calculator: hazards
    given: {hazard: trap, rabbits-foot: true}
    expect: {effects.sprung: 1/9}
    why: The check has to fail twice.
  - rule: trap
    name: A run with a Lucky Charm
    calculator: hazards
    given: {hazard: trap, lucky-charm: true}
    expect: {outcomes.unharmed: 1}
    why: The charm cancels the only trap that one check can spring.
  - rule: fauna
    name: An empty token
    calculator: hazards
    given: {hazard: fauna}
    expect: {outcomes.fauna: 1/3}
    why: Two faces of the die show {trigger} or less.
  - rule: lost
    name: A hero takes the wrong exit
    calculator: hazards
    given: {hazard: lost, hero: true}
    expect: {outcomes.forever_lost: 0, outcomes.no_problem: 1/3, outcomes.you_found_what: 1/6}
    why: >-
      With {hero:+} the lowest total is 2. A 4 and a 5 both give No Problem, and only a natural 6
      does better.
  - rule: door
    name: Two blows with an axe
    calculator: hazards
    given: {hazard: door, weapon: axe, attacks: 2}
    expect: {outcomes.destroyed: 4/9}
    why: With {bonus:+} Strength each blow wounds on 3+, and the door has {wounds} Wounds.
  - rule: deafening
    name: A human beside the gun
    calculator: hazards
    given: {hazard: deafening}
    expect: {outcomes.misses_next_game: 1/2}
    why: Toughness 3 fails on a 4 or more.
  - rule: deafening
    name: Testing beside the leader afterwards
    calculator: psychology
    given: {deafened: true, leader-leadership: 9}
    expect: {target: 7}
    why: The warrior must use its own Leadership.
  - rule: shooting-in-darkness
    name: A fireball at an unlit target
    calculator: cast
    given: {spell: fires-of-uzhul, distance: 10}
    expect: {allowed: false}
    why: The caster cannot see so far in the dark.
