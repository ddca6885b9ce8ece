"""No command that writes costs a user a file, and each still runs over its own earlier output."""

import codecs
import json
import os
import shutil
import tempfile
import zipfile
from contextlib import chdir, contextmanager
from pathlib import Path

import pytest
from command_line import run

from wyrdlight.commands import export
from wyrdlight.site.inventory import INVENTORY, files_in, write_inventory

NOBODY = 65534
# How the first release began each file.
RELEASED = {
    "csv": {
        "entries.csv": "id,name,pack,type,topic,author,aliases,summary,text",
        "weapons.csv": "id,name,kind,range,strength,hit,save,total_save,price,"
        "traits,doubts,summary",
        "profiles.csv": "id,name,M,WS,BS,S,T,W,I,A,Ld,race,warband,skills",
        "dice-tables.csv": "id,name,dice,low,high,chance,result,text",
        "figures.csv": "id,name,figure,value,known,patched_by",
        "rulings.csv": "id,rule,question,option,text,default,reason",
    },
    "json": {
        "rulebook.json": '{\n "format": 1,\n "packs": {',
        "rulebook.schema.json": '{\n "$schema": "https://json-schema.org/draft/2020-12/schema",\n'
        ' "title": "Wyrdlight rulebook, format 1",',
    },
    "markdown": {
        "rulebook.md": "# Rulebook\n\nUnofficial fan work for Mordheim. "
        "Each pack names its authors."
    },
}
EXPORTED = [(kind, name) for kind, names in RELEASED.items() for name in names]


@pytest.fixture
def pages():
    """What the next build writes."""
    return {"index.html": "built", "rules/bow.html": "built"}


@pytest.fixture(autouse=True)
def home(monkeypatch, rulebook, pages):
    """A working folder and a cache that any user may write to, and builds that take no time."""

    def build_site(folder, packs):
        put(folder, pages)
        write_inventory(folder)

    monkeypatch.setattr("wyrdlight.commands.build.build_site", build_site)
    monkeypatch.setattr(export, "load_packs", lambda packs: rulebook)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path(folder).chmod(0o777)
        monkeypatch.setenv("WYRDLIGHT_CACHE", str(Path(folder, "cache")))
        Path("fog.txt").write_text("Fog\n\nNobody sees past 6 inches.")
        yield Path(folder)


@pytest.fixture(params=["beside", "in place"])
def site(request, monkeypatch):
    """A built site, which a rebuild swaps whole, or file by file."""
    monkeypatch.setattr(os.path, "ismount", lambda path: request.param == "in place")
    succeeds("build")
    return Path("site")


def put(folder, files):
    for address, text in files.items():
        Path(folder, address).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, address).write_bytes(text.encode())


def contents(folder):
    return {name: Path(folder, name).read_bytes() for name in files_in(Path(folder))}


