"""A layout is a link: it lasts from release to release, and no link or edit can break the map."""

import random
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple

import pytest
from fuzzing import rounds, seeded
from hypothesis import given
from hypothesis import strategies as st
from map_layouts import foe, table, warrior

from wyrdlight.map import handle, link
from wyrdlight.map.layout import Lamp, LayoutError, Table, Wall
from wyrdlight.map.limits import MAX_PIECES
from wyrdlight.map.link import read_layout, write_layout

SAMPLE = Path(__file__).with_name("layout-format-1.txt").read_text("utf-8").strip()


def edited(rulebook, layout, *actions):
    reply = handle(rulebook, {"layout": write_layout(layout), "actions": actions})
    return read_layout(reply["layout"]), reply


def test_a_link_of_format_1_still_opens(rulebook):
    layout = read_layout(SAMPLE)
    assert layout.table == Table(36, 24, viewer=1)
    assert layout.pieces == (
        foe(20, 12.5, "skaven", name="Snik, 100% ~rat~", weapon="", hiding=True),
        warrior(12, 12, name="Käthe", light="hooded-lantern", facing=90),
        Lamp(30, 4, "torch"),
        Wall(4, 2, 4, 20),
    )
    assert write_layout(layout) == SAMPLE
    assert handle(rulebook, {"layout": SAMPLE})["summary"].startswith("Käthe sees no enemy")


def test_a_field_with_a_default_opens_older_links(monkeypatch):
    class HoodedLamp(NamedTuple):
        x: float
        y: float
        light: str
        hiding: bool = True

    monkeypatch.setitem(link._KINDS, "lamp", HoodedLamp)
    assert read_layout(SAMPLE).pieces[2] == HoodedLamp(30, 4, "torch", hiding=True)


def test_a_step_brings_an_older_link_up_to_date(monkeypatch):
    def halve_tables(records):
        records[0][1]["depth"] = str(int(records[0][1]["depth"]) // 2)
        return records

    expected = read_layout(SAMPLE.replace("depth=24", "depth=12"))
    monkeypatch.setattr(link.FORMAT, "steps", (halve_tables,))
    assert read_layout(SAMPLE) == expected
    assert write_layout(expected).startswith("2~")
    assert read_layout(write_layout(expected)) == expected
    with pytest.raises(LayoutError, match="not a whole map of format 1"):
        read_layout("1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2" + SAMPLE[1:], "newer Wyrdlight"),
        (SAMPLE[:-6], "cut short: a wall lacks its y2"),
        (SAMPLE.replace("lamp", "tree"), "no piece called “tree”"),
        (SAMPLE.replace("x=30", "z=30"), "lamp has no “z”"),
        (SAMPLE.replace("bs=3", "bs=nan"), "bs: .*from 0 to 10"),
        (SAMPLE.replace("width=36", "width=0"), "width: .*from 12"),
        (SAMPLE.replace("=torch", "=<b>"), "light: "),
        (SAMPLE + "~table,width=12,depth=12", "one table"),
        ("1", "one table"),
        (SAMPLE + "~lamp,x=1,y=1,light=torch" * MAX_PIECES, "too large"),
        ("1~" + "," * 1_000_000, "too large"),
    ],
    ids=range(11),
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(LayoutError, match=cause):
        read_layout(text)


def test_a_damaged_link_gives_a_map_or_our_own_error(rulebook):
    chance, opened = random.Random(4), 0
    for _ in range(rounds(600)):
        at = chance.randrange(len(SAMPLE))
        insert = chance.choice([*"~,=%0159.-é\0\ud800 ", "", "%2C", "9" * 50])
        text = SAMPLE[:at] + insert + SAMPLE[at + chance.choice([0, 1, 1, 7]) :]
        try:
            reply = handle(rulebook, {"layout": text})
        except LayoutError:
            continue
        opened += 1
        assert read_layout(reply["layout"]) == read_layout(text)
    assert opened > 20


class Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found += [tag, *(name for name, _ in attrs)]


def test_a_name_stays_text(rulebook):
    name = '"><img onerror=x>'
    _, reply = edited(rulebook, table(warrior(5, 5, name=name), foe(7, 5, name=name)))
    assert name in reply["summary"]
    assert not {"img", "onerror"} & {*Elements("".join(reply["slots"].values())).found}


