"""Plain data as bytes, for a copy or a cache's key. It is several times as quick as JSON."""

import marshal
from typing import TypeVar, cast

T = TypeVar("T")

# Later formats record which objects are shared, so equal data would differ.
_FORMAT = 2


def frozen(data: object) -> bytes:
    """Return bytes that stand for some data."""
    return marshal.dumps(cast(None, data), _FORMAT)


def cloned(data: T) -> T:
    """Return a deep copy."""
    return cast(T, marshal.loads(frozen(data)))
