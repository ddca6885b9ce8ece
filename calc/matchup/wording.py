"""What is said around the grids, in the page and on the command line."""

from collections.abc import Iterable

from ..answers.asking import form_of
from ..questions.links import input_text
from ..rulebook.brief import packs_in_brief
from ..rulebook.text import percent
from .grids import SHOOTING, Cell, Grid, Matchup
from .sides import Alike

UNKNOWN_MARK, BARRED_MARK, NOT_ALLOWED, NO_ANSWER = "*", "†", "no", "?"
LIT = "target-has-light"


def marked(alike: Alike) -> str:
    """Return some warriors' label, marked if something of theirs is left out or barred."""
    return UNKNOWN_MARK * bool(alike.unknown) + BARRED_MARK * bool(alike.barred) + alike.label


def cell_text(cell: Cell) -> str:
    """Return a cell in a few characters."""
    return NO_ANSWER if cell.problem else NOT_ALLOWED if cell.refusal else percent(cell.out)


def caption(grid: Grid) -> str:
    """Return what a grid shows, and what it assumes."""
    situation = grid.situation
    if grid.calculator == SHOOTING:
        distance = input_text(situation["distance"]).removesuffix(".0")
        lit = " that carries a light" * bool(situation.get(LIT))
        when = f"at {distance}″, standing still, with a target in the open{lit}"
    else:
        later = "in a later round, with what works once in a combat spent"
        when = "in the round of the charge" if situation.get("charging") else later
    return f"Chance to take the target out {when}."


def is_dark(matchup: Matchup) -> bool:
    """Return whether the packs in force make light matter."""
    return form_of(matchup.rules[SHOOTING], SHOOTING).fields[LIT].common


def in_force(matchup: Matchup) -> str:
    """Return the packs in force, and the light that is assumed if it matters."""
    rules = matchup.charge.rules
    packs = packs_in_brief(rules.rulebook, rules.packs)
    light = " It is dark: the only light is what the two warriors of a cell carry themselves."
    return f"Rules: {packs}.{light * is_dark(matchup)}"


def bans(matchup: Matchup) -> list[str]:
    """Return who fights without which weapon, once for each reason."""
    whose: dict[str, dict[str, None]] = {}
    for alike in (*matchup.mine.alikes, *matchup.enemy.alikes):
        for weapon, why in alike.barred.items():
            whose.setdefault(why, {})[f"{alike.label} ({weapon})"] = None
    return [f"{BARRED_MARK} {', '.join(who)}: {why}" for why, who in whose.items()]


def reasons(cells: Iterable[Cell]) -> dict[str, str]:
    """Return why each cell with no chance has none, with the mark that it shows."""
    return {why: cell_text(cell) for cell in cells if (why := cell.problem or cell.refusal)}


def left_out(matchup: Matchup) -> list[str]:
    """Return what is unknown of each marked warrior."""
    alikes = (*matchup.mine.alikes, *matchup.enemy.alikes)
    lines = (f"{each.label}: {', '.join(each.unknown)}" for each in alikes if each.unknown)
    return list(dict.fromkeys(lines))