def test_a_drag_snaps_to_half_inches_and_an_arrow_stops_at_the_edge(rulebook):
    drag = {"do": "drag", "piece": 0, "handle": "body", "x": 0.26, "y": 0}
    up = {"do": "nudge", "piece": 0, "handle": "body", "x": 0, "y": -1}
    layout, _ = edited(rulebook, table(warrior(5, 5)), drag, up)
    assert layout.pieces == (warrior(12.5, 0),)


def test_a_wall_keeps_its_length_at_the_edge_and_turns_by_an_end(rulebook):
    drag = {"do": "drag", "piece": 0, "handle": "body", "x": 1, "y": 0.5}
    layout, _ = edited(rulebook, table(Wall(0, 0, 6, 0)), drag)
    assert layout.pieces == (Wall(42, 24, 48, 24),)
    layout, _ = edited(rulebook, layout, drag | {"handle": "start", "y": 0.25})
    assert layout.pieces == (Wall(48, 12, 48, 24),)


def test_a_beam_points_where_its_tip_is_dragged(rulebook):
    aim = {"do": "drag", "piece": 0, "handle": "aim", "x": 0, "y": 0.5}
    layout, _ = edited(rulebook, table(Lamp(24, 24, "hooded-lantern")), aim)
    assert layout.pieces[0].facing == 270


def test_a_new_race_brings_its_profile_unless_the_player_has_changed_it(rulebook):
    dwarf = {"do": "set", "field": "race", "value": "dwarf"}
    start = table(warrior(5, 5), warrior(9, 9, bs=5))
    layout, _ = edited(rulebook, start, dwarf | {"piece": 0}, dwarf | {"piece": 1})
    assert [(each.movement, each.bs) for each in layout.pieces] == [(3, 3), (4, 5)]


def test_removing_a_piece_keeps_the_view(rulebook):
    start = table(Lamp(1, 1, "torch"), warrior(5, 5), foe(9, 9))
    layout, _ = edited(rulebook, start, {"do": "select", "piece": 2}, {"do": "remove", "piece": 0})
    assert layout.pieces[layout.viewer] == foe(9, 9)


def test_a_refused_edit_changes_nothing(rulebook):
    full = table(*[warrior(5, 5)] * MAX_PIECES)
    typo = {"do": "set", "piece": 0, "field": "bs", "value": "44"}
    layout, reply = edited(rulebook, full, typo, {"do": "add"})
    assert layout == full
    assert [problem["input"] for problem in reply["problems"]] == ["bs", ""]


PIECE = {"piece": st.integers(0, 6)}
HELD = {**PIECE, "handle": st.sampled_from(["body", "start", "end", "aim"])}
VALUES = st.sampled_from(["0", "7,5", "12", "96", "b", "", "hooded-lantern", "vampire"]) | st.text()
ACTIONS = st.one_of(
    st.sampled_from([{}, {"side": "a"}, {"side": "b"}, {"light": "hooded-lantern"}]).map(
        lambda what: {"do": "add", **what}
    ),
    st.fixed_dictionaries({"do": st.sampled_from(["select", "remove"]), **PIECE}),
    st.fixed_dictionaries(
        {"do": st.just("drag"), **HELD, "x": st.floats(0, 1), "y": st.floats(0, 1)}
    ),
    st.fixed_dictionaries(
        {
            "do": st.just("set"),
            "piece": st.none() | PIECE["piece"],
            "field": st.sampled_from(
                [
                    "name",
                    "side",
                    "race",
                    "light",
                    "facing",
                    "movement",
                    "ws",
                    "bs",
                    "initiative",
                    "x",
                    "y2",
                    "width",
                ]
            ),
            "value": VALUES,
        }
    ),
)


@seeded(60)
@given(actions=st.lists(ACTIONS, max_size=12), data=st.data())
def test_any_edits_leave_a_layout_that_opens_again(rulebook, actions, data):
    packs = data.draw(st.lists(st.sampled_from(sorted(rulebook.packs)), unique=True))
    reply = handle(rulebook, {"layout": SAMPLE, "rules": packs, "actions": actions})
    again = handle(rulebook, {"layout": reply["layout"], "rules": packs})
    assert (again["layout"], again["summary"]) == (reply["layout"], reply["summary"])
