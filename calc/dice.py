"""Exact distributions, held as integer weights over one total."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import lru_cache
from math import comb, gcd, lcm
from typing import Generic, TypeVar

from .errors import WyrdlightError
from .exact import Number

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

SIDES = 6
FACES = range(1, SIDES + 1)
MOST_DICE = 10
MOST_SIDES = 100
MOST_DICE_TOTAL = 200

_DICE = re.compile(r"([0-9]{0,2})D([0-9]{1,3})([+-][0-9]{1,3})?")


class Odds(Generic[T]):
    """Outcomes with integer weights. Treat it as immutable: results are shared."""

    __slots__ = ("total", "weights")

    def __init__(self, weights: dict[T, int], total: int) -> None:
        self.weights = weights
        self.total = total

    def chance(self, test: Callable[[T], object]) -> Fraction:
        """Return the chance of an outcome that passes the test."""
        return Fraction(sum(w for outcome, w in self.weights.items() if test(outcome)), self.total)

    def chance_of(self, outcome: T) -> Fraction:
        """Return the chance of one outcome."""
        return Fraction(self.weights.get(outcome, 0), self.total)

    def map(self, change: Callable[[T], U]) -> "Odds[U]":
        """Rename every outcome, merging those that become equal."""
        weights: dict[U, int] = {}
        for outcome, weight in self.weights.items():
            changed = change(outcome)
            weights[changed] = weights.get(changed, 0) + weight
        return Odds(weights, self.total)

    def reduced(self) -> "Odds[T]":
        """Return the same odds in the smallest whole numbers."""
        common = gcd(self.total, *self.weights.values())
        weights = {outcome: w // common for outcome, w in self.weights.items() if w}
        return Odds(weights, self.total // common)

    def then(self, follow: "Callable[[T], Odds[U]]") -> "Odds[U]":
        """Follow every outcome with a further roll that depends on it."""
        return mix([(w, follow(outcome)) for outcome, w in self.weights.items()], self.total)


def certain(outcome: T) -> Odds[T]:
    """Return the odds of something that always happens."""
    return Odds({outcome: 1}, 1)


def even(outcomes: Iterable[T]) -> Odds[T]:
    """Return the odds of a die with these faces."""
    weights: dict[T, int] = {}
    for outcome in outcomes:
        weights[outcome] = weights.get(outcome, 0) + 1
    return Odds(weights, sum(weights.values()))


def mix(parts: list[tuple[int, Odds[T]]], total: int) -> Odds[T]:
    """Blend several odds, each taken ``weight`` times in ``total``."""
    if len(parts) == 1 and parts[0][0] == total:
        return parts[0][1]
    common = lcm(*[part.total for _, part in parts])
    weights: dict[T, int] = {}
    for weight, part in parts:
        if weight:
            scale = weight * (common // part.total)
            for outcome, inner in part.weights.items():
                weights[outcome] = weights.get(outcome, 0) + scale * inner
    return Odds(weights, total * common)


def either(chance: Number, yes: Odds[T], no: Odds[T]) -> Odds[T]:
    """Return ``yes`` with the given chance, and otherwise ``no``."""
    wins, total = chance.numerator, chance.denominator
    if wins in (0, total):
        return yes if wins else no
    return mix([(wins, yes), (total - wins, no)], total)


def every_time(chance: Fraction, tries: Odds[int]) -> Fraction:
    """Return the chance that something happens on each of a rolled number of tries."""
    return Fraction(sum(chance ** max(n, 0) * w for n, w in tries.weights.items()), tries.total)


_SIXTHS = [Fraction(faces, SIDES) for faces in range(SIDES + 1)]


def at_least(needed: int | None) -> Fraction:
    """Return the chance that one die shows ``needed`` or more. None is no roll at all."""
    return _SIXTHS[0 if needed is None else min(max(SIDES + 1 - needed, 0), SIDES)]


def at_most(limit: int | None) -> Fraction:
    """Return the chance that one die shows ``limit`` or less. None is no roll at all."""
    return _SIXTHS[0 if limit is None else min(max(limit, 0), SIDES)]


def _parse(text: str) -> tuple[int, int, int] | None:
    found = _DICE.fullmatch(text.upper())
    if not found:
        return None
    count, sides = int(found[1] or 1), int(found[2])
    in_bounds = 1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES
    in_bounds = in_bounds and count * sides <= MOST_DICE_TOTAL
    return (count, sides, int(found[3] or 0)) if in_bounds else None


def is_dice(text: object) -> bool:
    """Return whether a value is dice such as ``D6`` or ``2D6+1``."""
    return isinstance(text, str) and _parse(text) is not None


def parts_of(text: str) -> tuple[int, int, int]:
    """Return how many dice are rolled, their sides, and what is added."""
    parsed = _parse(text)
    if parsed is None:
        raise WyrdlightError(
            f'"{text}" is not dice. Write D6, 2D6 or D3+1, '
            f"with at most {MOST_DICE} dice of {MOST_SIDES} sides, {MOST_DICE_TOTAL} in all."
        )
    return parsed


def roll(text: str) -> Odds[int]:
    """Return the odds of each total. ``D66`` is two dice read as tens and units."""
    count, sides, bonus = parts_of(text)
    total = _sum_of_dice(count, sides)
    return total.map(lambda rolled: rolled + bonus) if bonus else total


@lru_cache(maxsize=64)
def lowest(kept: int, count: int, sides: int) -> Odds[int]:
    """Return the odds of each total of the lowest few of some dice."""
    # Faces are dealt out from the lowest up, so the first dice dealt are those that are kept.
    ways = Counter({(0, 0): 1})
    for face in range(1, sides + 1):
        before, ways = ways, Counter()
        for (dealt, total), weight in before.items():
            for more in range(count - dealt + 1):
                counting = min(more, max(kept - dealt, 0))
                ways[dealt + more, total + face * counting] += weight * comb(count - dealt, more)
    totals = {total: weight for (dealt, total), weight in sorted(ways.items()) if dealt == count}
    return Odds(totals, sides**count)


@lru_cache(maxsize=64)
def _sum_of_dice(count: int, sides: int) -> Odds[int]:
    faces = [10 * a + b for a in FACES for b in FACES] if sides == 66 else range(1, sides + 1)
    total = certain(0)
    for _ in range(count):
        total = total.then(lambda so_far: even(so_far + face for face in faces))
    return Odds(dict(sorted(total.weights.items())), total.total)
