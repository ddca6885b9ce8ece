topic: campaign
tables:
  - id: shards-found
    name: Shards found
    aliases: [wyrdstone found, exploration chart, exploration table]
    asks:
      - How much wyrdstone did I find?
    summary: The wyrdstone that the total of the exploration dice finds.
    calculators: [exploration]
    serves: shards
    see_also: [exploration-step]
    lookup:
      by: Total of the dice
      gives: Shards
      rows: [[1, 1], [6, 2], [12, 3], [18, 4], [25, 5], [31, 6], [36, 7]]

  - id: wyrdstone-prices
    name: Wyrdstone prices
    aliases: [income chart, income table, price of wyrdstone]
    asks:
      - How much gold is wyrdstone worth?
      - What is the income for my warband's size?
    summary: The gold for a whole sale of shards, once the warband has been fed and paid.
    notes: The rulebook prints this as a picture. Several roster builders agree on every cell.
    calculators: [exploration]
    serves: prices
    see_also: [selling-step]
    lookup:
      by: Shards
      across: Warriors
      gives: Gold crowns
      columns: [1, 4, 7, 10, 13, 16]
      rows:
        - [1, 45, 40, 35, 30, 30, 25]
        - [2, 60, 55, 50, 45, 40, 35]
        - [3, 75, 70, 65, 60, 55, 50]
        - [4, 90, 80, 70, 65, 60, 55]
        - [5, 110, 100, 90, 80, 70, 65]
        - [6, 120, 110, 100, 90, 80, 70]
        - [7, 145, 130, 120, 110, 100, 90]
        - [8, 155, 140, 130, 120, 110, 100]

  - id: magical-artefacts
    name: Magical artefacts
    aliases: [artefacts, magic items, magical artifacts]
    summary: Each can be found only once in a campaign.
    text: Roll again for one that any warband has found before, even if its bearer has died.
    dice: D6
    rows:
      - {roll: 1, name: Boots and rope, results: [{gain: boots-and-rope-of-pieter}]}
      - {roll: 2, name: Dagger, results: [{gain: misericordia}]}
      - {roll: 3, name: Plate mail, results: [{gain: attlas-plate-mail}]}
      - {roll: 4, name: Bow, results: [{gain: bow-of-seeking}]}
      - {roll: 5, name: Hood, results: [{gain: executioners-hood}]}
      - {roll: 6, name: Eye, results: [{gain: all-seeing-eye-of-numas}]}

