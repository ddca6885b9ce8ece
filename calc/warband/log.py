"""A warband's log as it is stored: a line for its starting roster, and a line for each event.

Older lines are packed into one: ``z``, how many they are, a colon, and their zlib in Base64.
"""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from ..errors import ChangeError
from ..files.format_check import checked, copied
from ..files.json_text import read_json
from ..files.limits import PastLimit
from ..files.migrations import FormatError
from . import limits
from .events import Event, apply_in_place
from .record import FORMAT, Warband, apart_from_events, open_one

_PACKED = "z"
# An event that fails leaves a fold half changed, so it goes back to a copy at most this old.
_BETWEEN_COPIES = 100
_LINES_IN_A_PACK = 200
# A tap may have to wait for this many.
_PACKS_AT_A_TIME = 2
_FOLDS_KEPT = 3

# What the first packs of a log fold to, as JSON. Their own text is the key, so none is ever stale.
_folds: dict[tuple[str, ...], str] = {}


class Undone(NamedTuple):
    """A warband and its log without an event, nor the later ones that rest on it."""

    warband: Warband
    log: str
    event: Event
    dependents: list[Event]


def line(data: object) -> str:
    """Return one line of a log."""
    return json.dumps(data, separators=(",", ":")) + "\n"


def first_line(start: Warband) -> str:
    """Return the line that a log starts with."""
    return line({"format": FORMAT.version, "start": start})


def packed(lines: str) -> str:
    """Return some plain lines as one."""
    squeezed = b2a_base64(zlib.compress(lines.encode())).decode()
    return f"{_PACKED}{len(lines.splitlines())}:{squeezed}" if lines else ""


def packed_whole(log: str) -> str:
    """Return a log with its newest lines packed too."""
    parts = log.splitlines(True)
    old = sum(each.startswith(_PACKED) for each in parts)
    return "".join(parts[:old]) + packed("".join(parts[old:]))


def _size(part: str) -> int:
    return int(part[1 : part.index(":")]) if part.startswith(_PACKED) else 1


def _unpacked(part: str) -> list[str]:
    if not part.startswith(_PACKED):
        return [part]
    return zlib.decompress(a2b_base64(part.partition(":")[2])).decode().splitlines(True)


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError, zlib.error, FormatError):
        raise ChangeError("This warband's history is damaged. Its roster is not.") from None


def length(log: str) -> int:
    """Return how many events a log holds."""
    with _reading():
        return max(sum(map(_size, log.splitlines())) - 1, 0)


def latest(log: str, skip: int, most: int) -> list[Event]:
    """Return some events, the newest first. Only those are unpacked."""
    most, found = max(min(most, length(log) - skip), 0), list[str]()
    with _reading():
        for part in reversed(log.splitlines(True)):
            if len(found) < most and skip < _size(part):
                found += _unpacked(part)[::-1][skip:]
            skip = max(skip - _size(part), 0)
        return [checked(json.loads(each), Event, "event") for each in found[:most]]


def _start(first: str) -> Warband:
    head = json.loads(first)
    return open_one(head["start"], head["format"])


def _fold(start: Warband, lines: Sequence[str], first_doubtful: int) -> tuple[Warband, list[int]]:
    """Apply some lines. Return the places of those that fail, which none before one place may."""
    warband, failed = start, list[int]()
    sound, sound_at, place = start, -1, 0
    while place < len(lines):
        is_due = sound_at < 0 or place - sound_at >= _BETWEEN_COPIES
        if place >= first_doubtful and is_due:
            sound, sound_at = copied(warband), place
        try:
            if lines[place]:
                apply_in_place(warband, json.loads(lines[place]))
            place += 1
        except ChangeError:
            if place < first_doubtful:
                raise FormatError("an event does not follow from those before it") from None
            failed.append(place)
            lines = [*lines[:place], "", *lines[place + 1 :]]
            warband = copied(sound)
            for each in filter(None, lines[sound_at:place]):
                apply_in_place(warband, json.loads(each))
            sound_at = -1
            place += 1
    return checked(warband, Warband, "warband"), failed


def folded(log: str) -> Warband:
    """Return the warband that a whole log makes. Its ``logged`` is still its start's."""
    with _reading():
        first, *lines = (each for part in log.splitlines(True) for each in _unpacked(part))
        return _fold(_start(first), lines, len(lines))[0]


