"""Finds the names of rules in running text, so that each can become a link."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..rulebook import BASE_PACK, Rulebook
from ..rulebook.entries import Entry

_WORD = re.compile(r"\w+(?:['’]\w+)?")
_MOST_WORDS = 6
_FEWEST_LETTERS = 3
_THINGS = ("weapon", "equipment", "light", "race", "hazard")
# A hired sword is a warrior, not a weapon.
_HIRED = "hired "
_NEXT_IN_A_LIST = re.compile(r", |,? (?:and|or) ")


class Mention(NamedTuple):
    """Where a text names an entry."""

    start: int
    end: int
    entry: Entry


def _key(words: list[str]) -> str:
    return " ".join(words).lower().replace("’", "'")


class RuleNames:
    """Looks up word by word, so a text costs the same however many rules there are."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._packs = rulebook.packs
        self._named: dict[str, dict[str, Entry]] = {}
        self._openings: set[str] = set()
        # Longest first, so that a rule named "Bows" comes before the plural of "Bow".
        for entry in sorted(rulebook.entries.values(), key=lambda entry: -len(entry["name"])):
            words = _WORD.findall(entry["name"])
            if len(entry["name"]) >= _FEWEST_LETTERS and 0 < len(words) <= _MOST_WORDS:
                # "Covers" is a verb, but "torches" and "light fields" are plurals.
                has_plural = len(words) > 1 or entry["type"] in _THINGS
                for ending in ("", "s", "es") if has_plural else ("",):
                    name = _key(words) + ending
                    self._named.setdefault(name, {}).setdefault(entry["pack"], entry)
                    self._openings.add(name.partition(" ")[0])

    def mentions(self, text: str, pack: str) -> Iterator[Mention]:
        """Yield each name in one of a pack's texts. The longest name wins."""
        words = list(_WORD.finditer(text))
        before = None
        for at, word in enumerate(words):
            if before and word.start() < before.end:
                continue
            found = None
            if _key([word[0]]) in self._openings:
                found = self._longest(text, words[at : at + _MOST_WORDS], pack)
            if before and (not found or found.entry["type"] == "profile"):
                end = found.end if found else word.end()
                found = self._shortened(text, word.start(), end, before) or found
            if found:
                before = found
                yield found

    def _longest(self, text: str, words: list[re.Match[str]], pack: str) -> Mention | None:
        start = words[0].start()
        for last in reversed(words):
            if entry := self._meant(text, start, last.end(), pack):
                return Mention(start, last.end(), entry)
        return None

    def _shortened(self, text: str, start: int, end: int, before: Mention) -> Mention | None:
        """In "a Chaos Beast or Champion", the second is the Chaos Champion, not the profile."""
        if not (text[start].isupper() and _NEXT_IN_A_LIST.fullmatch(text, before.end, start)):
            return None
        shared = _WORD.findall(before.entry["name"])[:-1]
        by_pack = self._named.get(_key([*shared, text[start:end]]), {}) if shared else {}
        entry = by_pack.get(before.entry["pack"])
        return Mention(start, end, entry) if entry else None

    def _meant(self, text: str, start: int, end: int, pack: str) -> Entry | None:
        words = re.split(r",? |-", text[start:end])
        key = _key(words)
        by_pack = self._named.get(key)
        if not by_pack or text[max(start - len(_HIRED), 0) : start].lower() == _HIRED:
            return None
        near = (pack, *reversed(self._packs[pack].get("requires", [])), BASE_PACK)
        entry = next((by_pack[each] for each in near if each in by_pack), None)
        if entry and entry["type"] not in ("profile", "skill"):
            return entry
        # A "champion" is not that profile, nor "fearsome" the skill, nor "terror" another pack's.
        opens_sentence = start == 0 or text[max(start - 2, 0)] in ".:!?"
        if len(words) > 1 or (text[start].isupper() and not opens_sentence):
            return entry or next(iter(by_pack.values()))
        return None
