"""An answer names every roll that its odds count, and gives each reason once."""

import pytest

from wyrdlight import calculate

HATRED = {"hatred": True, "first-round": True}
LEADER_DOWN = {"models": 12, "leadership": 9, "leader-down": True, "next-leadership": 7}


def reasons(result, rule):
    return [line["text"] for line in result["trace"] if line["rule"] == rule]


def test_the_base_game_allows_for_a_leader_who_is_only_knocked_down():
    either = calculate("bottle", LEADER_DOWN | {"out-of-action": 3, "knocked-down": 3})
    assert either["display"]["note"] == "Base game: on 7, or 9 if knocked down"
    assert "only knocked down still tests, on Ld 9" in either["summary"]
    for given, target in ({"knocked-down": 6}, 9), ({"out-of-action": 6}, 7):
        base = calculate("bottle", LEADER_DOWN | given)["base_game"]
        assert base["answer"]["target"] == target and "knocked" not in base["summary"]


def test_the_base_game_names_the_figure_that_it_lacks():
    result = calculate("bottle", {"models": 12, "out-of-action": 3, "leader-down": True})
    assert result["summary"].endswith("a test is due, so give “Next best Leadership”.")


@pytest.mark.parametrize(
    ("name", "given", "note"),
    [
        ("melee", {}, ""),
        ("melee", HATRED, "Reroll misses"),
        ("melee", {"target-weapon": "sword"}, "May be parried"),
        ("melee", {"target-weapon": "sword", "strength": 6}, ""),
        ("melee", HATRED | {"target-weapon": "sword"}, "Reroll misses, may be parried"),
        ("melee", {"target-skills": "step-aside", "helmet": True}, "Step Aside 5+, Helmet 4+"),
        ("shooting", {"target-skills": "dodge"}, "Dodge 5+"),
    ],
)
def test_further_rolls_are_named(name, given, note):
    result = calculate(name, given)
    assert result["display"]["note"] == note
    assert result["summary"].startswith("4+ to hit, ")
    assert result["summary"].endswith(f"of the time. {note}." if note else "of the time.")


def test_a_reroll_for_one_hand_is_not_given_to_the_other():
    given = {"off-hand": "club", "skills": "expert-swordsman", "charging": True}
    result = calculate("melee", given)
    assert result["summary"].endswith("Reroll misses (Sword).")
    bar = [(hand["name"], hand["extras"]) for hand in result["display"]["hands"]]
    assert bar == [("Sword", "reroll"), ("Club", "")]
    rows = result["display"]["blocks"][-1]["rows"]
    assert ["reroll misses" in row[1] for row in rows] == [True, False]


def test_a_ranking_counts_the_shots_of_both_hands():
    rows = calculate("rank-melee", {"off-hand": "duelling-pistol"})["display"]["blocks"][0]["rows"]
    notes = {row[0]["text"]: row[0].get("note") for row in rows}
    assert notes["Pistol"] == "2 shots in all, with off-hand duelling pistol"


@pytest.mark.parametrize(
    ("given", "rule", "words"),
    [
        ({"hazard": "trap"}, "into-the-dark/trap", "2 or less"),
        ({"hazard": "fauna"}, "into-the-dark/fauna", "2 or less"),
        ({"hazard": "fall"}, "core/fall", "D3 hits"),
        ({"hazard": "fall"}, "core/fall", "save"),
        ({"hazard": "jumping-down"}, "core/fall", "D3 hits"),
        ({"hazard": "jumping-down"}, "core/fall", "save"),
        ({"has-light": True, "light": "lantern"}, "into-the-dark/lantern", "reaches 9″"),
        ({"race": "skaven"}, "into-the-dark/darksight", "needs no light"),
    ],
)
def test_a_reason_is_given_once(given, rule, words):
    result = calculate("hazards" if "hazard" in given else "darkness", given)
    assert sum(words in text for text in reasons(result, rule)) == 1


def test_a_target_that_cannot_be_charged_has_no_charge_distance():
    charges = [line["text"] for line in calculate("darkness", {})["trace"]]
    assert [text for text in charges if "charge" in text] == ["A hidden target cannot be charged."]


@pytest.mark.parametrize(
    ("pack", "is_dark"),
    [
        ("core", False),
        ("psychology", False),
        ("into-the-dark", True),
        ("fear-of-the-dark", True),
        ("the-sewers", True),
    ],
)
def test_darkness_says_when_it_has_no_rules(pack, is_dark):
    result = calculate("darkness", {}, rules=pack)
    for said in result["summary"], result["display"]["note"]:
        assert ("No darkness rules are on" not in said) == is_dark
