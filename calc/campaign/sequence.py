"""Finding what is due after a battle, and moving the sequence on.

A task is played again from its start for each answer, so nothing but answers need be stored.
Its changes are made together, by the event that ends it.
"""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import ChangeError
from ..rulebook import Rulebook, Rules
from ..rulebook.campaign import steps
from ..rulebook.entries import SequenceStep
from ..warband.after import Answers, Settles, Unfinished, chores
from ..warband.events import Event, applied, event
from ..warband.record import Warband
from ..warband.units import title
from . import advances, experience, exploring, injuries, paying, searching
from .asking import GO_ON, Option, Question
from .sitting import Procedure, Sitting, Task, rules_of

KIND = "after"

_PROCEDURES: dict[str, Procedure] = {
    "results": injuries.own_results,
    "marks": injuries.marks,
    "injuries": injuries.injuries,
    "leader": experience.leader,
    "experience": experience.experience,
    "advances": advances.advances,
    "exploration": exploring.exploration,
    "selling": paying.selling,
    "upkeep": paying.upkeep,
    "veterans": paying.veterans,
    "rare-items": searching.rare_items,
    "characters": searching.characters,
    "trading": paying.trading,
    "rating": paying.new_rating,
}
# A later step may hurt a warrior, kill the leader or give experience, so these are never passed.
_COME_BACK = ("injuries", "leader", "advances")


class Due(NamedTuple):
    """The task in hand, played as far as its answers go.

    Attributes:
        question: What it asks next, or None once it is over.
        answers: Those that still fit their questions, as they are stored.
        told: How many of the sitting's lines came before the last of them.
        passed: The steps before it that have nothing left to play.
        is_alone: Whether it is all that is left of its step.
    """

    step: SequenceStep
    task: Task
    sitting: Sitting
    question: Question | None
    answers: list[str]
    told: int
    passed: list[str]
    is_alone: bool

    @property
    def name(self) -> str:
        """What the sequence knows the task by."""
        return _name(self.step, self.task)


def _name(step: SequenceStep, task: Task) -> str:
    return f"{step['id']}:{task.name}"


def _sitting(rules: Rules, warband: Warband) -> Sitting:
    sequence = warband["after"][0]
    return Sitting(rules_of(rules.rulebook, sequence["report"]), warband, sequence)


def tasks_left(sitting: Sitting, sequence: Unfinished) -> Iterator[tuple[SequenceStep, list[Task]]]:
    """Yield each step that is not passed, with its tasks as things stand."""
    done = set(sequence["done"])
    for step in steps(sitting.rules):
        if step["id"] not in done:
            tasks = _PROCEDURES[step.get("plays", "results")](sitting, step)
            yield step, [each for each in tasks if _name(step, each) not in done]


# What a tap finds due is asked for again by its screen, and by the next tap.
_latest: dict[tuple[Rulebook, str], Due | None] = {}


def due(rules: Rules, warband: Warband) -> Due | None:
    """Return the first task of the oldest sequence that asks or does anything, if one does."""
    key = rules.rulebook, json.dumps({**warband, "logged": 0})
    if key not in _latest:
        _latest.clear()
        _latest[key] = _due_after(rules, warband, None)
    return _latest[key]


def _due_after(rules: Rules, warband: Warband, more: str | None) -> Due | None:
    """``more`` is a further answer, as it is stored."""
    sequence, sitting = warband["after"][0], _sitting(rules, warband)
    passed: list[str] = []
    for step, tasks in tasks_left(sitting, sequence):
        for task in tasks:
            stored = sequence["answers"] if sequence["task"] == _name(step, task) else []
            question, answers, told = _played(sitting, step, task, stored, more)
            if question or answers:
                return Due(step, task, sitting, question, answers, told, passed, len(tasks) == 1)
        passed += [step["id"]] * (step.get("plays") not in _COME_BACK)
    return None


def rehearse(rules: Rules, warband: Warband) -> None:
    """Put each step's first question to nobody, so that its odds and lists are ready in time."""
    for _, tasks in tasks_left(_sitting(rules, warband), warband["after"][0]):
        for task in tasks[:1]:
            next(task.play(), None)


