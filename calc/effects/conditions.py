"""Turning clauses into tests that can be run on a situation."""

import operator
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from ..dice import Odds
from ..exact import Number
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.values import Values
from .clauses import Atom, Operand, read_clause, read_operand
from .vocabulary import TOLD

_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Known(Protocol):
    """What a test may ask."""

    inputs: Values

    def holds(self, fact: str) -> bool: ...
    def number(self, stat: str) -> Number | None: ...
    def carries(self, holder: str, tag: str) -> bool: ...
    def option(self, ruling: str) -> str: ...
    def operand(self, operand: Operand) -> Number | Odds[int] | None: ...
    def note_distance(self, inches: Number) -> None: ...


Test = Callable[[Known], bool]


class Condition(NamedTuple):
    """A clause, and whether it has to be true (``when``) or false (``unless``)."""

    test: Test
    wanted: bool
    atoms: list[Atom]
    entry: Entry

    @property
    def is_ruling(self) -> bool:
        return any(atom.kind == "ruling" for atom in self.atoms)

    @property
    def is_context(self) -> bool:
        """Whether it only says which calculation the effect belongs to."""
        return all(a.name in TOLD or a.name in ("test", "hazard") for a in self.atoms)


def conditions_of(
    rules: Rules, entry: Entry, when: Iterable[str], unless: Iterable[str] = ()
) -> tuple[Condition, ...]:
    """Return an effect's conditions, with rulings last so that few are ever consulted."""
    found = [
        _condition(rules, entry, clause, wanted)
        for clauses, wanted in ((when, True), (unless, False))
        for clause in clauses
    ]
    return in_order(found)


def in_order(conditions: Iterable[Condition]) -> tuple[Condition, ...]:
    """Move rulings to the end."""
    return tuple(sorted(conditions, key=lambda condition: condition.is_ruling))


def changed_stats(rules: Rules) -> frozenset[str]:
    """Return every name that some effect changes."""
    if "changed" not in rules.shared:
        rules.shared["changed"] = frozenset(
            effect["change"]
            for entry in rules.patched.values()
            for effect in entry.get("effects", ())
            if "change" in effect
        )
    names: frozenset[str] = rules.shared["changed"]
    return names


def _condition(rules: Rules, entry: Entry, clause: str, wanted: bool) -> Condition:
    atoms = read_clause(clause)
    tests = [_signed(_test(rules, entry, atom), atom.negated) for atom in atoms]

    def any_holds(known: Known) -> bool:
        return any(test(known) for test in tests)

    return Condition(tests[0] if len(tests) == 1 else any_holds, wanted, atoms, entry)


def _signed(test: Test, negated: bool) -> Test:
    return (lambda known: not test(known)) if negated else test


def _test(rules: Rules, entry: Entry, atom: Atom) -> Test:
    name, other = atom.name, atom.other
    if atom.kind == "holder":
        return lambda known: known.carries(name, other)
    if atom.kind == "ruling":
        return lambda known: known.option(name) == other
    if atom.kind == "choice":
        return lambda known: str(known.inputs.get(name)) == other
    if atom.kind == "comparison":
        return _comparison(atom, read_operand(other, entry, rules.patched))
    if name in changed_stats(rules):
        return lambda known: bool(known.number(name))
    return lambda known: known.holds(name)


def _comparison(atom: Atom, operand: Operand) -> Test:
    name, compare = atom.name, _COMPARE[atom.sign]

    def test(known: Known) -> bool:
        left = known.number(name)
        right = None if left is None else known.operand(operand)
        if left is None or right is None or isinstance(right, Odds):
            return False
        if name == "distance":
            known.note_distance(right)
        return bool(compare(left, right))

    return test
