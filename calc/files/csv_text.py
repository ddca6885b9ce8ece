"""A table saved or pasted from a spreadsheet, with any separator and any title above it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..errors import WyrdlightError

_DELIMITERS = "\t;,|"
# Pasted cells are quoted only when they hold a line break, so "Mad" Jack is a name there.
_PASTED_NICKNAME = re.compile(r'(?<![^\t|\n])"[^"\t\n]++"(?!") *+[^\t|\n]++')
# Where a spreadsheet splits on semicolons, each of those starts a cell too.
_SIGN = r"""(?='*[\s"]*[-+=@−＋－＝＠])"""
_FORMULA, _GUARDED = re.compile(f"(^|;){_SIGN}"), re.compile(f"(^|;)'{_SIGN}")


class Row(NamedTuple):
    """A row's cells, and the line that it starts on."""

    line: int
    cells: list[str]


class BrokenRow(WyrdlightError):
    """A row whose cells cannot be told apart."""

    cause = (
        "a quotation mark in this row is stray or not closed, "
        f"or a cell has over {csv.field_size_limit():,} characters."
    )
    advice = 'Close it, and write "" for a quotation mark inside a quoted cell.'

    def __init__(self, line: int) -> None:
        super().__init__(f"Line {line}: {self.cause} {self.advice}")
        self.line = line


def guarded(text: str) -> str:
    """Return text that no spreadsheet takes for a formula."""
    return _FORMULA.sub(r"\1'", text)


def without_guard(cell: str) -> str:
    """Return the text that `guarded` was given."""
    return _GUARDED.sub(r"\1", cell)


def write_table(rows: Iterable[Iterable[object]]) -> str:
    """Return a CSV file's text. Without its byte-order mark, Excel misreads all but ASCII."""
    text = io.StringIO()
    csv.writer(text).writerows(
        (guarded(cell) if isinstance(cell, str) and cell != "-" else cell for cell in row)
        for row in rows
    )
    return "\ufeff" + text.getvalue()


def read_table(
    text: str, is_header: Callable[[list[str]], bool], searched: int | None = None
) -> list[Row]:
    """Return the header and every row below it, or nothing if no row ``searched`` is one."""
    headers = {}
    for delimiter in filter(text.__contains__, _DELIMITERS):
        with suppress(BrokenRow):
            rows = islice(_rows(text, delimiter, 1, strict=False), searched)
            if header := next((r for r in rows if len(r.cells) > 1 and is_header(r.cells)), None):
                headers[delimiter] = header
    if not headers:
        return []
    delimiter = max(headers, key=lambda each: len(headers[each].cells))
    start = headers[delimiter].line
    body = text.split("\n", start - 1)[-1]
    if delimiter in "\t|":
        body = _PASTED_NICKNAME.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', body)
    # The strict reader would refuse spaces after a closing quotation mark.
    body = re.sub(rf'(?<![^{delimiter}\n]) *+("(?:[^"]++|"")*+") *+', r"\1", body)
    return list(_rows(body, delimiter, start, strict=True))


def _rows(text: str, delimiter: str, start: int, strict: bool) -> Iterator[Row]:
    lines = io.StringIO(text)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = start
    try:
        for cells in reader:
            yield Row(line, cells)
            line = start + reader.line_num
    except csv.Error:
        raise BrokenRow(line) from None
