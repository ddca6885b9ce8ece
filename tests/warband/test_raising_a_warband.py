"""Hiring, buying, limits and corrections. Each figure is worked by hand from the rules."""

import re
from collections import Counter

import pytest
from warband_page import WarbandPage

from wyrdlight.campaign import page as after_battle
from wyrdlight.campaign import warbands_page
from wyrdlight.errors import ChangeError, InputError
from wyrdlight.warband.breaches import breaches
from wyrdlight.warband.market import worth
from wyrdlight.warband.prices import price_of
from wyrdlight.warband.rating import rating

CAPTAIN, WARRIORS = "Reikland Captain", "Reikland Warrior"
SWORD = {"name": "Sword", "entry": "core/sword"}
HEAD = "Warband: Mudlarks\nName,Role,Race,M,WS,BS,S,T,W,I,A,Ld,Save,Equipment\n"
GRETA = "Greta,leader,Human,4,4,5,3,3,1,4,1,8,6+,Light armour\n"


@pytest.fixture
def page(rulebook):
    return WarbandPage(rulebook).start("core/reiklanders")


def warned(page):
    return breaches(page.rulebook.choose(page.packs), page.warband)


def test_nine_reiklanders_add_up(page):
    page.buy(CAPTAIN, "sword", "light-armour").hire("reikland-champion").hire("reikland-youngblood")
    page.hire("reikland-warrior", 3).buy(WARRIORS, "club")
    page.hire("reikland-marksman", 3).buy("Reikland Marksman", "bow")
    # 60 + 10 + 20, then 35, 15, 3 × (25 + 3) and 3 × (25 + 10).
    assert page.warband["gold"] == 500 - 329
    assert "gear cost 329 gc" in page.html and "Dagger · Bow" in page.html
    # Nine at 5, and 20 and 8 experience.
    assert rating(page.rulebook.choose([]), page.warband) == 73
    assert warned(page) == []


def test_every_official_warband_can_hire_and_buy_all_of_its_list(rulebook):
    rules = rulebook.choose([])
    for official in rules.of_type("warband"):
        page = WarbandPage(rulebook).start(official["id"])
        assert [each["rank"] for each in page.warband["warriors"]] == ["leader"]
        for recruit in official["warriors"][1:]:
            page.send(
                f"#warband={page.warband['id']}&view=buy&warrior=new",
                action={"do": "hire", "warband": page.warband["id"], "entry": recruit["id"]},
            )
            assert "no price" not in page.html and "unknown" not in page.html
        spent = official["figures"]["gold"] - page.warband["gold"]
        assert spent == sum(
            rules.current(e["id"])["figures"]["price"] for e in official["warriors"]
        )
        assert worth(rules, page.warband, page.warband["warriors"]) == (spent, [])
        assert not [each for each in warned(page) if re.search("its list|allow|weapons", each)]


@pytest.mark.parametrize(
    ("slugs", "cost"),
    [(["dagger"], 2), (["duelling-pistol"], 25), (["gromril-axe"], 20), (["pistol"] * 2, 30)],
)
def test_a_price_is_the_list_s_or_the_material_s(page, slugs, cost):
    assert page.buy(CAPTAIN, *slugs).warband["gold"] == 440 - cost


def test_a_second_mutation_costs_double_and_is_not_carried(rulebook):
    page = WarbandPage(rulebook).start("core/cult-of-the-possessed").hire("mutant")
    before = page.warband["gold"]
    assert before - page.buy("Mutant", "daemon-soul", "great-claw").warband["gold"] == 20 + 2 * 50


def test_a_price_with_dice_is_typed_or_rolled(page):
    with pytest.raises(ChangeError, match="Type or roll"):
        page.buy(CAPTAIN, "holy-tome")
    with pytest.raises(InputError, match="price"):
        page.do("buy-at", CAPTAIN, entry="core/holy-tome", price="")
    assert page.do("buy-at", CAPTAIN, entry="core/holy-tome", price="130").warband["gold"] == 310
    # 100 + D6 × 10, and the last of six is the 6.
    assert page.do("buy-rolled", "", entry="core/holy-tome", luck=5).warband["gold"] == 150
    ways = Counter(price_of("25+2D6").rolled(luck) for luck in range(36))
    assert ways == {25 + total: 6 - abs(7 - total) for total in range(2, 13)}


