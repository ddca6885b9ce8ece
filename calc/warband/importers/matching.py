"""Finds the rulebook's entries for the names in a roster."""

import re
from collections.abc import Iterator, Sequence

from ...rulebook import Rules
from ...rulebook.entries import Entry, EntryType
from ...rulebook.kinds import is_profile
from ...rulebook.text import fold
from .draft import Warrior

_REMARK = re.compile(r" ?[(\[].*| #[0-9]+$")
_ALTERNATIVES = re.compile(r", | or |/", re.I)
_LONGEST_RACE_IN_WORDS = 3


class Matcher:
    """Looks a name up in tonight's packs, and then in the packs that are off."""

    def __init__(self, tonight: Rules) -> None:
        rulebook = tonight.rulebook
        self._books = (tonight, rulebook.choose(rulebook.packs))
        self._found: dict[tuple[Sequence[str], str], Entry | None] = {}

    def find(self, types: tuple[EntryType, ...], name: str) -> Entry | None:
        """Return the entry of the first of these types that goes by a name. Typos match nothing."""
        if (types, name) not in self._found:
            entries = (
                rules.find(entry_type, spelling)
                for spelling in _spellings(name)
                for rules in self._books
                for entry_type in types
            )
            self._found[types, name] = next(filter(None, entries), None) or self._either(
                types, name
            )
        return self._found[types, name]

    def _either(self, types: tuple[EntryType, ...], name: str) -> Entry | None:
        """Match ``Club, Mace or Hammer`` when each of its names is the same entry."""
        parts = _ALTERNATIVES.split(name)
        entries = [self.find(types, part) for part in parts] if len(parts) > 1 else [None]
        return entries[0] if all(entry == entries[0] for entry in entries) else None

    def stated_race(self, warrior: Warrior, faction: str) -> Entry | None:
        """Return the race that the file gives outright, or that its type and faction agree on."""
        if warrior.race:
            return self.find(("race",), warrior.race)
        if race := self.find(("race",), warrior.kind):
            return race
        profile = self.find(("profile",), warrior.kind)
        if (
            profile
            and is_profile(profile)
            and "race" in profile
            and _share_a_word(profile.get("warband", ""), faction)
        ):
            return self.find(("race",), profile["race"])
        race = self._race_in(warrior.kind)
        return race if race == self._race_in(faction) else None

    def likely_race(self, warrior: Warrior, faction: str) -> Entry | None:
        """Return the race that a word of its type or faction suggests, for the player to check."""
        if warrior.race:
            return None
        of_the_warband = warrior.counts_as and not warrior.hired_sword
        return self._race_in(warrior.kind) or (self._race_in(faction) if of_the_warband else None)

    def _race_in(self, title: str) -> Entry | None:
        words = title.split()[:10]
        phrases = (
            " ".join(words[start : start + length])
            for start in range(len(words))
            for length in range(_LONGEST_RACE_IN_WORDS, 0, -1)
        )
        return next(filter(None, (self.find(("race",), phrase) for phrase in phrases)), None)


def _spellings(name: str) -> Iterator[str]:
    """The name as written, then without a remark or a ``#2``, each also in the other number."""
    for written in dict.fromkeys((name, _REMARK.sub("", name))):
        if folded := fold(written):
            british = folded.replace("armor", "armour")
            yield from (written, british, british.removesuffix("s"), british + "s")


def _share_a_word(one: str, other: str) -> bool:
    first, second = (
        {fold(word).removesuffix("s") for word in title.split() if len(word) > len("the")}
        for title in (one, other)
    )
    return bool(first & second)
