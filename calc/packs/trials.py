"""Trying each effect, to find those that never change an answer.

An effect is put to seeded questions until it counts in one. That question is then asked again
without it. A search can miss, so what it finds is advice, and worked examples are tried first.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from random import Random

from ..answers.asking import ask
from ..answers.examples import example_packs
from ..calculators import CALCULATORS
from ..effects.effect import Effect
from ..effects.vocabulary import FACTS, TRACKED
from ..effects.workings import Workings
from ..errors import WyrdlightError
from ..questions.question import Question
from ..rulebook import Rulebook
from ..rulebook.clauses import names_read
from ..rulebook.entries import Entry, Example, WrittenEffect
from .effect_checks import placed_effects
from .limits import MOST_TRIALS
from .nodes import Fault, Steps
from .trial_questions import Inputs, TrialQuestion

TRIES_EACH = 600
_EXAMPLES_EACH = 40
_REMARKS = ("note", "leave_out", "forbid")


class Trials:
    """Tries effects, until it has asked as many questions as a check may."""

    def __init__(self, rulebook: Rulebook, tries: int = TRIES_EACH) -> None:
        self._rulebook, self._tries = rulebook, tries
        self._asked = 0
        self._found: dict[str, dict[int, list[Example]]] = {}

    def idle_effects(self, entry: Entry) -> Iterator[Fault]:
        """Yield each of an entry's effects that changed no answer."""
        is_old = self._rulebook.packs[entry["pack"]]["format"] == 1
        groups: dict[object, tuple[Steps, list[WrittenEffect]]] = {}
        for path, _, effect in placed_effects(entry):
            # An old name may have become several effects.
            groups.setdefault(path if is_old else id(effect), (path, []))[1].append(effect)
        for path, effects in groups.values():
            if self._asked > MOST_TRIALS or any(map(self._is_beyond_trial, effects)):
                continue
            if not any(
                changes_answer(each, effects) for each in self._questions(entry, effects[-1])
            ):
                what = f' ("{effects[0].get("change") or effects[0].get("grant")}")' * (
                    "place" in effects[0] and not is_old
                )
                yield (
                    path,
                    f"this effect{what} changed no answer in {self._tries} tries.",
                    "Check that its conditions can all hold, that somebody can have its entry, "
                    "and that no rule overrides it. If it does work, add an example of that.",
                )
            if self._asked > MOST_TRIALS:
                message = f"no later effect was tried: a check asks {MOST_TRIALS:,} questions."
                yield (
                    path,
                    message,
                    "Mend those that change no answer, or check fewer packs at once.",
                )

    def _is_beyond_trial(self, effect: WrittenEffect) -> bool:
        return _is_for_the_tracker(effect) or effect.get("grant") in self._read_by_the_tracker_alone

    @cached_property
    def _read_by_the_tracker_alone(self) -> set[str]:
        read: dict[bool, set[str]] = {True: set(), False: set(FACTS)}
        for entry in self._rulebook.upgraded.values():
            for _, _, effect in placed_effects(entry):
                read[_is_for_the_tracker(effect)] |= names_read(effect, entry)
        return read[True] - read[False]

    def _example(self, each: Example) -> Question:
        rulebook = self._rulebook
        usual = {name: ruling["options"][0]["id"] for name, ruling in rulebook.rulings.items()}
        rulings = usual | each.get("rulings", {})
        return ask(rulebook, each["calculator"], each["given"], example_packs(each), rulings, True)

    def _counted_in(self, pack: str) -> dict[int, list[Example]]:
        """Return the worked examples in which each of a pack's effects counts, its own first."""
        if pack not in self._found:
            found = self._found[pack] = {}
            for example in self._rulebook.examples:
                is_on = pack in self._rulebook.choose(example_packs(example)).packs
                for each in _run(self._example(example))[1].counted if is_on else ():
                    examples = found.setdefault(id(each.written), [])
                    examples.insert(0 if each.id == example["rule"] else len(examples), example)
        return self._found[pack]

    def _questions(self, entry: Entry, effect: WrittenEffect) -> Iterator[Question]:
        rulebook, draw = self._rulebook, Random(entry["id"])
        counted_in = self._counted_in(entry["pack"]).get(id(effect), [])
        yield from map(self._example, counted_in[:_EXAMPLES_EACH])
        examples = counted_in or [e for e in rulebook.examples if e["rule"] == entry["id"]]
        others = [
            key
            for key, pack in rulebook.packs.items()
            if key != entry["pack"] and "switch" not in pack
        ]
        for number in range(self._tries):
            self._asked += 1
            packs = [*draw.sample(others, number % 3 == 2 and bool(others)), entry["pack"]]
            trial = TrialQuestion(rulebook.choose(packs), draw)
            trial.vary_rulings(entry)
            if number % 2:
                trial.follow(entry, effect)
            trial.meet(entry, effect)
            example: Inputs = (
                dict(draw.choice(examples)["given"]) if examples and draw.random() < 0.4 else {}
            )
            yield ask(rulebook, *trial.put(example), packs, trial.rulings, forgiving=True)


def _is_for_the_tracker(effect: WrittenEffect) -> bool:
    role = effect.get("use", "weapon")
    is_asked = role == "weapon" or role.endswith("-table")
    return "mark" in effect or effect.get("grant", effect.get("change")) in TRACKED or not is_asked


def _run(question: Question) -> tuple[object, Workings]:
    workings = Workings()
    try:
        found = CALCULATORS[question.form.calculator].run(question.rules, question, workings).answer
    except (WyrdlightError, RecursionError) as error:
        return str(error), Workings()
    remarks = {id(each.written) for each in workings.counted if each.kind in _REMARKS}
    return (found, remarks, workings.left_out), workings


def changes_answer(question: Question, effects: Sequence[WrittenEffect]) -> bool:
    """Return whether a question has another answer, or other remarks, without some effects.

    One whose figure only restates what would hold anyway counts if another figure would matter.
    """
    answer, workings = _run(question)
    counted = [each for each in workings.counted if any(each.written is e for e in effects)]
    for altered in (Effect.muted, Effect.with_another_figure) if counted else ():
        with ExitStack() as altering:
            for each in counted:
                altering.enter_context(altered(each))
            if _run(question)[0] != answer:
                return True
    return False
