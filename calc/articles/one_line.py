"""Spreads an item whose name and figures share one line into a heading and labelled lines."""

import re
from collections.abc import Iterator

from .patterns import DICE, FIELD, NUMBER, PRICE, is_title
from .records import MINOR_HEADING, Line

_STRENGTH = rf"(?i:(?:as )?user)(?: ?[+-] ?\d)?|[+-]\d|10|\d|{DICE}"
_FIGURES = {
    "Cost": rf"(?:(?i:cost|price):? )?(?P<Cost>{PRICE})",
    "Range": rf"(?:(?i:range):? |(?={NUMBER}\"|(?i:close combat)))"
    rf"(?P<Range>{NUMBER}(?:\"| inches)?|(?i:close combat))",
    "Strength": rf"(?:(?i:strength|str\.?):? |S:? ?)(?P<Strength>{_STRENGTH})",
    "Save": r"(?i:save(?: mod(?:ifier)?)?|sv):? ?(?P<Save>[+-]\d)",
    "Availability": r"(?:(?i:availability|rarity):? )?(?P<Availability>(?i:common|rare \d\d?))",
}
_FIGURE = re.compile(rf"[ ,;:.·•/(-]{{1,4}}(?:{'|'.join(_FIGURES.values())})(?!\w)\)?")
_NAME = re.compile(
    r"(?:• ?)?([A-Z][^\d.:;,!?\"]{1,45}?)(?=" + re.sub(r"\?P<\w+>", "?:", _FIGURE.pattern) + ")"
)
_SENTENCE = re.compile(r"\b(?:a|an|at|is|are|has|have|to|with|within|for|costs?|takes?|if)\b", re.I)
_WEAPON_LINE = re.compile(r"(?i)(?:range|strength) ?:")


def spread_one_liners(lines: list[Line]) -> list[Line]:
    """Return the lines, with each such item written as most articles write one."""
    return [
        each
        for at, line in enumerate(lines)
        for each in list(_spread(line, lines[at + 1 : at + 2])) or [line]
    ]


def _spread(line: Line, below: list[Line]) -> Iterator[Line]:
    named = None if line.cells or FIELD.match(line.text) else _NAME.match(line.text)
    if not named or len(named[1].split()) > 5 or re.search(r"(?i)range|strength", named[1]):
        return
    if _SENTENCE.search(named[1]) and not is_title(named[1]):
        return
    figures: dict[str, str] = {}
    end = named.end()
    while (figure := _FIGURE.match(line.text, end)) and figure.lastgroup not in figures:
        figures[str(figure.lastgroup)] = figure[str(figure.lastgroup)]
        end = figure.end()
    rest = line.text[end:]
    # 'Sling 18" S3' is a table's row, and has a finder of its own.
    is_row = re.match(r' (?:[\d.]+"|Close)', line.text[named.end() :]) and not line.heading
    is_weapon = len(figures.keys() & {"Cost", "Range", "Strength"}) > 1 and not is_row
    is_heading = line.heading or any(_WEAPON_LINE.match(other.text) for other in below)
    if re.match(" [a-z]", rest) or not (is_weapon or (is_heading and "Cost" in figures)):
        return
    yield Line(line.number, named[1].strip(" -"), heading=line.heading or MINOR_HEADING, gap=True)
    for label, value in figures.items():
        yield Line(line.number, f"{label}: {value}", gap=True)
    if rest := rest.lstrip(" ,;:.·•/)-"):
        yield Line(line.number, rest[0].upper() + rest[1:], gap=True)
