"""A warrior as the fields of a piece."""

from ..questions import choices
from ..questions.field import HIGHEST_CHARACTERISTIC
from ..rulebook import Rules
from ..warband.warrior import Stat, Warrior, characteristic, entries
from .fields import FIELDS
from .limits import MAX_NAME_CHARACTERS

_STATS: dict[Stat, str] = {"M": "movement", "WS": "ws", "BS": "bs", "I": "initiative"}


def fields_of(rules: Rules, warrior: Warrior) -> tuple[dict[str, str], list[str]]:
    """Return what to set, in order, and the labels of the fields that the warrior does not give."""
    race, gear = rules.find("race", warrior["race"]), entries(rules, warrior["equipment"])
    fields = {"name": warrior["name"][:MAX_NAME_CHARACTERS]}
    fields |= {"race": race["slug"]} if race else {}
    for name, source in (("weapon", "missile"), ("light", "light")):
        owned = (each for each in gear if choices.find(rules, source, each["id"]) is each)
        fields[name] = next((each["slug"] for each in owned), "")
    for stat, name in _STATS.items():
        if (figure := characteristic(warrior, stat)) is not None:
            fields[name] = str(min(figure, HIGHEST_CHARACTERISTIC))
    return fields, [FIELDS[name].label for name in ("race", *_STATS.values()) if name not in fields]
