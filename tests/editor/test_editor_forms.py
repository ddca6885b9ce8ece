"""Making house rules with forms: what they come to, and what is said of a mistake."""

import random
import re
from fractions import Fraction

import pytest
from editor_device import FOG, HARPOON, OFF_HAND, ONE_OF_EACH, WEATHER, Device

from wyrdlight.answers import calculate
from wyrdlight.editor import menus
from wyrdlight.editor.desk import Desk, items_of
from wyrdlight.editor.kinds import filled_in, reopened
from wyrdlight.editor.lists import entry_list
from wyrdlight.editor.saving import blank_source, try_form
from wyrdlight.errors import WyrdlightError
from wyrdlight.warband.market import offers

pytestmark = pytest.mark.slow


@pytest.fixture
def device(rulebook):
    return Device(rulebook)


@pytest.fixture(scope="module")
def club(rulebook):
    device = Device(rulebook)
    for kind, values in ONE_OF_EACH:
        device.save(kind, values)
    device.save("figure", {"entry": "core/reikland-captain", "figure-BS": "5"})
    return device


@pytest.mark.parametrize(
    ("inputs", "hit", "wound"),
    [
        # BS 3 hits on 4+, and Strength 3 wounds Toughness 3 on 4+.
        ({"weapon": "bow"}, "1/2", "1/2"),
        ({"weapon": "bow", "house-there-is-fog": True}, "1/6", "1/2"),
        ({"weapon": "sling", "house-there-is-fog": True}, "1/2", "1/2"),
        # Thrown, so 6″ of 10″ is no long range. Strength 5 wounds on 2+.
        ({"weapon": "harpoon"}, "1/2", "5/6"),
        ({"weapon": "bow", "target-skills": "slippery"}, "1/4", "1/2"),
        ({"weapon": "bow", "profile": "reikland-captain"}, "5/6", "1/2"),
    ],
)
def test_the_forms_rules_change_the_odds_as_they_say(club, inputs, hit, wound):
    answer = calculate(club.rules(), "shooting", {"distance": 6, **inputs}, [club.pack])["answer"]
    assert answer["hit"] == hit
    assert Fraction(answer["outcomes"]["unharmed"]) == 1 - Fraction(hit) * Fraction(wound)


def test_every_rule_opens_again_and_saves_as_it_was(club):
    desk = Desk(club.rulebook, club.source, (), {})
    for item in items_of(club.source):
        kind, values = reopened(desk, item)
        again = Device(club.rulebook)
        again.packs, again.pack = dict(club.packs), club.pack
        again.save(kind, values, item.key)
        assert again.source | {"credit": None} == club.source | {"credit": None}


def test_a_rule_with_more_than_its_form_shows_is_not_opened(club):
    (fog,) = (each for each in items_of(club.source) if each.key == "rules/fog")
    desk = Desk(club.rulebook, club.source, (), {})
    assert not reopened(desk, fog._replace(record=fog.record | {"notes": ["Would be lost."]}))


def test_an_example_shows_the_odds_before_and_after(device):
    example = device.ask("try", kind="modifier", values=FOG | {"name": ""})["example"]
    # A wound is 1/2 of hits, and puts the target out of action 4/9 of the time.
    assert re.findall(r"<b>([0-9.]+%)", example) == ["11%", "3.7%"]
    assert "there is fog" in example


@pytest.mark.parametrize(
    ("kind", "values", "field", "said"),
    [
        ("figure", {}, "entry", "Choose one"),
        ("figure", {"entry": "core/bow"}, "figure-range", "at least one new figure"),
        ("figure", {"entry": "core/bow", "figure-range": "far"}, "figure-range", "a distance"),
        ("figure", {"entry": "core/dodge", "figure-needs": "D6"}, "figure-needs", "not dice"),
        ("modifier", {"name": "Nothing"}, "e0-roll", "Choose the roll"),
        ("modifier", OFF_HAND | {"e0-amount": "a bit"}, "e0-amount", "a whole number"),
        ("modifier", OFF_HAND | {"name": " "}, "name", "Give it a name"),
        ("modifier", FOG | {"e0-if0-words": ""}, "e0-if0-words", "Say when"),
        ("modifier", FOG | {"e0-if1-entry": ""}, "e0-if1-entry", "Choose one"),
        ("words", {"name": "x" * 121, "summary": "Long."}, "name", "longer than 120"),
        ("words", {"name": "A", "summary": "See [[nothing]]."}, "summary", "does not have"),
        ("weapon", HARPOON | {"name": "bow"}, "name", "Bow is taken"),
        ("weapon", HARPOON | {"strength": "strong"}, "strength", "Write a number"),
        ("weapon", HARPOON | {"price": "1,000"}, "price", "Write 1000"),
        ("table", WEATHER | {"dice": "two dice"}, "dice", "such as D6"),
        ("table", WEATHER | {"r1-roll": "4-6"}, "r1-roll", "no row for 3 on D6"),
        ("table", WEATHER | {"r1-roll": "2-6"}, "r1-roll", "2-6 overlaps 1-2."),
    ],
)
def test_a_mistake_is_explained_beside_its_field(device, kind, values, field, said):
    mistakes = device.ask("save", kind=kind, values=values)["mistakes"]
    assert list(mistakes) == [field]
    assert said in mistakes[field]
    assert not re.search(r'YAML|line \d|"\w+"', mistakes[field])
    assert not device.packs


