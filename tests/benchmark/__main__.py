"""Runs every measurement and prints the tables."""

import argparse
import platform
import sys
import tempfile
import time
from pathlib import Path

import psutil
from harness.server import hosted
from playwright.sync_api import sync_playwright

from wyrdlight.site.pyodide.pins import host_runtime

from . import baselines, campaigns, core, growth, table
from .builds import Builds
from .pages import Pages

SLOWDOWN = 4
PARTS = ("builds", "core", "browser", "slowed", "campaign", "growth")
_BEGAN = time.monotonic()


def progress(what):
    print(f"[{time.monotonic() - _BEGAN:3.0f} s] {what}", file=sys.stderr, flush=True)


def measure(work, parts):
    """Yield the report, a paragraph at a time."""
    progress("Building the site and its baselines")
    builds = Builds(work)
    builds.ours()
    if parts & {"builds", "browser", "slowed"}:
        config = baselines.write_plain_project(work / "site", work / "plain-source")
        builds.plain(config)
        baselines.write_without_scripts(work / "site")
        baselines.write_stock_pyodide(work / "stock")
    (work / "blank.html").write_text('<link rel="icon" href="data:,">')

    with sync_playwright() as playwright, hosted(work, max_age=600) as host:
        pages = Pages(playwright, work, host.url)
        with pages.new_browser() as page:
            yield (
                f"Measured on {platform.system()} {platform.machine()} with {psutil.cpu_count()} "
                f"cores, Python {platform.python_version()}, Pyodide {host_runtime().pin.version} "
                f"and Chromium {page.context.browser.version.partition('.')[0]}."
            )
        if parts & {"browser", "slowed"}:
            progress("In the browser")
            worker_ms, rows = pages.timings(runs=7, edits=40)
            rows += pages.matchup(runs=7)
            yield table.markdown("In the browser", [*rows, *pages.download(), pages.memory()])
        if "slowed" in parts:
            progress("In a slowed browser")
            slowed_ms, rows = Pages(playwright, work, host.url, SLOWDOWN).timings(runs=3, edits=12)
            yield table.markdown("With the processor slowed four times", rows)
            reached = slowed_ms / worker_ms
            yield f"A fixed calculation in the worker took {reached:.1f} times as long when slowed."
            if reached < SLOWDOWN * 0.7:
                yield "**The slowdown did not reach the worker, so that table is too kind.**"
        if "campaign" in parts:
            progress("A campaign")
            yield table.markdown("In a campaign of six warbands", campaigns.rows(pages, runs=5))

    rows = []
    if "core" in parts:
        progress("The core")
        rows += core.rows(builds, runs=3)
    if "builds" in parts:
        progress("Builds")
        rows += builds.rows(config, runs=3)
    if rows:
        yield table.markdown("In CPython", rows)
    if "growth" in parts:
        progress("Large inputs")
        yield table.markdown("With ten times the usual input", growth.rows(work, runs=7))


def main():
    parser = argparse.ArgumentParser(prog="python3 build.py bench")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--write", action="store_true", help="put the tables in the manual")
    choice.add_argument("--only", choices=PARTS, help="measure one part")
    options = parser.parse_args()
    report = []
    with tempfile.TemporaryDirectory(prefix="wyrdlight-bench-") as work:
        for paragraph in measure(Path(work), {options.only} if options.only else set(PARTS)):
            print(paragraph, end="\n\n", flush=True)
            report.append(paragraph)
    if options.write:
        table.write_manual("\n\n".join(report))
    progress(f"Wrote {table.MANUAL}" if options.write else "Done")


if __name__ == "__main__":
    main()
