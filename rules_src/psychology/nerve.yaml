topic: psychology
rules:
  - id: group-tests
    name: Testing as a group
    aliases: [henchmen group test, hero in the group]
    summary: A henchman group takes one Leadership test, on the best value that it can use.
    text: |-
      A henchman group rolls once for a [[core/leadership-tests|Leadership test]], and all its members pass or fail together.

      - Use the models' own Leadership, or the leader's if the leader is within {core/leader.reach}″.
      - The group may always use the best Leadership in it, such as that of a hero who has joined it.
      - Some things, such as spells, make one member test alone. Only that member suffers if it fails.
      - A test has modifiers or other dice only where its own rule says so.
    source_line: 1
    calculators: [psychology]
    inputs:
      - name: group-leadership
        label: Best Leadership in the group
        kind: characteristic
        calculators: [psychology]
        help: That of a hero who has joined it, for instance.
    effects:
      - {grant: groups-test-together}
      - change: leadership
        at_least: group-leadership
        when: [psychology, group-leadership > 0]
        unless: on-own-leadership
        text: The best Leadership in the group counts.

  - id: coherency
    name: Coherency
    aliases: [group coherency, henchmen groups]
    asks:
      - Must henchmen stay together?
    summary: The members of a henchman group stay within {reach}″ of each other.
    text: |-
      Every henchman belongs to a group, usually of {smallest} to {largest}. Its members must keep within {reach}″ of each other. If they get separated, by shooting for instance, close the gap in your next movement phase. A hero may join a group, and lends it his Leadership.

      Coherency is set aside in these cases:

      - From a charge until all the close combats are over, so members may charge different targets.
      - For a model that psychology forces away, as [[frenzy]] does.
      - For fleeing models, who split up if the terrain leads them to. A group that rallies must then close up again. If only one model fled and rallied, it alone has to move back.
    figures: {reach: 6, smallest: 1, largest: 5}
    source_line: 2

  - id: recovery-order
    name: Order of recovery
    aliases: [recovery phase order, rallying groups]
    summary: Recover the fallen, rally the fleeing, take the bottle test, and check for panic last.
    text: |-
      In your recovery phase:

      - Turn over your stunned models, and stand up those who were knocked down.
      - Try to [[core/rally]] each fleeing hero or henchman group with a Leadership test. Those who pass move and fight as normal. Those who fail keep [[fleeing]].
      - Take the [[bottle-test]] if it is due.
      - Last, test for [[panic]] with each henchman group that has a fleeing friend within {panic.reach}″, even a group of one.
    source_line: 2
    calculators: [psychology]
    effects:
      - {note: "Rally after the fallen have recovered, and before checking for panic.", when: test=rally}

  - id: fleeing
    name: Fleeing
    aliases: [flee, run away]
    summary: A fleeing model moves {distance}″ a turn towards the nearest table edge until it rallies.
    text: |-
      A model that panics, or fails a test such as [[fear]], runs from the cause towards the nearest table edge. It moves {distance}″ each turn until it rallies. If it reaches the edge, it leaves the battle.

      Models flee towards safety, so allow for special terrain, the scenario's set-up, and edges that water or the like cuts off. Never pick a direction because it suits you. If in doubt, have your opponent move them.
    figures: {distance: 2D6}
    source_line: 2

  - id: frenzy
    name: Frenzy
    sheet: full
    aliases: [frenzied, berserk]
    replaces: [core/frenzy]
    summary: Must charge, multiplies Attacks by {attacks}, and never flees. It can be held back by a test.
    text: |-
      A model that is subject to frenzy becomes frenzied once an enemy is within its charge reach, unless it [[restrain-frenzy|restrains itself]]. While it is frenzied:

      - It must charge an enemy that is in reach.
      - Multiply its basic Attacks by {attacks}. An additional weapon adds its attack afterwards.
      - It is immune to psychology, and never flees.
      - It ignores [[coherency]] for as long as it can charge someone, and its group may ignore it. One charge after another can take it {strays}″ or so away. Once calm it must rejoin them, though they need not wait for it.
      - If its warband bottles out, it stays until the turn after.

      The frenzy lasts until the model restrains itself. A model that is knocked down or stunned loses its frenzy for the rest of the battle.
    figures: {attacks: 2, strays: 18}
    source_line: 5
    calculators: [melee, psychology]
    effects:
      - {grant: frenzied-stay}
      - change: attacks
        multiply: attacks
        when: [melee, frenzy]
        unless: was-floored
        text: Frenzy multiplies the warrior's Attacks by {attacks}.
      - {grant: fearless, when: frenzied or frenzy, text: A frenzied warrior is immune to psychology.}
      - {grant: no-test, when: [test=rally, frenzied], text: A frenzied warrior never flees.}

  - id: hatred
    name: Hatred
    aliases: [hates, hate]
    replaces: [core/hatred]
    summary: Reroll misses against a hated enemy in the first round of each combat.
    text: Against an enemy that it hates, a model may reroll its misses in round one of every close combat.
    source_line: 6
    calculators: [melee]
    effects:
      - {roll: hit, reroll: failed, when: [melee, hatred, first-round], text: Misses are rerolled in the first round.}

  - id: bottle-test
    name: Bottle test
    sheet: full
    aliases: [bottle, bottle out, bottling, rout, rout test, break test]
    replaces: [core/rout-test]
    summary: With {test_share:%} of the warband down or fleeing, test or leave. From {leave_share:%} you may choose to.
    text: |-
      There are no break tests for groups. The whole warband takes a bottle test instead.

      In your recovery phase, once models have recovered, count those who are out of action, fleeing or still knocked down.

      - At {test_share:%} of your models or more, test on the leader's Leadership. If you fail, the warband bottles out: remove it at once.
      - With the leader out of action or knocked down, test on the next highest Leadership, at {leaderless:+}.
      - At {leave_share:%} or more, you may choose to bottle out with no test.
      - [[frenzy|Frenzied]] models are removed only in the turn after the rest.
    figures: {test_share: 0.5, leave_share: 0.25, leaderless: -2}
    source_line: 8
    calculators: [bottle]
    inputs:
      - name: rallied
        label: Rallied this turn
        kind: count
        calculators: [bottle]
        help: These count only if the bottle test comes before rallying.
    effects:
      - {use: bottle-rule}
      - {grant: cannot-lead, when: leader-state=knocked-down}
      - {grant: bottle-before-rally, when: psychology/rally-first=bottle-first}
      - {change: losses, add: out-of-action, text: ""}
      - {change: losses, add: knocked-down, text: ""}
      - {change: losses, add: fleeing, text: ""}
      - {change: losses, add: stunned, when: [stunned, psychology/stunned=counts], text: Stunned models count as down.}
      - change: losses
        add: rallied
        when: [rallied, bottle-before-rally]
        text: The test comes before rallying, so those who rallied still count.
      - {change: test-share, set: test_share, text: ""}
      - {change: leave-share, set: leave_share, text: ""}
      - change: leadership
        set: next-leadership
        when: [bottle, leader-down]
        text: The leader cannot lead, so the next highest Leadership is used.
      - roll: leadership
        add: leaderless
        when: [bottle, leader-down]
        text: "{leaderless:+} Leadership with no leader."