def _played(
    sitting: Sitting, step: SequenceStep, task: Task, stored: list[str], more: str | None
) -> tuple[Question | None, list[str], int]:
    playing, given, told = task.play(), list[str](), 0
    question = next(playing, None)
    if question is None and (sitting.lines or sitting.changes or sitting.jots):
        # Nothing is changed unseen.
        heading = f"{title(task.warriors)}: {step['name']}" if task.warriors else step["name"]
        question = Question(GO_ON, heading, step["id"], options=[Option(GO_ON, "Go on")])
        return (None, [more], 0) if more else (question, [], 0)
    waiting = [*stored]
    while question:
        if waiting and not _fits(question, waiting[0]):
            # The warband was corrected by hand, so the task now asks something else.
            waiting = []
        if waiting:
            answer = waiting.pop(0)
        elif more:
            answer, more = more, None
        else:
            break
        given.append(answer)
        told = len(sitting.lines)
        try:
            question = playing.send(answer.rpartition("=")[2])
        except StopIteration:
            question = None
    if question is None and given and len(given) <= len(stored):
        # A correction by hand has left nothing more to ask.
        question = Question(GO_ON, step["name"], step["id"], options=[Option(GO_ON, "Go on")])
        return (None, given, 0) if more else (question, given, 0)
    return question, given, told


def _fits(question: Question, stored: str) -> bool:
    name, _, answer = stored.rpartition("=")
    return name == question.name and question.accepts(answer)


def _in_hand(rules: Rules, warband: Warband, move: int) -> Due | None:
    if not warband["after"] or warband["after"][0]["moves"] != move:
        raise ChangeError("The sequence has moved on since that tap.")
    return due(rules, warband)


def answered(
    rules: Rules, warband: Warband, move: int, answer: str = "", luck: Sequence[int] = ()
) -> Event:
    """Answer the question that was put after so many moves, or with ``luck`` roll for it."""
    before = _in_hand(rules, warband, move)
    if before is None or before.question is None:
        return _settled(rules, warband, None, [], "The sequence is finished.")
    question = before.question
    answer = question.by_luck(luck) if luck else answer
    if not question.accepts(answer):
        raise ChangeError(_refusal(question))
    stored = f"{question.name}={answer}"
    now = _due_after(rules, warband, stored)
    assert now
    if now.question is None:
        return _settled(rules, warband, now, [now.name], "\n".join(now.sitting.lines[now.told :]))
    chosen = next((each.name for each in question.options if each.value == answer), answer)
    text = "\n".join(now.sitting.lines[now.told :]) or f"{question.title.rstrip('?')}: {chosen}."
    battle, kept = warband["after"][0]["report"]["battle"], len(before.answers)
    change = Answers(
        op="answers", battle=battle, move=move, task=now.name, kept=kept, answer=stored
    )
    return event(KIND, text, [change])


def _refusal(question: Question) -> str:
    if question.options:
        return "That is not one of the options."
    if question.dice:
        return f"Give each die, from 1 to {max(question.dice)}."
    least, most = min(e.least for e in question.numbers), max(e.most for e in question.numbers)
    return f"Give a whole number from {least:,} to {most:,}."


def skipped(rules: Rules, warband: Warband, move: int, whole_step: bool = False) -> Event:
    """Pass over the task in hand, or its whole step. What its answers have done so far stands."""
    now = _in_hand(rules, warband, move)
    if now is None:
        return _settled(rules, warband, None, [], "The sequence is finished.")
    whose = f" for {title(now.task.warriors)}" * bool(now.task.warriors and not whole_step)
    text = f"Skipped {'the rest of ' * bool(now.answers)}{now.step['name']}{whose}."
    if not now.answers:
        now = now._replace(sitting=_sitting(rules, warband))
    return _settled(rules, warband, now, [now.step["id"] if whole_step else now.name], text)


def _after(warband: Warband, happened: Event) -> Warband:
    """Return a warband as an event will leave it. The store has yet to give its recruits ids."""
    after = applied(warband, happened)
    for place, member in enumerate(after["warriors"]):
        member["id"] = member["id"] or -1 - place
    return after


def _settled(rules: Rules, warband: Warband, now: Due | None, done: list[str], text: str) -> Event:
    sequence = warband["after"][0]
    battle, move = sequence["report"]["battle"], sequence["moves"]
    changes = now.sitting.changes if now else []
    if now:
        done, jots = [*now.passed, *done], now.sitting.jots
        settles = Settles(op="settles", battle=battle, move=move, done=done, jots=jots)
        happened = event(KIND, text or f"{now.step['name']}: done.", [*changes, settles])
        if due(rules, _after(warband, happened)):
            return happened
    closes = Settles(op="closes", battle=battle, move=move, done=[], jots=[])
    left = (f"By hand, if not yet done: {each}" for each in chores([sequence]))
    return event(KIND, "\n".join((text, *left)), [*changes, closes])
