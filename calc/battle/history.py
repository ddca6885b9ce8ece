"""Undo and redo. A step holds only the parts of the battle that it changed."""

import json
from collections.abc import Iterator
from typing import Annotated, Any, TypedDict

from . import limits
from .format_check import ShapeError
from .state import Battle, Note

_Path = list[str | int]


class Change(TypedDict):
    """The value that one place in the battle gets back."""

    path: Annotated[_Path, limits.MAX_NESTING]
    value: Any


class Reversal(TypedDict):
    """What one tap did, in words, and the changes that take it back."""

    text: Note
    changes: list[Change]


Reversals = Annotated[list[Reversal], limits.MAX_UNDO_STEPS]


def reversal(text: str, before: Battle, after: Battle) -> Reversal:
    """Return the step that leads back from ``after`` to ``before``."""
    return Reversal(text=text[: limits.MAX_NOTE], changes=list(_changes(before, after, [])))


def _changes(before: Any, after: Any, path: _Path) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict):
        for key in before:
            yield from _changes(before[key], after[key], [*path, key])
    elif isinstance(before, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after, strict=True)):
            yield from _changes(*pair, [*path, index])
    else:
        yield Change(path=path, value=before)


def revert(battle: Battle, step: Reversal) -> None:
    """Take a step back, in place."""
    for change in step["changes"]:
        holder: Any = battle
        try:
            *route, last = change["path"]
            for key in route:
                holder = holder[key]
            if isinstance(holder, dict) and last not in holder:
                raise KeyError(last)
            holder[last] = change["value"]
        except (LookupError, TypeError, ValueError):
            raise ShapeError("its undo history does not fit the battle") from None


def pushed(steps: list[Reversal], step: Reversal) -> list[Reversal]:
    """Return the steps with one more, less the oldest that no longer fit."""
    kept, room = [step], limits.MAX_UNDO_CHARACTERS
    for older in reversed(steps[1 - limits.MAX_UNDO_STEPS :]):
        room -= len(json.dumps(older))
        if room < 0:
            break
        kept.append(older)
    return kept[::-1]
