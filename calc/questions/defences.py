"""Telling apart the loadouts that an attack can tell apart, so that equal ones are tried once."""

from collections.abc import Iterable, Iterator

from ..effects.effect import is_general
from ..effects.kits import Kit, kits_of
from ..rulebook import Rules
from ..rulebook.clauses import atoms_of
from ..rulebook.values import Values, name_in, names_in
from . import choices
from .ways_to_arm import Hands, weapons_named

_EITHER, _EACH = "target-holds", ("target-main-hand", "target-off-hand")
_WHO = ("race", "profile", "skills", "equipment")
_ARMS = ("owns", "weapon", "off-hand")
_EVERYONE = ""


class Defences:
    """The loadouts of one defender against one attacker, each given by its own inputs."""

    def __init__(self, rules: Rules, defender: Values, attacker: Values) -> None:
        self._rules = rules
        kits = (*_kits(rules, defender, _WHO), *_kits(rules, attacker, _WHO + _ARMS))
        self._asked = self._asked_by([_EVERYONE, *(key for kit in kits for key in kit.entries)])

    def _asked_by(self, entries: Iterable[str]) -> set[tuple[str, str]]:
        asking = self._rules.derived("asked of a target's hands", lambda: _asking(self._rules))
        return {each for entry in entries for each in asking.get(entry, ())}

    def of(self, hands: Hands) -> tuple[object, ...]:
        """Return all that an attack can tell of some hands. Equal ones defend alike."""
        held = [
            (holder, kits_of(self._rules).of(weapon))
            for name, holder in zip(hands, _EACH, strict=True)
            for weapon in weapons_named(self._rules, (name,))
        ]
        asked = self._asked | self._asked_by(key for _, kit in held for key in kit.entries)
        marks = {
            (whose, tag)
            for holder, kit in held
            for whose, tag in asked
            if whose in (_EITHER, holder) and tag in kit.tags
        }
        effects = {e.id for _, kit in held for listed in kit.against.values() for e in listed}
        return frozenset(marks), frozenset(effects)

    def distinct(self, ways: list[Hands]) -> list[Hands]:
        """Return the first of each set of ways that defend alike."""
        kept: dict[object, Hands] = {}
        for hands in ways:
            kept.setdefault(self.of(hands), hands)
        return list(kept.values())


def _kits(rules: Rules, values: Values, names: tuple[str, ...]) -> Iterator[Kit]:
    for name in names:
        for each in filter(None, (name_in(values, name), *names_in(values, name))):
            if entry := choices.find(rules, "owned" if name in _ARMS else name, each):
                yield kits_of(rules).of(entry)


def _asking(rules: Rules) -> dict[str, set[tuple[str, str]]]:
    """Return what each entry's effects ask about a target's hands."""
    found: dict[str, set[tuple[str, str]]] = {}
    for entry, effect in choices.effects_in_force(rules):
        is_for_all = is_general(entry, effect) or effect not in entry.get("effects", ())
        for atom in atoms_of(effect):
            if atom.name in (_EITHER, *_EACH):
                asker = _EVERYONE if is_for_all else entry["id"]
                found.setdefault(asker, set()).add((atom.name, atom.other))
    return found
