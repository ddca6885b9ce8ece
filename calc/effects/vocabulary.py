"""The names that effects may use beside those of steps: what the engine asks, and what it tells."""

# A stat's description, then how a change to it reads in an answer, if it has words of its own.
_STATS = {
    # Seeing and moving
    "light-radius": ("How far the light in use reaches.", "The light reaches {}″."),
    "nearest-light": ("From the warrior to the nearest light; 0 when carrying one.", ""),
    "target-nearest-light": ("From the target to the nearest light.", ""),
    "path-light": ("From the darkest point between the two to the nearest light.", ""),
    "sight": ("How far the warrior sees into darkness.", ""),
    "pace": ("How many times its Movement a run or charge covers.", ""),
    "base-width": ("How many millimetres across the map takes the warrior's base to be.", ""),
    "spell-range": ("The longest range of a spell that needs line of sight.", ""),
    # Hitting
    "range": ("The weapon's range, after skills and weather.", "Range {}″."),
    "reach": ("How far the weapon can shoot here: its range, or less.", ""),
    "short-range": ("The distance past which a shot is at long range.", ""),
    "usual-shots": ("Shots fired, unless the reader says otherwise. May be dice.", "{} shots."),
    "shots-allowed": ("The most shots that the reader may choose.", ""),
    "extra-attacks": (
        "Main-hand attacks added after any doubling. One that a row or a natural roll adds is "
        "made at once, and gives no further one.",
        "{} attack.",
    ),
    "own-blows": (
        "Attacks that an entry which adds to this makes as a weapon of its own, such as a tail. "
        "Its effects single them out with `weapon:` and its id.",
        "{} attack of its own.",
    ),
    "off-hand-attacks": ("Attacks made with the off hand.", "{} attack with the off hand."),
    "strike-order": ("2 before chargers, 1 first, 0 by Initiative, −1 last, −2 after that.", ""),
    "score-needed": ("The score needed to hit after modifiers, for a note to read.", ""),
    "hit-follow-up": ("The second roll when 7 is needed; each further point adds one.", ""),
    "retry-hit": (
        "Set, a blow that hits but fails to wound earns another, with this added to hit. That may "
        "earn another, and none of them is parried.",
        "A hit that fails to wound earns another attack, at {} to hit.",
    ),
    "retry-step": ("A penalty to hit that each such attack after the first adds again.", ""),
    "retry-ceiling": ("The most that such an attack needs to hit.", ""),
    "backfire-on": ("A natural roll to hit of this or less strikes the user.", ""),
    "hits": ("How many hits one successful attack causes. May be dice.", "{} hits."),
    "scatter-share": ("The share of the scatter distance that a lobbed shot strays.", ""),
    "template": ("The width of a lobbed shot's blast.", "The blast is {}″ across."),
    "parry-limit": ("The Strength at which a blow can no longer be parried.", ""),
    # Wounding
    "own-strength": ("The warrior's Strength, whatever the weapon.", ""),
    "attack-strength": ("The Strength of the hit. May be dice.", "Strength {}."),
    "wound-strength": (
        "A change to Strength for wounding, not for saves.",
        "{} Strength to wound.",
    ),
    "damage": ("Wounds lost to one unsaved wound. May be dice.", "Each wound counts as {}."),
    "armour-bonus": (
        "What shields and the like add to the target's save.",
        "{} to the target's save.",
    ),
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
    # Tests
    "leadership-dice": ("The dice of a Leadership test.", ""),
    "leadership-spare-dice": (
        "Further dice for a Leadership test. As many of the highest are then dropped.",
        "{} die, and the highest is dropped.",
    ),
    "leader-reach": ("How far the leader's Leadership carries.", ""),
    "losses": ("The models that count towards a bottle test.", ""),
    "test-share": ("The share of losses that forces a bottle test.", ""),
    "leave-share": ("The share of losses that allows a free retreat.", ""),
    # Magic
    "cast-dice": ("How many D6 a roll to cast adds up.", ""),
    "recast-on": (
        "The score on a D6 that earns a reroll of a failed roll to cast.",
        "On {}+, a failed roll to cast is rolled again.",
    ),
    # Hazards
    "checks": ("The `tries` of a hazard's first roll, whichever step that is. May be dice.", ""),
    "traps-sprung": ("How many traps are rolled for on the table.", ""),
    "swept": ("How far the warrior is carried. May be dice.", "Swept {}″."),
}

