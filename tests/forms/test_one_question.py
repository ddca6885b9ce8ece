"""What is on screen is the question, and it stays so through every link and every edit."""

import re
from html import unescape

import pytest
from calculator_screen import Screen, opened

from wyrdlight.answers import calculate
from wyrdlight.calculators import CALCULATORS
from wyrdlight.errors import InputError
from wyrdlight.site.pages.presets import presets_of, with_pack

pytestmark = pytest.mark.slow

DARK, NIGHT, IRON = "into-the-dark", "fear-of-the-dark", "brimstone-and-iron"
DEFENCES = ("toughness", "wounds", "save", "helmet", "parry")
LINKS = [(name, to) for name, calculator in CALCULATORS.items() for to in calculator.companions]
EDITS = {
    **{"race": "skaven", "initiative": "5", "distance": "4", "has-light": "1", "bs": "5"},
    **{"profile": "captain", "ws": "5", "toughness": "4", "save": "5", "target-profile": "orc-boy"},
    **{"skills": "none", "off-hand": "dagger", "helmet": "1", "reroll": "1", "light-distance": "3"},
    **{"a-ws": "5", "a-profile": "captain", "b-profile": "orc-boss", "b-weapon": "axe"},
    **{"b-save": "4", "b-has-light": "1", "leadership": "9"},
}


def in_duel(name):
    is_targets = name.startswith("target-") or name in DEFENCES
    return f"b-{name.removeprefix('target-')}" if is_targets else f"a-{name}"


def pairs_shown(here, there):
    """Yield each value that both forms show. An empty list reads as "none" or as nothing."""
    attack, duel = (there, here) if here.name == "duel" else (here, there)
    for name, value in attack.shown.items():
        twin = in_duel(name) if duel.name == "duel" and in_duel(name) in duel.shown else name
        is_other_weapon = name == "weapon" and ("bs" in here.shown) != ("bs" in there.shown)
        if twin in duel.shown and not is_other_weapon and (value or name != "target-weapon"):
            yield name, value.replace("none", ""), duel.shown[twin].replace("none", "")


@pytest.mark.parametrize("edits", [{}, EDITS], ids=["untouched", "edited"])
@pytest.mark.parametrize("packs", [None, [IRON, NIGHT]], ids=["nothing chosen", "two packs"])
@pytest.mark.parametrize(("name", "to"), LINKS)
def test_every_link_carries_every_shown_value_and_the_packs(rulebook, name, to, packs, edits):
    # That link is offered only while a pack of darkness is on.
    packs = packs or ([NIGHT] if to == "darkness" else None)
    here = Screen(
        rulebook, name, edits, rules=packs, rulings=packs and {"core/helmet": "each-roll"}
    )
    there = here.follow(to)
    assert (there.packs, there.rulings) == (here.packs, here.rulings)
    compared = list(pairs_shown(here, there))
    assert len(compared) >= 5
    assert [each for each in compared if each[1] != each[2]] == []
    if name in CALCULATORS[to].companions:
        assert there.follow(name).summary == here.summary


def test_every_tab_of_every_rule_carries_the_question(rulebook):
    followed = 0
    for entry in rulebook.entries.values():
        if len(entry.get("calculators", ())) < 2:
            continue
        presets, packs = presets_of(rulebook, entry), with_pack(rulebook, entry["pack"])
        name, *others = presets
        for edits in ({}, {"race": "orc", "has-light": "1"}):
            here = Screen(rulebook, name, presets[name] | edits, rules=packs, tabs=presets)
            for tab in others:
                there = opened(rulebook, here.reply["tabs"][tab]["address"])
                assert there.inputs == here.reply["tabs"][tab]["inputs"]
                assert there.packs == here.packs
                for key in {"race", "has-light", "initiative"} & here.shown.keys():
                    arrived = there.shown.get(key, there.shown.get(f"a-{key}", here.shown[key]))
                    assert arrived == here.shown[key], (entry["id"], tab, key)
                followed += 1
    assert followed > 50


def test_what_darkness_says_of_a_shot_is_what_shooting_says(rulebook):
    unlit = Screen(rulebook, "darkness").follow("shooting")
    assert (unlit.packs, unlit.shown["distance"]) == ([DARK], "8")
    assert unlit.summary.startswith("Not allowed")
    assert (
        "4+ to hit" in Screen(rulebook, "darkness", {"has-light": "1"}).follow("shooting").summary
    )


