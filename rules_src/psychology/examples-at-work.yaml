# A rule's page opens on its first example that shows it at work, so this file's name sorts first.
examples:
  - rule: recovery-order
    name: A fleeing model tries to rally
    calculator: psychology
    given: {test: rally}
    expect: {must_test: true, pass: 7/12}
    why: It tests once the fallen have recovered, and 21 of 36 rolls pass Leadership 7.
