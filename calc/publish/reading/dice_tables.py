"""Everything that a Roll button can show, worked out here so that its script knows no rules."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import islice, product

from ...dice import roll
from ...engine.situation import Situation
from ...engine.traps import trap_reader
from ...model import Entry, Json
from ...rulebook import Rulebook
from ...tables import row_index
from ...text import label, percent, show_figure, written

_MOST_MODIFIER = 6
_MOST_VERSIONS = 16
_FIRST_ROW, _SWAP = "lowest-reads-first-row", "swap-injuries"


def dice_table(rulebook: Rulebook, entry: Entry) -> Json:
    """Return the totals that the dice can show, and the table under each choice of rulings.

    Each version gives, for each modifier, the row that every total reads and every row's chance.
    The first is that of the default rulings.
    """
    odds = roll(entry["dice"])
    versions = []
    for options in _rulings_that_matter(rulebook, entry):
        reads = _reader(rulebook, entry, options)
        readings = {}
        for modifier in range(-_MOST_MODIFIER, _MOST_MODIFIER + 1):
            rows = {natural: reads(natural, modifier) for natural in odds.weights}
            chances = odds.map(rows.__getitem__)
            readings[str(modifier)] = {
                "rows": list(rows.values()),
                "chances": [_shown(chances.chance_of(row)) for row in range(len(entry["rows"]))],
            }
        versions.append({"options": options, "readings": readings})
    totals = [[str(total), weight / odds.total] for total, weight in odds.weights.items()]
    return {"totals": totals, "versions": versions}


def _rulings_that_matter(rulebook: Rulebook, entry: Entry) -> Iterator[dict[str, str]]:
    asked = " ".join(
        clause
        for effect in entry.get("effects", ())
        if effect.get("grant") in (_FIRST_ROW, _SWAP) and entry.get("procedure") == "trap"
        for clause in (*effect.get("when", ()), *effect.get("unless", ()))
    )
    named = (word.partition("=")[0] for word in asked.split())
    choices = {
        ruling: sorted(
            (option["id"] for option in rulebook.rulings[ruling]["options"]),
            key=rulebook.default_option(ruling).__ne__,
        )
        for ruling in named
        if ruling in rulebook.rulings
    }
    for options in islice(product(*choices.values()), _MOST_VERSIONS):
        yield dict(zip(choices, options, strict=True))


def _reader(rulebook: Rulebook, entry: Entry, options: dict[str, str]) -> Callable[[int, int], int]:
    if entry.get("procedure") != "trap":
        return partial(row_index, entry)
    rules = rulebook.choose([entry["pack"]], options)
    return trap_reader(Situation(rules, {"hazard": entry["id"]}, ("hazards",)), entry)


def special_die(entry: Entry) -> Json:
    """Return a die with special faces in the same shape: each kind of face is a row."""
    faces = [label(show_figure(face)).capitalize() for face in entry["die"]["faces"]]
    shares = {face: Fraction(count, len(faces)) for face, count in Counter(faces).items()}
    reading = {"rows": list(range(len(shares))), "chances": list(map(_shown, shares.values()))}
    return {
        "totals": [[face, float(share)] for face, share in shares.items()],
        "versions": [{"options": {}, "readings": {"0": reading}}],
    }


def _shown(chance: Fraction) -> tuple[str, str]:
    return percent(chance), "" if chance.denominator == 1 else written(chance)
