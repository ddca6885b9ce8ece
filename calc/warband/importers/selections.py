"""What the selections under a BattleScribe warrior are: kit, skills, injuries or bookkeeping."""

import re

from ...rulebook.text import fold
from .draft import Draft, Warrior
from .fields import Fields
from .values import count, repeated

# Profile types have been renamed, but kept their ids. Names serve where an export has no id.
_PROFILE_TYPES = {
    "e1beaa44-e54d-dd6b-d1f2-446b333c9bb9": "model",
    "c4b0233c-e5d1-2b41-3446-45a745fbbbec": "weapon",
    "9db87680-6ee5-b46c-48ca-dcd1c5de1bad": "weapon",
    "94239014-ea28-23eb-4142-f492dc4caf17": "armour",
    "d891-ee2b-b7dc-f545": "magic",
}
_KIT_TYPES = ("weapon", "armour", "armor", "model")
_WRAPPERS = {
    "skills": re.compile(r"(?:.* )?(?:skills|spells|prayers)(?: \(.*\))?|skill|magic", re.I),
    "injuries": re.compile(r"(?:serious )?injur(?:y|ies)", re.I),
    "equipment": re.compile(r"(?:.* )?equipment(?: \(.*\))?|trading post|weapons|armou?r", re.I),
}
_BOOKKEEPING = re.compile(
    r"experience|promoted|leader|characteristic (?:in|de)creases?|advances?"
    r"|(?:[+-]\d+|\d[+-]) ?[a-z]{1,2}|(?:exp )?adv?ancements?(?: \(.*\))?|promotion"
    r"|gold|variable gold cost|grade|core|1[a-c]|warband rules|dummyentry|not first blessing"
    r"|hire fee|may hire|rare|rarity",
    re.I,
)
_MATERIAL = re.compile(r"\w+ weapon", re.I)


def number(selection: Fields) -> int:
    """How many times a selection was taken."""
    return count(selection.text("number"), f"The number of {selection.text('name')}")


def model_profiles(selection: Fields) -> list[Fields]:
    """The profiles of a selection that hold a model's stats."""
    return [found for found in selection.records("profiles") if _type_of(found) == "model"]


def _type_of(profile: Fields) -> str:
    name = fold(profile.text("typename", "profiletypename"))
    return _PROFILE_TYPES.get(profile.text("typeid", "profiletypeid").lower(), name)


def _wrapped(title: str) -> str | None:
    """What a wrapper or a selection group of this title holds."""
    return next((kind for kind, titles in _WRAPPERS.items() if titles.fullmatch(title)), None)


def read_stash(stash: Fields, draft: Draft) -> None:
    """Keep the gold, the wyrdstone and the spare kit."""
    for child in stash.records("selections"):
        name = child.text("name")
        if fold(name) in ("gold", "variablegoldcost"):
            draft.gold = (draft.gold or 0) + number(child)
        elif fold(name) == "wyrdstone":
            draft.wyrdstone = (draft.wyrdstone or 0) + number(child)
        elif _wrapped(name):
            read_stash(child, draft)
        else:
            draft.stash = repeated([*((1, n) for n in draft.stash), (number(child), _title(child))])


def _materials(weapon: Fields) -> list[Fields]:
    """The game data makes a weapon's material an upgrade below it."""
    if not any(_type_of(profile).endswith("weapon") for profile in weapon.records("profiles")):
        return []
    return [each for each in weapon.records("selections") if _MATERIAL.fullmatch(each.text("name"))]


def _title(selection: Fields) -> str:
    """A selection's name, with its material if it has one."""
    made_of = [each.text("name").split()[0] for each in _materials(selection) if number(each)]
    return " ".join([*made_of, selection.text("name")])


class Upgrades:
    """Sorts the selections under a warrior into its lists."""

    def __init__(
        self, warrior: Warrior, draft: Draft, members: list[Fields], own_profile: list[Fields]
    ) -> None:
        self._warrior = warrior
        self._draft = draft
        self._members = set(members)
        self._own_profile = own_profile
        self._found: dict[str, list[tuple[int, str]]] = {kind: [] for kind in (*_WRAPPERS, "rules")}

    def read(self, selection: Fields) -> None:
        """Add what a model or its unit holds."""
        names = (rule.text("name") for rule in selection.records("rules"))
        self._found["rules"] += [
            (1, name)
            for name in names
            if fold(name) == "leader" or not _BOOKKEEPING.fullmatch(name)
        ]
        self._walk(selection, None)
        warrior = self._warrior
        warrior.equipment, warrior.skills, warrior.injuries, warrior.rules = (
            repeated(thing for thing in self._found[kind] if thing[1])
            for kind in ("equipment", "skills", "injuries", "rules")
        )

    def _walk(self, parent: Fields, context: str | None) -> None:
        materials = set(_materials(parent))
        for child in parent.records("selections"):
            name = child.text("name")
            if child in self._members or child in materials or not number(child):
                continue
            if fold(name) == "experience":
                is_shared = parent in self._members
                self._warrior.experience = self._each(child) if is_shared else number(child)
            self._warrior.leader |= fold(name) == "leader"
            self._warrior.hero |= fold(name) == "promoted"
            kind = self._kind(child, context)
            if kind:
                self._found[kind].append((self._each(child), _title(child)))
            self._walk(child, _wrapped(name) or context)

    def _kind(self, selection: Fields, context: str | None) -> str | None:
        """The list that a selection belongs in, or None for a wrapper or bookkeeping."""
        name = selection.text("name")
        profiles = selection.records("profiles")
        if _BOOKKEEPING.fullmatch(name) or any(own in profiles for own in self._own_profile):
            return None
        types = [_type_of(profile) for profile in profiles]
        if "model" in types:
            self._draft.warn(
                f"{self._warrior.name} has {name}, which has a profile of its own. "
                "It is listed as equipment, and not counted as a model."
            )
        if any(kind.endswith(_KIT_TYPES) for kind in types):
            return "equipment"
        described = bool(profiles or selection.records("rules"))
        if not described and (_wrapped(name) or selection.records("selections")):
            return None
        if "magic" in types:
            return "skills"
        group = _wrapped(selection.text("group").rpartition("::")[2])
        return group or context or ("rules" if described else "equipment")

    def _each(self, selection: Fields) -> int:
        """One model's share: an export counts the kit of a whole group together."""
        total, models = number(selection), self._warrior.count
        if models and total % models == 0:
            return total // models
        if total > 1 and models:
            self._draft.warn(
                f"{self._warrior.name}: {total} of {selection.text('name')} cannot be shared "
                f"evenly among {models} models, so each is listed with {total}."
            )
        return total
