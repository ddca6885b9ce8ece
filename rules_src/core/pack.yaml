format: 2
id: core
title: Base game
summary: The charts, weapons, skills and warriors of Mordheim that the articles build on.
credit:
  author: Games Workshop
  work: Mordheim Living Rulebook and Rules Review
  note: >-
    Figures and procedures only, restated. A few come from Warhammer Fantasy, the fan-compiled
    Ultimate FAQ or the BSData catalogue, and their pages say so. You need the rulebook to play.
