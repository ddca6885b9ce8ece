"""Plain data that has no type of its own yet."""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
