topic: warbands
warbands:
  - id: kislevites
    name: Kislevites
    aliases: [kislev, kislevite, kislev warband]
    summary: Northern enemies of Chaos, with handgunners and a bear.
    text: They may take on the same hired swords as Mercenaries, and have [[ancient-enemies]].
    source: Town Cryer 16
    notes: The catalogue gives the Captain no Academic skills. This follows mordheimer.net.
    figures: {gold: 500, least: 3, most: 15}
    warriors:
      - id: druzhina-captain
        least: 1
        most: 1
        lists: [kislev-equipment, combat-skills, shooting-skills, academic-skills, strength-skills, speed-skills]
        aliases: [druzhina captain, druzhina, captain]
      - id: bear-tamer
        most: 1
        lists: [kislev-equipment, combat-skills, strength-skills, speed-skills]
        aliases: [bear tamer, tamer]
      - id: esaul
        most: 1
        lists: [kislev-equipment, combat-skills, shooting-skills, speed-skills]
        aliases: [esaul]
      - id: kislev-youth
        most: 2
        lists: [kislev-equipment, combat-skills, strength-skills, speed-skills]
        aliases: [youth, youths]
      - id: kislev-warrior
        lists: [kislev-equipment]
        aliases: [warrior, warriors]
      - id: cossack
        lists: [kislev-equipment]
        aliases: [cossack, cossacks]
      - id: streltsi
        most: 3
        lists: [streltsi-equipment]
        aliases: [streltsi, strelets]
      - id: trained-bear
        most: 1
        aliases: [trained bear, bear]
        note: Only with a Bear Tamer

