"""The manual's page on the API is held to the code."""

import doctest
import re
from pathlib import Path

import pytest

import wyrdlight
from wyrdlight.calculators import CALCULATORS

PAGE = Path(__file__).parents[2] / "docs" / "manual" / "api.md"
WITH_MORE_KEYS = {"cast": [{"spell": "silver-arrows-of-arha"}, {"spell": "fires-of-uzhul"}]}
WITH_MORE_KEYS["exploration"] = [{"rolled": "1 2", "warriors": 9}]


def test_its_examples_run():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_it_lists_every_public_name():
    listed = re.findall(r"^\| `(\w+)", PAGE.read_text("utf-8").partition("## Inputs")[0], re.M)
    assert sorted(listed) == sorted(wyrdlight.__all__)
    assert all(callable(getattr(wyrdlight, name)) for name in listed)


@pytest.mark.parametrize("name", CALCULATORS)
def test_it_lists_every_key_of_an_answer(name):
    answers = PAGE.read_text("utf-8").partition("Keys of `answer`")[2]
    row = re.search(rf"^\| `{name}` \|(.*)", answers, re.M)[1]
    asked = [{}, *WITH_MORE_KEYS.get(name, ())]
    keys = {key for inputs in asked for key in wyrdlight.calculate(name, inputs)["answer"]}
    assert sorted(re.findall(r"`(\w+)`", row)) == sorted(keys)
