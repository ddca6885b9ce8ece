"""Joins lines that a fixed width broke apart."""

import re
from itertools import pairwise

from .patterns import (
    DICE_HEADER,
    FIELD,
    LEADER,
    LIST_ITEM,
    PROFILE_HEADER,
    RESULT_WORD,
    ROLL,
    STAT_RUN,
    is_title,
)
from .records import Line

_TABULAR = re.compile(
    rf"{PROFILE_HEADER}|{STAT_RUN}|(?:{LEADER}) ?\d|^{DICE_HEADER}(?: {RESULT_WORD})?$"
)
_ROW_START = re.compile(rf"{ROLL}(?:[:=.]? ?-? [A-Z\"'(]|$)")
_LEAD_IN = re.compile(r"[A-Z][\w' /-]{1,40}(?::|-| -) ")
_SENTENCE_END = re.compile(r"[.!?:][\"')]?$")
_UNFINISHED = re.compile(
    r"(?:[,;(]|\b(?:a|an|and|are|as|at|by|for|from|his|in|is|its|of|on|or|the|their|to|with))$"
)
_WIDEST_WRAP = 160


def unwrap(lines: list[Line]) -> list[Line]:
    """Return one line for each paragraph, numbered where the paragraph starts."""
    width = _wrap_width(lines)
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _continues(groups[-1][-1], line, width):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [group[0]._replace(text=_join(group)) for group in groups]


def _join(group: list[Line]) -> str:
    # The hyphen stays: nothing tells "hand-to-/hand" from "war-/band", and it misleads nobody.
    return re.sub(r"(?<=[a-z]-)\n(?=[a-z])", "", "\n".join(line.text for line in group)).replace(
        "\n", " "
    )


def _wrap_width(lines: list[Line]) -> int:
    """Return the usual length of a line that stops in mid-sentence, or 0 if few do."""
    cut = sorted(
        len(above.text)
        for above, below in pairwise(lines)
        if below.text[0].islower() and not _SENTENCE_END.search(above.text[-3:])
    )
    width = cut[len(cut) // 2] if len(cut) >= max(2, len(lines) // 10) else 0
    return width if width <= _WIDEST_WRAP else 0


def _continues(above: Line, below: Line, width: int) -> bool:
    if any(line.cells or line.heading or _TABULAR.search(line.text) for line in (above, below)):
        return False
    ending = above.text[-12:]
    finished = bool(_SENTENCE_END.search(ending))
    if below.text[0].islower() and not re.match(r"by [A-Z]|[a-z][.)] ", below.text):
        return not (finished and below.gap)
    if LIST_ITEM.match(below.text) or FIELD.match(below.text):
        return False
    if _UNFINISHED.search(ending):
        return not below.gap or len(above.text) >= width * 0.8 > 0
    if below.gap or not width or _ROW_START.match(below.text):
        return False
    is_full = width * 0.9 <= len(above.text) + len(below.text.split()[0]) <= width * 1.5
    if finished:
        return is_full and not is_title(below.text) and not _LEAD_IN.match(below.text)
    return is_full and not is_title(above.text) and not is_title(below.text.rstrip(":"))
