"""Turning clauses into tests that can be run on a situation."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Protocol

from ..dice import Odds
from ..exact import Number
from ..rulebook.clauses import Atom, Operand, read_clause, read_operand
from ..rulebook.entries import Entry
from ..rulebook.values import Values
from .vocabulary import HOLDERS, TOLD

_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_OF_THE_TARGET = {name: f"target-{name}" for name in HOLDERS if f"target-{name}" in HOLDERS}
_OTHER_SIDE = _OF_THE_TARGET | {theirs: own for own, theirs in _OF_THE_TARGET.items()}


class Known(Protocol):
    """What a test may ask."""

    inputs: Values

    def __getitem__(self, name: str, /) -> object: ...
    def number(self, stat: str) -> Number | None: ...
    def carries(self, holder: str, tag: str) -> bool: ...
    def option(self, ruling: str) -> str: ...
    def operand(self, operand: Operand) -> Number | Odds[int] | None: ...
    def note_distance(self, inches: Number) -> None: ...


Test = Callable[[Known], object]


class Condition:
    """A clause, and whether it has to be true (``when``) or false (``unless``).

    Attributes:
        fact: The fact that it tests, if it is no more than that.
    """

    __slots__ = ("atoms", "entry", "fact", "is_ruling", "test", "wanted")

    def __init__(
        self, entries: Mapping[str, Entry], entry: Entry, atoms: list[Atom], wanted: bool
    ) -> None:
        self.atoms = atoms
        self.entry, self.wanted = entry, wanted
        self.is_ruling = any(atom.kind == "ruling" for atom in atoms)
        is_fact = len(atoms) == 1 and atoms[0].kind == "fact" and not atoms[0].negated
        self.fact = atoms[0].name if is_fact else ""
        tests = [_signed(_test(entries, entry, atom), atom.negated) for atom in atoms]
        self.test = tests[0] if len(tests) == 1 else _any_of(tests)

    @property
    def is_context(self) -> bool:
        """Whether it only says which calculation the effect belongs to."""
        return all(a.name in TOLD or a.name in ("test", "hazard") for a in self.atoms)


def conditions_of(
    entries: Mapping[str, Entry], entry: Entry, when: Iterable[str], unless: Iterable[str] = ()
) -> tuple[Condition, ...]:
    """Return an effect's conditions, with rulings last so that few are ever consulted."""
    found = [Condition(entries, entry, read_clause(clause), True) for clause in when]
    found += (Condition(entries, entry, read_clause(clause), False) for clause in unless)
    return in_order(found)


def turned_round(entries: Mapping[str, Entry], condition: Condition) -> Condition:
    """Return a condition as the target would put it: ``has`` and ``target-has`` change places."""
    atoms = [
        atom._replace(name=_OTHER_SIDE.get(atom.name, atom.name)) if atom.kind == "holder" else atom
        for atom in condition.atoms
    ]
    return Condition(entries, condition.entry, atoms, condition.wanted)


def in_order(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    """Move rulings to the end."""
    return tuple(sorted(conditions, key=operator.attrgetter("is_ruling")))


def _any_of(tests: list[Test]) -> Test:
    def any_holds(known: Known) -> bool:
        for test in tests:  # noqa: SIM110 (a generator takes twice as long)
            if test(known):
                return True
        return False

    return any_holds


def _signed(test: Test, negated: bool) -> Test:
    return (lambda known: not test(known)) if negated else test


def _test(entries: Mapping[str, Entry], entry: Entry, atom: Atom) -> Test:
    name, other = atom.name, atom.other
    if atom.kind == "holder":
        return operator.methodcaller("carries", name, other)
    if atom.kind == "ruling":
        return lambda known: known.option(name) == other
    if atom.kind == "choice":
        return lambda known: str(known.inputs.get(name)) == other
    if atom.kind == "comparison":
        return _comparison(atom, read_operand(other, entry, entries))
    return lambda known: known[name]


def _comparison(atom: Atom, operand: Operand) -> Test:
    name, compare = atom.name, _COMPARE[atom.sign]

    def test(known: Known) -> object:
        left = known.number(name)
        right = None if left is None else known.operand(operand)
        if left is None or right is None or isinstance(right, Odds):
            return False
        if name == "distance":
            known.note_distance(right)
        return compare(left, right)

    return test
