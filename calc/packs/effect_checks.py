"""Finding effects that could never work: unknown names, and operands of the wrong kind."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from ..dice import Odds
from ..effects.clauses import Atom, read_clause, read_operand
from ..effects.stacking import OPERATIONS
from ..effects.vocabulary import ASKED, DICE_STATS, FACTS, HOLDERS, ROLES, STATS, WEAPON_TAGS
from ..questions.catalogue import BUILT_IN
from ..rulebook import Rulebook
from ..rulebook.entries import Entry
from ..untyped import Json
from .nodes import Fault, Steps
from .problems import quote

_SEE_MANUAL = "The manual's pack format lists the names."


def effect_problems(rulebook: Rulebook) -> Iterator[tuple[str, Fault]]:
    """Yield each fault with the id of its entry."""
    linter = _Linter(rulebook)
    for entry in rulebook.entries.values():
        for fault in linter.problems(entry):
            yield entry["id"], fault


def _clauses(entry: Entry) -> Iterator[tuple[Steps, str]]:
    for field in ("effects", "traits", "races"):
        for index, item in enumerate(entry.get(field, ())):
            for key in ("when", "unless"):
                for clause in item.get(key, ()):
                    yield (field, index, key), clause


def _operands(effect: Json) -> list[str]:
    return [key for key in (*OPERATIONS, "per", "needs") if key in effect]


def _takes_dice(effect: Json, key: str) -> bool:
    return key == "set" and effect.get("change") in DICE_STATS


def needs_a_number(entry: Entry, figure: str) -> bool:
    """Return whether one of an entry's effects could not use dice for a figure."""
    return any(
        effect[key] == figure and not _takes_dice(effect, key)
        for effect in entry.get("effects", ())
        for key in _operands(effect)
    )


class _Linter:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        entries = rulebook.entries.values()
        effects = [effect for entry in entries for effect in entry.get("effects", ())]
        declared = [each for entry in entries for each in entry.get("inputs", ())]
        self.choices = {name: list(field.options) for name, field in BUILT_IN.items()}
        for each in declared:
            self.choices.setdefault(each["name"], []).extend(each.get("options", ()))
        for entry_type in ("test", "hazard"):
            self.choices[entry_type] = [e["slug"] for e in entries if e["type"] == entry_type]
        self.stats = {*STATS, *self.choices, *(e["change"] for e in effects if "change" in e)}
        self.facts = {*FACTS, *self.stats, *(e["grant"] for e in effects if "grant" in e)}
        self.tags = {*WEAPON_TAGS, "melee", "missile", *rulebook.entries}
        self.tags |= {entry["slug"] for entry in entries}
        atoms = [a for entry in entries for _, c in _clauses(entry) for a in read_clause(c)]
        self.read = {name for atom in atoms for name in (atom.name, atom.other)}
        self.read |= {str(effect[key]) for effect in effects for key in _operands(effect)}

    def problems(self, entry: Entry) -> Iterator[Fault]:
        for path, clause in _clauses(entry):
            for atom in read_clause(clause):
                yield from self._atom(entry, path, atom)
        for index, effect in enumerate(entry.get("effects", ())):
            yield from self._effect(entry, ("effects", index), effect)

    def _effect(self, entry: Entry, path: Steps, effect: Json) -> Iterator[Fault]:
        if "change" in effect and effect["change"] not in self.read:
            known = {*STATS, *self.choices}
            yield from _unknown((*path, "change"), "stat", effect["change"], known)
        if "grant" in effect and effect["grant"] not in self.read:
            yield from _unknown((*path, "grant"), "fact", effect["grant"], {*ASKED, *self.choices})
        if "use" in effect:
            yield from _unknown((*path, "use"), "role", effect["use"], ROLES)
        for key in _operands(effect):
            yield from self._operand(entry, (*path, key), effect[key], _takes_dice(effect, key))

    def _operand(
        self, entry: Entry, path: Steps, written: object, takes_dice: bool = False
    ) -> Iterator[Fault]:
        operand = read_operand(written, entry, self.rulebook.entries)
        if isinstance(operand.value, Odds) and not takes_dice:
            stats = ", ".join(sorted(DICE_STATS))
            yield (
                path,
                f'"{operand.written}" is dice, which can only be set on {stats}.',
                _SEE_MANUAL,
            )
        elif operand.value is None and operand.figure:
            yield path, f'the figure "{written}" is "{operand.written}", not a number.', _SEE_MANUAL
        elif operand.value is None:
            known = {*self.stats, *entry["figures"]}
            yield from _unknown(path, "figure, stat or input", str(written), known)

    def _atom(self, entry: Entry, path: Steps, atom: Atom) -> Iterator[Fault]:
        if atom.kind == "unreadable":
            yield path, f'cannot read the clause "{atom.name}". For "and", use a list.', _SEE_MANUAL
        elif atom.kind == "fact":
            yield from _unknown(path, "fact", atom.name, self.facts)
        elif atom.kind == "holder":
            yield from _unknown(path, "holder", atom.name, HOLDERS)
            yield from _unknown(path, "entry", atom.other, self.tags)
        elif atom.kind == "comparison":
            yield from _unknown(path, "stat or input", atom.name, self.stats)
            yield from self._operand(entry, path, atom.other)
        elif atom.kind == "ruling":
            yield from _unknown(path, "ruling", atom.name, self.rulebook.rulings)
            if ruling := self.rulebook.rulings.get(atom.name):
                options = [option["id"] for option in ruling["options"]]
                yield from _unknown(path, "option", atom.other, options)
        else:
            yield from _unknown(path, "input", atom.name, self.choices, self.rulebook.rulings)
            if options := self.choices.get(atom.name, []):
                yield from _unknown(path, "option", atom.other, options)


def _unknown(
    path: Steps, what: str, name: str, known: Iterable[str], also_like: Iterable[str] = ()
) -> Iterator[Fault]:
    if name not in known:
        like = get_close_matches(name, sorted({*known, *also_like}), n=2)
        advice = f"Did you mean {' or '.join(map(quote, like))}?" if like else _SEE_MANUAL
        yield path, f'unknown {what} "{name}".', advice