def test_a_veteran_costs_his_price_his_gear_and_two_for_each_point(page):
    page.hire("reikland-warrior", 2).buy(WARRIORS, "sword")
    page.do("correct", WARRIORS, field="experience", value="3")
    before = page.do("correct", WARRIORS, field="WS", value="4").warband["gold"]
    third = page.do("reinforce", WARRIORS).named(f"{WARRIORS} 3")[0]
    assert before - page.warband["gold"] == 25 + 10 + 2 * 3
    assert (third["experience"], third["profile"]["WS"]) == (3, "4")
    # A copy is of raw recruits.
    assert before - 41 - page.do("copy", WARRIORS).warband["gold"] == 3 * 35
    assert {(e["experience"], e["profile"]["WS"]) for e in page.named(f"{WARRIORS} B")} == {
        (0, "3")
    }
    assert page.gear(f"{WARRIORS} B") == [["Dagger", "Sword"]] * 3


def test_gear_moves_through_the_stash_and_sells_for_half(page):
    page.hire("reikland-warrior", 2).buy(CAPTAIN, "sword").do("stow", CAPTAIN, item=SWORD)
    page.do("hand-out", WARRIORS, item=SWORD)
    assert page.gear(WARRIORS) == [["Dagger", "Sword"], ["Dagger"]]
    assert page.reply["warnings"] == [f"{WARRIORS} ×2: they do not all carry the same gear."]
    assert page.do("dismiss", WARRIORS).warband["stash"] == [SWORD]
    assert [each["how"] for each in page.warband["dead"]] == ["dismissed"] * 2
    assert page.do("sell", "", item=SWORD).warband["gold"] == 500 - 60 - 50 - 10 + 5
    free = {"name": "Dagger", "entry": "core/dagger"}
    assert page.do("sell", CAPTAIN, item=free).warband["gold"] == 385


def test_a_hired_sword_has_a_rating_of_its_own_and_takes_its_gear_away(page):
    page.hire("warlock").do("roll-spell", "Warlock", luck=0)
    assert rating(page.rulebook.choose([]), page.warband) == 25 + 16
    assert "Warlock: a starting spell is still to be rolled." in warned(page)
    spells = [
        each["name"]
        for each in page.do("roll-spell", "Warlock", luck=0).named("Warlock")[0]["skills"]
    ]
    assert len(set(spells)) == len(spells) and not any("spell" in each for each in warned(page))
    assert page.do("dismiss", "Warlock").warband["stash"] == []


def test_a_large_recruit_is_rated_as_one(rulebook):
    page = WarbandPage(rulebook).start("core/ostlanders").hire("ostland-ogre")
    assert rating(rulebook.choose([]), page.warband) == 5 + 20 + 20


def test_limits_warn_and_never_block(page):
    page.hire("reikland-swordsman", 6).hire("reikland-warrior", 9).hire("verminkin")
    page.buy(CAPTAIN, "sword", "axe", "flail", "bow", "crossbow", "pistol", "pistol")
    assert warned(page) == [
        # 60 + 210 + 225 + 20, and 10 + 5 + 15 + 10 + 25 + 30.
        "The warband has spent 110 gc more than it has.",
        "It has 17 warriors, and may have 15.",
        "It has 6 of the type Reikland Swordsman, and may have 5.",
        f"{CAPTAIN}: 3 close combat weapons, where 2 may be carried.",
        f"{CAPTAIN}: 3 missile weapons, where 2 may be carried.",
        f"{CAPTAIN}: Flail is not on its list.",
        "Reikland Swordsman ×6: a group may have 5.",
        f"{WARRIORS} ×9: a group may have 5.",
        "Verminkin 1: this warband's list does not allow it.",
    ]
    assert "It has no leader." in warned(page.do("bury", CAPTAIN))


def test_some_groups_may_be_of_any_size(rulebook):
    page = WarbandPage(rulebook).start("core/skaven-of-clan-eshin").hire("giant-rat-henchman", 9)
    assert warned(page) == []


@pytest.mark.parametrize(
    ("field", "value"),
    [("WS", "abc"), ("T", "33"), ("S", "-1"), ("I", "3.5"), ("experience", "²x"), ("name", " ")],
)
def test_nonsense_is_refused_by_its_field(page, field, value):
    with pytest.raises(InputError) as refusal:
        page.do("correct", CAPTAIN, field=field, value=value)
    assert refusal.value.name == field


@pytest.mark.parametrize(("typed", "kept"), [("2d6", "2D6"), ("\N{EN DASH}", "-"), (" 10 ", "10")])
def test_dice_and_a_dash_are_characteristics(page, typed, kept):
    assert (
        page.do("correct", CAPTAIN, field="M", value=typed).named(CAPTAIN)[0]["profile"]["M"]
        == kept
    )


