topic: play
rules:
  - id: the-turn
    name: The turn
    aliases: [turn sequence, phases, turn order]
    asks:
      - What order do the phases come in?
      - What can I do in my turn?
    summary: Recovery, movement, shooting, and then close combat, in which both sides fight.
    text: |-
      Players take turns. A [[rout-test]], if one is due, opens the turn.

      - **Recovery.** [[rally|Rally]] the fleeing, and let the fallen [[recovery|recover]].
      - **Movement.** Charges come first, then compulsory moves such as fleeing, and then the rest.
      - **Shooting.** Each warrior who can may shoot one weapon, in any order.
      - **Close combat.** Everyone in a combat fights, on both sides.
  - id: measuring
    name: Measuring between bases
    sheet: never
    aliases: [measuring, base size, base sizes]
    summary: The map measures from base to base, and takes a base to be {base}mm across, or {large_base}mm under a large creature.
    text: |-
      The [[large|large creatures]] get a round base of {large_base}mm on the darkness map, and everyone else one of {base}mm. A distance is the gap between two bases. You can give any piece the size that its model really has.
    notes: These sizes are common ones that we chose for the map. They are no rule of the game.
    figures: {base: 25, large_base: 40}
    effects:
      - {change: base-width, set: base, when: "not has:large"}
      - {change: base-width, set: large_base, when: "has:large"}
  - id: moving
    name: Moving and terrain
    aliases: [movement, terrain, difficult ground, very difficult ground, obstacles, ladders]
    asks:
      - How far can I move?
      - Does rubble or rough ground slow me?
      - Can I climb a ladder or stairs?
      - How do I cross a low wall or a fence?
    summary: Move up to your Movement, at {difficult:%} on difficult ground and {very_difficult:%} on very difficult.
    text: |-
      A warrior moves any way it likes, up to its Movement in inches, or it may [[running|run]]. One who runs cannot shoot or hide that turn, but may cast.

      - Floors, stairs, ladders, ropes, doors and hatches cost nothing extra, even on a charge.
      - Steep slopes, bushes and pitched roofs are difficult ground: {difficult:%} of the usual rate.
      - Crawlways and the like are very difficult: {very_difficult:%}.
      - A barrier lower than {barrier}″ is crossed for free.
    figures: {difficult: 0.5, very_difficult: 0.25, barrier: 1}
  - id: declaring-charges
    name: Declaring a charge
    aliases: [failed charge, charging two enemies, charge declaration]
    asks:
      - What if my charge falls short?
      - Can I measure before I charge?
      - Can I charge two models at once?
      - Do I need line of sight to charge?
      - Can I fight across a wall, a barricade or an obstacle?
    summary: Name the target before measuring. If it is out of reach, make only a normal move towards it.
    text: |-
      Declare charges before any other move, and without measuring. The charger takes the most direct way, up to [[running|its charge distance]]. There is no other way into a combat.

      - You need a clear line to the target, or a test for one that is [[hiding|just out of sight]]. If that test fails, the warrior may still move, shoot and cast.
      - A charger who falls short moves its normal Movement towards the target. It may cast, but not shoot.
      - A charger who can touch several enemies may engage them all.
      - Warriors on either side of a low wall count as touching.
    see_also: [intercepting, diving-charge, fear-charge, strike-order]
  - id: intercepting
    name: Intercepting a charge
    aliases: [intercept, interception]
    asks:
      - Can I block a charge on my friend?
      - Can I charge past an enemy?
    summary: One enemy within {reach}″ of a charger's path, and not in a combat, may take the charge instead.
    text: |-
      An enemy who is not in a combat and is within {reach}″ of the charger's path may step in. Only one may try against each charger, and the charger still counts as charging.

      - If the charger causes [[fear]], the interceptor must pass the test or stay where it is.
      - If the interceptor causes fear, the charger tests as if it had been charged.
    figures: {reach: 2}
  - id: climbing-and-leaping
    name: How far to climb and leap
    aliases: [climbing up, climbing down, jumping gaps]
    asks:
      - How high can I climb in a turn?
      - What if I fail a climbing test?
      - Can I climb while charging or running?
      - Can animals climb?
      - How far can I jump?
    summary: Climb up to your Movement from a wall that you start the phase touching. Leap a gap without measuring it.
    text: |-
      - To climb, start the movement phase touching the wall. It may be no higher than the warrior's Movement, and what is left over may be walked. Animals cannot climb, and nobody runs while climbing.
      - Take [[climbing|the test]]. A failure going up means no move that turn. A failure going down is a [[fall]] from the top.
      - A leap over a gap comes out of the move, and may be part of a run or a charge. With too little move left, the warrior falls.
      - [[jumping-down]] uses none of the move.
      - A warrior who falls neither moves on nor hides that turn.
  - id: choosing-targets
    name: Choosing a target
    aliases: [closest target, nearest target, line of sight, who can shoot, elevated position, shooting from above]
    asks:
      - Must I shoot the nearest enemy?
      - Can I pick my target from a roof or high ground?
      - Can a model see behind it?
      - Can I measure range before shooting?
    summary: Shoot the closest enemy that you can see, unless another is easier to hit or you are high up.
    text: |-
      A warrior sees all round, judged from the model's eyes. Choose the target before measuring: a shot out of range misses. It must be the closest enemy, but:

      - You may choose one further off that is easier to hit.
      - You may pass over enemies who are fleeing, knocked down or stunned.
      - You may always choose a [[large-target]].
      - From more than {height}″ up you may choose freely, unless you can see an enemy in the same building.

      A shot that misses only because of [[cover]] hits the cover, which may be another warrior.
    figures: {height: 2}
  - id: shooting-into-combat
    name: Shooting into combat
    aliases: [shoot into melee, shooting into melee, friendly fire]
    asks:
      - Can I shoot an enemy who is fighting my own model?
      - Can I shoot while engaged?
    summary: Nobody may shoot at a warrior who is in a close combat, or out of one.
    see_also: [pistol-in-close-combat, shooting-to-hit]
  - id: who-can-fight
    name: Who can fight
    aliases: [base contact, engaged, splitting attacks, dividing attacks]
    asks:
      - Can I split my attacks between two enemies?
      - Does facing matter in a fight?
      - Do I fight back in my opponent's turn?
    summary: Warriors whose bases touch fight, whichever way they face. Share out attacks before rolling.
    text: >-
      Every warrior who touches an enemy fights in both players' turns. One who touches several may
      share its attacks among them, and must say how before any roll to hit.
    see_also: [strike-order, attacking-the-fallen]
  - id: leaving-combat
    name: Leaving a combat
    aliases: [leaving a fight, moving from combat, breaking from combat, disengage]
    asks:
      - Can I walk away, retreat or escape from close combat?
    summary: A warrior may walk away only if all its opponents are knocked down or stunned.
    text: |-
      Nobody leaves a combat by choice while an opponent is standing. Once they are all knocked down or stunned, the warrior may move off, or charge someone else.

      A warrior who fails an [[all-alone]] test breaks away and [[running-away|flees]]. One who has just stood up in a combat must stay.
  - id: crawling
    name: Crawling
    aliases: [crawl]
    asks:
      - Can a knocked down model move?
    summary: A knocked-down warrior may crawl {distance}″, and cannot fight, shoot or cast.
    text: >-
      A knocked-down warrior may crawl {distance}″ in its movement phase. It may crawl away from an
      enemy only if that enemy is fighting someone else. A stunned warrior does nothing at all.
    figures: {distance: 2}
    see_also: [recovery, attacking-the-fallen]
  - id: running-away
    name: Running away
    aliases: [flee, charging the fleeing]
    asks:
      - How far does a fleeing model run?
      - What if I charge a fleeing model?
      - What if a model flees off the table?
    summary: Until it rallies, a fleeing warrior runs {all-alone.run}″ a turn towards the nearest table edge.
    text: >-
      A fleeing warrior who does not [[rally]] runs {all-alone.run}″ towards the nearest edge, around
      any enemies, and is out of the battle if it gets there. If it is charged, move the charger into
      contact, and it then runs that far again before any blow. In the turn in which it rallies, it
      may only turn and cast.
  - id: voluntary-rout
    name: Routing by choice
    aliases: [concede, withdraw, voluntarily rout]
    asks:
      - Can I give up, surrender or quit the game early?
      - When may I choose to rout?
    summary: With {rout-test.share:%} of the warband out of action, you may give up at the start of your turn.
    see_also: [rout-test]
  - id: warband-rating
    name: Warband rating
    sheet: after
    aliases: [rating]
    asks:
      - How do I calculate my warband's rating?
    summary: Each warrior is worth {warrior_rating}, or {large_rating} if large, plus its experience.
    text: >-
      Add {warrior_rating} for each warrior, or {large_rating} for a [[large|large creature]], and
      then all their experience. A hired sword has a rating of its own in place of these.
    figures: {warrior_rating: 5, large_rating: 20}
