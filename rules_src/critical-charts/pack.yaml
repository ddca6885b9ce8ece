format: 2
id: critical-charts
title: Critical hit charts
summary: A chart of critical hits for each kind of weapon.
optional: true
credit:
  author: Games Workshop
  work: Mordheim Living Rulebook, optional critical hit charts
chapters:
  - title: Wounds and injuries
    entries: [charts-by-weapon, missile-criticals, bludgeoning-criticals, bladed-criticals,
      thrusting-criticals, unarmed-criticals]
