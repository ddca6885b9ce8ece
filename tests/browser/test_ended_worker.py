"""A shared worker that the browser ends or freezes, and one that is only slow."""

import pytest
from playwright.sync_api import expect

# Timers stand still, so nothing here can be noticed by running out of patience.
NO_TIMERS = "window.setTimeout = () => 0"
WATCH = """() => {
  window.states = [];
  Wyrdlight.python.onState((state) => states.push(state));
}"""
SHOW = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
ASK = "Wyrdlight.python.call({op: 'roster', text: 'Name,Ld\\nAnna,8\\n'})"
WORKER = "**/*-worker.js"


def open_bottle(page, top):
    page.goto(f"{top}calculators/bottle.html?models=10&out-of-action=5&leadership=8")
    expect(page.locator(".wl-calc[data-state=live][data-complete]")).to_be_attached()
    page.evaluate(WATCH)


@pytest.fixture
def end_worker(browser, page):
    """End the page's shared worker, as a phone does: with no word to the page."""
    devtools = browser.new_browser_cdp_session()
    ours = page.context.new_cdp_session(page).send("Target.getTargetInfo")["targetInfo"]

    def end():
        (worker,) = (
            target
            for target in devtools.send("Target.getTargets")["targetInfos"]
            if target["type"] == "shared_worker"
            and target["browserContextId"] == ours["browserContextId"]
        )
        devtools.send("Target.closeTarget", {"targetId": worker["targetId"]})

    yield end
    devtools.detach()


def test_an_ended_worker_is_replaced_on_return_with_no_wait(page, site_url, end_worker):
    open_bottle(page, site_url)
    page.evaluate(NO_TIMERS)
    page.evaluate(SHOW, True)
    end_worker()
    page.wait_for_function("states.length === 2")
    page.evaluate(SHOW, False)
    page.wait_for_function("states.length === 3")

    end_worker()
    page.locator("[name=leadership]").fill("9")
    expect(page.get_by_role("status")).to_contain_text("83%")
    assert page.workers == [], "the next pages should still share one worker"


def test_without_locks_a_silent_worker_is_replaced_after_a_second(page, site_url, end_worker):
    page.add_init_script("navigator.locks.request = () => new Promise(() => {})")
    page.clock.install()
    open_bottle(page, site_url)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    end_worker()
    page.wait_for_function("navigator.locks.query().then(({held}) => !held.length)")
    page.evaluate(f"void {ASK}.then((reply) => (window.reply = reply))")
    page.clock.run_for(1100)
    assert page.evaluate("states")[:2] == ["ready", "starting"]
    page.clock.resume()
    page.wait_for_function("window.reply?.result")


def test_a_slow_answer_is_waited_for(page, site_url):
    """The test holds the reply back, and runs the clock on."""
    page.add_init_script("""{
      const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
      window.late = [];
      Object.defineProperty(MessagePort.prototype, "onmessage", {set(receive) {
        set.call(this, (event) =>
          window.slow && event.data?.kind === "reply"
            ? late.push(() => receive(event)) : receive(event));
      }});
    }""")
    page.clock.install()
    open_bottle(page, site_url)
    page.evaluate(f"window.slow = true; void {ASK}.then((reply) => (window.reply = reply))")
    page.wait_for_function("late.length")
    page.evaluate(SHOW, True)
    page.evaluate(SHOW, False)
    page.clock.fast_forward(14_000)
    page.evaluate("late[0]()")
    assert page.evaluate("[states, 'result' in reply]") == [["ready"], True]


@pytest.mark.parametrize(("touch_points", "guarded"), [(5, True), (0, False)])
def test_pyodide_can_tell_an_ipad_from_a_mac(page, site, site_url, touch_points, guarded):
    (script,) = site.glob("assets/python/*-worker.js")
    as_mac = "Object.defineProperty(WorkerNavigator.prototype, 'platform', {value: 'MacIntel'});"
    page.route(WORKER, lambda route: route.fulfill(body=as_mac + script.read_text("utf-8")))
    page.add_init_script(
        "delete window.SharedWorker;"
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})"
    )
    with page.expect_worker() as started:
        open_bottle(page, site_url)
    # What Pyodide 0.27 and 0.29 look at.
    seen = started.value.evaluate("[navigator.platform, navigator.userAgent]")
    assert ["iPad" in each for each in seen] == [guarded, guarded]
