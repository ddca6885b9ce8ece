"""Questions that exercise an entry, for showing that a figure or a ruling reaches an answer."""

from itertools import islice

from wyrdlight import InputError
from wyrdlight.answers import calculate
from wyrdlight.answers.asking import ask
from wyrdlight.answers.cases import Cases
from wyrdlight.answers.examples import example_packs
from wyrdlight.rulebook.clauses import read_clause

MOST_MADE_UP = 20


def answer(rulebook, probe):
    calculator, inputs, packs, rulings = probe
    try:
        return calculate(rulebook, calculator, inputs, packs, rulings, alternatives=False)["answer"]
    except InputError as error:
        return str(error)


def probe_of(example):
    rulings = example.get("rulings", {})
    return example["calculator"], example["given"], example_packs(example), rulings


def rulings_named(entry):
    clauses = [
        c for e in entry.get("effects", ()) for k in ("when", "unless") for c in e.get(k, ())
    ]
    return {
        atom.name for clause in clauses for atom in read_clause(clause) if atom.kind == "ruling"
    }


def probes(rulebook, entry_id):
    """Yield an entry's examples, under each of its rulings, then made-up cases, then its pack's."""
    own = [probe_of(example) for example in rulebook.examples if example["rule"] == entry_id]
    yield from own
    for ruling in sorted(rulings_named(rulebook.entries[entry_id])):
        for option in rulebook.rulings[ruling]["options"][1:]:
            for calculator, inputs, packs, rulings in own:
                yield calculator, inputs, packs, {**rulings, ruling: option["id"]}
    yield from made_up(rulebook, rulebook.entries[entry_id])
    pack = rulebook.entries[entry_id]["pack"]
    others = [each for each in rulebook.examples if each["rule"] != entry_id]
    yield from (probe_of(each) for each in others if each["pack"] == pack)


def made_up(rulebook, entry):
    """Yield questions in which someone has the entry, for those that need no worked example."""
    packs = [entry["pack"]]
    if entry["type"] == "spell":
        at_its_reach = {"spell": entry["id"], "distance": entry["figures"].get("range")}
        yield "cast", at_its_reach, packs, {}
    for calculator in entry.get("calculators", ("melee", "shooting")):
        for inputs in islice(Cases(ask(rulebook, calculator, {}, packs), entry), MOST_MADE_UP):
            yield calculator, inputs, packs, {}
