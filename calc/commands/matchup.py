"""``wyrdlight matchup``: every warrior of one roster against every warrior of another."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from ..matchup.advice import METHOD, advise
from ..matchup.grids import TITLES, Grid, Matchup
from ..matchup.report import named, report
from ..matchup.sides import Alike
from ..matchup.wording import (
    UNKNOWN_MARK,
    bans,
    caption,
    cell_text,
    in_force,
    left_out,
    marked,
    reasons,
)
from ..packs import load_packs
from ..questions.field import shortened
from ..rulebook.values import Typed
from ..warband.importers import read_roster
from ..warband.importers.limits import MAX_BYTES
from .options import pack_option, read_ruling

_WIDEST_NAME = 30


@click.command(short_help="Set one warband against another.")
@click.argument("files", metavar="FILE FILE", nargs=2, type=click.File("rb"))
@click.option("--rules", multiple=True, metavar="PACK,PACK", help="The packs that are on.")
@click.option("--ruling", "rulings", multiple=True, metavar="ID=OPTION", help="Switch a ruling.")
@click.option("--distance", metavar="INCHES", help="How far every shot is.")
@pack_option
@click.option("--json", "as_json", is_flag=True, help="Print each pair's answers as JSON.")
def command(
    files: tuple[BinaryIO, BinaryIO],
    rules: tuple[str, ...],
    rulings: tuple[str, ...],
    distance: str | None,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Show each warrior of the first roster against each of the second.

    The grids give the chance to take the target out: charging, fighting on and shooting.
    """
    rulebook, shot = load_packs(packs), {"distance": distance}
    chosen = [p.strip() for p in ",".join(rules).split(",") if p.strip()] if rules else None
    names = [click.format_filename(getattr(file, "name", "")) for file in files]
    rosters = [
        read_roster(rulebook, file.read(MAX_BYTES + 1), name, chosen)
        for file, name in zip(files, names, strict=True)
    ]
    for name, roster in zip(names, rosters, strict=True):
        for warning in roster["warnings"]:
            click.echo(f"{name}: {warning}", err=True)
    options = dict(map(read_ruling, rulings))
    matchup = Matchup(rulebook, {"rules": chosen, "rulings": options}, *map(named, rosters))
    if as_json:
        click.echo(json.dumps(report(rulebook, matchup, shot), indent=2))
    else:
        click.echo("\n".join(_lines(matchup, shot)))


def _lines(matchup: Matchup, shot: Typed) -> Iterator[str]:
    grids = matchup.grids(shot)
    yield f"{matchup.mine.name} against {matchup.enemy.name}\n"
    yield from (f"{each.verb}: {each.whom}. {each.why}" for each in advise(matchup).pointers)
    yield in_force(matchup)
    yield from bans(matchup)
    yield f"{METHOD}\n\nTargets"
    yield from (f"{n:>4}  {_name(each)}" for n, each in enumerate(matchup.enemy.alikes, 1))
    for name, grid in grids.items():
        yield f"\n{TITLES[name]}. {caption(grid)}"
        yield from _grid(grid)
    if lines := left_out(matchup):
        yield f"\n{UNKNOWN_MARK} Left out of the odds:"
        yield from (f"  {line}" for line in lines)


def _name(alike: Alike) -> str:
    return shortened(marked(alike), _WIDEST_NAME)


def _grid(grid: Grid) -> Iterator[str]:
    names, columns = list(map(_name, grid.attackers.alikes)), range(len(grid.targets.alikes))
    width = max(map(len, names), default=0)
    yield " " * width + "".join(f"{column + 1:>7}" for column in columns)
    for row, name in enumerate(names):
        yield name.ljust(width) + "".join(f"{cell_text(grid.cell(row, c)):>7}" for c in columns)
    yield from (f"  {mark}: {why}" for why, mark in reasons(grid.cells.values()).items())
