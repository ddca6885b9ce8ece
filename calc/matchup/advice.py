"""Whom to charge and whom to avoid, with the blows that come back."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..rulebook.text import percent
from .grids import Cell, Matchup
from .wording import marked

METHOD = (
    "Ranked by your chance to take them out on the charge, less theirs to take you out in that "
    "round. Whoever strikes second must still be standing."
)


class Exchange(NamedTuple):
    """One round in which the warriors of a row charge those of a column."""

    row: int
    column: int
    wins: Fraction
    loses: Fraction

    @property
    def edge(self) -> Fraction:
        return self.wins - self.loses

    @property
    def odds(self) -> str:
        return f"{percent(self.wins)} against {percent(self.loses)}"


class Pointer(NamedTuple):
    """A line of advice: what to do about whom, and why."""

    verb: str
    whom: str
    why: str


class Advice(NamedTuple):
    """The ``pointers`` for the warband, and each row's best charge and worst, if any is."""

    pointers: list[Pointer]
    best: dict[int, Exchange]
    worst: dict[int, Exchange]


def exchange(row: int, column: int, charge: Cell, back: Cell) -> Exchange:
    """Return the chance that each takes the other out. A tie for first is an even chance."""
    first = Fraction(1 + (charge.order > back.order) - (charge.order < back.order), 2)
    wins = charge.out * (first + (1 - first) * back.stands)
    loses = back.out * (1 - first + first * charge.stands)
    return Exchange(row, column, wins, loses)


def advise(matchup: Matchup) -> Advice:
    """Return the advice. It passes over a charge that is forbidden or cannot be worked out."""
    rows: dict[int, list[Exchange]] = {}
    columns: dict[int, list[Exchange]] = {}
    for row in range(len(matchup.mine.alikes)):
        for column in range(len(matchup.enemy.alikes)):
            charge, back = matchup.charge.cell(row, column), matchup.blows_back.cell(column, row)
            if not (charge.refusal or charge.problem or back.problem):
                found = exchange(row, column, charge, back)
                rows.setdefault(row, []).append(found)
                columns.setdefault(column, []).append(found)
    best = {row: each for row, of in rows.items() if (each := max(of, key=_edge)).edge > 0}
    worst = {row: each for row, of in rows.items() if (each := min(of, key=_edge)).edge < 0}
    return Advice(_pointers(matchup, list(columns.values())), best, worst)


def _edge(found: Exchange) -> Fraction:
    return found.edge


def _pointers(matchup: Matchup, columns: list[list[Exchange]]) -> list[Pointer]:
    """Name the enemy that my warriors do best against on average, and the one they do worst."""
    mine, enemy = matchup.mine.alikes, matchup.enemy.alikes

    def mean(column: Sequence[Exchange]) -> float:
        weights = [len(mine[each.row].names) for each in column]
        return sum(float(e.edge) * n for e, n in zip(column, weights, strict=True)) / sum(weights)

    def pointer(verb: str, column: Sequence[Exchange], words: str) -> Pointer:
        top = max(column, key=_edge)
        why = words.format(marked(mine[top.row]), top.odds)
        return Pointer(verb, marked(enemy[top.column]), why)

    if not columns:
        return [Pointer("Charge", "nobody", "No charge is allowed, or none can be worked out.")]
    ranked = sorted(columns, key=mean, reverse=True)
    soft = next((each for each in ranked if max(map(_edge, each)) > 0), None)
    hard = ranked[-1]
    pointers = [
        pointer("Charge", soft, "Best with {}: {}.")
        if soft
        else Pointer("Charge", "nobody", "No charge is in your favour.")
    ]
    if hard is soft:
        return pointers
    if max(map(_edge, hard)) <= 0:
        return [*pointers, pointer("Avoid", hard, "Even your best, {}, has {}.")]
    if mean(hard) < 0:
        return [*pointers, pointer("Avoid", hard, "If you must, send {}: {}.")]
    return [*pointers, pointer("Hardest", hard, "Best with {}: {}.")]
