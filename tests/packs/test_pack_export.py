"""The rulebook as open data."""

import csv
import io
import json
import re
from html.parser import HTMLParser

import pytest
from command_line import run
from jsonschema import Draft202012Validator
from markdown import markdown
from pack_files import KEPT_PACK, write_pack

from wyrdlight.packs import load_packs
from wyrdlight.packs.export import downloads

pytestmark = pytest.mark.slow

HOSTILE = [
    "=1+1",
    "+SUM(A1)",
    "-2+3*A1",
    "@SUM(A1)",
    "a;=1+1",
    "<script>alert(1)</script>",
    "[a](javascript:alert(1)) ![b](c.png)",
    "# *a* | `b` &amp; \\",
]


@pytest.fixture(scope="module")
def files():
    return downloads(load_packs([KEPT_PACK]))


@pytest.fixture(scope="module")
def hostile_files(tmp_path_factory):
    rules = [
        {"id": f"w{n}", "name": words, "summary": words, "text": f"One.\n\n{words}"}
        | {"kind": "melee", "price": words, "aliases": [words], "see_also": ["w0"]}
        | {"dice": "D6", "rows": [{"roll": "1+", "name": words, "text": words}]}
        for n, words in enumerate(HOSTILE)
    ]
    folder = write_pack(tmp_path_factory.mktemp("hostile"), json.dumps({"weapons": rules}))
    return downloads(load_packs([folder]))


def table(content, delimiter=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def records(content, entry_id):
    header, *rows = table(content)
    return [dict(zip(header, row, strict=True)) for row in rows if row[0] == entry_id]


def test_json_fits_its_schema(files):
    data, schema = (json.loads(files[f"rulebook{part}.json"]) for part in ("", ".schema"))
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    validator.validate(data)
    assert data["format"] == 1
    described = schema["properties"]["entries"]["additionalProperties"]["properties"]
    assert {key for entry in data["entries"].values() for key in entry} <= set(described)

    embers = data["entries"]["kept/embers"]
    for damage in ({"id": "embers"}, {"aliases": "one"}, {"rows": [{"roll": 1}]}):
        assert not validator.is_valid(data | {"entries": {"kept/embers": embers | damage}})


def test_csv_tables(files):
    (pike,) = records(files["weapons.csv"], "kept/flame-pike")
    assert (pike["strength"], pike["save"], pike["traits"]) == ("user+1", "-1", "Searing")
    (chief,) = records(files["profiles.csv"], "kept/imp-chief")
    assert (chief["M"], chief["Ld"], chief["race"]) == ("2D6", "7", "Imp")
    # 6, 24 and 6 of the 36 rolls.
    rows = records(files["dice-tables.csv"], "kept/embers")
    assert [(row["low"], row["high"], row["chance"], row["text"]) for row in rows] == [
        ("", "4", "0.166667", "It dies."),
        ("5", "9", "0.666667", "It spreads 3″."),
        ("10", "", "0.166667", "It roars."),
    ]
    options = records(files["rulings.csv"], "kept/thick-smoke")
    assert [option["default"] for option in options] == ["no", "yes"]
    ranges = [row for row in records(files["figures.csv"], "core/bow") if row["figure"] == "range"]
    assert [(row["value"], row["patched_by"]) for row in ranges] == [("24", ""), ("20", "kept")]


@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_becomes_a_formula(hostile_files, delimiter):
    tables = [content for name, content in hostile_files.items() if name.endswith(".csv")]
    cells = {cell for content in tables for row in table(content, delimiter) for cell in row}
    assert any("'=1+1" in cell for cell in cells)
    for cell in cells:
        assert not re.match(r"\s*[-+=@]", cell) or re.fullmatch(r"-[0-9.]+", cell)


class Rendered(HTMLParser):
    def __init__(self, document):
        super().__init__()
        self.tags, self.words, self.links, self.anchors = set(), "", set(), set()
        self.feed(markdown(document.decode(), extensions=["tables"]))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links |= {value for name, value in attributes if name == "href"}
        self.anchors |= {f"#{value}" for name, value in attributes if name == "id"}

    def handle_data(self, data):
        self.words += data


def test_markdown_has_figures_credits_and_working_links(files):
    page = Rendered(files["rulebook.md"])
    assert "It drifts D6″, and hides 50% of a bow's 24″." in page.words
    assert "The Wyrdlight project" in page.words
    assert "#core--bow" in page.links
    assert page.links <= page.anchors
    assert not re.search(r"\[\[|\{\w", page.words)


def test_a_packs_words_stay_text_in_markdown(hostile_files):
    page = Rendered(hostile_files["rulebook.md"])
    assert not page.tags & {"script", "img", "code", "em"}
    assert page.links <= page.anchors
    for words in HOSTILE:
        assert words in page.words


@pytest.mark.parametrize(
    ("format_name", "out", "written"),
    [
        ("json", "a/rules.json", ["a/rules.json", "a/rules.schema.json"]),
        ("json", "data", ["data/rulebook.json", "data/rulebook.schema.json"]),
        ("markdown", "rules.md", ["rules.md"]),
        ("csv", "tables", ["tables/entries.csv", "tables/weapons.csv"]),
        ("csv", "rules.csv", ["rules.csv", "rules.weapons.csv"]),
    ],
)
def test_the_command_writes_files(tmp_path, format_name, out, written):
    result = run("export", "--format", format_name, "--out", tmp_path / out, "--pack", KEPT_PACK)
    assert result.exit_code == 0
    assert b"Flame pike" in (tmp_path / written[0]).read_bytes()
    for name in written:
        assert (tmp_path / name).stat().st_size
        assert str(tmp_path / name) in result.output


def test_a_dash_prints_the_main_file():
    assert (
        "core/bow" in json.loads(run("export", "--format", "json", "--out", "-").stdout)["entries"]
    )


def test_tables_never_overwrite_a_packs_own(tmp_path):
    folder = write_pack(tmp_path, files={"weapons.csv": "name,range\nGun,12\n"})
    result = run("export", "--format", "csv", "--out", folder)
    assert (result.exit_code, "is a pack" in result.stderr) == (2, True)
    assert (folder / "weapons.csv").read_text() == "name,range\nGun,12\n"


def test_a_place_that_cannot_be_written(tmp_path):
    (tmp_path / "file").write_text("mine")
    result = run("export", "--format", "csv", "--out", tmp_path / "file")
    assert (result.exit_code, "Cannot write" in result.stderr) == (2, True)
