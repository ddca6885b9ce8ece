"""What exploration finds, what to do with the dice that were rolled, and what shards sell for."""

import re
from fractions import Fraction

from ...dice import SIDES, Odds
from ...effects.workings import Workings
from ...errors import InputError
from ...questions.answer_types import Block, ExplorationFindings
from ...questions.blocks import as_written, bars, chance_cell, rule_cell, table
from ...questions.calculator import Result
from ...questions.choices import public_name
from ...questions.question import Question
from ...rolls.aftermath import exploring
from ...rolls.aftermath.needing import step_for, table_for
from ...rolls.aftermath.pool import Aim, Find, Play, Pool
from ...rolls.aftermath.trading import gold_for, sales
from ...rulebook import Rules
from ...rulebook.campaign import locations
from ...rulebook.text import counted, written
from ...rulebook.values import name_in, number_in
from ..after_battle import MOST_SHARDS
from .holdings import Holdings

_AIMS: dict[Aim, str] = {
    "shards": "the most shards on average, and then the best chance of a location",
    "location": "the best chance of a location, and then the most shards on average",
}


def run(rules: Rules, question: Question, workings: Workings) -> Result[ExplorationFindings]:
    """Answer ``exploration``."""
    has = Holdings(question, workings, "hero", "leader", "fought", "explores")
    step = step_for(rules, "exploration")
    has.say(step)
    rolled, settled = _faces(question, "rolled"), _faces(question, "rerolled")
    pool = _pool(question, has, len(rolled), len(settled))
    aim: Aim = "location" if question.values()["aim"] == "location" else "shards"
    if pool.rerolls or pool.shifts or pool.pairs or pool.dice > pool.keep:
        order = "Dice are rerolled one at a time, then moved, and then put aside."
        has.say(step, f"{order} Each choice is made for {_AIMS[aim]}.")
    plays = exploring.advice(rules, pool, rolled, settled, aim) if rolled or settled else []
    if pool.pairs:
        kept = "Among the dice that you rolled, give only the one that you keep of each pair."
        has.say(step, kept if plays else "One die of each pair is chosen before any reroll.")
    has.say(table_for(rules, "shards"))
    if more := has.total("shards"):
        plays = [each._replace(finds=_with_more(each.finds, more)) for each in plays]
    odds = (
        plays[0].finds if plays else _with_more(exploring.exploration_odds(rules, pool, aim), more)
    )
    answer, blocks = _findings(rules, odds, pool)
    headline = exploring.play_text(plays[0]) if plays else _what_to_roll(pool)
    expected = exploring.finds_text(odds)
    if plays:
        best = plays[0]
        moves = [list(each) for each in best.shifts]
        answer["advice"] = {"reroll": best.reroll, "shifts": moves, "keep": list(best.kept)}
        blocks = [_options(plays), *blocks] if len(plays) > 1 else blocks
    note = f"{float(exploring.average_shards(odds)):.1f} shards on average"
    if len(odds.weights) == 1:
        (find,) = odds.weights
        place = exploring.location_of(rules, find)
        expected = note = (
            f"{counted(find.shards, 'shard')}, and {place['name'] if place else 'no location'}"
        )
        if place:
            has.say(place)
    summary = f"{headline}: {expected}."
    if selling := _selling(question, has, odds, answer):
        summary += selling[0]
        blocks.insert(int(len(plays) > 1), selling[1])
    return Result(answer, summary, headline, answer["location"], "a location", blocks, note)


def _with_more(odds: Odds[Find], more: int) -> Odds[Find]:
    return odds.map(lambda find: find._replace(shards=max(find.shards + more, 0)))


def _faces(question: Question, name: str) -> list[int]:
    typed = name_in(question.values(), name)
    if not re.fullmatch(f"[1-{SIDES} ,;.+-]*", typed):
        raise question.form.fields[name].refusal(typed, f"dice from 1 to {SIDES}, such as 5 5 1 3")
    return [int(each) for each in typed if each.isdigit()]


