"""Making values clean, however they were typed: ``9"``, ``+1``, ``4+``, ``d6`` or ``3–5``.

Each function is named by a ``format`` of the schema, and raises ``Unreadable`` on bad input.
"""

import re
from collections.abc import Callable
from unicodedata import normalize

from ..dice import is_dice
from ..errors import WyrdlightError
from ..rulebook.campaign import CHARACTERISTICS
from .limits import LARGEST_FIGURE, MOST_DICE, MOST_DICE_TOTAL, MOST_SIDES
from .nodes import Quoted

_SIGNS = str.maketrans(dict.fromkeys("−‐‑‒–—", "-") | {"\u200b": "", "\ufeff": "", "＋": "+"})
_HALVES = {"½": ".5", "¼": ".25", "¾": ".75"}
_NUMBER = re.compile(
    r"""(?P<sign>[+-]?)\ ?(?P<digits>[0-9]+(?:[.,][0-9]+)?|\.[0-9]+)\ ?
        (?:["”“″+]|''|’’|in\.?|inch|inches)?""",
    re.VERBOSE | re.IGNORECASE,
)
_DICE = re.compile(r"([0-9]*)D([0-9]+)([+-][0-9]+)?")
_INCHES = re.compile(r"""(["”″]|''|INCHES)$""")
_USER = re.compile(r"(?:AS)?USER(?:['’]S)?([+-][0-9]{1,2})?")
_RELATIVE = re.compile(r"S?([+-][0-9]{1,2})")
_CROWNS = re.compile(r" ?(gcs?|gold( crowns?)?|crowns?)\.?$", re.IGNORECASE)
_ROLL = re.compile(
    r"(?P<low>[0-9]{1,4})(?:(?:-|to|\.\.)(?P<high>[0-9]{1,4})"
    r"|(?P<up>\+|or(?:more|higher|above))|(?P<down>-|or(?:less|lower|below)))?"
)
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Unreadable(WyrdlightError):
    """A typed value that cannot be used. The message is the advice."""


def line(text: str) -> str:
    """Return text on one line, with single spaces."""
    return " ".join(normalize("NFC", text).split())


def _signs(text: str) -> str:
    return line(text.translate(_SIGNS))


def _squeezed(text: str) -> str:
    return _signs(text).replace(" ", "").upper()


def _number(text: str) -> int | float | None:
    spelt = re.sub(" ?([½¼¾])", lambda found: _HALVES[found[1]], _signs(text))
    found = _NUMBER.fullmatch(spelt)
    if not found:
        return None
    digits = found["digits"]
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", digits):
        raise Unreadable(f"Write {digits.replace(',', '')} or {digits.replace(',', '.')}.")
    number = float(found["sign"] + digits.replace(",", "."))
    if abs(number) > LARGEST_FIGURE:
        raise Unreadable(f"A figure is at most {LARGEST_FIGURE:,}.")
    return int(number) if number.is_integer() else number


def _dice(text: str) -> str | None:
    found = _DICE.fullmatch(_INCHES.sub("", _squeezed(text)))
    if not found:
        return None
    if not is_dice(found[0]):
        raise Unreadable(
            f"Roll 1 to {MOST_DICE} dice of 2 to {MOST_SIDES} sides, "
            f"that add up to {MOST_DICE_TOTAL} at most."
        )
    return found[0].removeprefix("1") if found[1] == "1" else found[0]


def dice(text: str) -> str:
    """Read ``d6`` or ``2d6 + 1``."""
    if found := _dice(text):
        return found
    raise Unreadable("Write dice such as D6, 2D6 or D3+1.")


def figure(text: str) -> int | float | str:
    """Read a number, dice or the user's Strength. Anything else is a few words."""
    number = _number(text)
    if number is not None:
        return number
    if user := _USER.fullmatch(_squeezed(text)):
        return _user_strength(user[1])
    return _dice(text) or ("-" if _signs(text) == "-" else line(text))


def _user_strength(change: str | None) -> str:
    return f"user{int(change):+}" if change and int(change) else "user"


