"""A hit that fails to wound and so earns another attack, again and again.

Such a run ends in one wound or in none, so it comes to a better chance that the first hit wounds.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from ..dice import SIDES
from ..effects.situation import Situation
from ..rulebook.steps import HIT
from .hitting import Aim
from .plan import NO_SEQUEL, Hit
from .step import Roll, bounded, on_score

RETRY = "retry-hit"


def with_retries(situation: Situation, aim: Aim, hits: Sequence[Hit]) -> list[Hit]:
    """Return each kind of hit with the wounds of the attacks that may follow it."""
    wounds = [Fraction(sum(weight for weight, *_ in hit.wounds), hit.total) for hit in hits]
    rolls = _rolls_to_hit(situation, aim)
    # How many further hits of each kind are to be expected after a failure.
    further, reached = [Fraction(0)] * len(hits), Fraction(1)
    for place, roll in enumerate(rolls, 1):
        lands = {kind: Fraction(w, roll.total) for kind, w in aim.by_kind(roll.passing).items()}
        goes_on = sum(chance * (1 - wounds[kind]) for kind, chance in lands.items())
        if place == len(rolls) and goes_on != 1:
            reached /= 1 - goes_on
        for kind, chance in lands.items():
            further[kind] += reached * chance
        reached *= goes_on
    does_more = any(h.sequel != NO_SEQUEL or any(s.tries != 1 for s in h.avoids) for h in hits)
    if does_more and (source := situation.source(RETRY)):
        situation.leave_out(source, "What the further hits do, or meet, before the roll to wound.")
    found = []
    for own, hit in enumerate(hits):
        ways = [
            (share * Fraction(weight, other.total), usual, criticals)
            for kind, other in enumerate(hits)
            if (share := (kind == own) + (1 - wounds[own]) * further[kind])
            for weight, usual, criticals in other.wounds
        ]
        total = lcm(*(chance.denominator for chance, *_ in ways))
        whole = tuple((int(chance * total), usual, criticals) for chance, usual, criticals in ways)
        most = max(each.criticals for each in hits)
        found.append(hit._replace(wounds=whole, total=total, criticals=most))
    return found


def _rolls_to_hit(situation: Situation, aim: Aim) -> list[Roll]:
    """Return the roll of each further attack. The last is repeated without end."""
    first, step = situation.whole(RETRY), situation.whole("retry-step")
    if aim.needed is None:
        return [aim.roll]
    ceiling = situation.score("retry-ceiling") or SIDES + 1
    scores = [min(max(aim.needed - first, -SIDES), ceiling)]
    while step < 0 and scores[-1] < min(ceiling, SIDES + 1):
        scores.append(min(scores[-1] - step, ceiling))
    return [on_score(situation, HIT, bounded(situation, HIT, score)) for score in scores]
