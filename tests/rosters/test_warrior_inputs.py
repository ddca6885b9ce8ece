"""One warrior is the same thing in every calculator and on the map."""

import pytest

from wyrdlight.answers.asking import ask
from wyrdlight.calculators import CALCULATORS
from wyrdlight.map.geometry import Point
from wyrdlight.map.layout import Layout, Table
from wyrdlight.map.link import read_layout, write_layout
from wyrdlight.map.pieces import piece_of
from wyrdlight.map.survey import Survey
from wyrdlight.warband.importers import read_roster
from wyrdlight.warband.inputs import inputs_of
from wyrdlight.warband.warrior import TYPES, from_profile, from_roster, item_named

ROSTER = """Name,Type,Role,M,WS,BS,S,T,W,I,A,Ld,Save,Equipment
Greta,Captain,leader,4,5,4,3,4,2,4,D3,8,5,"Club, Club, Bow, Shield, Light armour, Moon Flute"
"""


@pytest.fixture
def rules(rulebook):
    return rulebook.choose([])


@pytest.fixture
def greta(rulebook):
    return from_roster(read_roster(rulebook, ROSTER)["models"][0])


def test_each_side_gets_its_own_names(rules, greta):
    owns = ("club", "club", "bow", "shield")
    wanted = {
        ("melee", ""): {
            "name": "Greta",
            "ws": 5,
            "owns": owns,
            "unknown": "Moon Flute, Attacks D3",
        },
        ("melee", "target-"): {"target-ws": 5, "toughness": 4, "target-unknown": "Moon Flute"},
        ("duel", "b-"): {"b-owns": owns, "b-wounds": 2, "b-equipment": ("light-armour",)},
        ("compare-melee", "c-target-"): {"c-target-owns": owns, "c-toughness": 4},
        ("hazards", ""): {"toughness": 4, "equipment": ("shield", "light-armour")},
    }
    for (calculator, side), some in wanted.items():
        inputs = inputs_of(rules, greta, calculator, side)
        assert some.items() <= inputs.items()
        # Light armour and a shield explain the roster's 5+.
        assert not any(name.endswith("save") for name in inputs)
    assert "toughness" not in inputs_of(rules, greta, "melee")


def test_a_save_that_the_gear_does_not_explain_is_kept(rules, greta):
    assert inputs_of(rules, greta | {"save": 3}, "melee", "target-")["save"] == 3


def test_a_material_stays_with_its_weapon(rules, greta):
    greta["equipment"] = [item_named(rules, "equipment", "Gromril axe")]
    assert inputs_of(rules, greta, "melee")["owns"] == ("gromril-axe",)


@pytest.mark.parametrize("packs", [[], ["brimstone-and-iron", "into-the-dark", "the-sewers"]])
def test_every_profile_and_item_makes_inputs_that_a_calculator_reads(rulebook, greta, packs):
    rules = rulebook.choose(packs)
    warriors = [from_profile(rules, each) for each in rules.of_type("profile")]
    for to, types in TYPES.items():
        names = [each["name"] for each in rulebook.entries.values() if each["type"] in types]
        items = [item_named(rules, to, name) for name in names]
        warriors += [greta | {to: items[at : at + 10]} for at in range(0, len(items), 10)]
    for calculator, side in [*((name, "") for name in CALCULATORS), ("melee", "target-")]:
        for warrior in warriors:
            inputs = inputs_of(rules, warrior, calculator, side)
            assert ask(rulebook, calculator, inputs, packs).given == inputs


def test_a_piece_on_the_map_keeps_its_kit(rules, greta):
    greta["profile"]["WS"] = "3"
    greta["skills"] = [item_named(rules, "skills", "Unstoppable Charge")]
    zombie = from_profile(rules, rules.find("profile", "zombie"))
    zombie["profile"]["WS"] = "3"
    pieces = piece_of(rules, greta, Point(1, 1), "a"), piece_of(rules, zombie, Point(5, 1), "b")
    layout = Layout(Table(24, 24), pieces)
    assert read_layout(write_layout(layout)) == layout
    assert [(each.weapon, each.unknown) for each in pieces] == [("bow", "Moon Flute"), ("", "")]
    survey = Survey(rules, layout)
    blows, bites = (survey.view(number).sightings[0].charge.blows for number in (0, 1))
    # The skill makes it WS 4 against 3.
    assert (blows.needed, [hand.weapon["slug"] for hand in blows.hands]) == (3, ["club", "club"])
    assert bites.hands[0].weapon["slug"] == "natural-weapons"
