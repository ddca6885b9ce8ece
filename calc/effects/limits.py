"""Bounds on what a pack's effects may ask the engine to roll."""

from ..errors import WyrdlightError
from ..exact import Number

MOST_ROLLS = 60
MOST_STRENGTHS = 12
MOST_LISTED = 40
MOST_OWNED = 12
MOST_DUEL_STATES = 3000
MOST_DIGITS = 30


def within_reason(count: int, what: str) -> int:
    """Return a number of dice, or refuse one that would take too long to work out."""
    if count > MOST_ROLLS:
        raise WyrdlightError(
            f"The rules in force give {count} {what}, and the most is {MOST_ROLLS}. "
            "Lower the inputs, or the pack's figure."
        )
    return max(count, 0)


def of_sane_size(number: Number) -> Number:
    """Return a stat's value, or refuse one that effects have multiplied out of all proportion."""
    if abs(number.numerator) >= 10**MOST_DIGITS or number.denominator >= 10**MOST_DIGITS:
        raise WyrdlightError(
            f"A pack's effects multiply a stat until it is vast: over {MOST_DIGITS} digits. "
            "Use fewer of them."
        )
    return number
