"""The roll to hit, and parrying."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import SIDES
from ..effects.situation import Situation
from ..rulebook.steps import HIT, PARRY
from ..rulebook.text import show_figure
from .plan import Blows, Face, Weights
from .step import (
    FAILED,
    Roll,
    automatic,
    bounded,
    facts_by_natural,
    modified,
    naturally,
    on_score,
    rolled,
    words_of,
)

_ALIKE: tuple[tuple[frozenset[str], int], ...] = ((frozenset(), 0),)


class Aim(NamedTuple):
    """One roll to hit.

    Attributes:
        needed: The score needed after modifiers, or None if there is no roll.
        words: What to roll.
        brief: The same in a few letters.
        once: The roll of one more die, with no reroll and nothing further.
        kinds: The facts of each kind of hit, with its lowest natural roll, the highest first.
    """

    roll: Roll
    needed: int | None
    words: str
    brief: str
    once: Roll = FAILED
    kinds: tuple[tuple[frozenset[str], int], ...] = _ALIKE

    @property
    def chance(self) -> Fraction:
        return self.roll.chance

    def by_kind(self, passing: Weights) -> dict[int, int]:
        """Return the weight of each kind of hit."""
        weights: dict[int, int] = {}
        for natural, weight in passing:
            kind = self.kind_of(natural)
            weights[kind] = weights.get(kind, 0) + weight
        return weights

    def kind_of(self, natural: int) -> int:
        """Return the kind of hit that a natural roll makes."""
        return sum(natural < lowest for _, lowest in self.kinds[:-1])

    def blows(self, number: int, parried: dict[int, Weights] | None = None) -> Blows:
        """Return some attacks as a plan holds them, with what a parry leaves of each roll."""
        faces: dict[tuple[int, int, Weights], int] = {}
        for natural, weight in self.roll.passing:
            # Only a parry that is rolled against the die cares which is the highest.
            kind = self.kind_of(natural) if len(self.kinds) > 1 else 0
            left = parried[natural] if parried else ()
            key = natural if left and left[0][0] < 0 else 0, kind, left
            faces[key] = faces.get(key, 0) + weight
        each = [Face(natural, w, kind, left) for (natural, kind, left), w in faces.items()]
        return Blows(number, tuple(each), self.roll.total, len(self.kinds))


def take_aim(situation: Situation) -> Aim:
    """Return the roll to hit of a situation."""
    auto = automatic(situation, HIT)
    if auto is False:
        return Aim(FAILED, None, "Cannot hit", "no")
    if auto:
        roll = on_score(situation, HIT, None)
        if roll.then is None:
            return Aim(roll, None, "Hits automatically", "auto")
        return Aim(roll, None, f"{roll.then}+ to hit", f"{roll.then}+")
    base = situation.whole(HIT.needed)
    if situation.workings.is_worded:
        score = f"{base}+" if 1 < base <= SIDES else f"a score of {show_figure(base)}"
        situation.say(situation.source(HIT.needed), f"{_skills(situation)} needs {score}.")
    needed = modified(situation, HIT, base)
    situation.settle("score-needed", needed)
    needs = max(bounded(situation, HIT, needed), situation.whole("backfire-on") + 1)
    second, words, brief = _what_to_roll(situation, needs)
    needs = needs if second is None else SIDES
    roll = on_score(situation, HIT, needs, second=second)
    once = rolled(needs, second=second)
    if roll.then is not None and once.chance:
        words, brief = f"{words} and then {roll.then}+", f"{brief},{roll.then}+"
    kinds = _ALIKE
    if HIT.natural in situation.in_play and roll.passing:
        facts = facts_by_natural(situation, HIT, roll)
        lowest = {told: natural for natural, told in sorted(facts.items(), reverse=True)}
        kinds = tuple(lowest.items())
    return Aim(roll, needed, words, brief, once, kinds)


def _skills(situation: Situation) -> str:
    if situation.holds("shooting"):
        return f"Ballistic Skill {situation.whole('bs')}"
    return f"Weapon Skill {situation.whole('ws')} against {situation.whole('target-ws')}"


def _what_to_roll(situation: Situation, needs: int) -> tuple[int | None, str, str]:
    """Return what a second die needs, if the score is past the first, and the words."""
    if needs <= 1:
        return None, "Any roll hits", "any"
    if needs <= SIDES:
        return None, f"{needs}+ to hit", f"{needs}+"
    follow_up = situation.score("hit-follow-up")
    second = SIDES + 1 if follow_up is None else max(follow_up + needs - SIDES - 1, 1)
    if second > SIDES:
        return None, f"Needs {needs}, so cannot hit", "no"
    situation.say(situation.source("hit-follow-up"), f"{needs} needs a {SIDES}, then {second}+.")
    return second, f"Needs {needs}: a {SIDES}, then {second}+ to hit", f"{SIDES},{second}+"


def parries_of(situation: Situation) -> int:
    """Return how many hits the target may parry in a phase."""
    has_other = words_of(situation, PARRY.test, "test") or situation[PARRY.needed] is not None
    if not has_other and not situation["parry-beats"]:
        return 0
    tries = situation.score(PARRY.tries)
    return 1 if tries is None else max(tries, 0)


def parry_against(situation: Situation, aim: Aim, strength: int) -> dict[int, Weights] | None:
    """Return what a parry leaves of a hit with each natural roll, or None if there can be none."""
    if situation[PARRY.fails]:
        return None
    naturals = [natural for natural, _ in aim.roll.passing]
    if words_of(situation, PARRY.test, "test"):
        hits = aim.by_kind(aim.once.passing)
        again = (*hits.items(), (-1, aim.once.total - sum(hits.values())))
        return dict.fromkeys(naturals, again)
    limit = situation.number("parry-limit")
    if limit is not None and strength >= limit:
        situation.say(situation.source("parry-limit"), "The blow is too strong to parry.")
        return None
    found: dict[int, Weights] = {}
    for natural in naturals:
        own = _after_natural(situation, aim, natural)
        chance = _parry(own, natural).chance
        wins, total = chance.numerator, chance.denominator
        found[natural] = (
            () if own[PARRY.fails] else ((-1, wins), (aim.kind_of(natural), total - wins))
        )
    return found


def _after_natural(situation: Situation, aim: Aim, natural: int) -> Situation:
    facts, lowest = aim.kinds[aim.kind_of(natural)]
    return situation.after(naturally(HIT, lowest), facts) if facts else situation


def _parry(situation: Situation, natural: int) -> Roll:
    if situation[PARRY.passes]:
        return on_score(situation, PARRY, None)
    margin = situation.score(PARRY.stats["margin"])
    needs = situation.score(PARRY.needed) or natural + (1 if margin is None else margin)
    return on_score(situation, PARRY, bounded(situation, PARRY, modified(situation, PARRY, needs)))
