"""The question that the calculator in a rule's page opens on."""

from collections.abc import Iterable, Iterator
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from ...answers.answering import answer_to
from ...answers.asking import ask
from ...answers.cases import Cases
from ...effects.kits import kits_of
from ...errors import WyrdlightError
from ...questions.links import input_text
from ...questions.question import Question
from ...rulebook import BASE_PACK, Rulebook
from ...rulebook.entries import Entry
from ...rulebook.kinds import is_weapon
from ...rulebook.values import Typed, name_in

Presets = dict[str, dict[str, str]]

_MOST_TRIES = 24
_HANDS = ("weapon", "off-hand", "target-weapon", "target-off-hand")
# The keys that are false in an answer with nothing to roll, and the effect that makes each so.
_STOPS = {"allowed": "forbid", "sees": "hidden", "must_test": "no-test"}


class _Faults(NamedTuple):
    """The ways in which an answer fails to show an entry at work, the worst first.

    Attributes:
        is_absent: Neither the entry nor a special rule that it brings is in the trace, and the
            answer does not say that it leaves the entry out.
        is_stopped: There is nothing to roll, and that is not the entry's doing.
        is_unnamed: The entry itself is not in the trace.
        is_unheld: The entry is a weapon, and nobody in the fight has it in hand.
    """

    is_absent: bool
    is_stopped: bool
    is_unnamed: bool
    is_unheld: bool = False


def presets_of(rulebook: Rulebook, entry: Entry) -> Presets:
    """Return the starting inputs of each calculator that applies an entry. The first is shown."""
    packs = with_pack(rulebook, entry["pack"])
    # A club's default packs may have replaced the entry.
    shown = rulebook.choose(packs).current(entry["id"]) or entry
    opening: dict[str, Question] = {}
    for name in _applying(entry):
        blank = ask(rulebook, name, {}, packs)
        cases: Iterable[Typed] = Cases(blank, shown)
        if opening:
            cases = _agreeing(next(iter(opening.values())), blank, cases)
        opening[name] = _best(blank, shown, cases)
    return {
        name: {key: input_text(value) for key, value in question.given.items()}
        for name, question in opening.items()
    }


def _applying(entry: Entry) -> list[str]:
    if "calculators" in entry:
        return list(entry["calculators"])
    if is_weapon(entry):
        return ["shooting" if entry["kind"] == "missile" else "melee"]
    return ["cast"] if entry["type"] == "spell" else []


def with_pack(rulebook: Rulebook, pack: str) -> list[str]:
    """Return the packs that are on in the page of one of a pack's rules."""
    packs = dict.fromkeys([*(rulebook.default_packs or ()), pack])
    return [each for each in packs if each != BASE_PACK]


def _agreeing(first: Question, blank: Question, cases: Iterable[Typed]) -> Iterator[Typed]:
    """Put first the cases that keep the first tab's question, since a change of tab keeps it."""
    fields, values = blank.form.fields, first.values()
    shared = [
        name
        for name, field in first.form.fields.items()
        if name in fields and name in values and field.source == fields[name].source
    ]
    kept = {
        name: values[name]
        for name in shared
        if name in first.given or values[name] != blank.form.defaults[name]
    }
    yield kept
    added = ({name: value for name, value in case.items() if name not in shared} for case in cases)
    yield from islice(_distinct({**case, **kept} for case in added), _MOST_TRIES // 2)
    yield from cases


def _distinct(cases: Iterable[Typed]) -> Iterator[Typed]:
    seen = []
    for case in cases:
        if case not in seen:
            seen.append(case)
            yield case


def _best(blank: Question, entry: Entry, cases: Iterable[Typed]) -> Question:
    """Return the first case that shows an entry at work, or else the one that comes nearest."""
    tried = []
    for case in islice(_distinct(cases), _MOST_TRIES):
        # Where a club plays in the dark, nearly every shot is refused until its target is lit.
        for inputs in (case, {**case, "target-has-light": True}):
            question = Question(blank.rules, blank.form, inputs, forgiving=True)
            faults = _faults(question, entry)
            if not any(faults):
                return question
            tried.append((faults, question))
            if not (faults.is_stopped and blank.form.calculator == "shooting"):
                break
    return min(tried, key=itemgetter(0))[1] if tried else blank


def _faults(question: Question, entry: Entry) -> _Faults:
    try:
        answer, _ = answer_to(question)
    except WyrdlightError:
        # A weapon whose figure is lost is still worth opening on: the form asks for it.
        return _Faults(is_absent=False, is_stopped=True, is_unnamed=True)
    traced = {line["rule"] for line in answer["trace"]}
    # A weapon is there to be used and a test to be taken, whatever their exceptions.
    effects = (
        ()
        if entry["type"] in ("weapon", "test")
        else question.rules.rulebook.upgraded[entry["id"]].get("effects", ())
    )
    does = {"forbid" if "forbid" in effect else effect.get("grant") for effect in effects}
    stops = {cause for key, cause in _STOPS.items() if answer["answer"].get(key) is False}
    is_left_out = any(line["rule"] == entry["id"] for line in answer["not_calculated"])
    # A rule that cannot be computed does no more than say so.
    is_only_left_out = is_left_out and all("leave_out" in effect for effect in effects)
    return _Faults(
        is_absent=not is_left_out and traced.isdisjoint(kits_of(question.rules).of(entry).entries),
        is_stopped=bool(stops - does),
        is_unnamed=entry["id"] not in traced and not (effects and is_only_left_out),
        is_unheld=entry["type"] == "weapon" and _is_unheld(question, entry),
    )


def _is_unheld(question: Question, weapon: Entry) -> bool:
    values = question.values()
    held = [
        question.rules.find("weapon", name_in(values, hand)) for hand in _HANDS if hand in values
    ]
    return bool(held) and all(each is None or each["id"] != weapon["id"] for each in held)
