"""Tonight's game: one setting for the whole site, handed on by a link."""

import json
from pathlib import Path

import pytest
from harness.qr_codes import scanned
from playwright.sync_api import expect

SEWERS, NIGHT = "the-sewers", "fear-of-the-dark"
RULING, OPTION = "core/seven-plus", "six-hits"


def setup_of(page):
    return page.evaluate("Wyrdlight.setup.get()")


def choose(page, base_url, *packs):
    page.goto(f"{base_url}tonight.html")
    for pack in packs:
        page.check(f"input[value={pack}]")


def test_the_choice_holds_on_every_page_and_in_other_tabs(page, base_url, rulebook):
    other = page.context.new_page()
    other.goto(f"{base_url}index.html")
    choose(page, base_url, SEWERS)
    page.click("[data-rulings-of=core] summary")
    page.check(f'[data-ruling="{RULING}"] [value={OPTION}]')
    page.click(".wl-brand")
    for tab in (page, other):
        expect(tab.locator("#wl-tonight")).to_contain_text(rulebook.packs[SEWERS]["title"])
        expect(tab.locator("#wl-tonight")).to_contain_text("1 ruling")
        assert setup_of(tab) == {"rules": [SEWERS], "rulings": {RULING: OPTION}}
    packs = ["psychology", "miscasts", "spears-first"]
    page.evaluate("(rules) => Wyrdlight.setup.set({rules, rulings: {}})", packs)
    expect(page.locator("#wl-tonight")).to_contain_text("Psychology + 2 house rules")


def test_a_link_hands_it_on_and_the_opponent_may_keep_it(new_page, site_url):
    mine, theirs = new_page(), new_page()
    choose(mine, site_url, SEWERS, NIGHT)
    link = mine.input_value("#tonight-link")
    assert link == f"{site_url}tonight.html?rules={SEWERS},{NIGHT}&v=1"

    choose(theirs, site_url, "psychology")
    theirs.goto(link)
    assert setup_of(theirs)["rules"] == [SEWERS, NIGHT]
    theirs.goto(f"{site_url}index.html")
    assert theirs.evaluate("Wyrdlight.setup.fromLink()")

    theirs.click("#wl-tonight")
    theirs.get_by_role("button", name="Keep this set-up").click()
    later = theirs.context.new_page()
    later.goto(f"{site_url}index.html")
    assert setup_of(later)["rules"] == [SEWERS, NIGHT]


def test_the_qr_code_holds_the_link(tab, site_url):
    choose(tab, site_url, SEWERS, NIGHT)
    assert scanned(tab, "#tonight-code") == tab.input_value("#tonight-link")


def test_a_link_from_another_copy_can_be_pasted(tab, site_url):
    tab.goto(f"{site_url}tonight.html")
    tab.fill("#tonight-given", "hello")
    tab.keyboard.press("Enter")
    expect(tab.locator("#tonight-refused")).to_contain_text("holds no set-up")
    tab.fill("#tonight-given", f" file:///C:/site/tonight.html?rules={SEWERS}&v=1 ")
    tab.keyboard.press("Enter")
    expect(tab.locator(f"input[value={SEWERS}]")).to_be_checked()


@pytest.mark.parametrize(
    ("query", "notice", "rules"),
    [
        (f"rules={SEWERS},<img src=x>", "does not have <img src=x>", [SEWERS]),
        ("rules=__proto__&ruling=constructor=x", "does not have __proto__, constructor=x", []),
        (f"rules={SEWERS}&v=2", "from a newer Wyrdlight", None),
        (f"rules={SEWERS}&x={'x' * 9000}", "longer than 8000 characters", None),
    ],
    ids=["unknown pack", "built-in names", "newer", "too long"],
)
def test_a_link_that_cannot_be_followed_says_why(tab, site_url, query, notice, rules):
    tab.goto(f"{site_url}tonight.html?{query}")
    expect(tab.locator(".wl-toasts")).to_contain_text(notice)
    assert setup_of(tab) == {"rules": rules, "rulings": {}}


def store(page, site, text):
    page.goto((site / "tonight.html").as_uri())
    page.evaluate("(text) => localStorage.setItem('wyrdlight:tonight', text)", text)
    page.reload()


def test_the_first_stored_format_still_loads(page, site):
    saved = {"rules": [SEWERS], "rulings": {RULING: OPTION}}
    store(page, site, json.dumps({"format": 1, "data": saved | {"at": 1}}))
    assert setup_of(page) == saved


@pytest.mark.parametrize("text", ['{"format": 1, "da', '{"format": 2, "data": {}}'])
def test_an_unreadable_choice_is_offered_for_download(page, site, text):
    store(page, site, text)
    page.check(f"input[value={SEWERS}]")
    page.reload()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download it").click()
    assert Path(download.value.path()).read_text() == text


def test_blocked_storage_is_reported(page, site_url):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    choose(page, site_url, SEWERS)
    expect(page.locator(".wl-toasts")).to_contain_text("full or blocked")
    assert setup_of(page)["rules"] == [SEWERS]


@pytest.mark.parametrize("address", ["tonight.html?rules=psychology", "offline.html#missing"])
def test_the_pages_are_accessible(warm_page, site_url, axe, address):
    page = warm_page(viewport={"width": 360, "height": 640}, has_touch=True)
    page.goto(site_url + address)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    assert axe(page, dark_too=True) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_choice_goes_from_file_to_file_in_firefox(firefox, site):
    def follow(selector, address):
        firefox.evaluate(f"document.querySelector({selector!r}).click()")
        firefox.wait_for(f"location.href.endsWith({address!r}) && !!window.Wyrdlight?.setup")
        return firefox.evaluate("Wyrdlight.setup.get().rules")

    firefox.goto((site / "tonight.html").as_uri())
    firefox.evaluate(f"document.querySelector('[value={SEWERS}]').click()")
    assert follow(".wl-brand", "/index.html") == [SEWERS]
    assert follow("a[href$='glossary.html']", "/glossary.html") == [SEWERS]
    assert follow("#wl-tonight", "/tonight.html") == [SEWERS]
    firefox.evaluate("document.querySelector('[data-do=base]').click()")
    assert follow(".wl-brand", "/index.html") == []
