"""Dice tables, told apart from numbered lists by their header, their ranges or their lead-in."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...dice import is_dice, roll
from ..figures import figure_value
from ..patterns import DICE, DICE_HEADER, RESULT_WORD, ROLL, is_title, next_rolls
from ..records import Find, FoundRow, Line

_HEADER = re.compile(rf"{DICE_HEADER}(?: [A-Za-z][\w/ ]{{0,40}})?:?")
_PLAIN_HEADER = re.compile(rf"{DICE_HEADER}(?: (?i:results?))?:?")
_ROW = re.compile(rf"(?:• ?)?{ROLL}(?:(?P<listed>\.\)|[.)]) | ?[:=] ?| - | (?=\D)|$)(?P<words>.*)")
_NAMED = re.compile(r"(?P<name>.{2,45}?)(?P<mark>:| ?-| ?[.!]\"?) (?P<text>.+)")
_OPENER = re.compile(r" (?=(?:The|A|An|This|Each|All|Any|If|You|Your|Roll) )")
_USUAL_DICE = ("D3", "D6", "2D6", "3D6", "D66", "D10", "D20", "D100")
_LONGEST_ROW = 12
"""Paragraphs that may stand between one row and the next."""


class _Row(NamedTuple):
    start: re.Match[str]
    line: Line
    more: list[str]
    is_labelled: bool = False

    @property
    def low(self) -> int:
        return int(self.start["low"])

    @property
    def high(self) -> int:
        return int(self.start["high"] or self.low)


def read_dice_table(lines: list[Line], start: int) -> tuple[list[Find], int] | None:
    """Read a dice table whose header or first row is at ``start``."""
    header = lines[start] if _is_header(lines[start]) and not _is_inner_row(lines, start) else None
    first = start + (header is not None)
    if not header and not re.match(r"(?:• ?)?(?:0?[123]|11)\b", lines[start].text):
        return None
    lead_in = _lead_in(lines, start)
    stated = [str(figure_value(dice)) for dice in re.findall(DICE, header.text)] if header else []
    calls = [dice for line in lead_in for dice in re.findall(rf"\b{DICE}", line.text[-300:])]
    mentioned = [str(figure_value(dice)) for dice in reversed(calls)]
    rows, end = _rows(lines, first, header is not None, next(iter(stated + mentioned), ""))
    if len(rows) < 2:
        return None
    find = Find("tables", "", lines[start].number, {})
    last_row, printed = rows[-1], [row.low for row in rows]
    rows = sorted(rows, key=lambda row: row.low)
    if printed != sorted(printed):
        find.review.append("The rows are printed out of order, and were sorted: check the rolls.")
    dice = stated[0] if stated else _fitting(rows, mentioned)
    is_called = bool(lines[start].heading and dice)
    if not header and not is_called and not _is_table(rows, dice, lines[max(0, start - 1)]):
        if not (mentioned and len(rows) > 2 and sum(row.high > row.low for row in rows) > 1):
            return None
        dice = mentioned[0]  # Ranges after a call to roll are a table, though it is cut short.
    if is_called and not header and any(_is_beside(line, lines[start]) for line in lead_in[1:]):
        find.name, find.stands_alone = f"{lead_in[0].text} table", True
        if not lead_in[0].heading:
            find.name = f"{dice} table"
    if header:
        find.headings += [] if _PLAIN_HEADER.fullmatch(header.text) else [header.text]
    if header and len(header.cells) > 2:
        rows = [_with_headings(row, header) for row in rows]
    if dice is None and (dice := _fitting(rows, _USUAL_DICE)):
        find.review.append(f"The article names no dice here. The rows fit {dice}: check that.")
    if any(len(row.more) > len(last_row.more) for row in rows) and not last_row.line.heading:
        find.review.append("Nothing shows where the last row ends: check that it is whole.")
    _fill(find, dice, rows)
    return [find], end


def _is_inner_row(lines: list[Line], at: int) -> bool:
    """A cell such as "D3 gems" in the middle of a table heads nothing."""
    line = lines[at]
    is_inner = bool(at and line.cells and not line.gap and lines[at - 1].cells)
    return is_inner and not re.fullmatch(DICE_HEADER, line.cells[0])


def _lead_in(lines: list[Line], start: int) -> list[Line]:
    """Return where a call to roll may stand. For rows that are headings, that is their chapter."""
    if not lines[start].heading:
        return lines[max(0, start - 2) : start]
    before = lines[max(0, start - _LONGEST_ROW) : start]
    higher = [at for at, line in enumerate(before) if 0 < line.heading < lines[start].heading]
    return before[max(higher, default=0) :]


def _is_beside(line: Line, row: Line) -> bool:
    return 0 < line.heading <= row.heading


def _is_header(line: Line) -> bool:
    if line.cells:
        return bool(_HEADER.fullmatch(line.cells[0]))
    if not _HEADER.fullmatch(line.text):
        return False
    return bool(re.fullmatch(rf"{DICE_HEADER}(?: {RESULT_WORD})?:?", line.text)) or (
        bool(re.match(DICE, line.text)) and is_title(line.text.upper()[:1] + line.text[1:], 4)
    )


def _with_headings(row: _Row, header: Line) -> _Row:
    """In a table of several columns, a cell means little without its heading."""
    roll_cell, *cells = row.line.cells or ("",)
    if len(cells) + 1 != len(header.cells) or (len(cells) == 2 and cells[0][:1].isupper()):
        return row
    pairs = zip(header.cells[1:], cells, strict=True)
    words = "; ".join(f"{heading}: {cell}".strip(": ") for heading, cell in pairs if cell)
    return row._replace(line=row.line._replace(cells=(roll_cell, words)), is_labelled=True)


def _is_table(rows: list[_Row], dice: str | None, above: Line) -> bool:
    """With no header, rows must fit a die; plain counting also needs a call to roll that die."""
    if any(row.start["high"] or row.start["up"] or row.start["down"] for row in rows):
        return bool(dice or _fitting(rows, _USUAL_DICE))
    last_sentence = re.split(r"[.!?] ", above.text[-300:])[-1]
    if any(row.start["listed"] for row in rows):
        return dice is not None and bool(re.search(DICE, last_sentence))
    return dice is not None or (rows[0].low > 1 and bool(_fitting(rows, _USUAL_DICE)))


def _rows(lines: list[Line], index: int, is_headed: bool, dice: str) -> tuple[list[_Row], int]:
    rows: list[_Row] = []
    awaited = set(roll(dice).weights) if is_dice(dice) else set()
    while index < len(lines) and len(rows) < 200:
        found = _next_row(lines, index, rows[-1] if rows else None, is_headed, awaited)
        if found is None:
            break
        place, start = found
        if rows:
            rows[-1].more.extend(line.text for line in lines[index:place] if not line.find)
        rows.append(_Row(start, lines[place], []))
        awaited = {each for each in awaited if not rows[-1].low <= each <= rows[-1].high}
        index = place + 1
    if rows and rows[-1].line.heading:
        for line in lines[index : index + _LONGEST_ROW]:
            if _is_beside(line, rows[-1].line) or line.find:
                break
            rows[-1].more.append(line.text)
            index += 1
        return rows, index
    # The last row is as long as the shortest before it: nothing else shows where it ends.
    for line in lines[index : index + min((len(row.more) for row in rows[:-1]), default=0)]:
        if line.heading or line.find:
            break
        rows[-1].more.append(line.text)
        index += 1
    return rows, index


def _next_row(
    lines: list[Line], index: int, last: _Row | None, is_headed: bool, awaited: set[int]
) -> tuple[int, re.Match[str]] | None:
    if last and last.start["up"]:
        return None
    for place in range(index, min(len(lines), index + (_LONGEST_ROW if last else 1))):
        line = lines[place]
        start = _ROW.fullmatch(line.text)
        if line.cells and (first := re.fullmatch(ROLL, line.cells[0])) and not start:
            start = _ROW.fullmatch(f"{first[0]}: {' '.join(line.cells[1:])}")
        is_under = last is not None and 0 < last.line.heading < line.heading
        if _is_header(line) or (line.heading and not (start or is_headed or is_under)):
            return None
        if not start:
            continue
        if last is None or int(start["low"]) in next_rolls(last.start):
            return place, start
        if int(start["low"]) in awaited and _is_misplaced(lines, place, start, last):
            return place, start
        # Under a header, a gap or an overlap is the table's own fault, and is reported.
        if is_headed and place == index and int(start["low"]) > last.low:
            return place, start
        if int(start["low"]) <= last.low and not is_headed:
            return None
    return None


def _is_misplaced(lines: list[Line], place: int, start: re.Match[str], last: _Row) -> bool:
    """Return whether a line is a row out of its order: like the last, and the only such roll."""
    is_alike = (start["listed"], lines[place].heading) == (last.start["listed"], last.line.heading)
    later = takewhile(
        lambda line: not _is_header(line) and line.heading in (0, last.line.heading),
        lines[place + 1 : place + 3 * _LONGEST_ROW],
    )
    is_only = not any(re.match(rf"{start['low']}\b(?! [a-z])", line.text) for line in later)
    return is_alike and is_only and start["words"][:1].isupper()


def _covers(rows: list[_Row], dice: str) -> bool:
    """Return whether each result of the dice has exactly one row."""
    if not is_dice(dice) or any(row.high < row.low for row in rows):
        return False
    return all(
        sum(
            (row.low <= result or bool(row.start["down"]))
            and (result <= row.high or bool(row.start["up"]))
            for row in rows
        )
        == 1
        for result in roll(dice).weights
    ) and all(below.low > above.high for above, below in pairwise(rows))


def _fitting(rows: list[_Row], candidates: list[str] | tuple[str, ...]) -> str | None:
    """Return the first dice that the rows cover, with no row to spare."""
    for dice in candidates:
        if (
            _covers(rows, dice)
            and min(roll(dice).weights) <= rows[0].high
            and rows[-1].low <= max(roll(dice).weights)
        ):
            return dice
    return None


def _fill(find: Find, dice: str | None, rows: list[_Row]) -> None:
    if dice is None or not _covers(rows, dice):
        cells = [
            [row.start[0][: row.start.start("words")].strip(" :=.)-•"), _text(row)] for row in rows
        ]
        find.fields["grid"] = {"columns": [dice or "Roll", "Result"], "rows": cells}
        find.review.append(
            "The rows leave a gap, overlap or fit no dice, so this is a plain grid with no odds. "
            "Mend the rolls, then write it with dice and rows."
        )
        return
    lowest, highest = min(roll(dice).weights), max(roll(dice).weights)
    find.fields.update({"dice": dice, "rows": [_written(row, lowest) for row in rows]})
    find.review += [
        f"{dice} cannot roll {row.low} without a modifier."
        for row in rows
        if row.high < lowest or row.low > highest
    ]


def _text(row: _Row) -> str:
    words = row.line.cells[1] if row.is_labelled else row.start["words"]
    return " ".join([words, *row.more]).strip()


def _written(row: _Row, lowest: int) -> FoundRow:
    low = min(lowest, row.low) if row.start["down"] else row.low
    span: int | str = (
        f"{low}+" if row.start["up"] else f"{low}-{row.high}" if row.high > low else low
    )
    name, text = _name_and_text(row)
    return {"roll": span, "name": name, "text": text}


def _name_and_text(row: _Row) -> tuple[str, str]:
    words, text = row.start["words"].strip(), _text(row)
    if row.is_labelled:
        return "", text
    cells = [cell for cell in row.line.cells if cell]
    if len(cells) > 2 and len(cells[1]) <= 45 and text.startswith(cells[1]):
        return cells[1], text.removeprefix(cells[1]).strip()
    if (
        is_title(words, 6) or (row.line.heading and row.more and len(words) < 60)
    ) and not re.search(r"[.:] ", words):
        return words.rstrip(".:"), " ".join(row.more)
    if named := _NAMED.fullmatch(text):
        name = named["name"] + named["mark"].strip(":-. ")
        if is_title(name, 6) or (named["mark"][-1] in ":-" and len(name.split()) <= 6):
            return name, named["text"]
    opener = _OPENER.search(text, 0, 50)
    if opener and is_title(text[: opener.start()], 5):
        return text[: opener.start()], text[opener.end() :]
    return "", text
