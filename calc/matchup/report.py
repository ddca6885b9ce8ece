"""A matchup as data: each calculator's answer for every pair of warriors."""

from itertools import product
from typing import TypedDict, cast

from ..answers import calculate
from ..errors import WyrdlightError
from ..questions.answer_types import Findings, LoadoutFindings, PlainValue
from ..questions.field import as_json
from ..rulebook import Rulebook
from ..rulebook.values import Typed
from ..warband.meanings import fielded
from ..warband.roster import Roster
from ..warband.store import imported
from .gear import MELEE
from .grids import Grid, Matchup, Named
from .limits import MAX_WARRIORS
from .sides import at_most

FORMAT = 1


class Result(TypedDict):
    """A calculator's ``answer``, and what is held for it. With a ``problem`` there is none."""

    weapon: str | None
    off_hand: str | None
    answer: Findings | None
    summary: str
    not_calculated: list[object]
    problem: str | None


class Pairing(Result):
    """One warrior against one other, and the ``inputs`` that ask the calculator about them."""

    attacker: str
    target: str
    inputs: dict[str, PlainValue]


def named(roster: Roster) -> Named:
    """Return a roster as one side of a matchup."""
    at_most(MAX_WARRIORS, roster["models"], roster["name"], "warriors")
    warband = imported(roster)
    return warband["name"], [fielded(warband, each) for each in warband["warriors"]]


def report(rulebook: Rulebook, matchup: Matchup, shot: Typed) -> dict[str, object]:
    """Return what ``wyrdlight matchup --json`` prints."""
    rules = matchup.rules[MELEE]
    return {
        "format": FORMAT,
        "warbands": [matchup.mine.name, matchup.enemy.name],
        "rules": list(rules.packs),
        "rulings": dict(rules.options),
        **{name: _pairings(rulebook, grid) for name, grid in matchup.grids(shot).items()},
    }


def _pairings(rulebook: Rulebook, grid: Grid) -> list[Pairing]:
    places = product(range(len(grid.attackers.alikes)), range(len(grid.targets.alikes)))
    results = {place: _result(rulebook, grid, grid.inputs(*place, "", "")) for place in places}
    return [
        {
            "attacker": attacker,
            "target": target,
            **results[row, column],
            "inputs": {
                name: as_json(value)
                for name, value in grid.inputs(row, column, attacker, target).items()
            },
        }
        for (attacker, row), (target, column) in product(grid.attackers.roll, grid.targets.roll)
    ]


def _result(rulebook: Rulebook, grid: Grid, inputs: Typed) -> Result:
    rules = grid.rules
    try:
        answer = calculate(rulebook, grid.calculator, inputs, rules.packs, rules.options, False)
    except WyrdlightError as error:
        return Result(
            weapon=None,
            off_hand=None,
            answer=None,
            summary=str(error),
            not_calculated=[],
            problem=str(error),
        )
    loadouts = cast("list[LoadoutFindings]", answer["answer"].get("loadouts", []))
    held = next((each for each in loadouts if each["chosen"]), None)
    return Result(
        weapon=held["weapon"] if held else None,
        off_hand=held["off_hand"] if held else None,
        answer=answer["answer"],
        summary=answer["summary"],
        not_calculated=list(answer["not_calculated"]),
        problem=None,
    )
