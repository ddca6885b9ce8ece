"""Everything that a Roll button can show, worked out here so that its script knows no rules."""

from collections import Counter
from fractions import Fraction
from operator import attrgetter, itemgetter
from typing import TypedDict

from ...book.ruled import RuledTable, table_rulings
from ...book.versions import Options, Version, versions, versions_of_part
from ...dice import roll
from ...rulebook import Rulebook
from ...rulebook.entries import Entry
from ...rulebook.text import label, percent, show_figure, written

_MOST_MODIFIER = 6


class _Reading(TypedDict):
    rows: list[int]
    chances: list[tuple[str, str]]


class _Ruled(TypedDict):
    options: Options
    readings: dict[str, _Reading]


class _Roller(TypedDict):
    """What ``roll.js`` is given."""

    totals: list[tuple[str, float]]
    versions: list[_Ruled]


def dice_table(rulebook: Rulebook, entry: Entry) -> _Roller:
    """Return the totals that the dice can show, and the table under each choice of rulings.

    Each version gives, for each modifier, the line that every total reads and every line's chance.
    The first is that of the default rulings.
    """
    odds = roll(entry["dice"])

    def readings(options: Options) -> dict[str, _Reading]:
        table = RuledTable(rulebook, entry, options)
        return {
            str(modifier): {
                "rows": [table.line_read(natural, modifier) for natural in odds.weights],
                "chances": list(map(_shown, table.chances(modifier))),
            }
            for modifier in range(-_MOST_MODIFIER, _MOST_MODIFIER + 1)
        }

    return {
        "totals": [(str(total), weight / odds.total) for total, weight in odds.weights.items()],
        "versions": [
            {"options": options, "readings": value}
            for options, value in versions(rulebook, table_rulings(rulebook, entry), readings)
        ],
    }


def table_lines(rulebook: Rulebook, entry: Entry) -> list[list[list[Version[object]]]]:
    """Return, for each line of a table, the versions of its rolls and of the row shown there."""
    tables = versions(
        rulebook,
        table_rulings(rulebook, entry),
        lambda options: RuledTable(rulebook, entry, options).lines,
    )
    lines = (versions_of_part(tables, itemgetter(place)) for place in range(len(entry["rows"])))
    return [
        [versions_of_part(line, attrgetter(name)) for name in ("roll", "row")] for line in lines
    ]


def special_die(entry: Entry) -> _Roller:
    """Return a die with special faces in the same shape: each kind of face is a row."""
    faces = [label(show_figure(face)).capitalize() for face in entry["die"]["faces"]]
    shares = {face: Fraction(count, len(faces)) for face, count in Counter(faces).items()}
    reading = _Reading(rows=list(range(len(shares))), chances=list(map(_shown, shares.values())))
    return {
        "totals": [(face, float(share)) for face, share in shares.items()],
        "versions": [{"options": {}, "readings": {"0": reading}}],
    }


def _shown(chance: Fraction) -> tuple[str, str]:
    return percent(chance), "" if chance.denominator == 1 else written(chance)
