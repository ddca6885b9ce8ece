"""The Python API. ``import wyrdlight`` offers everything here.

Answers are typed as loosely as they were when it was released, so that callers' checks still pass.
"""

import os
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from . import answers
from .matchup.grids import Matchup
from .matchup.report import named, report
from .packs import load_packs
from .rulebook import Rulebook
from .warband.importers import read_roster


def load_rulebook(*pack_dirs: str | os.PathLike[str]) -> Rulebook:
    """Return the built-in packs, and the packs in any further folders, as one rulebook.

    Raises:
        WyrdlightError: With every problem in the packs, each by file and line.
    """
    return load_packs(pack_dirs)


_built_in = cache(load_rulebook)


def calculate(
    calculator: str,
    inputs: Mapping[str, object] | None = None,
    *,
    rules: Iterable[str] | str | None = None,
    rulings: Mapping[str, str] | None = None,
    rulebook: Rulebook | None = None,
) -> dict[str, Any]:
    """Return a calculator's answer, just as ``wyrdlight calc --json`` prints it.

    Args:
        calculator: Its name, such as ``shooting``.
        inputs: Values by input name. An underscore may stand for a hyphen.
        rules: The packs that are on. Without them, the calculator's defaults.
        rulings: The option chosen for each ruling that is switched.
        rulebook: From ``load_rulebook``. Without it, the built-in packs.

    Raises:
        InputError: For an input, pack or ruling that cannot be used.
    """
    return {**answers.calculate(rulebook or _built_in(), calculator, inputs or {}, rules, rulings)}


def describe(
    calculator: str,
    inputs: Mapping[str, object] | None = None,
    *,
    rules: Iterable[str] | str | None = None,
    rulebook: Rulebook | None = None,
) -> dict[str, Any]:
    """Return a calculator's inputs under ``fields``, each with its default and what it accepts.

    An input that belongs to one weapon, test or hazard is listed once ``inputs`` chooses that.
    """
    return {**answers.describe(rulebook or _built_in(), calculator, inputs, rules)}


def match_up(
    mine: str | bytes,
    enemy: str | bytes,
    *,
    distance: object = None,
    rules: Iterable[str] | str | None = None,
    rulings: Mapping[str, str] | None = None,
    rulebook: Rulebook | None = None,
) -> dict[str, object]:
    """Return one warband's attacks on another, just as ``wyrdlight matchup --json`` prints them.

    Args:
        mine: What the attackers' roster file holds.
        enemy: What the targets' roster file holds.
        distance: How far every shot is. Without it, the shooting calculator's default.

    Raises:
        WyrdlightError: For a roster, distance, pack or ruling that cannot be used.
    """
    book = rulebook or _built_in()
    if isinstance(rules, str):
        rules = [pack.strip() for pack in rules.split(",") if pack.strip()]
    packs = None if rules is None else list(rules)
    sides = (named(read_roster(book, each, "", packs)) for each in (mine, enemy))
    matchup = Matchup(book, {"rules": packs, "rulings": dict(rulings or {})}, *sides)
    return report(book, matchup, {"distance": distance})
