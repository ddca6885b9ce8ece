# A rule's page opens on its first example that shows it at work, so this file's name sorts first.
examples:
  - rule: light
    name: Lifting a manhole cover with no light
    calculator: hazards
    given: {hazard: manhole, strength: 4}
    expect: {outcomes.lifted: 1/3}
    why: Under Strength 4 is 3 or less, and the dark makes that 2 or less.
  - rule: sewer-dweller
    name: A Skaven lifts a manhole cover
    calculator: hazards
    given: {hazard: manhole, race: skaven}
    expect: {outcomes.lifted: 1/2}
    why: Under Strength 3 is 2 or less, and the bonus makes that 3 or less.
