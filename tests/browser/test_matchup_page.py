"""The matchup's page, as a player on a phone uses it and as it prints."""

import io

from matchup_rosters import HEADER
from playwright.sync_api import expect
from pypdf import PdfReader

from wyrdlight.matchup.limits import MAX_UNLIKE

WHOLE = '#matchup[data-state="whole"]'


def bring(page, side, roster):
    page.get_by_role("combobox", name=side).select_option("import")
    page.get_by_label("Or paste it here").fill(roster)
    page.get_by_role("button", name="Read the pasted roster").click()
    expect(page.locator("#mu-import")).to_be_hidden()


def test_two_rosters_become_advice_and_a_cell_opens_its_calculator(page, site_url, axe):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(site_url + "matchup.html")
    bring(page, "My warband", f'{HEADER}\nArcher,Human,4,3,3,3,3,1,3,1,7,"Bow, Flail",')
    bring(page, "Enemy", f"{HEADER}\nThug,Human,4,3,3,3,3,1,3,1,7,Moon Sickle,")
    expect(page.locator(".mu-advice")).to_contain_text("Charge: *Thug. Best with Archer: 17%")
    expect(page.locator('[data-slot="notes"]')).to_contain_text("Thug: Moon Sickle")
    page.get_by_role("button", name="Shooting").click()
    shots = page.locator('[data-slot="shooting"]')
    for distance, shown in (("far", "Give a distance"), ("30", "out of range"), ("13", "7.4%")):
        page.get_by_label("Distance").fill(distance)
        expect(shots).to_contain_text(shown)
    assert axe(page) == []
    shots.get_by_role("link").click()
    expect(page.locator('.wl-calc [role="status"]')).to_contain_text("action 7.4% of the time")
    page.go_back()
    expect(shots).to_contain_text("at 13″")
    expect(shots).to_be_visible()
    page.evaluate("Wyrdlight.setup.switchPack('into-the-dark', true)")
    expect(shots).to_contain_text("too dark")
    page.get_by_label("Targets carry a light").check()
    expect(shots).to_contain_text("%")
    expect(page.locator(".mu-advice")).to_contain_text("† Archer (Flail)")
    assert "enemy-name=" in page.url
    page.goto(page.url.replace("enemy-name=", "enemy-name=Other"))
    expect(page.locator('#matchup [role="status"]')).to_contain_text("This link is for “Other")
    expect(page.locator(".mu-advice")).to_be_hidden()


def test_the_largest_matchup_keeps_its_names_in_view_and_prints_on_one_side(page, site_url):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(site_url + "matchup.html")
    for side in ("My warband", "Enemy"):
        # With one way to fight each, they are quickly worked out.
        rows = (
            f"{side} marksman {n},Human,4,{1 + n % 8},3,3,{2 + n // 8},1,3,1,7,Bow,"
            for n in range(MAX_UNLIKE)
        )
        bring(page, side, "\n".join([HEADER, *rows]))
    page.wait_for_selector(WHOLE)
    grid = page.get_by_role("region", name="Charging")
    grid.evaluate("grid => { grid.scrollIntoView({block: 'end'}); grid.scrollTo(9999, 9999) }")
    for names in ("rowheader", "columnheader"):
        expect(grid.get_by_role(names).last).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    for paper in ("A4", "Letter"):
        (side,) = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert all(title in side.extract_text() for title in ("Charging.", "Fighting", "Shooting"))
