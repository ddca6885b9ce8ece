"""Rule text: its figures and links, and how names and numbers are written."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from unicodedata import combining, normalize

from ..exact import Number, exact
from .entries import Entry, Row

LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]")
FIGURE = re.compile(
    r"\{\{|\}\}|\{(?:(?P<entry>[a-z0-9/-]+)\.)?(?P<name>[A-Za-z][\w-]*)(?::(?P<style>[+%]))?\}"
)

_NOT_PLAIN = bytes(code for code in range(128) if not chr(code).isalnum())
_OWN_STRENGTH = re.compile(r"^user([+-][0-9]+)$")

# Python refuses to convert integers of over 4,300 digits in one go, and a long duel has them.
_DIGITS_AT_ONCE = 4000
_CHUNK: int = 10**_DIGITS_AT_ONCE


@lru_cache(maxsize=2048)
def fold(name: str) -> str:
    """Return a name without case, accents, spaces or punctuation, for matching what is typed."""
    if name.isascii():
        return name.encode().lower().translate(None, _NOT_PLAIN).decode()
    letters = normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if letter.isalnum() and not combining(letter))


def show_figure(figure: object, style: str | None = None) -> str:
    """Write a figure plainly, signed (``+``) or as a percentage (``%``)."""
    if isinstance(figure, bool) or not isinstance(figure, int | float | Fraction):
        return _OWN_STRENGTH.sub(_as_users, str(figure))
    if style == "%":
        return show_figure(100 * (exact(figure) if isinstance(figure, float) else figure)) + "%"
    size = str(abs(int(figure))) if figure == int(figure) else f"{abs(float(figure)):g}"
    return ("−" if figure < 0 else "+" if style == "+" else "") + size


def _as_users(found: re.Match[str]) -> str:
    return f"user {show_figure(int(found[1]), '+')}"


def fill(text: str, entry: Entry, entries: Mapping[str, Entry], row: Row | None = None) -> str:
    """Put figures into a text: the row's own, the entry's, or those of the entry named."""

    def figure(found: re.Match[str]) -> str:
        if not found["name"]:
            return found[0][0]
        if other := found["entry"]:
            owner = entries.get(other if "/" in other else f"{entry['pack']}/{other}")
            figures = owner["figures"] if owner else {}
        else:
            figures = {**entry["figures"], **(row.get("figures", {}) if row else {})}
        return show_figure(figures.get(found["name"], found[0]), found["style"])

    return FIGURE.sub(figure, text) if "{" in text or "}" in text else text


def figures_quoted(text: str) -> set[str]:
    """Return those of its own entry's figures that a text gives."""
    return {found["name"] for found in FIGURE.finditer(text) if not found["entry"]}


def plain(text: str, entry: Entry, entries: Mapping[str, Entry], row: Row | None = None) -> str:
    """Put figures into a text, and turn its links into names."""

    def name(found: re.Match[str]) -> str:
        target = entries.get(found[1]) or entries.get(f"{entry['pack']}/{found[1]}")
        return found[2] or (target["name"] if target else found[1])

    filled = fill(text, entry, entries, row)
    return LINK.sub(name, filled) if "[[" in filled else filled


def label(name: str) -> str:
    """Turn an id such as ``out_of_action`` into words."""
    return name.replace("_", " ").replace("-", " ")


def counted(count: int, thing: str, things: str = "") -> str:
    """Return ``1 row`` or ``2 rows``."""
    return f"{count:,} {thing if count == 1 else things or thing + 's'}"


def inches(distance: float | Number) -> str:
    """Write a distance."""
    return show_figure(distance) + "″"


def _digits(number: int) -> str:
    if number < _CHUNK:
        return str(number)
    high, low = divmod(number, _CHUNK)
    return _digits(high) + str(low).zfill(_DIGITS_AT_ONCE)


def _integer(digits: str) -> int:
    if len(digits) <= _DIGITS_AT_ONCE:
        return int(digits)
    return _integer(digits[:-_DIGITS_AT_ONCE]) * _CHUNK + int(digits[-_DIGITS_AT_ONCE:])


def written(chance: Number) -> str:
    """Write a chance as an answer holds it: ``13/18``, ``0`` or ``1``."""
    top = _digits(chance.numerator)
    return top if chance.denominator == 1 else f"{top}/{_digits(chance.denominator)}"


def fraction(chance: str | Number) -> Fraction:
    """Read a chance from an answer, however many digits it has."""
    if not isinstance(chance, str):
        return Fraction(chance)
    top, _, bottom = chance.partition("/")
    return Fraction(_integer(top), _integer(bottom or "1"))


def percent(chance: str | Number) -> str:
    """Round a chance for reading. Only the impossible is 0%, and only the certain is 100%."""
    value = fraction(chance) if isinstance(chance, str) else chance
    top, bottom = value.numerator, value.denominator
    tenths = (2000 * top + bottom) // (2 * bottom)
    if tenths == 0 and top:
        return "<0.1%"
    if tenths == 1000 and top != bottom:
        return ">99.9%"
    if tenths < 100 or tenths > 990:
        return f"{tenths / 10:g}%"
    return f"{(200 * top + bottom) // (2 * bottom)}%"
