topic: warbands
rules:
  - id: hired-swords
    name: Hired swords
    aliases: [hiring, hire fee, upkeep]
    asks:
      - Do hired swords gain experience?
      - Can I buy equipment for a hired sword?
      - Do hired swords count towards the warband's size or rout tests?
      - How many mercenaries can I hire?
    summary: Pay the price to hire one, and the upkeep after each battle that he fights, or he leaves.
    text: |-
      - Hire when you found the warband, or after a battle. You may have one of each kind.
      - He counts for a [[rout-test]], but never lends it his Leadership. He does not count towards the warband's size, its heroes or its sale of wyrdstone.
      - His gear is fixed: you neither add to it nor sell it.
      - He rolls for injury and earns experience as a henchman, but rolls his advances as a hero. If he leaves, that experience is lost.
      - He adds his rating to the warband's, and {per_experience} for each point of experience.
    notes: Where a warband's own rules bar a hired sword, the lists here follow the warband.
    figures: {per_experience: 1}
    see_also: [dramatis-personae, priest-of-morr]

profiles:
  - id: arabian-merchant
    name: Arabian Merchant
    aliases: [merchant, the merchant, "merchant, the"]
    summary: A trader who finds the warband better prices.
    text: Any good warband may hire him. His scimitar is a sword.
    source: Town Cryer 22
    warband: Hired swords
    hired_sword: true
    race: human
    price: 20
    upkeep: 10
    rating: 10
    hired_by: [averlanders, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [sword]
    skills: [haggle, pawnbroker, marketeer]
    lists: [academic-skills, merchant-skills]
  - id: merchant-bodyguard
    name: Merchant's Bodyguard
    aliases: [merchant bodyguard]
    summary: Comes unpaid with an [[arabian-merchant]] who learns [[guardian]].
    source: Town Cryer 22
    warband: Hired swords
    race: human
    profile: {M: 4, WS: 4, BS: 2, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    equipment: [sword, shield, light-armour, helmet]
    skills: [intercept-for-the-merchant, no-experience]
  - id: beast-hunter
    name: Beast Hunter
    summary: An axeman who hates Beastmen, and whom they fear.
    text: Any warband may hire him but Skaven, Beastmen, the Undead, Orcs and Goblins, the Possessed and the Carnival of Chaos.
    notes: The catalogue gives him less Toughness.
    source: Town Cryer 28
    warband: Hired swords
    hired_sword: true
    race: human
    price: 35
    upkeep: 15
    rating: 18
    hired_by: [averlanders, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 4, W: 1, I: 4, A: 2, Ld: 7}
    equipment: [axe, axe, throwing-axe, light-armour]
    skills: [beastmen-vengeance, skull-rack, predator]
    lists: [combat-skills, strength-skills]
  - id: big-game-hunter
    name: Big Game Hunter
    summary: A trapper with a long rifle and a net.
    text: Any warband of humans may hire him.
    source: Town Cryer 13
    warband: Hired swords
    hired_sword: true
    race: human
    price: 40
    upkeep: 18
    rating: 16
    hired_by: [averlanders, cult-of-the-possessed, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [sword, dagger, long-rifle, net, light-armour]
    skills: [game-traps]
    lists: [shooting-skills, academic-skills]
  - id: elf-ranger
    name: Elf Ranger
    aliases: [elven ranger]
    summary: A keen-eyed archer who helps with exploration.
    text: Mercenaries and Witch Hunters may hire him. A warband with a Dwarf in it may too, at an upkeep of {with_dwarfs} gc.
    figures: {with_dwarfs: 40}
    warband: Hired swords
    hired_sword: true
    race: elf
    price: 40
    upkeep: 20
    rating: 12
    hired_by: [averlanders, kislevites, marienburgers, middenheimers, reiklanders, witch-hunters]
    profile: {M: 5, WS: 4, BS: 5, S: 3, T: 3, W: 1, I: 6, A: 1, Ld: 8}
    equipment: [sword, elf-bow, elven-cloak]
    skills: [resource-hunter, excellent-sight]
    lists: [shooting-skills, speed-skills, elf-ranger-skills]
    modifiers: [{to: upkeep, add: with_dwarfs, when: "anyone:dwarf"}]
  - id: freelancer
    name: Freelancer
    aliases: [freelance knight, freelancer knight]
    summary: A knight in heavy armour.
    text: Mercenaries and Witch Hunters may hire him. With the rules for [[mounted|mounted warriors]] he has a [[warhorse]], and can [[ride]] it.
    warband: Hired swords
    hired_sword: true
    race: human
    price: 50
    upkeep: 20
    rating: 21
    hired_by: [averlanders, kislevites, marienburgers, middenheimers, reiklanders, witch-hunters]
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 3, W: 1, I: 4, A: 1, Ld: 7}
    equipment: [sword, lance, shield, heavy-armour]
    lists: [combat-skills, strength-skills]
  - id: halfling-scout
    name: Halfling Scout
    summary: A cheap archer, whose cooking makes room for another warrior.
    text: Any warband may hire him but Skaven, the Undead and the Possessed. His cooking pot is a full helmet.
    warband: Hired swords
    hired_sword: true
    race: halfling
    price: 15
    upkeep: 5
    rating: 5
    hired_by: [averlanders, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 4, WS: 2, BS: 4, S: 2, T: 2, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [dagger, bow, helmet]
    skills: [cook]
    lists: [shooting-skills, speed-skills]
  - id: highwayman
    name: Highwayman
    summary: A pistolier who may rob his employer.
    text: >-
      Any warband may hire him but Sisters of Sigmar, Witch Hunters, good Elves and those with a
      [[roadwarden]]. His cloak is a buckler. With the rules for [[mounted|mounted warriors]] he has a [[horse]].
    source: Town Cryer 26
    warband: Hired swords
    hired_sword: true
    race: human
    price: 35
    upkeep: 20
    rating: 20
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, skaven-of-clan-eshin, undead-warband]
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [rapier, dagger, buckler, pistol, pistol]
    skills: [expert-pistolier, expert-rider, unscrupulous]
    lists: [combat-skills, shooting-skills, speed-skills, cavalry-skills]
  - id: imperial-assassin
    name: Imperial Assassin
    summary: A poisoner who can use almost any weapon.
    text: Any warband may hire him but Witch Hunters, Sisters of Sigmar, Orcs and Goblins, and Skaven.
    source: Mordheim Annual 2002
    warband: Hired swords
    hired_sword: true
    race: human
    price: 40
    upkeep: 20
    rating: 22
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, undead-warband]
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 5, A: 2, Ld: 8}
    equipment: [sword, dagger, throwing-knives, crossbow-pistol]
    skills: [poisoner, weapons-master]
    lists: [combat-skills, shooting-skills, speed-skills, imperial-assassin-skills]
  - id: ogre-bodyguard
    name: Ogre Bodyguard
    aliases: [ogre mercenary, hired ogre]
    summary: A large and fearsome fighter.
    text: Any warband may hire him but Skaven. Choose his weapons when you do.
    warband: Hired swords
    hired_sword: true
    race: ogre
    price: 80
    upkeep: 30
    rating: 25
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, orc-mob, ostlanders, reiklanders, sisters-of-sigmar, undead-warband, witch-hunters]
    profile: {M: 6, WS: 3, BS: 2, S: 4, T: 4, W: 3, I: 3, A: 2, Ld: 7}
    equipment: [light-armour]
    lists: [ogre-bodyguard-equipment, combat-skills, strength-skills]
    effects:
      - leave_out: His second weapon. Put one in the off hand, or choose a double-handed weapon.
        when: melee
        unless: ["off-hand:any", "main-hand:two-handed"]
  - id: pit-fighter-warrior
    name: Pit Fighter (hired sword)
    aliases: [pit fighter]
    summary: A strong, tough fighter with a morning star and a spiked gauntlet.
    text: Any warband may hire him but the Undead and Skaven.
    notes: The catalogue bars the Possessed too, and charges more than its own text says. This follows the rulebook.
    warband: Hired swords
    hired_sword: true
    race: human
    price: 30
    upkeep: 15
    rating: 22
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, orc-mob, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 4, WS: 4, BS: 3, S: 4, T: 4, W: 1, I: 4, A: 2, Ld: 7}
    equipment: [morning-star, spiked-gauntlet, helmet]
    lists: [combat-skills, strength-skills, speed-skills]
  - id: roadwarden
    name: Roadwarden
    summary: A steady crossbowman in heavy armour.
    text: >-
      Any good warband may hire him, unless it has a [[highwayman]]. He carries {torches}
      [[torch|torches]]. With the rules for [[mounted|mounted warriors]] he has a [[horse]].
    notes: The catalogue lists a sword and light armour, but gives the save of heavy armour.
    source: Town Cryer 26
    figures: {torches: 3}
    warband: Hired swords
    hired_sword: true
    race: human
    price: 40
    upkeep: 20
    rating: 22
    hired_by: [averlanders, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 8}
    equipment: [horsemans-hammer, dagger, crossbow, heavy-armour, torch]
    skills: [expert-rider, lethal-marksman, stern]
    lists: [combat-skills, shooting-skills, strength-skills, cavalry-skills]
  - id: tilean-marksman
    name: Tilean Marksman
    summary: A crossbowman who ignores long range and cover.
    text: Any warband may hire him but Skaven, Orcs and the Undead.
    source: Mordheim Annual 2002
    warband: Hired swords
    hired_sword: true
    race: human
    price: 30
    upkeep: 15
    rating: 16
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 4, WS: 3, BS: 4, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    equipment: [sword, dagger, crossbow, light-armour]
    skills: [steady-hands, dead-eye-shot]
    lists: [shooting-skills]
  - id: hired-troll-slayer
    name: Dwarf Troll Slayer (hired sword)
    aliases: [troll slayer, dwarf slayer]
    summary: A Dwarf who ignores psychology and is hard to take out of action.
    text: >-
      Mercenaries and Witch Hunters may hire him. A warband with an Elf in it may too, at an upkeep
      of {with_elves} gc. Choose his weapons when you hire him.
    figures: {with_elves: 20}
    warband: Hired swords
    hired_sword: true
    race: dwarf
    price: 25
    upkeep: 10
    rating: 12
    hired_by: [averlanders, kislevites, marienburgers, middenheimers, reiklanders, witch-hunters]
    profile: {M: 3, WS: 4, BS: 3, S: 3, T: 4, W: 1, I: 2, A: 1, Ld: 9}
    skills: [deathwish]
    lists: [hired-slayer-equipment, combat-skills, strength-skills, troll-slayer-skills]
    effects:
      - leave_out: His second weapon. Put one in the off hand, or choose a double-handed weapon.
        when: melee
        unless: ["off-hand:any", "main-hand:two-handed"]
    modifiers: [{to: upkeep, add: with_elves, when: "anyone:elf"}]
  - id: warlock
    name: Warlock
    summary: A wizard who starts with {known} random spells of [[lesser-magic]].
    text: Any warband may hire him but Witch Hunters and Sisters of Sigmar. His staff is a club. He may roll a new spell in place of a skill.
    notes: The catalogue gives him less Leadership, and links another list of spells than its text names.
    figures: {known: 2}
    warband: Hired swords
    hired_sword: true
    race: human
    price: 30
    upkeep: 15
    rating: 16
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, orc-mob, reiklanders, skaven-of-clan-eshin, undead-warband]
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    equipment: [club]
    skills: [wizard]
    spells: lesser-magic
    lists: [academic-skills]
  - id: priest-of-morr
    name: Priest of Morr
    summary: A priest whom Mercenaries may take in place of one of their heroes.
    text: He starts with one rite of your choice. He uses only a dagger and a scythe, and never armour.
    notes: The catalogue lists him among the hired swords, but he is a hero and has no upkeep.
    source: Town Cryer 12
    warband: Mercenaries
    hero: true
    race: human
    price: 35
    experience: 8
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 9}
    skills: [priest, immune-to-all-alone]
    spells: funerary-rites
    lists: [priest-of-morr-equipment, academic-skills, speed-skills]

