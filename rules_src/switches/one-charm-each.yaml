format: 2
id: one-charm-each
title: One of each charm
switch: Campaign
credit: {author: The Hull and NEMO events, work: Their house rules}
summary: Lucky items are rationed.
topic: equipment
rules:
  - id: charm-limit
    name: A limit on charms
    summary: A warband may own {most} [[lucky-charm]], {most} [[rabbits-foot]] and {most} [[holy-relic]].
    figures: {most: 1}
    amends: [lucky-charm, rabbits-foot, holy-relic]
