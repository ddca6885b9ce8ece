"""Plain text."""

from ...files.text import decode
from ..records import Line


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
