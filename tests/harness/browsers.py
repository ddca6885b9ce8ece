"""Finds and starts the machine's own browsers."""

import os
import shutil
from pathlib import Path

_PROGRAMS = {
    "chromium": (
        # The same engine with no window around it, which opens a page for a third of the work.
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ),
    "firefox": (
        "firefox",
        "firefox-esr",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ),
}
# Each program that the WebKit tests need, and Debian's package for it.
WEBKIT_PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}
_FEATURES_OFF = (
    # Each new window would spend a second of processor time on an address bar that nobody sees.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("WebUIReloadButton", "PreloadTopChromeWebUI"),
    # This list takes the place of Playwright's own, so it repeats those that matter here.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "MediaRouter", "OptimizationHints"),
    *("NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch", "LensOverlay"),
)
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    # Playwright cannot see a shared worker's requests, so no other host may resolve at all.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# For the tests. The benchmark must see what a reader sees.
THRIFTY_FLAGS = [
    *("--disable-gpu", "--disable-software-rasterizer"),
    # A second, better compiling of Python takes longer than a test runs.
    "--js-flags=--liftoff-only",
]


def find_browser(name):
    """Return the path of ``chromium`` or ``firefox``, or None."""
    chosen = os.environ.get(f"WYRDLIGHT_{name.upper()}")
    found = filter(None, map(shutil.which, [chosen] if chosen else _PROGRAMS[name]))
    return next(map(Path, found), None)


def require_browser(name):
    """Return a browser's path. A missing browser fails its tests; it never skips them."""
    path = find_browser(name)
    if path is None:
        raise RuntimeError(
            f"{name.title()} is missing. Install it, or set WYRDLIGHT_{name.upper()} to its path."
        )
    return path


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=require_browser("chromium"), args=[*CHROMIUM_FLAGS, *flags]
    )
