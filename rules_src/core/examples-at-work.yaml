# A rule's page opens on its first example that shows it at work, so this file's name sorts first.
examples:
  - rule: sword
    name: A swordsman parries one blow
    calculator: melee
    given: {target-weapon: sword}
    expect: {outcomes.unharmed: 19/24}
    why: >-
      A hit of 4 gets past the parry 4 times in 6, a 5 does so 5 times, and a 6 always. So 15 blows
      in 36 land, and half of those wound, which is 5/24.
