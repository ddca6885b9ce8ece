"""The steps of a turn. On 2D6, Ld 5 passes 28%, Ld 6 42%, Ld 7 58% and Ld 8 72%."""

import re

import pytest
from battle_table import Table

from wyrdlight.answers import calculate

SPEARS = [f"Spear {number}" for number in range(1, 6)]
BOWS = [f"Bow {number}" for number in range(1, 6)]


@pytest.fixture
def table(rulebook):
    return Table(rulebook).muster().start_with_blues()


def test_a_turn_runs_recovery_rally_bottle_panic(table):
    table.set("out-of-action", *SPEARS[:4])
    table.set("stunned", "Spear 5")
    table.set("knocked-down", "Champion")
    table.set("fleeing", "Bow 1")
    table.end_turn()
    assert table.step == "recovery"
    table.tap("recover")
    assert table.model("Champion")["status"] == "standing"
    assert table.model("Spear 5")["status"] == "knocked-down"
    assert table.step == "rally"
    assert "Ld 6 own 42%" in table.panel("turn")
    assert "Ld 8 within 6″ of Captain 72%" in table.panel("turn")
    table.tap("roll", step="rally", models=[table.id("Bow 1")], passed=False)
    assert table.step == "bottle"
    assert "6 of 12 lost" in table.panel("turn")
    assert "Ld 8 Captain’s 72%" in table.panel("turn")
    table.tap("bottle", passed=True)
    assert table.step == "panic"
    assert "Bow 2, Bow 3, Bow 4 and Bow 5" in table.panel("turn")
    assert "Champion Ld" not in table.panel("turn")
    table.tap("roll", step="panic", models=[table.id(name) for name in BOWS[1:]], passed=False)
    assert {table.model(name)["status"] for name in BOWS} == {"fleeing"}
    assert table.step is None


@pytest.mark.parametrize(
    ("option", "first"), [("rally-first", "rally"), ("bottle-first", "bottle")]
)
def test_a_ruling_puts_the_bottle_test_before_rallying(rulebook, option, first):
    table = Table(rulebook, rulings={"psychology/rally-first": option}).muster().start_with_blues()
    table.set("out-of-action", *SPEARS)
    table.set("fleeing", "Champion")
    table.end_turn()
    assert table.step == first


def test_a_rally_can_spare_the_bottle_test(table):
    table.set("out-of-action", *SPEARS)
    table.set("fleeing", "Champion")
    table.end_turn()
    table.tap("roll", step="rally", models=[table.id("Champion")], passed=True)
    assert table.step is None


def test_the_base_game_routs_at_a_quarter_before_recovery(rulebook):
    table = Table(rulebook, rules=["core"]).muster().start_with_blues()
    table.set("stunned", "Captain")
    assert "One more loss" in table.set("out-of-action", *SPEARS[:2])
    table.set("out-of-action", "Spear 3")
    table.end_turn()
    assert table.step == "bottle"
    assert "Ld 7 Champion’s 58%" in table.panel("turn")


def test_the_warning_comes_one_loss_before_the_test(table):
    table.set("out-of-action", *SPEARS[:4])
    table.set("knocked-down", "Champion")
    assert "One more loss" not in table.panel("side-0")
    assert "One more loss" in table.set("stunned", "Spear 5")
    assert "One more loss forces a bottle test" in table.panel("side-0")
    table.set("fleeing", "Bow 1")
    assert "Bottle test next turn: Ld 8, 72%" in table.panel("side-0")


def test_a_test_that_was_passed_is_no_longer_due(table):
    table.set("out-of-action", *SPEARS, "Bow 1")
    table.end_turn()
    assert "Bottle test due" in table.panel("side-0")
    table.tap("bottle", passed=True)
    assert "Bottle test next turn" in table.panel("side-0")


def test_a_hired_sword_counts_but_never_lends_its_leadership(table):
    table.add(0, "Ogre", "hired-sword", Ld=10)
    table.set("out-of-action", "Captain", *SPEARS)
    assert "6 of 13 lost" in table.panel("side-0")
    table.set("out-of-action", "Bow 1")
    table.end_turn()
    assert "Ld 5 Champion’s, at −2 28%" in table.panel("turn")


