"""Chromium pages that are watched for faults, and kept warm from test to test."""

from contextlib import contextmanager
from urllib.parse import urljoin

from .server import BLANK_PATH

PATIENCE_MS = 60_000


def new_context(browser, options):
    # The service worker would download the whole site in every test.
    context = browser.new_context(**{"service_workers": "block"} | options)
    context.set_default_timeout(PATIENCE_MS)
    return context


@contextmanager
def watched(context, is_home, problems):
    """Add to ``problems`` each error in a context, and each request that leaves the site."""

    def check_request(request):
        if not is_home(request.url):
            problems.append(f"request left the site: {request.url}")

    def check_message(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    listeners = {
        "request": check_request,
        "console": check_message,
        "weberror": lambda event: problems.append(f"uncaught: {event.error}"),
    }
    for event, listener in listeners.items():
        context.on(event, listener)
    yield
    for event, listener in listeners.items():
        context.remove_listener(event, listener)


class WarmPages:
    """One tab for each kind of device. A new tab costs more than most tests do."""

    def __init__(self, browser, site_url):
        self._browser = browser
        self._blank = urljoin(site_url, BLANK_PATH)
        self._tabs = {}

    @contextmanager
    def lent(self, options, problems, is_home):
        """Lend a tab, then clear what the site stored. Its shared worker lives on."""
        device = repr(sorted(options.items()))
        page = self._tabs.pop(device, None) or new_context(self._browser, options).new_page()
        with watched(page.context, is_home, problems):
            yield page
        # Leave first, since a page may save something as it goes.
        page.goto(self._blank)
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.mouse.move(0, 0)
        page.emulate_media(media="null")
        self._tabs[device] = page
