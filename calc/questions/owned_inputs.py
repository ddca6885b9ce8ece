"""Inputs that belong to one weapon, test or hazard, and count for nothing without it."""

from collections.abc import Iterator

from ..effects.effect import EVERYWHERE, SUPPLIED_BY, lost_figures
from ..effects.kits import kits_of
from ..effects.workings import Line, Workings
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.values import Value, Values, name_in
from . import choices
from .catalogue import OF_THE_WEAPON
from .field import Field
from .question import Question

_FIGURES = {name: figure for figure, name in SUPPLIED_BY.items()}


def for_other_weapons(question: Question, workings: Workings) -> dict[str, Value]:
    """Return the values without what was given for the question's own weapon."""
    rules, values = question.rules, question.values()
    dropped = set(OF_THE_WEAPON)
    for field in _particular(question):
        readers = _readers(rules, field)
        is_shared = field.name.startswith("target-") or readers & in_play(
            question, values | {"weapon": None}
        )
        # With no weapon named, it was given for those that ask for it.
        is_for_one = "weapon" in question.given or readers & in_play(question, values)
        if is_for_one and not is_shared:
            dropped.add(field.name)
        else:
            workings.applied |= readers
    return values | {name: question.form.defaults[name] for name in dropped & values.keys()}


def idle_inputs(question: Question, workings: Workings) -> Iterator[Line]:
    """Yield a line for each input that was given for something that is not in the question."""
    rules, fields = question.rules, question.form.fields
    for field in (fields[name] for name in question.given if fields[name].base_name in _FIGURES):
        sides = _sides(question, field)
        held = (name_in(side, hand) for side in sides for hand in ("weapon", "off-hand"))
        weapons = [weapon for name in held if (weapon := rules.find("weapon", name))]
        if weapons and not any(_lacks(rules, each, _FIGURES[field.base_name]) for each in weapons):
            yield weapons[0]["id"], _nothing(field, "this weapon needs no agreed figure")
    for field in _particular(question):
        met = workings.applied.union(*(in_play(question, s) for s in _sides(question, field)))
        if met.isdisjoint(_readers(rules, field)):
            owner = next(filter(rules.entries.__contains__, field.owners))
            yield owner, _nothing(field, "the rule that asks for it is not in play")


def _nothing(field: Field, why: str) -> str:
    whose = f"{field.group}: " * bool(field.prefix)
    return f"{whose}“{field.label}” counts for nothing, because {why}."


def _lacks(rules: Rules, weapon: Entry, figure: str) -> bool:
    if figure != "template":
        return figure in lost_figures(weapon)
    effects = kits_of(rules).of(weapon).own
    return "lobbed" in effects and "template" not in effects


def _sides(question: Question, field: Field) -> list[Values]:
    """Return the values of each warrior that an input counts for."""
    prefixes = [field.prefix] if field.prefix else sorted(question.form.prefixes)
    return [question.values(prefix) for prefix in prefixes]


def _particular(question: Question) -> Iterator[Field]:
    """Yield the declared inputs that were set, and that no rule reads for every warrior."""
    rules = question.rules
    for name, value in question.given.items():
        field = question.form.fields[name]
        is_set = field.owners and value is not False and value != field.default
        if is_set and any(map(rules.entries.__contains__, field.owners)):
            is_general = choices.is_read_for_everyone(rules, field.base_name) or any(
                rules.patched[owner]["type"] in EVERYWHERE for owner in _readers(rules, field)
            )
            if not is_general:
                yield field


def _readers(rules: Rules, field: Field) -> set[str]:
    """Return the ids of the entries in force that declare an input or read it."""
    return {
        *filter(rules.entries.__contains__, field.owners),
        *(entry["id"] for entry, _ in choices.reading(rules, field.base_name)),
    }


def in_play(question: Question, values: Values) -> set[str]:
    """Return the ids of the entries that the inputs name, with all that they bring."""
    rules = question.rules
    found: set[str] = set()
    for name, source in question.form.sources.items():
        if (value := values[name]) and name != "targets":
            for each in value if isinstance(value, tuple) else (str(value),):
                if entry := choices.find(rules, source, each):
                    found.update(kits_of(rules).of(entry).entries)
    return found
