"""The roll for serious injury, and the chance of death in the end."""

from ...effects.workings import Workings
from ...questions.answer_types import InjuryFindings
from ...questions.blocks import as_written, bars
from ...questions.calculator import Result
from ...questions.question import Question
from ...rolls.aftermath.deaths import death_risk, injury_rolls, injury_table
from ...rolls.aftermath.needing import step_for
from ...rulebook import Rules
from ...rulebook.text import label, percent, written
from .holdings import Holdings, rank_of
from .rows import names_of, outcomes_of

_MOST_REROLLS = 10


def run(rules: Rules, question: Question, workings: Workings) -> Result[InjuryFindings]:
    """Answer ``injury``."""
    rank = rank_of(question)
    has = Holdings(question, workings, rank, "fought", "out-of-action")
    as_hero = rank == "hero" or has.total("injured-as-hero") > 0
    table = injury_table(rules, as_hero)
    has.say(step_for(rules, "injuries"))
    has.say(table, f"A {label(rank)} rolls {table['dice']} here.")
    rerolls = min(max(has.total("injury-rerolls"), 0), _MOST_REROLLS)
    rolls = injury_rolls(rules, as_hero, rerolls, has.known)
    if rerolls:
        has.say(table, "The odds are those of rerolling a death, and keeping any other result.")
    has.name_conditions(table)
    least, most = death_risk(rolls)
    at_once = sum(each.chance for each in rolls if each.death.least == 1)
    outcomes = outcomes_of(table, ((each.row, each.chance) for each in rolls))
    answer: InjuryFindings = {
        "outcomes": outcomes,
        "dead_in_the_end": written(least),
        "dead_at_most": written(most),
    }
    summary, note = f"A {label(rank)} dies {percent(least)} of the time", ""
    deaths = {"On this roll": at_once, "With further rolls": least}
    if most != least:
        names = [
            e.row.get("name", str(e.row["roll"])) for e in rolls if e.death.most > e.death.least
        ]
        has.say(table, f"After these, a fight or a player's choice can kill: {', '.join(names)}.")
        summary += f", and up to {percent(most)} if the fights and choices that follow go badly"
        note, deaths["At most, if all goes badly"] = f"At most {percent(most)}", most
    blocks = [bars("The roll", outcomes, names_of(rules, table))]
    if most != at_once:
        blocks.insert(0, bars("Dead", as_written(deaths)))
    return Result(
        answer, summary + ".", f"Roll {table['dice']}", written(least), "dead", blocks, note
    )
