"""Gear and the optional rules against a model of their words, and with the articles."""

from fractions import Fraction
from random import Random

import pytest
from proof.gear_model import outcomes

from wyrdlight.answers import calculate
from wyrdlight.packs import load_packs

DEFENCES = ("lucky-charm", "tears-of-shallaya", "mandrake-root", "helmet", "heavy-armour")
DEFENCES += ("elven-cloak", "wolfcloak", "cloud-of-flies")


@pytest.fixture(scope="module")
def ask():
    rulebook = load_packs([])

    def answer(calculator, inputs, *packs):
        return calculate(rulebook, calculator, inputs, ["core", *packs], alternatives=False)[
            "answer"
        ]

    return answer


def some(draw, *names):
    return [name for name in names if draw.random() < 0.4]


def varied(draw):
    inputs = {name: draw.randint(2, 5) for name in ("strength", "toughness")}
    inputs |= {"wounds": draw.randint(1, 3), "target-equipment": some(draw, *DEFENCES)}
    return inputs | {"equipment": some(draw, "black-lotus", "dark-venom", "crimson-shade")}


def agree(ask, calculator, inputs, packs):
    found = ask(calculator, inputs, *packs)["outcomes"]
    assert {end: Fraction(each) for end, each in found.items()} == outcomes(inputs, packs), inputs


@pytest.mark.parametrize("packs", [[], ["critical-charts"]], ids=str)
def test_varied_blows_agree_fraction_for_fraction(ask, packs):
    draw = Random(str(packs))
    for _ in range(30):
        inputs = varied(draw) | {"ws": draw.randint(3, 5), "target-ws": 4}
        inputs["weapon"] = draw.choice(("sword", "axe", "club", "spear", "natural-weapons"))
        inputs["attacks"] = draw.randint(1, 2)
        inputs["equipment"] += some(draw, draw.choice(("great-claw", "scorpion-tail")))
        if inputs["weapon"] in ("sword", "axe", "club") and draw.random() < 0.5:
            inputs["off-hand"] = draw.choice(("sword", "club"))
        agree(ask, "melee", inputs, packs)


@pytest.mark.parametrize(
    "packs", [[], ["blackpowder-misfires"], ["blackpowder-misfires", "critical-charts"]], ids=str
)
def test_varied_shots_agree_fraction_for_fraction(ask, packs):
    draw = Random(str(packs))
    for _ in range(30):
        inputs = varied(draw) | {"bs": draw.randint(2, 5), "distance": 6}
        inputs["weapon"] = draw.choice(("bow", "handgun"))
        inputs["equipment"] += some(draw, "hunting-arrows")
        agree(ask, "shooting", inputs, packs)


@pytest.mark.parametrize("item", ["rabbits-foot", "lucky-charm"])
def test_a_charm_among_the_gear_works_on_a_trap_as_its_tick_box_does(ask, item):
    ways = ({}, {item: True}, {"equipment": [item]}, {item: True, "equipment": [item]})
    bare, *charmed = (
        ask("hazards", {"hazard": "trap", "sprint": True} | way, "into-the-dark") for way in ways
    )
    assert bare != charmed[0]
    assert charmed[0] == charmed[1] == charmed[2]


@pytest.mark.parametrize("pack", ["into-the-dark", "the-sewers"])
@pytest.mark.parametrize("item", ["lantern", "torch"])
def test_a_dwarfs_lantern_among_the_gear_is_a_light(ask, pack, item):
    dwarf = {"race": "dwarf", "distance": 8}
    lit = ask("darkness", dwarf | {"equipment": [item]}, pack)
    assert lit == ask("darkness", dwarf | {"has-light": True}, pack)
    assert lit != ask("darkness", dwarf, pack)


def test_what_is_used_once_does_not_steady_a_stupid_warrior_all_through_a_duel(ask):
    duel = {"a-skills": ["stupid"], "a-leadership": 5}
    assert ask("duel", duel | {"a-equipment": ["holy-relic", "war-horn"]}) == ask("duel", duel)
