"""Finds the cells of tables that were typed, or saved, as plain text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .patterns import CHARACTERISTICS, ROLL, STAT
from .records import MINOR_HEADING, Line, row

_SHORT_CELL = 40
_VALUE = re.compile(rf"{ROLL}|{STAT}|[+-]?\d{{1,4}}\"?")
_GLUED_HEADER = re.compile(r"M ?WS ?BS ?S ?T ?W ?I ?A ?L[dD](?![a-z])")
_GLUED_ROW = re.compile(r"(\D{0,50})([\d-]{8})(10|[\d-])")
_MARKER = re.compile(r"[•*·-]|\d{1,3}[.)]")


def gather_cells(lines: list[Line]) -> list[Line]:
    """Read cells split by bars or tabs, and tables that were saved with one cell to a line."""
    result: list[Line] = []
    stack: list[Line] = []
    for line in lines:
        is_cell = line.text.endswith("|") and line.text.count("|") == 1
        after_roll = len(stack) % 2 == 1 and re.fullmatch(ROLL, stack[-1].text)
        if is_cell and len(line.text) > 1 and (len(line.text) < _SHORT_CELL or after_roll):
            stack.append(line._replace(text=line.text[:-1].strip()))
            continue
        result += _stacked_rows(stack)
        stack = []
        result.append(_split_cells(line))
    return [*result, *_stacked_rows(stack)]


def unglued(lines: list[Line]) -> Iterator[Line]:
    """Space out a profile whose cells were copied with nothing between them."""
    in_table = False
    for line in lines:
        glued = _GLUED_ROW.fullmatch(line.text) if in_table else None
        header = _GLUED_HEADER.search(line.text)
        in_table = bool(glued or header)
        if glued:
            yield line._replace(text=" ".join([glued[1].strip(), *glued[2], glued[3]]).strip())
        elif header and not line.cells:
            spaced = _GLUED_HEADER.sub(f" {' '.join(CHARACTERISTICS)}", line.text)
            yield line._replace(text=spaced.replace("  ", " ").strip())
        else:
            yield line


def _stacked_rows(stack: list[Line]) -> Iterator[Line]:
    """Nothing marks a row's end: it starts at a lone roll, or at the name before some figures."""
    is_value = [bool(_VALUE.fullmatch(cell.text)) for cell in stack]
    if any(first and second for first, second in pairwise(is_value)):
        starts = [at for at, pair in enumerate(pairwise(is_value)) if pair == (False, True)]
    else:
        starts = [at for at, value in enumerate(is_value) if value]
    for start, end in pairwise(sorted({0, *starts, len(stack)})):
        yield row(stack[start].number, [cell.text for cell in stack[start:end]], stack[start].gap)


def _split_cells(line: Line) -> Line:
    text = line.text.strip()
    # A header in bold type reads as a heading.
    is_heading = line.heading and not (line.heading == MINOR_HEADING and text.count("|") > 1)
    if line.cells or is_heading or not ("|" in text or "\t" in text):
        return line._replace(text=" ".join(text.split()))
    if "|" in text:
        cells = text.removeprefix("|").removesuffix("|").split("|")
    else:
        cells = re.split(r"\t+", text)
    if _MARKER.fullmatch(cells[0].strip()) and len(cells) == 2:
        cells = [" ".join(cells)]
    split = row(line.number, cells, line.gap)
    is_caption = text.startswith("|") and len(cells) > 1 and not split.cells and line.gap
    return split._replace(heading=MINOR_HEADING * (is_caption and len(split.text) < _SHORT_CELL))
