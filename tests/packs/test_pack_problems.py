"""Every fault in a pack is reported by file and line, with what to do."""

from pathlib import Path

import pytest
from pack_files import problems, write_pack

from wyrdlight.packs.schema import FORMAT

pytestmark = pytest.mark.slow

RULE = "rules:\n  - id: fog\n    name: Fog\n    summary: Thick.\n"
WEAPON = "weapons:\n  - id: pick\n    name: Pick\n    summary: Sharp.\n    kind: melee\n"
TABLE = RULE + "    dice: D6\n    rows:\n"
EFFECT = RULE + "    figures: {depth: 1}\n    effects:\n      - %s\n"
INPUT = RULE + "    inputs:\n      - {%s, label: X, calculators: melee}\n"
RULING = RULE + "rulings:\n  - id: depth\n    rule: fog\n    question: How?\n    reason: So.\n"

# The file, the line of its one fault, and words that the report must hold.
FAULTS = {
    "unknown field": (RULE + "    txet: Words.\n", 5, 'unknown field "txet"', 'mean "text"'),
    "unknown list": ("wepons: []\n", 1, "unknown field", 'mean "weapons"'),
    "misspelt required field": (RULE.replace("summary", "sumary"), 4, 'mean "summary"'),
    "missing field": (WEAPON.replace("    kind: melee\n", ""), 2, '"kind" is missing', "missile"),
    "bad choice": (WEAPON.replace("melee", "mellee"), 5, 'mean "melee"'),
    "bad id": (RULE.replace("id: fog", "id: River Fog"), 2, '"river-fog"'),
    "duplicate id": (RULE + RULE.removeprefix("rules:\n"), 5, "duplicate id", "rules.yaml:2"),
    "duplicate key": (RULE + "    name: Mist\n", 5, 'duplicate key "name"', "line 3"),
    "broken link": (RULE + "    text: |\n      One.\n      See [[fgo]].\n", 7, 'entry "fgo"'),
    "broken reference": (RULE + "    see_also: [core/swrod]\n", 5, 'mean "core/sword"'),
    "wrong type of entry": (
        RULE + "profiles:\n  - {id: a, name: A, summary: B, profile: {M: 4}, race: fog}\n",
        6,
        "is a rule, not a race",
    ),
    "replaces itself": (RULE + "    replaces: fog\n", 5, "names this entry itself"),
    "unknown figure": (RULE + "    figures: {depth: 3}\n    text: A {dept}.\n", 6, 'mean "depth"'),
    "another's unknown figure": (RULE + "    text: A {core/bow.rang}.\n", 5, 'mean "range"'),
    "figure given twice": (WEAPON + "    hit: 1\n    figures: {hit: 2}\n", 7, "given twice"),
    "unknown with a value": (WEAPON + "    hit: 1\n    known: {hit: unknown}\n", 7, "has a value"),
    "bad distance": (WEAPON + "    range: far\n", 6, '"far"', "inches"),
    "ambiguous price": (WEAPON + "    price: 1,200\n", 6, "Write 1200, or a price"),
    "ambiguous number": (WEAPON + "    range: 1,200\n", 6, "1200 or 1.200"),
    "bad dice": (TABLE.replace("D6", "six") + "      - {roll: 1-6}\n", 5, "D6"),
    "gap": (TABLE + "      - {roll: 1-2}\n      - {roll: 5-6}\n", 8, "gap", "3, 4"),
    "overlap": (TABLE + "      - {roll: 1-3}\n      - {roll: 3-6}\n", 8, "overlaps", "line 7"),
    "backward row": (TABLE + "      - {roll: 6-1}\n", 7, "1-6"),
    "rows without dice": (RULE + "    rows: [{roll: 1-6}]\n", 2, '"dice" is missing'),
    "ragged grid": (RULE + "    grid:\n      columns: [a, b]\n      rows: [[c]]\n", 7, "1 cell"),
    "light without reach": (RULE.replace("rules", "lights"), 2, "radius"),
    "one option": (RULING + "    options: [{id: a, text: A}]\n", 10, "at least 2"),
    "duplicate option": (
        RULING + "    options: [{id: a, text: A}, {id: a, text: B}]\n",
        10,
        "duplicate option",
    ),
    "patch of no figure": (
        "patches:\n  - {entry: core/bow, figures: {rnage: 3}}\n",
        2,
        'mean "range"',
    ),
    "patch with words": ("patches:\n  - {entry: core/bow, figures: {range: far}}\n", 2, "inches"),
    "effect of two kinds": (RULE + "    effects: [{grant: lit, note: A}]\n", 5, "exactly one"),
    "change by nothing": (RULE + "    effects: [{change: hit}]\n", 5, "set, add"),
    "unknown stat": (
        RULE + "    figures: {n: 1}\n    effects:\n      - {change: hti, add: n}\n",
        7,
        "hti",
    ),
    "unknown fact": (
        RULE + "    effects:\n      - grant: hidden\n        when: [shoting]\n",
        7,
        '"shooting"',
    ),
    "unknown role": (EFFECT % "{use: wound-chrat}", 7, '"wound-chart"'),
    "fact that nothing asks for": (EFFECT % "{grant: auto-hti}", 7, '"auto-hit"'),
    "unknown ruling": (EFFECT % "{note: A, when: core/helmit=each-roll}", 7, '"core/helmet"'),
    "unknown option": (EFFECT % "{note: A, when: core/helmet=each-rol}", 7, '"each-roll"'),
    "unknown holder": (EFFECT % "{note: A, when: 'hsa:skaven'}", 7, '"has"'),
    "unknown thing held": (EFFECT % "{note: A, when: 'has:skavne'}", 7, '"skaven"'),
    "unknown operand": (EFFECT % "{change: hit, add: dpeth}", 7, '"depth"'),
    "dice for a modifier": (EFFECT % "{change: hit, add: D6}", 7, "is dice"),
    "and in a clause": (EFFECT % "{note: A, when: moved and cover}", 7, "use a list"),
    "patch with dice": ("patches:\n  - {entry: core/cover, figures: {hit: D6}}\n", 2, "not dice"),
    "field among the figures": (WEAPON + "    figures: {strength: +1}\n", 6, "Move it out"),
    "input with a taken name": (INPUT % "name: rules", 6, "another name"),
    "choice of nothing": (INPUT % "name: x, kind: choice", 6, "options"),
    "options of a flag": (INPUT % "name: x, options: [a]", 6, "kind: choice"),
    "bad default": (INPUT % "name: x, kind: count, default: many", 6, "whole number"),
    "tab": (RULE + "\ttext: Words.\n", 5, "a tab"),
    "no-break space": (RULE + "  \u00a0 text: Words.\n", 5, "no-break space"),
    "no-break space after a key": (RULE.replace("id: ", "id:\u00a0"), 2, "no-break space"),
    "code fence": ("```yaml\n" + RULE + "```\n", 1, "code fence"),
    "colon in a text": (RULE + "    text: Note: this.\n", 5, "colon", "quotes"),
    "comma in a flow text": (TABLE + "      - {roll: 1-6, text: Ow, it hurts}\n", 7, "comma"),
    "text that opens with a link": (RULE + "    text: [[fog]] is thick.\n", 5, "quotes"),
    "unclosed quote": (RULE + '    text: "Words.\n', 5, "Close each"),
    "second document": (RULE + "---\nrules: []\n", 5, "second YAML document"),
    "merge key": (RULE + "    <<: {text: A}\n", 5, "Merge keys"),
    "list for a file": ("- id: fog\n", 1, "should hold fields"),
    "control code": (RULE + "    text: a\x1b[2Jb\n", 5, "control code"),
    "escaped control code": (RULE + '    text: "a\\e[2Jb"\n', 5, "control code"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_one_fault_is_one_problem(tmp_path, fault):
    text, line, *words = FAULTS[fault]
    (problem,) = problems(write_pack(tmp_path, text))
    assert (Path(problem.place.file).name, problem.place.line) == ("rules.yaml", line)
    for each in words:
        assert each in str(problem)


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        ("requires: [into-the-drak]", 'mean "into-the-dark"'),
        ("defaults: {rules: [nowhere]}", 'unknown pack "nowhere"'),
        ("defaults: {rulings: {into-the-dark/bow-limit: bow-only}}", 'mean "bows-only"'),
        ("site: {url: 'javascript:alert(1)'}", "https://"),
    ],
)
def test_faults_in_the_manifest(tmp_path, manifest, words):
    (problem,) = problems(write_pack(tmp_path, manifest=manifest))
    assert problem.place.line == 5
    assert words in str(problem)


