"""The base game's locations, and the rolls that a warrior's own rules ask for."""

from campaign_page import Campaign

from wyrdlight.book.prose import Prose
from wyrdlight.rulebook.campaign import locations, steps


def test_every_set_of_dice_finds_a_location(rulebook):
    found = locations(rulebook.choose([]))
    assert sorted(found) == [(alike, face) for alike in range(2, 7) for face in range(1, 7)]


def test_a_warriors_own_rolls_come_where_they_matter(rulebook):
    order = [each["slug"].removesuffix("-step") for each in steps(rulebook.choose([]))]
    assert order[:5] == ["marks", "own-injuries", "injuries", "gear", "experience"]
    assert order.index("wanderers") < order.index("upkeep")
    assert order[-4:] == ["trading", "maps", "next-battle", "rating"]


def test_a_troll_makes_no_injury_roll(rulebook):
    game = Campaign(rulebook, "orc-mob").hire("troll-henchman").fight(out=["Troll"])
    assert "makes no injury roll" in game.html
    assert game.tap("Go on").step == "experience"
    assert game.skip_to(None).fight().step == "experience"
    assert game.warband["dead"] == []


def test_a_daemon_is_banished_on_three_and_makes_no_other_roll(rulebook):
    game = Campaign(rulebook, "carnival-of-chaos").hire("nurgling-henchman", 2)
    game.fight(out=["Nurgling"]).roll(3, 4)
    assert [each["how"] for each in game.warband["dead"]] == ["banished"]
    assert game.step == "experience"


def test_a_drug_that_was_taken_can_poison(rulebook):
    game = Campaign(rulebook).give("Reikland", "mandrake-root", "equipment")
    game.fight(spent="Mandrake Root")
    assert game.chances["Poisoned"] == "1/12"
    assert game.roll(12).one("Reikland")["profile"]["T"] == "2"


def test_an_old_wound_and_a_new_map_are_rolled_for_once(rulebook):
    game = Campaign(rulebook).give("Reikland", "mordheim-map", "equipment")
    game.give("Reikland", "old-battle-wound", "injuries").fight().skip_to("maps").roll(5)
    assert (game.stash, game.has("Reikland", "equipment")) == (["Accurate map"], ["Dagger"])
    assert game.step == "next-battle"
    assert game.roll(1).one("Reikland")["misses"] == 1


def test_results_and_lookups_read_as_words(rulebook):
    prose = Prose(rulebook)
    smithy, prices = prose.entries["core/dwarf-smithy"], prose.entries["core/wyrdstone-prices"]
    assert prose.plain(smithy["rows"][2]["text"], smithy) == "Gain Gromril Axe."
    hoard = prose.entries["core/hidden-treasure-hoard"]
    assert "On a D6 roll of 4+, gain D3 wyrdstone." in prose.plain(hoard["text"], hoard)
    assert prices["grid"]["columns"][1:] == ["1–3", "4–6", "7–9", "10–12", "13–15", "16+"]
    assert prices["grid"]["rows"][-1] == ["8+", "155", "140", "130", "120", "110", "100"]
