"""Each step, against figures worked by hand from the rulebook."""

import re
from pathlib import Path

import pytest
from campaign_page import Campaign

from wyrdlight.campaign import owing
from wyrdlight.errors import ChangeError, InputError
from wyrdlight.packs import PackError, load_packs


@pytest.fixture
def game(rulebook):
    """A captain of 20 experience, a champion of 8, a youngblood and three warriors: 315 gc left."""
    game = Campaign(rulebook).hire("reikland-champion").hire("reikland-youngblood")
    game.hire("reikland-warrior", 3)
    for name in ("Hans", "Otto", "Pip", "Warrior 1", "Warrior 2", "Warrior 3"):
        game.edit("correct", warriors=[game.one("Reikland")["id"]], field="name", value=name)
    return game


def test_a_whole_sequence(game):
    assert (game.warband["gold"], game.rating) == (500 - 60 - 35 - 15 - 75, 6 * 5 + 28)
    game.fight("won", out=["Otto", "Warrior 3"], took={"Hans": 1, "Warrior 1": 2}, enemy=109)
    assert owing(game.rules, game.warband)[0].text == "Serious injuries: Otto, Warrior 3"
    assert game.chances["Dead"] == "5/36"
    game.roll(34)
    assert game.chances["Dead"] == "1/3"
    game.roll(2).tap("Go on")
    # 51 behind is +1 for all. Hans also won, and took one out. A henchman's kills earn nothing.
    assert [each["experience"] for each in game.warband["warriors"]] == [24, 10, 2, 2, 2]
    game.roll(34).tap("+1 BS").roll(33, 1).roll(11)
    assert [game.one("Hans")["profile"]["BS"], game.one("Pip")["profile"]["S"]] == ["5", "4"]
    assert [each["profile"]["I"] for each in game.named("Warrior")] == ["4", "4"]
    assert (game.one("Otto")["profile"]["WS"], game.one("Otto")["injuries"]) == (
        "3",
        ["Hand injury"],
    )
    # Two heroes and a win.
    assert (game.chances["A location"], game.chances["1 shard"]) == ("4/9", "5/108")
    game.roll(661, 4).tap("Sell 2 ")
    assert (game.warband["gold"], game.warband["wyrdstone"]) == (315 + 4 + 55, 1)
    game.roll(12).tap("Look for no", "Look for nobody", "Add a veteran")
    assert game.options == ["Done with hiring and buying"]
    game.tap("Done", "Finish")
    assert (game.warband["gold"], game.rating) == (374 - 25 - 2 * 2, 6 * 5 + 24 + 10 + 2 + 3 * 2)
    assert game.warband["warriors"][-1]["profile"]["I"] == "4"
    assert game.warband["after"] == []
    assert [each["name"] for each in game.warband["dead"]] == ["Warrior 3"]


def test_multiple_injuries_reroll_death_and_a_second_eye_retires(game):
    game.fight(out=["Otto"]).roll(16, 4)
    # 5 dead, 2 multiple and 1 captured of the 36 are rolled again.
    assert game.chances["Leg wound"] == "1/28"
    game.roll(11, 61, 22, 31, 31)
    assert [(each["name"], each["how"]) for each in game.warband["dead"]] == [("Otto", "retired")]
    assert game.step == "experience"


def test_missed_battles_count_down_and_earn_nothing(game):
    game.fight(out=["Otto"]).roll(35, 2).tap("Go on").skip_to(None)
    for left in (1, 0):
        game.fight().tap("Go on").skip_to(None)
        assert (game.one("Otto")["misses"], game.one("Otto")["experience"]) == (left, 9)


@pytest.mark.parametrize(
    ("rolls", "taps", "gear", "gold", "experience"),
    [
        ([36], [], [], 0, 8),
        ([65], ["The hero won"], ["Dagger", "Helmet", "Rope and hook"], 50, 10),
        ([65], ["The hero lost", 44, 33], ["Rope and hook"], 0, 8),
        ([61], ["Ransomed", (30,)], ["Dagger", "Helmet", "Rope and hook"], -30, 8),
        ([66], [], ["Dagger", "Helmet", "Rope and hook"], 0, 9),
    ],
)
def test_robbers_pits_and_captors(game, rolls, taps, gear, gold, experience):
    game.give("Otto", "helmet", "equipment").give("Otto", "rope-and-hook", "equipment")
    game.fight(out=["Otto"]).roll(*rolls)
    for each in taps:
        game.type(*each) if isinstance(each, tuple) else (
            game.tap if isinstance(each, str) else game.roll
        )(each)
    assert game.step == "experience"
    assert game.has("Otto", "equipment") == gear
    assert (game.warband["gold"] - 315, game.one("Otto")["experience"]) == (gold, experience)


