"""The names that effects may use: what the engine asks a pack, and what it tells it."""

# A stat's description, then how a change to it reads in an answer ("" keeps it out).
_STATS = {
    # Seeing and moving
    "light-radius": ("How far the light in use reaches.", "The light reaches {}″."),
    "nearest-light": ("From the warrior to the nearest light; 0 when carrying one.", ""),
    "target-nearest-light": ("From the target to the nearest light.", ""),
    "path-light": ("From the darkest point between the two to the nearest light.", ""),
    "sight": ("How far the warrior sees into darkness.", ""),
    "pace": ("How many times its Movement a run or charge covers.", ""),
    "spell-range": ("The longest range of a spell that needs line of sight.", ""),
    # Hitting
    "range": ("The weapon's range, after skills and weather.", "Range {}″."),
    "reach": ("How far the weapon can shoot here: its range, or less.", ""),
    "short-range": ("The distance past which a shot is at long range.", ""),
    "usual-shots": ("Shots fired, unless the reader says otherwise. May be dice.", "{} shots."),
    "shots-allowed": ("The most shots that the reader may choose.", ""),
    "extra-attacks": ("Main-hand attacks added after any doubling.", "{} attack."),
    "off-hand-attacks": ("Attacks made with the off hand.", "{} attack with the off hand."),
    "strike-order": ("2 before chargers, 1 first, 0 by Initiative, −1 last, −2 after that.", ""),
    "hit-needed": ("The score needed to hit, before modifiers.", ""),
    "hit": ("The modifier to the roll to hit.", "{} to hit."),
    "hit-floor": ("The lowest natural roll that can hit.", ""),
    "hit-ceiling": ("A natural roll that hits whatever is needed.", ""),
    "hit-follow-up": ("The second roll when 7 is needed; each further point adds one.", ""),
    "also-needs": ("A further roll that a hit needs.", "Hit only on a roll of {}+."),
    "misfire-on": ("A shot fails to fire on this roll or less.", "Fails to fire on {} or less."),
    "backfire-on": ("A natural roll to hit of this or less strikes the user.", ""),
    "stalls-on": ("The warrior makes no attacks on this roll or more.", ""),
    "hits": ("How many hits one successful attack causes. May be dice.", "{} hits."),
    "scatter-share": ("The share of the scatter distance that a lobbed shot strays.", ""),
    "template": ("The width of a lobbed shot's blast.", "The blast is {}″ across."),
    "parry-limit": ("The Strength at which a blow can no longer be parried.", ""),
    "dodge": ("The roll that lets the target avoid a hit.", "Each hit is avoided on {}+."),
    # Wounding
    "own-strength": ("The warrior's Strength, whatever the weapon.", ""),
    "attack-strength": ("The Strength of the hit. May be dice.", "Strength {}."),
    "wound-strength": (
        "A change to Strength for wounding, not for saves.",
        "{} Strength to wound.",
    ),
    "wound-needed": ("A fixed score to wound, instead of the chart.", "Wounds on {}+."),
    "wound": ("The modifier to the roll to wound.", "{} to wound."),
    "wound-floor": ("The lowest natural roll that can wound.", ""),
    "wound-ceiling": ("A natural roll that wounds whatever the modifier.", ""),
    "damage": ("Wounds lost to one unsaved wound. May be dice.", "Each wound counts as {}."),
    "critical-on": ("The natural roll to wound that is a critical hit.", ""),
    "critical-confirm": ("A second roll that a critical hit needs.", "A critical needs {}+ again."),
    "critical-roll": ("The modifier on the critical hit table.", "{} on the critical hit roll."),
    # Saves and injuries
    "armour-bonus": (
        "What shields and the like add to the target's save.",
        "{} to the target's save.",
    ),
    "save-modifier": ("The attack's save modifier; below 0 is worse.", "{} to the target's save."),
    "total-save": (
        "A save modifier that stands in for Strength's.",
        "{} to the target's save, Strength included.",
    ),
    "strength-save-from": ("The lowest Strength that worsens a save.", ""),
    "strength-save-most": ("The most that Strength can worsen a save by.", ""),
    "save-roll": (
        "A modifier to a save that the target already has.",
        "{} on the target's save roll.",
    ),
    "save-floor": ("The lowest natural roll that can save.", ""),
    "save-ceiling": ("The worst that the save can be.", ""),
    "ward": ("A further save against each wound.", "A further {}+ save against each wound."),
    "injury": ("The modifier to injury rolls.", "{} on injury rolls."),
    "helmet-save": ("The roll that turns stunned into knocked down.", "Stuns are eased on {}+."),
    # Tests
    "leadership-dice": ("The dice of a Leadership test.", ""),
    "leadership-roll": ("The modifier to Leadership in a test.", "{} Leadership."),
    "leader-reach": ("How far the leader's Leadership carries.", ""),
    "losses": ("The models that count towards a bottle test.", ""),
    "test-share": ("The share of losses that forces a bottle test.", ""),
    "leave-share": ("The share of losses that allows a free retreat.", ""),
    "test-roll": ("A bonus to the warrior's characteristic test.", "{} on the test."),
    "target-test-roll": ("A bonus to the target's test.", "{} on the target's test."),
    "test-fails-on": ("The natural roll that fails any characteristic test.", ""),
    # Hazards
    "checks": ("How many times a hazard's first roll is made. May be dice.", ""),
    "trigger": ("A trap is sprung on this roll or less.", "Sprung on {} or less."),
    "trigger-roll": ("The modifier to that roll.", "{} on the check for a trap."),
    "table-roll": ("The modifier on a hazard's table.", "{} on the table."),
    "swept": ("How far the warrior is carried. May be dice.", "Swept {}″."),
}