def _pool(question: Question, has: Holdings, rolled: int, settled: int) -> Pool:
    """Return the dice. With some on the table, it is those, and the rerolls that are left."""
    values = question.values()
    dice, discards, rerolls, shifts, pairs = (
        max(int(number_in(values, name) or 0) + has.total(f"exploration-{name}"), 0)
        for name in ("dice", "discards", "rerolls", "shifts", "pairs")
    )
    if on_the_table := rolled + settled:
        if "dice" in question.given and on_the_table != dice + discards:
            problem = f"you roll {dice + discards} dice, but that gives {on_the_table}."
            raise InputError("rolled", f"{problem} Give them all, or change the number of dice.")
        if settled > rerolls:
            allowed = counted(rerolls, "reroll")
            raise InputError(
                "rerolled", f"you have {allowed}. Add the skill or gear that gives more."
            )
        dice, rerolls = max(on_the_table - discards, 0), rerolls - settled
    return exploring.pool_of(question.rules, dice, discards, rerolls, shifts, pairs)


def _what_to_roll(pool: Pool) -> str:
    rolled = pool.dice + pool.pairs
    words = f"Roll {counted(rolled, 'die', 'dice')}" if pool.keep else "Roll no dice"
    return words + f", keep {pool.keep}" * (0 < pool.keep < rolled)


def _findings(
    rules: Rules, odds: Odds[Find], pool: Pool
) -> tuple[ExplorationFindings, list[Block]]:
    shards, multiples = odds.map(lambda find: find.shards), odds.map(lambda find: find.multiple)
    places = [
        (multiple, place, written(multiples.chance_of(multiple)))
        for multiple, place in sorted(locations(rules).items())
        if multiples.chance_of(multiple)
    ]
    answer: ExplorationFindings = {
        "dice": pool.dice + pool.pairs,
        "shards": as_written({str(n): shards.chance_of(n) for n in sorted(shards.weights)}),
        "average_shards": written(exploring.average_shards(odds)),
        "location": written(exploring.location_chance(odds)),
        "locations": {public_name(rules, place): chance for _, place, chance in places},
    }
    names = {n: counted(int(n), "shard") for n in answer["shards"]}
    blocks = [bars("Wyrdstone", answer["shards"], names)]
    rows = [
        (rule_cell(place), " ".join([str(face)] * alike), chance_cell(chance))
        for (alike, face), place, chance in places
    ]
    return answer, [
        *blocks,
        table("Locations", ("Location", "Dice", "Chance"), rows),
    ] if rows else blocks


def _options(plays: list[Play]) -> Block:
    rows = (
        (
            exploring.play_text(each),
            f"{float(exploring.average_shards(each.finds)):.2f}",
            chance_cell(written(exploring.location_chance(each.finds))),
        )
        for each in plays
    )
    return table("Your choices, the best first", ("Choice", "Shards", "Location"), rows)


def _selling(
    question: Question, has: Holdings, odds: Odds[Find], answer: ExplorationFindings
) -> tuple[str, Block] | None:
    """Add each sale's gold to the answer. Return the end of its summary, and a table."""
    rules, values = question.rules, question.values()
    warriors, shards = number_in(values, "warriors"), number_in(values, "shards")
    if warriors is None:
        if shards is not None:
            has.leave_out(table_for(rules, "prices"), "Give the number of warriors, for a price.")
        return None
    has.say(table_for(rules, "prices"))
    has.say(step_for(rules, "selling"))
    worth = sum(gold_for(rules, f.shards, int(warriors)) * w for f, w in odds.weights.items())
    gold = Fraction(worth, odds.total)
    most = max(find.shards for find in odds.weights) if shards is None else int(shards)
    offers = sales(rules, min(most, MOST_SHARDS), int(warriors))
    prices = {str(each.sold): each.gold for each in offers}
    answer |= {"average_gold": written(gold), "sales": prices}
    words = f" Sold at once, that is {round(gold)} gc{' on average' * (len(odds.weights) > 1)}."
    if offers and offers[-1].sold < most:
        words += f" Sell {offers[-1].sold} at most: more would add nothing."
    rows = ((str(each.sold), f"{each.gold} gc", f"{each.last_adds} gc") for each in offers)
    return words, table("Selling", ("Shards sold", "Gold", "The last one adds"), rows)
