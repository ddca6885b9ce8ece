topic: weapons
materials:
  - id: gromril
    name: Gromril
    aliases: [gromril weapon]
    rarity: 11
    figures: {price_times: 4, armour: -1}
    summary: A further {armour:+} to the enemy's save, at {price_times} times the weapon's price.
    effects:
      - {roll: armour, add: armour, side: warrior}
  - id: ithilmar
    name: Ithilmar
    aliases: [ithilmar weapon]
    rarity: 9
    figures: {price_times: 3, quicker: 1}
    summary: "{quicker:+} Initiative in close combat, at {price_times} times the weapon's price."
    notes: The calculator gives the bonus once, whichever hand holds the weapon.
    effects:
      - {change: initiative, add: quicker, side: any, when: [melee, "holds:ithilmar"]}
  - id: obsidian
    name: Obsidian
    aliases: [obsidian weapon]
    source: Border Town Burning
    rarity: 12
    figures: {price_times: 4, stronger: 1}
    summary: "{stronger:+} Strength but strikes last, at {price_times} times the weapon's price."
    text: Dwarfs, Elves, Sisters of Sigmar, Witch Hunters and priests never use it.
    notes: The Sons of Hashut list has another obsidian weapon, which this is not.
    effects:
      - {change: attack-strength, add: stronger}
      - {change: strike-order, at_most: -1, side: any, when: "holds:obsidian", unless: never-last, text: It strikes last.}
  - id: blacksteel
    name: Blacksteel
    aliases: [dark elf blade, dark elf, dark steel]
    source: Town Cryer 12
    price: 20
    rarity: 9
    figures: {critical: 1}
    traits: [concussion]
    summary: A Dark Elf's sword or dagger, for {price} gc more. It stuns more often, and has {critical:+} on the critical hit roll.
    effects:
      - {roll: critical, add: critical}
      - {forbid: Only a sword or a dagger is made of blacksteel., unless: "weapon:sword or weapon:dagger"}

examples:
  - rule: gromril
    name: A gromril axe against heavy armour and a shield
    calculator: melee
    given: {weapon: gromril-axe, target-equipment: [heavy-armour, shield]}
    expect: {save_needs: 6}
    why: The save is 4+. The axe makes it 5+, and the gromril 6.
  - rule: ithilmar
    name: An ithilmar sword in the off hand
    calculator: melee
    given: {weapon: axe, off-hand: ithilmar-sword}
    expect: {initiative: 4}
    why: Initiative 3 becomes 4.
  - rule: obsidian
    name: A charge with an obsidian spear
    calculator: melee
    given: {weapon: obsidian-spear, charging: true}
    expect: {wound_needs: 3, strike_order: -1}
    why: Strength 4 wounds Toughness 3 on 3+. Neither the charge nor the spear lets it strike first.
  - rule: blacksteel
    name: A Dark Elf's sword
    calculator: melee
    given: {weapon: blacksteel-sword}
    expect: {outcomes.out_of_action: 25/216}
    why: >-
      A critical hit takes the target out 5/9 of the time, or 8/9 on the top row, which half of the
      rolls now reach: 13/18. So it is 1/2 × (2/6 × 1/3 + 1/6 × 13/18) = 25/216.
  - rule: blacksteel
    name: An axe
    calculator: melee
    given: {weapon: blacksteel-axe}
    expect: {allowed: false}
    why: It is neither a sword nor a dagger.