STATS = {name: description for name, (description, _) in _STATS.items()}
DICE_STATS = frozenset(
    {"usual-shots", "hits", "attack-strength", "damage", "checks", "swept", "leadership-dice"}
)

# How a change reads. Any numeric input can be changed too, and these have words of their own.
WORDING = {name: wording for name, (_, wording) in _STATS.items()} | {
    "ws": "{} Weapon Skill.",
    "bs": "{} Ballistic Skill.",
    "target-ws": "{} Weapon Skill for the target.",
    "initiative": "{} Initiative.",
}

# The engine says which of these hold.
TOLD = {
    "darkness": "The darkness calculator is asking.",
    "shooting": "The attack is a shot or a throw.",
    "melee": "The attack is in close combat.",
    "attack": "The warrior is rolling to hit or to wound.",
    "bottle": "A bottle or rout test is being taken.",
    "psychology": "Any other Leadership test is being taken.",
    "hazards": "The warrior has met a hazard.",
    "harm": "A hazard is wounding the warrior, who is the target for now.",
    "duel": "The fight is followed to its end.",
    "off-hand-attack": "The blow is struck with the off hand.",
    "first-strike": "The blow is that hand's first of the round.",
    "unarmoured": "The target has no armour save of its own.",
    "just-stood": "In a duel, the warrior stood up this turn.",
    "later-round": "In a duel, the first round is over.",
    "has-struck": "In a duel, the warrior has struck before.",
    "was-floored": "In a duel, the warrior has been knocked down or stunned.",
    "ranking": "Weapons are being ranked.",
    "sprung": "A hazard's check has sprung it.",
    "forced-by-hazard": "A hazard forces this test.",
}

# The engine asks the packs for these.
ASKED = {
    "hidden": "The warrior cannot see the target.",
    "silhouette": "The target is seen only as a silhouette.",
    "lit": "The warrior stands in light.",
    "target-lit": "The target stands in light.",
    "in-sight": "The warrior can see the target with no light on it.",
    "no-running": "The warrior may neither run nor charge further than its Movement.",
    "no-charge": "The target cannot be charged.",
    "enemy-near": "The target is so near that the warrior may not run.",
    "test-to-charge": "Charging the target takes a Leadership test.",
    "long-range": "The shot is at long range.",
    "no-long-range": "The weapon has no long range.",
    "lobbed": "The shot scatters instead of rolling to hit.",
    "initiative-test-first": "The shot is made only after a passed Initiative test.",
    "strength-test-first": "The shot is made only after a passed Strength test.",
    "plain-hit": "The weapon's own `hit` does not count.",
    "plain-strength": "The weapon's change to the user's Strength does not count.",
    "plain-save": "The weapon's own `save` or `total_save` does not count.",
    "fires-in-melee": "A missile weapon may be used in close combat.",
    "auto-hit": "No roll to hit is made.",
    "reroll-misses": "Missed attacks are rolled again.",
    "parry-beats": "The target parries by beating the best roll to hit.",
    "parry-reroll": "A failed parry is rolled again.",
    "parry-forces-reroll": "The target parries by forcing one hit to be rolled again.",
    "unparryable": "The blow cannot be parried.",
    "pinning": "Both fighters test Strength, and the pin decides whether blows land.",
    "harmless": "A hit cannot wound.",
    "auto-wound": "A hit wounds with no roll.",
    "wound-test": "A hit wounds unless the target passes a Toughness test.",
    "no-criticals": "The attack causes no critical hits.",
    "critical-each-shot": "Every shot may cause its own critical hit.",
    "breaks": "The weapon breaks when it causes a critical hit.",
    "breaks-at-once": "A broken weapon loses its remaining attacks.",
    "drops-light": "A stunned target's light goes out.",
    "no-save": "Armour gives no save.",
    "ward-before-doubling": "The further save is taken once, before wounds are multiplied.",
    "finishes": "One unsaved wound takes the target out of action.",
    "no-injury-roll": "The loss of its last Wound takes the target out of action.",
    "slain": "The target is taken out of action with no dice.",
    "no-stun": "Stunned counts as knocked down.",
    "ignores-knock-down": "A roll of knocked down has no effect.",
    "helmet-each-roll": "The helmet is rolled against each injury.",
    "no-test": "No test is needed.",
    "auto-pass": "The test is passed with no roll.",
    "strictly-under": "A characteristic test needs less than the value.",
    "reroll-trigger": "One sprung trap's check is rolled again.",
    "ignores-first": "The first trap sprung is ignored.",
    "one-trap": "Several sprung traps make one roll on the table.",
    "lowest-reads-first-row": "The lowest natural roll reads the table's first row.",
    "swap-injuries": "Knocked down and stunned change places on the table.",
    "panics": "A warrior left standing by the hazard takes a panic test.",
    "routs-group": "A casualty makes the warrior's group flee.",
    "tests-for-fear": "The warrior has been charged by an enemy that causes fear.",
    "flees-from-fear": "A failed fear test ends the fight before it starts.",
    "tests-for-stupidity": "The warrior tests for stupidity in each of its turns.",
    "bottle-before-recovery": "The bottle test comes before the fallen recover.",
    "bottle-before-rally": "The bottle test comes before the fleeing rally.",
    "knocked-down-cannot-lead": "A knocked-down leader's Leadership cannot be used.",
    "stunned-cannot-lead": "A stunned leader's Leadership cannot be used.",
    "fleeing-cannot-lead": "A fleeing leader's Leadership cannot be used.",
    "frenzied-stay": "Frenzied models stay a turn after their warband bottles out.",
    "groups-test-together": "A henchman group takes one test for all its members.",
}

