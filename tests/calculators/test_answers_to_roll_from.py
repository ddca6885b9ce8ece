"""An answer says what to roll, for whom, under which rules, and what it leaves out."""

import re
from fractions import Fraction
from html import unescape

import pytest

from wyrdlight import calculate
from wyrdlight.answers.asking import ask
from wyrdlight.calculators import CALCULATORS
from wyrdlight.commands.printing import answer_text, inputs_text
from wyrdlight.forms.reply import handle

TWO_HANDS = {"weapon": "sword", "off-hand": "duelling-pistol", "toughness": "4", "save": "5"}
SWORD, PISTOL = "4+ to hit, 5+ to wound, 5+ save", "3+ to hit, 4+ to wound, no save"


def slots(rulebook, name, inputs, **request):
    return handle(rulebook, {"name": name, "inputs": inputs, "alternatives": True, **request})[
        "slots"
    ]


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def under(result, heading):
    return [line["text"] for line in result["trace"] if heading in line.get("headings", ())]


def test_each_hand_has_its_own_rolls(rulebook):
    result = calculate("melee", TWO_HANDS)
    keys = "hand", "weapon", "attacks", "hit", "needs", "wound_needs", "save_needs"
    assert [[hand[key] for key in keys] for hand in result["answer"]["hands"]] == [
        ["main", "sword", 1, "1/2", 4, 5, 5],
        ["off", "duelling-pistol", 1, "2/3", 3, 4, None],
    ]
    assert result["summary"].startswith(f"Sword: {SWORD}; Duelling pistol: {PISTOL}.")
    assert words(slots(rulebook, "melee", TWO_HANDS)["headline"]).startswith(
        "Sword hit 4+ wound 5+ save 5+ Duelling pistol hit 3+ wound 4+ no save 21%"
    )


def test_reasons_stand_under_their_hand(rulebook):
    result = calculate("melee", TWO_HANDS)
    assert "The target saves on 5+." in under(result, "Main hand: Sword")
    assert "No save is left." in under(result, "Off hand: Duelling pistol")
    assert "headings" not in result["trace"][0]
    assert "<h4>Off hand: Duelling pistol</h4>" in slots(rulebook, "melee", TWO_HANDS)["reasons"]
    assert "Why (Main hand: Sword)" in answer_text(result, rulebook)


def test_one_hand_can_make_two_kinds_of_attack():
    given = {"weapon": "pistol", "attacks": 3, "first-round": True}
    hands = calculate("melee", given, rules="brimstone-and-iron")["answer"]["hands"]
    found = [(hand["weapon"], hand["attacks"], hand["wound_needs"]) for hand in hands]
    assert found == [("pistol", 1, 3), ("hand-weapon", 2, 4)]


@pytest.mark.parametrize("name", ["gang", "duel"])
def test_bigger_fights_give_each_hands_rolls(rulebook, name):
    printed = answer_text(calculate(name, TWO_HANDS), rulebook)
    assert SWORD in printed and PISTOL in printed


@pytest.mark.parametrize(
    ("given", "may_charge", "full_charge"),
    [
        ({"distance": 5, "target-has-light": True}, True, True),
        ({"distance": 9, "target-has-light": True}, True, True),
        ({"distance": 9.5, "target-has-light": True}, True, False),
        ({"distance": 5, "light-distance": 4}, True, True),
        ({"distance": 5, "light-distance": 5}, True, False),
        # Each light reaches 5″ past the warrior that it is 4″ from.
        ({"distance": 10, "light-distance": 4, "own-light-distance": 4}, True, True),
        ({"distance": 11, "light-distance": 4, "own-light-distance": 4}, True, False),
        ({"distance": 3}, True, False),
        ({"distance": 4}, False, False),
        ({"distance": 5, "has-light": True, "target-hiding": True}, False, False),
        ({"distance": 3, "has-light": True, "target-hiding": True}, True, True),
    ],
)
def test_a_charge_in_the_dark(given, may_charge, full_charge):
    result = calculate("darkness", given)
    answer, rows = result["answer"], dict(result["display"]["blocks"][0]["rows"])
    assert (answer["may_charge"], answer["full_charge"]) == (may_charge, full_charge)
    assert (rows["Charge"] != "No") == may_charge


