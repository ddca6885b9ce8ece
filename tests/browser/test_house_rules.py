"""An organiser makes the club's rules on a phone, and a player's phone plays by them."""

import json
from pathlib import Path

from harness.phones import IPHONE
from harness.qr_codes import scanned
from playwright.sync_api import expect

from wyrdlight.packs import load_packs

STORED = Path(__file__).parents[1] / "editor" / "samples" / "stored-format-1.json"


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def store(page, site_url, stored):
    page.goto(f"{site_url}index.html")
    keep = "text => localStorage.setItem(Wyrdlight.storage.prefix + 'packs', text)"
    page.evaluate(keep, json.dumps(stored))


def test_from_the_organisers_forms_to_the_players_calculator(new_page, site_url, axe, tmp_path):
    mine, theirs = new_page(**IPHONE), new_page(viewport=IPHONE["viewport"])
    mine.goto(f"{site_url}tonight.html")
    mine.check("input[value=psychology]")
    calculator = mine.context.new_page()
    calculator.goto(f"{site_url}calculators/melee.html")
    mine.goto(f"{site_url}house-rules.html")
    tap(mine, "Change a roll")
    mine.get_by_label("Name").fill("<i>Clumsy</i>")
    mine.get_by_label("What does it change?").select_option(label="The roll to hit")
    mine.get_by_label("Amount").fill("a bit")
    expect(mine.locator("#hr-e0-amount-problem")).to_contain_text("whole number")
    mine.get_by_label("Amount").fill("-1")
    expect(mine.locator("#hr-example")).to_contain_text("5+ to hit")
    assert axe(mine, dark_too=True) == []
    tap(mine, "Save")
    expect(calculator.get_by_role("status")).to_contain_text("5+ to hit")
    tap(mine, "Delete")
    expect(calculator.get_by_role("status")).to_contain_text("4+ to hit")
    tap(mine, "Undo")
    expect(mine.locator(".wl-card h3")).to_have_text(["<i>Clumsy</i> Our house rules"])

    tap(mine, "Share")
    with mine.expect_download() as download:
        tap(mine, "Download the file")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert load_packs([file]).default_packs == ["psychology", file.stem]

    theirs.goto(scanned(mine, "#hr-code", size=350))
    expect(theirs.locator(".wl-card")).to_contain_text("−1 to the roll to hit")
    assert theirs.evaluate("Wyrdlight.ownPacks.list()") == []
    tap(theirs, "Use these rules")
    expect(theirs.get_by_text("In force tonight")).to_be_visible()
    theirs.get_by_role("button", name="Search", exact=True).click()
    theirs.keyboard.type("clumsy")
    expect(theirs.locator(".wl-search a").first).to_contain_text("<i>Clumsy</i>")
    theirs.goto(f"{site_url}calculators/melee.html")
    assert "4+ to hit" not in theirs.get_by_role("status").inner_text()
    assert theirs.evaluate("Wyrdlight.setup.packs()") == ["psychology", file.stem]
    theirs.locator(".wl-why").get_by_role("link", name="<i>Clumsy</i>").click()
    expect(theirs.get_by_role("button", name="Edit")).to_be_visible()


def test_stored_rules_are_checked_again_by_a_new_site_and_never_dropped(page, site_url):
    stored = json.loads(STORED.read_text("utf-8"))
    store(page, site_url, stored)
    page.goto(f"{site_url}calculators/shooting.html?weapon=sling&rules=club-abc123")
    expect(page.get_by_role("status")).to_contain_text("Sling is banned by Our house rules.")
    page.goto(f"{site_url}topics/weapons.html?rules=club-abc123")
    expect(page.locator("[data-kind=missile] tbody").first).to_contain_text("Harpoon10″5")
    page.get_by_role("button", name="Search", exact=True).click()
    page.keyboard.type("sling")
    expect(page.locator(".wl-search a").first).to_contain_text("Banned by Our house rules")

    stored["data"][0]["source"]["patches"][0]["entry"] = "core/gone"
    store(page, site_url, stored)
    page.goto(f"{site_url}calculators/shooting.html?weapon=sling")
    expect(page.locator("[data-notice=own-packs]")).to_contain_text("kept but not in force")
    expect(page.get_by_role("status")).to_contain_text("4+ to wound")
    assert "banned" not in page.get_by_role("status").inner_text()
    tap(page, "Look")
    tap(page, "Delete core/gone")
    expect(page.get_by_role("button", name="Edit Harpoon")).to_be_visible()
    expect(page.locator("#house-rules .wl-error")).to_have_count(0)


def test_a_common_rule_shows_once_ticked_and_does_not_overrule_the_clubs_own(page, site_url):
    store(page, site_url, json.loads(STORED.read_text("utf-8")))
    page.goto(f"{site_url}topics/magic.html?rules=club-abc123")
    expect(page.locator("main [data-pack=miscasts]:visible")).to_have_count(0)
    page.goto(f"{site_url}tonight.html#tonight-switches")
    page.check("input[value=miscasts]")
    assert page.evaluate("Wyrdlight.setup.packs()") == ["miscasts", "club-abc123"]
    page.goto(f"{site_url}topics/magic.html")
    expect(page.locator(".wl-index [data-pack=miscasts]").first).to_be_visible()
