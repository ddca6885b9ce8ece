"""What a run of hits does to a target, followed through a small set of states."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ..dice import Odds, at_least, certain, either, mix
from ..effects.effect import SUPPLIED_BY, Effect, lost_figures
from ..effects.limits import MOST_STRENGTHS
from ..effects.situation import Situation
from ..errors import InputError, WyrdlightError
from .hitting import Landed
from .injuries import KNOCKED_DOWN, OUT_OF_ACTION, OUTCOMES, STUNNED, UNHARMED, WOUNDED, Injuries
from .tests import outmuscles, passes
from .wounding import NO_WOUND, Wounding, Wounds, wounding

# ``Hurt.critical``: none yet, or spent. From ``BROKE`` up, it also broke that hand's weapon.
UNSPENT, SPENT, BROKE = range(3)


class Hurt(NamedTuple):
    """A target part way through a round.

    Attributes:
        wounds: Wounds left. One and none are alike, since either way the next rolls for injury.
        injury: The worst so far, as an index into ``OUTCOMES``.
    """

    wounds: int
    injury: int
    critical: int
    parried: int


class Harm:
    """Everything that follows one kind of hit.

    Attributes:
        by_strength: The odds of each Strength that the hits of a round may share.
        inflicts: The chance that one hit has each effect beside an injury.
    """

    def __init__(self, situation: Situation, hand: int = 0) -> None:
        require_figure(situation, "strength")
        self._dodge = at_least(situation.score("dodge"))
        self.inflicts = {
            effect.name: (1 - self._dodge) * _takes_hold(situation, effect)
            for effect in situation.effects("inflict")
        }
        self._floors = self.inflicts.pop(OUTCOMES[KNOCKED_DOWN], Fraction(0))
        if self._floors:
            self._floors /= 1 - self._dodge
        self.by_strength = situation.rolled("attack-strength", otherwise=0)
        if len(self.by_strength.weights) > MOST_STRENGTHS:
            raise WyrdlightError(
                f"A rolled Strength has at most {MOST_STRENGTHS} values. Use fewer dice."
            )
        self._woundings = {each: wounding(situation, each) for each in self.by_strength.weights}
        self._is_fatal = situation.holds("finishes")
        self.injuries = Injuries(situation) if self._can_wound() else None
        is_critical = any(each.first is not each.later for each in self._woundings.values())
        self._each_hit = is_critical and situation.holds("critical-each-shot")
        self._spent = BROKE + hand if is_critical and situation.holds("breaks") else SPENT
        self._stops = self._spent != SPENT and situation.holds("breaks-at-once")
        self._steps: dict[tuple[int, Hurt], Odds[Hurt]] = {}
        self._situation = situation

    @property
    def defences(self) -> list[str]:
        """The target's rolls other than its armour save, each by the name of its rule."""
        situation, stats = self._situation, ["dodge"]
        if self.injuries:
            stats += ["ward", "helmet-save"] if self.injuries.has_helmet else ["ward"]
        return [
            f"{source['name']} {situation.score(stat)}+"
            for stat in stats
            if at_least(situation.score(stat)) and (source := situation.source(stat))
        ]

    def _can_wound(self) -> bool:
        return any(n for each in self._woundings.values() for n, _, _ in each.first.weights)

    @property
    def rolls(self) -> Wounding:
        """What to roll after a hit. Nothing is fixed when the Strength is rolled too."""
        first, *others = self._woundings.values()
        return Wounding(NO_WOUND, NO_WOUND, "roll for Strength", brief="?") if others else first

    def after_hit(self, strength: int, hurt: Hurt) -> Odds[Hurt]:
        """Return the target's state after one more hit."""
        key = strength, hurt
        if key not in self._steps:
            self._steps[key] = self._step(self._woundings[strength], hurt)
        return self._steps[key]

    def _step(self, results: Wounding, hurt: Hurt) -> Odds[Hurt]:
        if self._stops and hurt.critical == self._spent:
            return certain(hurt)
        wounds = results.later if hurt.critical and not self._each_hit else results.first
        after = wounds.then(lambda taken: self._take(hurt, taken))
        if self._floors:
            floored = after.map(lambda h: h._replace(injury=max(h.injury, KNOCKED_DOWN)))
            after = either(self._floors, floored, after)
        return either(self._dodge, certain(hurt), after) if self._dodge else after

    def _take(self, hurt: Hurt, taken: Wounds) -> Odds[Hurt]:
        count, bonus, is_critical = taken
        wounds, injury, critical, parried = hurt
        critical = self._spent if is_critical else critical
        if not count or self.injuries is None:
            return certain(Hurt(wounds, injury, critical, parried))
        injury = max(injury, WOUNDED)
        if count < wounds and not self._is_fatal:
            return certain(Hurt(wounds - count, injury, critical, parried))
        worst = self.injuries.worst(max(count - wounds + 1, 1), bonus)
        return worst.map(lambda rolled: Hurt(1, max(injury, rolled), critical, parried))


