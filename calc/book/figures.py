"""How an entry's typed figures are labelled and written."""

import re
from typing import NamedTuple

from ..rulebook.entries import Entry
from ..rulebook.text import label, show_figure

NO_FIGURE = "–"
OWN_STRENGTH = re.compile(r"user([+-][0-9]+)?")


class Style(NamedTuple):
    """A figure's label, its sign as `show_figure` takes it, and what follows it."""

    label: str
    sign: str | None = None
    unit: str = ""


TYPED = {
    "range": Style("Range", unit="″"),
    "strength": Style("Strength"),
    "hit": Style("To hit", "+"),
    "save": Style("Enemy save", "+"),
    "total_save": Style("Total enemy save", "+"),
    "armour_save": Style("Save", unit="+"),
    "radius": Style("Light", unit="″"),
    "length": Style("Beam length", unit="″"),
    "width": Style("Beam width", unit="″"),
    "turns": Style("Turns"),
    "night_turns": Style("Turns of night"),
    "price": Style("Price", unit=" gc"),
    "rarity": Style("Rarity"),
    "difficulty": Style("Difficulty"),
    "experience": Style("Experience"),
    "upkeep": Style("Upkeep", unit=" gc"),
    "rating": Style("Rating", "+"),
    "gold": Style("Starting gold", unit=" gc"),
    "least": Style("Fewest models"),
    "most": Style("Most models"),
}
# Other types may use the same names for figures of their own, which their texts explain.
_OF_TYPE = {
    "weapon": ("range", "strength", "hit", "save", "total_save", "radius"),
    "equipment": ("armour_save",),
    "profile": ("armour_save",),
    "light": ("radius", "length", "width"),
    "scenario": ("turns", "night_turns"),
    "spell": ("difficulty", "range"),
    "warband": ("gold", "least", "most"),
}
_AFTER_PRICE = {"profile": ("upkeep", "experience", "rating")}


def typed_names(entry: Entry) -> tuple[str, ...]:
    """Return the figures that head an entry of this type, if it has them."""
    kind = entry["type"]
    return *_OF_TYPE.get(kind, ()), "price", "rarity", *_AFTER_PRICE.get(kind, ())


def style_of(entry: Entry, name: str) -> Style:
    """Return how one of an entry's figures is written."""
    return TYPED[name] if name in typed_names(entry) else Style(name[0].upper() + label(name[1:]))


def shown(value: object, sign: str | None = None, unit: str = "") -> str:
    """Write a figure that stands by itself."""
    if value is None:
        return NO_FIGURE
    if isinstance(value, str) and OWN_STRENGTH.fullmatch(value):
        return value.replace("user", "User").replace("-", "−")
    is_amount = not isinstance(value, str) or value[-1:].isdigit()
    return show_figure(value, sign) + (unit if is_amount else "")
