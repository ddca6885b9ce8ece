"""Springing traps, and what a hazard's table does to a warrior."""

from collections.abc import Callable
from fractions import Fraction

from ..dice import Odds, certain, either, mix
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from ..rulebook.steps import INJURY, TABLE, TRIGGER
from .injuries import stun_save
from .landing import successes
from .plan import KNOCKED_DOWN, OUTCOMES, STUNNED, UNHARMED, WHOLE, Save
from .sequels import on_row, takes_hold
from .step import Roll, rows_read, table_roll, treated_as, tries_of
from .tables import row_outcome

Chances = dict[str, Fraction]
_SAFE, _DOWN, _STUNNED = (OUTCOMES[each] for each in (UNHARMED, KNOCKED_DOWN, STUNNED))
# An outcome, its chance to be eased as a negative number, and what else has happened.
_Result = tuple[str, int, frozenset[str]]


def traps_sprung(situation: Situation, check: Roll) -> Odds[int]:
    """Return the odds of how many traps a warrior springs."""
    wins, total = check.chance.numerator, check.chance.denominator
    sprung = tries_of(situation, TRIGGER).then(lambda tries: successes(tries, wins, total))
    if "one" in check.rerolls:
        sprung = sprung.then(lambda n: either(check.chance, certain(n), certain(max(n - 1, 0))))
    changed = situation.changed("traps-sprung", sprung)
    if not isinstance(changed, Odds):
        changed = certain(int(changed or 0))
    return changed.map(lambda count: within_reason(count, "traps"))


def row_treated_as(situation: Situation, hazard: Entry) -> Callable[[int], int]:
    """Return a function from the row that is rolled to the row whose result counts."""
    names = [row.get("outcome", "") for row in hazard["rows"]]
    instead = {a: b for a, b in treated_as(situation, TABLE).items() if b in names}
    return lambda row: names.index(instead[names[row]]) if names[row] in instead else row


def hazard_rows(situation: Situation, hazard: Entry) -> Odds[int]:
    """Return the odds of each row of a hazard's table."""
    rows = rows_read(situation, hazard, table_roll(situation, TABLE))
    return rows.map(row_treated_as(situation, hazard))


def beside_row(situation: Situation, hazard: Entry, index: int) -> Odds[frozenset[str]]:
    """Return the odds of what a row inflicts."""
    beside = certain(frozenset[str]())
    later = on_row(situation, hazard, index)
    for effect in later.applying("all inflict", only_new=True) if later is not situation else ():
        beside = either(
            takes_hold(later, effect), beside.map(frozenset([effect.name]).union), beside
        )
    return beside


def chances_beside(beside: Odds[frozenset[str]]) -> Chances:
    """Return the chance of each thing that can happen."""
    names = sorted(frozenset[str]().union(*beside.weights))
    return {name: beside.chance(frozenset([name]).issubset) for name in names}


def trap_table(
    situation: Situation, as_target: Situation, hazard: Entry, sprung: Odds[int]
) -> tuple[Chances, Chances]:
    """Roll on the table for each trap sprung, and keep the worst result."""
    rows = hazard_rows(situation, hazard)
    names = [row_outcome(hazard, index) for index in range(len(hazard["rows"]))]
    # A table's own results rank between no harm and any injury.
    ranked = list(
        dict.fromkeys([_SAFE, *(n for n in reversed(names) if n not in OUTCOMES), *OUTCOMES])
    )
    instead = treated_as(as_target, INJURY)
    stun_save(as_target)

    def one_roll(index: int) -> Odds[_Result]:
        row, name = hazard["rows"][index], instead.get(names[index], names[index])
        is_wounding = row.get("figures", {}).get("wounds") and situation.whole("wounds") > 1
        beside = beside_row(situation, hazard, index)
        beside = beside.map(frozenset(["loses_a_wound"]).union) if is_wounding else beside
        stun = stun_save(on_row(as_target, hazard, index)) if name == _STUNNED else None
        save = stun.save if stun else Save(0)
        result = beside.map(lambda effects: (name, -save.chance, effects))
        return result.then(_eased) if save.each else result

    def worse(old: _Result, new: _Result) -> _Result:
        name, eased, _ = max(old, new, key=lambda each: (ranked.index(each[0]), each[1]))
        return name, eased, old[2] | new[2]

    one = rows.then(one_roll)
    after = [certain((_SAFE, 0, frozenset[str]()))]
    while len(after) <= max(sprung.weights):
        after.append(after[-1].then(lambda old: one.map(lambda new: worse(old, new))))
    ends = sprung.then(after.__getitem__).then(_eased)
    worst = ends.map(lambda end: end[0])
    return {name: worst.chance_of(name) for name in ranked}, chances_beside(
        ends.map(lambda end: end[2])
    )


def _eased(result: _Result) -> Odds[_Result]:
    name, chance, effects = result
    ways = [(-chance, certain((_DOWN, 0, effects))), (WHOLE + chance, certain((name, 0, effects)))]
    return mix(ways, WHOLE).reduced()
