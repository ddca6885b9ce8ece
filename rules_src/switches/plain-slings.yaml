format: 2
id: plain-slings
title: Slings count as short bows
switch: Shooting
credit: {author: Midwest Mordheim, work: Event house rules}
summary: A sling costs more, and never fires twice.
topic: weapons
weapons:
  - id: sling
    name: Sling
    replaces: [core/sling]
    kind: missile
    price: 5
    range: 16
    strength: 3
    summary: Range {range}″, Strength {strength}, and one shot, as a [[short-bow|short bow]] has.
examples:
  - rule: sling
    name: A sling at 9″
    calculator: shooting
    given: {weapon: sling, distance: 9}
    expect: {needs: 5}
    why: 9″ is more than half of {range}″, so 4+ becomes 5+.
