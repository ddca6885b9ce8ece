"""What the map says, against answers worked out from the rules."""

from fractions import Fraction
from math import inf

import pytest
from map_layouts import DARK, foe, table, view, warrior

from wyrdlight.answers import calculate
from wyrdlight.map import handle
from wyrdlight.map.layout import Lamp, Wall
from wyrdlight.map.link import read_layout, write_layout
from wyrdlight.questions import choices
from wyrdlight.rulebook import Rulebook

MAN = warrior(10, 10)
EAST = 90


def sighting(rulebook, *pieces, **rules):
    (only,) = view(rulebook, *pieces, **rules).sightings
    return only


def test_it_opens_on_the_two_guards_of_whom_only_the_nearer_sees(rulebook):
    opening = handle(rulebook, {})
    near, far, goblin = read_layout(opening["layout"]).pieces
    assert (near.race, far.race, goblin.race) == ("skaven", "skaven", "night-goblin")
    # Half of each base of an inch lies between two centres.
    assert (far.x - near.x, near.x - goblin.x, near.y, far.y) == (6 + 1, 9 + 1, goblin.y, goblin.y)
    assert sighting(rulebook, near, far, goblin, bases=True).state == "seen"
    assert sighting(rulebook, far, near, goblin, bases=True).state == "hidden"
    goblins = view(rulebook, goblin, near, far, bases=True)
    assert [each.state for each in goblins.sightings] == ["seen", "hidden"]
    assert goblins.seen_by == [near]


def test_the_example_and_the_lights_follow_a_patched_figure(rulebook):
    patches = [
        {"pack": "into-the-dark", "entry": f"into-the-dark/{slug}", "figures": {"radius": 5}}
        for slug in ("darksight", "torch")
    ]
    patched = Rulebook({**rulebook.data, "patches": patches})
    near, _, goblin = read_layout(handle(patched, {})["layout"]).pieces
    assert near.x - goblin.x == 5 + 1
    assert sighting(patched, MAN, foe(20, 10), Lamp(20, 15.5, "torch")).state == "hidden"
    assert sighting(patched, MAN, foe(20, 10), Lamp(20, 19, "lantern")).state == "seen"


@pytest.mark.parametrize(
    ("pieces", "state"),
    [
        ([MAN, foe(13, 10)], "seen"),
        ([MAN, foe(13.5, 10)], "hidden"),
        ([warrior(10, 10, race="skaven"), foe(19, 10)], "seen"),
        ([warrior(10, 10, race="skaven"), foe(19, 10.5)], "hidden"),
        ([warrior(0, 0, race="vampire"), foe(48, 48)], "seen"),
        ([MAN, foe(40, 10, light="torch")], "seen"),
        ([MAN, foe(30, 10), Lamp(30, 19, "torch")], "seen"),
        ([MAN, foe(30, 10), Lamp(30, 19.5, "torch")], "hidden"),
        ([MAN, foe(30, 10), Lamp(30, 15, "lantern"), Wall(20, 12, 45, 12)], "hidden"),
        ([MAN, foe(12, 10, light="torch"), Wall(11, 5, 11, 15)], "behind a wall"),
        ([warrior(10, 10, light="hooded-lantern", facing=EAST), foe(19, 10.5)], "seen"),
        ([warrior(10, 10, light="hooded-lantern", facing=EAST), foe(15, 11)], "hidden"),
        ([warrior(10, 10, light="hooded-lantern", facing=EAST), foe(6, 10)], "hidden"),
        ([MAN, foe(20, 10), Lamp(35, 10, "torch")], "silhouetted"),
        ([MAN, foe(20, 10, hiding=True), Lamp(35, 10, "torch")], "hidden"),
        ([MAN, foe(20, 10), Lamp(35, 10, "torch"), Wall(24, 0, 24, 20)], "hidden"),
        ([MAN, foe(20, 10), Lamp(35, 25, "torch")], "hidden"),
    ],
)
def test_who_is_seen(rulebook, pieces, state):
    assert sighting(rulebook, *pieces).state == state


def test_silhouettes_follow_their_ruling(rulebook):
    off = {"into-the-dark/silhouettes": "off"}
    found = sighting(rulebook, MAN, foe(20, 10), Lamp(35, 10, "torch"), rulings=off)
    assert (found.state, found.shot, found.charge) == ("hidden", None, None)


