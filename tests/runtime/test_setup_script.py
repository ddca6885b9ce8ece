"""``build.py``, and the lock files that it installs."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_with_no_network_it_says_so_and_tries_again_next_time(tmp_path):
    for name in ("build.py", "requirements.lock", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    no_packages = os.environ | {"PIP_NO_INDEX": "1"}
    first, second = (
        subprocess.run(
            [sys.executable, tmp_path / "build.py"], env=no_packages, capture_output=True, text=True
        )
        for _ in range(2)
    )
    for finished in (first, second):
        assert finished.returncode == 1
        assert "The first run needs the network" in finished.stderr
        assert "Traceback" not in finished.stderr
    assert "Making" in first.stderr
    assert "Making" not in second.stderr


def test_help_needs_no_setup(tmp_path):
    shutil.copy(ROOT / "build.py", tmp_path)
    shown = subprocess.check_output([sys.executable, tmp_path / "build.py", "--help"], text=True)
    assert "python3 build.py test" in shown
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
def test_the_lock_files_meet_every_declared_dependency(python):
    def for_this_python(lines):
        host = {"python_version": python, "python_full_version": f"{python}.9"}
        every = map(Requirement, lines)
        return [each for each in every if not each.marker or each.marker.evaluate(host)]

    locks = "".join(path.read_text() for path in ROOT.glob("requirements*.lock"))
    locked = {}
    for pin in for_this_python(re.findall(r"(?m)^\w.*", locks)):
        (exact,) = pin.specifier
        assert locked.setdefault(pin.name, exact.version) == exact.version

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    groups = settings["dependency-groups"] | settings["project"]["optional-dependencies"]
    for group in (settings["project"]["dependencies"], *groups.values()):
        for needed in for_this_python(group):
            assert locked[canonicalize_name(needed.name)] in needed.specifier
