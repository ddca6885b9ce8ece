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
    title: str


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
            odds = _compared(old, new)
        except WyrdlightError:
            continue  # The form would ask for more.
        example = Example(CALCULATORS[calculator].title, _in_words(new), *odds)
        if odds[0].chance != odds[1].chance:
            return example
        if not found and odds[0].headline != odds[1].headline:
            found = example
    return found


def _compared(old: Question, new: Question) -> tuple[Odds, Odds]:
    """Return the chance that the answers lead with, or if that stays, an outcome that moves."""
    was, now = answer_to(old)[0], answer_to(new)[0]
    one, other = (
        Odds(shown["chance"], shown["chance_label"], shown["headline"], title)
        for shown, title in ((was["display"], _instead(old, new)), (now["display"], "After"))
    )
    before, after = was["answer"].get("outcomes"), now["answer"].get("outcomes")
    if one.chance == other.chance and isinstance(before, dict) and isinstance(after, dict):
        for name in (name for name in before if name in after and before[name] != after[name]):
            one = one._replace(chance=str(before[name]), of=label(name))
            other = other._replace(chance=str(after[name]), of=label(name))
    return one, other


def _instead(old: Question, new: Question) -> str:
    """A new weapon is set against the usual one."""
    is_new = "weapon" in new.given and "weapon" not in old.given
    usual = old.rules.find("weapon", str(old.values().get("weapon"))) if is_new else None
    return f"Before: {usual['name']}" if usual else "Before"


def _asked(rules: Rules, calculator: str, inputs: Inputs) -> Question:
    """Forgiving, so that before a pack adds a weapon, the question is put without it."""
    return ask(rules.rulebook, calculator, inputs, rules.packs, rules.options, forgiving=True)


def _harder(rules: Rules, calculator: str) -> Iterator[Inputs]:
    yield from _HARDER.get(calculator, ())
    if calculator in ("melee", "shooting"):
        yield {"has-light": True, "target-has-light": True}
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
