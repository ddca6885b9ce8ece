"""The calculators in real browsers, against the same core in CPython."""

import json
import re
import shutil
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from harness.accessibility import DROP_REPEATS
from harness.choosing import choose
from playwright.sync_api import expect

from wyrdlight.answers import calculate
from wyrdlight.calculators import CALCULATORS
from wyrdlight.forms.reply import handle
from wyrdlight.questions.links import query

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
SAMPLE_LINKS = json.loads((Path(__file__).parents[1] / "forms/share-links.json").read_text())
PACKS = ["brimstone-and-iron", "psychology", "into-the-dark"]
# For each calculator: what its link holds, and the number that is then typed.
QUESTIONS = {
    "darkness": ({"race": "skaven"}, {"distance": "7,5"}),
    "shooting": ({"weapon": "Long Bow", "has-light": "yes"}, {"distance": '5"'}),
    "melee": ({"off-hand": "dagger", "frenzy": "1"}, {"attacks": "3"}),
    "bottle": ({"out-of-action": "5"}, {"leadership": "9"}),
    "psychology": ({"test": "terror"}, {"leadership": "9"}),
    "hazards": ({"hazard": "trap"}, {"wounds": "2"}),
    "cast": ({"spell": "zzap", "has-light": "1", "distance": "4"}, {"toughness": "4"}),
    "duel": ({"a-weapon": "axe", "charger": "b"}, {"a-ws": "5"}),
    "gang": ({"b-strength": "5"}, {"count": "3"}),
    "rank-melee": ({"save": "5"}, {"toughness": "4"}),
    "rank-shooting": ({"has-light": "1", "distance": "4"}, {"bs": "5"}),
    "compare-melee": ({"b-toughness": "1"}, {"strength": "4"}),
    "compare-shooting": ({"has-light": "1", "distance": "4"}, {"bs": "5"}),
    "injury": ({"skills": "extra-tough"}, {"hero": "1"}),
    "advance": ({"race": "dwarf", "strength": "4"}, {"hero": "1"}),
    "exploration": ({"skills": "wyrdstone-hunter"}, {"dice": "7"}),
    "rarity": ({"item": "gromril-axe"}, {"heroes": "3"}),
}
LONG_DUEL = {"wounds": 7, "attacks": 10, "weapon": "sword", "off-hand": "torch", "save": 2}
LONG_DUEL |= {"toughness": 5, "b-ws": 4, "skills": "stupid,step-aside", "helmet": 1, "parry": 1}
NOTE_REPLIES = """() => {
    const {call} = Wyrdlight.python;
    window.states = [];
    Wyrdlight.python.call = async (request) => {
        const reply = await call(request);
        if (reply.result.state) states.push(reply.result.state);
        return reply;
    };
}"""
NEVER_STARTS = "window.Wyrdlight = {python: {call: () => new Promise(() => {}), onState() {}}}"
SAME_MARKUP = """(slots) => Object.entries(slots).every(([slot, html]) => {
    const drawn = document.querySelector(`[data-slot=${slot}]`);
    return Object.assign(drawn.cloneNode(), {innerHTML: html}).isEqualNode(drawn);
})"""


def field(page, name):
    return page.locator(f".wl-calc [name={name}]")


def status(page):
    return page.get_by_role("status")


def settle(page, state="live"):
    expect(page.locator(".wl-calc")).to_have_attribute("data-state", state)


def open_calculator(page, address):
    page.goto(address)
    settle(page)


def link_of(page, holding=""):
    """Return the address's query, once a pause in the typing has put some text in it."""
    page.wait_for_function("(text) => location.search.includes(text)", arg=holding)
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


def summary(rulebook, name, inputs, rules=None, rulings=None):
    return calculate(rulebook, name, inputs, rules, rulings, alternatives=False)["summary"]


def in_cpython(rulebook, name):
    """Return the summary of a calculator's question, and its slots with every exact figure."""
    linked, typed = QUESTIONS[name]
    request = {"name": name, "inputs": linked | typed, "rules": PACKS, "root": "../"}
    request["alternatives"] = False  # Or a busy machine would be told to ask again.
    slots = handle(rulebook, request)["slots"]
    drawn = {slot: slots[slot] for slot in ("headline", "charts", "reasons")}
    return summary(rulebook, name, linked | typed, PACKS), drawn


def at(base_url, calculators):
    """Each page in a folder starts Python anew, in the same way, so one stands for them all."""
    return ["duel"] if base_url.startswith("file:") else calculators


