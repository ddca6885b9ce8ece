"""Sites that are built with other people's packs: a club's own, and a stranger's."""

import re
from html.parser import HTMLParser

import pytest
from playwright.sync_api import expect

PLANTED = (
    "\"'></title></script><img class=planted src=x onerror=alert(1)> "
    "[planted](x.md) {% planted %} &lt;"
)


@pytest.fixture(scope="module")
def url(club_site, serve):
    return serve(club_site)


def test_a_club_has_its_own_logo_address_and_topic(page, url):
    page.goto(url)
    expect(page.locator(".wl-brand img")).to_have_attribute("src", "./assets/img/club.svg")
    assert page.locator(".wl-brand img").evaluate("image => image.naturalWidth") > 0
    page.get_by_role("navigation").get_by_role("link", name="House rules", exact=True).click()
    expect(page.locator("link[rel=canonical]")).to_have_attribute(
        "href", "https://example.org/cellar/topics/house-rules.html"
    )
    page.goto(f"{url}topics/weapons.html?rules=club")
    expect(page.get_by_role("row", name="Crowbar")).to_contain_text("User+1a")


def test_a_clubs_rule_has_its_marks_backlinks_and_credit(page, url):
    page.goto(f"{url}rules/club/crowbar.html")
    assert page.locator(".wl-doubt").all_inner_texts() == ["assumed", "unknown"]
    expect(page.locator("h2:text('Referred to by') + ul")).to_have_text("Cellar damp")
    expect(page.locator(".wl-credit")).to_contain_text("by The Cellar Club")
    page.goto(f"{url}rules/club/cellar-damp.html")
    expect(page.locator(".wl-notice").last).to_have_text("Not in the source. The size of a drain.")


@pytest.mark.parametrize(("packs", "reach"), [("core", "24″"), ("club", "21″")])
def test_a_patched_figure_follows_tonights_game(page, url, packs, reach):
    page.goto(f"{url}rules/core/bow.html?rules={packs}")
    expect(page.locator(".wl-figures dd").first).to_have_text(reach)
    expect(page.locator(".wl-lead")).to_contain_text(reach)
    expect(page.get_by_text("Range is 21″, not 24″.")).to_be_visible(visible=packs == "club")


class Planted(HTMLParser):
    """Collects the elements and links that the stranger's texts would make as markup."""

    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        if "onerror" in values or values.get("class") == "planted" or values.get("href") == "x.md":
            self.found.append(self.get_starttag_text())


def test_a_strangers_words_are_markup_in_no_file(club_site):
    found = {}
    for path in (*club_site.rglob("*.html"), *club_site.rglob("*.svg")):
        parser = Planted()
        parser.feed(path.read_text("utf-8"))
        if parser.found:
            found[path] = parser.found
    assert found == {}


def test_a_strangers_words_stay_text_in_a_live_page(page, url):
    page.goto(f"{url}rules/stranger/rule.html")
    assert page.title() == f"{PLANTED} · {PLANTED}"
    expect(page.locator("h1")).to_have_text(PLANTED)
    expect(page.get_by_text("{{ 7*7 }}")).to_be_visible()
    page.get_by_role("button", name="Roll D6").click()
    expect(page.locator(".wl-rolled").first).to_contain_text(PLANTED)
    page.locator("strong + a").hover()
    expect(page.locator("#wl-preview b")).to_have_text(PLANTED)
    page.keyboard.press("/")
    page.keyboard.type("planted")
    expect(page.locator("dialog a b").first).to_contain_text(PLANTED)
    expect(page.locator(".planted")).to_have_count(0)


def test_a_draft_builds_and_its_words_stay_text(club_site):
    pages = club_site / "rules" / "marsh"
    wading = (pages / "wading.html").read_text(encoding="utf-8")
    assert "A guide costs 15 gc" in re.sub("</?span[^>]*>", "", wading)
    page = (pages / "odd-marks.html").read_text(encoding="utf-8")
    assert "alert(1)" in page
    assert "{nothing}" in page
    assert not re.search('<script>alert|="javascript:|id="c"|src="e.png"', page)
