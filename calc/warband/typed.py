"""Reads what a player types. Each `InputError` names its field, so it is shown beside it."""

import re
from unicodedata import normalize

from ..dice import is_dice
from ..errors import InputError
from ..rulebook import Rules
from . import limits
from .figures import figure

_DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "-"))
_WHOLE = re.compile(r"[+-]?(?:[0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})")


def _clean(text: str) -> str:
    return "".join(normalize("NFKC", text).translate(_DASHES).split())


def whole(field: str, called: str, text: str, most: int, least: int = 0) -> int:
    """Return a whole number within bounds."""
    text = _clean(text)
    if _WHOLE.fullmatch(text) and least <= (number := int(text.replace(",", ""))) <= most:
        return number
    raise InputError(field, f"{called} is a whole number from {least:,} to {most:,}.")


def characteristic(rules: Rules, stat: str, text: str) -> str:
    """Return a characteristic as it is kept: a number, dice, a dash, or nothing when unknown."""
    text, most = (
        _clean(text).upper(),
        int(figure(rules, "characteristic_most") or limits.MAX_NUMBER),
    )
    if text in ("", "-") or is_dice(text):
        return text
    try:
        return str(whole(stat, stat, text, most))
    except InputError:
        problem = f"{stat} is a number from 0 to {most}, dice such as 2D6, or - for none."
        raise InputError(stat, problem) from None


def name(field: str, text: str) -> str:
    """Return a name on one line. There must be one."""
    if not text.strip():
        raise InputError(field, "Type a name.")
    return " ".join(text.split())
