# A rule's page opens on its first example that shows it at work, so this file's name sorts first.
examples:
  - rule: seven-plus
    name: A punch at a master swordsman
    calculator: melee
    given: {weapon: unarmed, target-ws: 7}
    expect: {needs: 7, hit: 1/12}
    why: Weapon Skill 3 against 7 needs 5+, and 7 when unarmed. That is a 6 and then 4+, or 1/6 × 1/2.
  - rule: ducksfoot-pistol
    name: A ducksfoot pistol against light armour
    calculator: shooting
    given: {weapon: ducksfoot-pistol, distance: 4, save: 6}
    expect: {hit: 1, wound_needs: 3}
    why: The template hits with no roll, and Strength 4 wounds Toughness 3 on 3+.
  - rule: fire-bomb
    name: A fire bomb thrown at a human
    calculator: shooting
    given: {weapon: fire-bomb, distance: 6}
    expect: {hit: 1/2, wound_needs: 3}
    why: Ballistic Skill 3 needs 4+, and Strength 4 wounds Toughness 3 on 3+.
  - rule: flash-powder
    name: Thrown at a wizard with the Luck of Shemtek
    calculator: shooting
    given: {weapon: flash-powder, distance: 6, target-skills: luck-of-shemtek-in-effect}
    expect: {effects.blinded: 1/18}
    why: Half the throws hit, and the test fails both tries 1/9 of the time.
