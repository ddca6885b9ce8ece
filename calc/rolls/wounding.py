"""From a hit to its wounds: the roll to wound, critical hits, and the saves against them."""

from functools import lru_cache
from typing import NamedTuple

from ..dice import SIDES, Odds, at_least
from ..effects.effect import ASKS_IF_CRITICAL
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.clauses import UNLIMITED
from ..rulebook.entries import Row
from ..rulebook.steps import CRITICAL, WARD, WOUND
from .injuries import Injuries
from .plan import CRITICAL_CAUSED, NO_SEQUEL, WHOLE, Hit, Sequel, Weights, Wound
from .saves import Defence, armour_save, further_saves
from .sequels import on_row, sequel_of
from .step import (
    FAILED,
    Roll,
    automatic,
    bounded,
    by_chance,
    characteristic_test,
    facts_by_natural,
    modified,
    naturally,
    on_score,
    rows_read,
    table_roll,
    words_of,
)

_ONE_WOUND: Weights = ((1, 1),)
_EFFECTS_OF_A_ROW = frozenset(("effects", "outcome", "also"))
_SPENT = (CRITICAL_CAUSED,), WHOLE


class Wounding(NamedTuple):
    """What one hit of one Strength does, and what to roll for it.

    Attributes:
        needed: The roll that wounds, if it is rolled for and can be made.
        save: The roll that the armour saves on, if there is one.
        brief: The roll to wound in a few letters.
        defences: The target's further rolls.
    """

    hit: Hit
    words: str
    needed: int | None = None
    save: int | None = None
    brief: str = "no"
    rerolls: frozenset[str] = frozenset()
    defences: tuple[Defence, ...] = ()


class _Wounded:
    """The steps after a passed roll to wound."""

    def __init__(self, situation: Situation, strength: int, is_new: bool = False) -> None:
        self.situation, self.strength = situation, strength
        self.armour = armour_save(situation, strength)
        self.wards = further_saves(situation, WARD)
        self._further = tuple([each.save for each in self.wards])
        damage = _ONE_WOUND
        if situation["damage"] is not None:
            counts = situation.rolled("damage")
            damage = tuple(
                counts.map(lambda n: within_reason(n, "wounds from one hit")).weights.items()
            )
        self.injuries = Injuries(situation)
        saves = (self.armour.save, *self._further) if self.armour else self._further
        sequel = sequel_of(situation) if is_new else NO_SEQUEL
        self.wound = Wound(damage, saves, self.injuries.plan(), sequel)

    def critical(self, row: Row, is_counted: bool, earlier: Sequel) -> Wound:
        """Return the wound after a row's figures ``wounds``, ``armour`` and ``injury``."""
        damage, saves, injury, sequel = self.wound
        figures = row.get("figures", {})
        least, bonus = figures.get("wounds"), figures.get("injury")
        if isinstance(least, int):
            damage = _at_least(damage, least)
        if figures.get("armour") == 0:
            saves = self._further
        if bonus and isinstance(bonus, int):
            injury = self.injuries.plan(bonus)
        return Wound(damage, saves, injury, _after_critical(earlier, sequel, is_counted))


@lru_cache(maxsize=64)
def _after_critical(earlier: Sequel, own: Sequel, is_counted: bool) -> Sequel:
    inflicts = (*earlier.inflicts, *own.inflicts, *[_SPENT] * is_counted)
    return Sequel(inflicts, earlier.attacks + own.attacks)


@lru_cache(maxsize=64)
def _at_least(damage: Weights, least: int) -> Weights:
    within_reason(least, "wounds from one hit")
    return tuple(Odds(dict(damage), 1).map(lambda n: max(n, least)).weights.items())


def wounding(situation: Situation, strength: int) -> Wounding:
    """Return what a hit does at a Strength, once it has not been avoided."""
    roll, critical_from, words, brief = _wound_roll(situation, strength)
    if not roll.chance:
        return Wounding(Hit((), (), 1), words)
    usual = _Wounded(situation, strength)
    criticals = 0
    if critical_from is not None:
        tries = situation.score(CRITICAL.tries)
        criticals = 1 if tries is None else tries
    facts = facts_by_natural(situation, WOUND, roll) if WOUND.natural in situation.in_play else {}
    weights: dict[tuple[frozenset[str] | None, bool], int] = {}
    for natural, weight in roll.passing:
        is_critical = criticals > 0 and critical_from is not None and natural >= critical_from
        key = facts.get(natural), is_critical
        weights[key] = weights.get(key, 0) + weight
    wounds = []
    for (told, is_critical), weight in weights.items():
        own = usual
        if told:
            lowest = min(natural for natural in facts if facts[natural] == told)
            own = _Wounded(situation.after(naturally(WOUND, lowest), told), strength, is_new=True)
        ways = _critical_hits(own, criticals < UNLIMITED) if is_critical else ()
        wounds.append((weight, own.wound, ways))
    save = usual.armour.needs if usual.armour else None
    words += f", {save}+ save" if save else ""
    stun = usual.injuries.stun
    defences = (*usual.wards, stun) if stun else tuple(usual.wards)
    hit = Hit((), tuple(wounds), roll.total, criticals)
    return Wounding(
        hit, words, roll.needs if brief != "auto" else None, save, brief, roll.rerolls, defences
    )


