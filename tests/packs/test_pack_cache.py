"""Loading is quick the second time, and the cache is never stale or in the way."""

import subprocess
import sys

import pytest
from pack_files import own_entries, write_pack

RULE = "rules: [{id: fog, name: %s, summary: Thick.}]"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WYRDLIGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_an_edit_shows_at_once(tmp_path):
    for name in ("Fog", "Bog", "Fog"):
        assert own_entries(write_pack(tmp_path, RULE % name))["fog"]["name"] == name


def test_a_damaged_cache_is_made_again(tmp_path, cache):
    folder = write_pack(tmp_path, RULE % "Murk")
    own_entries(folder)
    (saved,) = (cache / "rulebooks").iterdir()
    saved.write_bytes(saved.read_bytes().replace(b"Murk", b"Dusk"))
    assert own_entries(folder)["fog"]["name"] == "Murk"


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, cache):
    cache.write_text("a file where the folder should be")
    assert own_entries(write_pack(tmp_path, RULE % "Fog"))["fog"]["name"] == "Fog"


def test_a_second_load_imports_no_parser():
    code = (
        "import sys; from wyrdlight.packs import load_packs; load_packs();"
        "print(sorted({'yaml'} & set(sys.modules)))"
    )
    printed = [subprocess.check_output([sys.executable, "-c", code], text=True) for _ in range(2)]
    assert printed == ["['yaml']\n", "[]\n"]
