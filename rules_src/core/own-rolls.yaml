# Steps that only some warriors or warbands play, because of a skill, a rule or gear of theirs.
topic: campaign
steps:
  - id: own-injuries-step
    name: Injuries by other rules
    summary: Trolls, daemons and a few others do not take the usual roll for injury.
    after: marks-step
    for: warrior
    when: [fought, "has:regeneration or has:daemonic-instability or has:ball-and-chain or has:bear-handler"]
    results:
      - {out_of_action: true, when: "has:ball-and-chain"}
      - {out_of_action: false, when: ["has:troll", out-of-action]}
      - {test: Ld, when: ["has:daemonic-instability", routed], unless: out-of-action}
      - {test: Ld, on: fail, when: "anyone:plague-cart"}
      - {leaves: banished, on: fail}
      - {roll: daemonic-instability, when: ["has:daemonic-instability", out-of-action]}
      - {out_of_action: false, when: ["has:daemonic-instability", out-of-action]}
      - by_hand: Unless the bear went out of action, count Robbed, Captured or Sold to the pits as Full recovery.
        when: ["has:bear-handler", out-of-action, "anyone:fiercely-loyal"]

  - id: gear-step
    name: Drugs, clothes and dogs
    summary: Roll for the drugs that were taken, and for gear that a battle can ruin.
    after: injuries-step
    for: warrior
    when:
      - fought
      - used:crimson-shade or used:mandrake-root or used:mad-cap-mushrooms or used:hardtack-biscuits or has:cathayan-silk-clothes or has:wardog
    results:
      - {roll: crimson-shade, when: "used:crimson-shade", unless: "has:undead or has:possessed"}
      - {roll: mandrake-root, when: "used:mandrake-root", unless: "has:undead or has:possessed"}
      - {roll: mad-cap-mushrooms, when: "used:mad-cap-mushrooms", unless: "has:undead or has:possessed"}
      - {roll: hardtack-biscuits, when: "used:hardtack-biscuits"}
      - {roll: cathayan-silk-clothes, when: ["has:cathayan-silk-clothes", leader, out-of-action]}
      - {choose: {fell: The dog went out of action, stood: The dog did not}, when: "has:wardog"}
      - {roll: wardog, on: fell}

  - id: takings-step
    name: Other gains and losses
    summary: Some warriors add to what a battle brings in, or take from it.
    after: exploration-step
    when: "anyone:unscrupulous or anyone:looting-the-dead or anyone:spell-of-awakening or anyone:victuals or anyone:gluttony"
    results:
      - {roll: unscrupulous, when: "anyone:unscrupulous"}
      - by_hand: For each warrior whom any warband lost for good, add its gear to the stash on a D6 roll of {looting-the-dead.needs}+.
        when: "anyone:looting-the-dead"
      - by_hand: An enemy hero who died may join as a Zombie, by the [[spell-of-awakening]].
        when: "anyone:spell-of-awakening"
      - by_hand: If [[victuals]] are eaten, correct the sale's gold to that of a smaller warband.
        when: "anyone:victuals"
      - by_hand: If an Ogre eats captives, correct the sale's gold for the fewer models that it then counts as.
        when: "anyone:gluttony"

  - id: side-trades-step
    name: Merchants and rogues
    summary: Some warriors have a trade of their own between battles.
    after: selling-step
    for: warrior
    when: "has:stone-cutter or has:marketeer or has:pawnbroker or has:slick-operator or has:banditry or has:master-of-poisons or has:beastmen-vengeance or has:always-hungry"
    results:
      - {choose: {cut: "Wyrdstone was sold, and he cuts it", uncut: He cuts none}, when: "has:stone-cutter"}
      - {roll: stone-cutter, on: cut}
      - {by_hand: "Pick a market and roll for what the [[marketeer]] is offered.", when: "has:marketeer", unless: out-of-action}
      - {by_hand: "Add {pawnbroker.more} gc to each item that you sell, up to its full price.", when: "has:pawnbroker", unless: out-of-action}
      - {roll: slick-operator, when: "has:slick-operator"}
      - {roll: banditry, when: ["has:banditry", explores]}
      - {roll: master-of-poisons, when: ["has:master-of-poisons", explores]}
      - {by_hand: "If the enemy were Beastmen, the Beast Hunter asks no upkeep.", when: ["has:beastmen-vengeance", fought]}
      - {by_hand: "If gold is short, the Troll may eat {always-hungry.fed} Goblins or Squigs instead.", when: "has:always-hungry"}

  - id: wanderers-step
    name: Wanderers move on
    summary: Some special characters stay for only one battle.
    after: side-trades-step
    for: warrior
    when: ["has:wanderer", fought]
    results: [{leaves: gone wandering}]

  - id: maps-step
    name: Reading a new map
    summary: Roll to see what a [[mordheim-map]] that you bought is worth.
    text: The map is then replaced by whatever it turns out to be.
    after: trading-step
    when: "anyone:mordheim-map or anyone:nehekharan-map"
    results:
      - {roll: mordheim-map}
      - {lose: mordheim-map, who: hero, when: "has:mordheim-map"}
      - {lose: mordheim-map, when: "anyone:mordheim-map"}
      - by_hand: Remove the map that was rolled for, if it is still listed. Any other is rolled for after the next battle.
        when: "anyone:mordheim-map or anyone:nehekharan-map"

  - id: next-battle-step
    name: Fit for the next battle?
    summary: Old wounds, disease and addiction can keep a warrior out of the next battle.
    notes: The rulebook makes these rolls just before that battle.
    after: maps-step
    for: warrior
    when: "has:old-battle-wound or has:infected-with-rot or has:shade-addict or has:addict or has:pack-leader"
    results:
      - {roll: old-battle-wound, when: "has:old-battle-wound"}
      - {roll: infected-with-rot, when: "has:infected-with-rot"}
      - {leaves: gone in search of Crimson Shade, when: "has:shade-addict", unless: "anyone:crimson-shade"}
      - {by_hand: "Give the warrior [[mad-cap-mushrooms]], or leave it out.", when: "has:addict", unless: "has:mad-cap-mushrooms"}
      - {by_hand: Leave the Wolves out unless the Wulfen fights., when: "has:pack-leader"}

traits:
  - id: shade-addict
    name: Addicted to Crimson Shade
    topic: warriors
    summary: The warrior leaves unless it has a dose of [[crimson-shade]] before each battle.
  - id: infected-with-rot
    name: Infected with the Rot
    topic: warriors
    source: Empire in Flames
    summary: The warrior has caught [[nurgles-rot-blessing|Nurgle's Rot]], and tests on Toughness before each battle.
    results:
      - {test: T}
      - {change: T, add: nurgles-rot-blessing.toughness, on: fail}
      - by_hand: With no Toughness left the warrior dies. If the die showed {nurgles-rot-blessing.spreads}, a random friend is infected too.
        on: fail
