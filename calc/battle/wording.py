"""Small pieces of wording that actions and screens share."""

from collections import Counter
from collections.abc import Iterable

from ..warband.record import Weight
from ..warband.warrior import Rank
from .state import BattleError, Mark, Model, Status

_MOST_NAMED = 6

STATUS_WORDS: dict[Status, str] = {
    "standing": "standing",
    "knocked-down": "knocked down",
    "stunned": "stunned",
    "fleeing": "fleeing",
    "out-of-action": "out of action",
}
RANK_WORDS: dict[Rank, str] = {
    "leader": "Leader",
    "hero": "Hero",
    "henchman": "Henchman",
    "hired-sword": "Hired sword",
}
WEIGHT_WORDS: dict[Weight, str] = {
    "whole": "Counts as one",
    "half": "Counts as half",
    "none": "Does not count",
}
# The marks that the tracker acts on itself. Packs declare the others.
MARK_WORDS: dict[Mark, str] = {
    "frenzied": "Frenzied",
    "calmed": "Frenzy lost",
    "stupefied": "Stupid this turn",
    "light": "Has a light",
    "gone": "Off the table",
    "absent": "Misses this battle",
}


def listed(items: Iterable[str]) -> str:
    """Return ``a, b and c``."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def named(models: list[Model], one: str = "", several: str = "") -> str:
    """Name some models, followed by the verb that agrees with them."""
    names = [model["name"] for model in models]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return f"{listed(names)} {one if len(models) == 1 else several}".strip()


def gear_words(model: Model) -> str:
    """Return what a model carries and has not used up, in one line."""
    held = Counter(item["name"] for item in model["equipment"])
    used = Counter(deed["name"] for deed in model["deeds"] if deed["kind"] in ("used", "saved"))
    left = ((name, count - used[name]) for name, count in held.items())
    return " · ".join(f"{name} ×{n}" if n > 1 else name for name, n in left if n > 0)


def whole_number(typed: object, what: str, least: int, most: int) -> int:
    """Read a typed whole number, or say what the field accepts."""
    text = str(typed).strip()
    if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
        raise BattleError(f"{what} takes a whole number from {least} to {most}.")
    return int(text)
