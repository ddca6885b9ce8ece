"""Which entries a rule bears on, as its effects tell.

An effect bears on the most particular thing that fits, and on nothing wider:

1. what its conditions single out: a weapon, a skill, a test, or a case that a rule deals with;
2. the base game's rule that lays down its stat, its role or its roll;
3. the rules that ask for the fact that it grants, or the stat that it changes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..effects.effect import EVERYWHERE, is_general
from ..effects.vocabulary import FACTS
from ..effects.wording import STEP_STATS
from ..rulebook import BASE_PACK, Rulebook
from ..rulebook.clauses import Atom, atoms_of, names_read, read_clause
from ..rulebook.entries import Entry, WrittenEffect
from ..rulebook.steps import STEPS

# The engine's names that are about another of its names, though no effect says so.
_GOES_WITH = {
    "off-hand-attack": "off-hand-attacks",
    "only-hand": "off-hand-attacks",
    "critical-hit": "critical-table",
    "no-running": "pace",
    "never-runs": "pace",
    "bottle": "bottle-rule",
}
# The roll that a stat is part of, where its name does not start with the roll's.
_PART_OF = dict.fromkeys(("armour-bonus", "total-save", "save-roll"), "armour")
_PART_OF["test-share"] = "bottle"
# A question is of one of these kinds at most.
_KINDS = frozenset(("shooting", "melee", "casting", "psychology", "bottle", "hazards"))
_ANY_QUESTION = _KINDS | {"attack", "darkness", "harm", "duel", "ranking"}
_NAMES_AN_ENTRY = ("test", "hazard", "scenario", "spell", "race", "target-race")

_Owned = tuple[Entry, WrittenEffect]


def _name(effect: WrittenEffect) -> str:
    return effect.get("change") or effect.get("grant") or effect.get("use") or ""


def _wanted(effect: WrittenEffect) -> Iterator[Atom]:
    """Yield what an effect's conditions ask to be so."""
    for atoms in map(read_clause, effect.get("when", ())):
        if not any(atom.negated for atom in atoms):
            yield from atoms


def _roll(effect: WrittenEffect) -> str:
    name = _name(effect)
    if name in STEP_STATS:
        return STEP_STATS[name][0].name
    first = name.removeprefix("auto-").partition("-")[0]
    return effect.get("roll") or _PART_OF.get(name) or (first if first in STEPS else "")


def _kinds(entry: Entry, effect: WrittenEffect) -> frozenset[str]:
    """Return the kinds of question in which an effect can count."""
    asked = {atom.other if atom.kind == "holder" else atom.name for atom in _wanted(effect)}
    asked |= {"shooting"} if "missile" in asked else set()
    for each in entry.get("inputs", ()):
        if each["name"] in asked and not asked & _KINDS:
            asked.update(each["calculators"])
    return (_KINDS & asked or _KINDS) - set(effect.get("unless", ()))


def _is_plain(effect: WrittenEffect) -> bool:
    """Return whether an effect holds for everybody, in its kind of question."""
    return all(atom.kind == "ruling" or atom.name in _ANY_QUESTION for atom in _wanted(effect))


