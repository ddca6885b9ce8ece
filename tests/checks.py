"""What ``python3 build.py test`` and ``python3 build.py quick`` run."""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from harness.browsers import find_browser
from harness.sites import ROOT, build_plain_site

from wyrdlight.errors import WyrdlightError
from wyrdlight.site.pyodide.npm import npm_files

BROWSER_PACKAGES = {"chromium": "chromium-headless-shell", "firefox": "firefox-esr"}
WEBKIT_PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}
# The layout tests depend on the fonts, which the browsers only recommend.
FONT_PACKAGES = ["fonts-liberation", "fonts-noto-mono", "fonts-urw-base35", "fonts-droid-fallback"]
# The tests drive WebKit's GTK port, which other systems lack.
CAN_HAVE_WEBKIT = sys.platform == "linux"
ON_EVERY_CORE = ["--numprocesses=logical", "--maxprocesses=8"]


def run(*command):
    """Run a command, and keep its output for the error, since several run at once."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    finished = subprocess.run(command, cwd=ROOT, errors="replace", **pipes)
    if finished.returncode:
        raise RuntimeError(finished.stdout)


def tool(*arguments):
    run(sys.executable, "-m", *arguments)


def missing_packages():
    missing = [package for name, package in BROWSER_PACKAGES.items() if not find_browser(name)]
    if CAN_HAVE_WEBKIT:
        missing += [package for name, package in WEBKIT_PACKAGES.items() if not shutil.which(name)]
    return missing


def get_browsers():
    """Install a missing browser where that needs no password, or else say how to."""
    if missing_packages() and shutil.which("apt-get") and os.geteuid() == 0:
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run("apt-get", "update", "-qq")
        # With all that they recommend, the browsers come to four times as many packages.
        options = ["-y", "-qq", "--no-install-recommends"]
        run("apt-get", "install", *options, *missing_packages(), *FONT_PACKAGES)
    if missing := missing_packages():
        raise RuntimeError(
            "The browser tests need Chromium (or Chrome), Firefox and, on Linux, WebKitGTK.\n"
            f"On Debian: sudo apt-get install {' '.join(missing)}\n"
            "For one in an unusual place, set WYRDLIGHT_CHROMIUM or WYRDLIGHT_FIREFOX to its path."
        )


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
        return failures({"browsers": get_browsers, "tests": partial(pytest, *arguments, *left_out)})
    tests = partial(pytest, *ON_EVERY_CORE, *left_out, "-m")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(LINTERS) + 2) as pool:
        first = dict(LINTERS)
        if not os.environ.get("WYRDLIGHT_SITE"):
            site = os.environ["WYRDLIGHT_SITE"] = str(Path(folder, "our site"))
            first["site"] = partial(build_plain_site, site)
        if not missing_packages():
            return failures(
                started(pool, first) | {"tests": partial(pytest, *ON_EVERY_CORE, *left_out)}
            )
        # Installing the browsers takes a minute or two, so all that needs none runs meanwhile.
        browsers = started(pool, {"browsers": get_browsers})
        return failures(
            started(pool, first)
            | {"tests without a browser": partial(tests, "not browser")}
            | browsers
            | {"tests in browsers": partial(tests, "browser")}
        )


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every step compiles its libraries again.
    command, *arguments = sys.argv[1:]
    failed = {"test": full, "quick": quick}[command](arguments)
    sys.exit(f"Failed: {', '.join(failed)}." if failed else 0)
