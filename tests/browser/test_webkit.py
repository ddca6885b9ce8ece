"""A player's main journeys in Safari's engine, over HTTP and from a folder."""

import shutil

import pytest
from harness.webkit import launch_webkit

STATUS = '.wl-calc [role="status"]'
ROSTER = "Name,M,WS,BS,S,T,W,I,A,Ld\nAnna,4,4,4,3,3,1,4,1,8\nBrann,4,3,3,3,3,1,3,1,7\n"
SLOW_WORKER = b"""
const answerQuickly = answer;
answer = (request, python) => {
  if (request !== '"slow"') return answerQuickly(request, python);
  for (const end = Date.now() + 2000; Date.now() < end; );
  return "{}";
};"""


@pytest.fixture(scope="module")
def running_webkit():
    with launch_webkit() as tab:
        yield tab


@pytest.fixture
def webkit(running_webkit):
    yield running_webkit
    running_webkit.evaluate("localStorage.clear(); sessionStorage.clear()")
    assert running_webkit.errors() == []


def await_answer(webkit, page):
    webkit.wait_for(
        f"location.pathname.endsWith('{page}.html')"
        " && document.querySelector('.wl-calc')?.dataset.state === 'live'"
    )


def ask_next(webkit, calculator):
    webkit.click(f'[data-slot="companions"] a[href*="/{calculator}.html"]')
    await_answer(webkit, calculator)


def value(webkit, name):
    return webkit.evaluate(f"document.querySelector('.wl-calc [name={name}]').value")


def test_from_darkness_to_a_duel(webkit, base_url):
    webkit.goto(f"{base_url}calculators/darkness.html?distance=5&target-has-light")
    await_answer(webkit, "darkness")
    ask_next(webkit, "shooting")
    assert value(webkit, "distance") == "5"
    webkit.type(".wl-calc [name=bs]", "5")
    webkit.text(STATUS, "2+")
    webkit.type(".wl-calc [name=toughness]", "4")
    await_answer(webkit, "shooting")

    ask_next(webkit, "melee")
    assert value(webkit, "toughness") == "4"
    webkit.type(".wl-calc [name=ws]", "4")
    webkit.text(STATUS, "3+")

    ask_next(webkit, "duel")
    assert (value(webkit, "a-ws"), value(webkit, "b-toughness")) == ("4", "4")
    webkit.text(STATUS, "%")


def test_a_set_up_holds_through_search_to_a_rules_calculator(webkit, base_url):
    webkit.goto(f"{base_url}tonight.html")
    webkit.click("[name=pack][value=psychology]")
    webkit.click("[data-search]")
    webkit.type(".wl-search input", "bottle test")
    webkit.click('.wl-search a[href*="rules/psychology/bottle-test"]')
    await_answer(webkit, "bottle-test")
    assert webkit.evaluate("Wyrdlight.setup.get().rules") == ["psychology"]
    for name, typed in {"models": "10", "out-of-action": "5", "leadership": "9"}.items():
        webkit.type(f".wl-calc [name={name}]", typed)
    webkit.text(STATUS, "83%")  # 30 of the 36 rolls are 9 or less.


def test_the_tracker_reads_a_roster_and_keeps_it(webkit, base_url):
    webkit.goto(f"{base_url}battle.html")
    webkit.click('#battle[data-settled] [data-open="import-0"]')
    webkit.wait_for("!!document.querySelector('#bt-sheet textarea')")
    webkit.evaluate(f"document.querySelector('#bt-sheet textarea').value = {ROSTER!r}")
    webkit.click("#bt-sheet button", "Read the pasted roster")
    webkit.text("#bt-sheet", "Use this roster")
    webkit.wait_for("!document.querySelector('#bt-shield')")  # It would be a double tap.
    webkit.click("#bt-sheet button", "Use this roster")
    webkit.text("#battle[data-settled] #bt-panel-turn", "2 models")
    webkit.goto(f"{base_url}offline.html")
    webkit.text("#carry-held", "your battle")
    webkit.goto(f"{base_url}battle.html")
    webkit.text("#battle[data-settled] #bt-panel-turn", "2 models")


def test_the_map_answers_and_undoes(webkit, base_url):
    webkit.goto(f"{base_url}map.html")
    await_answer(webkit, "map")
    example = webkit.text("#mp-status", "Night Goblin")
    webkit.click('[data-do="clear"]')
    webkit.wait_for("!document.querySelector('#mp-status').textContent.includes('Night Goblin')")
    webkit.click('[data-do="undo"]')
    webkit.text("#mp-status", example)


def test_a_slow_answer_is_not_taken_for_an_ended_worker(webkit, site, serve, tmp_path):
    """The page must hear the worker's acknowledgement while the worker is still busy."""
    unused = shutil.ignore_patterns("*.html", "embedded", "offline-*")
    folder = shutil.copytree(site, tmp_path / "site", ignore=unused)
    (script,) = folder.glob("assets/python/*-worker.js")
    script.write_bytes(script.read_bytes() + SLOW_WORKER)
    (folder / "bare.html").write_text('<script src="assets/js/python.js"></script>')
    webkit.goto(f"{serve(folder)}bare.html")
    states = webkit.evaluate("""(async () => {
        await Wyrdlight.python.call({op: "roster", text: "Name,Ld\\nAnna,8"});
        const states = [];
        Wyrdlight.python.onState((state) => states.push(state));
        await Wyrdlight.python.call("slow");
        return states;
    })()""")
    assert states == ["ready"]
