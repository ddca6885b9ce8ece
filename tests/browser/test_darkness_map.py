"""The darkness map, worked by mouse, finger and keyboard."""

import json
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
STATS = "movement=4,ws=3,bs=3,initiative=3,weapon=bow"
PATROL = (
    f"1~table,width=30,depth=24~warrior,x=4,y=12,name=Ann,side=a,race=human,{STATS}"
    f",light=hooded-lantern~warrior,x=12,y=12,name=<i>Rat</i>,side=b,race=skaven,{STATS}"
    "~wall,x=18,y=4,x2=24,y2=4"
)
TOO_SMALL = """(all) => all.filter((each) => {
  const { width, height } = each.getBoundingClientRect();
  return Math.min(width, height) < 43.5;
}).map((each) => each.outerHTML)"""


def opened(page, url, layout=None):
    page.goto(url + "map.html" + (f"?layout={quote(layout)}" if layout else ""))
    expect(page.locator("#mp")).to_have_attribute("data-state", "live")
    return page.locator("#mp").get_by_role("status")


def piece(page, name):
    return page.locator("#mp-board").get_by_role("button", name=name)


def press(page, name):
    page.locator("#mp").get_by_role("button", name=name, exact=True).click()


def spot(page, x, y):
    """Where a point of a table 30 inches wide is on the screen."""
    box = page.evaluate("document.getElementById('mp-board').getBoundingClientRect().toJSON()")
    return box["x"] + x * box["width"] / 30, box["y"] + y * box["width"] / 30


def drag(page, start, end):
    page.mouse.move(*spot(page, *start))
    page.mouse.down()
    page.mouse.move(*spot(page, *end), steps=6)
    page.mouse.up()


def swipe(page, start, end):
    finger = page.context.new_cdp_session(page)
    (x, y), (x2, y2) = spot(page, *start), spot(page, *end)
    for step in range(9):
        at = [{"x": x + (x2 - x) * step / 8, "y": y + (y2 - y) * step / 8}]
        kind = "touchMove" if step else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_example_is_drawn_with_no_script(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + "map.html")
    expect(page.get_by_role("status")).to_contain_text("Skaven A sees Night Goblin at 9″")
    expect(piece(page, "Night Goblin, side B, seen")).to_be_visible()


def test_by_mouse_the_further_guard_sees_only_when_the_goblin_comes_nearer(tab, site_url):
    status = opened(tab, site_url)
    tab.mouse.click(*spot(tab, 22, 12))
    expect(status).to_have_text("Skaven B sees no enemy. Night Goblin is hidden, 16″ away.")
    drag(tab, (5, 12), (22, 2))
    expect(status).to_have_text("Skaven B sees Night Goblin at 9″, 33% to hit.")
    press(tab, "Undo")
    expect(status).to_contain_text("hidden, 16″ away")


def test_a_finger_drags_a_piece_and_scrolls_the_page_from_bare_ground(warm_page, site_url):
    page = warm_page(**PHONE)
    status = opened(page, site_url)
    swipe(page, (15, 12), (5, 3))
    expect(status).to_have_text("Skaven A sees Night Goblin at 8″, 50% to hit.")
    assert page.evaluate("scrollY") == 0
    swipe(page, (27, 22), (27, 4))
    page.wait_for_function("scrollY > 0")


def test_by_keyboard(tab, site_url):
    status = opened(tab, site_url)
    piece(tab, "Skaven A").focus()
    tab.keyboard.press("ArrowRight")
    expect(status).to_contain_text("hidden, 9.5″ away")
    tab.keyboard.press("Shift+ArrowLeft")
    expect(status).to_contain_text("sees Night Goblin at 6.5″")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Enter")
    expect(status).to_contain_text("Skaven B sees no enemy")
    tab.keyboard.press("Delete")
    expect(piece(tab, "Skaven B")).to_have_count(0)
    expect(piece(tab, "Skaven A")).to_be_focused()


def test_a_beam_is_aimed_and_a_wall_is_drawn_across_it(tab, site_url):
    status = opened(tab, site_url, PATROL)
    expect(status).to_contain_text("<i>Rat</i> is hidden")
    drag(tab, (4, 3), (13, 12))
    expect(status).to_have_text("Ann sees <i>Rat</i> at 8″, 50% to hit.")
    drag(tab, (21, 4), (11, 6))
    expect(piece(tab, "The wall's start, 8″ from the left and 6″")).to_be_visible()
    drag(tab, (14, 6), (8, 18))
    expect(status).to_contain_text("is behind a wall")


