"""Changing any figure that a calculator reads changes some answer.

A figure copied into Python would leave every answer as it was, and so would a rule that nothing
applies. Figures that no calculator reads have to be quoted by a text instead.
"""

import json
import re
from itertools import product
from pathlib import Path

import pytest
from probing import answer, probes

from wyrdlight import Rulebook, load_rulebook
from wyrdlight.dice import is_dice
from wyrdlight.effects.effect import implied_effects
from wyrdlight.questions.catalogue import DEFENCE_PROFILE, OWN_PROFILE
from wyrdlight.rulebook.clauses import OPERAND_KEYS, read_clause, read_operand

pytestmark = pytest.mark.slow

RULEBOOK = load_rulebook()
ENTRIES = RULEBOOK.entries


def operands(entry):
    implied = implied_effects(entry)
    for effect in (*entry.get("effects", ()), *implied):
        yield from (effect[key] for key in (*OPERAND_KEYS, "figure") if key in effect)
        for clause in (*effect.get("when", ()), *effect.get("unless", ())):
            yield from (atom.other for atom in read_clause(clause) if atom.kind == "comparison")


def figures_read():
    """Return each figure that an effect or a light uses, with the entries that use it."""
    readers = {}
    for entry in ENTRIES.values():
        names = list(operands(entry))
        if entry["type"] in ("light", "weapon"):
            names += ["radius", "length", "strength"]
        for name in names:
            if figure := read_operand(name, entry, ENTRIES).figure:
                readers.setdefault((figure[0]["id"], figure[1]), []).append(entry["id"])
    return readers


READ = figures_read()
ROLLED = [
    entry
    for entry in ENTRIES.values()
    if "rows" in entry
    and ("procedure" in entry or any("-table" in e.get("use", "") for e in entry["effects"]))
]


def other_values(figure):
    if is_dice(figure):
        return ["3D4"]
    if isinstance(figure, str):
        return ["user-2", "user+3"]
    return [figure + 1, figure - 1, figure / 4, figure * 4]


def altered(entry_id, **fields):
    return Rulebook({**RULEBOOK.data, "entries": {**ENTRIES, entry_id: ENTRIES[entry_id] | fields}})


def changes_an_answer(rulebooks, *entry_ids):
    return any(
        answer(rulebook, probe) != answer(RULEBOOK, probe)
        for entry_id in entry_ids
        for probe in probes(RULEBOOK, entry_id)
        for rulebook in rulebooks
    )


@pytest.mark.parametrize(("entry_id", "name"), READ)
def test_a_figure_reaches_an_answer(entry_id, name):
    figures = ENTRIES[entry_id]["figures"]
    rulebooks = [
        altered(entry_id, figures={**figures, name: v}) for v in other_values(figures[name])
    ]
    assert changes_an_answer(rulebooks, *dict.fromkeys(READ[entry_id, name]))


def test_a_figure_that_nothing_reads_changes_nothing():
    figures = {**ENTRIES["core/running"]["figures"], "unread": 1}
    assert not changes_an_answer([altered("core/running", figures=figures)], "core/running")


@pytest.mark.parametrize("entry", ROLLED, ids=lambda entry: entry["id"])
def test_every_row_of_a_rolled_table_reaches_an_answer(entry):
    rows = entry["rows"]
    for index, row in enumerate(rows):
        changes = [{"outcome": "wounded"}] if "outcome" in row else []
        if "out_of_action" not in row.get("outcome", "") and entry.get("procedure") != "table":
            figures = row.get("figures", {})
            changes += [{"figures": {**figures, k: int(not v)}} for k, v in figures.items()]
        for change in changes:
            rulebook = altered(entry["id"], rows=[*rows[:index], row | change, *rows[index + 1 :]])
            assert changes_an_answer([rulebook], entry["id"]), (row, change)


@pytest.mark.parametrize("entry_id", [key for key, entry in ENTRIES.items() if "die" in entry])
def test_every_face_of_a_special_die_reaches_an_answer(entry_id):
    faces = ENTRIES[entry_id]["die"]["faces"]
    for index, face in enumerate(faces):
        other = next(each for each in reversed(faces) if each != face)
        rulebook = altered(entry_id, die={"faces": [*faces[:index], other, *faces[index + 1 :]]})
        assert changes_an_answer([rulebook], "brimstone-and-iron/grenades")


def test_every_cell_of_the_wound_chart_reaches_an_answer():
    chart = ENTRIES["core/to-wound"]["chart"]
    for row, column in product(range(len(chart["cells"])), repeat=2):
        cells = [list(each) for each in chart["cells"]]
        cells[row][column] = 3 if cells[row][column] == 2 else 2
        probe = ("melee", {"strength": row + 1, "toughness": column + 1}, [], {})
        found = answer(altered("core/to-wound", chart={**chart, "cells": cells}), probe)
        assert found["wound_needs"] == cells[row][column] != answer(RULEBOOK, probe)["wound_needs"]


@pytest.mark.parametrize("entry_id", [key for key, e in ENTRIES.items() if "profile" in e])
def test_every_characteristic_of_a_profile_reaches_an_answer(entry_id):
    entry = ENTRIES[entry_id]
    packs, own = [entry["pack"]], {"profile": entry_id}
    asked = [
        ("melee", own, packs, {}),
        ("melee", {"target-profile": entry_id}, packs, {}),
        ("shooting", {**own, "target-has-light": True}, packs, {}),
        ("psychology", own, packs, {}),
    ]
    before = [answer(RULEBOOK, probe) for probe in asked]
    for key in (*OWN_PROFILE, *DEFENCE_PROFILE):
        rulebooks = [altered(entry_id, profile={**entry["profile"], key: v}) for v in (1, 8)]
        assert any([answer(each, probe) for probe in asked] != before for each in rulebooks), key


def test_every_other_figure_is_quoted_or_used_by_a_page():
    """Prices and the like are shown in tables, and the map and the tracker read a few by name."""
    everything = json.dumps(RULEBOOK.data)
    source = "".join(
        p.read_text("utf-8") for p in (Path(__file__).parents[2] / "calc").rglob("*.py")
    )
    unused = [
        (key, name)
        for key, entry in ENTRIES.items()
        for name in entry["figures"]
        if (key, name) not in READ
        and not re.search(rf"\{{{name}[:}}]", json.dumps(entry))
        and f"{{{key}.{name}" not in everything
        and f'"{name}"' not in source
    ]
    assert unused == []
