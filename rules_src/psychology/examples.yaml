examples:
  - rule: group-tests
    name: A hero has joined the group
    calculator: psychology
    given: {leadership: 6, group-leadership: 8}
    expect: {target: 8, pass: 13/18}
    why: The group tests on the hero's 8, which 26 of 36 rolls pass.
  - rule: frenzy
    name: Two Attacks and a second weapon
    calculator: melee
    given: {attacks: 2, frenzy: true, off-hand: dagger}
    expect: {attacks: 5}
    why: 2 Attacks times {attacks}, and then one for the dagger.
  - rule: hatred
    name: The first round against a hated enemy
    calculator: melee
    given: {hatred: true, first-round: true}
    expect: {hit: 3/4}
    why: Half the blows hit, and half of the misses hit on the reroll.
  - rule: bottle-test
    name: Five of ten are down
    calculator: bottle
    given: {models: 10, out-of-action: 3, knocked-down: 2, leadership: 8}
    expect: {must_test: true, pass: 13/18}
    why: That is {test_share:%} of the warband, and 26 of 36 rolls pass Leadership 8.
  - rule: bottle-test
    name: The leader is one of them
    calculator: bottle
    given: {models: 10, out-of-action: 3, knocked-down: 2, leadership: 8, leader-down: true, next-leadership: 7}
    expect: {target: 5, pass: 5/18}
    why: The next Leadership is 7, and {leaderless:+} makes it 5, which 10 of 36 rolls pass.
  - rule: bottle-test
    name: One stunned, one fleeing, one out and two just rallied
    calculator: bottle
    given: {models: 10, out-of-action: 1, stunned: 1, fleeing: 1, rallied: 2}
    expect: {must_test: false, may_leave: true}
    why: Three count as lost. That is past {leave_share:%}, but short of {test_share:%}.
  - rule: panic
    name: A friend flees 4″ from some henchmen
    calculator: psychology
    given: {test: panic, fleeing-distance: 4}
    expect: {must_test: true, pass: 7/12}
    why: The friend is within {reach}″, and 21 of 36 rolls pass Leadership 7.
  - rule: panic
    name: The same, for a hero
    calculator: psychology
    given: {test: panic, fleeing-distance: 4, hero: true}
    expect: {must_test: false}
    why: Heroes never test for panic.
  - rule: fear
    name: Striking back after a passed test
    calculator: melee
    given: {fear: passed}
    expect: {hit: 1/6}
    why: Only a natural {needs} hits in that turn.
  - rule: fear-charge
    name: A Ghoul charges a Vampire
    calculator: psychology
    given: {test: fear-charge, race: ghoul}
    expect: {must_test: false}
    why: The Ghoul causes fear itself, and by default that excuses it.
  - rule: restrain-frenzy
    name: Calming a frenzied warrior
    calculator: psychology
    given: {test: restrain-frenzy, frenzied: true}
    expect: {must_test: true, pass: 7/12}
    why: 21 of 36 rolls pass Leadership 7.
  - rule: stupidity
    name: Fighting after a failed test
    calculator: melee
    given: {stupid: true}
    expect: {effects.does_not_fight: 1/2, outcomes.unharmed: 7/8}
    why: It forgets to fight on {stalls}+. Otherwise its blow does harm one time in four.
  - rule: stupidity
    name: Striking a model that failed
    calculator: melee
    given: {target-stupid: true}
    expect: {hit: 1}
    why: Every attack hits it.
  - rule: fear
    name: One Ghoul charges another
    calculator: darkness
    rulings: {fear-causers: test}
    given: {race: ghoul, target-race: ghoul, distance: 4}
    expect: {test_to_charge: true}
    why: Under this ruling, causing fear is no defence against it.
