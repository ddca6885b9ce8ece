"""The tracker's links ask a calculator the very question that the tracker shows."""

import pytest
from battle_table import Table, words
from calculator_screen import links_in, opened

RULINGS = {"core/helmet": "each-roll"}


def attack_sheet(table):
    return table.send(place=f"attack-{table.id('Captain')}-{table.id('Boss')}")["sheet"]


@pytest.mark.parametrize("packs", [None, ["brimstone-and-iron", "into-the-dark"]])
@pytest.mark.parametrize("kit", [(), ("Axe", "Pistol", "Helmet", "Light armour")])
def test_each_attack_opens_on_the_answer_in_the_sheet(rulebook, packs, kit):
    table = Table(rulebook, packs, RULINGS).muster().start_with_blues()
    for name in "Captain", "Boss":
        table.give(name, "equipment", *kit)
    sheet = attack_sheet(table)
    screens = {each.name: each for each in (opened(rulebook, link) for link in links_in(sheet))}
    assert screens.keys() == {"melee", "duel", *["shooting"] * bool(kit)}
    for screen in screens.values():
        assert (screen.packs, screen.rulings) == (packs or [], RULINGS)
    assert screens["melee"].summary in words(sheet)
    assert (screens["melee"].shown["ws"], screens["duel"].shown["b-wounds"]) == ("4", "2")


def test_a_model_with_no_weapon_gains_no_sword(rulebook):
    table = Table(rulebook).muster().start_with_blues()
    melee, duel = (opened(rulebook, link).shown for link in links_in(attack_sheet(table)))
    assert [melee["owns"], duel["a-owns"], duel["b-owns"]] == ["none"] * 3
    assert [melee["weapon"], duel["a-weapon"], duel["b-weapon"]] == [""] * 3


def test_the_bottle_tests_link_gives_the_same_test(rulebook):
    table = Table(rulebook, rules=[]).muster().start_with_blues()
    table.set("out-of-action", "Champion", "Spear 1", "Spear 2")
    table.end_turn()
    (link,) = links_in(table.reply["panels"])
    bottle = opened(rulebook, link)
    assert (bottle.packs, bottle.shown["models"], bottle.shown["out-of-action"]) == ([], "12", "3")
    assert "Ld 8" in bottle.summary and "72%" in bottle.summary


def test_a_pack_that_is_switched_on_brings_no_other(rulebook):
    table = Table(rulebook, rules=None).muster()
    table.request["on"] = ["the-sewers"]
    link, _ = links_in(attack_sheet(table.start_with_blues()))
    assert opened(rulebook, link).packs == ["the-sewers"]


def test_both_models_stay_whole_from_one_calculator_to_the_next(rulebook):
    table = Table(rulebook, rules=[])
    table.add(0, "Captain", "leader", WS=4, T=5)
    table.add(1, "Boss", "leader", WS=2, A=2)
    table.start_with_blues()
    table.give("Captain", "equipment", "Axe", "Dagger", "Pistol", "Bow")
    table.give("Boss", "equipment", "Sword")
    melee, shot, _, duel = (opened(rulebook, each) for each in links_in(attack_sheet(table)))
    assert "Axe + Pistol" in melee.reply["slots"]["loadouts"]
    assert shot.follow("melee").shown == melee.shown
    assert shot.follow("melee").follow("duel").shown == duel.shown | {"charger": ""}
    assert (duel.shown["a-toughness"], duel.shown["b-attacks"]) == ("5", "2")
