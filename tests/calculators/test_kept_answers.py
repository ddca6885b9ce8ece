"""What programs were written against stays true. Add to these samples, but never edit them."""

import json
from pathlib import Path

import pytest

from wyrdlight import calculate
from wyrdlight.answers.asking import ask

SAMPLES = Path(__file__).parent / "samples"
ANSWERS = list(
    map(json.loads, (SAMPLES / "answers-format-1.jsonl").read_text("utf-8").splitlines())
)
INPUTS = dict(line.split(": ") for line in (SAMPLES / "input-names.txt").read_text().splitlines())


def shape(value, path=""):
    """Return the path and the type of every part. Texts may be reworded, and odds corrected."""
    if isinstance(value, dict):
        return {part for key, inner in value.items() for part in shape(inner, f"{path}.{key}")}
    if isinstance(value, list):
        return {part for inner in value for part in shape(inner, f"{path}[]")} | {(path, list)}
    return {(path, type(value))}


@pytest.mark.parametrize("kept", ANSWERS, ids=lambda kept: kept["calculator"])
def test_an_answer_keeps_every_key_of_format_1(kept):
    today = calculate(kept["calculator"], kept["inputs"], rules=kept["rules"])
    assert today["format"] == 1
    assert shape(kept) <= shape(today)


@pytest.mark.parametrize("calculator", INPUTS)
def test_a_calculator_keeps_every_input(rulebook, calculator):
    assert set(INPUTS[calculator].split()) <= set(ask(rulebook, calculator, {}).form.fields)
