"""Drives the machine's own Firefox over Marionette. Playwright needs a patched build."""

import json
import os
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from .browsers import require_browser

_PATIENCE_SECONDS = 90
_PREFERENCES = {
    # Port 0 has Firefox take a free one, and write its number into the profile.
    "marionette.port": 0,
    # The rest stop work that no test needs: spare processes, and a new profile's welcome.
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.webextensions.remote": False,
    "browser.startup.page": 0,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.ml.enable": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.unified": False,
    "app.normandy.enabled": False,
    # A second, better compiling of Python takes longer than a test runs.
    "javascript.options.wasm_optimizingjit": False,
}


def _wait_until(condition, what):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Firefox: gave up waiting for {what}")
        time.sleep(0.1)
    return value


class Firefox:
    """One tab."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._command("WebDriver:NewSession")
        self._command("WebDriver:SetTimeouts", script=_PATIENCE_SECONDS * 1000)

    def goto(self, url):
        self._command("WebDriver:Navigate", url=url)

    def evaluate(self, expression):
        """Return a JavaScript expression's value in the page, waiting if it is a promise."""
        script = "return window.eval(arguments[0])"
        return self._command("WebDriver:ExecuteScript", script=script, args=[expression])["value"]

    def wait_for(self, expression):
        """Return a JavaScript expression's value once it is true."""
        return _wait_until(lambda: self.evaluate(expression), expression)

    def forget(self):
        """Leave the page, and clear what every site has stored."""
        self.goto("about:blank")
        stores = "Ci.nsIClearDataService.CLEAR_DOM_STORAGES"
        script = f"Services.clearData.deleteData({stores}, arguments[0])"
        self._command("Marionette:SetContext", value="chrome")
        self._command("WebDriver:ExecuteAsyncScript", script=script, args=[])
        self._command("Marionette:SetContext", value="content")

    def _command(self, name, **parameters):
        message = json.dumps([0, 0, name, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise RuntimeError(f"Firefox: {error['error']}: {error['message']}")
        return result

    def _receive(self):
        length = b""
        while (character := self._stream.read(1)).isdigit():
            length += character
        if not length:
            raise ConnectionError("Firefox has closed")
        return json.loads(self._stream.read(int(length)))


@contextmanager
def launch_firefox():
    """Start a headless Firefox with a new profile."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = (f'user_pref("{key}", {json.dumps(value)});' for key, value in _PREFERENCES.items())
        Path(profile, "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--marionette", "--no-remote", "--profile", profile]
        process = subprocess.Popen(
            [require_browser("firefox"), *flags],
            env=os.environ | {"MOZ_REMOTE_ALLOW_SYSTEM_ACCESS": "1"},  # For `forget`.
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            noted = Path(profile, "MarionetteActivePort")
            port = _wait_until(lambda: noted.exists() and noted.read_text(), "it to start")
            with socket.create_connection(("127.0.0.1", int(port)), _PATIENCE_SECONDS) as line:
                yield Firefox(line.makefile("rwb"))
        finally:
            process.terminate()
            process.wait()
