topic: psychology
rules:
  - id: characteristic-test
    name: Characteristic test
    topic: combat
    aliases: [strength test, toughness test, initiative test]
    asks:
      - How do I take an Initiative, Strength or Toughness test?
    summary: Roll a D6 and pass on the characteristic or less. A {fails_on} always fails.
    text: >-
      Roll a D6. The test is passed if the die shows the characteristic or less. A natural
      {fails_on} fails however high the characteristic is. A natural 1 has no special power, so a
      characteristic of 0 never passes.
    notes: The point about a characteristic of 0 follows the Ultimate FAQ.
    figures: {fails_on: 6}
    effects:
      - {roll: test, fumble: fails_on}

  - id: leadership-tests
    name: Taking a Leadership test
    aliases: [ld, morale]
    asks:
      - How do I roll a Leadership test?
    summary: Roll {dice} and pass on the warrior's Leadership or less.
    text: >-
      Roll {dice}. The test is passed if the total is the warrior's Leadership or less. No total
      passes or fails by itself. A warrior near the [[leader]] may use the leader's Leadership.
    figures: {dice: 2D6}
    calculators: [psychology]
    effects:
      - {change: leadership-dice, set: dice}

  - id: leader
    name: Leader's Leadership
    aliases: [leader, captain's leadership]
    asks:
      - How close must I be to use the captain's Leadership?
      - Can I use a stunned leader's Leadership?
    summary: Warriors within {reach}″ of the leader may test on the leader's Leadership.
    text: >-
      A warrior within {reach}″ of the warband's leader may take a Leadership test on the leader's
      value. A leader who is knocked down, stunned or fleeing lends nothing.
    figures: {reach: 6}
    see_also: [battle-tongue]
    calculators: [psychology]
    effects:
      - {change: leader-reach, set: reach}
      - {grant: cannot-lead, when: leader-state=stunned}
      - {grant: cannot-lead, when: leader-state=knocked-down or leader-state=fleeing, unless: bottle}
      - change: leadership
        at_least: leader-leadership
        when: [psychology, leader-leadership > 0, leader-distance <= leader-reach]
        unless: [leader-down, on-own-leadership]
        text: The leader is close enough, so the better Leadership counts.

  - id: rout-test
    name: Rout test
    sheet: full
    aliases: [rout, routing, voluntary rout, bottle]
    asks:
      - When do I start taking rout tests?
      - How many casualties before my warband breaks?
      - Whose Leadership do I use if my leader is out of action?
      - How does the game end?
      - What if I have lost a quarter of my warband?
    summary: With {share:%} of the warband out of action, test every turn or lose the game.
    text: |-
      At the start of each of your turns, count your warriors who are out of action. If they are {share:%} or more of the warband, test on the leader's Leadership. If you fail, you lose the game.

      - If the leader is stunned or out of action, test on the best Leadership among the warriors who are neither, with no penalty.
      - You may choose to rout once the same {share:%} are out of action.
      - Hired swords count towards the losses, but never lend their Leadership.
      - Some warbands count certain models as a half or as nothing, and some skills reroll a failed test.
    notes: The last two points follow a fan-made tracker's reading of the rules.
    figures: {share: 0.25}
    calculators: [bottle]
    effects:
      - {use: bottle-rule}
      - {grant: bottle-before-recovery}
      - {grant: bottle-before-rally}
      - {change: losses, add: out-of-action}
      - {change: test-share, set: share}
      - {change: leave-share, set: share}
      - change: leadership
        set: next-leadership
        when: [bottle, leader-down]
        text: The leader cannot lead, so the next best Leadership is used.

  - id: frenzy
    name: Frenzy
    aliases: [frenzied, berserk]
    asks:
      - Does frenzy double my attacks?
      - How do I lose frenzy?
    summary: Must charge, multiplies Attacks by {attacks}, and is lost when the warrior is floored.
    text: |-
      - A frenzied warrior must charge if an enemy is in range.
      - Multiply its Attacks by {attacks}. The attack of a second weapon is added afterwards.
      - While it is within charge range, it ignores all other psychology.
      - Once it is knocked down or stunned, the frenzy is gone for good.
    figures: {attacks: 2}
    calculators: [melee]
    effects:
      - change: attacks
        multiply: attacks
        when: [melee, frenzy]
        unless: was-floored
        text: Frenzy multiplies the warrior's Attacks by {attacks}.
      - grant: fearless
        when: frenzied or frenzy
        text: A frenzied warrior ignores other psychology.

  - id: hatred
    name: Hatred
    aliases: [hates, hate]
    asks:
      - Do I reroll misses against a hated enemy?
    summary: Reroll misses in the first round of each close combat.
    text: >-
      A warrior fighting an enemy that it hates rerolls its misses in the first round of each
      close combat.
    calculators: [melee]
    effects:
      - roll: hit
        reroll: failed
        when: [melee, hatred, first-round]
        text: Misses are rerolled in the first round.

tests:
  - id: leadership
    name: Plain Leadership test
    sheet: never
    summary: Any Leadership test that has no rule of its own here.
    text: >-
      Choose this in the calculator when a scenario or special rule asks for a Leadership test.
      See [[leadership-tests]].
    calculators: [psychology]

  - id: fear
    name: Fear
    aliases: [charged by fear, fear test]
    asks:
      - What if something scary charges me?
      - What happens if I fail a fear test?
    default: true
    summary: Test when a fearsome enemy charges you. Fail, and you need {needs}s to hit that round.
    text: >-
      A warrior charged by an enemy that [[causes-fear|causes fear]] takes a Leadership test. On a
      failure it needs {needs}s to hit in that round, whoever it strikes. A pass costs nothing.
      Warriors who cause fear themselves do not test.
    figures: {needs: 6}
    see_also: [fear-charge]
    calculators: [psychology, melee]
    effects:
      - {use: fear-test, side: any}
      - {grant: no-test, when: fearless or feels-no-fear}
      - {grant: no-test, when: "has:causes-fear", text: A warrior who causes fear does not feel it.}
      - roll: hit
        floor: needs
        side: any
        when: [melee, fear=failed]
        unless: [fearless, feels-no-fear, "has:causes-fear"]
        text: After a failed fear test, only a {needs} hits.

  - id: fear-charge
    name: Charging a fearsome enemy
    aliases: [charge fear]
    asks:
      - Do I test to charge something scary, such as a zombie or a vampire?
    summary: Pass a Leadership test to charge an enemy that causes fear, or stay put.
    text: >-
      A warrior must pass a Leadership test to charge an enemy that [[causes-fear|causes fear]].
      On a failure it stays where it is. Warriors who cause fear themselves do not test.
    calculators: [psychology]
    effects:
      - {grant: no-test, when: fearless or feels-no-fear}
      - {grant: no-test, when: "has:causes-fear", text: A warrior who causes fear does not feel it.}

  - id: all-alone
    name: All alone
    sheet: full
    aliases: [all alone test]
    asks:
      - Do I test when outnumbered?
      - What if two enemies gang up on my lone model?
      - Do I get free hits when he runs away?
    summary: Facing {enemies} or more enemies with no friend within {reach}″, test or run.
    text: >-
      At the end of its own close combat phase, a warrior takes a Leadership test if it is fighting
      {enemies} or more enemies and has no friend within {reach}″ who is standing and not fleeing.
      On a failure each of those enemies lands one automatic hit, and the warrior runs {run}″.
    figures: {enemies: 2, reach: 6, run: 2D6}
    calculators: [psychology]
    effects:
      - {use: all-alone-test, side: any}
      - {grant: no-test, when: fearless}

  - id: rally
    name: Rally
    aliases: [rallying, stop fleeing]
    asks:
      - How do I stop a model running away?
    summary: A fleeing warrior stops by passing a Leadership test in the recovery phase.
    text: >-
      A fleeing warrior takes a Leadership test in its recovery phase, and stops fleeing if it
      passes. It may not try while the nearest model is an active enemy.
    calculators: [psychology]
    inputs:
      - {name: enemy-nearest, label: The nearest model is an active enemy, calculators: [psychology]}
    effects:
      - {use: rally-test, side: any}
      - {forbid: A warrior cannot rally while the nearest model is an active enemy., when: enemy-nearest}

  - id: stupidity
    name: Stupidity
    aliases: [stupidity test]
    asks:
      - What does a stupid troll or rat ogre do?
      - What if I fail a stupidity test and stand drooling?
    summary: Test at the start of each turn. Fail, and the warrior neither attacks nor casts.
    text: >-
      A [[stupid]] warrior takes a Leadership test at the start of each of its own turns. On a
      failure it makes no attacks and casts no spells until its next test. Enemies still roll to
      hit it. If it is not in close combat, roll on this table.
    dice: D6
    rows:
      - {roll: 1-3, name: Shambles, text: "It moves straight ahead at half rate, and neither shoots nor charges."}
      - {roll: 4-6, name: Stands idle, text: It does nothing.}
    calculators: [psychology, melee]
    effects:
      - {use: stupidity-test, side: any}
      - {grant: no-test, when: fearless}
      - {forbid: A warrior who failed a stupidity test makes no attacks., side: any, when: [melee, stupid]}

  - id: terror
    name: Terror
    sheet: full
    aliases: [terror test]
    summary: From Warhammer Fantasy. Test once a battle near a terrifying creature, or flee.
    text: >-
      A warrior takes one terror test in a battle: when it charges the creature, when the creature
      charges it, or when it starts a turn within {reach}″ of the creature. On a failure it flees.
      From then on the creature only causes [[fear]] in it.
    notes: >-
      Mordheim has no terror. This is the rule of Warhammer Fantasy's sixth edition, kept here
      because [[fear-of-the-dark/night-terror|night fighting]] changes it. The two editions before
      it gave terror a longer reach.
    figures: {reach: 6}
    known: {reach: assumed}
    calculators: [psychology]
    inputs:
      - name: distance
        label: Distance to the creature
        kind: distance
        calculators: [psychology]
        help: Leave it empty for a charge.
    effects:
      - {grant: never-asked, unless: terror-is-played}
      - {change: terror-reach, set: reach, when: distance >= 0}
      - {grant: no-test, when: fearless}
      - {grant: no-test, when: distance > terror-reach, text: The creature is too far away to cause terror.}

  - id: panic
    name: Panic (Warhammer Fantasy)
    summary: A Leadership test that some articles call for. The base game has no panic.
    text: >-
      Mordheim has no panic test, but the [[fear-of-the-dark/night-stalkers]] force one. Take it as
      a Leadership test. The Psychology article gives [[psychology/panic|a full rule]].
    calculators: [psychology]
    effects:
      - {grant: never-asked, unless: panic-is-played}
      - {grant: no-test, when: fearless}