def test_a_duel_gives_close_combat_its_charge_and_both_swords(rulebook):
    first = Screen(rulebook, "duel", {"charger": "a"}).follow("melee")
    assert first.inputs == {"charging": "1", "first-round": "1", "target-weapon": "sword"}
    second = Screen(rulebook, "duel", {"charger": "b"}).follow("melee")
    assert second.inputs == {"charged": "1", "first-round": "1", "target-weapon": "sword"}
    assert second.follow("duel").shown["charger"] == "b"


@pytest.mark.parametrize(("packs", "bare"), [([], "fist"), ([IRON], "unarmed")])
def test_a_target_with_no_weapon_duels_with_none(rulebook, packs, bare):
    assert Screen(rulebook, "melee", rules=packs).follow("duel").inputs == {"b-weapon": bare}


def test_a_duel_names_what_it_leaves_out_and_hands_it_back(rulebook):
    melee = Screen(rulebook, "melee", {"target-state": "knocked-down"})
    assert "A duel leaves out: State." in melee.reply["slots"]["companions"]
    assert melee.follow("duel").follow("melee").shown["target-state"] == "knocked-down"


def test_the_place_holds_for_both_sides_of_a_duel(rulebook):
    inputs = {"indoors": "1", "target-skills": "pit-fighter", "mounted": "1"}
    duel = Screen(rulebook, "melee", inputs).follow("duel").inputs
    assert {"a-indoors", "b-indoors", "a-mounted"} <= duel.keys() and "b-mounted" not in duel


def test_a_weapon_goes_from_a_shot_to_a_fight_only_if_it_can_strike(rulebook):
    pistols = Screen(rulebook, "shooting", {"weapon": "pistol", "brace": "1"})
    assert pistols.follow("melee").inputs == {"weapon": "pistol", "brace": "1"}
    gun = {"weapon": "volley-gun", "weapon-strength": "7", "toughness": "4"}
    assert Screen(rulebook, "shooting", gun, rules=[IRON]).follow("melee").inputs == {
        "toughness": "4"
    }


def test_the_leaders_leadership_is_never_taken_for_a_warriors(rulebook):
    bottle = Screen(rulebook, "psychology", {"leader-leadership": "9"}).follow("bottle")
    assert bottle.shown["leadership"] == "9"
    back = bottle.follow("psychology").shown
    assert (back["leadership"], back["leader-leadership"]) == ("7", "9")
    led_by_next = {"leadership": "9", "leader-down": "1", "next-leadership": "6"}
    assert Screen(rulebook, "bottle", led_by_next).follow("psychology").shown["leadership"] == "6"


def test_a_targets_toughness_and_light_are_not_the_warriors_own(rulebook):
    inputs = {"toughness": "5", "distance": "6", "light-distance": "2"}
    shot = Screen(rulebook, "shooting", inputs, rules=["the-sewers"], tabs={"hazards": {}})
    assert shot.reply["tabs"]["hazards"]["inputs"] == {"light-distance": "8"}


@pytest.mark.parametrize(
    ("name", "inputs", "edit", "left"),
    [
        ("shooting", {"weapon": "sling", "shots": "2", "bs": "4"}, {"weapon": "bow"}, {"bs"}),
        ("shooting", {"weapon": "volley-gun", "weapon-strength": "7"}, {"weapon": "bow"}, set()),
        (
            "shooting",
            {"weapon": "volley-gun", "weapon-strength": "7"},
            {"weapon": "grenade"},
            set(),
        ),
        ("shooting", {"weapon": "pistol", "brace": "1"}, {"weapon": "bow"}, set()),
        ("shooting", {"weapon": "pistol", "brace": "1"}, {"weapon": "duelling-pistol"}, {"brace"}),
        ("shooting", {"weapon": "sling", "shots": "2"}, {"cover": "1"}, {"weapon", "shots"}),
        ("duel", {"a-weapon": "pistol", "a-brace": "1", "ws": "4"}, {"a-weapon": "axe"}, {"ws"}),
        ("bottle", {"leader-down": "1", "next-leadership": "6"}, {"leader-down": "0"}, set()),
        (
            "hazards",
            {"hazard": "door", "weapon": "axe", "door-wounds": "2"},
            {"hazard": "trap"},
            set(),
        ),
    ],
)
def test_an_edit_drops_the_inputs_that_it_outdates(rulebook, name, inputs, edit, left):
    packs = [IRON, DARK]
    edited = Screen(rulebook, name, inputs, rules=packs).edit(edit, rules=packs)
    assert edited.inputs.keys() == left | edit.keys()
    assert edited.summary == Screen(rulebook, name, edited.inputs, rules=packs).summary


