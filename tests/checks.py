"""What ``python3 build.py test`` and ``python3 build.py quick`` run."""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from get_browsers import CAN_HAVE_WEBKIT
from harness.sites import ROOT, build_plain_site

from wyrdlight.errors import WyrdlightError
from wyrdlight.site.pyodide.npm import npm_files

# A browser test often waits, and a spare worker uses that time.
ON_EVERY_CORE = [f"--numprocesses={min((os.cpu_count() or 1) + 1, 8)}"]


def run(*command):
    """Run a command, and keep its output for the error, since several run at once."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    finished = subprocess.run(command, cwd=ROOT, errors="replace", **pipes)
    if finished.returncode:
        raise RuntimeError(finished.stdout)


def tool(*arguments):
    run(sys.executable, "-m", *arguments)


def check_script_types():
    node = shutil.which("node")
    if not node:
        print("Node is not installed, so the JavaScript's types were not checked.")
        return
    with tempfile.TemporaryDirectory() as folder:
        for name, content in npm_files("typescript").items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        for settings in sorted(ROOT.glob("tests/tsconfig*")):
            run(node, Path(folder, "lib", "tsc.js"), "-p", settings)


LINTERS = {
    "ruff check": partial(tool, "ruff", "check"),
    "ruff format": partial(tool, "ruff", "format", "--check"),
    "mypy": partial(tool, "mypy"),
    "tsc": check_script_types,
}


def pytest(*arguments):
    if subprocess.call([sys.executable, "-m", "pytest", *arguments], cwd=ROOT):
        raise RuntimeError("")


def failures(steps):
    """Take each step in turn. Return the names of those that fail."""
    failed = []
    for name, step in steps.items():
        print(f"== {name}", flush=True)
        try:
            step()
        except (RuntimeError, WyrdlightError) as error:
            print(error)
            failed.append(name)
    return failed


def started(pool, steps):
    """Start steps in the background, and return for each a step that waits for it."""
    return {name: pool.submit(step).result for name, step in steps.items()}


def quick(arguments):
    with ThreadPoolExecutor() as pool:
        tests = partial(pytest, *ON_EVERY_CORE, "-m", "not slow", *arguments)
        return failures(started(pool, LINTERS) | {"quick tests": tests})


def full(arguments):
    left_out = [] if CAN_HAVE_WEBKIT else ["--ignore-glob=*webkit*"]
    if left_out:
        print("The tests in Safari's engine need Linux, so they are left out. CI runs them.")
    if arguments:
        return failures({"tests": partial(pytest, *arguments, *left_out)})
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(LINTERS) + 1) as pool:
        first = dict(LINTERS)
        if not os.environ.get("WYRDLIGHT_SITE"):
            site = os.environ["WYRDLIGHT_SITE"] = str(Path(folder, "our site"))
            first["site"] = partial(build_plain_site, site)
        tests = partial(pytest, *ON_EVERY_CORE, *left_out)
        return failures(started(pool, first) | {"tests": tests})


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every step compiles its libraries again.
    command, *arguments = sys.argv[1:]
    failed = {"test": full, "quick": quick}[command](arguments)
    sys.exit(f"Failed: {', '.join(failed)}." if failed else 0)
