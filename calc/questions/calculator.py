"""What a calculator is, and what it gives back."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from ..effects.workings import Workings
from ..rulebook import Rules
from .answer_types import Block, Findings, HandInBrief, LoadoutSwitches
from .field import Field
from .question import Question

Found = TypeVar("Found", bound=Findings, covariant=True)
Own = TypeVar("Own", bound=Findings)


class Result(NamedTuple, Generic[Found]):
    """A calculator's findings.

    Attributes:
        answer: The public keys, with chances written as fractions.
        headline: What to roll, or the verdict.
        chance: The one chance that matters most, written as a fraction, if there is one.
        blocks: Charts and tables, as ``blocks`` makes them.
        note: A few words to show under the headline.
        hands: Each hand's rolls in brief, to show in place of a headline that lists them.
        asides: Blocks that are about other rules than those in force.
        loadouts: The ways to hold what they own, for the warriors of whom that is known.
    """

    answer: Found
    summary: str
    headline: str
    chance: str | None = None
    chance_label: str = ""
    blocks: Sequence[Block] = ()
    note: str = ""
    hands: Sequence[HandInBrief] = ()
    asides: Sequence[Block] = ()
    loadouts: Sequence[LoadoutSwitches] = ()


def not_allowed(answer: Own, why: str) -> Result[Own]:
    """Return the result of something that the rules forbid, which has no chance to show."""
    return Result(answer, f"Not allowed. {why}", "Not allowed", note=why)


def _as_it_is(field: Field, question: Question) -> Field:
    return field


class Calculator(NamedTuple, Generic[Found]):
    """A pure function from rules and inputs to a result.

    Attributes:
        fields: Its inputs under some rules, in the order of a form.
        companions: The calculators that answer the next question about the same inputs.
        adapt: Fits a field's help or place in a form to the question being asked.
        rerun: Answers a question that was put again under other rules, where an input means
            something else under those. It takes the first question, and then the second.
        brings_pack: An input whose entry turns its own pack on, unless the packs are chosen.
        tries_every_weapon: Whether its answer is the same whatever weapon the warrior holds.
    """

    name: str
    title: str
    purpose: str
    fields: Callable[[Rules], list[Field]]
    run: Callable[[Rules, Question, Workings], Result[Found]]
    companions: tuple[str, ...] = ()
    adapt: Callable[[Field, Question], Field] = _as_it_is
    rerun: Callable[[Question, Question], Result[Found]] | None = None
    brings_pack: str = ""
    tries_every_weapon: bool = False