def whole(text: str) -> int:
    """Read ``3``, ``+1``, ``−2`` or ``4+``."""
    number = _number(text)
    if not isinstance(number, int):
        raise Unreadable("Write a whole number, such as 3, -1 or 4+.")
    return number


def distance(text: str) -> int | float:
    """Read ``9``, ``9"`` or ``7,5``."""
    number = _number(text)
    if number is None or number < 0:
        raise Unreadable('Write a distance in inches, such as 9 or 7.5".')
    return number


def amount(text: str) -> int | float | str:
    """Read a distance, which may be rolled."""
    return _dice(text) or distance(text)


def strength(text: str) -> int | str:
    """Read a weapon's Strength. A sign makes it a change to the user's own."""
    if relative := _RELATIVE.fullmatch(_squeezed(text)):
        return _user_strength(relative[1])
    found = figure(text)
    if (
        (isinstance(found, int) and found >= 0)
        or is_dice(found)
        or _USER.fullmatch(_squeezed(text))
    ):
        return found if isinstance(found, int) else str(found)
    raise Unreadable("Write a number, dice, user, or a change such as user+1.")


def price(text: str) -> int | float | str:
    """Read ``10``, ``10 gc``, ``35 + 3d6`` or a few words."""
    bare = _CROWNS.sub("", line(text))
    if re.fullmatch(r"[0-9]+\+[0-9]*D[0-9]+", _squeezed(bare)):
        return _squeezed(bare)
    if grouped := re.fullmatch(r"([1-9][0-9]{0,2})[.,]([0-9]{3})", bare):
        raise Unreadable(f"Write {''.join(grouped.groups())}, or a price with fewer decimals.")
    found = figure(re.sub(r"^([0-9]{1,3}) ([0-9]{3})$", r"\1\2", bare))
    return line(text) if isinstance(found, str) and not is_dice(found) else found


def score(text: str) -> int | None:
    """Read a chart's cell, where a dash means that no roll will do."""
    return None if _signs(text) == "-" else whole(text)


def roll_bounds(text: str | int) -> tuple[int | None, int | None]:
    """Return the lowest and highest totals of a table's row. None is an open end."""
    found = _ROLL.fullmatch(_squeezed(str(text)).lower())
    if not found:
        raise Unreadable("Write one total or a range: 6, 3-5, 6+ or 2 or less.")
    low, high = int(found["low"]), int(found["high"] or found["low"])
    if high < low:
        raise Unreadable(f"Put the lower total first: {high}-{low}.")
    return None if found["down"] else low, None if found["up"] else high


def roll(text: str) -> int | str:
    """Read the totals of a table's row."""
    low, high = roll_bounds(text)
    if low is None or high is None:
        return f"{high} or less" if low is None else f"{low}+"
    return low if low == high else f"{low}-{high}"


def truth(text: str) -> bool:
    """Read ``true``, ``yes``, ``false`` or ``no``."""
    if text.strip().lower() not in _TRUTH:
        raise Unreadable("Write true or false.")
    return _TRUTH[text.strip().lower()]


def value(text: str) -> object:
    """Read an example's input or answer. In quotation marks it stays text."""
    if isinstance(text, Quoted):
        return str(text)
    if text.lower() in ("true", "false"):
        return truth(text)
    number = _number(text)
    return line(text) if number is None else number


def characteristic(text: str) -> str:
    """Read ``WS`` or ``ld``."""
    found = next((name for name in CHARACTERISTICS if name.upper() == _squeezed(text)), None)
    if found is None:
        raise Unreadable(f"Write one of: {', '.join(CHARACTERISTICS)}.")
    return found


def reference(text: str) -> str:
    """Read an id, which may have been typed as a link or as a name."""
    return re.sub("[ _]", "-", _signs(text).strip("[]").lower())


FORMATS: dict[str, Callable[[str], object]] = {
    read.__name__: read
    for read in (
        *(line, reference, value, characteristic),
        *(whole, distance, amount, dice, figure, strength, price, score, roll),
    )
}


def slug_of(name: str) -> str:
    """Return the id that a name would have."""
    letters = normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.replace("'", "")))
