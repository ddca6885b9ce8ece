topic: warriors
races:
  - id: human
    name: Human
    aliases: [man, men]
    default: true
    summary: A warrior with no racial rules in the base game.
    maxima: {M: 4, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 9}
  - {id: mercenary, name: Human mercenary, aliases: [mercenaries, reiklander, marienburger, middenheimer], traits: [human], summary: A human of a Mercenary warband.}
  - {id: witch-hunter, name: Witch Hunter, aliases: [witch hunters], traits: [human], summary: A human of a Witch Hunter warband.}
  - {id: sister-of-sigmar, name: Sister of Sigmar, aliases: [sisters, sisters of sigmar], traits: [human], summary: A human of the Sisters' warband.}
  - {id: cultist, name: Cultist of the Possessed, aliases: [cult of the possessed], traits: [human], summary: A human of a Possessed warband.}
  - {id: dreg, name: Dreg, aliases: [dregs], traits: [human], summary: A living servant of the Undead.}
  - id: elf
    name: Elf
    aliases: [elves, high elf, wood elf]
    summary: An Elf other than a Dark Elf.
    maxima: {M: 5, WS: 7, BS: 7, S: 4, T: 4, W: 3, I: 9, A: 4, Ld: 10}
  - {id: dark-elf, name: Dark Elf, aliases: [dark elves], traits: [elf], summary: An Elf who is at home in the night.}
  - id: dwarf
    name: Dwarf
    aliases: [dwarfs, dwarves]
    traits: [hard-to-kill, hard-head, unhindered-by-armour]
    summary: Hard to take out of action.
    maxima: {M: 3, WS: 7, BS: 6, S: 4, T: 5, W: 3, I: 5, A: 4, Ld: 10}
  - {id: dwarf-miner, name: Dwarf miner, aliases: [dwarf miners], traits: [dwarf], summary: A Dwarf whose eyes are used to the mines.}
  - id: chaos-dwarf
    name: Chaos Dwarf
    aliases: [chaos dwarfs, chaos dwarves]
    summary: A dweller in caverns who sees well without light.
    maxima: {M: 3, WS: 7, BS: 6, S: 4, T: 5, W: 3, I: 5, A: 4, Ld: 10}
  - id: orc
    name: Orc
    aliases: [orcs, ork]
    summary: A tough greenskin.
    maxima: {M: 4, WS: 6, BS: 6, S: 4, T: 5, W: 3, I: 5, A: 4, Ld: 9}
  - id: goblin
    name: Goblin
    aliases: [goblins]
    summary: A small greenskin.
    maxima: {M: 4, WS: 5, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 7}
  - {id: night-goblin, name: Night Goblin, aliases: [night goblins], traits: [goblin], summary: A Goblin of the caves.}
  - id: skaven
    name: Skaven
    aliases: [scaven, ratmen]
    summary: A ratman of the tunnels.
    maxima: {M: 6, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 7, A: 4, Ld: 7}
  - {id: rat-ogre, name: Rat Ogre, traits: [causes-fear, stupid, large, natural-fighter, no-experience], summary: "A large, stupid and fearsome beast of the Skaven."}
  - id: ogre
    name: Ogre
    aliases: [ogres]
    traits: [large, causes-fear]
    summary: A large and fearsome warrior.
    maxima: {M: 6, WS: 6, BS: 5, S: 5, T: 5, W: 5, I: 6, A: 5, Ld: 9}
    notes: The catalogue has a second line of maxima for Ostland's Ogre. These follow the errata.
  - {id: troll, name: Troll, aliases: [trolls], traits: [causes-fear, stupid, large, regeneration, natural-fighter, no-experience, vomit-attack], summary: "A large, stupid and fearsome monster whose wounds close again."}
  - {id: undead, name: Undead, aliases: [true undead, skeleton], traits: [immune-to-poison], summary: "One of the true undead. Ghouls and Dregs are not."}
  - id: vampire
    name: Vampire
    aliases: [vampires]
    traits: [undead, causes-fear, no-pain, immune-to-psychology]
    summary: "Undead and fearsome, feels no pain, and ignores psychology."
    maxima: {M: 6, WS: 8, BS: 6, S: 7, T: 6, W: 4, I: 9, A: 4, Ld: 10}
  - {id: zombie, name: Zombie, aliases: [zombies], traits: [undead, causes-fear, no-pain, immune-to-psychology, natural-fighter, may-not-run, no-brain], summary: "Undead and fearsome, feels no pain, and ignores psychology."}
  - {id: dire-wolf, name: Dire Wolf, aliases: [dire wolves], traits: [undead, causes-fear, no-pain, immune-to-psychology, natural-fighter, may-not-run, no-experience, pouncing-charge], summary: A fearsome undead beast that is at its worst on the charge.}
  - id: ghoul
    name: Ghoul
    aliases: [ghouls]
    traits: [causes-fear, natural-fighter]
    summary: "A fearsome follower of the Undead, but not one of the true undead."
    maxima: {M: 5, WS: 5, BS: 2, S: 4, T: 5, W: 3, I: 5, A: 5, Ld: 7}
  - id: possessed
    name: Possessed
    aliases: [the possessed]
    traits: [causes-fear, natural-fighter]
    summary: A fearsome host of a daemon.
    maxima: {M: 6, WS: 8, BS: 0, S: 6, T: 6, W: 4, I: 7, A: 5, Ld: 10}
  - id: beastman
    name: Beastman
    aliases: [beastmen]
    summary: "A follower of Chaos, part man and part beast."
    maxima: {M: 5, WS: 7, BS: 6, S: 4, T: 5, W: 4, I: 6, A: 4, Ld: 9}
    notes: The catalogue gives a lower maximum Movement. This is that of Empire in Flames.
  - {id: daemon, name: Daemon, aliases: [daemons, demon], summary: A creature of Chaos that sees in the dark and dreads holy water.}
  - id: chaos-warrior
    name: Chaos Warrior
    aliases: [chaos warriors]
    summary: A greater follower of Chaos.
    maxima: {M: 4, WS: 8, BS: 8, S: 5, T: 5, W: 3, I: 8, A: 5, Ld: 9}
  - {id: chaos-champion, name: Chaos Champion, aliases: [chaos champions], summary: A greater follower of Chaos.}
  - {id: chaos-beast, name: Chaos Beast, aliases: [chaos beasts], traits: [natural-fighter], summary: A beast of Chaos.}
  - id: chaos-marauder
    name: Chaos Marauder
    aliases: [marauder]
    summary: A lesser follower of Chaos.
    maxima: {M: 4, WS: 7, BS: 7, S: 4, T: 4, W: 3, I: 7, A: 4, Ld: 9}
  - {id: beast, name: Beast, aliases: [animal], traits: [natural-fighter], summary: An animal that fights with claws and teeth.}
  - {id: manticore, name: Manticore, traits: [beast], summary: A monster that the night rules name.}
  - {id: griffon, name: Griffon, traits: [beast], summary: A monster that the night rules name.}
  - {id: hippogriff, name: Hippogriff, traits: [beast], summary: A monster that the night rules name.}
  - {id: swarm, name: Swarm, aliases: [swarms], traits: [beast], summary: A mass of small creatures that the night rules name.}
  - id: halfling
    name: Halfling
    aliases: [halflings]
    summary: A small warrior with a good eye.
    maxima: {M: 4, WS: 5, BS: 7, S: 3, T: 3, W: 3, I: 9, A: 4, Ld: 10}
  - id: ungor
    name: Ungor
    aliases: [ungors]
    traits: [beastman]
    summary: A lesser Beastman.
    maxima: {M: 6, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 7, A: 4, Ld: 7}
    source: Empire in Flames
  - {id: gor, name: Gor, aliases: [gors], traits: [beastman], summary: A horned Beastman., source: Empire in Flames}
  - {id: bestigor, name: Bestigor, aliases: [bestigors], traits: [beastman], summary: One of the biggest Beastmen., source: Empire in Flames}
  - id: centigor
    name: Centigor
    aliases: [centigors]
    traits: [beastman]
    summary: A Beastman on four legs.
    maxima: {M: 9, WS: 7, BS: 6, S: 4, T: 5, W: 4, I: 6, A: 4, Ld: 9}
    source: Empire in Flames
  - id: minotaur
    name: Minotaur
    aliases: [minotaurs]
    traits: [beastman, causes-fear, large, never-a-hero]
    summary: A large and fearsome Beastman.
    maxima: {M: 6, WS: 6, BS: 5, S: 5, T: 5, W: 5, I: 6, A: 5, Ld: 9}
    source: Empire in Flames
    notes: The catalogue gives lower maxima for Ballistic Skill, Wounds and Initiative.
  - {id: chaos-hound, name: Chaos Hound, aliases: [chaos hounds, warhound of chaos, warhounds of chaos], traits: [chaos-beast, animal], summary: A hunting beast of the Beastmen., source: Empire in Flames}
  - {id: plague-bearer, name: Plague Bearer, aliases: [plague bearers, plaguebearer], traits: [daemon, daemonic-aura, daemonic-instability, immune-to-poison, immune-to-psychology, fanatical, natural-fighter, no-experience, causes-fear], summary: A fearsome daemon of disease., source: Empire in Flames}
  - {id: nurgling, name: Nurgling, aliases: [nurglings], traits: [daemon, daemonic-aura, daemonic-instability, immune-to-poison, immune-to-psychology, fanatical, natural-fighter, no-experience], summary: A tiny daemon of disease., source: Empire in Flames}
  - {id: squig, name: Squig, aliases: [squigs], traits: [beast, animal], summary: A bouncing beast that Goblins herd., source: Town Cryer 6}
  - {id: giant-rat, name: Giant Rat, aliases: [giant rats], traits: [beast, animal], summary: A beast of the Skaven.}
  - {id: warhound, name: Warhound, aliases: [warhounds, war hound, war hounds, dog], traits: [beast, animal], summary: A fighting dog.}
  - {id: bear, name: Bear, aliases: [bears], traits: [beast, animal, causes-fear, large], summary: A large and fearsome animal., source: Town Cryer 16}
  - id: skink
    name: Skink
    aliases: [skinks]
    traits: [skink-scales, cold-blooded, aquatic, jungle-born]
    summary: "A small, quick Lizardman."
    maxima: {M: 6, WS: 5, BS: 6, S: 4, T: 3, W: 3, I: 7, A: 4, Ld: 8}
    source: Town Cryer 11
  - id: saurus
    name: Saurus
    traits: [saurus-scales, cold-blooded, bite-attack]
    summary: A heavy Lizardman that bites.
    maxima: {M: 4, WS: 6, BS: 0, S: 5, T: 5, W: 3, I: 4, A: 4, Ld: 10}
    source: Town Cryer 11
    notes: The bite comes on top of its maximum Attacks.
  - {id: kroxigor, name: Kroxigor, aliases: [kroxigors], traits: [kroxigor-scales, cold-blooded, aquatic, causes-fear, large, no-experience], summary: A large and fearsome Lizardman., source: Town Cryer 11}
  - id: black-orc
    name: Black Orc
    aliases: [black orcs]
    traits: [orc, natural-armour]
    summary: An Orc with a thick hide.
    maxima: {M: 4, WS: 7, BS: 6, S: 5, T: 6, W: 3, I: 5, A: 4, Ld: 9}
    source: Nemesis Crown
  - id: hobgoblin
    name: Hobgoblin
    aliases: [hobgoblins]
    summary: A greenskin who serves the Chaos Dwarfs.
    maxima: {M: 4, WS: 5, BS: 5, S: 4, T: 4, W: 3, I: 5, A: 3, Ld: 8}
    source: The Sons of Hashut
  - id: bull-centaur
    name: Bull Centaur
    aliases: [bull centaurs]
    summary: A Chaos Dwarf with the body of a bull.
    maxima: {M: 8, WS: 7, BS: 6, S: 5, T: 5, W: 4, I: 6, A: 5, Ld: 10}
    source: Border Town Burning
    notes: The Sons of Hashut list gives lower maxima.
  - id: pestilens-skaven
    name: Skaven of Clan Pestilens
    aliases: [clan pestilens, skaven pestilens]
    traits: [skaven]
    summary: A plague-ridden ratman.
    maxima: {M: 5, WS: 6, BS: 6, S: 4, T: 5, W: 3, I: 7, A: 4, Ld: 7}
    source: Town Cryer 29
  - id: werecreature
    name: Werecreature
    aliases: [wulfen, ulfwerenar, werewolf]
    traits: [causes-fear, bestial, natural-fighter]
    summary: A Norse warrior who turns into a beast.
    maxima: {M: 8, WS: 6, BS: 0, S: 6, T: 5, W: 4, I: 7, A: 4, Ld: 9}
    source: Town Cryer 13
  - {id: wolf, name: Wolf, aliases: [wolves], traits: [beast, animal], summary: A living wolf., source: Town Cryer 13}
  - id: mummy
    name: Mummy
    aliases: [mummies, tomb lord]
    traits: [undead, causes-fear, no-pain, immune-to-psychology, may-not-run, flammable]
    summary: An undead lord who burns easily.
    maxima: {M: 4, WS: 6, BS: 6, S: 5, T: 5, W: 5, I: 5, A: 4, Ld: 9}
    source: Town Cryer 18
  - id: liche-priest
    name: Liche Priest
    aliases: [liche priests]
    traits: [undead, causes-fear, no-pain, immune-to-psychology, may-not-run]
    summary: "An undead priest of the tombs, or an acolyte of one."
    maxima: {M: 4, WS: 6, BS: 6, S: 4, T: 4, W: 3, I: 6, A: 4, Ld: 9}
    source: Town Cryer 18
  - id: liche
    name: Liche
    aliases: [lich]
    traits: [undead]
    summary: A wizard of the Restless Dead.
    maxima: {M: 5, WS: 4, BS: 4, S: 4, T: 4, W: 8, I: 6, A: 3, Ld: 10}
    source: Border Town Burning
  - id: grave-guard
    name: Grave Guard
    aliases: [grave guards, wight, wights]
    traits: [undead, no-pain]
    summary: A champion of the Restless Dead.
    maxima: {M: 5, WS: 5, BS: 5, S: 4, T: 4, W: 4, I: 5, A: 4, Ld: 10}
    source: Border Town Burning

tables:
  - id: racial-maxima
    name: Racial maxima
    aliases: [maximum characteristics, racial maximums, max stats]
    summary: The most that advances can raise each characteristic to, race by race.
    grid:
      columns: [Race, M, WS, BS, S, T, W, I, A, Ld]
      rows:
        - ["[[beastman]]", "{beastman.M}", "{beastman.WS}", "{beastman.BS}", "{beastman.S}", "{beastman.T}", "{beastman.W}", "{beastman.I}", "{beastman.A}", "{beastman.Ld}"]
        - ["[[black-orc]]", "{black-orc.M}", "{black-orc.WS}", "{black-orc.BS}", "{black-orc.S}", "{black-orc.T}", "{black-orc.W}", "{black-orc.I}", "{black-orc.A}", "{black-orc.Ld}"]
        - ["[[bull-centaur]]", "{bull-centaur.M}", "{bull-centaur.WS}", "{bull-centaur.BS}", "{bull-centaur.S}", "{bull-centaur.T}", "{bull-centaur.W}", "{bull-centaur.I}", "{bull-centaur.A}", "{bull-centaur.Ld}"]
        - ["[[centigor]]", "{centigor.M}", "{centigor.WS}", "{centigor.BS}", "{centigor.S}", "{centigor.T}", "{centigor.W}", "{centigor.I}", "{centigor.A}", "{centigor.Ld}"]
        - ["[[chaos-dwarf]]", "{chaos-dwarf.M}", "{chaos-dwarf.WS}", "{chaos-dwarf.BS}", "{chaos-dwarf.S}", "{chaos-dwarf.T}", "{chaos-dwarf.W}", "{chaos-dwarf.I}", "{chaos-dwarf.A}", "{chaos-dwarf.Ld}"]
        - ["[[chaos-marauder]]", "{chaos-marauder.M}", "{chaos-marauder.WS}", "{chaos-marauder.BS}", "{chaos-marauder.S}", "{chaos-marauder.T}", "{chaos-marauder.W}", "{chaos-marauder.I}", "{chaos-marauder.A}", "{chaos-marauder.Ld}"]
        - ["[[chaos-warrior]]", "{chaos-warrior.M}", "{chaos-warrior.WS}", "{chaos-warrior.BS}", "{chaos-warrior.S}", "{chaos-warrior.T}", "{chaos-warrior.W}", "{chaos-warrior.I}", "{chaos-warrior.A}", "{chaos-warrior.Ld}"]
        - ["[[dwarf]]", "{dwarf.M}", "{dwarf.WS}", "{dwarf.BS}", "{dwarf.S}", "{dwarf.T}", "{dwarf.W}", "{dwarf.I}", "{dwarf.A}", "{dwarf.Ld}"]
        - ["[[elf]]", "{elf.M}", "{elf.WS}", "{elf.BS}", "{elf.S}", "{elf.T}", "{elf.W}", "{elf.I}", "{elf.A}", "{elf.Ld}"]
        - ["[[ghoul]]", "{ghoul.M}", "{ghoul.WS}", "{ghoul.BS}", "{ghoul.S}", "{ghoul.T}", "{ghoul.W}", "{ghoul.I}", "{ghoul.A}", "{ghoul.Ld}"]
        - ["[[goblin]]", "{goblin.M}", "{goblin.WS}", "{goblin.BS}", "{goblin.S}", "{goblin.T}", "{goblin.W}", "{goblin.I}", "{goblin.A}", "{goblin.Ld}"]
        - ["[[grave-guard]]", "{grave-guard.M}", "{grave-guard.WS}", "{grave-guard.BS}", "{grave-guard.S}", "{grave-guard.T}", "{grave-guard.W}", "{grave-guard.I}", "{grave-guard.A}", "{grave-guard.Ld}"]
        - ["[[halfling]]", "{halfling.M}", "{halfling.WS}", "{halfling.BS}", "{halfling.S}", "{halfling.T}", "{halfling.W}", "{halfling.I}", "{halfling.A}", "{halfling.Ld}"]
        - ["[[hobgoblin]]", "{hobgoblin.M}", "{hobgoblin.WS}", "{hobgoblin.BS}", "{hobgoblin.S}", "{hobgoblin.T}", "{hobgoblin.W}", "{hobgoblin.I}", "{hobgoblin.A}", "{hobgoblin.Ld}"]
        - ["[[human]]", "{human.M}", "{human.WS}", "{human.BS}", "{human.S}", "{human.T}", "{human.W}", "{human.I}", "{human.A}", "{human.Ld}"]
        - ["[[liche]]", "{liche.M}", "{liche.WS}", "{liche.BS}", "{liche.S}", "{liche.T}", "{liche.W}", "{liche.I}", "{liche.A}", "{liche.Ld}"]
        - ["[[liche-priest]]", "{liche-priest.M}", "{liche-priest.WS}", "{liche-priest.BS}", "{liche-priest.S}", "{liche-priest.T}", "{liche-priest.W}", "{liche-priest.I}", "{liche-priest.A}", "{liche-priest.Ld}"]
        - ["[[minotaur]]", "{minotaur.M}", "{minotaur.WS}", "{minotaur.BS}", "{minotaur.S}", "{minotaur.T}", "{minotaur.W}", "{minotaur.I}", "{minotaur.A}", "{minotaur.Ld}"]
        - ["[[mummy]]", "{mummy.M}", "{mummy.WS}", "{mummy.BS}", "{mummy.S}", "{mummy.T}", "{mummy.W}", "{mummy.I}", "{mummy.A}", "{mummy.Ld}"]
        - ["[[ogre]]", "{ogre.M}", "{ogre.WS}", "{ogre.BS}", "{ogre.S}", "{ogre.T}", "{ogre.W}", "{ogre.I}", "{ogre.A}", "{ogre.Ld}"]
        - ["[[orc]]", "{orc.M}", "{orc.WS}", "{orc.BS}", "{orc.S}", "{orc.T}", "{orc.W}", "{orc.I}", "{orc.A}", "{orc.Ld}"]
        - ["[[possessed]]", "{possessed.M}", "{possessed.WS}", "{possessed.BS}", "{possessed.S}", "{possessed.T}", "{possessed.W}", "{possessed.I}", "{possessed.A}", "{possessed.Ld}"]
        - ["[[saurus]]", "{saurus.M}", "{saurus.WS}", "{saurus.BS}", "{saurus.S}", "{saurus.T}", "{saurus.W}", "{saurus.I}", "{saurus.A}", "{saurus.Ld}"]
        - ["[[skaven]]", "{skaven.M}", "{skaven.WS}", "{skaven.BS}", "{skaven.S}", "{skaven.T}", "{skaven.W}", "{skaven.I}", "{skaven.A}", "{skaven.Ld}"]
        - ["[[pestilens-skaven]]", "{pestilens-skaven.M}", "{pestilens-skaven.WS}", "{pestilens-skaven.BS}", "{pestilens-skaven.S}", "{pestilens-skaven.T}", "{pestilens-skaven.W}", "{pestilens-skaven.I}", "{pestilens-skaven.A}", "{pestilens-skaven.Ld}"]
        - ["[[skink]]", "{skink.M}", "{skink.WS}", "{skink.BS}", "{skink.S}", "{skink.T}", "{skink.W}", "{skink.I}", "{skink.A}", "{skink.Ld}"]
        - ["[[ungor]]", "{ungor.M}", "{ungor.WS}", "{ungor.BS}", "{ungor.S}", "{ungor.T}", "{ungor.W}", "{ungor.I}", "{ungor.A}", "{ungor.Ld}"]
        - ["[[vampire]]", "{vampire.M}", "{vampire.WS}", "{vampire.BS}", "{vampire.S}", "{vampire.T}", "{vampire.W}", "{vampire.I}", "{vampire.A}", "{vampire.Ld}"]
        - ["[[werecreature]]", "{werecreature.M}", "{werecreature.WS}", "{werecreature.BS}", "{werecreature.S}", "{werecreature.T}", "{werecreature.W}", "{werecreature.I}", "{werecreature.A}", "{werecreature.Ld}"]
