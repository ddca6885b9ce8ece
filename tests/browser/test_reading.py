"""Reading rules: previews, dice tables, weapon tables, comparisons and paper."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def darksight_link(page, base_url):
    page.goto(f"{base_url}rules/into-the-dark/warband-gifts.html")
    return page.get_by_role("table").get_by_role("link", name="Darksight")


def test_hover_and_focus_preview_a_rule(page, base_url):
    link, preview = darksight_link(page, base_url), page.locator("#wl-preview")
    link.hover()
    expect(preview).to_contain_text("sees 9″ into the dark")
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    link.focus()
    page.keyboard.press("Tab")
    expect(preview).to_contain_text("One of the true undead")


def test_a_first_tap_previews_and_a_second_opens(warm_page, site_url):
    page = warm_page(**PHONE)
    link = darksight_link(page, site_url)
    link.tap()
    expect(page.locator("#wl-preview")).to_be_in_viewport(ratio=1)
    assert "warband-gifts" in page.url
    link.tap()
    expect(page.locator("h1")).to_have_text("Darksight")


def test_a_list_opens_a_rule_in_one_tap(warm_page, site_url):
    page = warm_page(**PHONE)
    page.goto(site_url)
    page.get_by_role("link", name="Underground", exact=True).tap()
    page.get_by_role("link", name="Lost table Into the Dark").tap()
    expect(page.locator("h1")).to_have_text("Lost table")


def chances(page):
    return page.locator(".wl-roller tbody td small").all_inner_texts()


def roll(page, random):
    page.evaluate("value => { Math.random = () => value }", random)
    page.get_by_role("button", name="Roll ").click()
    return page.locator(".wl-roller tr[aria-current]")


def test_a_dice_table_shows_chances_and_marks_the_row_rolled(tab, site_url):
    tab.goto(f"{site_url}rules/into-the-dark/trap.html")
    # Of 36 rolls: none is 1, one is 2, nine are 3-5, sixteen 6-8, seven 9-10 and three 11-12.
    assert chances(tab) == ["", "1/36", "1/4", "4/9", "7/36", "1/12"]
    expect(roll(tab, 0.5)).to_contain_text("Stunned")
    expect(tab.locator(".wl-rolled")).to_have_text("Rolled 7: Crud, That Smarts – Stunned.")
    expect(roll(tab, 0.999)).to_contain_text("Graceful Turn")


def test_a_modifier_never_reaches_a_row_that_needs_a_natural_roll(tab, site_url):
    tab.goto(f"{site_url}rules/into-the-dark/lost.html")
    tab.get_by_role("button", name="Raise the modifier").click()
    assert chances(tab) == ["", "1/6", "1/6", "1/6", "1/3", "1/6"]
    expect(roll(tab, 4.5 / 6).locator("[data-name]")).to_have_text("No Problem")
    expect(tab.locator(".wl-rolled")).to_contain_text("Rolled 5 + 1 = 6")
    tab.get_by_label("Modifier", exact=True).fill("99")
    expect(tab.locator(".wl-rolled")).to_contain_text("from -6 to 6")


def test_a_dice_table_follows_its_rulings(tab, site_url):
    tab.goto(f"{site_url}rules/into-the-dark/trap.html")
    tab.locator(".wl-ruling").get_by_label("A natural double 1").check()
    assert chances(tab)[:2] == ["1/36", ""]
    tab.locator(".wl-ruling").get_by_label("Swap them").check()
    expect(roll(tab, 0.5)).to_contain_text("Knocked down")


def missile_weapons(page):
    return page.locator("section:has(#missile) tbody:not([hidden]) th").all_text_contents()


def test_weapon_tables_sort_and_filter(tab, site_url):
    tab.goto(f"{site_url}topics/weapons.html")
    by_range = tab.get_by_role("button", name="Range")
    by_range.click()
    by_range.click()
    assert set(missile_weapons(tab)[:2]) == {"Long rifle", "Double-barrelled hunting rifle"}
    tab.get_by_label("Filter weapons by name").fill("long bow")
    tab.get_by_label("Filter weapons by pack").select_option("brimstone-and-iron")
    assert missile_weapons(tab)[0] == "Long bow"
    expect(tab.get_by_role("heading", name="Shields")).to_be_hidden()


def test_the_weapon_filter_and_order_survive_back(tab, site_url):
    tab.goto(f"{site_url}topics/weapons.html")
    words = tab.get_by_label("Filter weapons by name")
    words.fill("iron")
    assert "Arquebus" not in missile_weapons(tab)  # It is from Brimstone and Iron.
    words.fill("bow")
    tab.get_by_role("button", name="Range").click()
    shown = missile_weapons(tab)
    tab.get_by_role("link", name="Short bow").first.click()
    expect(tab.locator("h1")).to_have_text("Short bow")
    tab.go_back()
    expect(words).to_have_value("bow")
    assert missile_weapons(tab) == shown != sorted(shown)


def test_a_users_strength_sorts_as_a_humans(tab, site_url):
    tab.goto(f"{site_url}topics/weapons.html")
    orders = {
        name: tab.locator(
            f'tbody:has(th a[href$="core/{name}.html"]) [data-order]'
        ).first.get_attribute("data-order")
        for name in ("fist", "flail")
    }
    assert orders == {"fist": "2", "flail": "5"}


def test_weapon_tables_open_on_tonights_weapons(tab, site_url):
    tab.goto(f"{site_url}topics/weapons.html?rules=brimstone-and-iron")
    assert {"Arquebus", "Handgun"}.intersection(missile_weapons(tab)) == {"Arquebus"}


def test_a_rule_says_when_it_is_off_or_replaced(tab, site_url):
    tab.goto(f"{site_url}rules/psychology/bottle-test.html?rules=core")
    expect(tab.get_by_text("Off tonight.")).to_be_visible()
    tab.get_by_role("button", name="Turn it on").first.click()
    expect(tab.get_by_text("Off tonight.")).to_be_hidden()
    tab.goto(f"{site_url}rules/core/rout-test.html?rules=psychology")
    expect(tab.get_by_text("Replaced tonight.")).to_be_visible()
    expect(tab.locator(".wl-beside")).to_contain_text("bottles out")


def test_a_race_has_what_every_pack_gives_it(tab, site_url):
    tab.goto(f"{site_url}rules/core/dark-elf.html")
    special = tab.locator("h2:text-is('Special rules') + ul b").all_text_contents()
    assert {"Night vision", "Sewer dweller"} <= set(special)
    assert "Darksight" not in special


def test_a_special_rule_follows_the_ruling_that_grants_it(tab, site_url):
    item = tab.locator("h2:text-is('Special rules') + ul li", has_text="Night vision")
    tab.goto(f"{site_url}rules/core/dwarf.html")
    assert "not with tonight's ruling" in item.inner_text()
    tab.goto(f"{site_url}rules/core/dwarf.html?ruling=fear-of-the-dark/dwarfs=all")
    assert "not with tonight's ruling" not in item.inner_text()


def test_both_prices_are_shown_where_packs_differ(tab, site_url):
    tab.goto(f"{site_url}rules/the-sewers/lantern.html?rules=the-sewers,into-the-dark")
    prices = tab.locator("dt:text('Price') + dd").all_inner_texts()
    # Tonight's, and then those of the base game, Into the Dark and The Sewers.
    assert prices == ["10 gc", "10 gc", "10 gc", "1 gc"]


def row(page, heading):
    return page.locator(f"tr:has(th :text-is('{heading}')) td").all_inner_texts()


def test_comparisons(tab, site_url):
    tab.goto(f"{site_url}compare/darkness.html")
    packs = tab.locator("thead").first.locator("th").all_inner_texts()
    assert dict(zip(packs, row(tab, "Shooting"), strict=True)) == {
        "Into the Dark": "no shot",
        "Fear of the Dark": "−1",
        "The Sewers": "−1",
    }
    tab.goto(f"{site_url}compare/bottle.html")
    assert row(tab, "3 out of action") == ["Tests on Ld 8: stays 72%", "No test, but may leave"]
    tab.goto(f"{site_url}packs/brimstone-and-iron/compared.html")
    names = tab.locator("tbody th").all_text_contents()
    assert names[names.index("Handgun") + 1] == "Arquebus"


def test_a_packs_odds_lead_into_the_calculator(tab, site_url):
    tab.goto(f"{site_url}packs/fear-of-the-dark/odds.html")
    changes = tab.locator(".wl-changes strong").all_inner_texts()
    sizes = [float(change.split()[1][1:]) for change in changes]
    assert sizes == sorted(sizes, reverse=True)
    tab.locator(".wl-changes a").first.click()
    tab.wait_for_url("**/calculators/*rules=fear-of-the-dark*")


def printed(page, paper="A4"):
    return [side.extract_text() for side in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def sizes_and_heights(side):
    """Return each text's size in points, and how far up its side it stands."""
    found = []

    def visit(text, page_matrix, matrix, font, size):
        if text.strip():
            height = matrix[5] * page_matrix[3] + page_matrix[5]
            found.append((size * matrix[0] * page_matrix[0], height / side.mediabox.height))

    side.extract_text(visitor_text=visit)
    return found


