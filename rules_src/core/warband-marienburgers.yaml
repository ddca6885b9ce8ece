topic: warbands
warbands:
  - id: marienburgers
    name: Marienburgers
    aliases: [marienburg, marienburg mercenaries, marienburger mercenaries, mercenaries of marienburg]
    summary: Mercenaries who start richer, and find rare items more easily.
    text: They are [[great-traders]]. They start a campaign with {gold} gc, and have {richer:%} more than the agreed sum for a single game.
    figures: {gold: 600, least: 3, most: 15, richer: 0.2}
    warriors:
      - id: captain
        least: 1
        most: 1
        lists: [mercenary-equipment, combat-skills, shooting-skills, academic-skills, strength-skills, speed-skills]
        aliases: [mercenary captain, captain, capitain]
      - id: champion
        most: 2
        lists: [mercenary-equipment, combat-skills, shooting-skills, speed-skills]
        aliases: [champion, champions]
      - id: youngblood
        most: 2
        lists: [mercenary-equipment, combat-skills, shooting-skills, speed-skills]
        aliases: [youngblood, youngbloods, young blood]
      - id: warrior
        lists: [mercenary-equipment]
        aliases: [warrior, warriors]
      - id: marksman
        most: 7
        lists: [marksman-equipment]
        aliases: [marksman, marksmen]
      - id: swordsman
        most: 5
        lists: [mercenary-equipment]
        aliases: [swordsman, swordsmen]
    traits: [great-traders]

traits:
  - id: great-traders
    name: Great traders
    aliases: [natural traders]
    summary: "{bonus:+} on the warband's rolls to find rare items."
    figures: {bonus: 1}
    calculators: [rarity]
    modifiers: [{to: warband-rarity, add: bonus, once: true}]
