"""Files in a pack's folder that look like rules, and are not read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..files.text import NotText, decode
from .folders import READ_SUFFIXES, is_litter
from .problems import Place, Problem
from .schema import ENTRY_TYPES

_TABLES = (".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_MISTYPED = (".yam", ".ymal", ".yalm", ".toml")
_BACKUPS = (".bak", ".orig", ".old", ".swp")
# Deep enough for rules sorted into folders, without crawling all that may lie beside a pack.
_DEPTH = 3
_OPENING_BYTES = 2000
_LIST_OF_ENTRIES = re.compile(rf'(?m)^[{{ ]*"?(?:{"|".join(ENTRY_TYPES)})"?:\s*(?:- +\w+:|[\[{{])')


def unread_files(folder: Path, depth: int = 0) -> Iterator[Problem]:
    """Yield a warning for each. Pictures, notes, backups and built sites are left in peace."""
    with suppress(OSError):
        for child in sorted(folder.iterdir()):
            if is_litter(child.name):
                continue
            if not child.is_dir():
                if advice := _advice(child, is_nested=depth > 0):
                    yield Problem(Place(str(child)), "this file is not read.", advice)
            elif depth < _DEPTH and not child.is_symlink() and not _is_site(child):
                yield from unread_files(child, depth + 1)


def _is_site(folder: Path) -> bool:
    return (folder / "index.html").exists()


def _advice(file: Path, is_nested: bool) -> str:
    suffix, inner = file.suffix.lower(), Path(file.stem.rstrip()).suffix.lower()
    if suffix in READ_SUFFIXES:
        return "Move it next to pack.yaml: files in subfolders are not read." * is_nested
    if inner in READ_SUFFIXES and suffix not in _BACKUPS:
        return f'Take "{file.suffix}" off its name. Windows and macOS may hide that ending.'
    if suffix in _TABLES and not file.with_suffix(".csv").exists():
        return "If it is a weapon table, save it as a .csv file next to pack.yaml."
    if suffix.strip() in (*_MISTYPED, *READ_SUFFIXES) or (not is_nested and _lists_rules(file)):
        return "If it holds rules, write them as YAML in a file whose name ends in .yaml."
    return ""


def _lists_rules(file: Path) -> bool:
    """Return whether a text file with some other ending opens as a file of rules does."""
    if file.suffix.lower() not in ("", ".txt", ".json") or file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as opened, suppress(NotText):
        return bool(_LIST_OF_ENTRIES.search(decode(opened.read(_OPENING_BYTES))))
    return False
