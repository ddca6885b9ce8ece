topic: weapons
weapons:
  - id: pavise
    name: Pavise
    kind: shield
    specialist: true
    source: Mordheim Annual 2002
    price: 25
    rarity: 8
    summary: Gives cover against shots. In close combat it is a shield only if its bearer was charged from the front.
    text: Its bearer moves at half pace.
    effects:
      - {grant: cover, side: target, when: shooting, text: A pavise gives cover.}
      - {change: armour-bonus, add: shield.armour, side: target, when: [melee, charging], unless: "target-holds:two-handed", text: "Charged from the front, a pavise is a shield."}
      - {leave_out: "The pavise's save, if this combat began with a charge at its front.", side: target, when: melee, unless: charging}
  - id: kite-shield
    name: Kite shield
    kind: shield
    specialist: true
    source: Bretonnian Chapel Guard
    price: 10
    figures: {on_foot: 2, riding: 1}
    summary: Improves the bearer's save by {on_foot} on foot, or by {riding} when mounted.
    text: For the knights of the Chapel Guard.
    inputs:
      - {name: target-mounted, label: The target is mounted, calculators: [shooting]}
    effects:
      - {change: armour-bonus, add: on_foot, side: target, when: "not melee or not target-holds:two-handed", unless: target-mounted}
      - {change: armour-bonus, add: riding, side: target, when: ["not melee or not target-holds:two-handed", target-mounted]}

equipment:
  - id: barding
    name: Barding
    aliases: [bretonnian barding]
    price: 80
    rarity: 8
    figures: {armour: 1, movement: -1, dies_on: 1}
    summary: A warhorse's armour. {armour:+} to the rider's save, and {movement:+} to the horse's Movement.
    text: After a battle, a barded horse whose rider went out of action dies only on {dies_on}.
    inputs:
      - {name: target-mounted, label: The target is mounted, calculators: [shooting]}
    effects:
      - {change: armour-bonus, add: armour, side: target, when: target-mounted}
  - id: toughened-leathers
    name: Toughened leathers
    aliases: [toughened leather, toughened leather armour]
    source: Mordheim Annual 2002
    price: 5
    armour_save: 6
    summary: Saves on {armour_save}+. It adds to no other armour, nor to a shield.
    text: A helmet or a buckler may go with it. It counts as armour for casting spells, and cannot be sold.
    effects:
      - {grant: no-shield-bonus, side: target, when: ["target-holds:shield", armour-needed >= armour_save], unless: "target-has:light-armour", text: Toughened leathers and a shield do not add up.}
  - id: chaos-armour
    name: Chaos armour
    aliases: [chaos armor]
    source: Border Town Burning
    price: 185
    rarity: 13
    armour_save: 4
    figures: {per_kill: 1, per_experience: 1}
    summary: Saves on {armour_save}+, never slows its wearer, and does not stop spells. It can never be taken off.
    text: For the warbands of Chaos and the Norse. A hero has {per_kill:+} to find it for each enemy that it took out in the last battle, and pays {per_experience} gc less for each point of experience.
    effects:
      - {grant: casts-in-armour, when: casting, unless: "holds:any-armour", text: This armour does not stop spells.}
    notes: Its bonus to find and its lower price are not counted after a battle. Allow for them by hand.
  - id: lamellar-armour
    name: Lamellar armour
    aliases: [lamellar armor]
    source: Border Town Burning
    price: 120
    rarity: 9
    armour_save: 4
    figures: {movement: -1}
    summary: Saves on {armour_save}+. With a shield as well, {movement:+} Movement.
  - id: cooking-pot-helmet
    name: Cooking pot helmet
    aliases: [cooking pot]
    source: Citadel Journal 36
    price: 8
    figures: {needs: 5}
    summary: On {needs}+, stunned becomes knocked down.
    text: For Mootlanders.
    effects:
      - {roll: stun, needs: needs}
  - id: enchanted-skins
    name: Enchanted skins
    aliases: [skins and charms]
    source: Town Cryer 15
    price: 20
    rarity: 6
    figures: {needs: 6, resists: 5}
    summary: A further {needs}+ save against each wound. Enemy magic fails against the wearer on {resists}+.
    text: For the Amazons of Lustria.
    effects:
      - {roll: ward, needs: needs}
      - {roll: resist, needs: resists, unless: prayer}

examples:
  - rule: pavise
    name: A shot at its bearer
    calculator: shooting
    given: {weapon: bow, distance: 6, target-off-hand: pavise}
    expect: {hit: 1/3, save_needs: null}
    why: Cover makes 4+ into 5+, and there is no save.
  - rule: kite-shield
    name: On foot
    calculator: melee
    given: {target-off-hand: kite-shield}
    expect: {save_needs: 5}
    why: No armour, and two better, is 5+.
  - rule: barding
    name: A rider in heavy armour
    calculator: melee
    given: {target-mounted: true, target-equipment: [heavy-armour, barding]}
    expect: {save_needs: 4}
    why: The 5+ save becomes 4+. The mount's own bonus is an optional rule, which is off.
  - rule: toughened-leathers
    name: With a shield
    calculator: melee
    given: {target-equipment: [toughened-leathers, shield]}
    expect: {save_needs: 6}
    why: Either alone saves on 6, and they do not add up.
  - rule: chaos-armour
    name: An ordinary blow
    calculator: melee
    given: {target-equipment: [chaos-armour]}
    expect: {save_needs: 4}
    why: Strength 3 does not worsen it.
  - rule: cooking-pot-helmet
    name: One plain wound
    calculator: melee
    given: {toughness: 5, target-equipment: [cooking-pot-helmet]}
    expect: {outcomes.stunned: 1/54}
    why: One blow in 12 wounds, a third of those stun, and the pot fails two times in three.
  - rule: enchanted-skins
    name: One plain wound
    calculator: melee
    given: {toughness: 5, target-equipment: [enchanted-skins]}
    expect: {outcomes.unharmed: 67/72}
    why: One blow in 12 wounds, and the save fails five times in six.
