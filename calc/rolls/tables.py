"""Reading dice tables."""

from ..rulebook.entries import Entry


def row_index(entry: Entry, natural: int, modifier: int = 0) -> int:
    """Return the row that a roll reads. A total past either end reads that end's row."""
    rows = entry["rows"]
    total = natural + modifier
    by_roll = sorted(range(len(rows)), key=lambda index: rows[index]["low"] or 0)
    if entry.get("top_row_natural") and natural < (rows[by_roll[-1]]["low"] or 0):
        by_roll = by_roll[:-1] or by_roll
    reached = [index for index in by_roll if (rows[index]["low"] or 0) <= total]
    return reached[-1] if reached else by_roll[0]


def row_outcome(entry: Entry, index: int) -> str:
    """Return the end state that a row names, or else its number."""
    return entry["rows"][index].get("outcome", f"row_{index + 1}")
