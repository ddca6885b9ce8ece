"""The inputs that are built in. Packs declare the rest. Their names are a public promise."""

from .field import Field

WARRIOR, TARGET, SITUATION, LIGHT = "Warrior", "Target", "Situation", "Light"
WARBAND, LEADER, SPELL = "Warband", "Leader", "Spell"
MOST_SHOTS = 20
MOST_ALIKE = 10
_WORST_SAVE = 6
_HARDEST_SPELL = 20


def _stat(name: str, label: str, default: int | None, group: str, minimum: int = 0) -> Field:
    return Field(name, label, "characteristic", default, group, minimum=minimum)


def _pick(name: str, label: str, source: str, group: str, hint: str = "") -> Field:
    return Field(name, label, "choice", group=group, source=source, help=hint)


def _losses(name: str, label: str, hint: str = "") -> Field:
    return Field(name, label, "count", 0, WARBAND, halves=True, help=hint)


def _own_words(name: str, label: str, group: str, hint: str = "") -> Field:
    return Field(name, label, "text", group=group, help=hint, unlisted=True)


def _owned(name: str, group: str) -> Field:
    label, hint = "Weapons and shields owned", "With no weapon picked, the best of these are used."
    field = Field(name, label, "list", None, group, help=hint, source="owned", repeats=True)
    return field._replace(unlisted=True)


