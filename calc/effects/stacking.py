"""How the effects on one stat or role stack. The order in which they are written never counts."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from ..dice import Odds
from ..exact import Number, tidy
from .effect import Amount, Effect
from .limits import of_sane_size

Claim = tuple[Effect, Amount]


def combined(value: Amount, operation: str, amount: Number) -> Amount:
    """Return a stat after one change. One that had no value cannot be scaled."""
    if value is None:
        return None if operation in ("multiply", "divide") else amount
    if isinstance(value, Odds):
        return value.map(lambda rolled: floor(_combined(rolled, operation, amount)))
    return _combined(value, operation, amount)


def _combined(value: Number, operation: str, amount: Number) -> Number:
    if operation == "add":
        return tidy(value + amount)
    if operation == "multiply":
        return tidy(of_sane_size(value * amount))
    if operation == "divide":
        return tidy(of_sane_size(Fraction(value, amount))) if amount else value
    return max(value, amount) if operation == "at_least" else min(value, amount)


def _from_the_top(amount: Amount) -> list[tuple[Number, Number]]:
    """Return each value with its chance, the highest first, so that no two sets of dice tie."""
    if not isinstance(amount, Odds):
        return [(amount or 0, 1)]
    return [(roll, amount.chance_of(roll)) for roll in sorted(amount.weights, reverse=True)]


def winner(claims: Sequence[Claim], packs: Sequence[str]) -> Claim:
    """Return the one that counts, of several effects that set a stat or fill a role.

    What somebody holds is an exception to the rules of its own pack and of those before it.
    """

    def among_equals(claim: Claim) -> tuple[object, ...]:
        effect, amount = claim
        sign = -1 if effect.name.endswith("-needed") else 1
        size = [(sign * roll, chance) for roll, chance in _from_the_top(amount)]
        names = effect.id, effect.written.get("entry", "")
        return effect.seniority, len(effect.conditions), size, names

    def pack_of(claim: Claim) -> int:
        return max(packs.index(each) for each in claim[0].packs if each in packs)

    general = [claim for claim in claims if not claim[0].rank]
    held = [claim for claim in claims if claim[0].rank]
    rule = max(general, key=lambda c: (pack_of(c), among_equals(c)), default=None)
    if not held and rule:
        return rule
    particular = max(held, key=lambda c: (c[0].rank, pack_of(c), among_equals(c)))
    if rule and not rule[0].is_fallback and pack_of(rule) > pack_of(particular):
        return rule
    return particular
