"""Fixtures for every test: the rulebook, built sites, and browsers that watch for faults."""

import gc
import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from harness import accessibility
from harness.browsers import THRIFTY_FLAGS, launch_chromium
from harness.firefox import launch_firefox
from harness.pages import PATIENCE_MS, WarmPages, new_context, watched
from harness.server import hosted
from harness.sites import build_club_site, build_plain_site, built_once
from playwright.sync_api import expect, sync_playwright

from wyrdlight.packs import load_packs

expect.set_options(timeout=PATIENCE_MS)
# With this set, each command that a test starts would compile its libraries all over again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Each of a thousand rulebooks would set off the garbage collector many times.
gc.set_threshold(100_000)

BROWSER_FIXTURES = {"browser", "firefox", "webkit"}
SITE_FIXTURES = {"site", "club_site"}
NO_HOST = ("blob:", "data:", "about:")


def pytest_make_parametrize_id(val, argname):
    """Workers must agree on each test's name, and a zip's bytes hold the time it was made."""
    return argname if isinstance(val, bytes) else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark tests by what they need. Slow files go first, so that the workers end together."""
    for item in items:
        folder, fixtures = item.path.parent.name, set(item.fixturenames)
        if folder == "browser" or fixtures & BROWSER_FIXTURES:
            item.add_marker("browser")
        is_sweep = folder == "proof" or item.path.stem.endswith("_fuzz")
        if is_sweep or fixtures & SITE_FIXTURES or item.get_closest_marker("browser"):
            item.add_marker("slow")
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: item.path not in slow_files)


@pytest.fixture(scope="session")
def rulebook():
    return load_packs()


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """A temporary folder that all the workers of a run share."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def site(run_folder):
    """The site's folder, built once a run. Set WYRDLIGHT_SITE to use one that is built already."""
    if built := os.environ.get("WYRDLIGHT_SITE"):
        return Path(built).resolve()
    return built_once(build_plain_site, run_folder / "plain-site")


@pytest.fixture(scope="session")
def club_site(run_folder):
    """A second site, with other people's packs. The name is the stranger's, the logo the club's."""
    return built_once(build_club_site, run_folder / "club-site")


@pytest.fixture(scope="session")
def homes():
    """The addresses under which a page may ask for files."""
    return list(NO_HOST)


@pytest.fixture(scope="session")
def serve(homes):
    """``serve(folder)`` hosts a folder under a sub-path, and returns its address."""
    with ExitStack() as hosts:

        def start(folder, max_age=0):
            homes.append(hosts.enter_context(hosted(folder, max_age)).url)
            return homes[-1]

        yield start


@pytest.fixture(scope="session")
def site_url(site, serve):
    return serve(site, max_age=600)


@pytest.fixture(params=["file", "http"])
def base_url(request, site, site_url):
    """The top of the site, ending in a slash: once as a folder, once over HTTP."""
    return f"{site.as_uri()}/" if request.param == "file" else site_url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright, *THRIFTY_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def problems():
    """Console errors and requests that left the site. Any that remain at the end fail the test."""
    found = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def new_page(browser, site, homes, problems, tmp_path):
    """``new_page(**options)`` opens a watched page in a new browser context."""

    def is_home(url):
        return url.startswith((*homes, f"{site.as_uri()}/", tmp_path.as_uri()))

    with ExitStack() as opened:

        def open_page(**options):
            context = new_context(browser, options)
            opened.callback(context.close)
            opened.enter_context(watched(context, is_home, problems))
            return context.new_page()

        yield open_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def warm_pages(browser, site_url):
    return WarmPages(browser, site_url)


@pytest.fixture
def warm_page(warm_pages, site_url, problems):
    """``warm_page(**options)`` lends a watched page for ``site_url``, with nothing stored.

    Other tests use it next. To add routes, scripts, listeners or tabs, use ``new_page``.
    """

    def is_home(url):
        return url.startswith((*NO_HOST, site_url))

    with ExitStack() as lent:
        yield lambda **options: lent.enter_context(warm_pages.lent(options, problems, is_home))


@pytest.fixture
def tab(warm_page):
    """A warm page, on a desktop."""
    return warm_page()


@pytest.fixture(scope="session")
def axe():
    """``axe(page)`` returns a line for each accessibility fault that axe-core finds.

    With ``dark_too=True``, it also checks a light page's colours in the dark scheme.
    """

    def faults(page, dark_too=False):
        found = accessibility.faults(page)
        return found + accessibility.faults_in_the_dark(page) if dark_too else found

    return faults


@pytest.fixture(scope="session")
def running_firefox():
    with launch_firefox() as tab:
        yield tab


@pytest.fixture(scope="module")
def firefox(running_firefox):
    """A tab in Firefox. Each file of tests finds it with nothing stored."""
    yield running_firefox
    running_firefox.forget()
