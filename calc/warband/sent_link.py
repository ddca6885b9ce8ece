"""A warband in a link: its roster as it stands, small enough for a QR code.

Each warrior states only the fields in which it differs from the one before it.
"""

import json
import re
from typing import Any

from ..errors import WyrdlightError
from ..files.format_check import checked, copied
from ..files.migrations import FormatError, StoredFormat
from ..files.packed_link import DAMAGED, PackedLink
from ..rulebook import BASE_PACK
from . import limits
from .record import Member, Warband
from .warrior import STATS, Item

LINK = PackedLink(
    "#sent=",
    "warband",
    StoredFormat[dict[str, object]]("link to a warband"),
    limits.MOST_LINK_LETTERS,
    limits.MOST_UNPACKED_BYTES,
    limits.MOST_DEPTH,
)
_OWN_FIELDS = ("name", "faction", "official", "gold", "wyrdstone", "battles", "doubts", "passport")
# A field is written as its place here, so a new one goes last.
_FIELDS = (
    *("id", "name", "type", "group", "rank", "large", "race", "official", "counts", "save"),
    *("profile", "equipment", "skills", "injuries", "experience", "misses", "advances", "lists"),
)


def _usual_entry(name: str) -> str:
    return f"{BASE_PACK}/{re.sub('[^a-z0-9]+', '-', name.lower())}"


def _short(items: list[Item]) -> list[object]:
    pairs = ((each["name"], each["entry"]) for each in items)
    return [name if entry == _usual_entry(name) else [name, entry] for name, entry in pairs]


def _items(short: Any) -> list[Item]:
    pairs = ((each, _usual_entry(each)) if isinstance(each, str) else each for each in short)
    return [Item(name=name, entry=entry) for name, entry in pairs]


def _row(member: Member) -> dict[str, object]:
    fields: dict[str, object] = {**member, "profile": [member["profile"][s] for s in STATS]}
    fields |= {"equipment": _short(member["equipment"]), "skills": _short(member["skills"])}
    return {str(place): fields[name] for place, name in enumerate(_FIELDS)}


def link_end(warband: Warband) -> str:
    """Return the part of a link from its ``#``."""
    rows = list(map(_row, warband["warriors"]))
    warriors = [
        {key: value for key, value in row.items() if before.get(key) != value}
        for before, row in zip([{}, *rows], rows, strict=False)
    ]
    own = {name: value for name, value in warband.items() if name in _OWN_FIELDS}
    return LINK.end(own | {"stash": _short(warband["stash"]), "warriors": warriors})


def _members(rows: Any) -> list[object]:
    members, fields, size = list[object](), dict[str, Any](), 0
    for row in rows[: limits.MAX_WARRIORS + 1]:
        fields |= {_FIELDS[int(place)]: value for place, value in row.items()}
        size += len(json.dumps(fields))
        if size > limits.MOST_UNPACKED_BYTES:
            raise FormatError(f"it unpacks to over {limits.MOST_UNPACKED_BYTES:,} bytes")
        held = {name: _items(fields[name]) for name in ("equipment", "skills")}
        profile = dict(zip(STATS, fields["profile"], strict=True))
        members.append(copied(fields | held | {"profile": profile}))
    return members


def from_link(text: str) -> Warband:
    """Return the warband in a link. Raises `FormatError` if it is not one."""
    data = LINK.read(text)
    try:
        held = {"id": 0, "stash": _items(data["stash"]), "warriors": _members(data["warriors"])}
    except (AttributeError, LookupError, TypeError, ValueError):
        raise WyrdlightError(DAMAGED) from None
    return checked({name: data.get(name) for name in _OWN_FIELDS} | held, Warband, "warband")
