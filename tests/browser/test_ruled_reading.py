"""A page picks the version that tonight's rulings call for, on screen and on paper."""

from playwright.sync_api import expect


def test_swapping_the_traps_moves_the_results(tab, site_url):
    tab.goto(f"{site_url}rules/into-the-dark/trap.html")
    tab.locator(".wl-ruling").get_by_label("Swap them").check()
    # A fifth of the way through the 36 rolls is a 5.
    tab.evaluate("Math.random = () => 0.2")
    tab.get_by_role("button", name="Roll 2D6").click()
    expect(tab.locator(".wl-rolled")).to_have_text("Rolled 5: Crud, That Smarts – Stunned.")
    tab.get_by_role("button", name="Raise the modifier").click()
    tab.emulate_media(media="print")
    printed = " ".join(tab.locator(".wl-roller").inner_text().split())
    assert "Chance at +1" in printed and "3–5 Crud, That Smarts Stunned." in printed


def test_weapons_sort_and_filter_by_what_is_shown(tab, site_url):
    def names():
        return tab.locator("section:has(#missile) tbody:not([hidden]) th").all_text_contents()

    ruling = "brimstone-and-iron/bow-minus-one=save"
    tab.goto(f"{site_url}topics/weapons.html?rules=brimstone-and-iron&ruling={ruling}")
    tab.locator("section:has(#missile)").get_by_role("button", name="Save").click()
    # A weapon with no figure goes last, as the bow would without the ruling.
    assert names().index("Bow") < names().index("Blowpipe")
    tab.get_by_label("Filter weapons by name").fill("ruling switched")
    assert set(names()) == {"Sling", "Short bow", "Bow", "Long bow"}


def test_a_preview_says_that_a_ruling_is_switched(tab, site_url):
    tab.goto(f"{site_url}rules/core/shooting-to-hit.html?ruling=core/natural-one=as-written")
    tab.locator(".wl-chips a[href$='natural-one.html']").first.hover()
    expect(tab.locator(".wl-preview")).to_contain_text("ruling switched")