FACTS = TOLD | ASKED

ROLES = {
    "wound-chart": "The chart of Strength against Toughness.",
    "critical-table": "The critical hit table. Rows have `wounds`, `armour` (1 or 0) and `injury`.",
    "injury-table": "The injury table. Each row has an `outcome`.",
    "weapon": "The weapon that a blow really uses.",
    "spare-hand": "The weapon of an empty off hand.",
    "unarmed": "The weapon of a warrior who has none.",
    "shots-die": "A special die that gives the number of shots.",
    "hits-die": "A special die that gives the number of hits.",
    "scatter-die": "The die that says whether a lobbed shot strays.",
    "distance-die": "The die that says how far it strays.",
    "harm-from": "The hazard whose harm follows this one's failed test.",
    "hazard-panic": "The test that a hazard forces.",
    "panic-test": "The test for seeing a friend flee or the leader fall.",
    "stupidity-test": "The test that a stupid warrior takes.",
    "all-alone-test": "The test for fighting several enemies alone.",
    "frenzy-test": "The test that restrains frenzy.",
    "fear-test": "The test for being charged by a fearsome enemy.",
    "rally-test": "The test that stops a warrior fleeing.",
    "recovery": "The rule for standing up and coming round.",
    "bottle-rule": "The rule for a warband leaving the field.",
    "concealed-movement": "The rule that limits concealed groups.",
    "tunnel-routing": "The rule for routing with or without a rearguard.",
    "empty-token": "The hazard behind a token with no warriors.",
    "heavy-armour": "The armour that scouts leave behind.",
    "lost-table": "The hazard of leaving by the wrong exit.",
    "deafening": "The hazard of a shot underground.",
    "sewer-disease": "The rule for having fallen into a sewer.",
    "map-example": "The layout that the darkness map opens on.",
    "night": "A rule of the pack that ends when a scenario's night does.",
}

# ``has:darksight``: who carries the entry, trait or kind of weapon named after the colon.
HOLDERS = {
    "has": "the warrior's race, traits and skills",
    "weapon": "the weapon that strikes",
    "main-hand": "the warrior's main weapon",
    "off-hand": "what is in the warrior's off hand",
    "holds": "what is in either of the warrior's hands",
    "target-has": "the target's race, traits and skills",
    "target-holds": "what is in either of the target's hands",
}

# Besides slugs, ``melee`` and ``missile``, these may follow a holder's colon.
WEAPON_TAGS = {
    "any": "Anything at all.",
    "user-strength": "It strikes with its user's Strength.",
    "eases-saves": "Its save modifier is in the target's favour.",
}

CLAUSES = {
    "moved": "A fact holds, a flag is set, or a number is not 0. A pack may grant its own facts.",
    "not moved": "It does not.",
    "cover or moved": "Either holds. For “unless both”, write `when: not cover or not moved`.",
    "has:darksight": "The holder before the colon has that entry, or one that replaces it.",
    "distance <= reach": "A stat or input against an operand, by `<`, `<=`, `>` or `>=`.",
    "season=winter": "A choice has that value.",
    "core/helmet=each-roll": "A ruling has that option.",
}

OPERANDS = {
    "-1": "A number, for what is not a figure of the rule.",
    "D3": "Dice, to `set` a stat that may be dice.",
    "radius": "One of the entry's own figures.",
    "core/leader.reach": "Another entry's figure.",
    "initiative": "Any other name is a stat or an input. A pack may change stats of its own.",
}
