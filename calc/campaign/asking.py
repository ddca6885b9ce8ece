"""What a step asks of the player, and how an answer is read. Every answer is kept as text."""

from bisect import bisect
from collections.abc import Generator, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple, TypeAlias, TypeVar

from ..dice import SIDES, parts_of, roll
from ..errors import ChangeError

T = TypeVar("T")

GO_ON = "go-on"
_TENS_AND_UNITS = 66


class Chance(NamedTuple):
    """One way that a roll can come out, and the ``rolls`` that give it."""

    name: str
    chance: Fraction
    rolls: str = ""
    detail: str = ""


class Option(NamedTuple):
    """One answer to a choice. Where every option has a ``chance``, the choice can be rolled."""

    value: str
    name: str
    detail: str = ""
    group: str = ""
    chance: Fraction | None = None
    is_advised: bool = False


class Number(NamedTuple):
    """One number to fill in."""

    name: str
    most: int
    least: int = 0


class Question(NamedTuple):
    """Dice to roll, options to choose from, or numbers to fill in.

    Attributes:
        name: Tells it from any other question that could stand in its place.
        rule: The entry whose page explains it.
        dice: The sides of each die.
        hint: What to know before answering.
        calculator: The address of a calculator that says more.
    """

    name: str
    title: str
    rule: str = ""
    dice: Sequence[int] = ()
    options: Sequence[Option] = ()
    numbers: Sequence[Number] = ()
    chances: Sequence[Chance] = ()
    hint: str = ""
    calculator: str = ""

    @property
    def can_be_rolled(self) -> bool:
        """Whether luck can answer it."""
        return bool(self.dice or (self.options and all(o.chance is not None for o in self.options)))

    def accepts(self, answer: str) -> bool:
        """Return whether a text answers it."""
        if self.options:
            return any(each.value == answer for each in self.options)
        bounds = [(1, sides) for sides in self.dice] or [(n.least, n.most) for n in self.numbers]
        given = answer.split(",")
        return len(given) == len(bounds) and all(
            each.isascii() and each.isdigit() and len(each) < 10 and least <= int(each) <= most
            for each, (least, most) in zip(given, bounds, strict=True)
        )

    def by_luck(self, luck: Sequence[int]) -> str:
        """Return the answer that some large random numbers give, one for each die."""
        if not self.can_be_rolled or len(luck) < max(len(self.dice), 1):
            raise ChangeError("That cannot be rolled.")
        if self.dice:
            return ",".join(str(n % sides + 1) for n, sides in zip(luck, self.dice, strict=False))
        ends = list(accumulate(each.chance or Fraction(0) for each in self.options))
        return self.options[bisect(ends, ends[-1] * Fraction(luck[0] % LUCK, LUCK))].value


# Luck is a random whole number below this, which every usual die's sides divide.
LUCK = 2**6 * 3**6 * 5**3 * 7 * 11

# A procedure yields each question, and is sent its answer.
Asking: TypeAlias = Generator[Question, str, T]


class Thrown(NamedTuple):
    """Dice as they fell."""

    total: int
    faces: list[int]


def numbers_in(answer: str) -> list[int]:
    """Return the dice or the numbers of an answer."""
    return list(map(int, answer.split(",")))


def throw(dice: str, question: Question) -> Asking[Thrown]:
    """Ask for a roll of some dice, such as ``2D6+1`` or ``D66``."""
    count, sides, bonus = parts_of(dice)
    is_paired = sides == _TENS_AND_UNITS
    each = [SIDES] * 2 * count if is_paired else [sides] * count
    hint = f"{question.hint} The first die is the tens.".strip() if is_paired else question.hint
    asked = question._replace(name=f"{question.name} {dice}", dice=each, hint=hint)
    faces = numbers_in((yield asked))
    tens = 9 * sum(faces[::2]) if is_paired else 0
    return Thrown(sum(faces) + tens + bonus, faces)


def choose(question: Question) -> Asking[str]:
    """Ask for a choice, unless there is only one option."""
    return question.options[0].value if len(question.options) == 1 else (yield question)


def spread(dice: str, times: int = 1, plus: int = 0) -> str:
    """Return what an amount that is rolled may come to, in words."""
    odds = roll(dice).map(lambda total: total * times + plus)
    mean = sum(n * weight for n, weight in odds.weights.items()) / odds.total
    return f"From {min(odds.weights)} to {max(odds.weights)}, and {mean:g} on average."


def spans(totals: Sequence[int], every: Sequence[int]) -> str:
    """Return some of a roll's totals as ``1–3, 6``."""

    def runs() -> Iterator[list[int]]:
        run: list[int] = []
        for total in (*sorted(every), None):
            if total is not None and total in totals:
                run.append(total)
            elif run:
                yield run
                run = []

    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs())
