"""A pack adds a mark, and the roll that follows it, with YAML alone."""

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


@pytest.fixture(scope="module")
def spores(tmp_path_factory):
    return club(tmp_path_factory.mktemp("club"), SPORES)


def test_a_new_step_is_offered_and_shown_afterwards(spores):
    assert "Breathed spores" not in started(spores, "psychology").sheet("model-1")
    table = started(spores, "club")
    assert "Breathed spores" in table.sheet("model-1")
    table.mark("Champion", "spored")
    assert "Breathed spores" in table.panel("side-0")
    table.tap("finish")
    assert "Champion: Breathed spores" in table.panel("turn")


def test_a_mark_ticks_the_input_of_its_name(spores):
    table = started(spores, "psychology", "club")
    # On 2D6, 8 or less is 26/36 and 6 or less is 15/36.
    assert "72%" in table.sheet("model-1")
    assert "42%" not in table.sheet("model-1")
    table.mark("Captain", "spored")
    assert "42%" in table.sheet("model-1")


def test_a_site_without_the_pack_keeps_the_mark_and_says_so(spores, rulebook):
    there, here = started(spores, "club"), Table(rulebook)
    there.mark("Champion", "spored")
    there.tap("finish")
    here.tap("load", text=there.send(file=True)["file"])
    assert "Champion: Spored" in here.panel("turn")
    assert "This site lacks the pack “club”" in here.panel("turn")
    assert "No pack here" in here.refusal("mark", model=1, name="spored", value=True)
    here.tap("mark", model=here.id("Champion"), name="spored", value=False)
    assert here.model("Champion")["marks"] == []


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
    assert f"Captain: {label}" in table.panel("turn")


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
