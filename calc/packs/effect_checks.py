"""Finding effects that could never work: unknown names, and operands of the wrong kind."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from ..dice import Odds
from ..effects.general import AUTOMATIC
from ..effects.vocabulary import (
    ASKED,
    DICE_STATS,
    FACTS,
    HOLDERS,
    ROLES,
    STATS,
    TOLD_CHOICES,
    WEAPON_TAGS,
)
from ..effects.wording import STEP_STATS
from ..questions.catalogue import BUILT_IN
from ..rolls.plan import OUTCOMES
from ..rulebook import Rulebook
from ..rulebook.clauses import OPERAND_KEYS, Atom, names_read, read_clause, read_operand
from ..rulebook.entries import Entry, Grant, WrittenEffect
from ..rulebook.format_1 import OLD_FACTS, OLD_MARKS, OLD_ROLES, OLD_STATS
from ..rulebook.kinds import every_effect
from ..rulebook.steps import INJURY, OPERATIONS, STEPS, spelt_out
from .mark_checks import mark_problems
from .nodes import Fault, Steps
from .problems import quote

_SEE_MANUAL = "The manual's pack format lists the names."
_TABLES = [step.table for step in STEPS.values() if "table" in step.operations]
_STEP_FACTS = {
    step.fact(operation, word)
    for step in STEPS.values()
    for operation, words in OPERATIONS.items()
    for word in words
    if step.takes(operation, word)
}
_BESIDE_A_ROLL = {"roll", "when", "unless", "side", "text", "per", "fallback", "grant", "as"}


def roll_problems(written: WrittenEffect) -> Iterator[tuple[str, str, str]]:
    """Yield each field of an effect that does not suit its step, with a message and advice."""
    given = {key: value for key, value in written.items() if key in OPERATIONS}
    step = STEPS.get(written.get("roll", ""))
    if step is None:
        for key in {*given, *{"as"} & written.keys()} - {"add", "needs"}:
            yield key, f"{quote(key)} is said of a roll.", 'Name one, as in "roll: hit".'
        return
    advice = f"The {step.title} takes: {', '.join(step.operations).replace('=', ': ')}."
    for key in written.keys() - given.keys() - _BESIDE_A_ROLL:
        yield key, f'{quote(key)} does not go with "roll".', advice
    for key, value in given.items():
        if not step.takes(key, value):
            yield key, f"the {step.title} has no {quote(f'{key}: {value}')}.", advice
    if not given:
        yield "roll", f"nothing is said of the {step.title}.", advice
    for one, other in (("natural", "grant"), ("treat", "as")):
        if (one in written) != (other in written):
            yield "roll", f"{quote(one)} and {quote(other)} go together.", "Give both."
    if written.get("natural") in (0, 1):
        yield "natural", '"natural" means that roll or more, which any is.', "Give 2 or more."
    if step is INJURY and not {written.get("treat"), written.get("as")} <= {None, *OUTCOMES[1:]}:
        yield "treat", "that is not an injury.", f"Use one of: {', '.join(OUTCOMES[1:])}."


def placed_effects(entry: Entry) -> Iterator[tuple[Steps, Entry, WrittenEffect]]:
    """Yield each effect that a pack wrote, with where it stands and the figures that it may use."""
    for index, effect in enumerate(entry.get("effects", ())):
        if (place := effect.get("place", index)) >= 0:
            yield ("effects", place), entry, effect
    for number, row in enumerate(entry.get("rows", ())):
        owner: Entry = {**entry, "figures": entry["figures"] | row.get("figures", {})}
        for index, effect in enumerate(row.get("effects", ())):
            yield ("rows", number, "effects", effect.get("place", index)), owner, effect


def effect_problems(rulebook: Rulebook, ids: Iterable[str]) -> Iterator[tuple[str, Fault]]:
    """Yield each fault of some entries, with the id of its entry."""
    linter = _Linter(rulebook)
    for entry in map(rulebook.upgraded.__getitem__, ids):
        for fault in linter.problems(entry):
            yield entry["id"], fault


def _operands(effect: WrittenEffect) -> list[tuple[str, object]]:
    return [(key, value) for key, value in effect.items() if key in OPERAND_KEYS]


def _takes_dice(effect: WrittenEffect, key: str) -> bool:
    return key == "set" and effect.get("change") in DICE_STATS


def needs_a_number(effects: Iterable[WrittenEffect], figure: str) -> bool:
    """Return whether one of an entry's effects could not use dice for a figure."""
    return any(
        operand == figure and not _takes_dice(effect, key)
        for written in effects
        for effect in ([written] if "change" in written else spelt_out(written))
        for key, operand in _operands(effect)
    )


