"""A player's journeys across the calculators, and the set-up that goes along."""

import re

import pytest
from harness import choosing
from playwright.sync_api import expect

SEWERS, NIGHT = "the-sewers", "fear-of-the-dark"
RULING = "core/seven-plus=six-hits"


def field(page, name):
    return page.locator(f".wl-calc [name={name}]")


def answered(page, state="live"):
    expect(page.locator(".wl-calc[data-answered]")).to_have_attribute("data-state", state)
    return page.locator(".wl-verdict")


def visit(page, address, state="live"):
    page.goto(address)
    return answered(page, state)


def ask_next(page, title):
    page.locator("[data-slot=companions]").get_by_role("link", name=title, exact=True).click()
    expect(page.locator("h1")).to_have_text(title)
    return answered(page)


def rules_shown(page):
    return page.locator("[data-slot=packs] summary b")


def tick(page, pack):
    page.click("[data-slot=packs] summary")
    page.click(f"[data-switch={pack}]")


def setup_at_home(page, site_url):
    page.goto(f"{site_url}index.html")
    return page.evaluate("Wyrdlight.setup.query()")


def choose(page, site_url, pack):
    page.goto(f"{site_url}tonight.html")
    page.check(f"input[value={pack}]")


def test_a_player_goes_from_darkness_to_shot_to_fight_to_duel(tab, site_url):
    visit(tab, f"{site_url}calculators/darkness.html")
    expect(ask_next(tab, "Shooting")).to_contain_text("Not allowed")
    expect(field(tab, "distance")).to_have_value("8")
    tab.go_back()
    field(tab, "has-light").check()
    expect(ask_next(tab, "Shooting")).to_contain_text("4+ to hit")
    field(tab, "toughness").fill("4")
    expect(ask_next(tab, "Close combat")).to_contain_text("5+ to wound")
    field(tab, "charging").check()
    ask_next(tab, "Duel")
    for name, value in {"charger": "a", "b-toughness": "4", "b-weapon": "fist"}.items():
        expect(field(tab, name)).to_have_value(value)
    expect(field(tab, "a-has-light")).to_be_checked()
    expect(rules_shown(tab)).to_have_text("Into the Dark")
    field(tab, "a-toughness").fill("5")
    ask_next(tab, "Close combat")
    tab.reload()
    ask_next(tab, "Duel")
    expect(field(tab, "a-toughness")).to_have_value("5")
    assert setup_at_home(tab, site_url) == ""


def test_a_link_tapped_before_the_answer_still_carries_the_last_edit(tab, site_url):
    visit(tab, f"{site_url}calculators/melee.html")
    tab.evaluate("""() => {
        const ws = Object.assign(document.getElementById("in-ws"), {value: "6"});
        ws.dispatchEvent(new Event("input", {bubbles: true}));
        document.querySelector("[data-slot=companions] a[href*=duel]").click();
    }""")
    expect(field(tab, "a-ws")).to_have_value("6")


def test_a_tab_carries_the_question_and_a_reload_keeps_the_last_tap(tab, site_url):
    visit(tab, f"{site_url}rules/{NIGHT}/night-vision.html")
    choosing.choose(tab, "race", "Skaven")
    field(tab, "distance").fill("11")
    tab.click("[data-tab=shooting]")
    expect(field(tab, "bs")).to_be_visible()
    with tab.expect_navigation():
        tab.evaluate("""() => {
            document.querySelector("[aria-label='Increase Distance']").click();
            location.reload();
        }""")
    answered(tab)
    for name, value in {"race": "skaven", "distance": "12", "bs": "3"}.items():
        expect(field(tab, name)).to_have_value(value)


def test_a_new_weapon_changes_nothing_else(tab, site_url):
    visit(tab, f"{site_url}calculators/shooting.html?weapon=sling&shots=2&distance=5")
    choosing.choose(tab, "weapon", "Bow")
    expect(field(tab, "shots")).to_have_value("")
    expect(answered(tab)).to_contain_text("4+ to hit")
    expect(field(tab, "distance")).to_have_value("5")


def test_one_tap_switches_a_loadout_or_charges(tab, site_url):
    verdict = visit(tab, f"{site_url}calculators/melee.html?owns=sword,flail,halberd&unknown=Flute")
    expect(verdict.locator(".wl-caveat")).to_have_text("Leaves out Flute")
    held = tab.locator(".wl-loadouts [aria-pressed=true]")
    expect(held).to_have_text("Halberd 14%")
    tab.locator(".wl-loadouts").get_by_role("button", name="Sword").click()
    expect(held).to_have_text("Sword 11%")
    expect(field(tab, "weapon")).to_have_value("sword")
    tab.locator(".wl-loadouts").get_by_role("button", name="Best").click()
    expect(held).to_have_text("Halberd 14%")
    field(tab, "charging").check()
    expect(field(tab, "first-round")).to_be_checked()
    expect(held).to_have_text("Flail 17%")