STATS = {name: description for name, (description, _) in _STATS.items()}
DICE_STATS = frozenset(
    {"usual-shots", "hits", "attack-strength", "damage", "swept", "leadership-dice"}
    | {"checks", "trigger-tries", "table-tries", "test-tries"}
)

# How a change reads. The rest are put into words from their names.
WORDING = {name: wording for name, (_, wording) in _STATS.items() if wording} | {
    "ws": "{} Weapon Skill.",
    "bs": "{} Ballistic Skill.",
    "target-ws": "{} Weapon Skill for the target.",
    "initiative": "{} Initiative.",
    "hit": "{} to hit.",
    "wound": "{} to wound.",
    "save-modifier": "{} to the target's save.",
    "critical-roll": "{} on the critical hit roll.",
    "injury": "{} on injury rolls.",
    "leadership-roll": "{} Leadership.",
    "table-roll": "{} on the table.",
}
# How it reads when an effect gives the score for one of these.
SCORE_WORDING = {
    "misfire-needed": "Fails to fire on {} or less.",
    "hit-then": "Hit only on a roll of {}+.",
    "avoid-needed": "Each hit is avoided on {}+.",
    "wound-needed": "Wounds on {}+.",
    "critical-then": "A critical needs {}+ again.",
    "armour-needed": "It gives a {}+ save.",
    "ward-needed": "A further {}+ save against each wound.",
    "stun-needed": "Stuns are eased on {}+.",
    "resist-needed": "The target resists it on {}+.",
    "trigger-needed": "Sprung on {} or less.",
}

# These are the same throughout one question.
CONTEXTS = {
    "darkness": "The darkness calculator is asking.",
    "shooting": "The attack is a shot or a throw.",
    "melee": "The attack is in close combat.",
    "attack": "The warrior is rolling to hit or to wound.",
    "bottle": "A bottle or rout test is being taken.",
    "psychology": "Any other Leadership test is being taken.",
    "hazards": "The warrior has met a hazard.",
    "harm": "A hazard is wounding the warrior, who is the target for now.",
    "casting": "A spell or a prayer is being cast.",
    "duel": "The fight is followed to its end.",
    "ranking": "Weapons are being ranked.",
}

# The engine says which of these hold.
TOLD = CONTEXTS | {
    "off-hand-attack": "The blow is struck with the off hand.",
    "own-blow": "The blow is one of `own-blows`, and so is struck with neither hand.",
    "later-test": "The bottle test is that of a turn to come.",
    "only-hand": "The main hand is empty, so the off hand makes every attack.",
    "first-strike": "The blow is that hand's first of the round.",
    "critical-hit": "This hit is critical. Only the steps after the roll to wound can tell.",
    "unarmoured": "The target has no armour save of its own.",
    "just-stood": "In a duel, the warrior stood up this turn.",
    "later-round": "In a duel, the first round is over.",
    "has-struck": "In a duel, the warrior has struck before.",
    "was-floored": "In a duel, the warrior has been knocked down or stunned.",
    "sprung": "A hazard's check has sprung it.",
    "hazard-casualty": "The hazard took the warrior out of action. Only an `inflict` can tell.",
    "forced-by-hazard": "A hazard forces this test.",
}
# And which value each of these has.
TOLD_CHOICES = {"leader-state": ("knocked-down", "stunned", "fleeing")}

