"""What an advance gives one warrior, within its maxima."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ...rulebook import Rules
from ...rulebook.campaign import CHARACTERISTICS, amount_of, holds, modifiers, with_traits
from ...rulebook.entries import Entry, Result, Row
from ...rulebook.kinds import is_race
from .decisions import is_on, row_chances, throws
from .needing import step_number, table_for

_ENDS = ("raise", "learn", "promote", "again", "leaves")


class Gain(NamedTuple):
    """What an advance comes to.

    Attributes:
        kind: ``raise``, ``any`` (any characteristic with room), ``skill``, ``spell``, ``promote``,
            ``leaves``, or ``other`` for a row that does none of these.
        options: The characteristics of which one is raised.
    """

    kind: str
    options: tuple[str, ...] = ()


class Advance(NamedTuple):
    """One way for an advance to end."""

    row: Row
    gain: Gain
    chance: Fraction


def advance_table(rules: Rules, as_hero: bool) -> Entry:
    """Return the table for heroes, or that for henchmen."""
    return table_for(rules, "hero-advances" if as_hero else "henchman-advances")


def maxima_of(
    rules: Rules, race: Entry | None, held: Iterable[Entry], known: Collection[str]
) -> dict[str, int]:
    """Return the maxima that are known for a warrior. A race with none has its kin's."""
    held = list(held)

    def more(stat: str) -> int:
        found = modifiers(rules, f"max-{stat.lower()}", held, known)
        return sum(each.amount for each in found if isinstance(each.amount, int))

    kin = filter(is_race, with_traits(rules, [race] if race else []))
    usual = next((each["maxima"] for each in kin if "maxima" in each), {})
    return {stat: most + more(stat) for stat, most in usual.items() if isinstance(most, int)}


def full_up(
    rules: Rules, now: Mapping[str, int], maxima: Mapping[str, int], hired_with: Mapping[str, int]
) -> list[str]:
    """Return the characteristics that cannot rise. Only a henchman has a profile ``hired_with``."""
    more = step_number(rules, "advances", "henchman_most") if hired_with else 0

    def is_full(stat: str) -> bool:
        is_raised = stat in hired_with and now[stat] >= hired_with[stat] + more
        return is_raised or (stat in maxima and now[stat] >= maxima[stat])

    return [stat for stat in CHARACTERISTICS if stat in now and is_full(stat)]


def advance_odds(
    rules: Rules,
    as_hero: bool,
    full: Collection[str] = (),
    may_promote: bool = True,
    known: Collection[str] = (),
) -> list[Advance]:
    """Return how an advance may end, once every result that cannot stand is rolled again.

    The list is empty if none can.

    Args:
        full: The characteristics that cannot rise.
        known: The facts and the like of ``has:slug`` that hold for the warrior.
    """
    table = advance_table(rules, as_hero)
    found = []
    for row, chance in row_chances(table):
        results = [each for each in row.get("results", ()) if holds(rules, each, known)]
        every = [stat for each in results for stat in each.get("raise", ())]
        gains: dict[Gain, Fraction] = defaultdict(Fraction)
        for result, share in _endings(rules, results, table, row):
            if gain := _gain(result, every, full, as_hero, may_promote):
                gains[gain] += chance * share
        found += [Advance(row, gain, p) for gain, p in gains.items() if p]
    whole = sum(each.chance for each in found)
    return [each._replace(chance=each.chance / whole) for each in found]


def _endings(
    rules: Rules, results: list[Result], table: Entry, row: Row
) -> Iterator[tuple[Result, Fraction]]:
    """Yield the first result that settles a row, for each way that its throw can fall."""
    thrown = next((each["throw"] for each in results if "throw" in each), None)
    ways = throws(str(amount_of(rules, thrown, table, row))) if thrown else []
    for decision, chance in ways or [(frozenset(), Fraction(1))]:
        played = (each for each in results if is_on(each, decision))
        yield next((each for each in played if each.keys() & _ENDS), Result()), chance


def _gain(
    result: Result, of_the_row: list[str], full: Collection[str], as_hero: bool, may_promote: bool
) -> Gain | None:
    if "raise" in result:
        for wanted in (result["raise"], of_the_row):
            if options := tuple(stat for stat in dict.fromkeys(wanted) if stat not in full):
                return Gain("raise", options)
        has_room = any(stat not in full for stat in CHARACTERISTICS)
        return Gain("any") if as_hero and has_room else None
    if "again" in result or ("promote" in result and not may_promote):
        return None
    return Gain(result.get("learn") or next((end for end in _ENDS if end in result), "other"))
