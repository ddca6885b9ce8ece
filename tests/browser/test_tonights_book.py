"""A changed rule says so, and the book follows tonight's game, from a folder too."""

from playwright.sync_api import expect

from wyrdlight.packs.device import check_source, digest

OFF_HAND = {
    "id": "clumsy",
    "name": "Clumsy <b>",
    "summary": "The off hand is at −1 to hit.",
    "effects": [{"roll": "hit", "add": -1, "when": ["melee", "off-hand-attack"]}],
}
SOURCE = {
    "format": 2,
    "id": "ours",
    "title": "Our own",
    "summary": "For Thursdays.",
    "rules": [OFF_HAND],
    "patches": [{"entry": "core/bow", "figures": {"range": 21}}],
}
NOTE = "Changed by Our own. Clumsy <b>: The off hand is at −1 to hit."


def test_a_devices_pack_is_on_the_rules_that_it_changes_and_in_the_book(page, site, rulebook):
    top = f"{site.as_uri()}/"
    page.goto(f"{top}index.html")
    page.evaluate(
        """([source, digest]) => {
          Wyrdlight.ownPacks.save(source, digest, true);
          Wyrdlight.setup.set({ rules: ["ours"], rulings: {} });
        }""",
        [SOURCE, digest(check_source(rulebook, SOURCE))],
    )
    expect(page.locator("h2:visible").first).to_have_text("Our rules")
    expect(page.locator(".wl-tiles").last.locator("[data-standing=off]")).not_to_have_count(0)

    page.goto(f"{top}rules/core/two-weapons.html")
    page.emulate_media(media="print")
    expect(page.locator(".wl-change:visible").first).to_have_text(NOTE)
    expect(page.locator("[data-changes] + .wl-lead")).to_contain_text("no penalty to hit")
    expect(page.locator(".wl-as-written")).to_be_visible()
    page.emulate_media(media="screen")
    page.goto(f"{top}rules/core/sword.html")
    expect(page.locator(".wl-as-written")).to_have_css("display", "none")

    page.goto(f"{top}topics/weapons.html")
    bow = page.locator("tbody:has(th a[href$='core/bow.html'])")
    expect(bow.locator("td").first).to_have_text("21″")

    page.goto(f"{top}quick-reference.html")
    first = page.locator(".wl-sheet section").first
    expect(first.locator("h3")).to_have_text(SOURCE["title"], timeout=60_000)
    expect(page.locator(".wl-sheet .wl-change", has_text=NOTE).first).to_be_visible()

    page.goto(f"{top}book.html")
    expect(page.locator("#core--two-weapons .wl-change")).to_have_text(NOTE, timeout=60_000)
    page.locator("#ours--clumsy").wait_for()
    page.evaluate("Wyrdlight.setup.switchPack('ours', false)")
    expect(page.locator(".wl-change")).to_have_count(0)


def test_prices_and_previews_follow_the_order(tab, site_url):
    def price():
        tab.goto(f"{site_url}rules/core/lantern.html")
        return tab.locator(".wl-figures dd").first.inner_text(), tab.locator(".wl-change:visible")

    tab.goto(f"{site_url}tonight.html?rules=the-sewers,into-the-dark")
    shown, notes = price()
    assert (shown, notes.count()) == ("10 gc", 0)
    tab.goto(f"{site_url}tonight.html")
    tab.get_by_role("button", name="Move The Sewers later").click()
    expect(tab.get_by_role("button", name="Move The Sewers earlier")).to_be_focused()
    shown, notes = price()
    assert shown == "1 gc"
    expect(notes.first).to_have_text("Changed by The Sewers. Price is 1 gc, not 10 gc.")

    tab.goto(f"{site_url}rules/core/torch.html")
    tab.locator(".wl-lead a").first.hover()
    expect(tab.locator(".wl-preview .wl-change")).to_contain_text("Price is 1 gc")

    tab.goto(f"{site_url}rules/core/the-turn.html")
    tab.locator("[rel=next]").click()
    expect(tab.locator("[rel=prev]")).to_contain_text("The turn")
