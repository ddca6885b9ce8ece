"""The pack that is being worked on, with the rules that it is read against."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, cast

from ..effects.vocabulary import WEAPON_TAGS
from ..packs.device import CheckedSource, PackSource, check_source
from ..packs.schema import ENTRY_TYPES
from ..packs.value_formats import slug_of
from ..rulebook import Rulebook, Rules
from ..rulebook.entries import Entry, Plain

Record = dict[str, Plain]

PATCHES = "patches"
_LONGEST_SLUG = 50


class Item(NamedTuple):
    """An entry or a patch, as the source has it."""

    listed_in: str
    place: int
    record: Record

    @property
    def key(self) -> str:
        """What a page knows it by, even after another tab has changed the pack."""
        return f"{self.listed_in}/{self.record.get('entry' if self.is_patch else 'id')}"

    @property
    def is_patch(self) -> bool:
        return self.listed_in == PATCHES


def records(value: Plain) -> list[Record]:
    """Return the mappings in a list of a source, which may be damaged."""
    return [e if isinstance(e, dict) else {} for e in value] if isinstance(value, list) else []


def mapping(value: Plain) -> Record:
    """Return a mapping of a source, or an empty one."""
    return value if isinstance(value, dict) else {}


def texts(value: Plain) -> list[str]:
    """Return a list of a source as texts."""
    return list(map(str, value)) if isinstance(value, list) else []


def items_of(source: PackSource) -> Iterator[Item]:
    """Yield a source's patches and entries."""
    for listed_in in (PATCHES, *ENTRY_TYPES):
        for place, record in enumerate(records(source.get(listed_in))):
            yield Item(listed_in, place, record)


def version_of(source: PackSource) -> str:
    """Return a pack's version, which the editor counts up with each change."""
    return str(mapping(source.get("credit")).get("version", ""))


@lru_cache(maxsize=4)  # A form is tried again after each pause in the typing.
def _checked(rulebook: Rulebook, source_json: str) -> CheckedSource:
    return check_source(rulebook, json.loads(source_json))


class Desk:
    """One pack of this device, and tonight's game.

    Attributes:
        base: The site's own rulebook.
        packs: Tonight's packs among the site's, with this one in its place or else last.
    """

    def __init__(
        self, base: Rulebook, source: PackSource, packs: Sequence[str], rulings: Mapping[str, str]
    ) -> None:
        self.base, self.source, self.id = base, source, str(source["id"])
        known = (pack for pack in packs if pack in base.packs or pack == self.id)
        self.packs = list(dict.fromkeys([*known, self.id]))
        self.rulings = rulings

    def with_source(self, source: PackSource) -> "Desk":
        """Return the same table with another state of the pack."""
        return Desk(self.base, source, self.packs, self.rulings)

    @cached_property
    def checked(self) -> CheckedSource:
        return _checked(self.base, json.dumps(self.source))

    @cached_property
    def rules(self) -> Rules:
        """Tonight's rules, with this pack unless it has problems."""
        compiled = self.checked.compiled
        return self._choose(compiled.rulebook) if compiled else self.without

    @cached_property
    def without(self) -> Rules:
        """Tonight's rules without this pack."""
        return self._choose(self.base)

    def _choose(self, rulebook: Rulebook) -> Rules:
        known = {
            (key, each["id"]) for key, of in rulebook.rulings.items() for each in of["options"]
        }
        rulings = dict(pair for pair in self.rulings.items() if pair in known)
        return rulebook.choose([pack for pack in self.packs if pack in rulebook.packs], rulings)

    def item(self, key: str) -> Item | None:
        """Return the entry or patch with a key."""
        return next((each for each in items_of(self.source) if each.key == key), None)

    def entry_of(self, item: Item) -> Entry | None:
        """Return the entry that an item is, or that it patches."""
        named = str(item.record.get("entry" if item.is_patch else "id"))
        owners = ("",) if "/" in named else (f"{self.id}/", *(f"{p}/" for p in self.rules.packs))
        return next(filter(None, (self.rules.patched.get(owner + named) for owner in owners)), None)

    def free_slug(self, name: str) -> str:
        """Return an id that no clause of another pack can mean."""
        taken = {entry["slug"] for entry in self.base.entries.values()}
        taken |= {*WEAPON_TAGS, "melee", "missile"}
        taken |= {str(each.record.get("id")) for each in items_of(self.source)}
        stem = slug_of(name)[:_LONGEST_SLUG].strip("-") or "rule"
        slugs = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(taken) + 2))
        return next(slug for slug in slugs if slug not in taken)

    def replaced(self, listed_in: str, old: Item | None, record: Record | None) -> PackSource:
        """Return the source with an item added, changed or taken out."""
        listed = records(self.source.get(listed_in))
        place = old.place if old else len(listed)
        listed[place : place + 1] = [record] if record is not None else []
        source = {**self.source, listed_in: cast(Plain, listed)}
        return {key: value for key, value in source.items() if value != []}
