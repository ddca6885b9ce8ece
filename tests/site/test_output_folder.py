"""The output folder: what a build may replace, and what it must leave."""

import os
import subprocess
import sys
import threading
import zipfile

import pytest

from wyrdlight.errors import WyrdlightError
from wyrdlight.site.archive import check_target, write_zip
from wyrdlight.site.inventory import INVENTORY, files_in, write_inventory
from wyrdlight.site.output import replacing


def put(folder, files):
    for address, text in files.items():
        (folder / address).parent.mkdir(parents=True, exist_ok=True)
        (folder / address).write_text(text)


def build(out, files):
    with replacing(out) as folder:
        put(folder, files)
        write_inventory(folder)


def contents(folder):
    return {name: (folder / name).read_text() for name in files_in(folder) if name != INVENTORY}


@pytest.fixture
def out(tmp_path):
    build(tmp_path / "site", {"index.html": "old", "rules/gone.html": "old"})
    return tmp_path / "site"


@pytest.mark.parametrize("from_inside", [False, True])
def test_a_rebuild_removes_only_what_a_build_made(out, monkeypatch, from_inside):
    added = {"CNAME": "club.example", "rules/notes.txt": "mine", ".git/HEAD": "main"}
    put(out, added)
    (out / ".git/refs").mkdir()
    if from_inside:
        monkeypatch.chdir(out)
    build(out, {"index.html": "new"})
    assert contents(out) == {"index.html": "new"} | added
    assert (out / ".git/refs").is_dir()
    assert [path.name for path in out.parent.iterdir()] == ["site"]
    assert not from_inside or out.samefile(".")


@pytest.mark.parametrize("stop", [WyrdlightError, KeyboardInterrupt])
def test_a_failed_build_leaves_the_last_good_site(out, stop):
    before = contents(out)
    with pytest.raises(stop), replacing(out) as folder:
        put(folder, {"index.html": "half"})
        raise stop
    assert contents(out) == before
    assert [path.name for path in out.parent.iterdir()] == ["site"]


@pytest.mark.parametrize("moment", ["building", "swapping"])
def test_a_killed_build_loses_nothing(out, moment):
    put(out, {"CNAME": "club.example"})
    before = contents(out)
    script = """
import os, pathlib, sys
from wyrdlight.site.output import replacing
with replacing(pathlib.Path(sys.argv[1])) as folder:
    (folder / "index.html").write_text("half")
    if sys.argv[2] == "building":
        os._exit(9)
    rename = pathlib.Path.rename
    pathlib.Path.rename = lambda old, new: os._exit(9) if old == folder else rename(old, new)
"""
    assert subprocess.run([sys.executable, "-c", script, out, moment], check=False).returncode == 9
    if moment == "building":
        assert contents(out) == before
    with pytest.raises(WyrdlightError), replacing(out):
        raise WyrdlightError
    assert contents(out) == before
    assert [path.name for path in out.parent.iterdir()] == ["site"]


@pytest.mark.parametrize(
    "files", [{"thesis.txt": "mine"}, {"index.html": "another site"}, {INVENTORY: "[1]"}]
)
def test_a_folder_that_is_not_ours_is_refused(tmp_path, files):
    put(tmp_path, files)
    with pytest.raises(WyrdlightError, match="not a Wyrdlight site"):
        build(tmp_path, {"index.html": "new"})
    assert {name: (tmp_path / name).read_text() for name in files_in(tmp_path)} == files


def test_a_file_is_refused(out):
    with pytest.raises(WyrdlightError, match="is a file"):
        build(out / "index.html", {})


def test_an_empty_checkout_is_accepted(tmp_path):
    put(tmp_path / "pages", {".git/HEAD": "main", ".DS_Store": ""})
    build(tmp_path / "pages", {"index.html": "new"})
    assert set(contents(tmp_path / "pages")) == {".git/HEAD", ".DS_Store", "index.html"}


@pytest.mark.skipif(os.name == "nt", reason="Links need special rights on Windows.")
def test_links_are_kept_and_never_followed(out, tmp_path):
    put(tmp_path / "photos", {"cat.txt": "mine"})
    (out / "photos").symlink_to(tmp_path / "photos")
    (tmp_path / "shortcut").symlink_to(out)
    build(tmp_path / "shortcut", {"index.html": "new"})
    assert (tmp_path / "shortcut").is_symlink() and (out / "photos").is_symlink()
    assert (out / "index.html").read_text() == "new"
    assert contents(tmp_path / "photos") == {"cat.txt": "mine"}


def test_two_builds_at_once_leave_one_whole_site(out):
    sites = [{f"{number}.html": word for number in range(50)} for word in ("a", "b")]
    builds = [threading.Thread(target=build, args=(out, files)) for files in sites]
    for thread in builds:
        thread.start()
    for thread in builds:
        thread.join()
    assert contents(out) in sites


def test_the_zip_holds_the_site_alone_and_never_varies(out, tmp_path):
    put(out, {".git/config": "private"})
    write_zip(out, tmp_path / "a.zip")
    os.utime(out / "index.html", (1e9, 1e9))
    write_zip(out, tmp_path / "b.zip")
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        names = {name.removeprefix("wyrdlight/") for name in archive.namelist()}
    assert names == {"index.html", "rules/gone.html", INVENTORY}


def test_only_our_own_zip_is_overwritten(out, tmp_path):
    write_zip(out, tmp_path / "ours.zip")
    check_target(tmp_path / "ours.zip")
    zipfile.ZipFile(tmp_path / "photos.zip", "w").close()
    for other in (tmp_path / "photos.zip", out / "index.html", out):
        with pytest.raises(WyrdlightError, match="not a zipped Wyrdlight site"):
            check_target(other)
