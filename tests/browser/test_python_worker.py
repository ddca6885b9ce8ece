"""Python starts from a folder and a host, has all that it imports, and survives its own faults."""

import gzip
import json
import marshal
import shutil
import sys

import pytest
from harness.pages import new_context, watched
from harness.server import hosted
from playwright.sync_api import expect

from wyrdlight.answers import calculate
from wyrdlight.bridge import Bridge
from wyrdlight.site.pyodide.bundles import SPARE, own_sources, sort_into_bundles
from wyrdlight.site.pyodide.compiler import unzip_files, zip_files
from wyrdlight.site.pyodide.imports import imports_of
from wyrdlight.site.pyodide.site_files import as_script

BOTTLE = "calculators/bottle.html"
YAML_ROSTER = "warband: Wardens (Reikland)\nheros:\n  - hero: Anna (Captain)\n    stats: M4, Ld8\n"
# Takes the bridge's place in a copy of the site, so that a test can run any code in the worker.
FAULTY_BRIDGE = b"""
import json
from .real_bridge import Bridge as RealBridge

class Bridge(RealBridge):
    def handle(self, request_json):
        request = json.loads(request_json)
        if request.get("inputs", {}).get("models") == "13":
            raise ZeroDivisionError
        if "code" not in request:
            return super().handle(request_json)
        names = {}
        exec(request["code"], names)
        return json.dumps({"result": names.get("result")})
"""
# Waits until the worker has stored something under a key, and may then change it.
STORED = """async ([key, change]) => {
    const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    for (let tries = 0; tries < 600; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
        if (!(await indexedDB.databases()).length) continue;
        const database = await done(indexedDB.open("wyrdlight-python"));
        const store = database.transaction("memory", "readwrite").objectStore("memory");
        const saved = await done(store.get(key));
        if (!saved) continue;
        eval(change);
        await done(store.put(saved, key));
        return done(store.getAllKeys());
    }
    throw new Error(`Nothing was stored under ${key}`);
}"""
UNVISITED = shutil.ignore_patterns("rules", "packs", "manual", "topics")
IS_MARKED = "import sys; result = hasattr(sys, 'before')"
# Goes before the worker's script, so that Python can put the clock forward instead of waiting.
CLOCK = b"""{
  const now = performance.now.bind(performance), log = console.log;
  let ahead = 0;
  performance.now = () => now() + ahead;
  console.log = (line) => (line === "20 seconds pass" ? (ahead += 20_000) : log(line));
}
"""
# For what loads files or starts a worker, which a folder and a host do differently.
from_folder_and_host = pytest.mark.parametrize("faulty_page", ["file", "http"], indirect=True)


def runtime_file(folder, name):
    (path,) = (folder / "assets" / "python").glob(f"*-{name}")
    return path, path.parent / "embedded" / f"{path.name}.js"


@pytest.fixture(scope="module")
def faulty_site(site, tmp_path_factory, homes):
    folder = shutil.copytree(site, tmp_path_factory.mktemp("faulty") / "site", ignore=UNVISITED)
    plain, embedded = runtime_file(folder, "core.bin")
    core = unzip_files(gzip.decompress(plain.read_bytes()))
    modules = marshal.loads(core["modules"])
    modules["wyrdlight.real_bridge"] = modules["wyrdlight.bridge"]
    modules["wyrdlight.bridge"] = ("wyrdlight/bridge.py", FAULTY_BRIDGE)
    plain.write_bytes(gzip.compress(zip_files(core | {"modules": marshal.dumps(modules, 2)})))
    embedded.write_bytes(as_script(plain.name, plain.read_bytes()))
    worker, _ = runtime_file(folder, "worker.js")
    worker.write_bytes(CLOCK + worker.read_bytes())
    homes.append(folder.as_uri())
    return folder


@pytest.fixture(scope="module")
def running_python(browser, faulty_site, serve):
    with new_context(browser, {}) as context:
        page = context.new_page()
        open_live(page, serve(faulty_site) + BOTTLE)
        yield page


