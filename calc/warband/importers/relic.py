"""Text copied from Relic & Ruin, in its screen layout or its print layout.

Nothing marks where a warrior ends, so each is found by its line of stat names, and its heading
is read backwards from there.
"""

import re
from typing import NamedTuple

from ...rulebook.text import fold
from .draft import STATS, Draft, RosterError, Warrior
from .limits import MAX_TYPED_CHARACTERS
from .values import amount, clean, is_nothing, kit

_HEADER = " ".join(STATS).casefold()
_SECTIONS = ("heroes", "henchmen", "hiredswords", "dramatispersonae")
_BLOCKS = {
    "specialrules": "rules",
    "recruitmentbonuses": "rules",
    "equipment": "equipment",
    "skillsspells": "skills",
    "injuries": "injuries",
}
_EXPERIENCE = re.compile(r"exp(?: ([0-9]{1,6}))?", re.I)
_SIZE = re.compile(r"([0-9]{1,9}) warriors?", re.I)
_OTHER_HEADING = re.compile(r"characteristics|cost|(?:cost )?\d+(?: ?gc)?", re.I)
_TREASURY = re.compile(r"gold\b|wyrd ?stones\b|stash$|printed \d|veteran pool", re.I)
_HELD = re.compile(r"^(gold|wyrd ?stones?)[ \n]([0-9].*)", re.I | re.M)
_PRICE = re.compile(r" ?\([0-9]+ ?gc\)$", re.I)
_UNNAMED_GROUP = re.compile(r"group \d+ [—–-] (.+)", re.I)
_REMARK = re.compile(r"printed \d|no (?:equipment|skills|spells|injuries|special rules)\b", re.I)
_LONGEST_NAME_IN_WORDS = 9


class _Heading(NamedTuple):
    start: int
    stat_names: int
    warrior: Warrior


def read(text: str) -> Draft | None:
    """Read the text, or return None when it is not in either layout."""
    lines = [line for raw in text.split("\n") if (line := clean(raw, MAX_TYPED_CHARACTERS))]
    headers = [at for at, line in enumerate(lines) if line.casefold() == _HEADER]
    if not headers or not any(map(_EXPERIENCE.fullmatch, lines)):
        return None
    floors = [0, *(at + 2 for at in headers)]
    headings = [_heading(lines, floor, at) for floor, at in zip(floors, headers, strict=False)]
    before = lines[: headings[0].start]
    draft = Draft("Relic & Ruin text", *_title(before))
    for label, value in _HELD.findall("\n".join(before)):
        if fold(label) == "gold":
            draft.gold = amount(clean(value), "The gold", draft)
        else:
            draft.wyrdstone = amount(clean(value), "The wyrdstone", draft)
    draft.stash = _stash(lines[headers[-1] :])
    section = _section(before, "")
    if not section:
        draft.warn("The text starts below its Heroes heading, so check who is a hero.")
    ends = [heading.start for heading in headings[1:]] + [len(lines)]
    for (_, at, warrior), end in zip(headings, ends, strict=True):
        warrior.has_rank = bool(section)
        warrior.hero = section == "heroes"
        warrior.hired_sword = section in ("hiredswords", "dramatispersonae")
        warrior.stats = _stats(lines[at + 1 : at + 2], warrior.name)
        body = lines[at + 2 : end]
        _read_blocks(body, warrior)
        draft.add(warrior)
        section = _section(body, section)
    return draft


def _title(lines: list[str]) -> list[str]:
    """The warband's name and faction: the two lines above the treasury."""
    ends = (at for at, line in enumerate(lines) if at and _TREASURY.match(line))
    above = [line for line in lines[: next(ends, 2)] if fold(line) not in _SECTIONS][-2:]
    return [*map(clean, above[:1]), *map(_words, above[1:])]


def _stash(lines: list[str]) -> list[str]:
    """What a printout lists after its last warrior."""
    start = next((at for at, line in enumerate(lines) if fold(line) == "stash"), len(lines))
    names = (name for line in lines[start + 1 :] for name in line.split("·"))
    return kit(clean(_PRICE.sub("", name)) for name in names if not _is_description(name))


def _section(lines: list[str], current: str) -> str:
    """The section in force after these lines, which must hold no part of a warrior's heading."""
    for at, line in enumerate(lines):
        if fold(line) in _SECTIONS:
            current = fold(line)
        elif _EXPERIENCE.fullmatch(line):
            near = " / ".join(lines[max(at - 2, 0) : at])[:100]
            raise RosterError(f"The warrior at “{near}” has no stats. Copy the whole page again.")
    return current


def _heading(lines: list[str], floor: int, header: int) -> _Heading:
    at, size, has_type = header, 1, True
    experience_seen, experience = False, ""
    while at > floor and has_type:
        line = lines[at - 1]
        if found := _SIZE.fullmatch(line):
            size = int(found[1])
            has_type = not experience_seen  # on screen, the size stands in the type's place
        elif found := _EXPERIENCE.fullmatch(line):
            experience_seen, experience = True, found[1] or lines[at]
        elif not _OTHER_HEADING.fullmatch(line):
            break
        at -= 1
    start = max(floor, at - 1 - has_type)
    while start < at and fold(lines[start]) in _SECTIONS:
        start += 1
    name, kind = [*map(clean, lines[start:at]), "", ""][:2]
    unnamed = _UNNAMED_GROUP.fullmatch(name)
    warrior = Warrior(name, _words(kind) or (unnamed[1] if unnamed else ""))
    warrior.count = size
    warrior.experience = int(experience) if re.fullmatch("[0-9]{1,6}", experience) else None
    return _Heading(start, header, warrior)


def _words(label: str) -> str:
    """``DWARF_NOBLE`` as ``Dwarf Noble``."""
    return " ".join(word.capitalize() for word in clean(label).replace("_", " ").split())


def _stats(line: list[str], name: str) -> dict[str, str]:
    values = clean("".join(line)).replace(" (", "(").split()
    if len(values) != len(STATS):
        raise RosterError(
            f"{name or 'A warrior'} has {len(values)} stats where {len(STATS)} should be "
            f"(“{' '.join(values)}”). Copy the whole page again."
        )
    return dict(zip(STATS, values, strict=True))


def _read_blocks(lines: list[str], warrior: Warrior) -> None:
    blocks: dict[str, list[str]] = {block: [] for block in _BLOCKS.values()}
    names = blocks["rules"]
    for line in lines:
        label = fold(line)
        if label in _SECTIONS or label == "stash":
            break
        if label in _BLOCKS:
            names = blocks[_BLOCKS[label]]
        elif "·" in line or not _is_description(line):
            names += [name for name in map(clean, line.split("·")) if not is_nothing(name)]
    warrior.equipment = kit(blocks["equipment"])
    warrior.skills = blocks["skills"]
    warrior.rules = blocks["rules"]
    warrior.injuries = blocks["injuries"]


def _is_description(line: str) -> bool:
    words = line.partition("(")[0].split()
    sentence = line.endswith(".") and len(words) > 2
    return sentence or len(words) > _LONGEST_NAME_IN_WORDS or bool(_REMARK.match(line))
