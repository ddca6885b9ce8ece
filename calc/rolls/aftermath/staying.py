"""What a warband stakes by staying on the field when it may leave."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...rulebook import Rules
from .deaths import death_risk, injury_rolls
from .exploring import average_shards, exploration_odds, location_chance, pool_of
from .needing import step_number
from .trading import gold_for


class Casualty(NamedTuple):
    """A warrior's roll for serious injury: on which table, and with how many rerolls."""

    as_hero: bool
    rerolls: int = 0


class Income(NamedTuple):
    """What some exploration dice bring on average, with no skills or gear, if all is sold."""

    dice: int
    shards: Fraction
    gold: Fraction
    location: Fraction


class Stakes(NamedTuple):
    """The deaths and the income to expect.

    Attributes:
        deaths_out: Among those who are out of action, whether the warband stays or not.
        deaths_down: Among those who are down, if they all go out of action too.
        leaving: The income if the warband leaves now.
        losing: If it stays and loses, and the heroes who are down go out of action.
        winning: If it stays and wins with no more heroes out of action.
    """

    deaths_out: Fraction
    deaths_down: Fraction
    leaving: Income
    losing: Income
    winning: Income


def expected_deaths(rules: Rules, casualties: Sequence[Casualty]) -> Fraction:
    """Return the deaths to expect from the dice alone, with no captor or fight counted."""

    def risk(casualty: Casualty) -> Fraction:
        key = "death risk", casualty, *rules.options.items()
        return rules.derived(key, lambda: death_risk(injury_rolls(rules, *casualty)).least)

    return sum((risk(each) * casualties.count(each) for each in set(casualties)), Fraction(0))


def income(rules: Rules, heroes: int, won: bool, warriors: int) -> Income:
    """Return what some heroes find, and what a warband of some size gets for it."""
    key = "income", heroes, won, warriors, *rules.options.items()
    return rules.derived(key, lambda: _income(rules, heroes, won, warriors))


def _income(rules: Rules, heroes: int, won: bool, warriors: int) -> Income:
    dice = heroes * step_number(rules, "exploration", "per_hero")
    dice += step_number(rules, "exploration", "for_winning") * won
    odds = exploration_odds(rules, pool_of(rules, dice))
    gold = sum(gold_for(rules, find.shards, warriors) * w for find, w in odds.weights.items())
    return Income(dice, average_shards(odds), Fraction(gold, odds.total), location_chance(odds))


def staying_risk(
    rules: Rules,
    out: Sequence[Casualty],
    down: Sequence[Casualty],
    explorers: int,
    explorers_down: int,
    warriors: int,
) -> Stakes:
    """Return what is at stake.

    Args:
        explorers: The heroes who are not out of action, with the ``explorers_down`` among them.
        warriors: The size of the warband in a sale.

    Raises:
        InputError: There are too many dice to work out.
    """
    return Stakes(
        expected_deaths(rules, out),
        expected_deaths(rules, down),
        income(rules, explorers, False, warriors),
        income(rules, explorers - explorers_down, False, warriors),
        income(rules, explorers, True, warriors),
    )
