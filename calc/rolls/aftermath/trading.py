"""Selling wyrdstone, and looking for a rare item."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod
from typing import NamedTuple

from ...dice import Odds, certain, roll
from ...rulebook import Rules
from ...rulebook.campaign import looked_up
from .needing import step_figure, table_for


class Sale(NamedTuple):
    """The gold for some shards, and how much of it the last of them adds."""

    sold: int
    gold: int
    last_adds: int


def gold_for(rules: Rules, sold: int, warriors: int) -> int:
    """Return what one sale brings to a warband of some size."""
    return looked_up(table_for(rules, "prices"), sold, max(warriors, 1)) if sold else 0


def sales(rules: Rules, shards: int, warriors: int) -> list[Sale]:
    """Return each sale of up to some shards, but for those that give a shard away for nothing."""
    gold = [gold_for(rules, sold, warriors) for sold in range(shards + 1)]
    every = (Sale(sold, gold[sold], gold[sold] - gold[sold - 1]) for sold in range(1, shards + 1))
    return [sale for sale in every if sale.gold > max(gold[: sale.sold])]


def amount_odds(amount: int | str) -> Odds[int]:
    """Return the odds of a figure that may be dice."""
    return roll(amount) if isinstance(amount, str) else certain(amount)


def search_chance(rules: Rules, rarity: int, bonus: int = 0) -> Fraction:
    """Return the chance that one hero finds an item."""
    dice = amount_odds(step_figure(rules, "rare-items", "dice"))
    return dice.chance(lambda total: total + bonus >= rarity)


def found_by_any(rules: Rules, rarity: int, bonuses: Iterable[int]) -> Fraction:
    """Return the chance that an item is found by at least one of some heroes, each with a bonus."""
    return 1 - prod((1 - search_chance(rules, rarity, each) for each in bonuses), start=Fraction(1))


def found_by_number(rules: Rules, rarity: int, bonuses: Iterable[int]) -> list[Fraction]:
    """Return the chance with one hero, with two and so on, when the best are sent first."""
    best = sorted(bonuses, reverse=True)
    return [found_by_any(rules, rarity, best[:sent]) for sent in range(1, len(best) + 1)]
