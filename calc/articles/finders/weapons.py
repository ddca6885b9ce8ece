"""Weapons: rows of a table, with or without its header."""

import re

from ..figures import figure_value
from ..patterns import AMOUNT, GOLD, NUMBER, PRICE_HEADING, RANGE, STRENGTH
from ..records import Find, FoundFields, Line

_HEADINGS = {
    "range": r"(?:max(?:imum|\.)? )?ra?nge?",
    "strength": r"s|str\.?|strength",
    "save": r"(?:armou?r )?(?:save|sv)(?: mod(?:ifier|\.)?)?",
    "price": PRICE_HEADING,
    "hit": r"to[ -]hit",
}
_HEADING = re.compile("(?i)" + "|".join(f"(?P<{key}>{words})" for key, words in _HEADINGS.items()))
_LOOSE_HEADER = re.compile(
    r"(?i)(?:(?:weapons?|name|range|strength|str|s|save|mod(?:ifier)?|special|rules|notes|cost"
    r"|price)(?: |$)){1,9}"
)
_STRAY_HEADING = re.compile(r"\b(?:Range|Strength|Save) ")
_ROW = re.compile(
    rf"(?P<name>[^\W\d_][^\d.:;!?\"]{{1,45}}? )?(?P<range>(?:\d{{1,2}}-)?{NUMBER}\"|Close Combat)"
    r"(?: (?P<rest>.*))?"
)


def weapon_range(written: str) -> FoundFields | None:
    """Return the kind and range that words such as ``24"`` or "Close Combat" give."""
    found = re.match(rf"(?:{RANGE})(?:$|[\".,; ])", written)
    if not found:
        return None
    return (
        {"kind": "melee"}
        if found["close"]
        else {"kind": "missile", "range": figure_value(found["inches"])}
    )


def weapon_strength(written: str) -> tuple[int | float | str, str] | None:
    """Return the Strength that words start with, and the words after it."""
    found = re.match(rf"(?:{STRENGTH}|(?P<alone>[+-]\d))(?![A-Za-z])", written)
    if not found:
        return None
    plain = found["fixed"] or found["rolled"]
    if plain == "0":
        return None
    bonus = (found["bonus"] or found["alone"] or "").replace(" ", "")
    return figure_value(plain) if plain else f"user{bonus}", written[found.end() :].strip()


def read_weapon_table(lines: list[Line], start: int) -> tuple[list[Find], int] | None:
    """Read a table with columns for range or Strength, or the same without its cell borders."""
    header = lines[start]
    columns = [
        found.lastgroup if (found := _HEADING.fullmatch(cell)) else None for cell in header.cells
    ]
    is_loose = not header.cells and bool(_LOOSE_HEADER.fullmatch(header.text))
    # A chart of Strength against Toughness has no names, and a list of spells has ranges too.
    has_strength = "strength" in columns[1:]
    is_sold = "range" in columns and ("save" in columns or "price" in columns)
    if not (is_loose or has_strength or is_sold):
        return None
    finds = []
    end = start + 1
    while end < len(lines):
        line = lines[end]
        find = _loose_row(line, header) if is_loose else _celled_row(line, header, columns)
        if find is None:
            break
        finds.append(find)
        end += 1
    return (finds, end) if finds else None


def read_weapon_row(lines: list[Line], start: int) -> tuple[list[Find], int] | None:
    """Read a row whose header is lost: a name, a range and a Strength."""
    find = _loose_row(lines[start], None)
    if find is None or not find.name or lines[start].cells:
        return None
    is_row = "strength" in find.fields or find.text.startswith(("Close Combat", "Move or Fire"))
    return ([find], start + 1) if is_row else None


def _celled_row(line: Line, header: Line, columns: list[str | None]) -> Find | None:
    if not line.cells or (line.gap and line.number > header.number + 2 and _is_header(line)):
        return None
    find = Find("weapons", "", line.number, {})
    cells = list(line.cells)
    if len(cells) == len(columns) + 1 and columns[0] is not None:
        find.name = cells.pop(0)
    elif len(cells) != len(columns):
        find.review.append("This row and its header differ in length: check every figure.")
    notes = cells[len(columns) :]
    for place, (column, cell) in enumerate(zip(columns, cells, strict=False)):
        if place == 0 and column is None:
            find.name = cell
        elif cell not in ("", "-") and not _take_cell(find, column, cell):
            notes.append(f"{header.cells[place]}: {cell}")
    find.text = "; ".join(notes)
    if "range" not in find.fields and str(find.fields.get("strength")).startswith("user"):
        find.fields.setdefault("kind", "melee")
    if header.cells[-1] and not cells[-1] and columns[-1] is None and "price" in columns[-2:-1]:
        find.review.append("The row ends early, so its cells may have slipped left.")
    return find if "kind" in find.fields or "strength" in find.fields else None


def _is_header(line: Line) -> bool:
    return any(_HEADING.fullmatch(cell) for cell in line.cells)


def _take_cell(find: Find, column: str | None, cell: str) -> bool:
    """Store a cell's figure, and return whether that is all that the cell says."""
    if column == "range" and (reach := weapon_range(cell)):
        find.fields.update(reach)
        return bool(re.fullmatch(rf"(?:{RANGE})\"?", cell))
    if column == "strength" and (strength := weapon_strength(cell)):
        find.fields["strength"] = strength[0]
        return not strength[1]
    if column == "price" and (price := re.fullmatch(rf"({AMOUNT}) ?(?:{GOLD})?", cell)):
        find.fields["price"] = figure_value(price[1].replace(",", ""))
        return True
    if column in ("save", "hit") and re.fullmatch(r"[+-]\d|0", cell):
        _store_modifier(find, column, int(cell))
        return True
    return False


def _store_modifier(find: Find, column: str, amount: int) -> None:
    find.fields["save" if column == "save" else "hit"] = amount
    if column == "save" and amount:
        find.review.append(
            "If this save modifier already counts the weapon's Strength, rename it total_save."
        )


def _loose_row(line: Line, header: Line | None) -> Find | None:
    found = _ROW.fullmatch(line.text)
    if not found or line.heading or len((found["name"] or "").split()) > 4:
        return None
    find = Find("weapons", _STRAY_HEADING.sub("", found["name"] or "").strip(), line.number, {})
    find.fields.update(weapon_range(found["range"]) or {})
    find.text = found["rest"] or ""
    if strength := weapon_strength(find.text):
        find.fields["strength"], find.text = strength
    headings = header.text.lower() if header else ""
    if "range" not in headings or not re.search(r"\b(?:s|str|strength)\b", headings):
        find.review.append("The table's headings are lost: check what each figure of this row is.")
    elif strength and "save" in headings and (save := re.match(r"[+-]\d\b", find.text)):
        _store_modifier(find, "save", int(save[0]))
        find.text = find.text[save.end() :].strip()
    return find