@pytest.fixture
def unharmed_page(running_python, homes, problems):
    """One page for all the tests that only ask its Python something."""
    with watched(running_python.context, lambda url: url.startswith((*homes,)), problems):
        yield running_python


@pytest.fixture
def faulty_page(request, faulty_site, serve, page):
    over = getattr(request, "param", "http")
    top = f"{faulty_site.as_uri()}/" if over == "file" else serve(faulty_site)
    page.clock.install()
    open_live(page, top + BOTTLE)
    expect(page.locator(".wl-calc[data-complete]")).to_be_attached()
    return page


def open_live(page, url):
    page.goto(url)
    expect(page.locator(".wl-calc")).to_have_attribute("data-state", "live")


def call(page, request):
    """Return the reply, or the message of the error that ``call`` rejects with."""
    return page.evaluate("(r) => Wyrdlight.python.call(r).catch((e) => e.message)", request)


def run(page, code):
    reply = call(page, {"code": code})
    return reply["result"] if isinstance(reply, dict) else reply


def runtime_requests(host):
    return [path.rpartition("-")[2] for path, _ in host.log if "/assets/python/" in path]


def test_a_page_with_no_calculator_loads_no_python(page, base_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    for address in ("index.html", "glossary.html", "manual/install.html"):
        page.goto(base_url + address, wait_until="networkidle")
    assert asked
    assert not [url for url in asked if "/assets/python/" in url or url.endswith("/python.js")]


def test_each_bundle_waits_until_it_is_needed(page, site, homes):
    with hosted(site) as host:
        homes.append(host.url)
        open_live(page, host.url + BOTTLE)
        first = {"worker.js", "pyodide.asm.js", "pyodide.asm.wasm", "core.bin", "rulebook.bin"}
        assert set(runtime_requests(host)) == first
        host.log.clear()
        assert "result" in call(page, {"op": "roster", "text": "Name,Ld\nAnna,8\n"})
        assert sorted(runtime_requests(host)) == ["common.bin", "files.bin", "rosters.bin"]
        call(page, {"op": "roster", "text": YAML_ROSTER})
        assert runtime_requests(host)[3:] == ["yaml.bin"]
        call(page, {"op": "roster", "base64": "TmFtZSxMZApBbm5hLDgK"})
        assert runtime_requests(host)[4:] == ["decoding.bin"]


def test_replies_keep_the_order_of_the_calls_and_any_text(unharmed_page):
    words = ["Ælfric ½ 🐀", "\0", "\ud800", "</script>", "x" * 5_000_000]
    requests = json.dumps([{"code": f"result = {word!a}"} for word in words])
    replies = unharmed_page.evaluate(
        """async (requests) => {
          const order = [];
          const ask = async (r) => order.push((await Wyrdlight.python.call(r)).result);
          await Promise.all(JSON.parse(requests).map(ask));
          return JSON.stringify(order);
        }""",
        requests,
    )
    assert json.loads(replies) == words


@from_folder_and_host
def test_every_import_in_the_shipped_code_works_in_the_trimmed_library(faulty_page):
    """This covers imports inside functions and error paths too, since it reads the source."""
    sources = [source for bundle in own_sources().values() for source in bundle]
    names = {each.name for source in sources for each in imports_of(source)}
    names |= {source.module for source in sources}
    code = f"""
from importlib import import_module
for name in {sorted(names)}:
    parent, _, last = name.rpartition(".")
    if not (parent and hasattr(import_module(parent), last)):
        import_module(name)
result = "all"
"""
    assert run(faulty_page, code) == "all"


def test_what_the_library_imports_only_on_rare_paths_is_there(unharmed_page):
    code = """
import copy, fractions, re, warnings, zipfile
try:
    re.compile("(")
except re.error as error:
    said = error.msg
with warnings.catch_warnings(record=True):
    warnings.warn("rare")
import traceback, _strptime
result = [said, str(copy.deepcopy(fractions.Fraction("0.5"))), b"\\x80".decode("cp1252"),
          (10 ** 20000 // 10 ** 10000).bit_length(), "\\N{EN DASH}"]
"""
    assert "_strptime" in {source.module for source in sort_into_bundles()[SPARE]}
    expected = ["missing ), unterminated subpattern", "1/2", "€", 33220, "–"]
    assert run(unharmed_page, code) == expected


def test_the_core_arrives_compiled_where_the_host_has_a_matching_runtime(unharmed_page):
    origin = run(unharmed_page, "import wyrdlight.dice; result = wyrdlight.dice.__file__")
    assert origin.endswith(".pyc" if sys.version_info < (3, 14) else ".py")


@pytest.mark.parametrize(
    ("faulty_page", "fault"),
    [("file", "1 / 0"), ("http", "1 / 0"), ("http", "import os; os.abort()")],
    indirect=["faulty_page"],
)
def test_a_crash_is_reported_and_python_starts_afresh(faulty_page, problems, fault):
    run(faulty_page, "import sys; sys.before = True")
    assert "The calculation stopped" in run(faulty_page, fault)
    assert run(faulty_page, IS_MARKED) is False
    problems.clear()


def test_a_crash_keeps_the_inputs_and_the_next_edit_is_answered(faulty_page, problems):
    calculator = faulty_page.locator(".wl-calc")
    calculator.locator("[name=leadership]").fill("9")
    calculator.locator("[name=models]").fill("13")
    expect(calculator).to_contain_text("Your inputs are kept")
    calculator.locator("[name=models]").fill("12")
    expect(calculator).to_have_attribute("data-state", "live")
    expect(calculator.locator("[name=leadership]")).to_have_value("9")
    problems.clear()


def test_an_endless_loop_in_a_shared_worker_ends_itself(faulty_site, serve, page):
    open_live(page, serve(faulty_site) + BOTTLE)
    endless = "print('20 seconds pass', flush=True)\nwhile True: pass"
    assert "it took too long" in run(page, endless)
    assert run(page, "result = 2") == 2
    assert page.workers == [], "the page gave the shared worker up, and started its own"


@from_folder_and_host
def test_a_worker_stuck_outside_python_is_replaced(faulty_page):
    faulty_page.evaluate(
        """() => {
          Wyrdlight.python.onState((state) => (window.state = state));
          const stuck = Wyrdlight.python.call({code: "any(iter(int, 1))"});
          stuck.catch((error) => (window.said = error.message));
        }"""
    )
    for _attempt in range(2):
        faulty_page.wait_for_function("state === 'ready'")
        faulty_page.clock.fast_forward(31_000)
    assert "it took too long" in faulty_page.evaluate("said")
    assert run(faulty_page, "result = 2") == 2


def test_the_next_page_over_http_finds_python_running(faulty_site, serve, page):
    top = serve(faulty_site)
    open_live(page, top + BOTTLE)
    run(page, "import sys; sys.before = True")
    # A second tab, since only newer browsers keep a worker while no page at all is using it.
    other = page.context.new_page()
    open_live(other, f"{top}calculators/melee.html")
    assert run(other, "import sys; result = sys.before") is True


def save_marked_python(page, top, change=""):
    """Leave a snapshot that a test can tell from a new Python. No worker outlives its page."""
    page.add_init_script("delete window.SharedWorker")
    key = f"{top}assets/python/"
    if top.startswith("file:"):
        key = "folder"
        open_live(page, f"{top}calculators/darkness.html")
        assert page.evaluate(STORED, ["first page", ""]) == ["first page"]
    # Asked before the page has run, so that the mark comes before the first pause.
    mark = json.dumps({"code": "import sys; sys.before = True"})
    page.route(
        "**/calculator.js",
        lambda route: route.fulfill(body=f"Wyrdlight.python.call({mark})"),
        times=1,
    )
    page.goto(top + BOTTLE)
    page.evaluate(STORED, [key, change])


@pytest.mark.parametrize("over", ["file", "http"])
def test_a_later_start_uses_the_snapshot_until_it_crashes(
    faulty_site, serve, page, problems, rulebook, over
):
    top = f"{faulty_site.as_uri()}/" if over == "file" else serve(faulty_site)
    save_marked_python(page, top)
    open_live(page, f"{top}calculators/duel.html?a-ws=5")
    expected = calculate(rulebook, "duel", {"a-ws": 5})["summary"]
    expect(page.get_by_role("status")).to_have_text(expected)
    assert "result" in call(page, {"op": "roster", "text": YAML_ROSTER})
    assert run(page, IS_MARKED) is True
    run(page, "1 / 0")
    assert run(page, IS_MARKED) is False
    problems.clear()


@pytest.mark.parametrize(
    "change", ["saved.memory[99] ^= 1", "saved.seal = `other${saved.seal}`", "saved.memory = 7"]
)
def test_a_snapshot_that_is_damaged_or_another_builds_is_not_used(faulty_site, serve, page, change):
    top = serve(faulty_site)
    save_marked_python(page, top, change)
    open_live(page, top + BOTTLE)
    assert run(page, IS_MARKED) is False


def test_firefox_starts_from_a_snapshot(firefox, faulty_site, serve):
    top = serve(faulty_site)
    # Firefox ends a shared worker with its last page.
    firefox.goto(top + BOTTLE)
    firefox.evaluate("Wyrdlight.python.call({code: 'import sys; sys.before = True'})")
    firefox.evaluate(f"({STORED})(['{top}assets/python/', ''])")
    firefox.goto("about:blank")
    firefox.goto(top + BOTTLE)
    firefox.wait_for("document.querySelector('.wl-calc').dataset.state === 'live'")
    assert firefox.evaluate(f"Wyrdlight.python.call({json.dumps({'code': IS_MARKED})})")["result"]


def test_a_browser_with_no_shared_workers_gets_its_own(page, site_url):
    page.add_init_script("delete window.SharedWorker")
    open_live(page, site_url + BOTTLE)
    assert len(page.workers) == 1


@pytest.mark.parametrize("over", ["file", "http"])
@pytest.mark.parametrize(
    ("name", "damage"),
    [("worker.js", "lost"), ("pyodide.asm.wasm", "lost"), ("core.bin", "cut short")],
)
def test_the_page_says_when_python_cannot_start_and_can_try_again(
    page, site, serve, tmp_path, problems, over, name, damage
):
    folder = shutil.copytree(site, tmp_path / "site", ignore=UNVISITED)
    for path in runtime_file(folder, name):
        if damage == "lost":
            path.unlink()
        else:
            path.write_bytes(path.read_bytes()[:5000])
    page.goto((f"{folder.as_uri()}/" if over == "file" else serve(folder)) + BOTTLE)
    notice = page.locator('[data-notice="python"]')
    expect(notice).to_contain_text("The calculators could not start")
    expect(page.locator("h1")).to_be_visible()

    shutil.copytree(site / "assets/python", folder / "assets/python", dirs_exist_ok=True)
    page.locator("[name=models]").fill("12")
    expect(page.locator(".wl-calc")).to_have_attribute("data-state", "live")
    expect(notice).to_have_count(0)
    problems.clear()


def test_firefox_gives_the_reply_that_cpython_does(firefox, base_url, rulebook):
    firefox.goto(base_url + BOTTLE)
    firefox.wait_for("document.querySelector('.wl-calc').dataset.state === 'live'")
    request = json.dumps({"op": "roster", "text": YAML_ROSTER})
    expected = json.loads(Bridge(json.dumps(rulebook.data)).handle(request))
    assert firefox.evaluate(f"Wyrdlight.python.call({request})") == expected
