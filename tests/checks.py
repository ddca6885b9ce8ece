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
from wyrdlight.publish.runtime.npm import npm_files

BROWSER_PACKAGES = {"chromium": "chromium-headless-shell", "firefox": "firefox-esr"}
WEBKIT_PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}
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
        # The packages that they recommend bring the fonts, on which the layout tests depend.
        run("apt-get", "install", "-y", "-qq", *missing_packages())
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


def failures(steps, pytest_arguments):
    """Run the steps side by side, and then pytest. Return the names of those that fail."""
    failed = []
    with ThreadPoolExecutor() as pool:
        for name, result in {name: pool.submit(step) for name, step in steps.items()}.items():
            print(f"== {name}", flush=True)
            try:
                result.result()
            except (RuntimeError, WyrdlightError) as error:
                print(error)
                failed.append(name)
    print("== pytest", flush=True)
    if subprocess.call([sys.executable, "-m", "pytest", *pytest_arguments], cwd=ROOT):
        failed.append("pytest")
    return failed


def quick(arguments):
    return failures(LINTERS, [*ON_EVERY_CORE, "-m", "not slow", *arguments])


def full(arguments):
    steps, chosen = {"browsers": get_browsers}, arguments or ON_EVERY_CORE
    if not CAN_HAVE_WEBKIT:
        print("The tests in Safari's engine need Linux, so they are left out. CI runs them.")
        chosen = [*chosen, "--ignore-glob=*webkit*"]
    if arguments:
        return failures(steps, chosen)
    with tempfile.TemporaryDirectory() as folder:
        if not os.environ.get("WYRDLIGHT_SITE"):
            # Built now, so that no worker waits for it.
            site = os.environ["WYRDLIGHT_SITE"] = str(Path(folder, "our site"))
            steps["site"] = partial(build_plain_site, site)
        return failures(LINTERS | steps, chosen)


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every step compiles its libraries again.
    command, *arguments = sys.argv[1:]
    failed = {"test": full, "quick": quick}[command](arguments)
    sys.exit(f"Failed: {', '.join(failed)}." if failed else 0)
