format: 2
id: buckler-ties
title: Bucklers parry on a tie
switch: Close combat
credit: {author: The Mini Skulls blog, work: Combat house rules}
summary: A buckler need only match the roll to hit.
topic: combat
rules:
  - id: buckler-ties
    name: Deft bucklers
    summary: A warrior with a [[buckler|buckler]] parries by matching the roll to hit, so even the highest roll can be parried.
    see_also: [parrying]
    calculators: [melee]
    effects:
      - {roll: parry, margin: 0, fallback: true, when: "target-holds:buckler"}
examples:
  - rule: buckler-ties
    name: A sword against an axe and buckler
    calculator: melee
    given: {target-weapon: axe, target-off-hand: buckler}
    expect: {outcomes.unharmed: 5/6}
    why: A 4 to hit gets through 3 times in 6, a 5 four times and a 6 five. That is 12/36 of blows, and half of those wound.
