"""How many hits of each kind land, once the target has parried."""

from functools import lru_cache
from math import comb

from ..dice import Odds, certain, mix
from .plan import Blows, Face, Weights

# A tally is a number in this base: first the parries made, then the hits of each kind in turn.
TALLY = 256


def successes(tries: int, wins: int, total: int) -> Odds[int]:
    """Return the odds of each number of successes, when each try wins ``wins`` in ``total``."""
    losses = total - wins
    ways = {k: comb(tries, k) * wins**k * losses ** (tries - k) for k in range(tries + 1)}
    return Odds({k: weight for k, weight in ways.items() if weight}, total**tries)


def as_weights(odds: Odds[int]) -> Weights:
    """Return odds as a plan holds them."""
    return tuple(odds.reduced().weights.items())


def as_odds(weights: Weights) -> Odds[int]:
    """Return the odds that a plan holds."""
    return Odds(dict(weights), sum(weight for _, weight in weights))


@lru_cache(maxsize=512)
def land(groups: tuple[Blows, ...], parries: int = 0, counts_parries: bool = False) -> Weights:
    """Return the weight of each tally. Parries go against the highest dice, the main hand first."""
    units, unit = [], TALLY
    for blows in groups:
        units.append(unit)
        unit *= TALLY**blows.kinds
    faces = [(face, group) for group, blows in enumerate(groups) for face in blows.faces]
    unseen = [blows.total for blows in groups]
    # The dice of each group that have shown no face so far, and the tally.
    rolled = certain((tuple(blows.number for blows in groups), 0))
    for face, group in sorted(faces, key=lambda each: -each[0].natural):
        rolled = _showing(rolled, face, group, unseen[group], units[group], parries)
        unseen[group] -= face.weight
    return as_weights(rolled.map(lambda state: state[1] - (not counts_parries) * state[1] % TALLY))


def _showing(
    rolled: Odds[tuple[tuple[int, ...], int]],
    face: Face,
    group: int,
    unseen: int,
    unit: int,
    parries: int,
) -> Odds[tuple[tuple[int, ...], int]]:
    """Count the dice that show one face, of those that have shown no higher one."""
    after_parries = [certain(0)]
    for _ in range(parries if face.parried else 0):
        one = as_odds(face.parried).map(lambda kind: 1 + (unit * TALLY**kind if kind >= 0 else 0))
        after_parries.append(after_parries[-1].then(lambda so_far: one.map(so_far.__add__)))  # noqa: B023
    parts = []
    for (left, tally), weight in rolled.weights.items():
        dice = successes(left[group], face.weight, unseen)
        ways = []
        for count, each in dice.weights.items():
            tried = min(count, parries - tally % TALLY) if face.parried else 0
            rest = (*left[:group], left[group] - count, *left[group + 1 :])
            so_far = tally + (count - tried) * unit * TALLY**face.kind
            more = after_parries[tried]
            ways.append(
                (each, Odds({(rest, so_far + k): w for k, w in more.weights.items()}, more.total))
            )
        parts.append((weight, mix(ways, dice.total)))
    return mix(parts, rolled.total).reduced()