locations:
  # Two alike
  - id: well
    name: Well
    face: 1
    alike: 2
    summary: A hero who passes a Toughness test finds {shards} shard. One who fails is sick for {battles} battle.
    figures: {shards: 1, battles: 1}
    results: [{test: T, who: hero}, {wyrdstone: shards, on: pass}, {misses: battles, on: fail}]
  - id: shop
    name: Shop
    face: 2
    alike: 2
    summary: A few crowns, and on the lowest roll a [[lucky-charm]] too.
    results: [{throw: D6}, {gold: rolled}, {gain: lucky-charm, on: 1}]
  - id: corpse
    name: Corpse
    face: 3
    alike: 2
    summary: A few crowns, a weapon or armour.
    dice: D6
    rows:
      - {roll: 1-2, name: Coins, results: [{gold: D6}]}
      - {roll: 3, name: Dagger, results: [{gain: dagger}]}
      - {roll: 4, name: Axe, results: [{gain: axe}]}
      - {roll: 5, name: Sword, results: [{gain: sword}]}
      - {roll: 6, name: Light armour, results: [{gain: light-armour}]}
  - id: straggler
    name: Straggler
    face: 4
    alike: 2
    summary: A survivor, whose directions help when you next explore. Skaven, the Possessed and the Undead have other uses for him.
    results:
      - {gold: 2D6, when: "warband:skaven-of-clan-eshin"}
      - {experience: 1, who: leader, when: "warband:cult-of-the-possessed or warband:carnival-of-chaos"}
      - {recruit: zombie-warrior, when: "warband:undead-warband"}
      - {gain: stragglers-directions, unless: "warband:skaven-of-clan-eshin or warband:cult-of-the-possessed or warband:carnival-of-chaos or warband:undead-warband"}
  - id: overturned-cart
    name: Overturned cart
    face: 5
    alike: 2
    summary: A map, a purse or a pair of jewelled blades.
    dice: D6
    rows:
      - {roll: 1-2, name: Map, results: [{roll: mordheim-map}]}
      - {roll: 3-4, name: Purse, results: [{gold: 2D6}]}
      - roll: 5-6
        name: Jewelled blades
        text: A [[sword]] and a [[dagger]] to keep, or to sell at their full price.
        results:
          - choose: {sell: Sell them, keep: Keep them}
          - {gold: sword.price, on: sell}
          - {gold: dagger.price, on: sell}
          - {gain: sword, on: keep}
          - {gain: dagger, on: keep}
          - {note: The jewelled sword and dagger sell at their full price., on: keep}
  - id: ruined-hovels
    name: Ruined hovels
    face: 6
    alike: 2
    summary: Scraps worth {gold} gc.
    figures: {gold: D6}
    results: [{gold: gold}]

  # Three alike
  - id: tavern
    name: Tavern
    face: 1
    alike: 3
    summary: Drink worth {kept} gc if the leader passes a Leadership test, and {drunk} gc if not.
    figures: {kept: 4D6, drunk: D6}
    results:
      - {gold: kept, when: "warband:undead-warband or warband:witch-hunters or warband:sisters-of-sigmar"}
      - {test: Ld, who: leader, unless: "warband:undead-warband or warband:witch-hunters or warband:sisters-of-sigmar"}
      - {gold: kept, on: pass}
      - {gold: drunk, on: fail}
  - id: smithy
    name: Smithy
    face: 2
    alike: 3
    summary: A close combat weapon, or scrap metal.
    dice: D6
    rows:
      - {roll: 1, name: Sword, results: [{gain: sword}]}
      - {roll: 2, name: Double-handed weapon, results: [{gain: double-handed-weapon}]}
      - {roll: 3, name: Flail, results: [{gain: flail}]}
      - {roll: 4, name: Halberds, results: [{gain: halberd, count: D3}]}
      - {roll: 5, name: Lance, results: [{gain: lance}]}
      - {roll: 6, name: Scrap metal, results: [{gold: 2D6}]}
  - id: prisoners
    name: Prisoners
    face: 3
    alike: 3
    summary: Free them for a reward and a recruit. Skaven, the Possessed and the Undead have other uses for them.
    results:
      - {experience: D3, who: heroes, when: "warband:cult-of-the-possessed or warband:carnival-of-chaos"}
      - {recruit: zombie-warrior, count: D3, when: "warband:undead-warband"}
      - {gold: 3D6, when: "warband:skaven-of-clan-eshin"}
      - {gold: 2D6, unless: "warband:skaven-of-clan-eshin or warband:cult-of-the-possessed or warband:carnival-of-chaos or warband:undead-warband"}
      - joins: human
        unless: "warband:skaven-of-clan-eshin or warband:cult-of-the-possessed or warband:carnival-of-chaos or warband:undead-warband"
  - id: fletcher
    name: Fletcher
    face: 4
    alike: 3
    summary: Bows, crossbows or arrows.
    dice: D6
    rows:
      - {roll: 1-2, name: Short bows, results: [{gain: short-bow, count: D3}]}
      - {roll: 3, name: Bows, results: [{gain: bow, count: D3}]}
      - {roll: 4, name: Long bows, results: [{gain: long-bow, count: D3}]}
      - {roll: 5, name: Hunting arrows, results: [{gain: hunting-arrows}]}
      - {roll: 6, name: Crossbows, results: [{gain: crossbow, count: D3}]}
  - id: market-hall
    name: Market hall
    face: 5
    alike: 3
    summary: Wares worth {gold} gc.
    figures: {gold: 2D6}
    results: [{gold: gold}]
  - id: returning-a-favour
    name: Returning a favour
    face: 6
    alike: 3
    summary: A [[hired-swords|hired sword]] joins for the next battle, with no fee.
    results:
      - {free_sword: true}

  # Four alike
  - id: gunsmith
    name: Gunsmith
    face: 1
    alike: 4
    summary: Guns, or powder for them.
    dice: D6
    rows:
      - {roll: 1, name: Blunderbuss, results: [{gain: blunderbuss}]}
      - {roll: 2, name: Pistols, results: [{gain: pistol, count: 2}]}
      - {roll: 3, name: Duelling pistols, results: [{gain: duelling-pistol, count: 2}]}
      - {roll: 4, name: Handguns, results: [{gain: handgun, count: D3}]}
      - {roll: 5, name: Superior blackpowder, results: [{gain: superior-blackpowder, count: D3}]}
      - {roll: 6, name: Long rifle, results: [{gain: long-rifle}]}
  - id: shrine
    name: Shrine
    face: 2
    alike: 4
    summary: "{gold} gc. Witch Hunters and Sisters also have one weapon [[blessed-weapon|blessed]]."
    figures: {gold: 3D6}
    results:
      - {gold: gold}
      - {gain: blessed-weapon, when: "warband:witch-hunters or warband:sisters-of-sigmar"}
  - id: townhouse
    name: Townhouse
    face: 3
    alike: 4
    summary: Goods worth {gold} gc.
    figures: {gold: 3D6}
    results: [{gold: gold}]
  - id: armourer
    name: Armourer
    face: 4
    alike: 4
    summary: Shields, helmets or armour.
    dice: D6
    rows:
      - roll: 1-2
        name: Shields or bucklers
        text: "{found} [[shield|shields]] or [[buckler|bucklers]], as you choose."
        figures: {found: D3}
        results:
          - choose: {shields: Shields, bucklers: Bucklers}
          - {gain: shield, count: found, on: shields}
          - {gain: buckler, count: found, on: bucklers}
      - {roll: 3, name: Helmets, results: [{gain: helmet, count: D3}]}
      - {roll: 4, name: Light armour, results: [{gain: light-armour, count: D3}]}
      - {roll: 5, name: Heavy armour, results: [{gain: heavy-armour, count: D3}]}
      - {roll: 6, name: Ithilmar armour, results: [{gain: ithilmar-armour}]}
  - id: graveyard
    name: Graveyard
    face: 5
    alike: 4
    summary: Rob it for {gold} × {times} gc, and be hated by the pious. Witch Hunters and Sisters seal it, for {experience} experience.
    figures: {gold: D6, times: 10, experience: D6}
    results:
      - {experience: experience, who: heroes, when: "warband:witch-hunters or warband:sisters-of-sigmar"}
      - {choose: {rob: Rob the graves, leave: Leave them be}, unless: "warband:witch-hunters or warband:sisters-of-sigmar"}
      - {gold: gold, times: times, on: rob}
      - {gain: grave-robbers, on: rob}
  - id: catacombs
    name: Catacombs
    face: 6
    alike: 4
    summary: In the next battle, up to {tunnel-route.warriors} warriors may come up through [[tunnel-route|the tunnels]].
    results: [{gain: tunnel-route}]

  # Five alike
  - id: moneylenders-house
    name: Moneylender's house
    face: 1
    alike: 5
    summary: A hoard of {gold} × {times} gc.
    figures: {gold: D6, times: 10}
    results: [{gold: gold, times: times}]
  - id: alchemists-laboratory
    name: Alchemist's laboratory
    face: 2
    alike: 5
    summary: "{gold} gc, and an [[alchemists-notebook]] for one hero."
    figures: {gold: 3D6}
    results: [{gold: gold}, {gain: alchemists-notebook, who: hero}]
  - id: jewelsmith
    name: Jewelsmith
    face: 3
    alike: 5
    summary: Sell the find, or let a hero wear it as [[jewels]].
    dice: D6
    rows:
      - roll: 1-2
        name: Quartz
        text: Worth {gold} × {times} gc.
        figures: {gold: D6, times: 5}
        results:
          - choose: {sell: Sell it, keep: A hero wears it}
          - {gold: gold, times: times, on: sell}
          - {gain: jewels, who: hero, on: keep}
          - {note: "The jewels will sell for {gold} × {times} gc.", on: keep}
      - roll: 3-4
        name: Amethyst
        text: Worth {gold} gc.
        figures: {gold: 20}
        results:
          - choose: {sell: Sell it, keep: A hero wears it}
          - {gold: gold, on: sell}
          - {gain: jewels, who: hero, on: keep}
          - {note: "The jewels will sell for {gold} gc.", on: keep}
      - roll: 5
        name: Necklace
        text: Worth {gold} gc.
        figures: {gold: 50}
        results:
          - choose: {sell: Sell it, keep: A hero wears it}
          - {gold: gold, on: sell}
          - {gain: jewels, who: hero, on: keep}
          - {note: "The jewels will sell for {gold} gc.", on: keep}
      - roll: 6
        name: Ruby
        text: Worth {gold} × {times} gc.
        figures: {gold: D6, times: 15}
        results:
          - choose: {sell: Sell it, keep: A hero wears it}
          - {gold: gold, times: times, on: sell}
          - {gain: jewels, who: hero, on: keep}
          - {note: "The jewels will sell for {gold} × {times} gc.", on: keep}
  - id: merchants-house
    name: Merchant's house
    face: 4
    alike: 5
    summary: Valuables to sell. On a double there is only a [[freetraders-symbol]].
    results:
      - {throw: 2D6}
      - {gold: rolled, times: 5, on: not-double}
      - {gain: freetraders-symbol, who: hero, on: double}
  - id: shattered-building
    name: Shattered building
    face: 5
    alike: 5
    summary: "{shards} shards, and a [[wardog]] if the leader passes a Leadership test."
    figures: {shards: D3}
    results: [{wyrdstone: shards}, {test: Ld, who: leader}, {gain: wardog, on: pass}]
  - id: entrance-to-the-catacombs
    name: Entrance to the catacombs
    face: 6
    alike: 5
    summary: From now on, reroll {catacomb-entrance.rerolls} die whenever you explore. A second entrance adds nothing.
    results: [{gain: catacomb-entrance, unless: "anyone:catacomb-entrance"}]

  # Six alike
  - id: the-pit
    name: The Pit
    face: 1
    alike: 6
    summary: You may risk a hero's life for {shards} shards.
    figures: {shards: D6+1}
    results:
      - choose: {send: Send a hero, stay: Keep away}
      - {throw: D6, who: hero, on: send}
      - {leaves: dead, on: 1}
      - {wyrdstone: shards, on: 2-6}
  - id: hidden-treasure-hoard
    name: Hidden treasure hoard
    aliases: [hidden treasure location]
    face: 2
    alike: 6
    summary: "{gold} × {times} gc, and a roll for each of several treasures."
    notes: The rulebook calls it Hidden Treasure, as it does [[hidden-treasure|a scenario]].
    figures: {gold: 5D6, times: 5}
    results:
      - {gold: gold, times: times}
      - {wyrdstone: D3, needs: 4}
      - {gain: holy-relic, needs: 5}
      - {gain: heavy-armour, needs: 5}
      - {gold: D3, times: 10, needs: 4, text: Gems}
      - {gain: elven-cloak, needs: 5}
      - {gain: holy-tome, needs: 5}
      - {roll: magical-artefacts, needs: 5}
  - id: dwarf-smithy
    name: Dwarf smithy
    face: 3
    alike: 6
    summary: Axes or armour, and perhaps of [[gromril]].
    dice: D6
    rows:
      - {roll: 1, name: Double-handed axes, results: [{gain: double-handed-weapon, count: D3}]}
      - {roll: 2, name: Heavy armour, results: [{gain: heavy-armour, count: D3}]}
      - {roll: 3, name: Gromril axe, results: [{gain: gromril-axe}]}
      - {roll: 4, name: Gromril hammer, results: [{gain: gromril-club}]}
      - {roll: 5, name: Double-handed gromril axe, results: [{gain: gromril-double-handed-weapon}]}
      - {roll: 6, name: Gromril armour, results: [{gain: gromril-armour}]}
  - id: slaughtered-warband
    name: Slaughtered warband
    face: 4
    alike: 6
    summary: "{gold} × {times} gc, {daggers} daggers, and a roll for each of several kinds of gear."
    figures: {gold: 3D6, times: 5, daggers: D6}
    results:
      - {gold: gold, times: times}
      - {gain: dagger, count: daggers}
      - {gain: light-armour, count: D3, needs: 4}
      - {gain: heavy-armour, needs: 5}
      - {roll: mordheim-map, needs: 4}
      - {gain: halberd, count: D3, needs: 5}
      - {gain: sword, count: D3, needs: 3}
      - {gain: shield, count: D3, needs: 2}
      - {gain: bow, count: D3, needs: 4}
      - {gain: helmet, count: D3, needs: 2}
  - id: fighting-arena
    name: Fighting arena
    face: 5
    alike: 6
    summary: A [[training-manual]] for a hero to read, or to sell for {training-manual.worth} gc.
    results:
      - choose: {read: A hero reads it, sell: Sell it}
      - {gain: training-manual, who: hero, on: read}
      - {gold: training-manual.worth, on: sell}
  - id: nobles-villa
    name: Noble's villa
    face: 6
    alike: 6
    summary: Gold, drugs or a magical artefact.
    dice: D6
    rows:
      - {roll: 1-2, name: Valuables, results: [{gold: D6, times: 10}]}
      - {roll: 3-4, name: Crimson Shade, results: [{gain: crimson-shade, count: D6}]}
      - {roll: 5-6, name: Magical artefact, results: [{roll: magical-artefacts}]}

