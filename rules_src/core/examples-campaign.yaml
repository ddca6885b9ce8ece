examples:
  - rule: hero-injuries
    name: A hero
    calculator: injury
    given: {hero: true}
    expect: {outcomes.dead: 5/36, outcomes.full_recovery: 11/36, dead_in_the_end: 5/36}
    why: Five of the 36 rolls kill, and eleven do no harm. No further roll kills, unless a fight is lost first.
  - rule: henchman-injuries
    name: A henchman
    calculator: injury
    given: {}
    expect: {outcomes.dead: 1/3, dead_at_most: 1/3}
    why: Two faces of the die kill.
  - rule: injuries-step
    name: A hired sword
    calculator: injury
    given: {hero: true, hired-sword: true}
    expect: {outcomes.dead: 1/3}
    why: A hired sword rolls as a henchman does.
  - rule: extra-tough
    name: A second chance
    calculator: injury
    given: {hero: true, skills: extra-tough}
    expect: {outcomes.dead: 25/1296}
    why: Both rolls have to kill, at 5/36 each.
  - rule: hero-advances
    name: A hero with room to grow
    calculator: advance
    given: {hero: true}
    expect: {outcomes.new_skill: 4/9, gains.S: 5/72, gains.WS_or_BS: 1/6}
    why: Ten throws are 5 or less, and six are 10 or more. Five make 6, and half of those are Strength.
  - rule: advances-step
    name: A human at Strength 4
    calculator: advance
    given: {hero: true, strength: 4}
    expect: {gains.A: 5/36}
    why: Strength is at its maximum, so all five throws of 6 give an Attack.
  - rule: henchman-advances
    name: A first advance
    calculator: advance
    given: {}
    expect: {outcomes.talent: 1/6, gains.I: 1/6}
    why: Six throws are 10 or more, and six are 4 or less.
  - rule: henchman-advances
    name: No room for another hero
    calculator: advance
    given: {heroes-full: true}
    expect: {outcomes.talent: 0, gains.I: 1/5}
    why: Six throws are rolled again, which leaves 30. Six of those give Initiative.
  - rule: exploration-step
    name: Three dice
    calculator: exploration
    given: {dice: 3}
    expect: {location: 4/9, shards.1: 5/108, locations.well: 5/72}
    why: Of the 216 rolls, 120 have no two dice alike, ten add up to 5 or less, and 15 have just two 1s.
  - rule: shards-found
    name: Two dice
    calculator: exploration
    given: {dice: 2}
    expect: {shards.1: 5/18, shards.2: 25/36, shards.3: 1/36}
    why: Ten of the 36 rolls are 5 or less, and one is 12.
  - rule: wyrdstone-hunter
    name: One die and a reroll
    calculator: exploration
    given: {dice: 1, skills: wyrdstone-hunter}
    expect: {shards.2: 11/36}
    why: Only a 6 finds two shards, so anything else is rerolled. Both rolls miss it 25 times in 36.
  - rule: resource-hunter
    name: Making a triple
    calculator: exploration
    given: {rolled: 5 5 4 3, skills: resource-hunter}
    expect: {shards.4: 1, locations.market-hall: 1}
    why: The 4 becomes a 5, which makes a total of 18 and three 5s.
  - rule: pathfinder
    name: A third die
    calculator: exploration
    given: {dice: 2, skills: pathfinder}
    expect: {dice: 3, location: 4/9}
    why: Of the 216 rolls of three dice, 120 have no two alike.
  - rule: wyrdstone-prices
    name: Nine warriors with three shards
    calculator: exploration
    given: {warriors: 9, shards: 3}
    expect: {sales.1: 35, sales.3: 65}
    why: Nine warriors read the third column.
  - rule: rare-items-step
    name: One hero
    calculator: rarity
    given: {rarity: 8, heroes: 1}
    expect: {found: 5/12}
    why: Of the 36 throws, 15 are 8 or more.
  - rule: rare-items-step
    name: Two heroes after a gromril axe
    calculator: rarity
    given: {item: gromril-axe, heroes: 2}
    expect: {needs: 11, found: 23/144}
    why: Each fails 11 times in 12, so both fail 121 times in 144.
  - rule: streetwise
    name: One of two heroes knows the streets
    calculator: rarity
    given: {rarity: 10, heroes: 2, skills: streetwise, skilled: 1}
    expect: {found: 37/72}
    why: One needs 8 and fails 7 times in 12. The other needs 10, and fails 5 times in 6.