@pytest.mark.parametrize("name", CALCULATORS)
def test_switching_one_pack_moves_no_other(rulebook, name):
    usual = set(Screen(rulebook, name).packs)
    switches = {key for key, pack in rulebook.packs.items() if "switch" in pack}
    for pack in set(rulebook.packs) - {"core"} - switches | {"cheaper-guns"}:
        required = set(rulebook.packs[pack].get("requires", ()))
        assert set(Screen(rulebook, name, on=[pack]).packs) == usual | {pack} | required
        assert set(Screen(rulebook, name, off=[pack]).packs) == usual - {pack}


@pytest.mark.parametrize(
    ("name", "inputs", "pack"),
    [
        ("hazards", {"hazard": "trap"}, DARK),
        ("shooting", {"weapon": "Volley gun"}, IRON),
        ("duel", {"b-weapon": "wrestling"}, IRON),
        ("melee", {"skills": "wrestling-skill"}, IRON),
        ("shooting", {"flaming-arrows": "1"}, NIGHT),
    ],
)
def test_a_pack_that_is_off_is_offered_by_name(rulebook, name, inputs, pack):
    screen, title = Screen(rulebook, name, inputs, rules=[]), rulebook.packs[pack]["title"]
    slots = {slot: unescape(html) for slot, html in screen.reply["slots"].items()}
    assert re.search(f'data-turn-on="{pack}"[^>]*>Turn on {title}<', slots["form"])
    words = screen.summary + re.sub("<[^>]*>", "", slots.get("reasons", ""))
    assert title in words and pack not in words
    assert "data-turn-on" not in Screen(rulebook, name, inputs, rules=[pack]).reply["slots"]["form"]


def test_every_hazard_is_on_offer_whatever_is_on(rulebook):
    form = Screen(rulebook, "hazards", rules=[NIGHT]).reply["slots"]["form"]
    every = {entry["slug"] for entry in rulebook.entries.values() if entry["type"] == "hazard"}
    assert every <= set(re.findall('<option value="([^"]*)', form))


def test_the_command_line_is_told_what_to_add(rulebook):
    with pytest.raises(InputError, match=r"Into the Dark, which is off\. Add into-the-dark"):
        calculate(rulebook, "hazards", {"hazard": "trap"}, [])


def test_the_gangs_form_shows_the_attackers_that_are_counted(rulebook):
    assert Screen(rulebook, "gang").shown["count"] == "2"
    pair = Screen(rulebook, "gang", {"b-ws": "5"})
    assert (pair.shown["count"], pair.shown["b-count"]) == ("1", "1")
    assert pair.summary.startswith("2 attackers")


@pytest.mark.parametrize("opening", ["first-round", "charging", "charged"])
def test_the_opening_round_survives_a_duel(rulebook, opening):
    melee = Screen(rulebook, "melee", {"weapon": "flail", opening: "1"})
    assert "leaves out" not in melee.reply["slots"]["companions"]
    assert melee.follow("duel").follow("melee").summary == melee.summary


def test_a_hazard_whose_pack_is_off_shows_its_own_form(rulebook):
    off, on = (Screen(rulebook, "hazards", {"hazard": "trap"}, rules=r) for r in ([], [DARK]))
    assert off.shown.keys() == on.shown.keys() and "height" not in off.shown


def test_darkness_offers_its_packs_while_none_is_on(rulebook):
    def offered(packs):
        slot = Screen(rulebook, "darkness", rules=packs).reply["slots"]["packs"]
        return set(re.findall('data-turn-on="([^"]*)', slot))

    assert offered([IRON]) == {DARK, NIGHT, "the-sewers"}
    assert offered([NIGHT]) == set()
