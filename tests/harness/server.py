"""A static host for a built site, on this machine only."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# A space and two levels, to catch any address that assumes it is at the top of a host.
SUB_PATH = "/our%20club/rules/"
# An empty page on the same origin, from which a tab can clear the site's storage.
BLANK_PATH = "/blank"


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        if self.path != BLANK_PATH:
            return super().do_GET()
        body = b'<!doctype html><link rel="icon" href="data:,">'
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)

    def translate_path(self, path):
        inside = path.removeprefix(SUB_PATH)
        self.directory = str(self.server.folder)
        return super().translate_path(f"/{inside}") if inside != path else ""

    def end_headers(self):
        self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        super().end_headers()

    def handle(self):
        with suppress(ConnectionError):  # A closing page drops what it was loading.
            super().handle()

    def log_request(self, code="-", size="-"):
        self.server.log.append((self.path, int(code)))

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves a folder at ``url``. ``log`` has the path and status of each request."""

    request_queue_size = 64

    def __init__(self, folder, max_age):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.max_age = max_age
        self.log = []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"


@contextmanager
def hosted(folder, max_age=0):
    """Serve a folder under a sub-path. Browsers may keep its files for ``max_age`` seconds."""
    with Host(folder, max_age) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
