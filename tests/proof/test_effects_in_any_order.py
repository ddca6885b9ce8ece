"""Seeded packs of varied effects: no order counts, and whatever counts is in the reasons."""

from random import Random

import pytest
from packs.pack_files import write_pack
from proof.attack_cases import varied_attacks

from wyrdlight.answers import calculate
from wyrdlight.answers.asking import ask
from wyrdlight.calculators import CALCULATORS
from wyrdlight.effects.workings import Workings
from wyrdlight.packs import load_packs

# Each group's effects are rivals, or bear on one another.
GROUPS = [
    ["roll: hit, needs: 3", "roll: hit, needs: 5", "roll: hit, add: -1", "roll: hit, then: 3"],
    ["roll: hit, reroll: failed", "roll: hit, reroll: ones", "roll: hit, reroll: passed"],
    ["roll: hit, floor: 5", "roll: hit, ceiling: 3", "roll: hit, fumble: 4"],
    ["roll: parry, margin: 0", "roll: parry, margin: 2", "roll: parry, needs: 4"],
    ["roll: parry, tries: 2", "roll: parry, add: 1", "roll: parry, test: hit"],
    ["roll: avoid, needs: 4, tries: 1", "roll: avoid, needs: 5", "roll: avoid, test: initiative"],
    ["roll: wound, needs: 3", "roll: wound, reroll: failed", "roll: wound, test: toughness"],
    ["roll: wound, auto: pass", "roll: wound, add: 1", "roll: wound, then: 2"],
    ["roll: critical, needs: 5", "roll: critical, tries: 2", "roll: critical, then: 4"],
    ["roll: critical, table: mild", "roll: critical, table: harsh", "roll: critical, add: 2"],
    ["roll: armour, needs: 4", "roll: armour, add: 1", "roll: armour, reroll: failed"],
    ["roll: armour, against: each", "roll: armour, against: all", "roll: armour, auto: fail"],
    ["roll: ward, needs: 4", "roll: ward, needs: 3, tries: 1", "roll: ward, only: best"],
    ["roll: ward, needs: 4, against: all", "roll: ward, needs: 4, tries: 2", "roll: ward, add: 1"],
    ["roll: injury, table: mild", "roll: injury, table: harsh", "roll: injury, tries: 2"],
    [f"roll: injury, treat: stunned, as: {each}" for each in ("knocked_down", "out_of_action")],
    ["roll: stun, needs: 3", "roll: stun, needs: 5", "roll: stun, against: each"],
    ["roll: ready, needs: 3", "roll: stall, needs: 5", "roll: misfire, needs: 1"],
    ["change: damage, set: D3", "change: damage, set: 3", "change: damage, set: D2+1"],
    ["change: damage, set: D3", "change: damage, multiply: 1.5", "change: damage, multiply: 2"],
    [f"change: attack-strength, {each}" for each in ("set: 5", "add: 1", "divide: 2", "set: 2")],
    ["change: attacks, multiply: 2", "change: attacks, add: 1", "change: extra-attacks, add: 1"],
    ["change: toughness, add: 1, side: target", "change: wounds, add: 1, side: target"],
    ["outcome: stunned", "outcome: knocked_down", "inflict: dazed, needs: 4"],
    ["roll: test, add: 1", "roll: test, reroll: failed", "roll: leadership, reroll: failed"],
]
WHEN = ["", "", "", ", when: melee", ", unless: helmet", ", when: strength > 3"]
TABLES = [
    f"{{id: {name}, name: {name}, summary: A table., dice: D6, rows: ["
    f"{{roll: 1-{last}, name: Low, outcome: stunned}}, "
    f"{{roll: {last + 1}-6, name: High, outcome: out_of_action}}]}}"
    for name, last in (("mild", 5), ("harsh", 2))
]
LISTS = ("skills", "equipment", "target-skills", "target-equipment")


def entry(name, effects):
    listed = ", ".join(f"{{{each}}}" for each in effects)
    return f"{{id: {name}, name: {name}, summary: An entry., effects: [{listed}]}}"


def loaded(folder, sections):
    text = "".join(f"{kind}: [{', '.join(entries)}]\n" for kind, entries in sections)
    return load_packs([write_pack(folder, text, pack_format=2)])


def varied_question(draw):
    inputs = {"strength": draw.randint(3, 4), "wounds": draw.randint(1, 2)}
    inputs |= {"save": draw.choice((None, 4)), "helmet": draw.random() < 0.5}
    if draw.random() < 0.3:
        return "shooting", inputs | {"weapon": "bow", "distance": 6}
    inputs |= {"attacks": draw.randint(1, 2), "weapon": draw.choice(("sword", "club"))}
    return "melee", inputs | {"target-weapon": draw.choice(("sword", "axe"))}


