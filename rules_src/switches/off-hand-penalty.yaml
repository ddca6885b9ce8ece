format: 2
id: off-hand-penalty
title: Off-hand penalty
switch: Close combat
credit: {author: The Hull and NEMO events, work: Their house rules}
summary: The second weapon is harder to hit with.
topic: combat
rules:
  - id: off-hand
    name: The weaker hand
    aliases: [dual wield penalty, off-hand penalty]
    summary: "{hit:+} to hit with the off hand, unless the warrior is [[ambidextrous]]."
    notes: The calculator takes the penalty on a second weapon alone. Weapons that come as a pair, extra arms and tails have none.
    figures: {hit: -1}
    see_also: [two-weapons]
    calculators: [melee]
    effects:
      - {roll: hit, add: hit, when: [melee, off-hand-attack], unless: evenly-handed}
skills:
  - id: ambidextrous
    name: Ambidextrous
    topic: warriors
    summary: No penalty to hit with the off hand. Any hero may learn it.
    text: At Hull, a hired sword or a famous character who comes with two weapons has it from the start.
    calculators: [melee]
    effects:
      - {grant: evenly-handed, when: off-hand-attack, text: The off hand has no penalty.}
examples:
  - rule: off-hand
    name: Sword and club against a human
    calculator: melee
    given: {off-hand: club}
    expect: {outcomes.unharmed: 5/8}
    why: The sword fails to wound 3 times in 4. The club hits on 5+, and so fails 5 times in 6.
  - rule: ambidextrous
    name: Sword and club in skilled hands
    calculator: melee
    given: {off-hand: club, skills: ambidextrous}
    expect: {outcomes.unharmed: 9/16}
    why: Both weapons hit on 4+, and each fails to wound 3 times in 4.
