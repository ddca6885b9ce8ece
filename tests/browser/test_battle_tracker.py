"""The battle tracker on a phone, as a player uses it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

TESTS = Path(__file__).parents[1]
BATTLE = TESTS / "battle" / "samples" / "battle-format-1.json"
ROSTER = TESTS / "rosters" / "samples" / "wardens.mordheim.yml"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
STORAGE_IS_FULL = """Storage.prototype.setItem = () => {
  throw new DOMException("full", "QuotaExceededError");
}"""
STORAGE_IS_BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""
LAYOUT_FAULTS = """() => {
  const controls = [...document.querySelectorAll(
    "#battle :is(button, select, textarea, summary, .wl-button, input:not([type=file]))")];
  const small = controls.filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return control.checkVisibility() && Math.min(width, height) < 43.5;
  });
  const wide = document.documentElement.scrollWidth > innerWidth;
  return [...small.map((control) => control.outerHTML), ...(wide ? ["scrolls sideways"] : [])];
}"""


class Tracker:
    def __init__(self, page, url):
        self.page = page
        self.said = page.locator("#bt-status")
        self.turn = page.locator("#bt-panel-turn")
        self.sheet = page.locator("#bt-sheet")
        self.notices = page.locator(".wl-toasts")
        page.goto(f"{url}battle.html")
        self.settle()

    def settle(self):
        self.page.wait_for_selector("#battle[data-settled]")

    def tap(self, name, within=None):
        (within or self.page.locator("#battle")).get_by_role("button", name=name).first.click()
        self.settle()

    def open(self, place):
        self.page.locator(f'#battle [data-open="{place}"]:visible').first.click()
        self.settle()

    def state(self, model, status):
        row = self.page.get_by_role("toolbar", name=model, exact=True)
        return row.get_by_role("button", name=status)

    def set(self, model, status):
        self.state(model, status).click()
        self.settle()

    def choose_file(self, label, file):
        self.page.get_by_label(label).set_input_files(file)

    def load(self):
        self.open("more")
        self.choose_file("Load a file", BATTLE)
        expect(self.turn).to_contain_text("Turn 1 of 5")
        self.settle()
        return self

    def mine(self):
        return self.page.evaluate("Wyrdlight.myWarbands.kept().warbands")

    def saved(self):
        self.open("more")
        with self.page.expect_download() as download:
            self.tap("Save to a file")
        return json.loads(Path(download.value.path()).read_text("utf-8"))


@pytest.fixture
def phone(warm_page):
    return warm_page(**PHONE)


@pytest.fixture
def new_phone(new_page):
    return new_page(**PHONE)


@pytest.fixture
def tracker(phone, site_url):
    return Tracker(phone, site_url)


def test_a_whole_short_battle(phone, site_url):
    tracker = Tracker(phone, site_url)
    tracker.open("import-0")
    tracker.choose_file("Choose a file", ROSTER)
    expect(tracker.sheet).to_contain_text("6 models")
    expect(tracker.sheet).to_contain_text("Moon Sickle unknown")
    tracker.tap("Use this roster")

    tracker.open("import-1")
    tracker.open("add-1")
    phone.get_by_text("Type one in").click()
    phone.get_by_label("Name", exact=True).fill("Snikch")
    tracker.tap("Ld: one less")
    phone.get_by_role("button", name="Add", exact=True).click()
    tracker.sheet.get_by_text("Skaven of Clan Eshin", exact=True).click()
    for _ in range(3):
        tracker.tap("+ Verminkin")
    tracker.tap("Done")
    expect(tracker.turn).to_contain_text("4 models, led by Snikch")
    tracker.tap("Psychology")
    tracker.tap("Start the battle")

    tracker.open("side-0")
    tracker.tap("Attack with Old Brann")
    tracker.tap("Snikch", tracker.sheet)
    phone.get_by_role("link", name="Open the close combat calculator").click()
    expect(phone.locator(".wl-calc [name=ws]")).to_have_value("4")
    expect(phone.locator(".wl-calc [data-key=owns] [data-remove=axe]")).to_have_count(2)
    expect(phone.get_by_role("status")).to_contain_text("3+")
    phone.go_back()
    tracker.tap("Go to Skaven")
    tracker.set("Verminkin 1", "Out of action")
    expect(tracker.said).to_contain_text("One more loss")
    tracker.tap("Old Brann", phone.get_by_role("group", name="Who did it?"))
    tracker.set("Snikch", "Out of action")
    tracker.tap("Undo")
    expect(tracker.state("Snikch", "Standing")).to_have_attribute("aria-pressed", "true")
    tracker.set("Verminkin 2", "Stunned")
    tracker.set("Verminkin 3", "Fleeing")

    tracker.open("turn")
    tracker.tap("Next:")
    expect(tracker.turn).to_contain_text("Verminkin 2 turns face up")
    tracker.tap("Done")
    expect(tracker.turn).to_contain_text("Ld 5 own 28%")
    tracker.tap("Rallied")
    expect(tracker.turn).to_contain_text("Ld 6 Snikch’s 42%")
    tracker.tap("Failed")

    expect(tracker.turn).to_contain_text("Süd Gate Wardens won")
    tracker.tap("Record the result")
    tracker.tap("Keep it in My warbands")
    phone.reload()
    tracker.settle()
    assert [each["battles"] for each in tracker.mine()] == [1, 1]
    expect(tracker.turn.get_by_role("link", name="Roll injuries")).to_have_count(2)


def test_a_double_tap_acts_once(tracker, phone):
    def twice(name, gap):
        button = tracker.turn.get_by_role("button", name=name).first
        button.hover()
        box = button.bounding_box()
        for pause in (gap, 0):
            phone.touchscreen.tap(box["x"] + 30, box["y"] + 20)
            phone.wait_for_timeout(pause)
        tracker.settle()

    for name in ("Try sample warbands", "Psychology", "Start the battle"):
        tracker.tap(name)
    twice("Next:", 120)
    expect(tracker.said).to_contain_text("Turn 1: Beastmen")
    expect(phone.locator("#bt-shield")).to_have_count(0)
    tracker.turn.get_by_role("button", name="Next:").focus()
    for _ in range(2):
        phone.keyboard.press("Enter")
    tracker.settle()
    turn = tracker.saved()["battle"]["turn"]
    assert (turn["number"], turn["side"]) == (2, 0)


def test_the_first_releases_stored_battle_becomes_my_warbands_once(new_phone, site_url):
    tracker = Tracker(new_phone, site_url)
    saved = json.loads(BATTLE.with_name("released-after-stored.json").read_text("utf-8"))
    new_phone.evaluate(
        "(text) => { localStorage[`${Wyrdlight.storage.prefix}battle`] = text; }",
        json.dumps({"format": 1, "data": {"saved": saved, "applied": []}}),
    )
    for _ in range(2):
        new_phone.reload()
        tracker.settle()
        battles = {each["name"]: each["battles"] for each in tracker.mine()}
        assert battles == {"Greys": 1, "Reds": 1, "Blues": 2}
    expect(tracker.turn).to_contain_text("Spear 1, Serious injury: Dead")


def test_a_reload_keeps_even_a_tap_that_python_never_saw(tracker, phone):
    tracker.load().open("side-1")
    phone.evaluate("() => { Wyrdlight.python.call = () => new Promise(() => {}); }")
    tracker.state("Boss", "Stunned").click()
    phone.reload()
    tracker.settle()
    expect(tracker.state("Boss", "Stunned")).to_have_attribute("aria-pressed", "true")
    tracker.tap("Undo")
    expect(tracker.state("Boss", "Standing")).to_have_attribute("aria-pressed", "true")


def test_half_typed_text_survives_a_reload(tracker, phone):
    tracker.open("side-0")
    tracker.open("warband-0")
    phone.get_by_label("Name", exact=True).fill("<b>Half")
    phone.reload()
    expect(tracker.sheet.locator("h2")).to_have_text("<b>Half")


def test_two_tabs_share_one_battle_and_lose_no_tap(new_phone, base_url):
    first = Tracker(new_phone, base_url).load()
    second = Tracker(new_phone.context.new_page(), base_url)
    for tab in (first, second):
        tab.open("side-1")
    for tab, model in ((first, "Boss"), (second, "Rat 1"), (first, "Rat 2"), (second, "Rat 3")):
        tab.state(model, "Knocked down").dispatch_event("click")
    for tab in (first, second):
        down = tab.page.locator("#bt-panel-side-1").get_by_label("Knocked down")
        expect(down.and_(tab.page.locator("[aria-pressed=true]"))).to_have_count(4)
    models = second.saved()["battle"]["warbands"][1]["models"]
    assert [model["status"] for model in models] == ["knocked-down"] * 4


@pytest.mark.parametrize("trouble", [STORAGE_IS_FULL, STORAGE_IS_BLOCKED], ids=["full", "blocked"])
def test_without_storage_it_says_so_and_still_saves_a_file(new_phone, site_url, trouble):
    new_phone.add_init_script(trouble)
    tracker = Tracker(new_phone, site_url)
    tracker.tap("Try sample warbands")
    expect(tracker.notices.get_by_text("full or blocked")).to_have_count(1)
    tracker.notices.get_by_label("Close this notice").click()
    tracker.tap("Start the battle")
    expect(tracker.said).to_contain_text("Not stored")
    assert tracker.saved()["battle"]["stage"] == "playing"


def test_the_browser_is_asked_to_keep_its_storage(new_phone, site_url):
    new_phone.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    Tracker(new_phone, site_url).tap("Try sample warbands")
    assert new_phone.evaluate("window.asked") is True


@pytest.mark.parametrize(("old", "new"), [('"stunned"', '"dazed"'), ("}]", "")])
def test_damaged_state_is_set_aside_and_offered(tracker, phone, old, new):
    tracker.load()
    key = phone.evaluate("Object.keys(localStorage).find((key) => key.endsWith(':battle'))")
    damaged = phone.evaluate("(key) => localStorage[key]", key).replace(old, new)
    phone.evaluate("([key, text]) => { localStorage[key] = text; }", [key, damaged])
    phone.reload()
    expect(tracker.turn).to_contain_text("Set up a battle")
    with phone.expect_download() as download:
        tracker.notices.get_by_role("button", name="Download it").click()
    assert Path(download.value.path()).read_text("utf-8") == damaged


def test_a_release_with_a_later_format_hands_python_the_older_one(tracker, phone):
    tracker.load()
    stored = phone.evaluate(
        "Wyrdlight.choices.formats.battle = 3, Wyrdlight.battleStore().read().stored"
    )
    assert (stored["format"], stored["saved"]["battle"]["stage"]) == (2, "playing")


def test_a_file_round_trips_and_a_foreign_one_changes_nothing(tracker):
    sample = json.loads(BATTLE.read_text("utf-8"))
    tracker.open("more")
    wide = {"name": "b.json", "mimeType": "", "buffer": BATTLE.read_text("utf-8").encode("utf-16")}
    tracker.choose_file("Load a file", wide)
    expect(tracker.turn).to_contain_text("Turn 1 of 5")
    tracker.open("more")
    tracker.choose_file("Load a file", ROSTER)
    expect(tracker.said).to_contain_text("not a saved battle")
    written = tracker.saved()["battle"]
    assert (written["turn"], written["scenario"]) == (
        sample["battle"]["turn"],
        sample["battle"]["scenario"],
    )


def test_a_file_brings_the_house_rules_that_its_battle_uses(new_page, site_url):
    source = {"format": 2, "id": "ours", "title": "Our rules", "summary": "For a test."}
    source["rules"] = [{"id": "fog", "name": "Fog", "summary": "It is foggy."}]
    here, there = (Tracker(new_page(**PHONE), site_url) for _ in range(2))
    here.page.evaluate(
        """async (source) => {
          const { result } = await Wyrdlight.python.call({ op: "digests", sources: [source] });
          Wyrdlight.ownPacks.save(source, result[0], true);
        }""",
        source,
    )
    for name in ("Our rules", "Try sample warbands", "Start the battle"):
        here.tap(name)
    there.open("more")
    text = json.dumps(here.saved()).encode()
    there.choose_file("Load a file", {"name": "b.json", "mimeType": "", "buffer": text})
    expect(there.turn).to_contain_text("this battle is played with Our rules")


def test_pasted_cells_are_previewed_as_text(tracker, phone):
    name = "<img src=x onerror=alert(1)>"
    cells = f"Name\tM\tWS\tBS\tS\tT\tW\tI\tA\tLd\n{name}\t4\t4\t4\t3\t3\t1\t4\t1\t8\n"
    tracker.open("import-1")
    phone.get_by_label("Or paste it here").fill(cells)
    tracker.tap("Read the pasted roster")
    expect(tracker.sheet).to_contain_text("No model is marked as the leader")
    phone.get_by_label("Leader").select_option(label=name)
    tracker.tap("Use this roster")
    expect(tracker.turn).to_contain_text(f"led by {name}")
    expect(phone.locator("#battle img")).to_have_count(0)


def test_a_pack_is_switched_from_the_set_up(tracker, phone):
    tracker.tap("Try sample warbands")
    tracker.tap("Into the Dark")
    expect(tracker.turn.get_by_role("button", name="Concealed groups")).to_have_count(2)
    assert phone.evaluate("Wyrdlight.setup.query()") == "rules-on=into-the-dark"
    unasked = tracker.turn.get_by_role("button", name="Psychology")
    expect(unasked).to_have_attribute("aria-pressed", "false")


def test_the_keyboard_sets_a_state_and_keeps_its_place(tracker, phone):
    tracker.load().open("side-1")
    tracker.state("Rat 1", "Standing").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        phone.keyboard.press(key)
    expect(phone.get_by_role("status")).to_contain_text("Rat 1 is stunned.")
    expect(tracker.state("Rat 1", "Stunned")).to_be_focused()
    tracker.open("turn")
    phone.get_by_role("button", name="Done").press("Enter")
    expect(phone.locator("#bt-step-rally h3")).to_be_focused()


def test_it_runs_in_firefox_from_a_folder(firefox, site):
    firefox.goto(f"{site.as_uri()}/battle.html")
    for action in ("samples", "start"):
        button = f"""document.querySelector('[data-settled] [data-do*="{action}"]')"""
        firefox.wait_for(f"{button} !== null")
        firefox.evaluate(f"{button}.click()")
    firefox.wait_for("document.querySelector('#bt-status').textContent.startsWith('Turn 1')")
    assert "Rout test" in firefox.evaluate("document.querySelector('#bt-panel-turn').innerText")


def test_every_screen_is_accessible_and_fits_a_phone(tracker, phone, axe):
    faults = []

    def check():
        phone.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        faults.extend(axe(phone, dark_too=True) + phone.evaluate(LAYOUT_FAULTS))

    for name in ("Into the Dark", "Psychology", "Add another warband"):
        tracker.tap(name)
    check()
    tracker.open("import-0")
    check()
    tracker.choose_file("Choose a file", ROSTER)
    expect(tracker.sheet).to_contain_text("Check the roster")
    check()
    tracker.load()
    tracker.open("side-0")
    check()
    for way in (
        "model-1",
        "attack-1 attack-1-5",
        "groups-0",
        "warband-0 more rules turn",
    ):
        tracker.open("side-0")
        for place in way.split():
            tracker.open(place)
            check()
    for name in ("Done", "Flees on", "Failed", "Record the result"):
        tracker.tap(name)
        check()
    assert not faults, "\n".join(faults)
