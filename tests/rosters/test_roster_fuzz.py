"""Any input gives a well-formed roster or our own error."""

import csv
import io
import json
import random

import pytest
from fuzzing import rounds, seeded
from hypothesis import example, given
from hypothesis import strategies as st
from roster_samples import HEADER, SAMPLES, zipped

from wyrdlight.warband.importers import RosterError, read_roster

ROUNDS = 100
SEEDS = {name: text.encode() for name, text in SAMPLES.items()}
SEEDS["wardens.rosz"] = zipped({"a.ros": SAMPLES["wardens.ros"]})
NASTY = [
    *"\"'\\,;:#&*!|[]{}()<>\t\n\0²ſİ٣\u2028\x85",
    *("- ", ": ", "? ", "<<: ", "\\ud800", '"\\UFFFFFFFF"', "9" * 5000, "null", "EXP\n", "0"),
]
LABELS = "roster forces selections profiles units warriors heros hero name stats rules number type"
TREES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([*NASTY, "model"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(LABELS.split()), inner, max_size=4)
    ),
)


def check(rulebook, data):
    try:
        roster = read_roster(rulebook, data)
    except RosterError as error:
        assert str(error).encode()
        return
    assert json.dumps(roster, ensure_ascii=False).encode()
    assert roster["models"]
    for model in roster["models"]:
        assert (
            model["name"]
            and model["name"].replace("\u200c", "").replace("\u200d", "").isprintable()
        )
        assert list(model["profile"]) == HEADER.split(",")[1:]
        for each in model["ids"].values():
            assert each in rulebook.entries or rulebook.choose([]).find("weapon", each)


def mutated(data, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        other = chance.randrange(len(data) + 1)
        insert = chance.choice(
            [b"", chance.randbytes(1), chance.choice(NASTY).encode(), data[other : other + 60]]
        )
        data = data[:at] + insert + data[at + chance.choice([0, 1, 1, 8, 80]) :]
    return data


@pytest.mark.parametrize("sample", SEEDS)
def test_damaged_samples(rulebook, sample):
    chance = random.Random(sample)
    for _ in range(rounds(ROUNDS)):
        check(rulebook, mutated(SEEDS[sample], chance))


@seeded(ROUNDS)
@given(data=st.binary() | st.text(st.characters()) | TREES.map(json.dumps))
def test_anything(rulebook, data):
    check(rulebook, data)


NAMES = st.text("abcXYZäß'\",;<>&=| ", min_size=1).map(lambda name: " ".join(f"Q{name}".split()))
GROUPS = st.tuples(NAMES, st.integers(1, 5), st.lists(st.integers(0, 10), min_size=9, max_size=9))


@seeded(ROUNDS)
@example(groups=[('Q" ,', 1, [0] * 9)], delimiter=",")
@given(groups=st.lists(GROUPS, min_size=1, max_size=6), delimiter=st.sampled_from(",;\t"))
def test_a_table_loses_no_model_and_no_stat(rulebook, groups, delimiter):
    out = io.StringIO()
    rows = [[name, *stats, size] for name, size, stats in groups]
    csv.writer(out, delimiter=delimiter).writerows([[*HEADER.split(","), "Count"], *rows])
    models = read_roster(rulebook, out.getvalue())["models"]
    expected = [(name, stats) for name, size, stats in groups for _ in range(size)]
    for model, (name, stats) in zip(models, expected, strict=True):
        assert model["name"].startswith(name)
        assert list(model["profile"].values()) == stats
