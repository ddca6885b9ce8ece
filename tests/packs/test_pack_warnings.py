"""What a pack's author probably did not mean is named, and the pack still loads."""

import json

import pytest
from command_line import run
from markdown import markdown
from markdown_it import MarkdownIt
from pack_files import own_entries, write_pack

from wyrdlight.packs.export.as_markdown import markdown_files
from wyrdlight.packs.folders import built_in_folders
from wyrdlight.packs.sources import pack_warnings
from wyrdlight.rulebook import Rulebook

RULE = "rules:\n  - id: fog\n    name: Fog\n    summary: Thick.\n"
HEADER = "Name,Range,Strength,Price\n"


def warnings(folder):
    return [str(each).removeprefix(str(folder))[1:] for each in pack_warnings([folder])]


@pytest.mark.parametrize(
    ("line", "number", "lost"),
    [
        ("text: Roll on chart #4 at dusk.", 5, '"#4 at dusk."'),
        ("text: Élan ″ chart # 4", 5, '"# 4"'),
        ("text: #1 rule of the marsh", 5, '"#1 rule of the marsh"'),
        ("text: Roll a # of dice.", 5, '"# of dice."'),
        ("text: Roll on\n      chart #four", 6, '"#four"'),
        ("text: Roll on chart\n      #4 at dusk.", 6, '"#4 at dusk."'),
        ("aliases:\n      - Mist #2", 6, '"#2"'),
        ("text: &c is the usual ending.", 5, '"&c"'),
    ],
)
def test_a_cut_text_is_named_by_line(tmp_path, line, number, lost):
    folder = write_pack(tmp_path, f"{RULE}    {line}\n")
    (warning,) = warnings(folder)
    assert warning.startswith(f"rules.yaml:{number}: ")
    assert lost in warning


@pytest.mark.parametrize(
    "line",
    [
        "text: Very thick fog # from the old rules",
        "text: Thick. # say more here.",
        "text: Thick ##2",
        "text: 'Chart #4' #quoted",
        "text: >-\n      Chart #4",
        "text: Chart#4",
        "#text: Chart #4",
        "text: &words Thick.\n    notes: *words",
    ],
)
def test_a_comment_that_is_meant_gets_no_warning(tmp_path, line):
    assert warnings(write_pack(tmp_path, f"{RULE}    {line}\n")) == []


def test_the_manifest_is_watched_too(tmp_path):
    (warning,) = warnings(write_pack(tmp_path, manifest="credit:\n  work: Town Cryer #8"))
    assert warning.startswith("pack.yaml:6: ")


def test_the_built_in_and_starter_packs_get_no_warning(tmp_path):
    run("new", tmp_path / "fresh")
    assert pack_warnings([*built_in_folders(), tmp_path / "fresh"]) == []


def test_files_that_look_like_rules_are_named_and_others_are_not(tmp_path):
    unread = ["a.yaml.txt", "b.CSV.TXT", "c.tsv", "d.xlsx", "e.txt", "f.ymal", "g.json"]
    unread += ["sub/h.csv", "sub/deep/i.yaml"]
    others = ["logo.png", "README.md", "rules.yaml.bak", "guns.xlsx", "~$d.xlsx", ".git/a.yaml"]
    others += ["site/index.html", "site/downloads/weapons.csv"]
    files = dict.fromkeys(unread + others, RULE) | {"notes.txt": "rules: ask Ann"}
    files |= {"guns.csv": f"{HEADER}Gun,12,4,20", "g.json": '{"rules": [{"id": "fog"}]}'}
    for name in files:
        (tmp_path / "club" / name).parent.mkdir(parents=True, exist_ok=True)
    folder = write_pack(tmp_path, files=files)
    named = {warning.place.file for warning in pack_warnings([folder])}
    assert named == {str(folder / name) for name in unread}
    assert list(own_entries(folder)) == ["gun"]


def test_a_manifest_with_a_hidden_ending_is_named(tmp_path):
    (tmp_path / "pack.yaml.txt").touch()
    assert 'Take ".txt" off the name of pack.yaml.txt' in run("check", tmp_path).stderr


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Blackpowder,,,", "alone in its row"),
        ("Blackpowder", "alone in its row"),
        ("Maul,,2,9", "write user+2"),
        ("Maul,Close combat,1.0,9", "write user+1"),
        ("Maul,,user,#NAME?", "spreadsheet's error"),
        ("#2 shot,6,3,1", "is skipped"),
        ("Maul,,+1,9", None),
        ("Maul,,4,9", None),
        ("Pebble,6,1,1", None),
        ("# Blackpowder,,,", None),
    ],
)
def test_a_doubtful_row_is_named_by_line(tmp_path, row, words):
    found = warnings(write_pack(tmp_path, files={"w.csv": f"{HEADER}Gun,12,4,20\n{row}\n"}))
    assert [each.startswith("w.csv:3: ") and words in each for each in found] == [True] * bool(
        words
    )


@pytest.mark.parametrize("command", ["check", "export --format csv --out - --pack"])
def test_commands_print_the_warning_and_succeed(tmp_path, command):
    result = run(*command.split(), write_pack(tmp_path, RULE.replace("Fog", "Fog #2")))
    assert result.exit_code == 0
    assert "rules.yaml:3: warning: " in (result.stdout if command == "check" else result.stderr)


def exported(rulebook, **texts):
    """Return the HTML that two Markdown readers make of an entry."""
    data = json.loads(json.dumps(rulebook.data))
    bow = {key: data["entries"]["core/bow"][key] for key in ("id", "name", "pack", "slug", "type")}
    bow |= {"figures": {}, "summary": "Far."} | texts
    packs = {"core": data["packs"]["core"]}
    alone = data | {"packs": packs, "entries": {"core/bow": bow}, "rulings": {}, "patches": []}
    document = markdown_files(Rulebook(alone))["rulebook.md"].decode()
    pages = markdown(document), MarkdownIt().render(document)
    return [page.partition("Bow</h3>")[2].strip() for page in pages]


@pytest.mark.parametrize("field", ["summary", "text"])
@pytest.mark.parametrize(
    "words", ["Dusk\n====", "Dusk\n--", "---", "- - -", "+ one", "A\n\n    code", "Go![[core/bow]]"]
)
def test_a_packs_lines_stay_text_in_markdown(rulebook, field, words):
    for html in exported(rulebook, **{field: words}):
        assert not any(tag in html for tag in ("<h", "<li", "<code", "<img"))


def test_only_a_long_text_has_lists_in_markdown(rulebook):
    for html in exported(rulebook, summary="1. Aim", text="Then:\n\n- +1 to hit\n- 2. Loose"):
        assert html.count("<li>") == 2
        assert "<ol" not in html
