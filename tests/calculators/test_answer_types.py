"""Real answers and forms fit the types of ``answer_types.pyi``, which mypy takes on trust."""

import pytest
from stub_types import misfits, read_stub

from wyrdlight.answers import calculate, describe
from wyrdlight.answers.examples import example_packs
from wyrdlight.calculators import CALCULATORS

TYPES = read_stub("wyrdlight.questions.answer_types")
KINDS = {"hazards": "Hazard", "rank": "Ranking", "compare": "Comparison"}
MOST_EXAMPLES = 12


def questions(rulebook, name):
    """Yield the blank question, and worked examples from all through the packs."""
    yield {}, None, {}
    own = [example for example in rulebook.examples if example["calculator"] == name]
    for example in own[:: len(own) // MOST_EXAMPLES + 1]:
        yield example["given"], example_packs(example), example.get("rulings", {})


@pytest.mark.parametrize("name", CALCULATORS)
def test_answers_and_forms_fit_their_types(rulebook, name):
    kind = name.partition("-")[0]
    findings = getattr(TYPES, f"{KINDS.get(kind, kind.title())}Findings")
    for inputs, packs, rulings in questions(rulebook, name):
        answer = calculate(rulebook, name, inputs, packs, rulings)
        assert misfits(answer, TYPES.Answer) == []
        assert misfits(answer["answer"], findings) == []
        assert misfits(describe(rulebook, name, inputs, packs), TYPES.FormDescription) == []


def test_a_misfit_is_noticed():
    wrong = {"kind": "pie", "rows": [{"label": 1, "chance": "1", "tone": ""}], "extra": 0}
    assert misfits(wrong, TYPES.Bars) == [".extra", ".title", ".kind", ".rows.0.label"]
