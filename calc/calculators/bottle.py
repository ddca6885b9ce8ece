"""Whether a warband has to test to stay, and whether it will hold."""

from fractions import Fraction
from math import ceil

from ..effects.situation import Situation
from ..effects.vocabulary import TOLD_CHOICES
from ..effects.workings import Workings
from ..errors import InputError
from ..exact import Number
from ..questions.answer_types import BottleFindings
from ..questions.blocks import bars, listing
from ..questions.calculator import Calculator, Result
from ..questions.catalogue import WARBAND
from ..questions.choices import reading
from ..questions.field import Field, as_figure
from ..questions.form_fields import built_in, changed, with_declared
from ..questions.question import Question
from ..rolls.leadership import LeadershipTest, leadership_test
from ..rulebook import Rules
from ..rulebook.text import counted, label, percent, show_figure, written
from ..rulebook.values import Values, number_in

TESTS_AHEAD = 6
_CASUALTIES = ("out-of-action", "knocked-down", "stunned", "fleeing")


def _fields(rules: Rules) -> list[Field]:
    fields = built_in(
        f"models {' '.join(_CASUALTIES)} leadership leader-down next-leadership",
        "reroll losses-at-last-test",
    )
    fields = changed(
        fields,
        leadership={"label": "The leader's Leadership", "group": "Leader"},
        initiative={"unlisted": True},
        light_distance={"label": "Distance to a light"},
        # Only a club's own rule asks for it.
        losses_at_last_test={"unlisted": not reading(rules, "losses-at-last-test")},
    )
    fields = with_declared(rules, "bottle", fields)
    return [f._replace(group=WARBAND) if f.owners and f.kind == "count" else f for f in fields]


def cannot_lead(rules: Rules) -> list[str]:
    """Return the states, short of out of action, in which a leader's Leadership is not used."""
    return [
        state
        for state in TOLD_CHOICES["leader-state"]
        if Situation(rules, {"leader-state": state}, ("bottle",)).holds("cannot-lead")
    ]


def _count(values: Values, *names: str) -> Number:
    return sum(number_in(values, name) or 0 for name in names)


def _adapt(field: Field, question: Question) -> Field:
    if field.name == "leader-down":
        states = map(label, cannot_lead(question.rules))
        either = " or ".join(filter(None, (", ".join(states), "out of action")))
        return field._replace(help=f"Under these rules: {either}.")
    if field.name == "next-leadership":
        return field._replace(unlisted=not question.given.get("leader-down"))
    return field


def _check(values: Values) -> None:
    down = _count(values, *_CASUALTIES)
    if down > _count(values, "models"):
        raise InputError(
            max(_CASUALTIES, key=lambda name: _count(values, name)),
            f"{show_figure(down)} models are down or fleeing, but there are only "
            f"{show_figure(values['models'])}. Give losses that add up to at most the models.",
        )


def _short_of(share: Number | None, models: Number, losses: Number) -> int | None:
    """Return how many more losses would reach a share of the warband."""
    return None if share is None else max(ceil(share * models - losses), 0)


def _run(rules: Rules, question: Question, workings: Workings) -> Result[BottleFindings]:
    values = question.values()
    _check(values)
    situation = Situation(rules, values, ("bottle",), workings)
    rule = situation.entry("bottle-rule")
    models, losses = _count(values, "models"), situation.number("losses") or 0
    to_test = _short_of(situation.number("test-share"), models, losses)
    to_leave = _short_of(situation.number("leave-share"), models, losses)
    is_gone = values["out-of-action"] == models
    forced = "the test is forced" if to_test == 0 else "no test is forced"
    forced = "nobody is left to test" if is_gone else forced
    situation.say(
        rule, f"{show_figure(losses)} of {show_figure(models)} count as lost, so {forced}."
    )
    must_test = to_test == 0 and not situation.holds("no-test")
    test = _test(situation, must_test, is_gone)
    situation.remark()
    chance = Fraction(0) if is_gone else test.chance if test else None
    answer: BottleFindings = {
        "must_test": must_test,
        "may_leave": to_leave == 0,
        "target": test.target if test else None,
        "pass": None if chance is None else written(chance),
        "losses": as_figure(losses),
        "losses_to_test": to_test,
        "losses_to_leave": to_leave,
        "survival": {} if chance is None else _survival(situation, chance),
        "wiped_out": is_gone,
    }
    if is_gone:
        why = "Every model is out of action."
        return Result(answer, f"The warband is gone. {why}", "The warband is gone", note=why)
    return _result(answer, test)


