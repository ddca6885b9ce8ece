topic: combat
rules:
  - id: hiding
    name: Hiding and spotting
    aliases: [hide, spot]
    asks:
      - Can I shoot or charge a hidden model?
      - How do I spot someone who is hiding?
      - Can I charge someone I can't see, round a corner?
      - Do I stay hidden if I shoot or cast?
      - Can I hide after running?
    summary: A hiding warrior cannot be seen, shot or charged, except from within Initiative in inches.
    text: |-
      A warrior may hide by ending its move behind cover. It cannot do so in a turn in which it ran, charged, fled or was stunned.

      - Nobody can see, shoot or charge a hidden warrior.
      - It stops being hidden when it shoots, casts a spell or comes into an enemy's view.
      - An enemy always notices it from within that enemy's Initiative in inches.
      - To charge an enemy within {blind_charge}″ that is out of sight but not hidden, pass an Initiative test.
    figures: {blind_charge: 4}
    inputs:
      - {name: target-hiding, label: The target is hiding, calculators: [darkness, shooting, cast]}
    effects:
      - {change: spotting-range, set: initiative, text: ""}
      - grant: hidden
        when: [target-hiding, distance > spotting-range]
        text: The target is hiding, further off than the warrior can spot it.
      - {forbid: A hidden target cannot be shot at., when: [shooting, hidden], unless: too-dark}
      - {forbid: It is too dark to see the target., when: [shooting, hidden, too-dark]}
      - {grant: no-charge, when: hidden, text: A hidden target cannot be charged.}

  - id: running
    name: Running and charging
    aliases: [run, charge distance]
    asks:
      - How far can I charge?
      - How far can I run?
      - Can I run with an enemy nearby?
      - What is my charge range?
      - Can I sprint or march at double move?
    summary: A run or a charge covers {pace} times the warrior's Movement.
    text: >-
      A run or a charge covers {pace} times the warrior's Movement. A warrior cannot run if, at the
      start of the turn, it can see a standing enemy within {enemy_within}″.
    figures: {pace: 2, enemy_within: 8}
    effects:
      - {change: pace, set: pace}
      - grant: enemy-near
        when: [darkness, distance <= enemy_within]
        unless: hidden
        text: A standing enemy in sight within {enemy_within}″ stops the warrior running.

  - id: shooting-to-hit
    name: Shooting to hit
    aliases: [ballistic skill, bs, shooting]
    asks:
      - What do I need to roll to hit with a bow or gun?
      - What are the shooting modifiers and penalties?
      - Can I shoot after running?
    summary: The score needed is {base} minus Ballistic Skill.
    text: >-
      Roll a D6 for each shot. The score needed is {base} minus the shooter's Ballistic Skill.
      The target must be within the weapon's range. Nobody may shoot into a close combat, or in a
      turn in which they ran, rallied or failed a charge.
    figures: {base: 7}
    grid:
      columns: [Situation, Added to the roll]
      rows:
        - ["[[cover]]", "{cover.hit:+}"]
        - ["[[long-range]]", "{long-range.hit:+}"]
        - ["[[moving-and-shooting]]", "{moving-and-shooting.hit:+}"]
        - ["[[large-target]]", "{large-target.hit:+}"]
    see_also: [natural-one, seven-plus]
    calculators: [shooting]
    effects:
      - {roll: hit, needs: base, when: shooting}
      - {change: hit-needed, add: bs, per: -1, when: shooting}
      - {change: reach, set: range}
      - {forbid: The target is out of range., when: [shooting, distance > reach]}

  - id: cover
    name: Cover
    asks:
      - What is the penalty to shoot someone behind a wall?
      - Is a partly obscured target harder to hit?
      - Is there hard and soft cover?
    summary: "{hit:+} to hit a target in cover."
    text: A shot at a target in cover is at {hit:+} to hit. There is only one grade of cover.
    figures: {hit: -1}
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, when: [shooting, cover], unless: ignores-cover}

  - id: long-range
    name: Long range
    aliases: [half range, short range]
    asks:
      - What is the penalty for shooting over half range?
    summary: "{hit:+} to hit beyond {share:%} of the weapon's range."
    text: >-
      A shot at a target beyond {share:%} of the weapon's range is at {hit:+} to hit. A target
      exactly at that distance is still at short range.
    figures: {hit: -1, share: 0.5}
    calculators: [shooting]
    effects:
      - {change: short-range, set: reach}
      - {change: short-range, multiply: share}
      - {grant: long-range, when: [shooting, distance > short-range], unless: no-long-range}
      - {roll: hit, add: hit, when: [shooting, long-range]}

  - id: moving-and-shooting
    name: Moving and shooting
    aliases: [moved]
    asks:
      - Can I move and shoot in the same turn?
      - Does pivoting or standing up count as moving?
      - What is the penalty for firing after moving?
    summary: "{hit:+} to hit if the shooter moved."
    text: >-
      A warrior who moved this turn shoots at {hit:+} to hit. Standing up and turning on the spot
      do not count as moving.
    figures: {hit: -1}
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, when: [shooting, moved], unless: no-move-penalty}

  - id: large-target
    name: Large target
    asks:
      - Is there a bonus to shoot an ogre, a troll or another big model?
    summary: "{hit:+} to hit a large target."
    text: A shot at a large target, such as a [[large|large creature]], is at {hit:+} to hit.
    figures: {hit: 1}
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, when: [shooting, "large-target or target-has:large"]}

  - id: natural-one
    name: A natural 1 to hit
    aliases: [natural one, always misses]
    asks:
      - Does a one always miss?
    summary: The rulebook does not say that a 1 always misses. By default here, it does.
    text: >-
      A very good shot can need 1 or less to hit. The rulebook never says that a natural 1 misses,
      while Warhammer Fantasy does. With that rule the lowest roll that can hit is {lowest}.
    figures: {lowest: 2}
    calculators: [shooting]
    effects:
      - {roll: hit, floor: lowest, when: core/natural-one=misses}
      - {note: A natural 1 misses all the same., when: [score-needed < lowest, core/natural-one=misses]}

  - id: seven-plus
    name: Needing 7 or more to hit
    aliases: [7+ to hit, seven plus]
    asks:
      - Can I hit if I need more than a six?
      - Does a six always hit?
    summary: The rulebook has no rule for it. By default here, such an attack cannot hit.
    text: >-
      Modifiers can push the score needed past what a die can show, and the rulebook does not say
      what happens then. Warhammer Fantasy asks for a 6 followed by a second die: {follow_up}+ when
      7 is needed, and one more for each point above that.
    figures: {follow_up: 4, always: 6}
    calculators: [shooting]
    effects:
      - {change: hit-follow-up, set: follow_up, when: core/seven-plus=six-then-more}
      - {roll: hit, ceiling: always, when: core/seven-plus=six-hits}
      - {note: No roll can reach the score needed., when: [score-needed > always, core/seven-plus=impossible], unless: hit-ceiling}

  - id: melee-to-hit
    name: Close combat to hit
    aliases: [weapon skill, ws, to hit chart, hand to hand, melee]
    asks:
      - What do I need to roll to hit in close combat?
      - What if our Weapon Skill is the same, or his is double mine?
    summary: "{better}+ against lower Weapon Skill, {worse}+ against more than {times} times yours, otherwise {even}+."
    text: Compare the two warriors' Weapon Skill, and roll a D6 for each attack.
    figures: {better: 3, even: 4, worse: 5, times: 2}
    grid:
      columns: [The target's Weapon Skill, Score needed]
      rows:
        - [Lower than yours, "{better}+"]
        - ["From yours up to {times} times yours", "{even}+"]
        - ["More than {times} times yours", "{worse}+"]
        - [Zero, Hit automatically]
    calculators: [melee]
    effects:
      - {change: outclassed-above, set: ws, per: times}
      - {roll: hit, needs: even, when: melee}
      - {roll: hit, needs: better, when: [melee, ws > target-ws]}
      - {roll: hit, needs: worse, when: [melee, target-ws > outclassed-above]}
      - {roll: hit, auto: pass, when: [melee, target-ws <= 0], text: A target with no Weapon Skill is hit automatically.}

  - id: strike-order
    name: Who strikes first
    aliases: [strike order, initiative order, charging, charge]
    asks:
      - Who goes first when both charge?
      - Who attacks first in close combat?
      - What if Initiative is equal or tied?
      - Does a spear strike before a charger?
      - What bonus do I get for charging?
      - Who hits first when I am charged by two enemies?
    summary: Chargers first, then by Initiative, then slow weapons, then anyone who just stood up.
    text: |-
      Both sides fight in every player's turn, in this order. Roll off any tie.

      - Those who strike first: chargers, and a [[spear]] in the first round. Among themselves they go by Initiative, so a charged spearman compares Initiative with the charger.
      - Everyone else, by Initiative.
      - Weapons that [[strikes-last|strike last]], even on a charge.
      - Warriors who stood up this turn.
    notes: The place of those who just stood up follows the Ultimate FAQ.
    calculators: [duel]
    effects:
      - {grant: first-round, when: charging or charged}
      - {change: strike-order, set: 1, when: charging, text: A charger strikes first.}
      - {change: strike-order, at_most: -2, when: just-stood, text: A warrior who just stood up strikes last.}

  - id: two-weapons
    name: Fighting with two weapons
    aliases: [two weapons, dual wield, off hand, additional hand weapon]
    asks:
      - Do I get an extra attack for a second weapon?
      - Is there a penalty for the off hand?
      - Which weapon makes which attack with sword and dagger?
    summary: A second weapon gives {attacks:+} attack, with no penalty to hit.
    text: >-
      A warrior with a weapon in each hand gets {attacks:+} attack, added after [[frenzy]], with no
      penalty to hit. One attack is made with either weapon, and all the rest with the other.
    notes: The calculator resolves attacks one after another, main hand first.
    figures: {attacks: 1}
    calculators: [melee]
    effects:
      - change: off-hand-attacks
        set: attacks
        when: ["weapon:melee", attacks >= 1]
        text: "{attacks:+} attack with the off hand."

  - id: parrying
    name: Parrying
    sheet: full
    aliases: [parry, parries]
    asks:
      - How many attacks can I parry?
      - Can I parry a six?
      - Can I reroll a parry with two swords, or sword and buckler?
      - Can I block a much stronger attack?
    summary: Once a phase, beat the attacker's highest hit die to cancel that hit.
    text: |-
      A warrior with a [[sword]] or a [[buckler]] may parry once in each close combat phase, against the first enemy to land a hit. Roll a D6. If it beats that enemy's highest roll to hit, that hit is cancelled. A 6 cannot be beaten.

      - With both a sword and a buckler, reroll a failed parry. Two swords give no reroll.
      - A blow whose Strength is {times} times the defender's own, or more, cannot be parried.
    notes: When both hands roll the same highest die, the calculator cancels the main hand's hit.
    figures: {times: 2}
    calculators: [melee]
    effects:
      - {grant: parry-beats, when: parry, unless: other-parry, text: The target may parry the best hit.}
      - roll: parry
        reroll: failed
        when: ["target-holds:sword", "target-holds:buckler"]
        unless: "target-holds:paired"
        text: Sword and buckler reroll a failed parry.
      - {change: parry-limit, set: target-strength, per: times}

  - id: diving-charge
    name: Diving charge
    asks:
      - Can I jump off a roof or a building onto an enemy?
      - Can I charge down from above?
    summary: Drop on an enemy for {strength:+} Strength and {hit:+} to hit.
    text: >-
      A warrior may charge by dropping up to {jumping-down.most}″ onto an enemy. Take one
      Initiative test for each full {jumping-down.step}″. If all are passed, the warrior has
      {strength:+} Strength and {hit:+} to hit in that close combat phase.
    figures: {strength: 1, hit: 1}
    calculators: [melee]
    inputs:
      - {name: diving-charge, label: Diving charge (tests passed), calculators: [melee]}
    effects:
      - {grant: charging, when: diving-charge, unless: later-round}
      - {roll: hit, add: hit, when: [melee, diving-charge], unless: later-round}
      - change: attack-strength
        add: strength
        when: [melee, diving-charge, "weapon:user-strength"]
        unless: later-round

  - id: armour-saves
    name: Armour saves
    aliases: [armor, armour, armor save, save modifier, saving throw]
    asks:
      - Does Strength reduce the armour save?
      - What is the save with armour and a shield?
      - When is armour negated?
    summary: Roll the armour's score or more. From Strength {from} up, each point worsens it by one.
    text: >-
      For each wound, roll a D6 and ignore the wound on the armour's score or more. Strong hits
      pierce armour, in shooting and close combat alike. Strength {from} worsens the save by one,
      and so does each further point, up to {most} in all.
    notes:
      - A save worsened past 6+ is no save, and the lowest roll that can ever save is {lowest}.
    figures: {from: 4, most: 6, lowest: 2, always: 6}
    see_also: [light-armour, heavy-armour, ithilmar-armour, gromril-armour, shield, helmet]
    calculators: [melee]
    effects:
      - {change: strength-save-from, set: from}
      - {change: strength-save-most, set: most}
      - {roll: armour, floor: lowest, fallback: true}
      - roll: armour
        ceiling: always
        when: ["weapon:eases-saves", unarmoured, core/no-armour=always-six]
        text: A target with no armour always saves on {always}+ against this weapon.

  - id: attacking-the-fallen
    name: Attacking the fallen
    aliases: [knocked down, stunned, finish off]
    asks:
      - What happens when a warrior is stunned or knocked down?
      - Do I hit a prone model automatically?
      - How do I finish off someone on the ground?
      - Can I stun a model and take it out in the same turn?
      - Can I shoot a stunned model?
    summary: The knocked down are hit automatically and fall to one wound. The stunned are simply taken out.
    text: |-
      - **Knocked down.** In close combat the warrior is hit automatically and cannot parry. One unsaved wound takes it out of action, with no injury roll.
      - **Stunned.** In close combat the warrior is taken out of action with no dice.
      - A warrior cannot floor an enemy and finish it off in the same phase, but a friend who strikes later can.
      - Nobody may attack the fallen while fighting a standing enemy.
      - Shots at the fallen are rolled as usual.
    notes: The calculator gives what the blows do. A fallen target that they fail to wound counts as unharmed, though it is still down.
    calculators: [gang, melee]
    effects:
      - {roll: hit, auto: pass, when: [melee, target-state=knocked-down], text: A knocked-down target is hit automatically.}
      - {outcome: out_of_action, when: [melee, target-state=knocked-down], text: One unsaved wound takes it out of action.}
      - {grant: slain, when: [melee, target-state=stunned], text: A stunned target is taken out with no dice.}

  - id: recovery
    name: Recovery
    aliases: [recovery phase, stand up]
    asks:
      - When does a knocked down model get back up?
      - How long does stunned last?
      - Can I charge or shoot after standing up?
      - Do lost wounds come back?
    summary: At the start of your turn the stunned become knocked down, and the knocked down stand up.
    text: >-
      At the start of your turn, your stunned warriors become knocked down, and your knocked-down
      warriors stand up. One who stands up moves at half rate that turn, and may shoot or cast. It
      cannot run or charge, and it strikes last. Its Wounds stay at zero, so each new wound means
      another roll for [[injuries]].
    calculators: [duel]
    effects:
      - {use: recovery, text: "In its own turn, a stunned warrior becomes knocked down and a knocked-down one stands up."}

  - id: mounted
    name: Mounted warriors
    sheet: never
    aliases: [cavalry, rider]
    summary: Some weapons work differently, or only, from the saddle.
    text: Some weapons, such as the [[lance]] and the [[spear]], have rules for a mounted warrior.
    see_also: [mounted-warriors/riding]
    inputs:
      - {name: mounted, label: Mounted, calculators: [melee]}
      - {name: target-mounted, label: The target is mounted, calculators: [melee]}

tables:
  - id: to-wound
    name: To wound
    aliases: [wound chart, strength against toughness]
    asks:
      - What do I need to roll to wound?
      - What wounds a higher Toughness?
    summary: The score that a hit needs to wound, by Strength and Toughness.
    text: >-
      Roll a D6 for each hit, in shooting and close combat alike. A dash means that the hit cannot
      wound.
    notes:
      - After modifiers, Strength and Toughness are held to the edges of the chart.
      - A warrior whose own Strength is zero cannot wound with it.
      - However it is modified, the lowest roll that can wound is {lowest}.
    figures: {lowest: 2}
    chart:
      rows: Strength
      columns: Toughness
      cells:
        - [4, 5, 6, 6, null, null, null, null, null, null]
        - [3, 4, 5, 6, 6, null, null, null, null, null]
        - [2, 3, 4, 5, 6, 6, null, null, null, null]
        - [2, 2, 3, 4, 5, 6, 6, null, null, null]
        - [2, 2, 2, 3, 4, 5, 6, 6, null, null]
        - [2, 2, 2, 2, 3, 4, 5, 6, 6, null]
        - [2, 2, 2, 2, 2, 3, 4, 5, 6, 6]
        - [2, 2, 2, 2, 2, 2, 3, 4, 5, 6]
        - [2, 2, 2, 2, 2, 2, 2, 3, 4, 5]
        - [2, 2, 2, 2, 2, 2, 2, 2, 3, 4]
    calculators: [melee]
    effects:
      - {roll: wound, table: to-wound}
      - {roll: wound, floor: lowest, fallback: true}
      - roll: wound
        auto: fail
        when: ["weapon:user-strength", own-strength <= 0]
        text: A warrior with no Strength cannot wound.

  - id: critical-hits
    name: Critical hits
    aliases: [crit, critical, criticals]
    asks:
      - What happens on a six to wound?
      - How many critical hits can I cause in a turn?
      - Do critical hits ignore armour?
    summary: A {natural} to wound is critical, unless a {natural} was needed.
    text: |-
      A roll of {natural} to wound is a critical hit, unless a {natural} was needed to wound at all. Roll on this table.

      - A warrior causes one critical hit in a close combat phase at most: the first that it rolls.
      - Falls and damage spells never cause one.
      - A weapon that already causes several wounds uses the larger number. The two do not multiply.
    notes: The injury bonus goes only on the rolls that the critical hit's own wounds cause.
    figures: {natural: 6}
    dice: D6
    rows:
      - roll: 1-2
        text: "{wounds} wounds. The armour save is taken once, before the wound is doubled."
        figures: {wounds: 2, armour: 1}
      - roll: 3-4
        text: "{wounds} wounds, with no armour save."
        figures: {wounds: 2, armour: 0}
      - roll: 5-6
        text: "{wounds} wounds, with no armour save, and {injury:+} on each injury roll."
        figures: {wounds: 2, armour: 0, injury: 2}
    calculators: [melee]
    effects:
      - {roll: critical, table: critical-hits}
      - {roll: critical, needs: natural}
      - {roll: critical, tries: unlimited, when: [shooting, core/shooting-criticals=each-shot]}

  - id: injuries
    name: Injuries
    aliases: [injury roll, injury table, out of action]
    asks:
      - When is a warrior knocked down, stunned or out of action?
      - What happens at zero wounds?
      - What do I roll when a model loses its last wound?
      - When do I take a model off the table?
      - Is my warrior dead, knocked down or stunned?
    summary: Roll for the wound that takes a warrior's last Wound, and for each after it. The worst counts.
    text: >-
      Roll on this table for the wound that brings a warrior's Wounds to zero, and again for each
      wound after that. Only the worst result counts. So a critical hit on a warrior with one Wound
      rolls twice.
    notes: The two rolls for a critical hit follow the Ultimate FAQ.
    dice: D6
    rows:
      - {roll: 1-2, name: Knocked down, outcome: knocked_down}
      - {roll: 3-4, name: Stunned, outcome: stunned}
      - {roll: 5-6, name: Out of action, outcome: out_of_action}
    see_also: [concussion, hard-to-kill, no-pain, helmet, attacking-the-fallen, recovery]
    calculators: [melee]
    effects:
      - {roll: injury, table: injuries}

  - id: artillery-die
    name: Artillery die
    aliases: [artillery dice]
    summary: A Warhammer Fantasy die with five even numbers and a misfire.
    die: {faces: [2, 4, 6, 8, 10, misfire]}

  - id: scatter-die
    name: Scatter die
    aliases: [scatter dice]
    summary: A Warhammer Fantasy die whose faces are hits and arrows.
    die: {faces: [hit, hit, arrow, arrow, arrow, arrow]}

hazards:
  - id: fall
    name: Falling
    aliases: [fall damage]
    asks:
      - How much damage does a fall do?
      - What if I fall off a roof or a building?
      - Does armour save against falling?
    summary: "{hits} hits with a Strength equal to the inches fallen, and no armour save."
    text: >-
      A warrior who falls takes {hits} hits. Their Strength is the height of the fall in inches.
      Armour gives no save, and there are no critical hits.
    figures: {hits: D3}
    procedure: harm
    calculators: [hazards]
    inputs:
      - {name: height, label: Height, kind: distance, default: 3, calculators: [hazards]}
    effects:
      - {grant: falling-roll}
      - {change: hits, set: hits}
      - {change: attack-strength, set: height}
      - {roll: wound, auto: fail, when: height <= 0, text: There is no drop.}
      - {roll: armour, auto: fail, text: ""}  # The summary says so.
      - {roll: critical, auto: fail}

  - id: jumping-down
    name: Jumping down
    aliases: [jump down]
    asks:
      - How far can I drop from a ledge or a roof safely?
    summary: One Initiative test for each full {step}″, up to {most}″. Fail one, and the warrior falls.
    text: >-
      A warrior may jump down as far as {most}″. Take one Initiative test for each full {step}″.
      If any is failed, the warrior [[fall|falls]].
    figures: {most: 6, step: 2}
    procedure: harm
    test: {on: initiative, pass: unharmed, fail: falls}
    calculators: [hazards]
    inputs:
      - {name: height, label: Height, kind: distance, default: 3, calculators: [hazards]}
    effects:
      - {grant: falling-roll}
      - {use: harm-from, entry: fall}
      - {change: checks, set: height, text: ""}
      - {change: checks, divide: step, text: "One test for each full {step}″."}
      - {change: longest-jump, set: most, text: ""}
      - {forbid: "A warrior cannot jump down more than {most}″.", when: height > longest-jump}

  - id: climbing
    name: Climbing, leaping and edges
    aliases: [climb, leap a gap, falling off]
    asks:
      - Do I fall if I am knocked down near an edge or a ledge?
      - What test do I take to climb a wall?
      - How do I jump across a gap between buildings?
    summary: One Initiative test to climb, to leap a gap, or to keep from falling off an edge.
    text: >-
      Take one Initiative test to climb, or to leap a gap of up to {gap}″. A warrior who is knocked
      down or stunned within {edge}″ of an edge takes one too. The calculator gives the odds when a
      failure means a [[fall]].
    figures: {gap: 3, edge: 1}
    procedure: harm
    test: {on: initiative, pass: unharmed, fail: falls}
    calculators: [hazards]
    inputs:
      - {name: height, label: Height, kind: distance, default: 3, calculators: [hazards]}
    effects:
      - {grant: falling-roll}
      - {use: harm-from, entry: fall}

equipment:
  - {id: light-armour, name: Light armour, aliases: [light armor], one_tap: true, price: 20, armour_save: 6, summary: "Saves on {armour_save}+."}
  - id: heavy-armour
    name: Heavy armour
    asks:
      - Does armour slow me down?
    one_tap: true
    aliases: [heavy armor]
    price: 50
    armour_save: 5
    figures: {movement: -1}
    summary: Saves on {armour_save}+. With a shield as well, {movement:+} Movement.
    notes: The Movement penalty follows the BSData catalogue.
    effects:
      - {use: heavy-armour, side: any}
  - id: ithilmar-armour
    name: Ithilmar armour
    aliases: [ithilmar armor]
    price: 90
    rarity: 11
    armour_save: 5
    summary: Saves on {armour_save}+, and never slows its wearer.
    notes: That it costs no Movement follows the BSData catalogue.
  - id: gromril-armour
    name: Gromril armour
    asks:
      - What is the best armour?
    one_tap: true
    aliases: [gromril armor]
    price: 150
    rarity: 11
    armour_save: 4
    summary: Saves on {armour_save}+, and never slows its wearer.
    notes: That it costs no Movement follows the BSData catalogue.
  - id: helmet
    name: Helmet
    asks:
      - How do I avoid being stunned?
    one_tap: true
    aliases: [helm, bone helmet]
    price: 10
    figures: {needs: 4}
    summary: On {needs}+, stunned becomes knocked down.
    text: >-
      When the wearer is stunned, roll a D6. On {needs}+ it is knocked down instead. Strength does
      not change this roll.
    calculators: [melee]
    effects:
      - {grant: helmet, side: target, text: ""}
      - {roll: stun, needs: needs, fallback: true, side: any, when: helmet}
      - {roll: stun, against: each, side: any, when: [helmet, core/helmet=each-roll]}

rulings:
  - id: natural-one
    rule: natural-one
    question: Does a natural 1 always miss?
    options:
      - {id: misses, text: A natural 1 always misses.}
      - {id: as-written, text: A 1 hits if the score needed is 1 or less.}
    reason: The rulebook is silent, so the best shots could never miss. Warhammer Fantasy says that a 1 misses.
  - id: seven-plus
    rule: seven-plus
    question: Can an attack that needs 7 or more hit?
    options:
      - {id: impossible, text: It cannot hit.}
      - {id: six-then-more, text: "It needs a 6, then a second die: {follow_up}+ for 7, and one more for each point above."}
      - {id: six-hits, text: "A natural {always} always hits."}
    reason: The rulebook gives no way to roll more than a die shows, so the literal reading is the default.
  - id: shooting-criticals
    rule: critical-hits
    question: How many critical hits can several shots cause?
    options:
      - {id: one, text: "One in a shooting phase, as in close combat."}
      - {id: each-shot, text: Every hit may cause its own.}
    reason: The limit is worded for close combat only. Keeping it treats shots and blows alike.
  - id: helmet
    rule: helmet
    question: With several injury rolls, how often is the helmet rolled?
    options:
      - {id: worst-result, text: "Once, against the worst result."}
      - {id: each-roll, text: Against each stunned result.}
    reason: The rulebook does not say. Only the worst injury counts, so only that one needs saving.
  - id: no-armour
    rule: armour-saves
    question: What save does a dagger or the like give a target with no armour?
    options:
      - {id: net, text: "No armour counts as 7+ and all modifiers add up, so a strong blow cancels the save."}
      - {id: always-six, text: "It always saves on {always}+, whatever the Strength."}
    reason: The dagger's rule gives the unarmoured a save, and does not say whether Strength still worsens it.
