format: 2
id: both-hands-penalty
title: Two weapons, both penalised
switch: Close combat
credit: {author: Many clubs, work: A common house rule}
summary: Every blow is harder to land while two weapons are used.
topic: combat
rules:
  - id: both-hands
    name: Two weapons are clumsy
    summary: "{hit:+} to hit with both hands while the warrior fights with two weapons."
    notes: Clubs play this in place of an off-hand penalty. With both on, the off hand takes both. The calculator counts neither a pistol nor a weapon that comes as a pair.
    figures: {hit: -1}
    amends: [two-weapons]
    calculators: [melee]
    effects:
      - {roll: hit, add: hit, when: [melee, "off-hand:melee", "main-hand:melee", off-hand-attacks >= 1], unless: own-blow}
examples:
  - rule: both-hands
    name: Sword and club against a human
    calculator: melee
    given: {off-hand: club}
    expect: {outcomes.unharmed: 25/36}
    why: Each weapon hits on 5+, and so fails to wound 5 times in 6.
