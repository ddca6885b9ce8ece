"""Fill in any calculator's form at random, from what the form says that it accepts."""

from random import Random

from fuzzing import rounds
from proof.table_rules import PACKS

from wyrdlight.answers import describe

# Preparing a mix of packs costs more than many answers, so the questions share a few mixes.
MIXES = [Random(n).sample(PACKS, n % (len(PACKS) + 1)) for n in range(rounds(12))]


def any_rules(rulebook, draw):
    """Some packs in some order, and some of their rulings switched."""
    packs = draw.choice(MIXES)
    rulings = {
        name: draw.choice(ruling["options"])["id"]
        for name, ruling in rulebook.rulings.items()
        if draw.random() < 0.3
    }
    return packs, rulings


def accepted_value(field, draw):
    options = [option["id"] for option in field.get("options") or ()]
    if field["name"] == "models":
        # Enough to bear the casualties that the other fields give.
        return draw.randint(8, 20)
    if field["kind"] == "flag":
        return True
    if field["kind"] == "list":
        return draw.sample(options, min(len(options), draw.randint(0, 4)))
    if field["kind"] == "choice":
        return draw.choice(options) if options else None
    if field["kind"] == "text":
        return "".join(draw.choices("123456", k=draw.randint(0, 4)))
    if field["kind"] == "distance":
        return draw.randint(0, 40) / 2
    most = min(field["maximum"], 10 if draw.random() < 0.2 else 4)
    return draw.randint(field["minimum"], max(most, field["minimum"]))


def filled_form(rulebook, calculator, packs, draw):
    """Inputs that the form accepts. A choice can bring up more fields, so it is read twice."""
    inputs = {}
    for _ in range(2):
        for field in describe(rulebook, calculator, inputs, packs)["fields"]:
            chance = 1 if field["name"] == "models" else 0.5 if field["common"] else 0.1
            if field["name"] not in inputs and draw.random() < chance:
                inputs[field["name"]] = accepted_value(field, draw)
    if calculator == "bottle" and "leader-down" in inputs:
        inputs.setdefault("next-leadership", draw.randint(0, 10))
    return inputs
