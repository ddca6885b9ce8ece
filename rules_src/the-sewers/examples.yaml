examples:
  - rule: light
    name: A human with no light
    calculator: melee
    given: {race: human}
    expect: {needs: 5, wound_needs: 5}
    why: "{penalty:+} turns both 4+ rolls into 5+."
  - rule: light
    name: A human 9″ from a lantern
    calculator: psychology
    given: {light-distance: 9}
    expect: {target: 7}
    why: A light within {reach}″ cancels the penalty.
  - rule: light
    name: A Leadership test in the dark
    calculator: psychology
    given: {leadership: 7}
    expect: {target: 6, pass: 5/12}
    why: "{penalty:+} makes it Leadership 6, which 15 of 36 rolls pass."
  - rule: light
    name: A hard shot in the dark
    calculator: shooting
    given: {cover: true, moved: true}
    expect: {needs: 7, hit: 0}
    why: Cover, moving and the dark turn 4+ into 7+.
  - rule: sewer-dweller
    name: A Skaven strikes a Skaven in light armour
    calculator: melee
    given: {race: skaven, target-race: skaven, save: 6}
    expect: {needs: 3, wound_needs: 3, save_needs: 5}
    why: Each adds {light.bonus} to its own rolls.
  - rule: seasons
    name: Swimming in spring
    calculator: hazards
    given: {hazard: swim, season: spring, initiative: 4, has-light: true}
    expect: {outcomes.swims_out: 1/3, swept.7: 1/6}
    why: >-
      Initiative 4 at {flood:+} needs a roll under 3. The flood sweeps the warrior {flood_swept}″.
  - rule: seasons
    name: Swimming in winter
    calculator: hazards
    given: {hazard: swim, season: winter, initiative: 4, has-light: true}
    expect: {outcomes.swims_out: 1/6}
    why: Initiative 4 at {cold:+} needs a roll under 2.
  - rule: manhole
    name: Strength 3, with one helper
    calculator: hazards
    given: {hazard: manhole, helpers: 1, has-light: true}
    expect: {outcomes.lifted: 1/2}
    why: The helper takes {helper} off, so a roll of 3 or less comes out under 3.
  - rule: swim
    name: Initiative 3, with a light
    calculator: hazards
    given: {hazard: swim, has-light: true}
    expect: {outcomes.swims_out: 1/3, swept.6: 1/6}
    why: Only a 1 or a 2 is lower than 3.
  - rule: swim
    name: In heavy armour
    calculator: hazards
    given: {hazard: swim, heavy-armour: true}
    expect: {outcomes.out_of_action: 1}
    why: There is no roll.
  - rule: light
    name: Casting with no light
    calculator: cast
    given: {difficulty: 7}
    expect: {target: 8, pass: 5/12}
    why: The roll to cast has the penalty too, and 15 throws of 36 reach 8.
