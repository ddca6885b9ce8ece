"""Reads the types that only mypy sees, so that a test can hold data and schemas to them."""

import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace, UnionType
from typing import (
    ForwardRef,
    Literal,
    NotRequired,
    Required,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from typing_extensions import ReadOnly

_NAMES = {}
_ALIASES = {}


def read_stub(module):
    """Return the names in a module's ``.pyi`` file."""
    text = Path(import_module(module).__file__).with_suffix(".pyi").read_text("utf-8")
    # A stub may use a name before it is defined, and an alias may hold itself.
    text = re.sub(r"(?m)^((\w+): TypeAlias = .*)$", lambda m: _quoted(m[1], m[2]), text)
    names = {"__name__": module}
    exec(compile(f"from __future__ import annotations\n{text}", module, "exec"), names)
    _NAMES[module] = names
    _ALIASES.update(names)
    return SimpleNamespace(**names)


def _quoted(line, name):
    return line.replace(f"{name}]", f'"{name}"]')


@cache
def fields(record):
    """Return a TypedDict's types by key, and the keys that it requires."""
    types, required = {}, set(record.__required_keys__)
    names = _NAMES[record.__module__]
    for key, hint in get_type_hints(record, names, names, include_extras=True).items():
        if get_origin(hint) is Required:
            required.add(key)
        elif get_origin(hint) is NotRequired:
            required.discard(key)
        is_wrapped = get_origin(hint) in (Required, NotRequired, ReadOnly)
        types[key] = get_args(hint)[0] if is_wrapped else hint
    return types, required


def alternatives(hint):
    """Return the members of a union, or else the one type."""
    if isinstance(hint, ForwardRef | str):
        return alternatives(_ALIASES[getattr(hint, "__forward_arg__", hint)])
    if isinstance(hint, TypeVar):
        return alternatives(hint.__bound__)
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def misfits(value, hint, path=""):
    """Return the places where a value is not of a type. A key that the type lacks is one."""
    return min((_misfits(value, each, path) for each in alternatives(hint)), key=len)


def _misfits(value, hint, path):
    kind, inner = get_origin(hint) or hint, get_args(hint)
    if is_typeddict(hint) and isinstance(value, dict):
        types, required = fields(hint)
        odd = sorted((value.keys() - types.keys()) | (required - value.keys()))
        parts = [(key, value[key], types[key]) for key in value if key in types]
        return [f"{path}.{key}" for key in odd] + _within(parts, path)
    if kind in (dict, Mapping) and isinstance(value, dict):
        return _within([(key, each, inner[1]) for key, each in value.items()], path)
    if kind in (list, tuple) and isinstance(value, kind):
        return _within([(place, each, inner[0]) for place, each in enumerate(value)], path)
    if kind is Literal:
        return [] if value in inner else [path]
    fits = hint in (object, type(value)) or (hint is float and type(value) is int)
    return [] if fits else [path]


def _within(parts, path):
    return [found for key, value, hint in parts for found in misfits(value, hint, f"{path}.{key}")]
