"""Finds the rulebook's entries for the gear, skills, rules and injuries that a roster names."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from ...rulebook import Rules
from ...rulebook.entries import Entry, EntryType
from ...rulebook.materials import full_name
from ...rulebook.text import fold
from ..offers import worth_offering
from ..roster import Listed
from ..warrior import Item, can_be_held, entry_of
from .spelling import MAX_GUESSES, Names, first_ids, names_of, spellings
from .values import split_count, split_list

KIT: tuple[EntryType, ...] = ("weapon", "equipment", "light")
# The entry types that a name may be, likeliest first, by the list that the file has it in.
_TYPES: dict[Listed, tuple[EntryType, ...]] = {
    "equipment": (*KIT, "skill", "trait"),
    "skills": ("skill", "trait", "spell", *KIT),
    "rules": ("skill", "trait", *KIT, "spell"),
    "injuries": ("trait", "skill"),
}
_TWO = re.compile(
    r"(?:an? )?(?:(?:brace|pair)(?: of)?|two|twin|dual) (.+)|(.+?) \(?(?:brace|pair)\)?", re.I
)
_NUMBERED = re.compile(r"[1-6](?: ?[-.):])? (.+)|(.+?) #[0-9]+")
_REMARKED = re.compile(r"([^(\[:]+?) ?(?:[(\[](.*?)[)\]]?\W*|(?::| [-–—] ) ?(.+))")
_UNBRACKETED = re.compile(r"([^\d(\[:]+) ([+-] ?[0-9] ?[a-z]{1,2}|[0-9]+[\"”″])", re.I)
_EITHER = re.compile(r", | or | ?/ ?", re.I)
_BOTH = re.compile(r" ?& ?| \+ |\.? (?:and|with|w/) |\. ", re.I)
_ELIDED = re.compile(r"(\w+ (?:to|of) )(.+)", re.I)
_AND = re.compile(r" and | ?[&/] ?", re.I)
_LABEL = re.compile(r"(?:\w+ )?(?:skill|spell|rule|mutation)s?|(?:prayer|injury|blessing)s?", re.I)
_MODIFIER = re.compile(r"[+-] ?[0-9]|[0-9]\+")
_MOST_PARTS = 12


class Part(NamedTuple):
    """One item of a name. ``is_unsure`` marks a reading that the player should see."""

    name: str
    entry: Entry | None
    is_unsure: bool = False


class Matcher:
    """Looks a name up in tonight's packs, and then in the packs that are off."""

    def __init__(self, tonight: Rules, chosen: Mapping[str, str]) -> None:
        self._tonight = tonight
        self._every = tonight.rulebook.choose(tonight.rulebook.packs)
        self._chosen = chosen
        self._read: dict[tuple[Listed, str], list[Part]] = {}
        self._nearest: dict[tuple[Listed, str], list[str]] = {}
        self._guesses = 0

    def read(self, listed: Listed, name: str) -> list[Part]:
        """Return the items that a name stands for: itself with no entry, if it is not known."""
        if (listed, name) not in self._read:
            self._read[listed, name] = self._parts(listed, name) or [Part(name, None)]
        return self._read[listed, name]

    def nearest(self, listed: Listed, name: str) -> list[str]:
        """Return the ids of the entries to offer for a name that is not known."""
        if (listed, name) not in self._nearest:
            near = self._names(listed).nearest(name) if len(self._nearest) < MAX_GUESSES else []
            offers = worth_offering(self._tonight, listed == "equipment", map(full_name, near))
            self._nearest[listed, name] = first_ids(offers)
        return self._nearest[listed, name]

    def _parts(self, listed: Listed, name: str) -> list[Part]:
        choice = Item(name="", entry=self._chosen.get(fold(name) or name, ""))
        books = (self._tonight, self._every) if choice["entry"] else ()
        entry = next(filter(None, (entry_of(book, choice) for book in books)), None)
        if entry := entry or self._spelt(listed, name):
            return [Part(name, entry)]
        if len(re.findall(r"[^\w '’]| (?:and|with|or) ", name, re.I)) > _MOST_PARTS:
            return []
        ways: tuple[Callable[[Listed, str], list[Part]], ...] = (
            *(self._numbered, self._counted, self._remarked),
            *(self._either, self._both, self._elided, self._misspelt, self._aimed),
        )
        return next(filter(None, (way(listed, name) for way in ways)), [])

    def _spelt(self, listed: Listed, name: str) -> Entry | None:
        found = (
            rules.find(entry_type, spelling)
            for rules in (self._tonight, self._every)
            for spelling in dict.fromkeys(spellings(name))
            for entry_type in _TYPES[listed]
        )
        return next((entry for entry in found if entry and can_be_held(entry)), None)

    def _one(self, listed: Listed, name: str) -> Part | None:
        first, *more = self.read(listed, name)
        return first if first.entry and not more else None

    def _numbered(self, listed: Listed, name: str) -> list[Part]:
        """``Sword #2``, or a spell with its place in the list: ``3 Dark Blood``."""
        found = _NUMBERED.fullmatch(name)
        entry = found and self._spelt(listed, found[1] or found[2])
        if found and found[1]:
            spell = self._every.find("spell", found[1])
            entry = spell if listed != "equipment" else None
        return [Part(name, entry)] if entry else []

    def _counted(self, listed: Listed, name: str) -> list[Part]:
        """``Brace of Pistols``, ``Two Axes`` or ``Dagger (2)``."""
        two = _TWO.fullmatch(name)
        times, rest = (2, two[1] or two[2]) if two else split_count(name) or (0, "")
        if not 0 < times <= _MOST_PARTS or split_count(rest) or _TWO.fullmatch(rest):
            return []
        part = self._one(listed, rest)
        if not part or not part.entry:
            return []
        # What is named in the plural is bought as a pair or a set.
        if two and part.entry["name"].endswith("s") and not part.entry["name"].endswith("ss"):
            return [part._replace(name=name)]
        is_plural = fold(rest) == fold(part.entry["name"]) + "s"
        return [part._replace(name=rest[:-1]) if is_plural else part] * times

    def _remarked(self, listed: Listed, name: str) -> list[Part]:
        """``Sword (Gromril)``, ``Hobbled (-1M)``, ``Wizard (Fireball)`` or ``Mutation: Spines``."""
        found = _UNBRACKETED.fullmatch(name) or _REMARKED.fullmatch(name)
        if not found:
            return []
        head, remark = found[1], "".join(found.groups("")[1:])
        if entry := self._spelt(listed, f"{head} {remark}") or self._spelt(
            listed, f"{remark} {head}"
        ):
            return [Part(name, entry)]
        said = split_list(remark)
        heads = self.read(listed, head)
        inner = [part for each in said for part in self.read(listed, each)]
        entry = heads[0].entry
        if _LABEL.fullmatch(head) and inner:
            return [inner[0]._replace(name=name)] if len(inner) == 1 else inner
        if not entry:
            # A weapon with a name of its own, as in "Biter (Sword)".
            own = inner[0].entry if len(inner) == 1 and listed == "equipment" else None
            return [Part(name, own, True)] if own and own["type"] in KIT else []
        if heads[0].is_unsure and (whole := self._spelt(listed, f"{entry['name']} {remark}")):
            return [Part(name, whole, True)]
        if entry["type"] == "weapon":
            made = (self._spelt(listed, f"{each} {heads[0].name}") for each in said)
            if better := next((each for each in made if each and "material" in each), None):
                heads = [Part(better["name"], better)] * len(heads)
        # A remark mostly describes: "Immune to Psychology (Fear)" does not cause fear.
        if entry["topic"] == "magic":
            names = [name for each in said for name in _AND.split(each)]
            spells = (Part(each, self._spell(each)) for each in names)
            extras = [part for part in spells if part.entry]
        else:
            extras = [p for p in inner if p.entry and p.entry["type"] == "equipment"]
            extras *= entry["type"] == "weapon"
        if extras or len(heads) > 1:
            return heads + extras
        is_changed = bool(_MODIFIER.search(remark)) and (
            entry["type"] in KIT or bool(entry.get("effects"))
        )
        return [Part(name, heads[0].entry, heads[0].is_unsure or is_changed)]

    def _spell(self, name: str) -> Entry | None:
        bare = name.partition("(")[0].strip(" 0123456789+")
        return self._spells.spelt(bare) or self._spells.misspelt(bare)

    @cached_property
    def _spells(self) -> Names:
        return Names.of(self._every.of_type("spell"))

    def _either(self, listed: Listed, name: str) -> list[Part]:
        """``Club, Mace or Hammer``, when each of its names is the same entry."""
        names = _EITHER.split(name)
        entries = [self._spelt(listed, each) for each in names] if len(names) > 1 else [None]
        if not all(entries):
            return []
        if all(entry is entries[0] for entry in entries):
            return [Part(name, entries[0])]
        is_a_list = listed != "equipment" and " or " not in name.lower()
        return list(map(Part, names, entries)) if is_a_list else []

    def _both(self, listed: Listed, name: str) -> list[Part]:
        """``Sword & Shield``. Only gear is split when a part is unknown: skills have titles."""
        names = [each for each in _BOTH.split(name) if fold(each)]
        parts = [p for each in names for p in self.read(listed, each)] if len(names) > 1 else []
        known = [part.entry for part in parts if part.entry]
        is_gear = listed == "equipment" and "&" in name
        return parts if known and (is_gear or len(known) == len(parts)) else []

    def _elided(self, listed: Listed, name: str) -> list[Part]:
        """``Immune to Psychology and Poison``, whose first words hold for each part."""
        found = _ELIDED.fullmatch(name)
        names = [found[1] + each for each in _AND.split(found[2])] if found else []
        entries = [self._spelt(listed, each) for each in names]
        return list(map(Part, names, entries)) if all(entries) else []

    def _misspelt(self, listed: Listed, name: str) -> list[Part]:
        self._guesses += 1
        if self._guesses > MAX_GUESSES:
            return []
        entry = self._names(listed).misspelt(name)
        first, _, rest = name.partition(" ")
        materials = Names.of(self._every.of_type("material"))
        material = rest and (materials.spelt(first) or materials.misspelt(first))
        if material and not entry and (plain := self._one(listed, rest)) and plain.entry:
            entry = self._spelt(listed, f"{material['slug']} {plain.entry['slug']}")
        return [Part(name, entry, True)] if entry else []

    def _aimed(self, listed: Listed, name: str) -> list[Part]:
        """``Hates Elves``: a rule and a race, if answers say that the rule's enemy is left out."""
        first, _, whom = name.partition(" ")
        entry = self._spelt(listed, first) if listed != "equipment" else None
        if not entry or not any("leave_out" in effect for effect in entry.get("effects", ())):
            return []
        words = re.findall(r"\w+", whom)
        is_aimed = any(self._every.find(kind, w) for kind in ("race", "warband") for w in words)
        return [Part(name, entry)] if is_aimed else []

    def _names(self, listed: Listed) -> Names:
        def index() -> Names:
            books = (self._tonight, self._every)
            every = (e for book in books for kind in _TYPES[listed] for e in book.of_type(kind))
            return Names(
                (name, self._tonight.find(entry["type"], entry["id"]) or entry)
                for entry in filter(can_be_held, every)
                for name in names_of(entry)
            )

        return self._tonight.derived(("roster names", listed), index)
