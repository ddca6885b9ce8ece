"""Names as players spell them: plurals, slips of the finger, and the nearest to what is left."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher, get_close_matches

from ...rulebook.entries import Entry
from ...rulebook.materials import full_name
from ...rulebook.text import fold

_MOST_NEAREST = 3
# Searching is slow, so a roster with more unknown names than this gets no help with the rest.
MAX_GUESSES = 200
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
_AMERICAN = (("armor", "armour"), ("dueling", "duelling"))
_SHORT = (
    (re.compile(r"^(?:the|an?) |, the$", re.I), ""),
    (re.compile(r"&| 'n' "), " and "),
    (re.compile(r"^(?:2[ -]?h(?:and(?:ed)?)?|double[ -]?hand(?:ed)?)\b", re.I), "two-handed"),
)
_VOWELS = set("aeiouy")
# The letters that a name needs for one slip, and for two, to leave no doubt.
_LETTERS_FOR_SLIPS = (5, 9)
_LONGEST_PHRASE, _MOST_WORDS = 3, 10
_CLOSE, _MOST_CLOSE = 0.72, 12


def spellings(name: str) -> Iterator[str]:
    """Yield a name folded, then in British spelling, in the other number and written in full."""
    in_full = name
    for short, long in _SHORT:
        in_full = short.sub(long, in_full)
    for written in dict.fromkeys((name, in_full)):
        folded = british = fold(written)
        for theirs, ours in _AMERICAN:
            british = british.replace(theirs, ours)
        if folded:
            yield from (folded, british, british + "s")
            yield from (british[: -len(s)] + one for s, one in _ENDINGS if british.endswith(s))


def phrases(title: str) -> Iterator[str]:
    """Yield the runs of words in a title, longest first."""
    words = re.findall(r"[\w'’]+", title)[:_MOST_WORDS]
    for length in range(_LONGEST_PHRASE, 0, -1):
        yield from (" ".join(words[at : at + length]) for at in range(len(words) - length + 1))


def names_of(entry: Entry) -> list[str]:
    """Return all that an entry goes by."""
    return [entry["name"], entry["slug"], *entry.get("aliases", ())]


class Names:
    """Some entries, by every name that they go by. Of two with one name, the first has it."""

    def __init__(self, named: Iterable[tuple[str, Entry]]) -> None:
        self._entries: dict[str, Entry] = {}
        for name, entry in named:
            self._entries.setdefault(fold(name), entry)

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Names":
        """Index entries by their names and aliases."""
        return cls((name, entry) for entry in entries for name in names_of(entry))

    def spelt(self, name: str) -> Entry | None:
        """Return the entry that goes by a name, in either number."""
        return next(filter(None, map(self._entries.get, spellings(name))), None)

    def misspelt(self, name: str) -> Entry | None:
        """Return the entry that a name is a slip or two from, if no other is as near."""
        typed = fold(name)
        allowed = sum(len(typed) >= letters for letters in _LETTERS_FOR_SLIPS)
        near = {
            full_name(entry): entry
            for known, entry in self._entries.items()
            if allowed and known[:1] == typed[0] and abs(len(known) - len(typed)) <= allowed
            if _slips(typed, known) <= allowed
        }
        return next(iter(near.values())) if len(near) == 1 else None

    def nearest(self, name: str) -> list[Entry]:
        """Return the entries that a name holds among its words or resembles, to be offered."""
        close = get_close_matches(fold(name), self._entries, _MOST_CLOSE, _CLOSE)
        return [
            *filter(None, map(self.spelt, phrases(name))),
            *map(self._entries.__getitem__, close),
        ]


def first_ids(entries: Iterable[Entry]) -> list[str]:
    """Return the ids of the few entries that are worth offering."""
    return list(dict.fromkeys(map(full_name, entries)))[:_MOST_NEAREST]


def _slips(typed: str, known: str) -> int:
    """Count letters lost, added or swapped. Another consonant often makes another word: two."""
    if re.findall(r"\d", typed) != re.findall(r"\d", known):
        return len(typed)
    swapped = (
        typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(len(typed) - 1)
    )
    if known in swapped:
        return 1
    edits = SequenceMatcher(None, typed, known).get_opcodes()
    changed = [typed[a:b] + known[c:d] for edit, a, b, c, d in edits if edit != "equal"]
    return sum(1 if len(each) == 2 and set(each) <= _VOWELS else len(each) for each in changed)
