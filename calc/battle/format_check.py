"""Checks plain data against type annotations, so that a stored format is written down once.

The validation libraries that do this are not in the browser's runtime.
"""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, is_typeddict

from ..errors import WyrdlightError

_Check = Callable[[Any, str], None]
_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


class ShapeError(WyrdlightError):
    """Data that is not what its annotation says. The message names the place."""


def check(value: object, annotation: Any, place: str) -> None:
    """Raise `ShapeError` unless a value fits. ``Annotated[T, n]`` bounds a size or a number."""
    _checker(annotation)(value, place)


def check_fields(value: object, fields: dict[str, Any], place: str) -> None:
    """Raise `ShapeError` unless a value is an object with exactly these fields."""
    _record(fields)(value, place)


@cache
def _checker(annotation: Any) -> _Check:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is Any:
        return lambda value, place: None
    if is_typeddict(annotation):
        return _record(annotation.__annotations__)
    if origin is Annotated:
        return _bounded(_checker(arguments[0]), arguments[1])
    if origin is Literal:
        return _one_of(arguments)
    if origin is list:
        return _list_of(_checker(arguments[0]))
    if origin in (Union, UnionType):
        return _either([_checker(each) for each in arguments])
    return _exactly(annotation)


def _exactly(kind: type) -> _Check:
    def run(value: object, place: str) -> None:
        if type(value) is not kind:
            raise ShapeError(f"{place} should be {_KINDS.get(kind, 'an object')}")

    return run


def _bounded(inner: _Check, most: int) -> _Check:
    def run(value: Any, place: str) -> None:
        if isinstance(value, str | list) and len(value) > most:
            unit = "characters" if isinstance(value, str) else "items"
            raise ShapeError(f"{place} has more than {most:,} {unit}")
        inner(value, place)
        if isinstance(value, int) and not 0 <= value <= most:
            raise ShapeError(f"{place} should be from 0 to {most:,}")

    return run


def _one_of(choices: tuple[object, ...]) -> _Check:
    def run(value: object, place: str) -> None:
        if type(value) is not type(choices[0]) or value not in choices:
            raise ShapeError(f"{place} should be one of {', '.join(map(repr, choices))}")

    return run


def _list_of(item: _Check) -> _Check:
    is_list = _exactly(list)

    def run(value: Any, place: str) -> None:
        is_list(value, place)
        for index, each in enumerate(value):
            item(each, f"{place}[{index}]")

    return run


def _either(options: list[_Check]) -> _Check:
    def run(value: object, place: str) -> None:
        for option in options[:-1]:
            try:
                return option(value, place)
            except ShapeError:
                continue
        return options[-1](value, place)

    return run


def _record(annotations: dict[str, Any]) -> _Check:
    fields = {name: _checker(annotation) for name, annotation in annotations.items()}
    is_object = _exactly(dict)

    def run(value: Any, place: str) -> None:
        is_object(value, place)
        if value.keys() != fields.keys():
            odd = min(value.keys() ^ fields.keys())
            fault = "is missing" if odd in fields else "is not a known field"
            raise ShapeError(f"{place}.{odd[:40]} {fault}")
        for name, field in fields.items():
            field(value[name], f"{place}.{name}")

    return run
