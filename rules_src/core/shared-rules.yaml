topic: warriors
traits:
  # Minds
  - id: warband-leader
    name: Leader
    aliases: [warband leader, leader ability]
    summary: Friends within {leader.reach}″ may test on this warrior's Leadership.
    see_also: [leader, rout-test]
  - id: subject-to-frenzy
    name: Subject to frenzy
    aliases: [frenzy, frenzied, madness frenzy]
    summary: The warrior has [[frenzy]] until it is knocked down or stunned.
    calculators: [melee]
    inputs:
      - {name: frenzy-lost, label: Has lost its frenzy, calculators: [melee, duel, psychology]}
    effects:
      - grant: frenzy
        when: not psychology or test=fear or test=fear-charge or test=all-alone
        unless: frenzy-lost
        text: The warrior is frenzied.
  - id: subject-to-hatred
    name: Subject to hatred
    aliases: [hatred, hates, hate]
    summary: The warrior has [[hatred]] of an enemy that its roster names.
    calculators: [melee]
    effects:
      - leave_out: Whom the warrior hates. Say so if it hates this target.
        when: [melee, first-round]
        unless: hatred
  - id: immune-to-fear
    name: Immune to fear
    aliases: [no fear, ignores fear]
    summary: The warrior takes no [[fear]] tests.
    calculators: [psychology, melee]
    effects:
      - {grant: feels-no-fear, text: The warrior is immune to fear.}
  - id: immune-to-all-alone
    name: Immune to all alone
    aliases: [loner, immune to all alone tests]
    summary: The warrior takes no [[all-alone]] tests.
    calculators: [psychology]
    effects:
      - {grant: no-test, when: test=all-alone, text: The warrior takes no all alone test.}
  - id: deathwish
    name: Deathwish
    aliases: [death wish]
    summary: The Slayer ignores psychology, all alone tests included.
    traits: [immune-to-psychology]
  - id: animosity
    name: Animosity
    aliases: [goblin animosity, orc animosity]
    summary: At the start of each turn, a henchman who is not fighting squabbles on a roll of {squabbles}.
    text: >-
      Roll a D6 for each such henchman, and on a {squabbles} roll on this table. A Goblin shoots at
      an Orc, but never charges one.
    source: Town Cryer 6
    figures: {squabbles: 1, apart: 1}
    dice: D6
    rows:
      - roll: 1
        name: Brawls
        text: >-
          It charges the nearest greenskin henchman or hired sword of its own side for one round,
          and then they step {apart}″ apart. If it cannot reach one, it shoots at one. If it can do
          neither, or its nearest friend is an Orc hero, read the next row.
      - {roll: 2-5, name: Bickers, text: "It loses its turn, but fights back if attacked."}
      - roll: 6
        name: Rushes on
        text: >-
          It makes an extra move at once, towards the nearest enemy in sight. In its usual move it
          must then charge if it can.

  # Bodies
  - id: immune-to-poison
    name: Immune to poison
    aliases: [immune to poisons, imune to poison, poison immunity, immune to poison and disease]
    summary: Poison has no effect on the warrior.
    calculators: [melee, shooting]
  - id: hard-head
    name: Hard head
    aliases: [hard headed, hardhead]
    summary: Clubs and other weapons with [[concussion]] stun this warrior no more often than any other.
    calculators: [melee]
  - id: regeneration
    name: Regeneration
    aliases: [regenerate, regenerates, regen]
    summary: Each wound is ignored on {needs}+, unless fire caused it.
    notes: A Troll also makes no roll for injury after a battle.
    source: Town Cryer 6
    figures: {needs: 4}
    calculators: [melee, shooting]
    effects:
      - {roll: ward, needs: needs, unless: fire-attack}
  - id: daemonic-aura
    name: Daemonic aura
    aliases: [demonic aura]
    summary: An armour save of {needs}+ against all but magic. The warrior's own attacks are magical.
    source: Empire in Flames
    figures: {needs: 5}
    traits: [magical-attacks]
    calculators: [melee, shooting]
    effects:
      - {roll: armour, needs: needs, unless: magical-attack}
  - id: magical-attacks
    name: Magical attacks
    aliases: [magical attack, magical]
    summary: These attacks count as magic, which a [[daemonic-aura]] does not stop.
    calculators: [melee, shooting]
    effects:
      - {grant: magical-attack, when: attack, text: The attack is magical.}
  - id: flaming-attacks
    name: Flaming attacks
    aliases: [flaming attack, fire attacks]
    summary: These attacks count as fire, which [[regeneration]] does not heal.
    calculators: [melee, shooting]
    effects:
      - {grant: fire-attack, when: attack, text: The attack is fiery.}
  - id: daemonic-instability
    name: Daemonic instability
    aliases: [demonic instability, instability]
    summary: Once out of action, the daemon is lost for good on a roll of {banished} or less.
    text: >-
      After a battle, a daemon that was out of action is lost on a D6 roll of {banished} or less, in
      place of the roll for injury. If its warband routs, it is lost unless it passes a Leadership test.
    source: Empire in Flames
    figures: {banished: 3}
  - id: may-not-run
    name: May not run
    aliases: [cannot run, can't run, no running]
    summary: The warrior never runs, but charges as usual.
    effects:
      - {note: "This warrior may charge, but never runs.", when: darkness}
  - id: unhindered-by-armour
    name: Unhindered by armour
    aliases: [armour use, armor use, dwarf armour]
    summary: Armour never lowers the warrior's Movement.
  - id: excellent-sight
    name: Excellent sight
    aliases: [excellent eyesight, keen sight]
    summary: The warrior spots a hiding enemy from {times} times its Initiative in inches.
    figures: {times: 2}
    calculators: [darkness, shooting]
    effects:
      - {change: spotting-range, multiply: times, text: The warrior spots those who hide from further off.}
  - id: pouncing-charge
    name: Pouncing charge
    aliases: [charge, dire wolf charge]
    summary: "{attacks:+} attack in the turn in which the beast charges."
    figures: {attacks: 1}
    calculators: [melee]
    effects:
      - {change: extra-attacks, add: attacks, when: [melee, charging]}

  # Campaigns
  - id: no-experience
    name: Gains no experience
    aliases: [never gains experience, no xp, unliving, dumb monster, daemonic, demonic]
    summary: The warrior never gains experience.
  - id: no-brain
    name: No brain
    aliases: [no brains, brainless]
    summary: The warrior learns nothing, and so never gains experience.
    traits: [no-experience]
  - id: animal
    name: Animal
    aliases: [animals]
    summary: The warrior is an animal, and so never gains experience.
    notes: A Minotaur's rule of this name is [[never-a-hero]].
    traits: [no-experience]
  - id: never-a-hero
    name: Never a hero
    aliases: [lowest of the low, low caste]
    summary: The henchman gains experience, but rolls again if an advance would make it a hero.
  - id: never-a-leader
    name: Never a leader
    aliases: [no respect]
    summary: The warrior may never lead its warband.
  - id: slow-witted
    name: Slow witted
    aliases: [slow-witted]
    summary: Each advance takes {times} times the usual experience.
    source: Town Cryer 11
    figures: {times: 2}
