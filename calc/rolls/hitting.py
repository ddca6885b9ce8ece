"""The roll to hit, and parrying."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import Literal, NamedTuple

from ..dice import FACES, SIDES, Odds, at_least, certain, either, mix
from ..effects.situation import Situation
from ..rulebook.text import show_figure

# Whether the target has spent its parry, then the hits of each group of blows.
Landed = tuple[int, ...]
Parry = Literal["beats", "beats-with-reroll", "forces-reroll"]

_TWO_DICE = SIDES**2


class Aim(NamedTuple):
    """One roll to hit.

    Attributes:
        faces: The weight of hitting with each natural roll, rerolls included.
        total: The weight of every result.
        again: The chance that one more die would hit.
        needed: The score needed after modifiers, or None if there is no roll.
        words: What to roll.
        brief: The same in a few letters.
        rerolls: Whether a miss is rolled again.
    """

    faces: tuple[int, ...]
    total: int
    again: Fraction
    needed: int | None
    words: str
    brief: str = ""
    rerolls: bool = False

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(self.faces), self.total)


class Blows(NamedTuple):
    """Attacks that are rolled alike."""

    number: int
    aim: Aim
    parryable: bool


def take_aim(situation: Situation) -> Aim:
    """Return the roll to hit of a situation."""
    if situation.holds("auto-hit"):
        further = situation.score("also-needs")
        chance = Fraction(1) if further is None else at_least(further)
        words = "Hits automatically" if further is None else f"{further}+ to hit"
        brief = "auto" if further is None else f"{further}+"
        return Aim((chance.numerator,), chance.denominator, chance, None, words, brief)
    base = situation.whole("hit-needed")
    score = f"{base}+" if 1 < base <= SIDES else f"a score of {show_figure(base)}"
    situation.say(situation.source("hit-needed"), f"{_skills(situation)} needs {score}.")
    needed = base - situation.whole("hit")
    situation.settle("score-needed", needed)
    faces, words, brief = _hitting_faces(situation, needed)
    total, hits = _TWO_DICE, sum(faces)
    again = Fraction(hits, total)
    if rerolls := situation.holds("reroll-misses"):
        faces, total = [weight * (2 * total - hits) for weight in faces], total**2
    if (further := situation.score("also-needs")) is not None:
        chance = at_least(further)
        faces, total = [weight * chance.numerator for weight in faces], total * chance.denominator
        if hits:
            words, brief = f"{words} and then {further}+", f"{brief},{further}+"
    return Aim(tuple(faces), total, again, needed, words, brief, rerolls and 0 < again < 1)


def _skills(situation: Situation) -> str:
    if situation.holds("shooting"):
        return f"Ballistic Skill {situation.whole('bs')}"
    return f"Weapon Skill {situation.whole('ws')} against {situation.whole('target-ws')}"


def _hitting_faces(situation: Situation, needed: int) -> tuple[list[int], str, str]:
    """Return the weight, out of two dice, with which each natural roll hits, and what to roll."""
    lowest = max(needed, situation.whole("hit-floor"), situation.whole("backfire-on") + 1)
    if lowest > SIDES:
        lowest = min(lowest, situation.score("hit-ceiling") or lowest)
    if lowest <= 1:
        return [SIDES] * SIDES, "Any roll hits", "any"
    if lowest <= SIDES:
        return [SIDES * (face >= lowest) for face in FACES], f"{lowest}+ to hit", f"{lowest}+"
    follow_up = situation.score("hit-follow-up")
    second = SIDES + 1 if follow_up is None else max(follow_up + lowest - SIDES - 1, 1)
    if second > SIDES:
        return [0] * SIDES, f"Needs {lowest}, so cannot hit", "no"
    situation.say(situation.source("hit-follow-up"), f"{lowest} needs a {SIDES}, then {second}+.")
    faces = [0] * (SIDES - 1) + [SIDES + 1 - second]
    return faces, f"Needs {lowest}: a {SIDES}, then {second}+ to hit", f"{SIDES},{second}+"


def parry_of(situation: Situation) -> Parry | None:
    """Return how the target parries, if it does."""
    if situation.holds("parry-forces-reroll"):
        return "forces-reroll"
    if situation.holds("parry-beats"):
        return "beats-with-reroll" if situation.holds("parry-reroll") else "beats"
    return None


def successes(tries: int, wins: int, total: int) -> Odds[int]:
    """Return the odds of each number of successes, when each try wins ``wins`` in ``total``."""
    return Odds(_ways(tries, wins, total - wins), total**tries)


def _ways(tries: int, wins: int, losses: int) -> dict[int, int]:
    ways = {k: comb(tries, k) * wins**k * losses ** (tries - k) for k in range(tries + 1)}
    return {k: weight for k, weight in ways.items() if weight}


def land(groups: Sequence[Blows], parry: Parry | None) -> Odds[Landed]:
    """Return the odds of the hits that are left after the target's parry."""
    # The hits so far, the highest die among those that can be parried, and its group.
    rolled: dict[tuple[Landed, int, int], int] = {((), 0, 0): 1}
    total = 1
    for index, blows in enumerate(groups):
        results = _hits_by_best_die(blows, parry)
        before, rolled = rolled, {}
        for (hits, best, group), weight in before.items():
            for (count, face), ways in results.items():
                key = ((*hits, count), *((face, index) if face > best else (best, group)))
                rolled[key] = rolled.get(key, 0) + weight * ways
        total *= blows.aim.total**blows.number
    if parry is None:
        return Odds({(0, *hits): weight for (hits, _, _), weight in rolled.items()}, total)
    parts = [(weight, _parried(groups, parry, *key)) for key, weight in rolled.items()]
    return mix(parts, total)


def _hits_by_best_die(blows: Blows, parry: Parry | None) -> dict[tuple[int, int], int]:
    """Return the weight of each number of hits with each highest die. 0 means no parry."""
    aim = blows.aim
    misses = aim.total - sum(aim.faces)
    if parry in (None, "forces-reroll") or not blows.parryable:
        mark = int(blows.parryable and parry is not None)
        ways = _ways(blows.number, sum(aim.faces), misses)
        return {(count, count and mark): weight for count, weight in ways.items()}
    results = {}
    lower: dict[int, int] = {}
    for face in range(SIDES + 1):
        up_to_face = _ways(blows.number, sum(aim.faces[:face]), misses)
        for count, weight in up_to_face.items():
            if exactly := weight - lower.get(count, 0):
                results[count, face] = exactly
        lower = up_to_face
    return results


def _parried(
    groups: Sequence[Blows], parry: Parry, hits: Landed, best: int, group: int
) -> Odds[Landed]:
    if not best:
        return certain((0, *hits))
    if parry == "forces-reroll":
        chance = 1 - groups[group].aim.again
    else:
        chance = at_least(best + 1)
        if parry == "beats-with-reroll":
            chance += (1 - chance) * chance
    fewer = [count - (index == group) for index, count in enumerate(hits)]
    return either(chance, certain((1, *fewer)), certain((1, *hits)))
