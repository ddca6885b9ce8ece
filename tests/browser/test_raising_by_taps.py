"""Nine Reiklanders are raised on a phone, with no typing."""

import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}
TAPS = (
    *("Reiklanders", "Sword", "Pistol", "Light armour"),
    *("Hire another", "Hire Reikland Champion", "Sword", "Club"),
    *("Hire another", "Hire Reikland Youngblood", "Axe"),
    *("Hire another", "Hire 3 Reikland Warrior", "Club", "Shield"),
    *("Hire another", "Hire 3 Reikland Marksman", "Bow", "Done"),
)


def control(page, name):
    named = page.locator("#warbands").get_by_role
    start = re.compile(f"^{name}")
    return named("button", name=start).or_(named("link", name=start)).first


def test_nine_reiklanders_a_double_tap_a_refusal_and_an_undo(warm_page, site_url, axe):
    page = warm_page(**PHONE)
    page.goto(f"{site_url}warbands.html")
    for name in TAPS:
        # A key, since a script's clicks come as fast as a double tap.
        control(page, name).press("Enter")
    # 60 + 10 + 15 + 20, 35 + 10 + 3, 15 + 5, 3 × (25 + 3 + 5) and 3 × (25 + 10) are 377.
    figures = page.locator(".wb-figures dd")
    expect(figures).to_have_text(["73", "123", "0", "9"])
    assert axe(page, dark_too=True) == []

    control(page, "Reikland Captain").click()
    page.get_by_label("T", exact=True).fill("33")
    page.keyboard.press("Enter")
    expect(page.locator(".wb-profile [role=alert]")).to_contain_text("T is a number from 0 to 10")
    assert axe(page) == []
    control(page, "Buy gear").press("Enter")
    control(page, "Helmet").dblclick(delay=60)
    expect(page.locator(".wb-purse")).to_have_text("113 gc")
    control(page, "Search all gear").press("Enter")
    page.get_by_role("searchbox").fill("gromril axe")
    page.get_by_role("button", name="Gromril axe").press("Enter")
    expect(page.get_by_label("Price")).to_have_value("20")
    control(page, "Buy").press("Enter")
    expect(page.locator(".wb-purse")).to_have_text("93 gc")

    control(page, "Done").press("Enter")
    control(page, "History").press("Enter")
    page.reload()
    control(page, "Undo: Hired Reikland Warrior").press("Enter")
    expect(page.locator("#warbands")).to_contain_text("2 later events")
    control(page, "Undo all 3").press("Enter")
    expect(page.get_by_role("heading", name="History")).to_be_visible()
    control(page, "Back to Reiklanders").press("Enter")
    expect(figures).to_have_text(["58", "192", "0", "6"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
