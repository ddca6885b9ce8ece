"""Whatever is typed into a calculator, it gives an answer or one of our own errors."""

import json
import random
from collections import Counter

import pytest
from fuzzing import rounds
from proof.form_filling import any_rules, filled_form

from wyrdlight import InputError, WyrdlightError
from wyrdlight.answers import calculate, describe
from wyrdlight.calculators import CALCULATORS

ROUNDS = rounds(40)
MISTYPED = [
    *["", " ", "-1", "0", "10", "11", "1000", "1001", "2.5", "7,5", '9"', "½", "4+", "1/0", "1e9"],
    *["nan", "inf", "9" * 5000, "٣", "²", "three", "yes", "no", "none", ",", "a,,b", "\n", "\0"],
    *[
        "sword",
        "Long Bow",
        "shield",
        "torch",
        "dwarf",
        "dodge, dodge",
        "<b>",
        "{range}",
        "%s",
        "\ud800",
    ],
    *[
        None,
        True,
        False,
        0,
        -1,
        0.1,
        10**5000,
        float("nan"),
        float("inf"),
        [],
        [1],
        ["bow"],
        {},
        b"3",
    ],
]


def mistype(draw, inputs, names):
    for _ in range(draw.randint(1, 2)):
        name = draw.choice(names) if draw.random() < 0.9 else draw.choice(["", "BS", "a-", "nope"])
        inputs[name] = draw.choice(MISTYPED)


@pytest.mark.parametrize("name", ["hazard", "race", "skills", "toughness"])
def test_a_number_too_long_to_write_out_is_refused(rulebook, name):
    with pytest.raises(InputError, match="a vast number"):
        calculate(rulebook, "hazards", {"hazard": "trap", name: 10**5000})


@pytest.mark.parametrize("calculator", CALCULATORS)
def test_any_input_gives_an_answer_or_our_error(rulebook, calculator):
    draw, results = random.Random(calculator), Counter()
    for _ in range(ROUNDS):
        packs, rulings = any_rules(rulebook, draw)
        inputs = filled_form(rulebook, calculator, packs, draw)
        if draw.random() < 0.6:
            fields = describe(rulebook, calculator, inputs, packs)["fields"]
            mistype(draw, inputs, [field["name"] for field in fields])
        assert describe(rulebook, calculator, inputs, packs, rulings)["fields"]
        try:
            answer = calculate(rulebook, calculator, inputs, packs, rulings, draw.random() < 0.1)
        except WyrdlightError as error:
            assert str(error).isprintable()
            results["refused"] += 1
        else:
            assert json.loads(json.dumps(answer, allow_nan=False)) == answer
            results["answered"] += 1
    assert results.keys() == {"answered", "refused"}
