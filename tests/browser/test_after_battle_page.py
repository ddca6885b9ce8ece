"""A battle is recorded and its aftermath played on a phone."""

import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}


def control(page, name):
    expect(page.locator("#after")).to_have_attribute("aria-busy", "false")
    return page.locator("#after").get_by_role("button", name=re.compile(f"^{name}")).first


def roll(page, *dice):
    expect(page.locator("#after")).to_have_attribute("aria-busy", "false")
    for row, face in enumerate(dice):
        page.locator("[data-die]").nth(row).get_by_role("button", name=str(face)).click()


def test_dice_a_double_tap_an_undo_and_a_reload(warm_page, site_url, axe):
    page = warm_page(**PHONE)
    page.goto(f"{site_url}warbands.html")
    for name in ("Reiklanders", "Hire another", "Hire Reikland Champion"):
        named = page.locator("#warbands").get_by_role
        start = re.compile(f"^{name}")
        named("button", name=start).or_(named("link", name=start)).first.press("Enter")
    expect(page.locator(".wb-purse")).to_have_text("405 gc")
    page.goto(f"{site_url}after-battle.html")
    page.locator("#after").get_by_role("link", name="Reiklanders").click()
    control(page, "Record it")
    page.get_by_label("Won").check()
    page.get_by_role("group", name="Who went out").get_by_label("Champion").check()
    assert axe(page) == []
    control(page, "Record it").click()

    heading = page.locator("#after h2")
    expect(heading).to_have_text("Reikland Champion: serious injury")
    expect(page.get_by_role("row", name="Dead").first).to_contain_text("5/36")
    assert axe(page, dark_too=True) == []
    roll(page, 1, 1)
    expect(page.locator(".ab-last")).to_contain_text("is dead")
    page.reload()
    control(page, "Undo").click()
    roll(page, 4, 4)
    control(page, "Go on").dblclick(delay=150)
    # One hero and a win. The second tap has answered nothing.
    expect(heading).to_have_text("Explore with 2 dice")
    expect(page.locator("#after [aria-pressed=true]")).to_have_count(0)
    roll(page, 6, 5)
    control(page, "Sell 2").click()
    # 60 gc for two shards among two warriors. 10 for them, 28 experience and 3 more.
    expect(page.locator(".ab-standing span")).to_have_text("465 gc · 0 shards · rating 41")
    control(page, "Look for no rare")
    page.get_by_role("searchbox", name="Find by name").fill("holy rel")
    control(page, "Holy relic").click()
    control(page, "Roll").click()
    expect(page.locator(".ab-last")).to_contain_text("Reikland Captain rolled")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
