"""Spells and prayers, from the roll to cast to the target's injury."""

from fractions import Fraction

from ..effects.situation import Situation
from ..effects.workings import Workings
from ..questions import choices
from ..questions.answer_types import CastFindings
from ..questions.blocks import as_written, bars, outcome_bars
from ..questions.calculator import Calculator, Result, not_allowed
from ..questions.catalogue import LIGHT, SPELL, TARGET
from ..questions.field import Field
from ..questions.form_fields import built_in, changed, with_declared
from ..questions.question import Question
from ..rolls.casting import CASTING, Casting, Strike, afflicts, injures, roll_to_cast, strike
from ..rolls.plan import OUTCOMES
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.text import figures_quoted, label, percent, plain, written
from ..rulebook.values import name_in, names_in
from .darkness import has_darkness

_OF_A_SHOT = ("bs", "large-target")


def _fields(rules: Rules) -> list[Field]:
    fields = built_in(
        "spell difficulty distance skills equipment bs target-profile toughness save "
        "target-leadership",
        "profile race stupid large-target wounds helmet target-race target-off-hand target-skills "
        "target-equipment target-strength target-initiative has-light target-has-light "
        "light-distance own-light-distance target-name target-unknown spells",
    )
    fields = changed(fields, distance={"default": None, "group": SPELL})
    return with_declared(rules, "cast", fields)


def _spell(question: Question) -> Entry | None:
    return question.rules.find("spell", name_in(question.values(), "spell"))


def _doubt(question: Question, spell: Entry | None) -> str:
    """Return why the answer may not be that of the warrior who was picked."""
    rules, values = question.rules, question.values()
    profile, known = rules.find("profile", name_in(values, "profile")), names_in(values, "spells")
    if known:
        is_known = spell in [rules.find("spell", name) for name in known]
        return "" if is_known else "Not a spell that it knows"
    if not profile and not values["name"]:
        return ""
    skills = (choices.find(rules, "skills", name) for name in names_in(values, "skills"))
    if not (profile and "spells" in profile) and not any(s and s.get("caster") for s in skills):
        return "Not a caster"
    is_asked = spell or "difficulty" in question.given
    return "" if is_asked else f"Difficulty {values['difficulty']} assumed: choose a spell"


def _adapt(field: Field, question: Question) -> Field:
    """Show only what the chosen spell asks for."""
    rules, spell = question.rules, _spell(question)
    if field.name == "difficulty" and spell:
        hint = "Leave it empty for the spell's own."
        return field._replace(unlisted=True, default=None, help=hint)
    if field.unlisted or field.name in ("spell", "difficulty"):
        return field
    casting = Situation(rules, {"spell": spell and spell["id"]}, CASTING)
    if field.name in _OF_A_SHOT:
        bears = casting.holds("spell-shoots")
    elif field.name == "target-leadership":
        bears = casting.entry("spell-test") is not None
    elif field.group == LIGHT:
        bears = has_darkness(rules)
    elif field.name == "target-hiding":
        bears = casting.holds("needs-sight")
    elif field.group == TARGET:
        bears = spell is not None and afflicts(casting, spell)
        is_hurt = spell is not None and injures(casting, spell)
        field = field._replace(common=field.common and (is_hurt or field.name == "target-profile"))
    else:
        bears = field.name != "distance" or casting["range"] is not None
    return field._replace(unlisted=not bears)


def _run(rules: Rules, question: Question, workings: Workings) -> Result[CastFindings]:
    spell = _spell(question)
    situation = Situation(rules, question.values(), CASTING, workings)
    is_given = not spell or "difficulty" in question.given
    if spell:
        _introduce(situation, spell, is_given)
    if doubt := _doubt(question, spell):
        workings.warnings[doubt, f"{doubt}."] = None
    refusals = situation.effects("forbid")
    casting = roll_to_cast(situation, spell, situation.whole("difficulty") if is_given else None)
    headline = _what_to_roll(casting)
    if not refusals:
        situation.say(situation.source("cast-dice"), f"{headline}.")
    chance = Fraction(0) if refusals else casting.chance
    answer: CastFindings = {
        "allowed": not refusals,
        "target": casting.target,
        "pass": written(chance),
    }
    done = strike(situation, spell, chance) if spell and afflicts(situation, spell) else None
    if done:
        answer["effects"] = as_written(done.effects)
        if done.outcomes:
            answer["outcomes"] = as_written(done.outcomes)
    if refusals:
        return not_allowed(answer, refusals[0].text)
    situation.remark()
    name = f"{spell['name']}: " if spell else ""
    summary = f"{name}{headline}. It is cast {percent(chance)} of the time."
    chart = bars("The roll to cast", as_written({"pass": chance, "fail": 1 - chance}))
    result = Result(answer, summary, headline, written(chance), "to cast", [chart])
    return _with_target(result, done) if done else result


def _introduce(situation: Situation, spell: Entry, is_given: bool) -> None:
    """Give a spell's summary, which then stands for the effects whose figures it quotes."""
    situation.say(spell, plain(spell["summary"], spell, situation.rules.patched))
    situation.workings.quoted |= {(spell["id"], name) for name in figures_quoted(spell["summary"])}
    if is_given:
        situation.leave_out(spell, "The difficulty that was given counts in place of its own.")


def _what_to_roll(casting: Casting) -> str:
    if not casting.chance:
        return "Cannot be cast"
    if casting.target is None:
        return "Needs no roll"
    is_sure = casting.target <= casting.dice
    return "Any roll casts" if is_sure else f"Roll {casting.target}+ on {casting.dice}D6"


def _with_target(result: Result[CastFindings], done: Strike) -> Result[CastFindings]:
    """Lead with the worst that can befall the target."""
    possible = [name for name in OUTCOMES[:0:-1] if done.outcomes.get(name)]
    name = next(iter((*possible, *done.effects)), OUTCOMES[-1])
    chance = written((done.outcomes | done.effects).get(name, 0))
    ends, effects = as_written(done.outcomes), as_written(done.effects)
    blocks = outcome_bars(ends, effects) if ends else [bars("What it does", effects)]
    rolls = f" Then: {done.words}." if done.words else ""
    return result._replace(
        summary=f"{result.summary}{rolls} In all: {label(name)} {percent(chance)} of the time.",
        chance=chance,
        chance_label=label(name),
        blocks=[*blocks, *result.blocks],
        note=f"Cast {percent(result.answer['pass'])} of the time",
    )


CAST = Calculator(
    "cast",
    "Casting",
    "Will this spell or prayer be cast, and what will it do to its target?",
    _fields,
    _run,
    companions=("melee", "shooting"),
    adapt=_adapt,
)
