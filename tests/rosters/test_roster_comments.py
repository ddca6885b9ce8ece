"""In a YAML roster, a ``#`` never costs a warrior anything in silence."""

import pytest
from roster_samples import warned

from wyrdlight.warband.importers import read_roster


def read(rulebook, lines):
    return read_roster(rulebook, f"heros:\n  - hero: Ann #1\n    {lines}\n")


@pytest.mark.parametrize(
    "line", ["Axe #2, Helmet", "Axe #2, Helmet # bought #3", "'Axe #2, Helmet'"]
)
def test_a_numbered_name_is_read_whole(rulebook, line):
    roster = read(rulebook, f"weapons: {line}")
    (model,) = roster["models"]
    assert (model["name"], model["equipment"]) == ("Ann #1", ["Axe #2", "Helmet"])
    assert model["ids"]["Axe #2"] == "core/axe"
    assert not warned(roster, "comment")


@pytest.mark.parametrize(
    ("lines", "number", "cut"),
    [
        ("weapons: Axe #old, Helmet", 3, "#old, Helmet"),
        ("weapons: Axe # 2, Helmet", 3, "# 2, Helmet"),
        ("weapons: #1 Axe", 3, "#1 Axe"),
        ("weapons: Bow,\n      Axe #2 of Ulric, Helmet", 4, "#2 of Ulric, Helmet"),
        ("weapons:\n      - Axe #2, Helmet", 4, "#2, Helmet"),
    ],
)
def test_any_other_cut_is_named_by_line(rulebook, lines, number, cut):
    assert warned(read(rulebook, lines), f"Line {number}:", f"“{cut}” is not read")


@pytest.mark.parametrize("lines", ["weapons: Axe # to be sold", "#weapons: Axe #old"])
def test_a_comment_that_is_meant_gets_no_warning(rulebook, lines):
    assert not warned(read(rulebook, lines), "comment")
