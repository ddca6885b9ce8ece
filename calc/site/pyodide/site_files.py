"""Writes the files that ``python.js`` and its worker load."""

import base64
import gzip
import json
import marshal
import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from ...packs import cache
from ...rulebook import Rulebook
from ..static_files import shipped_text
from .bundles import SPARE, first_modules, library_sources, own_sources, sort_into_bundles
from .compiler import compile_files, unzip_files, zip_files
from .imports import Source
from .licences import licences
from .npm import npm_file
from .pins import Runtime, host_runtime
from .rules_file import rules_file
from .trimming import trimmed_script, trimmed_wasm

_HERE = Path(__file__).parent
# The newest format that writes equal values as equal bytes. Every Python reads it.
_MARSHAL_FORMAT = 2
_WORKER_PARTS = ("files.js", "snapshots.js", "cpython.js", "serving.js")
_NAMES_SLOT = b"/* written by the build */ {}"


def install(rulebook: Rulebook, site_dir: Path | str) -> None:
    """Add Python to a site whose assets have already been copied."""
    runtime = host_runtime()
    if not runtime.matches_host:
        print(
            f"No pinned Pyodide runs this Python's bytecode, so the site gets source code and its "
            f"calculators start more slowly. Build with Python {runtime.python} to avoid that.",
            file=sys.stderr,
        )
    worker = b"\n".join(shipped_text(_HERE / "worker" / name) for name in _WORKER_PARTS)
    script = trimmed_script(npm_file("pyodide", "pyodide.asm.js"), worker)
    files = {
        "pyodide.asm.js": script,
        "pyodide.asm.wasm": trimmed_wasm(npm_file("pyodide", "pyodide.asm.wasm"), script),
        "rulebook.bin": _gzip(rules_file(rulebook)),
        **_bundles(runtime),
    }
    # Names change with the content, and the worker's with every file's: no cache, and no worker
    # that an earlier page left running, can mix two builds.
    names = {name: f"{cache.digest([content])}-{name}" for name, content in files.items()}
    files["worker.js"] = worker
    names["worker.js"] = f"{cache.digest([worker, *map(str.encode, names.values())])}-worker.js"

    starter = shipped_text(_HERE.parent / "assets" / "js" / "python.js")
    output = {"js/python.js": starter.replace(_NAMES_SLOT, json.dumps(names).encode())}
    for name, content in files.items():
        output[f"python/{names[name]}"] = content
        output[f"python/embedded/{names[name]}.js"] = as_script(name, content)
    for name, content in output.items():
        path = Path(site_dir, "assets", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    Path(site_dir, "licences.txt").write_bytes(licences())


def _bundles(runtime: Runtime) -> dict[str, bytes]:
    """Return each bundle gzipped, which is small on a host that compresses nothing."""
    sources = chain(*own_sources().values(), library_sources())
    inputs = [
        f"{runtime} {sys.version}".encode(),
        *(path.read_bytes() for path in sorted(_HERE.glob("*.py"))),
        *(source.path.encode() + b"\0" + source.text for source in sources),
    ]
    return unzip_files(cache.remembered(inputs, lambda: zip_files(_make_bundles(runtime))))


def _make_bundles(runtime: Runtime) -> dict[str, bytes]:
    bundles = sort_into_bundles()
    compiled = {}
    if runtime.matches_host:
        # The spare bundle is seldom loaded, and is smaller as source.
        sources = chain(*(sources for name, sources in bundles.items() if name != SPARE))
        compiled = compile_files(dict(sources))

    def shipped(source: Source) -> tuple[str, bytes]:
        bytecode = f"{source.path}c"
        return (
            (bytecode, compiled[bytecode]) if bytecode in compiled else (source.path, source.text)
        )

    def packed(sources: Iterable[Source]) -> bytes:
        return marshal.dumps({each.module: shipped(each) for each in sources}, _MARSHAL_FORMAT)

    core = bundles.pop("core")
    first = first_modules(core)
    homes = {each.module: name for name, sources in bundles.items() for each in sources}
    files = {name: packed(sources) for name, sources in bundles.items()}
    files["core"] = zip_files(
        {
            **dict(shipped(each) for each in core if each.module in first),
            "modules": packed(each for each in core if each.module not in first),
            "homes": marshal.dumps(homes, _MARSHAL_FORMAT),
        }
    )
    return {f"{name}.bin": _gzip(content) for name, content in files.items()}


def as_script(name: str, content: bytes) -> bytes:
    """Return a file as a classic script: all that a page opened from a folder may load."""
    if name == "worker.js":
        text = json.dumps(content.decode()).encode()
    elif name.endswith(".bin"):
        text = b'"%s"' % base64.b64encode(content)
    else:
        packed = cache.remembered([b"gzip", content], lambda: _gzip(content))
        text = b'"%s"' % base64.b64encode(packed)
    return b"document.currentScript.embedded=%s;" % text


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
