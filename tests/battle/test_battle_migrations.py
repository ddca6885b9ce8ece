"""Each test changes the format as a later release would, then opens what format 1 stored."""

import json
from pathlib import Path
from typing import Annotated

import pytest
from battle_table import Table

from wyrdlight.battle import state
from wyrdlight.errors import InputError
from wyrdlight.files import format_check
from wyrdlight.files.format_check import Default
from wyrdlight.files.migrations import NewerFormatError

SAMPLES = Path(__file__).with_name("samples")
FILE = (SAMPLES / "battle-format-1.json").read_text("utf-8")
# As the browser kept it, with a shelved warband and steps to undo and to redo.
STORED = (SAMPLES / "stored-format-1.json").read_text("utf-8")


@pytest.fixture
def declare(monkeypatch):
    def add_field(record, name, annotation):
        monkeypatch.setitem(record.__annotations__, name, annotation)
        format_check._checker.cache_clear()

    yield add_field
    format_check._checker.cache_clear()


def every_battle(rulebook):
    """Return the sample file's battle, then each that the stored one's history leads to."""
    table = Table(rulebook)
    table.tap("load", text=FILE)
    battles = [table.battle]
    table.send(saved=json.loads(STORED), format=1)
    assert table.battle["shelf"]
    for action in ("redo", "undo"):
        assert table.request["saved"][action]
        while table.request["saved"][action]:
            table.tap(action)
            battles.append(table.battle)
    return battles


def warbands(battle):
    return battle["warbands"] + battle["shelf"]


def test_a_field_with_a_default_needs_only_its_declaration(rulebook, declare):
    expected = every_battle(rulebook)
    for warband in (each for battle in expected for each in warbands(battle)):
        warband["gold"] = 500
        for model in warband["models"]:
            model["scars"] = []
    declare(state.Warband, "gold", Annotated[state.Count, Default(500)])
    declare(state.Model, "scars", Annotated[list[state.Name], Default([])])
    assert every_battle(rulebook) == expected
    first, second = (state.new_model(name, {})["scars"] for name in "ab")
    assert first == second == []
    assert first is not second


def rate(battle):
    for warband in warbands(battle):
        warband["rating"] = 5 * len(warband["models"])
    return battle


def double(battle):
    for warband in warbands(battle):
        warband["rating"] *= 2
    return battle


def test_steps_reach_files_the_shelf_and_the_whole_history(rulebook, declare, monkeypatch):
    expected = [double(rate(battle)) for battle in every_battle(rulebook)]
    declare(state.Warband, "rating", Annotated[state.Count, Default(0)])
    monkeypatch.setattr(state.FORMAT, "steps", (rate, double))
    assert every_battle(rulebook) == expected

    table, second = Table(rulebook), json.loads(FILE) | {"format": 2}
    second["battle"]["warbands"][0]["rating"] = second["battle"]["warbands"][1]["rating"] = 21
    table.tap("load", text=json.dumps(second))
    written = json.loads(table.send(file=True)["file"])
    assert (written["format"], written["battle"]["warbands"][0]["rating"]) == (3, 42)


def test_damage_that_a_step_meets_is_reported(rulebook, monkeypatch):
    monkeypatch.setattr(state.FORMAT, "steps", (rate,))
    table = Table(rulebook)
    assert "not a whole battle of format 1" in table.refusal("load", text=FILE.replace("shelf", ""))
    with pytest.raises(InputError, match="saved: it is not a whole battle of format 1"):
        table.send(saved=json.loads(STORED.replace("shelf", "")), format=1)


def test_a_newer_stored_battle_is_not_taken_for_a_damaged_one(rulebook):
    with pytest.raises(NewerFormatError, match=r"newer Wyrdlight \(format 3\)"):
        Table(rulebook).send(saved=json.loads(STORED), format=3)


def test_a_field_with_no_default_is_never_made_up(rulebook):
    lacking = json.loads(FILE)
    del lacking["battle"]["shelf"]
    assert "battle.shelf is missing" in Table(rulebook).refusal("load", text=json.dumps(lacking))
