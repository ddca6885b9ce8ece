# House rules for Wyrdlight. Open this file on a site's House rules page, or build it
# into a site with: wyrdlight build --pack FILE
format: 2
id: club-abc123
title: Our house rules
summary: The rules that our club plays by.
credit:
  version: '9'
defaults:
  rules:
  - the-sewers
  - club-abc123
  - psychology
  rulings:
    core/seven-plus: six-hits
rules:
- id: sling-is-banned
  name: Sling is banned
  summary: Nobody may take it.
  bans:
  - core/sling
- id: clumsy-off-hand
  name: Clumsy off hand
  summary: '{amount:+} to the roll to hit, when the blow is struck with the off hand.'
  figures:
    amount: -1
  effects:
  - roll: hit
    add: amount
    when:
    - off-hand-attack
  calculators:
  - melee
  - shooting
- id: fog
  name: Fog
  summary: '{amount:+} to the roll to hit, when there is fog, unless the weapon is Sling.'
  figures:
    amount: -2
  inputs:
  - name: house-there-is-fog
    label: There is fog
    calculators:
    - melee
    - shooting
  effects:
  - roll: hit
    add: amount
    when:
    - house-there-is-fog
    unless:
    - weapon:core/sling
  calculators:
  - melee
  - shooting
- id: pizza-b-who-b-pays
  name: 'Pizza: <b>who</b> pays'
  summary: The loser.
  text: |-
    One.

    - Two #3
weapons:
- id: harpoon
  name: Harpoon
  kind: missile
  strength: 5
  range: 10
  price: 15
  traits:
  - core/thrown
  summary: Range {range}″, Strength {strength}.
skills:
- id: slippery
  name: Slippery
  summary: The enemy's roll to hit is rerolled if it succeeds.
  effects:
  - roll: hit
    reroll: passed
    side: target
  calculators:
  - melee
  - shooting
equipment:
- id: pot-lid
  name: Pot lid
  price: 8
  armour_save: 5
  summary: Saves on {armour_save}+.
tables:
- id: weather
  name: Weather
  dice: D6
  summary: A dice table of the club's.
  rows:
  - roll: 1-2
    text: Fog {{thick}}.
  - roll: '3+'
    text: Clear.
patches:
- entry: core/light-armour
  figures:
    price: '10'
  why: Nobody buys it.
