topic: underground
rules:
  - id: concealed-movement
    name: Concealed movement
    aliases: [hidden movement, groups and tokens, rearguard, scouts, main group]
    asks:
      - How does hidden movement with counters or blips work?
    summary: Split the warband into secret groups, and move a token for each.
    text: |-
      During deployment, write each group on a card of its own: the kind of group and its token on one side, and its models on the other. Make a card for every group, even an empty one.

      Each group has a token on a {base}mm base. It may be a model of the warband, or anything that belongs in a tunnel, such as a rat or a spent lantern. A token moves at the lowest normal Movement in its group, ignoring lasting injuries: {human_token}″ a turn for Marienburgers, for instance, and {skaven_token}″ for Skaven.

      Unless the scenario says otherwise, place the tokens as the table shows.
    figures: {rearguard_share: 0.2, scout_groups: 3, rearguard_deploy: 1, main_deploy: 3, scout_moves: 3, base: 20, human_token: 4, skaven_token: 5}
    grid:
      columns: [Group, Who may be in it, Its token starts]
      rows:
        - - Rearguard
          - "Anyone, with no hero needed, up to {rearguard_share:%} of the warband, rounded up. It may be empty, but see [[tunnel-routing]]."
          - "Within {rearguard_deploy}″ of the warband's entrance"
        - - Main group
          - "At least one hero. Any equipment."
          - "Within {main_deploy}″ of the entrance"
        - - "{scout_groups} scout groups"
          - "At least one hero in each. Nobody wears or carries heavy armour, which stays in the warband's stash."
          - "Up to {scout_moves} times the token's Movement out"
    see_also: [revealing-tokens]
    source_line: 40
    effects:
      - {use: concealed-movement}

  - id: revealing-tokens
    name: Revealing a token
    summary: When an enemy has a clear sight of a token, show its card and place its warriors.
    text: >-
      Show a token's card when an enemy warrior has a clear line of sight to it, allowing for
      darkness and hiding. A token in cover is not revealed. Place the group's warriors at once:
      the first where the token stood, and the others behind it. If the group is empty, roll for
      [[fauna|dungeon fauna]].
    source_line: 47
    calculators: [hazards]
    effects:
      - {note: The roll is made only when a token is revealed and its group is empty., when: hazard=fauna}

  - id: tunnel-routing
    name: Routing in tunnels
    sheet: full
    aliases: [retreat underground, rearguard in position]
    asks:
      - How do I rout or escape underground?
    summary: A warband routs as usual only if its rearguard is in position. Otherwise each warrior must find an exit.
    text: |-
      When a warband routs, by choice or by force, check its rearguard. It is in position if it is within {rearguard_moves} times its Movement of the deployment zone. If so, the warband routs as usual. If not:

      - Each unengaged warrior moves towards the deployment zone nearest to it, and leaves the table there.
      - Each engaged warrior tries to escape from combat in its movement, by the rulebook's optional rule on page 161. If it gets away, it makes for the nearest exit.

      A warrior who runs from a failed all alone test also makes for the nearest deployment zone. Anyone who leaves by an exit other than their own deployment zone rolls on the [[lost]] after the game.
    figures: {rearguard_moves: 2}
    source_line: 55
    calculators: [bottle]
    inputs:
      - {name: rearguard-away, label: The rearguard is out of position, calculators: [bottle]}
    effects:
      - {use: tunnel-routing}
      - note: With no rearguard in position, a routing warband must walk out, and those who take another exit roll on the Lost table.
        when: [bottle, rearguard-away]
      - {note: "With its rearguard in position, the warband routs as usual.", when: bottle, unless: rearguard-away}

  - id: doors
    name: Doors
    sheet: full
    aliases: [locks, keys, spikes, locked door, spiked door]
    asks:
      - How do I open a locked door?
    summary: Doors block movement and sight. They start closed and locked.
    text: |-
      A door blocks movement, and blocks sight as cover does. It is open or closed, locked or unlocked, and spiked or clear. Every door starts the game closed and locked.

      - An unlocked door opens or closes at no cost in movement.
      - A hero with the key unlocks a door and passes through at no cost.
      - A hero with no key unlocks it by doing nothing else for a whole movement phase. Henchmen and hirelings need a special rule to do so. The door stays unlocked until someone locks it.
      - To lock a door, a hero or henchman needs its key, as the scenario gives it, or a special rule from an academic skill.
      - A hero with iron spikes spikes a door by spending a whole movement phase. Spikes come with the warband's ordinary supplies, and need not be bought.
      - A spiked door cannot be opened. Anyone may [[door|break down]] a locked or spiked door.
    source_line: 80
    calculators: [hazards]
    effects:
      - {note: "Anyone may break down a locked or spiked door, with no key.", when: hazard=door}

  - id: bow-limit
    name: Bows in tunnels
    aliases: [bow range underground]
    topic: weapons
    asks:
      - Can I use a bow underground?
    summary: A low roof limits every bow to {reach}″.
    text: No bow reaches further than {reach}″ underground. Its other special rules still apply.
    notes: A rainstorm halves a range first, and this limit applies afterwards.
    figures: {reach: 16}
    source_line: 90
    calculators: [shooting]
    effects:
      - {grant: low-roof, when: "weapon:bows"}
      - {grant: low-roof, when: ["weapon:crossbows", into-the-dark/bow-limit=with-crossbows]}
      - {change: reach, at_most: reach, when: low-roof, text: "The roof limits the range to {reach}″."}
      - change: short-range
        set: range
        when: [low-roof, into-the-dark/bow-long-range=printed]
        text: Long range is still measured from the weapon's full range.

  - id: two-handed-ban
    name: Two-handed weapons underground
    aliases: [large creatures underground]
    topic: weapons
    asks:
      - Can I use a halberd or a great weapon underground?
    summary: No two-handed weapon can be used in the tunnels.
    text: >-
      A [[core/two-handed]] weapon cannot be used underground. That holds for large creatures too.
      A large henchman, such as an Ogre, who starts a scenario with the wrong weapons may re-equip
      at no cost.
    source_line: 94
    calculators: [melee]
    effects:
      - {forbid: A two-handed weapon cannot be used underground., when: [melee, "main-hand:two-handed"]}