@pytest.mark.parametrize("packs", ["core", "psychology,into-the-dark,off-hand-penalty"])
def test_the_quick_reference_fills_the_sides_that_it_says(warm_page, site_url, packs):
    page = warm_page(**PHONE)
    page.goto(f"{site_url}quick-reference.html?rules={packs}")
    page.get_by_text("Choose its parts").click()
    page.get_by_label("Skills", exact=True).uncheck()
    page.get_by_label("Scenarios", exact=True).check()
    assert set(page.evaluate("Wyrdlight.setup.packs()")) | {"core"} == {"core", *packs.split(",")}
    said = page.locator("[data-sides]")
    expect(said).to_contain_text("sides of A4")
    counts = re.findall(r"\b[0-9]+", said.inner_text())
    for paper, count in (("A4", counts[0]), ("Letter", counts[-1])):
        sides = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        texts = list(map(sizes_and_heights, sides))
        assert len(sides) == int(count)
        assert 8 <= min(size for side in texts for size, _ in side) < 12
        assert all(min(height for _, height in side) < 0.25 for side in texts)
    words = " ".join(" ".join(side.extract_text() for side in sides).split())
    assert "Left off: Skills, After the battle," in words
    assert "Breakthrough" in words and "Mighty Blow" not in words
    assert ("The weaker hand" in words) == (packs != "core")


def test_a_rule_prints_without_the_frame(new_page, site_url):
    page = new_page(color_scheme="dark")
    page.goto(f"{site_url}rules/into-the-dark/lost.html")
    text = " ".join(printed(page))
    assert "Forever Lost" in text
    assert not [words for words in ("Search", "Downloads", "Modifier") if words in text]
    page.emulate_media(media="print")
    expect(page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")


def test_the_scheme_follows_the_device_until_it_is_switched(warm_page, site_url):
    page = warm_page()
    page.goto(site_url)
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.get_by_role("button", name="Light or dark").click()
    page.goto(f"{site_url}glossary.html")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
