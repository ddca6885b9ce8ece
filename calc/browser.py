"""What the browser's worker runs: the bridge, and bundles of modules that arrive on demand.

The worker calls each function here with one text, and takes one text back. This module is all
that CPython can import when it starts: the rest comes through the importer below.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .bridge import Bridge

_BYTECODE_HEADER = 16
# By default the collector runs a hundred times during a start, and finds next to nothing.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class _BundleNeeded(BaseException):
    """Not an ``Exception``, so that no handler between the import and ``answer`` hides it."""


class _Importer:
    """Imports from bundles that are held in memory. ``zipimport`` reads each module twice.

    Attributes:
        homes: The bundle of each module outside the core bundle.
        modules: The path and the content of each module that has arrived.
    """

    def __init__(self) -> None:
        self.homes: dict[str, str] = {}
        self.modules: dict[str, tuple[str, bytes]] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name in self.modules:
            is_package = "/__init__." in self.modules[name][0]
            return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        if name in self.homes:
            raise _BundleNeeded(self.homes[name])
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__file__, content = self.modules[module.__name__]
        if module.__file__.endswith(".pyc"):
            code = marshal.loads(content[_BYTECODE_HEADER:])
        else:
            code = compile(content, module.__file__, "exec")
        exec(code, vars(module))
        gc.freeze()


_importer = _Importer()
_bridge: "Bridge"


def _read(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
        return file.read()


def start(rulebook_path: str) -> str:
    """Take the core bundle and the rulebook."""
    global _bridge
    gc.disable()
    archive = zipimporter("/core.zip")
    _importer.homes = marshal.loads(archive.get_data("homes"))
    _importer.modules = marshal.loads(archive.get_data("modules"))
    sys.meta_path.insert(-1, _importer)
    from .bridge import Bridge

    _bridge = Bridge(marshal.loads(_read(rulebook_path)))
    # The rulebook and the modules are kept for good, so no collection need look through them.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    return ""


def add_bundle(path: str) -> str:
    """Take a bundle that the worker has written."""
    _importer.modules |= marshal.loads(_read(path))
    return ""


def answer(request_json: str) -> str:
    """Return the bridge's reply, or the name of a bundle to add before asking again."""
    try:
        return _bridge.handle(request_json)
    except _BundleNeeded as needed:
        return str(needed)
