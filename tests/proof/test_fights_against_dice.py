"""The exact odds of long fights, against many fights played out with seeded dice."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from statistics import fmean, stdev

import pytest
from proof.fight_simulation import DEFENCES, duels, gangs
from proof.table_rules import BRIMSTONE, DARK, NIGHT, PSYCHOLOGY, SEWERS

from wyrdlight.answers import calculate

FIGHTS = 10_000
STANDARD_ERRORS = 4


def warrior(weapon="sword", off_hand=None, **more):
    return {"weapon": weapon, **({"off-hand": off_hand} if off_hand else {}), **more}


VAMPIRE = warrior(race="vampire", ws=4, strength=4, toughness=4, wounds=2, initiative=5, attacks=2)
RAT_OGRE = warrior(
    "natural-weapons", race="rat-ogre", strength=5, toughness=5, wounds=3, attacks=3, leadership=4
)
DWARF = warrior("axe", "shield", race="dwarf", ws=5, toughness=4, initiative=2, save=4, helmet=True)
KILLER = {"ws": 5, "strength": 5, "attacks": 3}

DUELS = {
    "a charge": ([], "a", warrior(), warrior("club", "dagger")),
    "a quick spear meets a charge": (
        [],
        "a",
        warrior(**KILLER),
        warrior("spear", initiative=4, **KILLER),
    ),
    "a double-handed weapon charges": (
        [],
        "a",
        warrior("double-handed-weapon", attacks=3),
        warrior(**KILLER),
    ),
    "a great weapon charges": (
        [BRIMSTONE],
        "a",
        warrior("double-handed-weapon", attacks=3),
        warrior(**KILLER),
    ),
    "quick reflexes with a slow weapon": (
        [],
        "a",
        warrior(**KILLER),
        warrior("double-handed-weapon", attacks=3, initiative=6, skills=["lightning-reflexes"]),
    ),
    "a pike meets a charge": (
        [BRIMSTONE],
        "b",
        warrior("pike", **KILLER),
        warrior(initiative=6, **KILLER),
    ),
    "frenzy against hatred": (
        [],
        None,
        warrior("flail", frenzy=True, attacks=2, wounds=2),
        warrior(off_hand="buckler", hatred=True, toughness=5, attacks=2),
    ),
    "a vampire frightens a dwarf": (
        [NIGHT],
        "a",
        VAMPIRE,
        {**DWARF, "attacks": 3, "strength": 5, "leadership": 6},
    ),
    "fear after a passed test": (
        [PSYCHOLOGY],
        "b",
        warrior("halberd", wounds=3, **KILLER),
        VAMPIRE,
    ),
    "a stupid rat ogre": ([], "b", RAT_OGRE, {**DWARF, "attacks": 2, "wounds": 2}),
    "a forgetful rat ogre": ([PSYCHOLOGY], None, RAT_OGRE, VAMPIRE),
    "a pistol fires once": (
        [],
        "b",
        warrior("dagger", "duelling-pistol"),
        warrior("morning-star", "shield", wounds=2, save=5),
    ),
    "a sword takes over from a pistol": (
        [],
        "a",
        warrior("pistol", "sword", attacks=2),
        warrior(wounds=2),
    ),
    "two pistols": (
        [BRIMSTONE],
        "a",
        warrior("pistol", "pistol"),
        warrior(off_hand="shield", save=6),
    ),
    "a torch breaks in the sewers": (
        [DARK, SEWERS],
        None,
        warrior("torch", attacks=3, wounds=2),
        warrior("dagger", race="skaven", wounds=3),
    ),
    "a wrestler against a whip": (
        [BRIMSTONE],
        None,
        warrior("wrestling", strength=4, attacks=2, skills=["wrestling-skill", "pugilism"]),
        warrior("whip", "net", wounds=2),
    ),
    "two heroes": (
        [],
        "b",
        warrior(helmet=True, skills=["jump-up", "step-aside", "strike-to-injure"]),
        warrior(
            attacks=2,
            skills=["resilient", "expert-swordsman", "web-of-steel", "unstoppable-charge"],
        ),
    ),
}

GANGS = {
    "three daggers": ([], [warrior("dagger")] * 3, warrior("club")),
    "one parry among three": ([], [warrior(ws=4, strength=4)] * 3, warrior(off_hand="buckler")),
    "a club floors a helmeted dwarf": (
        [],
        [warrior("club", **KILLER), warrior("dagger"), warrior("halberd")],
        DWARF,
    ),
    "wearing down a vampire": ([], [warrior("axe", "club", attacks=2, strength=4)] * 4, VAMPIRE),
    "a throw and a stab": (
        [BRIMSTONE],
        [
            warrior("wrestling", attacks=2, skills=["wrestling-skill", "street-fighting"]),
            warrior("dagger"),
        ],
        warrior(off_hand="shield", wounds=3),
    ),
    "skaven in the sewers": (
        [SEWERS, DARK],
        [warrior(race="skaven"), warrior("club")],
        warrior(save=5, skills=["jump-up"]),
    ),
}


def prefixed(prefix, sheet):
    return {f"{prefix}-{name}": value for name, value in sheet.items()}


def assert_within_error(count, chance):
    chance = Fraction(chance)
    assert abs(count / FIGHTS - chance) <= STANDARD_ERRORS * sqrt(chance * (1 - chance) / FIGHTS)


@pytest.mark.parametrize("name", DUELS)
def test_a_duel_agrees_with_the_dice(rulebook, name):
    packs, charger, a, b = DUELS[name]
    inputs = {"charger": charger, **prefixed("a", a), **prefixed("b", b)}
    answer = calculate(rulebook, "duel", inputs, packs, alternatives=False)["answer"]
    charges = "ab".index(charger) if charger else None
    winners, lengths = zip(*duels([a, b], charges, packs, FIGHTS, seed=name), strict=True)
    assert_within_error(winners.count(0), answer["a_wins"])
    assert_within_error(winners.count(1), answer["b_wins"])
    error = stdev(lengths) / sqrt(FIGHTS)
    assert abs(fmean(lengths) - Fraction(answer["rounds"])) <= STANDARD_ERRORS * error


@pytest.mark.parametrize("name", GANGS)
def test_ganging_up_agrees_with_the_dice(rulebook, name):
    packs, attackers, victim = GANGS[name]
    inputs = {"count": 1, **attackers[0]}
    for prefix, attacker in zip("bcd", attackers[1:], strict=False):
        inputs |= prefixed(prefix, attacker)
    for input_name, value in victim.items():
        if input_name != "attacks":
            inputs[input_name if input_name in DEFENCES else f"target-{input_name}"] = value
    answer = calculate(rulebook, "gang", inputs, packs, alternatives=False)["answer"]
    ends = Counter(gangs(attackers, victim, packs, FIGHTS, seed=name))
    for end, chance in answer["outcomes"].items():
        assert_within_error(ends[end], chance)
