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
  battle: [game]
  close combat: [melee, hth, cc, h2h]
  critical: [crit]
  dwarf: [dwarves, dwarven]
  die: [dice]
  elf: [elves, elven]
  experience: [xp, exp]
  equipment: [gear, kit, stuff]
  gold: [gc, crowns, money, cash]
  hired sword: [merc]
  henchman: [henchmen]
  initiative: [init]
  knife: [knives]
  lantern: [lamp]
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
  maximum: [max]
  wizard: [mage, caster, spellcaster]
  wolf: [wolves]
  wyrdstone: [warpstone, weirdstone, wierdstone, shard]
chapters:
  - title: The turn
    entries: [the-turn, recovery, characteristic-test]
  - title: Movement
    entries: [moving, measuring, running, declaring-charges, intercepting, hiding, climbing-and-leaping,
      climbing, jumping-down, fall, diving-charge, mounted]
  - title: Shooting
    entries: [choosing-targets, shooting-to-hit, cover, long-range, moving-and-shooting,
      large-target, natural-one, seven-plus, shooting-into-combat]
  - title: Close combat
    entries: [who-can-fight, strike-order, melee-to-hit, two-weapons, parrying,
      attacking-the-fallen, leaving-combat]
  - title: Wounds and injuries
    entries: [to-wound, critical-hits, armour-saves, injuries, crawling]
  - title: Psychology
    entries: [leadership-tests, leadership, leader, rout-test, voluntary-rout, all-alone,
      running-away, rally, fear, fear-charge, terror, panic, frenzy, hatred, stupidity]
  - title: Close combat weapons
    entries: [fist, dagger, club, axe, sword, spear, halberd, morning-star, flail,
      double-handed-weapon, lance]
  - title: Missile weapons
    entries: [short-bow, bow, long-bow, elf-bow, crossbow, sling, throwing-knives,
      repeater-crossbow, crossbow-pistol, pistol, duelling-pistol, blunderbuss, handgun, long-rifle,
      artillery-die, scatter-die]
  - title: Weapons' special rules
    entries: [bare-handed, concussion, parry, two-handed, no-second-weapon, first-round-only,
      charge-only, riders-only, strikes-first, strikes-last, bows, crossbows, thrown, move-or-fire,
      blackpowder, reload, pistols, pistol-in-close-combat]
  - title: Armour and equipment
    entries: [light-armour, heavy-armour, ithilmar-armour, gromril-armour, shield, buckler, helmet,
      poisons, mutations]
  - title: Magic
    entries: [casting, learning-spells]
  - title: Warbands
    entries: [warband-rating, hired-swords, dramatis-personae, racial-maxima]
  - title: Scenarios
    entries: [choosing-a-scenario, defend-the-find, skirmish, wyrdstone-hunt, breakthrough,
      street-fight, chance-encounter, hidden-treasure, occupy, surprise-attack, multiplayer-battles]
  - title: Injuries after the battle
    entries: [marks-step, injuries-step, henchman-injuries, hero-injuries, arm-wound-roll,
      smashed-leg-roll, captives, pit-fight]
  - title: Experience
    entries: [experience-step, underdogs, leader-step, advances-step, hero-thresholds,
      hero-advances, henchman-thresholds, henchman-advances]
  - title: Exploration
    entries: [exploration-step, shards-found, well, shop, corpse, straggler, overturned-cart,
      ruined-hovels, tavern, smithy, prisoners, fletcher, market-hall, returning-a-favour, gunsmith,
      shrine, townhouse, armourer, graveyard, catacombs, moneylenders-house, alchemists-laboratory,
      jewelsmith, merchants-house, shattered-building, entrance-to-the-catacombs, the-pit,
      hidden-treasure-hoard, dwarf-smithy, slaughtered-warband, fighting-arena, nobles-villa,
      magical-artefacts]
  - title: Income and trading
    entries: [selling-step, wyrdstone-prices, upkeep-step, veterans-step, rare-items-step,
      characters-step, trading-step, rating-step]
