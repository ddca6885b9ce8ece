#!/usr/bin/env python3
"""Set Wyrdlight up in .venv, then run it.

python3 build.py [--pack DIR]... [--out DIR]   build the site, into site/ unless told otherwise
python3 build.py test [PYTEST ARGUMENTS]       run every check, or with arguments, those tests
python3 build.py quick [PYTEST ARGUMENTS]      run the linters and the quick tests
python3 build.py bench [--write]               measure speed, and with --write update the manual
python3 build.py COMMAND ...                   any wyrdlight command, such as serve, calc or check
"""

# Any Python 3 from 3.7 must get as far as the message that it is too old.
from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
DEVELOPER_COMMANDS = {
    "test": ["checks", "test"],
    "quick": ["checks", "quick"],
    "bench": ["benchmark"],
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def make_venv() -> None:
    """Make .venv, unless this version of Python has made it already."""
    stamp = VENV / "wyrdlight-python"
    version = "{}.{}".format(*sys.version_info)
    if PYTHON.exists() and read(stamp) == version:
        return
    say(f"Making {VENV} with Python {version}")
    try:
        venv.create(VENV, clear=stamp.exists(), symlinks=os.name != "nt", with_pip=True)
    except (subprocess.CalledProcessError, ImportError):
        sys.exit(
            "This Python cannot make a virtual environment. On Debian or Ubuntu, run\n"
            "  sudo apt-get install python3-venv"
        )
    stamp.write_text(version)


def install(*locks: str) -> None:
    """Install some lock files' packages and this checkout, unless none has changed."""
    shared = [os.fsencode(ROOT), (ROOT / "pyproject.toml").read_bytes()]
    wanted = {
        lock: hashlib.sha256(b"\0".join([*shared, (ROOT / lock).read_bytes()])).hexdigest()
        for lock in locks
    }
    stale = [lock for lock in locks if read(VENV / f"wyrdlight-{lock}") != wanted[lock]]
    if not stale:
        return
    say(f"Installing the packages in {' and '.join(stale)} (needed once; about a minute)")
    pip(*(f"--requirement={lock}" for lock in stale))
    pip("--no-build-isolation", "--editable", ".")
    for lock in stale:
        (VENV / f"wyrdlight-{lock}").write_text(wanted[lock])


def pip(*arguments: str) -> None:
    """Run pip, showing a dot for each line that it prints, and its last lines if it fails."""
    options = ["--no-deps", "--no-compile", "--no-input", "--disable-pip-version-check"]
    lines = []
    with subprocess.Popen(
        [str(PYTHON), "-m", "pip", "install", *options, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if line.startswith(("Collecting", "Installing")):
                print(".", end="", file=sys.stderr, flush=True)
    say("")
    if process.returncode:
        sys.exit(
            f"{''.join(lines[-8:])}\nThe packages could not be installed: pip's words are above.\n"
            "  The first run needs the network. Check the connection, then run this again."
        )


def read(path: Path) -> str:
    return path.read_text() if path.is_file() else ""


def develop(name: str, arguments: list[str]) -> int:
    """Run the tests or the benchmark. A missing browser is installed while the packages are."""
    tests = ROOT / "tests"
    with ExitStack() as waiting:
        if name == "test":
            waiting.enter_context(subprocess.Popen([sys.executable, tests / "get_browsers.py"]))
        make_venv()
        install("requirements.lock", "requirements-dev.lock")
    return subprocess.call([str(PYTHON), "-m", *DEVELOPER_COMMANDS[name], *arguments], cwd=tests)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            "Wyrdlight needs Python {}.{} or later, and this is {}.{}. ".format(
                *OLDEST_PYTHON, *sys.version_info
            )
            + "Get one from https://www.python.org/downloads/"
        )
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0].startswith("-"):
        arguments = ["build", *arguments]
    name, *rest = arguments
    if name in DEVELOPER_COMMANDS:
        return develop(name, rest)
    make_venv()
    install("requirements.lock")
    if name == "build":
        rest = ["--out", str(ROOT / "site"), *rest]  # A later --out wins.
    # -P keeps the working folder off the import path, where this file would hide `build`.
    return subprocess.call([str(PYTHON), "-P", "-m", "wyrdlight", name, *rest])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Could not set up {VENV}: {error}")
