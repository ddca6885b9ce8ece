"""A question's inputs by name: as they were typed, and once they have been read."""

from collections.abc import Mapping
from typing import TypeAlias

from ..exact import Number

Typed: TypeAlias = Mapping[str, object]
Value: TypeAlias = bool | Number | str | tuple[str, ...] | None
Values: TypeAlias = Mapping[str, Value]


def name_in(values: Values, key: str) -> str:
    """Return what a choice holds, or nothing."""
    value = values.get(key)
    return value if isinstance(value, str) else ""


def names_in(values: Values, key: str) -> tuple[str, ...]:
    """Return what a list holds."""
    value = values.get(key)
    return value if isinstance(value, tuple) else ()


def number_in(values: Values, key: str) -> Number | None:
    """Return a number, or None if it was left empty."""
    value = values.get(key)
    return None if isinstance(value, str | tuple) else value


def whole_in(values: Values, key: str) -> int:
    """Return a characteristic or a count, or 0 if it was left empty."""
    return int(number_in(values, key) or 0)
