"""Putting a calculation's record into words: what was assumed, passed over and left out."""

from collections.abc import Iterable

from ..effects.conditions import Condition
from ..effects.effect import Effect
from ..effects.general import ENGINES_NAMES
from ..effects.workings import Line, Workings
from ..rulebook import BASE_PACK, Rules
from ..rulebook.clauses import Atom, read_operand
from ..rulebook.entries import Entry
from ..rulebook.text import label, plain, show_figure
from . import choices
from .answer_types import Reason
from .catalogue import BUILT_IN
from .owned_inputs import idle_inputs
from .question import Question

_SIGNS = {"<": "is under", "<=": "is at most", ">": "is over", ">=": "is at least", "=": "is"}
_MODIFIERS = {"hit": "to-hit modifier", "save": "save modifier", "total_save": "save modifier"}
_HOLDS = {
    "has": "the warrior has",
    "weapon": "the weapon is",
    "main-hand": "the main weapon is",
    "off-hand": "the off hand holds",
    "holds": "the warrior holds",
    "target-has": "the target has",
    "target-main-hand": "the target's main weapon is",
    "target-off-hand": "the target's off hand holds",
    "target-holds": "the target holds",
}


def lines(found: Iterable[Line]) -> list[Reason]:
    """Return lines as an answer holds them."""
    return [{"rule": rule, "text": text} for rule, text in found]


def trace(rules: Rules, workings: Workings) -> list[Reason]:
    """Return the trace as an answer holds it, with the headings of the lines that have any."""
    named = {rule for rule, _ in workings.trace}
    silent = {
        e.id: e.entry for e in workings.counted if e.id not in named and _is_owed_a_line(rules, e)
    }
    summaries = [(key, plain(each["summary"], each, rules.patched)) for key, each in silent.items()]
    every = [*workings.trace, *summaries]
    return [
        {**held, "headings": workings.headings[line]} if line in workings.headings else held
        for line, held in zip(every, lines(every), strict=True)
    ]


def _is_owed_a_line(rules: Rules, effect: Effect) -> bool:
    """Return whether an effect with no words may matter. Its entry's summary then stands in."""
    if effect.is_routine or effect.kind == "leave_out" or effect.name == "unarmed":
        return False
    # A name that only its own entry reads matters through another of that entry's effects.
    reading = (entry for entry, each in choices.reading(rules, effect.name) if "note" not in each)
    is_private = effect.name not in ENGINES_NAMES and effect.name not in BUILT_IN
    return effect.kind == "use" or not is_private or any(e["id"] != effect.id for e in reading)


def by_heading(held: Iterable[Reason]) -> dict[str, list[Reason]]:
    """Return an answer's lines under each heading, after those that have none."""
    under: dict[str, list[Reason]] = {"": []}
    for line in held:
        for heading in line.get("headings", ("",)):
            under.setdefault(heading, []).append(line)
    return {heading: found for heading, found in under.items() if found}


def assumed(rules: Rules, workings: Workings) -> list[Line]:
    """Return a line for each figure used that the source does not give."""
    found = []
    for rule, name in workings.assumed:
        what = _MODIFIERS.get(name, label(name))
        figure = show_figure(rules.patched[rule]["figures"][name], "+" * (name in _MODIFIERS))
        found.append((rule, f"Its {what} of {figure} is assumed. The source does not give it."))
    return found


def not_calculated(question: Question, workings: Workings) -> list[Line]:
    """Return the chosen rules that the answer leaves out."""
    rules = question.rules
    inert = [
        (entry["id"], "It has no odds that a calculator works out.")
        for entry in workings.chosen.values()
        if entry["id"] not in workings.applied and not _has_odds(rules, entry)
        if not _is_only_text(rules, entry)
    ]
    return [*workings.left_out, *inert, *question.unused, *idle_inputs(question, workings)]


def not_applied(question: Question, workings: Workings) -> list[Line]:
    """Return the rules in play that had no effect, each with the reason."""
    rules, applied = question.rules, workings.applied
    reasons = {
        rule: _reason(question, condition)
        for rule, condition in workings.passed_over.items()
        if rule not in applied
    }
    for rule, winner in workings.overridden.items():
        reasons[rule] = f"“{winner['name']}” changes the same thing, and counts instead."
    for rule, entry in workings.chosen.items():
        brings = [grant["id"] for grant in entry.get("traits", ())]
        if applied.isdisjoint((rule, *brings)) and _has_odds(rules, entry):
            reasons.setdefault(rule, "It has no bearing on this answer.")
        elif rule not in applied and _is_only_text(rules, entry):
            reasons.setdefault(rule, "It adds nothing to these rolls.")
    return list(reasons.items())


def _is_only_text(rules: Rules, entry: Entry) -> bool:
    """The base game gives effects to all that changes a roll. Another pack may not have."""
    return entry["pack"] == BASE_PACK and not _has_odds(rules, entry)


def _has_odds(rules: Rules, entry: Entry) -> bool:
    return choices.bears_on(rules, entry, "has") or choices.bears_on(rules, entry, "target-has")


def _reason(question: Question, condition: Condition) -> str:
    cases = " or ".join(_words(question, condition.entry, atom) for atom in condition.atoms)
    return f"{'It needs' if condition.wanted else 'Cancelled by'}: {cases}."


def _words(question: Question, entry: Entry, atom: Atom) -> str:
    field = question.form.fields.get(atom.name)
    name = field.label[0].lower() + field.label[1:] if field else label(atom.name)
    if atom.kind == "holder":
        name = f"{_HOLDS[atom.name]} {label(atom.other)}"
    elif atom.kind != "fact":
        other = read_operand(atom.other, entry, question.rules.patched).written
        name += (
            f" {_SIGNS[atom.sign]} {label(other) if isinstance(other, str) else show_figure(other)}"
        )
    return f"not ({name})" if atom.negated else name