def _survival(situation: Situation, chance: Fraction) -> dict[str, str]:
    """Return the chance of passing each number of tests. What is used up helps only the first."""
    later = chance
    if chance and situation.asked("later-test"):
        coming = Situation(situation.rules, situation.inputs, ("bottle", "later-test"))
        later = leadership_test(coming).chance
    return {str(n + 1): written(chance * later**n) for n in range(TESTS_AHEAD)}


def _test(situation: Situation, must_test: bool, is_gone: bool) -> LeadershipTest | None:
    """Return the test, or None if it is not to be taken and its Leadership was not given."""
    values = situation.inputs
    if values["leader-down"] and values["next-leadership"] is None:
        if must_test and not is_gone:
            raise InputError("next-leadership", "a test is due, so give it, from 0 to 10.")
        return None
    test = leadership_test(situation)
    if not is_gone:
        situation.say(situation.source("leadership-dice"), f"The test {test.needs}.")
        unable = cannot_lead(situation.rules)
        is_leaderless = _count(values, "out-of-action", *unable) == values["models"]
        if is_leaderless and (rule := situation.entry("bottle-rule")):
            situation.leave_out(rule, "Nobody is able to lead the test, which it does not cover.")
    return test


def _result(answer: BottleFindings, test: LeadershipTest | None) -> Result[BottleFindings]:
    standing = _standing(answer)
    note = "" if not standing or answer["must_test"] else standing[0]
    if test is None:
        blocks = [listing("Where it stands", standing)]
        return Result(answer, "No test yet.", "No test yet", blocks=blocks, note=note)
    on = f"on Ld {show_figure(test.target)}"
    is_open = test.chance not in (0, 1)
    stays = f"the warband stays {percent(test.chance)} of the time"
    stays = stays if is_open else f"the test {test.needs}"
    labels = {n: counted(int(n), "test") for n in answer["survival"]}
    ahead = bars("Still there after", answer["survival"], labels)
    if not answer["must_test"]:
        later = f"If it tests {on}, {stays}."
        blocks = [listing("Where it stands", [*standing, later]), ahead]
        return Result(answer, f"No test yet. {later}", "No test yet", blocks=blocks, note=note)
    headline = f"Test on {test.target} or less" if is_open else f"Test {test.needs}"
    blocks = [listing("Where it stands", standing), ahead]
    return Result(answer, f"Test {on}: {stays}.", headline, answer["pass"], "to stay", blocks)


def _standing(answer: BottleFindings) -> list[str]:
    def more(count: int) -> str:
        return counted(count, "more loss", "more losses")

    remarks = []
    if answer["losses_to_test"]:
        remarks.append(f"{more(answer['losses_to_test'])} would force a test.")
    if answer["losses_to_leave"]:
        remarks.append(f"{more(answer['losses_to_leave'])} would let it leave by choice.")
    return remarks + ["It may leave by choice, with no test."] * answer["may_leave"]


def _rerun(asked: Question, again: Question) -> Result[BottleFindings]:
    """Allow for a leader who cannot lead under the rules asked about, but can under the others."""
    values, result = asked.values(), _run(again.rules, again, Workings(is_worded=False))
    if not values["leader-down"]:
        return result
    possible = [state for state in ("out-of-action", *cannot_lead(asked.rules)) if values[state]]
    unable = ("out-of-action", *cannot_lead(again.rules))
    able = [state for state in possible if state not in unable]
    if not able:
        return result
    leading = Question(again.rules, again.form, {**again.given, "leader-down": False})
    led = _run(again.rules, leading, Workings(is_worded=False))
    if able == possible:
        return led
    if led.summary == result.summary:
        return result
    states, own = " or ".join(map(label, able)), show_figure(led.answer["target"])
    summary = f"{result.summary} A leader who is only {states} still tests, on Ld {own}."
    if not result.answer["must_test"]:
        return result._replace(summary=summary)
    either = f"On {show_figure(result.answer['target'])}, or {own} if {states}"
    return result._replace(summary=summary, headline=either, chance=None)


BOTTLE = Calculator(
    "bottle",
    "Bottle test",
    "Must the warband test, may it leave, and will it hold?",
    _fields,
    _run,
    companions=("psychology",),
    adapt=_adapt,
    rerun=_rerun,
)
