"""Exact numbers."""

from fractions import Fraction
from typing import TypeAlias

Number: TypeAlias = int | Fraction


def exact(figure: float) -> Number:
    """Return a figure as it was written, so that 0.2 is one fifth."""
    return figure if isinstance(figure, int) else tidy(Fraction(str(figure)))


def tidy(number: Number) -> Number:
    """Return a whole number as an int, which is quicker and prints plainly."""
    return number.numerator if number.denominator == 1 else number
