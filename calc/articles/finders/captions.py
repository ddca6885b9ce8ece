"""A table's caption, which is its name."""

import re

from ..patterns import DICE, FIELD, is_title
from ..records import MINOR_HEADING, Find, Line

_LABELLED = re.compile(
    r"(?:(?P<number>(?i:table|chart) (?:\d{1,3}(?:\.\d{1,2})?|[A-Z]|[IVX]{2,4}))(?: ?[:.-])?"
    r"|(?i:table|chart|caption):|:) (?P<name>[A-Z\d].{1,80}?)\.?"
)
_TABLE_WORD = re.compile(rf"(?i)\b(?:table|chart|{DICE})\b")


def name_tables(lines: list[Line]) -> list[Line]:
    """Give each table the caption over or under it as its name, and return the other lines."""
    taken: set[int] = set()
    for at, line in enumerate(lines):
        if not line.find or line.find.kind != "tables" or line.find.name:
            continue
        for place in (at - 1, at + 1):
            is_free = 0 <= place < len(lines) and place not in taken
            # Between two tables, a caption is the later one's.
            is_next = place > at and any(other.find for other in lines[at + 2 : at + 3])
            if is_free and not is_next and _take_labelled(lines[place], line.find):
                taken.add(place)
                break
        else:
            if at > 1 and at - 1 not in taken and _is_bare_caption(lines[at - 1], lines[at - 2]):
                line.find.name = lines[at - 1].text.rstrip(":")
                taken.add(at - 1)
    return [line for at, line in enumerate(lines) if at not in taken]


def _take_labelled(line: Line, table: Find) -> bool:
    """Take a caption such as "Table 2: Omens"."""
    caption = (
        None if line.cells or 0 < line.heading < MINOR_HEADING else _LABELLED.fullmatch(line.text)
    )
    if caption:
        table.name = caption["name"]
        table.headings += filter(None, [caption["number"]])
    return bool(caption)


def _is_bare_caption(line: Line, above: Line) -> bool:
    """Any other title over a table opens a section, which names it."""
    if line.heading or line.cells or FIELD.match(line.text) or not is_title(line.text.rstrip(":")):
        return False
    has_dice = bool(_TABLE_WORD.search(line.text) and re.search(r"\d", line.text))
    return (has_dice or 1 < above.heading < MINOR_HEADING) and not line.text.startswith("Roll ")
