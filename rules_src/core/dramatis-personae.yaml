topic: warbands
rules:
  - id: dramatis-personae
    name: Dramatis personae
    aliases: [special characters, special character]
    asks:
      - How do I find and hire a special character?
    summary: Famous [[hired-swords|hired swords]], whom your heroes must first find.
    text: |-
      - After a battle, name one, and send any heroes who did not go out of action. They look for no rare items.
      - Each rolls a D6. A roll under the hero's Initiative finds the character.
      - Pay the price, and the upkeep after each battle. You may have any number of different characters.
      - They gain no experience, and their gear is fixed. They roll for serious injuries as heroes do.
    notes: The sources do not say whether a warband's bar on hired swords covers these too. The lists here take it that it does.

profiles:
  - id: aenur
    name: Aenur
    aliases: ["aenur, the sword of twilight", aenur sword of twilight]
    summary: An Elf swordsman who seldom misses, and stays for one battle.
    text: Any warband may hire him but Skaven, the Undead and the Possessed.
    warband: Dramatis personae
    modifiers: [{to: injured-as-hero}, {to: no-experience}]
    hired_sword: true
    see_also: [dramatis-personae]
    race: elf
    price: 150
    rating: 100
    hired_by: [averlanders, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 5, WS: 8, BS: 4, S: 4, T: 3, W: 2, I: 7, A: 3, Ld: 8}
    equipment: [ienh-khain, ithilmar-armour, elven-cloak]
    skills: [invincible-swordsman, wanderer, strike-to-injure, expert-swordsman, step-aside, sprint, lightning-reflexes, dodge, mighty-blow]
  - id: bertha-bestraufrung
    name: Bertha Bestraufrung
    aliases: [bertha, "bertha bestraufrung, high matriarch of the sisterhood"]
    summary: The High Matriarch, who knows every prayer and may come to lead outmatched Sisters.
    text: >-
      She joins only Sisters of Sigmar, for no fee. Find her anew for each battle, and then roll a
      D6 to see whether she comes.
    grid:
      columns: [The enemy's rating is higher by, She comes on]
      rows: [[0–49, Never], [50–99, "6"], [100–149, 5+], [150–199, 4+], [200 or more, 3+]]
    warband: Dramatis personae
    modifiers: [{to: injured-as-hero}, {to: no-experience}]
    hired_sword: true
    see_also: [dramatis-personae]
    race: sister-of-sigmar
    rating: 105
    hired_by: [sisters-of-sigmar]
    profile: {M: 4, WS: 5, BS: 3, S: 4, T: 4, W: 2, I: 4, A: 3, Ld: 10}
    equipment: [sigmarite-warhammer, sigmarite-warhammer, gromril-armour, blessed-water, holy-relic]
    skills: [high-matriarch, sigmars-handmaiden, priest, mighty-blow, unstoppable-charge, righteous-fury]
    spells: prayers-of-sigmar
    hero: true
    leader: true
  - id: johann-the-knife
    name: Johann the Knife
    aliases: [johann]
    summary: A thrower of poisoned knives.
    text: >-
      Any warband may hire him but Skaven, the Undead and the Possessed. He accepts a dose of
      [[crimson-shade]] as his price, and you may have him take the drug before a battle. His long
      daggers are swords.
    warband: Dramatis personae
    modifiers: [{to: injured-as-hero}, {to: no-experience}]
    hired_sword: true
    see_also: [dramatis-personae]
    race: human
    price: 70
    upkeep: 30
    rating: 60
    hired_by: [averlanders, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar, witch-hunters]
    profile: {M: 4, WS: 3, BS: 6, S: 4, T: 3, W: 2, I: 6, A: 1, Ld: 7}
    equipment: [sword, sword, throwing-knives, black-lotus]
    skills: [knife-fighter-extraordinaire, dodge, scale-sheer-surfaces, quick-shot, eagle-eyes, knife-fighter]
    effects:
      - {grant: second-vial, when: melee, text: Every weapon of his is poisoned.}
  - id: marianna-chevaux
    name: Countess Marianna Chevaux
    aliases: [marianna, countess marianna, "countess marianna chevaux, vampire assassin"]
    summary: A Vampire who hunts Vampires, and is stopped only by being taken out of action.
    text: >-
      Any warband may hire her but the Undead, Elves and those devoted to Sigmar, such as Witch
      Hunters and the Sisters. She never leaves a combat.
    source: Town Cryer 22
    warband: Dramatis personae
    modifiers: [{to: injured-as-hero}, {to: no-experience}]
    hired_sword: true
    see_also: [dramatis-personae]
    race: vampire
    price: 150
    upkeep: 75
    rating: 90
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, skaven-of-clan-eshin]
    profile: {M: 6, WS: 6, BS: 6, S: 4, T: 4, W: 2, I: 9, A: 3, Ld: 9}
    equipment: [rapier, dagger, throwing-knives, crossbow-pistol, noctu, essence-of-garlic]
    skills:
      - immune-to-poison
      - fighting-undead
      - never-escape-your-past
      - combat-master
      - step-aside
      - leap
      - acrobat
      - lightning-reflexes
      - dodge
      - jump-up
      - scale-sheer-surfaces
    effects:
      - {roll: injury, treat: stunned, as: wounded, side: target, text: Marianna jumps up even from a stun.}
  - id: nicodemus
    name: Nicodemus
    aliases: ["nicodemus, the cursed pilgrim"]
    summary: A giant wizard who knows all of [[lesser-magic]], and is paid in wyrdstone.
    text: >-
      Any warband may hire him but Skaven, the Undead, the Possessed and Witch Hunters. With his
      staff in one hand he may wield the [[sword-of-rezhebel]] in the other.
    notes: The catalogue lets Witch Hunters hire him. This follows the errata.
    source: Mordheim Annual 2002
    warband: Dramatis personae
    modifiers: [{to: injured-as-hero}, {to: no-experience}]
    hired_sword: true
    see_also: [dramatis-personae]
    race: human
    price: 1 shard
    upkeep: 1 shard
    rating: 85
    hired_by: [averlanders, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, sisters-of-sigmar]
    profile: {M: 4, WS: 3, BS: 3, S: 4, T: 4, W: 2, I: 3, A: 1, Ld: 8}
    equipment: [wizards-staff]
    skills: [cursed-pilgrim, wizard, sorcery, fearsome]
    spells: lesser-magic
  - id: marquand-volker
    name: Marquand Volker
    aliases: [marquand]
    summary: A swordsman who can be bribed. His price and rating are for him and [[ulli-leitpold]] together.
    text: Any warband may hire the pair but Sisters of Sigmar and Witch Hunters.
    source: Town Cryer 13
    warband: Dramatis personae
    modifiers: [{to: injured-as-hero}, {to: no-experience}]
    hired_sword: true
    see_also: [dramatis-personae]
    race: human
    price: 30
    rating: 60
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, skaven-of-clan-eshin, undead-warband]
    profile: {M: 4, WS: 5, BS: 4, S: 3, T: 3, W: 2, I: 5, A: 2, Ld: 8}
    equipment: [sword, throwing-knives, light-armour]
    skills: [wanderer, fistful-of-crowns, wheres-the-money, inseparable, step-aside, knife-fighter, lightning-reflexes]
  - id: ulli-leitpold
    name: Ulli Leitpold
    aliases: [ulli]
    summary: A brute with a great hammer, who is hired only with [[marquand-volker]] and counts in his rating.
    notes: The catalogue has no characteristics for him, so these come from one source.
    source: Town Cryer 13
    warband: Dramatis personae
    modifiers: [{to: injured-as-hero}, {to: no-experience}]
    hired_sword: true
    see_also: [dramatis-personae]
    race: human
    rating: 0
    hired_by: [averlanders, cult-of-the-possessed, dwarf-treasure-hunters, kislevites, marienburgers, middenheimers, reiklanders, skaven-of-clan-eshin, undead-warband]
    profile: {M: 4, WS: 4, BS: 4, S: 4, T: 3, W: 2, I: 4, A: 2, Ld: 7}
    equipment: [double-handed-weapon, light-armour]
    skills: [wanderer, fistful-of-crowns, wheres-the-money, inseparable, strongman, unstoppable-charge, combat-master]
  - id: veskit
    name: Veskit
    aliases: ["veskit, high executioner of clan eshin"]
    summary: A Skaven assassin, half machine, who is stopped only by being taken out of action.
    text: Only Skaven may hire him. A pistol is built into each claw, so he can shoot in every turn.
    warband: Dramatis personae
    modifiers: [{to: injured-as-hero}, {to: no-experience}]
    hired_sword: true
    see_also: [dramatis-personae]
    race: skaven
    price: 80
    upkeep: 35
    rating: 70
    hired_by: [skaven-of-clan-eshin]
    profile: {M: 5, WS: 5, BS: 4, S: 4, T: 4, W: 2, I: 5, A: 4, Ld: 8}
    equipment: [veskits-claws, warplock-pistol, warplock-pistol]
    skills: [immune-to-psychology, unstoppable-machine, unblinking-eye, metallic-body]

