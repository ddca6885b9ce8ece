"""Undo, the stored format, its limits, and what damage does."""

import copy
import html
import json
import random
import re
from pathlib import Path

import pytest
from battle_table import Table
from fuzzing import rounds

from wyrdlight.battle import handle, limits
from wyrdlight.errors import InputError

SAMPLE = (Path(__file__).with_name("samples") / "battle-format-1.json").read_text("utf-8")
ODD_VALUES = [None, True, -1, 0, 1, 7, 10**12, 1.5, "", "x", "99", "\ud800", "leader", [], [0], {}]


def test_undo_and_redo_retrace_every_tap(rulebook):
    table = Table(rulebook).muster()
    seen = [table.battle]
    for action in (
        {"do": "start"},
        {"do": "status", "model": 13, "status": "stunned"},
        {"do": "end-turn", "number": 1, "side": 0},
        {"do": "recover"},
        {"do": "dismiss", "model": 2},
        {"do": "load", "text": SAMPLE},
    ):
        table.tap(**action)
        seen.append(table.battle)
    for expected in seen[-2::-1]:
        table.tap("undo")
        assert table.battle == expected
    for expected in seen[1:]:
        table.tap("redo")
        assert table.battle == expected
    assert "nothing to redo" in table.refusal("redo")


def test_the_undo_history_is_bounded(rulebook):
    table = Table(rulebook)
    names = range(limits.MAX_UNDO_STEPS + 5)
    table.send(actions=[{"do": "rename", "side": 0, "value": str(name)} for name in names])
    assert len(table.request["saved"]["undo"]) == limits.MAX_UNDO_STEPS


@pytest.mark.parametrize(
    "text", [SAMPLE, "\ufeff" + SAMPLE.replace("\n", "\r\n")], ids=["clean", "windows"]
)
def test_a_battle_of_format_1_still_loads_and_saves(rulebook, text):
    table = Table(rulebook)
    table.tap("load", text=text)
    assert "Turn 1 of 5" in table.panel("turn")
    assert table.step == "recovery"
    kept = json.loads(SAMPLE)["battle"]
    assert without_newer_fields(json.loads(table.send(file=True)["file"])["battle"], kept) == kept


def without_newer_fields(saved, kept):
    if isinstance(kept, dict):
        return {key: without_newer_fields(saved[key], kept[key]) for key in kept}
    if isinstance(kept, list):
        return [without_newer_fields(*pair) for pair in zip(saved, kept, strict=True)]
    return saved


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a saved battle"),
        ('{"name": "A roster", "warriors": []}', "Choose a warband"),
        (SAMPLE[:900], "cut short at line"),
        (SAMPLE.replace('"format": 1', '"format": 3'), "newer Wyrdlight"),
        (SAMPLE.replace('"stunned"', '"dazed"'), "models[1].status should be one of"),
        (SAMPLE.replace('"id": 2,', '"id": 1,'), "an id of its own"),
        (SAMPLE.replace("Reds", "R" * 501), "more than 500 characters"),
        ("[" * 100_000, "nests more than"),
        ("9" * 5000, "too long"),
        (" " * (limits.MAX_FILE_BYTES + 1), "is over"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_its_cause_and_changes_nothing(rulebook, text, cause):
    assert cause in Table(rulebook).muster().refusal("load", text=text)


def _slots(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _slots(value[key])


@pytest.mark.slow
def test_damaged_state_is_drawn_or_reported_never_a_crash(rulebook):
    chance = random.Random(1)
    table = Table(rulebook, ["psychology", "into-the-dark"])
    table.tap("load", text=SAMPLE)
    table.tap("recover")
    reported = 0
    for _ in range(rounds(400)):
        request = copy.deepcopy(table.request)
        holder, key = chance.choice(list(_slots(request["saved"]["battle"])))
        if chance.random() < 0.2:
            holder, key = chance.choice(list(_slots(request["saved"]["undo"][-1])))
        holder[key] = chance.choice(ODD_VALUES)
        place = chance.choice(["model-1", "attack-1-5", "attack-5-1", "groups-0", "warband-0"])
        actions = chance.choice([[], [{"do": "undo"}], [{"do": "finish"}]])
        try:
            handle(rulebook, request | {"place": place, "actions": actions})
        except InputError as error:
            assert error.name == "saved"
            reported += 1
    assert 0 < reported < rounds(400)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(rounds(2)))
def test_any_run_of_taps_leaves_a_battle_that_loads(rulebook, seed):
    """A monkey taps whatever the screens offer, and sometimes garbles the tap."""
    chance = random.Random(seed)
    table = Table(rulebook, chance.sample(list(rulebook.packs), 4))
    table.tap("load", text=SAMPLE)
    done, place = set(), "turn"
    for _ in range(200):
        markup = table.reply["sheet"] or table.reply["panels"]
        offered = {}
        for found in re.findall(r'data-do="([^"]+)"', markup):
            action = json.loads(html.unescape(found))
            offered.setdefault(action["do"], []).append(action)
        actions = [
            chance.choice(kind)
            for kind in chance.sample(list(offered.values()), min(len(offered), 1))
        ]
        if actions and chance.random() < 0.3:
            actions[0][chance.choice([*actions[0], "value"])] = chance.choice(ODD_VALUES)
        if chance.random() < 0.4:
            place = chance.choice(["turn"] * 20 + re.findall(r'data-open="([^"]+)"', markup))
        if not table.send(actions=actions, place=place)["refused"]:
            done.update(action["do"] for action in actions)
    assert len(done) > 8
    other = Table(rulebook)
    other.tap("load", text=table.send(file=True)["file"])
    assert other.battle["warbands"] == table.battle["warbands"]