def test_every_calculator_answers_as_cpython_does(page, base_url, rulebook):
    for name in at(base_url, CALCULATORS):
        linked, typed = QUESTIONS[name]
        open_calculator(page, f"{base_url}calculators/{name}.html?{query(linked, PACKS)}")
        for key, text in typed.items():
            field(page, key).set_checked(True) if key == "hero" else field(page, key).fill(text)
        settle(page)
        words, slots = in_cpython(rulebook, name)
        expect(status(page)).to_have_text(words)
        assert page.evaluate(SAME_MARKUP, slots), name
        assert (
            link_of(page, urlencode(typed, safe=",")).items()
            >= (typed | {"rules": ",".join(PACKS), "v": "1"}).items()
        )


def test_an_answer_and_a_ranking_are_the_same_in_firefox(firefox, base_url, rulebook):
    is_live = "document.querySelector('.wl-calc').dataset.state === 'live'"
    for name in at(base_url, ["shooting", "rank-melee"]):
        linked, typed = QUESTIONS[name]
        firefox.goto(f"{base_url}calculators/{name}.html?{query(linked, PACKS)}")
        firefox.wait_for(is_live)
        for key, text in typed.items():
            firefox.evaluate(
                f"Object.assign(document.getElementById('in-{key}'), {{value: {text!r}}})"
                ".dispatchEvent(new Event('input', {bubbles: true}))"
            )
        firefox.wait_for(is_live)
        words, slots = in_cpython(rulebook, name)
        assert firefox.evaluate("document.querySelector('[role=status]').textContent") == words
        assert firefox.evaluate(f"({SAME_MARKUP})({json.dumps(slots)})"), name


def test_links_of_the_first_release_keep_their_answers(tab, site_url):
    for link, chance in SAMPLE_LINKS.items():
        open_calculator(tab, f"{site_url}calculators/{link}")
        expect(tab.locator(".wl-odds small")).to_have_text(chance)


def test_the_address_gives_another_reader_the_same_answer(new_page, site_url):
    mine, theirs = new_page(), new_page()
    theirs.goto(f"{site_url}tonight.html")
    theirs.check("[value=fear-of-the-dark]")
    open_calculator(mine, f"{site_url}calculators/shooting.html")
    field(mine, "cover").check()
    choose(mine, "weapon", "Crossbow")
    expect(status(mine)).to_contain_text("5+ to hit, 3+ to wound")
    link_of(mine, "crossbow")
    open_calculator(theirs, mine.evaluate("location.href"))
    expect(status(theirs)).to_have_text(status(mine).inner_text())
    expect(field(theirs, "cover")).to_be_checked()
    open_calculator(theirs, f"{site_url}calculators/shooting.html?cover=1")
    expect(status(theirs)).to_contain_text("6+ to hit")


def test_the_back_button_returns_to_an_edit_made_just_before_leaving(tab, site_url):
    open_calculator(tab, f"{site_url}calculators/melee.html")
    tab.evaluate("""() => {
        const ws = Object.assign(document.getElementById("in-ws"), {value: "6"});
        ws.dispatchEvent(new Event("input", {bubbles: true}));
        document.querySelector(".wl-brand").click();
    }""")
    tab.wait_for_url("**/index.html")
    tab.go_back()
    assert link_of(tab)["ws"] == "6"


def test_the_built_answer_shows_only_for_its_own_question(page, site_url, rulebook):
    page.route("**/python.js", lambda route: route.fulfill(body=NEVER_STARTS))
    melee, roll = f"{site_url}calculators/melee.html", page.locator(".wl-roll")
    page.goto(melee)
    expect(status(page)).to_have_text(summary(rulebook, "melee", {}))
    page.reload()
    expect(roll).to_be_visible()

    field(page, "ws").fill("5")
    assert roll.is_hidden() and "%" not in status(page).inner_text()
    assert link_of(page, "ws=")["ws"] == "5"
    page.goto(f"{melee}?strength=5")
    assert roll.is_hidden() and field(page, "strength").input_value() == "5"
    page.goto(f"{site_url}tonight.html")
    page.check("[value=the-sewers]")
    page.route("**/calculator.js", lambda route: route.fulfill(body=""))
    page.goto(melee)
    assert roll.is_hidden() and page.locator("[role=status]").is_hidden()


def test_without_javascript_the_built_answer_is_there(new_page, site, rulebook):
    page = new_page(java_script_enabled=False)
    page.goto((site / "calculators/bottle.html").as_uri())
    expect(status(page)).to_have_text(summary(rulebook, "bottle", {}))