def test_a_hired_sword_is_hurt_as_a_henchman_advances_as_a_hero_and_is_paid(game):
    game.hire("warlock").hire("johann-the-knife").correct("Warlock", experience=1)
    gold = game.warband["gold"]
    game.fight(out=["Warlock", "Johann"])
    assert game.chances["Dead"] == "1/3"
    assert game.roll(3).chances["Dead"] == "5/36"
    game.roll(44).tap("Go on").roll(11).tap("Roll a spell").roll(3)
    assert ("Dread of Aramar" in game.has("Warlock"), game.one("Johann")["experience"]) == (True, 0)
    game.skip_to("upkeep").tap("Pay 15 gc", "Let Johann")
    assert (game.warband["gold"], game.named("Johann")) == (gold - 15, [])


def test_a_hero_at_a_maximum_takes_the_other_or_any(game):
    game.correct("Pip", experience=1, S=4).correct("Otto", experience=10, S=4, A=4)
    game.fight().tap("Go on").roll(33)
    assert game.options == ["+1 WS", "+1 BS", "+1 T", "+1 W", "+1 I", "+1 Ld"]
    game.tap("+1 T").roll(33)
    assert (game.one("Otto")["profile"]["T"], game.one("Pip")["profile"]["A"]) == ("4", "2")


def test_a_skill_comes_from_its_lists_and_never_twice(game):
    game.correct("Pip", experience=1).give("Pip", "dodge").fight().tap("Go on").roll(66)
    assert {e.group for e in game.question.options} == {
        "Combat skills",
        "Shooting skills",
        "Speed skills",
    }
    assert "Dodge" not in game.options
    assert game.tap("Sprint").has("Pip")[-2:] == ["Dodge", "Sprint"]


def test_henchmen_gain_one_point_at_most_and_one_may_become_a_hero(game):
    game.correct("Warrior", experience=1, I=4).fight().tap("Go on")
    # The 6 ways in 36 to Initiative are rolled again, and then so are the 6 to talent.
    assert "1/5" in game.chances.values()
    game.roll(11, 66).tap("Warrior 2", "Strength", "Speed")
    assert len(game.chances) == 4
    game.roll(55, 14).roll(12)
    assert {e.group for e in game.question.options} == {"Strength skills", "Speed skills"}
    game.tap("Resilient")
    assert [(e["rank"], e["profile"]["S"]) for e in game.named("Warrior")] == [
        ("henchman", "4"), ("hero", "3"), ("henchman", "4"),
    ]  # fmt: skip
    assert game.step == "exploration"


def test_a_warband_with_six_heroes_promotes_nobody(game):
    game.hire("youngblood").hire("youngblood").hire("champion").correct("Warrior", experience=1)
    game.fight().tap("Go on").roll(66)
    assert "rolled again" in game.said


def test_the_hero_with_the_best_leadership_and_then_experience_succeeds(game):
    game.correct("Pip", Ld=7, experience=9).fight("won", out=["Hans"]).roll(11).tap(
        "Go on", "Go on"
    )
    assert [game.one(name)["rank"] for name in ("Otto", "Pip")] == ["hero", "leader"]
    assert game.one("Pip")["experience"] == 10


def test_only_a_necromancer_leads_the_undead_and_zombies_learn_nothing(rulebook):
    game = Campaign(rulebook, "undead-warband").hire("dreg-hero").hire("zombie-warrior", 2)
    game.fight(out=["Vampire"]).roll(11).tap("Go on", "Go on")
    assert "No hero can lead" in game.html
    assert [each["experience"] for each in game.warband["warriors"]] == [1, 0, 0]


def test_a_matriarchs_heir_may_take_a_prayer_for_an_advance(rulebook):
    game = Campaign(rulebook, "sisters-of-sigmar").hire("sister-superior")
    game.correct("Sister Superior", experience=10).fight(out=[game.warband["warriors"][0]["name"]])
    game.roll(11).tap("Go on", "Go on", "Soulfire")
    assert ("Soulfire" in game.has("Sister Superior"), game.step) == (True, "exploration")


def test_the_rulebooks_example_of_a_reroll_and_an_elf_ranger(game):
    game.hire("elf-ranger").give("Hans", "wyrdstone-hunter").fight("won").skip_to("exploration")
    game.roll(5513)
    assert [each.name for each in game.question.options if each.is_advised] == ["Reroll a 1"]
    game.tap("Reroll a 1").roll(4).tap("Turn a 4 into a 5")
    assert (game.warband["wyrdstone"], "market hall" in game.said.lower()) == (4, True)


