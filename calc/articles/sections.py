"""Groups paragraphs and finds under the headings that they follow."""

import re
import textwrap
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from .patterns import (
    ASIDE_LABELS,
    FIELD,
    HIRE_FEE,
    LEADER,
    LIST_ITEM,
    PRICE,
    SCENARIO_LABELS,
    is_title,
)
from .records import MINOR_HEADING, Find, Line

_LEAD_IN = re.compile(r"(?P<name>[A-Z][^.:!?]{1,45}?)(?P<mark>:| ?-) (?P<text>[^a-z].*)")
_DESCRIPTION = re.compile(r"(?i)(?:cost|price|range|strength|rating) ?:")
_NUMBERING = re.compile(
    r"^(?:\(?\d{1,3}(?:\.\d{1,2})*(?:\.\)|[.)])|[01] ?- ?\d{1,2}|0?1|\d\+) (?=[A-Z])"
)
_PRICED_HEADING = re.compile(
    rf"(?P<name>[A-Z][\w' /-]{{2,40}}?) ?(?:{LEADER})?[ :,(-]{{0,3}}(?<!\d)"
    rf"(?P<cost>{HIRE_FEE}|{PRICE}[ ,;-]{{1,3}}(?:Rare \d\d?|Common))(?! [a-z])(?P<text>.*)"
)
_PROFILE_CAPTION = re.compile(
    r"(?:(?:The|An?|New|Revised) )?(?!(?:The|An?|Its?|His|Her|Their|They|He|She|This|Use|Stats)\b)"
    r"([A-Z][\w'-]{1,20}(?: [A-Z][\w'-]{1,20}){0,3})(?: [a-z]{1,15}){0,4}:"
)
_SCENARIO_PART = re.compile(rf"(?i)({SCENARIO_LABELS})(?: ?:|$)")
_SCENARIO_REACH = 12
"""Two of a scenario's labels within this many paragraphs show that they belong together."""
_TERM = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{3,20}\b(?!\")")
_LONGEST_HEADING = 60
_SHORTEST_RULE = 16
_LONGEST_SECTION = 8_000
_LONGEST_UNBROKEN = 1_500
_OWN_RULE = 100
"""In an article with no headings, a paragraph of this many characters is a rule of its own."""


@dataclass
class Section:
    """A heading and what stands under it.

    Attributes:
        level: Its heading's level.
        part_level: The level of its scenario parts, such as Deployment, or 0 if it has none.
        mark: What follows the name when it opens its own paragraph: a colon or a dash.
        is_guessed: Whether the name is a guess, since the article gives none.
        written: Its heading as the article has it, with any number.
        above: The headings straight over it, which have no text of their own.
        start: The line of the first of its headings.
        is_title: Whether it has no heading but the article's title.
    """

    name: str
    line: int
    mark: str = ""
    is_guessed: bool = False
    paragraphs: list[Line] = field(default_factory=list)
    finds: list[Find] = field(default_factory=list)
    level: int = MINOR_HEADING
    part_level: int = 0
    written: str = ""
    above: list[str] = field(default_factory=list)
    start: int = 0
    is_title: bool = False

    def __post_init__(self) -> None:
        self.written = self.written or self.name
        self.start = self.start or self.line

    def as_line(self, text: str) -> Line:
        return Line(self.line, text)


def split_sections(lines: list[Line], title: str) -> list[Section]:
    """Return the sections in order. The title names what has no heading."""
    sections = [Section(title, 1, is_title=True)]
    repeats = Counter(line.text for line in lines)
    scenario_parts = _scenario_parts(lines)
    for index, line in enumerate(lines):
        current = sections[-1]
        # Where the markup gives the headings, a short line under one is only a short line.
        is_plain = index > 0 and 1 < lines[index - 1].heading < MINOR_HEADING
        below = lines[index + 1] if index + 1 < len(lines) and not is_plain else None
        is_described = any(_DESCRIPTION.match(each.text) for each in lines[index + 1 : index + 5])
        is_fresh = len(sections) > 1 and not (current.paragraphs or current.finds)
        if line.find and line.find.stands_alone:
            sections.append(Section(line.find.name, line.number, finds=[line.find]))
        elif line.find:
            current.finds.append(line.find)
        elif index in scenario_parts:
            current.part_level = min(
                line.heading or MINOR_HEADING, current.part_level or MINOR_HEADING
            )
            current.paragraphs.append(line)
        elif _belongs(line, current) or (
            # Under many an item's name stands the same line, such as where it was published.
            is_fresh and is_described and not line.heading and repeats[line.text] > 1
        ):
            current.paragraphs.append(line)
        elif opened := _opening(line, below, current) or _profile_caption(
            line, lines[index + 1 : index + 2]
        ):
            opened.is_title = line.heading > 0 and opened.name.casefold() == title.casefold()
            sections.append(opened)
        elif is_described and (not is_fresh or current.is_title) and _is_item_name(line, current):
            sections.append(Section(line.text, line.number))
        else:
            current.paragraphs.append(line)
    return sections


