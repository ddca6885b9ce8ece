"""Replaces a built site in one step, so that a failed build leaves the last good one."""

import glob
import os
import secrets
import shutil
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from filelock import FileLock

from ..errors import WyrdlightError
from ..packs.cache import cache_folder, digest, unwritable_cache
from ..packs.writing import cannot_write, fingerprint, in_the_way, writing_to
from .inventory import INVENTORY, edited_files, files_in, read_inventory, unchecked_inventory

# What a file manager leaves in a folder that looks empty, and the history of a Pages branch.
_HARMLESS = {".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".gitkeep", "lost+found"}
_ADVICE = "Move it away, or add --force to replace it."


@contextmanager
def replacing(out: Path, force: bool = False) -> Iterator[Path]:
    """Give an empty folder to build in. When the block ends well, it takes the place of ``out``.

    Files that somebody added to the old site, such as ``CNAME``, are kept. A second build of the
    same folder waits for the first.

    Args:
        out: The site's folder.
        force: Replace an edited file of the old site, and an added one that the new site has too.

    Raises:
        WyrdlightError: ``out`` cannot be written, or somebody's file would be lost.
    """
    out = out.resolve()
    with _lock(out):
        with writing_to(out):
            _clear_up(out)
            ours = _our_files(out)
            _check_writable(out, ours)
            if not force:
                _check_unedited(out)
            in_place = _must_stay(out)
            work = (out if in_place else out.parent) / f"{_mark(out)}-{secrets.token_hex(4)}"
            new, old = work / "new", work / "old"
            new.mkdir(parents=True)
        try:
            yield new
            with writing_to(out):
                if not out.exists():
                    new.rename(out)
                    return
                ours |= _replaceable(out, new, ours, force)
                if in_place:
                    _swap_contents(out, new, ours)
                else:
                    _swap_folder(out, new, old, ours)
        finally:
            if out.exists() or not old.exists():
                _remove(work)


@contextmanager
def _lock(out: Path) -> Iterator[None]:
    lock = FileLock(cache_folder() / "locks" / digest([os.fsencode(out)]))
    try:
        Path(lock.lock_file).parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except OSError as error:
        raise unwritable_cache(error) from error
    try:
        yield
    finally:
        lock.release()


def _mark(out: Path) -> str:
    """Return how the name of a build's working folder starts."""
    return f".{out.name}.building"


def _clear_up(out: Path) -> None:
    """Remove what killed builds left. What will not go is in no later build's way."""
    pattern = glob.escape(_mark(out)) + "*"
    for work in [*out.parent.glob(pattern), *out.glob(pattern)]:
        with suppress(OSError):
            inside = {path.name for path in work.iterdir()}
            if inside == {"new", "old"}:
                # It was killed between its two renames, so this is the last good site.
                (work / "old").rename(out)
            if inside <= {"new", "old"}:
                _remove(work)


def _remove(work: Path) -> None:
    """Remove a working folder, which may hold copies of read-only folders and files."""
    for parent, folders, files in os.walk(work):
        # Only Windows refuses to delete a read-only file, as git's are.
        for name in [*folders, *(files if os.name == "nt" else ())]:
            with suppress(OSError):
                if not (path := Path(parent, name)).is_symlink():
                    path.chmod(stat.S_IRWXU)
    shutil.rmtree(work, ignore_errors=True)


def _must_stay(out: Path) -> bool:
    """Return whether a folder cannot be renamed, or a shell would be left in the old one."""
    return out.is_dir() and (
        os.path.ismount(out) or Path.cwd().is_relative_to(out) or not os.access(out.parent, os.W_OK)
    )


def _our_files(out: Path) -> set[str]:
    if not out.exists():
        return set()
    if not out.is_dir():
        raise WyrdlightError(f"{out} is a file. Give --out a new or empty folder.")
    ours = read_inventory(out)
    found = sorted(path.name for path in out.iterdir() if path.name not in _HARMLESS)
    if ours is None and found:
        raise WyrdlightError(
            f'{out} is not a Wyrdlight site, and it holds other files, such as "{found[0]}".\n'
            "  Nothing was changed. Give --out a new or empty folder."
        )
    # The list is only believed of files that are really inside the folder.
    return ours.intersection(files_in(out)) if ours else set()


def _folders_of(addresses: Iterable[str]) -> list[PurePosixPath]:
    """Return the folders that hold the files, the deepest first and without the top one."""
    folders = {folder for each in addresses for folder in PurePosixPath(each).parents[:-1]}
    return sorted(folders, reverse=True)


def _check_writable(out: Path, ours: set[str]) -> None:
    for folder in (out, *(out / each for each in _folders_of(ours))):
        if folder.exists() and not os.access(folder, os.W_OK):
            raise cannot_write(folder, "the folder is read-only")


def _check_unedited(out: Path) -> None:
    if edited := edited_files(out):
        reason = "has been changed since it was built"
        raise in_the_way({out / address: reason for address in edited}, _ADVICE)


def _replaceable(out: Path, new: Path, ours: set[str], force: bool) -> set[str]:
    """Return the added files that the new site has too, or refuse if one would be lost."""
    shared, blocking = set(), set()
    for address in set(files_in(out)) - ours:
        # Asking the disk finds a name in another letter case too, where it makes no difference.
        if (new / address).is_file() and (out / address).is_file():
            shared.add(address)
        elif (new / address).exists() or any((new / up).is_file() for up in _folders_of([address])):
            blocking.add(address)
    reason = "was added to the site, and the new site needs its name"
    if blocking:
        raise in_the_way({out / address: reason for address in sorted(blocking)}, "Move it away.")
    lost = [each for each in sorted(shared) if not _is_same(out / each, new / each)]
    if lost and not force:
        raise in_the_way({out / address: reason for address in lost}, _ADVICE)
    return shared


def _is_same(one: Path, other: Path) -> bool:
    return fingerprint(one.read_bytes()) == fingerprint(other.read_bytes())


def _swap_folder(out: Path, new: Path, old: Path, ours: set[str]) -> None:
    def built(folder: str, names: list[str]) -> list[str]:
        here = Path(folder).relative_to(out)
        return [name for name in names if (here / name).as_posix() in ours]

    try:
        shutil.copytree(out, new, symlinks=True, ignore=built, dirs_exist_ok=True)
    except shutil.Error as error:
        reason = "cannot be copied into the new site"
        unread = {Path(source): reason for source, *_ in error.args[0]}
        raise in_the_way(unread, "Move it away, or make it readable.") from error
    _drop_empty_folders(new, ours)
    try:
        out.rename(old)
        new.rename(out)
    finally:
        if not out.exists():
            old.rename(out)


def _swap_contents(out: Path, new: Path, ours: set[str]) -> None:
    """Move the new files in one by one. Until the last, the inventory lists both sites' files."""
    fresh = files_in(new)
    interim = new / f"{INVENTORY}.interim"
    interim.write_bytes(unchecked_inventory(ours.union(fresh)))
    interim.replace(out / INVENTORY)
    for address in ours.difference(fresh, [INVENTORY]):
        (out / address).unlink()
    _drop_empty_folders(out, ours)
    for address in sorted(fresh, key=lambda address: address == INVENTORY):
        (out / address).parent.mkdir(parents=True, exist_ok=True)
        (new / address).replace(out / address)


def _drop_empty_folders(site: Path, ours: set[str]) -> None:
    for folder in _folders_of(ours):
        with suppress(OSError):
            (site / folder).rmdir()
