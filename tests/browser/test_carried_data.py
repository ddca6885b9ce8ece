"""Safari's erasure, an app that starts empty, and carrying a player's data between the two."""

import json
from pathlib import Path

import pytest
from harness.phones import HOME_SCREEN, IPHONE
from playwright.sync_api import expect

BATTLE = Path(__file__).parents[1] / "battle" / "samples" / "battle-format-1.json"
BACKUP = Path(__file__).with_name("samples") / "backup-format-1.json"
STORED = """() => Object.fromEntries(Wyrdlight.storage.names().map(
  (name) => [name, JSON.parse(localStorage.getItem(Wyrdlight.storage.prefix + name))]))"""
SET_UP = {"format": 1, "data": {"rules": ["psychology"], "rulings": {}, "at": 1}}


def carried(**stores):
    return json.dumps({"kind": "wyrdlight-data", "format": 1, "stores": stores})


def a_map(width):
    return {"format": 1, "data": f"1~table,width={width},depth=24"}


def bring_in(page, text):
    page.get_by_label("Paste data").fill(text)
    page.get_by_role("button", name="Bring it in").click()
    return page.locator("#carry-in")


@pytest.fixture
def carrier(page, site_url):
    """The offline page, with a map stored."""
    page.goto(f"{site_url}offline.html")
    expect(bring_in(page, carried(map=a_map(30)))).to_have_text("Brought in your map.")
    return page


def test_from_safari_to_the_installed_app(new_page, site_url, axe):
    safari = new_page(**IPHONE, permissions=["clipboard-read", "clipboard-write"])
    notice, line = safari.locator("[data-notice=erasure]"), safari.locator("#wl-erasure")
    safari.goto(f"{site_url}tonight.html", wait_until="networkidle")
    expect(notice.or_(line)).to_have_count(0)
    safari.locator("[name=pack][value=psychology]").check()
    expect(notice).to_contain_text("seven days")
    safari.reload()
    expect(line).to_contain_text("seven days")
    expect(notice).to_have_count(0)

    safari.goto(f"{site_url}battle.html#bt-more")
    safari.get_by_label("Load a file").set_input_files(BATTLE)
    expect(safari.locator("#bt-status")).to_contain_text("now in My warbands")
    battle = safari.locator("[data-settled] #bt-panel-turn").text_content()
    notice.get_by_role("button", name="What to do").tap()
    expect(safari.get_by_role("heading", name="Safari will forget")).to_be_visible()
    safari.get_by_role("button", name="Copy my data").tap()
    expect(safari.locator("#carry-out")).to_contain_text("Copied")
    text = safari.evaluate("navigator.clipboard.readText()")

    app = new_page(**IPHONE)
    app.add_init_script(HOME_SCREEN)
    app.goto(site_url)
    app.get_by_role("button", name="Show me how").tap()
    expect(bring_in(app, text)).to_have_text("Brought in your battle, list of warbands and set-up.")
    expect(app.locator("#wl-tonight")).to_contain_text("Psychology")
    assert axe(app) == []
    app.goto(f"{site_url}battle.html")
    assert app.locator("[data-settled] #bt-panel-turn").text_content() == battle
    expect(app.locator("[data-notice], #wl-erasure")).to_have_count(0)


@pytest.mark.parametrize("safari", [False, True])
def test_nobody_is_warned_whose_data_is_safe(new_page, site_url, safari):
    page = new_page(**IPHONE) if safari else new_page()
    page.add_init_script(f"navigator.storage.persist = async () => {json.dumps(safari)}")
    page.goto(f"{site_url}tonight.html", wait_until="networkidle")
    page.locator("[name=pack][value=psychology]").check()
    expect(page.locator("[data-notice], #wl-erasure")).to_have_count(0)


