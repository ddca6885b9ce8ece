"""Leadership tests: fear, terror, panic, rallying and the rest."""

from ..effects.situation import Situation
from ..effects.workings import Workings
from ..questions.answer_types import PsychologyFindings
from ..questions.blocks import as_written, bars
from ..questions.calculator import Calculator, Result, not_allowed
from ..questions.field import Field
from ..questions.form_fields import built_in, changed, with_declared
from ..questions.question import Question
from ..rolls.leadership import leadership_test
from ..rulebook import Rules
from ..rulebook.text import percent, plain, show_figure, written
from ..rulebook.values import name_in


def _fields(rules: Rules) -> list[Field]:
    fields = built_in(
        "test leadership hero leader-leadership leader-distance",
        "profile race frenzied leader-down reroll",
    )
    fields = changed(
        fields, initiative={"unlisted": True}, light_distance={"label": "Distance to a light"}
    )
    return with_declared(rules, "psychology", fields)


def _run(rules: Rules, question: Question, workings: Workings) -> Result[PsychologyFindings]:
    values = question.values()
    situation = Situation(rules, values, ("psychology",), workings)
    if rule := rules.find("test", name_in(values, "test")):
        situation.say(rule, plain(rule["summary"], rule, rules.patched))
    refusals = situation.effects("forbid")
    test = leadership_test(situation)
    situation.remark()
    answer: PsychologyFindings = {
        "allowed": not refusals,
        "must_test": test.is_due and not refusals,
        "target": test.target,
        "pass": written(0 if refusals else test.chance),
    }
    if refusals:
        return not_allowed(answer, refusals[0].text)
    if not test.is_due:
        return Result(answer, "No test is needed.", "No test")
    situation.say(situation.source("leadership-dice"), f"The test {test.needs}.")
    headline = f"Roll {test.target} or less"
    summary = f"Test on Ld {test.target}: it is passed {percent(test.chance)} of the time."
    if test.is_automatic:
        headline, summary = "Passes with no roll", "The test is passed with no roll."
    elif test.chance in (0, 1):
        headline = test.needs.capitalize()
        summary = f"On Ld {show_figure(test.target)} the test {test.needs}."
    chart = bars("How it ends", as_written({"pass": test.chance, "fail": 1 - test.chance}))
    return Result(answer, summary, headline, written(test.chance), "to pass", [chart])


PSYCHOLOGY = Calculator(
    "psychology",
    "Psychology",
    "Is a Leadership test due, on what score, and will it be passed?",
    _fields,
    _run,
    companions=("bottle",),
)
