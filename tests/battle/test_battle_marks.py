"""A pack adds a mark, and the roll that follows it, with YAML alone."""

import html
import json
import re

import pytest
from battle_table import Table

from wyrdlight.packs import PackError, load_packs

SPORES = """
hazards:
  - id: spores
    name: Spore lung
    summary: Rolled for a warrior who breathed spores.
    procedure: table
    dice: D6
    rows:
      - {roll: 1, name: Choked, outcome: choked}
      - {roll: 2, name: Wheezing, outcome: misses_next_game}
      - {roll: 3, name: Coughing, outcome: misses_next_game}
      - {roll: 4-6, name: Clear}
    inputs:
      - {name: spored, label: Breathed spores, calculators: [psychology]}
    effects:
      - mark: {name: spored, label: Breathed spores, fates: {choked: dead}}
      - {roll: leadership, add: -2, side: any, when: spored}
"""
OLD_ROLE = """
hazards:
  - id: maze
    name: The maze
    summary: A club's own table.
    procedure: table
    dice: D6
    rows:
      - {roll: 1-2, name: Never seen again, outcome: forever_lost}
      - {roll: 3-6, name: Late, outcome: temporarily_lost}
rules:
  - id: mazes
    name: Mazes
    summary: Roll on the club's table.
    effects:
      - {use: ROLE, entry: maze}
"""


def club(folder, rules, pack_format=2):
    head = f"format: {pack_format}\nid: club\ntitle: Club\nsummary: For a test.\n"
    (folder / "pack.yaml").write_text(head, "utf-8")
    (folder / "rules.yaml").write_text(rules.lstrip(), "utf-8")
    return load_packs([folder])


def started(rulebook, *packs):
    table = Table(rulebook, packs).muster()
    table.tap("start")
    return table


def fates(table):
    """Return the fate that each result's button would send."""
    sent = map(html.unescape, re.findall(r'data-do="([^"]*)"', table.reply["panels"]))
    return {tap["text"]: tap["fate"] for tap in map(json.loads, sent) if tap["do"] == "settle"}


@pytest.fixture(scope="module")
def spores(tmp_path_factory):
    return club(tmp_path_factory.mktemp("club"), SPORES)


def test_a_new_step_is_offered_rolled_and_recorded(spores):
    assert "Breathed spores" not in started(spores, "psychology").sheet("model-1")
    table = started(spores, "club")
    assert "Breathed spores" in table.sheet("model-1")
    table.mark("Champion", "spored")
    assert "Breathed spores" in table.panel("side-0")
    table.tap("finish")
    assert (
        "1: Choked 17% 2, 3: Wheezing or Coughing 33% 4-6: Clear 50%"
        in table.panel("turn").partition("Champion : Spore lung")[2]
    )
    assert fates(table) == {"Choked": "dead", "Wheezing or Coughing": "absent", "Clear": "fit"}
    table.tap("settle", model=table.id("Champion"), debt="spored", text="Choked", fate="dead")
    table.tap("record", winner="draw")
    reds = table.battle["warbands"][0]
    assert reds["records"][0]["notes"] == ["Champion, Spore lung: Choked"]
    assert "Champion" not in [model["name"] for model in reds["models"]]


def test_a_mark_ticks_the_input_of_its_name(spores):
    table = started(spores, "psychology", "club")
    # On 2D6, 8 or less is 26/36 and 6 or less is 15/36.
    assert "72%" in table.sheet("model-1")
    assert "42%" not in table.sheet("model-1")
    table.mark("Captain", "spored")
    assert "42%" in table.sheet("model-1")


def test_a_site_without_the_pack_keeps_the_mark_and_its_roll(spores, rulebook):
    there, here = started(spores, "club"), Table(rulebook)
    there.mark("Champion", "spored")
    there.tap("finish")
    here.tap("load", text=there.send(file=True)["file"])
    assert "Champion : Spored The packs do not hold this table" in here.panel("turn")
    assert "No pack here" in here.refusal("mark", model=1, name="spored", value=True)
    here.tap("mark", model=here.id("Champion"), name="spored", value=False)
    assert here.model("Champion")["marks"] == []


def test_a_test_is_taken_on_the_models_own_characteristic(tmp_path):
    rules = """
hazards:
  - id: cramp
    name: Cramp
    summary: A Strength test.
    procedure: test
    test: {on: strength, pass: unharmed, fail: misses_next_game}
    effects: [{mark: {name: cramped, label: Cramped}}]
"""
    table = started(club(tmp_path, rules), "club")
    table.tap("stat", model=1, stat="S", value="5")
    table.mark("Captain", "cramped")
    table.tap("finish")
    assert "Misses next game 17%" in table.panel("turn")


def test_the_lost_table_settles_as_the_article_says(rulebook):
    table = started(rulebook, "into-the-dark")
    table.mark("Spear 1", "lost")
    table.tap("finish")
    assert table.model("Spear 1")["marks"] == ["lost", "gone"]
    assert list(fates(table).values()) == ["dead", "injured", "absent", "fit", "fit", "fit"]


@pytest.mark.parametrize("packs", [["club"], ["into-the-dark", "the-sewers", "club"]])
@pytest.mark.parametrize(
    ("role", "marks", "label", "roll"),
    [
        ("lost-table", ["lost", "gone"], "Left by a strange exit", "Lost table"),
        ("deafening", ["deafened"], "Deafened", "Deafness"),
        ("sewer-disease", ["sewage"], "Fell in the sewer", "Sewer disease"),
    ],
)
def test_a_role_of_format_1_keeps_its_meaning(tmp_path, packs, role, marks, label, roll):
    table = started(club(tmp_path, OLD_ROLE.replace("ROLE", role), 1), *packs)
    assert label in table.sheet("model-1")
    table.mark("Captain", marks[0])
    assert table.model("Captain")["marks"] == marks
    table.tap("finish")
    assert f"Captain : {roll}" in table.panel("turn")
    assert "Never seen again 33%" in table.panel("turn")
    assert fates(table) == {"Never seen again": "dead", "Late": "absent"}


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (OLD_ROLE.replace("ROLE", "deafening"), "write {mark: {name: deafened, label: Deafened"),
        (SPORES.replace("{choked:", "{chocked:"), 'has no outcome "chocked"'),
        (SPORES.replace("choked: dead", "choked: gone"), "fit, injured, absent, dead"),
        (SPORES.replace("mark: {name: spored", "mark: {name: gone"), '"gone" is taken'),
        (SPORES.replace("mark: {name: spored", "mark: {name: hero"), '"hero" is taken'),
        (SPORES.replace("dead}}", "dead}}\n        when: hero"), "Name only rulings"),
        (
            SPORES.replace("hazards", "tables").replace("    procedure: table\n", ""),
            'under "hazards"',
        ),
    ],
    ids=["old role", "outcome", "fate", "own mark", "input", "clause", "table"],
)
def test_a_mark_that_could_not_work_is_reported(tmp_path, rules, said):
    with pytest.raises(PackError, match=r"rules\.yaml:\d+") as raised:
        club(tmp_path, rules)
    assert said in str(raised.value)
