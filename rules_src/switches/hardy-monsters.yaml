format: 2
id: hardy-monsters
title: Large models are injured as heroes
switch: Campaign
credit: {author: NEMO, work: NEMO house rules}
summary: A costly monster dies less often.
topic: campaign
rules:
  - id: hardy-monsters
    name: Injuries of large models
    summary: A [[large|large model]] that went out of action rolls on [[hero-injuries|the heroes' table]], whatever its rank.
    amends: [injuries-step]
    calculators: [injury]
    modifiers:
      - {to: injured-as-hero, when: "has:large"}
examples:
  - rule: hardy-monsters
    name: A Rat Ogre is out of action
    calculator: injury
    given: {profile: rat-ogre}
    expect: {outcomes.dead: 5/36}
    why: On the heroes' table, 5 rolls in 36 are death.
