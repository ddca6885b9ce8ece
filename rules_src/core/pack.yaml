format: 2
id: core
title: Base game
summary: The rules, gear, skills, spells and warbands of Mordheim that the articles build on.
credit:
  author: Games Workshop
  work: Mordheim Living Rulebook and Rules Review
  note: >-
    Figures and procedures only, restated, and checked against the BSData catalogue by Uncle Mel and
    others and the fan reference mordheimer.net. A rule from Town Cryer, Warhammer Fantasy or a fan
    work says so on its page. You need the rulebook to play.
