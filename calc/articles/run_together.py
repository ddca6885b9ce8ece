"""Splits text that lost its line breaks, as pages saved from a PDF or a dead host have."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from .patterns import (
    DICE,
    DICE_HEADER,
    FIELD_LABELS,
    GOLD,
    HIRE_FEE,
    LEADER,
    NUMBER,
    PROFILE_HEADER,
    RESULT_WORD,
    ROLL,
    STAT_RUN,
    is_title,
    next_rolls,
)
from .records import MINOR_HEADING, Line

_LONG_LINE = 200
_OPENERS = "The|This|These|When|If|Each|Every|Any|All|In|An?|Place|Roll|You|There"
_FUSED = re.compile(rf"(?<=[A-Z]{{3}})(?=[A-Z][a-z]+ )|(?<=[a-z]{{3}})(?=(?:{_OPENERS}) [a-zA-Z])")
_FIELD_START = re.compile(rf"(?<=[ ;,])(?=[A-Z])(?i:{FIELD_LABELS}):")
_FIELD_FIRST = re.compile(rf"(?i:{FIELD_LABELS}):")
_TABLE_START = re.compile(rf"(?<!\w){DICE_HEADER} {RESULT_WORD}(?= \d)")
_ROW_START = re.compile(rf"(?<= ){ROLL}(?=:? [A-Z\"'])")
_PRICED = re.compile(
    rf"(?:{LEADER}) ?[^.]{{1,20}}?(?:{GOLD}|price|cost)(?![A-Za-z ]{{0,8}} to hire)"
)
_HIRED = re.compile(
    rf"(?:(?<!\S)[01](?:-\d{{1,2}})? [A-Z][^\d.:]{{2,40}}?(?:{LEADER})? ?)?(?<!\d){HIRE_FEE}"
)
_PHRASE = re.compile(r"(?:^|(?<=[.!?)\"] ))([^\W\d_][^.!?:\d]{2,50})\.(?= |$)")
_WEAPON_RULE = re.compile(
    r"(?i)two[ -]handed|strikes? (?:first|last)|move or fire|close combat|reloads?"
    r"|two ranks|parry|[A-Z] .*"
)
_NAME = r"(?!Close |Combat )[A-Z][^\W\d_]{1,20}(?:[ /][^\W\d_]{2,20}){0,3}?(?: \([^()]{1,30}\))?"
_CELL = rf"(?:\d(?!\d)|(?:As )?[Uu]ser|S ?[+-]?\d|{DICE}|Close Combat|Move or Fire)"
_COLUMNS = r"(?:Range|Strength|Str|Save|Special)"
# A weapon's row follows its table's last heading or cell, or goes on to give a Strength.
_WEAPON_ROW = re.compile(
    rf"(?<![\w/])(?:{_COLUMNS} ){{1,4}}(?=(?:[^\W\d_][\w/]{{1,20}} ){{0,4}}(?:0-)?{NUMBER}\")"
    rf"|(?<![\w/])(?={_NAME} {NUMBER}\" {_CELL})"
)


def split_run_together(lines: list[Line]) -> list[Line]:
    """Return the lines with headings, fields and table rows on lines of their own."""
    repeats = Counter(phrase for line in lines for phrase in _PHRASE.findall(line.text))
    result = []
    awaited: tuple[int, ...] = ()
    for line in lines:
        if line.cells or line.heading:
            result.append(line)
            continue
        text = line.text
        cuts = {*_profile_cuts(text), *(price.end() for price in _PRICED.finditer(text))}
        cuts.update(_hire_cuts(text))
        headings: set[int] = set()
        if len(text) > _LONG_LINE or _FIELD_FIRST.match(text):
            cuts.update(field.start() for field in _FIELD_START.finditer(text))
        if len(text) > _LONG_LINE or line is lines[0]:
            cuts.update(fused.start() for fused in _FUSED.finditer(text))
        if len(text) > _LONG_LINE:
            cuts.update(_weapon_cuts(text))
            for start, end in _headings(text, repeats):
                headings.add(start)
                cuts.update((start, end))
        rows, awaited = _row_cuts(text, awaited if len(text) > _LONG_LINE else ())
        result.extend(_pieces(line, sorted({0, *cuts, *rows, len(text)}), headings))
    return result


def _pieces(line: Line, cuts: list[int], headings: set[int]) -> Iterator[Line]:
    for start, end in pairwise(cuts):
        if any(map(str.isalnum, text := line.text[start:end].strip())):
            heading = MINOR_HEADING * (start in headings and text.endswith("."))
            yield Line(line.number, text, heading=heading, gap=line.gap or start > 0)


def _headings(text: str, repeats: Counter[str]) -> Iterator[tuple[int, int]]:
    """A sentence of a few capitalised words is a heading, unless it recurs as a rule's name."""
    for phrase in _PHRASE.finditer(text):
        words = phrase[1]
        is_rule = repeats[words] > 2 or _WEAPON_RULE.fullmatch(words)
        in_quotes = text[max(0, phrase.start() - 2)] in ')"' and text[phrase.start() - 3] != "."
        if (
            is_title(words, 7)
            and not is_rule
            and not in_quotes
            and not text.startswith("..", phrase.end() - 1)
        ):
            yield phrase.span()


def _profile_cuts(text: str) -> Iterator[int]:
    for header in re.finditer(rf"(?:Profile )?{PROFILE_HEADER}", text):
        if header.end() < len(text) - 12:
            yield from header.span()
    if len(text) > _LONG_LINE or re.search(PROFILE_HEADER, text):
        yield from (run.end() for run in re.finditer(STAT_RUN, text))


def _hire_cuts(text: str) -> Iterator[int]:
    """Cut around a warrior's heading, such as "0-2 Scouts ..... 25 gc to hire"."""
    for hired in _HIRED.finditer(text) if "to hire" in text else ():
        if not re.match(HIRE_FEE, hired[0]):
            yield hired.start()
        if re.match(r" [A-Z]", text[hired.end() : hired.end() + 2]):
            yield hired.end()


def _weapon_cuts(text: str) -> Iterator[int]:
    last = -100
    for start in _WEAPON_ROW.finditer(text):
        # Later words of one name match too; a new row needs a distance since the last.
        if start.start() - last > 80 or '"' in text[last : start.start()]:
            last = start.end()
            yield from start.span()


def _row_cuts(text: str, awaited: tuple[int, ...]) -> tuple[list[int], tuple[int, ...]]:
    """Cut at each roll that follows on from the last, and say which roll should come next."""
    headers = {header.end() + 1: header.start() for header in _TABLE_START.finditer(text)}
    cuts = list(headers.values())
    for roll in _ROW_START.finditer(text):
        follows = int(roll["low"]) in awaited and not re.search(
            r"(?:\b[a-z]{1,4}|Strength|[+-]) $", text[max(0, roll.start() - 10) : roll.start()]
        )
        if roll.start() in headers or follows:
            cuts.append(roll.start())
            awaited = next_rolls(roll)
    return cuts, awaited
