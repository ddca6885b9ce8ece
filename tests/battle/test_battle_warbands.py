"""Making quick opponents, and attacking."""

import html
import json
import re

import pytest
from battle_table import Table

from wyrdlight.answers import calculate
from wyrdlight.warband.importers import read_roster
from wyrdlight.warband.warrior import from_roster

ROSTER = """Name,Type,Role,Count,M,WS,BS,S,T,W,I,A,Ld,Equipment
Ulli,Champion,hero,1,4,4,3,3,3,1,3,1,9,"Hammer, Moon Flute"
Greta,Captain,leader,1,4,4,4,3,3,1,4,1,8,Sword
Lads,Warrior,henchman,3,4,3,3,3,3,1,3,1,7,Spear
"""


@pytest.fixture
def table(rulebook):
    return Table(rulebook).muster()


def use(table, roster, **form):
    markup = table.send(place="import-0", roster=roster)["sheet"]
    action = json.loads(html.unescape(re.search(r'<form data-do="([^"]+)"', markup)[1]))
    return table.tap(**action, **{"name": "New", "leader": "1"} | form)


def test_base_profiles_are_picked_and_numbered(rulebook):
    table = Table(rulebook)
    for profile in ("core/vampire-leader", "core/zombie-warrior", "core/zombie-warrior"):
        table.tap("recruit", side=0, profile=profile)
    assert table.battle["warbands"][0]["name"] == "Undead"
    assert table.model("Vampire")["rank"] == "leader"
    assert table.model("Zombie 2")["profile"]["Ld"] == "5"


def test_the_sample_warbands_can_start_at_once(rulebook):
    table = Table(rulebook)
    assert "no models" in table.refusal("start")
    table.tap("samples")
    names = [model["name"] for model in table.battle["warbands"][1]["models"]]
    # A warband may have five Gors, but only one Minotaur.
    assert [sum(name.startswith(kind) for name in names) for kind in ("Gor", "Minotaur")] == [3, 1]
    assert table.tap("start").startswith("Turn 1")


def test_a_preview_flags_the_unknown_and_changes_nothing(table, rulebook):
    before = table.battle
    text = table.sheet("import-0", roster=read_roster(rulebook, ROSTER))
    assert "5 models" in text
    assert "Hammer, Moon Flute unknown" in text
    assert table.battle == before


def test_an_import_that_cannot_be_kept_still_takes_its_side(table, rulebook):
    use(table, read_roster(rulebook, ROSTER))
    assert [table.model(name)["rank"] for name in ("Ulli", "Greta")] == ["hero", "leader"]
    assert table.model("Lads 3")["group"] == "Lads"
    assert "Not calculated for Ulli: Moon Flute" in table.sheet(
        f"attack-{table.id('Ulli')}-{table.id('Boss')}"
    )


def test_a_roster_past_the_limit_is_refused_whole(table, rulebook):
    rows = "".join(f"Mob {n},Warrior,henchman,30,4,3,3,3,3,1,3,1,7,\n" for n in range(7))
    text = table.sheet("import-0", roster=read_roster(rulebook, ROSTER + rows))
    assert "more than 200 items" in text
    assert "Use this roster" not in text


def test_an_attack_carries_both_models_to_the_calculator(table, rulebook):
    table.give("Captain", "equipment", "Sword", "Dagger", "Bow")
    table.give("Captain", "skills", "Mighty Blow")
    table.give("Boss", "equipment", "Axe", "Shield", "Light armour", "Helmet")
    table.give("Boss", "skills", "Step Aside")
    table.tap("start")
    table.tap("wounds", model=table.id("Boss"), lost=1)
    links = table.links(f"attack-{table.id('Captain')}-{table.id('Boss')}")
    assert [name for name, _ in links] == ["melee", "shooting", "duel"]
    wanted = {
        "ws": "4",
        "owns": "sword,dagger,bow",
        "skills": "mighty-blow",
        "target-ws": "3",
        "toughness": "4",
        "wounds": "1",
        "target-equipment": "light-armour,helmet",
        "target-owns": "axe,shield",
        "target-skills": "step-aside",
    }
    assert wanted.items() <= links[0][1].items()
    answers = [
        calculate(rulebook, name, inputs, inputs.pop("rules").split(","))["answer"]
        for name, inputs in links
    ]
    assert answers[0]["hit"] == "2/3"
    assert {hand["weapon"] for hand in answers[0]["hands"]} == {"sword", "dagger"}
    # Light armour and a shield save on 5+, and Strength 3 arrows change nothing.
    assert answers[1]["save_needs"] == 5


