"""Lets a long calculation stop for a newer question, and go on later from where it was."""

from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar, cast

T = TypeVar("T")
# A calculation that yields wherever it can stop.
Work = Generator[None, None, T]

# One answer takes a calculation for each option of a ruling, and one for the base game.
_MOST_KEPT = 8
_deadlines: list[float] = []
_paused: dict[Hashable, object] = {}
_done: dict[Hashable, object] = {}


class OutOfTime(BaseException):
    """The calculation has kept its work, so asking again goes further. It is nobody's error."""


@contextmanager
def time_slice(seconds: float) -> Iterator[None]:
    """Let the calculations inside raise ``OutOfTime`` once some time has passed."""
    _deadlines.append(monotonic() + seconds)
    try:
        yield
    finally:
        _deadlines.pop()


def keep(kept: dict[Hashable, T], key: Hashable, value: T) -> None:
    """Add to a few recent results, in place of the oldest."""
    if len(kept) >= _MOST_KEPT:
        del kept[next(iter(kept))]
    kept[key] = value


def finished(key: Hashable, start: Callable[[], Work[T]]) -> T:
    """Return a calculation's result. In a time slice, take it up from where it last stopped."""
    if _deadlines and key in _done:
        return cast(T, _done[key])
    work = cast("Work[T]", _paused.pop(key)) if _deadlines and key in _paused else start()
    try:
        next(work)
        while not _deadlines or monotonic() < _deadlines[-1]:
            next(work)
    except StopIteration as end:
        if _deadlines:
            keep(_done, key, end.value)
        return cast(T, end.value)
    keep(_paused, key, work)
    raise OutOfTime