def test_a_model_can_count_as_half_or_none(table):
    table.edit("Spear 1", "counts", "half")
    table.edit("Spear 2", "counts", "none")
    table.set("out-of-action", *SPEARS)
    assert "3.5 of 10.5 lost" in table.panel("side-0")
    assert "One more loss" in table.set("out-of-action", "Bow 1")


def test_a_reroll_raises_the_chance(table):
    table.tap("rerolls", side=0, value=True)
    table.set("out-of-action", "Champion", *SPEARS)
    assert "Ld 8, 92%" in table.panel("side-0")  # 1 - (10/36)²


def test_a_warband_with_nobody_to_lead_says_so(table):
    table.add(1, "Ogre", "hired-sword")
    table.set("out-of-action", "Boss", "Rat 1", "Rat 2", "Rat 3")
    table.end_turn()
    table.end_turn()
    assert "Nobody is able to lead" in table.panel("turn")


def test_henchmen_test_once_for_a_fallen_leader(table):
    table.set("out-of-action", "Captain")
    table.end_turn()
    assert table.step == "panic"
    assert "of Captain" not in table.panel("turn")
    table.tap("skip", step="panic")
    table.end_turn()
    table.end_turn()
    assert table.step is None


def test_a_casualty_in_its_own_turn_waits_for_the_next_recovery(table):
    table.set("knocked-down", "Rat 1")
    assert table.step is None
    table.tap("check-again")
    assert table.step == "recovery"


def test_leaving_by_choice_needs_a_quarter(table):
    table.set("out-of-action", *SPEARS[:2])
    table.end_turn()
    assert "not lost enough" in table.refusal("leave")
    table.set("out-of-action", "Spear 3")
    table.tap("leave")
    assert table.battle["stage"] == "after"


def test_the_frenzied_stay_one_turn_after_a_bottle(table):
    table.mark("Champion", "frenzied")
    table.set("out-of-action", *SPEARS, "Bow 1")
    table.end_turn()
    assert "Champion fights on" in table.tap("bottle", passed=False)
    table.end_turn()
    assert table.battle["stage"] == "playing"
    table.end_turn()
    assert table.battle["stage"] == "after"


def test_a_knock_down_ends_frenzy(table):
    table.mark("Champion", "frenzied")
    table.set("knocked-down", "Champion")
    assert table.model("Champion")["marks"] == ["calmed"]


def test_a_frenzy_from_the_roster_counts_until_a_knock_down(rulebook):
    def attacks():
        inputs = dict(table.links("attack-1-13"))["melee"]
        return calculate(rulebook, "melee", inputs, inputs.pop("rules"))["answer"]["attacks"]

    table = Table(rulebook, ["core"]).muster()
    table.give("Captain", "equipment", "Sword")
    usual = attacks()
    table.give("Captain", "skills", "Frenzy")
    assert attacks() == usual + 1
    table.set("knocked-down", "Captain")
    table.set("standing", "Captain")
    assert attacks() == usual


def test_the_stupid_test_one_by_one(table):
    for name in SPEARS[:2]:
        table.give(name, "skills", "Stupidity")
    table.end_turn()
    table.tap("roll", step="stupidity", models=[table.id("Spear 1")], passed=False)
    assert table.step == "stupidity"
    assert table.model("Spear 1")["marks"] == ["stupefied"]
    assert table.model("Spear 2")["marks"] == []


def test_a_double_tap_skips_nobody(table):
    table.end_turn()
    assert "already over" in table.refusal("end-turn", number=1, side=1)


def test_dawn_raid_has_three_turns_of_night_in_five(rulebook):
    table = Table(rulebook).muster()
    table.tap("scenario", value="fear-of-the-dark/dawn-raid")
    table.tap("start")
    seen = []
    while table.battle["stage"] == "playing":
        at_night = "Ld 7 own" not in table.sheet(f"model-{table.id('Champion')}")
        rules = table.links(f"attack-{table.id('Captain')}-{table.id('Boss')}")[0][1]["rules"]
        seen.append((at_night, "fear-of-the-dark" in rules, "Daylight" not in table.panel("turn")))
        table.end_turn()
    assert seen == [(True, True, True)] * 6 + [(False, False, False)] * 4


