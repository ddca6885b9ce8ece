"""Changing any figure that a calculator reads changes some answer.

A figure copied into Python would leave every answer as it was, and so would a rule that nothing
applies. Figures that no effect reads have to be seen in a page instead.
"""

import json
import re
from copy import copy
from functools import cache
from itertools import count, islice, tee

import pytest
from probing import answer, probes

from wyrdlight import Rulebook, load_rulebook
from wyrdlight import map as darkness_map
from wyrdlight.dice import is_dice
from wyrdlight.effects.effect import implied_effects
from wyrdlight.questions.catalogue import DEFENCE_PROFILE, OWN_PROFILE
from wyrdlight.rulebook.clauses import OPERAND_KEYS, read_clause, read_operand
from wyrdlight.rulebook.derived import DERIVATION, derived_figures
from wyrdlight.site.pages import rules as rule_pages
from wyrdlight.site.pages.library import Library

pytestmark = pytest.mark.slow

RULEBOOK = load_rulebook()
ENTRIES = RULEBOOK.entries
ASKED_IN_A_ROW = 8


def operands(entry):
    of_rows = (effect for row in entry.get("rows", ()) for effect in row.get("effects", ()))
    for effect in (*entry.get("effects", ()), *of_rows, *implied_effects(entry)):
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
                owner, read = figure
                follows = DERIVATION.findall(owner.get("derived", {}).get(read, ""))
                for each in (read, *(start for start, _, _ in follows)):
                    readers.setdefault((owner["id"], each), []).append(entry["id"])
    return readers


READ = figures_read()
PROFILES = [key for key, entry in ENTRIES.items() if "profile" in entry]
ROLLED = [
    entry
    for entry in ENTRIES.values()
    if "rows" in entry
    and (
        "procedure" in entry or any("-table" in e.get("use", "") for e in entry.get("effects", ()))
    )
]


def other_values(figure):
    if is_dice(figure):
        return ["3D4"]
    if isinstance(figure, str):
        return ["user-2", "user+3"]
    return [figure - 1, figure + 1, figure / 4, figure * 4]


def altered(entry_id, **fields):
    return Rulebook({**RULEBOOK.data, "entries": {**ENTRIES, entry_id: ENTRIES[entry_id] | fields}})


def with_figure(entry_id, name, value):
    entry = ENTRIES[entry_id]
    figures = entry["figures"] | {name: value}
    following = {key: how for key, how in entry.get("derived", {}).items() if key != name}
    return altered(entry_id, figures=figures | derived_figures(following, figures))


@cache
def usual_answer(written_probe):
    return answer(RULEBOOK, json.loads(written_probe))


def changes_an_answer(rulebooks, *entry_ids):
    """A rulebook's first answer costs many later ones, so each takes several before the next."""
    (made,) = tee(rulebooks, 1)
    waiting = (probe for entry_id in entry_ids for probe in probes(RULEBOOK, entry_id))
    return any(
        answer(rulebook, probe) != usual_answer(json.dumps(probe))
        for batch in iter(lambda: list(islice(waiting, ASKED_IN_A_ROW)), [])
        for rulebook in copy(made)
        for probe in batch
    )


OF_THE_MAP = [each for each in READ if each[0] == "core/measuring"]


@pytest.mark.parametrize(("entry_id", "name"), OF_THE_MAP)
def test_a_bases_size_reaches_the_map(entry_id, name):
    stats = "movement=4,ws=3,bs=3,initiative=3"
    layout = (
        f"1~table,width=30,depth=24,bases=1~warrior,x=1,y=1,name=A,side=a,race=human,{stats}"
        f"~warrior,x=9,y=1,name=B,side=b,race=ogre,{stats}"
    )
    books = RULEBOOK, with_figure(entry_id, name, 100)
    assert len({darkness_map.handle(each, {"layout": layout})["summary"] for each in books}) == 2


@pytest.mark.parametrize(("entry_id", "name"), [each for each in READ if each not in OF_THE_MAP])
def test_a_figure_reaches_an_answer(entry_id, name):
    values = other_values(ENTRIES[entry_id]["figures"][name])
    rulebooks = (with_figure(entry_id, name, value) for value in values)
    assert changes_an_answer(rulebooks, *dict.fromkeys(READ[entry_id, name]))


