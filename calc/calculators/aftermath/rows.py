"""A table's rows as the outcomes of an answer."""

from collections.abc import Iterable
from fractions import Fraction

from ...questions.blocks import as_written
from ...rolls.tables import row_outcome
from ...rulebook import Rules
from ...rulebook.entries import Entry, Row
from ...rulebook.text import label, plain


def outcomes_of(table: Entry, chances: Iterable[tuple[Row, Fraction]]) -> dict[str, str]:
    """Return the chance of each of a table's outcomes, even of those that cannot happen."""
    rows = table["rows"]
    found = {row_outcome(table, at): Fraction(0) for at in range(len(rows))}
    for row, chance in chances:
        found[row_outcome(table, rows.index(row))] += chance
    return as_written(found)


def names_of(rules: Rules, table: Entry) -> dict[str, str]:
    """Return what each of a table's outcomes is called."""
    rows = {row_outcome(table, at): row for at, row in enumerate(table["rows"])}
    return {
        outcome: plain(row.get("name", label(outcome).capitalize()), table, rules.patched, row)
        for outcome, row in rows.items()
    }
