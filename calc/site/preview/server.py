"""Serves the last good site, with a script that reloads it and shows what went wrong."""

import json
import os
from functools import partial
from html import escape
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from pathlib import Path
from socket import socket
from urllib.parse import urlsplit

from ...errors import WyrdlightError
from ..pages.offline import WORKER
from .builder import Builder

_SCRIPT = Path(__file__).with_name("preview.js")
_SCRIPT_ADDRESS = "/.preview.js"
_STATE_ADDRESS = "/.preview.json"
_WAITING = (
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Wyrdlight</title></head>'
    "<body><p>The site will appear here as soon as it has been built.</p></body></html>"
)
# An offline copy left by an earlier server on this port would hide every rebuild.
_RETIRING_WORKER = """oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(registration.unregister()
  .then(() => clients.matchAll()).then((tabs) => tabs.forEach((tab) => tab.navigate(tab.url))));
"""
# Python's own table: the registry of Windows often calls a script plain text.
_TYPES = MimeTypes().types_map[True] | {".webp": "image/webp"}


class _Server(ThreadingHTTPServer):
    # On Windows this would let a second preview take a port that is in use, and say nothing.
    allow_reuse_address = os.name != "nt"


def open_server(builder: Builder, port: int) -> ThreadingHTTPServer:
    """Listen on this computer alone."""
    try:
        return _Server(("127.0.0.1", port), partial(_Handler, builder))
    except OSError as error:
        raise WyrdlightError(
            f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from error


class _Handler(SimpleHTTPRequestHandler):
    def __init__(
        self, builder: Builder, request: socket, client: tuple[str, int], server: _Server
    ) -> None:
        self._state = builder.state
        self._build = self._state.site.name if self._state.site else ""
        super().__init__(request, client, server, directory=str(self._state.site))

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_GET(self) -> None:
        address = urlsplit(self.path).path
        if address == _STATE_ADDRESS:
            state = {"build": self._build, "problems": self._state.problems}
            self._send(json.dumps(state).encode(), "application/json")
        elif address == _SCRIPT_ADDRESS:
            self._send(_SCRIPT.read_bytes(), "text/javascript")
        elif address == f"/{WORKER}":
            self._send(_RETIRING_WORKER.encode(), "text/javascript")
        elif not self._state.site:
            self._send_page(_WAITING.encode(), HTTPStatus.SERVICE_UNAVAILABLE)
        else:
            self._send_file(address + "index.html" if address.endswith("/") else address)

    def _send_file(self, address: str) -> None:
        path = Path(self.translate_path(address))
        try:
            content = path.read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        if path.suffix == ".html":
            self._send_page(content, HTTPStatus.OK)
        else:
            self._send(content, _TYPES.get(path.suffix, "application/octet-stream"))

    def _send_page(self, html: bytes, status: HTTPStatus) -> None:
        script = (
            f'<script id="wl-preview" data-build="{escape(self._build)}" '
            f'src="{_SCRIPT_ADDRESS}" defer></script></head>'
        )
        self._send(html.replace(b"</head>", script.encode(), 1), "text/html", status)

    def _send(self, content: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal for the build's own messages."""
