"""What a warrior holds follows from what it owns, and nothing is assumed in silence.

All are WS, Strength and Toughness 3. A Strength 3 hit takes a bare target out 2/9 of the time: 1/3
wound and then roll 5+, and 1/6 are critical, which do so 2/3 of the time. A 6+ save makes that
193/972. Half of all attacks hit, and (4 + 5 + 6)/36 = 5/12 hit and are not parried.
"""

import random
import re
from fractions import Fraction
from html import unescape
from urllib.parse import parse_qsl

import pytest
from calculator_screen import Screen

from wyrdlight import calculate
from wyrdlight.answers.asking import form_of
from wyrdlight.effects.workings import Workings
from wyrdlight.errors import InputError
from wyrdlight.packs import load_packs
from wyrdlight.questions import choices
from wyrdlight.questions.question import Question
from wyrdlight.rolls.melee import strike

CAPTAIN = ["dagger", "sword", "axe", "shield", "pistol", "pistol"]
PLAIN, PARRIED, SHIELDED = "1/9", "5/54", "193/1944"
PARRIED_AND_SHIELDED = str(Fraction(5, 12) * Fraction(193, 972))


def asked(calculator, **inputs):
    return calculate(calculator, inputs, rules=[])


def chance(answer):
    return answer["answer"]["outcomes"]["out_of_action"]


def ways(answer, key="loadouts"):
    return [sorted(filter(None, (w["weapon"], w["off_hand"]))) for w in answer["answer"][key]]


@pytest.mark.parametrize(
    ("owns", "legal"),
    [
        ("club,club", [["club", "club"]]),
        ("sword,axe,shield", [["axe", "sword"], ["shield", "sword"], ["axe", "shield"]]),
        (
            "halberd,dagger,shield,buckler",
            [["halberd"], ["buckler", "dagger"], ["dagger", "shield"]],
        ),
        ("spear,sword", [["spear"], ["sword"]]),
        ("morning-star,buckler", [["morning-star"]]),
        ("morning-star,shield", [["morning-star", "shield"]]),
        ("fighting-claws,shield", [["fighting-claws"]]),
        ("sword,pistol,bow", [["pistol", "sword"]]),
        ("lance,shield", [["fist", "shield"]]),
        ("none", [["fist"]]),
    ],
)
def test_only_legal_loadouts_are_offered(owns, legal):
    assert sorted(ways(asked("melee", owns=owns))) == sorted(legal)


def test_the_best_is_used_and_comes_first():
    answer = asked("melee", owns="sword,halberd")
    # At Strength 4 half of the hits wound plainly: (1/2 × 1/3 + 1/6 × 2/3) / 2.
    assert [(w["weapon"], w["chance"], w["chosen"]) for w in answer["answer"]["loadouts"]] == [
        ("halberd", "5/36", True),
        ("sword", PLAIN, False),
    ]
    assert chance(answer) == "5/36"


@pytest.mark.parametrize(("charging", "best"), [(False, "halberd"), (True, "flail")])
def test_a_charge_is_a_first_round(charging, best):
    assert ways(asked("melee", owns="flail,halberd", charging=charging))[0] == [best]


def test_the_form_ticks_the_first_round_with_a_charge(rulebook):
    shown = (Screen(rulebook, "melee", inputs).shown for inputs in ({}, {"charging": "1"}))
    assert [each["first-round"] for each in shown] == ["0", "1"]


@pytest.mark.parametrize(
    ("owns", "attacks"), [("sword,pistol", 2), ("sword,pistol,pistol", 3), ("pistol,pistol", 2)]
)
def test_two_pistols_are_a_brace(owns, attacks):
    assert asked("melee", owns=owns, charging=True)["answer"]["attacks"] == attacks


def test_a_brace_fires_every_turn_and_no_other_pistol_does():
    answer = asked(
        "shooting", owns="duelling-pistol,pistol,pistol", distance=2, fired_last_turn=True
    )
    listed = [(w["weapon"], w["allowed"]) for w in answer["answer"]["loadouts"]]
    assert listed == [("pistol", True), ("duelling-pistol", False)]


def test_a_captain_parries_behind_his_shield():
    answer = asked("melee", target_owns="dagger,sword,shield")
    assert chance(answer) == PARRIED_AND_SHIELDED
    assert [w["chance"] for w in answer["answer"]["target_loadouts"]] == [
        PARRIED_AND_SHIELDED,
        PARRIED,
        SHIELDED,
    ]