def test_ticking_one_pack_moves_no_other(tab, site_url):
    visit(tab, f"{site_url}calculators/shooting.html")
    tick(tab, NIGHT)
    expect(rules_shown(tab)).to_have_text("Fear of the Dark")
    for address, rules in {
        "calculators/bottle.html": "Psychology + Fear of the Dark",
        "calculators/hazards.html": "Into the Dark + Fear of the Dark",
        "map.html": "Into the Dark + Fear of the Dark",
    }.items():
        tab.goto(site_url + address)
        expect(rules_shown(tab)).to_have_text(re.compile(rules.replace(" + ", ".* \\+ ")))
    visit(tab, f"{site_url}rules/{SEWERS}/swim.html")
    tick(tab, NIGHT)
    assert setup_at_home(tab, site_url) == f"rules-off={NIGHT}"


def test_a_pack_that_is_off_is_one_tap_away(tab, site_url):
    choose(tab, site_url, NIGHT)
    visit(tab, f"{site_url}calculators/hazards.html")
    field(tab, "hazard").select_option("trap")
    tab.get_by_role("button", name="Turn on Into the Dark").click()
    expect(tab.locator(".wl-bars").first).to_contain_text("Stunned")
    assert setup_at_home(tab, site_url) == f"rules={NIGHT},into-the-dark"


def test_a_reader_with_no_set_up_keeps_a_links(page, site_url):
    page.goto(f"{site_url}tonight.html?rules={SEWERS}&v=1")
    expect(page.locator("#tonight-linked")).to_be_hidden()
    assert setup_at_home(page.context.new_page(), site_url) == f"rules={SEWERS}"


def test_a_links_set_up_lasts_the_visit_and_never_erases_the_readers_own(page, base_url):
    choose(page, base_url, NIGHT)
    page.goto(f"{base_url}tonight.html?rules={SEWERS}&v=1")
    page.click(".wl-brand")
    expect(page.locator("#wl-tonight")).to_have_text("From a link The Sewers")
    page.click("#wl-tonight")
    for button in "Base game only", "Start afresh":
        page.get_by_role("button", name=button).click()
        expect(page.locator(f"input[value={SEWERS}]")).not_to_be_checked()
        page.get_by_role("button", name="Undo").click()
        expect(page.locator(f"input[value={SEWERS}]")).to_be_checked()
    assert setup_at_home(page.context.new_page(), base_url) == f"rules={NIGHT}"
    page.get_by_role("button", name="Back to mine").click()
    page.go_back()
    expect(page.locator("#wl-tonight")).to_have_text("Tonight's game Fear of the Dark")


@pytest.mark.parametrize(("own", "kept"), [(None, ""), (NIGHT, f"rules={NIGHT}&")])
def test_a_link_with_rulings_alone_turns_no_pack_off(new_page, site_url, own, kept):
    mine, theirs = new_page(), new_page()
    mine.goto(f"{site_url}tonight.html?ruling={RULING}")
    if own:
        choose(theirs, site_url, own)
    theirs.goto(mine.input_value("#tonight-link"))
    assert setup_at_home(theirs, site_url) == f"{kept}ruling={RULING}"


def test_one_questions_rules_stay_on_its_page(tab, site_url):
    choose(tab, site_url, NIGHT)
    expect(visit(tab, f"{site_url}calculators/shooting.html?rules=core#for=page")).to_contain_text(
        "4+ to hit"
    )
    tab.reload()
    tab.get_by_role("button", name="Use tonight's").click()
    expect(answered(tab)).to_contain_text("5+ to hit")
    assert setup_at_home(tab, site_url) == f"rules={NIGHT}"


def test_one_undo_takes_back_both_clearings(tab, site_url):
    choose(tab, site_url, NIGHT)
    for button in "Base game only", "Start afresh":
        tab.get_by_role("button", name=button).click()
    expect(tab.locator("[data-undecided]")).to_contain_text("Psychology (Bottle test")
    tab.get_by_role("button", name="Undo").click()
    assert setup_at_home(tab, site_url) == f"rules={NIGHT}"
