"""A missile weapon's chance against distance. It changes in steps, so each step is exact."""

from fractions import Fraction

from ..effects.situation import Situation
from ..effects.workings import Workings
from ..errors import InputError
from ..exact import Number
from ..rolls.plan import OUT_OF_ACTION
from ..rolls.shooting import SHOOTING, shoot
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.text import written
from ..rulebook.values import Values, number_in
from . import choices
from .answer_types import Curve, CurveStep, Series
from .field import as_figure

MOST_STEPS = 12
# Distances include their edge, so a step is sampled just past the end of the one before.
_JUST_PAST = Fraction(1, 1000)


def distance_curves(
    rules: Rules,
    values: Values,
    workings: Workings,
    weapons: list[Entry],
    for_others: Values | None = None,
) -> Curve:
    """Return a chart of some weapons. The first one's range bands are marked.

    Args:
        for_others: The values for every weapon but that of ``values``.
    """
    names = [choices.public_name(rules, weapon) for weapon in weapons]
    others = for_others or values
    armed = [values if name == values["weapon"] else {**others, "weapon": name} for name in names]
    marks = _marks(Situation(rules, armed[0], SHOOTING, workings.aside())) if armed else {}
    lights = _light_edges(Situation(rules, values, SHOOTING, workings.aside()))
    series: list[Series] = [
        {
            "label": weapon["name"],
            "rule": weapon["id"],
            "steps": _steps(rules, each, workings, lights),
        }
        for weapon, each in zip(weapons, armed, strict=True)
    ]
    marks |= dict.fromkeys(lights, "Edge of the light")
    return {
        "kind": "curve",
        "title": "Out of action, by distance",
        "x_label": "Distance in inches",
        "series": [each for each in series if each["steps"]],
        "marks": [{"at": as_figure(at), "label": label} for at, label in sorted(marks.items())],
    }


def _marks(situation: Situation) -> dict[Number, str]:
    marks = {situation.number("reach"): "Maximum range"}
    if not situation.holds("no-long-range"):
        marks[situation.number("short-range")] = "Long range"
    if (sight := situation.number("sight")) and not situation.holds("target-lit"):
        marks[sight] = "Edge of sight"
    return {at: label for at, label in marks.items() if at}


def _light_edges(situation: Situation) -> list[Number]:
    """Return the distances at which a light by one warrior stops reaching the other."""
    radius = situation.number("light-radius")
    inputs = situation.inputs
    is_carried = situation.holds("has-light") or situation.holds("target-has-light")
    offsets = [
        0 if is_carried else None,
        *(number_in(inputs, name) for name in ("own-light-distance", "light-distance")),
    ]
    return [radius - each for each in offsets if radius and each is not None and each < radius]


def _steps(
    rules: Rules, values: Values, workings: Workings, lights: list[Number]
) -> list[CurveStep]:
    steps: list[CurveStep] = []
    start: Number = 0
    for _ in range(MOST_STEPS):
        record = workings.aside()
        try:
            attack = shoot(rules, {**values, "distance": start + _JUST_PAST}, record, "ranking")
        except InputError:
            break
        chance = written(attack.result().chance(lambda hurt: hurt.injury == OUT_OF_ACTION))
        reach = attack.situation.number("reach")
        end = min((at for at in (*record.distances, *lights) if at > start), default=None)
        if end is None or (reach is not None and start >= reach):
            break
        is_barred = not attack.allowed
        if steps and steps[-1]["chance"] == chance:
            is_barred &= "barred" in steps.pop()
        step: CurveStep = {"to": as_figure(end), "chance": chance}
        steps.append({**step, "barred": True} if is_barred else step)
        if end == reach:
            break
        start = end
    return steps
