"""Draws the matchup's page: the advice, a grid and the notes."""

from ..forms.markup import Html, join, tag
from ..questions.links import calculator_address, query
from ..warband.inputs import TARGET
from .advice import METHOD, Advice, Exchange
from .grids import Cell, Grid, Matchup
from .sides import Alike
from .wording import (
    BARRED_MARK,
    UNKNOWN_MARK,
    bans,
    caption,
    cell_text,
    in_force,
    left_out,
    reasons,
)

# The least chance, in hundredths, of each shade after the palest.
_SHADES = (5, 10, 20, 35, 50)


def _name(alike: Alike) -> Html:
    mark = tag("mark", UNKNOWN_MARK, title=f"Leaves out {', '.join(alike.unknown)}")
    ban = tag("mark", BARRED_MARK, title=f"Cannot use {', '.join(alike.barred)}")
    return join(mark if alike.unknown else None, ban if alike.barred else None, alike.label)


def _heading(alike: Alike, scope: str) -> Html:
    return tag("th", tag("span", _name(alike), title=alike.label), scope=scope)


class _Links:
    """The address of each cell's calculator. Each warrior's part is written once."""

    def __init__(self, grid: Grid) -> None:
        name, rules = grid.calculator, grid.rules
        self._calculator = name
        self._rows = [query(grid.attacker(row)) for row in range(len(grid.attackers.alikes))]
        self._columns = [query(each.as_inputs(name, TARGET)) for each in grid.targets.alikes]
        self._rest = query(grid.situation, rules.packs[1:], rules.options)

    def to(self, row: int, column: int) -> str:
        question = f"{self._rows[row]}&{self._columns[column]}&{self._rest}"
        return calculator_address(self._calculator, question)


def grid_of(grid: Grid, title: str, advice: Advice | None) -> Html:
    """Return a grid as far as it is worked out, with the advice's picks marked."""
    links, columns = _Links(grid), range(len(grid.targets.alikes))
    picks = {
        (each.row, each.column): pick
        for pick, rows in ((("best", advice.best), ("worst", advice.worst)) if advice else ())
        for each in rows.values()
    }

    apart: list[Cell] = []

    def cells(row: int) -> Html:
        found = [grid.cells.get((row, column)) for column in columns]
        first = found[0]
        why = first and (first.refusal or first.problem)
        if why and all(each and why in (each.refusal, each.problem) for each in found):
            link = tag("a", tag("span", why), href=links.to(row, 0))
            return tag("td", link, colspan=len(found), class_="mu-none")
        apart.extend(filter(None, found))
        return join(
            _cell(each, links.to(row, column), picks.get((row, column))) if each else tag("td")
            for column, each in enumerate(found)
        )

    rows = (
        tag("tr", _heading(alike, "row"), cells(row))
        for row, alike in enumerate(grid.attackers.alikes)
    )
    head = tag("tr", tag("td"), (_heading(each, "col") for each in grid.targets.alikes))
    table = tag("table", tag("thead", head), tag("tbody", rows), class_="mu-grid")
    key = [f"“{mark}”: {why} " for why, mark in reasons(apart).items()]
    if picks:
        key.insert(0, "▲ is a warrior's best charge, and ▼ its worst, with the blows back. ")
    return join(
        tag("p", tag("b", f"{title}. "), caption(grid), class_="mu-caption"),
        tag("div", table, class_="wl-scroll", tabindex=0, role="region", aria_label=title),
        tag("p", key, class_="wl-muted") if key else None,
    )


def _cell(cell: Cell, address: str, pick: str | None) -> Html:
    why = cell.problem or cell.refusal
    hundredths = 100 * cell.out.numerator // cell.out.denominator
    shade = None if why else sum(hundredths >= least for least in _SHADES)
    link = tag("a", cell_text(cell), href=address, title=why or None)
    return tag("td", link, data_shade=shade, data_pick=pick)


def advice_of(matchup: Matchup, advice: Advice, is_official: bool) -> Html:
    """Return whom to charge and whom to avoid: for the warband, and folded for each warrior."""
    links = _Links(matchup.charge)

    def pick(found: Exchange | None) -> Html:
        if found is None:
            return tag("td", "Nobody")
        name = _name(matchup.enemy.alikes[found.column])
        link = tag("a", name, href=links.to(found.row, found.column))
        return tag("td", link, tag("small", found.odds))

    rows = (
        tag("tr", _heading(alike, "row"), pick(advice.best.get(row)), pick(advice.worst.get(row)))
        for row, alike in enumerate(matchup.mine.alikes)
    )
    head = tag("tr", (tag("th", each, scope="col") for each in ("Warrior", "Charge", "Avoid")))
    table = tag("table", tag("thead", head), tag("tbody", rows), class_="mu-picks")
    lines = (
        tag("p", tag("b", f"{each.verb}: {each.whom}."), " ", each.why, data_verb=each.verb)
        for each in advice.pointers
    )
    unarmed = "An official list's warriors have bought nothing, so they have only what comes free."
    is_marked = any(each.unknown for each in (*matchup.mine.alikes, *matchup.enemy.alikes))
    unknown = f"{UNKNOWN_MARK} has something unknown, which the odds leave out."
    caveats = [unarmed] * is_official + [unknown] * is_marked + bans(matchup)
    return join(
        lines,
        tag("p", in_force(matchup), class_="wl-muted"),
        tag("p", tag("mark", " ".join(caveats)), class_="wl-muted") if caveats else None,
        tag("p", METHOD, class_="wl-muted"),
        tag("details", tag("summary", "Warrior by warrior"), table, class_="wl-no-print"),
    )


def notes_of(matchup: Matchup) -> Html:
    """Return what holds for every grid: what is assumed or left out."""
    unknown = "; ".join(left_out(matchup))
    lines = (
        join(tag("mark", UNKNOWN_MARK), f"Left out of the odds. {unknown}.") if unknown else None,
        "In each cell both sides hold what suits them best. All are unhurt and on foot, keep their "
        "nerve and begin the combat with nothing used up. A cell's calculator lists any rule that "
        "it leaves out.",
    )
    return join(tag("p", line, class_="wl-muted") for line in lines if line)
