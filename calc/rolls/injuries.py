"""The injury roll, and what softens it."""

from functools import lru_cache

from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..errors import WyrdlightError
from ..rulebook.entries import Entry
from ..rulebook.steps import INJURY, STUN
from .plan import (
    KNOCKED_DOWN,
    NO_SEQUEL,
    OUT_OF_ACTION,
    OUTCOMES,
    STUNNED,
    WHOLE,
    WOUNDED,
    Injury,
    Save,
    Sequel,
    severity,
)
from .saves import Defence, defence
from .sequels import on_row, sequel_of
from .step import TableRoll, automatic, rows_read, table_roll, take, treated_as

Results = tuple[tuple[int, int, Sequel, int], ...]


def stun_save(situation: Situation) -> Defence | None:
    """Return the target's roll against being stunned, if it has one."""
    if situation.in_play.keys().isdisjoint((STUN.needed, STUN.passes, STUN.test)):
        return None
    return defence(situation, STUN, take(situation, STUN), each=False)


@lru_cache(maxsize=256)
def softened(
    injury: int, save: Save | None, sequel: Sequel = NO_SEQUEL, weight: int = 1
) -> Results:
    """Return an injury once the save against each stun is taken, with weights out of ``WHOLE``."""
    if injury != STUNNED or save is None:
        return ((injury, 0, sequel, weight * WHOLE),)
    if not save.each:
        return ((injury, save.chance, sequel, weight * WHOLE),)
    eased = weight * save.chance
    return (KNOCKED_DOWN, 0, sequel, eased), (injury, 0, sequel, weight * WHOLE - eased)


class Injuries:
    """What an unsaved wound of one kind does to one target.

    Attributes:
        stun: The target's roll against being stunned, if it can be.
    """

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._table: Entry | None = None
        self.stun: Defence | None = None
        decreed = [severity(effect.name) for effect in situation.effects("outcome")]
        self._at_once = bool(decreed)
        auto = None if decreed else automatic(situation, INJURY)
        self._result = max(decreed) if decreed else OUT_OF_ACTION if auto else WOUNDED
        if not decreed and auto is None:
            self._table = table = situation.required(INJURY.table, "rows")
            self._how = table_roll(situation, INJURY)
        elif self._result in (WOUNDED, OUT_OF_ACTION):
            return
        self._instead = treated_as(situation, INJURY) if INJURY.treat in situation.in_play else {}
        self._stun = stun_save(situation)
        self.stun = None if OUTCOMES[STUNNED] in self._instead else self._stun
        if self._table and table["type"] == "table":
            situation.say(table, "Losing the last Wound means an injury roll.")

    def plan(self, bonus: int = 0) -> Injury:
        """Return one injury roll, with a bonus of a critical hit's."""
        situation, table = self._situation, self._table
        if table is None:
            if self._result in (WOUNDED, OUT_OF_ACTION):
                return Injury(((self._result, 0, NO_SEQUEL, 1),), 1, self._at_once)
            injury = self._treated(OUTCOMES[self._result])
            return Injury(softened(injury, self._stun and self._stun.save), 1, self._at_once)
        how = self._how._replace(modifier=self._how.modifier + bonus) if bonus else self._how
        tries = situation.score(INJURY.tries)
        tries = 1 if tries is None else max(within_reason(tries, "injury rolls"), 1)
        if any("effects" in row or "also" in row for row in table["rows"]):
            return Injury(self._results(table, how), tries)
        key = "injuries", table["id"], how, self._stun and self._stun.save, *self._instead.items()
        return Injury(situation.rules.shared(key, lambda: self._results(table, how)), tries)

    def _results(self, table: Entry, how: TableRoll) -> Results:
        situation = self._situation
        results: Results = ()
        for index, weight in rows_read(situation, table, how).weights.items():
            row, stun, sequel = table["rows"][index], self._stun, NO_SEQUEL
            if row.get("outcome") not in OUTCOMES:
                raise WyrdlightError(
                    f"Each row of the injury table {table['id']} needs an outcome: "
                    f"{', '.join(OUTCOMES)}."
                )
            if "effects" in row or "also" in row:
                later = on_row(situation, table, index)
                stun, sequel = stun_save(later), sequel_of(later)
            results += softened(self._treated(row["outcome"]), stun and stun.save, sequel, weight)
        return results

    def _treated(self, outcome: str) -> int:
        return severity(self._instead.get(outcome, outcome))
