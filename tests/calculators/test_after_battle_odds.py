"""The calculators for after a battle, against sums done from the rules and against icepool."""

from fractions import Fraction

import icepool
import pytest

from wyrdlight import calculate
from wyrdlight.errors import InputError
from wyrdlight.rolls.aftermath.staying import Casualty, staying_risk


def answer(name, **inputs):
    return calculate(name, inputs)["answer"]


def shards(total):
    return 1 + sum(total >= least for least in (6, 12, 18, 25, 31, 36))


@pytest.mark.parametrize("dice", [1, 4, 6, 9])
def test_shards_are_those_of_the_highest_six_dice(dice):
    expected = icepool.d6.highest(dice, min(dice, 6)).map(shards)
    found = answer("exploration", dice=dice)["shards"]
    assert found == {str(n): str(expected.probability(n)) for n in expected.outcomes()}


def test_the_locations_add_up_to_the_chance_of_any():
    found = answer("exploration", dice=6)
    assert Fraction(found["location"]) == 1 - Fraction(720, 6**6)
    assert sum(map(Fraction, found["locations"].values())) == Fraction(found["location"])


def test_a_skill_counts_for_each_hero_who_has_it_unless_it_is_once_a_warband():
    twice = answer("exploration", skills="wyrdstone-hunter,wyrdstone-hunter")
    assert twice == answer("exploration", rerolls=2) != answer("exploration", rerolls=1)
    assert answer("exploration", dice=2, skills="pathfinder,pathfinder")["dice"] == 3


def test_a_pair_gives_the_better_of_two_dice():
    assert answer("exploration", dice=1, pairs=1)["shards"]["2"] == "11/36"


def test_the_aim_decides_which_die_is_rerolled():
    def reroll(aim):
        return answer("exploration", rolled="1 1", rerolls=1, aim=aim)["advice"]["reroll"]

    assert (reroll("shards"), reroll("location")) == (1, None)


def test_a_die_is_not_rerolled_twice():
    found = answer("exploration", rolled="6 6", rerolled="1", rerolls=2)
    assert found["advice"] == {"reroll": None, "shifts": [], "keep": [1, 6, 6]}


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"rolled": "5 7"}, "from 1 to 6"),
        ({"rolled": "5 5", "dice": 3}, "you roll 3 dice"),
        ({"rolled": "5", "rerolled": "2"}, "0 rerolls"),
        ({"dice": 12, "skills": "pathfinder"}, "at most 12"),
    ],
)
def test_dice_that_cannot_be_are_refused(inputs, cause):
    with pytest.raises(InputError, match=cause):
        calculate("exploration", inputs)


def test_a_shard_past_the_last_price_is_not_offered_for_sale():
    found = calculate("exploration", {"dice": 1, "warriors": 3, "shards": 10})
    assert list(found["answer"]["sales"].items())[-1] == ("8", 155)
    assert "Sell 8 at most" in found["summary"]
    assert Fraction(found["answer"]["average_gold"]) == Fraction(5 * 45 + 60, 6)


def test_the_bound_on_death_counts_a_killed_captive_and_a_lost_pit_fight():
    most = Fraction(answer("injury", hero=True)["dead_at_most"])
    # A pit's loser dies on 5 of 17 rolls. Multiple injuries lead to the pits less than 1 time in 7.
    assert (6 + Fraction(5, 17)) / 36 < most < (6 + Fraction(7, 17) + Fraction(2, 7)) / 36


@pytest.mark.parametrize(("profile", "dead"), [("aenur", "5/36"), ("pit-fighter", "1/3")])
def test_of_hired_swords_only_a_special_character_is_hurt_as_a_hero(profile, dead):
    assert answer("injury", profile=profile)["outcomes"]["dead"] == dead


def test_a_hero_at_both_maxima_raises_any_other():
    gains = answer("advance", hero=True, strength=4, attacks=4, ws=6)["gains"]
    assert (gains["any"], gains["BS"]) == ("5/36", "1/6")


def test_a_mercenary_has_a_humans_maxima():
    assert answer("advance", profile="captain", strength=4)["full"] == ["S"]


def test_a_henchman_raises_nothing_twice():
    found = answer("advance", profile="goblin-warrior", initiative=4)
    # Six throws of 36 are rolled again. A goblin with talent is killed for it.
    assert (found["full"], found["gains"]["leaves"]) == (["I"], "1/5")


def test_a_warrior_who_gains_no_experience_takes_no_advance():
    assert answer("advance", race="zombie")["allowed"] is False


def test_each_hero_more_is_another_roll_and_a_common_item_needs_none():
    found = answer("rarity", rarity=9, heroes=2, skills="great-traders")
    assert found["by_heroes"]["3"] == str(1 - Fraction(7, 12) ** 3)
    assert answer("rarity", rarity=13)["found"] == "0"
    assert answer("rarity", item="sword")["found"] == "1"


def test_what_staying_risks(rulebook):
    hero, henchman = Casualty(as_hero=True), Casualty(as_hero=False)
    stakes = staying_risk(rulebook.choose([]), [henchman] * 3, [hero, henchman], 2, 1, warriors=9)
    assert (stakes.deaths_out, stakes.deaths_down) == (1, Fraction(5, 36) + Fraction(1, 3))
    assert (stakes.losing.dice, stakes.leaving.dice, stakes.winning.dice) == (1, 2, 3)
    assert stakes.losing.gold == Fraction(5 * 35 + 50, 6)