def _older_packs(parts: Sequence[str]) -> tuple[str, ...]:
    """The newest pack is left out, since it may hold the latest event."""
    return tuple(takewhile(lambda each: each.startswith(_PACKED), parts))[:-1]


def _folded_so_far(packs: tuple[str, ...]) -> int:
    return max((len(known) for known in _folds if packs[: len(known)] == known), default=0)


def _resumed(parts: Sequence[str], done: int) -> tuple[Warband, list[str]]:
    """Return the warband after so many packs, whose fold is known, and the lines that follow."""
    lines = [each for part in parts[done:] for each in _unpacked(part)]
    return (
        (json.loads(_folds[tuple(parts[:done])]), lines) if done else (_start(lines[0]), lines[1:])
    )


def _fold_ahead(packs: tuple[str, ...]) -> None:
    if (done := _folded_so_far(packs)) < len(packs):
        warband, lines = _resumed(packs, done)
        _folds[packs] = json.dumps(_fold(warband, lines, len(lines))[0])
        if len(_folds) > _FOLDS_KEPT:
            del _folds[next(iter(_folds))]


def prepare_undo(log: str) -> bool:
    """Fold a little more of a log's older part, for a later undo. Return whether any is left."""
    packs = _older_packs(log.splitlines(True))
    reach = _folded_so_far(packs) + _PACKS_AT_A_TIME
    with _reading():
        _fold_ahead(packs[:reach])
    return reach < len(packs)


def without(log: str, event: int) -> Undone:
    """Fold a log without one of its events."""
    parts, opening = log.splitlines(True), line({"id": event}).removesuffix("}\n") + ","
    with _reading():
        newest_first = reversed(range(len(parts)))
        holders = (n for n in newest_first for e in _unpacked(parts[n]) if e.startswith(opening))
        if (holder := next(holders, None)) is None:
            raise ChangeError("That is no longer in the history.")
        sound = _older_packs(parts)[:holder]
        _fold_ahead(sound)
        start, lines = _resumed(parts, len(sound))
        place = next(at for at, each in enumerate(lines) if each.startswith(opening))
        warband, failed = _fold(start, [*lines[:place], "", *lines[place + 1 :]], place)
        gone = {lines[each] for each in (place, *failed)}
        rest = (
            part if gone.isdisjoint(held) else packed("".join(e for e in held if e not in gone))
            for part, held in ((each, _unpacked(each)) for each in parts[holder:])
        )
        undone, *dependents = (json.loads(lines[each]) for each in (place, *failed))
        return Undone(warband, "".join((*parts[:holder], *rest)), undone, dependents)


def _within_limit(parts: Sequence[str]) -> Iterator[str]:
    room = limits.MOST_HISTORY_BYTES
    for part in parts:
        if part.startswith(_PACKED):
            content = zlib.decompressobj().decompress(a2b_base64(part.partition(":")[2]), room + 1)
        else:
            content = part.encode()
        room -= len(content)
        if room < 0:
            raise PastLimit("bytes of history", limits.MOST_HISTORY_BYTES)
        yield from content.decode().splitlines()


def verified(parts: Sequence[str], warband: Warband) -> tuple[str, int]:
    """Return another device's log, written afresh, and the highest id that a warrior has in it.

    Raises `ChangeError` unless each line is sound, and they lead to the warband.
    """
    with _reading():
        first, *rest = (read_json(each, limits.MOST_DEPTH) for each in list(_within_limit(parts)))
        start, events = _start(line(first)), [checked(each, Event, "event") for each in rest]
        recruits = [c["member"] for e in events for c in e["changes"] if c["op"] == "join"]
        last_id = max((each["id"] for each in start["warriors"] + recruits), default=0)
        lines = [first_line(start), *(line({"id": e["id"]} | dict(e)) for e in events)]
        ids = [0, *(each["id"] for each in events), warband["logged"] + 1]
        end = _fold(start, lines[1:], len(lines))[0]
        if ids != sorted(set(ids)) or {**end, **apart_from_events(warband)} != dict(warband):
            raise FormatError("it is another warband's")
    packs = (lines[at : at + _LINES_IN_A_PACK] for at in range(0, len(lines), _LINES_IN_A_PACK))
    return "".join(packed("".join(each)) for each in packs), last_id