def captains_answer(rulebook, table, calculator="melee"):
    inputs = dict(table.links(f"attack-{table.id('Captain')}-{table.id('Boss')}"))[calculator]
    return calculate(rulebook, calculator, inputs, inputs.pop("rules").split(","))["answer"]


def test_a_two_handed_weapon_gets_no_second(rulebook, table):
    table.give("Captain", "equipment", "Halberd", "Dagger")
    assert [hand["weapon"] for hand in captains_answer(rulebook, table)["hands"]] == ["halberd"]


@pytest.mark.parametrize(("listed", "needs"), [("6", 5), ("5", 5), ("4", 3)])
def test_a_save_that_includes_the_shield_does_not_count_it_twice(rulebook, table, listed, needs):
    table.give("Captain", "equipment", "Sword")
    table.give("Boss", "equipment", "Light armour", "Shield")
    table.edit("Boss", "save", listed)
    assert captains_answer(rulebook, table)["save_needs"] == needs
    sheet = table.sheet(f"attack-{table.id('Captain')}-{table.id('Boss')}")
    assert ("gear does not explain" in sheet) == (listed == "4")


@pytest.mark.parametrize("listed", ["6", "3"])
def test_a_save_follows_a_change_of_armour(rulebook, table, listed):
    table.give("Captain", "equipment", "Sword")
    table.give("Boss", "equipment", "Light armour")
    table.edit("Boss", "save", listed)
    table.give("Boss", "equipment", "Dagger")
    assert captains_answer(rulebook, table)["save_needs"] == int(listed)
    table.tap("drop-item", model=table.id("Boss"), to="equipment", index=0, name="Light armour")
    assert captains_answer(rulebook, table)["save_needs"] is None
    table.give("Boss", "equipment", "Heavy armour")
    assert captains_answer(rulebook, table)["save_needs"] == 5


def test_a_weapon_that_is_banned_underground_is_not_the_first_choice(rulebook):
    table = Table(rulebook, ["into-the-dark"]).muster()
    table.give("Captain", "equipment", "Halberd", "Dagger")
    assert captains_answer(rulebook, table, "duel")["loadouts"][0]["weapon"] == "dagger"


@pytest.mark.parametrize(("count", "counts"), [(199, "whole"), (1, "half"), (1, "none")])
def test_the_largest_and_the_smallest_warbands_can_play(rulebook, count, counts):
    table = Table(rulebook)
    table.add(0, "Chief", "leader", Ld=99, W=0, M="2D6")
    table.add(1, "Mob", count=count, Ld="")
    table.add(1, "Last", "hired-sword")
    table.edit("Chief", "counts", counts)
    table.tap("start")
    table.set("out-of-action", "Chief")
    assert "Give Mob" in table.sheet("model-2")
    assert "nobody is left" in table.panel("turn")


def test_a_weapon_follows_the_pack_that_replaces_it(table):
    table.give("Captain", "equipment", "Handgun")
    table.request["rules"] = ["brimstone-and-iron"]
    links = dict(table.links(f"attack-{table.id('Captain')}-{table.id('Boss')}"))
    assert links["shooting"]["owns"] == "arquebus"


@pytest.mark.parametrize("count", ["", "0", "2.5", "many", "²", "201"])
def test_a_bad_count_says_what_is_accepted(table, count):
    profile = table.model("Boss")["profile"]
    said = table.refusal("type-in", side=0, name="X", rank="hero", count=count, profile=profile)
    assert "whole number from 1 to 200" in said