profiles:
  - id: druzhina-captain
    name: Druzhina Captain
    summary: Leads the Kislevites.
    source: Town Cryer 16
    warband: Kislevites
    race: human
    price: 60
    profile: {M: 4, WS: 4, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8}
    experience: 20
    skills: [inheritance]
    hero: true
    leader: true
  - id: bear-tamer
    name: Bear Tamer
    summary: A strong hero who handles the bear.
    source: Town Cryer 16
    warband: Kislevites
    race: human
    price: 35
    profile: {M: 4, WS: 3, BS: 3, S: 4, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    skills: [bear-handler]
    hero: true
  - id: esaul
    name: Esaul
    summary: A seasoned hero of Kislev.
    source: Town Cryer 16
    warband: Kislevites
    race: human
    price: 35
    profile: {M: 4, WS: 4, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    experience: 8
    hero: true
  - id: kislev-youth
    name: Kislev Youth
    summary: An untried hero of Kislev.
    source: Town Cryer 16
    warband: Kislevites
    race: human
    price: 15
    profile: {M: 4, WS: 2, BS: 2, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 6}
    experience: 0
    hero: true
  - id: kislev-warrior
    name: Kislev Warrior
    summary: The ordinary fighter of Kislev.
    source: Town Cryer 16
    warband: Kislevites
    race: human
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
  - id: cossack
    name: Cossack
    summary: A henchman who hates Chaos.
    source: Town Cryer 16
    warband: Kislevites
    race: human
    price: 30
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    skills: [hates-chaos]
  - id: streltsi
    name: Streltsi
    summary: A henchman who steadies a handgun on a halberd.
    source: Town Cryer 16
    warband: Kislevites
    race: human
    price: 25
    profile: {M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7}
    skills: [gun-rest]
  - id: trained-bear
    name: Trained Bear
    summary: A fearsome beast that heeds only its Bear Tamer.
    source: Town Cryer 16
    warband: Kislevites
    race: bear
    price: 125
    profile: {M: 6, WS: 3, BS: 0, S: 5, T: 5, W: 2, I: 2, A: 2, Ld: 6}
    skills: [trained, bear-hug, fiercely-loyal]
    equipment: [natural-weapons]

lists:
  - id: kislev-equipment
    name: Kislev warrior equipment
    summary: For all armed Kislevites but Streltsi.
    source: Town Cryer 16
    members:
      - dagger
      - club
      - axe
      - sword
      - morning-star
      - double-handed-weapon
      - spear
      - halberd
      - throwing-knives
      - short-bow
      - bow
      - crossbow
      - pistol
      - {id: duelling-pistol, price: 25}
      - light-armour
      - heavy-armour
      - shield
      - buckler
      - helmet
  - id: streltsi-equipment
    name: Streltsi equipment
    summary: For Streltsi.
    source: Town Cryer 16
    members:
      - dagger
      - club
      - axe
      - sword
      - morning-star
      - double-handed-weapon
      - spear
      - halberd
      - bow
      - crossbow
      - pistol
      - {id: duelling-pistol, price: 25}
      - handgun
      - light-armour
      - shield
      - helmet

traits:
  - id: ancient-enemies
    name: Ancient enemies
    summary: The warband never allies with Chaos, which includes Skaven, Dark Elves and Chaos Dwarfs.
    source: Town Cryer 16
  - id: hates-chaos
    name: Hates Chaos
    aliases: [hate chaos, hatred of chaos]
    summary: The warrior has [[hatred]] of the Possessed, the Carnival, Beastmen, Skaven, Dark Elves and all other Chaos warbands.
    notes: The calculator goes by race, so say that the warrior hates anyone else who serves such a warband.
    source: Town Cryer 16
    calculators: [melee]
    effects:
      - grant: hatred
        when: "target-has:possessed or target-has:cultist or target-has:beastman or target-has:daemon or target-has:dangerous-to-know"
        text: The warrior hates this enemy.
      - grant: hatred
        when: "target-has:skaven or target-has:rat-ogre or target-has:giant-rat or target-has:dark-elf"
        text: The warrior hates this enemy.
      - grant: hatred
        when: "target-has:chaos-dwarf or target-has:bull-centaur or target-has:chaos-warrior or target-has:chaos-champion or target-has:chaos-marauder or target-has:chaos-beast"
        text: The warrior hates this enemy.
  - id: inheritance
    name: Inheritance
    summary: A new Captain buys one item at {share:%} of its price. While it is lost, he is at {penalty:+} to hit and on all tests.
    text: The item comes from his equipment list. Replacing it costs {replacement:%} of its usual price.
    source: Town Cryer 16
    figures: {share: 0.5, replacement: 1.5, penalty: -1}
    calculators: [melee, shooting]
    inputs:
      - {name: heirloom-lost, label: Has lost his heirloom, calculators: [melee, shooting, duel, psychology, bottle, hazards]}
    effects:
      - {roll: hit, add: penalty, when: [attack, heirloom-lost]}
      - {leave_out: The lost heirloom's penalty on tests., when: [psychology or bottle or hazards, heirloom-lost]}
  - id: bear-handler
    name: Bear Handler
    summary: The warband may have a [[trained-bear]]. He is its [[kept-in-hand|handler]], even when knocked down or stunned.
    source: Town Cryer 16
  - id: gun-rest
    name: Gun-rest
    summary: "{hit:+} to hit with a handgun, if the warrior has a halberd and has not moved."
    source: Town Cryer 16
    figures: {hit: 1}
    calculators: [shooting]
    inputs:
      - {name: gun-rested, label: Has a halberd to rest the gun on, calculators: [shooting]}
    effects:
      - {roll: hit, add: hit, when: [shooting, "weapon:handgun", "gun-rested or has:halberd"], unless: moved}
  - id: trained
    name: Trained
    summary: The bear is [[stupid]] away from its Bear Tamer, and may borrow only his Leadership.
    text: Within {kept-in-hand.reach}″ of him it takes no stupidity test, and may use his Leadership. It misses any battle that he misses.
    source: Town Cryer 16
    traits: [stupid, kept-in-hand]
    calculators: [psychology]
    effects:
      - {grant: on-own-leadership, when: psychology, text: The bear never uses the leader's Leadership.}
      - {leave_out: The Bear Tamer's Leadership. Enter it as the bear's own., when: [psychology, handler-near], unless: test=stupidity}
  - id: bear-hug
    name: Bear Hug
    summary: If both its attacks hit one enemy, the bear may trade them for a contest of Strength.
    text: Each rolls a D6 and adds its Strength. Unless the enemy's total is higher, it takes {wounds} wound with no armour save.
    source: Town Cryer 16
    figures: {wounds: 1}
    calculators: [melee]
    effects:
      - {leave_out: A hug in place of two hits., when: melee}
  - id: fiercely-loyal
    name: Fiercely Loyal
    summary: Unless the bear went out of action, its Tamer recovers fully instead of being robbed, captured or sold to the pits.
    source: Town Cryer 16

examples:
  - rule: hates-chaos
    name: The first round against a cultist
    calculator: melee
    given: {skills: hates-chaos, target-race: cultist, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
  - rule: hates-chaos
    name: The first round against a Skaven
    calculator: melee
    given: {skills: hates-chaos, target-race: skaven, first-round: true, ws: 4}
    expect: {hit: 8/9}
    why: A blow misses 1/3 of the time, and twice running 1/9.
  - rule: hates-chaos
    name: The first round against a Chaos Warrior
    calculator: melee
    given: {skills: hates-chaos, target-race: chaos-warrior, first-round: true, target-ws: 7}
    expect: {hit: 5/9}
    why: A blow misses 2/3 of the time, and twice running 4/9.
  - rule: inheritance
    name: A blow without the heirloom
    calculator: melee
    given: {skills: inheritance, heirloom-lost: true}
    expect: {hit: 1/3}
    why: The 4+ to hit becomes 5+.
  - rule: gun-rest
    name: A rested handgun at 10″
    calculator: shooting
    given: {skills: gun-rest, weapon: handgun, bs: 3, distance: 10, gun-rested: true}
    expect: {needs: 3}
    why: The 4+ to hit becomes 3+.
  - rule: trained
    name: A bear beside the Captain
    calculator: psychology
    given: {skills: trained, test: stupidity, leadership: 6, leader-leadership: 8, leader-distance: 2}
    expect: {target: 6}
    why: It tests on its own Leadership.
