"""The best play of a handful of exploration dice, and its exact odds. It reads no rule.

A handful is one integer, with a count of each face in a few bits, so that adding a die is a sum.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb
from typing import Literal, NamedTuple, TypeAlias

from ...dice import FACES, SIDES, Odds
from ...errors import InputError

Aim: TypeAlias = Literal["shards", "location"]
Multiple: TypeAlias = tuple[int, int]
"""How many dice are alike, and their face."""

MOST_DICE = 12
MOST_POSITIONS = 60_000
"""Bounds the work to about a second on a phone."""

_BITS = 4
_MASK = (1 << _BITS) - 1
_DIE = {face: 1 << _BITS * (face - 1) for face in FACES}
_EACH_DIE = tuple(_DIE.values())


class Pool(NamedTuple):
    """The dice, and what may be done with them, in this order.

    Attributes:
        dice: How many are rolled, with a pair counting as one.
        keep: The most that count in the end.
        pairs: How many of them are the player's choice of two.
        rerolls: How many may be rolled again, one at a time. None is rolled a third time.
        shifts: How many times a die may be moved up or down by one.
    """

    dice: int
    keep: int
    pairs: int = 0
    rerolls: int = 0
    shifts: int = 0


class Chart(NamedTuple):
    """The shards for each total from 0 up, and the multiples that find a location."""

    shards: tuple[int, ...]
    multiples: frozenset[Multiple]


class Find(NamedTuple):
    """What the dice that are kept come to."""

    shards: int
    multiple: Multiple | None


class Play(NamedTuple):
    """One thing to do with the dice on the table.

    Attributes:
        reroll: The face to roll again, or None to stop.
        shifts: On stopping, each die to move, from one face to another.
        kept: On stopping, the dice that count.
        finds: What it leads to, if the rest is played for the same aim.
    """

    reroll: int | None
    shifts: tuple[tuple[int, int], ...]
    kept: tuple[int, ...]
    finds: Odds[Find]


def read(chart: Chart, kept: Sequence[int]) -> Find:
    """Return what some dice find. The most numerous multiple counts, and then the highest."""
    alike = ((n, face) for face in set(kept) for n in range(2, kept.count(face) + 1))
    shards = chart.shards[min(sum(kept), len(chart.shards) - 1)] if kept else 0
    return Find(shards, max(filter(chart.multiples.__contains__, alike), default=None))


@lru_cache(maxsize=32)
def finds(pool: Pool, chart: Chart, aim: Aim = "shards") -> Odds[Find]:
    """Return the odds of each find, when every choice is the best for an aim.

    Raises:
        InputError: There are too many dice and rerolls to work out.
    """
    _check(pool, pool.dice + pool.pairs, is_rolled=False)
    player = _Player(pool, chart, aim)
    starts: Counter[tuple[int, int]] = Counter()
    pairs = list(_handfuls(2))
    for plain, ways in _handfuls(pool.dice - pool.pairs):
        for rolled in product(pairs, repeat=pool.pairs):
            picks = (plain + sum(each) for each in product(*(_dice(two) for two, _ in rolled)))
            best = max(picks, key=lambda pick: player.choice(pick, 0, player.rerolls)[0])
            starts[best, 0] += ways << sum(orders - 1 for _, orders in rolled)
    return player.played(starts, player.rerolls)


def plays(
    pool: Pool,
    chart: Chart,
    rolled: Sequence[int],
    settled: Sequence[int] = (),
    aim: Aim = "shards",
) -> list[Play]:
    """Return what may be done with some dice, the best first.

    Args:
        pool: Its ``rerolls`` and ``shifts`` are those that are left.
        rolled: The dice that may still be rolled again.
        settled: Those that have been.
    """
    pool = pool._replace(dice=len(rolled), pairs=0)
    _check(pool, len(rolled) + len(settled), is_rolled=True)
    player = _Player(pool, chart, aim)
    fresh, fixed, left = _handful(rolled), _handful(settled), player.rerolls
    value, kept, shifts = player.finish(fresh + fixed, pool.shifts)
    stop = Play(None, shifts, _faces(kept), Odds({read(chart, _faces(kept)): 1}, 1))
    ranked = [(value * SIDES**left, stop)]
    for face in sorted(set(rolled)) if left else ():
        after = Counter((fresh - _DIE[face], fixed + die) for die in _EACH_DIE)
        value = sum(player.choice(*position, left - 1)[0] for position in after)
        ranked.append((value, Play(face, (), (), player.played(after, left - 1))))
    return [play for _, play in sorted(ranked, key=lambda each: -each[0])]


def _check(pool: Pool, dice: int, is_rolled: bool) -> None:
    if dice > MOST_DICE:
        raise InputError("dice", f"that makes {dice} dice in all. Give at most {MOST_DICE}.")
    if pool.shifts > MOST_DICE or (not is_rolled and _positions(pool) > MOST_POSITIONS):
        problem = "there are too many ways to play so many dice, rerolls and moves. Give fewer."
        raise InputError("dice", problem)


def _positions(pool: Pool) -> int:
    def handfuls(dice: int) -> int:
        return comb(dice + SIDES - 1, dice)

    rerolled = range(min(pool.rerolls, pool.dice))
    first = handfuls(pool.dice - pool.pairs) * handfuls(2) ** pool.pairs
    first += handfuls(pool.dice) * pool.shifts
    return int(first + sum(handfuls(pool.dice - n) * handfuls(n) for n in rerolled))


def _handful(faces: Iterable[int]) -> int:
    return sum(_DIE[face] for face in faces)


def _faces(handful: int) -> tuple[int, ...]:
    return tuple(face for face, die in _DIE.items() for _ in range(handful // die & _MASK))


def _dice(handful: int) -> list[int]:
    """Return one die of each face that a handful has, the lowest first."""
    return [die for die in _EACH_DIE if handful & die * _MASK]


def _handfuls(dice: int) -> Iterator[tuple[int, int]]:
    """Yield every handful of some dice, with the number of ways to roll it."""
    for faces in combinations_with_replacement(FACES, dice):
        ways, left = 1, dice
        for alike in map(faces.count, FACES):
            ways, left = ways * comb(left, alike), left - alike
        yield _handful(faces), ways


_Finish: TypeAlias = tuple[int, int, tuple[tuple[int, int], ...]]


class _Player:
    """Makes each choice for the highest worth on average. A tie goes to doing less."""

    def __init__(self, pool: Pool, chart: Chart, aim: Aim) -> None:
        self._pool, self._chart, self._aim = pool, chart, aim
        self.rerolls = min(pool.rerolls, pool.dice)
        # So wide that no gain in a lesser aim makes up for the least loss in a greater one.
        self._rank = SIDES**self.rerolls * (max(chart.shards, default=0) + 100)
        self._finishes: dict[tuple[int, int], _Finish] = {}
        self._choices: dict[tuple[int, int], tuple[int, int]] = {}

    def _worth(self, kept: Sequence[int]) -> int:
        shards, multiple = read(self._chart, kept)
        first, second = (shards, bool(multiple))[:: 1 if self._aim == "shards" else -1]
        alike, face = multiple or (0, 0)
        return int((first * self._rank + second) * self._rank + alike * SIDES + face)

    def finish(self, handful: int, shifts: int) -> _Finish:
        """Return the worth of stopping, the dice to keep and the shifts to make."""
        if known := self._finishes.get((handful, shifts)):
            return known
        if shifts:
            ways = [self.finish(handful, 0)]
            for face in sorted(set(_faces(handful))):
                for to in filter(_DIE.__contains__, (face + 1, face - 1)):
                    worth, kept, more = self.finish(handful - _DIE[face] + _DIE[to], shifts - 1)
                    ways.append((worth, kept, ((face, to), *more)))
        elif len(faces := _faces(handful)) > self._pool.keep:
            ways = [self.finish(handful - die, 0) for die in _dice(handful)]
        else:
            ways = [(self._worth(faces), handful, ())]
        best = self._finishes[handful, shifts] = max(ways, key=lambda way: (way[0], -len(way[2])))
        return best

    def choice(self, fresh: int, fixed: int, left: int) -> tuple[int, int]:
        """Return a position's worth, summed over the rolls left, and the die to reroll or 0."""
        if not left:
            return self.finish(fresh + fixed, self._pool.shifts)[0], 0
        if known := self._choices.get((fresh, fixed)):
            return known
        best = self.finish(fresh + fixed, self._pool.shifts)[0] * SIDES**left, 0
        for die in _dice(fresh):
            # After the last reroll it no longer matters which dice were rerolled.
            worth = (
                self._last(fresh + fixed - die)
                if left == 1
                else sum(self.choice(fresh - die, fixed + new, left - 1)[0] for new in _EACH_DIE)
            )
            if worth > best[0]:
                best = worth, die
        self._choices[fresh, fixed] = best
        return best

    def _last(self, others: int) -> int:
        if (others, -1) not in self._choices:
            worths = (self.finish(others + new, self._pool.shifts)[0] for new in _EACH_DIE)
            self._choices[others, -1] = sum(worths), 0
        return self._choices[others, -1][0]

    def played(self, positions: Counter[tuple[int, int]], rerolls: int) -> Odds[Find]:
        """Return what some weighted positions lead to."""
        ends: Counter[int] = Counter()
        for left in range(rerolls, -1, -1):
            before, positions = positions, Counter()
            for (fresh, fixed), weight in before.items():
                if die := self.choice(fresh, fixed, left)[1]:
                    for new in _EACH_DIE:
                        positions[fresh - die, fixed + new] += weight
                else:
                    ends[self.finish(fresh + fixed, self._pool.shifts)[1]] += weight * SIDES**left
        return Odds(dict(ends), ends.total()).map(lambda kept: read(self._chart, _faces(kept)))
