"""How wide each model's base is."""

from ..effects.situation import Situation
from ..rulebook import Rules
from .fields import WIDEST_BASE_MM
from .geometry import radius_of
from .layout import Layout, Warrior


def base_width(rules: Rules, warrior: Warrior) -> int:
    """Return a base's width in millimetres: the piece's own, or else that of the rules."""
    if warrior.base:
        return warrior.base
    usual = Situation(rules, {"race": warrior.race, **warrior.kit()}).number("base-width")
    return min(max(int(usual or 0), 0), WIDEST_BASE_MM)


def radii(rules: Rules, layout: Layout) -> list[float]:
    """Return how far each piece's base reaches from its centre. Only warriors have one."""
    return [
        radius_of(base_width(rules, piece))
        if layout.table.bases and isinstance(piece, Warrior)
        else 0
        for piece in layout.pieces
    ]
