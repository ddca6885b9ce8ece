"""Solving a chain of states exactly: where it ends, and how many steps that takes.

Chance flows forward from the start. States that can return to each other are solved together as
one system of equations. Every amount is an integer over one shared denominator, because reducing
fractions of thousands of digits would take most of the time.
"""

from collections.abc import Callable, Hashable
from fractions import Fraction
from math import gcd, lcm
from typing import Generic, NamedTuple, TypeVar, cast

from ..dice import Odds
from ..effects.limits import MOST_DUEL_STATES
from ..errors import WyrdlightError
from .patience import Work, keep

S = TypeVar("S", bound=Hashable)
Matrix = tuple[tuple[int, ...], ...]

_solved: dict[Hashable, object] = {}


class Ending(NamedTuple, Generic[S]):
    """The chance of each end, the chance of none, and the expected steps if it always ends."""

    ends: dict[S, Fraction]
    never: Fraction
    steps: Fraction | None


def solve(start: Odds[S], step: Callable[[S], Odds[S] | None]) -> Work[Ending[S]]:
    """Follow a chain to its end. ``step`` returns None for a state that ends it."""
    start, moves = _merged(start, (yield from _explore(start, step)))
    chain = _frozen(start), frozenset((state, _frozen(each)) for state, each in moves.items())
    # Most rulings leave a fight as it was, so trying them costs no second solution.
    if chain not in _solved:
        ending = yield from _flow(start, moves)
        keep(_solved, chain, ending)
    return cast("Ending[S]", _solved[chain])


def _flow(start: Odds[S], moves: dict[S, Odds[S]]) -> Work[Ending[S]]:
    flow, denominator = dict(start.weights), start.total
    steps = never = 0
    inverses: dict[Matrix, tuple[list[list[int]], int]] = {}
    for layer in _layers(moves):
        systems = []
        for group in layer:
            inflow = [flow.pop(state, 0) for state in group]
            if all(after in group for state in group for after in moves[state].weights):
                never += sum(inflow)
                continue
            matrix = _leaving(group, moves)
            if matrix not in inverses:
                inverses[matrix] = yield from _inverse(matrix)
            systems.append((group, inflow, *inverses[matrix]))
        scale = lcm(*[divisor for *_, divisor in systems])
        flow = {state: amount * scale for state, amount in flow.items()}
        denominator, steps, never = denominator * scale, steps * scale, never * scale
        for group, inflow, inverse, divisor in systems:
            for column, state in enumerate(group):
                yield
                # Visits to the state, divided by the total weight of its moves.
                share = sum(
                    amount * row[column] for amount, row in zip(inflow, inverse, strict=True)
                )
                share *= scale // divisor
                steps += share * moves[state].total
                for after, weight in moves[state].weights.items():
                    if after not in group:
                        flow[after] = flow.get(after, 0) + share * weight
    ends = {state: Fraction(amount, denominator) for state, amount in flow.items()}
    return Ending(
        ends, Fraction(never, denominator), None if never else Fraction(steps, denominator)
    )


def _explore(start: Odds[S], step: Callable[[S], Odds[S] | None]) -> Work[dict[S, Odds[S]]]:
    moves: dict[S, Odds[S]] = {}
    seen, waiting = set(start.weights), list(start.weights)
    while waiting:
        yield
        state = waiting.pop()
        if odds := step(state):
            moves[state] = odds.reduced()
            fresh = [after for after in moves[state].weights if after not in seen]
            seen.update(fresh)
            waiting += fresh
        if len(seen) > MOST_DUEL_STATES:
            raise WyrdlightError(
                f"This fight has over {MOST_DUEL_STATES} states, too many to solve. "
                "Lower the Wounds, or leave out a rule."
            )
    return moves


def _frozen(odds: Odds[S]) -> frozenset[tuple[S, int]]:
    return frozenset(odds.weights.items())


def _merged(start: Odds[S], moves: dict[S, Odds[S]]) -> tuple[Odds[S], dict[S, Odds[S]]]:
    """Make one state of those with the same future. The work grows as a high power of them."""
    while True:
        firsts: dict[object, S] = {}
        same = {state: firsts.setdefault(_frozen(each), state) for state, each in moves.items()}
        if len(firsts) == len(moves):
            return start, moves
        start, *kept = (
            each.map(lambda state: same.get(state, state)).reduced()  # noqa: B023
            for each in (start, *map(moves.__getitem__, firsts.values()))
        )
        moves = dict(zip(firsts.values(), kept, strict=True))


def _layers(moves: dict[S, Odds[S]]) -> list[list[list[S]]]:
    """Group the states that reach each other, and put each group after all that lead to it."""
    depths: dict[S, int] = {}
    layers: dict[int, list[list[S]]] = {}
    for group in _groups(moves):
        depth = max(depths.get(state, 0) for state in group)
        layers.setdefault(depth, []).append(group)
        for state in group:
            for after in moves[state].weights:
                depths[after] = max(depths.get(after, 0), depth + 1)
    return [layers[depth] for depth in sorted(layers)]


def _groups(moves: dict[S, Odds[S]]) -> list[list[S]]:
    """Return the strongly connected components, earliest first, by Kosaraju's method."""
    finished: list[S] = []
    before: dict[S, list[S]] = {state: [] for state in moves}
    seen: set[S] = set()
    for root in moves:
        path = [] if root in seen else [(root, iter(moves[root].weights))]
        seen.add(root)
        while path:
            state, onward = path[-1]
            for after in filter(moves.__contains__, onward):
                before[after].append(state)
                if after not in seen:
                    seen.add(after)
                    path.append((after, iter(moves[after].weights)))
                    break
            else:
                finished.append(path.pop()[0])
    groups = []
    for root in reversed(finished):
        if root in seen:
            seen.remove(root)
            group = [root]
            for state in group:
                earlier = [each for each in before[state] if each in seen]
                seen.difference_update(earlier)
                group += earlier
            groups.append(group)
    return groups


def _leaving(group: list[S], moves: dict[S, Odds[S]]) -> Matrix:
    """Return the identity less the moves within a group, each row scaled to whole numbers."""
    return tuple(
        tuple(
            moves[state].total * (state == other) - moves[state].weights.get(other, 0)
            for other in group
        )
        for state in group
    )


def _inverse(matrix: Matrix) -> Work[tuple[list[list[int]], int]]:
    """Return a matrix's inverse as integers over one divisor, keeping each row in lowest terms.

    A group that can be left never has a zero on the diagonal, so no rows are swapped.
    """
    size = len(matrix)
    rows = [[*row, *(int(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    left = list(range(size))
    while left:
        # The column with the most zeros fills in the fewest others.
        index = min(left, key=lambda column: sum(bool(row[column]) for row in rows))
        left.remove(index)
        pivot_row = rows[index]
        for other, row in enumerate(rows):
            if other != index and row[index]:
                yield
                common = gcd(pivot_row[index], row[index])
                pivot, factor = pivot_row[index] // common, row[index] // common
                row = [pivot * a - factor * b for a, b in zip(row, pivot_row, strict=True)]
                common = gcd(*row)
                rows[other] = [cell // common for cell in row]
    divisor = lcm(*[row[index] for index, row in enumerate(rows)])
    scales = [divisor // row[index] for index, row in enumerate(rows)]
    return [[n * cell for cell in row[size:]] for n, row in zip(scales, rows, strict=True)], divisor
