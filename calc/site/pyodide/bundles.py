"""Sorts the browser's Python into bundles, each with just the standard library that it needs.

Only ``core`` is loaded at the start. The worker fetches another when one of its modules is first
imported (see ``wyrdlight/browser.py``), so a rare path costs a wait and never an error.
"""

import io
import zipfile
from collections import Counter
from collections.abc import Iterable
from importlib.util import find_spec
from itertools import chain
from pathlib import Path

from ...packs.schema_file import SCHEMA_TEXT
from .imports import Source, imports_of, needed_by
from .npm import npm_file

# What only a function or a fallback deep in the standard library imports.
SPARE = "spare"

_PACKAGE = Path(__file__).parents[2]
# A module goes by the first folder here that holds it. The rest, unless host-only, are the core.
_LATER_BUNDLES = {
    "map": "map",
    "battle": "battle",
    "campaign": "campaign",
    "matchup": "matchup",
    "rolls/aftermath": "aftermath",
    "calculators/aftermath": "aftermath",
    "book": "book",
    "warband/screens": "warbands",
    "warband/importers": "rosters",
    # The picker, the tracker and the importers share these.
    "picker": "files",
    "warband": "files",
    "files": "files",
    "packs": "packs",
    "editor": "editor",
}
_HOST_ONLY = {
    *("articles", "site", "commands"),
    *("__main__.py", "api.py", "cli.py"),
}
# Of ``packs/``, the browser gets what these import.
_PACKS_NEEDED = ("wyrdlight.packs.device", "wyrdlight.editor.page")
# Each library that the browser gets, and its bundle.
_LIBRARIES = {"defusedxml": "rosters", "yaml": "yaml", "charset_normalizer": "decoding"}
# Imports made from C leave no statement to follow.
_NEEDED_BY_CPYTHON = ("encodings.utf_8", "collections.abc", "copyreg", "numbers")
# These are inside the interpreter already.
_FROZEN = {
    *("abc", "codecs", "io", "os", "stat", "zipimport", "_collections_abc"),
    *("genericpath", "ntpath", "posixpath"),
    *("importlib._bootstrap", "importlib._bootstrap_external"),
}
_SOMETIMES_NEEDED_BY_CPYTHON = ("warnings", "traceback", "_strptime", "_pylong")


def own_sources() -> dict[str, list[Source]]:
    """Return Wyrdlight's modules that run in the browser, by bundle."""
    bundles: dict[str, list[Source]] = {"core": []}
    sources = {source.module: source for source in _read(_PACKAGE, "wyrdlight")}
    sources |= {source.module: source for source in _stand_ins()}
    needed = needed_by(_PACKS_NEEDED, sources, lazy=True)
    for source in sources.values():
        path = source.path.removeprefix("wyrdlight/")
        if path.startswith("packs/") and source.module not in needed:
            continue
        if path.partition("/")[0] not in _HOST_ONLY:
            homes = (name for top, name in _LATER_BUNDLES.items() if path.startswith(f"{top}/"))
            bundles.setdefault(next(homes, "core"), []).append(source)
    return bundles


def _stand_ins() -> list[Source]:
    """Return what the browser has in place of the modules that read files."""
    return [
        Source("wyrdlight/__init__.py", b""),
        Source("wyrdlight/packs/__init__.py", b""),
        Source("wyrdlight/packs/schema_file.py", f"SCHEMA_TEXT = {SCHEMA_TEXT!r}".encode()),
    ]


def library_sources() -> list[Source]:
    """Return the pure-Python part of the libraries that read a roster."""
    sources = []
    for name in _LIBRARIES:
        spec = find_spec(name)
        assert spec and spec.origin
        sources += _read(Path(spec.origin).parent, name)
    return sources


def sort_into_bundles() -> dict[str, list[Source]]:
    """Return each bundle's modules. No module is in two."""
    available = {source.module: source for source in (*_stdlib_sources(), *library_sources())}
    bundles = own_sources()
    roots = {name: _imported_by(sources) for name, sources in bundles.items()}
    roots["core"] |= set(_NEEDED_BY_CPYTHON)
    for library, home in _LIBRARIES.items():
        used = {name for name in chain(*roots.values()) if name.partition(".")[0] == library}
        roots = {bundle: names - used for bundle, names in roots.items()}
        roots[home] = roots.get(home, set()) | used
    roots["decoding"] |= {name for name in available if name.startswith("encodings.")}

    needed = {name: needed_by(start, available, lazy=False) for name, start in roots.items()}
    # Otherwise one page would fetch another's whole bundle for a module that both use.
    users = Counter(chain(*(needed[name] for name in bundles)))
    common = {module for module, count in users.items() if count > 1}
    needed = {name: needed[name] for name in ("core", "files")} | {"common": common} | needed
    every_root = set(_SOMETIMES_NEEDED_BY_CPYTHON).union(*roots.values())
    needed[SPARE] = needed_by(every_root, available, lazy=True)
    for name, modules in needed.items():
        wanted = sorted(modules & available.keys())
        if name != SPARE:
            wanted = [module for module in wanted if module not in _FROZEN]
        bundles.setdefault(name, []).extend(map(available.pop, wanted))
    return bundles


def first_modules(core: Iterable[Source]) -> set[str]:
    """Return the modules that CPython has to find by itself, before our importer is in place."""
    available = {source.module: source for source in core}
    return needed_by(("encodings.utf_8", "wyrdlight.browser"), available, lazy=False)


def _imported_by(sources: Iterable[Source]) -> set[str]:
    return {each.name for source in sources for each in imports_of(source)}


def _read(folder: Path, package: str) -> list[Source]:
    return sorted(
        Source(f"{package}/{path.relative_to(folder).as_posix()}", path.read_bytes())
        for path in folder.rglob("*.py")
    )


def _stdlib_sources() -> list[Source]:
    with zipfile.ZipFile(io.BytesIO(npm_file("pyodide", "python_stdlib.zip"))) as archive:
        names = [name for name in archive.namelist() if name.endswith(".py")]
        return [Source(name, archive.read(name)) for name in names]
