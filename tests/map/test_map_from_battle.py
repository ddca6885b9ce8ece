"""The map takes its warriors from the tracker's battle."""

import json
from pathlib import Path

import pytest
from map_layouts import table, warrior

from wyrdlight.map import handle
from wyrdlight.map.layout import Wall
from wyrdlight.map.limits import MAX_PIECES
from wyrdlight.map.link import read_layout, write_layout

SAMPLE = Path(__file__).parents[1] / "battle/samples/battle-format-1.json"


@pytest.fixture
def battle():
    return json.loads(SAMPLE.read_text("utf-8"))["battle"]


def taken(rulebook, layout, battle):
    action = {"do": "battle", "battle": battle, "format": 1}
    reply = handle(rulebook, {"layout": write_layout(layout), "actions": [action]})
    return read_layout(reply["layout"]), " ".join(each["text"] for each in reply["problems"])


def test_those_on_the_table_come_and_keep_their_places(rulebook, battle):
    battle["warbands"][1]["models"][1]["status"] = "out-of-action"
    start = table(Wall(1, 1, 7, 1), warrior(20, 21, name="Captain"), warrior(9, 9, name="Stranger"))
    layout, _ = taken(rulebook, start, battle)
    warriors = list(layout.warriors.values())
    assert [f"{each.side} {each.name}" for each in warriors] == [
        *("a Captain", "a Champion", "a Spear 1", "a Spear 2", "b Boss", "b Rat 2", "b Rat 3")
    ]
    assert (warriors[0].x, warriors[0].y, warriors[0].weapon) == (20, 21, "bow")
    assert len({(each.x, each.y) for each in warriors}) == len(warriors)
    assert Wall(1, 1, 7, 1) in layout.pieces


def test_six_sides_stand_apart_and_other_packs_are_named(rulebook, battle):
    third = battle["warbands"][1]
    for side in range(2, 6):
        models = [each | {"id": 100 * side + n} for n, each in enumerate(third["models"])]
        battle["warbands"].append(third | {"models": models})
    battle |= {"last_id": 1000, "has_rules": True, "packs": ["psychology"]}
    layout, said = taken(rulebook, table(), battle)
    assert {each.side for each in layout.pieces} == set("abcdef")
    assert len({(each.x, each.y) for each in layout.pieces}) == 6 * 4
    assert "the battle is played with Psychology" in said


def test_a_full_map_takes_some_of_each_side_and_says_so(rulebook, battle):
    layout, said = taken(rulebook, table(*[Wall(1, 1, 7, 1)] * (MAX_PIECES - 2)), battle)
    assert [each.name for each in layout.warriors.values()] == ["Captain", "Boss"]
    assert "6 warriors are left off" in said


@pytest.mark.parametrize(("stored", "cause"), [(None, "no warriors"), ({"a": 1}, "cannot be read")])
def test_with_no_battle_the_map_is_left_alone(rulebook, stored, cause):
    start = table(warrior(5, 5))
    layout, said = taken(rulebook, start, stored)
    assert layout == start
    assert cause in said
