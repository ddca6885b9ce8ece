topic: equipment
weapons:
  - id: net
    name: Net
    aliases: [nets, steel net]
    kind: missile
    specialist: true
    price: 5
    range: 8
    traits: [thrown]
    uses: once-a-battle
    summary: Thrown once a battle, up to {range}″. A target that is hit must roll its Strength or less on a D6, or be netted.
    text: A netted warrior cannot move, shoot or cast in its next turn, and comes to no other harm.
    effects:
      - {roll: wound, auto: fail}
      - {inflict: netted, resist: strength, text: A target that is hit is netted unless it passes a Strength test.}
  - id: blessed-water
    name: Blessed water
    aliases: [vial of blessed water, holy water]
    kind: missile
    specialist: true
    price: 10+3D6
    rarity: 6
    figures: {times: 2}
    traits: [thrown]
    uses: once
    summary: Thrown once, up to {times} times the thrower's Strength in inches. A hit wounds the Undead, Daemons and the Possessed, with no armour save.
    text: The Undead and the Possessed cannot use it. For Warrior-Priests and Sisters it is common.
    effects:
      - {change: range, set: own-strength, per: times}
      - {forbid: The Undead and the Possessed cannot use blessed water., when: "has:undead or has:possessed"}
      - {roll: wound, auto: pass, when: "target-has:undead or target-has:daemon or target-has:possessed", text: It wounds this target automatically.}
      - {roll: wound, auto: fail, unless: auto-wound, text: It does not harm this target.}
      - {roll: critical, auto: fail, when: auto-wound}
      - {roll: armour, auto: fail, side: warrior}
  - id: fire-bomb
    name: Fire bomb
    aliases: [firebomb, fire bombs]
    asks:
      - What if a bomb misfires?
    source: Mordheim Annual 2002
    kind: missile
    specialist: true
    price: 35+2D6
    rarity: 9
    strength: 4
    figures: {hits: D3, splash: 1, splash_strength: 3, misfire: 1}
    traits: [thrown, flaming-attacks]
    uses: once
    summary: Thrown as [[blessed-water]] is. {hits} hits at Strength {strength}, with no armour save.
    text: Everyone else within {splash}″ takes one hit at Strength {splash_strength}, and may save. On a {misfire} to hit, the thrower is the target.
    effects:
      - {change: range, set: own-strength, per: blessed-water.times}
      - {change: hits, set: hits}
      - {roll: armour, auto: fail, side: warrior}
      - {change: backfire-on, set: misfire, text: "On a {misfire} to hit, the bomb goes off on the thrower."}
      - {leave_out: The hits on those who stand near the target.}
  - id: torch-as-a-club
    name: Torch, as a club
    source: Empire in Flames
    kind: melee
    specialist: true
    strength: user
    hit: -1
    traits: [concussion, flaming-attacks]
    summary: A [[torch]] fights as a club at {hit:+} to hit, and its wounds cannot be regenerated.