def test_a_ranking_says_what_it_leaves_out_and_who_uses_the_off_hand(rulebook):
    result = calculate("rank-melee", {"off-hand": "dagger"})
    uses = {row["weapon"]: row["uses_off_hand"] for row in result["answer"]["ranking"]}
    assert (uses["sword"], uses["halberd"], uses["spear"]) == (True, False, False)
    shown = words(slots(rulebook, "rank-melee", {"off-hand": "dagger"})["charts"])
    for said in ("Sword with off-hand dagger", "Halberd no off-hand attack", "Pistol fires once"):
        assert said in shown
    assert "Strike order" in shown and "parries" in shown


@pytest.mark.parametrize(
    ("given", "alike", "attackers"),
    [
        ({}, 2, 2),
        ({"b-ws": 4}, 1, 2),
        ({"b-ws": 4, "c-ws": 2}, 1, 3),
        ({"b-ws": 4, "count": 2}, 1, 3),
    ],
)
def test_a_gang_counts_the_attackers_that_are_filled_in(rulebook, given, alike, attackers):
    assert len(calculate("gang", given)["answer"]["out_of_action_after"]) == attackers
    question = ask(rulebook, "gang", given)
    fields = (question.form.fields[name] for name in ("count", "b-count"))
    assert [CALCULATORS["gang"].adapt(each, question).default for each in fields] == [alike, 1]


def test_a_long_fraction_is_behind_a_tap(rulebook):
    given = {"a-ws": "4", "wounds": "3"}
    charts, _, fold = slots(rulebook, "duel", given)["charts"].partition("<details")
    exact = calculate("duel", given)["answer"]["a_wins"]
    assert exact in fold and exact not in charts
    assert "<details" not in slots(rulebook, "psychology", {})["charts"]


def test_a_ruling_is_listed_only_with_what_tells_its_options_apart(rulebook):
    # The helmet never changes who is taken out, but it does change who is stunned.
    listed = slots(rulebook, "melee", {"helmet": "1", "attacks": "2"})["rulings"]
    gives = re.findall("<small>(.*?)</small>", listed)
    assert len(set(gives)) == 2 and all("Stunned" in each for each in gives)
    # Two injury rolls are too rare here to move a rounded figure.
    rare = {"helmet": "1", "attacks": "2", "ws": "1", "toughness": "5", "save": "2"}
    result = calculate("melee", rare)
    assert [each["ruling"] for each in result["depends_on"]] == ["core/helmet"]
    assert slots(rulebook, "melee", rare)["rulings"] == ""
    assert "--ruling" not in answer_text(result, rulebook)


def test_a_warband_with_nobody_left_does_not_stay():
    result = calculate("bottle", {"models": 11, "out-of-action": 11, "leader-down": True})
    assert (result["answer"]["wiped_out"], result["answer"]["pass"]) == (True, "0")
    assert "%" not in result["summary"]


def test_the_next_leadership_is_not_needed_until_a_test_is_due():
    answer = calculate("bottle", {"out-of-action": 1, "leader-down": True})["answer"]
    assert (answer["must_test"], answer["target"], answer["pass"]) == (False, None, None)


@pytest.mark.parametrize("name", ["melee", "gang", "duel", "compare-melee"])
def test_a_banned_weapon_is_not_allowed(name):
    result = calculate(name, {"weapon": "halberd"}, rules="into-the-dark")
    assert result["summary"].startswith("Not allowed.") and "underground" in result["summary"]
    assert (result["display"]["chance"], result["display"]["blocks"]) == (None, [])


def test_a_banned_weapon_among_others_is_named(rulebook):
    assert "Attacker 2: not allowed" in calculate("gang", {"b-weapon": "lance"})["summary"]
    plot = slots(rulebook, "rank-shooting", {"weapon": "crossbow", "moved": "1"})["charts"]
    assert "Crossbow not allowed to 30″" in words(plot)


