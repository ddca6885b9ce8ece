"""Single values as people type them: names, lists, counts and yes or no."""

import re
import unicodedata
from collections.abc import Iterable

from ...files.limits import PastLimit
from .draft import Draft, RosterError
from .limits import MAX_ITEMS, MAX_LIST_CHARACTERS, MAX_NAME_CHARACTERS

WHOLE_NUMBER = r"([0-9]{1,9})(?:[.,]0+)?"
_YES = frozenset({"true", "yes", "y", "x", "1", "on", "✓", "✔", "ja", "wahr", "oui", "vrai"})
_NO = frozenset({"false", "no", "n", "0", "off", "nein", "falsch", "non", "faux"})
_NOTHING = frozenset({"", "-", "--", "–", "—", "~", "none", "null", "n/a"})
# Unprintable, but part of the spelling of some emoji and of Persian and Indic words.
_JOINERS = "\u200c\u200d"
_SEPARATORS = ",;|·•\n"
_COUNT_FIRST = re.compile(r"([0-9]{1,9})(?: ?[x×] |[x×](?=[^\W\d])| (?!hand))(.+)", re.I)
_COUNT_LAST = re.compile(
    r"(.+?)(?: \(?x|\(x| ?\(?×) ?([0-9]{1,9})\)?|(.+?) ?\(([0-9]) ?[x×]?\)", re.I
)
_AMOUNT = re.compile(
    r"([0-9]{1,3}(?:[ ,.'][0-9]{3})|[0-9]{1,6})(?:[.,]0{1,2})?(?: ?[^\W\d][^\d]*)?"
)
_SHARES = {"": 1, "1": 1, "0.5": 0.5, "1/2": 0.5, "½": 0.5, "half": 0.5, "0": 0, "none": 0}
_BRACKETED = re.compile(r"\([^()]*\)")
_QUOTED = re.compile("«[^«»]*»")
_LAST_ALTERNATIVE = re.compile(r"\w+ or \w+", re.I)


def clean(text: str, limit: int = MAX_NAME_CHARACTERS) -> str:
    """Return one line of printable text, with single spaces."""
    words = " ".join(text.split())
    if len(words) > limit:
        raise PastLimit(f"characters in the value that starts “{clean(words[:30])}”", limit)
    if not words.isprintable():
        words = "".join(c for c in words if c.isprintable() or c in _JOINERS).strip()
    return unicodedata.normalize("NFC", words)


def is_nothing(text: str) -> bool:
    """Whether a value is one of the ways to leave it blank."""
    return text.casefold() in _NOTHING


def yes(text: str, what: str) -> bool:
    """Read a yes or a no. Blank is no."""
    word = re.sub(r"[.,]0+$", "", text.casefold())
    if word not in _YES and word not in _NO and not is_nothing(word):
        raise RosterError(f"{what} is “{text}”. Write yes or no, or leave it blank.")
    return word in _YES


def count(text: str, what: str) -> int:
    """Read how many there are of something. Blank is one."""
    if is_nothing(text):
        return 1
    if found := re.fullmatch(rf"[x×]? ?{WHOLE_NUMBER} ?[x×]?", text, re.I):
        return int(found[1])
    raise RosterError(f"{what} is “{text}”. Write a whole number, such as 3.")


def amount(text: str, what: str, draft: Draft) -> int | None:
    """Read gold, wyrdstone or experience, with or without its unit."""
    if found := _AMOUNT.fullmatch(text):
        return int(re.sub(r"\D", "", found[1]))
    if not is_nothing(text):
        draft.warn(f"{what} is “{text}”, which is not a whole number, so it is not kept.")
    return None


def gold(text: str, draft: Draft) -> int | None:
    """Read a treasury, which may be in debt."""
    if re.fullmatch("-[0-9]{1,6}", text):
        return int(text)
    return amount(text, "The gold", draft)


def share(text: str, name: str) -> float:
    """Read how much of a model a warrior counts as."""
    found = _SHARES.get(text.casefold().replace(",", ".").removesuffix(".0"))
    if found is None:
        raise RosterError(f"{name} counts as “{text}”. Write 1, half or 0.")
    return found


def split_count(text: str) -> tuple[int, str] | None:
    """Split ``2x Dagger``, ``2 Dagger``, ``Dagger x2`` or ``Dagger (2)`` into count and name."""
    if found := _COUNT_FIRST.fullmatch(text):
        return int(found[1]), found[2]
    if found := _COUNT_LAST.fullmatch(text):
        return int(found[2] or found[4]), found[1] or found[3]
    return None


def repeated(things: Iterable[tuple[int, str]]) -> list[str]:
    """List each name as often as its count says."""
    names: list[str] = []
    for times, name in things:
        if len(names) + times > MAX_ITEMS:
            raise PastLimit("weapons, skills and rules", MAX_ITEMS)
        names += [name] * times
    return names


def kit(names: Iterable[str]) -> list[str]:
    """List equipment one item at a time: ``2x Dagger`` becomes two."""
    return repeated(split_count(name) or (1, name) for name in names)


def split_list(text: str) -> list[str]:
    """Split a typed list, leaving whole what is in brackets and ``Club, Mace or Hammer``."""
    if len(text) > MAX_LIST_CHARACTERS:
        raise PastLimit(f"characters in the list “{clean(text[:30])}…”", MAX_LIST_CHARACTERS)
    names: list[str] = []
    for separator, piece in _pieces(text):
        name = clean(piece)
        if _QUOTED.fullmatch(name):
            names.append(name[1:-1])
        elif (
            separator == ","
            and names
            and " " not in names[-1]
            and _LAST_ALTERNATIVE.fullmatch(name)
        ):
            names[-1] += f", {name}"
        elif not is_nothing(name):
            names.append(name)
    return names


def listed(names: Iterable[str]) -> str:
    """Write a list, with «» round each name that `split_list` would not read as it is."""

    def is_plain(name: str) -> bool:
        return split_list(f"a, {name}, b") == ["a", name, "b"] and not re.search(
            r"[(\[{}\])]", _BRACKETED.sub("", name)
        )

    return ", ".join(name if is_plain(name) else f"«{name}»" for name in names)


def _pieces(text: str) -> Iterable[tuple[str, str]]:
    """Yield each piece with the separator before it. A bracket left open protects nothing."""
    opened: list[int] = []
    cuts: list[int] = []
    for at, character in enumerate(_QUOTED.sub(lambda found: "x" * len(found[0]), text)):
        if character in "([{":
            opened.append(len(cuts))
        elif character in ")]}" and opened:
            del cuts[opened.pop() :]
        elif character in _SEPARATORS:
            cuts.append(at)
    for start, end in zip([-1, *cuts], [*cuts, len(text)], strict=True):
        yield text[start] if start >= 0 else "", text[start + 1 : end]
