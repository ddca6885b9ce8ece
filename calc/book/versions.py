"""Things that rulings change, in every version, so that a page has only to pick one."""

from collections.abc import Callable, Iterable
from itertools import product
from typing import Generic, NamedTuple, TypeVar

from ..answers.answering import answer_to
from ..answers.asking import ask
from ..rulebook import Rulebook
from ..rulebook.values import Typed

T = TypeVar("T")
Options = dict[str, str]

MOST_VERSIONS = 64


class Version(NamedTuple, Generic[T]):
    """A value, and the option of each ruling under which it holds."""

    options: Options
    value: T

    @property
    def when(self) -> list[str]:
        return [f"{ruling}={option}" for ruling, option in self.options.items()]


def versions(
    rulebook: Rulebook, rulings: Iterable[str], work: Callable[[Options], T]
) -> list[Version[T]]:
    """Return a value under each choice of the rulings that change it, the defaults first.

    Rulings that would make more than `MOST_VERSIONS` stay at their defaults.
    """
    choices: dict[str, list[str]] = {}
    count = 1
    for ruling in rulings:
        options = [option["id"] for option in rulebook.rulings[ruling]["options"]]
        if ruling not in choices and count * len(options) <= MOST_VERSIONS:
            choices[ruling] = sorted(options, key=rulebook.default_option(ruling).__ne__)
            count *= len(options)
    every = (dict(zip(choices, each, strict=True)) for each in product(*choices.values()))
    return _fewest([Version(options, work(options)) for options in every])


def versions_of_part(whole: list[Version[T]], pick: Callable[[T], object]) -> list[Version[object]]:
    """Return the versions of one part of a value, which fewer rulings may change."""
    return _fewest([Version(options, pick(value)) for options, value in whole])


def _fewest(found: list[Version[T]]) -> list[Version[T]]:
    for ruling in found[0].options:
        merged: dict[tuple[str, ...], Version[T]] = {}
        for options, value in found:
            others = {name: option for name, option in options.items() if name != ruling}
            if merged.setdefault(tuple(others.values()), Version(others, value)).value != value:
                break
        else:
            found = list(merged.values())
    return found


def consulted_rulings(
    rulebook: Rulebook, name: str, inputs: Typed, packs: list[str], options: Options | None = None
) -> Options:
    """Return the option of each ruling that an answer consults, for its link to name."""
    question = ask(rulebook, name, inputs, packs, options)
    _, consulted = answer_to(question)
    return {ruling: question.rules.option(ruling) for ruling in consulted}
