"""``wyrdlight roster``, as a user runs it."""

import json

from command_line import run
from roster_samples import FOLDER, SAMPLES

YAML = str(FOLDER / "wardens.mordheim.yml")


def test_json_has_the_promised_keys_and_one_item_for_each_model():
    roster = json.loads(run("roster", YAML, "--json").stdout)
    assert (roster["format"], roster["name"], len(roster["models"])) == (1, "Süd Gate Wardens", 6)
    promised = {
        "name": "Old Brann",
        "leader": False,
        "hero": True,
        "hired_sword": False,
        "skills": ["Step Aside"],
        "profile": {"M": 4, "WS": 4, "BS": 3, "S": 3, "T": 3, "W": 1, "I": 3, "A": 1, "Ld": 9},
        "equipment": ["Axe", "Axe"],
    }
    assert {key: roster["models"][0][key] for key in promised} == promised


def test_the_table_marks_what_the_rulebook_lacks():
    printed = run("roster", "-", stdin=SAMPLES["wardens.csv"].encode("utf-16")).stdout
    assert "6 models" in printed
    assert "Sword; Moon Sickle*; Heavy Armour" in printed
    assert "* Not in the rulebook" in printed


def test_a_foreign_file_exits_with_2_and_names_itself(tmp_path):
    (tmp_path / "list.pdf").write_bytes(b"%PDF-1.7")
    result = run("roster", str(tmp_path / "list.pdf"))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "list.pdf: This is a PDF" in result.stderr


def test_an_unknown_pack_exits_with_2():
    result = run("roster", YAML, "--rules", "moonlight")
    assert result.exit_code == 2
    assert "moonlight" in result.stderr
