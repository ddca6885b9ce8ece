"""A picked warrior as the changes to a piece."""

from ..rulebook import Rules
from ..warband.lights import lights_of
from ..warband.warrior import Warrior
from .fields import SIDES
from .geometry import Point
from .pieces import OF_THE_PLACE, piece_of


def fields_of(rules: Rules, warrior: Warrior) -> dict[str, str]:
    """Return what to set, in order: a new race brings its usual profile, so it goes first."""
    lights = (each["slug"] for each in lights_of(rules, warrior))
    piece = piece_of(rules, warrior, Point(0, 0), SIDES[0])._replace(light=next(lights, ""))
    return {name: str(v) for name, v in piece._asdict().items() if name not in OF_THE_PLACE}