def test_folded_fields_are_not_laid_out(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto((site / "calculators/melee.html").as_uri())
    folded = page.locator(".wl-question details:not([open]) .wl-field")
    assert set(folded.evaluate_all("(all) => all.map((it) => it.getClientRects().length)")) == {0}


def test_an_older_answer_never_replaces_a_newer(tab, site_url, rulebook):
    open_calculator(tab, f"{site_url}calculators/melee.html")
    tab.evaluate("""() => {
        const {call} = Wyrdlight.python, status = document.querySelector("[role=status]");
        const gate = new Promise((resolve) => (window.openGate = resolve));
        Wyrdlight.python.call = (request) => gate.then(() => call(request));
        window.said = [];
        const note = () => said.push(status.textContent);
        new MutationObserver(note).observe(status, {childList: true});
    }""")
    for strength in "1", "2", "6":
        field(tab, "strength").fill(strength)
    expect(tab.locator(".wl-workings")).to_have_css("opacity", "0")
    tab.evaluate("openGate()")
    settle(tab)
    answers = [words for words in tab.evaluate("said") if "%" in words]
    assert answers == [summary(rulebook, "melee", {"strength": 6})]


def test_a_long_duel_gives_way_to_the_next_question_and_still_ends(tab, site_url, rulebook):
    packs = ["into-the-dark"]
    tab.goto(f"{site_url}calculators/duel.html?{query(LONG_DUEL, packs)}")
    expect(status(tab)).to_have_text("Working it out…")
    tab.evaluate(NOTE_REPLIES)
    field(tab, "a-wounds").fill("1")
    expect(status(tab)).to_have_text(summary(rulebook, "duel", LONG_DUEL | {"a-wounds": 1}, packs))
    field(tab, "a-wounds").fill("")
    whole = summary(rulebook, "duel", LONG_DUEL, packs)
    expect(status(tab)).to_have_text(whole, timeout=60_000)
    # Had the long one been finished before the short, its answer would have been kept and ready.
    states = tab.evaluate("states")
    assert states[states.index("live") + 1] == "working"


def test_bad_inputs_are_marked_beside_their_fields(tab, site_url):
    tab.goto(f"{site_url}calculators/shooting.html?bs=11&wounds=<img src=x>&colour=red")
    settle(tab, "invalid")
    expect(tab.locator(".wl-toasts")).to_contain_text("colour")
    expect(tab.locator(".wl-roll")).to_be_hidden()
    for name in "bs", "wounds":
        expect(field(tab, name)).to_be_visible()
        expect(field(tab, name)).to_have_attribute("aria-invalid", "true")
        expect(field(tab, name)).to_have_accessible_description(re.compile("from 0 to 10"))
        field(tab, name).fill("2")
    settle(tab)
    expect(tab.locator("[aria-invalid]")).to_have_count(0)


def test_a_profile_fills_the_form_over_what_was_typed(tab, site_url, rulebook):
    profile = next(
        e for e in rulebook.choose([]).of_type("profile") if e["slug"] == "vampire-leader"
    )
    open_calculator(tab, f"{site_url}calculators/melee.html?ws=1")
    choose(tab, "profile", "Vampire")
    for name, stat in (("ws", "WS"), ("strength", "S"), ("attacks", "A")):
        expect(field(tab, name)).to_have_value(str(profile["profile"][stat]))
    expect(field(tab, "ws")).to_have_attribute("placeholder", str(profile["profile"]["WS"]))
    field(tab, "ws").fill("1")
    expect(status(tab)).to_contain_text("5+ to hit")
    tab.get_by_role("button", name="Reset").click()
    expect(status(tab)).to_have_text(summary(rulebook, "melee", {}))


def test_a_ruling_and_a_pack_are_switched_from_the_answer(tab, site_url, rulebook):
    inputs, ruling = {"weapon": "dagger", "strength": 4}, {"core/no-armour": "always-six"}
    other = summary(rulebook, "melee", inputs, [], ruling)
    open_calculator(tab, f"{site_url}calculators/melee.html?{query(inputs)}")
    switch = tab.locator('[data-ruling="core/no-armour"] label', has_text=other).locator("input")
    switch.check()
    expect(status(tab)).to_have_text(other)
    expect(switch).to_be_focused()
    assert link_of(tab, "ruling=")["ruling"] == "core/no-armour=always-six"

    tab.click("[data-slot=packs] summary")
    tab.check("[data-switch=the-sewers]")
    expect(status(tab)).to_have_text(summary(rulebook, "melee", inputs, ["the-sewers"], ruling))
    tab.goto(f"{site_url}index.html")
    assert tab.evaluate("Wyrdlight.setup.get()") == {
        "rules": None,
        "on": ["the-sewers"],
        "rulings": ruling,
    }


def test_a_rules_page_holds_its_calculators(tab, site_url, rulebook):
    entry = next(e for e in rulebook.entries.values() if len(e.get("calculators", ())) > 1)
    second = entry["calculators"][1]
    open_calculator(tab, f"{site_url}rules/{entry['id']}.html")
    assert link_of(tab) == {}
    tab.click(f"[data-tab={second}]")
    settle(tab)
    inputs = link_of(tab, "calc=")
    assert (inputs.pop("calc"), inputs.pop("rules"), inputs.pop("v")) == (
        second,
        entry["pack"],
        "1",
    )
    tab.reload()
    settle(tab)
    expect(status(tab)).to_have_text(summary(rulebook, second, inputs, [entry["pack"]]))


def test_a_weapons_page_asks_for_a_lost_figure_and_leads_on(tab, site_url):
    tab.goto(f"{site_url}rules/brimstone-and-iron/volley-gun.html")
    settle(tab)
    field(tab, "weapon-strength").fill("")
    settle(tab, "asking")
    field(tab, "weapon-strength").fill("4")
    settle(tab)
    tab.get_by_role("link", name="Which missile weapon?").click()
    settle(tab)
    expect(field(tab, "weapon")).to_have_value("volley-gun")
    expect(tab.locator(".wl-curve")).to_be_visible()


def test_the_page_says_so_when_python_cannot_start(page, site, serve, tmp_path, problems):
    broken = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("python"))
    page.goto(f"{serve(broken)}rules/core/sword.html")
    expect(page.locator(".wl-stopped")).to_be_visible()
    expect(page.locator(".wl-roll")).to_be_visible()
    field(page, "ws").fill("4")
    settle(page, "failed")
    expect(page.locator(".wl-roll")).to_be_hidden()

    shutil.copytree(site / "assets/python", broken / "assets/python")
    page.locator(".wl-stopped").get_by_role("button", name="Try again").click()
    expect(status(page)).to_contain_text("3+ to hit")
    expect(page.locator(".wl-stopped")).to_be_hidden()
    problems.clear()