def _wound_roll(situation: Situation, strength: int) -> tuple[Roll, int | None, str, str]:
    """Return the roll, the lowest natural one that is critical, and what to roll."""
    auto = automatic(situation, WOUND)
    if auto is False:
        return FAILED, None, "", "no"
    if auto:
        return (
            on_score(situation, WOUND, None),
            _critical_from(situation, 0),
            "wounds automatically",
            "auto",
        )
    if tests := sorted(words_of(situation, WOUND.test, "test")):
        resists = characteristic_test(situation, tests[0], of_target=True).chance
        for name in tests[1:]:
            resists *= characteristic_test(situation, name, of_target=True).chance
        words = f"wounds on a failed {' or '.join(tests).title()} test"
        return by_chance(1 - resists), _critical_from(situation, SIDES), words, "test"
    unmodified = _unmodified(situation, strength)
    if unmodified is None:
        return FAILED, None, "cannot wound", "no"
    needs = max(bounded(situation, WOUND, modified(situation, WOUND, unmodified)), 1)
    if needs > SIDES:
        return FAILED, None, "cannot wound", "no"
    words, brief = (f"{needs}+ to wound", f"{needs}+") if needs > 1 else ("any roll wounds", "any")
    return on_score(situation, WOUND, needs), _critical_from(situation, unmodified), words, brief


def _unmodified(situation: Situation, strength: int) -> int | None:
    if WOUND.needed not in situation.in_play:
        return situation.score(WOUND.needed) or _from_chart(situation, strength)
    is_fixed = any(
        each.operation == "set" for each in situation.met(situation.in_play[WOUND.needed])
    )
    changed = situation.changed(
        WOUND.needed, None if is_fixed else _from_chart(situation, strength)
    )
    return None if isinstance(changed, Odds) or not changed else int(changed)


def _from_chart(situation: Situation, strength: int) -> int | None:
    chart = situation.required(WOUND.table, "chart")
    cells, weapon = chart["chart"]["cells"], situation.weapon
    is_lacking = (
        weapon and "strength" not in weapon["figures"] and "own-blow" not in situation.facts
    )
    if weapon and is_lacking and not situation.source("attack-strength"):
        situation.leave_out(weapon, "Its pack gives no Strength, so the user's stands in.")
    strength = min(max(strength + situation.whole("wound-strength"), 1), len(cells))
    toughness = min(max(situation.whole("toughness"), 1), len(cells[0]))
    needed = cells[strength - 1][toughness - 1]
    result = f"wounds on {needed}+" if needed else "cannot wound"
    situation.say(chart, f"Strength {strength} against Toughness {toughness} {result}.")
    return needed


def _critical_from(situation: Situation, unmodified: int) -> int | None:
    """A roll that was needed to wound at all is not critical."""
    natural = situation.score(CRITICAL.needed)
    if (natural is None or unmodified >= SIDES) and not situation[CRITICAL.passes]:
        return None
    auto = automatic(situation, CRITICAL)
    return max(natural or 0, unmodified + 1) if auto is None else 0 if auto else None


def _critical_hits(usual: _Wounded, is_counted: bool) -> tuple[tuple[Wound, int], ...]:
    situation = usual.situation
    table = situation.required(CRITICAL.table, "rows")
    rows = rows_read(situation, table, table_roll(situation, CRITICAL))
    natural = situation.score(CRITICAL.needed)
    if natural and not situation[CRITICAL.passes]:
        situation.say(table, f"A {natural} to wound is a critical hit.")
    then = situation.score(CRITICAL.then)
    confirmed = SIDES if then is None else int(at_least(then) * SIDES)
    ways = [(usual.wound, (SIDES - confirmed) * rows.total)] if confirmed < SIDES else []
    for index, weight in rows.weights.items():
        row, own, earlier = table["rows"][index], usual, NO_SEQUEL
        if ASKS_IF_CRITICAL in situation.in_play or not _EFFECTS_OF_A_ROW.isdisjoint(row):
            later = on_row(situation, table, index, "critical-hit", with_outcome=True)
            own, earlier = _Wounded(later, usual.strength, is_new=True), usual.wound.sequel
        ways.append((own.critical(row, is_counted, earlier), weight * confirmed))
    return tuple(ways)
