"""What is said around the grids, in the page and on the command line."""

from collections.abc import Iterable

from ..questions.links import input_text
from ..rulebook.text import percent
from .grids import SHOOTING, Cell, Grid, Matchup
from .sides import Alike

UNKNOWN_MARK, NOT_ALLOWED, NO_ANSWER = "*", "no", "?"


def marked(alike: Alike) -> str:
    """Return some warriors' label, with a mark if the odds leave something of theirs out."""
    return UNKNOWN_MARK * bool(alike.unknown) + alike.label


def cell_text(cell: Cell) -> str:
    """Return a cell in a few characters."""
    return NO_ANSWER if cell.problem else NOT_ALLOWED if cell.refusal else percent(cell.out)


def caption(grid: Grid) -> str:
    """Return what a grid shows, and what it assumes."""
    situation = grid.situation
    if grid.calculator == SHOOTING:
        distance = input_text(situation["distance"]).removesuffix(".0")
        lit = " that carries a light" * bool(situation.get("target-has-light"))
        when = f"at {distance}″, standing still, with a target in the open{lit}"
    else:
        when = "in the round of the charge" if situation.get("charging") else "in a later round"
    return f"Chance to take the target out {when}."


def reasons(cells: Iterable[Cell]) -> dict[str, str]:
    """Return why each cell with no chance has none, with the mark that it shows."""
    return {why: cell_text(cell) for cell in cells if (why := cell.problem or cell.refusal)}


def left_out(matchup: Matchup) -> list[str]:
    """Return what is unknown of each marked warrior."""
    alikes = (*matchup.mine.alikes, *matchup.enemy.alikes)
    lines = (f"{each.label}: {', '.join(each.unknown)}" for each in alikes if each.unknown)
    return list(dict.fromkeys(lines))