def ready_sections(sections: list[Section]) -> list[Section]:
    """Return the sections that hold anything, each short enough for an entry."""
    sections = _without_empty(sections)
    if len(sections) == 1 and _is_unbroken(sections[0]):
        sections = _by_paragraph(sections[0])
    return [part for section in sections for part in _parts(section)]


def _scenario_parts(lines: list[Line]) -> set[int]:
    """A lone "Terrain" is a heading like any other; beside "Deployment" it is a scenario's."""
    labels = [
        (index, found[1].lower())
        for index, line in enumerate(lines)
        if (found := _SCENARIO_PART.match(line.text))
    ]
    return {
        index
        for (first, label), (second, other) in pairwise(labels)
        if label != other and second - first <= _SCENARIO_REACH
        for index in (first, second)
    }


def _belongs(line: Line, current: Section) -> bool:
    """Return whether a line, though it may look like a heading, is part of the thing above."""
    is_under = current.level < line.heading or current.level == MINOR_HEADING or not line.heading
    label = FIELD.match(line.text.rstrip("."))
    if not label:
        return 0 < current.part_level < line.heading
    if label["value"] or re.fullmatch(f"(?i){ASIDE_LABELS}|profile", label["label"]):
        return True
    is_special = label["label"].lower().startswith("special")
    return (is_under or is_special) and _describes_one_thing(current)


def _without_empty(sections: list[Section]) -> list[Section]:
    """Hand a bare heading to the section under it. Many in a row are really a list."""
    kept = sections[:1]
    bare: list[Section] = []
    for is_empty, group in groupby(sections[1:], lambda each: not (each.paragraphs or each.finds)):
        run = list(group)
        if not is_empty:
            run[0].above = [each.written for each in bare if not each.is_title]
            run[0].start = min(each.line for each in [*bare, run[0]])
            kept += run
            bare = []
        elif len(run) > 2 and len({each.level for each in run}) == 1:
            kept[-1].paragraphs += [Line(each.line, f"• {each.written}") for each in run]
        else:
            bare = run
    return [section for section in kept if section.paragraphs or section.finds]


def _is_unbroken(section: Section) -> bool:
    is_long = sum(len(line.text) for line in section.paragraphs) > _LONGEST_UNBROKEN
    return is_long and len(section.paragraphs) > 3 and not (section.finds or section.part_level)


def _opening(line: Line, below: Line | None, current: Section) -> Section | None:
    """Return the section that a line opens, if it opens one."""
    name = _NUMBERING.sub("", line.text).strip(" .:")
    level = line.heading or MINOR_HEADING
    if line.cells or not name:
        return None
    if priced := _PRICED_HEADING.fullmatch(_NUMBERING.sub("", line.text)):
        texts = filter(None, [f"Cost: {priced['cost']}", priced["text"].lstrip(" .,;)")])
        paragraphs = [line._replace(text=text) for text in texts]
        written = line.text[: len(line.text) - len(priced[0]) + priced.end("name")]
        return Section(
            priced["name"], line.number, paragraphs=paragraphs, level=level, written=written
        )
    if (line.heading and len(name) <= 100) or (below and _looks_like_heading(line, name, below)):
        return Section(name, line.number, level=level, written=line.text)
    lead_in = _LEAD_IN.fullmatch(line.text)
    if not lead_in or not is_title(lead_in["name"], 6) or line.text.startswith(("S-", "S -")):
        return None
    mark = lead_in["mark"].strip()
    # "Parry: ..." under a weapon, a warrior or a rule that has its own lead-in is part of it.
    is_one_thing = current.mark == "-" or _describes_one_thing(current)
    if mark != current.mark and is_one_thing:
        return None
    if mark != current.mark and len(lead_in["text"]) < _SHORTEST_RULE:
        return None
    body = line._replace(text=lead_in["text"])
    return Section(lead_in["name"], line.number, mark, paragraphs=[body])


