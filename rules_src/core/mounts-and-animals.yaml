topic: equipment
traits:
  - id: mount
    name: Mount
    summary: A beast that its owner may ride, under the optional rules for [[mounted|mounted warriors]].
    effects:
      - {note: The warrior is taken to be on foot. Tick Mounted if it rides., when: melee, unless: mounted}
      - {note: The target is taken to be on foot. Say so if it rides., side: target, when: attack, unless: target-mounted}

equipment:
  - id: horse
    name: Horse
    aliases: [riding horse, draft horse, riding/draft horse, highwayman mount, roadwarden mount]
    price: 40
    rarity: 8
    traits: [mount]
    summary: A mount for humans, which does not fight.
    see_also: [horse-beast]
  - id: warhorse
    name: Warhorse
    aliases: [war horse, freelancer mount]
    price: 80
    rarity: 11
    traits: [mount]
    summary: A mount for humans, which fights beside its rider.
    see_also: [warhorse-beast]
  - id: mule
    name: Mule
    aliases: [pack mule]
    source: Mordheim Annual 2002
    price: 30
    rarity: 7
    traits: [mount]
    summary: A mount that never fights or charges, and moves only if its rider passes a Leadership test.
    see_also: [mule-beast]
  - id: elven-steed
    name: Elven steed
    aliases: [elf steed]
    source: Mordheim Annual 2002
    price: 90
    rarity: 10
    traits: [mount]
    summary: A mount for Elves.
    see_also: [elven-steed-beast]
  - id: chaos-steed
    name: Chaos steed
    source: Mordheim Annual 2002
    price: 90
    rarity: 11
    traits: [mount]
    summary: A mount for the followers of Chaos, though not for the Possessed themselves.
    see_also: [chaos-steed-beast]
  - id: nightmare-steed
    name: Nightmare (steed)
    aliases: [nightmare, undead steed]
    source: Mordheim Annual 2002
    price: 95
    rarity: 11
    traits: [mount]
    summary: A mount for Vampires and Necromancers. It charges, but never runs.
    see_also: [nightmare-steed-beast]
  - id: cold-one
    name: Cold One
    source: Mordheim Annual 2002
    price: 100
    rarity: 11
    figures: {armour: 1}
    traits: [mount, causes-fear]
    summary: A mount for Dark Elves and Lizardmen. It causes fear, is stupid on its rider's Leadership, and gives a further {armour:+} to the save.
    see_also: [cold-one-beast]
  - id: war-boar
    name: War boar
    aliases: [boar, warboar]
    source: Mordheim Annual 2002
    price: 90
    rarity: 11
    figures: {armour: 1, charge: 2}
    traits: [mount]
    summary: A mount for Orcs. It charges at {charge:+} Strength, and gives a further {armour:+} to the save.
    see_also: [war-boar-beast]
  - id: giant-wolf
    name: Giant wolf
    source: Mordheim Annual 2002
    price: 85
    rarity: 10
    traits: [mount]
    summary: A mount for Goblins.
    see_also: [giant-wolf-beast]
  - id: giant-spider
    name: Giant spider
    source: Mordheim Annual 2002
    price: 100
    rarity: 11
    figures: {venom: 1}
    traits: [mount]
    summary: A mount for Goblins, which walks on walls. Its poison wounds at {venom:+} Strength, with no change to saves.
    see_also: [giant-spider-beast]
  - id: wardog
    name: Wardog
    aliases: [war dog, wardogs, war dogs, warhound]
    price: 25+2D6
    rarity: 10
    summary: A hero's dog, which fights as a member of the warband and counts towards its size. Not for Skaven.
    text: It gains no experience. After going out of action, it rolls to see whether it lives.
    see_also: [wardog-beast]
    dice: D6
    rows:
      - {roll: 1-2, name: Dead, text: The dog is gone., results: [{lose: wardog}]}
      - {roll: 3-6, name: Full recovery}
  - id: gnoblar-fighter
    name: Gnoblar fighter
    source: Border Town Burning
    price: 15+D6
    rarity: 9
    figures: {near: 2, bickers: 1}
    summary: Ogres and Chaos Dwarfs keep one as a [[wardog]], but it does not count for rout tests.
    text: Unless it is fighting, one that starts a turn within {near}″ of another loses that turn on a D6 roll of {bickers}.
    see_also: [gnoblar-fighter-warrior]

