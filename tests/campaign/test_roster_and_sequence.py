"""Where the roster and the sequence meet. Each figure is worked by hand from the rulebook."""

import pytest
from campaign_page import Campaign
from pack_files import write_pack

from wyrdlight.campaign import warbands_page
from wyrdlight.packs import load_packs
from wyrdlight.warband.breaches import breaches, size_bounds
from wyrdlight.warband.importers import read_roster
from wyrdlight.warband.market import offers

CAPTAIN, WARRIORS = "Reikland Captain", "Reikland Warrior"


@pytest.fixture
def game(rulebook):
    return Campaign(rulebook).hire("reikland-champion").hire("reikland-warrior", 2)


def warned(game):
    return breaches(game.rules, game.warband)


def drawn(game, **place):
    place = {"warband": str(game.warband["id"]), **place}
    return warbands_page.handle(game.rulebook, {"kept": game.kept, "place": place})["html"]


def finished(game):
    while game.warband["after"]:
        game.move("skip", what="step")
    return game


def test_a_veteran_hired_on_the_roster_comes_out_of_the_roll(game):
    game.correct(WARRIORS, experience=2).fight().tap("Go on").skip_to("veterans").roll(23)
    game.edit("reinforce", WARRIORS).skip_to("trading")
    assert game.options == ["Done with hiring and buying"] and not warned(game)
    game.edit("reinforce", WARRIORS)
    assert warned(game) == ["Its new veterans have 1 experience more than was for hire."]
    game.do("undo", event=game.warband["logged"], also=[])
    assert not warned(game)


def test_a_new_vampire_leads_but_must_wait_a_battle(rulebook):
    game = Campaign(rulebook, "undead-warband").hire("necromancer").hire("zombie-warrior", 2)
    game.edit("roll-spell", "Necromancer", luck=0)
    finished(game.fight(out=["Vampire"]).roll(11).tap("Go on", "Go on")).hire("vampire-leader")
    assert (game.one("Vampire")["rank"], game.one("Necromancer")["rank"]) == ("leader", "hero")
    assert warned(game) == ["It may hire another Vampire only 1 battle after losing one."]
    assert not warned(finished(game.fight()))


def test_no_other_leader_is_hired_again(game):
    finished(game.fight(out=[CAPTAIN]).roll(11).tap("Go on", "Go on")).hire("reikland-captain")
    assert warned(game) == ["It has lost its Reikland Captain, and may not hire another."]


def test_a_successor_buys_from_the_leaders_list(rulebook):
    game = Campaign(rulebook, "dwarf-treasure-hunters").hire("dwarf-engineer")
    before = set(offers(game.rules, game.warband, game.one("Dwarf Engineer")))
    nobles = set(offers(game.rules, game.warband, game.one("Dwarf Noble")))
    game.fight(out=["Dwarf Noble"]).roll(11).tap("Go on", "Go on")
    assert nobles - before
    assert set(offers(game.rules, game.warband, game.one("Dwarf Engineer"))) >= before | nobles


def test_an_injury_by_hand_lowers_its_characteristic_until_it_is_removed(game):
    game.give(CAPTAIN, "chest-wound", "injuries")
    assert game.one(CAPTAIN)["profile"]["T"] == "2" and "T, now 2" in game.said
    game.edit("unlearn", CAPTAIN, held="injuries", item=game.one(CAPTAIN)["skills"][-1])
    assert game.one(CAPTAIN)["profile"]["T"] == "3"


@pytest.mark.parametrize(("option", "bonus"), [("highest", 4), ("average", 3), ("lowest", 0)])
def test_the_underdog_of_several_is_a_ruling(game, option, bonus):
    # Against a rating of 48, these lead by 200 and 10, or 105 on average.
    report = Campaign(game.rulebook).fight().warband["after"][0]["report"]
    report |= {"rating": 48, "opponents": [{"name": "", "rating": n} for n in (248, 58)]}
    game.do("fought", report=report | {"rulings": {"core/underdog-against-several": option}})
    assert game.tap("Go on").one(CAPTAIN)["experience"] == 21 + bonus
    assert f"the {option} of the enemies" in game.said


@pytest.mark.parametrize(("has_cart", "risk", "most"), [(False, "1/2", 15), (True, "1/3", 17)])
def test_a_plague_cart_steadies_daemons_and_makes_room(rulebook, has_cart, risk, most):
    game = Campaign(rulebook, "carnival-of-chaos").hire("nurgling-henchman")
    if has_cart:
        game.hire("plague-cart")
    assert game.fight(out=["Nurgling"]).chances["Banished"] == risk
    assert bool(game.roll(3).named("Nurgling")) == has_cart
    assert size_bounds(game.rules, game.warband)["most"] == most


