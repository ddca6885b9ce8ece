"""One input, and reading what was typed into it."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ..errors import InputError
from ..exact import Number, tidy
from ..rulebook.text import fold
from ..rulebook.values import Value
from .answer_types import PlainValue

HIGHEST_CHARACTERISTIC = 10
MOST_MODELS = 1000
FURTHEST = 1000
LONGEST_TEXT = 300
_LONGEST_QUOTE = 40

_NUMBER = re.compile(
    r"""\+?([0-9]{0,9})(?:[.,]([0-9]{1,20})| ?(½))? ?(["”″+]|''|in|inch|inches)?"""
)
_FLAGS = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(
    ("0", "false", "no", "off"), False
)
_MOST = {"characteristic": HIGHEST_CHARACTERISTIC, "count": MOST_MODELS, "distance": FURTHEST}


class Field(NamedTuple):
    """An input of a calculator.

    Attributes:
        kind: ``flag``, ``characteristic``, ``count``, ``distance``, ``choice``, ``list`` or
            ``text``.
        common: Whether a form shows it before the rest are unfolded.
        halves: Whether a count may end in a half.
        options: The values of a choice that does not come from the rulebook.
        source: The kind of entry that a choice or list offers.
        owners: The entries that declare it, unless it is built in.
        unlisted: Whether a form leaves it out until it is given.
        prefix: Which of several warriors it belongs to, such as ``a-``.
        inherits: Whether it starts from the input of the same name with no prefix.
        shared: Whether it describes the place, and so holds for both warriors in a fight.
        repeats: Whether a list may name an entry more than once.
        modifies: A list offers only the entries with a modifier that starts with one of these.
    """

    name: str
    label: str
    kind: str = "flag"
    default: Value = None
    group: str = ""
    common: bool = False
    help: str = ""
    minimum: int = 0
    maximum: int | None = None
    halves: bool = False
    options: tuple[str, ...] = ()
    aliases: Mapping[str, str] | None = None
    source: str = ""
    owners: tuple[str, ...] = ()
    unlisted: bool = False
    prefix: str = ""
    inherits: bool = False
    shared: bool = False
    repeats: bool = False
    modifies: tuple[str, ...] = ()

    @property
    def base_name(self) -> str:
        """Its name without the prefix."""
        return self.name[len(self.prefix) :]

    @property
    def most(self) -> int | None:
        """The highest number that it accepts."""
        return self.maximum or _MOST.get(self.kind)

    @property
    def accepts(self) -> str:
        """What it accepts, in words, unless that depends on the rulebook."""
        if self.kind == "flag":
            return "yes or no"
        if self.kind == "text":
            return f"text of at most {LONGEST_TEXT} characters"
        if self.kind == "distance":
            return f'a distance in inches from 0 to {self.most}, such as 7.5 or 9"'
        if self.most is not None:
            number = "a whole number or a half" if self.halves else "a whole number"
            return f"{number} from {self.minimum} to {self.most}"
        return "one of " + ", ".join(self.options)

    def read(self, typed: object) -> bool | Number | str:
        """Return a clean value, or raise an error that says what is accepted."""
        value: bool | Number | str | None
        if self.kind == "flag":
            value = typed if isinstance(typed, bool) else _FLAGS.get(_text(typed))
        elif self.kind == "text":
            value = _on_one_line(as_text(typed)) if len(as_text(typed)) <= LONGEST_TEXT else None
        else:
            value = self._choice(typed) if self.kind == "choice" else self._number(typed)
        if value is None:
            raise self.refusal(typed, self.accepts)
        return value

    def refusal(self, typed: object, accepts: str) -> InputError:
        """Return the error for a value that cannot be used."""
        return InputError(self.name, f"{quoted(typed)} is not accepted. Give {accepts}.")

    def _choice(self, typed: object) -> str | None:
        if isinstance(typed, str) and typed in self.options:
            return typed
        names = {fold(name): option for name, option in (self.aliases or {}).items()}
        names |= {fold(option): option for option in self.options}
        return names.get(fold(_text(typed)))

    def _number(self, typed: object) -> Number | None:
        number: Number | None
        if type(typed) is int:
            number = typed
        else:
            number = tidy(typed) if type(typed) is Fraction else _read_number(_text(typed))
        if number is None or not self.minimum <= number <= (self.most or 0):
            return None
        fits = self.kind == "distance" or number.denominator <= 1 + self.halves
        return number if fits else None


def as_text(typed: object) -> str:
    """Return anything that was given as text."""
    if isinstance(typed, str):
        return typed
    # Python refuses to write out an integer of thousands of digits.
    is_vast = isinstance(typed, int | Fraction) and abs(typed) > 10**_LONGEST_QUOTE
    return "a vast number" if is_vast else str(typed)


def shortened(text: str, most: int) -> str:
    """Return text of at most some characters, showing where it was cut."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def _on_one_line(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def _text(typed: object) -> str:
    return as_text(typed).strip().lower()


def _read_number(text: str) -> Number | None:
    found = _NUMBER.fullmatch(text)
    if not found or not any(found.groups()[:3]):
        return None
    if not found[2] and not found[3]:
        return int(found[1])
    return tidy(Fraction(f"{found[1] or 0}.{found[2] or 5}"))


def as_figure(number: Number) -> float:
    """Return a number as JSON can hold it."""
    return number if isinstance(number, int) else float(number)


def quoted(typed: object) -> str:
    """Return what was typed, short and on one line, for a message."""
    text = typed if isinstance(typed, str) else _text(typed)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST_QUOTE])
    return f'"{shown}{"…" * (len(text) > _LONGEST_QUOTE)}"'


def as_json(value: Value) -> PlainValue:
    """Return a clean value as JSON can hold it."""
    if isinstance(value, Fraction):
        return float(value)
    return list(value) if isinstance(value, tuple) else value
