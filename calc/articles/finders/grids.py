"""Any other table, kept as a plain grid."""

from ..records import Find, Line

_MOST_COLUMNS = 20
_MOST_ROWS = 200


def read_grid(lines: list[Line], start: int) -> tuple[list[Find], int] | None:
    """Read a header and the rows under it."""
    header = lines[start].cells
    if not 0 < len(header) <= _MOST_COLUMNS:
        return None
    rows = []
    for line in lines[start + 1 : start + 1 + _MOST_ROWS]:
        if not 0 < len(line.cells) <= _MOST_COLUMNS or line.gap:
            break
        rows.append(line.cells)
    if not rows:
        return None
    width = max(map(len, [header, *rows]))
    columns, *body = ([*cells, *[""] * (width - len(cells))] for cells in [header, *rows])
    find = Find("tables", "", lines[start].number, {"grid": {"columns": columns, "rows": body}})
    if any(len(cells) != len(header) for cells in rows):
        find.review.append("The header and the rows differ in length: check the columns.")
    return [find], start + 1 + len(rows)
