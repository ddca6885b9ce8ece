"""The chance that a serious injury kills in the end, through every further roll."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ...rulebook import Rules
from ...rulebook.campaign import ROLLED, amount_of, holds
from ...rulebook.entries import Entry, Result, Row
from .decisions import Decision, happens, is_on, row_chances, throws
from .needing import table_for
from .trading import amount_odds

DEAD = "dead"
_DEEPEST = 6


class Risk(NamedTuple):
    """A chance that also hangs on choices and fights: if they all go well, and if none does."""

    least: Fraction
    most: Fraction


_SAFE, _SURE = Risk(Fraction(0), Fraction(0)), Risk(Fraction(1), Fraction(1))
_UNKNOWN = Risk(Fraction(0), Fraction(1))


class InjuryRoll(NamedTuple):
    """One row of a warrior's injury table.

    Attributes:
        chance: That it is the result which stands, after any rerolls.
        death: That it then kills.
        is_rerolled: Whether it is rolled again while a reroll is left.
    """

    row: Row
    chance: Fraction
    death: Risk
    is_rerolled: bool


def injury_table(rules: Rules, as_hero: bool) -> Entry:
    """Return the table for heroes, or that for henchmen."""
    return table_for(rules, "hero-injuries" if as_hero else "henchman-injuries")


def injury_rolls(
    rules: Rules, as_hero: bool, rerolls: int = 0, known: Collection[str] = ()
) -> list[InjuryRoll]:
    """Return the results of an injury roll. Only a certain death is rerolled.

    Args:
        known: The facts and the like of ``has:slug`` that hold for the warrior.
    """
    table = injury_table(rules, as_hero)
    walk = _Walk(rules, {*known} or {"hero" if as_hero else "henchman", "out-of-action", "fought"})
    rows = [(row, p, walk.row(table, row, 0)) for row, p in row_chances(table)]
    fatal = sum((p for _, p, risk in rows if risk == _SURE), Fraction(0))
    tries = sum(fatal**n for n in range(rerolls + 1))
    return [
        InjuryRoll(row, p * fatal**rerolls, risk, rerolls > 0)
        if risk == _SURE
        else InjuryRoll(row, p * tries, risk, False)
        for row, p, risk in rows
    ]


def death_risk(rolls: Iterable[InjuryRoll]) -> Risk:
    """Return the chance of death in the end."""
    return _blend((each.death, each.chance) for each in rolls)


def _blend(parts: Iterable[tuple[Risk, Fraction]]) -> Risk:
    least = most = Fraction(0)
    for risk, chance in parts:
        least, most = least + risk.least * chance, most + risk.most * chance
    return Risk(least, most)


def _either(one: Risk, other: Risk) -> Risk:
    return Risk(*(1 - (1 - a) * (1 - b) for a, b in zip(one, other, strict=True)))


class _Walk:
    """Follows results for one warrior, who is taken to stay as it was before the roll."""

    def __init__(self, rules: Rules, known: Collection[str]) -> None:
        self._rules, self._known = rules, known
        self._seen: dict[tuple[str, tuple[str, ...]], Risk] = {}

    def row(self, entry: Entry, row: Row, depth: int) -> Risk:
        """Return the risk of one row."""
        return self._results(row.get("results", ()), frozenset(), entry, row, depth)

    def _entry(self, entry: Entry, skipped: Sequence[str], depth: int) -> Risk:
        key = entry["id"], tuple(skipped)
        if key not in self._seen and depth < _DEEPEST:
            # A table that leads back to itself widens the range, and never makes it wrong.
            self._seen[key] = _UNKNOWN
            rows = row_chances(entry) if "rows" in entry and "dice" in entry else []
            rows = [(row, p) for row, p in rows if row.get("outcome") not in skipped]
            whole = sum(p for _, p in rows) or 1
            rolled = _blend((self.row(entry, row, depth), p / whole) for row, p in rows)
            own = self._results(entry.get("results", ()), frozenset(), entry, None, depth)
            self._seen[key] = _either(own, rolled)
        return self._seen.get(key, _UNKNOWN)

    def _results(
        self, results: Sequence[Result], last: Decision, entry: Entry, row: Row | None, depth: int
    ) -> Risk:
        if not any("leaves" in each or "roll" in each or "again" in each for each in results):
            return _SAFE
        result = results[0]

        def rest(decision: Decision = last) -> Risk:
            return self._results(results[1:], decision, entry, row, depth)

        if not (is_on(result, last) and holds(self._rules, result, self._known)):
            return rest()
        if "leaves" in result:
            risk = _SURE if result["leaves"] == DEAD else _SAFE
        elif "throw" in result:
            dice = amount_of(self._rules, result["throw"], entry, row)
            risk = _blend((rest(decision), p) for decision, p in throws(str(dice)))
        elif options := _options(result, results):
            ends = [rest(each) for each in options]
            risk = Risk(min(each.least for each in ends), max(each.most for each in ends))
        else:
            risk = _either(self._further(result, last, entry, row, depth), rest())
        chance = happens(self._rules, result, entry, row)
        return risk if chance == 1 else _blend([(risk, chance), (rest(), 1 - chance)])

    def _further(
        self, result: Result, last: Decision, entry: Entry, row: Row | None, depth: int
    ) -> Risk:
        if "again" in result:
            return self._entry(
                entry, [row["outcome"]] if row and "outcome" in row else [], depth + 1
            )
        table = self._rules.current(result["roll"]) if "roll" in result else None
        if table is None:
            return _SAFE
        once = self._entry(table, result.get("except", ()), depth + 1)
        count = amount_of(self._rules, result.get("count", 1), entry, row)
        if count == ROLLED:
            count = next((each for each in last if isinstance(each, int)), 0)
        times = amount_odds(count)
        return _blend(
            (Risk(*(1 - (1 - p) ** max(n, 0) for p in once)), times.chance_of(n))
            for n in times.weights
        )


def _options(result: Result, results: Iterable[Result]) -> list[Decision]:
    """Return the ways in which something that is no plain throw may be decided."""
    if "ask" in result:
        words = (word for each in results for word in each.get("on", ()))
        return [frozenset((0,)), *(frozenset((word,)) for word in words)]
    named = ("pass", "fail") if "test" in result else result.get("choose", ())
    return [frozenset((word,)) for word in named]
