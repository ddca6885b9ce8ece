"""Lets a long calculation stop for a newer question, and go on later from what it has kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

_deadlines: list[float] = []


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


def check_time() -> None:
    """Stop if the time slice is over. Call it only once some work has been done and kept."""
    if _deadlines and monotonic() > _deadlines[-1]:
        raise OutOfTime