def test_the_form_changes_a_warrior_and_names_a_mistake(tab, site_url):
    status = opened(tab, site_url, PATROL)
    tab.get_by_label("Light", exact=True).select_option(label="Torch")
    expect(status).to_contain_text("at 8″, 50% to hit")
    tab.locator("summary", has_text="Profile").click()
    press(tab, "Increase Ballistic Skill")
    expect(status).to_contain_text("67% to hit")
    skill = tab.get_by_label("Ballistic Skill", exact=True)
    skill.fill("44")
    expect(tab.locator("#in-bs-notes")).to_contain_text("from 0 to 10")
    tab.get_by_label("Name", exact=True).fill("")
    tab.keyboard.type("Old Ann, 2nd")
    expect(status).to_contain_text("Old Ann, 2nd sees")
    expect(skill).to_have_value("4")
    tab.locator(".mp-enemy summary").click()
    tab.get_by_role("link", name="Work out this shot's wounds").click()
    expect(tab.get_by_role("status").first).to_contain_text("3+ to hit")


def test_hiding_can_be_ticked_and_unticked(tab, site_url):
    opened(tab, site_url)
    seen_by = tab.locator("dl.mp-facts dd").last
    tab.get_by_label("Hiding").check()
    expect(seen_by).to_have_text("No enemy")
    tab.get_by_label("Hiding").uncheck()
    expect(seen_by).to_have_text("Night Goblin")


def test_it_follows_tonights_packs(tab, site_url):
    status = opened(tab, site_url, PATROL)
    tab.locator("summary", has_text="Rules:").click()
    tab.get_by_label("Into the Dark").uncheck()
    expect(status).to_contain_text("at 8″, 50% to hit")
    tab.get_by_label("Fear of the Dark").check()
    expect(status).to_contain_text("at 8″, 33% to hit")


def test_a_map_is_a_link_and_is_kept_on_the_device(page, new_page, site_url):
    opened(page, site_url)
    press(page, "Clear the table")
    for name in ("Add Warrior", "Add Foe", "Add Torch", "Add Wall"):
        press(page, name)
    expect(piece(page, "Wall, 6″ long")).to_be_visible()
    made = page.locator("#mp-status").inner_text()
    assert made.startswith("Foe 1 sees")
    opponent = new_page()
    opponent.goto(page.url)
    expect(opponent.locator("#mp-status")).to_have_text(made)
    expect(opened(page, site_url)).to_have_text(made)
    status = opened(page, site_url, PATROL)
    piece(page, "Rat").press("ArrowRight")
    expect(status).to_contain_text("8.5″")
    page.reload()
    expect(status).to_contain_text("8.5″")
    press(page, "Open my map")
    expect(status).to_have_text(made)
    opened(page, site_url, PATROL)
    press(page, "Replace mine with this")
    expect(page.locator("#mp-visit")).to_be_hidden()
    expect(opened(page, site_url)).to_contain_text("Ann")


def test_a_damaged_link_is_named_and_the_example_opens(tab, site_url):
    expect(opened(tab, site_url, PATROL[:-5])).to_contain_text("Skaven A")
    expect(tab.get_by_label("Notices")).to_contain_text("damaged or cut short")


def test_a_damaged_saved_map_is_set_aside(tab, site_url):
    opened(tab, site_url)
    press(tab, "Add Wall")
    expect(piece(tab, "Wall, 6″ long")).to_be_visible()
    tab.evaluate(
        """const key = Object.keys(localStorage).find((key) => key.endsWith(":map"));
        localStorage[key] = localStorage[key].replace("wall", "wail");"""
    )
    expect(opened(tab, site_url)).to_contain_text("Skaven A")
    expect(tab.get_by_role("button", name="Download it")).to_be_visible()


def test_it_is_accessible_and_fits_a_phone(warm_page, site_url, axe):
    page = warm_page(**PHONE)
    for layout in (None, PATROL):
        opened(page, site_url, layout)
        page.evaluate("document.querySelectorAll('#mp details').forEach((d) => (d.open = true))")
        assert axe(page, dark_too=True) == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        targets = page.locator("#mp :is(button, [data-handle], select, summary):visible")
        assert targets.count() and targets.evaluate_all(TOO_SMALL) == []


def test_it_takes_the_warriors_of_the_stored_battle(page, site_url):
    opened(page, site_url)
    expect(page.locator("#mp-battle")).to_be_hidden()
    sample = Path(__file__).parents[1] / "battle/samples/battle-format-1.json"
    saved = {"battle": json.loads(sample.read_text("utf-8"))["battle"], "undo": [], "redo": []}
    stored = json.dumps({"format": 1, "data": {"saved": saved, "format": 1, "applied": []}})
    page.evaluate("(text) => (localStorage[`${Wyrdlight.storage.prefix}battle`] = text)", stored)
    status = opened(page, site_url)
    press(page, "Use the battle's warriors")
    expect(status).to_contain_text("Captain sees")
    expect(piece(page, "Rat 3, side B")).to_be_visible()
