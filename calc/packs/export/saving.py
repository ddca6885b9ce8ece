"""Saves an export over an earlier one, and over nothing else."""

import codecs
import re
from collections.abc import Mapping
from pathlib import Path

from ...errors import WyrdlightError
from ..folders import MANIFESTS, READ_SUFFIXES
from ..writing import cannot_write, in_the_way, is_as_written, keep_copies, write_files, writing_to

_OPENING_LINES = 3
_ROW = re.compile(rb"[a-z0-9-]+/[a-z0-9-]+,")


def paths_of(out: Path, names: list[str]) -> list[Path]:
    """In a folder the files keep their names. Otherwise the rest go beside the main one."""
    if out.is_dir() or not out.suffix:
        return [out / name for name in names]
    beside = (f"{out.stem}.{name.removeprefix('rulebook.')}" for name in names[1:])
    return [out, *map(out.with_name, beside)]


def save_export(files: Mapping[Path, bytes], force: bool) -> list[str]:
    """Write the files, and return where copies were kept of those that may have held edits."""
    main = next(iter(files))
    with writing_to(main.parent):
        is_pack = any((main.parent / name).exists() for name in MANIFESTS)
        if is_pack and main.suffix.lower() in READ_SUFFIXES:
            raise WyrdlightError(
                f"{main.parent} is a pack, which would read the export as its own rules.\n"
                "  Export to another folder."
            )
        if main.parent.is_file():
            raise cannot_write(main.parent, "it is a file, where a folder is needed")
        odd = {path: "is not a file" for path in files if path.exists() and not path.is_file()}
        if odd:
            raise in_the_way(odd, "Give --out another place.")
        doubtful = [path for path, content in files.items() if _may_hold_work(path, content)]
        reasons = {path: why for path in doubtful if (why := _why_not_ours(path, files[path]))}
        if reasons and not force:
            raise in_the_way(reasons, "Give --out another place, or add --force to replace it.")
        copies = list(keep_copies(doubtful))
    write_files(files)
    return copies


def _may_hold_work(path: Path, content: bytes) -> bool:
    return path.exists() and path.read_bytes() not in (b"", content) and not is_as_written(path)


def _why_not_ours(path: Path, content: bytes) -> str:
    if not _looks_like(path.read_bytes(), content):
        return "exists, and it is not an export as Wyrdlight writes it"
    return "has been changed since it was exported" if is_as_written(path) is False else ""


def _looks_like(found: bytes, export: bytes) -> bool:
    """Know an export that another computer or release made, of which there is no note."""
    theirs, ours = found.splitlines(), export.splitlines()
    if export.startswith(codecs.BOM_UTF8):
        return theirs[0] == ours[0] and all(map(_ROW.match, theirs[1:]))
    return theirs[:_OPENING_LINES] == ours[:_OPENING_LINES]
