topic: warbands
lists:
  - id: amazons
    name: Amazons
    aliases: [amazons of lustria]
    summary: The race of each type in the unofficial Amazon lists.
    source: Town Cryer 15 and 23
    members:
      - {id: human, types: [Serpent Priestess, Priestess, Champion, Eagle Warrior, Piranha Warrior, Totem Warrior, Jaguar Warrior, Warrior, Scout]}
  - id: arabian-tomb-raiders
    name: Arabian Tomb Raiders
    aliases: [araby nomads, tomb raiders]
    summary: The race of each type in this unofficial list.
    source: Town Cryer 20
    members:
      - {id: human, types: [Sheikh, Champion, Mystic, Bedouin, Nomad Warrior, Warrior, Slave]}
  - id: battle-monks-of-cathay
    name: Battle Monks of Cathay
    aliases: [battle monks]
    summary: The race of each type in this unofficial list.
    source: Border Town Burning
    members:
      - {id: human, types: [Emissary, Officer, Dragon Monk, Soldier, Warrior Monk, Raging Peasant]}
  - id: black-orc-warband
    name: Black Orc warband
    summary: The race of each type in this unofficial list.
    source: Nemesis Crown
    members:
      - {id: black-orc, types: [Boss]}
      - {id: orc, types: ["Young'un", Boy, Boyz, Shoota, Shootaz, Nutta, Nuttaz]}
      - troll
  - id: bretonnian-knights
    name: Bretonnian Knights
    aliases: [bretonnians]
    summary: The race of each type in this unofficial list.
    source: Town Cryer 8
    members:
      - {id: human, types: [Questing Knight, Knight Errant, Knights Errant, Squire, Man-at-arms, Men-at-arms, Bowman]}
  - id: dark-elf-warband
    name: Dark Elf warband
    aliases: [dark elves warband, druchii]
    summary: The race of each type in this unofficial list.
    source: Town Cryer 12
    members:
      - {id: dark-elf, types: [High Born, Beastmaster, Fellblade, Sorceress, Corsair, Shade]}
  - id: dwarf-rangers
    name: Dwarf Rangers
    summary: The race of each type in this unofficial list.
    source: Nemesis Crown
    members:
      - {id: dwarf, types: [Runesmith, Apprentice Runesmith, Troll Slayer, Longbeard, Clansman, Crossbowman, Beardling, Ranger]}
  - id: forest-goblins
    name: Forest Goblins
    summary: The race of each type in this unofficial list.
    source: Nemesis Crown
    members:
      - {id: goblin, types: [Chieftain, Brave, Shaman, Red Toof Goblin, Red Toof Boyz, Slugga, Goblin]}
      - {id: beast, types: [Gigantic Spider, Giant Spider]}
  - id: gunnery-school-of-nuln
    name: Gunnery School of Nuln
    aliases: [gunnery school, nuln]
    summary: The race of each type in this unofficial list.
    source: Nemesis Crown
    members:
      - {id: human, types: [Senior Gunnery Officer, Instructor, Senior Student, Underclassman, Son of the Guns, Sons of the Guns, Marksman, Pistolier]}
  - id: hochland-bandits
    name: Hochland Bandits
    summary: The race of each type in this unofficial list.
    source: Nemesis Crown
    members:
      - {id: human, types: [Bandit Prince, Footpad, Duelist, Huckster, Thug, Looter, Blackheart, Poacher, Gutterscum]}
  - id: horned-hunters
    name: Horned Hunters
    summary: The race of each type in this unofficial list.
    source: Nemesis Crown
    members:
      - {id: human, types: [Horned Hunter, Priest of Taal, Initiate, Drunken Gang, Zealot]}
      - warhound
  - id: imperial-outriders
    name: Imperial Outriders
    summary: The race of each type in this unofficial list.
    source: Nemesis Crown
    members:
      - {id: human, types: [Knight, Outrider, Scout, Chasseur, Hussar, Groom]}
  - id: lizardmen
    name: Lizardmen
    summary: The race of each type in this unofficial list.
    source: Town Cryer 11
    members:
      - {id: skink, types: [Skink Priest, Great Crest, Skink Brave]}
      - {id: saurus, types: [Totem Warrior, Saurus Brave]}
      - kroxigor
  - id: marauders-of-chaos
    name: Marauders of Chaos
    summary: The race of each type in this unofficial list.
    source: Border Town Burning
    members:
      - {id: chaos-marauder, types: [Chieftain, Seer, Champion]}
      - {id: chaos-hound, types: [Warhound]}
  - id: merchant-caravans
    name: Merchant Caravans
    summary: The race of each type in this unofficial list.
    source: Border Town Burning
    members:
      - {id: human, types: [Merchant, Apprentice, Knights Vanguard, Magician, Sell-sword, Marksman, Blackguard]}
  - id: mootlanders
    name: Mootlanders
    summary: The race of each type in this unofficial list.
    source: Citadel Journal 36
    members:
      - {id: halfling, types: [Moot Elder, Master Chef, Thief, Scout, Warrior]}
  - id: night-goblin-warband
    name: Night Goblin warband
    summary: The race of each type in the unofficial Night Goblin lists.
    source: Terry Maltman
    members:
      - {id: night-goblin, types: [Big Boss, Boss, Shaman, Fanatic, Warrior, Squig Herder, Goonz]}
      - {id: squig, types: [Cave Squig]}
      - troll
  - id: norse-explorers
    name: Norse Explorers
    aliases: [norse]
    summary: The race of each type in this unofficial list.
    source: Town Cryer 13
    members:
      - {id: human, types: [Jarl, Berserker, Bondsman, Marauder, Hunter]}
      - werecreature
      - wolf
  - id: outlaws-of-stirwood-forest
    name: Outlaws of Stirwood Forest
    aliases: [outlaws, stirwood outlaws]
    summary: The race of each type in this unofficial list.
    source: Town Cryer 29
    members:
      - {id: human, types: [Bandit Leader, Champion, Cleric, Petty Thief, Marksman, Outlaw]}
  - id: pestilens-warband
    name: Clan Pestilens warband
    aliases: [skaven of clan pestilens warband, skaven pestilens warband]
    summary: The race of each type in this unofficial list.
    source: Town Cryer 29
    members:
      - {id: pestilens-skaven, types: [Plague Priest, Sorcerer, Plague Monk, Monk Initiate, Plague Novice]}
      - giant-rat
      - rat-ogre
  - id: pirates
    name: Pirates
    summary: The race of each type in this unofficial list.
    source: Town Cryer 9
    members:
      - {id: human, types: [Captain, "Ship's Mate", Mate, Cabin Boy, Crew, Gunner, Boatswain, Swabbie]}
  - id: pit-fighter-warband
    name: Pit Fighter warband
    summary: The race of each type in this unofficial list.
    source: Town Cryer 21
    members:
      - {id: human, types: [Pit King, Veteran, Pit Fighter, Pursuer]}
      - {id: dwarf, types: [Troll Slayer]}
      - {id: ogre, types: [Ogre Pit Fighter]}
  - id: shadow-warriors
    name: Shadow Warriors
    summary: The race of each type in this unofficial list.
    source: Town Cryer 10
    members:
      - {id: elf, types: [Shadow Master, Shadow Walker, Shadow Weaver, Shadow Warrior, Novice]}
