"""Which traits an entry brings with it."""

from collections.abc import Callable, Iterator

from ..rulebook import Rules
from ..rulebook.clauses import read_clause
from ..rulebook.entries import Entry

Grant = tuple[Entry, list[str]]


def grants_of(rules: Rules, entry: Entry) -> Iterator[Grant]:
    """Yield the entries in force that an entry lists or that list it, each with its clauses."""
    for grant in entry.get("traits", ()):
        if trait := rules.current(grant["id"]):
            yield trait, grant.get("when", [])
    yield from rules.derived("race traits", lambda: _by_race(rules)).get(entry["id"], ())


def _by_race(rules: Rules) -> dict[str, list[Grant]]:
    by_race: dict[str, list[Grant]] = {}
    for trait in rules.entries.values():
        for grant in trait.get("races", ()):
            if race := rules.current(grant["id"]):
                by_race.setdefault(race["id"], []).append((trait, grant.get("when", [])))
    return by_race


def brought_by(rules: Rules, entry: Entry) -> list[Entry]:
    """Return an entry and all that it may bring, under any rulings."""
    key = "brought by", entry["id"], entry["slug"]
    return rules.derived(key, lambda: _followed(rules, entry, lambda clause: True))


def race_traits(rules: Rules, race: Entry) -> list[Entry]:
    """Return the traits and skills that a race has under the rulings chosen."""
    found = _followed(rules, race, lambda clause: _rulings_allow(rules, clause))
    return [entry for entry in found if entry["type"] != "race"]


def _followed(rules: Rules, start: Entry, allows: Callable[[str], bool]) -> list[Entry]:
    found = {start["id"]: start}
    waiting = [start]
    while waiting:
        for entry, when in grants_of(rules, waiting.pop(0)):
            if entry["id"] not in found and all(map(allows, when)):
                found[entry["id"]] = entry
                waiting.append(entry)
    return list(found.values())


def _rulings_allow(rules: Rules, clause: str) -> bool:
    return any(
        atom.kind != "ruling" or (rules.option(atom.name) == atom.other) != atom.negated
        for atom in read_clause(clause)
    )
