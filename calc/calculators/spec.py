"""What a calculator is, and what it gives back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..engine.workings import Workings
from ..inputs.field import Field
from ..model import Json
from ..rulebook import Rules
from .question import Question


class Result(NamedTuple):
    """A calculator's findings.

    Attributes:
        answer: The public keys, with chances written as fractions.
        headline: What to roll, or the verdict.
        chance: The one chance that matters most, written as a fraction, if there is one.
        blocks: Charts and tables, as ``display`` makes them.
        note: A few words to show under the headline.
        hands: Each hand's rolls in brief, to show in place of a headline that lists them.
        asides: Blocks that are about other rules than those in force.
    """

    answer: Json
    summary: str
    headline: str
    chance: str | None = None
    chance_label: str = ""
    blocks: Sequence[Json] = ()
    note: str = ""
    hands: Sequence[Json] = ()
    asides: Sequence[Json] = ()


def not_allowed(answer: Json, why: str) -> Result:
    """Return the result of something that the rules forbid, which has no chance to show."""
    return Result(answer, f"Not allowed. {why}", "Not allowed", note=why)


def _as_it_is(field: Field, question: Question) -> Field:
    return field


def _as_it_stands(result: Result, asked: Question, again: Question) -> Result:
    return result


class Calculator(NamedTuple):
    """A pure function from rules and inputs to a result.

    Attributes:
        fields: Its inputs under some rules, in the order of a form.
        companions: The calculators that answer the next question about the same inputs.
        adapt: Fits a field's help or place in a form to the question being asked.
        reread: Amends the result of a question that was put again under other rules, where an
            input means something else under those.
    """

    name: str
    title: str
    purpose: str
    fields: Callable[[Rules], list[Field]]
    run: Callable[[Rules, Question, Workings], Result]
    companions: tuple[str, ...] = ()
    adapt: Callable[[Field, Question], Field] = _as_it_is
    reread: Callable[[Result, Question, Question], Result] = _as_it_stands