class Bearings:
    """Indexes a rulebook's general effects once."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._of_slug: defaultdict[str, list[Entry]] = defaultdict(list)
        self._of_name: defaultdict[str, list[_Owned]] = defaultdict(list)
        self._of_roll: defaultdict[str, list[_Owned]] = defaultdict(list)
        self._readers: defaultdict[str, list[_Owned]] = defaultdict(list)
        for entry in rulebook.upgraded.values():
            self._of_slug[entry["slug"]].append(entry)
            for effect in entry.get("effects", ()):
                if _name(effect) and is_general(entry, effect):
                    self._index(entry, effect)
                for name in names_read(effect, entry) if is_general(entry, effect) else ():
                    self._readers[name].append((entry, effect))

    def _index(self, entry: Entry, effect: WrittenEffect) -> None:
        self._of_name[_name(effect)].append((entry, effect))
        is_ruled = any(atom.kind == "ruling" for atom in atoms_of(effect))
        lays_down = "set" in effect or "use" in effect
        if lays_down and entry["pack"] == BASE_PACK and _is_plain(effect) and not is_ruled:
            self._of_roll[_roll(effect)].append((entry, effect))

    def of(self, entry: Entry) -> Iterator[_Owned]:
        """Yield each entry that a rule bears on, with the effect and all its conditions there."""
        replaced = [self._rulebook.upgraded[old] for old in entry.get("replaces", ())]
        restated = {_name(each) for old in replaced for each in old.get("effects", ())}
        for effect in entry.get("effects", ()):
            takes_a_role = "use" in effect and is_general(entry, effect)
            says = _name(effect) or effect.get("forbid")
            if (entry["type"] in EVERYWHERE or takes_a_role) and says and says not in restated:
                found = self._borne_on(entry, effect)
                yield from (each for each in found if self._is_changed(each[0], entry))

    def _is_changed(self, other: Entry, by: Entry) -> bool:
        """Within a pack, only an optional rule changes another: the rest are one text."""
        if by["pack"] in (other["pack"], BASE_PACK):
            return by.get("optional", False) and not other.get("optional")
        return other["id"] not in by.get("replaces", ())

    def _borne_on(self, entry: Entry, effect: WrittenEffect) -> list[_Owned]:
        name = _name(effect)
        kinds, near = _kinds(entry, effect), self._near(entry)
        readers = [
            other
            for other, theirs in self._readers[name]
            if other["type"] in EVERYWHERE
            and kinds & _kinds(other, theirs)
            and (other["pack"] in near or "grant" in effect)
        ]
        is_own_fact = "grant" in effect and name not in FACTS and "roll" not in effect
        if is_own_fact and all(each["pack"] == entry["pack"] for each in readers):
            # It counts through the effects that ask for it.
            return [(each, effect) for each in readers]
        particular = list(self._singled_out(entry, effect, effect, {name}))
        if "use" not in effect and (particular or "replaces" in entry):
            return particular
        wider = self._laying_down(entry, effect) or readers
        return particular + [(each, effect) for each in wider]

    def _near(self, entry: Entry) -> tuple[str, ...]:
        return entry["pack"], *self._rulebook.packs[entry["pack"]].get("requires", ()), BASE_PACK

    def _singled_out(
        self, entry: Entry, effect: WrittenEffect, asking: WrittenEffect, seen: set[str]
    ) -> Iterator[_Owned]:
        """Follow the conditions of an effect, and those of the pack's grants that it asks for."""
        for atom in _wanted(asking):
            if atom.kind == "holder" or (atom.kind == "choice" and atom.name in _NAMES_AN_ENTRY):
                yield from ((each, effect) for each in self._named(atom))
            elif atom.name in _GOES_WITH:
                yield from ((each, effect) for each in self._owners(_GOES_WITH[atom.name]))
            elif atom.kind in ("fact", "choice") and atom.name not in _ANY_QUESTION | seen:
                seen.add(atom.name)
                yield from ((each, effect) for each in self._dealing_with(entry, effect, atom))
                for owner, grant in self._of_name[atom.name]:
                    if owner["pack"] == entry["pack"] and "grant" in grant:
                        both = effect.copy()
                        both["when"] = [*effect.get("when", ()), *grant.get("when", ())]
                        yield from self._singled_out(entry, both, grant, seen)

    def _named(self, atom: Atom) -> Iterable[Entry]:
        if atom.other in self._rulebook.upgraded:
            return [self._rulebook.upgraded[atom.other]]
        found = self._of_slug.get(atom.other, [])
        if atom.kind == "holder":
            return [each for each in found if each["type"] not in EVERYWHERE]
        return [each for each in found if each["type"] == atom.name.removeprefix("target-")]

    def _dealing_with(self, entry: Entry, effect: WrittenEffect, case: Atom) -> Iterator[Entry]:
        """Yield the rules that change the same stat or roll in the same case."""
        same = _roll(effect) or _name(effect)
        owned = self._readers[case.name] if case.kind == "fact" else self._of_name[_name(effect)]
        for other, theirs in owned:
            is_alike = (_roll(theirs) or _name(theirs)) == same and case in _wanted(theirs)
            if is_alike and other["pack"] in self._near(entry)[1:]:
                yield other

    def _owners(self, name: str) -> list[Entry]:
        owned = [
            (each, effect) for each, effect in self._of_name[name] if each["pack"] == BASE_PACK
        ]
        rules = [(each, effect) for each, effect in owned if each["type"] in EVERYWHERE]
        return [each for each, _ in rules or owned]

    def _laying_down(self, entry: Entry, effect: WrittenEffect) -> list[Entry]:
        name, kinds = _name(effect), _kinds(entry, effect)
        if name in _GOES_WITH:
            return self._owners(_GOES_WITH[name])
        # Two modifiers to one roll stand side by side, and neither changes the other.
        same = [
            (other, theirs)
            for other, theirs in self._of_name[name]
            if other["pack"] in self._near(entry)[1:]
            and "add" not in theirs
            and (other["type"] in EVERYWHERE or "use" in theirs or "set" in theirs)
        ]
        roll = _roll(effect)
        plain = [(other, theirs) for other, theirs in same if _is_plain(theirs)]
        for owned in (plain, self._of_roll[roll] if roll else [], same):
            if found := [other for other, theirs in owned if kinds & _kinds(other, theirs)]:
                return found
        return []