def test_one_thumb_changes_a_number_with_the_answer_in_view(warm_page, site_url):
    page = warm_page(**PHONE)
    open_calculator(page, f"{site_url}calculators/melee.html")
    expect(status(page)).to_be_in_viewport(ratio=1)
    page.get_by_text("Target: more").tap()
    less, more = (page.get_by_label(f"{verb} Armour save") for verb in ("Decrease", "Increase"))
    for button, value in ((less, "6"), (less, "5"), (more, "6"), (more, "")):
        button.tap()
        expect(field(page, "save")).to_have_value(value)
        settle(page)
        assert (f"{value}+ save" in status(page).inner_text()) == bool(value)
        expect(status(page)).to_be_in_viewport(ratio=1)
    page.get_by_label("Go to the chart").tap()
    expect(page.locator(".wl-bars").first).to_be_in_viewport(ratio=1)


def test_the_answer_stays_above_a_phones_keyboard(warm_page, site_url):
    page = warm_page(**PHONE)
    page.goto(f"{site_url}calculators/shooting.html")
    page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: innerHeight - 250 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    expect(page.locator(".wl-verdict")).to_have_css("bottom", "250px")


def test_the_keyboard_reaches_and_changes_everything(tab, site_url, rulebook):
    open_calculator(tab, f"{site_url}calculators/melee.html")
    field(tab, "ws").focus()
    for key in "ArrowUp", "Tab", "5", "Enter":
        tab.keyboard.press(key)
    expect(field(tab, "strength")).to_be_focused()
    tab.get_by_text("Warrior: more").locator("..").press("Enter")
    field(tab, "frenzy").press("Space")
    inputs = {"ws": 4, "strength": 5, "frenzy": True}
    expect(status(tab)).to_have_text(summary(rulebook, "melee", inputs))
    tab.locator("[data-clear]:visible").press("Enter")
    expect(field(tab, "frenzy")).not_to_be_checked()


def test_calculators_are_accessible_on_a_phone(warm_page, site_url, axe):
    page = warm_page(**PHONE)
    for address, state in {
        "calculators/melee.html?weapon=dagger&strength=4": "live",
        "calculators/rank-shooting.html?rules=brimstone-and-iron": "live",
        "calculators/bottle.html?models=many": "invalid",
        "calculators/hazards.html": "live",
        "calculators/shooting.html?weapon=volley-gun&rules=brimstone-and-iron": "asking",
        "calculators/hazards.html?hazard=trap&rules=core#for=page": "invalid",
    }.items():
        page.goto(site_url + address)
        settle(page, state)
        if state == "live":
            page.wait_for_selector("[data-complete]")
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
        small = page.locator(".wl-calc :is(button, select, summary, .wl-check, .wl-stepper input)")
        sizes = small.evaluate_all(
            "(all) => all.map((each) => [each.offsetWidth, each.offsetHeight])"
        )
        assert min(min(size) for size in sizes if any(size)) >= 44, address
        page.evaluate(DROP_REPEATS)
        assert axe(page, dark_too=True) == [], address