lists:
  - id: ogre-bodyguard-equipment
    name: Ogre Bodyguard's weapons
    summary: Any two swords, axes or clubs, or else a double-handed weapon. They come with him.
    members: [{id: sword, price: 0, starts_with: 2}, {id: axe, price: 0}, {id: club, price: 0}, {id: double-handed-weapon, price: 0}]
  - id: hired-slayer-equipment
    name: Hired Troll Slayer's weapons
    summary: Two axes, or else a double-handed one. They come with him.
    members: [{id: axe, price: 0, starts_with: 2}, {id: double-handed-weapon, price: 0}]
  - id: priest-of-morr-equipment
    name: Priest of Morr's weapons
    summary: All that a Priest of Morr may fight with.
    source: Town Cryer 12
    members: [dagger, scythe]
  - id: elf-ranger-skills
    name: Elf Ranger skills
    summary: Special skills that an Elf Ranger may learn.
    members: [fey, luck]
  - id: imperial-assassin-skills
    name: Imperial Assassin skills
    summary: Further skills that an Imperial Assassin may learn.
    source: Mordheim Annual 2002
    members: [backstabber, lurk-in-shadows, unstoppable-charge]
  - id: merchant-skills
    name: Merchant skills
    summary: Special skills that an Arabian Merchant may learn.
    source: Town Cryer 22
    members: [stone-cutter, guardian]