equipment:
  - id: hunting-arrows
    name: Hunting arrows
    aliases: [hunting arrow]
    asks:
      - Which arrows add to the injury roll?
    price: 25+D6
    rarity: 8
    figures: {injury: 1}
    summary: "{injury:+} on injury rolls, from any kind of bow."
    calculators: [shooting]
    effects:
      - {roll: injury, add: injury, when: "weapon:bows"}
  - id: fire-arrows
    name: Fire arrows
    aliases: [fire arrow, flaming arrows]
    source: Mordheim Annual 2002
    price: 30+D6
    rarity: 9
    figures: {needs: 4, put_out: 4, burn_strength: 4}
    uses: one-battle
    summary: For one battle, each arrow that hits sets its target on fire on {needs}+.
    text: >-
      In each recovery phase the fire goes out on {put_out}+, and a friend in base contact may try
      too. Otherwise the warrior takes a hit at Strength {burn_strength}, and can only move that turn.
    calculators: [shooting]
    effects:
      - {inflict: on_fire, needs: needs, when: "weapon:bows"}
      - {grant: fire-attack, when: "weapon:bows", text: The arrows are fire attacks.}
  - id: asp-arrows
    name: Asp arrows
    source: Town Cryer 18
    price: 10
    figures: {hit: 1}
    summary: A Tomb Lord's arrows, with {hit:+} to hit.
    calculators: [shooting]
    effects:
      - {roll: hit, add: hit, when: "weapon:bows"}
  - id: superior-blackpowder
    name: Superior blackpowder
    aliases: [superior black powder, superior gunpowder, superior powder]
    price: 30
    rarity: 11
    figures: {strength: 1}
    uses: one-battle
    summary: For one battle, the warrior's blackpowder weapons have {strength:+} Strength.
    calculators: [shooting]
    effects:
      - {change: attack-strength, add: strength, when: "weapon:blackpowder"}
      - {change: powder-pierces, set: strength, per: -1, when: "weapon:blackpowder", text: ""}
      - {change: total-save, add: powder-pierces, when: ["weapon:blackpowder", core/superior-powder=worsened]}

  - id: lantern
    name: Lantern
    aliases: [lanterns]
    price: 10
    figures: {spot: 4}
    summary: Its bearer spots a hiding enemy from {spot}″ further off.
    notes: Under rules for darkness it is a light. Leave it off while it is not lit.
    see_also: [hiding, into-the-dark/lantern, the-sewers/lantern]
    calculators: [darkness]
    effects:
      - {change: spotting-range, add: spot, text: "The light shows those who hide from {spot}″ further off."}
      - {grant: has-light, text: The warrior carries a light.}
      - {grant: target-has-light, side: target, text: The target carries a light.}
  - id: torch
    name: Torch
    aliases: [torches]
    source: Empire in Flames
    price: 2
    traits: [lantern]
    uses: one-battle
    summary: A [[lantern]] for one battle, which causes fear in animals and can be [[torch-as-a-club|swung as a club]].
    see_also: [into-the-dark/torch, the-sewers/torch]
    calculators: [darkness]
    effects:
      - {grant: tests-for-fear, side: target, when: [charged, "has:animal"]}
      - grant: test-to-charge
        side: target
        when: [darkness, "has:animal"]
        unless: [fearless, feels-no-fear, "has:causes-fear"]
        text: An animal takes a Leadership test to charge a torch.
  - id: telescope
    name: Telescope
    source: Mordheim Annual 2002
    price: 75+3D6
    rarity: 10
    figures: {further: D6, times: 3}
    summary: Each turn a hero's missile weapon reaches {further}″ further. It spots those who hide from {times} times as far.
    calculators: [shooting, darkness]
    inputs:
      - {name: telescope-roll, label: Inches rolled for the telescope, kind: count, calculators: [shooting]}
    effects:
      - {change: spotting-range, multiply: times, text: The telescope shows those who hide from further off.}
      - {change: range, add: telescope-roll, when: [shooting, telescope-roll]}
      - {leave_out: "The telescope's {further}″ of range. Give what was rolled.", when: shooting, unless: telescope-roll}
  - {id: spy-glass, name: Spy glass, aliases: [spyglass], source: Town Cryer 9, price: 20, rarity: 8, figures: {needs: 4}, summary: "As its turn starts, a Pirate reveals one hidden enemy in line of sight on {needs}+. It then cannot run or charge."}
  - id: rope-and-hook
    name: Rope and hook
    aliases: [rope & hook, rope & hooks, rope, grappling hook, rope and grapple, rope n hook, hook and rope]
    asks:
      - Which item helps with climbing?
    price: 5
    summary: Reroll failed Initiative tests to climb up or down.
    calculators: [hazards]
    effects:
      - {roll: test, reroll: failed, when: hazard=climbing, text: "A failed test to climb is rerolled. Leave the rope off for a leap or an edge."}
  - id: lock-picks
    name: Lock picks
    aliases: [lockpicks, lock pick]
    source: Empire in Flames
    price: 15
    rarity: 8
    summary: Open a locked door with a plain Initiative test, and leave it fit to be locked again.
  - {id: caltrops, name: Caltrops, source: Mordheim Annual 2002, price: 15+2D6, rarity: 6, figures: {shorter: D6}, uses: once, summary: "Once, shorten a charge at the bearer by {shorter}″. If it then falls short, it fails."}
  - {id: flash-powder, name: Flash powder, source: Mordheim Annual 2002, price: 25+2D6, rarity: 8, uses: once-a-battle, summary: "Once a battle, an enemy who charges the bearer must pass an Initiative test, or the charge fails."}
  - id: smoke-bomb
    name: Smoke bomb
    aliases: [smoke bombs]
    source: Border Town Burning
    price: 30+2D6
    rarity: 10
    figures: {thrown: 4, cloud: 2, apart: 1, bursts: 4}
    summary: Thrown up to {thrown}″ before moving, it makes smoke for {cloud}″ around until the thrower's next turn.
    text: >-
      No attack or spell goes into, out of or through the smoke, and fighters in it step {apart}″
      apart. A thrower in close combat must pass an Initiative test or be hit once by each enemy.
      When its bearer is floored, the bomb goes off on {bursts}+.
  - id: firecrackers
    name: Firecrackers
    source: Border Town Burning
    price: 20
    rarity: 9
    figures: {thrown: 8, noise: 3}
    uses: one-battle
    summary: For one battle they scare animals and mounts, which must pass a test on their own Leadership.
    text: >-
      A free warrior who passes an Initiative test may use them on a charging beast, whose charge
      fails if it is scared. They may also be thrown {thrown}″, and scared animals within {noise}″ flee.
  - {id: trip-wire, name: Trip wire, source: Nemesis Crown, price: 15, figures: {reach: 2, needs: 3, trap_strength: 4}, summary: "A Horned Hunter hero spends a turn to set it. The next other model within {reach}″ takes a Strength {trap_strength} hit on {needs}+."}
  - id: parrot
    name: Parrot
    source: Town Cryer 9
    price: 15
    rarity: 8
    figures: {hit: -1}
    summary: In the first round, an enemy of this Pirate is at {hit:+} to hit unless it passes a Leadership test.
    effects:
      - {leave_out: "The parrot, which gives {hit:+} to hit if a Leadership test is failed.", side: target, when: [melee, first-round]}
  - {id: compass, name: Compass, source: Town Cryer 9, price: 45+2D6, rarity: 9, summary: "Pirates may reroll for who deploys first, unless both sides have one."}
  - {id: conch-shell-horn, name: Conch shell horn, source: Town Cryer 15, price: 25, rarity: 8, summary: "A Piranha Warrior's warband may reroll once for who deploys first, and for who starts."}
  - {id: opulent-coach, name: Opulent coach, source: Mordheim Annual 2002, price: 250, rarity: 10, figures: {bonus: 3}, summary: "The leader has {bonus:+} on rolls to find rare items.", calculators: [rarity], modifiers: [{to: rarity, add: bonus, when: leader}]}
  - {id: victuals, name: Victuals, source: Border Town Burning, price: 8, summary: Each lot that is eaten makes the warband count as one size smaller when it sells treasure.}

  - id: holy-tome
    name: Holy tome
    price: 100+D6x10
    rarity: 8
    figures: {bonus: 1}
    summary: A Warrior-Priest or a Sister has {bonus:+} on the roll for a prayer.
    calculators: [cast]
    effects:
      - {roll: cast, add: bonus, when: prayer or not spell}
  - {id: tome-of-magic, name: Tome of magic, aliases: [magic tome], price: 200+D6x25, rarity: 12, summary: "One wizard learns a random spell, from its own list or from Lesser Magic. Not for Witch Hunters or Sisters.", see_also: [arcane-lore]}
  - {id: book-of-the-dead, name: Book of the Dead, source: Town Cryer 11, price: 200+D6x25, rarity: 12, summary: "A Necromancer learns a new spell, or a Vampire with [[arcane-lore]] learns Necromancy."}
  - {id: liber-bubonicus, name: Liber Bubonicus, source: Town Cryer 29, price: 200+D6x25, rarity: 12, summary: "Once in a campaign, a Clan Pestilens caster learns a random spell of the Horned Rat."}
  - id: familiar
    name: Familiar
    source: Town Cryer 10
    price: 20+D6
    rarity: 8
    summary: Once a turn a wizard rerolls a failed spell, but not a prayer. The price is paid even if the search fails.
    calculators: [cast]
    effects:
      - {roll: cast, reroll: failed, unless: prayer}
  - id: rosary
    name: Rosary
    source: Border Town Burning
    price: 10
    rarity: 6
    summary: Reroll a failed prayer, if the priest is not fighting and has done no more than walk this turn.
    calculators: [cast]
    effects:
      - {roll: cast, reroll: failed, when: prayer or not spell, text: "A failed prayer is rolled again, if the priest is not fighting and has only walked."}
  - id: magic-gubbinz
    name: Magic gubbinz
    source: Nemesis Crown
    price: 50
    rarity: 9
    figures: {needs: 4}
    summary: On a D6 roll of {needs}+, a Forest Goblin Shaman rerolls a failed spell.
    calculators: [cast]
    effects:
      - {change: recast-on, set: needs, unless: prayer}
  - id: elven-runestones
    name: Elven runestones
    source: Town Cryer 10
    price: 50+2D6
    rarity: 11
    summary: A Shadow Weaver stops a spell against its warband by rolling that spell's difficulty, with no help from [[sorcery]].
    effects:
      - {leave_out: The roll to stop the spell., side: target, when: casting, unless: prayer}
  - id: halfling-cookbook
    name: Halfling cookbook
    aliases: [halfling cook book, cookbook, cook book]
    price: 30+3D6
    rarity: 7
    figures: {warriors: 1}
    summary: "{warriors:+} to the warband's greatest size. Not for the Undead or the Carnival of Chaos."
  - id: hammer-of-witches
    name: Hammer of Witches
    source: Mordheim Annual 2002
    price: 100
    rarity: 10
    summary: A Witch Hunter hero hates the Possessed, Chaos, Daemons, Beastmen, Skaven, Dark Elves, Orcs, Goblins and the Sisters.
    calculators: [melee]
    effects:
      - grant: hatred
        when: target-has:skaven or target-has:dark-elf or target-has:orc or target-has:goblin or target-has:sister-of-sigmar
        text: The warrior hates this enemy.
      - grant: hatred
        when: >-
          target-has:possessed or target-has:cultist or target-has:daemon or target-has:beastman or target-has:dangerous-to-know
          or target-has:chaos-warrior or target-has:chaos-champion or target-has:chaos-marauder or target-has:chaos-beast or target-has:chaos-dwarf
        text: The warrior hates this enemy.
  - id: alchemists-notebook
    name: Alchemist's notebook
    summary: A find. The hero who studies it may also learn [[academic-skills]].
    modifiers: [{opens: academic-skills}]
  - id: training-manual
    name: Training manual
    summary: A find, worth {worth} gc. The hero who reads it may also learn [[combat-skills]], and its greatest Weapon Skill is {skill:+}.
    figures: {worth: 100, skill: 1}
    modifiers: [{opens: combat-skills}, {to: max-ws, add: skill}]
  - id: mordheim-map
    name: Mordheim map
    aliases: [map of mordheim, map]
    price: 20+4D6
    rarity: 9
    summary: Roll when it is bought or found, to see what it is worth.
    dice: D6
    rows:
      - {roll: 1, name: Fake, results: [{note: Your opponent picks your next scenario.}]}
      - {roll: 2-3, name: Vague, text: "Reroll {vague-map.rerolls} die when you next explore.", results: [{gain: vague-map}]}
      - {roll: 4, name: Catacomb map, results: [{note: You pick your next scenario.}]}
      - {roll: 5, name: Accurate, text: "Reroll up to {accurate-map.rerolls} dice when you next explore.", results: [{gain: accurate-map}]}
      - roll: 6
        name: Master map
        text: Reroll {master-map.rerolls} die whenever you explore, if its owner did not go out of action.
        results: [{gain: master-map}]
  - {id: nehekharan-map, name: Nehekharan map, source: Town Cryer 18, price: 20+4D6, rarity: 10, summary: "The [[mordheim-map]] of the Land of the Dead."}
  - id: tarot-cards
    name: Tarot cards
    aliases: [tarot, tarot deck]
    source: Mordheim Annual 2002
    price: 50
    rarity: 7
    figures: {shift: 1, doom: 3}
    summary: If a hero passes a Leadership test before the battle, you may move one exploration die up or down by {shift}.
    text: A hero who fails by {doom} or more misses that battle. Witch Hunters and Sisters may not have them.
    calculators: [exploration]
    modifiers: [{to: exploration-shifts, add: shift, test: Ld, when: hero}]
    notes: The test is asked for with the exploration dice. If it was taken before the battle, enter that roll.
  - {id: wyrdstone-pendulum, name: Wyrdstone pendulum, aliases: [pendulum], source: Mordheim Annual 2002, price: 25+3D6, rarity: 9, figures: {rerolls: 1}, summary: "A hero who did not go out of action, and passes a Leadership test, rerolls {rerolls} exploration die.", calculators: [exploration], modifiers: [{to: exploration-rerolls, add: rerolls, test: Ld, when: explores}]}

