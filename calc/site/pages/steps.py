"""The steps after a battle on the pages: their order, their tables and what changes them."""

from typing import NamedTuple

from ...rulebook.campaign import steps
from ...rulebook.entries import Entry, SequenceStep
from .library import Library, by_name

_MOST_ROWS_DRAWN = 10
# For each procedure, the ends that its tables serve and what the modifiers that it reads change.
_READS = {
    "injuries": ("hero-injuries", "henchman-injuries", "injury-rerolls"),
    "experience": ("underdog", "no-experience"),
    "advances": (
        *("hero-advances", "henchman-advances", "hero-thresholds", "henchman-thresholds"),
        *("advance-cost", "max-", "opens"),
    ),
    "exploration": ("shards", "exploration-"),
    "selling": ("prices", "models"),
    "rare-items": ("rarity", "warband-rarity", "discount"),
    "upkeep": ("upkeep",),
}


class StepLinks(NamedTuple):
    """A step's short tables, and its lists by their headings."""

    drawn: list[Entry]
    related: dict[str, list[Entry]]


def in_order_of_play(library: Library, entries: list[Entry]) -> list[Entry]:
    """Sort steps as they come with every pack on. One that is replaced stands before its heir."""
    rules = library.rulebook.choose(library.packs)
    place = {step["id"]: number for number, step in enumerate(steps(rules))}
    return sorted(entries, key=lambda each: place.get((rules.current(each["id"]) or each)["id"], 0))


def step_links(library: Library, step: SequenceStep) -> StepLinks:
    """Return what a step's page links to."""
    reads: tuple[str, ...] = _READS.get(step.get("plays", ""), ())
    every = library.entries.values()
    tables = [each for each in every if each.get("serves") in reads]
    drawn = [t for t in tables if "lookup" in t and len(t["lookup"]["rows"]) <= _MOST_ROWS_DRAWN]
    related = {
        "Tables": [each for each in tables if each not in drawn],
        "Locations": library.of_type["location"] if step.get("plays") == "exploration" else [],
        "What changes it": by_name(
            each
            for each in every
            if any(one.get("to", "opens").startswith(reads) for one in each.get("modifiers", ()))
        ),
    }
    return StepLinks(drawn, related)
