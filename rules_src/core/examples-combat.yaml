examples:
  - rule: hiding
    name: A warrior hides 4″ from a human
    calculator: darkness
    given: {target-hiding: true, distance: 4}
    expect: {sees: false}
    why: Initiative 3 spots a hider only within 3″.
  - rule: running
    name: An enemy in sight 12″ away
    calculator: darkness
    given: {distance: 12}
    expect: {may_run: true, pace: 2}
    why: >-
      The enemy is more than {enemy_within}″ away, so the warrior may run {pace} times its Movement.
  - rule: shooting-to-hit
    name: Ballistic Skill 4 at short range
    calculator: shooting
    given: {bs: 4}
    expect: {needs: 3, hit: 2/3}
    why: "{base} minus 4 is 3, and four faces of the die show 3 or more."
  - rule: cover
    name: A target behind a wall
    calculator: shooting
    given: {cover: true}
    expect: {needs: 5, hit: 1/3}
    why: Ballistic Skill 3 needs 4+, and {hit:+} makes it 5+.
  - rule: long-range
    name: A bow at 13″
    calculator: shooting
    given: {weapon: bow, distance: 13}
    expect: {needs: 5, hit: 1/3}
    why: 13″ is more than {share:%} of the bow's {bow.range}″, so 4+ becomes 5+.
  - rule: moving-and-shooting
    name: A shot after a move
    calculator: shooting
    given: {moved: true}
    expect: {needs: 5, hit: 1/3}
    why: Ballistic Skill 3 needs 4+, and {hit:+} makes it 5+.
  - rule: large-target
    name: A shot at a Rat Ogre
    calculator: shooting
    given: {target-race: rat-ogre}
    expect: {needs: 3, hit: 2/3}
    why: Ballistic Skill 3 needs 4+, and {hit:+} makes it 3+.
  - rule: natural-one
    name: Ballistic Skill 6
    calculator: shooting
    given: {bs: 6}
    expect: {needs: 1, hit: 5/6}
    why: The shot needs 1+, but a roll under {lowest} still misses.
  - rule: seven-plus
    name: A hopeless shot
    calculator: shooting
    given: {moved: true, cover: true, distance: 13}
    expect: {needs: 7, hit: 0}
    why: Three penalties turn 4+ into 7+, which no die shows.
  - rule: seven-plus
    name: The same shot, with a second die
    calculator: shooting
    rulings: {core/seven-plus: six-then-more}
    given: {moved: true, cover: true, distance: 13}
    expect: {hit: 1/12}
    why: One roll in six is a 6, and half of those are followed by {follow_up}+.
  - rule: melee-to-hit
    name: Weapon Skill 4 against 3
    calculator: melee
    given: {ws: 4}
    expect: {needs: 3, hit: 2/3}
    why: The target's Weapon Skill is lower, so the blow needs {better}+.
  - rule: melee-to-hit
    name: Weapon Skill 2 against 5
    calculator: melee
    given: {ws: 2, target-ws: 5}
    expect: {needs: 5, hit: 1/3}
    why: 5 is more than {times} times 2, so the blow needs {worse}+.
  - rule: melee-to-hit
    name: Evenly matched
    calculator: melee
    given: {ws: 3, target-ws: 3}
    expect: {needs: 4, hit: 1/2}
    why: Neither has the edge, so the blow needs {even}+.
  - rule: strike-order
    name: A charger with a sword
    calculator: melee
    given: {charging: true}
    expect: {strike_order: 1}
    why: A charger strikes ahead of those who go by Initiative.
  - rule: two-weapons
    name: Sword and club
    calculator: melee
    given: {off-hand: club}
    expect: {attacks: 2, outcomes.unharmed: 9/16}
    why: Each blow hits half the time and wounds half the time. Both fail 3/4 × 3/4 of the time.
  - rule: parrying
    name: One blow at a swordsman
    calculator: melee
    given: {parry: true}
    expect: {outcomes.unharmed: 19/24}
    why: >-
      A 4 to hit is parried 2 times in 6, a 5 once, and a 6 never. That leaves (4 + 5 + 6)/36 = 5/12
      of blows, and half of those wound.
  - rule: parrying
    name: Too strong to parry
    calculator: melee
    given: {parry: true, strength: 6}
    expect: {outcomes.unharmed: 7/12}
    why: >-
      Strength 6 is {times} times the defender's 3. Half the blows hit, and 5 in 6 of those wound.
  - rule: diving-charge
    name: Dropping on an enemy
    calculator: melee
    given: {diving-charge: true}
    expect: {needs: 3, wound_needs: 3}
    why: "{hit:+} to hit turns 4+ into 3+, and {strength:+} Strength does the same for the wound."
  - rule: armour-saves
    name: Strength 5 against a 4+ save
    calculator: melee
    given: {strength: 5, save: 4}
    expect: {save_needs: 6}
    why: Strength {from} worsens the save by one, and Strength 5 by one more.
  - rule: armour-saves
    name: Strength 10 against the best of armour
    calculator: melee
    given: {strength: 10, save: 1, target-off-hand: shield}
    expect: {save_needs: 6}
    why: The shield takes the save to 0+, and Strength worsens it by no more than {most}.
  - rule: armour-saves
    name: Armour that should never fail
    calculator: melee
    given: {save: 1}
    expect: {save_needs: 2}
    why: However good the armour, it needs {lowest}+.
  - rule: armour-saves
    name: A strong warrior's dagger
    calculator: melee
    given: {weapon: dagger, strength: 4}
    expect: {save_needs: null}
    why: The dagger improves no save to 6+, and Strength 4 takes that away again.
  - rule: attacking-the-fallen
    name: Finishing a knocked-down warrior
    calculator: melee
    given: {target-state: knocked-down}
    expect: {hit: 1, outcomes.out_of_action: 1/2}
    why: The blow hits automatically, and any wound on 4+ takes the warrior out.
  - rule: attacking-the-fallen
    name: Two warriors strike in turn
    calculator: gang
    given: {count: 2}
    expect: {outcomes.out_of_action: 49/162}
    why: >-
      The first blow takes the target out 1/9 of the time, and stuns it 25/324, which the second
      finishes. It knocks it down 5/81, and half of those are finished. In the other 3/4 the second
      blow has its own 1/9.
  - rule: to-wound
    name: Strength 3 against Toughness 4
    calculator: melee
    given: {toughness: 4}
    expect: {wound_needs: 5, outcomes.unharmed: 5/6}
    why: The chart asks for 5+. Half the blows hit, and a third of those wound.
  - rule: critical-hits
    name: One sword blow at an unarmoured human
    calculator: melee
    given: {weapon: sword}
    expect: {outcomes.out_of_action: 1/9}
    why: >-
      Half the blows hit. Then 2 rolls in 6 are plain wounds, fatal 1/3 of the time. One roll in 6
      is critical, and its two injury rolls are fatal 5/9 of the time, or 8/9 on the last row: 2/3
      in all. So 1/2 × (1/9 + 1/9).
  - rule: injuries
    name: A wound that cannot be critical
    calculator: melee
    given: {toughness: 5}
    expect: {outcomes.knocked_down: 1/36, outcomes.stunned: 1/36, outcomes.out_of_action: 1/36}
    why: Half the blows hit and 1 in 6 of those wound. Each row of the table is a third of that.
  - rule: helmet
    name: A helmet against one plain wound
    calculator: melee
    given: {toughness: 5, helmet: true}
    expect: {outcomes.stunned: 1/72, outcomes.knocked_down: 1/24}
    why: Each injury comes 1 time in 36, and {needs}+ turns half of the stuns into knock-downs.
  - rule: helmet
    name: A helmet against a blow that may be critical
    calculator: melee
    given: {helmet: true}
    expect: {outcomes.stunned: 25/648}
    why: >-
      Stunned is the worst result of 25 blows in 324, and the helmet is rolled once against it.
  - rule: fall
    name: A drop of 1″
    calculator: hazards
    given: {hazard: fall, height: 1}
    expect: {outcomes.unharmed: 455/648}
    why: >-
      Strength 1 wounds on a 6. One, two or three hits all fail 5/6, 25/36 or 125/216 of the time,
      each as likely as the others.
  - rule: jumping-down
    name: Jumping down 4″
    calculator: hazards
    given: {hazard: jumping-down, height: 4}
    expect: {effects.falls: 3/4}
    why: That is two tests, and Initiative 3 passes both one time in four.
  - rule: climbing
    name: A climb at Initiative 4
    calculator: hazards
    given: {hazard: climbing, initiative: 4}
    expect: {effects.falls: 1/3}
    why: A 5 or a 6 fails the test.
  - rule: characteristic-test
    name: A test on Initiative 7
    calculator: hazards
    given: {hazard: climbing, initiative: 7}
    expect: {effects.falls: 1/6}
    why: Every roll is 7 or less, but a {fails_on} fails all the same.
  - rule: to-wound
    name: A halberd in hands with no Strength
    calculator: melee
    given: {strength: 0, weapon: halberd}
    expect: {outcomes.unharmed: 1}
    why: The halberd's bonus does not let a warrior with no Strength wound.