weapons:
  - id: stiletto
    name: Stiletto blade
    kind: melee
    specialist: true
    source: Town Cryer 22
    price: 20
    strength: user-1
    figures: {attacks: 1}
    summary: "{attacks:+} attack, at Strength {strength}."
    text: It is sold only by a [[marketeer]], and takes [[weapons-training]] to use.
    effects:
      - {change: extra-attacks, add: attacks, unless: off-hand-attack}
      - {leave_out: The further attack of a stiletto in the off hand., side: any, when: [melee, "off-hand:stiletto"]}

traits:
  - id: pawnbroker
    name: Pawnbroker
    summary: Each item that the warband sells fetches {more} gc more, up to its full price, unless the Merchant went out of action.
    source: Town Cryer 22
    figures: {more: 2D6}
  - id: marketeer
    name: Marketeer
    summary: After a battle, unless he went out of action, the Merchant picks a market and rolls for what it offers.
    text: >-
      Goods cost their base price, with no dice added. A poison or drug comes in {doses} doses. The
      fence asks {fence:%} of the price, but after its first use such an item breaks on a D6 roll of {fake}.
    source: Town Cryer 22
    figures: {doses: D3, fence: 0.5, fake: 1}
    grid:
      columns: [D6, Black market, Foreign wares, The fence]
      rows:
        - ["1", Nothing, Nothing, "[[halfling-cookbook]]"]
        - ["2", "[[dark-venom]] or [[black-lotus]]", "[[venom-ring]]", "[[ithilmar]] weapon"]
        - ["3", "[[crimson-shade]]", "Lamp of the Djinn or Monkey's Paw", "[[gromril]] weapon"]
        - ["4", "[[mandrake-root]] or [[mad-cap-mushrooms]]", "Magic Carpet or [[tufenk]]", "[[tome-of-magic]]"]
        - ["5", "[[stiletto]]", "[[elven-cloak]]", "[[long-rifle]] or [[elf-bow]]"]
        - ["6", "[[blowpipe]]", "[[cathayan-silk-clothes]]", "A brace of [[duelling-pistol|duelling pistols]]"]
  - id: intercept-for-the-merchant
    name: Intercept (bodyguard)
    summary: Unless he is already fighting, the bodyguard takes every shot and charge that is aimed at his Merchant.
    text: He charges only when the Merchant does.
    source: Town Cryer 22
  - id: beastmen-vengeance
    name: Beastmen Vengeance
    aliases: [hates beastmen]
    summary: The warrior has [[hatred]] of Beastmen, and asks no upkeep for a battle against them.
    source: Town Cryer 28
    calculators: [melee]
    effects:
      - {grant: hatred, when: "target-has:beastman", text: The warrior hates this enemy.}
  - id: skull-rack
    name: Skull Rack
    summary: The warrior [[causes-fear|causes fear]] in Beastmen.
    source: Town Cryer 28
    effects:
      - {grant: tests-for-fear, side: target, when: [charged, "has:beastman"]}
      - grant: test-to-charge
        side: target
        when: [darkness, "has:beastman"]
        unless: [fearless, feels-no-fear, "has:causes-fear"]
        text: A Beastman takes a Leadership test to charge the Beast Hunter.
  - id: predator
    name: Predator
    summary: Against Beastmen in the wilds, set up after both warbands, hidden anywhere outside the enemy's deployment zone.
    source: Town Cryer 28
  - id: game-traps
    name: Set Traps (Big Game Hunter)
    summary: Lay up to {traps} traps. Whoever comes within {reach}″ of one is hit on {needs}+, at the Strength that the die shows.
    text: >-
      Lay them as soon as the Hunter is placed, on the ground and at least {apart}″ apart. They
      never catch him. A model springs one at a time, and a trap that hits is removed. An animal
      that a trap takes out of action is captured.
    source: Town Cryer 13
    figures: {traps: 6, reach: 3, needs: 4, apart: 6}
  - id: cook
    name: Cook
    summary: The warband may have {more} more warrior, but no more heroes.
    figures: {more: 1}
  - id: expert-pistolier
    name: Expert Pistolier
    summary: The warrior has [[pistolier]] and [[trick-shooter]].
    source: Town Cryer 26
    traits: [pistolier, trick-shooter]
  - id: expert-rider
    name: Expert Rider
    summary: Mounted, the warrior shoots as if it had not moved.
    notes: The Roadwarden's rule gives [[nimble]] by name. The Highwayman's speaks of a skill for reloading, but does not say which.
    source: Town Cryer 26
    calculators: [shooting]
    inputs:
      - {name: mounted, label: Mounted, calculators: [shooting]}
    effects:
      - {grant: no-move-penalty, when: [shooting, mounted], text: A rider this good has no penalty for moving.}
      - {grant: moves-and-fires, when: [shooting, mounted], text: The warrior may ride and still fire.}
  - id: unscrupulous
    name: Unscrupulous
    summary: After each battle, roll to see whether he keeps a piece of the treasure.
    source: Town Cryer 26
    dice: D6
    rows:
      - {roll: 1, name: Robbed, results: [{wyrdstone: -1}]}
      - {roll: 2-6, name: Honest for once}
  - id: poisoner
    name: Poisoner
    summary: Before each battle, the Assassin coats his own weapons with [[black-lotus]] or [[dark-venom]], for nothing.
    source: Mordheim Annual 2002
    calculators: [melee, shooting]
    effects:
      - {grant: second-vial, when: melee, text: Every weapon of his is poisoned.}
      - leave_out: The Assassin's poison. Add Black Lotus or Dark Venom to his equipment.
        when: attack
        unless: ["has:black-lotus or has:dark-venom", "target-has:immune-to-poison"]
  - id: weapons-master
    name: Weapons Master
    summary: You may buy the Assassin any weapon but a blackpowder one. He never gives it back.
    source: Mordheim Annual 2002
  - id: lethal-marksman
    name: Lethal Marksman
    summary: The warrior has [[trick-shooter]] and [[eagle-eyes]].
    source: Town Cryer 26
    traits: [trick-shooter, eagle-eyes]
  - id: stern
    name: Stern
    summary: Reroll failed fear tests, and take no all alone tests.
    notes: The catalogue adds panic, which the base game does not test for.
    source: Town Cryer 26
    traits: [immune-to-all-alone]
    calculators: [psychology]
    effects:
      - {roll: leadership, reroll: failed, when: test=fear or test=fear-charge}
  - id: steady-hands
    name: Steady Hands
    summary: The warrior's crossbow has no penalty for long range.
    source: Mordheim Annual 2002
    calculators: [shooting]
    effects:
      - {grant: no-long-range, when: "weapon:crossbow", text: Long range is ignored.}
  - id: dead-eye-shot
    name: Dead Eye Shot
    summary: The warrior's crossbow ignores cover.
    source: Mordheim Annual 2002
    calculators: [shooting]
    effects:
      - {grant: ignores-cover, when: "weapon:crossbow", text: Cover is ignored.}