weapons:
  - id: veskits-claws
    name: Veskit's claws
    kind: melee
    specialist: true
    strength: 5
    figures: {total: -3, parries: 2}
    traits: [two-handed, two-handed-parry]
    summary: Claws that parry, and strike at Strength {strength} with {total:+} in all to the save.
    notes: The attack for the second claw is already in his profile.
    effects:
      - {change: total-save, set: total}
      - {roll: parry, reroll: failed, when: core/veskits-claws=reroll}
      - {roll: parry, tries: parries, when: core/veskits-claws=two-hits}

equipment:
  - id: noctu
    name: The Noctu
    summary: Marianna's gem. Shots at her are at {hit:+} to hit.
    source: Town Cryer 22
    figures: {hit: -1}
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, side: target, when: shooting}
  - id: essence-of-garlic
    name: Essence of garlic
    summary: On Marianna's rapier and bolts, it is [[black-lotus]] against Vampires.
    source: Town Cryer 22
    calculators: [melee, shooting]
    effects:
      - {roll: hit, natural: black-lotus.natural, grant: garlic-bites, when: ["target-has:vampire", "weapon:rapier or weapon:crossbow-pistol"]}
      - {roll: wound, auto: pass, when: garlic-bites}

traits:
  - id: invincible-swordsman
    name: Invincible Swordsman
    summary: In close combat, Aenur always hits on {needs}+.
    figures: {needs: 2}
    calculators: [melee]
    effects:
      - {roll: hit, ceiling: needs, when: melee}
  - id: wanderer
    name: Wanderer
    aliases: [wanderers]
    summary: The warrior leaves after one battle. The warband must fight another before it seeks him again.
  - id: high-matriarch
    name: High Matriarch
    summary: Bertha leads any warband that she joins.
    traits: [warband-leader]
  - id: sigmars-handmaiden
    name: Sigmar's Handmaiden
    summary: "{bonus:+} on Bertha's rolls for her prayers."
    figures: {bonus: 2}
    calculators: [cast]
    effects:
      - {roll: cast, add: bonus, when: prayer}
  - id: knife-fighter-extraordinaire
    name: Knife Fighter Extraordinaire
    summary: If he has not moved, Johann adds [[quick-shot]] to [[knife-fighter]], and throws {quick-shot.shots} times as many knives.
    calculators: [shooting]
    effects:
      - {change: usual-shots, multiply: quick-shot.shots, when: ["weapon:throwing-knives", "has:knife-fighter"], unless: moved}
  - id: fighting-undead
    name: Fighting Undead
    summary: Every Vampire has [[hatred]] of Marianna.
    source: Town Cryer 22
    calculators: [melee]
    effects:
      - {grant: hatred, side: target, when: "has:vampire", text: Vampires hate Marianna.}
  - id: never-escape-your-past
    name: You can never escape your past
    summary: If Marianna is still standing as the battle ends, roll to see whether she stays.
    text: >-
      If she is hunted down, the battle goes on for {turns} turns, whoever routed. Her enemy places
      her hunters within {near}″ of her. She moves first and they next, as a side of their own that
      makes straight for her. With equal chances they are {pack} Zombies, {pack} Ghouls, or a
      Vampire with a sword, light armour and {ghouls} Ghouls.
    source: Town Cryer 22
    figures: {turns: D3, near: 2D6, pack: D3+1, ghouls: 2}
    dice: D6
    rows:
      - {roll: 1-3, name: Leaves, text: She goes after this battle.}
      - {roll: 4-5, name: Stays, text: "She fights the next battle, for her upkeep."}
      - {roll: 6, name: Hunted down, text: "If she survives and her warband takes out a hunter, she fights the next battle for nothing. If not, she leaves."}
  - id: cursed-pilgrim
    name: Cursed
    summary: Nicodemus takes only wyrdstone. If he once goes unpaid, he leaves for good.
    source: Mordheim Annual 2002
  - id: fistful-of-crowns
    name: A Fistful of Crowns
    summary: An enemy may bribe Ulli and Marquand to change sides.
    text: >-
      Before the battle, each enemy may write down a secret bribe, and the employer a secret
      counter-bid. An enemy may show its bribe at the start of any of its turns. If that beats the
      pair's price plus the counter-bid, it commands them for the rest of the battle. Only the side
      that ends up with them pays its bid.
    source: Town Cryer 13
  - id: wheres-the-money
    name: Where's the Money?
    summary: A bid that cannot be paid in gold or wyrdstone is taken in gear. Failing that, the pair fight the leader alone, to the death.
    source: Town Cryer 13
  - id: inseparable
    name: Inseparable
    summary: Ulli and Marquand stay within {reach}″ of each other. If one goes out of action, the other drags him from the field.
    notes: The catalogue allows twice the distance.
    source: Town Cryer 13
    figures: {reach: 4}
  - id: unstoppable-machine
    name: No Pain (Veskit)
    summary: Veskit ignores being knocked down and being stunned.
    calculators: [melee, shooting, hazards]
    effects:
      - {roll: injury, treat: knocked_down, as: wounded, side: target, text: The target ignores a roll of knocked down.}
      - {roll: injury, treat: stunned, as: wounded, side: target, text: The target ignores a roll of stunned.}
  - id: unblinking-eye
    name: Unblinking Eye
    summary: Veskit has [[excellent-sight]].
    traits: [excellent-sight]
  - id: metallic-body
    name: Metallic Body
    summary: Veskit has an armour save of {needs}+.
    figures: {needs: 3}
    calculators: [melee, shooting]
    effects:
      - {roll: armour, needs: needs}