def test_a_freed_prisoner_costs_only_his_gear(game):
    game.give(WARRIORS, "sword", "equipment").fight("won").tap("Go on").roll(333, 12)
    gold = game.warband["gold"]
    game.tap(WARRIORS)
    assert game.warband["gold"] == gold + 3 - 10
    assert [each["experience"] for each in game.named(WARRIORS)] == [1, 1, 1]


def test_a_favour_brings_a_hired_sword_who_is_not_yet_owed_upkeep(game):
    gold = game.fight("won").tap("Go on").roll(666).warband["gold"]
    game.tap("Ogre Bodyguard")
    assert game.one("Ogre")["rank"] == "hired-sword" and game.warband["gold"] == gold
    assert game.tap("Sell none").step == "veterans"


def test_only_a_thief_who_fought_can_steal(game):
    game.fight("won").tap("Go on").roll(666).tap("Highwayman")
    assert game.step == "selling"
    shards = finished(game).fight().skip_to("pilfering").warband["wyrdstone"]
    assert game.roll(1).warband["wyrdstone"] == shards - 1


def test_the_shop_marks_rare_items_once_the_campaign_has_begun(game):
    place = {"view": "buy", "warrior": str(game.one(CAPTAIN)["id"])}
    assert "Rare 10" not in drawn(game, **place)
    assert "Rare 10: a hero must find it" in drawn(game.fight(), **place)


@pytest.mark.parametrize(("barded", "risk"), [(False, "1/3"), (True, "1/6")])
def test_a_fallen_riders_mount_may_die(rulebook, barded, risk):
    game = Campaign(rulebook, packs=["mounted-warriors"]).give(CAPTAIN, "warhorse", "equipment")
    if barded:
        game.give(CAPTAIN, "barding", "equipment")
    game.fight(out=[CAPTAIN]).roll(44).tap("It was riding")
    assert game.chances == {"Mount lost": risk}
    assert ("Warhorse" in game.roll(2).has(CAPTAIN, "equipment")) == barded


def test_what_is_left_to_do_is_on_the_roster_and_outlasts_the_sequence(game):
    game.give("Reikland Champion", "sword", "equipment")
    game.fight(out=["Reikland Champion"]).roll(61).tap("Sold")
    assert "It had Dagger, Sword." in game.said
    assert "The captor adds" in drawn(game)
    assert "The captor adds" in finished(game).html


def test_a_hero_who_only_shares_a_famous_name_is_not_that_character(rulebook):
    head = "Name,Role,M,WS,BS,S,T,W,I,A,Ld,Equipment\n"
    roster = read_roster(rulebook, head + "Ulli,hero,4,4,3,3,3,1,3,1,7,Sword\n")
    assert "ulli-leitpold" not in str(roster) and "ouble-handed" not in str(roster)


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    rules = """
skills: [{id: slippery, name: Slippery, summary: Hard to hold.}]
tables:
  - {id: kinder, name: Kinder, summary: Ours., amends: core/henchman-injuries, dice: D6,
     rows: [{roll: 1-6, text: Lives.}]}
"""
    return load_packs([write_pack(tmp_path_factory.mktemp("club"), rules, pack_format=2)])


@pytest.mark.parametrize(
    ("pack", "skill"), [("club", "Slippery"), ("off-hand-penalty", "Ambidextrous")]
)
def test_a_house_rules_skill_is_offered_at_an_advance(club, pack, skill):
    game = Campaign(club, packs=[pack]).correct(CAPTAIN, experience=23)
    game.fight().tap("Go on").roll(11)
    assert skill in game.tap(skill).has(CAPTAIN)


@pytest.mark.parametrize("packs", [["club"], []])
def test_a_roll_on_the_usual_table_names_the_clubs_version(club, packs):
    game = Campaign(club, packs=packs).hire("reikland-warrior").fight(out=[WARRIORS])
    assert game.question.rule == "core/henchman-injuries"
    assert ("Kinder" in game.html) == bool(packs)


def test_a_roster_says_when_a_hired_swords_rating_is_not_known(game):
    game.correct("Reikland Champion", rank="hired-sword")
    # Four at 5, with the Captain's 20 experience and the Champion's 8.
    assert "48+" in drawn(game) and "rating is incomplete" in drawn(game)
    game.correct("Reikland Champion", type="Pit Fighter")
    assert (game.rating, "incomplete" in drawn(game)) == (48 - 5 + 22, False)


def test_a_pair_that_is_hired_together_has_one_rating(game):
    before = game.rating
    assert game.hire("marquand-volker").hire("ulli-leitpold").rating == before + 60
