topic: weapons
weapons:
  - id: sigmarite-warhammer
    name: Sigmarite warhammer
    kind: melee
    specialist: true
    aliases: [sigmarite hammer, sigmarite war hammer]
    price: 15
    strength: user+1
    figures: {holy: 1}
    traits: [concussion]
    summary: Strength {strength}, stuns more often, and has {holy:+} to wound the Undead and the Possessed.
    text: For the Sisters of Sigmar. Only a Matriarch or a Sister Superior may carry two. A critical hit still needs its natural roll.
    effects:
      - {roll: wound, add: holy, when: "target-has:undead or target-has:possessed"}
  - id: steel-whip
    name: Steel whip
    kind: melee
    specialist: true
    price: 10
    traits: [cannot-be-parried, whipcrack]
    strength: user
    summary: Cannot be parried, and gives an extra attack when charging or charged.
    text: For the Sisters of Sigmar and Chaos Dwarfs.
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}
  - id: fighting-claws
    name: Fighting claws
    kind: melee
    specialist: true
    aliases: [fighting claw, eshin fighting claws]
    price: 35
    rarity: 7
    figures: {climb: 1}
    traits: [paired, two-handed-parry]
    strength: user
    summary: A pair that parries with a reroll, and gives {climb:+} Initiative for climbing.
    text: For Skaven. The price is for the pair. Their bearer uses no other weapon in the whole battle.
    notes: The climbing calculator does not ask for weapons, so add the bonus to Initiative there.
    effects:
      - {roll: parry, reroll: failed, text: Fighting claws reroll a failed parry.}
  - id: weeping-blades
    name: Weeping blades
    kind: melee
    specialist: true
    aliases: [weeping blade]
    price: 50
    rarity: 9
    traits: [sword, paired, two-handed-parry, venomous]
    strength: user
    summary: A pair of swords that are always poisoned.
    text: For Skaven. The price is for the pair.
    effects:
      - {note: Each blade is a poisoned sword., when: melee}
  - id: dwarf-axe
    name: Dwarf axe
    kind: melee
    specialist: true
    aliases: [dwarven axe, dwarf axes]
    source: Town Cryer 4
    price: 15
    rarity: 8
    save: -1
    traits: [parry]
    strength: user
    summary: A further {save:+} to the enemy's save, and its bearer may parry.
    text: For Dwarfs. With something that parries in each hand, the bearer rerolls a failed parry.
    effects:
      - {roll: parry, reroll: failed, when: ["target-main-hand:parry", "target-off-hand:parry or target-holds:buckler"], text: Two parrying weapons reroll a failed parry.}
  - id: ball-and-chain
    name: Ball and chain
    kind: melee
    specialist: true
    source: Town Cryer 6
    price: 15
    strength: user+2
    figures: {wounds: D3, whirl: -1, move: 2D6, dies_on: 3}
    traits: [two-handed, ignores-armour]
    dice: D6
    rows:
      - {roll: 1, name: Strangled, text: "Out of action, and dead after the battle on {dies_on} or less."}
      - {roll: 2-5, name: Steered, text: "Moves {move}″ where its player chooses."}
      - {roll: 6, name: Astray, text: "Moves {move}″ in a random direction."}
    summary: Strength {strength}, no armour save and {wounds} wounds. Enemies are at {whirl:+} to hit its bearer in close combat.
    text: For a Goblin on Mad Cap Mushrooms, who carries nothing else and ignores animosity. It moves {move}″ where its player chooses in the first turn, and rolls on this table in each later one, even out of a combat. Touching any model counts as a charge, and hitting a wall or the like takes it out of action. After the battle it rolls for injury once, whether or not it fell.
    effects:
      - {change: damage, set: wounds}
      - {roll: hit, add: whirl, side: target, when: melee}
      - {leave_out: "The bearer's random move in each of its turns, which may end the fight.", when: duel}
  - id: squig-prodder
    name: Squig prodder
    kind: melee
    specialist: true
    source: Town Cryer 6
    price: 15
    figures: {herds: 12}
    traits: [spear]
    strength: user
    summary: A [[spear]] that keeps Cave Squigs in hand from {herds}″ away.
    text: For Goblins.
    effects:
      - {note: It fights as a spear does., when: melee}
  - id: boss-pole
    name: Boss pole
    kind: melee
    specialist: true
    source: Nemesis Crown
    price: 20
    figures: {calms: 6}
    traits: [spear]
    strength: user
    summary: A [[spear]]. Its bearer and Goblin henchmen within {calms}″ ignore animosity.
    text: For Forest Goblin and Night Goblin heroes.
    effects:
      - {note: It fights as a spear does., when: melee}
  - id: horsemans-hammer
    name: Horseman's hammer
    kind: melee
    specialist: true
    aliases: [horsemens hammer, cavalry hammer]
    source: Empire in Flames
    price: 12
    rarity: 10
    strength: user+1
    figures: {mounted_charge: 1}
    traits: [two-handed]
    summary: Strength {strength} in two hands, and {mounted_charge:+} more on a mounted charge.
    notes: The BSData catalogue has a higher price than mordheimer.net, which is followed here.
    effects:
      - {change: attack-strength, add: mounted_charge, when: [mounted, charging]}
  - id: rapier
    name: Rapier
    kind: melee
    specialist: true
    source: Mordheim Annual 2002
    price: 15
    rarity: 5
    save: 1
    figures: {barrage: -1, worst: 6}
    traits: [sword-like]
    strength: user
    summary: Parries, and attacks again after a hit that fails to wound. The enemy's save is {save:+}.
    text: For Reiklanders, Marienburgers, Tileans, Hochland Bandits and Merchant Caravans. Each hit that fails to wound earns another attack at {barrage:+} to hit, never needing more than {worst}, and that attack may earn another.
    notes: The calculator lets the target parry only among the first rolls to hit.
    effects:
      - {change: retry-hit, set: barrage, text: "A hit that fails to wound earns another attack, at {barrage:+} to hit."}
      - {change: retry-step, set: barrage, when: core/barrage=mounts-up, text: "Each attack after that is at a further {barrage:+}."}
      - {change: retry-ceiling, set: worst, text: "None of them needs more than {worst}."}
  - id: sword-breaker
    name: Sword breaker
    kind: melee
    specialist: true
    source: Mordheim Annual 2002
    price: 30
    rarity: 8
    figures: {breaks: 4}
    traits: [parry]
    strength: user
    summary: Parries, and after a parry breaks the enemy's weapon on {breaks}+.
    effects:
      - {leave_out: "A parry with the sword breaker may break the attacker's weapon.", side: target, when: melee}
      - {note: The target has a sword breaker to parry with., side: target, when: parry-beats}
  - id: brazier-iron
    name: Brazier iron
    kind: melee
    specialist: true
    aliases: [brazier staff, brazier]
    source: Mordheim Annual 2002
    price: 35
    rarity: 7
    strength: user+1
    figures: {ignites: 5}
    traits: [two-handed, sets-on-fire]
    summary: Strength {strength}, in two hands. A hit sets the target on fire on {ignites}+.
    text: For Witch Hunters.
    effects:
      - {inflict: set_on_fire, needs: ignites, text: "A hit sets the target on fire on {ignites}+."}
  - id: spiked-gauntlet
    name: Spiked gauntlet
    kind: melee
    specialist: true
    price: 15
    traits: [buckler-like]
    strength: user
    summary: Counts as both a second weapon and a buckler.
    text: For Pit Fighters. No other hero can learn to use it.
    effects:
      - grant: parry-beats
        side: target
        when: ["target-holds:morning-star", core/spiked-gauntlet=both]
        text: The gauntlet parries beside a morning star.
      - grant: pairs-anyway
        side: any
        when: ["holds:spiked-gauntlet", "holds:morning-star", core/spiked-gauntlet=both]
        text: The gauntlet strikes beside a morning star.
  - id: cathayan-longsword
    name: Cathayan longsword
    kind: melee
    specialist: true
    aliases: [cathayan long sword, jintachi]
    source: Border Town Burning
    price: 75+2D6
    rarity: 12
    save: -1
    figures: {mastery: 1}
    traits: [sword-like]
    strength: user
    summary: Parries, with a further {save:+} to the enemy's save. It strikes at {mastery:+} Weapon Skill and Initiative.
    effects:
      - {change: ws, add: mastery}
      - {change: initiative, add: mastery, when: melee}
  - id: dragon-sword
    name: Dragon sword
    kind: melee
    specialist: true
    aliases: [katana, dragon sword (katana)]
    source: Border Town Burning
    price: 20
    rarity: 10
    strength: user+1
    traits: [two-handed-parry]
    summary: Strength {strength}, in two hands. Its bearer may parry.
    text: For Battle Monks and Merchant Caravans.
  - id: katar
    name: Katar
    kind: melee
    specialist: true
    aliases: [punch dagger]
    source: Town Cryer 18
    price: 5
    rarity: 4
    save: -1
    strength: user
    summary: A further {save:+} to the enemy's save.
  - id: scythe
    name: Scythe
    kind: melee
    specialist: true
    source: Town Cryer 12
    price: 10
    strength: user+1
    traits: [two-handed]
    summary: Strength {strength}, in both hands.
    text: For the [[priest-of-morr]].
    notes: The catalogue, which gives the price, would allow a shield beside it. The article does not.
  - id: pike
    name: Pike
    kind: melee
    specialist: true
    aliases: [tilean pike]
    source: "Lustria: Cities of Gold"
    price: 12
    rarity: 7
    figures: {strikes_from: 3}
    traits: [two-handed, one-attack]
    strength: user
    summary: Makes one attack, in two hands. In the first round it strikes even before a charger.
    text: For Tileans of human size or larger. It can strike from {strikes_from}″ away without joining the combat. After the first round its bearer may change weapons.
    effects:
      - {change: strike-order, set: 2, when: first-round, text: "It strikes first, even before a charger."}
  - id: boat-hook
    name: Boat hook
    kind: melee
    specialist: true
    source: Town Cryer 9
    price: 8
    strength: user-1
    traits: [strikes-first, two-handed]
    summary: Strength {strength}, in two hands. Strikes first in the first round.
    text: For Pirates.
  - id: cat-o-nine-tails
    name: Cat o' nine tails
    kind: melee
    specialist: true
    aliases: [cat of nine tails]
    source: Town Cryer 9
    price: 8
    save: 1
    traits: [cannot-be-parried, whipcrack]
    strength: user
    summary: A whip that cannot be parried. The enemy's save is {save:+}.
    text: For Pirate heroes.
  - id: beastlash
    name: Beastlash
    kind: melee
    specialist: true
    source: Town Cryer 12
    price: 10+D6
    rarity: 8
    strength: user-1
    traits: [cannot-be-parried, whipcrack]
    summary: A whip of Strength {strength} that cannot be parried. Animals fear its bearer.
    text: For a Dark Elf Beastmaster.
    effects:
      - {leave_out: An animal fears the bearer of a beastlash., side: target, when: [melee, "has:beast"]}
  - id: barbed-whip
    name: Barbed whip
    kind: melee
    specialist: true
    source: Border Town Burning
    price: 15
    rarity: 9
    figures: {goads: 4, enraged: 1}
    traits: [cannot-be-parried, whipcrack]
    strength: user
    summary: A whip that cannot be parried. Out of combat, its bearer gives Chaos Warhounds within {goads}″ {enraged:+} attack.
    text: For one hero of the Marauders of Chaos.
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}
  - id: claw-of-the-old-ones
    name: Claw of the Old Ones
    kind: melee
    specialist: true
    source: Town Cryer 23
    price: 30
    rarity: 12
    strength: user+1
    traits: [ignores-armour, parry]
    summary: Strength {strength}, with no armour save. Its bearer may parry.
    text: For the Amazons of Mordheim.
  - id: starsword
    name: Starsword
    kind: melee
    specialist: true
    source: Town Cryer 15
    price: 30
    rarity: 10
    strength: user+1
    traits: [ignores-armour, sword-like]
    summary: Strength {strength}, with no armour save. Its bearer may parry.
    text: For the Amazons of Lustria.
  - id: starblade
    name: Starblade
    kind: melee
    specialist: true
    source: Town Cryer 15
    price: 15
    rarity: 7
    save: 1
    figures: {parries: 4}
    strength: user
    summary: A dagger that parries the first hit of a combat on {parries}+. The enemy's save is {save:+}.
    text: For the Amazons of Lustria.
    effects:
      - {roll: parry, needs: parries, when: first-round}
      - {leave_out: "The starblade's parry, if no hit has landed earlier in this combat.", side: target, when: melee, unless: first-round}
  - id: sunstaff-in-close-combat
    name: Sunstaff in close combat
    kind: melee
    specialist: true
    aliases: [sunstaff (h-t-h)]
    source: BSData catalogue
    traits: [concussion]
    strength: user
    summary: The [[lustrian-sunstaff]] swung as a club.
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}
  - id: censer
    name: Censer
    kind: melee
    specialist: true
    aliases: [plague censer]
    source: Town Cryer 29
    price: 40
    rarity: 9
    strength: user+2
    figures: {chokes: 6}
    traits: [first-round-only, two-handed]
    summary: A flail of Strength {strength} whose fumes may wound both fighters.
    text: For Clan Pestilens. A target that is hit takes a further wound unless it passes a Toughness test. The bearer tests too, and is wounded only on {chokes}. The Undead and the Possessed do not test.
    effects:
      - {leave_out: "The wounds from the fumes, to either fighter.", when: melee}
  - id: disease-dagger
    name: Disease dagger
    kind: melee
    specialist: true
    source: Town Cryer 29
    price: 15
    rarity: 8
    save: 1
    figures: {infects: 6}
    strength: user
    summary: The enemy's save is {save:+}. A natural {infects} to hit adds a wound, unless the target passes a Toughness test.
    text: For Clan Pestilens. The Undead and the Possessed do not test.
    effects:
      - {leave_out: The further wound from disease., when: melee, unless: "target-has:undead or target-has:possessed"}
  - id: poison-daggers
    name: Poison daggers
    kind: melee
    specialist: true
    aliases: [poisoned daggers]
    source: Mordheimer Information Centre
    price: 25
    save: 1
    traits: [paired, venomous]
    strength: user
    summary: A pair that is always poisoned. The enemy's save is {save:+}.
    text: For Night Goblins. The price is for the pair.
  - id: brass-knuckles
    name: Brass knuckles
    kind: melee
    specialist: true
    source: Town Cryer 7
    price: 20
    rarity: 6
    strength: user+1
    figures: {slower: -2}
    traits: [paired]
    summary: A pair of Strength {strength}, at {slower:+} Initiative.
    text: The price is for the pair. They cannot be swapped for another weapon during a combat.
    effects:
      - {change: initiative, add: slower, when: melee}
  - id: main-gauche
    name: Main gauche
    kind: melee
    specialist: true
    source: Nemesis Crown
    price: 7
    rarity: 7
    save: 1
    traits: [parry]
    strength: user
    summary: A dagger that parries. The enemy's save is {save:+}.
    text: For Hochland Bandits.
  - id: trident
    name: Trident
    kind: melee
    specialist: true
    source: Town Cryer 21
    price: 15
    rarity: 7
    traits: [parry, strikes-first]
    strength: user
    summary: Parries, and strikes first when its bearer is charged.
    text: For Pit Fighters.
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}
  - id: shortsword
    name: Shortsword
    kind: melee
    specialist: true
    source: Bretonnian Chapel Guard
    price: 7
    save: 1
    traits: [sword-like]
    strength: user
    summary: Parries. The enemy's save is {save:+}.
    text: For the knights of the Chapel Guard.
  - id: broadsword
    name: Broadsword
    kind: melee
    specialist: true
    source: Bretonnian Chapel Guard
    price: 15
    strength: user+1
    traits: [difficult-to-use, strikes-last]
    summary: Strength {strength}, and strikes last. A shield is allowed, but no second weapon or buckler.
    text: For the knights of the Chapel Guard.
  - id: chaos-great-axe
    name: Great axe of Chaos
    kind: melee
    specialist: true
    aliases: [chaos great axe, chaos battle axe]
    source: Border Town Burning
    price: 25
    rarity: 8
    strength: user+2
    save: -1
    traits: [two-handed, strikes-last]
    summary: A [[double-handed-weapon]] with a further {save:+} to the enemy's save.
    text: For Marauder heroes who are Chosen of Chaos.
  - id: iron-fist
    name: Iron fist
    kind: melee
    specialist: true
    source: Border Town Burning
    price: 15
    traits: [buckler-like]
    strength: user
    summary: Counts as both a weapon and a buckler. Two of them reroll a failed parry.
    text: For Maneaters. That hand can hold nothing else.
    effects:
      - {roll: parry, reroll: failed, when: ["target-main-hand:iron-fist", "target-off-hand:iron-fist"], text: Two iron fists reroll a failed parry.}
  - id: ogre-club
    name: Ogre club
    kind: melee
    specialist: true
    source: Border Town Burning
    price: 10
    figures: {armour: -1, heavier: 1}
    traits: [concussion]
    strength: user
    summary: Stuns more often. In both hands, it has a further {armour:+} to the enemy's save and {heavier:+} Strength against parries.
    text: For Maneaters.
    notes: The calculator takes an empty off hand to mean both hands.
    effects:
      - {roll: armour, add: armour, side: warrior, unless: ["off-hand:any", "holds:shield"]}
      - {change: parry-limit, add: heavier, per: -1, unless: ["off-hand:any", "holds:shield"], text: In both hands it is harder to parry.}
  - id: serpent-staff
    name: Serpent staff
    kind: melee
    specialist: true
    source: Town Cryer 18
    price: 30
    figures: {bite_skill: 4, bite: 4}
    traits: [two-handed-parry]
    strength: user
    summary: Parries, in two hands. In place of all its bearer's attacks and parries, it may bite once, first, at WS {bite_skill} and Strength {bite}.
    text: For a Liche Priest.
    effects:
      - {leave_out: "The serpent's bite, which may replace these attacks.", when: melee}
      - {note: The target has a staff to parry with., side: target, when: parry-beats}
  - id: cleaver
    name: Cleaver
    kind: melee
    specialist: true
    source: Citadel Journal 36
    price: 3
    save: -1
    strength: user
    summary: A further {save:+} to the enemy's save.
    text: For Mootlanders.
  - id: tenderiser
    name: Tenderiser
    kind: melee
    specialist: true
    aliases: [tenderizer, rolling pin]
    source: Citadel Journal 36
    price: 3
    traits: [concussion]
    strength: user
    summary: Stuns more often.
    text: For Mootlanders.
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}
  - id: kitchen-knife
    name: Kitchen knife
    kind: melee
    specialist: true
    source: Citadel Journal 36
    price: 2
    save: 1
    strength: user
    summary: The enemy's save is {save:+}.
    text: For Mootlanders.
  - id: man-catcher
    name: Man-catcher
    kind: melee
    specialist: true
    source: Border Town Burning
    price: 25
    rarity: 10
    traits: [two-handed]
    strength: user
    summary: Takes both hands. Whoever it takes out of action is captured, unless large or an animal.
    text: The warband needs an Engine of Chaos to keep a captive, who then makes no roll for serious injury.
    effects:
      - {note: "It strikes at the user's own Strength.", when: melee}
  - id: ienh-khain
    name: Ienh-Khain
    kind: melee
    specialist: true
    strength: user+1
    figures: {critical: 5}
    traits: [sword]
    summary: Aenur's sword. Strength {strength}, and a roll of {critical}+ to wound is critical.
    effects:
      - {roll: critical, needs: critical}
  - id: wizards-staff
    name: Wizard's staff
    kind: melee
    specialist: true
    aliases: [enormous wizard's staff]
    traits: [concussion]
    strength: user
    summary: Nicodemus's staff. It is a club, and in both hands it parries too.
    notes: The calculator takes an empty off hand to mean both hands.
    effects:
      - {grant: parry-beats, side: target, unless: "target-off-hand:any", text: In both hands the staff may parry.}

rulings:
  - id: barrage
    rule: rapier
    question: Does the rapier's penalty to hit grow with each further attack?
    options:
      - {id: mounts-up, text: "Yes, by {barrage:+} each time."}
      - {id: once, text: "No, every further attack is at {barrage:+}."}
    reason: The rule does not say. It gives a worst score, which suggests a penalty that grows.
  - id: spiked-gauntlet
    rule: spiked-gauntlet
    question: Can a spiked gauntlet be used beside a morning star?
    options:
      - {id: both, text: "Yes, to strike and to parry."}
      - {id: star-alone, text: "No, since a morning star allows no second weapon or buckler."}
    reason: The hired Pit Fighter comes with just these two, so they seem meant to go together.

examples:
  - rule: sigmarite-warhammer
    name: An ordinary blow
    calculator: melee
    given: {weapon: sigmarite-warhammer}
    expect: {wound_needs: 3}
    why: Strength 4 wounds Toughness 3 on 3+.
  - rule: sigmarite-warhammer
    name: Against a Vampire
    calculator: melee
    given: {weapon: sigmarite-warhammer, target-race: vampire, toughness: 4}
    expect: {wound_needs: 3}
    why: Strength 4 against Toughness 4 needs 4+, and the blessing makes it 3+.
  - rule: steel-whip
    name: A charge
    calculator: melee
    given: {weapon: steel-whip, charging: true}
    expect: {attacks: 2}
    why: The whipcrack adds one attack.
  - rule: fighting-claws
    name: A parry with a reroll
    calculator: melee
    given: {target-weapon: fighting-claws}
    expect: {outcomes.unharmed: 355/432}
    why: A 4 to hit gets through 16 times in 36, a 5 does 25, and a 6 always. That is 77/216 of blows, and half of those wound.
  - rule: weeping-blades
    name: Against Toughness 7
    calculator: melee
    given: {weapon: weeping-blades, toughness: 7}
    expect: {outcomes.unharmed: 25/36}
    why: "Only a 6 to hit can wound, and there are two attacks: 5/6 × 5/6."
  - rule: dwarf-axe
    name: Against heavy armour
    calculator: melee
    given: {weapon: dwarf-axe, save: 5}
    expect: {save_needs: 6}
    why: The 5+ save becomes 6.
  - rule: dwarf-axe
    name: A parry with a reroll
    calculator: melee
    given: {target-weapon: dwarf-axe, target-off-hand: dwarf-axe}
    expect: {outcomes.unharmed: 355/432}
    why: A 4 to hit gets through 16 times in 36, a 5 does 25, and a 6 always. That is 77/216 of blows, and half of those wound.
  - rule: ball-and-chain
    name: Against three Wounds
    calculator: melee
    given: {weapon: ball-and-chain, toughness: 7, wounds: 3, save: 4}
    expect: {outcomes.wounded: 1/18}
    why: "It hits on 4+ and wounds on 6, with no save. Two rolls in three leave a Wound: 1/12 × 2/3."
  - rule: ball-and-chain
    name: A blow at its bearer
    calculator: melee
    given: {target-weapon: ball-and-chain}
    expect: {hit: 1/3}
    why: 4+ to hit becomes 5+.
  - rule: squig-prodder
    name: When charged
    calculator: melee
    given: {weapon: squig-prodder, charged: true}
    expect: {strike_order: 1}
    why: It strikes as early as the charger.
  - rule: boss-pole
    name: When charged
    calculator: melee
    given: {weapon: boss-pole, charged: true}
    expect: {strike_order: 1}
    why: It strikes as early as the charger.
  - rule: horsemans-hammer
    name: A mounted charge
    calculator: melee
    given: {weapon: horsemans-hammer, mounted: true, charging: true}
    expect: {wound_needs: 2}
    why: Strength 5 wounds Toughness 3 on 2+.
  - rule: rapier
    name: A barrage against Toughness 5
    calculator: melee
    given: {weapon: rapier, toughness: 5}
    expect: {outcomes.unharmed: 2027/2232}
    why: >-
      A hit fails to wound 5/6 of the time. Needing 6s, 1/6 ÷ (1 − 5/36) = 6/31 more hits follow a
      failure, and needing 5+ first, 1/3 × (1 + 5/6 × 6/31) = 12/31. So a blow gives
      1/2 × (1 + 5/6 × 12/31) = 41/62 hits, of which 1/6 wound and 5/6 are not saved: 205/2232.
  - rule: rapier
    name: Against no armour
    calculator: melee
    given: {weapon: rapier}
    expect: {save_needs: 6}
    why: Even a target with no armour saves on 6.
  - rule: sword-breaker
    name: A blow at its bearer
    calculator: melee
    given: {target-weapon: sword-breaker}
    expect: {outcomes.unharmed: 19/24}
    why: A 4, 5 or 6 to hit gets past the parry 15 times in 36, and half of those wound.
  - rule: brazier-iron
    name: An ordinary blow
    calculator: melee
    given: {weapon: brazier-iron}
    expect: {wound_needs: 3, effects.set_on_fire: 1/6}
    why: Strength 4 wounds on 3+. Half of the blows hit, and a third of those start a fire.
  - rule: spiked-gauntlet
    name: Beside a morning star
    calculator: melee
    given: {weapon: morning-star, off-hand: spiked-gauntlet}
    expect: {attacks: 2}
    why: The gauntlet adds its attack.
  - rule: spiked-gauntlet
    name: A blow at a Pit Fighter
    calculator: melee
    given: {target-weapon: morning-star, target-off-hand: spiked-gauntlet}
    expect: {outcomes.unharmed: 19/24}
    why: A 4, 5 or 6 to hit gets past the parry 15 times in 36, and half of those wound.
  - rule: cathayan-longsword
    name: Against an equal in heavy armour
    calculator: melee
    given: {weapon: cathayan-longsword, save: 5}
    expect: {hit: 2/3, save_needs: 6, initiative: 4}
    why: WS 4 hits WS 3 on 3+, the save becomes 6, and Initiative 3 becomes 4.
  - rule: dragon-sword
    name: An ordinary blow
    calculator: melee
    given: {weapon: dragon-sword}
    expect: {wound_needs: 3}
    why: Strength 4 wounds Toughness 3 on 3+.
  - rule: dragon-sword
    name: A blow at its bearer
    calculator: melee
    given: {target-weapon: dragon-sword}
    expect: {outcomes.unharmed: 19/24}
    why: A 4, 5 or 6 to hit gets past the parry 15 times in 36, and half of those wound.
  - rule: katar
    name: Against heavy armour
    calculator: melee
    given: {weapon: katar, save: 5}
    expect: {save_needs: 6}
    why: The 5+ save becomes 6.
  - rule: scythe
    name: An ordinary blow
    calculator: melee
    given: {weapon: scythe}
    expect: {wound_needs: 3}
    why: Strength 4 wounds Toughness 3 on 3+.
  - rule: pike
    name: Two Attacks, and charged
    calculator: melee
    given: {weapon: pike, charged: true, attacks: 2}
    expect: {attacks: 1, strike_order: 2}
    why: A pike makes one attack, ahead of the charger.
  - rule: boat-hook
    name: When charged
    calculator: melee
    given: {weapon: boat-hook, charged: true}
    expect: {wound_needs: 5, strike_order: 1}
    why: Strength 2 wounds Toughness 3 on 5+.
  - rule: cat-o-nine-tails
    name: Against no armour
    calculator: melee
    given: {weapon: cat-o-nine-tails}
    expect: {save_needs: 6}
    why: Even a target with no armour saves on 6.
  - rule: beastlash
    name: A charge
    calculator: melee
    given: {weapon: beastlash, charging: true}
    expect: {attacks: 2, wound_needs: 5}
    why: The whipcrack adds an attack. Strength 2 wounds on 5+.
  - rule: barbed-whip
    name: A charge
    calculator: melee
    given: {weapon: barbed-whip, charging: true}
    expect: {attacks: 2}
    why: The whipcrack adds one attack.
  - rule: claw-of-the-old-ones
    name: Against gromril armour
    calculator: melee
    given: {weapon: claw-of-the-old-ones, save: 4}
    expect: {save_needs: null}
    why: There is no save.
  - rule: starsword
    name: An ordinary blow
    calculator: melee
    given: {weapon: starsword}
    expect: {wound_needs: 3}
    why: Strength 4 wounds Toughness 3 on 3+.
  - rule: starblade
    name: Against no armour
    calculator: melee
    given: {weapon: starblade}
    expect: {save_needs: 6}
    why: Even a target with no armour saves on 6.
  - rule: starblade
    name: The first blow at its bearer
    calculator: melee
    given: {target-weapon: starblade, first-round: true}
    expect: {outcomes.unharmed: 7/8}
    why: Half of the blows hit, half of those are parried, and half of the rest wound.
  - rule: sunstaff-in-close-combat
    name: One plain wound
    calculator: melee
    given: {weapon: sunstaff-in-close-combat, toughness: 5}
    expect: {outcomes.stunned: 1/24}
    why: One blow in 12 wounds, and three injury rolls in six stun.
  - rule: censer
    name: In the first round
    calculator: melee
    given: {weapon: censer, first-round: true}
    expect: {wound_needs: 2}
    why: Strength 5 wounds Toughness 3 on 2+.
  - rule: disease-dagger
    name: Against no armour
    calculator: melee
    given: {weapon: disease-dagger}
    expect: {save_needs: 6}
    why: Even a target with no armour saves on 6.
  - rule: poison-daggers
    name: Against no armour
    calculator: melee
    given: {weapon: poison-daggers}
    expect: {attacks: 2, save_needs: 6}
    why: The pair adds an attack, and the target saves on 6.
  - rule: brass-knuckles
    name: An ordinary round
    calculator: melee
    given: {weapon: brass-knuckles}
    expect: {attacks: 2, wound_needs: 3, initiative: 1}
    why: The pair adds an attack. Strength 4 wounds on 3+, and Initiative 3 becomes 1.
  - rule: main-gauche
    name: Against no armour
    calculator: melee
    given: {weapon: main-gauche}
    expect: {save_needs: 6}
    why: Even a target with no armour saves on 6.
  - rule: trident
    name: When charged
    calculator: melee
    given: {weapon: trident, charged: true}
    expect: {strike_order: 1}
    why: It strikes as early as the charger.
  - rule: shortsword
    name: Against no armour
    calculator: melee
    given: {weapon: shortsword}
    expect: {save_needs: 6}
    why: Even a target with no armour saves on 6.
  - rule: broadsword
    name: An ordinary blow
    calculator: melee
    given: {weapon: broadsword}
    expect: {wound_needs: 3}
    why: Strength 4 wounds Toughness 3 on 3+.
  - rule: chaos-great-axe
    name: Against a 3+ save
    calculator: melee
    given: {weapon: chaos-great-axe, save: 3}
    expect: {save_needs: 6}
    why: Strength 5 makes the save 5+, and the edge 6.
  - rule: iron-fist
    name: A parry with a reroll
    calculator: melee
    given: {target-weapon: iron-fist, target-off-hand: iron-fist}
    expect: {outcomes.unharmed: 355/432}
    why: A 4 to hit gets through 16 times in 36, a 5 does 25, and a 6 always. That is 77/216 of blows, and half of those wound.
  - rule: ogre-club
    name: In both hands, against a sword
    calculator: melee
    given: {weapon: ogre-club, strength: 5, save: 3, target-weapon: sword, toughness: 7}
    expect: {outcomes.unharmed: 67/72}
    why: "Strength 5 counts as 6, so there is no parry. It hits on 4+, wounds on 6, and the save of 6 fails: 1/2 × 1/6 × 5/6."
  - rule: serpent-staff
    name: A blow at its bearer
    calculator: melee
    given: {target-weapon: serpent-staff}
    expect: {outcomes.unharmed: 19/24}
    why: A 4, 5 or 6 to hit gets past the parry 15 times in 36, and half of those wound.
  - rule: cleaver
    name: Against heavy armour
    calculator: melee
    given: {weapon: cleaver, save: 5}
    expect: {save_needs: 6}
    why: The 5+ save becomes 6.
  - rule: tenderiser
    name: One plain wound
    calculator: melee
    given: {weapon: tenderiser, toughness: 5}
    expect: {outcomes.stunned: 1/24}
    why: One blow in 12 wounds, and three injury rolls in six stun.
  - rule: kitchen-knife
    name: Against no armour
    calculator: melee
    given: {weapon: kitchen-knife}
    expect: {save_needs: 6}
    why: Even a target with no armour saves on 6.
  - rule: man-catcher
    name: With a dagger
    calculator: melee
    given: {weapon: man-catcher, off-hand: dagger}
    expect: {attacks: 1}
    why: No hand is free for the dagger.
  - rule: ienh-khain
    name: An ordinary blow
    calculator: melee
    given: {weapon: ienh-khain}
    expect: {outcomes.out_of_action: 1/6}
    why: "A 3 or 4 to wound takes the target out 1/3 of the time, and a 5 or 6 2/3: 1/2 × (1/9 + 2/9)."
  - rule: wizards-staff
    name: A blow at its bearer
    calculator: melee
    given: {target-weapon: wizards-staff}
    expect: {outcomes.unharmed: 19/24}
    why: A 4, 5 or 6 to hit gets past the parry 15 times in 36, and half of those wound.
