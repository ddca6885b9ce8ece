"""Turns an article's words into a pack's: each figure moves into a field of its own."""

import re
from collections.abc import Mapping

from .figures import Figure, figure_name, find_figures

_LONGEST_SUMMARY = 160
_LONGEST_TEXT = 19_000
_LIST_MARK = re.compile(r"[•*·▪●◦] ?|- |\(?(\d{1,3})[.)] ")
_STYLES = {"modifier": ":+"}


def unlinked(text: str) -> str:
    """Return words in which no brackets are read as a link."""
    return re.sub(r"(?<=\[)(?=\[)", " ", text)


def literal(text: str) -> str:
    """Return words in which nothing is read as a link or a figure."""
    return unlinked(text).replace("{", "{{").replace("}", "}}")


def shorten(text: str, most: int) -> str:
    """Cut text at a space, so that no figure or pair of braces is cut in two."""
    return text if len(text) <= most else text[:most].rpartition(" ")[0].rstrip(" ,;:") + "…"


def first_sentence(text: str) -> str:
    """Return the opening of a text, short enough for a summary."""
    text = text[item.end() :] if (item := _LIST_MARK.match(text)) else text
    sentence = re.match(r".{30,}?[.!?](?= [A-Z]|$)", text[: _LONGEST_SUMMARY + 2])
    return sentence[0] if sentence else shorten(text, _LONGEST_SUMMARY)


class Wording:
    """Writes the texts of one entry or row, and gathers the figures that they use.

    Attributes:
        figures: The values by name, ready for the entry's ``figures``.
        is_cut: Whether a text was too long for the pack format.
    """

    def __init__(self, fields: Mapping[str, object] | None = None) -> None:
        self.figures: dict[str, int | float | str] = {}
        self.is_cut = False
        self._counts: dict[str, int] = {}
        # A figure that the entry already has as a field is not stated a second time.
        own = {"price": "cost", "range": "distance", "strength": "hit_strength"}
        self._names: dict[tuple[str, object], str] = {
            (name, fields[key]): key for key, name in own.items() if fields and key in fields
        }

    def line(self, text: str) -> str:
        """Return one line with ``{name}`` for each figure."""
        pieces = []
        done = 0
        for figure in find_figures(text):
            before = literal(text[done : figure.start])
            pieces += [before, self._placeholder(figure, text)]
            done = figure.end
        return self._fitted("".join([*pieces, literal(text[done:])]))

    def text(self, paragraphs: list[str]) -> str:
        """Return paragraphs as an entry's text, with their lists kept."""
        blocks = []
        counted = 0
        for paragraph in paragraphs:
            item = _LIST_MARK.match(paragraph)
            number = int(item[1] or 0) if item else 0
            # A page numbers each list from 1, so one that other paragraphs interrupt stays prose.
            counted = number if number == counted + 1 else 0
            mark = f"{number}. " if counted else f"({number}) " if number else "- " if item else ""
            blocks.append(mark + self.line(paragraph[item.end() :] if item else paragraph))
        return self._fitted("\n\n".join(blocks))

    def _fitted(self, text: str) -> str:
        self.is_cut |= len(text) > _LONGEST_TEXT
        return shorten(text, _LONGEST_TEXT)

    def _placeholder(self, figure: Figure, text: str) -> str:
        stem = figure_name(figure, text)
        if (stem, figure.value) not in self._names:
            count = self._counts[stem] = self._counts.get(stem, 0) + 1
            name = self._names[stem, figure.value] = stem if count == 1 else f"{stem}_{count}"
            self.figures[name] = figure.value
        return f"{{{self._names[stem, figure.value]}{_STYLES.get(figure.kind, '')}}}"
