"""An advance's chances for one warrior."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from ...effects.workings import Workings
from ...questions.answer_types import AdvanceFindings
from ...questions.blocks import as_written, bars, uncapitalised
from ...questions.calculator import Result, not_allowed
from ...questions.catalogue import BUILT_IN, DEFENCE_PROFILE, OWN_PROFILE
from ...questions.question import Question
from ...rolls.aftermath.advancing import Advance, advance_odds, advance_table, full_up, maxima_of
from ...rolls.aftermath.needing import step_for
from ...rulebook import Rules
from ...rulebook.text import label, percent, written
from ...rulebook.values import name_in, number_in
from .holdings import Holdings, rank_of
from .rows import outcomes_of

_INPUTS = OWN_PROFILE | DEFENCE_PROFILE
_KINDS = {"any": "Any characteristic with room", "leaves": "Leaves the warband"}


def run(rules: Rules, question: Question, workings: Workings) -> Result[AdvanceFindings]:
    """Answer ``advance``."""
    rank = rank_of(question)
    has, as_hero = Holdings(question, workings, rank), rank != "henchman"
    table = advance_table(rules, as_hero)
    answer: AdvanceFindings = {"allowed": False, "outcomes": {}, "gains": {}, "full": []}
    if has.total("no-experience") > 0:
        return not_allowed(answer, "This warrior gains no experience, and so takes no advance.")
    has.say(table, f"A {label(rank)} rolls {table['dice']} here.")
    full = answer["full"] = _full(question, has, as_hero)
    may_promote = not question.values()["heroes-full"]
    advances = advance_odds(rules, as_hero, full, may_promote, has.known)
    has.name_conditions(table)
    if not advances:
        return not_allowed(answer, "No result of the table can stand for this warrior.")
    gains: dict[str, Fraction] = defaultdict(Fraction)
    names = {}
    for each in advances:
        key = "_or_".join(each.gain.options) or each.gain.kind
        key = each.row.get("outcome", key) if key == "other" else key
        gains[key] += each.chance
        names[key] = _name(each)
    outcomes = outcomes_of(table, ((each.row, each.chance) for each in advances))
    answer |= {"allowed": True, "outcomes": outcomes, "gains": as_written(gains)}
    if "0" in outcomes.values():
        has.say(step_for(rules, "advances"), "A result that cannot stand is rolled again.")
    wanted = next((kind for kind in ("skill", "promote") if kind in gains), next(iter(gains)))
    told = ", ".join(f"{uncapitalised(names[key])} {percent(p)}" for key, p in gains.items())
    return Result(
        answer,
        f"A {label(rank)}'s advance: {told}.",
        f"Roll {table['dice']}",
        written(gains[wanted]),
        uncapitalised(names[wanted]),
        [bars("What it gains", answer["gains"], names)],
        f"Cannot rise: {', '.join(full)}" if full else "",
    )


def _name(advance: Advance) -> str:
    kind, options = advance.gain
    if options:
        return "+1 " + " or ".join(
            BUILT_IN[_INPUTS[s]].label if s in _INPUTS else s for s in options
        )
    return _KINDS.get(kind) or advance.row.get("name", kind.capitalize())


def _full(question: Question, has: Holdings, as_hero: bool) -> list[str]:
    """Return the characteristics that cannot rise, and say why."""
    rules, values, step = question.rules, question.values(), step_for(question.rules, "advances")
    race = rules.find("race", name_in(values, "race"))
    profile = rules.find("profile", name_in(values, "profile"))
    now = {stat: int(number_in(values, name) or 0) for stat, name in _INPUTS.items()}
    maxima = maxima_of(rules, race, has.held, has.known)
    for stat in maxima:
        has.total(f"max-{stat.lower()}")
    if race and maxima:
        has.say(race, f"Its maxima are {', '.join(f'{s} {most}' for s, most in maxima.items())}.")
    else:
        has.leave_out(race or step, "No maxima are known for this race, so none is applied.")
    hired_with: Mapping[str, int] = {}
    if profile and not as_hero:
        hired_with = {s: n for s, n in profile["profile"].items() if isinstance(n, int)}
    elif not as_hero:
        has.leave_out(step, "With no profile picked, the henchman counts as never having advanced.")
    full = full_up(rules, now, maxima, hired_with)
    has.say(step, f"{', '.join(full)} cannot rise." if full else "Every characteristic can rise.")
    return full
