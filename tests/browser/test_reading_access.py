"""Every kind of page works for everyone: on a phone, with a screen reader, and with no scripts."""

import pytest
from harness.accessibility import DROP_REPEATS
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

# One page for each template, and for each large part of a rule's page.
TEMPLATES = [
    "index.html",
    "glossary.html?rules=psychology",
    "rulings.html",
    "different.html",
    "downloads.html",
    "quick-reference.html",
    "topics/darkness.html",
    "topics/weapons.html",
    "compare/index.html",
    "compare/darkness.html",
    "compare/bottle.html",
    "packs/index.html",
    "packs/meetings.html",
    "packs/psychology/index.html?rules=core",
    "packs/psychology/odds.html",
    "packs/brimstone-and-iron/compared.html?rules=brimstone-and-iron",
    "rules/core/captain.html",
    "rules/core/rout-test.html?rules=psychology",
    "rules/core/to-wound.html",
    "rules/brimstone-and-iron/arquebus.html?rules=core",
    "rules/into-the-dark/trap.html",
    "manual/writing-a-pack.html",
]
# The same markup with other contents, which may still be too wide or too small.
OTHER_CONTENTS = [
    "rules/core/artillery-die.html",
    "rules/core/dwarf.html",
    "rules/fear-of-the-dark/dawn-raid.html",
    "rules/into-the-dark/torch.html",
    "rules/into-the-dark/warband-gifts.html",
    "manual/index.html",
    "manual/pack-format.html",
]

# A link inside a sentence is as tall as its line, and the guidelines allow that.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((each) => each.checkVisibility() && getComputedStyle(each).display !== "inline")
  .map((each) => each.closest("label") ?? each)
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 120))"""

TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("main *")]
  .filter((each, at) => !at || /auto|scroll/.test(getComputedStyle(each).overflowX))
  .filter((each) => each.scrollWidth > Math.min(each.clientWidth + 1, 360))
  .map((each) => each.outerHTML.slice(0, 120))"""


@pytest.mark.parametrize("address", TEMPLATES + OTHER_CONTENTS)
def test_a_phone_light_and_dark(warm_page, site_url, axe, address):
    page = warm_page(**PHONE)
    page.goto(site_url + address)
    assert page.evaluate(SMALL_TARGETS) + page.evaluate(TOO_WIDE) == []
    if address in TEMPLATES:
        page.evaluate(DROP_REPEATS)
        assert axe(page, dark_too=True) == []


@pytest.mark.parametrize(
    "address", ["index.html", "topics/weapons.html", "rules/into-the-dark/trap.html"]
)
def test_a_desktop(tab, site_url, axe, address):
    """What a wide screen changes: the frame, a table's headings and a calculator's columns."""
    tab.goto(site_url + address)
    tab.evaluate(DROP_REPEATS)
    assert axe(tab, dark_too=True) == []


def test_what_opens_over_a_page(warm_page, site_url, axe):
    page = warm_page(**PHONE)
    page.goto(f"{site_url}rules/into-the-dark/warband-gifts.html?rules=psychology")
    page.get_by_role("table").get_by_role("link", name="Darksight").tap()
    expect(page.locator("#wl-preview")).to_be_visible()
    assert axe(page, dark_too=True) == []
    page.get_by_role("button", name="Menu").tap()
    assert axe(page, dark_too=True) + page.evaluate(SMALL_TARGETS) == []
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type("rout")
    expect(page.locator("dialog a").first).to_be_visible()
    assert axe(page, dark_too=True) + page.evaluate(SMALL_TARGETS) == []


def test_with_no_scripts_the_menu_rules_and_tables_still_read(new_page, base_url):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(f"{base_url}index.html")
    expect(page.get_by_role("button", name="Search")).to_be_hidden()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("navigation").get_by_role("link", name="Weapons").click()
    named = page.get_by_role("rowheader", name="Long rifle", exact=True)
    expect(page.get_by_role("row").filter(has=named)).to_contain_text("48″")
    page.goto(f"{base_url}rules/into-the-dark/trap.html")
    expect(page.locator(".wl-roller").get_by_role("row", name="Stunned")).to_contain_text("4/9")
    expect(page.get_by_role("button", name="Roll 2D6")).to_be_hidden()
