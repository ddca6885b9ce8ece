"""Packs that change the same thing are reported, with the one that really wins."""

import pytest
from command_line import run
from pack_files import write_pack

from wyrdlight.answers import calculate
from wyrdlight.book.overlaps import overlaps
from wyrdlight.packs import load_packs

PATCH = "patches: [{entry: core/bow, figures: {range: %d}}]"
EFFECT = """
    rules:
      - id: damp
        name: Damp
        summary: Wet strings.
        figures: {amount: %d}
        effects: [{change: reach, OPERATION: amount, when: shooting}]
"""


def meet(tmp_path, rules, north_manifest="", south_manifest=""):
    """Load two packs that hold the same rules, north with a figure of 10 and south with 20."""
    north = write_pack(tmp_path, rules % 10, pack_id="north", manifest=north_manifest)
    south = write_pack(tmp_path, rules % 20, pack_id="south", manifest=south_manifest)
    rulebook = load_packs([north, south])
    found = next(m for m in overlaps(rulebook) if "north" in [c.pack for c in m.changes])
    return rulebook, found


def reaches_15_inches(rulebook, rules):
    inputs = {"bs": 3, "weapon": "bow", "distance": 15, "toughness": 3}
    return calculate(rulebook, "shooting", inputs, rules=rules)["answer"]["allowed"]


@pytest.mark.parametrize(
    "rules",
    [
        PATCH,
        EFFECT.replace("OPERATION", "set"),
        "weapons: [{id: yew, name: Yew, summary: S, kind: missile, strength: 3, range: %d,"
        " replaces: core/bow}]",
    ],
    ids=["patch", "effect", "replacement"],
)
def test_the_pack_named_last_wins(tmp_path, rules):
    rulebook, overlap = meet(tmp_path, rules)
    assert overlap.is_contest
    assert overlap.verdict == "The pack named last wins: South rules, in the order above."
    assert reaches_15_inches(rulebook, ["north", "south"])
    assert not reaches_15_inches(rulebook, ["south", "north"])


def test_a_pack_beats_those_that_it_requires(tmp_path):
    rulebook, overlap = meet(tmp_path, PATCH, north_manifest="requires: [south]")
    assert overlap.verdict.startswith("North rules wins")
    assert not reaches_15_inches(rulebook, ["north", "south"])


def test_a_clubs_default_order_names_the_winner(tmp_path):
    rulebook, overlap = meet(tmp_path, PATCH, south_manifest="defaults: {rules: [south, north]}")
    assert overlap.verdict.endswith("North rules, by default.")
    assert not reaches_15_inches(rulebook, None)


def test_modifiers_add_up(tmp_path):
    _, overlap = meet(tmp_path, EFFECT.replace("OPERATION", "add"))
    assert not overlap.is_contest
    assert [change.text for change in overlap.changes[-2:]] == ["Damp adds 10", "Damp adds 20"]


def test_a_patch_of_an_entry_that_another_pack_replaces(tmp_path):
    folder = write_pack(tmp_path, "patches: [{entry: core/rout-test, figures: {share: 0.5}}]")
    (overlap,) = [m for m in overlaps(load_packs([folder])) if m.entry == "core/rout-test"]
    assert [change.pack for change in overlap.changes] == ["club", "psychology"]
    assert "replacement wins" in overlap.verdict


def test_two_articles_price_the_torch():
    (overlap,) = [m for m in overlaps(load_packs()) if m.subject == "Torch: price"]
    assert {change.pack for change in overlap.changes} == {"into-the-dark", "the-sewers"}


def test_check_reports_only_the_overlaps_of_the_packs_named(tmp_path):
    meet(tmp_path, PATCH)
    both = run("check", tmp_path / "north", tmp_path / "south")
    assert both.exit_code == 0
    for words in ("Bow: range", "north: patches it to 10", "south: patches it to 20", "wins"):
        assert words in both.output
    assert "Torch" not in both.output
