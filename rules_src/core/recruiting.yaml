topic: warbands
rules:
  - id: founding-a-warband
    name: Founding a warband
    aliases: [henchman groups, group size, weapons carried, how many weapons]
    asks:
      - How much gold do I start with?
      - How many weapons can one warrior carry?
      - How big can a henchman group be?
      - Must henchmen have the same equipment?
      - How many warriors must a warband have?
    summary: Spend the list's gold on a leader, other heroes, groups of up to {group_most} henchmen, and their gear.
    text: |-
      - The list says how many warriors the warband has, and how many of each type. Gold that is not spent is kept.
      - Henchmen come in groups of up to {group_most}. All of a group are of one type, and carry the same gear.
      - A warrior takes weapons and armour from its own equipment list. Other gear is for heroes.
      - It may carry {melee_most} close combat weapons beside its free dagger, and {missile_most} different missile weapons. A brace of pistols is one.
      - No characteristic is above {characteristic_most}.
    see_also: [any-group-size, hired-swords, warband-rating]
    figures: {group_most: 5, melee_most: 2, missile_most: 2, characteristic_most: 10}
