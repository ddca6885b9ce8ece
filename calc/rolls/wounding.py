"""From a hit to the wounds that get through: the roll to wound, critical hits and saves."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import FACES, SIDES, Odds, at_least, certain, either, mix
from ..effects.limits import within_reason
from ..effects.situation import Situation
from ..rulebook.text import show_figure
from ..untyped import Json
from .hitting import successes
from .tables import row_odds
from .tests import passes

# The unsaved wounds, the bonus on their injury rolls, and whether the hit was critical.
Wounds = tuple[int, int, bool]

NO_WOUND: Odds[Wounds] = certain((0, 0, False))
_NO_SAVE = SIDES + 1
_NONE = certain(0)


class Wounding(NamedTuple):
    """What one hit of one Strength does.

    Attributes:
        first: The odds while a critical hit is still possible.
        later: The odds once it is spent.
        words: What to roll.
        needed: The roll that wounds, if it is rolled for and can be made.
        save: The roll that saves, if there is one.
        brief: The roll to wound in a few letters.
    """

    first: Odds[Wounds]
    later: Odds[Wounds]
    words: str
    needed: int | None = None
    save: int | None = None
    brief: str = "no"


class _Saves(NamedTuple):
    armour: Fraction
    ward: Fraction
    ward_before_doubling: bool

    def taken(self, wounds: Odds[int], with_armour: bool) -> Odds[int]:
        if self.ward and self.ward_before_doubling:
            wounds = either(self.ward, _NONE, wounds)
        elif self.ward:
            fails = 1 - self.ward
            wounds = wounds.then(lambda n: successes(n, fails.numerator, fails.denominator))
        return either(self.armour, _NONE, wounds) if with_armour else wounds


def wounding(situation: Situation, strength: int) -> Wounding:
    """Return what a hit does at a Strength."""
    plain, critical, words, brief = _wound_roll(situation, strength)
    if not plain and not critical:
        return Wounding(NO_WOUND, NO_WOUND, words)
    save = _armour_save(situation, strength)
    ward = at_least(situation.score("ward"))
    saves = _Saves(at_least(save), ward, bool(ward) and situation.holds("ward-before-doubling"))
    damage = situation.rolled("damage").map(lambda n: within_reason(n, "wounds from one hit"))
    usual = saves.taken(damage, True).map(lambda n: (n, 0, False))
    later = _blend([(plain + critical, usual)])
    words += f", {save}+ save" if save else ""
    is_rolled = not situation.holds("auto-wound") and not situation.holds("wound-test")
    needed = SIDES + 1 - plain - critical if is_rolled else None
    if not critical:
        return Wounding(later, later, words, needed, save, brief)
    worse = _critical_hit(situation, damage, saves)
    if (confirm := situation.score("critical-confirm")) is not None:
        worse = either(at_least(confirm), worse, usual)
    first = _blend([(plain, usual), (critical, worse)])
    return Wounding(first, later, words, needed, save, brief)


def _blend(by_faces: list[tuple[int, Odds[Wounds]]]) -> Odds[Wounds]:
    failing = SIDES - sum(faces for faces, _ in by_faces)
    return mix([*by_faces, (failing, NO_WOUND)], SIDES)


def _wound_roll(situation: Situation, strength: int) -> tuple[int, int, str, str]:
    """Return how many faces wound, how many more are critical, and what to roll."""
    if situation.holds("harmless"):
        return 0, 0, "", "no"
    if situation.holds("auto-wound"):
        return SIDES, 0, "wounds automatically", "auto"
    if situation.holds("wound-test"):
        fails = 1 - passes(situation, "toughness", "target-")
        return int(fails * SIDES), 0, "wounds on a failed Toughness test", "test"
    unmodified = situation.score("wound-needed") or _from_chart(situation, strength)
    if unmodified is None:
        return 0, 0, "cannot wound", "no"
    needed = max(unmodified - situation.whole("wound"), situation.whole("wound-floor"), 1)
    if needed > SIDES:
        needed = min(needed, situation.score("wound-ceiling") or needed)
    if needed > SIDES:
        return 0, 0, "cannot wound", "no"
    critical = 0
    natural = situation.score("critical-on")
    if natural is not None and unmodified < SIDES and not situation.holds("no-criticals"):
        critical = sum(face >= max(natural, needed, unmodified + 1) for face in FACES)
    words = (f"{needed}+ to wound", f"{needed}+") if needed > 1 else ("any roll wounds", "any")
    return SIDES + 1 - needed - critical, critical, *words


def _from_chart(situation: Situation, strength: int) -> int | None:
    chart = situation.required("wound-chart", "chart")
    cells, weapon = chart["chart"]["cells"], situation.weapon
    if weapon and "strength" not in weapon["figures"] and not situation.source("attack-strength"):
        situation.leave_out(weapon, "Its pack gives no Strength, so the user's stands in.")
    strength = min(max(strength + situation.whole("wound-strength"), 1), len(cells))
    toughness = min(max(situation.whole("toughness"), 1), len(cells[0]))
    needed: int | None = cells[strength - 1][toughness - 1]
    result = f"wounds on {needed}+" if needed else "cannot wound"
    situation.say(chart, f"Strength {strength} against Toughness {toughness} {result}.")
    return needed


def _armour_save(situation: Situation, strength: int) -> int | None:
    """Return the roll that saves, if any does."""
    if situation.holds("no-save"):
        return None
    rule = situation.source("save-floor")
    own = (situation.score("save") or _NO_SAVE) - situation.whole("armour-bonus")
    is_armoured = own < _NO_SAVE
    situation.settle_fact("unarmoured", not is_armoured)
    piercing = situation.score("total-save")
    if piercing is None:
        piercing = -_strength_pierces(situation, strength)
        if piercing and (is_armoured or situation.whole("save-modifier") > 0):
            situation.say(rule, f"Strength {strength} is {show_figure(piercing)} to the save.")
    needed = own - piercing - situation.whole("save-modifier")
    if needed > SIDES:
        needed = min(needed, situation.score("save-ceiling") or needed)
    if is_armoured or needed <= SIDES:
        needed = max(needed - situation.whole("save-roll"), situation.whole("save-floor"), 1)
        situation.say(
            rule, f"The target saves on {needed}+." if needed <= SIDES else "No save is left."
        )
    return needed if needed <= SIDES else None


def _strength_pierces(situation: Situation, strength: int) -> int:
    start = situation.score("strength-save-from")
    if start is None or strength < start:
        return 0
    most = situation.score("strength-save-most")
    return strength - start + 1 if most is None else min(strength - start + 1, most)


def _critical_hit(situation: Situation, damage: Odds[int], saves: _Saves) -> Odds[Wounds]:
    table = situation.required("critical-table", "rows")
    modifier = situation.whole("critical-roll")
    rows = situation.rules.derived(
        ("rows", table["id"], modifier), lambda: row_odds(table, modifier)
    )
    situation.say(table, f"A {situation.whole('critical-on')} to wound is a critical hit.")

    def result(index: int) -> Odds[Wounds]:
        row: Json = table["rows"][index].get("figures", {})
        least = within_reason(_whole(row, "wounds", 1), "wounds from one hit")
        wounds = saves.taken(damage.map(lambda n: max(n, least)), bool(_whole(row, "armour", 1)))
        bonus = _whole(row, "injury", 0)
        return wounds.map(lambda n: (n, n and bonus, True))

    return rows.then(result)


def _whole(figures: Json, name: str, otherwise: int) -> int:
    figure = figures.get(name)
    return figure if isinstance(figure, int) else otherwise
