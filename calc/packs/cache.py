"""The user's cache folder, which any number of builds may share at once.

A file appears only by an atomic rename and is checked when read, so no lock is needed: at worst
two builds do the same work, and a damaged file is made again.
"""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

from ..errors import WyrdlightError

_RESULTS_KEPT = 40
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    """Return the folder named by ``WYRDLIGHT_CACHE``, or the platform's usual one."""
    return Path(os.environ.get("WYRDLIGHT_CACHE") or platformdirs.user_cache_dir("wyrdlight"))


def digest(parts: Iterable[bytes]) -> str:
    """Return a short name that changes when any part does."""
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:16]


def read(path: Path) -> bytes:
    """Return a cached file, or nothing if it cannot be read."""
    try:
        return path.read_bytes()
    except OSError:
        return b""


def store(path: Path, content: bytes) -> None:
    """Write a cached file whole or not at all."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".partial-") as folder:
            partial = Path(folder, path.name)
            partial.write_bytes(content)
            partial.replace(path)
    except OSError as error:
        # Windows refuses to replace a file that another build has just written and is reading.
        if read(path) != content:
            raise unwritable_cache(error) from error


def unwritable_cache(error: OSError) -> WyrdlightError:
    """Return the refusal for a cache that cannot be written."""
    return WyrdlightError(
        f"Cannot write to the cache folder {cache_folder()}: {error.strerror}.\n"
        "  Free some space, or set WYRDLIGHT_CACHE to a folder that you can write to."
    )


def remembered(inputs: Iterable[bytes], make: Callable[[], bytes], shelf: str = "built") -> bytes:
    """Return what ``make`` returns, from the cache if it was made from these inputs before."""
    path = cache_folder() / shelf / digest(inputs)
    saved = read(path)
    checksum, content = saved[:_CHECKSUM_BYTES], saved[_CHECKSUM_BYTES:]
    if checksum == hashlib.sha256(content).digest():
        with suppress(OSError):
            os.utime(path)
        return content
    content = make()
    store(path, hashlib.sha256(content).digest() + content)
    _forget_least_used(path.parent)
    return content


def _forget_least_used(folder: Path) -> None:
    with suppress(OSError):  # Another build may be tidying too.
        files = sorted(filter(Path.is_file, folder.iterdir()), key=os.path.getmtime)
        for path in files[:-_RESULTS_KEPT]:
            path.unlink()