def test_all_that_is_replaced_can_be_put_back(carrier):
    for width in (36, 36, 48):
        expect(bring_in(carrier, carried(map=a_map(width)))).to_contain_text("Brought in")
    expect(bring_in(carrier, carried(tonight=SET_UP))).to_contain_text("set-up")
    carrier.reload()
    put_back = carrier.get_by_role("button", name="Put back")
    expect(put_back).to_have_count(2)
    put_back.first.click()
    assert carrier.evaluate(STORED) == {"map": a_map(30), "tonight": SET_UP}
    put_back.last.click()
    assert carrier.evaluate(STORED)["map"] == a_map(48)

    with carrier.expect_download() as download:
        carrier.get_by_role("button", name="Save to a file").click()
    carrier.evaluate("localStorage.clear()")
    as_notepad_saves = b"\xef\xbb\xbf" + Path(download.value.path()).read_bytes() + b"\r\n"
    file = {"name": "data.txt", "mimeType": "text/plain", "buffer": as_notepad_saves}
    carrier.locator("#carry-file").set_input_files(file)
    expect(carrier.locator("#carry-in")).to_have_text("Brought in your map and set-up.")
    assert carrier.evaluate(STORED) == {"map": a_map(48), "tonight": SET_UP}


def test_taps_that_wait_for_one_battle_are_not_applied_to_another(carrier):
    battle = {"format": 1, "data": {"saved": {}, "applied": []}}
    taps = {"format": 1, "data": [{"id": "1", "action": {"do": "abandon"}}]}
    expect(bring_in(carrier, carried(**{"battle-taps": taps}))).to_contain_text("battle")
    expect(bring_in(carrier, carried(battle=battle))).to_contain_text("battle")
    assert carrier.evaluate(STORED) == {"map": a_map(30), "battle": battle}


def test_what_cannot_be_brought_in_changes_nothing(carrier, tmp_path):
    good = carried(map=a_map(48))
    refusals = {
        good[:-9]: "only part of it",
        "null": "not data from this page",
        BATTLE.read_text("utf-8"): "Load it in the tracker",
        good.replace('"format": 1', '"format": 2', 1): "That data is from a newer",
        carried(): "holds no set-up",
        carried(tonight=SET_UP, map=a_map(48) | {"format": 2}): "map in that data is from a newer",
        carried(tonight=SET_UP, map={"format": 1, "data": 7}): "map in that data is damaged",
        carried(**{"map:damaged:0": a_map(48)}): "damaged",
        carried(tonight=SET_UP, map={"format": 1, "data": "x" * 6_000_000}): "storage is full",
        " " * 10_000_001: "over 10 MB",
    }
    before = carrier.evaluate("({...localStorage})")
    for number, (text, reason) in enumerate(refusals.items()):
        # By its path: megabytes take seconds to pass through Playwright.
        file = tmp_path / f"data-{number}.json"
        file.write_text(text, "utf-8")
        carrier.locator("#carry-file").set_input_files(file)
        expect(carrier.locator("#carry-in")).to_contain_text(reason)
        assert carrier.evaluate("({...localStorage})") == before


def test_a_kept_backup_is_restored_whole_and_three_battles_ask_for_another(carrier, site_url):
    carrier.locator("#carry-file").set_input_files(BACKUP)
    expect(carrier.locator("#carry-in")).to_contain_text("battle, house rules, list of warbands")
    assert (
        carrier.evaluate(STORED) == {"map": a_map(30)} | json.loads(BACKUP.read_bytes())["stores"]
    )
    fight = """(battles) => {
      const key = Wyrdlight.storage.prefix + "warbands", saved = JSON.parse(localStorage[key]);
      saved.data.warbands[0].battles += battles;
      saved.data.warbands[0].logged += 1;
      localStorage[key] = JSON.stringify(saved);
    }"""
    asking = carrier.locator("#wl-backup")
    for battles, asked in ((2, 0), (1, 1)):
        carrier.evaluate(fight, battles)
        carrier.goto(f"{site_url}warbands.html")
        expect(asking).to_have_count(asked)
    asking.get_by_role("button", name="Later").click()
    carrier.reload()
    expect(asking).to_have_count(0)
