"""Imports run one way, and what ships to the browser needs only what the browser has."""

import ast
import graphlib
import sys
from pathlib import Path

import pytest

from wyrdlight.site.pyodide.bundles import own_sources, sort_into_bundles
from wyrdlight.site.pyodide.imports import Source, imports_of

ROOT = Path(__file__).parents[2]
# Each may import those before it. The manual's architecture page has them in this order.
LAYERS = (
    *("base", "files", "rulebook", "effects", "rolls", "questions", "calculators", "answers"),
    *("forms", "warband", "campaign", "battle", "map", "picker", "matchup", "book"),
    *("packs", "editor", "articles", "site", "api", "commands"),
)
IN_THE_BROWSER = set(LAYERS[: LAYERS.index("packs")]) | {"editor"}
MAY_IMPORT = {layer: set(LAYERS[:place]) for place, layer in enumerate(LAYERS)}
MAY_IMPORT["files"] |= {"yaml", "charset_normalizer"}
MAY_IMPORT["editor"] |= {"yaml"}
MAY_IMPORT["warband"] |= {"yaml", "defusedxml"}
MAY_IMPORT_ANY_LIBRARY = set(LAYERS) - IN_THE_BROWSER
TOP_LEVEL = {"": "api", "api": "api", "cli": "commands", "__main__": "commands"}
TOP_LEVEL |= {"bridge": "forms", "browser": "forms"}

SOURCES = [
    Source(f"wyrdlight/{path.relative_to(ROOT / 'calc').as_posix()}", path.read_bytes())
    for path in sorted((ROOT / "calc").rglob("*.py"))
]
MODULES = {source.module for source in SOURCES}


def module_of(name):
    """Return the module of ours that an imported name is in, or else its top-level package."""
    while "." in name and name not in MODULES:
        name = name.rpartition(".")[0]
    return name


def layer_of(module):
    package, part, *_ = *module.split("."), ""
    if package != "wyrdlight":
        return package
    return part if part in MAY_IMPORT else TOP_LEVEL.get(part, "base")


def forbidden_imports(source):
    own = layer_of(source.module)
    layers = {layer_of(module_of(each.name)) for each in imports_of(source)}
    layers -= {own, *MAY_IMPORT[own], *(sys.stdlib_module_names - set(LAYERS))}
    return layers & MAY_IMPORT.keys() if own in MAY_IMPORT_ANY_LIBRARY else layers


def test_each_layer_imports_only_the_layers_below_it():
    assert {source.path: found for source in SOURCES if (found := forbidden_imports(source))} == {}


@pytest.mark.parametrize(
    ("path", "text", "forbidden"),
    [
        ("wyrdlight/dice.py", "import yaml", "yaml"),
        ("wyrdlight/rolls/new.py", "def f():\n from ..packs import load_packs", "packs"),
        ("wyrdlight/packs/new.py", "from ..site.page import Page", "site"),
    ],
)
def test_the_rule_notices_a_breach(path, text, forbidden):
    assert forbidden_imports(Source(path, text.encode())) == {forbidden}


def test_no_modules_import_each_other():
    graph = {
        source.module: {module_of(each.name) for each in imports_of(source) if not each.lazy}
        - {source.module}
        for source in SOURCES
    }
    assert set(graphlib.TopologicalSorter(graph).static_order()) >= MODULES


def test_imports_inside_the_package_are_relative():
    for source in SOURCES:
        for node in ast.walk(ast.parse(source.text)):
            if isinstance(node, ast.ImportFrom) and not node.level:
                assert node.module.partition(".")[0] not in ("wyrdlight", "calc"), source.path


def test_the_browser_gets_the_core_and_the_rosters_and_nothing_else():
    shipped = {source.module for sources in own_sources().values() for source in sources}
    in_the_browser = {module for module in MODULES if layer_of(module) in IN_THE_BROWSER}
    of_packs = {module for module in shipped if layer_of(module) == "packs"}
    assert shipped - {"wyrdlight"} - of_packs == in_the_browser
    assert "wyrdlight.packs.validating" in of_packs
    assert not of_packs & {"wyrdlight.packs.folders", "wyrdlight.packs.cache"}


def test_a_calculator_page_loads_no_slow_module():
    first = {source.module.partition(".")[0] for source in sort_into_bundles()["core"]}
    assert "fractions" in first
    assert not first & {"dataclasses", "inspect", "logging", "pathlib", "urllib", "yaml", "zipfile"}


def test_the_setup_script_needs_only_the_standard_library():
    script = Source("build.py", (ROOT / "build.py").read_bytes())
    assert {each.name.partition(".")[0] for each in imports_of(script)} <= sys.stdlib_module_names