skills:
  - id: stone-cutter
    name: Stone Cutter
    summary: When the warband sells wyrdstone, the Merchant may roll to change what it fetches.
    source: Town Cryer 22
    figures: {usual: 2D6, best: 3D6}
    dice: D6
    rows:
      - {roll: 1-2, name: Spoilt, text: "Lose {usual} gc.", results: [{gold: usual, times: -1}]}
      - {roll: 3-5, name: Well cut, results: [{gold: usual}]}
      - {roll: 6, name: Finely cut, results: [{gold: best}]}
  - id: guardian
    name: Guardian
    summary: The Merchant gains a [[merchant-bodyguard|bodyguard]], who stays within {reach}″ and does nothing but guard him.
    notes: The catalogue adds that replacing a dead bodyguard takes this skill again.
    source: Town Cryer 22
    figures: {reach: 1}
  - id: fey
    name: Fey
    summary: On {needs}+, a hostile spell does nothing to the Elf.
    figures: {needs: 4}
    calculators: [cast]
    effects:
      - {roll: resist, needs: needs, unless: prayer}
  - id: luck
    name: Luck
    uses: once-a-battle
    summary: Once in a battle, the Elf may reroll one of his own rolls.
    effects:
      - {leave_out: The one roll that the warrior may reroll., unless: darkness}
      - {leave_out: The one roll that the target may reroll., side: target, when: attack}
  - id: backstabber
    name: Backstabber
    summary: The Assassin may charge an enemy that he cannot see. For that round he has {hit:+} to hit it, and {injury:+} on injury rolls.
    notes: The catalogue puts the bonus on serious injuries. This follows the errata.
    source: Mordheim Annual 2002
    figures: {hit: 1, injury: 1}
    calculators: [melee]
    inputs:
      - {name: charges-unseen, label: Charges a target that he could not see, calculators: [melee, duel]}
    effects:
      - {roll: hit, add: hit, when: [melee, charging, charges-unseen]}
      - {roll: injury, add: injury, when: [melee, charging, charges-unseen]}
  - id: lurk-in-shadows
    name: Hide in Shadows (Imperial Assassin)
    summary: While the Assassin is within {reach}″ of a wall or the like, it takes an Initiative test to charge or shoot him.
    source: Mordheim Annual 2002
    figures: {reach: 1}
    calculators: [shooting, melee]
    effects:
      - leave_out: The Initiative test to charge or shoot an Assassin who is beside a wall.
        side: target
        when: [attack, shooting or charging]

