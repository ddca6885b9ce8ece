"""Traps, doors, falls, sewers and the things that stalk the night."""

from ..effects.situation import Situation
from ..effects.workings import Workings
from ..errors import InputError
from ..questions.answer_types import HazardFindings
from ..questions.blocks import as_written, bars, outcome_bars
from ..questions.calculator import Calculator, Result, not_allowed
from ..questions.catalogue import SITUATION, WARRIOR
from ..questions.field import Field
from ..questions.form_fields import Changes, built_in, changed, with_declared
from ..questions.hands import hands_differ, hands_in_brief, head_by_hand, what_to_roll
from ..questions.question import Question
from ..rolls.hazards import encounter
from ..rulebook import Rules
from ..rulebook.entries import Hazard
from ..rulebook.text import label, percent, plain, written
from ..rulebook.values import Values, name_in

_BODY = "strength toughness wounds save helmet"
# The inputs that a form shows first for each procedure, beside the characteristic tested.
_COMMON = {
    "table": ("hero",),
    "trap": ("race", "initiative", "wounds"),
    "test": ("race",),
    "harm": ("toughness", "wounds", "save"),
    "door": ("race", "strength", "attacks", "weapon"),
}


def _fields(rules: Rules) -> list[Field]:
    fields = built_in(
        "hazard",
        f"profile race initiative {_BODY} leadership hero attacks weapon off-hand weapon-strength",
    )
    own: dict[str, Changes] = {name: {"group": WARRIOR} for name in _BODY.split()}
    fields = changed(fields, **own, light_distance={"label": "Distance to a light"})
    return with_declared(rules, "hazards", fields)


def _hazard(rules: Rules, values: Values) -> Hazard:
    hazard = rules.find("hazard", name_in(values, "hazard"))
    if hazard is None:
        raise InputError("hazard", "these rules have no hazards. Turn on a pack that has one.")
    return hazard


def _adapt(field: Field, question: Question) -> Field:
    hazard = question.rules.find("hazard", name_in(question.values(), "hazard"))
    if hazard is None or field.group not in (WARRIOR, SITUATION):
        return field
    first = (*_COMMON[hazard["procedure"]], "test" in hazard and hazard["test"]["on"])
    if field.name in ("attacks", "weapon", "off-hand"):
        field = field._replace(unlisted=hazard["procedure"] != "door")
    return field._replace(common=field.common or field.name in first)


def _run(rules: Rules, question: Question, workings: Workings) -> Result[HazardFindings]:
    values = question.values()
    hazard = _hazard(rules, values)
    situation = Situation(rules, values, ("hazards",), workings)
    met = encounter(situation, hazard)
    ends, effects = as_written(met.outcomes), as_written(met.effects)
    answer: HazardFindings = {"allowed": met.allowed, "outcomes": ends, "effects": effects}
    if not met.allowed:
        return not_allowed(answer, met.words)
    labels = {
        row["outcome"]: plain(row["name"], hazard, rules.patched, row)
        for row in hazard.get("rows", ())
        if hazard["procedure"] == "table" and "outcome" in row and "name" in row
    }
    blocks = outcome_bars(ends, effects, labels)
    swept = situation.rolled("swept", otherwise=0)
    if any(swept.weights):
        answer["swept"] = {str(n): written(swept.chance_of(n)) for n in sorted(swept.weights)}
        blocks.append(bars("Swept", answer["swept"], {n: f"{n}″" for n in answer["swept"]}))
    possible = {name: chance for name, chance in ends.items() if chance != "0"}
    told = ", ".join(f"{labels.get(n, label(n))} {percent(c)}" for n, c in possible.items())
    first = next(iter(ends))
    key = {"door": "destroyed", "table": None}.get(hazard["procedure"], first)
    summary = f"{hazard['name']}: {told}."
    result = Result(answer, summary, met.words, ends.get(key or ""), label(key or ""), blocks)
    if met.blows is None:
        return result
    head_by_hand(workings, [met.blows])
    rolls = what_to_roll(met.blows)
    summary += f" {rolls}." * hands_differ(met.blows)
    return result._replace(summary=summary, headline=rolls, hands=hands_in_brief(met.blows))


HAZARDS = Calculator(
    "hazards",
    "Hazards",
    "What will this trap, door, drop or Night Stalker do to a warrior?",
    _fields,
    _run,
    adapt=_adapt,
    brings_pack="hazard",
)
