"""Duels, ganging up, rankings, comparisons and a pack's impact."""

from fractions import Fraction

import pytest

from wyrdlight import calculate, fraction
from wyrdlight.answers.impact import pack_impact
from wyrdlight.dice import Odds, certain, even
from wyrdlight.rolls import chain
from wyrdlight.rolls.patience import OutOfTime, finished, time_slice

LARGEST = {"attacks": 10, "frenzy": True, "off-hand": "axe", "wounds": 10}


def solve(start, step):
    return finished(object(), lambda: chain.solve(start, step))


def test_a_duel_goes_on_from_where_it_stopped_for_another_question():
    duel, stops = {"weapon": "sword", "wounds": 2, "helmet": True, "b-ws": 4}, 0
    while True:
        try:
            with time_slice(0):
                sliced = calculate("duel", duel)
            break
        except OutOfTime:
            stops += 1
            assert stops < 10_000
            if stops == 5:
                assert calculate("duel", {"weapon": "axe"})["answer"]["a_wins"] == "1/2"
    assert stops > 5
    assert sliced == calculate("duel", duel)


def test_a_chain_gives_the_gamblers_ruin():
    # From 1 of 4, a fair walk reaches the top one time in four, after 1 × 3 steps.
    ending = solve(certain(1), lambda n: even((n - 1, n + 1)) if 0 < n < 4 else None)
    assert ending == ({0: Fraction(3, 4), 4: Fraction(1, 4)}, 0, 3)


def test_a_chain_that_may_circle_for_ever_has_no_length():
    moves = {
        "start": Odds({"end": 1, "here": 2}, 3),
        "here": certain("there"),
        "there": certain("here"),
    }
    assert solve(certain("start"), moves.get) == ({"end": Fraction(1, 3)}, Fraction(2, 3), None)


def test_a_duel_against_a_harmless_enemy():
    duel = {"weapon": "spear", "b-attacks": 0, "charger": "a"}
    found = calculate("duel", duel)["answer"]
    # A blow leaves B standing 3/4, knocked down 5/81, stunned 25/324, and out 1/9.
    stands, down, stunned = Fraction(3, 4), Fraction(5, 81), Fraction(25, 324)
    # x and y are the rounds left when A's or B's turn begins with B standing. A stunned B is
    # slain in A's turn, but in its own it is only knocked down, and then finished on a 4+.
    #   x = 1 + (stands + down) y + stunned (1 + (1 + y / 2) / 2)
    #   y = 1 + stands x + down (1 + y / 2) + stunned
    y_fixed, y_per_x = (1 + down + stunned) / (1 - down / 2), stands / (1 - down / 2)
    x_per_y = stands + down + stunned / 4
    x = (1 + stunned * 3 / 2 + x_per_y * y_fixed) / (1 - x_per_y * y_per_x)
    assert (found["a_wins"], found["b_wins"], fraction(found["rounds"])) == ("1", "0", x)


def test_a_duel_that_nobody_can_win():
    found = calculate("duel", {"strength": 1, "toughness": 10})["answer"]
    assert (found["neither"], found["rounds"]) == ("1", None)


def test_the_largest_attack_and_duel_add_up():
    ends = calculate("melee", {**LARGEST, "parry": True, "helmet": True, "save": 4})["answer"]
    assert ends["attacks"] == 21
    assert sum(map(fraction, ends["outcomes"].values())) == 1
    duel = calculate("duel", LARGEST)["answer"]
    assert (duel["a_wins"], duel["b_wins"]) == ("1/2", "1/2")


def test_a_second_attacker_finishes_what_the_first_floored():
    found = calculate("gang", {"count": 2})["answer"]
    out, down, stunned = Fraction(1, 9), Fraction(5, 81), Fraction(25, 324)
    both = out + stunned + down / 2 + Fraction(3, 4) * out
    assert found["out_of_action_after"] == {"1": "1/9", "2": str(both)}


def test_further_attackers_have_their_own_inputs():
    found = calculate("gang", {"count": 1, "strength": 10, "b-attacks": 0})["answer"]
    assert found["out_of_action_after"]["1"] == found["out_of_action_after"]["2"]


def test_weapons_are_ranked_with_their_prices():
    found = calculate("rank-melee", {"pistol-spent": True}, rules="into-the-dark")["answer"]
    rows = {row["weapon"]: row for row in found["ranking"]}
    chances = [fraction(row["out_of_action"]) for row in found["ranking"]]
    assert chances == sorted(chances, reverse=True)
    # Only the torch lights the fight, so only it hits on 4+.
    assert found["ranking"][0]["weapon"] == "torch"
    assert (rows["torch"]["price"], rows["torch"]["out_of_action"]) == (8, "1/9")
    assert {"core/halberd", "core/lance"} <= {each["rule"] for each in found["barred"]}


def test_a_replacement_keeps_the_old_price_and_a_lost_figure_is_listed():
    whole = calculate("rank-shooting", {"distance": 5}, rules="brimstone-and-iron")
    assert {row["weapon"]: row["price"] for row in whole["answer"]["ranking"]}["arquebus"] == 35
    assert "brimstone-and-iron/volley-gun" in [line["rule"] for line in whole["not_calculated"]]


def test_the_distance_plot_steps_at_long_range_and_at_the_edge_of_the_light():
    found = calculate("rank-shooting", {"weapon": "bow", "has-light": True}, rules="into-the-dark")
    assert found["answer"]["by_distance"][0]["steps"] == [
        {"to": 8, "chance": "1/9"},
        {"to": 9, "chance": "2/27"},
        {"to": 16, "chance": "0"},
    ]
    marks = {mark["label"]: mark["at"] for mark in found["answer"]["marks"]}
    assert marks.items() >= {"Long range": 8, "Edge of the light": 9, "Maximum range": 16}.items()


def test_targets_side_by_side():
    rows = calculate("compare-melee", {"targets": "orc-boy", "b-toughness": 5})["answer"]["targets"]
    # Toughness 5 needs a 6, which is then no critical hit. Toughness 4 halves the plain wounds.
    assert [row["outcomes"]["out_of_action"] for row in rows] == ["1/9", "1/36", "1/12"]


def test_a_profile_fills_the_form_and_a_given_input_wins():
    assert calculate("shooting", {"profile": "Captain"})["answer"]["hit"] == "2/3"
    assert calculate("shooting", {"profile": "Captain", "bs": 2})["answer"]["hit"] == "1/3"


@pytest.mark.parametrize(
    "pack", ["into-the-dark", "fear-of-the-dark", "the-sewers", "brimstone-and-iron", "psychology"]
)
def test_a_packs_impact_puts_the_largest_change_first(rulebook, pack):
    sizes = [abs(fraction(e.after) - fraction(e.before)) for e in pack_impact(rulebook, pack)]
    assert sizes == sorted(sizes, reverse=True)
    assert min(sizes) > 0


def test_a_duel_calls_its_warriors_by_their_profiles():
    answer = calculate("duel", {"b-profile": "Orc Boss"})
    assert answer["display"]["headline"] == "Orc Boss (B) is favourite"
