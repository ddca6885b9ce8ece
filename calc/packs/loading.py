"""Loading packs, from the cache when neither they nor the code have changed."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from ..errors import WyrdlightError
from ..rulebook import Rulebook
from .cache import remembered
from .folders import Folder, PackFolder, read_folders
from .problems import Report

_CODE = ("*.py", "files/*.py", "rulebook/*.py", "effects/*.py", "questions/*.py", "packs/*.*")


def load_packs(extra_dirs: Iterable[Folder] = ()) -> Rulebook:
    """Return the built-in packs, and those in any further folders, as one rulebook.

    Raises:
        PackError: With every problem in every pack, each by file and line.
    """
    report = Report()
    folders = read_folders(extra_dirs, report)
    compiled = b""

    def compile_json() -> bytes:
        nonlocal compiled
        # Imported here, because a cached rulebook does not need PyYAML.
        from .sources import compile_packs

        rulebook = compile_packs(folders, report).rulebook
        report.raise_any()
        compiled = json.dumps(rulebook.data).encode()
        return compiled

    if report.problems:
        compile_json()
    try:
        compiled = remembered(_inputs(folders), compile_json, shelf="rulebooks")
    except WyrdlightError:
        # A cache that cannot be written only makes the next load slower.
        if not compiled:
            raise
    return Rulebook(json.loads(compiled))


def _inputs(folders: list[PackFolder]) -> Iterator[bytes]:
    yield from _code()
    for number, folder in enumerate(folders):
        for name, content in folder.files.items():
            yield ascii((number, name)).encode()
            yield content


@cache
def _code() -> list[bytes]:
    root = Path(__file__).parent.parent
    return [path.read_bytes() for pattern in _CODE for path in sorted(root.glob(pattern))]
