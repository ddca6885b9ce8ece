"""Notices saved files. It polls, since shared and mounted folders send no events."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ...packs.folders import MANIFESTS, built_in_folders
from ..build import project_folder

_POLL_SECONDS = 0.3
# Enough for a logo in a pack's subfolder, without crawling all that may lie beside a pack.
_PACK_DEPTH = 2
_PROJECT_DEPTH = 6


def changes(packs: Sequence[Path]) -> Iterator[None]:
    """Yield at once, and again whenever a source has changed and then come to rest."""
    built = None
    latest = _look(packs)
    while True:
        if latest != built:
            built = latest
            yield
        before = None
        while before != latest:
            time.sleep(_POLL_SECONDS)
            before, latest = latest, _look(packs)


def _look(packs: Sequence[Path]) -> set[tuple[Path, int, int]]:
    project = project_folder()
    ours = (project / "mkdocs.yml", project / "docs", Path(__file__).parents[2])
    folders = [
        *built_in_folders(),
        *(p.parent if p.name.lower() in MANIFESTS else p for p in packs),
    ]
    return {
        *(stamp for path in ours for stamp in _stamps(path, _PROJECT_DEPTH)),
        *(stamp for path in folders for stamp in _stamps(path, _PACK_DEPTH)),
    }


def _stamps(path: Path, depth: int) -> Iterator[tuple[Path, int, int]]:
    # An editor may remove a file at any moment, as it saves.
    with suppress(OSError):
        if not path.is_dir():
            status = path.stat()
            yield path, status.st_mtime_ns, status.st_size
        elif depth:
            for child in path.iterdir():
                if not child.name.startswith((".", "~", "#", "__pycache__")):
                    yield from _stamps(child, depth - 1)
