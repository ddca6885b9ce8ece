"""The search for a rare item, and how many heroes to send."""

from fractions import Fraction

from ...effects.workings import Workings
from ...errors import InputError
from ...questions import choices
from ...questions.answer_types import RarityFindings
from ...questions.blocks import as_written, bars
from ...questions.calculator import Result
from ...questions.question import Question
from ...rolls.aftermath.needing import step_figure, step_for, step_number
from ...rolls.aftermath.trading import found_by_number, search_chance
from ...rulebook import Rules
from ...rulebook.kinds import figure_number
from ...rulebook.text import counted, percent, written
from ...rulebook.values import name_in, number_in
from ..after_battle import MOST_HEROES
from .holdings import Holdings


def run(rules: Rules, question: Question, workings: Workings) -> Result[RarityFindings]:
    """Answer ``rarity``."""
    values, step = question.values(), step_for(rules, "rare-items")
    has = Holdings(question, workings, "hero", "leader", "fought", "explores")
    has.say(step)
    item = choices.find(rules, "item", name_in(values, "item"))
    rarity = number_in(values, "rarity")
    if item and "rarity" in question.given:
        has.leave_out(item, "The rarity that was given counts in place of its own.")
    elif item:
        rarity = figure_number(item, "rarity")
        has.say(item, "It is common." if rarity is None else f"It is rare {rarity}.")
    if rarity is None:
        assert item
        if "rarity" in item["figures"] or "price" not in item["figures"]:
            raise InputError("item", f"these rules do not sell “{item['name']}”. Give a rarity.")
        answer: RarityFindings = {"found": "1", "needs": None, "by_heroes": {}}
        return Result(
            answer, f"{item['name']} is common, so it needs no roll.", "No roll", "1", "found"
        )
    heroes, skilled = int(number_in(values, "heroes") or 0), number_in(values, "skilled")
    shared, own = has.total("warband-rarity"), has.total("rarity")
    most = max(heroes, min(step_number(rules, "advances", "most_heroes"), MOST_HEROES))
    bonuses = [shared + own * (skilled is None or n < skilled) for n in range(most)]
    chances = found_by_number(rules, int(rarity), bonuses)
    found = chances[heroes - 1] if heroes else Fraction(0)
    needs = sorted({int(rarity) - each for each in bonuses[: max(heroes, 1)]})
    by_heroes = as_written({str(sent): chance for sent, chance in enumerate(chances, 1)})
    answer = {"found": written(found), "needs": needs[0], "by_heroes": by_heroes}
    dice = step_figure(rules, "rare-items", "dice")
    headline = f"Roll {' or '.join(f'{each}+' for each in needs)} on {dice}"
    if not search_chance(rules, needs[0]):
        headline = "Cannot be found"
    summary = f"{item['name']}: " if item else ""
    sent = counted(heroes, "hero", "heroes")
    summary += f"{headline}. With {sent}, it is found {percent(found)} of the time."
    if own and heroes > 1 and skilled is None:
        brief = "Every hero counts as having the skills and gear"
        workings.warnings[brief, f"{brief}."] = None
    names = {sent: counted(int(sent), "hero", "heroes") for sent in by_heroes}
    blocks = [bars("Found, by how many search", by_heroes, names)]
    return Result(answer, summary, headline, answer["found"], "found", blocks)
