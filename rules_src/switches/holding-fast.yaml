format: 2
id: holding-fast
title: Holding fast
switch: Movement and nerve
credit: {author: Mordheim PDX, work: Rules changes, version: "1.0"}
summary: A warband that passes its rout test is safe until its next loss.
topic: psychology
rules:
  - id: held-fast
    name: Holding fast
    summary: A warband that passes a [[rout-test|rout test]] takes no other until it loses another warrior.
    see_also: [rout-test]
    calculators: [bottle]
    effects:
      - grant: no-test
        when: [bottle, losses-at-last-test > 0, losses <= losses-at-last-test]
        text: The warband has lost nobody since it passed its last test.
examples:
  - rule: held-fast
    name: Three of twelve are out, as at the last test
    calculator: bottle
    given: {models: 12, out-of-action: 3, losses-at-last-test: 3}
    expect: {must_test: false}
    why: The warband passed with these same losses, so it holds.
  - rule: held-fast
    name: A fourth falls
    calculator: bottle
    given: {models: 12, out-of-action: 4, losses-at-last-test: 3}
    expect: {must_test: true}
    why: A new loss brings the test back.