def test_only_six_dice_are_kept(game):
    game.hire("youngblood").hire("youngblood").hire("champion").fight("won").skip_to("exploration")
    game.roll(1234566).tap("Put a 1")
    assert game.warband["wyrdstone"] == 5


def test_a_stragglers_word_is_good_for_one_exploration(game):
    game.fight().skip_to("exploration").roll(441).tap("Go on").skip_to(None)
    game.fight().skip_to("exploration").roll(1256).tap("Put a 1")
    assert (game.warband["wyrdstone"], game.stash) == (2 + 3, [])


def test_a_hero_tests_its_toughness_at_the_well(game):
    game.fight().skip_to("exploration").roll(112).tap("Otto")
    assert game.chances["Pass"] == "1/2"
    assert game.roll(4).one("Otto")["misses"] == 1


def test_experience_from_a_location_brings_its_advance(rulebook):
    game = Campaign(rulebook, "cult-of-the-possessed").correct("Magister", experience=22)
    game.fight("won").skip_to("exploration")
    game.correct("Magister", experience=23).roll(44).tap("Go on")
    assert game.step == "advances"


def test_a_rare_item_is_sought_haggled_over_and_stashed(rulebook):
    game = Campaign(rulebook, "marienburgers").hire("champion").hire("youngblood")
    game.give("Champion", "streetwise").give("Champion", "haggle")
    gold = game.warband["gold"]
    game.fight(out=["Youngblood"]).skip_to("rare-items").tap("Hunting arrows")
    assert len(game.options) == 2
    # Rare 8, with +1 for Marienburg and +2 for Streetwise.
    assert game.tap("Champion").chances == {"Found": "5/6"}
    game.roll(14, 3).tap("Have Champion haggle").roll(44).tap("Buy")
    assert (game.stash, gold - game.warband["gold"]) == (["Hunting arrows"], 25 + 3 - 8)
    game.tap("Look for no", "Johann")
    assert game.chances == {"Found": "1/2"}
    assert len(game.roll(3).tap("Hire for 70").named("Johann")) == 1


@pytest.mark.parametrize(
    ("who", "die", "step", "left", "misses", "dice"),
    [
        ("Warrior 1", 1, "experience", 5, 0, 3),
        ("Otto", 1, "injuries", 6, 0, 2),
        ("Otto", 2, "experience", 6, 1, None),
        ("Otto", 3, "experience", 6, 0, 2),
        ("Otto", 5, "experience", 6, 0, 3),
    ],
)
def test_the_lost_table_with_a_heros_bonus(game, who, die, step, left, misses, dice):
    game.packs = ["into-the-dark"]
    game.fight(marks={who: ["lost"]}).roll(die)
    assert (game.step, len(game.warband["warriors"]), game.one("Otto")["misses"]) == (
        step,
        left,
        misses,
    )
    assert dice in (None, len(game.skip_to("exploration").question.dice))


def test_deafness_and_sewer_disease_are_settled(game):
    game.packs = ["into-the-dark", "the-sewers"]
    game.fight(marks={"Hans": ["deafened"], "Pip": ["sewage"]})
    # Toughness 3, at -1 in the sewers with no light.
    assert [str(each.chance) for each in game.question.options] == ["1/3", "2/3"]
    assert "does not contain it" in game.tap("Misses").html
    assert (game.tap("Dead").named("Pip"), game.one("Hans")["misses"]) == ([], 1)


def test_a_format_1_table_keeps_its_fates(tmp_path):
    table = """hazards:
  - id: astray
    name: Astray
    summary: Rolled for the lost.
    procedure: table
    dice: D6
    rows: [{roll: 1-3, outcome: forever_lost}, {roll: 4-6, outcome: temporarily_lost}]
    effects: [{use: lost-table, side: any}]
"""
    game = Campaign(club(tmp_path, table, 1), packs=["club"]).hire("reikland-champion")
    game.fight(marks={"Reikland": ["lost"]}).roll(4, 3)
    assert [(e["type"], e["misses"]) for e in game.warband["warriors"]] == [("Reikland Captain", 1)]


def test_an_augur_keeps_one_of_her_own_two_dice(rulebook):
    game = Campaign(rulebook, "sisters-of-sigmar").hire("augur").fight().skip_to("exploration")
    # The Matriarch's 1 cannot be the die that is dropped.
    assert game.roll(146).options == ["Keep the 4", "Keep the 6"]
    assert game.tap("Keep the 4").warband["wyrdstone"] == 1


