"""Undo and redo. A step holds only the parts of the battle that it changed."""

import json
from collections.abc import Callable, Iterator
from typing import Annotated, TypedDict

from ..files.format_check import copied
from ..files.migrations import FormatError
from . import limits
from .frozen import cloned
from .state import Battle, Note

_Path = list[str | int]


class Change(TypedDict):
    """The value that one place in the battle gets back."""

    path: Annotated[_Path, limits.MAX_NESTING]
    value: object


class Reversal(TypedDict):
    """What one tap did, in words, and the changes that take it back."""

    text: Note
    changes: list[Change]


Reversals = Annotated[list[Reversal], limits.MAX_UNDO_STEPS]


def reversal(text: str, before: Battle, after: Battle) -> Reversal:
    """Return the step that leads back from ``after`` to ``before``."""
    return Reversal(text=text[: limits.MAX_NOTE], changes=list(_changes(before, after, [])))


def _changes(before: object, after: object, path: _Path) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        for key in before:
            yield from _changes(before[key], after[key], [*path, key])
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, item in enumerate(before):
            yield from _changes(item, after[index], [*path, index])
    else:
        yield Change(path=path, value=before)


def reverted(battle: object, step: Reversal) -> object:
    """Return a stored battle with a step taken back. It has yet to be checked."""
    battle = cloned(battle)
    for change in copied(step["changes"]):
        battle = _put(battle, change["path"], change["value"])
    return battle


def _put(holder: object, path: _Path, value: object) -> object:
    match holder, path:
        case _, []:
            return value
        case dict() as fields, [str(name), *rest] if name in fields:
            fields[name] = _put(fields[name], rest, value)
        case list() as items, [int(index), *rest] if index in range(len(items)):
            items[index] = _put(items[index], rest, value)
        case _:
            raise FormatError("its undo history does not fit the battle")
    return holder


def upgraded(
    steps: list[Reversal], stored: object, read: Callable[[object], Battle]
) -> list[Reversal]:
    """Return an older format's steps in today's, by reading each battle that they lead back to."""
    after, kept = read(copied(stored)), []
    for step in reversed(steps):
        stored = reverted(stored, step)
        before = read(copied(stored))
        kept.append(reversal(step["text"], before, after))
        after = before
    return kept[::-1]


def pushed(steps: list[Reversal], step: Reversal, room: int | None = None) -> list[Reversal]:
    """Return the steps with one more, less the oldest that no longer fit."""
    kept, room = [step], room or limits.MAX_UNDO_CHARACTERS
    steps = steps[1 - limits.MAX_UNDO_STEPS :]
    if len(json.dumps(steps)) <= room:
        return [*steps, step]
    for older in reversed(steps):
        room -= len(json.dumps(older))
        if room < 0:
            break
        kept.append(older)
    return kept[::-1]
