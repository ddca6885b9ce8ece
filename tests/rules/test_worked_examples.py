"""Every rule with odds has a worked example that holds, and every ruling changes an answer."""

import pytest
from probing import answer, probes

from wyrdlight import load_rulebook
from wyrdlight.answers.examples import run_example

RULEBOOK = load_rulebook()
# No calculator plays these, so tests/campaign holds them to their results.
AFTER_A_BATTLE = {
    clause
    for entry in RULEBOOK.entries.values()
    if entry["type"] == "step"
    for modifier in entry.get("modifiers", ())
    for clause in modifier.get("when", ())
}
OPTIONS = [
    (ruling["id"], option["id"])
    for ruling in RULEBOOK.rulings.values()
    for option in ruling["options"][1:]
    if f"{ruling['id']}={option['id']}" not in AFTER_A_BATTLE
]


def has_odds(entry):
    """An entry that only serves the tracker or the map, or says what is left out, has none."""
    effects = [each for each in entry.get("effects", ()) if not {"use", "leave_out"} & set(each)]
    effects = [each for each in effects if each.get("change") != "base-width"]
    return bool(effects) or entry["type"] in ("weapon", "test", "hazard", "light")


@pytest.mark.parametrize("example", RULEBOOK.examples, ids=lambda e: f"{e['rule']}: {e['name']}")
def test_the_example_holds(example):
    assert run_example(RULEBOOK, example) == []


def test_a_wrong_example_is_noticed():
    example = RULEBOOK.examples[0]
    assert len(run_example(RULEBOOK, {**example, "expect": {"sees": "1/7", "nothing": 1}})) == 2


def test_every_rule_with_odds_has_an_example():
    shown = {example["rule"] for example in RULEBOOK.examples}
    assert [key for key, e in RULEBOOK.entries.items() if has_odds(e) and key not in shown] == []


@pytest.mark.parametrize(("ruling", "option"), OPTIONS)
def test_the_option_changes_an_answer(ruling, option):
    assert any(
        answer(RULEBOOK, (*probe, rulings))
        != answer(RULEBOOK, (*probe, {**rulings, ruling: option}))
        for *probe, rulings in probes(RULEBOOK, RULEBOOK.rulings[ruling]["rule"])
    )
