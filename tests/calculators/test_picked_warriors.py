"""An answer says what a picked warrior fights with, and why."""

import pytest
from calculator_screen import Screen

from wyrdlight import calculate
from wyrdlight.picker import handle
from wyrdlight.warband.inputs import inputs_of
from wyrdlight.warband.warrior import from_profile, item_named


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


def test_a_wizard_starts_with_a_spell_that_he_knows(rulebook):
    rules = rulebook.choose([])
    wizard = from_profile(rules, rules.find("profile", "necromancer"))
    wizard["skills"].append(item_named(rules, "skills", "Re-Animation"))
    inputs = inputs_of(rules, wizard, "cast")
    answer = asked("cast", **inputs)
    # 30 of the 36 rolls make 5 or more.
    assert (answer["answer"]["pass"], caveat(answer)) == ("5/6", "")
    assert caveat(asked("cast", **inputs, spell="lifestealer")) == "Not a spell that it knows"
    typed = {"profile": "necromancer", "spells": "re-animation"}
    assert (
        'name="spell" value="re-animation"'
        in Screen(rulebook, "cast", typed).reply["slots"]["form"]
    )
    offered = handle(rulebook, {"name": "cast", "inputs": typed, "options": "spell"})
    order = ["Known", "Re-Animation", "On its list", "Lifestealer", "Fires of U"]
    assert sorted(order, key=offered.index) == order


@pytest.mark.parametrize(
    ("row", "bar"),
    [
        ("core/ogre-bodyguard", "Not a caster"),
        ("core/warlock", "Difficulty 7 assumed: choose a spell"),
    ],
)
def test_a_warrior_with_no_spell_is_told_so(rulebook, row, bar):
    assert caveat(asked("cast", **picked(rulebook, "cast", row))) == bar


def test_a_ruling_gives_each_pistol_of_a_brace_a_hand():
    inputs, name = {"owns": "hammer,pistol,pistol", "charging": True}, "core/brace-beside-a-weapon"
    usual = asked("melee", **inputs)
    assert usual["answer"]["attacks"] == 3
    assert name in [each["ruling"] for each in usual["depends_on"]]
    ruled = calculate("melee", inputs, rules=[], rulings={name: "a-hand-each"})["answer"]
    assert [(hand["weapon"], hand["attacks"]) for hand in ruled["hands"]] == [("pistol", 1)] * 2


def test_the_dark_is_told_from_hiding(rulebook):
    dark = Screen(rulebook, "shooting", {"distance": "10"}, rules=["into-the-dark"])
    assert dark.summary == "Not allowed. It is too dark to see the target."
    assert dark.follow("darkness").summary.startswith("Cannot see the target at 10")
    day = Screen(rulebook, "shooting", {"distance": "10", "target-hiding": "1"}, rules=[])
    assert "A hidden target" in day.summary
    assert "darkness.html" not in day.reply["slots"]["companions"]


@pytest.mark.parametrize("rule", ["middenheim-strength", "wizard", "haggle"])
def test_a_rule_that_changes_no_roll_is_no_missing_bonus(rule):
    answer = asked("melee", skills=rule)
    assert answer["not_calculated"] == []
    assert f"core/{rule}" in [line["rule"] for line in answer["not_applied"]]


def test_the_bar_names_the_loadout_that_was_chosen(rulebook):
    screen = Screen(rulebook, "melee", {"owns": "sword,halberd"}, rules=[])
    assert "Warrior holds Halberd" in screen.reply["slots"]["headline"]
