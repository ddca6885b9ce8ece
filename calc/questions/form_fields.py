"""Putting a calculator's inputs together, from those built in and those that packs declare."""

from collections.abc import Iterable

from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.text import plain
from ..untyped import Json
from .catalogue import BUILT_IN, SITUATION, TARGET
from .field import Field

# Every calculator takes these.
_WHO_AND_WHERE = "race initiative skills has-light light-distance light"


def built_in(common: str, rare: str = "") -> list[Field]:
    """Return inputs by name: those that a form shows first, then those that it folds away."""
    first = common.split()
    names = dict.fromkeys([*first, *rare.split(), *_WHO_AND_WHERE.split()])
    return [BUILT_IN[name]._replace(common=name in first) for name in names]


def changed(fields: Iterable[Field], **changes: Json) -> list[Field]:
    """Return inputs with some of them altered. An underscore stands for a name's hyphen."""
    return [field._replace(**changes.get(field.name.replace("-", "_"), {})) for field in fields]


def with_declared(rules: Rules, calculator: str, fields: list[Field]) -> list[Field]:
    """Add the inputs that entries declare for a calculator, even those of packs that are off."""
    taken = {field.name for field in fields}
    declared: dict[str, Field] = {}
    for entry in sorted(rules.patched.values(), key=lambda entry: entry["id"] not in rules.entries):
        for written in entry.get("inputs", ()):
            name = written["name"]
            if calculator in written["calculators"] and name not in taken:
                field = declared.get(name) or _declared(rules, entry, written)
                declared[name] = field._replace(owners=(*field.owners, entry["id"]))
    return [*fields, *declared.values()]


def _declared(rules: Rules, entry: Entry, written: Json) -> Field:
    field = Field(
        written["name"],
        written["label"],
        written.get("kind", "flag"),
        group=TARGET if written["name"].startswith("target-") else SITUATION,
        help=plain(written.get("help", ""), entry, rules.patched),
        options=tuple(written.get("options", ())),
        aliases=written.get("aliases"),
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