# The engine asks the packs for these.
ASKED = {
    "hidden": "The warrior cannot see the target.",
    "too-dark": "It is the dark that hides the target from a shooter.",
    "silhouette": "The target is seen only as a silhouette.",
    "lit": "The warrior stands in light.",
    "target-lit": "The target stands in light.",
    "no-running": "The warrior may neither run nor charge further than its Movement.",
    "never-runs": "The warrior may not run, but charges as usual.",
    "no-charge": "The target cannot be charged.",
    "enemy-near": "The target is so near that the warrior may not run.",
    "test-to-charge": "Charging the target takes a Leadership test.",
    "no-long-range": "The weapon has no long range.",
    "lobbed": "The shot scatters instead of rolling to hit.",
    "plain-hit": "The weapon's own change to the roll to hit does not count.",
    "plain-strength": "The weapon's change to the user's Strength does not count.",
    "plain-save": "The weapon's own save modifier does not count.",
    "fires-in-melee": "A missile weapon may be used in close combat.",
    "parry-beats": "The target parries by beating the best roll to hit.",
    "breaks-at-once": "A broken weapon loses its remaining attacks.",
    "drops-light": "A stunned target's light goes out.",
    "slain": "The target is taken out of action with no dice.",
    "spell-shoots": "Each of the spell's `hits` is a shot, which is rolled to hit.",
    "needs-sight": "The caster has to see the spell's target.",
    "no-test": "No test is needed.",
    "never-asked": "No rule in force calls for this test, so the tracker does not list it.",
    "cannot-lead": "The leader's Leadership cannot be used.",
    "panics": "A warrior left standing by the hazard takes a panic test.",
    "tests-for-fear": "The warrior has been charged by an enemy that causes fear.",
    "flees-from-fear": "A failed fear test ends the fight before it starts.",
    "tests-for-stupidity": "The warrior tests for stupidity in each of its turns.",
    "bottle-before-recovery": "The bottle test comes before the fallen recover.",
    "bottle-before-rally": "The bottle test comes before the fleeing rally.",
    "frenzied-stay": "Frenzied models stay a turn after their warband bottles out.",
    "groups-test-together": "A henchman group takes one test for all its members.",
}

FACTS = TOLD | ASKED
# These decide what a form, the tracker or the map offers, and no chance.
TRACKED = frozenset(
    {"fires-in-melee", "cannot-lead", "bottle-before-recovery", "bottle-before-rally"}
    | {"frenzied-stay", "groups-test-together", "base-width", "never-asked"}
)

ROLES = {
    "weapon": "The weapon that a blow really uses.",
    "spare-hand": "The weapon of an empty off hand.",
    "unarmed": "The weapon of a warrior who has none.",
    "shots-die": "A special die that gives the number of shots.",
    "hits-die": "A special die that gives the number of hits.",
    "misfire-table": "The table for a shot's `fumble`. A row that passes the roll to hit still "
    "hits, with the facts that it grants.",
    "scatter-die": "The die that says whether a lobbed shot strays.",
    "distance-die": "The die that says how far it strays.",
    "harm-from": "The hazard whose harm follows this one's failed test.",
    "spell-test": "The Leadership test by which a target escapes a spell.",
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
    "map-example": "The layout that the darkness map opens on.",
    "night": "A rule of the pack that ends when a scenario's night does.",
}

# ``has:darksight``: who carries the entry, trait or kind of weapon named after the colon.
HOLDERS = {
    "has": "the warrior's race, profile, traits, skills and equipment",
    "weapon": "the weapon that strikes",
    "main-hand": "the warrior's main weapon",
    "off-hand": "what is in the warrior's off hand",
    "holds": "what is in either of the warrior's hands",
    "target-has": "the target's race, profile, traits, skills and equipment",
    "target-main-hand": "the target's main weapon",
    "target-off-hand": "what is in the target's off hand",
    "target-holds": "what is in either of the target's hands",
}

# Besides slugs, ``melee`` and ``missile``, these may follow a holder's colon.
WEAPON_TAGS = {
    "any": "Anything at all.",
    "any-armour": "It is a shield of any kind, or equipment with an `armour_save`.",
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
    "unlimited": "As many `tries` as there are rolls.",
    "radius": "One of the entry's own figures.",
    "core/leader.reach": "Another entry's figure.",
    "initiative": "Any other name is a stat or an input. A pack may change stats of its own.",
}
