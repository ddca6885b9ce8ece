"""Profile lines: a header of characteristics, and a row for each warrior."""

import re

from ..figures import figure_value
from ..patterns import (
    CHARACTERISTICS,
    DICE_SUM,
    PRICE,
    PRICE_HEADING,
    PROFILE_HEADER,
    STAT,
    STAT_RUN,
)
from ..records import Find, Line
from .prices import price_of

_COLUMNS = {name.upper(): name for name in CHARACTERISTICS}
_INLINE = re.compile(" ".join(rf"(?i:{name})[ :]{{0,2}}({STAT})[,;]?" for name in CHARACTERISTICS))
_LONGEST_NAME = 50
_MOST_NOTES = 3


def read_profiles(lines: list[Line], start: int) -> tuple[list[Find], int] | None:
    """Read the profiles under a header at ``start``, or one written as "M4 WS3 BS3 ..."."""
    line = lines[start]
    if len(line.text) < 2 * _LONGEST_NAME and (inline := _INLINE.search(line.text)):
        name = line.text[: inline.start()].strip(" :-•")
        find = _profile(name, line.number, list(CHARACTERISTICS), list(inline.groups()))
        find.text = line.text[inline.end() :].strip(" .")
        return [find], start + 1
    header = re.search(PROFILE_HEADER, line.text.upper())
    if not header or (len(line.text) > len(header[0]) + _LONGEST_NAME and not line.cells):
        return None
    columns = [_COLUMNS[word] for word in header[0].split()]
    extras = line.text[header.end() :].split()
    finds, end = _celled_rows(lines, start, columns)
    if not finds:
        finds, end = _rows(lines, start + 1, columns, extras)
    # A row that is saved one cell to a line can arrive on the header's own line.
    if not finds and (run := re.search(STAT_RUN, line.text[header.end() :])):
        finds = [_profile("", line.number, columns, run[0].split())]
    label = line.text[: header.start()].strip(" :#")
    if len(finds) == 1 and not finds[0].name and not re.match(r"(?i)profile|name|unit|stat", label):
        finds[0].name = label
    return (finds, end) if finds else None


def _celled_rows(lines: list[Line], start: int, columns: list[str]) -> tuple[list[Find], int]:
    """Read the rows whose cells line up with the header's, past any notes between them."""
    header = lines[start].cells
    places = [at for at, cell in enumerate(header) if cell.upper() in _COLUMNS]
    finds: list[Find] = []
    end = start + 1
    for index in range(end, len(lines) if len(places) == len(columns) else end):
        cells = lines[index].cells
        if len(cells) == len(header) and all(_is_stat(cells[at]) for at in places):
            if finds:
                notes = [finds[-1].text, *(line.text for line in lines[end:index])]
                finds[-1].text = " ".join(notes).strip()
            finds.append(_celled_profile(lines[index], header, places, columns))
            end = index + 1
        elif not finds or cells or lines[index].heading or index - end >= _MOST_NOTES:
            break
    return finds, end


def _is_stat(cell: str) -> bool:
    return not cell or bool(re.fullmatch(rf"{STAT}|\d\d? ?[/+(*-][\d/+()* -]{{0,6}}", cell))


def _celled_profile(
    line: Line, header: tuple[str, ...], places: list[int], columns: list[str]
) -> Find:
    others = {at: cell for at, cell in enumerate(line.cells) if at not in places and cell}
    named = [at for at, cell in others.items() if at < places[0] and cell[0].isalpha()]
    name = others.pop(named[-1]) if named else ""
    given = {column: line.cells[at] for column, at in zip(columns, places, strict=True)}
    find = _profile(name, line.number, [], [])
    if len(given) == len(columns):
        columns = [column for column in columns if given[column]]
    _fill(find, columns, [line.cells[at] for at in places if line.cells[at]], "")
    notes = [find.text]
    for at, cell in others.items():
        is_price = re.fullmatch(PRICE_HEADING, header[at]) and re.fullmatch(rf"{PRICE}|\d+", cell)
        if is_price and (price := price_of(cell)) is not None:
            find.fields["price"] = price
        elif cell != "-":
            notes.append(f"{header[at]}: {cell}".lstrip("#: "))
    find.text = "; ".join(filter(None, notes))
    return find


