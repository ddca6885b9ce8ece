"""The lines that time a club's night on a phone's screen: taps, search and the book."""

import statistics
from contextlib import contextmanager
from pathlib import Path

from wyrdlight.packs import load_packs

from .histories import stored
from .pages import percentile_95
from .table import Row

ALLOWED_MS = {30: 50, 300: 100}
NOTICED_MS = 1000
_STORE = """(stores) => Object.entries(stores).forEach(([name, data]) =>
  localStorage.setItem(Wyrdlight.storage.prefix + name, JSON.stringify(data)))"""


@contextmanager
def _phone(pages):
    with pages.new_browser(viewport={"width": 390, "height": 740}, service_workers="block") as page:
        page.add_init_script(path=Path(__file__).with_name("taps.js"))
        page.goto(f"{pages.url}site/index.html")
        yield page


def taps(pages, stores):
    """Return the taps of each kind, with how long each took."""
    first, second, *_, last = (each["id"] for each in stores["warbands"]["data"]["warbands"])
    with _phone(pages) as page:
        page.evaluate(_STORE, stores)

        def play(address, player, most):
            page.goto(f"{pages.url}site/{address}")
            return page.evaluate("([player, most]) => timeTaps(player, most)", [player, most])

        history = f"warbands.html#warband={last}&view=history"
        return {
            "Tap in the tracker": play("battle.html", "tracker", 60),
            "Tap on a warband's page": play(f"warbands.html#warband={last}", "warband", 54),
            "Undo from History, an earlier event": play(history, "undoEarlier", 2),
            "Undo from History, the latest event": play(history, "undoLatest", 8),
            "Tap after a battle": [
                tap
                for each in (first, second)
                for tap in play(f"after-battle.html?warband={each}", "sequence", 16)
            ],
        }


def rows(pages, runs):
    rulebook = load_packs()
    for battles, allowed in ALLOWED_MS.items():
        stores = stored(rulebook, battles)
        turns = [taps(pages, stores) for _ in range(runs)]
        for what in turns[0]:
            taken = statistics.median(
                percentile_95([each["taken"] for each in turn[what]]) for turn in turns
            )
            yield Row(f"{what}, {battles} battles", taken, "Allowed", allowed, "ms", 1)
    search, book = map(statistics.median, zip(*(_reading(pages) for _ in range(3)), strict=True))
    yield Row("Search's first opening, to its results", search, "A second", NOTICED_MS, "ms", None)
    yield Row("Tonight's book for another game, cold", book, "A second", NOTICED_MS, "ms", None)


def _reading(pages):
    with _phone(pages) as page:
        search = page.evaluate("timeSearch()")
        page.evaluate("Wyrdlight.setup.switchPack('into-the-dark', true)")
        page.goto(f"{pages.url}site/book.html")
        return search, page.evaluate("timeBook()")