@pytest.mark.parametrize(("scenario", "is_asked"), [("occupy", False), ("skirmish", True)])
def test_a_scenario_may_have_no_rout_tests(rulebook, scenario, is_asked):
    table = Table(rulebook).muster()
    table.tap("scenario", value=f"core/{scenario}")
    table.tap("start")
    table.set("out-of-action", *SPEARS, "Bow 1")
    assert (
        "test next turn" in table.panel("side-0") or "test due" in table.panel("side-0")
    ) is is_asked


def test_the_deafened_cannot_use_the_leader(rulebook):
    table = Table(rulebook, ["psychology", "into-the-dark"]).muster().start_with_blues()
    table.mark("Spear 1", "deafened")
    table.set("fleeing", "Spear 1")
    table.end_turn()
    assert "Ld 6 own 42%" in table.panel("turn")
    assert "of Captain" not in table.panel("turn")


def test_battle_tongue_carries_the_leader_further(table):
    table.give("Captain", "skills", "Battle Tongue")
    assert "within 12″ of Captain" in table.sheet(f"model-{table.id('Spear 1')}")


def test_with_no_packs_chosen_the_base_games_rout_test_is_used(rulebook):
    table = Table(rulebook, rules=None).muster()
    assert "Which rules are you playing? The base game alone." in table.panel("turn")
    table.add(0, "Dog")
    table.start_with_blues()
    assert "0 of 13 lost tests at 4" in table.panel("side-0")


def test_a_stand_in_leaders_fall_is_announced_and_causes_panic(rulebook):
    table = Table(rulebook).muster()
    table.edit("Captain", "rank", "hero")
    table.start_with_blues()
    assert "leader" not in table.set("out-of-action", "Champion")
    assert "The leader of Reds has fallen: note who sees it" in table.set(
        "out-of-action", "Captain"
    )
    table.end_turn()
    assert table.step == "panic"


def test_a_model_that_is_out_of_action_cannot_attack(table):
    table.set("out-of-action", "Captain")
    assert 'aria-label="Attack with Captain" disabled' in table.markup("side-0")
    assert "cannot attack" in table.sheet("attack-1")
    assert table.links("attack-1-13") == []


@pytest.mark.parametrize("rules", [["psychology"], []])
def test_going_back_after_a_failed_test_asks_for_the_test_again(rulebook, rules):
    table = Table(rulebook, rules).muster().start_with_blues()
    table.set("out-of-action", *SPEARS, "Bow 1")
    table.end_turn()
    before = table.battle
    table.tap("bottle", passed=False)
    assert "its test is due again" in table.tap("resume")
    assert table.step == "bottle"
    assert table.battle["turn"] == before["turn"]
    assert table.battle["warbands"][0] == before["warbands"][0]


@pytest.mark.parametrize(
    ("rules", "skills", "also"),
    [
        ([], [], []),
        ([], ["Stupidity"], ["Stupidity"]),
        (["psychology"], [], ["Panic"]),
        (["psychology"], ["Frenzy"], ["Panic", "Restraining frenzy"]),
        (["fear-of-the-dark"], [], ["Terror", "Panic"]),
        (["into-the-dark"], [], []),
    ],
)
def test_a_models_tests_are_those_that_the_rules_can_ask_of_it(rulebook, rules, skills, also):
    table = Table(rulebook, rules).muster().start_with_blues()
    table.give("Spear 1", "skills", *skills)
    listed = table.sheet(f"model-{table.id('Spear 1')}").partition("Leadership tests")[2]
    listed = listed.partition("Gear and skills")[0]
    rarer = ["Stupidity", "Terror", "Panic", "Restraining frenzy", "a light", "the edge"]
    assert [name for name in rarer if name in listed] == also
    assert "Plain Leadership test" in listed


