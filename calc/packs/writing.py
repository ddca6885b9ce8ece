"""Writing into a user's folder: whole or not at all, and knowing our own files from theirs.

The cache notes what was written where, so that the folder holds nothing but what was asked for.
"""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..errors import WyrdlightError
from . import cache

_MOST_NAMED = 10


def fingerprint(content: bytes) -> str:
    """Return a name for a file's content that survives git's change of line endings."""
    return cache.digest([content.replace(b"\r\n", b"\n")])


@contextmanager
def writing_to(place: Path) -> Iterator[None]:
    """Turn the system's refusal into a message."""
    try:
        yield
    except OSError as error:
        raise cannot_write(place, error.strerror or str(error)) from error


def cannot_write(place: Path, reason: str) -> WyrdlightError:
    """Return the refusal for a place that cannot be written."""
    return WyrdlightError(
        f"Cannot write to {place}: {reason}.\n"
        "  Make it writable and close any program that has it open, or name another place."
    )


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file before any is replaced, so that a full disk loses nothing."""
    with ExitStack() as stack:
        staged = {}
        for path, content in files.items():
            with writing_to(path.parent):
                real = path.resolve()
                real.parent.mkdir(parents=True, exist_ok=True)
                folder = tempfile.TemporaryDirectory(dir=real.parent, prefix=".partial-")
                staged[real] = Path(stack.enter_context(folder), real.name)
                staged[real].write_bytes(content)
                if real.exists():
                    shutil.copymode(real, staged[real])
        for real, partial in staged.items():
            with writing_to(real):
                partial.replace(real)
            # Noted one by one, since Windows may refuse the next file if it is open.
            with suppress(WyrdlightError):
                cache.store(_note_of(real), fingerprint(real.read_bytes()).encode())


def _note_of(path: Path) -> Path:
    return cache.cache_folder() / "written" / cache.digest([os.fsencode(path.resolve())])


def is_as_written(path: Path) -> bool | None:
    """Return whether a file is as ``write_files`` left it, or None if there is no note of it."""
    noted = cache.read(_note_of(path))
    return noted.decode("ascii", "replace") == fingerprint(path.read_bytes()) if noted else None


def keep_copies(paths: Iterable[Path]) -> Iterator[str]:
    """Copy files that may hold somebody's edits to the cache, and say where each is."""
    for path in paths:
        content = path.read_bytes()
        copy = cache.cache_folder() / "replaced" / fingerprint(content) / path.name
        with suppress(WyrdlightError):
            cache.store(copy, content)
            yield f"A copy of the earlier {path} is at {copy}"


def in_the_way(reasons: Mapping[Path, str], advice: str) -> WyrdlightError:
    """Return the refusal that names the files which would have been lost."""
    lines = [f"{path} {reason}." for path, reason in reasons.items()]
    if len(lines) > _MOST_NAMED:
        lines[_MOST_NAMED:] = [f"And {len(lines) - _MOST_NAMED:,} more."]
    return WyrdlightError("\n".join([*lines, f"  Nothing was changed. {advice}"]))
