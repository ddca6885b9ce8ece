"""The core's odds, against a model of the same rules that shares nothing with it."""

from fractions import Fraction

import pytest
from proof.attack_cases import Attack, varied_attacks
from proof.icepool_model import hindrances, outcomes
from proof.table_rules import BRIMSTONE, RULINGS

from wyrdlight.answers import calculate

SEEDS, ATTACKS_EACH = range(8), 250

PIT_FIGHTER = {"skills": ["pit-fighter"], "indoors": True}
ONCE_WRONG = {
    "a net earns no shield bonus": (
        {"target-weapon": "club", "target-off-hand": "net"},
        [BRIMSTONE],
    ),
    "nor does an ironfist": ({"target-weapon": "club", "target-off-hand": "ironfist"}, [BRIMSTONE]),
    "nor does a buckler that strikes": (
        {"target-weapon": "club", "target-off-hand": "buckler", "target-off-hand-use": "attack"},
        [BRIMSTONE],
    ),
    "a target said to parry does, whatever it holds": (
        {"target-weapon": "halberd", "parry": True},
        [BRIMSTONE],
    ),
    "an armed wrestler may still pin": (
        {
            "weapon": "fist",
            "off-hand": "club",
            "skills": ["wrestling-skill"],
            "pin": True,
            "target-state": "knocked-down",
        },
        [BRIMSTONE],
    ),
    "claws are no second weapon": ({"weapon": "natural-weapons", "off-hand": "club"}, []),
    "no skill adds to a fist's one attack": ({"weapon": "fist", **PIT_FIGHTER}, []),
    "nor to a pistol's one shot": ({"weapon": "pistol", **PIT_FIGHTER}, []),
    "an empty pistol is no second weapon": (
        {"weapon": "pistol", "off-hand": "axe", "attacks": 2, "pistol-spent": True},
        [],
    ),
    "an only weapon strikes from the off hand": (
        {"weapon": "fist", "off-hand": "axe", "attacks": 2},
        [],
    ),
    "no skill adds to a brace's two": (
        {"weapon": "pistol", "brace": True, "first-round": True, **PIT_FIGHTER},
        [],
    ),
}


def core_outcomes(rulebook, attack):
    answer = calculate(rulebook, *attack, alternatives=False)["answer"]
    return {end: Fraction(chance) for end, chance in answer["outcomes"].items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_varied_attacks_agree_fraction_for_fraction(rulebook, seed):
    for attack in varied_attacks(ATTACKS_EACH, seed):
        assert core_outcomes(rulebook, attack) == outcomes(*attack), attack


def test_each_pistol_of_a_brace_risks_the_rain(rulebook):
    inputs = {"weapon": "pistol", "distance": 1, "brace": True, "rainstorm": True}
    attack = Attack("shooting", {**inputs, "skills": ["pistolier"]}, [BRIMSTONE], {})
    assert core_outcomes(rulebook, attack) == outcomes(*attack)


def test_nets_and_flashes_agree_fraction_for_fraction(rulebook):
    compared = set()
    for attack in varied_attacks(4000, seed="hindrances")[1::2]:
        for name, chance in hindrances(*attack[1:]).items():
            effects = calculate(rulebook, *attack, alternatives=False)["answer"]["effects"]
            assert Fraction(effects.get(name, 0)) == chance, attack
            compared.add(name)
    assert compared == {"netted", "blinded", "confused"}


@pytest.mark.parametrize("name", ONCE_WRONG)
def test_a_corner_of_close_combat(rulebook, name):
    inputs, packs = ONCE_WRONG[name]
    attack = Attack("melee", {"weapon": "sword", **inputs}, packs, {})
    assert core_outcomes(rulebook, attack) == outcomes(*attack)


def test_the_sweep_takes_every_option_of_its_rulings_and_every_weapon(rulebook):
    attacks = [attack for seed in SEEDS for attack in varied_attacks(ATTACKS_EACH, seed)]
    taken = {option for attack in attacks for option in attack.rulings.items()}
    assert taken == {(ruling, o) for ruling, options in RULINGS.items() for o in options[1:]}
    used = {
        rulebook.choose(attack.packs).find("weapon", attack.inputs["weapon"])["id"]
        for attack in attacks
    }
    weapons = {
        entry["id"]
        for entry in rulebook.entries.values()
        if entry["type"] == "weapon" and entry["kind"] != "shield"
        if not entry.get("specialist")  # These have a model of their own.
        if "switch" not in rulebook.packs[entry["pack"]]  # These have worked examples.
    }
    assert weapons - used == set()
