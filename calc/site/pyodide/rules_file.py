"""The rulebook as the browser's Python gets it."""

import json
import marshal
import sys
from typing import TypeAlias

from ...rulebook import Rulebook

# Only the pages show these fields of an entry, and the build has written the pages.
FOR_PAGES_ALONE = frozenset(("text", "notes", "asks", "see_also", "grid", "source", "source_line"))
# This format writes a repeated text once, and is read three times as fast as JSON.
_MARSHAL_FORMAT = 4

_Data: TypeAlias = "dict[str, _Data] | list[_Data] | str | float | None"


def rules_file(rulebook: Rulebook) -> bytes:
    """Return the rulebook for ``marshal``, without its worked examples and its long texts."""
    entries = {
        key: {name: value for name, value in entry.items() if name not in FOR_PAGES_ALONE}
        for key, entry in rulebook.entries.items()
    }
    rules = {**rulebook.data, "entries": entries, "examples": []}
    # Marshal records which objects are shared. In a fresh copy, that depends on the content alone.
    copy = json.loads(json.dumps(rules))
    return marshal.dumps(_interned(copy), _MARSHAL_FORMAT)


def _interned(value: _Data) -> _Data:
    if isinstance(value, dict):
        return {sys.intern(key): _interned(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_interned(each) for each in value]
    return sys.intern(value) if isinstance(value, str) else value