rulings:
  - id: veskits-claws
    rule: veskits-claws
    question: How does Veskit parry twice?
    options:
      - {id: reroll, text: "He rerolls a failed parry, as with any fighting claws."}
      - {id: two-hits, text: He may parry two different hits.}
    reason: His rule says that he still parries twice with his claws, and ordinary claws give a reroll.

examples:
  - rule: johann-the-knife
    name: Two poisoned blades against Toughness 7
    calculator: melee
    given: {profile: johann-the-knife, weapon: sword, off-hand: sword, toughness: 7}
    expect: {outcomes.unharmed: 49/81}
    why: A blade wounds by a 6 to hit, or by a 4 or 5 and then a 6, which is 2/9. Both fail 7/9 × 7/9 of the time.
  - rule: marianna-chevaux
    name: A blow at her last wound
    calculator: melee
    given: {target-profile: marianna-chevaux, target-weapon: dagger, wounds: 1}
    expect: {outcomes.stunned: 0, outcomes.knocked_down: 0}
    why: No Pain makes a stun a knock down, and she jumps up from either.
  - rule: veskits-claws
    name: Against gromril armour and a shield
    calculator: melee
    given: {weapon: veskits-claws, target-equipment: [gromril-armour, shield]}
    expect: {attacks: 1, wound_needs: 2, save_needs: 6}
    why: The pair adds no attack. Strength 5 wounds Toughness 3 on 2+, and the 3+ save becomes a 6.
  - rule: veskits-claws
    name: A parry with a reroll
    calculator: melee
    given: {weapon: sword, target-weapon: veskits-claws, toughness: 5}
    expect: {outcomes.unharmed: 1219/1296}
    why: Two parries fail 16/36 against a 4, 25/36 against a 5 and always against a 6. So 77/216 of blows land, and a sixth of those wound.
  - rule: noctu
    name: An arrow at Marianna
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, target-equipment: noctu}
    expect: {needs: 5}
    why: The 4+ becomes 5+.
  - rule: essence-of-garlic
    name: A bolt at a tough Vampire
    calculator: shooting
    given: {weapon: crossbow-pistol, bs: 3, distance: 4, equipment: essence-of-garlic, target-race: vampire, toughness: 6}
    expect: {outcomes.unharmed: 7/9}
    why: A 6 to hit wounds, and a 4 or 5 needs a 6 after it. That is 1/6 + 1/18 = 2/9.
  - rule: invincible-swordsman
    name: Against a cloud of flies
    calculator: melee
    given: {skills: invincible-swordsman, target-equipment: cloud-of-flies}
    expect: {hit: 5/6}
    why: Whatever the penalty, a 2 hits.
  - rule: sigmars-handmaiden
    name: A prayer of difficulty 7
    calculator: cast
    given: {difficulty: 7, skills: [priest, sigmars-handmaiden]}
    expect: {pass: 5/6}
    why: A 5 will do, which 30 throws of 36 reach.
  - rule: knife-fighter-extraordinaire
    name: Standing still
    calculator: shooting
    given: {weapon: throwing-knives, distance: 4, skills: [knife-fighter, knife-fighter-extraordinaire]}
    expect: {shots: 6}
    why: Three knives, twice.
  - rule: fighting-undead
    name: A Vampire's first round
    calculator: melee
    given: {race: vampire, target-skills: fighting-undead, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: unstoppable-machine
    name: A blow that cannot be critical
    calculator: melee
    given: {weapon: sword, target-skills: unstoppable-machine, toughness: 5}
    expect: {outcomes.stunned: 0, outcomes.knocked_down: 0, outcomes.out_of_action: 1/36}
    why: One blow in 12 wounds, and only the third of those that take him out matter.
  - rule: metallic-body
    name: An axe against Veskit
    calculator: melee
    given: {weapon: axe, target-skills: metallic-body}
    expect: {save_needs: 4}
    why: The axe makes the 3+ a 4+.