def test_a_rule_that_can_never_count_is_warned_of(device):
    never = OFF_HAND | {"e0-if1": "shooting"}
    assert "changed no answer" in device.save("modifier", never)["said"]


def test_what_another_rule_names_is_not_deleted(device):
    device.save("weapon", HARPOON)
    device.save("modifier", FOG | {"e0-if1-entry": f"{device.pack}/harpoon"})
    with pytest.raises(WyrdlightError, match="Fog still refers to it"):
        device.ask("delete", item="weapons/harpoon")
    device.ask("delete", item="rules/fog")
    device.ask("delete", item="weapons/harpoon")
    assert list(items_of(device.source)) == []


def test_a_set_that_no_longer_fits_is_kept_and_can_be_mended(device):
    device.save("weapon", HARPOON)
    device.source["patches"] = [{"entry": "core/gone", "figures": {"price": "1"}}]
    assert "“core/gone”, which this site does not have" in device.ask("home")["screen"]
    assert device.save("table", WEATHER)["keep"]["digest"]["problems"]
    assert device.ask("delete", item="patches/core/gone")["keep"]["digest"]["problems"] == []
    assert [each.key for each in items_of(device.source)] == ["weapons/harpoon", "tables/weather"]


def test_whatever_the_menus_offer_passes_the_checks(rulebook):
    desk, draw = (
        Desk(rulebook, {"format": 2, "id": "c", "title": "C", "summary": "C"}, (), {}),
        random.Random(1),
    )

    def options(menu):
        return [value for group in menu.values() for value in group if value]

    skills = []
    for chosen in options(menus.rolls(is_held=True, blank="")):
        roll = chosen.removeprefix(menus.ENEMY)
        clauses = options(menus.conditions(desk.without, roll, ""))
        for how in options(menus.operations(roll)):
            values = {"name": f"Skill {len(skills)}", "e0-roll": chosen, "e0-how": how}
            values |= {"e0-amount": "3", "e0-if0": draw.choice(clauses)}
            values |= {"e0-if0-words": "Туман", "e0-if0-entry": "core/axe"}
            form, record = filled_in(desk, "skill", values, None)
            assert form.mistakes == {}
            skills.append(record)
    assert len(skills) > 100
    assert desk.with_source(desk.source | {"skills": skills}).checked.problems == []


def test_a_rule_in_words_is_noted_on_the_rule_that_it_changes(device):
    values = {"name": "Look first", "summary": "Measure at any time.", "amends": "core/running"}
    assert list(device.save("words", values)["keep"]["digest"]["changes"]) == ["core/running"]


@pytest.mark.parametrize("price", ["-20", "twenty", "7.5"])
def test_a_price_that_nobody_could_pay_is_a_mistake(device, price):
    reply = device.ask(
        "save", kind="item", values={"name": "Cloak", "summary": "Warm.", "price": price}
    )
    assert "keep" not in reply
    assert "whole gold crowns" in str(reply)


def test_a_rarity_is_read_as_the_rulebook_prints_it(device):
    device.save("weapon", HARPOON | {"rarity": "Rare 7"})
    assert device.rules().entries[f"{device.pack}/harpoon"]["figures"]["rarity"] == 7


def test_a_ban_outlasts_the_pack_that_replaces_the_item(rulebook):
    listed = entry_list(Desk(rulebook, blank_source("abc123"), ["plain-slings"], {}), "bans")
    assert 'data-choice="core/sling"' in listed
    assert 'data-choice="plain-slings/sling"' not in listed


def test_a_clubs_prices_and_gear_reach_a_warbands_own_list(device):
    def prices(rules, warband, profile):
        found = offers(rules, {"official": warband}, {"official": profile, "rank": "hero"})
        return {each.entry["name"]: each.price.gold for each in found.values()}

    captain = "core/reiklanders", "core/reikland-captain"
    assert prices(device.rulebook.choose([]), *captain)["Duelling pistol"] == 25
    device.save("figure", {"entry": "core/duelling-pistol", "figure-price": "18"})
    device.save("weapon", HARPOON)
    tonight = prices(device.rules().choose([device.pack]), *captain)
    assert (tonight["Duelling pistol"], tonight["Harpoon"]) == (18, 15)


def test_each_table_can_be_copied_as_the_start_of_a_clubs_own(device):
    desk = Desk(device.rulebook, blank_source("abc123"), [], {})
    tables = re.findall('data-choice="(.*?)"', entry_list(desk, "tables"))
    assert "core/injuries" in tables
    for table in tables:
        assert not try_form(desk, "table", {"amends": table}, None).mistakes, table
    device.save("table", {"amends": "core/injuries"})
    (ours,) = device.source["tables"]
    assert [row["roll"] for row in ours["rows"]] == ["1-2", "3-4", "5-6"]
    assert "still use the old table" in ours["summary"]


def test_an_answer_that_rolls_the_usual_table_names_the_clubs_version(device):
    device.save("table", {"amends": "core/injuries", "name": "Bloodier", "summary": "Ours."})

    def caveat(calculator, packs):
        return calculate(device.rules(), calculator, {}, packs)["display"]["caveat"]

    assert caveat("melee", [device.pack]) == "Leaves out the table Bloodier"
    assert caveat("melee", []) == caveat("injury", [device.pack]) == ""
