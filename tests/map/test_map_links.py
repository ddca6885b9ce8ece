"""The map's link asks the shooting calculator about the very shot that the map shows."""

import pytest
from calculator_screen import links_in, opened
from map_layouts import foe, table, warrior

from wyrdlight.map import handle
from wyrdlight.map.link import write_layout

RULINGS = {"core/seven-plus": "six-hits"}


@pytest.mark.parametrize(
    "pieces",
    [(), (warrior(10, 10, bs=4, weapon="sling"), foe(10, 24, light="torch"))],
    ids=["the example", "a lit foe"],
)
@pytest.mark.parametrize("on", [[], ["fear-of-the-dark"]])
def test_a_shots_link_needs_the_same_roll(rulebook, pieces, on):
    request = {"layout": pieces and write_layout(table(*pieces)), "on": on, "rulings": RULINGS}
    reply = handle(rulebook, request)
    shot = opened(rulebook, links_in(reply["slots"]["report"])[0])
    assert (shot.packs, shot.rulings) == (["into-the-dark", *on], RULINGS)
    needs = next(word for word in shot.summary.split() if word.endswith("+"))
    assert f"{needs} to hit" in reply["slots"]["report"]
    assert f"at {shot.shown['distance']}″" in reply["summary"]


def test_the_shooters_own_torch_is_not_a_second_light(rulebook):
    layout = write_layout(table(warrior(10, 10, light="torch"), foe(10, 18)))
    shot = opened(rulebook, links_in(handle(rulebook, {"layout": layout})["slots"]["report"])[0])
    assert (shot.shown["has-light"], shot.shown["light-distance"]) == ("1", "")
