examples:
  - rule: strike-to-injure
    name: One plain wound
    calculator: melee
    given: {skills: strike-to-injure, toughness: 5}
    expect: {outcomes.out_of_action: 1/24}
    why: One blow in 12 wounds, and with {injury:+} half of the injury rolls are fatal.
  - rule: web-of-steel
    name: One sword blow
    calculator: melee
    given: {skills: web-of-steel}
    expect: {outcomes.out_of_action: 25/216}
    why: >-
      Half of the critical hits now reach the last row, so one is fatal (5/9 + 8/9)/2 = 13/18 of the
      time. That gives 1/2 × (1/9 + 13/108).
  - rule: combat-master
    name: Fighting two enemies
    calculator: melee
    given: {skills: combat-master, outnumbered: true}
    expect: {attacks: 2}
    why: One Attack, and {attacks:+} for the skill.
  - rule: expert-swordsman
    name: A charge with a sword
    calculator: melee
    given: {skills: expert-swordsman, charging: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the misses hit on the reroll.
  - rule: step-aside
    name: Against a plain wound
    calculator: melee
    given: {target-skills: step-aside, toughness: 5}
    expect: {outcomes.unharmed: 17/18}
    why: One blow in 12 wounds, and {needs}+ avoids a third of those.
  - rule: step-aside
    name: Against a blow that may be critical
    calculator: melee
    given: {target-skills: step-aside}
    expect: {outcomes.unharmed: 22/27}
    why: >-
      A plain wound gets through 2/3 of the time, and one of a critical hit's two wounds 8/9. So 1/2
      × (2/9 + 4/27) of blows do harm.
  - rule: mighty-blow
    name: A human against a human
    calculator: melee
    given: {skills: mighty-blow}
    expect: {wound_needs: 3}
    why: "{strength:+} makes Strength 4, which wounds Toughness 3 on 3+."
  - rule: pit-fighter
    name: A fight in a ruin
    calculator: melee
    given: {skills: pit-fighter, indoors: true}
    expect: {needs: 3, attacks: 2}
    why: "{skill:+} Weapon Skill beats the target's 3, and the skill adds {attacks} attack."
  - rule: resilient
    name: Strength 4 against heavy armour
    calculator: melee
    given: {target-skills: resilient, strength: 4, save: 5}
    expect: {wound_needs: 4, save_needs: 6}
    why: The blow wounds as Strength 3, but still worsens the save as Strength 4.
  - rule: strongman
    name: With a double-handed weapon
    calculator: melee
    given: {skills: strongman, weapon: double-handed-weapon}
    expect: {strike_order: 0}
    why: The warrior strikes by Initiative, and not last.
  - rule: unstoppable-charge
    name: Charging an equal
    calculator: melee
    given: {skills: unstoppable-charge, charging: true}
    expect: {needs: 3}
    why: "{skill:+} Weapon Skill beats the target's 3."
  - rule: lightning-reflexes
    name: Being charged
    calculator: melee
    given: {skills: lightning-reflexes, charged: true}
    expect: {strike_order: 1}
    why: The warrior strikes as early as the charger does.
  - rule: jump-up
    name: One plain wound
    calculator: melee
    given: {target-skills: jump-up, toughness: 5}
    expect: {outcomes.knocked_down: 0, outcomes.wounded: 1/36}
    why: The 1 blow in 36 that would knock the warrior down leaves it standing.
  - rule: dodge
    name: One arrow
    calculator: shooting
    given: {target-skills: dodge}
    expect: {outcomes.unharmed: 5/6}
    why: Half the shots hit, 2/3 of those are not dodged, and half of those wound.
  - rule: sprint
    name: In the open
    calculator: darkness
    given: {skills: sprint, distance: 12}
    expect: {pace: 3}
    why: A run covers {pace} times the warrior's Movement.
  - rule: quick-shot
    name: With a bow
    calculator: shooting
    given: {skills: quick-shot, weapon: bow}
    expect: {shots: 2, outcomes.unharmed: 9/16}
    why: Each shot does harm one time in four, so both fail 3/4 × 3/4 of the time.
  - rule: pistolier
    name: With a brace
    calculator: shooting
    given: {skills: pistolier, weapon: pistol, brace: true, distance: 3}
    expect: {shots: 2, outcomes.unharmed: 4/9}
    why: Each shot hits half the time and wounds on 3+, so both fail 2/3 × 2/3 of the time.
  - rule: knife-fighter
    name: A fistful of knives
    calculator: shooting
    given: {skills: knife-fighter, weapon: throwing-knives, distance: 6}
    expect: {shots: 3, outcomes.unharmed: 27/64}
    why: Each of {shots} knives does harm one time in four.
  - rule: eagle-eyes
    name: A bow at 15″
    calculator: shooting
    given: {skills: eagle-eyes, weapon: bow, distance: 15}
    expect: {needs: 4}
    why: With {range:+}″ the bow reaches 30″, so 15″ is still short range.
  - rule: nimble
    name: Moving with a crossbow
    calculator: shooting
    given: {skills: nimble, weapon: crossbow, moved: true}
    expect: {allowed: true, needs: 5}
    why: The shot is allowed, with the usual penalty for moving.
  - rule: trick-shooter
    name: A target in cover
    calculator: shooting
    given: {skills: trick-shooter, cover: true}
    expect: {needs: 4}
    why: Cover makes no difference.
  - rule: hunter
    name: A handgun, two turns running
    calculator: shooting
    given: {skills: hunter, weapon: handgun, fired-last-turn: true}
    expect: {allowed: true}
    why: The gun needs no turn to reload.
  - rule: battle-tongue
    name: The leader stands 12″ away
    calculator: psychology
    given: {skills: battle-tongue, leader-leadership: 9, leader-distance: 12}
    expect: {target: 9}
    why: "{leader.reach}″ and {reach}″ more reach the warrior."
  - rule: causes-fear
    name: A Ghoul is charged by a Vampire
    calculator: psychology
    given: {test: fear, race: ghoul}
    expect: {must_test: false}
    why: Those who cause fear do not test for it.
  - rule: immune-to-psychology
    name: A Zombie left all alone
    calculator: psychology
    given: {test: all-alone, race: zombie}
    expect: {must_test: false}
    why: It takes no psychology tests.
  - rule: fanatical
    name: A Flagellant is charged by a Ghoul
    calculator: psychology
    given: {test: fear, skills: fanatical}
    expect: {pass: 1}
    why: It passes every Leadership test.
  - rule: stupid
    name: A stupid warrior with no wits at all
    calculator: duel
    given: {a-skills: stupid, a-leadership: 0, charger: a}
    expect: {b_wins: 1}
    why: It fails every test, so it never strikes.
  - rule: no-pain
    name: One plain wound on a Zombie
    calculator: melee
    given: {target-race: zombie, toughness: 5}
    expect: {outcomes.stunned: 0, outcomes.knocked_down: 1/18}
    why: One blow in 12 wounds, and four injury rolls in six knock it down.
  - rule: hard-to-kill
    name: One plain wound on a Dwarf
    calculator: melee
    given: {target-race: dwarf, strength: 2, toughness: 4}
    expect: {outcomes.out_of_action: 1/72, outcomes.stunned: 1/24}
    why: One blow in 12 wounds. One injury roll in six is fatal, and three stun.
  - rule: natural-fighter
    name: A Zombie with no weapon
    calculator: melee
    given: {race: zombie, weapon: fist}
    expect: {wound_needs: 4, save_needs: null}
    why: It strikes at its full Strength, and gives no save.
  - rule: perfect-killer
    name: Against heavy armour
    calculator: melee
    given: {skills: perfect-killer, save: 5}
    expect: {save_needs: 6}
    why: "{save:+} turns 5+ into 6+."
  - rule: hates-greenskins
    name: A Clansman charges an Orc
    calculator: melee
    given: {profile: clansman, target-race: orc, charging: true}
    expect: {hit: 8/9}
    why: The Dwarf hits on 3+, and misses twice only one time in nine.
  - rule: hates-spellcasters
    name: A Witch Hunter meets a wizard
    calculator: melee
    given: {skills: hates-spellcasters, target-spellcaster: true, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the misses hit on the reroll.
  - rule: pistolier
    name: A brace of crossbow pistols
    calculator: shooting
    given: {skills: pistolier, weapon: crossbow-pistol, brace: true, distance: 4}
    expect: {outcomes.unharmed: 4/9}
    why: Each of two bolts wounds 1/2 × 2/3 of the time, so both fail 2/3 × 2/3.
  - rule: hates-greenskins
    name: A Troll Slayer's first round against an Orc
    calculator: melee
    given: {skills: [hates-greenskins, deathwish], target-race: orc, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the rerolls.
