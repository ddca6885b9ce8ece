"""The ways in which a list of results can branch."""

from fractions import Fraction
from itertools import product

from ...dice import FACES, SIDES, at_least, roll
from ...rulebook import Rules
from ...rulebook.campaign import amount_of
from ...rulebook.entries import Entry, Result, Row
from ..tables import row_index

Decision = frozenset[str | int]
"""The words and the number that ``on`` may match."""


def row_chances(table: Entry) -> list[tuple[Row, Fraction]]:
    """Return each row of a table with its chance."""
    odds = roll(table["dice"]).map(lambda total: row_index(table, total))
    return [(row, odds.chance_of(index)) for index, row in enumerate(table["rows"])]


def throws(dice: str) -> list[tuple[Decision, Fraction]]:
    """Return what a throw may decide, with its chance."""
    if dice.upper() != f"2D{SIDES}":
        odds = roll(dice)
        return [(frozenset((n, "not-double")), odds.chance_of(n)) for n in odds.weights]
    return [
        (frozenset((a + b, "double" if a == b else "not-double")), Fraction(1, SIDES**2))
        for a, b in product(FACES, FACES)
    ]


def is_on(result: Result, decision: Decision) -> bool:
    """Return whether a result is played after a decision."""

    def matches(word: str) -> bool:
        span = f"0-{word.removesuffix(' or less')}" if word.endswith(" or less") else word
        low, _, high = span.removesuffix("+").partition("-")
        numbers = (each for each in decision if isinstance(each, int) and low.isdigit())
        return word in decision or any(
            int(low) <= n and (word.endswith("+") or n <= int(high or low)) for n in numbers
        )

    return "on" not in result or any(map(matches, result["on"]))


def happens(rules: Rules, result: Result, entry: Entry, row: Row | None) -> Fraction:
    """Return the chance of the roll that a result ``needs``."""
    needs = amount_of(rules, result["needs"], entry, row) if "needs" in result else None
    return at_least(needs) if isinstance(needs, int) else Fraction(1)
