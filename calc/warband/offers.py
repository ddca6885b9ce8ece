"""Which of the entries near an unknown name are worth offering."""

from collections.abc import Iterable, Iterator

from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.materials import full_name
from .warrior import TYPES, Item, entry_of


def worth_offering(rules: Rules, is_gear: bool, near: Iterable[str]) -> list[Entry]:
    """Return entries in force for some ids, and for gear nothing but gear."""
    found = (entry for each in near for entry in _in_force(rules, each))
    fitting = (each for each in found if not is_gear or each["type"] in TYPES["equipment"])
    return list({full_name(each): each for each in fitting}.values())


def _in_force(rules: Rules, near: str) -> Iterator[Entry]:
    """Yield the entry, or if its pack is off, what it and its like there would replace."""
    if entry := entry_of(rules, Item(name="", entry=near)):
        yield entry
    elif off := rules.rulebook.entries.get(near):
        kin = (e for e in rules.rulebook.entries.values() if _is_like(e, off))
        replaced = (old for each in (off, *kin) for old in each.get("replaces", ()))
        yield from filter(None, map(rules.current, replaced))


def _is_like(entry: Entry, other: Entry) -> bool:
    def traits(of: Entry) -> set[str]:
        return {each["id"] for each in of.get("traits", ())}

    is_beside = (entry["pack"], entry["type"]) == (other["pack"], other["type"])
    return is_beside and bool(traits(other)) and traits(other) <= traits(entry)