@pytest.mark.parametrize(
    ("name", "given", "rules", "headline"),
    [
        ("psychology", {"leadership": 0}, "fear-of-the-dark", "Cannot be passed"),
        ("psychology", {"leadership": 1}, "core", "Cannot be passed"),
        ("psychology", {"leadership": 2}, "core", "Roll 2 or less"),
        (
            "bottle",
            {"out-of-action": 5, "leader-down": True, "next-leadership": 1},
            "psychology",
            "Test cannot be passed",
        ),
        ("shooting", {"bs": 9}, "core", "Any roll hits, 4+ to wound"),
        ("shooting", {"bs": 0}, "core", "Needs 7, so cannot hit, 4+ to wound"),
    ],
)
def test_nobody_is_told_to_roll_what_no_die_shows(rulebook, name, given, rules, headline):
    result = calculate(name, given, rules=rules, rulings={"core/natural-one": "as-written"})
    assert result["display"]["headline"] == headline
    assert not re.search(r"([-−]\d|\b[017])(\+| or less)", answer_text(result, rulebook))


def test_a_house_rule_that_nobody_chose_is_shown_beside_the_base_game(rulebook):
    given = {"models": "12", "out-of-action": "3"}
    result = calculate("bottle", given)
    assert (result["answer"]["must_test"], result["base_game"]["answer"]["must_test"]) == (
        False,
        True,
    )
    assert "House rule: Psychology. Base game: test on Ld 7" in result["summary"]
    assert words(slots(rulebook, "bottle", given)["headline"]) == (
        "House rule: no test yet Base game: test on 7 or less, 58% to stay"
    )
    assert calculate("bottle", given, rules="psychology")["base_game"] is None


def test_a_house_rule_is_named_only_where_it_replaces_one():
    fear = calculate("psychology", {"test": "fear"})
    assert fear["summary"].endswith("House rule: Psychology.")
    assert fear["base_game"]["replaced"] == [{"rule": "core/fear", "by": "psychology/fear"}]
    assert calculate("psychology", {"test": "panic", "hero": True})["base_game"]["differs"]
    assert calculate("psychology", {"test": "all-alone"})["base_game"] is None


def ranked(given, rules=None):
    answer = calculate("rank-shooting", {"distance": 6, **given}, rules=rules)["answer"]
    return {row["weapon"]: Fraction(row["hit"]) for row in answer["ranking"]}, answer


def test_what_is_given_for_one_weapon_counts_for_no_other():
    hits, answer = ranked({"weapon": "sling", "shots": 2})
    assert (hits["sling"], hits["bow"]) == (Fraction(1, 3), Fraction(1, 2))
    assert all(line["steps"][0]["chance"] != "0" for line in answer["by_distance"])
    hits, _ = ranked({"weapon": "handgun", "fired-last-turn": True})
    assert "pistol" in hits and "handgun" not in hits
    hits, _ = ranked({"weapon": "volley-gun", "weapon-strength": 7}, "brimstone-and-iron")
    assert "volley-gun" in hits and "wallbuchse" not in hits


@pytest.mark.parametrize(
    ("name", "given", "idle", "label"),
    [
        ("shooting", {"weapon": "bow"}, {"weapon-strength": 7}, "The weapon's Strength"),
        ("shooting", {"weapon": "bow"}, {"weapon-range": 2}, "The weapon's range"),
        ("shooting", {"weapon": "bow"}, {"template": 3}, "Width of the blast"),
        ("shooting", {"weapon": "bow"}, {"fired-last-turn": True}, "Fired last turn"),
        ("duel", {}, {"b-weapon-strength": 7}, "The weapon's Strength"),
        ("hazards", {"hazard": "door"}, {"sprint": True}, "Sprinting"),
    ],
)
def test_an_input_that_counts_for_nothing_is_named(name, given, idle, label):
    without, result = calculate(name, given), calculate(name, given | idle)
    assert result["answer"] == without["answer"]
    (line,) = [each for each in result["not_calculated"] if each not in without["not_calculated"]]
    assert f"“{label}” counts for nothing" in line["text"]


def test_no_worked_example_is_told_that_an_input_is_idle(rulebook):
    for example in rulebook.examples:
        rules = example.get("rules", [example["pack"]])
        result = calculate(example["calculator"], example["given"], rules=rules)
        texts = [line["text"] for line in result["not_calculated"]]
        assert not [t for t in texts if "not in play" in t or "no agreed" in t], example["name"]


def test_the_list_of_inputs_names_packs_by_title(rulebook):
    listed = inputs_text(ask(rulebook, "shooting", {}))
    assert "Needs the pack Fear of the Dark." in " ".join(listed.split())