# What a warband keeps from a location. Those that are no object stay in the stash, as a reminder.
equipment:
  - id: stragglers-directions
    name: Straggler's directions
    summary: When you next explore, roll {dice} more die and put one aside.
    figures: {dice: 1}
    calculators: [exploration]
    modifiers: [{to: exploration-discards, add: dice, spent: true}]
  - id: catacomb-entrance
    name: Catacomb entrance
    summary: Reroll {rerolls} die whenever you explore.
    figures: {rerolls: 1}
    calculators: [exploration]
    modifiers: [{to: exploration-rerolls, add: rerolls, once: true}]
  - id: tunnel-route
    name: Tunnel route
    summary: In one battle, up to {warriors} warriors come up at ground level as your first turn ends, over {gap}″ from every enemy.
    text: It serves only for the battle after it is found, so then take it out of the stash. Rat Ogres and the Possessed are too big for it.
    figures: {warriors: 3, gap: 8}
  - id: grave-robbers
    name: Grave robbers' guilt
    summary: The next Witch Hunters or Sisters whom you fight have [[hatred]] of your whole warband.
    text: Take it out of the stash after that battle.
  - id: jewels
    name: Jewels
    summary: The hero who wears them has {bonus:+} to find rare items.
    figures: {bonus: 1}
    calculators: [rarity]
    modifiers: [{to: rarity, add: bonus}]
  - id: freetraders-symbol
    name: Freetraders' symbol
    aliases: [symbol of the order of freetraders]
    summary: The hero who has it can [[haggle]].
    traits: [haggle]
  - id: vague-map
    name: Vague map
    summary: Reroll {rerolls} die when you next explore.
    figures: {rerolls: 1}
    calculators: [exploration]
    modifiers: [{to: exploration-rerolls, add: rerolls, spent: true}]
  - id: accurate-map
    name: Accurate map
    summary: Reroll up to {rerolls} dice when you next explore.
    figures: {rerolls: 3}
    calculators: [exploration]
    modifiers: [{to: exploration-rerolls, add: rerolls, spent: true}]
  - id: master-map
    name: Master map
    summary: Reroll {rerolls} die whenever you explore, if its owner did not go out of action.
    figures: {rerolls: 1}
    calculators: [exploration]
    modifiers: [{to: exploration-rerolls, add: rerolls, unless: out-of-action}]