traits:
  - id: huge
    name: Huge warriors
    aliases: [huge]
    asks:
      - Can big monsters fit in the tunnels?
    summary: Underground, a huge warrior never runs, and charges only its Movement.
    source_line: 77
    calculators: [darkness]
    effects:
      - {grant: no-running, text: "A huge warrior never runs underground, or goes further than its Movement."}

profiles:
  - id: dungeon-fauna
    name: Dungeon fauna
    aliases: [giant spider, cave rat, bat]
    summary: A large spider, rat, bat or the like, found where a token turns out to be empty.
    notes: The article prints this profile with Attacks and Wounds in each other's places.
    race: beast
    profile: {M: 5, WS: 2, BS: 0, S: 2, T: 3, W: 1, I: 3, A: 1, Ld: 4}
    see_also: [fauna]
    source_line: 49

hazards:
  - id: trap
    name: Traps
    aliases: [trap table, running underground]
    asks:
      - What happens when running in the sewers or the tunnels?
    default: true
    summary: Running or charging underground springs a trap on a D6 roll of {trigger} or less.
    text: |-
      Walking is safe. A warrior who runs or charges rolls a D6 for each extra multiple of its Movement that it uses, so a sprinter rolls {sprint_checks} dice. On {trigger} or less it springs a trap, and rolls on this table.

      - With Initiative {quick} or more, add {quick_bonus} to the roll.
      - A [[core/rabbits-foot|Rabbit's Foot]] may be used to reroll the check.
      - A warrior with a [[core/lucky-charm|Lucky Charm]] must use it. It ignores the trap, and does not roll on the table.
      - The trap strikes at the point where a failed charge would have ended.
      - A warrior with several Wounds who is knocked down or stunned by a trap also loses a Wound, with no save of any kind.
    notes: A total above the table's last row reads that row.
    figures: {trigger: 2, sprint_checks: 2, quick: 6, quick_bonus: 1}
    procedure: trap
    dice: 2D6
    rows:
      - {roll: 1, name: "Crud, Aaahhh…", text: "Out of action, and [[lost|lost]].", outcome: out_of_action, also: lost}
      - {roll: 2, name: "Crud, Yeowch", text: Out of action., outcome: out_of_action}
      - {roll: 3-5, name: "Crud, Ouch", text: Knocked down., outcome: knocked_down, figures: {wounds: 1}}
      - {roll: 6-8, name: "Crud, That Smarts", text: Stunned., outcome: stunned, figures: {wounds: 1}}
      - {roll: 9-10, name: Yikes, text: "The move ends as a failed charge, and that is all.", outcome: failed_charge}
      - {roll: 11-12, name: Graceful Turn, text: No effect., outcome: unharmed}
    see_also: [stepping-wisely, running-in-darkness]
    source_line: 67
    calculators: [hazards]
    inputs:
      - {name: sprint, label: Sprinting, calculators: [hazards]}
      - {name: rabbits-foot, label: Uses a Rabbit's Foot, calculators: [hazards]}
      - {name: lucky-charm, label: Has a Lucky Charm, calculators: [hazards]}
    effects:
      - {roll: trigger, needs: trigger}
      - {roll: trigger, tries: sprint_checks, when: "sprint or has:sprint", text: "A sprinter checks {sprint_checks} times."}
      - {roll: trigger, add: quick_bonus, when: [initiative >= quick, not into-the-dark/trap-bonus=effect]}
      - {roll: table, add: quick_bonus, when: [initiative >= quick, not into-the-dark/trap-bonus=check]}
      - {roll: trigger, reroll: one, when: "rabbits-foot or has:rabbits-foot", text: The Rabbit's Foot rerolls one failed check.}
      - {change: traps-sprung, add: -1, when: "lucky-charm or has:lucky-charm", text: The Lucky Charm cancels the first trap.}
      - {change: traps-sprung, at_most: 1, when: [trigger-tries > 1, into-the-dark/sprint-traps=once], text: Several sprung traps make one roll on the table.}
      - {roll: table, fumble: 1, when: into-the-dark/trap-row-one=double-one, text: The lowest natural roll reads the first row.}
      - {roll: table, treat: knocked_down, as: stunned, when: into-the-dark/trap-order=swapped}
      - {roll: table, treat: stunned, as: knocked_down, when: into-the-dark/trap-order=swapped}

  - id: fauna
    name: Meeting dungeon fauna
    aliases: [empty token, random encounter]
    asks:
      - Are there rats or wandering monsters in the tunnels?
    summary: An empty token turns out to be dungeon fauna on a D6 roll of {trigger} or less.
    text: |-
      When a token with no warriors is [[revealing-tokens|revealed]], roll a D6. On {trigger} or less it is [[dungeon-fauna]].

      As an option, use an encounter table of your own instead. Roll on it for every empty token that is revealed, and at no other time.
    figures: {trigger: 2}
    procedure: trap
    see_also: [friend-of-the-dark]
    source_line: 48
    calculators: [hazards]
    effects:
      - {use: empty-token, side: any}
      - {roll: trigger, needs: trigger, text: "Fauna appear on {trigger} or less."}
      - {outcome: fauna, when: sprung, text: ""}
      - {outcome: nothing, text: ""}

  - id: lost
    name: Lost table
    aliases: [lost, getting lost]
    asks:
      - What if my warrior gets lost underground?
    summary: Rolled after the game for a warrior who left the tunnels by the wrong exit.
    text: >-
      Roll after the game for each warrior who [[tunnel-routing|left by the wrong exit]]. A hero
      may add {hero} to the roll, but earns the last result only with a natural roll.
    notes: So a hero is never Forever Lost, and two different rolls give a hero No Problem.
    figures: {hero: 1}
    procedure: table
    dice: D6
    top_row_natural: true
    rows:
      - {roll: 1, name: Forever Lost, text: Strike the warrior from the roster., outcome: forever_lost}
      - {roll: 2, name: Almost made it, text: Treat the warrior as having gone out of action., outcome: out_of_action}
      - {roll: 3, name: Temporarily Lost, text: "The warrior gets out, but misses the next game.", outcome: misses_next_game}
      - roll: 4
        name: Muddled Through
        text: The warrior is back for the next battle, but neither explores nor looks for rare items.
        outcome: muddled_through
        results: [{stays_home: true}]
      - {roll: 5, name: No Problem, text: The warrior is back in time to explore and to visit the market., outcome: no_problem}
      - roll: 6
        name: You Found What!
        text: As No Problem. The warrior may also reroll {rerolls} exploration die, and gains {experience} more experience.
        outcome: you_found_what
        figures: {rerolls: 1, experience: 1}
        results: [{experience: experience}, {modify: exploration-rerolls, add: rerolls}]
    source_line: 56
    calculators: [hazards]
    effects:
      - mark:
          name: lost
          label: Left by a strange exit
          leaves_table: true
          fates: {forever_lost: dead}
      - {roll: table, add: hero, when: hero}

  - id: door
    name: Breaking down a door
    aliases: [break door, smash door]
    asks:
      - How do I smash a door down?
    summary: A door has Toughness {toughness} and {wounds} Wounds. Hammers and axes get {bonus:+} Strength.
    text: |-
      Any warrior may attack a [[doors|door]], but only one may do so in each player's turn. Every attack hits. A door has Toughness {toughness} and {wounds} Wounds, unless the scenario says otherwise.

      - An axe, or a hammer, club or mace, gives {bonus:+} Strength to wound it.
      - A destroyed door is gone for the rest of the game, and cannot be mended.
    figures: {toughness: 3, wounds: 2, bonus: 1}
    procedure: door
    see_also: [kicka]
    source_line: 85
    calculators: [hazards]
    inputs:
      - {name: door-toughness, label: "The door's Toughness, if unusual", kind: characteristic, calculators: [hazards]}
      - {name: door-wounds, label: "The door's Wounds left, if unusual", kind: characteristic, calculators: [hazards]}
    effects:
      - {change: toughness, set: toughness}
      - {change: toughness, set: door-toughness, when: door-toughness}
      - {change: wounds, set: wounds}
      - {change: wounds, set: door-wounds, when: door-wounds}
      - {roll: hit, auto: pass, text: Every attack hits a door.}
      - {roll: armour, auto: fail}
      - {roll: injury, auto: pass}
      - {roll: critical, auto: fail, when: into-the-dark/door-criticals=none}
      - {change: wound-strength, add: bonus, when: "weapon:club or weapon:axe"}

  - id: deafening
    name: Blackpowder underground
    sheet: full
    aliases: [deafened, deafness, deaf]
    topic: weapons
    asks:
      - What if I fire a gun underground?
    summary: A shot deafens everyone within {reach}″. They lose the leader's Leadership, and may miss a game.
    text: |-
      Blackpowder weapons, the Skaven warplock pistol among them, work as usual underground. But each time one is fired, every warrior within {reach}″ of it takes a Toughness test.

      - Pass or fail, the warrior must use its own Leadership for psychology tests for the rest of the battle, and not the leader's.
      - If it fails, it also misses the next game.
    figures: {reach: 3}
    procedure: test
    test: {on: toughness, pass: unharmed, fail: misses_next_game}
    source_line: 92
    calculators: [hazards, psychology]
    inputs:
      - {name: deafened, label: Deafened by a shot underground, calculators: [psychology]}
    effects:
      - mark: {name: deafened, label: Deafened, roll: Deafness}
      - {inflict: loses_leaders_leadership}
      - {grant: on-own-leadership, side: any, when: deafened, text: A deafened warrior must use its own Leadership.}
      - note: Everyone within {reach}″ of the shot is deafened.
        side: any
        when: [attack, "weapon:blackpowder"]

rulings:
  - id: trap-bonus
    rule: trap
    question: Which roll gets the bonus for Initiative {quick}?
    options:
      - {id: check, text: The D6 check for a trap.}
      - {id: effect, text: The roll on the table.}
      - {id: both, text: Both rolls.}
    reason: >-
      The article says only "the roll", among its rules for the check. Stepping Wisely adds to both
      rolls, and the two bonuses stack.
  - id: trap-row-one
    rule: trap
    question: How can two dice reach the table's first row?
    options:
      - {id: unreachable, text: They cannot.}
      - {id: double-one, text: A natural double 1 gives that row.}
    reason: The table has a row below the lowest total, and nothing in the article subtracts from the roll.
  - id: trap-order
    rule: trap
    question: Are knocked down and stunned in the right order on the table?
    options:
      - {id: as-written, text: Use the table as printed.}
      - {id: swapped, text: "Swap them, so that a lower roll is always worse."}
    reason: Stunned is the worse result but sits on the higher rolls. It may be a slip, but the table is clear.
  - id: sprint-traps
    rule: trap
    question: What if both of a sprinter's checks spring a trap?
    options:
      - {id: each, text: "Roll on the table for each, and take the worse result."}
      - {id: once, text: Roll on the table once.}
    reason: The article sends every failed check to the table.
  - id: door-criticals
    rule: door
    question: Can a door suffer a critical hit?
    options:
      - {id: none, text: "No, each wound is one wound."}
      - {id: allowed, text: "Yes, as a warrior does."}
    reason: The article does not say. It makes double wounds on a door the Orcs' own gift.
  - id: bow-limit
    rule: bow-limit
    question: Does the limit cover crossbows?
    options:
      - {id: bows-only, text: "No, only bows."}
      - {id: with-crossbows, text: "Yes, crossbows too."}
    reason: The limit is there because arrows must be lofted, and a bolt flies flatter.
  - id: bow-long-range
    rule: bow-limit
    question: Where does a bow's long range start underground?
    options:
      - {id: capped, text: "Past half of the {reach}″ limit."}
      - {id: printed, text: Past half of the bow's printed range.}
    reason: The article makes the limit the bow's maximum range, and long range is measured from that.
