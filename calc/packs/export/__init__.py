"""The merged rulebook as open data."""

from collections.abc import Callable

from ...rulebook import Rulebook
from .as_csv import csv_files
from .as_json import json_files
from .as_markdown import markdown_files

__all__ = ["FORMATS", "downloads"]

# Each gives its files by name, the main one first.
FORMATS: dict[str, Callable[[Rulebook], dict[str, bytes]]] = {
    "json": json_files,
    "markdown": markdown_files,
    "csv": csv_files,
}


def downloads(rulebook: Rulebook) -> dict[str, bytes]:
    """Return the files of every format, by name."""
    return {name: data for write in FORMATS.values() for name, data in write(rulebook).items()}
