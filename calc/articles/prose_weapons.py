"""Weapons that an article gives only in sentences. Each is a guess, and is marked for review."""

import re
from functools import cache
from typing import Literal

from ..packs.loading import load_packs
from ..rulebook.text import fold
from .figures import figure_value
from .patterns import NUMBER
from .records import Find

_Kind = Literal["melee", "missile"]

_REVIEW = "Drafted as a weapon from sentences alone: check that it is one, and each figure."
_HAS_RANGE = (
    rf"(?:has|have|with) an? (?:maximum )?range of (?:up to )?(?P<inches>{NUMBER})(?:\"| inch)"
)
_RANGE = re.compile(rf"{_HAS_RANGE}|(?:thrown|fired) up to (?P<far>{NUMBER})(?:\"| inch)")
_USER = re.compile(
    r"(?i)(?:strength of (?:its|the) (?:user|wielder|bearer)"
    r"|(?:user|wielder|bearer)(?:'s| s)? (?:own |basic |normal )?strength)(?: ?(?P<bonus>[+-]\d))?"
)
_BONUS = re.compile(r"(?<![\w+-])([+-]\d) (?:to )?Strength|\b(?:S|Strength) ?([+-]\d)")
_AT_TIMES = re.compile(r"(?i)\b(?:if|when|against|charg\w+)\b")
_FIXED = re.compile(r"\b(?:S|Strength (?:of )?)(10|[1-9])\b(?! or|\+)")
_SHOT = re.compile(r"(?i)\b(?:thrown|throwing|fired?|fires|shoots?|shot|missile weapon)\b")
_FIGHTING = re.compile(
    r"(?i)\b(?:to[ -]?hit|hits?|to wound|strikes?|parry|saves?"
    r"|stun\w*|strength|initiative|attacks?)\b"
)
_NOT_A_WEAPON = re.compile(r"(?i)\b(?:difficulty|spell|prayer|this skill|skill (?:allows|is))\b")
_IS_WEAPON = (
    r"(?:(?:is|are|counts? as|used as|treated as) (?:an? )?(?:[\w-]+ ){0,3}weapons?\b"
    r"|(?:is|are|can be|may be) (?:thrown|fired)\b"
    r"|(?:hits?|strikes?) (?:with|at) [^.]{0,25}(?i:strength)"
    r"|(?:has|have) an? (?:maximum )?range of)"
)
_OTHER = re.compile(
    rf"(?:The |An? )?(?P<name>[A-Z][\w'-]+(?: [\w'-]+){{0,2}}?)(?: (?:or|and) [^.]{{1,60}}?)?"
    rf" (?:(?:use|work|follow)s? [^.]{{1,80}} but |all |also )?{_HAS_RANGE}"
)
_NO_NAME = re.compile(
    r"(?i)(?:it|they|this|these|that|each|all|any|if|when|he|she|his|its|weapons?)\b"
)
_QUALIFIER = re.compile(r" ?\(.*")


def weapon_from_prose(find: Find, texts: list[str]) -> None:
    """Make a section's entry a weapon if its name is one, or its sentences say that it is."""
    prose = " ".join(texts)
    name = _QUALIFIER.sub("", find.name)
    if not name or not _FIGHTING.search(prose) or _NOT_A_WEAPON.search(f"{name} {prose}"):
        return
    head = re.escape(name.split()[-1].removesuffix("s"))
    # "Missile Weapons" is a chapter, though its sentences say what weapons do.
    subject = re.escape(name) if head.lower() == "weapon" else f"{head}s?|it"
    is_said = re.search(rf"\b(?i:{subject}) (?:[\w-]+ ){{0,4}}?{_IS_WEAPON}", prose)
    known = _known_weapons().get(_key(name))
    if known or (
        is_said and len(name.split()) <= 4 and re.search(rf"(?i)\b{head}|\bweapon", prose)
    ):
        _fill(find, prose, known)


def weapons_in_passing(texts: list[str], line: int) -> list[Find]:
    """Return a weapon for each sentence that opens with one's name and says what it does."""
    finds = []
    for sentence in (each for text in texts for each in re.split(r"(?<=[.!?]) |:- ", text)):
        words = sentence.split(maxsplit=3)[:3]
        names = (" ".join(words[:count]) for count in (3, 2, 1))
        name = next((each for each in names if _key(each) in _known_weapons()), "")
        does = re.match(
            r" (?:or \w+ )?(?:allow|give|cause|add|grant|strike|count)s? ", sentence[len(name) :]
        )
        if not (name and does and _FIGHTING.search(sentence)):
            other = _OTHER.match(sentence)
            name = other["name"] if other and not _NO_NAME.match(other["name"]) else ""
        if name and not _NOT_A_WEAPON.search(sentence):
            finds.append(Find("weapons", name, line, {}, sentence))
            _fill(finds[-1], sentence, _known_weapons().get(_key(name)))
    return finds


def _fill(find: Find, prose: str, known: _Kind | None) -> None:
    find.kind = "weapons"
    find.review.append(_REVIEW)
    reach = _RANGE.search(prose)
    is_close = re.search("(?i)close combat|hand[ -]to[ -]hand", prose)
    is_shot = reach or (known == "missile" if known else _SHOT.search(prose) and not is_close)
    find.fields["kind"] = "missile" if is_shot else "melee"
    if reach:
        find.fields["range"] = figure_value(reach["inches"] or reach["far"])
    # A bonus that holds only at times is no part of the weapon's Strength.
    always = " ".join(each for each in prose.split(". ") if not _AT_TIMES.search(each))
    bonuses = {"".join(each) for each in _BONUS.findall(always)}
    strengths: set[int | str] = {int(each) for each in _FIXED.findall(prose)}
    if user := _USER.search(prose):
        strengths.add(f"user{user['bonus'] or ''}")
    strengths |= {f"user{bonus}" for bonus in bonuses}
    # Of several, nothing says which is the weapon's own.
    if len(strengths) == 1:
        find.fields["strength"] = strengths.pop()


def _key(name: str) -> str:
    return fold(name).removesuffix("s")


@cache
def _known_weapons() -> dict[str, _Kind]:
    """Return the base game's weapons by name. Their figures are never borrowed."""
    return {
        _key(name): "missile" if entry.get("kind") == "missile" else "melee"
        for entry in load_packs().entries.values()
        if entry["type"] == "weapon" and entry["pack"] == "core"
        for names in (entry["name"], *entry.get("aliases", ()))
        for name in re.split(", | or ", names)
    }
