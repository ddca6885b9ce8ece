"""Reading a weapon table that was saved from a spreadsheet."""

import re
from collections.abc import Iterator
from itertools import chain, repeat

from ..files.csv_text import BrokenRow, read_table
from .limits import MOST_ENTRIES
from .nodes import Fields, Items
from .problems import Place, Report, quote, suggest
from .value_formats import line, slug_of

COLUMNS = (
    *("id", "name", "kind", "range", "strength", "hit", "save", "total_save", "radius", "price"),
    *("traits", "summary", "text", "notes", "aliases", "see_also", "replaces", "same_as", "topic"),
)
_LISTS = ("traits", "aliases", "see_also", "replaces")
OTHER_HEADINGS = {
    "weapon": "name",
    "type": "kind",
    "s": "strength",
    "str": "strength",
    "to_hit": "hit",
    "save_modifier": "save",
    "save_mod": "save",
    "cost": "price",
    "special": "traits",
    "special_rules": "traits",
}
_HEADINGS = {column: column for column in COLUMNS} | OTHER_HEADINGS
_BLANK = ("", "-", "–", "—", "−", "n/a")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[?!]|#N/A|Err:[0-9]+")
_COMMENT = re.compile(r"#(?![0-9]|[A-Z/0]+[?!]$)")
_LONGEST_HEADING = 100
# How many rows and columns are searched for the header.
_SEARCHED = 50


def read_weapon_table(text: str, file: str, report: Report) -> Fields | None:
    """Return a table as the YAML file that it stands for. Rows above the header are a title."""
    try:
        table = read_table(text, _is_header, _SEARCHED)
    except BrokenRow as error:
        report.add(Place(file, error.line), error.cause, error.advice)
        return None
    if not table:
        advice = "A CSV file in a pack is a weapon table. Start it with: name,range,strength,price"
        report.add(Place(file, 1), 'no header row with a "name" column.', advice)
        return None
    (header_line, header), *below = table
    rows = [row for row in below if _is_weapon(row.cells)]
    if sum(not cells[0].startswith("#") for _, cells in rows) > MOST_ENTRIES:
        report.add(Place(file, header_line), f"more than {MOST_ENTRIES:,} rows.", "Split the pack.")
        return None
    columns = _columns(header, Place(file, header_line), report)
    weapons = Items(Place(file, header_line))
    for number, cells in rows:
        here = Place(file, number)
        if cells[0].startswith("#"):
            message = f"the row {quote(cells[0])} is skipped, because it starts with #."
            report.warn(here, message, 'Give it another name. If it is a comment, start with "# ".')
        elif any(cell.strip() and not heading.strip() for heading, cell in _paired(header, cells)):
            advice = "Give the column a heading, or put a cell with a comma in it in quotes."
            report.add(here, "a cell under no heading.", advice)
        elif cells != header:
            weapon = _weapon(dict(_paired(columns, cells)), here)
            if weapon["id"]:
                weapons.put(weapon, number)
                for message, advice in _doubts(weapon, cells):
                    report.warn(here, message, advice)
            else:
                advice = "Give it a name with a Latin letter in it, or an id in an id column."
                report.add(here, "a weapon with no name to make an id from.", advice)
    content = Fields(weapons.place)
    content.put("weapons", weapons, header_line)
    return content


def _paired(headings: list[str], cells: list[str]) -> Iterator[tuple[str, str]]:
    return zip(chain(headings, repeat("")), cells, strict=False)


def _heading(cell: str) -> str:
    return slug_of(re.sub(r"\(.*\)", "", cell[:_LONGEST_HEADING])).replace("-", "_")


def _is_header(cells: list[str]) -> bool:
    found = {_HEADINGS.get(_heading(cell)) for cell in cells[:_SEARCHED]}
    return "name" in found and len(found - {None}) > 1 and not cells[0].startswith("# ")


def _is_weapon(cells: list[str]) -> bool:
    filled = [cell.strip().lower() for cell in cells if cell.strip()]
    return bool(filled) and not _COMMENT.match(cells[0]) and filled[0] not in ("total", "totals")


def _columns(header: list[str], place: Place, report: Report) -> list[str]:
    columns: list[str] = []
    given = set()
    for cell in header:
        is_skipped = cell.startswith("#") or not cell.strip()
        column = "" if is_skipped else _HEADINGS.get(_heading(cell), "")
        if not column and not is_skipped:
            otherwise = f"Put # before the heading to skip it, or use: {', '.join(COLUMNS)}."
            report.add(place, f"unknown column {quote(cell)}.", suggest(cell, COLUMNS, otherwise))
        elif column and column in given:
            report.add(place, f"two columns give the {column}.", "Keep one.")
        columns.append(column)
        given.add(column)
    return columns


def _weapon(cells: dict[str, str], place: Place) -> Fields:
    weapon = Fields(place)
    for column, cell in cells.items():
        # A spreadsheet's user types ' before +1 to keep it from becoming a formula.
        text = re.sub(r"^'(?=[-+=@0-9])", "", cell.strip())
        if column and line(text).lower() not in _BLANK:
            weapon.put(column, _listed(text, place) if column in _LISTS else text, place.line)
    if weapon.get("range", "").lower() in ("close combat", "melee"):
        del weapon["range"]
    kind = weapon.get("kind", "missile" if "range" in weapon else "melee")
    implied = {
        "id": slug_of(weapon.get("name", "")),
        "kind": kind,
        "summary": "A shield." if kind.lower() == "shield" else f"A {kind.lower()} weapon.",
    }
    for column, value in implied.items():
        weapon.put(column, weapon.get(column, value), place.line)
    return weapon


def _doubts(weapon: Fields, cells: list[str]) -> Iterator[tuple[str, str]]:
    """Yield what a spreadsheet, or the layout of a printed table, has probably changed."""
    name = quote(weapon.get("name", weapon["id"]))
    if len({cell.strip() for cell in cells} - {""}) == 1:
        yield (
            f"{name} is alone in its row, and is read as a weapon.",
            "If it is a heading, put # before it. If it is a weapon, give its Strength.",
        )
    strength = weapon.get("strength", "")
    if weapon["kind"].lower() == "melee" and re.fullmatch(r"[12]([.,]0+)?", strength):
        yield (
            f"{name} has Strength {strength[0]}, whoever wields it. "
            f"A spreadsheet saves a typed +{strength[0]} as {strength[0]}.",
            f"If it adds to the user's Strength, write user+{strength[0]}.",
        )
    for column in ("name", "price", "summary", "text", "notes"):
        if _SPREADSHEET_ERROR.fullmatch(weapon.get(column, "")):
            yield (
                f"the {column} of {name} is a spreadsheet's error, {weapon[column]}.",
                "Type it again with ' before it, so that it is not taken for a formula.",
            )


def _listed(text: str, place: Place) -> Items:
    items = Items(place)
    for item in filter(str.strip, re.split("[,;\n]", text)):
        items.put(item.strip(), place.line)
    return items
