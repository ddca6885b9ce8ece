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
    traits: [hard-to-kill, hard-head, unhindered-by-armour]
    summary: A dweller in caverns who sees well without light, and is as hardy as any Dwarf.
    notes: Its rules are those on which the Black Dwarfs of Border Town Burning and the Sons of Hashut agree.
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
    sheet: after
    aliases: [maximum characteristics, racial maximums, max stats]
    asks:
      - What are the maximum characteristics?
      - How high can a human's stats go?
    summary: The most that advances can raise each characteristic to, race by race.
    grid:
      columns: [Race, M, WS, BS, S, T, W, I, A, Ld]
      rows:
        - ["[[beastman]]", "{beastman.max_m}", "{beastman.max_ws}", "{beastman.max_bs}", "{beastman.max_s}", "{beastman.max_t}", "{beastman.max_w}", "{beastman.max_i}", "{beastman.max_a}", "{beastman.max_ld}"]
        - ["[[black-orc]]", "{black-orc.max_m}", "{black-orc.max_ws}", "{black-orc.max_bs}", "{black-orc.max_s}", "{black-orc.max_t}", "{black-orc.max_w}", "{black-orc.max_i}", "{black-orc.max_a}", "{black-orc.max_ld}"]
        - ["[[bull-centaur]]", "{bull-centaur.max_m}", "{bull-centaur.max_ws}", "{bull-centaur.max_bs}", "{bull-centaur.max_s}", "{bull-centaur.max_t}", "{bull-centaur.max_w}", "{bull-centaur.max_i}", "{bull-centaur.max_a}", "{bull-centaur.max_ld}"]
        - ["[[centigor]]", "{centigor.max_m}", "{centigor.max_ws}", "{centigor.max_bs}", "{centigor.max_s}", "{centigor.max_t}", "{centigor.max_w}", "{centigor.max_i}", "{centigor.max_a}", "{centigor.max_ld}"]
        - ["[[chaos-dwarf]]", "{chaos-dwarf.max_m}", "{chaos-dwarf.max_ws}", "{chaos-dwarf.max_bs}", "{chaos-dwarf.max_s}", "{chaos-dwarf.max_t}", "{chaos-dwarf.max_w}", "{chaos-dwarf.max_i}", "{chaos-dwarf.max_a}", "{chaos-dwarf.max_ld}"]
        - ["[[chaos-marauder]]", "{chaos-marauder.max_m}", "{chaos-marauder.max_ws}", "{chaos-marauder.max_bs}", "{chaos-marauder.max_s}", "{chaos-marauder.max_t}", "{chaos-marauder.max_w}", "{chaos-marauder.max_i}", "{chaos-marauder.max_a}", "{chaos-marauder.max_ld}"]
        - ["[[chaos-warrior]]", "{chaos-warrior.max_m}", "{chaos-warrior.max_ws}", "{chaos-warrior.max_bs}", "{chaos-warrior.max_s}", "{chaos-warrior.max_t}", "{chaos-warrior.max_w}", "{chaos-warrior.max_i}", "{chaos-warrior.max_a}", "{chaos-warrior.max_ld}"]
        - ["[[dwarf]]", "{dwarf.max_m}", "{dwarf.max_ws}", "{dwarf.max_bs}", "{dwarf.max_s}", "{dwarf.max_t}", "{dwarf.max_w}", "{dwarf.max_i}", "{dwarf.max_a}", "{dwarf.max_ld}"]
        - ["[[elf]]", "{elf.max_m}", "{elf.max_ws}", "{elf.max_bs}", "{elf.max_s}", "{elf.max_t}", "{elf.max_w}", "{elf.max_i}", "{elf.max_a}", "{elf.max_ld}"]
        - ["[[ghoul]]", "{ghoul.max_m}", "{ghoul.max_ws}", "{ghoul.max_bs}", "{ghoul.max_s}", "{ghoul.max_t}", "{ghoul.max_w}", "{ghoul.max_i}", "{ghoul.max_a}", "{ghoul.max_ld}"]
        - ["[[goblin]]", "{goblin.max_m}", "{goblin.max_ws}", "{goblin.max_bs}", "{goblin.max_s}", "{goblin.max_t}", "{goblin.max_w}", "{goblin.max_i}", "{goblin.max_a}", "{goblin.max_ld}"]
        - ["[[grave-guard]]", "{grave-guard.max_m}", "{grave-guard.max_ws}", "{grave-guard.max_bs}", "{grave-guard.max_s}", "{grave-guard.max_t}", "{grave-guard.max_w}", "{grave-guard.max_i}", "{grave-guard.max_a}", "{grave-guard.max_ld}"]
        - ["[[halfling]]", "{halfling.max_m}", "{halfling.max_ws}", "{halfling.max_bs}", "{halfling.max_s}", "{halfling.max_t}", "{halfling.max_w}", "{halfling.max_i}", "{halfling.max_a}", "{halfling.max_ld}"]
        - ["[[hobgoblin]]", "{hobgoblin.max_m}", "{hobgoblin.max_ws}", "{hobgoblin.max_bs}", "{hobgoblin.max_s}", "{hobgoblin.max_t}", "{hobgoblin.max_w}", "{hobgoblin.max_i}", "{hobgoblin.max_a}", "{hobgoblin.max_ld}"]
        - ["[[human]]", "{human.max_m}", "{human.max_ws}", "{human.max_bs}", "{human.max_s}", "{human.max_t}", "{human.max_w}", "{human.max_i}", "{human.max_a}", "{human.max_ld}"]
        - ["[[liche]]", "{liche.max_m}", "{liche.max_ws}", "{liche.max_bs}", "{liche.max_s}", "{liche.max_t}", "{liche.max_w}", "{liche.max_i}", "{liche.max_a}", "{liche.max_ld}"]
        - ["[[liche-priest]]", "{liche-priest.max_m}", "{liche-priest.max_ws}", "{liche-priest.max_bs}", "{liche-priest.max_s}", "{liche-priest.max_t}", "{liche-priest.max_w}", "{liche-priest.max_i}", "{liche-priest.max_a}", "{liche-priest.max_ld}"]
        - ["[[minotaur]]", "{minotaur.max_m}", "{minotaur.max_ws}", "{minotaur.max_bs}", "{minotaur.max_s}", "{minotaur.max_t}", "{minotaur.max_w}", "{minotaur.max_i}", "{minotaur.max_a}", "{minotaur.max_ld}"]
        - ["[[mummy]]", "{mummy.max_m}", "{mummy.max_ws}", "{mummy.max_bs}", "{mummy.max_s}", "{mummy.max_t}", "{mummy.max_w}", "{mummy.max_i}", "{mummy.max_a}", "{mummy.max_ld}"]
        - ["[[ogre]]", "{ogre.max_m}", "{ogre.max_ws}", "{ogre.max_bs}", "{ogre.max_s}", "{ogre.max_t}", "{ogre.max_w}", "{ogre.max_i}", "{ogre.max_a}", "{ogre.max_ld}"]
        - ["[[orc]]", "{orc.max_m}", "{orc.max_ws}", "{orc.max_bs}", "{orc.max_s}", "{orc.max_t}", "{orc.max_w}", "{orc.max_i}", "{orc.max_a}", "{orc.max_ld}"]
        - ["[[possessed]]", "{possessed.max_m}", "{possessed.max_ws}", "{possessed.max_bs}", "{possessed.max_s}", "{possessed.max_t}", "{possessed.max_w}", "{possessed.max_i}", "{possessed.max_a}", "{possessed.max_ld}"]
        - ["[[saurus]]", "{saurus.max_m}", "{saurus.max_ws}", "{saurus.max_bs}", "{saurus.max_s}", "{saurus.max_t}", "{saurus.max_w}", "{saurus.max_i}", "{saurus.max_a}", "{saurus.max_ld}"]
        - ["[[skaven]]", "{skaven.max_m}", "{skaven.max_ws}", "{skaven.max_bs}", "{skaven.max_s}", "{skaven.max_t}", "{skaven.max_w}", "{skaven.max_i}", "{skaven.max_a}", "{skaven.max_ld}"]
        - ["[[pestilens-skaven]]", "{pestilens-skaven.max_m}", "{pestilens-skaven.max_ws}", "{pestilens-skaven.max_bs}", "{pestilens-skaven.max_s}", "{pestilens-skaven.max_t}", "{pestilens-skaven.max_w}", "{pestilens-skaven.max_i}", "{pestilens-skaven.max_a}", "{pestilens-skaven.max_ld}"]
        - ["[[skink]]", "{skink.max_m}", "{skink.max_ws}", "{skink.max_bs}", "{skink.max_s}", "{skink.max_t}", "{skink.max_w}", "{skink.max_i}", "{skink.max_a}", "{skink.max_ld}"]
        - ["[[ungor]]", "{ungor.max_m}", "{ungor.max_ws}", "{ungor.max_bs}", "{ungor.max_s}", "{ungor.max_t}", "{ungor.max_w}", "{ungor.max_i}", "{ungor.max_a}", "{ungor.max_ld}"]
        - ["[[vampire]]", "{vampire.max_m}", "{vampire.max_ws}", "{vampire.max_bs}", "{vampire.max_s}", "{vampire.max_t}", "{vampire.max_w}", "{vampire.max_i}", "{vampire.max_a}", "{vampire.max_ld}"]
        - ["[[werecreature]]", "{werecreature.max_m}", "{werecreature.max_ws}", "{werecreature.max_bs}", "{werecreature.max_s}", "{werecreature.max_t}", "{werecreature.max_w}", "{werecreature.max_i}", "{werecreature.max_a}", "{werecreature.max_ld}"]
