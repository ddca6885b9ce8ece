"""Saying when a pack that nobody chose has replaced a rule of the base game."""

from ..calculators import CALCULATORS
from ..effects.workings import Workings
from ..errors import InputError
from ..questions.answer_types import BaseGame, Findings
from ..questions.blocks import rule_cell, table, uncapitalised
from ..questions.calculator import Result
from ..questions.question import Question
from ..rulebook import BASE_PACK, Rules
from ..rulebook.entries import Entry
from ..rulebook.text import percent, plain
from .asking import ask


def beside_the_base_game(
    question: Question, workings: Workings, result: Result[Findings]
) -> tuple[Result[Findings], BaseGame | None]:
    """Return a result that names such house rules, and what the base game says instead."""
    rules = question.rules
    swaps = _swaps(question, workings)
    if not swaps:
        return result, None
    packs = ", ".join(dict.fromkeys(_title(rules, new) for _, new in swaps))
    base = _without_them(question)
    differs = base is not None and _gist(base) != _gist(result)
    summary, note = f"{result.summary} House rule: {packs}.", f"House rule: {packs}"
    headline = result.headline
    if base and differs:
        summary += f" Base game: {uncapitalised(base.summary)}"
        headline = f"House rule: {uncapitalised(headline)}"
        note = f"Base game: {uncapitalised(base.headline)}"
        # Beside the house rule's own chance there is room only for what differs.
        if base.chance and (result.chance is None or base.headline == result.headline):
            note += f", {percent(base.chance)} {base.chance_label}"
    rows = [
        (rule_cell(entry, _title(rules, entry)), plain(entry["summary"], entry, rules.patched))
        for old, new in swaps
        for entry in (new, old)
    ]
    asides = [table("A house rule replaces the base game's", ("Rule", "Says"), rows)]
    found: BaseGame = {
        "replaced": [{"rule": old["id"], "by": new["id"]} for old, new in swaps],
        "differs": differs,
        "answer": base.answer if base and base.answer else None,
        "summary": base.summary if base else None,
    }
    return result._replace(summary=summary, headline=headline, note=note, asides=asides), found


def _swaps(question: Question, workings: Workings) -> list[tuple[Entry, Entry]]:
    """Return each base rule that the answer would have used, with the one used instead."""
    rules = question.rules
    used = sorted(workings.applied & rules.entries.keys()) if question.unchosen else []
    return [
        (old, new)
        for new in map(rules.entries.__getitem__, used)
        if new["pack"] in question.unchosen
        for old in rules.replaced_by(new)
        if old["pack"] == BASE_PACK
    ]


def _title(rules: Rules, entry: Entry) -> str:
    is_base = entry["pack"] == BASE_PACK
    return "Base game" if is_base else rules.rulebook.packs[entry["pack"]]["title"]


def _gist(result: Result[Findings]) -> tuple[str, str | None]:
    return result.headline, result.chance


def _without_them(question: Question) -> Result[Findings] | None:
    """Return the result with only the chosen packs, or None if they cannot put the question."""
    rules, name = question.rules, question.form.calculator
    chosen = [pack for pack in rules.packs if pack not in question.unchosen]
    try:
        again = ask(rules.rulebook, name, question.given, chosen, rules.options)
    except InputError:
        return None
    calculator = CALCULATORS[name]
    try:
        if calculator.rerun:
            return calculator.rerun(question, again)
        return calculator.run(again.rules, again, Workings(is_worded=False))
    except InputError as error:
        why, field = error.problem.partition(", so")[0], again.form.fields.get(error.name)
        return Result({}, f"{why}, so give “{field.label}”." if field else error.problem, why)