@pytest.mark.parametrize("seed", range(4))
def test_no_answer_depends_on_the_order_of_a_list(tmp_path, seed):
    draw = Random(seed)

    def shuffled(items):
        return draw.sample(list(items), len(items))

    def rivals(group):
        when = draw.choice(WHEN)
        return [each + draw.choice((when, when, "")) for each in draw.sample(group, 2)]

    # Each group gives two entries of each kind, so that rivals meet within one and between them.
    kinds = {
        kind: {f"{kind}-{n}-{twin}": rivals(g) for n, g in enumerate(GROUPS) for twin in "ab"}
        for kind in ("skills", "equipment")
    }
    kinds["rules"] = {f"rule-{n}": rivals(g) for n, g in enumerate(draw.sample(GROUPS, 2) * 2)}

    def in_order(folder, arranged):
        sections = [
            (kind, arranged([entry(name, arranged(effects)) for name, effects in entries.items()]))
            for kind, entries in kinds.items()
        ]
        return loaded(folder, arranged([*sections, ("tables", arranged(TABLES))]))

    one, other = in_order(tmp_path / "one", list), in_order(tmp_path / "other", lambda x: x[::-1])
    for _ in range(80):
        calculator, inputs = varied_question(draw)
        groups = draw.sample(range(len(GROUPS)), 2)
        for name in LISTS:
            held = [f"{name.removeprefix('target-')}-{n}-{twin}" for n in groups for twin in "ab"]
            inputs[name] = draw.sample(held, draw.randint(0, 3))
        inputs["target-skills"] += draw.sample(["step-aside", "dodge", "jump-up", "no-pain"], 1)
        mixed = {k: shuffled(v) if k in LISTS else v for k, v in shuffled(inputs.items())}
        first, second = (
            calculate(rulebook, calculator, given, ["club"], alternatives=False)["answer"]
            for rulebook, given in ((one, inputs), (other, mixed))
        )
        assert first == second, (inputs, kinds["rules"])


def test_no_built_in_answer_depends_on_the_order_of_skills(rulebook):
    for calculator, inputs, packs, rulings in varied_attacks(200, "order"):
        turned = {k: v[::-1] if k in LISTS else v for k, v in reversed(inputs.items())}
        first, second = (
            calculate(rulebook, calculator, given, packs, rulings, alternatives=False)["answer"]
            for given in (inputs, turned)
        )
        assert first == second, inputs


def test_each_effect_that_changes_an_answer_has_a_line_of_its_own(tmp_path):
    """Each skill has a note too, so that its summary cannot stand in for the effect's line."""
    effects = dict(enumerate(sorted({each for group in GROUPS for each in group})))
    skills = [
        entry(f"skill-{n}", [each, "note: Held.", "note: Held., side: target"])
        for n, each in effects.items()
    ]
    rulebook = loaded(tmp_path, [("skills", skills), ("tables", TABLES)])
    others = [("hazards", {"hazard": "climbing"}), ("psychology", {})]
    draw, changed, silent = Random("reasons"), set(), set()
    for n, effect in effects.items():
        group = next(group for group in GROUPS if effect in group)
        beside = [f"skill-{m}" for m, each in effects.items() if each in group and m != n]
        for turn in range(10):
            calculator, inputs = others[turn] if turn < len(others) else varied_question(draw)
            sides = ("skills",) if turn < len(others) else ("skills", "target-skills")
            held = draw.sample(beside, draw.randint(0, len(beside)))
            given = [inputs | dict.fromkeys(sides, each) for each in (held, [*held, f"skill-{n}"])]
            without, answer = (
                calculate(rulebook, calculator, each, ["club"], alternatives=False)
                for each in given
            )
            if answer["answer"] != without["answer"]:
                changed.add(effect)
                said = {e["text"] for e in answer["trace"] if e["rule"] == f"club/skill-{n}"}
                silent |= set() if said - {"Held."} else {effect}
    assert not silent
    assert len(changed) > 0.9 * len(effects)


def test_each_built_in_effect_that_changes_an_answer_is_in_its_reasons(rulebook):
    silent, unnamed = set(), 0
    for attack in varied_attacks(150, "reasons"):
        answer = calculate(rulebook, *attack, alternatives=False)
        named = {line["rule"] for line in (*answer["trace"], *answer["not_calculated"])}
        question, workings = ask(rulebook, *attack), Workings()
        run = CALCULATORS[attack.calculator].run
        found = run(question.rules, question, workings).answer
        for effect in workings.counted:
            # The base game's "reach" only hands a weapon's range on, and that has its line.
            if effect.id not in named and not (effect.is_routine and effect.name == "reach"):
                unnamed += 1
                with effect.muted():
                    if run(question.rules, question, Workings()).answer != found:
                        silent.add((effect.id, effect.name))
    assert unnamed
    assert not silent