examples:
  - rule: stiletto
    name: A stiletto's blows
    calculator: melee
    given: {weapon: stiletto}
    expect: {attacks: 2, wound_needs: 5}
    why: One attack becomes two, and Strength 2 wounds Toughness 3 on 5+.
  - rule: beastmen-vengeance
    name: The first round against a Gor
    calculator: melee
    given: {skills: beastmen-vengeance, target-race: gor, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: expert-rider
    name: A crossbow from a moving horse
    calculator: shooting
    given: {skills: expert-rider, weapon: crossbow, bs: 4, distance: 10, moved: true, mounted: true}
    expect: {needs: 3}
    why: He may fire, and Ballistic Skill 4 needs its plain 3+.
  - rule: poisoner
    name: Dark Venom on both blades
    calculator: melee
    given: {skills: poisoner, equipment: dark-venom, weapon: sword, off-hand: sword}
    expect: {outcomes.unharmed: 4/9}
    why: Each sword hits on 4+ and wounds on 3+, so each fails 2/3 of the time.
  - rule: stern
    name: A fear test on Leadership 8
    calculator: psychology
    given: {skills: stern, test: fear, leadership: 8}
    expect: {pass: 299/324}
    why: Each try fails 5/18 of the time, and both 25/324.
  - rule: steady-hands
    name: A crossbow at 25″
    calculator: shooting
    given: {skills: steady-hands, weapon: crossbow, bs: 4, distance: 25}
    expect: {needs: 3}
    why: Ballistic Skill 4 needs 3+, and long range adds nothing.
  - rule: dead-eye-shot
    name: A crossbow against cover
    calculator: shooting
    given: {skills: dead-eye-shot, weapon: crossbow, bs: 4, distance: 10, cover: true}
    expect: {needs: 3}
    why: Ballistic Skill 4 needs 3+, and cover adds nothing.
  - rule: fey
    name: Against a fireball
    calculator: cast
    given: {spell: fires-of-uzhul, target-skills: fey}
    expect: {outcomes.out_of_action: 7/108}
    why: 7/12 to cast, 1/2 not shrugged off, 2/3 to wound and 1/3 on the injury roll.
  - rule: backstabber
    name: A charge from round a corner
    calculator: melee
    given: {skills: backstabber, weapon: sword, charging: true, charges-unseen: true, toughness: 5}
    expect: {outcomes.out_of_action: 1/18}
    why: 2/3 to hit, 1/6 to wound with no critical hit, and 1/2 on the injury roll.
  - rule: skull-rack
    name: A Gor wants to charge
    calculator: darkness
    given: {race: gor, target-skills: skull-rack, distance: 3}
    expect: {test_to_charge: true}
    why: To a Beastman the Hunter causes fear, so charging him takes a test.
