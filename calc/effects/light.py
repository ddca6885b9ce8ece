"""How near a light two warriors are, from the few distances that a form gives."""

from fractions import Fraction

from ..exact import Number
from ..rulebook.values import Values, number_in

_HALF = Fraction(1, 2)
NEAREST_LIGHTS = ("nearest-light", "target-nearest-light", "path-light")


def nearest_lights(
    inputs: Values, apart: Number, carries: bool, target_carries: bool
) -> tuple[Number | None, Number | None, Number | None]:
    """Return how far the warrior, the target and the path between are from a light, at the worst.

    A light by one of them may lie on its far side, so it reaches the other only across both
    distances. The map, which knows of walls and beams, says what is lit outright.
    """
    if "nearest-light" in inputs:
        return number_in(inputs, "nearest-light"), number_in(inputs, "target-nearest-light"), None
    own = 0 if carries else number_in(inputs, "own-light-distance")
    theirs = 0 if target_carries else number_in(inputs, "light-distance")
    ends = _nearest(own, theirs, apart), _nearest(theirs, own, apart)
    if ends[0] is None or ends[1] is None:
        return *ends, None
    # The darkest point is where the light from one end takes over from the other's.
    return *ends, (ends[0] + ends[1] + apart) * _HALF


def _nearest(direct: Number | None, from_other: Number | None, apart: Number) -> Number | None:
    if from_other is None:
        return direct
    return from_other + apart if direct is None else min(direct, from_other + apart)
