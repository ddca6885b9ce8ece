"""Files as people type and save them give the same rulebook as clean ones."""

import pytest
from pack_files import own_entries, problems, write_pack

from wyrdlight.packs import value_formats

pytestmark = pytest.mark.slow

CLEAN = """\
weapons:
  - id: epee
    name: Épée gun
    summary: Odd.
    kind: missile
    range: 9
    strength: user+1
    hit: 1
    save: -2
    price: 10
    aliases: [no]
tables:
  - id: luck
    name: Luck
    summary: Roll.
    dice: D6
    rows:
      - {roll: 1-2, text: off}
      - {roll: 3-5, text: Two.}
      - {roll: 6+, text: Three.}
"""


def test_clean_values_keep_their_types(tmp_path):
    entries = own_entries(write_pack(tmp_path, CLEAN))
    figures = {"range": 9, "strength": "user+1", "hit": 1, "save": -2, "price": 10}
    assert entries["epee"]["figures"] == figures
    assert entries["epee"]["aliases"] == ["no"]
    rows = [(row["low"], row["high"], row["text"]) for row in entries["luck"]["rows"]]
    assert rows == [(1, 2, "off"), (3, 5, "Two."), (6, None, "Three.")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("rules.yaml", CLEAN.encode("utf-8-sig")),
        ("rules.yaml", CLEAN.replace("\n", "\r\n").encode()),
        ("rules.yaml", CLEAN.replace("\n", "\r").encode()),
        ("rules.yaml", CLEAN.encode("utf-16")),
        ("rules.yaml", CLEAN.encode("cp1252")),
        ("rules.yaml", "---\n" + CLEAN.replace("\n", "  \n") + "...\n"),
        ("My Rules.YML", CLEAN),
        *(
            ("rules.yaml", CLEAN.replace(clean, typed_as))
            for clean, typed_as in [
                ("D6", "d6"),
                ("D6", "1D6"),
                ("range: 9", 'range: 9"'),
                ("range: 9", "range: 9”"),
                ("range: 9", "range: '9 inches'"),
                ("range: 9", "range: 9.0"),
                ("hit: 1", "hit: +1"),
                ("-2", "−2"),
                ("-2", "–2"),
                ("3-5", "3–5"),
                ("3-5", "3 to 5"),
                ("6+", "6 or more"),
                ("user+1", "+1"),
                ("user+1", "As user +1"),
                ("price: 10", "price: 10 gc"),
                ("missile", "Missile"),
                ("[no]", "no"),
                ("É", "E\u0301"),
            ]
        ),
    ],
    ids=lambda value: "",
)
def test_yaml_as_typed(tmp_path, name, content):
    clean = own_entries(write_pack(tmp_path / "clean", CLEAN))
    assert own_entries(write_pack(tmp_path, files={name: content})) == clean


def test_a_manifest_may_be_yml_and_litter_is_ignored(tmp_path):
    folder = write_pack(tmp_path, CLEAN, files={"._rules.yaml": b"\0\5", "~$guns.csv": b"\0"})
    (folder / "pack.yaml").rename(folder / "pack.yml")
    assert list(own_entries(folder)) == ["epee", "luck"]


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (value_formats.whole, "4+", 4),
        (value_formats.whole, "010", 10),
        (value_formats.distance, "7,5", 7.5),
        (value_formats.distance, '7½"', 7.5),
        (value_formats.amount, '2d6"', "2D6"),
        (value_formats.dice, "2d6 + 1", "2D6+1"),
        (value_formats.price, "35 + 3d6 gc", "35+3D6"),
        (value_formats.price, "1 200", 1200),
        (value_formats.price, "Not for sale", "Not for sale"),
        (value_formats.strength, "S-1", "user-1"),
        (value_formats.strength, "4", 4),
        (value_formats.roll, "2 or less", "2 or less"),
        (value_formats.score, "–", None),
        (value_formats.figure, "−0,5", -0.5),
    ],
)
def test_values(read, text, value):
    assert read(text) == value


GUNS = """\
name,range,strength,save,price,summary
Épée gun,7.5,4,-1,20,"Loud, and slow."
Pick,,user+1,,5,
"""


def test_a_csv_table_gives_weapons(tmp_path):
    gun, pick = own_entries(write_pack(tmp_path, files={"guns.csv": GUNS})).values()
    assert (gun["id"], gun["kind"], gun["summary"]) == (
        "club/epee-gun",
        "missile",
        "Loud, and slow.",
    )
    assert gun["figures"] == {"range": 7.5, "strength": 4, "save": -1, "price": 20}
    assert (pick["kind"], pick["figures"]) == ("melee", {"strength": "user+1", "price": 5})


@pytest.mark.parametrize(
    "content",
    [
        GUNS.replace("\n", "\r\n").encode("utf-8-sig"),
        GUNS.encode("cp1252"),
        GUNS.replace(",", ";").replace("Loud;", "Loud,").replace("7.5", "7,5"),
        GUNS.replace(",", "\t").replace("Loud\t", "Loud,").encode("utf-16"),
        "sep=,\n" + GUNS,
        "Our weapons,,,,,\n,,,,,\n" + GUNS + ",,,,,\n\n",
        GUNS.replace("name,range,strength,save,price", "Weapon,Range (in),S,Save mod.,Cost"),
        GUNS.replace("7.5", '"7.5"""').replace("-1,20", "−1,20 gc"),
        GUNS.replace(",,user+1,,", ",Close combat,'+1,–,"),
        GUNS.replace("\n", ",\n"),
        GUNS.replace("\n", ",Rare\n").replace("summary,Rare", "summary,#Rarity"),
        GUNS + "Total,7.5,4,-1,25,\n",
    ],
    ids=lambda value: "",
)
def test_csv_as_saved(tmp_path, content):
    clean = own_entries(write_pack(tmp_path / "clean", files={"guns.csv": GUNS}))
    assert own_entries(write_pack(tmp_path, files={"guns.csv": content})) == clean


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (GUNS.replace("range", "rnage"), 1, 'mean "range"'),
        (GUNS.replace("save", "cost"), 1, "two columns"),
        (GUNS.replace('"', ""), 2, "under no heading"),
        (GUNS.replace('slow."', "slow."), 2, "quotation mark"),
        (GUNS + "Pick,,3,,5,\n", 4, "duplicate id"),
        (GUNS.replace("user+1", "#NAME?"), 3, "#NAME?"),
        (GUNS.replace(",20,", ",1.200,"), 2, "Write 1200"),
        (GUNS.replace("Pick", ""), 3, "no name"),
        ("1,2\n3,4\n", 1, "no header row"),
    ],
)
def test_ambiguous_csv_names_the_cause(tmp_path, content, line, words):
    (problem,) = problems(write_pack(tmp_path, files={"guns.csv": content}))
    assert problem.place.line == line
    assert words in str(problem)
