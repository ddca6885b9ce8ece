"""Concealed groups, and routing in tunnels."""

import pytest
from battle_table import Table

MAIN, REARGUARD, SCOUTS = 0, 1, 2


@pytest.fixture
def table(rulebook):
    table = Table(rulebook, ["psychology", "into-the-dark"]).muster()
    table.tap("conceal", side=0, value=True)
    return table


def assign(table, card, *names):
    for name in names:
        table.tap("assign", model=table.id(name), card=card)


def test_there_are_five_groups_and_a_fifth_may_guard_the_rear(table):
    assert len(table.battle["warbands"][0]["cards"]) == 5
    assign(table, REARGUARD, "Bow 1", "Bow 2", "Bow 3")
    assert "at most 3" in table.refusal("assign", model=table.id("Bow 4"), card=REARGUARD)


def test_scouts_need_a_hero_and_start_three_moves_out(table):
    assign(table, SCOUTS, "Bow 1")
    assert "Scouts 1: a hero must lead" in table.panel("turn")
    table.tap("stat", model=table.id("Champion"), stat="M", value="3")
    assign(table, SCOUTS, "Champion")
    assert "must lead" not in table.sheet("groups-0")
    assert "2 models. Its token moves 3″. It starts within 9″" in table.sheet("groups-0")


def test_a_scout_leaves_heavy_armour_behind(table):
    table.give("Champion", "equipment", "Heavy armour")
    place = f"attack-{table.id('Boss')}-{table.id('Champion')}"
    assert table.links(place)[0][1]["target-equipment"] == "heavy-armour"
    assign(table, SCOUTS, "Champion")
    assert {"save", "target-equipment"}.isdisjoint(table.links(place)[0][1])


@pytest.mark.parametrize(
    ("guards", "away", "stage"),
    [(["Bow 1"], False, "after"), (["Bow 1"], True, "playing"), ([], False, "playing")],
)
def test_a_rout_needs_the_rearguard_in_position(table, guards, away, stage):
    assign(table, REARGUARD, *guards)
    assert "Over 8″ from the deployment zone" in table.sheet("groups-0")
    table.tap("start")
    table.tap("rearguard", side=0, value=away)
    table.set("out-of-action", "Spear 1", "Spear 2", "Spear 3")
    table.tap("leave")
    assert table.battle["stage"] == stage


def test_a_stunned_model_drops_its_torch(table):
    table.give("Captain", "equipment", "Torch")
    table.tap("start")
    table.set("knocked-down", "Captain")
    assert table.model("Captain")["marks"] == ["light"]
    assert "light goes out" in table.set("stunned", "Captain")
    assert table.model("Captain")["marks"] == []
