"""Wyrdlight: Mordheim rules as data, with exact odds.

The names in ``__all__`` are the public API. The modules beneath are free to change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import InputError, WyrdlightError
from .rulebook import Rulebook
from .rulebook.text import fraction

if TYPE_CHECKING:
    from .api import calculate, describe, load_rulebook, match_up

__all__ = [
    "InputError",
    "Rulebook",
    "WyrdlightError",
    "calculate",
    "describe",
    "fraction",
    "load_rulebook",
    "match_up",
]


def __getattr__(name: str) -> object:
    # Loading packs needs PyYAML, which the browser lacks, so the API is imported on first use.
    if name in __all__:
        return getattr(import_module(".api", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
