"""What is wrong with a pack: where, what, and what to try."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from ..errors import WyrdlightError
from ..rulebook.text import counted
from .limits import MOST_PROBLEMS

CONTROL_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LONGEST_QUOTE = 80
_MOST_LISTED = 14


class Place(NamedTuple):
    """A line of a file. Line 0 stands for the whole file or folder."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Problem(NamedTuple):
    """One fault in a pack, and what to do about it."""

    place: Place
    message: str
    advice: str

    def __str__(self) -> str:
        return f"{printable(f'{self.place}: {self.message}')}\n  {printable(self.advice)}"


class PackError(WyrdlightError):
    """Packs that cannot be used.

    Attributes:
        problems: Everything found, by file and line.
    """

    def __init__(self, problems: Iterable[Problem]) -> None:
        found = list(problems)
        self.problems = sorted(set(found))
        total = f"{counted(len(self.problems), 'problem')} found."
        if len(found) >= MOST_PROBLEMS:
            total += " The search stopped there, so there may be more."
        super().__init__("\n".join([*map(str, self.problems), total]))


class Report:
    """Gathers problems, so that one run shows them all.

    Attributes:
        warnings: What was probably not read as its author meant. A pack still loads with them.
    """

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    def warn(self, place: Place, message: str, advice: str) -> None:
        """Note a warning."""
        self.warnings.append(Problem(place, message, advice))

    def add(self, place: Place, message: str, advice: str) -> None:
        """Note a problem, and give up once there are too many to read."""
        self.extend([Problem(place, message, advice)])

    def extend(self, problems: Iterable[Problem]) -> None:
        """Note problems that were found elsewhere."""
        self.problems.extend(problems)
        if len(self.problems) >= MOST_PROBLEMS:
            raise PackError(self.problems[:MOST_PROBLEMS])

    def raise_any(self) -> None:
        """Raise ``PackError`` if anything was noted."""
        if self.problems:
            raise PackError(self.problems)


def printable(text: str) -> str:
    """Return a pack's words without the control codes that a terminal would obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def quote(value: object) -> str:
    """Return a value in quotation marks, cut short if it is long."""
    text = str(value)
    return f'"{text[:_LONGEST_QUOTE]}…"' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def closest(typed: str, names: Iterable[str]) -> str | None:
    """Return the name that was probably meant."""
    by_lower = {name.lower(): name for name in names}
    found = get_close_matches(typed[:_LONGEST_QUOTE].lower(), by_lower, n=1, cutoff=0.7)
    return by_lower[found[0]] if found else None


def suggest(typed: str, names: Iterable[str], otherwise: str = "") -> str:
    """Return advice: the name probably meant, or ``otherwise``, or the names to choose from."""
    choices = list(names)
    if meant := closest(typed, choices):
        return f"Did you mean {quote(meant)}?"
    more = ", …" if len(choices) > _MOST_LISTED else "."
    return otherwise or f"Use one of: {', '.join(choices[:_MOST_LISTED])}{more}"
