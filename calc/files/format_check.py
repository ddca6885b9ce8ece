"""Checks plain data against type annotations, so that a stored format is written down once.

The validation libraries that do this are not in the browser's runtime.
"""

import json
from collections.abc import Callable, Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Literal, TypeVar, Union, cast, get_args, get_origin, is_typeddict

from .migrations import FormatError

T = TypeVar("T")

_Check = Callable[[object], None]
_KINDS: dict[object, str] = {str: "text", int: "a whole number", bool: "true or false"}


class Default:
    """In ``Annotated[T, Default(value)]``, what a field holds in data that is older than it."""

    def __init__(self, value: object) -> None:
        self.value = value


class Signed:
    """In ``Annotated[int, Signed(n)]``, a number from -n to n."""

    def __init__(self, most: int) -> None:
        self.most = most


class _Misfit(Exception):
    """What is wrong. Each holder puts its part of the place in front, so sound data needs none."""


def copied(data: T) -> T:
    """Return a deep copy of plain data. JSON's C code makes it sooner than ``copy`` would."""
    return cast(T, json.loads(json.dumps(data)))


def checked(value: object, annotation: type[T], place: str) -> T:
    """Return a value with its defaults filled in, or raise `FormatError` if it does not fit.

    ``Annotated[T, n]`` bounds a size or a number.
    """
    _run(_checker(cast(object, annotation)), value, place)
    return cast(T, value)


def without_defaults(value: object, annotation: object) -> object:
    """Return checked data without the fields that hold their default."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return without_defaults(value, arguments[0])
    if origin is list and isinstance(value, list):
        return [without_defaults(each, arguments[0]) for each in value]
    if not (is_typeddict(annotation) and isinstance(value, dict)):
        return value
    return {
        name: without_defaults(value[name], kind)
        for name, kind in annotation.__annotations__.items()
        if not any(isinstance(d, Default) and d.value == value[name] for d in get_args(kind))
    }


def check_fields(value: object, fields: Mapping[str, object], place: str) -> None:
    """Raise `FormatError` unless a value is an object with exactly these fields."""
    _run(_record(fields), value, place)


def _run(check: _Check, value: object, place: str) -> None:
    try:
        check(value)
    except _Misfit as misfit:
        raise FormatError(f"{place}{misfit}") from None


@cache
def _checker(annotation: object) -> _Check:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is object:
        return lambda value: None
    if is_typeddict(annotation):
        return _record(annotation.__annotations__)
    if origin is Annotated:
        kind, bound = arguments[:2]
        if isinstance(bound, Signed):
            return _bounded(kind, bound.most, -bound.most)
        return _bounded(kind, bound) if isinstance(bound, int) else _checker(kind)
    if origin is Literal:
        return _one_of(arguments)
    if origin is list:
        return _list_of(_checker(arguments[0]))
    if origin is dict:
        return _values_of(_checker(arguments[1]))
    if origin in (Union, UnionType):
        return _either([_checker(each) for each in arguments])
    return _exactly(annotation)


def _exactly(kind: object) -> _Check:
    def run(value: object) -> None:
        if type(value) is not kind:
            raise _Misfit(f" should be {_KINDS[kind]}")

    return run


def _bounded(kind: object, most: int, least: int = 0) -> _Check:
    inner = _checker(kind)

    def run(value: object) -> None:
        if isinstance(value, str | list) and len(value) > most:
            unit = "characters" if isinstance(value, str) else "items"
            raise _Misfit(f" has more than {most:,} {unit}")
        inner(value)
        if isinstance(value, int) and not least <= value <= most:
            raise _Misfit(f" should be from {least:,} to {most:,}")

    # Nearly every value is a sound text or number, which these pass in one call.
    def text(value: object) -> None:
        if type(value) is not str or len(value) > most:
            run(value)

    def number(value: object) -> None:
        if type(value) is not int or not least <= value <= most:
            run(value)

    return text if kind is str else number if kind is int else run


def _one_of(choices: tuple[object, ...]) -> _Check:
    def run(value: object) -> None:
        if type(value) is not type(choices[0]) or value not in choices:
            raise _Misfit(f" should be one of {', '.join(map(repr, choices))}")

    return run


def _list_of(item: _Check) -> _Check:
    def run(value: object) -> None:
        if not isinstance(value, list):
            raise _Misfit(" should be a list")
        try:
            for each in value:
                item(each)
        except _Misfit as misfit:
            index = next(place for place, other in enumerate(value) if other is each)
            raise _Misfit(f"[{index}]{misfit}") from None

    return run


def _values_of(item: _Check) -> _Check:
    def run(value: object) -> None:
        if not isinstance(value, dict):
            raise _Misfit(" should be an object")
        for name, each in value.items():
            try:
                item(each)
            except _Misfit as misfit:
                raise _Misfit(f".{name[:40]}{misfit}") from None

    return run


def _either(options: list[_Check]) -> _Check:
    def run(value: object) -> None:
        for option in options[:-1]:
            try:
                return option(value)
            except _Misfit:
                continue
        return options[-1](value)

    return run


def _record(annotations: Mapping[str, object]) -> _Check:
    fields = {name: _checker(annotation) for name, annotation in annotations.items()}
    defaults = {
        name: detail.value
        for name, annotation in annotations.items()
        for detail in get_args(annotation)
        if isinstance(detail, Default)
    }

    def run(value: object) -> None:
        if not isinstance(value, dict):
            raise _Misfit(" should be an object")
        if value.keys() != fields.keys():
            if unknown := value.keys() - fields.keys():
                raise _Misfit(f".{min(unknown)[:40]} is not a field in this release")
            if missing := fields.keys() - value.keys() - defaults.keys():
                raise _Misfit(f".{min(missing)} is missing")
            value |= copied(defaults) | value
        try:
            for name, field in fields.items():
                field(value[name])
        except _Misfit as misfit:
            raise _Misfit(f".{name}{misfit}") from None

    return run