def test_a_correction_in_the_middle_of_a_roll_asks_again(game):
    game.fight().skip_to("exploration").roll(112).tap("Otto").edit("dismiss", "Otto")
    assert game.options == ["Hans", "Pip"]
    assert game.tap("Pip").roll(1).warband["wyrdstone"] == 2


def test_a_scenario_asks_for_its_own_awards(game):
    game.fight("won", scenario="core/wyrdstone-hunt").type(2, 0, 1, 0)
    assert [each["experience"] for each in game.warband["warriors"][:3]] == [24, 9, 2]
    assert (game.warband["wyrdstone"], game.step) == (3, "advances")


def test_a_shard_counts_when_its_bearer_gains_no_experience(rulebook):
    game = Campaign(rulebook, "witch-hunters").hire("warhound-henchman")
    game.fight(scenario="core/wyrdstone-hunt").type(1, 2)
    assert (game.warband["wyrdstone"], game.one("Warhound")["experience"]) == (3, 0)


def test_a_second_tap_and_a_die_of_seven_change_nothing(game):
    game.fight(out=["Otto", "Pip"]).do("answer", move=0, answer="4,4")
    with pytest.raises(ChangeError, match="moved on"):
        game.do("answer", move=0, answer="1,1")
    for answer in ("7,1", "1", "", "１,1"):
        with pytest.raises(ChangeError, match="each die"):
            game.move("answer", answer=answer)


def test_undoing_a_roll_names_the_later_ones(game):
    roll = game.fight(out=["Otto"]).roll(11).warband["logged"]
    game.tap("Go on").do("undo", event=roll, also=[])
    game.do("undo", event=roll, also=[each["id"] for each in game.reply["dependents"][1:]])
    assert (game.question.title, game.one("Hans")["experience"]) == ("Otto: serious injury", 20)


def test_a_skip_is_told_and_keeps_what_was_rolled(game):
    game.fight(out=["Otto", "Pip"]).roll(16, 3, 22).move("skip", what="task")
    assert game.said == "Skipped the rest of Serious injuries for Otto."
    assert (game.one("Otto")["profile"]["M"], game.question.title) == ("3", "Pip: serious injury")


def test_a_battle_without_the_tracker_is_recorded_once(game):
    form = {"result": "won", "rating": "160", f"out-{game.one('Pip')['id']}": "on"}
    form[f"took-{game.one('Otto')['id']}"] = "2"
    with pytest.raises(InputError):
        game.do("record", battle="one", form=form | {"rating": "lots"}, rulings={})
    game.do("record", battle="one", form=form, rulings={}).roll(44).tap("Go on")
    # 102 behind is +3.
    assert [each["experience"] for each in game.warband["warriors"][:4]] == [25, 14, 4, 4]
    with pytest.raises(ChangeError, match="already"):
        game.do("record", battle="one", form=form, rulings={})


def club(folder, rules, version=2):
    (folder / "pack.yaml").write_text(f"format: {version}\nid: club\ntitle: Club\nsummary: Ours.")
    (folder / "rules.yaml").write_text(rules, encoding="utf-8")
    return load_packs([folder])


def test_the_recipe_adds_a_step_and_replaces_a_table(tmp_path):
    recipes = (Path(__file__).parents[2] / "docs/manual/recipes.md").read_text(encoding="utf-8")
    recipe = re.search(r"(?s)## A step after the battle.*?```yaml\n(.*?)```", recipes)[1]
    endless = (
        "rules: [{id: maze, name: Maze, summary: No end., results: [{roll: maze, count: 9}]}]\n"
    )
    recipe = recipe.replace("{gold: -2}", "{roll: maze}") + endless
    game = Campaign(club(tmp_path, recipe), packs=["club"]).hire("warrior").hire("champion")
    assert game.fight(out=[game.warband["warriors"][1]["name"]]).chances["Dead"] == "1/6"
    game.skip_to("night-out").roll(6, 3)
    assert game.warband["gold"] == 500 - 60 - 25 - 35 + 15
    assert "leads on and on" in game.roll(2).said
    assert game.step == "rare-items"


def test_a_step_that_cannot_be_played_is_refused_by_line(tmp_path):
    with pytest.raises(PackError) as raised:
        club(
            tmp_path,
            """steps:
  - id: tithe
    name: Tithe
    summary: A tithe.
    after: seling-step
    when: heroic
    results:
      - {gold: lots}
      - {misses: 1, on: fail}
""",
        )
    for words in (
        "seling-step",
        '"heroic"',
        '"lots"',
        "needs a warrior",
        'gives "fail"',
        "rules.yaml:9",
    ):
        assert words in str(raised.value)