rulings:
  - id: superior-powder
    rule: superior-blackpowder
    question: Does superior blackpowder worsen the save against a gun that has a save modifier of its own?
    options:
      - {id: worsened, text: "Yes, by the Strength that it adds."}
      - {id: as-printed, text: "No, the gun's modifier stands."}
    reason: A gun's modifier is its Strength's and one more, and the powder's rule speaks only of Strength.

examples:
  - rule: net
    name: A throw at an equal
    calculator: shooting
    given: {weapon: net, bs: 3, distance: 8}
    expect: {effects.netted: 1/4}
    why: It hits on 4+, and Strength 3 fails half its rolls.
  - rule: blessed-water
    name: Thrown at a Vampire
    calculator: shooting
    given: {weapon: blessed-water, bs: 3, distance: 6, target-race: vampire, wounds: 2, save: 4}
    expect: {outcomes.wounded: 1/2}
    why: It hits on 4+, and every hit takes one Wound.
  - rule: fire-bomb
    name: A throw
    calculator: shooting
    given: {weapon: fire-bomb, bs: 3, distance: 6, save: 4}
    expect: {effects.thrower_hit: 1/6, outcomes.unharmed: 47/81}
    why: One, two or three hits all fail to wound (1/3 + 1/9 + 1/27) / 3 = 13/81 of the time, and half the throws miss.
  - rule: torch-as-a-club
    name: A swing at an equal
    calculator: melee
    given: {weapon: torch-as-a-club}
    expect: {hit: 1/3}
    why: The 4+ to hit becomes 5+.
  - rule: hunting-arrows
    name: An arrow that cannot be critical
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, toughness: 5, equipment: [hunting-arrows]}
    expect: {outcomes.out_of_action: 1/24}
    why: It hits on 4+, wounds on 6 and takes the target out on 4+.
  - rule: fire-arrows
    name: One burning arrow
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, equipment: [fire-arrows]}
    expect: {effects.on_fire: 1/4}
    why: Half the arrows hit, and half of those catch.
  - rule: asp-arrows
    name: One arrow
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, equipment: [asp-arrows]}
    expect: {hit: 2/3}
    why: The 4+ to hit becomes 3+.
  - rule: superior-blackpowder
    name: A handgun against a 3+ save
    calculator: shooting
    given: {weapon: handgun, distance: 6, save: 3, equipment: [superior-blackpowder]}
    expect: {wound_needs: 2, save_needs: 6}
    why: Strength 5 wounds on 2+, and the gun's −2 to the save becomes −3.
  - rule: lantern
    name: Looking for a hidden enemy
    calculator: darkness
    rules: [core]
    given: {initiative: 3, distance: 7, target-hiding: true, equipment: [lantern]}
    expect: {sees: true}
    why: Initiative 3 and the lantern reach 7″.
  - rule: telescope
    name: A bow at 14″, after a roll of 4
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 14, telescope-roll: 4, equipment: [telescope]}
    expect: {hit: 1/2}
    why: The range is 28″, so 14″ is not long range.
  - rule: rope-and-hook
    name: A climb
    calculator: hazards
    given: {hazard: climbing, initiative: 3, equipment: [rope-and-hook]}
    expect: {effects.falls: 1/4}
    why: Both rolls fail 1/2 × 1/2 of the time.
  - rule: hammer-of-witches
    name: The first round against a Skaven
    calculator: melee
    given: {weapon: sword, first-round: true, target-race: skaven, equipment: [hammer-of-witches]}
    expect: {hit: 3/4}
    why: A miss on 4+ is rerolled.
  - rule: hammer-of-witches
    name: The first round against the Carnival
    calculator: melee
    given: {weapon: sword, first-round: true, target-profile: carnival-brethren, equipment: [hammer-of-witches]}
    expect: {hit: 3/4}
    why: The Carnival serves Chaos, so a miss on 4+ is rerolled.
  - rule: fire-arrows
    name: A burning arrow against regeneration
    calculator: shooting
    given: {weapon: bow, bs: 3, distance: 6, toughness: 5, target-skills: regeneration, equipment: [fire-arrows]}
    expect: {outcomes.unharmed: 11/12}
    why: It hits on 4+ and wounds on 6, and a wound from fire is not healed.
  - rule: torch
    name: Looking for a hidden enemy
    calculator: darkness
    rules: [core]
    given: {initiative: 3, distance: 7, target-hiding: true, equipment: [torch]}
    expect: {sees: true}
    why: Initiative 3 and the torch reach 7″.
  - rule: torch
    name: An animal charges its bearer
    calculator: darkness
    rules: [core]
    given: {skills: [animal], target-equipment: [torch]}
    expect: {test_to_charge: true}
    why: The animal fears the flame, so it must pass a Leadership test to charge.
  - rule: telescope
    name: An enemy hiding 9″ away
    calculator: darkness
    rules: [core]
    given: {initiative: 3, distance: 9, target-hiding: true, equipment: [telescope]}
    expect: {sees: true}
    why: Initiative 3 reaches 3″, and the telescope makes that 9″.
