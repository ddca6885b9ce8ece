"""A roster is imported once, and every page knows its warriors."""

from harness.choosing import choose
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}
ROSTER = """Warband: Mudlarks
Name,Role,Race,M,WS,BS,S,T,W,I,A,Ld,Equipment
Greta,leader,Human,5,4,5,4,5,1,4,1,8,"Moon Flute, Bow"
Ulli,hero,Human,4,2,3,3,3,1,3,1,7,Hammer
"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def paste(page):
    page.get_by_label("Or paste it here").fill(ROSTER)
    button(page, "Read the pasted roster").click()


def test_import_pick_ask_next_and_reload(new_page, base_url, axe):
    page = new_page(**PHONE)
    said = page.get_by_role("status")
    page.goto(f"{base_url}warbands.html")
    page.get_by_text("Import a roster", exact=True).click()
    paste(page)
    page.get_by_text("Unknown names (1)").click()
    assert axe(page) == []
    button(page, "Search…").click()
    page.get_by_role("searchbox").fill("gromril axe")
    button(page, "Gromril axe").click()
    expect(page.get_by_text("Unknown names")).to_have_count(0)

    page.goto(f"{base_url}calculators/melee.html")
    choose(page, "profile", "Greta")
    expect(page.locator("#in-profile")).to_contain_text("Gromril axe")
    # Weapon Skill 4 against 3, and Strength 4 against Toughness 3.
    expect(said).to_contain_text("3+ to hit, 3+ to wound")
    page.locator("[data-slot=companions] a[href*='/duel']").click()
    expect(page.locator("[name=a-toughness]")).to_have_value("5")
    page.reload()
    expect(page.locator("#in-a-profile")).to_contain_text("Greta")
    expect(page.locator("[name=a-toughness]")).to_have_value("5")

    page.goto(f"{base_url}map.html")
    button(page, "Greta again").click()
    expect(page.locator("[name=movement]")).to_have_value("5")
    expect(page.locator("[name=name]")).to_have_value("Greta")


def test_armour_and_skills_are_taps(warm_page, site_url, axe):
    page = warm_page(**PHONE)
    said = page.get_by_role("status")
    page.goto(f"{site_url}calculators/melee.html?save=2")
    for name, save in (("Light armour", 6), ("Heavy armour", 5), ("Shield", 4), ("Shield", 5)):
        button(page, name).click()
        expect(said).to_contain_text(f"{save}+ save")
    expect(button(page, "Light armour")).to_have_attribute("aria-pressed", "false")
    page.get_by_text("Warrior: more").click()
    choose(page, "skills", "Mighty Blow")
    expect(said).to_contain_text("3+ to wound")
    button(page, "Remove Mighty Blow").click()
    expect(said).to_contain_text("4+ to wound")
    page.locator("#in-profile").click()
    expect(button(page, "Close")).to_be_visible()
    page.get_by_text("Official lists").wait_for()
    assert axe(page, dark_too=True) == []


def test_the_tracker_keeps_its_import_and_a_removal_is_undone(tab, site_url):
    tab.goto(f"{site_url}battle.html")
    tab.locator("[data-open=import-0]:visible").first.click()
    paste(tab)
    button(tab, "Use this roster").click()
    expect(tab.locator("#bt-panel-side-0")).to_contain_text("Greta")

    tab.goto(f"{site_url}warbands.html")
    tab.get_by_role("link", name="Mudlarks").click()
    tab.get_by_role("link", name="Edit", exact=True).click()
    tab.get_by_text("Remove it", exact=True).click()
    button(tab, "Remove this warband").click()
    expect(tab.get_by_role("heading", name="Mudlarks")).to_have_count(0)
    button(tab, "Undo").click()
    tab.reload()
    expect(tab.get_by_role("heading", name="Mudlarks")).to_be_visible()
