"""Distances are the gaps between bases, and what is written on the board cannot be misread."""

import pytest
from map_layouts import foe, table, view, warrior

from wyrdlight.map import handle
from wyrdlight.map.layout import Lamp, Wall
from wyrdlight.map.link import write_layout

MAN = warrior(10, 10)


@pytest.mark.parametrize(
    ("enemy", "gap"),
    [
        (foe(19, 10), 9 - 1),
        (foe(19, 10, "ogre"), 7.7),  # 40mm is 1.6 inches, so 9 - 0.5 - 0.8
        (foe(19, 10, skills="large"), 7.7),
        (foe(19, 10, "ogre", base=50), 7.5),
        (foe(10.5, 10), 0),
    ],
)
def test_a_distance_is_the_gap_between_two_bases(rulebook, enemy, gap):
    assert view(rulebook, MAN, enemy, bases=True).sightings[0].distance == gap


@pytest.mark.parametrize(("x", "reaches"), [(19, True), (19.5, False)])
def test_a_charge_has_only_the_gap_to_cross(rulebook, x, reaches):
    (found,) = view(rulebook, MAN, foe(x, 10), packs=(), bases=True).sightings
    assert bool(found.charge.blows) is reaches


@pytest.mark.parametrize(
    ("light", "state"),
    [
        (Lamp(30, 19.5, "torch"), "seen"),
        (Lamp(30, 20, "torch"), "hidden"),
        (warrior(30, 20, light="torch"), "seen"),
        (warrior(30, 20.5, light="torch"), "hidden"),
        (Lamp(31, 15, "hooded-lantern"), "seen"),
        (Lamp(31.5, 15, "hooded-lantern"), "hidden"),
    ],
)
def test_light_goes_from_its_bearers_base_to_any_part_of_another(rulebook, light, state):
    off = {"into-the-dark/silhouettes": "off"}
    (found,) = view(rulebook, MAN, foe(30, 10), light, rulings=off, bases=True).sightings
    assert found.state == state


def test_a_map_of_points_keeps_its_distances_until_it_is_switched(rulebook):
    request = {"layout": write_layout(table(MAN, foe(12, 10)))}
    before = handle(rulebook, request)
    assert "at 2″" in before["summary"]
    assert "centre to centre" in before["slots"]["report"]
    after = handle(rulebook, request | {"actions": [{"do": "set", "field": "bases", "value": "1"}]})
    assert "at 1″" in after["summary"]


def test_a_badge_is_taken_from_the_name():
    friends = ["Warrior 1", "Ann", "Axel", "Old Tom", "Marksman 2", "Swordsman 2"]
    layout = table(*(warrior(1, 1, name=name) for name in friends), foe(2, 2, name="Foe 1"))
    assert list(layout.badges.values()) == ["1", "An", "Ax", "OT", "M2", "S2", "1"]


def test_henchmen_of_one_list_are_told_apart_on_the_board(rulebook):
    names = ["Reikland Warrior 2", "Reikland Marksman 2"]
    layout = table(*(warrior(6, 6 + 9 * at, name=name) for at, name in enumerate(names)))
    assert list(layout.badges.values()) == ["W2", "M2"]
    board = handle(rulebook, {"layout": write_layout(layout)})["slots"]["board"]
    assert ">Warrior 2<" in board
    assert ">Marksman 2<" in board


def test_a_walls_length_says_whose_it_is(rulebook):
    reply = handle(rulebook, {"layout": write_layout(table(Wall(1, 1, 7, 1))), "selected": 0})
    assert ">wall, 6″ long<" in reply["slots"]["board"]
