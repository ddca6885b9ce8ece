"""A picked warrior as the changes to a piece."""

from ..questions import choices
from ..rulebook import Rules
from ..warband.warrior import Warrior, entries
from .fields import SIDES
from .geometry import Point
from .pieces import piece_of

_OF_THE_PLACE = ("x", "y", "side", "facing", "hiding")


def fields_of(rules: Rules, warrior: Warrior) -> dict[str, str]:
    """Return what to set, in order: a new race brings its usual profile, so it goes first."""
    gear = entries(rules, warrior["equipment"])
    lights = (each["slug"] for each in gear if choices.find(rules, "light", each["id"]) is each)
    piece = piece_of(rules, warrior, Point(0, 0), SIDES[0])._replace(light=next(lights, ""))
    return {name: str(v) for name, v in piece._asdict().items() if name not in _OF_THE_PLACE}