@pytest.mark.parametrize(
    ("pieces", "run"),
    [
        ([MAN], "nowhere"),
        ([MAN, Lamp(12, 10, "torch")], "in light"),
        ([warrior(10, 10, light="lantern")], "anywhere"),
        ([warrior(10, 10, race="skaven"), foe(18.5, 10)], "anywhere"),
        ([warrior(10, 10, race="skaven"), foe(18, 10)], "enemy near"),
        ([warrior(10, 10, race="skaven"), foe(18, 10), Wall(14, 0, 14, 20)], "anywhere"),
    ],
)
def test_running(rulebook, pieces, run):
    assert view(rulebook, *pieces).run == run


def test_a_charge_is_doubled_only_along_a_lit_path(rulebook):
    lit = sighting(rulebook, MAN, foe(18, 10), Lamp(19, 10, "torch")).charge
    assert (lit.reach, lit.blows.hit) == (8, Fraction(1, 2))
    unlit_start = sighting(rulebook, MAN, foe(18, 10), Lamp(19.5, 10, "torch")).charge
    assert (unlit_start.reach, unlit_start.blows) == (4, None)


def test_a_fight_in_the_dark_is_harder(rulebook):
    assert sighting(rulebook, MAN, foe(13, 10)).charge.blows.hit == Fraction(1, 3)


@pytest.mark.parametrize(
    ("race", "enemy", "tests"),
    [
        ("vampire", foe(13, 10, light="torch"), True),
        ("vampire", foe(13, 10), False),
        ("human", foe(13, 10, "ghoul"), True),
        ("ghoul", foe(13, 10, "ghoul"), False),
    ],
)
def test_a_light_or_fear_takes_a_test_to_charge(rulebook, race, enemy, tests):
    assert sighting(rulebook, warrior(10, 10, race=race), enemy).charge.needs_test is tests


@pytest.mark.parametrize(
    ("packs", "shooter", "inches", "hit"),
    [
        (DARK, MAN, 8, "1/2"),
        (DARK, MAN, 8.5, "1/3"),
        (DARK, MAN, 16.5, "0"),
        ((), MAN, 12, "1/2"),
        (("fear-of-the-dark",), MAN, 12, "1/3"),
        (("fear-of-the-dark",), warrior(10, 10, race="skaven"), 12, "1/2"),
        (("the-sewers",), MAN, 9, "1/2"),
        (("the-sewers",), MAN, 9.5, "1/3"),
        (("the-sewers",), warrior(10, 10, race="skaven"), 12, "2/3"),
    ],
)
def test_the_chance_to_hit_a_torchbearer_follows_the_packs(rulebook, packs, shooter, inches, hit):
    found = sighting(rulebook, shooter, foe(10 + inches, 10, light="torch"), packs=packs)
    assert found.shot.hit == Fraction(hit)
    if found.shot.allowed:
        assert calculate(rulebook, "shooting", found.shot_inputs, packs)["answer"]["hit"] == hit


def test_with_no_darkness_pack_sight_has_no_limit_and_the_page_says_so(rulebook):
    assert view(rulebook, MAN, packs=()).sight == inf
    layout = write_layout(table(MAN, Lamp(5, 5, "torch")))
    report = handle(rulebook, {"layout": layout, "rules": []})["slots"]["report"]
    assert "No darkness rules are on" in report
    assert "Torch makes no light field" in report


def test_a_torch_that_stays_dark_names_the_pack_that_lights_it(rulebook):
    request = {"layout": write_layout(table(MAN, Lamp(5, 5, "torch")))}
    assert "Turn on Into the Dark" in handle(rulebook, request | {"rules": []})["summary"]
    assert "Torch" not in handle(rulebook, request | {"rules": ["into-the-dark"]})["summary"]


def test_what_tonights_packs_lack_is_kept_and_named(rulebook):
    layout = write_layout(table(warrior(1, 1, race="moon-elf", weapon="moon-bow"), foe(2, 2)))
    reply = handle(rulebook, {"layout": layout})
    assert reply["layout"] == layout
    assert "no “moon-elf”" in reply["slots"]["report"]
    assert "no “moon-bow”" in reply["slots"]["report"]


def test_every_missile_weapon_has_a_chance_or_a_reason(rulebook):
    for weapon in choices.offered(rulebook.choose(rulebook.packs), "missile"):
        shooter = warrior(10, 10, weapon=weapon["slug"], light="torch")
        found = sighting(rulebook, shooter, foe(14, 10), packs=rulebook.packs)
        assert found.shot or found.no_shot.startswith("Not known"), weapon["id"]


@pytest.mark.parametrize(("light", "may_run"), [("", False), ("lantern", True)])
def test_a_lantern_among_the_equipment_shines_only_as_the_piece_s_light(rulebook, light, may_run):
    bearer = warrior(10, 10, equipment="lantern", light=light)
    assert (view(rulebook, bearer).run == "anywhere") is may_run
