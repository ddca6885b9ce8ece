"""One example's odds, before and after a change."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from ..answers.answering import answer_to
from ..answers.asking import ask, form_of
from ..calculators import CALCULATORS
from ..effects.effect import implied_effects
from ..errors import WyrdlightError
from ..packs.trial_questions import Inputs, TrialQuestion, plain_questions
from ..questions import choices
from ..questions.answer_types import Answer, Findings
from ..questions.catalogue import TARGET
from ..questions.question import Question
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.kinds import every_effect
from ..rulebook.text import label, show_figure
from .desk import Item, mapping

_MOST_TRIED = 120
_SEEDS = 4
# What brings the later steps of a calculator into play. The plainest question is tried first.
_HARDER: dict[str, tuple[Inputs, ...]] = {
    "melee": ({"save": 5}, {"parry": True}, {"helmet": True}, {"save": 4, "strength": 5}),
    "shooting": ({"save": 5}, {"distance": 4}, {"distance": 9}, {"distance": 14}, {"distance": 20}),
    "bottle": ({"out-of-action": 3}, {"out-of-action": 5}),
    "psychology": tuple({"leader-leadership": 9, "leader-distance": each} for each in (5, 7, 11)),
}


class Odds(NamedTuple):
    """One side of an example: a chance, what it is the chance of, and the rolls needed."""

    chance: str | None
    of: str
    headline: str


class Example(NamedTuple):
    """A question in words, and its two answers."""

    title: str
    given: str
    before: Odds
    after: Odds


def may_change_odds(item: Item) -> bool:
    """Return whether an item has more to it than words and prices."""
    if item.is_patch:
        return bool(mapping(item.record["figures"]).keys() - {"price", "rarity"})
    return bool(item.record.keys() & {"effects", "kind", "armour_save"})


def find_example(before: Rules, after: Rules, entry: Entry) -> Example | None:
    """Return the plainest question found whose answer a new or patched entry changes."""
    found = None
    for calculator, inputs in islice(_questions(after, entry), _MOST_TRIED):
        old, new = (_asked(rules, calculator, inputs) for rules in (before, after))
        try:
            was, now = answer_to(old)[0], answer_to(new)[0]
        except WyrdlightError:
            continue  # The form would ask for more.
        odds = _compared(was, now)
        example = Example(CALCULATORS[calculator].title, _in_words(new), *odds)
        if odds[0].chance != odds[1].chance:
            return example
        if not found and odds[0] != odds[1]:
            found = example
    return found


def _compared(was: Answer[Findings], now: Answer[Findings]) -> tuple[Odds, Odds]:
    """Return the chance that the answers lead with, or if that stays, an outcome that moves."""
    one, other = (
        Odds(shown["chance"], shown["chance_label"], shown["headline"])
        for shown in (was["display"], now["display"])
    )
    old, new = was["answer"].get("outcomes"), now["answer"].get("outcomes")
    if one.chance == other.chance and isinstance(old, dict) and isinstance(new, dict):
        for name in (name for name in old if name in new and old[name] != new[name]):
            one = one._replace(chance=str(old[name]), of=label(name))
            other = other._replace(chance=str(new[name]), of=label(name))
    return one, other


def _asked(rules: Rules, calculator: str, inputs: Inputs) -> Question:
    """Forgiving, so that before a pack adds a weapon, the question is put without it."""
    return ask(rules.rulebook, calculator, inputs, rules.packs, rules.options, forgiving=True)


def _harder(rules: Rules, calculator: str) -> Iterator[Inputs]:
    yield from _HARDER.get(calculator, ())
    if calculator == "melee":
        yield {"off-hand": form_of(rules, calculator).defaults["weapon"]}
    if calculator == "hazards":
        for hazard in choices.offered(rules, "hazard"):
            yield {"hazard": hazard["id"]}


def _questions(rules: Rules, entry: Entry) -> Iterator[tuple[str, Inputs]]:
    draw, seen = Random(0), set()
    effects = [*every_effect(entry), *implied_effects(entry)] or [{}]
    plainest = [each for effect in effects for each in plain_questions(rules, entry, effect)]
    harder = [(name, inputs | more) for name, inputs in plainest for more in _harder(rules, name)]
    trials = []
    for effect in effects * _SEEDS:
        trials.append(TrialQuestion(rules, draw))
        trials[-1].meet(entry, effect)
    for question in (*plainest, *harder, *(trial.put({}) for trial in trials * _SEEDS)):
        if repr(question) not in seen:
            seen.add(repr(question))
            yield question


def _in_words(question: Question) -> str:
    said = []
    for name, value in question.given.items():
        field = question.form.fields[name]
        names = map(str, value) if isinstance(value, tuple) else [show_figure(value)]
        if field.source:
            found = (choices.find(question.rules, field.source, each) for each in names)
            names = [each["name"] for each in found if each]
        is_unsaid = field.group == TARGET and "target" not in field.label.lower()
        words = f"target: {field.label.lower()}" if is_unsaid else field.label.lower()
        if field.base_name.endswith("profile"):
            words = field.group.lower()
        if value:
            said.append(words if value is True else f"{words} {label(', '.join(names))}")
    return "; ".join(said) or "ordinary warriors"
