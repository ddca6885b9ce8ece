"""Finds the dice, distances, modifiers and prices in a sentence."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .patterns import DICE_SUM, NUMBER, PRICE

_WORDS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_INCHES = r"(?:\"|[ -]?(?i:inch(?:es)?)\b)"
_FIGURE = re.compile(
    rf"(?<![\w.]){PRICE}"
    rf"|(?<![\w.])(?P<dice>{DICE_SUM})"
    rf"|(?<![\d.,/])(?<![A-Za-wyz])(?P<distance>\d{{1,2}},\d|{NUMBER}|\.\d\d?){_INCHES}"
    rf"|\b(?P<spelt>(?i:{_WORDS}))[ -]inch(?:es)?\b"
    r"|(?:(?<![\w\"+-])|(?<=\b[SATI])|(?<=\bSv)|(?<=\bLd)|(?<=[WB]S)|(?<=[Ss]ave)|(?<=[Uu]ser))"
    r"(?P<modifier>[+-]\d{1,2}|(?<!\d )\+ \d)(?![\dDd\"%]|\.\d|-\d| ?(?i:gc|gold))"
    r"|(?<![\w.+-])(?P<score>\d{1,2})\+(?![\dDd])"
    r"|\b(?:S|Strength )(?P<strength>10|\d)\b(?![-+\"]|\.\d)"
    r"|(?<![\w.])(?P<percent>\d{1,3})%"
)
_SUBJECTS = {
    "hit": r"to[ -]?hit",
    "wound": r"to[ -]wound",
    "save": r"saves?|saving|Sv",
    "leadership": r"(?i:leadership|ld)",
    "strength": r"(?i:strength)|S",
    "initiative": r"(?i:initiative)",
    "movement": r"(?i:movement)",
}
_SUBJECT = "|".join(f"(?P<{name}>{words})" for name, words in _SUBJECTS.items())
_SUBJECT_AFTER = re.compile(
    rf" (?:(?:modifier|penalty|bonus|to|on|the|its|his|their|all|rolls|armou?r) ){{0,4}}?"
    rf"(?:{_SUBJECT})\b"
)
_SUBJECT_BEFORE = re.compile(rf"\b(?:{_SUBJECT})(?: modifier of| bonus of)? ?$")


class Figure(NamedTuple):
    """A figure as a text gives it.

    Attributes:
        kind: dice, distance, modifier, price, score (as in 4+), strength or percent.
        value: A number, or dice such as ``2D6``.
        start: Where the figure itself starts, without its unit.
        end: Where it ends.
        written: The figure with its unit.
    """

    kind: str
    value: int | float | str
    start: int
    end: int
    written: str


def find_figures(text: str) -> Iterator[Figure]:
    """Yield each figure of a text, in order."""
    for match in _FIGURE.finditer(text):
        kind = str(match.lastgroup)
        start, end = match.span(kind)
        if kind == "spelt":
            yield Figure(
                "distance", _WORDS.split("|").index(match[kind].lower()) + 1, start, end, match[0]
            )
        elif kind == "distance":
            yield Figure(kind, figure_value(match[kind].replace(",", ".")), start, end, match[0])
        else:
            yield Figure(kind, figure_value(match[kind].replace(",", "")), start, end, match[0])


def figure_value(written: str) -> int | float | str:
    """Return a number as a number, and dice in the pack's spelling."""
    compact = written.replace(" ", "")
    if re.fullmatch(r"[+-]?\d{0,6}\.?\d{1,6}", compact):
        number = float(compact)
        return int(number) if number.is_integer() else number
    return re.sub(r"(?<!\d)1(?=D)", "", compact.replace("d", "D").replace("×", "x"))


def figure_name(figure: Figure, text: str) -> str:
    """Name a figure by the words beside it, as in ``hit_modifier``."""
    if figure.kind == "modifier":
        before = text[max(0, figure.start - 25) : figure.start]
        subject = _SUBJECT_BEFORE.search(before) or _SUBJECT_AFTER.match(text, figure.end)
        return f"{subject.lastgroup}_modifier" if subject else "modifier"
    # The pack format gives "price", "strength" and "dice" a meaning, which prose may not have.
    return {"price": "cost", "strength": "hit_strength", "dice": "roll"}.get(
        figure.kind, figure.kind
    )