_LEFT_OUT = "The answer says that it leaves these out."
_FIELDS = (
    _own_words("name", "Name", WARRIOR),
    _own_words("unknown", "Not known here", WARRIOR, _LEFT_OUT),
    _owned("owns", WARRIOR),
    _own_words("target-name", "Name", TARGET),
    _own_words("target-unknown", "Not known here", TARGET, _LEFT_OUT),
    _owned("target-owns", TARGET),
    _pick("profile", "Fill in from", "profile", WARRIOR),
    _pick("race", "Race", "race", WARRIOR),
    _stat("ws", "Weapon Skill", 3, WARRIOR),
    _stat("bs", "Ballistic Skill", 3, WARRIOR),
    _stat("strength", "Strength", 3, WARRIOR),
    _stat("attacks", "Attacks", 1, WARRIOR),
    _stat("initiative", "Initiative", 3, WARRIOR),
    _stat("leadership", "Leadership", 7, WARRIOR),
    _pick("weapon", "Weapon", "melee", WARRIOR),
    _pick("off-hand", "Off hand", "held", WARRIOR),
    _stat("weapon-strength", "The weapon's Strength", None, WARRIOR, minimum=1),
    Field("weapon-range", "The weapon's range", "distance", group=WARRIOR),
    Field("template", "Width of the blast", "distance", group=WARRIOR),
    Field(
        "shots",
        "Shots",
        "count",
        None,
        WARRIOR,
        maximum=MOST_SHOTS,
        help="Leave it empty for the usual number.",
    ),
    Field("skills", "Skills and traits", "list", group=WARRIOR, source="skills"),
    Field("equipment", "Equipment", "list", group=WARRIOR, source="equipment"),
    Field("hero", "Hero", group=WARRIOR),
    Field("hired-sword", "Hired sword", group=WARRIOR),
    Field("hatred", "Hates the target", group=WARRIOR),
    Field("frenzy", "Frenzied", group=WARRIOR),
    Field("frenzied", "Frenzied", group=WARRIOR),
    Field("stupid", "Failed a stupidity test", group=WARRIOR),
    Field("fear", "Fear test when charged", "choice", group=WARRIOR, options=("passed", "failed")),
    Field("count", "Attackers like this", "count", 2, WARRIOR, minimum=1, maximum=MOST_ALIKE),
    Field("distance", "Distance", "distance", 10, SITUATION),
    Field("moved", "Moved", group=SITUATION),
    Field("cover", "In cover", group=SITUATION),
    Field("large-target", "Large target", group=SITUATION),
    Field("first-round", "First round", group=SITUATION),
    Field("charging", "Charging", group=SITUATION),
    Field("charged", "Was charged", group=SITUATION),
    Field(
        "charger",
        "Who charges",
        "choice",
        group=SITUATION,
        options=("a", "b"),
        help="With no charger, a coin decides whose turn is first.",
    ),
    _pick("test", "Test", "test", SITUATION),
    _pick("hazard", "Hazard", "hazard", SITUATION),
    Field("spells", "Spells known", "list", None, WARRIOR, source="spell", unlisted=True),
    _pick("spell", "Spell or prayer", "spell", SPELL),
    Field("difficulty", "Difficulty", "count", 7, SPELL, minimum=1, maximum=_HARDEST_SPELL),
    Field("reroll", "May reroll a failed test", group=SITUATION),
    _pick("target-profile", "Fill in from", "profile", TARGET),
    _stat("target-ws", "Weapon Skill", 3, TARGET),
    _stat("toughness", "Toughness", 3, TARGET, minimum=1),
    _stat("wounds", "Wounds", 1, TARGET),
    Field(
        "save",
        "Armour save",
        "characteristic",
        None,
        TARGET,
        minimum=1,
        maximum=_WORST_SAVE,
        help="The roll that it needs before any modifier. Leave it empty for none.",
    ),
    Field("helmet", "Helmet", group=TARGET),
    Field("parry", "Can parry", group=TARGET),
    _pick("target-race", "Race", "race", TARGET),
    Field(
        "target-state",
        "State",
        "choice",
        "standing",
        TARGET,
        options=("standing", "knocked-down", "stunned"),
    ),
    _pick("target-weapon", "Weapon", "melee", TARGET),
    _pick(
        "target-off-hand", "Off hand", "held", TARGET, "A shield here is added to the armour save."
    ),
    _stat("target-strength", "Strength", 3, TARGET),
    _stat("target-initiative", "Initiative", 3, TARGET),
    _stat("target-leadership", "Leadership", 7, TARGET),
    Field("target-skills", "Skills and traits", "list", group=TARGET, source="target-skills"),
    Field(
        "target-equipment",
        "Armour and equipment",
        "list",
        group=TARGET,
        source="target-equipment",
        help="An armour save that is given above counts instead of the armour here.",
    ),
    Field("target-stupid", "Failed a stupidity test", group=TARGET),
    Field(
        "targets",
        "Compare with",
        "list",
        group=TARGET,
        source="profile",
        help="Each wears the same armour as the target above.",
    ),
    Field("has-light", "Carries a light", group=LIGHT),
    Field("target-has-light", "The target carries a light", group=LIGHT),
    Field(
        "light-distance",
        "From the target to another light",
        "distance",
        group=LIGHT,
        help="Leave it empty if there is none.",
    ),
    Field("own-light-distance", "From the warrior to another light", "distance", group=LIGHT),
    _pick("light", "Kind of light", "light", LIGHT),
    Field("models", "Models at the start", "count", 10, WARBAND, minimum=1, halves=True),
    _losses("out-of-action", "Out of action", "Count after recovery, with the leader."),
    _losses("knocked-down", "Knocked down"),
    _losses("stunned", "Stunned"),
    _losses("fleeing", "Fleeing"),
    Field("losses-at-last-test", "Losses at the last test", "count", None, WARBAND, halves=True),
    Field("leader-down", "The leader cannot lead", group=LEADER),
    _stat("next-leadership", "Next best Leadership", None, LEADER),
    _stat("leader-leadership", "The leader's Leadership", None, LEADER),
    Field("leader-distance", "Distance to the leader", "distance", 0, LEADER),
)

BUILT_IN = {field.name: field for field in _FIELDS}

# These are given for one weapon, and say nothing of another.
OF_THE_WEAPON = ("shots", "weapon-strength", "weapon-range", "template")

# The input that each characteristic of a profile fills, for a warrior and for a target.
OWN_PROFILE = {
    "WS": "ws",
    "BS": "bs",
    "S": "strength",
    "I": "initiative",
    "A": "attacks",
    "Ld": "leadership",
}
DEFENCE_PROFILE = {"T": "toughness", "W": "wounds"}
TARGET_PROFILE = {
    "WS": "target-ws",
    "S": "target-strength",
    "I": "target-initiative",
    "Ld": "target-leadership",
    **DEFENCE_PROFILE,
}
