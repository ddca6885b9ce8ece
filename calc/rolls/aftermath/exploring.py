"""Exploration under the rules in force: its odds, and what to do with the dice."""

from collections.abc import Sequence
from fractions import Fraction

from ...dice import SIDES, Odds
from ...rulebook import Rules
from ...rulebook.campaign import locations, looked_up
from ...rulebook.entries import Location
from ...rulebook.text import percent
from .needing import step_number, table_for
from .pool import MOST_DICE, Aim, Chart, Find, Play, Pool, finds, plays, read


def pool_of(
    rules: Rules, dice: int, discards: int = 0, rerolls: int = 0, shifts: int = 0, pairs: int = 0
) -> Pool:
    """Return the dice to roll. Each discard is one die more, and one more is put aside."""
    keep = min(dice, step_number(rules, "exploration", "kept"))
    return Pool(dice + discards, keep, min(pairs, dice), rerolls, shifts)


def _chart(rules: Rules) -> Chart:
    def make() -> Chart:
        table = table_for(rules, "shards")
        shards = (looked_up(table, total) for total in range(MOST_DICE * SIDES + 1))
        return Chart(tuple(shards), frozenset(locations(rules)))

    return rules.derived("exploration chart", make)


def exploration_odds(rules: Rules, pool: Pool, aim: Aim = "shards") -> Odds[Find]:
    """Return the odds of each find under the best play, or raise ``InputError`` for too many."""
    return finds(pool, _chart(rules), aim)


def advice(
    rules: Rules,
    pool: Pool,
    rolled: Sequence[int],
    settled: Sequence[int] = (),
    aim: Aim = "shards",
) -> list[Play]:
    """Return each thing to do with the dice on the table, the best first. See ``plays``."""
    return plays(pool, _chart(rules), rolled, settled, aim)


def found_by(rules: Rules, kept: Sequence[int]) -> Find:
    """Return what the dice that are kept come to."""
    return read(_chart(rules), kept)


def location_of(rules: Rules, find: Find) -> Location | None:
    """Return the location of a find, if it has one."""
    return locations(rules)[find.multiple] if find.multiple else None


def average_shards(odds: Odds[Find]) -> Fraction:
    """Return the shards to expect."""
    return Fraction(sum(find.shards * w for find, w in odds.weights.items()), odds.total)


def location_chance(odds: Odds[Find]) -> Fraction:
    """Return the chance of any location."""
    return odds.chance(lambda find: find.multiple)


def play_text(play: Play) -> str:
    """Return what to do, in a few words."""
    if play.reroll:
        return f"Reroll a {play.reroll}"
    turns: list[tuple[int, int]] = []
    for face, to in play.shifts:
        turns.append((turns.pop()[0] if turns and turns[-1][1] == face else face, to))
    moves = [f"turn a {face} into a {to}" for face, to in turns]
    return ", ".join([*moves, "keep " + " ".join(map(str, play.kept))]).capitalize()


def finds_text(odds: Odds[Find]) -> str:
    """Return what to expect, in a few words."""
    shards = float(average_shards(odds))
    return f"{shards:.2f} shards on average, and a location {percent(location_chance(odds))}"
