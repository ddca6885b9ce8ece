"""Plain text."""

import re

import ftfy

from ..stages import ArticleError, Line


def decode(data: bytes) -> str:
    """Return the text of a file saved as UTF-8, UTF-16 or a Western code page."""
    try:
        text, _ = ftfy.guess_bytes(data)
    except UnicodeError:
        text = "\0"
    if "\0" in text.rstrip("\0") or text == "\0":
        raise ArticleError("it is not a text file. Check its ending, or save it again as UTF-8.")
    return re.sub(r"\r\r?\n|\r", "\n", text.removeprefix("\ufeff"))


def number_lines(text: str) -> list[Line]:
    """Return the lines that hold anything, numbered as an editor would."""
    lines = []
    gap = True
    for number, words in enumerate(text.split("\n"), 1):
        if words.strip():
            lines.append(Line(number, words, gap=gap))
        gap = not words.strip()
    return lines


def read_text(data: bytes) -> list[Line]:
    """Return the lines of a ``.txt`` file."""
    return number_lines(decode(data))
