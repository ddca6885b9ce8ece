"""Drives WebKitGTK, which is Safari's engine, over WebDriver. Playwright needs a patched build."""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from .browsers import WEBKIT_PACKAGES

_PATIENCE_SECONDS = 90
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


def _wait_until(condition, what):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"WebKit: gave up waiting for {what}")
        time.sleep(0.1)
    return value


def find_webkit():
    """Return the path of WebKit's own small browser, or None if it or its driver is missing."""
    if not all(map(shutil.which, WEBKIT_PACKAGES)):
        return None
    places = ("lib/*/webkit*gtk-*/MiniBrowser", "libexec/webkit*gtk-*/MiniBrowser")
    return next((path for place in places for path in Path("/usr").glob(place)), None)


class WebKit:
    """One tab, with empty storage."""

    def __init__(self, port, browser, console):
        self._port, self._session, self._console = port, "/session", console
        flags = ["--automation", "--enable-write-console-messages-to-stdout=true"]
        wanted = {
            "webkitgtk:browserOptions": {"binary": str(browser), "args": flags},
            "timeouts": {"script": _PATIENCE_SECONDS * 1000},
        }
        self._session += "/" + self._command("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def goto(self, url):
        self._command("/url", url=url)

    def evaluate(self, expression):
        """Return a JavaScript expression's value in the page, waiting if it is a promise."""
        script = "return window.eval(arguments[0])"
        return self._command("/execute/sync", script=script, args=[expression])

    def wait_for(self, expression):
        """Return a JavaScript expression's value once it is true."""
        return _wait_until(lambda: self.evaluate(expression), expression)

    def text(self, selector, containing=""):
        """Return an element's text, once it is there and has these words."""
        element = f"document.querySelector({json.dumps(selector)})"
        return self.wait_for(
            f"{element}?.textContent.includes({json.dumps(containing)}) && {element}.textContent"
        )

    def click(self, selector, containing=""):
        """Click the first such element that is shown and has these words, with the real pointer."""
        self._command(f"/element/{self._shown(selector, containing)}/click")

    def type(self, selector, keys):
        """Type over what a field holds. ``\\ue007`` is Enter."""
        element = self._shown(selector)
        select = "arguments[0].focus(); arguments[0].select()"
        self._command("/execute/sync", script=select, args=[{_ELEMENT: element}])
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self._command("/actions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def errors(self):
        """Return the errors in the console since the last call."""
        return [line for line in self._console if "CONSOLE" in line and " ERROR" in line]

    def _shown(self, selector, containing=""):
        return self.wait_for(f"""{{
            const found = [...document.querySelectorAll({json.dumps(selector)})].find(
                (each) => each.getClientRects().length
                    && each.textContent.includes({json.dumps(containing)}));
            found?.scrollIntoView({{block: "center"}});
            found;
        }}""")[_ELEMENT]

    def _command(self, path, **parameters):
        line = HTTPConnection("127.0.0.1", self._port, timeout=2 * _PATIENCE_SECONDS)
        try:
            line.request("POST", self._session + path, json.dumps(parameters))
            response = line.getresponse()
            value = json.load(response)["value"]
        finally:
            line.close()
        if response.status != 200:
            raise RuntimeError(f"WebKit: {value['error']}: {value['message']}")
        return value


def _is_listening(port):
    with socket.socket() as line:
        return line.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def launch_webkit():
    """Start WebKit on a screen of its own. A missing WebKit fails its tests, and never skips."""
    browser = find_webkit()
    if browser is None:
        packages = " ".join(WEBKIT_PACKAGES.values())
        raise RuntimeError(f"WebKit is missing. On Debian: sudo apt-get install {packages}")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        log = Path(folder, "console")
        settings = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "TMPDIR": folder, "no_proxy": "*"}
        # Optimising WebAssembly that lives for a second would double the tests' processor time.
        settings["JSC_useOMGJIT"] = "0"
        with log.open("w") as written, log.open(errors="replace") as console:
            # In a process group of its own, so that the screen and the browser end with it.
            process = subprocess.Popen(
                ["xvfb-run", "-a", "stdbuf", "-oL", "WebKitWebDriver", f"--port={port}"],
                env=os.environ | settings,
                stdout=written,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
            try:
                _wait_until(lambda: _is_listening(port), "it to start")
                yield WebKit(port, browser, console)
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
                process.wait()
