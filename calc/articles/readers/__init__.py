"""Turns an article's file into lines. Each format has a module, and a library does its parsing."""

from pathlib import Path

from ...files.text import NotText
from .. import limits
from ..records import ArticleError, Line
from .html import read_html
from .markdown import read_markdown
from .pdf import read_pdf
from .text import read_text
from .word import read_word

_READERS = {
    ".txt": (read_text, limits.MAX_MARKUP_BYTES),
    ".md": (read_markdown, limits.MAX_MARKUP_BYTES),
    ".markdown": (read_markdown, limits.MAX_MARKUP_BYTES),
    ".html": (read_html, limits.MAX_MARKUP_BYTES),
    ".htm": (read_html, limits.MAX_MARKUP_BYTES),
    ".docx": (read_word, limits.MAX_FILE_BYTES),
    ".pdf": (read_pdf, limits.MAX_FILE_BYTES),
}


def read_lines(path: Path) -> list[Line]:
    """Return the lines of an article, or raise ``ArticleError`` naming the file and the cause."""
    try:
        return _read(path)
    except ArticleError as error:
        raise ArticleError(f"{path}: {error}") from None
    except NotText as error:
        raise ArticleError(f"{path}: it is {error}") from None


def _read(path: Path) -> list[Line]:
    if path.suffix.lower() not in _READERS:
        raise ArticleError("save the article as .txt, .md, .html, .docx or .pdf, and try again.")
    reader, most_bytes = _READERS[path.suffix.lower()]
    if not path.is_file():
        raise ArticleError("it is not an ordinary file.")
    limits.within(path.stat().st_size, most_bytes, "bytes")
    lines = reader(path.read_bytes())
    limits.within(len(lines), limits.MAX_LINES, "lines")
    limits.within(sum(len(line.text) for line in lines), limits.MAX_CHARACTERS, "characters")
    if not any(
        character.isalpha() for line in lines if not line.is_aside for character in line.text
    ):
        raise ArticleError("it holds no text. A scan needs text recognition (OCR) first.")
    return lines
