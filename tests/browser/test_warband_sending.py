"""A warband is received, printed, sent on and backed up, on phones."""

import io
import json
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

FILE = Path(__file__).parents[1] / "warband" / "samples" / "levy-format-1.wyrdlight.json"
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True}
AGE = """(days) => localStorage.setItem(Wyrdlight.storage.prefix + "backup:last",
  JSON.stringify({at: Date.now() - days * 86400000}))"""


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).press("Enter")


def saved(page, name):
    with page.expect_download() as download:
        press(page, name)
    return Path(download.value.path())


def test_received_printed_sent_on_and_backed_up(new_page, site_url, axe):
    page = new_page(**PHONE)
    page.goto(f"{site_url}warbands.html")
    page.locator("input[data-roster]").set_input_files(FILE)
    expect(page.get_by_text("You were sent this warband")).to_be_visible()
    assert page.evaluate("Wyrdlight.myWarbands.kept()") is None
    press(page, "Keep this warband")
    press(page, "Roster sheet", "link")
    expect(page.locator(".rs-warrior")).to_have_count(9)
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    if page.context.browser.browser_type.name == "chromium":
        paper = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
        assert (len(paper), "Step Aside" in paper[-1].extract_text()) == (2, True)
    page.go_back()
    press(page, "Send", "link")
    expect(page.locator("#wb-code svg")).to_be_visible()
    assert json.loads(saved(page, "Save the file").read_bytes())["history"]

    other = new_page(**PHONE)
    other.goto(page.get_by_label("Link", exact=True).input_value())
    press(other, "Keep this warband")
    press(other, "Edit", "link")
    other.get_by_label("Gold").fill("50")
    other.get_by_label("Gold").blur()
    expect(other.locator("[data-notice=warbands]")).to_contain_text("50")
    other.evaluate(AGE, 13)
    other.reload()
    expect(other.locator("#wl-backup")).to_have_count(0)
    other.evaluate(AGE, 14)
    other.reload()
    expect(other.locator("#wl-backup")).to_contain_text("no backup")
    backup = saved(other, "Back up")
    expect(other.locator("#wl-backup")).to_have_count(0)

    # The battle's side has an id that the backup's warband has too.
    kept = page.evaluate("Wyrdlight.myWarbands.kept().warbands[0].id")
    page.goto(f"{site_url}battle.html?warband={kept}")
    page.wait_for_function("Wyrdlight.storage.tracked().battle?.warbands[0].home === 'kept'")
    page.goto(f"{site_url}offline.html")
    page.locator("#carry-file").set_input_files(backup)
    expect(page.locator("#carry-in")).to_contain_text("your battle or the later changes to “The Gr")
    gold_and_battle = """() => [Wyrdlight.storage.tracked().battle !== undefined,
      JSON.parse(localStorage[Wyrdlight.storage.prefix + "warbands"]).data.warbands[0].gold]"""
    assert page.evaluate(gold_and_battle) == [False, 50]
    press(page, "Put back")
    assert page.evaluate(gold_and_battle) == [True, 42]
