# A rule's page opens on its first example that shows it at work, so this file's name sorts first.
examples:
  - rule: lantern
    name: A lantern's bearer looks to the edge of its light
    calculator: darkness
    given: {has-light: true, light: lantern, distance: 9}
    expect: {sees: true, may_shoot: true}
    why: The light includes its edge, so the target is lit. Without it, Initiative 3 would see only 3″.
  - rule: deadsight
    name: A Vampire looks 12″ into the dark
    calculator: darkness
    given: {race: vampire, distance: 12}
    expect: {sees: true, may_run: true, melee_modifier: 0}
    why: Nothing is lit, but deadsight needs no light to see, run or fight.
  - rule: huge
    name: A huge warrior on a lit path
    calculator: darkness
    given: {skills: huge, has-light: true, distance: 9}
    expect: {sees: true, may_run: false}
    why: Its light would let any other warrior run.
  - rule: revealing-tokens
    name: A revealed token has no warriors
    calculator: hazards
    given: {hazard: fauna}
    expect: {outcomes.nothing: 2/3}
    why: An empty group calls for the roll for fauna, and four faces of the die bring none.
  - rule: doors
    name: A warrior with no key takes a sword to a door
    calculator: hazards
    given: {hazard: door, weapon: sword}
    expect: {outcomes.damaged: 1/2, outcomes.destroyed: 0}
    why: The one attack hits and wounds on 4+. A door has two Wounds, so it holds for this turn.
  - rule: running-in-darkness
    name: A lit target across unlit ground
    calculator: darkness
    given: {distance: 12, target-has-light: true}
    expect: {sees: true, may_run: false, full_charge: false}
    why: The target's light shows it, but leaves the first 3″ of the path dark.
  - rule: resolve
    name: An Elf reaches the table's edge
    calculator: psychology
    given: {test: imperial-resolve, race: elf}
    expect: {allowed: true, pass: 7/12}
    why: An Elf may take the test, and 21 of 36 rolls pass Leadership 7.
  - rule: torch
    name: Swung at a 4+ save
    calculator: melee
    given: {weapon: torch, save: 4}
    expect: {save_needs: 5}
    why: The burning brand makes the save one worse.
