"""One step, with every operation that the effects in play make on it."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ..dice import FACES, SIDES, Odds, roll
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from ..rulebook.steps import TARGET_TEST, TEST, Step
from .plan import Weights, severity
from .tables import row_index

ONE_DIE: Weights = tuple((face, 1) for face in FACES)
_NO_WORDS: frozenset[str] = frozenset()


class Roll(NamedTuple):
    """A step as it is to be rolled.

    Attributes:
        needs: The score that passes, if one is rolled for.
        passing: The weight of passing with each natural roll. 0 stands for no die.
        total: The weight of every result.
        rerolls: Which results are rolled again.
        then: A further roll that a pass needs.
    """

    needs: int | None
    passing: Weights
    total: int
    chance: Fraction
    rerolls: frozenset[str] = _NO_WORDS
    then: int | None = None


def by_chance(chance: Fraction) -> Roll:
    """Return a step that has no natural roll of its own."""
    return Roll(None, ((0, chance.numerator),) if chance else (), chance.denominator, chance)


FAILED = by_chance(Fraction(0))


@lru_cache(maxsize=1024)
def rolled(
    needs: int | None,
    under: bool = False,
    rerolls: frozenset[str] = _NO_WORDS,
    then: int | None = None,
    dice: Weights = ONE_DIE,
    second: int | None = None,
) -> Roll:
    """Return the odds of a score. With none, any roll passes.

    Args:
        second: What a further die needs after the highest roll, as part of the same try.
    """
    kept = SIDES if second is None else _faces_from(second)
    results = []
    for natural, weight in dice:
        passes = kept if needs is None or (natural <= needs if under else natural >= needs) else 0
        results += [(natural, True, weight * passes), (natural, False, weight * (SIDES - passes))]
    total = sum(weight for _, _, weight in results)

    def is_rerolled(natural: int, passes: bool) -> bool:
        is_one = "ones" in rerolls and natural == dice[0][0]
        return is_one or ("passed" if passes else "failed") in rerolls

    again = sum(weight for natural, passes, weight in results if is_rerolled(natural, passes))
    further = SIDES if then is None else _faces_from(then)
    weights = {
        natural: weight * further * (again + total * (not is_rerolled(natural, True)))
        for natural, passes, weight in results
        if passes
    }
    odds = Odds(weights, total * total * SIDES).reduced()
    chance = Fraction(sum(odds.weights.values()), odds.total)
    return Roll(needs, tuple(odds.weights.items()), odds.total, chance, rerolls, then)


def _faces_from(needs: int) -> int:
    return min(max(SIDES + 1 - needs, 0), SIDES)


def words_of(situation: Situation, key: str, operation: str) -> frozenset[str]:
    """Return the words that the effects give to an operation, such as which rolls to reroll."""
    if key not in situation.in_play:
        return _NO_WORDS
    return frozenset(str(each.written.get(operation)) for each in situation.applying(key))


def automatic(situation: Situation, step: Step) -> bool | None:
    """Return whether a step fails or passes with no roll. To fail comes first."""
    return False if situation[step.fails] else True if situation[step.passes] else None


def modified(situation: Situation, step: Step, needs: int) -> int:
    """Return a score once the modifier to the roll has been counted."""
    modifier = situation.whole(step.modifier)
    return needs + modifier if step.is_test else needs - modifier


def bounded(situation: Situation, step: Step, needs: int, late: int = 0) -> int:
    """Return a score under its ceiling and then over its floor, with a modifier between them."""
    if situation.may_be_under(step.ceiling, needs) and situation[step.ceiling] is not None:
        needs = min(needs, situation.whole(step.ceiling))
    needs -= late
    if situation[step.floor] is not None:
        needs = max(needs, situation.whole(step.floor))
    if situation[step.fumble] is not None:
        fumble = situation.whole(step.fumble)
        needs = min(needs, fumble - 1) if step.under else max(needs, fumble + 1)
    return needs


def on_score(
    situation: Situation,
    step: Step,
    needs: int | None,
    dice: Weights = ONE_DIE,
    second: int | None = None,
) -> Roll:
    """Return a step on its final score, with its rerolls and its further roll."""
    if situation.in_play.keys().isdisjoint(step.rare) and situation[step.then] is None:
        return rolled(needs, step.under, _NO_WORDS, None, dice, second)
    rerolls = _NO_WORDS if needs is None else words_of(situation, step.reroll, "reroll")
    return rolled(needs, step.under, rerolls, situation.score(step.then), dice, second)


def take(situation: Situation, step: Step, base: int | None = None) -> Roll | None:
    """Return a step, or None if nothing calls for it.

    Args:
        base: The score that it needs, unless an effect gives one.
    """
    if step.test in situation.in_play and (tests := words_of(situation, step.test, "test")):
        chance = Fraction(1)
        for name in sorted(tests):
            chance *= characteristic_test(situation, name, step.by_target).chance
        return by_chance(chance) if not situation[step.fails] else FAILED
    needs = situation.score(step.needed) if base is None else _over(situation, step, base)
    if needs is None and not situation[step.passes]:
        return None
    auto = automatic(situation, step)
    if auto is not None or needs is None:
        return on_score(situation, step, None) if auto else FAILED
    return on_score(situation, step, bounded(situation, step, modified(situation, step, needs)))


def _over(situation: Situation, step: Step, base: int) -> int:
    changed = situation.changed(step.needed, base)
    return base if changed is None or isinstance(changed, Odds) else int(changed)


def characteristic_test(situation: Situation, name: str, of_target: bool = False) -> Roll:
    """Return the warrior's test or the target's, and say what it needs."""
    stat = f"target-{name}" if of_target else "own-strength" if name == "strength" else name
    value = situation.whole("toughness" if name == "toughness" else stat)
    test = take(situation, TARGET_TEST if of_target else TEST, value) or FAILED
    whose = "target’s " if of_target else ""
    situation.say(
        situation.source(TEST.fumble), f"The {whose}{name.title()} test {passes_on(test)}."
    )
    return test


def passes_on(test: Roll) -> str:
    """Return what a test on one die needs, to follow its name."""
    if not test.chance:
        return "cannot be passed"
    return "needs no roll" if test.needs is None else f"passes on {min(test.needs, SIDES)} or less"


def facts_by_natural(situation: Situation, step: Step, result: Roll) -> dict[int, frozenset[str]]:
    """Return the facts that each natural roll sets for the later steps, if any does."""
    granting = situation.applying(step.natural) if any(dict(result.passing)) else []
    lowest = [(each.name, situation.amount(each)) for each in granting]
    by_natural = {
        natural: frozenset(name for name, n in lowest if isinstance(n, int) and natural >= n)
        for natural, _ in result.passing
    }
    for each in granting:
        if any(each.name in facts for facts in by_natural.values()) and not each.text:
            first = min(n for n, facts in by_natural.items() if each.name in facts)
            situation.say(each.entry, f"It counts after {naturally(step, first).lower()}.")
    return by_natural


def naturally(step: Step, lowest: int) -> str:
    """Return a natural roll in words."""
    return f"A natural {lowest}{'+' * (lowest < SIDES)} to {step.name}"


class TableRoll(NamedTuple):
    """The operations on a roll that reads a table."""

    modifier: int = 0
    floor: int | None = None
    ceiling: int | None = None
    fumble: int | None = None
    rerolls_ones: bool = False

    def reads(self, table: Entry, natural: int) -> int:
        """Return the row that a natural roll reads."""
        if self.fumble and natural <= max(self.fumble, min(roll(table["dice"]).weights)):
            return 0
        total = natural + self.modifier
        total = total if self.ceiling is None else min(total, self.ceiling)
        total = total if self.floor is None else max(total, self.floor)
        return row_index(table, natural, total - natural)

    def odds(self, table: Entry) -> Odds[int]:
        """Return the odds of each row."""
        dice = roll(table["dice"])
        if self.rerolls_ones:
            once, lowest = dice, min(dice.weights)
            dice = once.then(lambda natural: once if natural == lowest else Odds({natural: 1}, 1))
        return dice.map(lambda natural: self.reads(table, natural))


def table_roll(situation: Situation, step: Step) -> TableRoll:
    """Return how a step's table is rolled on."""
    score, modifier = situation.score, situation.whole(step.modifier)
    if situation.in_play.keys().isdisjoint((step.floor, step.ceiling, step.fumble, step.reroll)):
        return TableRoll(modifier)
    rerolls = bool(words_of(situation, step.reroll, "reroll"))
    return TableRoll(modifier, score(step.floor), score(step.ceiling), score(step.fumble), rerolls)


def rows_read(situation: Situation, table: Entry, how: TableRoll) -> Odds[int]:
    """Return the odds of each row of a table."""
    return situation.rules.shared((table["id"], how), lambda: how.odds(table).reduced())


def tries_of(situation: Situation, step: Step) -> Odds[int]:
    """Return how many times a hazard's roll is made."""
    return situation.rolled(step.tries).map(lambda count: within_reason(count, "rolls"))


def treated_as(situation: Situation, step: Step) -> dict[str, str]:
    """Return the results of a table that count as others. Of two readings, the milder counts."""
    found = ((each.written["treat"], each.written["as"]) for each in situation.applying(step.treat))
    return dict(sorted(found, key=lambda pair: (-severity(pair[1]), pair[1])))
