"""``wyrdlight roster``: show what a roster holds."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

import click

from ..packs import load_packs
from ..packs.sources import pack_ids
from ..rulebook import Rules
from ..rulebook.text import counted
from ..warband.importers import read_roster
from ..warband.importers.draft import STATS
from ..warband.importers.limits import MAX_BYTES
from ..warband.roster import Mark, Roster, RosterModel
from ..warband.warrior import Item, entry_of
from .options import pack_option

_MARKS: dict[Mark, str] = {
    "leader": "leader",
    "hero": "hero",
    "hired_sword": "hired sword",
    "large": "large",
}


@click.command(short_help="Read a warband from a file.")
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with one item for each model.")
@click.option("--rules", metavar="PACK,PACK", help="The packs in play, which names are matched to.")
@pack_option
def command(file: BinaryIO, as_json: bool, rules: str | None, packs: tuple[Path, ...]) -> None:
    """Read a warband from FILE, or from standard input if FILE is a dash.

    It reads a warband's own file or link, Toolheim YAML, Labernator JSON, Relic & Ruin text,
    BattleScribe and New Recruit exports, and tables (CSV or cells copied from a spreadsheet).
    """
    chosen = None if rules is None else [pack.strip() for pack in rules.split(",") if pack.strip()]
    name = click.format_filename(getattr(file, "name", ""))
    rulebook = load_packs(packs)
    if chosen is None:
        chosen = [*(rulebook.default_packs or ()), *pack_ids(packs)]
    roster = read_roster(rulebook, file.read(MAX_BYTES + 1), name, chosen)
    click.echo(
        json.dumps(roster, indent=2)
        if as_json
        else "\n".join(_lines(roster, rulebook.choose(rulebook.packs)))
    )


def _lines(roster: Roster, rules: Rules) -> Iterator[str]:
    models = roster["models"]
    faction = f" ({roster['faction']})" if roster["faction"] else ""
    size = counted(len(models), "model")
    yield f"{roster['name']}{faction}: {size}, read as {roster['source']}"
    yield _treasury(roster)
    width = max(len(model["name"]) for model in models)
    yield "\n" + " " * width + "".join(f"{stat:>4}" for stat in (*STATS, "Sv"))
    for _, alike in groupby(
        models, lambda model: {**model, "name": model["group"] or model["name"]}
    ):
        group = list(alike)
        for model in group:
            stats = ["?" if value is None else value for value in model["profile"].values()]
            save = f"{model['save']}+" if model["save"] else "-"
            cells = "".join(f" {value:>3}" for value in (*stats, save))
            yield f"{model['name']:<{width}}{cells}  {_role(model, rules)}".rstrip()
        yield from _details(group[0])
    if any(model["unknown"] for model in models):
        yield "\n* Not in the rulebook in play: kept by name, and left out of the odds."
        yield from _nearest(models, rules)
    if roster["warnings"]:
        yield "\nTo check:"
        yield from (f"  {warning}" for warning in roster["warnings"])


def _treasury(roster: Roster) -> str:
    held = {"gc": roster["gold"], "wyrdstone": roster["wyrdstone"]}
    rating = f"Rating {'' if roster['rating_is_complete'] else 'at least '}{roster['rating']}"
    amounts = (f"{amount} {unit}" for unit, amount in held.items() if amount is not None)
    stash = f". Stash: {'; '.join(roster['stash'])}" if roster["stash"] else ""
    return ", ".join([rating, *amounts]) + stash


def _nearest(models: list[RosterModel], rules: Rules) -> Iterator[str]:
    unknown = {
        (each["kind"] == "race", each["name"]): each for m in models for each in m["unknown"]
    }
    for (is_race, name), each in unknown.items():
        found = (entry_of(rules, Item(name="", entry=near)) for near in each.get("nearest", ()))
        if nearest := "; ".join(entry["name"] for entry in found if entry):
            yield f"  {'The race of ' if is_race else ''}{name}: nearest {nearest}"


def _role(model: RosterModel, rules: Rules) -> str:
    race = rules.patched[model["race"]]["name"] if model["race"] else "race unknown*"
    marks = [words for mark, words in _MARKS.items() if model[mark]]
    if model["counts_as"] != 1:
        marks.append(f"counts as {model['counts_as']}")
    if model["experience"]:
        marks.append(f"{model['experience']} XP")
    return ", ".join(filter(None, dict.fromkeys([model["type"], race, *marks])))


def _details(model: RosterModel) -> Iterator[str]:
    unknown = {thing["name"] for thing in model["unknown"] if thing["kind"] != "race"}
    for listed in ("equipment", "skills", "rules", "injuries"):
        if model[listed]:
            names = (name + "*" * (name in unknown) for name in model[listed])
            yield f"    {listed.capitalize()}: {'; '.join(names)}"
    if model["innate"]:
        yield f"    By its type: {'; '.join(each['name'] for each in model['innate'])}"
