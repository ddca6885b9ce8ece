"""Finds an article's title, author and version in its opening lines."""

import re
from typing import NamedTuple

from .patterns import PRICE, is_title
from .records import Line

OPENING_LINES = 8
_NAME = r"[A-Z\"'][^\s]{0,30}(?: (?:[A-Z\"'(][^\s]{0,30}|and|&|van|von|de)){0,7}"
_BYLINE = re.compile(
    rf"(?i:(?:written |rules |created |compiled )?by:?|authors?:) ({_NAME}|\S{{2,30}})"
)
_IN_TITLE = re.compile(rf",? (?:- )?(?:[Ww]ritten )?by ({_NAME})$")
_IN_PROSE = re.compile(rf"\b[Ww]ritten by ({_NAME})")
_VERSION = re.compile(r"(?i)\(?\bv(?:er(?:sion)?)?\.? ?(\d{1,4}(?:\.\d{1,3}){0,2}[a-z]?)\)?$")


class Credit(NamedTuple):
    """What an article says of itself. A part that it does not give is empty."""

    title: str
    author: str
    version: str


def take_credit(lines: list[Line]) -> tuple[Credit, list[Line]]:
    """Return the credit, and the lines with the byline and version taken out."""
    author = version = ""
    kept = []
    for line in lines[:OPENING_LINES]:
        if not author and (byline := _BYLINE.fullmatch(line.text)):
            author = byline[1]
        elif not version and (mark := _VERSION.fullmatch(line.text)):
            version = mark[1]
        else:
            kept.append(line)
    title = ""
    if kept and not kept[0].cells and (kept[0].heading or _could_be_title(kept[0].text)):
        first = kept.pop(0)
        title = first.text
        kept = [line for line in kept if not (line.text == title and line.heading == 1)]
        # A large typeface wraps a title after its first word.
        is_wrapped = kept and kept[0].number == first.number + 1 and not kept[0].gap
        if " " not in title and is_wrapped and not first.heading and is_title(kept[0].text, 12):
            title += " " + kept.pop(0).text
        if named := _IN_TITLE.search(title):
            title, author = title[: named.start()], author or named[1]
        if mark := _VERSION.search(title):
            title, version = title[: mark.start()], version or mark[1]
        title = title.strip(" .,-")
        # The title still heads whatever comes straight after it.
        kept.insert(0, Line(first.number, title or "Introduction", heading=1))
    if not author and (prose := _IN_PROSE.search(" ".join(line.text for line in kept))):
        author = prose[1]
    return Credit(title, author.rstrip(".,"), version), kept + lines[OPENING_LINES:]


def _could_be_title(text: str) -> bool:
    is_sentence = text.endswith(".") and not is_title(text, 15)
    return len(text) <= 100 and not is_sentence and not re.search(rf"\bWS\b|[Dd]66? |{PRICE}", text)
