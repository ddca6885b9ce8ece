"""Installs the browsers that the tests need. It runs beside pip, so it imports no package."""

import os
import shutil
import subprocess
import sys

from harness.browsers import WEBKIT_PACKAGES, find_browser

BROWSER_PACKAGES = {"chromium": "chromium-headless-shell", "firefox": "firefox-esr"}
# The layout tests depend on the fonts, which the browsers only recommend.
FONT_PACKAGES = ["fonts-liberation", "fonts-noto-mono", "fonts-urw-base35", "fonts-droid-fallback"]
# The tests drive WebKit's GTK port, which other systems lack.
CAN_HAVE_WEBKIT = sys.platform == "linux"


def apt_get(*arguments):
    unasked = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "-qq", *arguments], env=unasked, stdout=subprocess.DEVNULL)


def missing_packages():
    missing = [package for name, package in BROWSER_PACKAGES.items() if not find_browser(name)]
    if CAN_HAVE_WEBKIT:
        missing += [package for name, package in WEBKIT_PACKAGES.items() if not shutil.which(name)]
    return missing


def get_browsers():
    """Install a missing browser where that needs no password, or else say how to."""
    if missing_packages() and shutil.which("apt-get") and os.geteuid() == 0:
        apt_get("update")
        # With all that they recommend, the browsers come to four times as many packages.
        apt_get("install", "-y", "--no-install-recommends", *missing_packages(), *FONT_PACKAGES)
    if missing := missing_packages():
        sys.exit(
            "The browser tests need Chromium (or Chrome), Firefox and, on Linux, WebKitGTK.\n"
            f"On Debian: sudo apt-get install {' '.join(missing)}\n"
            "For one in an unusual place, set WYRDLIGHT_CHROMIUM or WYRDLIGHT_FIREFOX to its path."
        )


if __name__ == "__main__":
    get_browsers()
