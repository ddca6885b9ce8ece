"""Installed outside the checkout, Wyrdlight builds the same site and gives the same answers."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from wyrdlight.packs.cache import cache_folder

ROOT = Path(__file__).parents[2]
OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]

pytestmark = pytest.mark.slow


def run(*command, **options):
    finished = subprocess.run(command, capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def pip(action, *arguments, cwd):
    run(sys.executable, "-m", "pip", action, *OFFLINE, *arguments, cwd=cwd)


def printed(line_with, checkout):
    """Return the arguments of the manual's own ``pip install`` line, for this checkout."""
    manual = (ROOT / "docs/manual/install.md").read_text("utf-8")
    (line,) = re.findall(rf"(?m)^pip install (.*{re.escape(line_with)}.*)", manual)
    return [word.replace("/path/to/checkout", checkout) for word in shlex.split(line)]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def differences(one, other):
    one, other = contents(one), contents(other)
    return sorted(name for name in one | other if one.get(name) != other.get(name))


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """A folder with a copy of the project, as a git repository, and a wheel built from it."""
    folder = tmp_path_factory.mktemp("installing")
    copy = folder / "copy"
    for name in ("calc", "rules_src", "docs"):
        shutil.copytree(ROOT / name, copy / name)
    for path in filter(Path.is_file, ROOT.iterdir()):
        if path.name != ".git":
            shutil.copy(path, copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=0"]
    for step in (["init"], ["add", "."], [*author, "commit", "--message", "Copy"]):
        run("git", *step, cwd=copy)
    pip("wheel", *printed('"/path', str(copy)), cwd=folder)
    pip("install", "--target", "from-wheel", *folder.glob("*.whl"), cwd=folder)
    return folder


def installed(work, *arguments):
    environment = os.environ | {"PYTHONPATH": str(work / "from-wheel")}
    return run(sys.executable, *arguments, cwd=work, env=environment)


def test_the_wheel_holds_only_our_package(work):
    names = zipfile.ZipFile(*work.glob("*.whl")).namelist()
    assert {name.split("/")[0].split("-")[0] for name in names} == {"wyrdlight"}
    assert not [name for name in names if name.endswith(".pyc") or ".." in name]
    assert "wyrdlight/py.typed" in names


def test_the_manuals_line_for_git_installs_what_the_wheel_does(work):
    """Nothing upgrades the pip in .venv, so it is the one that a fresh Python has."""
    address = (work / "copy").as_uri().removeprefix("file://")
    pip("install", "--target", "from-git", *printed("git+", address), cwd=work)
    assert differences(work / "from-git/wyrdlight", work / "from-wheel/wyrdlight") == []


def test_the_installed_command_answers(work):
    where = installed(work, "-c", "import wyrdlight; print(wyrdlight.__file__)")
    assert Path(where).is_relative_to(work)
    melee = "--rules core --ws 3 --target-ws 3 --strength 3 --weapon sword --toughness 3 --json"
    answer = json.loads(installed(work, "-m", "wyrdlight", "calc", "melee", *melee.split()))
    assert answer["answer"]["outcomes"]["out_of_action"] == "1/9"


def test_the_installed_command_builds_the_same_site_byte_for_byte(work, site, monkeypatch):
    """``site`` comes from ``mkdocs build``, with another date and another order of hashing."""
    monkeypatch.setenv("PYTHONHASHSEED", "2")
    # With only the downloads cached, everything is compiled again.
    shutil.copytree(cache_folder() / "npm", work / "cache" / "npm")
    monkeypatch.setenv("WYRDLIGHT_CACHE", str(work / "cache"))
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", (work / "no-registry").as_uri())
    installed(work, "-m", "wyrdlight", "build", "--out", "site")
    assert differences(work / "site", site) == []


def test_the_site_carries_the_notice_and_the_licences(site):
    carried = (site / "licences.txt").read_text("utf-8-sig")
    assert carried.startswith((ROOT / "NOTICE").read_text("utf-8"))
    assert (ROOT / "LICENSE").read_text("utf-8") in carried
    for holder in ("Martin Donath <", "2006-2016 Kirill Simonov", "FOUNDATION LICENSE VERSION 2"):
        assert holder in carried
