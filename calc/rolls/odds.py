"""The odds of a plan. Nothing here reads a rule, so equal plans share their work."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import lcm, prod

from ..dice import Odds, certain, mix
from .landing import TALLY, as_odds, land, successes
from .plan import (
    CRITICAL_CAUSED,
    FURTHER_ATTACK,
    KNOCKED_DOWN,
    NO_SEQUEL,
    OUT_OF_ACTION,
    OUTCOMES,
    PARRIED,
    STUNNED,
    WHOLE,
    WOUNDED,
    Blows,
    Hit,
    Hurt,
    Injury,
    Marks,
    Plan,
    Save,
    Sequel,
    Wound,
    severity,
)

# Wounds left, the worst grade so far, and the marks. A grade is an injury in units of this, less
# its chance to be eased, so that the worse of two is simply the higher.
_GRADE = WHOLE + 1
State = tuple[int, int, Marks]


@lru_cache(maxsize=128)
def odds(plan: Plan, wounds: int, marks: Marks = ()) -> Odds[Hurt]:
    """Return the state in which a plan leaves a target."""
    landed = as_odds(plan.landed)
    parts = []
    for strengths in product(*(volley.by_strength for volley in plan.volleys)):
        blows = [
            _Blow(hit, hits, volley.further, plan.parries)
            for volley, (_, hits) in zip(plan.volleys, strengths, strict=True)
            for hit in hits
        ]
        after = _followed(landed.weights, landed.total, blows, (max(wounds, 1), 0, marks))
        parts.append((prod(weight for weight, _ in strengths), after))
    return _eased(mix(parts, sum(weight for weight, _ in parts)))


class _Blow:
    """One kind of hit, and the further attacks that it may give."""

    def __init__(self, hit: Hit, kinds: tuple[Hit, ...], further: Blows | None, parries: int):
        self._results = _results_of(hit)
        self._kinds, self._further, self._parries = kinds, further, parries

    def strikes(self, target: Odds[State]) -> Odds[State]:
        """Return the target after one more such hit."""
        results = self._results
        each = [(results[state[0], state[2]], state[1], w) for state, w in target.weights.items()]
        common = lcm(*[after.total for after, _, _ in each])
        weights: dict[State, int] = {}
        for after, worst, weight in each:
            weight *= common // after.total
            for state, share in after.weights.items():
                if state[1] < worst:
                    state = state[0], worst, state[2]
                weights[state] = weights.get(state, 0) + weight * share
        struck = Odds(weights, target.total * common)
        return struck.then(self._again) if self._further else struck

    def _again(self, state: State) -> Odds[State]:
        owed = state[2].count(FURTHER_ATTACK)
        target = certain(_without_further(state))
        for _ in range(owed):
            target = target.then(self._attack).map(_without_further)
        return target

    def _attack(self, state: State) -> Odds[State]:
        assert self._further
        left = max(self._parries - state[2].count(PARRIED), 0)
        landed = as_odds(land((self._further,), left, True))
        blows = [_Blow(hit, (), None, 0) for hit in self._kinds]
        return _followed(landed.weights, landed.total, blows, state)


def _without_further(state: State) -> State:
    return state[0], state[1], tuple(mark for mark in state[2] if mark != FURTHER_ATTACK)


def _followed(
    landed: dict[int, int], total: int, blows: Sequence[_Blow], start: State
) -> Odds[State]:
    """Apply the last kind's hits to the result of the kinds before it.

    As in Horner's rule, a sum over n of "the states that take n more hits" needs only as many
    steps as the largest n.
    """
    if not blows:
        wounds, worst, marks = start
        return Odds(
            {(wounds, worst, _with(marks, *[PARRIED] * n)): w for n, w in landed.items()}, total
        )
    unit = TALLY ** len(blows)
    by_hits: dict[int, dict[int, int]] = {}
    for tally, weight in landed.items():
        by_hits.setdefault(tally // unit, {})[tally % unit] = weight
    most = max(by_hits)
    target = _followed(by_hits[most], total, blows[:-1], start)
    for hits in range(most - 1, -1, -1):
        target = blows[-1].strikes(target)
        if hits in by_hits:
            target = mix([(1, target), (1, _followed(by_hits[hits], total, blows[:-1], start))], 1)
    return target


def _with(marks: Marks, *more: str) -> Marks:
    return tuple(sorted((*marks, *more))) if more else marks


class _Results(dict[tuple[int, Marks], Odds[State]]):
    """What one hit does to a target with some Wounds and marks, and no injury so far."""

    def __init__(self, hit: Hit) -> None:
        self._hit = hit

    def __missing__(self, target: tuple[int, Marks]) -> Odds[State]:
        (wounds, marks), hit = target, self._hit
        if hit.stops_at in marks:
            after = certain((wounds, 0, marks))
        elif hit.avoids:
            after = _saved(hit.avoids, 1, marks).then(
                lambda left: (
                    self._landed(wounds, left[1]) if left[0] else certain((wounds, 0, left[1]))
                )
            )
        else:
            after = self._landed(wounds, marks)
        self[target] = after
        return after

    def _landed(self, wounds: int, marks: Marks) -> Odds[State]:
        hit = self._hit
        may_be_critical = marks.count(CRITICAL_CAUSED) < hit.criticals
        parts, failing = [], hit.total
        for weight, usual, criticals in hit.wounds:
            failing -= weight
            if criticals and may_be_critical:
                ways = [(share, _wounded(each, wounds, marks)) for each, share in criticals]
                parts.append((weight, mix(ways, sum(share for share, _ in ways))))
            else:
                parts.append((weight, _wounded(usual, wounds, marks)))
        parts.append((failing, certain((wounds, 0, marks))))
        return _then(mix(parts, hit.total), hit.sequel).reduced()


_results_of = lru_cache(maxsize=512)(_Results)


@lru_cache(maxsize=4096)
def _wounded(wound: Wound, wounds: int, marks: Marks) -> Odds[State]:
    def suffered(unsaved: tuple[int, Marks]) -> Odds[State]:
        count, marks = unsaved
        if not count or (count < wounds and not wound.injury.at_once):
            return certain((wounds - count, WOUNDED * _GRADE * bool(count), marks))
        worst = _worst(wound.injury, max(count - wounds + 1, 1))
        left = max(wounds - count, 1)
        return worst.then(
            lambda result: _then(
                certain((1 if result[0] == OUT_OF_ACTION * _GRADE else left, result[0], marks)),
                result[1],
            )
        )

    unsaved = as_odds(wound.damage).then(lambda count: _saved(wound.saves, count, marks))
    return _then(unsaved.then(suffered), wound.sequel).reduced()


@lru_cache(maxsize=1024)
def _saved(saves: tuple[Save, ...], count: int, marks: Marks) -> Odds[tuple[int, Marks]]:
    """Return how many hits or wounds are left after each save in turn, and the tries used."""
    if not saves or not count:
        return certain((count, marks))
    save = saves[0]
    rolls = count if save.each else 1
    if save.tries is not None:
        rolls = min(rolls, max(save.tries - marks.count(save.mark), 0))
        marks = _with(marks, *[save.mark] * rolls)
    made = successes(rolls, save.chance, WHOLE).reduced()
    return made.then(lambda n: _saved(saves[1:], count - n * (1 if save.each else count), marks))


@lru_cache(maxsize=1024)
def _worst(injury: Injury, rolls: int) -> Odds[tuple[int, Sequel]]:
    weights: dict[tuple[int, Sequel], int] = {}
    rolls, below = rolls * injury.tries, 0
    graded = (
        (max(n, WOUNDED) * _GRADE - eased, sequel, w) for n, eased, sequel, w in injury.results
    )
    for grade, sequel, weight in sorted(graded):
        key = grade, sequel
        weights[key] = weights.get(key, 0) + (below + weight) ** rolls - below**rolls
        below += weight
    return Odds(weights, below**rolls)


def _then(target: Odds[State], sequel: Sequel) -> Odds[State]:
    if sequel == NO_SEQUEL:
        return target
    for names, chance in (*sequel.inflicts, ((FURTHER_ATTACK,) * sequel.attacks, WHOLE)):
        marked = target.map(lambda state: _marked(state, names))  # noqa: B023
        target = mix([(chance, marked), (WHOLE - chance, target)], WHOLE).reduced()
    return target


def _marked(state: State, names: Marks) -> State:
    wounds, worst, marks = state
    worst = max([worst, *(severity(name) * _GRADE for name in names)])
    is_counted = (FURTHER_ATTACK, CRITICAL_CAUSED).__contains__
    new = (n for n in names if n != OUTCOMES[KNOCKED_DOWN] and (is_counted(n) or n not in marks))
    return wounds, worst, _with(marks, *new)


def _eased(target: Odds[State]) -> Odds[Hurt]:
    """Take the save against the worst injury, if that is to be stunned."""
    weights: dict[tuple[int, int, Marks], int] = {}
    scale = WHOLE if any(state[1] % _GRADE for state in target.weights) else 1
    for (wounds, grade, marks), weight in target.weights.items():
        chance = -grade % _GRADE
        if chance:
            eased = wounds, KNOCKED_DOWN, marks
            weights[eased] = weights.get(eased, 0) + weight * chance
        hurt = wounds, STUNNED if chance else grade // _GRADE, marks
        weights[hurt] = weights.get(hurt, 0) + weight * (scale - chance)
    return Odds({Hurt._make(hurt): w for hurt, w in weights.items() if w}, target.total * scale)
