"""A warrior as a calculator's inputs."""

from collections import Counter
from collections.abc import Iterator

from ..answers.asking import form_of
from ..questions import choices
from ..questions.catalogue import BUILT_IN, DEFENCE_PROFILE, OWN_PROFILE
from ..questions.field import LONGEST_TEXT, shortened
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.kinds import is_weapon
from ..rulebook.values import Value
from .armour import unexplained_save
from .warrior import STATS, Warrior, characteristic, entries, is_left_out

TARGET = "target-"
_DEFENCES = (*DEFENCE_PROFILE.values(), "save")
_STAT_INPUTS = OWN_PROFILE | DEFENCE_PROFILE
_HANDS = 2


def inputs_of(rules: Rules, warrior: Warrior, calculator: str, side: str = "") -> dict[str, Value]:
    """Return those of a calculator's inputs that describe a warrior.

    Args:
        side: What its inputs start with: nothing for the one who acts, ``target-`` for the target,
            ``a-`` or ``b-`` for a duellist, ``b-`` for a gang's second attacker, and ``b-target-``
            for a comparison's second target.
    """
    form = form_of(rules, calculator)
    prefix, is_target = side.removesuffix(TARGET), side.endswith(TARGET)
    is_struck = is_target or "target-profile" not in form.defaults

    def place(name: str) -> str | None:
        if name in _DEFENCES:
            found = prefix + name if is_struck else None
        else:
            found = prefix + "large-target" if name == "large" and is_target else side + name
        return found if found in form.fields else None

    own = _described(rules, warrior, has_hands=place("owns") is not None)
    unknown = unknown_names(rules, warrior)
    # Hatred and the like hold only against some enemies, so the player has to tick them.
    unknown += [
        e["name"] for e in entries(rules, warrior["skills"], "rule", "test") if place(e["slug"])
    ]
    for stat in filter(_STAT_INPUTS.__contains__, STATS):
        name = _STAT_INPUTS[stat]
        own[name] = characteristic(warrior, stat)
        if own[name] is None and place(name):
            unknown.append(f"{BUILT_IN[name].label} {warrior['profile'][stat] or '?'}")
    own["unknown"] = shortened(", ".join(unknown), LONGEST_TEXT) or None
    if place("save"):
        own["save"] = unexplained_save(rules, warrior)
    # An empty list has to be said only where a profile would fill it, or blank means the usual.
    said_if_empty = ("owns", "skills", "equipment") if own["profile"] else ("owns",)
    return {
        key: value
        for name, value in own.items()
        if (key := place(name)) and value is not None and value is not False
        if value != () or name in said_if_empty
    }


def as_called(rules: Rules, warrior: Warrior, weapon: str) -> str:
    """Return the roster's own name for a weapon that has several, if a question can take it."""
    entry = choices.find(rules, "owned", weapon)
    names = (item["name"] for item in warrior["equipment"] if not {",", ";"} & set(item["name"]))
    own = (name for name in names if choices.find(rules, "owned", name) == entry)
    return next(own, weapon) if entry and "," in entry["name"] else weapon


def unknown_names(rules: Rules, warrior: Warrior) -> list[str]:
    """Return the names of all that a warrior has and the rules in force do not."""
    items = warrior["equipment"] + warrior["skills"]
    names = [item["name"] for item in items if is_left_out(rules, item)]
    if warrior["race"] and not rules.find("race", warrior["race"]):
        known = rules.rulebook.entries.get(warrior["race"])
        names.insert(0, known["name"] if known else warrior["race"])
    return list(dict.fromkeys(names))


def _described(rules: Rules, warrior: Warrior, has_hands: bool) -> dict[str, Value]:
    held = entries(rules, warrior["equipment"] + warrior["skills"])
    race, official = rules.find("race", warrior["race"]), rules.find("profile", warrior["official"])
    weapons = Counter(choices.public_name(rules, each) for each in held if is_weapon(each))
    # Where no loadout is chosen, a shield is listed with the armour.
    worn = [each for each in held if not (has_hands and is_weapon(each))]
    return {
        "name": shortened(warrior["name"], LONGEST_TEXT) or None,
        "profile": choices.public_name(rules, official) if official else None,
        "race": choices.public_name(rules, race) if race else None,
        "hero": warrior["rank"] != "henchman",
        "hired-sword": warrior["rank"] == "hired-sword",
        "large": warrior["large"],
        "skills": tuple(dict.fromkeys(_accepted(rules, "skills", held))),
        "spells": tuple(dict.fromkeys(_accepted(rules, "spell", held))),
        "equipment": tuple(dict.fromkeys(_accepted(rules, "equipment", worn))),
        "owns": tuple(name for name, count in weapons.items() for _ in range(min(count, _HANDS))),
    }


def _accepted(rules: Rules, source: str, held: list[Entry]) -> Iterator[str]:
    for entry in held:
        if choices.find(rules, source, entry["id"]) is entry:
            yield choices.public_name(rules, entry)
