"""``wyrdlight new`` and ``wyrdlight check``."""

import json
import shlex

import pytest
import yaml
from command_line import run
from jsonschema import Draft202012Validator
from pack_files import KEPT_PACK, write_pack

from wyrdlight.packs import load_packs
from wyrdlight.packs.folders import built_in_folders
from wyrdlight.packs.schema_file import SCHEMA_FILE

pytestmark = pytest.mark.slow

EXAMPLE = """
    examples:
      - rule: core/bow
        name: A near shot
        calculator: shooting
        given: {bs: 3, weapon: bow, distance: 4, toughness: 3}
        expect: {hit: 1/2}
        why: BS 3 hits on 4+.
"""


@pytest.mark.parametrize(
    ("name", "pack_id"),
    [
        ("my-club", "my-club"),
        ("Bob's Club: {é} #1", "bobs-club-e-1"),
        ("core", "core-house-rules"),
        ("клуб", "house-rules"),
        ("2024", "2024"),
    ],
)
def test_a_new_pack_works_as_the_command_says(tmp_path, name, pack_id):
    made = run("new", tmp_path / name)
    check, calc, _ = (shlex.split(line)[1:] for line in made.output.splitlines()[1:])
    assert run(*check).output == (
        f"{pack_id}: no problems. 3 entries, 1 ruling, 1 worked example passed.\n"
    )
    assert "River fog" in run(*calc).output


def test_the_new_packs_commented_settings_work(tmp_path):
    run("new", tmp_path / "club")
    manifest = tmp_path / "club" / "pack.yaml"
    lines = manifest.read_text().splitlines()
    settings = ("# credit", "# defaults", "# site", "#   ")
    manifest.write_text("\n".join(x[2:] if x.startswith(settings) else x for x in lines))
    (tmp_path / "club" / "logo.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    assert run("check", tmp_path / "club").exit_code == 0
    assert load_packs([tmp_path / "club"]).default_packs[-1] == "club"


def test_new_leaves_existing_work_alone(tmp_path):
    (tmp_path / "rules.yaml").write_text("mine")
    for place in (tmp_path, tmp_path / "rules.yaml"):
        result = run("new", place)
        assert (result.exit_code, "new or empty folder" in result.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_editor_finds_the_schema_and_accepts_good_packs(tmp_path):
    run("new", tmp_path)
    for path in tmp_path.glob("*.yaml"):
        pointer = path.read_text().splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        assert (tmp_path / pointer).read_bytes() == SCHEMA_FILE.read_bytes()
    schema = json.loads(SCHEMA_FILE.read_bytes())
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    for folder in (tmp_path, KEPT_PACK, *built_in_folders()):
        for path in folder.glob("*.yaml"):
            # Editors read YAML 1.2, in which `on` is a word.
            text = (
                path.read_text(encoding="utf-8").replace(" on:", " 'on':").replace("{on:", "{'on':")
            )
            assert [error.message for error in validator.iter_errors(yaml.safe_load(text))] == []
    assert not validator.is_valid({"rules": [{"id": "a", "name": "A", "summary": "B", "txet": ""}]})


def test_the_built_in_packs_pass():
    result = run("check")
    assert result.exit_code == 0, result.stderr
    assert result.output.count("no problems") == len(built_in_folders())
    assert "warning" not in result.output


def test_a_built_in_pack_may_be_named():
    assert (
        "the-sewers: no problems"
        in run("check", built_in_folders()[0].with_name("the-sewers")).output
    )


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("hit: 1/2", "hit: 2/3", "1/2"),
        ("hit: 1/2", "hti: 1/2", "hti"),
        ("bs: 3", "bs: 30", "bs"),
        ("weapon: bow", "weapon: boww", "boww"),
    ],
)
def test_a_wrong_example_fails_by_line(tmp_path, right, wrong, words):
    assert run("check", write_pack(tmp_path, EXAMPLE)).exit_code == 0
    result = run("check", write_pack(tmp_path, EXAMPLE.replace(right, wrong)))
    assert result.exit_code == 2
    assert 'the example "A near shot" fails' in result.stderr
    assert words in result.stderr.partition("fails")[2]


def test_examples_run_beside_other_problems(tmp_path):
    files = {"more.yaml": "wepons: []"}
    wrong = EXAMPLE.replace("1/2", "2/3")
    result = run("check", write_pack(tmp_path, wrong, manifest="site: {logo: a.png}", files=files))
    for words in ("more.yaml:1:", "pack.yaml:5:", "rules.yaml:6:", "3 problems found."):
        assert words in result.stderr


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("rules: [{id: a, name: A, summary: S, replaces: core/to-wound}]", "use: wound-table"),
        ("hazards: [{id: a, name: A, summary: S, procedure: table}]", 'give it "rows"'),
    ],
)
def test_a_pack_that_stops_a_calculator_fails(tmp_path, rules, words):
    result = run("check", write_pack(tmp_path, rules))
    assert result.exit_code == 2
    assert words in result.stderr
    assert "1 problem found" in result.stderr


def test_notes_for_review_are_listed_but_pass():
    result = run("check", KEPT_PACK)
    assert result.exit_code == 0
    assert "rules.yaml:22: Check the drift." in result.output