def _is_item_name(line: Line, current: Section) -> bool:
    """Over labels such as "Cost:", a few bare words are a name, though only one has a capital."""
    is_bare = re.fullmatch(r"[A-Z][^\d.!?:;,]{1,40}", line.text) and len(line.text.split()) <= 5
    is_new = current.is_title or line.gap or _describes_one_thing(current)
    return bool(is_bare and is_new and not line.cells and not FIELD.match(line.text))


def _profile_caption(line: Line, below: list[Line]) -> Section | None:
    """Take a name for a profile that has none from a line such as "2) Ghoul changes:"."""
    find = below[0].find if below else None
    if not find or find.kind != "profiles" or find.name or FIELD.match(line.text):
        return None
    named = _PROFILE_CAPTION.fullmatch(_NUMBERING.sub("", line.text))
    return Section(named[1], line.number, is_guessed=True, written=line.text) if named else None


def _describes_one_thing(section: Section) -> bool:
    if section.part_level:
        return True
    has_profile = any(find.kind in ("profiles", "weapons") for find in section.finds[-3:])
    return has_profile or any(_DESCRIPTION.match(line.text) for line in section.paragraphs[-30:])


def _looks_like_heading(line: Line, name: str, below: Line) -> bool:
    if len(name) > _LONGEST_HEADING or line.text.endswith(",") or ": " in name:
        return False
    if LIST_ITEM.match(line.text):
        return name.isupper() and not line.text.startswith("•")
    if re.search(r"\d", name) and not re.match(r"(?i)(?:scenario|chapter|part) \d", name):
        return False
    if line.text.endswith("."):
        return line.text.endswith("...") and name[0].isupper() and len(name) < 30
    if is_title(name):
        # A run of short lines is a list of names, but capitals may stand over a subheading.
        is_listed = not below.gap and is_title(below.text) and len(below.text) < _LONGEST_HEADING
        return name.isupper() or line.gap or not is_listed or bool(FIELD.match(below.text))
    is_bare = name[0].isupper() and not re.search(r"[.!?:;,]", line.text)
    return is_bare and len(name.split()) <= 7 and (len(below.text) > 80 or below.find is not None)


def _by_paragraph(whole: Section) -> list[Section]:
    """Name each paragraph after the capitalised word that sets it apart, or by how it opens."""
    terms = [Counter(_TERM.findall(line.text)) for line in whole.paragraphs]
    spread = Counter(term for counts in terms for term in counts)
    sections: list[Section] = []
    for line, counts in zip(whole.paragraphs, terms, strict=True):
        if not sections:
            sections.append(replace(whole, line=line.number, paragraphs=[]))
        elif len(line.text) >= _OWN_RULE:
            scores = {term: count / spread[term] for term, count in counts.items() if count > 1}
            opening = " ".join(line.text.split()[:5])
            name = max(scores, key=scores.__getitem__, default=opening)
            sections.append(Section(name, line.number, is_guessed=True))
        sections[-1].paragraphs.append(line)
    return sections


def _parts(section: Section) -> list[Section]:
    """Split a section that is too long for one entry."""
    parts = [replace(section, paragraphs=[])]
    room = _LONGEST_SECTION
    for line in section.paragraphs:
        is_long = len(line.text) > _LONGEST_SECTION
        for text in textwrap.wrap(line.text, _LONGEST_SECTION) if is_long else [line.text]:
            if len(text) > room:
                parts.append(
                    Section(
                        f"{section.name}, part {len(parts) + 1}", line.number, start=section.start
                    )
                )
                room = _LONGEST_SECTION
            parts[-1].paragraphs.append(line._replace(text=text))
            room -= len(text)
    return parts