def test_an_injury_counts_among_the_skills_until_it_is_removed(page):
    captain = page.do("learn", CAPTAIN, held="injuries", entry="core/hardened").named(CAPTAIN)[0]
    assert captain["injuries"] == ["Hardened"] and captain["skills"][-1]["entry"] == "core/hardened"
    captain = page.do("unlearn", CAPTAIN, held="injuries", item=captain["skills"][-1]).named(
        CAPTAIN
    )[0]
    assert (captain["injuries"], len(captain["skills"])) == ([], 1)


def test_a_roster_s_save_does_not_outlive_its_armour(rulebook):
    page = WarbandPage(rulebook).keep(HEAD + GRETA)
    page.do("sell", "Greta", item=page.named("Greta")[0]["equipment"][0])
    assert (page.named("Greta")[0]["save"], page.warband["gold"]) == (0, 10)


def test_a_new_import_is_an_event_and_leaves_what_the_file_does_not_say(rulebook):
    page = WarbandPage(rulebook).keep(HEAD + GRETA).do("correct-warband", field="gold", value="40")
    page.keep(
        HEAD + GRETA.replace("Light armour", "Sword") + GRETA.replace("Greta,leader", "Kurt,hero")
    )
    assert (page.gear(""), page.warband["gold"]) == ([["Sword"], ["Light armour"]], 40)
    page.do("undo", event=page.events()[-1]["id"], also=[])
    assert (page.gear(""), page.warband["gold"]) == ([["Light armour"]], 40)


def test_an_old_event_is_undone_and_those_that_rest_on_it_are_named_first(page):
    page.hire("reikland-warrior", 2).buy(CAPTAIN, "axe").buy(WARRIORS, "sword").buy(CAPTAIN, "bow")
    _, hired, axe, swords, _ = page.events()
    assert page.do("undo", event=axe["id"], also=[]).gear(CAPTAIN) == [["Dagger", "Bow"]]
    page.do("undo", event=hired["id"], also=[])
    assert swords["text"] in page.html and len(page.warband["warriors"]) == 3
    page.do("undo", event=hired["id"], also=[swords["id"]])
    assert (len(page.warband["warriors"]), page.warband["gold"]) == (1, 500 - 60 - 10)
    with pytest.raises(ChangeError, match="no longer in the history"):
        page.do("undo", event=hired["id"], also=[])


def test_history_is_read_a_page_at_a_time_across_packed_lines(page):
    for gold in range(45):
        page.do("correct-warband", field="gold", value=str(gold))
        if gold in (12, 30):
            page.pack()
    page.send(f"{page.address}&view=history&page=2")
    assert re.findall(r"<span>Gold from \d+ to (\d+)", page.html) == list(
        map(str, range(24, 4, -1))
    )
    page.logs = {key: text[:40] + text[60:] for key, text in page.logs.items()}
    assert "history is damaged" in page.send(page.address.replace("page=2", "page=3")).html


def test_a_warband_leads_with_what_it_owes_until_the_battle_is_undone(page):
    assert "Field in a battle" in page.html
    down = {"warrior": page.named(CAPTAIN)[0]["id"], "out_of_action": True, "took_out": 0}
    report = {"battle": "a", "scenario": "", "scenario_name": "", "result": "lost", "routed": True}
    report |= {"turns": 4, "rating": 25, "opponents": [], "rules": [], "rulings": {}, "notes": []}
    report |= {"warriors": [down | {"marks": [], "spent": []}]}
    action = {"do": "fought", "warband": page.warband["id"], "report": report}
    page.store(after_battle.handle(page.rulebook, {"kept": page.kept, "action": action}))
    request = {"kept": page.kept, "place": {"warband": str(page.warband["id"])}}
    html = warbands_page.handle(page.rulebook, request)["html"]
    assert f"Owed: </b>Serious injuries: {CAPTAIN}" in html and "Field in a battle" not in html
    page.do("undo", event=page.events()[-1]["id"], also=[])
    assert "Field in a battle" in page.html and page.warband["battles"] == 0


def test_a_warband_with_no_leader_asks_for_one(page):
    page.hire("reikland-champion").do("bury", CAPTAIN)
    assert 'name="leader"' in page.html
    champion = page.do("lead", value=str(page.named("")[0]["id"])).named("")[0]
    assert champion["rank"] == "leader" and 'name="leader"' not in page.html
