format: 2
id: strength-spares-saves
title: Strength does not worsen saves
switch: Armour
credit: {author: Many clubs, work: A common house rule}
summary: Only a weapon's own modifier pierces armour.
topic: combat
rules:
  - id: sturdy-armour
    name: Sturdy armour
    summary: A hit's Strength never worsens an armour save. A weapon's own modifier still does.
    see_also: [armour-saves]
    calculators: [melee]
    effects:
      - {change: strength-save-most, at_most: 0, text: Strength does not worsen the save.}
      - {note: "A firearm's printed modifier is taken to be its own, so all of it counts.", when: [attack, "weapon:blackpowder", total-save]}
examples:
  - rule: sturdy-armour
    name: A double-handed weapon against heavy armour
    calculator: melee
    given: {weapon: double-handed-weapon, target-equipment: heavy-armour}
    expect: {save_needs: 5}
    why: Strength 5 would leave no save, but the armour keeps its 5+.
