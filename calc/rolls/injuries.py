"""The injury roll, and what softens it."""

from ..dice import Odds, at_least, certain, either
from ..effects.situation import Situation
from ..errors import WyrdlightError
from ..rulebook import Rules
from ..rulebook.entries import Entry
from .tables import row_odds

OUTCOMES = ("unharmed", "wounded", "knocked_down", "stunned", "out_of_action")
UNHARMED, WOUNDED, KNOCKED_DOWN, STUNNED, OUT_OF_ACTION = range(len(OUTCOMES))


class Injuries:
    """What the injury rolls of one kind of blow do to one target."""

    def __init__(self, situation: Situation) -> None:
        self._rules = situation.rules
        self._table: Entry | None = None
        self._modifier = 0
        self._softening: Softening | None = None
        self._worst: dict[tuple[int, int], Odds[int]] = {}
        if not situation.holds("finishes") and not situation.holds("no-injury-roll"):
            self._table = situation.required("injury-table", "rows")
            self._modifier = situation.whole("injury")
            self._softening = Softening(situation)
            if self._table["type"] == "table":
                situation.say(self._table, "Losing the last Wound means an injury roll.")

    @property
    def has_helmet(self) -> bool:
        """Whether the target has a roll against being stunned."""
        return self._softening is not None and self._softening.has_helmet

    def worst(self, rolls: int, bonus: int) -> Odds[int]:
        """Return the odds of the worst of several rolls."""
        if self._table is None or self._softening is None:
            return certain(OUT_OF_ACTION)
        if (rolls, bonus) not in self._worst:
            one = _results(self._rules, self._table, self._modifier + bonus)
            self._worst[rolls, bonus] = _highest(self._softening.each_roll(one), rolls)
        return self._worst[rolls, bonus]

    def in_the_end(self, injury: int) -> Odds[int]:
        """Return what becomes of the worst injury of a round."""
        return self._softening.in_the_end(injury) if self._softening else certain(injury)


class Softening:
    """The target's helmet, and the traits that turn one injury into a lesser one."""

    def __init__(self, situation: Situation) -> None:
        self._changes = {}
        if situation.holds("ignores-knock-down"):
            self._changes[KNOCKED_DOWN] = WOUNDED
        if situation.holds("no-stun"):
            self._changes[STUNNED] = KNOCKED_DOWN
        self._helmet = at_least(situation.score("helmet-save"))
        self._each_roll = bool(self._helmet) and situation.holds("helmet-each-roll")
        self.has_helmet = bool(self._helmet) and STUNNED not in self._changes

    def each_roll(self, rolled: Odds[int]) -> Odds[int]:
        """Return the odds of one injury roll, once softened."""
        if self._changes:
            rolled = rolled.map(lambda injury: self._changes.get(injury, injury))
        return rolled.then(self._helmeted) if self._each_roll else rolled

    def in_the_end(self, injury: int) -> Odds[int]:
        """Return what becomes of the worst injury."""
        return certain(injury) if self._each_roll else self._helmeted(injury)

    def _helmeted(self, injury: int) -> Odds[int]:
        if injury != STUNNED:
            return certain(injury)
        return either(self._helmet, certain(KNOCKED_DOWN), certain(STUNNED))


def _results(rules: Rules, table: Entry, modifier: int) -> Odds[int]:
    def injury(index: int) -> int:
        outcome = table["rows"][index].get("outcome")
        if outcome not in OUTCOMES:
            raise WyrdlightError(
                f"Each row of the injury table {table['id']} needs an outcome: "
                f"{', '.join(OUTCOMES)}."
            )
        return OUTCOMES.index(outcome)

    return rules.derived(
        ("injuries", table["id"], modifier), lambda: row_odds(table, modifier).map(injury)
    )


def _highest(one: Odds[int], rolls: int) -> Odds[int]:
    weights, below = {}, 0
    for injury, weight in sorted(one.weights.items()):
        weights[injury] = (below + weight) ** rolls - below**rolls
        below += weight
    return Odds(weights, one.total**rolls)
