examples:
  - rule: unarmed
    name: A punch
    calculator: melee
    given: {weapon: unarmed, attacks: 2}
    expect: {attacks: 2, needs: 6, wound_needs: 5, save_needs: 6}
    why: "{hit:+} turns 4+ into 6+. Strength 2 wounds on 5+, and the unarmoured get a save."
  - rule: brass-knuckles
    name: A punch with brass
    calculator: melee
    given: {weapon: brass-knuckles}
    expect: {needs: 6, wound_needs: 4, save_needs: 6}
    why: It is as hard to land as any punch, but has the user's full Strength.
  - rule: dagger
    name: A surprise attack
    calculator: melee
    given: {weapon: dagger, surprise: true}
    expect: {initiative: 4, save_needs: 6}
    why: Initiative 3 gets {surprise:+}, and the unarmoured get a save.
  - rule: improvised-weapon
    name: A chair leg
    calculator: melee
    given: {weapon: improvised-weapon}
    expect: {needs: 5, wound_needs: 4, save_needs: 6}
    why: "{hit:+} turns 4+ into 5+, and the unarmoured get a save."
  - rule: wrestling
    name: An untrained grab
    calculator: melee
    given: {weapon: wrestling}
    expect: {needs: 6, wound_needs: 5, save_needs: 6}
    why: It is an unarmed attack like any other.
  - rule: hand-weapon
    name: Strength 4 against heavy armour
    calculator: melee
    given: {weapon: hand-weapon, strength: 4, save: 5}
    expect: {wound_needs: 3, save_needs: 6}
    why: Strength 4 wounds on 3+, and worsens the save by one.
  - rule: sword
    name: One blow at a swordsman
    calculator: melee
    given: {target-weapon: sword}
    expect: {outcomes.unharmed: 7/8}
    why: The hit has to be rolled twice, so a quarter of blows land, and half of those wound.
  - rule: axe
    name: Against heavy armour
    calculator: melee
    given: {weapon: axe, save: 5}
    expect: {save_needs: 6}
    why: "{save:+} turns 5+ into 6+."
  - rule: club
    name: One plain wound
    calculator: melee
    given: {weapon: club, toughness: 5}
    expect: {outcomes.stunned: 1/24}
    why: One blow in 12 wounds, and half of those stun.
  - rule: great-weapon
    name: A charge on foot at an Orc
    calculator: melee
    given: {weapon: great-weapon, charging: true, toughness: 4}
    expect: {wound_needs: 3, strike_order: 1}
    why: Strength 5 wounds Toughness 4 on 3+, and a charger still strikes first.
  - rule: great-weapon
    name: From the saddle
    calculator: melee
    given: {weapon: great-weapon, mounted: true, toughness: 4}
    expect: {wound_needs: 4, strike_order: -1}
    why: With only {mounted_strength:+}, Strength 4 wounds on 4+.
  - rule: flail
    name: The first round, against an Orc
    calculator: melee
    given: {weapon: flail, first-round: true, toughness: 4}
    expect: {wound_needs: 3}
    why: Strength 5 wounds Toughness 4 on 3+.
  - rule: morning-star
    name: The first round, against a swordsman
    calculator: melee
    given: {weapon: morning-star, first-round: true, parry: true}
    expect: {outcomes.unharmed: 2/3}
    why: It cannot be parried. Half the blows hit, and Strength 4 wounds on 3+.
  - rule: morning-star
    name: Against a buckler that keeps its parry
    calculator: melee
    given: {weapon: morning-star, first-round: true, target-off-hand: buckler}
    rulings: {base-rules: kept}
    expect: {outcomes.unharmed: 13/18}
    why: Only a sword fails to parry it. Of 36 blows, 15 hit and are not parried, and Strength 4 wounds on 3+.
  - rule: halberd
    name: Against a rider
    calculator: melee
    given: {weapon: halberd, target-mounted: true}
    expect: {wound_needs: 3, initiative: 4}
    why: Strength 4 wounds on 3+, and its reach adds to Initiative.
  - rule: spear
    name: On foot, charged by a rider
    calculator: melee
    given: {weapon: spear, charged: true, target-mounted: true}
    expect: {initiative: 4, strike_order: 0}
    why: It gains Initiative, but by default it no longer strikes first.
  - rule: spear
    name: A mounted charge
    calculator: melee
    given: {weapon: spear, mounted: true, charging: true}
    expect: {wound_needs: 3}
    why: "{mounted_charge:+} makes Strength 4."
  - rule: lance
    name: A charge at an Orc
    calculator: melee
    given: {weapon: lance, mounted: true, charging: true, toughness: 4}
    expect: {wound_needs: 3}
    why: Strength 5 wounds Toughness 4 on 3+.
  - rule: pike
    name: Charged by a flying monster
    calculator: melee
    given: {weapon: pike, charged: true, target-monster: true, target-flying: true}
    expect: {strike_order: 2, wound_needs: 3, initiative: 4}
    why: >-
      It strikes before the charger, with {against_charge:+} Strength and {initiative:+} Initiative.
  - rule: pike
    name: Inside a building
    calculator: melee
    given: {weapon: pike, indoors: true}
    expect: {needs: 5}
    why: "{hampered:+} turns 4+ into 5+."
  - rule: pike
    name: In a crawlway
    calculator: melee
    given: {weapon: pike, cramped: true}
    expect: {needs: 6}
    why: "{cramped:+} turns 4+ into 6+."
  - rule: whip
    name: Against a swordsman
    calculator: melee
    given: {weapon: whip, parry: true}
    expect: {initiative: 4, outcomes.unharmed: 5/6}
    why: It cannot be parried. Half the blows hit, and Strength 2 wounds on 5+.
  - rule: buckler
    name: With a hand weapon and no armour
    calculator: melee
    given: {target-weapon: axe, target-off-hand: buckler}
    expect: {save_needs: 5}
    why: The buckler gives a 6+ save, and the shield bonus makes it 5+.
  - rule: buckler
    name: Used as a weapon
    calculator: melee
    given: {off-hand: buckler}
    expect: {attacks: 2, outcomes.unharmed: 9/16}
    why: Each blow does harm one time in four.
  - rule: ironfist
    name: With a hand weapon and no armour
    calculator: melee
    given: {target-weapon: axe, target-off-hand: ironfist}
    expect: {save_needs: 6}
    why: It gives {armour:+}, and no shield bonus.
  - rule: ironfist
    name: Used as a weapon
    calculator: melee
    given: {off-hand: ironfist}
    expect: {attacks: 2, outcomes.unharmed: 9/16}
    why: Each blow does harm one time in four.
  - rule: net
    name: Striking its bearer
    calculator: melee
    given: {target-off-hand: net}
    expect: {needs: 5, save_needs: 6}
    why: The blow is at {distraction:+}, and the net gives a save.
  - rule: net
    name: An arrow from long range
    calculator: shooting
    given: {weapon: bow, distance: 13, target-off-hand: net}
    expect: {save_needs: 6}
    why: Beyond half range, the net gives {armour:+}.
  - rule: seven-plus
    name: A shot that needs 8
    calculator: shooting
    given: {bs: 2, weapon: bow, distance: 20, moved: true, cover: true}
    expect: {needs: 8, hit: 1/18}
    why: One roll in six is a 6, and a third of those are followed by 5+.
  - rule: saves-without-armour
    name: A dagger against a shirt
    calculator: melee
    given: {weapon: dagger}
    expect: {save_needs: 6}
    why: The dagger's {dagger.save:+} gives even the unarmoured a save.
  - rule: two-hand-weapons
    name: A rider with sword and axe
    calculator: melee
    given: {off-hand: axe, mounted: true}
    expect: {attacks: 1}
    why: Only a fighter on foot gains the attack.
  - rule: shield-bonus
    name: Heavy armour, shield and axe
    calculator: melee
    given: {save: 5, target-weapon: axe, target-off-hand: shield}
    expect: {save_needs: 3}
    why: The shield makes it 4+, and the bonus 3+.
  - rule: heroic-combat
    name: One blow at someone who parries
    calculator: melee
    given: {parry: true}
    expect: {outcomes.unharmed: 7/8}
    why: The hit has to be rolled twice, so a quarter of blows land, and half of those wound.
  - rule: street-fighting
    name: A punch
    calculator: melee
    given: {weapon: unarmed, skills: street-fighting}
    expect: {needs: 4}
    why: The skill waives the penalty.
  - rule: pugilism
    name: Bare fists
    calculator: melee
    given: {weapon: unarmed, skills: pugilism}
    expect: {needs: 4, attacks: 2}
    why: There is no penalty, and {attacks:+} attack.
  - rule: wrestling-skill
    name: A throw at someone too tough to hurt
    calculator: melee
    given: {weapon: wrestling, skills: wrestling-skill, toughness: 6}
    expect: {outcomes.knocked_down: 5/72}
    why: >-
      One grab in six hits, and with equal Strength 15 of 36 pairs of dice favour the wrestler.
  - rule: wrestling-skill
    name: A pin, Strength 4 against 3
    calculator: melee
    given: {weapon: wrestling, skills: wrestling-skill, pin: true, strength: 4}
    expect: {effects.pinned: 1/3, effects.gets_up: 1/6}
    why: The wrestler passes 2/3 of the time, and the enemy half of the time.
  - rule: wrestling-skill
    name: Striking someone in a pin
    calculator: melee
    given: {target-pinned: true}
    expect: {needs: 3}
    why: The target counts as Weapon Skill {pinned_ws}.
  - rule: against-riders
    name: A halberd against a flier
    calculator: melee
    given: {weapon: halberd, target-flying: true}
    expect: {initiative: 4}
    why: Initiative 3 gets {initiative:+}.
  - rule: awkward-in-the-saddle
    name: A rider's flail in the second round
    calculator: melee
    given: {weapon: flail, mounted: true}
    expect: {initiative: 2}
    why: Initiative 3 gets {initiative:+}.
  - rule: weapon-or-guard
    name: A buckler kept for defence
    calculator: melee
    given: {off-hand: buckler, off-hand-use: defence}
    expect: {attacks: 1}
    why: It makes no attack in that round.
  - rule: pistol-fighting
    name: A pistol alone, with two Attacks
    calculator: melee
    given: {weapon: pistol, attacks: 2, first-round: true}
    expect: {outcomes.unharmed: 1/2}
    why: >-
      The shot does harm 1/3 of the time, and the blow with the empty pistol 1/4. Both fail 2/3 ×
      3/4 of the time.
  - rule: pike
    name: A pike meets a warrior with Lightning Reflexes
    calculator: melee
    given: {weapon: pike, charging: true, first-round: true, target-skills: lightning-reflexes}
    expect: {strike_order: 0}
    why: The enemy strikes first by a special ability, so the pike loses its first strike.
