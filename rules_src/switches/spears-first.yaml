format: 2
id: spears-first
title: Spears strike before chargers
switch: Close combat
credit: {author: The Hull Mordheim event, work: Hull house rules}
summary: A spear wins the first round's race, whatever the Initiative.
topic: combat
rules:
  - id: set-spear
    name: Set spears
    summary: In the first round a [[spear|spear]] strikes before a charger does, whatever their Initiative.
    amends: [strike-order]
    calculators: [duel]
    effects:
      - {change: strike-order, set: 2, fallback: false, when: [first-round, "holds:spear"], text: A spear strikes before a charger.}
examples:
  - rule: set-spear
    name: A swordsman who charges a spearman
    calculator: duel
    given: {charger: a, b-weapon: spear}
    expect: {neither: 0}
    why: The spearman strikes first, where the base game would have the two roll off. One of them falls in the end.
  - rule: set-spear
    name: A spearman is charged
    calculator: melee
    given: {weapon: spear, charged: true}
    expect: {strike_order: 2}
    why: It strikes ahead of everyone who only strikes first.