profiles:
  - id: horse-beast
    name: Horse (the beast)
    summary: The characteristics of the [[horse]].
    profile: {M: 8, WS: 0, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 0, Ld: 5}
    race: beast
    notes: Later supplements give it a point of Weapon Skill, so that it is not hit automatically.
  - id: warhorse-beast
    name: Warhorse (the beast)
    summary: The characteristics of the [[warhorse]].
    profile: {M: 8, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    race: beast
    equipment: [natural-weapons]
  - id: mule-beast
    name: Mule (the beast)
    source: Mordheim Annual 2002
    summary: The characteristics of the [[mule]].
    profile: {M: 6, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 2, A: 0, Ld: 4}
    race: beast
  - id: elven-steed-beast
    name: Elven steed (the beast)
    source: Mordheim Annual 2002
    summary: The characteristics of the [[elven-steed]].
    profile: {M: 9, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    race: beast
    equipment: [natural-weapons]
  - id: chaos-steed-beast
    name: Chaos steed (the beast)
    source: Mordheim Annual 2002
    summary: The characteristics of the [[chaos-steed]].
    profile: {M: 8, WS: 3, BS: 0, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    race: beast
    equipment: [natural-weapons]
  - id: nightmare-steed-beast
    name: Nightmare (the beast)
    source: Mordheim Annual 2002
    summary: The characteristics of the [[nightmare-steed]].
    profile: {M: 8, WS: 2, BS: 0, S: 3, T: 3, W: 1, I: 2, A: 1, Ld: 5}
    equipment: [natural-weapons]
    race: undead
    skills: [immune-to-psychology, may-not-run]
  - id: cold-one-beast
    name: Cold One (the beast)
    source: Mordheim Annual 2002
    summary: The characteristics of the [[cold-one]].
    profile: {M: 7, WS: 3, BS: 0, S: 4, T: 4, W: 1, I: 3, A: 1, Ld: 3}
    race: beast
    equipment: [natural-weapons]
    skills: [causes-fear, stupid]
  - id: war-boar-beast
    name: War boar (the beast)
    source: Mordheim Annual 2002
    summary: The characteristics of the [[war-boar]].
    profile: {M: 7, WS: 3, BS: 0, S: 3, T: 4, W: 1, I: 3, A: 1, Ld: 3}
    race: beast
    equipment: [natural-weapons]
    effects:
      - {change: attack-strength, add: war-boar.charge, when: [melee, charging]}
  - id: giant-wolf-beast
    name: Giant wolf (the beast)
    source: Mordheim Annual 2002
    summary: The characteristics of the [[giant-wolf]].
    profile: {M: 9, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4}
    race: beast
    equipment: [natural-weapons]
  - id: giant-spider-beast
    name: Giant spider (the beast)
    source: Mordheim Annual 2002
    summary: The characteristics of the [[giant-spider]].
    profile: {M: 7, WS: 3, BS: 0, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 4}
    race: beast
    equipment: [natural-weapons]
    skills: [poisoned-attack]
  - id: wardog-beast
    name: Wardog (the beast)
    summary: The characteristics of the [[wardog]].
    profile: {M: 6, WS: 4, BS: 0, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 5}
    race: warhound
    equipment: [natural-weapons]
  - id: gnoblar-fighter-warrior
    name: Gnoblar fighter (the warrior)
    source: Border Town Burning
    summary: The characteristics of the [[gnoblar-fighter]].
    profile: {M: 4, WS: 2, BS: 3, S: 2, T: 3, W: 1, I: 3, A: 1, Ld: 5}
    race: goblin
    equipment: [dagger, sharp-stuff]

examples:
  - rule: war-boar-beast
    name: A boar's charge
    calculator: melee
    given: {profile: war-boar-beast, weapon: natural-weapons, charging: true}
    expect: {wound_needs: 2}
    why: Strength 5 wounds Toughness 3 on 2+.
  - rule: giant-spider-beast
    name: A bite through light armour
    calculator: melee
    given: {profile: giant-spider-beast, weapon: natural-weapons, save: 6}
    expect: {wound_needs: 3, save_needs: 6}
    why: It wounds as Strength 4, and the save is that against Strength 3.
  - rule: mount
    name: A horse's owner charges on foot
    calculator: melee
    given: {weapon: spear, charging: true, equipment: [horse]}
    expect: {wound_needs: 4}
    why: Owning a horse is not riding it, so the spear strikes at Strength 3.
  - rule: mount
    name: A horse that is owned but not ridden
    calculator: melee
    rules: [mounted-warriors]
    given: {weapon: sword, save: 5, target-equipment: [horse]}
    expect: {save_needs: 5}
    why: The target is on foot, so its save stays as it is.
