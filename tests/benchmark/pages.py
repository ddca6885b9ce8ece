"""The lines that are measured in Chromium."""

import gzip
import statistics
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit

import psutil
from harness.browsers import launch_chromium
from harness.server import SUB_PATH, hosted
from matchup_rosters import unlike_warriors

from wyrdlight.calculators import CALCULATORS

from .baselines import FIRST_PAGE, WITHOUT_SCRIPTS
from .slowdown import processes_of, slowed
from .table import Row

FRAME_MS = 1000 / 60
SLOWED_EDIT_MS = 70
FIRST_RELEASE_START_MB = 3.5
ONE_FRAME = ("darkness", "shooting", "melee", "bottle", "psychology", "hazards")
ONE_FRAME += ("injury", "advance", "exploration", "rarity")
SIX_FRAMES = tuple(name for name in CALCULATORS if name not in ONE_FRAME)


def _time(page, url, moment="answered"):
    """Return when a page reached a moment. Asking the page meanwhile would slow it."""
    with page.expect_console_message(lambda said: said.text.startswith(f"{moment} ")) as caught:
        page.goto(url, wait_until="commit")
    return float(caught.value.text.split()[1])


def percentile_95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


class Pages:
    """Opens the three sites in ``work``: ``site``, ``plain`` (Material) and ``stock`` (Pyodide)."""

    def __init__(self, playwright, work, url, slowdown=1):
        self.playwright = playwright
        self.work = work
        self.url = url
        self.slowdown = slowdown

    @contextmanager
    def new_browser(self, **options):
        """Yield a blank page in a new Chromium, which has nothing cached or compiled."""
        browser = launch_chromium(self.playwright)
        try:
            page = browser.new_page(**options)
            page.set_default_timeout(120_000)
            page.add_init_script(path=Path(__file__).with_name("probe.js"))
            page.goto(f"{self.url}blank.html")
            page.wait_for_timeout(300)
            with slowed(browser, self.slowdown):
                yield page
        finally:
            browser.close()

    def cold(self, runs, *visits):
        """Return the median time of each ``(address, moment)``, taking them in turns."""
        times = [[] for _ in visits]
        for _ in range(runs):
            for taken, visit in zip(times, visits, strict=True):
                with self.new_browser() as page:
                    taken.append(_time(page, *visit))
        return [statistics.median(taken) for taken in times]

    def first_paint(self, runs):
        ours, bare, plain, heading = self.cold(
            runs,
            (f"{self.url}site/{FIRST_PAGE}", "answerPaint"),
            (f"{self.url}site/{WITHOUT_SCRIPTS}", "answerPaint"),
            (f"{self.url}plain/{FIRST_PAGE}", "firstPaint"),
            (f"{self.url}plain/{FIRST_PAGE}", "answerPaint"),
        )
        baseline = "Material's first paint", plain, "ms"
        return [
            Row("Default answer shown", ours, *baseline, 1.2 if self.slowdown == 1 else 1.5),
            Row("The same", ours, "Material's heading painted", heading, "ms", None),
            Row("The same page with no scripts", bare, *baseline, None),
        ]

    def cold_start(self, runs, top, where):
        ours, stock = self.cold(runs, (f"{top}site/{FIRST_PAGE}",), (f"{top}stock/index.html",))
        return Row(f"First live answer, cold, {where}", ours, "Stock Pyodide", stock, "ms", 1 / 3)

    def visit(self, stock_ms, edits):
        """Use each calculator in turn. Return the worker's time for a fixed task, and the rows."""
        starts, times = [], {}
        with self.new_browser() as page:
            _time(page, f"{self.url}site/{FIRST_PAGE}")
            page.wait_for_selector("[data-offline-state=ready]", state="attached")
            for name in CALCULATORS:
                starts.append(_time(page, f"{self.url}site/calculators/{name}.html"))
                times[name] = page.evaluate(f"timeEdits({edits}, {{pauses: true}})")
            worker_ms = page.evaluate("timeWorker()")
            page.add_init_script("delete window.SharedWorker")
            alone = [_time(page, f"{self.url}site/calculators/{n}.html") for n in ONE_FRAME[:5]]

        def next_page(what, taken, limit):
            return Row(what, statistics.median(taken), "Stock Pyodide", stock_ms, "ms", limit)

        allowed = ("A frame", FRAME_MS) if self.slowdown == 1 else ("Allowed", SLOWED_EDIT_MS)

        def redraw(what, names, limit, part="whole", summary=percentile_95):
            taken = summary([time[part] for name in names for time in times[name]])
            return Row(what, taken, *allowed, "ms", limit)

        return worker_ms, [
            next_page("First live answer, next page over HTTP", starts, 0.1),
            next_page("The same with no worker kept, from a snapshot", alone, None),
            redraw("Edit to drawn answer, one roll or attack", ONE_FRAME, 1),
            redraw("The same, median", ONE_FRAME, None, summary=statistics.median),
            redraw("The same, only the wait for Python", ONE_FRAME, None, "waiting"),
            redraw("Edit to drawn answer, duel, gang, ranking or comparison", SIX_FRAMES, 6),
        ]

    def timings(self, runs, edits):
        over_http = self.cold_start(runs, self.url, "over HTTP")
        from_folder = self.cold_start(runs, f"{self.work.as_uri()}/", "from a folder")
        worker_ms, rows = self.visit(over_http.baseline, edits)
        return worker_ms, [*self.first_paint(2 * runs + 1), from_folder, over_http, *rows]

    def matchup(self, runs):
        def times():
            with self.new_browser(service_workers="block") as page:
                page.goto(f"{self.url}site/matchup.html")
                rosters = [unlike_warriors(15, seed) for seed in (1, 2)]
                return page.evaluate("rosters => timeMatchup(rosters)", rosters)

        grid, advice = map(statistics.median, zip(*(times() for _ in range(runs)), strict=True))
        return [
            Row("A matchup of 15 against 15, the open grid", grid, "Allowed", 1000, "ms", 1),
            Row("The same, with its advice", advice, "Allowed", 1000, "ms", None),
        ]

    def download(self):
        def gzipped(address):
            with hosted(self.work) as host, self.new_browser(service_workers="block") as page:
                _time(page, host.url + address)
                paths = {urlsplit(path).path for path, status in host.log if status == 200}
            files = (self.work / unquote(path.removeprefix(SUB_PATH)) for path in paths)
            return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6

        ours, stock = gzipped(f"site/{FIRST_PAGE}"), gzipped("stock/index.html")
        return [
            Row("Gzipped bytes before the first answer", ours, "Stock Pyodide", stock, "MB", 0.7),
            Row("The same", ours, "First release", FIRST_RELEASE_START_MB, "MB", 1.05),
        ]

    def memory(self):
        """Weigh the browser's page processes, which include the worker's."""

        def megabytes_after(answers):
            page.evaluate(f"timeEdits({answers}, {{pauses: false}}).then(() => null)")
            page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
            page.wait_for_timeout(1000)
            processes = processes_of(page.context.browser)
            pages = [psutil.Process(pid) for pid, kind in processes.items() if kind == "renderer"]
            return sum(process.memory_full_info().uss for process in pages) / 1e6

        with self.new_browser(service_workers="block") as page:
            _time(page, f"{self.url}site/{FIRST_PAGE}")
            before, after = megabytes_after(300), megabytes_after(1000)
        return Row("Tab's memory after 1,000 more answers", after, "Before", before, "MB", 1.1)
