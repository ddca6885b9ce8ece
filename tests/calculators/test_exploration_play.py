"""The best play of exploration dice, against a search of every roll and every choice."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from wyrdlight.errors import InputError
from wyrdlight.rolls.aftermath.pool import Chart, Find, Pool, finds, plays, read

FACES = range(1, 7)
SHARDS = tuple(1 + sum(total >= n for n in (6, 12, 18, 25, 31, 36)) for total in range(37))
CHART = Chart(SHARDS, frozenset(product(range(2, 7), FACES)))


def mean(pairs):
    pairs = list(pairs)
    return tuple(Fraction(sum(each), len(pairs)) for each in zip(*pairs, strict=True))


def searched(pool, aim):
    """The average shards and chance of a location, the aim first, with no short cut."""

    @cache
    def stop(dice, shifts):
        kept = combinations(dice, min(pool.keep, len(dice)))
        ways = [(SHARDS[sum(each)], len(set(each)) < len(each)) for each in kept]
        ways = [each if aim == "shards" else each[::-1] for each in ways]
        for at, by in product(range(len(dice) * bool(shifts)), (1, -1)):
            if dice[at] + by in FACES:
                ways.append(stop((*dice[:at], dice[at] + by, *dice[at + 1 :]), shifts - 1))
        return max(ways)

    @cache
    def play(fresh, fixed, left):
        again = (
            mean(play(fresh[:at] + fresh[at + 1 :], (*fixed, new), left - 1) for new in FACES)
            for at in range(len(fresh) * bool(left))
        )
        return max([stop(fresh + fixed, pool.shifts), *again])

    def start(roll):
        options = product(*[roll[2 * n : 2 * n + 2] for n in range(pool.pairs)])
        rest = roll[2 * pool.pairs :]
        return max(play(tuple(sorted(each + rest)), (), pool.rerolls) for each in options)

    return mean(map(start, product(FACES, repeat=pool.dice + pool.pairs)))


@pytest.mark.parametrize("aim", ["shards", "location"])
@pytest.mark.parametrize(
    "pool",
    [
        Pool(4, keep=6),
        Pool(4, keep=3),
        Pool(3, keep=6, rerolls=2, shifts=1),
        Pool(2, keep=6, rerolls=3, shifts=2),
        Pool(3, keep=2, pairs=1, rerolls=1),
        Pool(2, keep=6, pairs=2),
    ],
)
def test_no_way_to_play_does_better(pool, aim):
    odds = finds(pool, CHART, aim)
    shards = sum(find.shards * odds.chance_of(find) for find in odds.weights)
    found = shards, odds.chance(lambda find: find.multiple)
    assert (found if aim == "shards" else found[::-1]) == searched(pool, aim)


def test_the_most_numerous_multiple_counts_and_then_the_highest():
    assert read(CHART, (6, 6, 1, 1, 1)) == Find(3, (3, 1))
    assert read(CHART, (1, 1, 3, 3)) == Find(2, (2, 3))


def test_the_advice_is_to_reroll_the_one_and_then_to_make_a_triple():
    best = plays(Pool(4, 6, rerolls=1, shifts=1), CHART, (5, 5, 1, 3))[0]
    # 13 and a shift make 18 with a 4, 5 or 6.
    assert (best.reroll, best.finds.chance(lambda find: find.shards == 4)) == (1, Fraction(1, 2))
    (last,) = plays(Pool(4, 6, shifts=1), CHART, (5, 5, 3), (4,))
    assert (last.shifts, last.kept) == (((4, 5),), (3, 5, 5, 5))


def test_of_seven_dice_a_low_double_is_kept_when_it_costs_no_shard():
    assert plays(Pool(7, 6), CHART, (1, 1, 2, 3, 4, 5, 6))[0].kept == (1, 1, 3, 4, 5, 6)


@pytest.mark.parametrize(
    "pool", [Pool(13, 6), Pool(12, 6, rerolls=5), Pool(2, 6, shifts=10**5), Pool(*[10**5] * 5)]
)
def test_too_much_work_is_refused(pool):
    with pytest.raises(InputError, match=r"at most 12|too many ways"):
        finds(pool, CHART)