def require_figure(situation: Situation, figure: str) -> None:
    """Ask the reader for a figure of the weapon that its source has lost."""
    weapon, name = situation.weapon, SUPPLIED_BY[figure]
    if weapon and figure in lost_figures(weapon) and situation.inputs.get(name) is None:
        raise InputError(
            name,
            f"the source gives no {figure} for {weapon['name']}. "
            "Agree on one with your opponent, and give it here as a number.",
        )


def _takes_hold(situation: Situation, effect: Effect) -> Fraction:
    resist = effect.written.get("resist")
    if resist == "opposed-strength":
        return outmuscles(situation)
    if resist:
        return 1 - passes(situation, resist, "target-")
    needs = situation.operand(effect.operand)
    return at_least(needs) if isinstance(needs, int) else Fraction(1)


def suffer(landed: Odds[Landed], harms: Sequence[Harm], wounds: int) -> Odds[Hurt]:
    """Return a target's state after a round. Each group of hits has its own harm."""
    strengths: Odds[tuple[int, ...]] = certain(())
    for harm in harms:
        strengths = _and_then(strengths, harm.by_strength)
    hurt = strengths.then(
        lambda each: _follow(
            landed.weights, landed.total, list(zip(harms, each, strict=True)), wounds
        )
    )
    injuries = next((harm.injuries for harm in harms if harm.injuries), None)
    if injuries is None or len(injuries.in_the_end(STUNNED).weights) == 1:
        return hurt
    return hurt.then(lambda h: injuries.in_the_end(h.injury).map(lambda i: h._replace(injury=i)))


def _and_then(rolled: Odds[tuple[int, ...]], another: Odds[int]) -> Odds[tuple[int, ...]]:
    return rolled.then(lambda so_far: another.map(lambda more: (*so_far, more)))


def _follow(
    weights: dict[Landed, int], total: int, groups: list[tuple[Harm, int]], wounds: int
) -> Odds[Hurt]:
    """Apply the last group's hits to the result of the groups before it.

    As in Horner's rule, a sum over n of "the states that take n more hits" needs only as many
    steps as the largest n.
    """
    if not groups:
        start = max(wounds, 1)
        return Odds(
            {Hurt(start, UNHARMED, UNSPENT, key[0]): w for key, w in weights.items()}, total
        )
    by_hits: dict[int, dict[Landed, int]] = {}
    for key, weight in weights.items():
        by_hits.setdefault(key[-1], {})[key[:-1]] = weight
    harm, strength = groups[-1]
    so_far: list[tuple[int, Odds[Hurt]]] = []
    for hits in range(max(by_hits), -1, -1):
        if so_far:
            so_far = [(1, mix(so_far, 1).then(lambda hurt: harm.after_hit(strength, hurt)))]
        if hits in by_hits:
            so_far.append((1, _follow(by_hits[hits], total, groups[:-1], wounds)))
    return mix(so_far, 1)


def side_effects(landed: Odds[Landed], harms: Sequence[Harm]) -> dict[str, Fraction]:
    """Return the chance that at least one hit has each effect beside an injury."""
    chances = {}
    for name in dict.fromkeys(name for harm in harms for name in harm.inflicts):
        escapes = Fraction(0)
        for (_, *hits), weight in landed.weights.items():
            chance = Fraction(weight, landed.total)
            for harm, count in zip(harms, hits, strict=True):
                chance *= (1 - harm.inflicts.get(name, 0)) ** count
            escapes += chance
        chances[name] = 1 - escapes
    return chances


def untouched(wounds: int, injury: int = UNHARMED) -> Odds[Hurt]:
    """Return a target that no dice are rolled against."""
    return certain(Hurt(max(wounds, 1), injury, UNSPENT, 0))


def slain() -> Odds[Hurt]:
    """Return a target that is taken out of action with no dice."""
    return untouched(1, OUT_OF_ACTION)