def test_names_stay_text_on_every_screen(rulebook):
    name = '"><img src=x onerror=alert(1)>'
    table = Table(rulebook, ["psychology", "into-the-dark"]).muster()
    table.tap("rename", side=0, value=name)
    table.tap("conceal", side=0, value=True)
    table.tap("card", side=0, card=0, field="token", value=name)
    table.give("Captain", "equipment", name)
    for field in ("type", "group", "notes", "race", "name"):
        table.edit("Captain", field, name)
    places = ["model-1", "attack-1", "attack-1-13", "attack-13", "more", "add-0", "groups-0"]
    for step in ({"do": "start"}, {"do": "finish"}, {"do": "record", "winner": "0"}):
        table.tap(**step)
        for place in [*places, "rules", "warband-0", "warband-1"]:
            reply = table.send(place=place)
            assert "<img" not in reply["panels"] + reply["sheet"]
    assert name in table.sheet("attack-13")


def recruits(table, title):
    """Return the taps under one list of official warriors."""
    sheet = table.send(place="add-0")["sheet"]
    listed = sheet.partition(f">{title}<")[2].partition("</details>")[0]
    return [json.loads(html.unescape(each)) for each in re.findall('data-do="([^"]+)"', listed)]


def test_a_warband_that_shares_its_profiles_has_recruits_and_names_the_side(rulebook):
    table = Table(rulebook)
    table.tap(**recruits(table, "Hired swords")[0])
    table.tap(**recruits(table, "Marienburgers")[0])
    side = table.battle["warbands"][0]
    assert side["name"] == "Marienburgers"
    assert [model["rank"] for model in side["models"]] == ["hired-sword", "leader"]


def test_one_who_is_hired_to_lead_takes_the_lead(rulebook):
    table = Table(rulebook)
    table.tap(**recruits(table, "Sisters of Sigmar")[0])
    table.tap("recruit", side=0, profile="core/bertha-bestraufrung")
    assert [model["rank"] for model in table.battle["warbands"][0]["models"]] == ["hero", "leader"]
    hired = "B,Bertha Bestraufrung,hired sword,1,4,5,3,4,4,2,4,3,10,\n"
    read = map(from_roster, read_roster(rulebook, ROSTER + hired)["models"])
    assert [each["name"] for each in read if each["rank"] == "leader"] == ["B"]


@pytest.mark.parametrize("light", ["core/lantern", "core/torch"])
def test_a_light_counts_only_while_it_is_marked(rulebook, light):
    table = Table(rulebook, ["the-sewers"]).muster()
    table.give("Champion", "equipment", light)
    table.tap("start")

    def hits():
        links = dict(table.links(f"attack-{table.id('Champion')}-{table.id('Rat 1')}"))
        inputs = {k: v for k, v in links["melee"].items() if k not in ("rules", "held")}
        return calculate(rulebook, "melee", inputs, ["the-sewers"])["answer"]["needs"]

    # Equal Weapon Skill hits on 4, and the unlit sewer takes one off the roll.
    assert hits() == 4
    table.tap("mark", model=table.id("Champion"), name="light", value=False)
    assert hits() == 5


def test_an_unsure_race_is_said_to_be_unknown_until_it_is_given(table, rulebook):
    roster = "Name,Type,Race,M,WS,BS,S,T,W,I,A,Ld\nMog,Bog Warrior,Bogfolk,4,3,3,3,3,1,3,1,7\n"
    use(table, read_roster(rulebook, roster), leader="0")
    place = f"attack-{table.id('Mog')}-{table.id('Boss')}"
    assert dict(table.links(place))["melee"]["unknown"] == "Race: Bogfolk"
    assert "Race: Bogfolk is unknown" in table.sheet(f"model-{table.id('Mog')}")
    table.edit("Mog", "race", "core/dwarf")
    assert "unknown" not in dict(table.links(place))["melee"]
