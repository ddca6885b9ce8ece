"""Follows import statements, to find the modules that some code needs."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

_NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}
# The standard library's self-tests and command lines import half of it.
_NEVER_CALLED = {"_test", "test", "main", "_main"}


class Source(NamedTuple):
    """A module's path in an archive, and its text."""

    path: str
    text: bytes

    @property
    def module(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


class Import(NamedTuple):
    """A name that may be a module. A lazy one is imported only by a function or a fallback."""

    name: str
    lazy: bool


@cache
def imports_of(source: Source) -> tuple[Import, ...]:
    """Return all that a module may import when it runs, by absolute name."""
    return tuple(_imports(ast.parse(source.text), source.path.split("/")[:-1], lazy=False))


def needed_by(roots: Iterable[str], modules: Mapping[str, Source], *, lazy: bool) -> set[str]:
    """Return those of ``modules`` that ``roots`` reach, with or without lazy imports."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if "." in name:
            waiting.append(name.rpartition(".")[0])
        if name in modules and name not in found:
            found.add(name)
            waiting += [each.name for each in imports_of(modules[name]) if lazy or not each.lazy]
    return found


def _imports(node: ast.AST, package: list[str], *, lazy: bool) -> Iterator[Import]:
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names):
            yield from (Import(alias.name, lazy) for alias in names)
        case ast.ImportFrom(module, names, level):
            parents = package[: len(package) - level + 1] if level else []
            origin = ".".join([*parents, module] if module else parents)
            yield from (Import(f"{origin}.{alias.name}", lazy) for alias in names)
        case ast.If(test, _, otherwise) if ast.unparse(test) in _NEVER_TRUE:
            children = otherwise
        case ast.FunctionDef(name) if name in _NEVER_CALLED:
            return
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ExceptHandler():
            lazy = True
    for child in children:
        if not isinstance(child, ast.expr):
            yield from _imports(child, package, lazy=lazy)
