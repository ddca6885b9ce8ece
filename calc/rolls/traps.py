"""Springing traps, and what their table does to a warrior."""

from collections.abc import Callable
from fractions import Fraction

from ..dice import Odds, certain, either, roll
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from .hitting import successes
from .injuries import KNOCKED_DOWN, OUTCOMES, STUNNED, UNHARMED, Softening
from .tables import row_index, row_outcome

Chances = dict[str, Fraction]
_SWAPPED = (OUTCOMES[KNOCKED_DOWN], OUTCOMES[STUNNED])


def traps_sprung(situation: Situation, chance: Fraction) -> Odds[int]:
    """Return the odds of how many traps a warrior springs, each check with the same chance."""
    sprung = situation.rolled("checks").then(
        lambda n: successes(within_reason(n, "checks"), chance.numerator, chance.denominator)
    )
    if situation.holds("reroll-trigger"):
        sprung = sprung.then(lambda n: either(chance, certain(n), certain(max(n - 1, 0))))
    if situation.holds("ignores-first"):
        sprung = sprung.map(lambda n: max(n - 1, 0))
    if max(sprung.weights) > 1 and situation.holds("one-trap"):
        sprung = sprung.map(lambda n: min(n, 1))
    return sprung


def trap_reader(situation: Situation, hazard: Entry) -> Callable[[int, int], int]:
    """Return a function from a natural roll and its modifier to the row that it reads."""
    lowest = (
        min(roll(hazard["dice"]).weights) if situation.holds("lowest-reads-first-row") else None
    )
    outcomes = [row.get("outcome") for row in hazard["rows"]]
    pair = [outcomes.index(name) for name in _SWAPPED if name in outcomes]
    swaps = dict(zip(pair, reversed(pair), strict=True)) if situation.holds("swap-injuries") else {}

    def reads(natural: int, modifier: int) -> int:
        row = 0 if natural == lowest else row_index(hazard, natural, modifier)
        return swaps.get(row, row)

    return reads


def trap_table(
    situation: Situation, as_target: Situation, hazard: Entry, sprung: Odds[int]
) -> tuple[Chances, Chances]:
    """Roll on the table for each trap sprung, and keep the worst result."""
    modifier, reads = situation.whole("table-roll"), trap_reader(situation, hazard)
    rows = roll(hazard["dice"]).map(lambda natural: reads(natural, modifier))
    names = [row_outcome(hazard, index) for index in range(len(hazard["rows"]))]
    # A table's own results rank between no harm and any injury.
    ranked = list(
        dict.fromkeys(
            [OUTCOMES[UNHARMED], *(n for n in reversed(names) if n not in OUTCOMES), *OUTCOMES]
        )
    )
    softening = Softening(as_target)

    def softened(name: str, soften: Callable[[int], Odds[int]]) -> Odds[str]:
        if name not in OUTCOMES:
            return certain(name)
        return soften(OUTCOMES.index(name)).map(OUTCOMES.__getitem__)

    def one_roll(index: int) -> Odds[tuple[str, frozenset[str]]]:
        row = hazard["rows"][index]
        beside = {row["also"]} if "also" in row else set()
        if row.get("figures", {}).get("wounds") and situation.whole("wounds") > 1:
            beside.add("loses_a_wound")
        results = softened(names[index], lambda injury: softening.each_roll(certain(injury)))
        return results.map(lambda name: (name, frozenset(beside)))

    one = rows.then(one_roll)
    after = [certain((OUTCOMES[UNHARMED], frozenset[str]()))]
    while len(after) <= max(sprung.weights):
        after.append(
            after[-1].then(
                lambda old: one.map(
                    lambda new: (max(old[0], new[0], key=ranked.index), old[1] | new[1])
                )
            )
        )
    ends = sprung.then(after.__getitem__)
    worst = ends.then(lambda end: softened(end[0], softening.in_the_end))
    beside = sorted({name for _, effects in ends.weights for name in effects})
    return (
        {name: worst.chance_of(name) for name in ranked},
        {name: ends.map(lambda end: end[1]).chance(frozenset([name]).issubset) for name in beside},
    )
