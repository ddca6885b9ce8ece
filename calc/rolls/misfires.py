"""A shot whose roll to hit is fumbled, and which then reads a table."""

from fractions import Fraction
from itertools import chain
from math import lcm

from ..dice import SIDES, at_most
from ..effects.kits import row_layer
from ..effects.situation import Situation
from ..rulebook.steps import HIT
from .hitting import Aim
from .step import TableRoll, rows_read


def with_misfires(situation: Situation, aim: Aim) -> tuple[Aim, dict[str, Fraction]]:
    """Return the roll to hit with the rows that hit after all, and the chance of each mishap."""
    worst = situation.whole(HIT.fumble)
    if situation.entry("misfire-table") is None or not 0 < worst < SIDES:
        return aim, {}
    table = situation.required("misfire-table", "rows")
    if aim.needed is None:
        situation.leave_out(table, "Misfires of a weapon that makes no roll to hit.")
        return aim, {}
    if situation.whole("shots") > 1:
        situation.leave_out(table, "A misfire that stops the turn's later shots.")
    situation.say(table, f"A natural {worst}{' or less' * (worst > 1)} to hit is a misfire.")
    fumbled = _fumbled(aim, worst)
    mishaps = {"misfire": fumbled}
    chances = {natural: Fraction(weight, aim.roll.total) for natural, weight in aim.roll.passing}
    kinds = [(facts, max(lowest, worst + 1)) for facts, lowest in aim.kinds]
    rows = rows_read(situation, table, TableRoll())
    for index in rows.weights:
        row, chance = table["rows"][index], fumbled * rows.chance_of(index)
        if "also" in row:
            mishaps[row["also"]] = mishaps.get(row["also"], 0) + chance
        effects = chain(*row_layer(situation.rules, table, index).values())
        granting = [each for each in situation.met(effects) if each.kind == "grant"]
        for effect in granting:
            situation.workings.counted[effect] = None
        facts = frozenset(each.name for each in granting)
        if HIT.passes in facts:
            # Hits are told apart by their natural roll, so each such row takes a lower one.
            natural = min(kinds[-1][1] - 1, worst)
            kinds.append((facts - {HIT.passes}, natural))
            chances[natural] = chance
    total = lcm(*(chance.denominator for chance in chances.values()))
    passing = tuple(sorted((natural, int(chance * total)) for natural, chance in chances.items()))
    roll = aim.roll._replace(passing=passing, total=total, chance=sum(chances.values(), Fraction()))
    return aim._replace(roll=roll, kinds=tuple(kinds)), mishaps


def _fumbled(aim: Aim, worst: int) -> Fraction:
    """Return the chance that the die that stands, after any reroll, is a fumble."""
    rerolls, low, hits = aim.roll.rerolls, at_most(worst), aim.once.chance
    ones = Fraction(1, SIDES) * ("ones" in rerolls)
    again = (1 - hits if "failed" in rerolls else ones) + hits * ("passed" in rerolls)
    return (0 if "failed" in rerolls else low - ones) + again * low
