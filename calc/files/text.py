"""Bytes to text, as Notepad, Excel or any editor saves it."""

import re

from ..errors import WyrdlightError

QUOTE_IT = "Put the whole text in 'single quotes', or after >- on lines of its own."
_FENCE = re.compile(r"^```\w*+ *+$", re.M)
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


class NotText(WyrdlightError):
    """A file that cannot be decoded."""

    cause = "not a text file, or one that is cut short or in an unusual encoding."
    advice = "Save it again as plain text in UTF-8."

    def __init__(self) -> None:
        super().__init__(f"{self.cause} {self.advice}")


def decode(content: bytes) -> str:
    """Return a file's text, with plain line ends."""
    from charset_normalizer import from_bytes  # A browser fetches it only for a file.

    # With no sample to judge, it takes the first encoding that fits. Given one, it finds a table
    # of stats so odd that it reads a UTF-8 tick or minus sign as three Windows letters.
    found = from_bytes(
        content, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if found is None or "\0" in str(found).rstrip("\0"):
        raise NotText
    return plain_line_ends(str(found))


def plain_line_ends(text: str) -> str:
    """Return text with ``\\n`` between its lines, and no mark or padding round it."""
    return re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\0\x1a"))


def without_wrapping(text: str) -> str:
    """Return text without the code fences and hard spaces that a chat or a web page adds."""
    return _FENCE.sub("", text.replace("\xa0", " "))
