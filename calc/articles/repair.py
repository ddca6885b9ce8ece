"""Mends characters and drops a page's debris, keeping every line's number."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import ftfy

from .cells import gather_cells, unglued
from .leftovers import Passage, leftovers
from .readers import read_lines
from .records import Line, row

_CHARACTERS = str.maketrans(
    {"−": "-", "–": "-", "‐": "-", "‑": "-", "‒": "-", "—": " - ", "″": '"', "…": "...", "\f": " "}
)
_INVISIBLE = re.compile(
    "[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufffe\uffff]"
)
_PAGE_MARK = re.compile(r"\bPage \d{1,4} of \d{1,4}\b")
_SHARE = re.compile(r"\d{1,3}/(\d{1,3})")
_DEBRIS = re.compile(
    r"(?i)(?:(?:go )?back to(?! back| base)|return to (?:the )?(?:top|index|main|home)\b(?! of)"
    r"|skip to )[^:,]{0,80}"
    r"|(?:click here|e-?mail\b|this (?:page|site) (?:is )?hosted|(?:copyright|©) ?[©(\d]"
    r"|last updated|posted (?:by|on).{0,30}\d|download |upload:|transcript of ).{0,90}"
    r"|home|index|next(?: page)?|previous(?: page)?|top|transcript(?:ion)?|download|share"
    r"|(?:page|of) \d+|(?:https?://|www\.)\S+|- ?\d+ ?-|\{\{[<%].{0,200}[>%]\}\}|:::.{0,40}"
)
# A lower-case start is the middle of a wrapped sentence, such as "back to the table edge".
_MID_SENTENCE = re.compile(r"(?!download|(?:page|of) \d+$)[a-z]+ ")
_LONGEST_TAIL = 200


class Article(NamedTuple):
    """An article's lines, clean but still wrapped as the file has them.

    Attributes:
        set_aside: The menus, page numbers and the like that are not among the lines.
    """

    lines: list[Line]
    set_aside: list[Line]


def read_article(path: Path) -> Article:
    """Return an article, with every word of the file in its lines or set aside."""
    read = [_mend(line) for line in read_lines(path)]
    source = list(unglued([line for line in read if not line.is_aside]))
    lines = _drop_page_numbers(_drop_page_margins(gather_cells(source)))
    lines = [line for line in map(_drop_debris, lines) if any(map(str.isalnum, line.text))]
    # Counting words is slow, and most lines come through as they were.
    same = Counter(source) & Counter(lines)
    kept: dict[int, Passage] = defaultdict(Passage)
    for line in (Counter(lines) - same).elements():
        kept[line.number].add(line.text)
    changed = (Counter(source) - same).elements()
    aside = [line._replace(text=words) for line, words in leftovers(changed, kept)]
    aside += [line for line in read if line.is_aside and any(map(str.isalnum, line.text))]
    return Article(lines, sorted(aside, key=lambda line: line.number))


def _mend_text(text: str) -> str:
    if not text.isascii() or "&" in text or "\x1b" in text:
        text = ftfy.fix_text(text, unescape_html=True, max_decode_length=2000)
    text = _INVISIBLE.sub("", text).translate(_CHARACTERS)
    return re.sub(r"(?<=\d)''", '"', re.sub(r"[^\S\t]+", " ", text)).strip()


def _mend(line: Line) -> Line:
    if line.cells and not line.is_aside:
        return row(line.number, [_mend_text(cell) for cell in line.cells], line.gap)
    return line._replace(text=_mend_text(line.text))


def _drop_page_numbers(lines: list[Line]) -> list[Line]:
    """Drop "Page 3 of 9", and the count that opens each page of a transcript."""
    long_lines = sum(len(line.text) > 300 for line in lines)
    counted = sum(bool(re.match(r"\d{1,3} .{300}", line.text)) for line in lines)
    is_transcript = counted > long_lines * 0.8 and any(
        line.text.lower().startswith("transcript") or _PAGE_MARK.search(line.text) for line in lines
    )
    result = []
    page = 1
    for line in lines:
        text = _PAGE_MARK.sub("", line.text).strip()
        if is_transcript and text.startswith(f"{page} "):
            text = text.partition(" ")[2]
            page += 1
        result.append(line._replace(text=text))
    return result


def _drop_page_margins(lines: list[Line]) -> list[Line]:
    """Drop the "3/9" between pages, and a running title that always stands over it."""
    totals = {
        at: share[1] for at, line in enumerate(lines) if (share := _SHARE.fullmatch(line.text))
    }
    counts = Counter(totals.values())
    margins = {at for at, total in totals.items() if counts[total] > 1}
    titles = Counter(lines[at - 1].text for at in margins if at)
    margins |= {at - 1 for at in margins if at and titles[lines[at - 1].text] > 1}
    return [line for at, line in enumerate(lines) if at not in margins]


def _drop_debris(line: Line) -> Line:
    """Drop a line of navigation, or the sentences of it that end a paragraph."""
    if line.heading or (
        line.cells and not all(_DEBRIS.fullmatch(cell) for cell in line.cells if cell)
    ):
        return line
    if line.cells or (_DEBRIS.fullmatch(line.text) and not _MID_SENTENCE.match(line.text)):
        return line._replace(text="")
    for stop in re.finditer(r"[.!?] (?=[A-Z©][a-z ])", line.text[-_LONGEST_TAIL:]):
        start = max(0, len(line.text) - _LONGEST_TAIL) + stop.end()
        if _DEBRIS.fullmatch(line.text, start):
            return line._replace(text=line.text[:start].rstrip())
    return line