def test_one_run_reports_every_file_of_every_pack(tmp_path):
    files = {
        "a.yaml": RULE + "    txet: A\n    see_also: nowhere\n",
        "b.csv": "name,range\nBow,far",
    }
    first = write_pack(tmp_path, WEAPON + "    range: far\n", files=files)
    second = write_pack(tmp_path, "wepons: []", pack_id="other")
    found = [(Path(p.place.file).name, p.place.line) for p in problems(first, second)]
    assert found == [
        ("a.yaml", 5),
        ("a.yaml", 6),
        ("b.csv", 2),
        ("rules.yaml", 6),
        ("rules.yaml", 1),
    ]


def test_links_into_an_unreadable_file_are_not_reported_too(tmp_path):
    folder = write_pack(
        tmp_path, RULE + "    see_also: pick\n", files={"b.yaml": WEAPON + "\tx: 1"}
    )
    (problem,) = problems(folder)
    assert "a tab" in problem.message


def test_a_later_format_asks_for_an_update(tmp_path):
    manifest = f"format: {FORMAT + 1}\nid: club\nchapters: []\n"
    (problem,) = problems(write_pack(tmp_path, "spells: []", files={"pack.yaml": manifest}))
    assert f"format {FORMAT + 1}" in problem.message
    assert "Update" in problem.advice


def test_two_packs_with_one_id(tmp_path):
    (problem,) = problems(write_pack(tmp_path / "a", RULE), write_pack(tmp_path / "b", WEAPON))
    assert 'duplicate pack id "club"' in problem.message


def test_folders_that_are_not_packs(tmp_path):
    (tmp_path / "empty").mkdir()
    empty, missing = problems(tmp_path / "missing", tmp_path / "empty")
    assert "cannot open this folder" in missing.message
    assert "pack.yaml" in empty.message


def test_rules_in_a_subfolder_are_not_lost_in_silence(tmp_path):
    folder = write_pack(tmp_path)
    (folder / "more").mkdir()
    (folder / "more" / "fog.yaml").write_text(RULE)
    (problem,) = problems(folder)
    assert "subfolders" in problem.message
