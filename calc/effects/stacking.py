"""The ways in which an effect can change a stat, and how each reads."""

from collections.abc import Callable
from fractions import Fraction
from math import floor
from typing import Any

from ..dice import Odds
from ..exact import Number, tidy
from ..rulebook.text import show_figure
from .limits import of_sane_size

Value = Number | Odds[int] | None

_COMBINE: dict[str, Callable[[Any, Any], Any]] = {
    "add": lambda value, amount: value + amount,
    "multiply": lambda value, amount: value * amount,
    "divide": lambda value, amount: Fraction(value, amount) if amount else value,
    "at_least": max,
    "at_most": min,
}
_PREFIXES = {"multiply": "×", "divide": "÷", "at_least": "at least ", "at_most": "at most "}

# The order in which changes to one stat stack.
OPERATIONS = ("set", *_COMBINE)


def combined(value: Value, operation: str, amount: Number) -> Value:
    """Return a stat after one change. One that had no value cannot be scaled."""
    combine = _COMBINE[operation]
    if isinstance(value, Odds):
        return value.map(lambda rolled: floor(of_sane_size(combine(rolled, amount))))
    if value is None:
        return None if operation in ("multiply", "divide") else amount
    return tidy(of_sane_size(combine(value, amount)))


def shown(operation: str, amount: object) -> str:
    """Return a change as an answer words it: ``+1``, ``×2`` or ``at most 16``."""
    return _PREFIXES.get(operation, "") + show_figure(amount, "+" if operation == "add" else None)
