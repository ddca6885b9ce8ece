format: 2
id: rarer-criticals
title: Criticals on a separate die
switch: Close combat
credit: {author: The Hull Mordheim event, work: Hull house rules}
summary: Any wound may be critical, but few are.
requires: [critical-charts]
topic: combat
rules:
  - id: separate-die
    name: A die for critical hits
    summary: The roll to wound is never critical by itself. After each wound roll a D6, and on {needs}+ it is critical.
    text: Shots roll it too. With the [[art-of-silent-death]], a blow is critical on {art-of-silent-death.critical}+.
    figures: {needs: 6}
    see_also: [critical-hits]
    calculators: [melee]
    effects:
      - {roll: critical, auto: pass, when: attack, unless: [casting, harm, critical-fails], text: ""}
      - {roll: critical, then: critical-needed, when: attack, unless: [casting, harm, critical-fails], text: A wound is critical only by a further die.}
      - {roll: critical, needs: needs, fallback: true, text: ""}
examples:
  - rule: separate-die
    name: A bow against a human
    calculator: shooting
    given: {distance: 6}
    expect: {outcomes.out_of_action: 7/81}
    why: >-
      A quarter of shots wound. One wound in 18 is a master shot, which takes the target out 5 times
      in 9. The rest do so 1 time in 3.
