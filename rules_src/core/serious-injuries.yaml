topic: campaign
tables:
  - id: hero-injuries
    name: Heroes' serious injuries
    aliases: [serious injury chart, serious injury table, injury chart, d66]
    asks:
      - What do I roll for a hero who was out of action?
      - Is my hero dead?
      - What is the D66 injury chart?
      - What if a hero is robbed, captured or has multiple injuries?
      - Which injuries miss the next game?
    summary: What becomes of a hero who went out of action.
    text: Roll two dice, and read the first as tens and the second as units.
    calculators: [injury]
    serves: hero-injuries
    see_also: [injuries-step, lasting-injuries]
    dice: D66
    rows:
      - roll: 11-15
        name: Dead
        text: The hero is gone, and so is its gear.
        outcome: dead
        results: [{leaves: dead}]
      - roll: 16-21
        name: Multiple injuries
        text: Roll {rolls} more times here. Reroll any that would kill or capture the hero, or give this result again.
        outcome: multiple_injuries
        figures: {rolls: D6}
        results: [{roll: hero-injuries, count: rolls, except: [dead, captured, multiple_injuries]}]
      - roll: 22
        name: Leg wound
        text: "{leg-wound.movement:+} Movement for good."
        outcome: leg_wound
        results: [{gain: leg-wound}, {change: M, add: leg-wound.movement}]
      - roll: 23
        name: Arm wound
        text: Roll for [[arm-wound-roll|how bad it is]].
        outcome: arm_wound
        results: [{roll: arm-wound-roll}]
      - roll: 24
        name: Madness
        text: Roll for the kind of [[madness]].
        outcome: madness
        results: [{gain: madness}, {roll: madness}]
      - roll: 25
        name: Smashed leg
        text: Roll for [[smashed-leg-roll|how bad it is]].
        outcome: smashed_leg
        results: [{roll: smashed-leg-roll}]
      - roll: 26
        name: Chest wound
        text: "{chest-wound.toughness:+} Toughness for good."
        outcome: chest_wound
        results: [{gain: chest-wound}, {change: T, add: chest-wound.toughness}]
      - roll: 31
        name: Blinded in one eye
        text: "{blinded-in-one-eye.skill:+} Ballistic Skill for good. A hero who loses the other eye too retires."
        outcome: blinded_in_one_eye
        results:
          - {leaves: retired, when: "has:blinded-in-one-eye"}
          - {gain: blinded-in-one-eye}
          - {change: BS, add: blinded-in-one-eye.skill}
      - roll: 32
        name: Old battle wound
        text: Before every battle, [[old-battle-wound|a roll]] may keep the hero out of it.
        outcome: old_battle_wound
        results: [{gain: old-battle-wound}]
      - roll: 33
        name: Nervous condition
        text: "{nervous-condition.initiative:+} Initiative for good."
        outcome: nervous_condition
        results: [{gain: nervous-condition}, {change: I, add: nervous-condition.initiative}]
      - roll: 34
        name: Hand injury
        text: "{hand-injury.skill:+} Weapon Skill for good."
        outcome: hand_injury
        results: [{gain: hand-injury}, {change: WS, add: hand-injury.skill}]
      - roll: 35
        name: Deep wound
        text: The hero sits out {deep-wound.battles} battles, and does nothing between them.
        outcome: deep_wound
        results: [{misses: deep-wound.battles}]
      - roll: 36
        name: Robbed
        text: The hero gets away with none of its gear.
        outcome: robbed
        results: [{lose: everything}]
      - {roll: 41-55, name: Full recovery, text: No lasting harm., outcome: full_recovery}
      - roll: 56
        name: Bitter enmity
        text: The hero recovers. Roll for [[bitter-enmity|whom it now hates]].
        outcome: bitter_enmity
        results: [{gain: bitter-enmity}, {roll: bitter-enmity}]
      - roll: 61
        name: Captured
        text: The enemy holds the hero as a [[captives|captive]].
        outcome: captured
        results: [{roll: captives}]
      - roll: 62-63
        name: Hardened
        text: The hero is immune to fear from now on.
        outcome: hardened
        results: [{gain: hardened}]
      - roll: 64
        name: Horrible scars
        text: The hero causes fear from now on.
        outcome: horrible_scars
        results: [{gain: horrible-scars}]
      - roll: 65
        name: Sold to the pits
        text: The hero must win a [[pit-fight]] to keep its arms.
        outcome: sold_to_the_pits
        results: [{roll: pit-fight}]
      - roll: 66
        name: Survives against the odds
        text: The hero comes back with {experience:+} experience.
        outcome: survives_against_the_odds
        figures: {experience: 1}
        results: [{experience: experience}]

  - id: henchman-injuries
    name: Henchmen's serious injuries
    aliases: [henchman injury]
    asks:
      - Does a henchman who was out of action die or survive?
      - What do I roll for an injured hired sword?
    summary: What becomes of a henchman or a hired sword who went out of action.
    calculators: [injury]
    serves: henchman-injuries
    see_also: [injuries-step]
    dice: D6
    rows:
      - {roll: 1-2, name: Dead, text: "The warrior is gone, and so is its gear.", outcome: dead, results: [{leaves: dead}]}
      - {roll: 3-6, name: Full recovery, text: No lasting harm., outcome: full_recovery}

  - id: arm-wound-roll
    name: Arm wound roll
    summary: How bad a hero's arm wound is.
    see_also: [hero-injuries]
    dice: D6
    rows:
      - {roll: 1, name: Severe arm wound, text: "The hero [[severe-arm-wound|loses the arm]].", results: [{gain: severe-arm-wound}]}
      - {roll: 2-6, name: Light wound, text: "The hero misses {battles} battle.", figures: {battles: 1}, results: [{misses: battles}]}

  - id: smashed-leg-roll
    name: Smashed leg roll
    summary: How bad a hero's smashed leg is.
    see_also: [hero-injuries]
    dice: D6
    rows:
      - {roll: 1, name: Lame, text: "The hero [[smashed-leg|never runs again]], but may charge.", results: [{gain: smashed-leg}]}
      - {roll: 2-6, name: Light wound, text: "The hero misses {battles} battle.", figures: {battles: 1}, results: [{misses: battles}]}