def as_yaml(effect: WrittenEffect) -> str:
    """Return an effect as a pack would write it."""
    fields = ", ".join(f"{key}: {value}" for key, value in effect.items())
    return "{" + fields.replace("'", "").replace(": True", ": true") + "}"


class _Linter:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        entries = rulebook.upgraded.values()
        effects = [effect for entry in entries for effect in every_effect(entry)]
        self.choices = {name: list(field.options) for name, field in BUILT_IN.items()}
        self.choices |= {name: list(options) for name, options in TOLD_CHOICES.items()}
        self.no_numbers = {n for n, field in BUILT_IN.items() if field.most is None} | {"save"}
        for each in (each for entry in entries for each in entry.get("inputs", ())):
            self.choices.setdefault(each["name"], []).extend(each.get("options", ()))
            if each.get("kind", "flag") in ("flag", "choice"):
                self.no_numbers.add(each["name"])
        for entry_type in ("test", "hazard"):
            self.choices[entry_type] = [e["slug"] for e in entries if e["type"] == entry_type]
        self.changeable = {*STATS, *STEP_STATS, *self.choices}
        self.stats = self.changeable | {each["change"] for each in effects if "change" in each}
        self.facts = {*FACTS, *_STEP_FACTS, *self.stats, *(f"outcome-{each}" for each in OUTCOMES)}
        self.facts |= {each["grant"] for each in effects if "grant" in each}
        self.tags = {*WEAPON_TAGS, "melee", "missile", *rulebook.entries}
        self.tags |= {entry["slug"] for entry in entries}
        self.read = {
            name
            for entry in entries
            for each in (*every_effect(entry), *entry.get("traits", ()), *entry.get("races", ()))
            for name in names_read(each, entry)
        }

    def problems(self, entry: Entry) -> Iterator[Fault]:
        self.is_old = self.rulebook.packs[entry["pack"]]["format"] == 1
        for field, grants in (
            ("traits", entry.get("traits", ())),
            ("races", entry.get("races", ())),
        ):
            for index, grant in enumerate(grants):
                yield from self._clauses(entry, (field, index), grant)
        for path, owner, effect in placed_effects(entry):
            yield from self._clauses(owner, path, effect)
            yield from self._effect(owner, path, effect)

    def _clauses(self, entry: Entry, path: Steps, item: WrittenEffect | Grant) -> Iterator[Fault]:
        for key, clauses in item.items():
            for clause in (
                clauses if key in ("when", "unless") and isinstance(clauses, list) else ()
            ):
                for atom in read_clause(clause):
                    yield from self._atom(entry, (*path, key), atom)

    def _effect(self, entry: Entry, path: Steps, effect: WrittenEffect) -> Iterator[Fault]:
        stat, fact = effect.get("change"), effect.get("grant")
        if stat in self.no_numbers and not self.is_old:
            yield (*path, "change"), *about_input(stat or "")
        elif stat and stat not in self.read:
            yield from self._unknown((*path, "change"), "stat", stat, self.changeable)
        is_of_a_step = "roll" in effect and "natural" not in effect
        if fact and not is_of_a_step and fact not in self.read:
            known = {*ASKED, *self.choices, *AUTOMATIC}
            yield from self._unknown((*path, "grant"), "fact", fact, known | self._old(OLD_FACTS))
        if "mark" in effect:
            # One that an old role became is as it always was.
            if not any(effect["mark"] is old for old in OLD_MARKS.values()):
                yield from mark_problems(self.rulebook, entry, path, effect)
        elif "use" in effect:
            roles = (*ROLES, *_TABLES, *self._old(OLD_ROLES))
            yield from self._unknown((*path, "use"), "role", effect["use"], roles)
        for key, operand in _operands(effect):
            yield from self._operand(entry, (*path, key), operand, _takes_dice(effect, key))

    def _old(self, names: Iterable[str]) -> set[str]:
        return set(names if self.is_old else ())

    def _operand(
        self, entry: Entry, path: Steps, written: object, takes_dice: bool = False
    ) -> Iterator[Fault]:
        operand = read_operand(written, entry, self.rulebook.entries)
        if isinstance(operand.value, Odds) and not takes_dice:
            stats = ", ".join(sorted(DICE_STATS))
            message = f'"{operand.written}" is dice, which can only be set on {stats}.'
            yield path, message, _SEE_MANUAL
        elif operand.value is None and operand.figure:
            yield path, f'the figure "{written}" is "{operand.written}", not a number.', _SEE_MANUAL
        elif operand.value is None:
            known = {*self.stats, *entry["figures"]}
            yield from self._unknown(path, "figure, stat or input", str(written), known)

    def _atom(self, entry: Entry, path: Steps, atom: Atom) -> Iterator[Fault]:
        unknown = self._unknown
        if atom.kind == "unreadable":
            yield path, f'cannot read the clause "{atom.name}". For "and", use a list.', _SEE_MANUAL
        elif atom.kind == "fact":
            yield from unknown(path, "fact", atom.name, self.facts | self._old(OLD_FACTS))
        elif atom.kind == "holder":
            yield from unknown(path, "holder", atom.name, HOLDERS)
            yield from unknown(path, "entry", atom.other, self.tags)
        elif atom.kind == "comparison":
            yield from unknown(path, "stat or input", atom.name, self.stats)
            yield from self._operand(entry, path, atom.other)
        elif atom.kind == "ruling":
            yield from unknown(path, "ruling", atom.name, self.rulebook.rulings)
            if ruling := self.rulebook.rulings.get(atom.name):
                options = [option["id"] for option in ruling["options"]]
                yield from unknown(path, "option", atom.other, options)
        else:
            yield from unknown(path, "input", atom.name, self.choices, self.rulebook.rulings)
            if options := self.choices.get(atom.name, []):
                yield from unknown(path, "option", atom.other, options)

    def _unknown(
        self, path: Steps, what: str, name: str, known: Iterable[str], also_like: Iterable[str] = ()
    ) -> Iterator[Fault]:
        if name in known:
            return
        now = {**OLD_STATS, **OLD_ROLES}.get(name)
        if name in OLD_MARKS and path[-1] == "use":
            now = as_yaml({"mark": OLD_MARKS[name]})
        if name in OLD_FACTS:
            means = " and ".join(map(as_yaml, OLD_FACTS[name].means))
            now = means if path[-1] == "grant" else OLD_FACTS[name].holds
        like = get_close_matches(name, sorted({*known, *also_like}), n=2)
        advice = f"Did you mean {' or '.join(map(quote, like))}?" if like else _SEE_MANUAL
        is_renamed = now and not self.is_old
        yield (
            path,
            f'unknown {what} "{name}".',
            f"In format 2, write {now}." if is_renamed else advice,
        )


def about_input(name: str) -> tuple[str, str]:
    """Return what is wrong with changing an input that is no quantity, and what to write."""
    if name == "save":
        return (
            '"save" is the roll that the form gives, so adding to it makes the save worse.',
            "{roll: armour, add: 1} betters a save, and {roll: armour, needs: 5} gives one.",
        )
    if name == "parry":
        return (
            '"parry" is the tick box, not the roll.',
            "For the roll, write {roll: parry, add: …}.",
        )
    return f"{quote(name)} is not a number.", f"To tick a box, write {{grant: {name}}}."
