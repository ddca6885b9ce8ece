"""What a warband keeps of the sequences that it has still to finish after its battles.

They are played oldest first. Each move is numbered, so none can be undone without those after it.
"""

from typing import Annotated, Literal, TypedDict

from ..errors import ChangeError
from ..files.format_check import Default
from .report import Report
from .warrior import Amount, Id, Name

# Kinds of jot that the roster reads too.
BY_HAND, FOR_HIRE = "by-hand", "veterans"


class Jot(TypedDict):
    """Something that a later step needs to know, about a warrior or the warband."""

    kind: Name
    warrior: Id
    value: int | str


class Unfinished(TypedDict):
    """The sequence after one battle.

    It has seen so many ``moves``. ``done`` names steps and their tasks, and ``answers`` are those
    given so far to the ``task`` in hand, each after the name of its question.
    """

    report: Report
    moves: Annotated[Amount, Default(0)]
    done: Annotated[list[Name], Default([])]
    jots: Annotated[list[Jot], Default([])]
    task: Annotated[Name, Default("")]
    answers: Annotated[list[str], Default([])]


class Opens(TypedDict):
    """Opens a sequence."""

    op: Literal["opens"]
    report: Report


class Answers(TypedDict):
    """Gives the task in hand an answer, after as many of its earlier ones as are ``kept``."""

    op: Literal["answers"]
    battle: Name
    move: Amount
    task: Name
    kept: Amount
    answer: str


class Settles(TypedDict):
    """Ends the task in hand, and perhaps the sequence."""

    op: Literal["settles", "closes"]
    battle: Name
    move: Amount
    done: list[Name]
    jots: list[Jot]


class Jots(TypedDict):
    """Tells a sequence, if it is still open, of something that was done on the roster."""

    op: Literal["jots"]
    battle: Name
    jots: list[Jot]


AfterChange = Opens | Answers | Settles | Jots


def unfinished(report: Report) -> Unfinished:
    """Return a sequence that has not begun."""
    return Unfinished(report=report, moves=0, done=[], jots=[], task="", answers=[])


def chores(after: list[Unfinished]) -> list[str]:
    """Return what some sequences have left to be done by hand."""
    jots = (jot for each in after for jot in each["jots"])
    return list(dict.fromkeys(str(each["value"]) for each in jots if each["kind"] == BY_HAND))


def for_hire(after: list[Unfinished]) -> int | None:
    """Return the veterans' experience that is left, once it is rolled. It may be overdrawn."""
    jots = after[0]["jots"] if after else ()
    amounts = [int(each["value"]) for each in jots if each["kind"] == FOR_HIRE]
    return sum(amounts) if any(each > 0 for each in amounts) else None


def change_after(after: list[Unfinished], change: AfterChange) -> None:
    """Make a change in place. Raises `ChangeError` if it rests on what is not there."""
    if change["op"] == "opens":
        after.append(unfinished(change["report"]))
        return
    if change["op"] == "jots":
        for each in after:
            each["jots"] += change["jots"] if each["report"]["battle"] == change["battle"] else []
        return
    wanted = change["battle"], change["move"]
    if not after or (after[0]["report"]["battle"], after[0]["moves"]) != wanted:
        raise ChangeError("The sequence after that battle is not at this point.")
    sequence = after[0]
    sequence["moves"] += 1
    if change["op"] == "answers":
        sequence["task"] = change["task"]
        sequence["answers"][change["kept"] :] = [change["answer"]]
    elif change["op"] == "settles":
        sequence["done"] += change["done"]
        sequence["jots"] += change["jots"]
        sequence.update({"task": "", "answers": []})
    else:
        del after[0]
