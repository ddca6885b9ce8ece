"""The text that holds a layout in a link.

Format 1 is its version, the table and then each piece, joined by ``~``::

    1~table,width=30,depth=24,viewer=0~warrior,x=15,y=12,name=Guard,race=skaven~wall,x=2,...
"""

import re
from typing import Any

from ..errors import InputError
from .fields import read_value
from .layout import FORMAT, Lamp, Layout, LayoutError, Table, Wall, Warrior, on_table
from .limits import MAX_LAYOUT_CHARACTERS, MAX_PIECES

_KINDS: dict[str, Any] = {"table": Table, "warrior": Warrior, "lamp": Lamp, "wall": Wall}
_ESCAPES = {"%": "%25", ",": "%2C", "~": "%7E"}
_UNESCAPES = {code: character for character, code in _ESCAPES.items()}


def read_layout(text: str) -> Layout:
    """Read the layout of a link."""
    version, *records = text[: MAX_LAYOUT_CHARACTERS + 1].split("~")
    if re.fullmatch("[1-9][0-9]{0,3}", version) and int(version) > FORMAT:
        raise LayoutError("This map is from a newer Wyrdlight. Update this site to open it.")
    if len(text) > MAX_LAYOUT_CHARACTERS:
        raise LayoutError(
            f"This map is too large: its link is over {MAX_LAYOUT_CHARACTERS:,} characters."
        )
    if len(records) > 1 + MAX_PIECES:
        raise LayoutError(f"This map is too large: a map holds up to {MAX_PIECES} pieces.")
    try:
        parts = [_read_record(record) for record in records]
        tables = [at for at, part in enumerate(parts) if isinstance(part, Table)]
        if version != str(FORMAT) or tables != [0]:
            raise LayoutError("It does not start with its version and one table.")
    except (LayoutError, InputError) as problem:
        raise LayoutError(f"This map's link is damaged or cut short. {problem}") from None
    return on_table(Layout(parts[0], tuple(parts[1:])))


def _read_record(record: str) -> Any:
    name, *pairs = record.split(",")
    kind = _KINDS.get(name)
    if not kind:
        raise LayoutError(f"There is no piece called “{name[:40]}”.")
    values = {}
    for pair in pairs:
        field, _, value = pair.partition("=")
        if field not in kind._fields:
            raise LayoutError(f"A {name} has no “{field[:40]}”.")
        typed = re.sub("|".join(_UNESCAPES), lambda code: _UNESCAPES[code[0]], value)
        values[field] = read_value(field, typed)
    if lacking := [field for field in kind._fields if field not in values | kind._field_defaults]:
        raise LayoutError(f"A {name} lacks its {lacking[0]}.")
    return kind(**values)


def write_layout(layout: Layout) -> str:
    """Write a layout for a link."""
    records = [str(FORMAT)]
    for part in (layout.table, *layout.pieces):
        given = (
            f"{field}={_written(value)}"
            for field, value in part._asdict().items()
            if value != part._field_defaults.get(field)
        )
        records.append(",".join([type(part).__name__.lower(), *given]))
    return "~".join(records)


def _written(value: str | float) -> str:
    return value.translate(str.maketrans(_ESCAPES)) if isinstance(value, str) else f"{value:g}"
