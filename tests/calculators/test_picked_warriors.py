"""An answer says what a picked warrior fights with, and why."""

import pytest

from wyrdlight import calculate
from wyrdlight.picker import handle


def asked(calculator, rules=(), **inputs):
    return calculate(calculator, inputs, rules=list(rules))


def picked(rulebook, calculator, row):
    request = {"name": calculator, "inputs": {}, "rules": [], "side": "", "pick": row}
    return handle(rulebook, request)["inputs"]


def caveat(answer):
    return answer["display"]["caveat"]


def test_bare_hands_are_said_in_the_bar():
    assert caveat(asked("melee", owns="none")) == "Fights bare-handed: choose a weapon"
    assert "B: Fights bare-handed" in caveat(asked("duel", a_owns="sword", b_owns="bow"))
    assert not caveat(asked("melee", owns="sword"))
    assert not caveat(asked("melee", profile="rat-ogre"))


@pytest.mark.parametrize(
    ("row", "weapon", "attacks"),
    [("core/ogre-bodyguard", "Sword", 3), ("core/hired-troll-slayer", "Axe", 2)],
)
def test_a_hired_sword_comes_with_his_first_choice(rulebook, row, weapon, attacks):
    inputs = picked(rulebook, "melee", row)
    answer = asked("melee", **inputs)
    assert answer["answer"]["attacks"] == attacks
    assert caveat(answer) == f"{weapon} + {weapon} assumed"
    assert any("Double-handed" in line["text"] for line in answer["assumed"])
    assert not caveat(asked("melee", **inputs, weapon="double-handed-weapon"))


@pytest.mark.parametrize(
    ("calculator", "inputs", "bar"),
    [
        ("melee", {"owns": "halberd"}, "Fights bare-handed. Halberd barred"),
        ("melee", {"owns": "halberd,dagger"}, "Halberd barred"),
        ("duel", {"a-owns": "halberd,dagger", "b-owns": "axe"}, "A: Halberd barred"),
    ],
)
def test_a_barred_weapon_is_named_with_its_rule(calculator, inputs, bar):
    answer = asked(calculator, ["into-the-dark"], **inputs)
    assert caveat(answer) == bar
    ban = [line for line in answer["trace"] if line["rule"] == "into-the-dark/two-handed-ban"]
    assert "Halberd is not used" in ban[0]["text"]


def test_a_barred_missile_weapon_is_named_among_the_reasons():
    answer = asked("shooting", owns="crossbow,bow", moved=True)
    said = [line["text"] for line in answer["trace"] if line["rule"] == "core/move-or-fire"]
    assert said == ["Crossbow is not used. This weapon cannot be fired after moving."]
