topic: campaign
steps:
  - id: marks-step
    name: Rolls owed from the battle
    summary: A warrior who got lost, was deafened or the like makes that rule's roll first.
    text: Some optional rules leave a warrior with a roll to make once the battle is over. It comes first, since it may count as going out of action.
    plays: marks
    figures: {battles: 1}
    results:
      - {leaves: dead, on: dead}
      - {out_of_action: true, on: [injured, out_of_action]}
      - {misses: battles, on: [absent, misses_next_game]}

  - id: injuries-step
    name: Serious injuries
    aliases: [injuries after the battle, post battle sequence, post game sequence]
    summary: Roll for each warrior who went out of action.
    text: |-
      A hero or a special character rolls on [[hero-injuries]]. A henchman or a hired sword rolls on [[henchman-injuries]].

      A warrior who dies takes all of its gear with it.
    calculators: [injury]
    plays: injuries
    after: own-injuries-step

  - id: experience-step
    name: Experience
    aliases: [xp, earning experience]
    summary: Those who fought and live gain {survives} experience, and more for their deeds.
    text: |-
      - Each hero, hired sword and group of henchmen that fought and lives gains {survives}, even if it went out of action.
      - The leader of the winning warband gains {winning_leader} more.
      - A hero gains {enemy_out} for each enemy that it took out of action.
      - The scenario may give more, and so does facing a warband with a much higher rating.

      Against several warbands, the highest rating counts. Henchmen gain experience as a group. Some warriors [[no-experience|never gain any]].
    plays: experience
    after: gear-step
    figures: {survives: 1, winning_leader: 1, enemy_out: 1}
    awards:
      - {id: survives, name: Survived, experience: survives}
      - {id: winning-leader, name: Winning leader, experience: winning_leader, when: [leader, won]}
      - {id: enemy-out, name: Enemies out of action, experience: enemy_out, per: enemy, when: hero}

  - id: leader-step
    name: Death of a leader
    aliases: [new leader, leader dies, succession]
    summary: If the leader is gone, the hero with the highest Leadership takes command.
    text: |-
      Between heroes of equal Leadership, the one with the most experience leads. If that is equal too, roll off.

      The new leader keeps its own skill lists, and may use the old leader's equipment list. A warband cannot hire another leader.

      - Among the [[undead-warband|Undead]] only a Necromancer can take over, and without one the warband falls apart. After the next battle it may hire a Vampire, who then leads.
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
    summary: Roll {per_hero} D6 for each hero who did not go out of action, and {for_winning} more for a win.
    text: |-
      A hero who missed the battle does not explore. Skills and gear may add dice, or let you reroll or change some. No die is rerolled twice. Keep {kept} dice at most.

      Their total says how many shards of wyrdstone you find. Dice that match also find a location. Of several sets the largest counts, and of equal sets the one with the higher number.
    calculators: [exploration]
    plays: exploration
    after: advances-step
    figures: {per_hero: 1, for_winning: 1, kept: 6}

  - id: selling-step
    name: Selling wyrdstone
    aliases: [sell wyrdstone, sell shards]
    summary: Sell any number of shards, once after each battle, and keep the rest.
    text: The gold depends on how many shards are sold, and on how many warriors share it. Hired swords are not counted.
    calculators: [exploration]
    plays: selling
    after: takings-step

  - id: upkeep-step
    name: Paying upkeep
    summary: Pay each hired sword who fought, or he leaves.
    text: The upkeep is due after every battle that he fights, the first among them. None is paid for the dead.
    see_also: [hired-swords]
    plays: upkeep
    after: wanderers-step

  - id: veterans-step
    name: Veterans
    aliases: [available veterans, experienced henchmen]
    summary: Roll {dice} for the experience that recruits to your groups of henchmen may have between them.
    text: A recruit to a group has the group's experience, profile and gear. He costs his usual price, that of the gear, and {per_experience} gc for each point of experience. Points that are not used are lost.
    plays: veterans
    after: upkeep-step
    figures: {dice: 2D6, per_experience: 2}

  - id: rare-items-step
    name: Rare items
    aliases: [rarity roll, rarity, finding rare items]
    summary: Each hero who did not go out of action may roll {dice} to find one rare item.
    text: Name the item first. A roll of its rarity or more finds one for sale. What you buy goes to the stash.
    calculators: [rarity]
    plays: rare-items
    after: veterans-step
    figures: {dice: 2D6}

  - id: characters-step
    name: Looking for a special character
    summary: A hero who sought no rare item may roll {dice}, and finds the character with a roll under its Initiative.
    text: Name the character, and the heroes who look. One success is enough.
    see_also: [dramatis-personae]
    plays: characters
    after: rare-items-step
    figures: {dice: D6}

  - id: trading-step
    name: Hiring and buying
    aliases: [trading, recruiting, selling gear]
    summary: Hire warriors, buy common items, and share out the gear.
    text: |-
      A recruit may buy only common items, but may be given rare ones from the stash.

      Gear sells for {resale:%} of its price, leaving out any dice in that price.
    plays: trading
    after: characters-step
    figures: {resale: 0.5}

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
