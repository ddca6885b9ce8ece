"""The text that holds a layout in a link.

Format 1 is its version, the table and then each piece, joined by ``~``::

    1~table,width=30,depth=24,viewer=0~warrior,x=15,y=12,name=Guard,race=skaven~wall,x=2,...
"""

import re

from ..errors import InputError
from ..files.migrations import FormatError, NewerFormatError, StoredFormat
from .fields import read_value
from .layout import Lamp, Layout, LayoutError, Piece, Table, Wall, Warrior, on_table
from .limits import MAX_LAYOUT_CHARACTERS, MAX_PIECES

# The table or a piece as a link has it: its kind, and its fields as text.
Record = tuple[str, dict[str, str]]

FORMAT = StoredFormat[list[Record]]("map")

_KINDS: dict[str, type[Table | Piece]] = {
    "table": Table,
    "warrior": Warrior,
    "lamp": Lamp,
    "wall": Wall,
}
_ESCAPES = {"%": "%25", ",": "%2C", "~": "%7E"}
_UNESCAPES = {code: character for character, code in _ESCAPES.items()}


def read_layout(text: str) -> Layout:
    """Read the layout of a link, or raise `LayoutError`."""
    start, *written = text[: MAX_LAYOUT_CHARACTERS + 1].split("~")
    version = int(start) if re.fullmatch("[1-9][0-9]{0,3}", start) else None
    try:
        records = FORMAT.upgraded([_split(record) for record in written], version)
        _check_size(text, records)
        parts = [_part(*record) for record in records]
        pieces = tuple(part for part in parts if not isinstance(part, Table))
        if len(parts) != 1 + len(pieces) or not isinstance(parts[0], Table):
            raise FormatError("it does not start with its version and one table")
    except NewerFormatError as error:
        raise LayoutError(str(error)) from None
    except (FormatError, InputError) as error:
        cause = str(error).removesuffix(".")
        raise LayoutError(f"This map's link is damaged or cut short: {cause}.") from None
    return on_table(Layout(parts[0], pieces))


def _check_size(text: str, records: list[Record]) -> None:
    if len(text) > MAX_LAYOUT_CHARACTERS:
        raise LayoutError(
            f"This map is too large: its link is over {MAX_LAYOUT_CHARACTERS:,} characters."
        )
    if len(records) > 1 + MAX_PIECES:
        raise LayoutError(f"This map is too large: a map holds up to {MAX_PIECES} pieces.")


def _split(record: str) -> Record:
    kind, *pairs = record.split(",")
    return kind, {
        field: re.sub("|".join(_UNESCAPES), lambda code: _UNESCAPES[code[0]], value)
        for field, _, value in (pair.partition("=") for pair in pairs)
    }


def _part(name: str, given: dict[str, str]) -> Table | Piece:
    kind = _KINDS.get(name)
    if not kind:
        raise FormatError(f"there is no piece called “{name[:40]}”")
    if unknown := [field for field in given if field not in kind._fields]:
        raise FormatError(f"a {name} has no “{unknown[0][:40]}”")
    values = {field: read_value(field, typed) for field, typed in given.items()}
    if lacking := [field for field in kind._fields if field not in values | kind._field_defaults]:
        raise FormatError(f"a {name} lacks its {lacking[0]}")
    return kind(**values)


def write_layout(layout: Layout) -> str:
    """Write a layout for a link."""
    records = [str(FORMAT.version)]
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
