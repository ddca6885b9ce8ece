examples:
  - rule: bare-handed
    name: A sword and an empty hand
    calculator: melee
    given: {off-hand: fist}
    expect: {attacks: 1}
    why: The empty hand adds nothing.
  - rule: one-attack
    name: Three Attacks and no weapon
    calculator: melee
    given: {weapon: fist, attacks: 3}
    expect: {attacks: 1}
    why: A fist makes {attacks} attack.
  - rule: concussion
    name: One plain wound from a club
    calculator: melee
    given: {weapon: club, toughness: 5}
    expect: {outcomes.stunned: 1/24, outcomes.knocked_down: 1/72}
    why: One blow in 12 wounds. Three injury rolls in six stun, and one knocks down.
  - rule: parry
    name: Against sword and buckler
    calculator: melee
    given: {target-weapon: sword, target-off-hand: buckler}
    expect: {outcomes.unharmed: 355/432}
    why: >-
      With the reroll, a 4 to hit gets through 16 times in 36, a 5 does 25, and a 6 always. That is
      77/216 of blows, and half of those wound.
  - rule: two-handed
    name: A halberd and a dagger
    calculator: melee
    given: {weapon: halberd, off-hand: dagger}
    expect: {attacks: 1}
    why: No hand is free for the dagger.
  - rule: no-second-weapon
    name: A spear and a dagger
    calculator: melee
    given: {weapon: spear, off-hand: dagger}
    expect: {attacks: 1}
    why: The dagger adds nothing.
  - rule: first-round-only
    name: A flail in the second round
    calculator: melee
    given: {weapon: flail}
    expect: {wound_needs: 4}
    why: It strikes at the user's Strength 3.
  - rule: charge-only
    name: A lance in a standing fight
    calculator: melee
    given: {weapon: lance, mounted: true}
    expect: {wound_needs: 4}
    why: It strikes at the rider's Strength 3.
  - rule: riders-only
    name: A lance on foot
    calculator: melee
    given: {weapon: lance}
    expect: {allowed: false}
    why: The warrior is not mounted.
  - rule: strikes-first
    name: A spearman is charged
    calculator: melee
    given: {weapon: spear, charged: true}
    expect: {strike_order: 1}
    why: He strikes as early as the charger, so Initiative decides.
  - rule: strikes-last
    name: A charge with a double-handed weapon
    calculator: melee
    given: {weapon: double-handed-weapon, charging: true}
    expect: {strike_order: -1}
    why: Even on a charge it strikes last.
  - rule: move-or-fire
    name: Moving with a crossbow
    calculator: shooting
    given: {weapon: crossbow, moved: true}
    expect: {allowed: false, hit: 0}
    why: The warrior has moved, so it cannot fire.
  - rule: reload
    name: A handgun, two turns running
    calculator: shooting
    given: {weapon: handgun, fired-last-turn: true}
    expect: {allowed: false}
    why: This turn goes on reloading.
  - rule: thrown
    name: A knife at full range, on the move
    calculator: shooting
    given: {weapon: throwing-knives, distance: 6, moved: true}
    expect: {needs: 4}
    why: Neither range nor moving counts.
  - rule: pistols
    name: A brace, two turns running
    calculator: shooting
    given: {weapon: pistol, brace: true, fired-last-turn: true, distance: 3}
    expect: {allowed: true}
    why: The other pistol is loaded.
  - rule: pistol-in-close-combat
    name: Sword and pistol
    calculator: melee
    given: {off-hand: pistol}
    expect: {attacks: 2, outcomes.unharmed: 1/2}
    why: >-
      The sword does harm 1/4 of the time and the pistol 1/3, so both fail 3/4 × 2/3 of the time.
  - rule: pistol-in-close-combat
    name: A sword and a brace, in the first round
    calculator: melee
    given: {off-hand: pistol, brace: true, first-round: true}
    expect: {attacks: 3}
    why: The sword's attack, and {brace_attacks} shots.
  - rule: fist
    name: A punch
    calculator: melee
    given: {weapon: fist}
    expect: {wound_needs: 5, save_needs: 6}
    why: Strength 2 wounds Toughness 3 on 5+, and {save:+} gives the unarmoured a save.
  - rule: natural-weapons
    name: Claws
    calculator: melee
    given: {weapon: natural-weapons, attacks: 2}
    expect: {attacks: 2, wound_needs: 4}
    why: Both Attacks are made, at the creature's own Strength.
  - rule: dagger
    name: Against no armour
    calculator: melee
    given: {weapon: dagger}
    expect: {save_needs: 6}
    why: "{save:+} turns no save into 6+."
  - rule: club
    name: One plain wound
    calculator: melee
    given: {weapon: club, toughness: 5}
    expect: {outcomes.stunned: 1/24}
    why: One blow in 12 wounds, and half of those stun.
  - rule: axe
    name: Against heavy armour
    calculator: melee
    given: {weapon: axe, save: 5}
    expect: {save_needs: 6}
    why: "{save:+} turns 5+ into 6+."
  - rule: sword
    name: One blow
    calculator: melee
    given: {weapon: sword}
    expect: {needs: 4, wound_needs: 4, outcomes.unharmed: 3/4}
    why: Half the blows hit, and half of those wound.
  - rule: spear
    name: On foot, and charged
    calculator: melee
    given: {weapon: spear, charged: true}
    expect: {strike_order: 1, wound_needs: 4}
    why: It strikes as early as the charger, at its user's Strength.
  - rule: spear
    name: A mounted charge
    calculator: melee
    given: {weapon: spear, mounted: true, charging: true}
    expect: {wound_needs: 3}
    why: "{mounted_charge:+} makes Strength 4, which wounds Toughness 3 on 3+."
  - rule: halberd
    name: A human against a human
    calculator: melee
    given: {weapon: halberd}
    expect: {wound_needs: 3}
    why: Strength 4 wounds Toughness 3 on 3+.
  - rule: morning-star
    name: The first round
    calculator: melee
    given: {weapon: morning-star, first-round: true}
    expect: {wound_needs: 3}
    why: Strength 4 wounds Toughness 3 on 3+.
  - rule: flail
    name: The first round, against an Orc
    calculator: melee
    given: {weapon: flail, first-round: true, toughness: 4}
    expect: {wound_needs: 3}
    why: Strength 5 wounds Toughness 4 on 3+.
  - rule: double-handed-weapon
    name: Against gromril armour
    calculator: melee
    given: {weapon: double-handed-weapon, save: 4}
    expect: {wound_needs: 2, save_needs: 6}
    why: Strength 5 wounds Toughness 3 on 2+, and worsens the save by two.
  - rule: lance
    name: A charge at an Orc
    calculator: melee
    given: {weapon: lance, mounted: true, charging: true, toughness: 4}
    expect: {wound_needs: 3}
    why: Strength 5 wounds Toughness 4 on 3+.
  - rule: shield
    name: With light armour
    calculator: melee
    given: {save: 6, target-off-hand: shield}
    expect: {save_needs: 5}
    why: The shield improves 6+ by {armour}.
  - rule: buckler
    name: One blow at its bearer
    calculator: melee
    given: {target-off-hand: buckler}
    expect: {save_needs: null, outcomes.unharmed: 19/24}
    why: The parry leaves 5/12 of blows, and half of those wound.
  - rule: short-bow
    name: At 10″
    calculator: shooting
    given: {weapon: short-bow, distance: 10}
    expect: {needs: 5, wound_needs: 4}
    why: That is over half of {range}″. Strength {strength} wounds Toughness 3 on 4+.
  - rule: bow
    name: At 12″
    calculator: shooting
    given: {weapon: bow, distance: 12}
    expect: {needs: 4, wound_needs: 4}
    why: >-
      Exactly half of {range}″ is still short range. Strength {strength} wounds Toughness 3 on 4+.
  - rule: long-bow
    name: At 15″
    calculator: shooting
    given: {weapon: long-bow, distance: 15}
    expect: {needs: 4, wound_needs: 4}
    why: >-
      Exactly half of {range}″ is still short range. Strength {strength} wounds Toughness 3 on 4+.
  - rule: elf-bow
    name: At 18″, against heavy armour
    calculator: shooting
    given: {weapon: elf-bow, distance: 18, save: 5}
    expect: {needs: 4, save_needs: 6}
    why: That is short range, and {save:+} turns 5+ into 6+.
  - rule: crossbow
    name: At 15″, against heavy armour
    calculator: shooting
    given: {weapon: crossbow, distance: 15, save: 5}
    expect: {needs: 4, wound_needs: 3, save_needs: 6}
    why: Strength {strength} wounds Toughness 3 on 3+, and worsens the save by one.
  - rule: sling
    name: Two stones at 9″
    calculator: shooting
    given: {weapon: sling, distance: 9, shots: 2}
    expect: {needs: 5, outcomes.unharmed: 25/36}
    why: Each needs 5+ and then 4+, so it does harm one time in six.
  - rule: throwing-knives
    name: Thrown at Strength 4
    calculator: shooting
    given: {weapon: throwing-knives, distance: 6, strength: 4}
    expect: {needs: 4, wound_needs: 3}
    why: The knife has the thrower's Strength, and no long range.
  - rule: repeater-crossbow
    name: Two bolts at 12″
    calculator: shooting
    given: {weapon: repeater-crossbow, distance: 12, shots: 2}
    expect: {needs: 5, outcomes.unharmed: 25/36}
    why: Each needs 5+ and then 4+, so it does harm one time in six.
  - rule: crossbow-pistol
    name: At 6″
    calculator: shooting
    given: {weapon: crossbow-pistol, distance: 6}
    expect: {needs: 5, wound_needs: 3}
    why: That is over half of {range}″. Strength {strength} wounds Toughness 3 on 3+.
  - rule: crossbow-pistol
    name: The shot before a combat
    calculator: shooting
    given: {weapon: crossbow-pistol, distance: 0.5, before-combat: true}
    expect: {needs: 6, wound_needs: 3}
    why: "{before_combat:+} turns 4+ into 6+."
  - rule: pistol
    name: At 3″, against gromril armour
    calculator: shooting
    given: {weapon: pistol, distance: 3, save: 4}
    expect: {needs: 4, wound_needs: 3, save_needs: 6}
    why: Its {total_save:+} is the whole save modifier.
  - rule: duelling-pistol
    name: At 5″, against gromril armour
    calculator: shooting
    given: {weapon: duelling-pistol, distance: 5, save: 4}
    expect: {needs: 3, wound_needs: 3, save_needs: 6}
    why: That is short range, and {hit:+} turns 4+ into 3+.
  - rule: blunderbuss
    name: A model on the line
    calculator: shooting
    given: {weapon: blunderbuss, distance: 16}
    expect: {hit: 1, outcomes.unharmed: 1/2}
    why: It is hit with no roll, and wounded on 4+.
  - rule: handgun
    name: At 12″, against gromril armour
    calculator: shooting
    given: {weapon: handgun, distance: 12, save: 4}
    expect: {needs: 4, wound_needs: 3, save_needs: 6}
    why: That is short range, and {total_save:+} is the whole save modifier.
  - rule: long-rifle
    name: At 24″, against gromril armour
    calculator: shooting
    given: {weapon: long-rifle, distance: 24, save: 4}
    expect: {needs: 4, wound_needs: 3, save_needs: 6}
    why: That is short range, and {total_save:+} is the whole save modifier.
