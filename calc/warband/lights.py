"""The lights that a warrior has, and what it is when they are out."""

from ..effects.kits import kits_of
from ..rulebook import Rules
from ..rulebook.entries import Entry
from .warrior import Warrior, entries, entry_of


def shines(rules: Rules, entry: Entry | None) -> bool:
    """Return whether having a piece of equipment is carrying a lit light."""
    if entry is None or entry["type"] != "equipment":
        return False
    return any(not each.conditions for each in kits_of(rules).of(entry).own.get("has-light", ()))


def lights_of(rules: Rules, warrior: Warrior) -> list[Entry]:
    """Return the lights that a warrior has and that have a reach, under any pack."""
    every = rules.rulebook.entries
    known = (every.get(item["entry"]) for item in warrior["equipment"])
    # The base game's lantern is the light of that name in a pack of darkness.
    slugs = {entry["slug"] for entry in known if entry}
    named = (each for each in (every.values() if slugs else ()) if each["slug"] in slugs)
    return [each for each in named if each["type"] == "light" or "radius" in each["figures"]]


def has_light(rules: Rules, warrior: Warrior) -> bool:
    """Return whether a warrior has anything to light."""
    gear = entries(rules, warrior["equipment"])
    return bool(lights_of(rules, warrior)) or any(shines(rules, each) for each in gear)


def unlit(rules: Rules, warrior: Warrior) -> Warrior:
    """Return a warrior without the equipment that counts only while it is lit."""
    dark = warrior.copy()
    dark["equipment"] = [i for i in warrior["equipment"] if not shines(rules, entry_of(rules, i))]
    return dark
