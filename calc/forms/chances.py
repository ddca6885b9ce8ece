"""How a chance is shown: rounded for the eye, with the exact fraction beside it."""

from ..rulebook.text import fraction, percent
from .markup import Html, join, tag

# A longer fraction tells a player nothing, and a duel's can run to thousands of digits.
_LONGEST_FRACTION = 7


def share(chance: str) -> float:
    """Return a chance as a float, for drawing only."""
    return float(fraction(chance))


def is_long(chance: str) -> bool:
    """Return whether a fraction is too long to stand beside its percentage."""
    return len(chance) > _LONGEST_FRACTION


def chance_text(chance: str) -> Html:
    """Return the percentage, then the fraction if it is short enough to read."""
    exact = "/" in chance and not is_long(chance)
    return join(tag("b", percent(chance)), " ", tag("small", chance if exact else None))


def bar(chance: str, tone: str = "neutral", *, scale: float = 1) -> Html:
    """Return a bar whose length is the chance's share of ``scale``."""
    return tag("i", class_=f"wl-tone-{tone}", style=f"width:{100 * share(chance) / scale:.1f}%")
