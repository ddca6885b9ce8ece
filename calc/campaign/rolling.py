"""Asking for a roll on a table, and for a test."""

from collections.abc import Callable, Collection
from fractions import Fraction
from typing import cast

from ..dice import SIDES, roll
from ..effects.situation import Situation
from ..rolls.leadership import leadership_test
from ..rolls.step import characteristic_test
from ..rolls.tables import row_index
from ..rulebook.entries import Entry, Row
from ..rulebook.steps import LEADERSHIP, TEST
from ..warband.record import Member
from ..warband.warrior import Stat, characteristic
from .asking import Asking, Chance, Option, Question, spans, throw
from .sitting import Sitting


def row_name(sitting: Sitting, table: Entry, row: Row) -> str:
    """Return what a row is called."""
    return sitting.words(row.get("name") or row.get("text") or f"Row {row['roll']}", table, row)


def roll_on(
    sitting: Sitting,
    table: Entry,
    question: Question,
    member: Member | None = None,
    barred: Collection[int] = (),
    reads: Callable[[int], int] | None = None,
) -> Asking[Row | None]:
    """Ask for a table's dice until they give a row that is not barred, if any can.

    Args:
        reads: The index of the row that a natural roll reads, where it is modified.
    """
    rows, odds = table["rows"], roll(table["dice"])
    index_of = {total: (reads or (lambda n: row_index(table, n)))(total) for total in odds.weights}
    stands = odds.chance(lambda total: index_of[total] not in barred)
    if not stands:
        return None
    chances = [
        Chance(
            row_name(sitting, table, row),
            odds.chance(totals.__contains__) / stands,
            spans(totals, list(index_of)),
            sitting.words(row.get("text", ""), table, row) if "name" in row else "",
        )
        for index, row in enumerate(rows)
        if index not in barred and (totals := [n for n, at in index_of.items() if at == index])
    ]
    again = [total for total, index in index_of.items() if index in barred]
    hint = f"Roll again on {spans(again, list(index_of))}. " * bool(again) + question.hint
    question = question._replace(rule=table["id"], chances=chances, hint=hint.strip())
    while True:
        total = (yield from throw(table["dice"], question)).total
        row = rows[index_of[total]]
        who = f"{member['name']} rolled" if member else "Rolled"
        told = f"{who} {total}: {row_name(sitting, table, row).rstrip('.')}."
        if index_of[total] not in barred:
            sitting.say(told)
            return row
        sitting.say(f"{told} That is rolled again.")


def passes_test(sitting: Sitting, member: Member, stat: str, rule: Entry) -> Asking[bool]:
    """Ask for a test on a characteristic."""
    value = characteristic(member, cast(Stat, stat))
    question = Question("test", f"{member['name']}: {stat} test for {rule['name']}", rule["id"])
    if value is None:
        options = Option("pass", "Passed"), Option("fail", "Failed")
        hint = f"The record has no plain {stat} for {member['name']}, so say how it went."
        return (yield question._replace(options=options, hint=hint)) == "pass"
    dice, chance = _test(sitting, stat, value)
    odds = roll(dice)
    passing = [n for n in odds.weights if odds.chance(n.__ge__) <= chance]
    failing = [n for n in odds.weights if n not in passing]
    chances = [
        Chance(name, odds.chance(totals.__contains__), spans(totals, list(odds.weights)))
        for name, totals in (("Pass", passing), ("Fail", failing))
    ]
    step = LEADERSHIP if stat == "Ld" else TEST
    own = ", ".join(
        each["name"]
        for each in sitting.held(member)
        if any(effect.get("roll") == step.name for effect in each.get("effects", ()))
    )
    hint = f"Not counted: {own}. If that helps here, enter the roll that stands." * bool(own)
    total = (yield from throw(dice, question._replace(chances=chances, hint=hint))).total
    result = "passed" if total in passing else "failed"
    sitting.say(f"{member['name']} rolled {total} against {stat} {value}, and {result}.")
    return total in passing


def _test(sitting: Sitting, stat: str, value: int) -> tuple[str, Fraction]:
    """Return a test's dice, and its chance by the general rules."""
    if stat != "Ld":
        situation = Situation(sitting.rules, {"toughness": value})
        return f"D{SIDES}", characteristic_test(situation, "toughness").chance
    situation = Situation(sitting.rules, {"leadership": value})
    totals = situation.rolled("leadership-dice").weights
    return f"{min(totals)}D{max(totals) // min(totals)}", leadership_test(situation).chance