@pytest.mark.parametrize(
    ("owns", "expected"), [("spear,sword", PARRIED), ("halberd,shield", PLAIN)]
)
def test_a_target_has_only_two_hands(owns, expected):
    assert chance(asked("melee", target_owns=owns)) == expected


@pytest.mark.parametrize(
    "held", [{}, {"target_off_hand": "buckler"}, {"target_off_hand": "dagger"}]
)
def test_a_shield_counts_against_a_shot_whatever_is_held(held):
    answer = asked("shooting", target_owns="halberd,dagger,buckler,shield", **held)
    assert chance(answer) == SHIELDED


@pytest.mark.parametrize(("moved", "best"), [(False, "crossbow"), (True, "bow")])
def test_the_best_missile_weapon_is_one_that_may_fire(moved, best):
    assert ways(asked("shooting", owns="bow,crossbow,sword", moved=moved))[0] == [best]


@pytest.mark.parametrize("inputs", [{"owns": "sword"}, {"profile": "zombie"}])
def test_nobody_is_lent_a_bow(inputs):
    answer = asked("shooting", **inputs)
    assert (answer["answer"]["allowed"], answer["answer"]["hit"]) == (False, "0")
    assert "no missile weapon" in answer["summary"]


def test_a_warrior_who_owns_nothing_uses_claws_or_a_fist():
    assert chance(asked("melee", owns="none", race="zombie")) == PLAIN
    fist = asked("melee", owns="none")["answer"]
    assert (fist["wound_needs"], fist["save_needs"]) == (5, 6)


def test_a_profile_gets_no_weapon_in_silence():
    duel = asked("duel", a_profile="zombie", b_profile="warrior")
    assert round(100 * Fraction(duel["answer"]["a_wins"])) == 36
    assert duel["display"]["caveat"] == "Sword assumed for B"
    assert [line["rule"] for line in duel["assumed"]] == ["core/sword"]
    assert asked("melee", profile="rat-ogre")["answer"]["hands"][0]["weapon"] == "natural-weapons"
    assert not asked("melee", profile="warrior", weapon="sword")["display"]["caveat"]


def test_a_picked_weapon_wins_and_is_flagged_if_it_is_not_owned():
    owned, lent = (asked("melee", owns="sword,halberd", weapon=w) for w in ("sword", "axe"))
    assert (chance(owned), owned["display"]["caveat"]) == (PLAIN, "")
    assert (chance(lent), lent["display"]["caveat"]) == (PLAIN, "Axe not owned")


def test_every_calculator_arms_its_warriors():
    gear = {"owns": "sword,halberd", "target_owns": "dagger,sword"}
    # A halberd's hit takes the target out 5/18 of the time, and 5/12 of them are not parried.
    best = str(Fraction(5, 18) * Fraction(5, 12))
    assert chance(asked("gang", count=1, **gear)) == best
    first = asked("compare-melee", **gear)["answer"]["targets"][0]
    assert (first["weapon"], first["outcomes"]["out_of_action"]) == ("halberd", best)
    ranking = asked("rank-melee", **gear)["answer"]["ranking"]
    assert {row["weapon"]: row["out_of_action"] for row in ranking}["sword"] == PARRIED
    gang = asked("gang", owns="dagger", b_owns="dagger,halberd")
    assert chance(gang) == chance(asked("gang", weapon="dagger", b_weapon="halberd"))


def test_a_duellist_takes_the_loadout_that_wins_most():
    owns = ["dagger", "sword", "club", "shield"]
    every = [
        asked("duel", a_weapon=main, a_off_hand=off)["answer"]["a_wins"]
        for main in owns[:-1]
        for off in owns
        if off != main
    ]
    assert asked("duel", a_owns=owns)["answer"]["a_wins"] == max(every, key=Fraction)


@pytest.mark.parametrize("calculator", ["melee", "shooting", "gang"])
def test_the_order_of_a_list_never_counts(calculator):
    shuffled = random.Random(12).sample
    answers = [
        asked(calculator, owns=shuffled(CAPTAIN, 6), target_owns=shuffled(CAPTAIN, 6))["answer"]
        for _ in range(3)
    ]
    assert answers[0] == answers[1] == answers[2]


