"""``normalise`` and ``audit``, as an author uses them."""

import os
import subprocess
import sys

import pytest
from article_files import SAMPLES, write
from command_line import run

ARTICLE = SAMPLES / "salt-marsh.txt"


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "Salt Marsh"
    assert run("normalise", ARTICLE, "--out", folder).exit_code == 0
    return folder


def test_a_draft_passes_check(pack):
    result = run("check", pack)
    assert result.exit_code == 0
    assert "salt-marsh: no problems. 10 entries" in result.output


def test_a_draft_is_the_same_on_every_run(pack, tmp_path):
    again = tmp_path / "again" / pack.name
    command = [sys.executable, "-m", "wyrdlight", "normalise", ARTICLE, "--out", again]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert files(again) == files(pack)


def test_work_is_kept_unless_forced(pack, tmp_path):
    (pack / "mine.yaml").write_text("rules: []\n")
    before = files(pack)
    other = write(tmp_path, "Fog\n\nNobody sees past 6 inches.")

    refused = run("normalise", other, "--out", pack)
    assert (refused.exit_code, files(pack)) == (2, before)
    assert "--force" in refused.output

    assert run("normalise", other, "--out", pack, "--force").exit_code == 0
    assert sorted(files(pack)) == ["mine.yaml", "pack.yaml", "rules.yaml"]


def test_an_unreadable_article_leaves_the_draft_alone(pack, tmp_path):
    before = files(pack)
    result = run("normalise", write(tmp_path, b"PK", ".docx"), "--out", pack, "--force")
    assert (result.exit_code, files(pack)) == (2, before)


def test_a_draft_does_not_take_the_id_of_a_built_in_pack(tmp_path):
    run("normalise", ARTICLE, "--out", tmp_path / "core")
    assert "core-draft: no problems" in run("check", tmp_path / "core").output


def test_doubts_are_listed_by_line(tmp_path):
    article = write(tmp_path, "Birds\n\nOmens\n\n2-7 Crows\n8-12 Rooks")
    output = run("normalise", article, "--out", tmp_path / "birds").output
    assert f"{article}:5: omens: The article names no dice" in output
    assert "No author was found" in output


def test_a_missing_library_is_named(tmp_path, monkeypatch):
    for name in [name for name in sys.modules if ".articles." in name and "extra" not in name]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "mammoth", None)
    result = run("normalise", ARTICLE, "--out", tmp_path / "draft")
    assert result.exit_code == 2
    assert "wyrdlight[articles]" in result.output


def test_audit_finds_nothing_missing_from_a_draft(pack):
    result = run("audit", ARTICLE, pack)
    assert result.exit_code == 0
    assert "0 not in the pack, 0 only in another entry" in result.output


@pytest.mark.parametrize(
    ("file", "old", "new", "report"),
    [
        ("rules", "roll: D3", "roll: D10", ":11: dice D3 is not in the pack"),
        ("rules", "hit_modifier: -1", "hit_modifier: 1", ":10: modifier -1 is not in the pack"),
        ("weapons", "range: 12", "range: 21", ':53: distance 12" is not in the pack'),
        ("equipment", "price: 8", "price: 9", ":58: price 8 gc is not in the pack"),
        ("rules", "distance: 2", "distance: 3", ':9: distance 2" is not in the pack'),
    ],
)
def test_audit_lists_a_wrong_figure_by_line(pack, file, old, new, report):
    path = pack / f"{file}.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    result = run("audit", ARTICLE, pack)
    assert result.exit_code == 1
    assert f"{ARTICLE}{report}" in result.output
    assert "1 not in the pack" in result.output


def test_audit_notices_a_figure_that_only_another_entry_has(pack, tmp_path):
    text = ARTICLE.read_text(encoding="utf-8").replace('loses 2"', 'loses 12"')
    output = run("audit", write(tmp_path, text), pack).output
    assert ':9: distance 12" is not in salt-marsh/wading' in output
