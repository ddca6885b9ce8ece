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
slang:
  armour: [armor]
  blackpowder: [gunpowder, firearm]
  characteristic: [stat, attribute]
  close combat: [melee, hth, cc, h2h]
  critical: [crit]
  dwarf: [dwarves, dwarven]
  elf: [elves, elven]
  experience: [xp, exp]
  gold: [gc, crowns, money, cash]
  henchman: [henchmen]
  initiative: [init]
  knife: [knives]
  leadership: [ld]
  line of sight: [los]
  one: ["1"]
  out of action: [ooa]
  shoot: [shot]
  six: ["6"]
  three: ["3"]
  two: ["2"]
  warband: [gang, crew, army, team]
  warrior: [model, guy, dude, fighter, figure, mini, miniature]
  wizard: [mage, caster, spellcaster]
  wolf: [wolves]
  wyrdstone: [warpstone, weirdstone, shard]