def succeeds(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.output


def refusal(folder, *arguments):
    before = contents(folder)
    result = run(*arguments)
    assert (result.exit_code, contents(folder)) == (2, before)
    assert "Errno" not in result.stderr
    return result.stderr


def kept_copy(output):
    return Path(output.partition(" is at ")[2].splitlines()[0]).read_bytes()


@contextmanager
def as_an_ordinary_user():
    if os.name != "posix":
        pytest.skip("needs folders that can be made read-only")
    user = os.getuid()
    if not user:
        for path in Path().rglob("*"):
            os.lchown(path, NOBODY, -1)
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if not user:
            os.setresuid(0, 0, 0)


@pytest.mark.parametrize(("kind", "name"), EXPORTED)
def test_an_export_names_the_users_file_and_writes_nothing(kind, name):
    put("out", {name: "Name,Range\nGun,12\n"})
    assert name in refusal("out", "export", "--format", kind, "--out", "out")


def test_the_files_beside_a_named_export_are_guarded_too():
    put("out", {"club.weapons.csv": "mine"})
    assert "club.weapons" in refusal("out", "export", "--format", "csv", "--out", "out/club.csv")


@pytest.mark.parametrize("kind", RELEASED)
def test_an_export_replaces_the_first_releases_and_then_its_own(kind, rulebook, monkeypatch):
    mark = codecs.BOM_UTF8.decode() * (kind == "csv")
    put("out", {name: f"{mark}{text}\ncore/old,Old\n" for name, text in RELEASED[kind].items()})
    assert b"core/old" in kept_copy(succeeds("export", "--format", kind, "--out", "out"))
    monkeypatch.setitem(rulebook.entries["core/bow"], "name", "Renamed bow")
    assert "A copy" not in succeeds("export", "--format", kind, "--out", "out")
    assert set(contents("out")) == set(RELEASED[kind])
    assert b"Renamed bow" in contents("out")[next(iter(RELEASED[kind]))]


def test_an_edited_export_is_replaced_only_by_force():
    command = ["export", "--format", "csv", "--out", "out"]
    succeeds(*command)
    table = Path("out/weapons.csv")
    edited = table.read_bytes().replace(b"Bow", b"Our bow")
    table.write_bytes(edited)
    assert "weapons.csv has been changed" in refusal("out", *command)
    assert kept_copy(succeeds(*command, "--force")) == edited
    assert b"Our bow" not in table.read_bytes()


def test_a_table_with_our_header_and_the_users_rows_is_theirs():
    put("out", {"weapons.csv": f"\ufeff{RELEASED['csv']['weapons.csv']}\r\ngun,Gun,missile\r\n"})
    assert "weapons.csv" in refusal("out", "export", "--format", "csv", "--out", "out")


def test_an_export_fills_an_empty_file():
    Path("made.json").touch()
    succeeds("export", "--format", "json", "--out", "made.json")
    assert json.loads(Path("made.json").read_bytes())["format"] == 1


@pytest.mark.parametrize("name", ["pack.yaml", "pack.yml", "rules.yaml"])
def test_a_forced_draft_never_replaces_what_a_person_wrote(name):
    put("pack", {name: "mine"})
    assert name in refusal("pack", "normalise", "fog.txt", "--out", "pack", "--force")


def test_a_forced_draft_keeps_a_copy_of_an_edited_one():
    command = ["normalise", "fog.txt", "--out", "pack", "--force"]
    succeeds(*command)
    assert "A copy" not in succeeds(*command)
    edited = Path("pack/rules.yaml").read_bytes().replace(b"\n", b"\r\n") + b"# Mine"
    Path("pack/rules.yaml").write_bytes(edited)
    assert kept_copy(succeeds(*command)) == edited


@pytest.mark.parametrize(
    ("added", "built"),
    [("club.html", "club.html"), ("club", "club/a.html"), ("club/a.html", "club")],
)
def test_an_added_page_that_the_new_site_needs_is_named(site, pages, added, built):
    put(site, {added: "mine"})
    succeeds("build")
    pages[built] = "built"
    assert f"{Path(added)} was added" in refusal(site, "build")


def test_added_and_edited_pages_are_replaced_only_by_force(site, pages):
    put(site, {"rules/bow.html": "mine", "club.html": "mine", "CNAME": "mine"})
    pages["club.html"] = "built"
    assert "bow.html has been changed" in refusal(site, "build")
    succeeds("build", "--force")
    assert [name for name, text in contents(site).items() if text == b"mine"] == ["CNAME"]


def test_gits_line_endings_are_no_edit(site, pages):
    pages["index.html"] = "two\nlines"
    succeeds("build")
    put(site, {"index.html": "two\r\nlines"})
    succeeds("build")


def test_a_site_of_the_first_release_is_rebuilt(site):
    listing = {"format": 1, "files": ["index.html", "old/gone.html", "rules/bow.html", INVENTORY]}
    put(site, {INVENTORY: json.dumps(listing), "index.html": "old", "old/gone.html": "old"})
    put(site, {"rules/mine.html": "mine"})
    (site / "rules/empty").mkdir()
    succeeds("build")
    found = {path.relative_to(site).as_posix() for path in site.rglob("*")} - {INVENTORY}
    assert found == {"index.html", "rules", "rules/bow.html", "rules/mine.html", "rules/empty"}
    assert (site / "index.html").read_text() == "built"


def test_a_zip_that_somebody_added_to_is_kept():
    succeeds("build", "--zip", "zips/site.zip")
    succeeds("build", "--zip", "zips/site.zip")
    with zipfile.ZipFile("zips/site.zip", "a") as archive:
        archive.writestr("Read me.txt", "mine")
    assert "Read me.txt" in refusal("zips", "build", "--zip", "zips/site.zip")


@pytest.mark.parametrize("folder", ["site", "site/rules"])
def test_a_read_only_site_is_named_and_blocks_no_later_build(site, folder):
    with as_an_ordinary_user():
        Path(folder).chmod(0o555)
        assert f"{folder}: the folder is read-only" in refusal(site, "build")
        Path(folder).chmod(0o755)
        succeeds("build")
    assert not list(Path().rglob(".*"))


def test_read_only_additions_and_leftovers_block_no_build(site):
    put(".", {"site/photos/cat.txt": "mine", ".site.building/new/index.html": "half"})
    with as_an_ordinary_user():
        for folder in ("site/photos", ".site.building/new"):
            Path(folder).chmod(0o555)
        succeeds("build")
        succeeds("build")
    assert contents(site / "photos") == {"cat.txt": b"mine"}
    assert not list(Path().rglob(".*"))


@pytest.mark.parametrize(
    "command",
    [
        "build --out locked/site",
        "build --zip locked/site.zip",
        "export --format json --out locked",
        "new locked",
        "normalise fog.txt --out locked/pack",
    ],
)
def test_a_place_that_cannot_be_written_is_named(command):
    # Another user may not be able to read this Python, so everything is imported first.
    succeeds(*command.split())
    shutil.rmtree("locked")
    Path("locked").mkdir(0o555)
    with as_an_ordinary_user():
        assert "Cannot write to " in refusal("locked", *command.split())


def test_a_cache_that_cannot_be_written_stops_a_build_but_no_export(monkeypatch):
    monkeypatch.setenv("WYRDLIGHT_CACHE", "fog.txt")
    assert "WYRDLIGHT_CACHE" in refusal(".", "build")
    for _ in range(2):
        succeeds("export", "--format", "csv", "--out", "out")


def test_a_site_that_windows_holds_open_stays_whole(monkeypatch):
    def in_use(*_):
        raise PermissionError(13, "It is being used by another process")

    succeeds("build")
    with monkeypatch.context() as windows:
        windows.setattr(Path, "rename", in_use)
        assert "close any program" in refusal("site", "build")
    succeeds("build")


def test_a_swap_that_stops_half_way_is_finished_by_the_next_build(pages, monkeypatch):
    def replace(source, target):
        if target.name == "index.html":
            raise PermissionError(13, "It is being used by another process")
        os.replace(source, target)  # noqa: PTH105

    succeeds("build")
    os.chdir("site")
    pages.update({"a.html": "second", "index.html": "second"})
    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", replace)
        assert run("build", "--out", ".").exit_code == 2
    del pages["a.html"]
    succeeds("build", "--out", ".")
    assert set(contents(".")) == {*pages, INVENTORY}


def test_a_rebuild_does_without_is_mount_which_windows_lacks(monkeypatch):
    monkeypatch.setattr(Path, "is_mount", None)
    succeeds("build")
    succeeds("build")
