topic: warriors
lists:
  - id: lasting-injuries
    name: Lasting injuries
    aliases: [permanent injuries, old injuries]
    summary: What a serious injury can leave a hero with.
    text: An injury that lowers a characteristic is written into the warrior's profile, so the calculators do not take it off again.
    injuries: true
    members:
      - leg-wound
      - severe-arm-wound
      - madness
      - smashed-leg
      - chest-wound
      - blinded-in-one-eye
      - old-battle-wound
      - nervous-condition
      - hand-injury
      - deep-wound
      - bitter-enmity
      - hardened
      - horrible-scars

traits:
  - id: leg-wound
    name: Leg wound
    aliases: [leg injury, broken leg, wounded leg, hobbled]
    summary: "{movement:+} Movement, which the warrior's profile already shows."
    figures: {movement: -1}
  - id: severe-arm-wound
    name: Severe arm wound
    aliases: [amputated arm, lost arm, missing arm, one arm, one armed]
    summary: The warrior has lost an arm, and may use only a single one-handed weapon.
    calculators: [melee]
    effects:
      - {forbid: A warrior with one arm cannot use a two-handed weapon., when: [melee, "weapon:two-handed"]}
      - {change: off-hand-attacks, at_most: 0, text: A warrior with one arm has no second weapon.}
      - leave_out: The target has one arm, but its shield or buckler is counted.
        side: target
        when: "target-holds:shield or target-holds:buckler"
  - id: madness
    name: Madness
    aliases: [mad, insane]
    summary: The warrior is [[stupid]] or [[subject-to-frenzy]] for good, as a D6 decided.
    dice: D6
    rows:
      - {roll: 1-3, name: Stupidity, results: [{gain: stupid}]}
      - {roll: 4-6, name: Frenzy, results: [{gain: subject-to-frenzy}]}
    calculators: [melee]
    effects:
      - leave_out: Which madness it is. Give the warrior stupidity or frenzy.
        when: melee
        unless: "has:stupid or has:subject-to-frenzy"
  - id: smashed-leg
    name: Smashed leg
    aliases: [crushed leg]
    summary: The warrior never runs again, but may charge.
    traits: [may-not-run]
  - id: chest-wound
    name: Chest wound
    aliases: [chest injury]
    summary: "{toughness:+} Toughness, which the warrior's profile already shows."
    figures: {toughness: -1}
  - id: blinded-in-one-eye
    name: Blinded in one eye
    aliases: [blind in one eye, lost eye, lost an eye, one eye, one eyed, eye injury]
    summary: "{skill:+} Ballistic Skill, which the warrior's profile already shows. Losing the other eye retires it."
    figures: {skill: -1}
  - id: old-battle-wound
    name: Old battle wound
    aliases: [old wound, old war wound, battle wound]
    summary: Roll before each battle, to see whether the warrior misses it.
    dice: D6
    rows:
      - {roll: 1, name: It plays up, results: [{misses: 1}]}
      - {roll: 2-6, name: Fit to fight}
  - id: nervous-condition
    name: Nervous condition
    aliases: [nerve damage]
    summary: "{initiative:+} Initiative, which the warrior's profile already shows."
    figures: {initiative: -1}
  - id: hand-injury
    name: Hand injury
    aliases: [hand wound, injured hand]
    summary: "{skill:+} Weapon Skill, which the warrior's profile already shows."
    figures: {skill: -1}
  - id: deep-wound
    name: Deep wound
    summary: The warrior misses the next {battles} battles, and does nothing between them.
    figures: {battles: D3}
  - id: bitter-enmity
    name: Bitter enmity
    aliases: [bitter emity, bitter enemy, enmity]
    summary: The warrior has [[hatred]] of an enemy, whom a D6 decided.
    traits: [subject-to-hatred]
    dice: D6
    rows:
      - {roll: 1-3, text: "Whoever caused the injury, or that warband's leader if it was a henchman.", results: [{note: "Hates whoever caused the injury, or the leader if that was a henchman."}]}
      - {roll: 4, text: That warband's leader., results: [{note: "Hates the leader of the warband that caused the injury."}]}
      - {roll: 5, text: That whole warband., results: [{note: "Hates the warband that caused the injury."}]}
      - {roll: 6, text: Every warband of that kind., results: [{note: "Hates every warband of the kind that caused the injury."}]}
  - id: hardened
    name: Hardened
    notes: A Blackheart's rule of this name is [[fearless]].
    summary: The warrior is immune to fear.
    traits: [immune-to-fear]
  - id: horrible-scars
    name: Horrible scars
    aliases: [horrible scar, horribly scarred, hideous scars]
    summary: The warrior causes fear.
    traits: [causes-fear]
