"""Specialist weapons and materials, against a model of their words."""

from fractions import Fraction
from random import Random

import pytest
from proof.weapon_model import ARMOUR, ARMS, GUARDS, MATERIALS, outcomes

from wyrdlight.answers import calculate

ONE_HANDED = [
    name for name, arm in ARMS.items() if not {"pair", "both-hands"} & {*arm.rules.split()}
]
EQUALS = dict.fromkeys(("ws", "target-ws", "strength", "target-strength", "toughness"), 3)
EQUALS |= {"attacks": 1, "wounds": 1, "off-hand": None, "charging": False, "target-race": "human"}
EQUALS |= {"target-weapon": "axe", "target-off-hand": None, "target-equipment": []}


def core_outcomes(rulebook, inputs, penalty_grows=True):
    given = {name: value for name, value in inputs.items() if value}
    rulings = {"core/barrage": "mounts-up" if penalty_grows else "once"}
    answer = calculate(rulebook, "melee", given, ["core"], rulings, alternatives=False)["answer"]
    return {end: Fraction(chance) for end, chance in answer["outcomes"].items()}


def varied_round(draw, weapon):
    def in_any_material(name):
        return f"{draw.choice(list(MATERIALS))}-{name}" if draw.random() < 0.5 else name

    inputs = {name: draw.randint(2, 5) for name in ("ws", "strength", "target-strength")}
    inputs |= {"target-ws": draw.randint(1, 6), "toughness": draw.choice((2, 3, 3, 4, 5, 7))}
    inputs |= {"attacks": draw.randint(1, 2), "wounds": draw.randint(1, 3)}
    inputs["target-weapon"], inputs["target-off-hand"] = draw.choice(list(GUARDS))
    return inputs | {
        "weapon": in_any_material(weapon),
        "off-hand": in_any_material(draw.choice(ONE_HANDED)) if draw.random() < 0.6 else None,
        "charging": draw.random() < 0.5,
        "target-race": draw.choice(("human", "possessed")),
        "target-equipment": draw.sample(list(ARMOUR), draw.randint(0, 1)),
    }


@pytest.mark.parametrize("weapon", ARMS)
def test_varied_rounds_agree_fraction_for_fraction(rulebook, weapon):
    draw = Random(weapon)
    for _ in range(8):
        inputs, grows = varied_round(draw, weapon), draw.random() < 0.5
        assert core_outcomes(rulebook, inputs, grows) == outcomes(inputs, grows), inputs


@pytest.mark.parametrize(("main", "off"), GUARDS)
def test_each_guard_agrees(rulebook, main, off):
    inputs = EQUALS | {"weapon": "sword", "target-weapon": main, "target-off-hand": off}
    assert core_outcomes(rulebook, inputs) == outcomes(inputs, True)


def test_two_warhammers_against_an_equal_give_what_was_worked_by_hand(rulebook):
    """Each takes the man out 5/36 of the time. The second critical hit, lost, costs 1/1296."""
    inputs = EQUALS | dict.fromkeys(("weapon", "off-hand"), "sigmarite-warhammer")
    for found in (core_outcomes(rulebook, inputs), outcomes(inputs, True)):
        assert found["out_of_action"] == 1 - Fraction(31, 36) ** 2 - Fraction(1, 1296)
