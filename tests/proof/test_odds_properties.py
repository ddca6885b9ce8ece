"""What must hold of any answer, whatever the packs and inputs."""

import random
from contextlib import suppress
from fractions import Fraction

import pytest
from proof.attack_cases import Attack, varied_attacks
from proof.form_filling import any_rules, filled_form
from proof.table_rules import PACKS

from wyrdlight import InputError
from wyrdlight.answers import calculate
from wyrdlight.packs import load_packs

NO_ARMOUR = 7
# The calculator that an input bears on, and the step that is to the attacker's good.
STEPS = {
    "bs": (["shooting"], 1),
    "ws": (["melee"], 1),
    "strength": (["shooting", "melee"], 1),
    "target-ws": (["melee"], -1),
    "toughness": (["shooting", "melee"], -1),
    "save": (["shooting", "melee"], 1),
}


def answer_to(rulebook, *question):
    return calculate(rulebook, *question, alternatives=False)["answer"]


def answers(rulebook, calculator, count):
    """Yield random questions with their answers, passing over those that ask for more input."""
    draw, answered = random.Random(calculator), 0
    for _ in range(count):
        packs, rulings = any_rules(rulebook, draw)
        question = Attack(
            calculator, filled_form(rulebook, calculator, packs, draw), packs, rulings
        )
        try:
            answer = answer_to(rulebook, *question)
        except InputError:
            continue
        answered += 1
        yield question, answer
    assert answered > count / 2


def changed(question, name, value):
    return question._replace(inputs={**question.inputs, name: value})


def harm_done(rulebook, attack):
    """The chance to hit, to do any harm, and to take the target out."""
    answer = answer_to(rulebook, *attack)
    ends = answer["outcomes"]
    return Fraction(answer["hit"]), 1 - Fraction(ends["unharmed"]), Fraction(ends["out_of_action"])


def step_hurts(rulebook, attack, name):
    """Whether the step that should help the attacker makes any of its chances worse."""
    before = attack.inputs.get(name) or NO_ARMOUR if name == "save" else attack.inputs[name]
    after = before + STEPS[name][1]
    if not 0 < after <= (NO_ARMOUR if name == "save" else 10):
        return False
    stepped = changed(attack, name, None if (name, after) == ("save", NO_ARMOUR) else after)
    chances = zip(harm_done(rulebook, attack), harm_done(rulebook, stepped), strict=True)
    return any(new < old for old, new in chances)


def excused(attack, name):
    """The ruling that lets this step hurt the attacker, if one does."""
    if name == "save" and attack.rulings.get("core/no-armour") == "always-six":
        return "core/no-armour"
    return None


@pytest.mark.parametrize("calculator", ["shooting", "melee", "gang", "hazards"])
def test_outcomes_add_up_to_exactly_one(rulebook, calculator):
    for question, answer in answers(rulebook, calculator, 60):
        chances = [Fraction(chance) for chance in answer["outcomes"].values()]
        assert sum(chances) == 1, question
        chances += map(Fraction, answer.get("effects", {}).values())
        assert all(0 <= chance <= 1 for chance in chances), question


def test_a_duel_ends_one_of_three_ways(rulebook):
    for question, answer in answers(rulebook, "duel", 25):
        assert sum(Fraction(answer[end]) for end in ("a_wins", "b_wins", "neither")) == 1, question


@pytest.mark.parametrize("name", STEPS)
def test_a_better_attacker_or_a_worse_target_never_hurts_the_attack(rulebook, name):
    for attack in varied_attacks(400, seed=name):
        if attack.calculator in STEPS[name][0] and not excused(attack, name):
            assert not step_hurts(rulebook, attack, name), attack


def test_armour_can_be_worse_than_none_when_the_unarmoured_always_save(rulebook):
    inputs = {"weapon": "dagger", "strength": 5, "save": 6}
    attack = Attack("melee", inputs, [], {"core/no-armour": "always-six"})
    assert excused(attack, "save") == "core/no-armour"
    assert step_hurts(rulebook, attack, "save")


@pytest.mark.parametrize("calculator", ["psychology", "bottle"])
def test_better_leadership_never_hurts(rulebook, calculator):
    for question, _ in answers(rulebook, calculator, 20):
        chances = [
            Fraction(answer_to(rulebook, *changed(question, "leadership", value))["pass"])
            for value in range(11)
        ]
        assert chances == sorted(chances), question


@pytest.mark.parametrize("name", ["strength", "toughness", "initiative"])
def test_a_better_warrior_is_never_likelier_to_be_lost_to_a_hazard(rulebook, name):
    for question, _ in answers(rulebook, "hazards", 40):
        ends = [answer_to(rulebook, *changed(question, name, v))["outcomes"] for v in (2, 3, 5, 7)]
        chances = [Fraction(end.get("out_of_action", 0)) for end in ends]
        assert chances == sorted(chances, reverse=True), question


@pytest.mark.parametrize("calculator", ["darkness", "shooting", "melee", "psychology", "bottle"])
def test_turning_the_packs_off_restores_the_base_answer(rulebook, calculator):
    """A pack's switches and rulings stay in the form once it is off, and count for nothing."""
    never_on, draw = load_packs(), random.Random(calculator)
    switches = {
        field["name"]: True
        for pack in PACKS
        for field in pack_flags(rulebook, pack, calculator)
        if field["name"] not in {each["name"] for each in pack_flags(rulebook, "core", calculator)}
    }
    for _ in range(30):
        inputs = filled_form(never_on, calculator, [], draw)
        packs, rulings = any_rules(rulebook, draw)
        of_core = {name: option for name, option in rulings.items() if name.startswith("core/")}
        with suppress(InputError):
            answer_to(rulebook, calculator, inputs, packs, rulings)
        try:
            base = answer_to(never_on, calculator, inputs, [], of_core)
        except InputError:
            continue
        assert answer_to(rulebook, calculator, inputs | switches, [], rulings) == base, inputs


def pack_flags(rulebook, pack, calculator):
    return [
        field
        for entry in rulebook.entries.values()
        for field in entry.get("inputs", ())
        if entry["pack"] == pack and calculator in field["calculators"]
        if field.get("kind", "flag") == "flag"
    ]


def test_a_mirror_duel_with_no_charger_is_even(rulebook):
    draw = random.Random("mirror")
    for _ in range(25):
        packs, rulings = any_rules(rulebook, draw)
        form = filled_form(rulebook, "duel", packs, draw)
        sheet = {name[2:]: value for name, value in form.items() if name.startswith("a-")}
        inputs = {side + name: value for side in ("a-", "b-") for name, value in sheet.items()}
        answer = answer_to(rulebook, "duel", inputs, packs, rulings)
        assert answer["a_wins"] == answer["b_wins"], (inputs, packs, rulings)