def _rows(
    lines: list[Line], index: int, columns: list[str], extras: list[str]
) -> tuple[list[Find], int]:
    finds: list[Find] = []
    while index < len(lines):
        line, used, name = lines[index], 1, ""
        below = lines[index + 1 : index + 2]
        is_name = len(line.text) < _LONGEST_NAME and not re.search(STAT_RUN, line.text)
        if is_name and not finds and below and _is_bare_row(below[0]):
            line, used, name = below[0], 2, line.text
        spaced = _spaced_out(line.text, len(columns))
        line = line._replace(text=spaced or line.text)
        run = re.search(STAT_RUN, line.text)
        if not run or run.start() > _LONGEST_NAME or line.find:
            break
        values = run[0].split()
        find = _profile(name or line.text[: run.start()].strip(" :"), line.number, columns, [])
        _fill(find, columns, *_own_values(values, columns, extras))
        find.text = " ".join(filter(None, [find.text, line.text[run.end() :].strip()]))
        if spaced:
            find.review.append("Some values ran together, and were read a digit each: check them.")
        finds.append(find)
        index += used
    return finds, index


def _spaced_out(text: str, count: int) -> str | None:
    """Part digits that a PDF set apart by letter spacing alone, if that fills the columns."""
    row = re.fullmatch(rf"(\D{{0,{_LONGEST_NAME}}} )?([\d -]{{6,40}})", text)
    if not row or len(row[2].split()) >= count or not re.search(r"(?!10\b)\d\d", row[2]):
        return None
    values = re.findall(r"(?<!\S)10(?!\S)|\S", row[2])
    if len(values) == count + 1 and row[2].endswith("10") and values[-1] == "0":
        values[-2:] = ["10"]
    return (row[1] or "") + " ".join(values) if len(values) == count else None


def _is_bare_row(line: Line) -> bool:
    return bool(re.match(STAT_RUN, line.text))


def _own_values(values: list[str], columns: list[str], extras: list[str]) -> tuple[list[str], str]:
    """Set apart the values of further columns, such as Save and Cost."""
    surplus = len(values) - len(columns)
    if 0 < surplus <= len(extras):
        pairs = zip(extras, values[len(columns) :], strict=False)
        return values[: len(columns)], ", ".join(f"{name}: {value}" for name, value in pairs)
    if surplus == 1 and values[-1].endswith("+"):
        return values[:-1], values[-1]
    return values, ""


def _profile(name: str, number: int, columns: list[str], values: list[str]) -> Find:
    find = Find("profiles", name, number, {"profile": {}})
    if values:
        _fill(find, columns, values, "")
    return find


def _fill(find: Find, columns: list[str], values: list[str], text: str) -> None:
    find.text = text
    lacking = [name for name in CHARACTERISTICS if name not in columns]
    in_order = [name for name in CHARACTERISTICS if name in columns] == columns
    if lacking and in_order and len(values) == len(CHARACTERISTICS):
        columns = list(CHARACTERISTICS)
        find.review.append(
            f"The header lacks {' and '.join(lacking)}. The nine values were read in the usual "
            "order: check them."
        )
    elif len(values) != len(columns) or len(set(columns)) < len(columns):
        find.kind, find.fields = "rules", {}
        find.text = f"{' '.join(columns)}: {' '.join(values)} {text}".strip()
        find.review.append(
            f"A profile with {len(values)} values under {len(columns)} headings. Nothing says "
            "which is which, so it is kept as text: write it under profiles."
        )
        return
    elif lacking:
        find.review.append(f"The article gives no {' or '.join(lacking)} for this profile.")
    elif not in_order:
        find.review.append("The columns are not in the usual order, and were read as headed.")
    by_column = dict(zip(columns, values, strict=True))
    find.fields["profile"] = {
        name: _value(name, by_column[name], find) for name in CHARACTERISTICS if name in by_column
    }


def _value(name: str, written: str, find: Find) -> int | float | str:
    plain = written.removesuffix('"')
    if plain == "-" or re.fullmatch(rf"10|\d|{DICE_SUM}", plain):
        return figure_value(plain)
    find.review.append(f"{name} is given as {written}, which the calculators cannot use.")
    return written
