format: 2
id: shooting-into-combat
title: Shooting into combat
switch: Shooting
credit: {author: Mordheim PDX, work: Rules changes, version: "1.0"}
summary: A shot into a fight is allowed, at a penalty.
topic: combat
rules:
  - id: into-combat
    name: Shooting into a fight
    summary: A warrior may shoot into a close combat at {hit:+} to hit, or with no penalty from {height}″ or more above it.
    figures: {hit: -1, height: 2}
    replaces: [core/shooting-into-combat]
    see_also: [shooting-to-hit]
    calculators: [shooting]
    inputs:
      - {name: into-combat, label: "Into a fight, from its own level", calculators: [shooting]}
    effects:
      - {roll: hit, add: hit, when: [shooting, into-combat]}
examples:
  - rule: into-combat
    name: A bow shot into a fight
    calculator: shooting
    given: {into-combat: true, distance: 6}
    expect: {needs: 5}
    why: Ballistic Skill 3 needs 4+, and {hit:+} makes it 5+.
