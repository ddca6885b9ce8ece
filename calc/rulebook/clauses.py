"""Reading the clauses and operands of an effect."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from ..dice import Odds, is_dice, roll
from ..exact import Number, exact
from .entries import Entry, Grant, WrittenEffect

# The ways to change a stat, in the order in which they stack.
CHANGES = ("set", "add", "multiply", "divide", "at_least", "at_most")
OPERAND_KEYS = (*CHANGES, "per", "needs", "natural")
# More tries than any phase has rolls.
UNLIMITED = 1000

_NAME = r"[a-z0-9][a-z0-9_/.-]*"
_ATOM = re.compile(
    rf"(?P<negated>not )?(?P<name>{_NAME})(?: ?(?P<sign><=|>=|<|>|=|:) ?(?P<other>[+-]?{_NAME}))?"
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}(\.[0-9]{1,9})?")


class Atom(NamedTuple):
    """One side of an ``or``."""

    kind: Literal["fact", "holder", "ruling", "choice", "comparison", "unreadable"]
    negated: bool
    name: str
    sign: str = ""
    other: str = ""


class Operand(NamedTuple):
    """A value written in an effect.

    Attributes:
        written: The number, dice or name as the pack has it.
        value: Its value, or None if it is a stat or an input.
        figure: The entry and the name of the figure that it comes from, if any.
    """

    written: object
    value: Number | Odds[int] | None
    figure: tuple[Entry, str] | None = None


@lru_cache(maxsize=2048)
def read_clause(clause: str) -> list[Atom]:
    """Return the alternatives of a clause. The list is shared, so leave it as it is."""
    return [_atom(part.strip()) for part in clause.lower().split(" or ")]


def _atom(text: str) -> Atom:
    found = _ATOM.fullmatch(text)
    if not found:
        return Atom("unreadable", False, text)
    negated, name, sign, other = bool(found["negated"]), *found.group("name", "sign", "other")
    if not sign:
        return Atom("fact", negated, name)
    if sign == "=":
        return Atom("ruling" if "/" in name else "choice", negated, name, sign, other)
    return Atom("holder" if sign == ":" else "comparison", negated, name, sign, other)


def read_operand(written: object, entry: Entry, entries: Mapping[str, Entry]) -> Operand:
    """Return a number, dice, a figure of this entry or another, or else a stat's name."""
    if written is None or written == "unlimited":
        return Operand(written, UNLIMITED if written else None)
    if not isinstance(written, str) or _NUMBER.fullmatch(written) or is_dice(written):
        return Operand(written, _constant(written))
    other, _, name = written.rpartition(".")
    owner = entries.get(other if "/" in other else f"{entry['pack']}/{other}") if other else entry
    if owner and name in (figures := owner["figures"]):
        return Operand(figures[name], _constant(figures[name]), (owner, name))
    return Operand(written, None)


def clauses_of(conditional: WrittenEffect | Grant) -> tuple[str, ...]:
    """Return an effect's or a grant's clauses, for and against."""
    unless = conditional.get("unless")
    return *conditional.get("when", ()), *(unless if isinstance(unless, list) else ())


def atoms_of(conditional: WrittenEffect | Grant) -> Iterator[Atom]:
    """Yield all that an effect's or a grant's clauses ask about."""
    for clause in clauses_of(conditional):
        yield from read_clause(clause)


def names_read(conditional: WrittenEffect | Grant, entry: Entry) -> set[str]:
    """Return the facts, stats and inputs that an effect or a grant depends on."""
    atoms = [atom for atom in atoms_of(conditional) if atom.kind not in ("holder", "ruling")]
    operands = [value for key, value in conditional.items() if key in OPERAND_KEYS]
    operands += [atom.other for atom in atoms if atom.kind == "comparison"]
    named = {each for each in operands if isinstance(each, str)} - entry["figures"].keys()
    return named.union(atom.name for atom in atoms)


def _constant(written: object) -> Number | Odds[int] | None:
    if isinstance(written, int | float):
        return exact(written)
    text = str(written)
    if _NUMBER.fullmatch(text):
        return exact(float(text))
    return roll(text) if is_dice(text) else None


def assumption(figure: tuple[Entry, str] | None) -> tuple[str, str] | None:
    """Return an entry's id and a figure's name, if the source does not give that figure."""
    if figure and figure[0].get("known", {}).get(figure[1]) == "assumed":
        return figure[0]["id"], figure[1]
    return None