@pytest.mark.parametrize(
    ("calculator", "inputs"),
    [
        ("melee", {"owns": CAPTAIN, "target-owns": "axe,sword,shield,buckler", "charging": "1"}),
        ("shooting", {"owns": "bow,pistol,sling", "target-owns": "shield", "distance": "5"}),
        ("gang", {"owns": "club,axe,dagger", "b-owns": "flail", "target-owns": "sword,axe,shield"}),
    ],
)
def test_a_switch_gives_the_chance_on_it(calculator, inputs):
    answer = asked(calculator, **inputs)["answer"]
    for way in answer["loadouts"] + answer.get("target_loadouts", []):
        assert chance(asked(calculator, **inputs | way["inputs"])) == way["chance"]


def test_the_page_switches_and_goes_back_to_the_best(rulebook):
    def switches(screen):
        found = re.findall('data-set="([^"]*)', screen.reply["slots"]["loadouts"])
        return [dict(parse_qsl(unescape(each), keep_blank_values=True)) for each in found]

    best = Screen(rulebook, "melee", {"owns": "sword,halberd"})
    assert switches(best) == [{"weapon": w, "off-hand": ""} for w in ("halberd", "sword")]
    picked = best.edit(switches(best)[1])
    assert ("14%" in best.summary, "11%" in picked.summary) == (True, True)
    assert picked.edit(switches(picked)[0]).summary == best.summary


def test_the_form_has_a_chip_for_each_thing_owned(rulebook):
    form = Screen(rulebook, "melee", {"owns": "gromril-axe,club,club"}).reply["slots"]["form"]
    assert sorted(re.findall('data-remove="([^"]*)', form)) == ["club", "club", "gromril-axe"]


def test_a_duel_heads_its_reasons_with_none_but_its_two_warriors():
    inputs = {"a-profile": "orc-boss", "a-owns": "pistol,pistol,sword", "b-owns": "none"}
    lines = asked("duel", **inputs)["trace"]
    headings = {each.partition(",")[0] for line in lines for each in line.get("headings", ())}
    assert headings == {"Warrior A", "Warrior B"}


def test_what_is_unknown_is_said_and_stays_text(rulebook):
    name, unknown = "<i>Hans~%7E", "Moon Flute, <b>&"
    inputs = {"name": name, "unknown": unknown, "owns": "club,club,dagger", "target-owns": "none"}
    screen = Screen(rulebook, "melee", inputs)
    assert f"This leaves out {unknown} ({name})." in screen.summary
    slots = screen.reply["slots"]
    assert "Leaves out Moon Flute, &lt;b&gt;&amp;" in slots["headline"]
    assert not any("<i>Hans" in html or "<b>&" in html for html in slots.values())
    duel = screen.follow("duel")
    assert (duel.inputs["a-name"], duel.inputs["b-owns"]) == (name, "none")
    assert inputs.items() <= duel.follow("melee").inputs.items()
    assert "weapon" not in duel.follow("melee").inputs


def test_a_name_that_is_too_long_is_refused():
    with pytest.raises(InputError, match="at most 300 characters"):
        asked("melee", name="a" * 301)


def test_a_target_that_takes_an_attack_away_does_not_forbid_a_pair():
    # Of two attacks and the off hand's, the tentacle leaves two.
    given = {"attacks": 2, "target-equipment": "tentacle"}
    answer = asked("melee", owns="sword,sword", **given)
    assert ways(answer) == [["sword", "sword"]]
    assert chance(answer) == chance(asked("melee", weapon="sword", attacks=2))


@pytest.mark.parametrize("packs", [["core"], ["brimstone-and-iron"]])
def test_a_blow_that_is_reused_is_the_blow_that_would_be_worked_out(packs):
    rules, dice = load_packs().choose(packs), random.Random(1)
    held = [each["id"] for each in choices.offered(rules, "held")]
    reused = 0
    for _ in range(40):
        given = {"charging": dice.random() < 0.5, "attacks": dice.randint(1, 2)}
        values, known = Question(rules, form_of(rules, "melee"), given).values(), []
        own, theirs = ([*dice.sample(held, 2), "sword", None] for _ in range(2))
        for _ in range(12):
            hands = dict(zip(("weapon", "off-hand"), dice.choices(own, k=2), strict=True))
            armed = {**values, **hands, "target-off-hand": dice.choice(theirs[1:])}
            before = len(known)
            fresh, again = (strike(rules, armed, Workings(False), known=k) for k in (None, known))
            assert again.plan == fresh.plan, armed
            reused += len(again.harms) - (len(known) - before)
    assert reused > 40
