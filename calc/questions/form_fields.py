"""Putting a calculator's inputs together, from those built in and those that packs declare."""

from collections.abc import Iterable
from functools import partial
from typing import TypedDict

from ..rulebook import Rules
from ..rulebook.entries import Entry, Input
from ..rulebook.text import plain
from ..rulebook.values import Value
from .catalogue import BUILT_IN, SITUATION, TARGET
from .field import Field

# Every calculator takes these.
_WHO_AND_WHERE = "race initiative skills equipment has-light light-distance light name unknown"


def built_in(common: str, rare: str = "") -> list[Field]:
    """Return inputs by name: those that a form shows first, then those that it folds away."""
    first = common.split()
    names = dict.fromkeys([*first, *rare.split(), *_WHO_AND_WHERE.split()])
    return [
        BUILT_IN[name]._replace(common=True) if name in first else BUILT_IN[name] for name in names
    ]


class Changes(TypedDict, total=False):
    """What a calculator may alter about a built-in input."""

    label: str
    group: str
    source: str
    default: Value
    common: bool
    unlisted: bool


def changed(fields: Iterable[Field], **changes: Changes) -> list[Field]:
    """Return inputs with some of them altered. An underscore stands for a name's hyphen."""
    altered = {name.replace("_", "-"): change for name, change in changes.items()}
    return [f._replace(**altered[f.name]) if f.name in altered else f for f in fields]


def with_declared(rules: Rules, calculator: str, fields: list[Field]) -> list[Field]:
    """Add the inputs that entries declare for a calculator, even those of packs that are off."""
    taken = {field.name for field in fields}
    declared: dict[str, Field] = {}
    having = rules.shared("inputs", lambda: [e for e in rules.patched.values() if "inputs" in e])
    for entry in sorted(having, key=lambda entry: entry["id"] not in rules.entries):
        for written in entry["inputs"]:
            name = written["name"]
            if calculator in written["calculators"] and name not in taken:
                if field := declared.get(name):
                    declared[name] = field._replace(owners=(*field.owners, entry["id"]))
                else:
                    make = partial(_declared, rules, entry, written)
                    declared[name] = rules.shared(("input", entry["id"], name), make)
    return [*fields, *declared.values()]


def _declared(rules: Rules, entry: Entry, written: Input) -> Field:
    field = Field(
        written["name"],
        written["label"],
        written.get("kind", "flag"),
        group=TARGET if written["name"].startswith("target-") else SITUATION,
        help=plain(written.get("help", ""), entry, rules.patched),
        options=tuple(written.get("options", ())),
        aliases=written.get("aliases"),
        owners=(entry["id"],),
        shared=written.get("shared", False),
    )
    if "default" in written:
        return field._replace(default=field.read(written["default"]))
    return field._replace(default=0 if field.kind == "count" else None)


def prefixed(fields: Iterable[Field], prefix: str, group: str, common: str = "") -> list[Field]:
    """Return inputs for one of several warriors."""
    first = common.split()
    return [
        field._replace(
            name=prefix + field.name, prefix=prefix, group=group, common=field.name in first
        )
        for field in fields
    ]
