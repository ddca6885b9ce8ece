"""The manual's recipes, as printed and all in one pack, against a model of their words."""

from fractions import Fraction
from random import Random

import pytest
from manual_pages import RECIPES
from packs.pack_files import write_pack
from proof.recipe_model import outcomes

from wyrdlight.answers import calculate
from wyrdlight.packs import load_packs

HELD = (
    "Parry on a match",
    "Two parries",
    "Reroll failed wounds",
    "A ward save beside Step Aside",
    "A save against the first hit only",
    "A 3+ save against being stunned",
    "A critical chart by kind of weapon",
    "A profile with its own save",
)
POISON, IMMUNITY, SKILLED = "A 6 to hit wounds", "Immunity to that", "Weapon Skill added to a parry"
WEAPONS = ("sword", "club", "club", "axe", "dagger")
EQUALS = dict.fromkeys(("ws", "target-ws", "strength", "target-strength", "toughness"), 3)
EQUALS |= {"attacks": 1, "wounds": 1, "weapon": "sword"}
EQUALS |= dict.fromkeys(("skills", "equipment", "target-skills", "target-equipment"), ())


def with_recipes(folder, *titles):
    files = {f"recipe-{n}.yaml": RECIPES[title] for n, title in enumerate(titles)}
    return load_packs([write_pack(folder, files=files, pack_format=2)])


def core_outcomes(rulebook, inputs):
    answer = calculate(rulebook, "melee", inputs, ["club"], alternatives=False)["answer"]
    return {end: Fraction(chance) for end, chance in answer["outcomes"].items()}


def varied_blows(draw, immunities):
    def some(*names):
        return [name for name in names if draw.random() < 0.45]

    inputs = {name: draw.randint(2, 5) for name in ("ws", "strength", "target-strength")}
    inputs |= {"target-ws": draw.randint(1, 6), "toughness": draw.choice((2, 3, 3, 4, 5, 7))}
    inputs |= {"attacks": draw.randint(1, 3), "wounds": draw.randint(1, 3)}
    inputs |= {
        "weapon": draw.choice(WEAPONS),
        "skills": some("butcher", "web-of-steel", "strike-to-injure"),
        "equipment": some("venom"),
        "target-skills": some("fencer", "whirling-guard", "step-aside", "thick-skull", *immunities),
        "target-equipment": some(
            "amulet", "lucky-charm", "helmet", draw.choice(("light-armour", "gromril-armour"))
        ),
    }
    optional = {
        "off-hand": draw.choice(WEAPONS),
        "target-off-hand": draw.choice(("buckler", "shield")),
        "target-profile": "scaly-brute",
    }
    inputs["target-weapon"] = draw.choice(("sword", "sword", "axe"))
    return inputs | {name: optional[name] for name in some(*optional)}


@pytest.mark.parametrize("more", [[POISON], [IMMUNITY], [POISON, SKILLED]], ids=", ".join)
def test_varied_blows_agree_fraction_for_fraction(tmp_path, more):
    rulebook, draw = with_recipes(tmp_path, *HELD, *more), Random(str(more))
    for _ in range(50):
        inputs = varied_blows(draw, ["iron-gut"] * (IMMUNITY in more))
        assert core_outcomes(rulebook, inputs) == outcomes(inputs, SKILLED in more), inputs


@pytest.mark.parametrize(
    ("inputs", "out_of_action"),
    [
        ({}, "1/9"),
        ({"equipment": ["venom"]}, "5/36"),
        ({"target-equipment": ["lucky-charm"]}, "1/18"),
        ({"equipment": ["venom"], "target-equipment": ["lucky-charm"]}, "5/72"),
        ({"weapon": "club"}, "121/1296"),
    ],
)
def test_both_give_what_was_worked_by_hand(tmp_path, inputs, out_of_action):
    rulebook, inputs = with_recipes(tmp_path, *HELD, POISON), EQUALS | inputs
    for found in (outcomes(inputs, False), core_outcomes(rulebook, inputs)):
        assert found["out_of_action"] == Fraction(out_of_action)