rules:
  - id: captives
    name: Captives
    aliases: [captured, ransom]
    asks:
      - What happens when my hero is captured?
      - Can I ransom or sell a prisoner?
    summary: The captor chooses whether a captive is ransomed, exchanged, sold or killed.
    text: |-
      A captive who is ransomed, at the captor's price, or exchanged for another comes home with all of its gear. Otherwise the captor keeps the gear, and may:

      - sell the captive for {sale} × {sale_times} gc;
      - if Undead, kill it and gain a Zombie;
      - if Possessed, sacrifice it for {sacrifice:+} experience to the leader.
    figures: {sale: D6, sale_times: 5, sacrifice: 1}
    see_also: [hero-injuries]
    results:
      - choose: {ransomed: Ransomed, exchanged: Exchanged or set free, sold: Sold, killed: Killed or sacrificed}
        text: What does the captor do?
      - {by_hand: "The captor adds the gear and {sale} × {sale_times} gc to their own warband.", on: sold}
      - {by_hand: "The captor adds the gear to their own warband, with a Zombie if Undead, or {sacrifice} experience for the leader if Possessed.", on: killed}
      - {leaves: sold as a captive, on: sold}
      - {leaves: dead, on: killed}
      - {ask: "How many gold crowns is the ransom?", on: ransomed}
      - {gold: rolled, times: -1, on: 1+}
      - {by_hand: The captor adds the ransom to their own treasury., on: 1+}

  - id: pit-fight
    name: Pit fight
    aliases: [sold to the pits, fighting pits]
    asks:
      - What happens when a hero is sold to the pits?
    summary: A hero who was sold to the pits fights a Pit Fighter, for {purse} gc and {experience} experience.
    text: |-
      Roll off to see who charges, and fight it out.

      A winner keeps its gear, and gains the gold and the experience. A loser rolls on [[hero-injuries]] until the result is Deep wound or lower. If it lives, it comes home without its weapons and armour.
    figures: {purse: 50, experience: 2}
    see_also: [hero-injuries]
    results:
      - choose: {won: The hero won, lost: The hero lost}
        text: Fight a Pit Fighter. Roll off to see who charges.
      - {gold: purse, on: won}
      - {experience: experience, on: won}
      - roll: hero-injuries
        except: [robbed, full_recovery, bitter_enmity, captured, hardened, horrible_scars, sold_to_the_pits, survives_against_the_odds]
        on: lost
      - {lose: arms, on: lost}