def test_a_figure_that_nothing_reads_changes_nothing():
    assert not changes_an_answer([with_figure("core/running", "unread", 1)], "core/running")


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
    size = len(chart["cells"])
    # One rulebook alters one cell in each row and column.
    for shift in range(size):
        places = [(row, (row + shift) % size) for row in range(size)]
        cells = [list(each) for each in chart["cells"]]
        for row, column in places:
            cells[row][column] = 3 if cells[row][column] == 2 else 2
        rulebook = altered("core/to-wound", chart={**chart, "cells": cells})
        for row, column in places:
            probe = ("melee", {"strength": row + 1, "toughness": column + 1}, [], {})
            found, usual = (answer(each, probe)["wound_needs"] for each in (rulebook, RULEBOOK))
            assert found == cells[row][column] != usual


@cache
def with_every_profile(key, value):
    """A question names one profile, so one rulebook serves to try them all."""
    changed = {
        each: ENTRIES[each] | {"profile": ENTRIES[each]["profile"] | {key: value}}
        for each in PROFILES
    }
    return Rulebook({**RULEBOOK.data, "entries": ENTRIES | changed})


@pytest.mark.parametrize("entry_id", PROFILES)
def test_every_characteristic_of_a_profile_reaches_an_answer(entry_id):
    entry = ENTRIES[entry_id]
    packs, own = [entry["pack"]], {"profile": entry_id}
    fights = [
        ("melee", own, packs, {}),
        # A beast may own nothing to shoot, and a horse has no Attacks.
        ("melee", {**own, "attacks": 1}, packs, {}),
    ]
    struck = [("melee", {"target-profile": entry_id, "strength": 6}, packs, {})]
    asked = {
        "BS": [("shooting", {**own, "weapon": "bow", "target-has-light": True}, packs, {})],
        "Ld": [("psychology", own, packs, {})],
        **dict.fromkeys(DEFENCE_PROFILE, struck),
    }
    for key in (*OWN_PROFILE, *DEFENCE_PROFILE):
        assert any(
            answer(with_every_profile(key, value), probe) != usual_answer(json.dumps(probe))
            for probe in (*asked.get(key, ()), *fights, *struck)
            for value in (8, 1)
        ), key


def unseen(entries):
    """Return the figures that no effect reads and no reader sees.

    Each is given a number of its own, so that one drawing of the pages finds them all.
    """
    numbers = count(700_001)
    marks = {
        (key, name): next(numbers)
        for key, entry in entries.items()
        for name in entry["figures"]
        if (key, name) not in READ
    }
    marked = {
        key: entry | {"figures": {n: marks.get((key, n), v) for n, v in entry["figures"].items()}}
        for key, entry in entries.items()
    }
    # With such figures, 700,000 heroes would explore and search.
    examples = [e for e in RULEBOOK.examples if e["calculator"] not in ("exploration", "rarity")]
    book = Rulebook({**RULEBOOK.data, "entries": marked, "examples": examples})
    pages = rule_pages.pages(Library(book))
    text = re.sub(r"<[^>]*>", " ", " ".join(page.html for page in pages))
    seen = set(map(int, re.findall(r"7[0-9]{5}", text)))
    return [figure for figure, mark in marks.items() if mark not in seen]


def changes_the_map(entry_id, name):
    figure = ENTRIES[entry_id]["figures"].get(name, 0)
    other = "other" if isinstance(figure, str) else figure + 1
    before = darkness_map.handle(RULEBOOK, {})
    return darkness_map.handle(with_figure(entry_id, name, other), {}) != before


def test_every_other_figure_is_seen_in_a_page(monkeypatch):
    monkeypatch.setattr(rule_pages, "embed", lambda *_: None)  # Calculators are most of the cost.
    # The tracker reads a figure of this name, though not of this entry.
    key, planted = "core/running", "scout_groups"
    entries = with_figure(key, planted, 1).entries
    assert [each for each in unseen(entries) if not changes_the_map(*each)] == [(key, planted)]