tests:
  - id: panic
    name: Panic
    aliases: [panic test]
    asks:
      - Do I test when my leader dies or a friend runs?
    replaces: [core/panic]
    summary: Henchmen test when a friend flees within {reach}″, or when they see the leader fall. Heroes never do.
    text: |-
      A henchman group, even a group of one, takes a Leadership test in these cases. If it fails, it [[fleeing|flees]].

      - A fleeing friend is within {reach}″ of it when the recovery phase closes.
      - The leader is taken out of action, and at least one of its members can see that happen.

      Heroes never test for panic.
    figures: {reach: 4}
    source_line: 3
    calculators: [psychology]
    inputs:
      - name: fleeing-distance
        label: Distance to the fleeing friend
        kind: distance
        calculators: [psychology]
        help: Leave it empty if something else causes the test.
      - {name: leader-fell-unseen, label: "The leader fell, but nobody in the group saw it", calculators: [psychology]}
    effects:
      - {use: panic-test, side: any}
      - {grant: no-test, when: fearless}
      - {grant: no-test, when: hero, unless: heroes-panic, text: Heroes never test for panic.}
      - {grant: no-test, when: fleeing-distance > reach, text: "The fleeing friend is more than {reach}″ away."}
      - grant: no-test
        when: leader-fell-unseen
        unless: fleeing-distance <= reach
        text: Nobody in the group saw the leader fall.

  - id: fear
    name: Fear
    aliases: [charged by fear, fear test]
    replaces: [core/fear]
    summary: Test when a fearsome enemy charges you. Fail and you flee; pass and you need {needs}s to hit.
    text: >-
      A hero or henchman group takes a Leadership test when a model that
      [[core/causes-fear|causes fear]] charges it. If it fails, it [[fleeing|flees]]. If it passes,
      it hits only on a natural {needs} in the first turn of the combat. It does not test again
      unless such a model charges it again.
    figures: {needs: 6}
    see_also: [fear-charge]
    source_line: 4
    calculators: [psychology, melee]
    effects:
      - {use: fear-test, side: any}
      - {grant: flees-from-fear, side: any}
      - {grant: feels-no-fear, side: any, when: fearless}
      - grant: feels-no-fear
        side: any
        when: ["has:causes-fear", psychology/fear-causers=exempt]
        text: A warrior who causes fear does not feel it.
      - {grant: no-test, when: feels-no-fear}
      - forbid: A warrior who fails the fear test flees, and does not fight.
        side: any
        when: [melee, fear=failed]
        unless: feels-no-fear
      - roll: hit
        floor: needs
        side: any
        when: [melee, fear=passed, psychology/fear-passed=sixes]
        unless: feels-no-fear
        text: Even after a passed fear test, only a natural {needs} hits.

  - id: fear-charge
    name: Charging a fearsome enemy
    aliases: [charge fear]
    replaces: [core/fear-charge]
    summary: Pass a Leadership test to charge a model that causes fear, or only make a normal move.
    text: |-
      A hero or henchman group must pass a Leadership test to charge a model that [[core/causes-fear|causes fear]]. If it fails, it makes a normal move forward instead, and stops at least {gap}″ from any enemy. It may still shoot, but only at the model or group that it meant to charge.

      Only those members of a group who charge the fearsome model test, and only they are held back.
    figures: {gap: 1}
    source_line: 4
    calculators: [psychology]
    effects:
      - {grant: no-test, when: feels-no-fear}

  - id: restrain-frenzy
    name: Restraining frenzy
    aliases: [restrain]
    summary: Pass a Leadership test to keep a model from its frenzy, or to end it.
    text: >-
      You may choose to take a Leadership test to stop a model from going into [[frenzy]], or to
      calm one that has. Take it as the movement phase opens, before charges are declared.
      If a henchman group tests, all its members do. A lone frenzy-prone member of an otherwise calm
      group is not forced to test.
    source_line: 5
    calculators: [psychology]
    effects:
      - {use: frenzy-test, side: any}

  - id: stupidity
    name: Stupidity
    sheet: full
    aliases: [stupidity test]
    replaces: [core/stupidity]
    summary: Test each turn. Fail, and the model wanders, or may forget to fight and is hit automatically.
    text: |-
      Each [[core/stupid|stupid]] model takes a Leadership test at the start of the movement phase. Members of a group test one by one. A model that passes acts as normal. For one that fails:

      - **In close combat,** roll a D6. On {stalls}+ it does not fight. Every attack on it hits, and critical hits are still possible.
      - **Otherwise** it moves {wander}″ in a random direction. If it runs into any model, friend or foe, it counts as charging and fights that model.

      Those who passed need not keep [[coherency]] with those who failed.
    notes: Each model rolls alone, but may still use the Leadership of the leader, or of a hero in its group.
    figures: {stalls: 4, wander: D3}
    source_line: 7
    calculators: [psychology, melee]
    effects:
      - {use: stupidity-test, side: any}
      - {grant: no-test, when: fearless}
      - {roll: stall, needs: stalls, side: any, when: stupid, text: "On {stalls}+ the warrior forgets to fight."}
      - roll: hit
        auto: pass
        side: any
        when: [melee, target-stupid]
        text: Every attack hits a target that failed its stupidity test.

rulings:
  - id: stunned
    rule: bottle-test
    question: Do stunned models count towards the bottle test?
    options:
      - {id: counts, text: They count as down.}
      - {id: ignored, text: They do not count.}
    reason: The article leaves them out because recovery has just turned them into knocked-down models, and those count.
  - id: rally-first
    rule: bottle-test
    question: Does the bottle test come before or after rallying?
    options:
      - {id: rally-first, text: "Rally first, so those who rally do not count."}
      - {id: bottle-first, text: "Bottle test first, so everyone who was fleeing counts."}
    reason: The test comes after models have recovered, which may or may not include rallying. Panic is last either way.
  - id: fear-passed
    rule: fear
    question: What does a charged model need to hit after it passes the fear test?
    options:
      - {id: sixes, text: "A natural {needs}, as the article says."}
      - {id: normal, text: Its usual score.}
    reason: The article is clear, though this is what the base game gives for failing, so it may be a slip.
  - id: fear-causers
    rule: fear
    question: Do models that cause fear have to test for it?
    options:
      - {id: exempt, text: "No, as in the base game."}
      - {id: test, text: "Yes, like anyone else."}
    reason: The article sets out to clarify the base game, and neither repeats this exemption nor removes it.
