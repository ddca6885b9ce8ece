topic: campaign
steps:
  - id: marks-step
    name: Rolls owed from the battle
    summary: A warrior who got lost, was deafened or the like makes that rule's roll first.
    text: Some optional rules leave a warrior with a roll to make once the battle is over. It comes first, since it may count as going out of action. One who is left absent misses {battles} battle.
    plays: marks
    figures: {battles: 1}
    results:
      - {leaves: dead, on: dead}
      - {out_of_action: true, on: [injured, out_of_action]}
      - {misses: battles, on: [absent, misses_next_game]}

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
      - {roll: daemonic-instability, when: ["has:daemonic-instability", out-of-action], unless: "anyone:plague-cart"}
      - {roll: daemonic-instability, add: plague-cart.injury, when: ["has:daemonic-instability", out-of-action, "anyone:plague-cart"]}
      - {out_of_action: false, when: ["has:daemonic-instability", out-of-action]}
      - by_hand: Unless the bear went out of action, count Robbed, Captured or Sold to the pits as Full recovery.
        when: ["has:bear-handler", out-of-action, "anyone:fiercely-loyal"]
    text: |-
      - A Troll makes no roll, thanks to its [[regeneration]].
      - A daemon rolls for [[daemonic-instability]] instead, and must test if its warband routed.
      - Whoever swung a [[ball-and-chain]] rolls even if it never fell.
      - A Bear Tamer is spared some results by a [[fiercely-loyal]] bear.

  - id: injuries-step
    name: Serious injuries
    aliases: [injuries after the battle, post battle sequence, post game sequence]
    asks:
      - What do I do first after the game?
      - Do I keep a dead warrior's gear and weapons?
    summary: Roll for each warrior who went out of action.
    text: |-
      A hero or a special character rolls on [[hero-injuries]]. A henchman or a hired sword rolls on [[henchman-injuries]].

      A warrior who dies takes all of its gear with it.
    calculators: [injury]
    plays: injuries
    after: own-injuries-step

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
    text: Roll for any [[crimson-shade]], [[mandrake-root]], [[mad-cap-mushrooms]] or [[hardtack-biscuits]] that were used, for the [[cathayan-silk-clothes]] of a leader who fell, and for a [[wardog]] that fell.

  - id: experience-step
    name: Experience
    aliases: [xp, earning experience]
    asks:
      - How much experience for surviving, winning or a kill?
      - Do henchmen gain experience?
      - Does a warrior who was out of action get experience?
    summary: Those who fought and live gain {survives} experience, and more for their deeds.
    text: |-
      - Each hero, hired sword and group of henchmen that fought and lives gains {survives}, even if it went out of action.
      - The leader of the winning warband gains {winning_leader} more.
      - A hero gains {enemy_out} for each enemy that it took out of action.
      - The scenario may give more, and so does being [[underdogs|the underdog]].

      Henchmen gain experience as a group. Some warriors [[no-experience|never gain any]].
    plays: experience
    after: gear-step
    figures: {survives: 1, winning_leader: 1, enemy_out: 1}
    awards:
      - {id: survives, name: Survived, experience: survives}
      - {id: winning-leader, name: Winning leader, experience: winning_leader, when: [leader, won]}
      - {id: enemy-out, name: Enemies out of action, experience: enemy_out, per: enemy, when: hero}
    modifiers:
      - {to: underdog-average, when: core/underdog-against-several=average}
      - {to: underdog-lowest, when: core/underdog-against-several=lowest}

  - id: leader-step
    name: Death of a leader
    aliases: [new leader, leader dies, succession]
    asks:
      - What happens if my captain or leader dies?
      - Who takes over the warband?
      - Can I hire a new leader?
    summary: If the leader is gone, the hero with the highest Leadership takes command.
    text: |-
      Between heroes of equal Leadership, the one with the most experience leads. If that is equal too, roll off.

      The new leader keeps its own skill lists, and may use the old leader's equipment list. A warband cannot hire another leader.

      - Among the [[undead-warband|Undead]] only a Necromancer can take over, and without one the warband falls apart. After {vampire-leader.rehired_after} more battle it may hire a Vampire, who then leads.
      - The new leader of the Sisters of Sigmar, the Possessed or the Carnival of Chaos may take a prayer or spell of the old leader's list in place of its next advance.
    plays: leader
    after: experience-step
    when: ["not warband:undead-warband or has:necromancer or has:vampire"]
    unless: "has:never-a-leader"
    results:
      - {gain: heir-to-the-prayers, when: "warband:sisters-of-sigmar", unless: caster}
      - {gain: heir-to-the-chaos-rituals, when: "warband:cult-of-the-possessed", unless: caster}
      - {gain: heir-to-the-nurgle-rituals, when: "warband:carnival-of-chaos", unless: caster}

  - id: advances-step
    name: Advances
    aliases: [advance rolls, levelling up, level up]
    asks:
      - Which skills can my hero pick?
      - Can a wizard take a new spell instead of a skill?
      - What if a characteristic is already at its maximum?
      - What if the lad's got talent and I have all my heroes?
      - How many heroes can I have?
      - Can a henchman raise the same characteristic twice?
    summary: A warrior rolls once for each threshold that its experience has reached.
    text: |-
      Heroes and hired swords roll on the heroes' table. A group of henchmen rolls once on its own, and all of them gain the result. Experience that a warrior was hired with earns nothing.

      - No characteristic passes its racial maximum. If one of a result's two is there, take the other. If both are, a hero raises any other.
      - A henchman adds at most {henchman_most} to each characteristic, and rolls again if the result has none left to raise.
      - A skill comes from one of the hero's lists, and none is learnt twice. A caster may roll for a spell instead. If it knows that spell, it rolls again or takes {learning-spells.easier:+} on its difficulty.
      - A henchman who becomes a hero keeps its profile and experience, chooses {skill_lists} of the skill lists that the warband's heroes use, and rolls at once as a hero. The rest of its group roll again, and none of them can follow it. A warband with all the heroes that it may have rolls again.
    calculators: [advance]
    plays: advances
    after: leader-step
    figures: {henchman_most: 1, skill_lists: 2, most_heroes: 6}
    notes: A warband may have {most_heroes} heroes.

  - id: exploration-step
    name: Exploration
    aliases: [exploring, income, searching for wyrdstone]
    asks:
      - How many dice do I roll to search the ruins?
      - Do I get an extra die for winning?
      - What do doubles and triples mean?
      - Can a hero who was out of action explore?
      - How do I make gold after a game?
    summary: Roll {per_hero} D6 for each hero who did not go out of action, and {for_winning} more for a win.
    text: |-
      A hero who missed the battle does not explore. Skills and gear may add dice, or let you reroll or change some. No die is rerolled twice. Keep {kept} dice at most.

      Their total says how many shards of wyrdstone you find. Dice that match also find a location. Of several sets the largest counts, and of equal sets the one with the higher number.
    calculators: [exploration]
    plays: exploration
    after: advances-step
    figures: {per_hero: 1, for_winning: 1, kept: 6}

  - id: pilfering-step
    name: Light fingers
    summary: Roll for each [[unscrupulous]] warrior who fought.
    after: exploration-step
    for: warrior
    when: [fought, "has:unscrupulous"]
    results: [{roll: unscrupulous}]

  - id: takings-step
    name: Other gains and losses
    summary: Some warriors change what a battle brings in.
    after: pilfering-step
    when: "anyone:looting-the-dead or anyone:spell-of-awakening or anyone:victuals or anyone:gluttony"
    results:
      - by_hand: For each warrior whom any warband lost for good, add its gear to the stash on a D6 roll of {looting-the-dead.needs}+.
        when: "anyone:looting-the-dead"
      - by_hand: An enemy hero who died may join as a Zombie, by the [[spell-of-awakening]].
        when: "anyone:spell-of-awakening"
      - by_hand: If [[victuals]] are eaten, correct the sale's gold to that of a smaller warband.
        when: "anyone:victuals"
      - by_hand: If an Ogre eats captives, correct the sale's gold for the fewer models that it then counts as.
        when: "anyone:gluttony"

  - id: selling-step
    name: Selling wyrdstone
    aliases: [sell wyrdstone, sell shards]
    asks:
      - Must I sell all my wyrdstone?
      - Can I keep wyrdstone for later?
    summary: Sell any number of shards, once after each battle, and keep the rest.
    text: The gold depends on how many shards are sold, and on how many warriors share it. Hired swords are not counted.
    calculators: [exploration]
    plays: selling
    after: takings-step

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
    text: |-
      - A Merchant may be a [[stone-cutter]], a [[marketeer]] and a [[pawnbroker]].
      - A [[slick-operator]] may try for gold.
      - In place of a search for rare items, a hero may use [[banditry]] or be a [[master-of-poisons]].
      - [[beastmen-vengeance]] and [[always-hungry]] can change an upkeep.

  - id: wanderers-step
    name: Wanderers move on
    summary: Some special characters stay for only one battle.
    after: side-trades-step
    for: warrior
    when: ["has:wanderer", fought]
    results: [{leaves: gone wandering}]

  - id: upkeep-step
    name: Paying upkeep
    asks:
      - What if I cannot pay my hired sword or mercenary?
      - When do I pay a hired sword's wages?
    summary: Pay each hired sword who fought, or he leaves.
    text: The upkeep is due after every battle that he fights, the first among them. None is paid for the dead.
    see_also: [hired-swords]
    plays: upkeep
    after: wanderers-step

  - id: veterans-step
    name: Veterans
    aliases: [available veterans, experienced henchmen]
    asks:
      - How do I add new recruits to an experienced henchman group?
      - What does replacing a dead henchman cost?
    summary: Roll {dice} for the experience that recruits to your groups of henchmen may have between them.
    text: A recruit to a group has the group's experience, profile and gear. He costs his usual price, that of the gear, and {per_experience} gc for each point of experience. Points that are not used are lost.
    plays: veterans
    after: upkeep-step
    figures: {dice: 2D6, per_experience: 2}

  - id: rare-items-step
    name: Rare items
    aliases: [rarity roll, rarity, finding rare items]
    asks:
      - How do I find and buy rare equipment?
      - How many heroes can look for a rare item?
    summary: Each hero who did not go out of action may roll {dice} to find one rare item.
    text: Name the item first. A roll of its rarity or more finds one for sale. What you buy goes to the stash.
    calculators: [rarity]
    plays: rare-items
    after: veterans-step
    figures: {dice: 2D6}

  - id: characters-step
    name: Looking for a special character
    asks:
      - How do I hire a dramatis persona?
    summary: A hero who sought no rare item may roll {dice}, and finds the character with a roll under its Initiative.
    text: Name the character, and the heroes who look. One success is enough.
    see_also: [dramatis-personae]
    plays: characters
    after: rare-items-step
    figures: {dice: D6}

  - id: trading-step
    name: Hiring and buying
    aliases: [trading, recruiting, selling gear]
    asks:
      - Can I sell old gear, and for what price?
      - Can I swap equipment between warriors?
      - Can I buy weapons or hire warriors between games?
      - Can I fire or dismiss a warrior?
    summary: Hire warriors, buy common items, and share out the gear.
    text: |-
      A recruit may buy only common items, but may be given rare ones from the stash.

      Gear sells for {resale:%} of its price, rounded down, leaving out any dice in that price.
    plays: trading
    after: characters-step
    figures: {resale: 0.5}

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

  - id: rating-step
    name: The new rating
    summary: Work out the warband's rating again. It is then ready for its next battle.
    see_also: [warband-rating]
    plays: rating
    after: next-battle-step

traits:
  - id: heir-to-the-prayers
    name: Heir to the prayers
    summary: The new leader may choose from [[prayers-of-sigmar]] in place of its next advance.
    see_also: [leader-step]
    modifiers: [{opens: prayers-of-sigmar}]
  - id: heir-to-the-chaos-rituals
    name: Heir to the Chaos rituals
    summary: The new leader may choose from [[chaos-rituals]] in place of its next advance.
    see_also: [leader-step]
    modifiers: [{opens: chaos-rituals}]
  - id: heir-to-the-nurgle-rituals
    name: Heir to the Nurgle rituals
    summary: The new leader may choose from [[nurgle-rituals]] in place of its next advance.
    see_also: [leader-step]
    modifiers: [{opens: nurgle-rituals}]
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