def test_a_warband_that_may_leave_sees_what_staying_risks(rulebook):
    table = Table(rulebook, []).muster().start_with_blues()
    table.set("out-of-action", "Spear 1", "Spear 2")
    table.end_turn()
    assert "staying risks" not in table.panel("turn")
    table.set("out-of-action", "Spear 3")
    table.set("stunned", "Champion")
    # A henchman dies on 1 or 2, and a hero a little over 5 times in 36. Each hero explores with a
    # die, and the winner with one more.
    text = table.panel("turn")
    assert "Expect 1.0 deaths" in text
    assert re.search("Leave now 2 .* Lose those down 1 .* Stay and win 3 ", text)


@pytest.mark.parametrize(
    ("packs", "deaths"),
    # Johann dies as a hero does, 5 times in 36. The Ogre and a Spear die 1 time in 3.
    [([], "0.8"), (["hardy-monsters"], "0.6")],
)
def test_staying_counts_the_injury_rolls_that_will_be_made(rulebook, packs, deaths):
    table = Table(rulebook, packs).muster()
    for profile in ("johann-the-knife", "ogre-bodyguard"):
        table.tap("recruit", side=0, profile=f"core/{profile}")
    table.give("Champion", "skills", "Extra Tough")
    table.tap("start")
    table.set("out-of-action", "Johann the Knife", "Ogre Bodyguard", "Spear 1", "Champion")
    # The Champion's reroll leaves about 1 chance in 50.
    assert f"Expect {deaths} deaths" in table.panel("turn")
    assert "Leave now 1 " in table.panel("turn")


def test_a_hired_sword_keeps_the_poison_of_its_fixed_gear(rulebook):
    table = Table(rulebook, []).muster()
    table.tap("recruit", side=0, profile="core/johann-the-knife")
    table.give("Captain", "equipment", "Black Lotus")
    table.tap("start")
    table.tap("finish")
    assert "Captain has used up" in table.panel("turn")
    assert "Knife has used up" not in table.panel("turn")


def test_the_scenario_says_how_to_set_up_and_how_to_win(rulebook):
    table = Table(rulebook, []).muster()
    table.tap("scenario", value="core/breakthrough")
    assert "The attacker starts within 8″" in table.panel("turn")
    for action in ("start", "finish"):
        table.tap(action)
        assert "The attacker wins once 2 of its warriors" in table.panel("turn")


@pytest.fixture
def four(rulebook):
    table = Table(rulebook, []).muster()
    for side, name in ((2, "Green"), (3, "Grey")):
        table.tap("add-side")
        table.add(side, name, "hero", count=4)
    return table


def turns(table, count):
    seen = []
    for _ in range(count):
        seen.append((table.battle["turn"]["number"], table.battle["turn"]["side"]))
        table.end_turn()
    return seen


def test_several_warbands_take_turns_in_the_order_that_is_set(four):
    for side in (3, 3, 1):
        four.tap("earlier", side=side)
    four.tap("earlier", side=1)
    four.tap("start")
    assert turns(four, 5) == [(1, 1), (1, 0), (1, 3), (1, 2), (2, 1)]


def test_those_who_have_left_are_skipped_and_the_last_one_wins(four):
    four.tap("start")
    four.set("out-of-action", "Rat 1", *(f"Green {n}" for n in range(1, 5)))
    four.end_turn()
    assert "Blues left the field. Turn 1: Warband 4." in four.tap("bottle", passed=False)
    assert turns(four, 3) == [(1, 3), (2, 0), (2, 3)]
    assert "Boss" not in four.sheet("attack-1") and "Grey 1" in four.sheet("attack-1")
    four.set("out-of-action", *SPEARS)
    four.tap("leave")
    assert [each["won"] for each in four.battle["warbands"]] == [False, False, False, True]
    four.tap("resume")
    assert [each["retreat"] for each in four.battle["warbands"]] == ["", "bottled", "", ""]


def test_there_are_two_to_six_sides(four):
    four.tap("first", side=3)
    four.tap("drop-side", side=1)
    assert "1. Warband 3 2. Reds 3. Warband 2" in four.panel("turn")
    four.tap("drop-side", side=2)
    assert "needs 2" in four.refusal("drop-side", side=0)
    for _ in range(4):
        four.tap("add-side")
    assert "at most 6" in four.refusal("add-side")
