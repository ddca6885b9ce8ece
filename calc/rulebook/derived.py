"""Figures that follow from another of the same entry, as a sling's half range does."""

import re
from fractions import Fraction

from ..exact import exact
from .entries import Figures

DERIVATION = re.compile(r"([a-z][a-z0-9_]*) ?([-+*/]) ?([0-9]{1,4}(?:\.[0-9]{1,4})?)")


def derived_figures(derivations: dict[str, str], figures: Figures) -> Figures:
    """Return the value of each derivation that starts from a number."""
    found: Figures = {}
    for name, derivation in derivations.items():
        parts = DERIVATION.fullmatch(derivation)
        start = figures.get(parts[1]) if parts else None
        if parts and isinstance(start, int | float) and (by := Fraction(parts[3])):
            own = exact(start)
            value = {"+": own + by, "-": own - by, "*": own * by, "/": own / by}[parts[2]]
            found[name] = int(value) if value.denominator == 1 else float(value)
    return found


def maximum_of(characteristic: str) -> str:
    """Return the name of the figure that holds one of a race's ``maxima``."""
    return f"max_{characteristic.lower()}"
