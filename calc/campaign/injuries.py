"""The steps that play a pack's own results, the rolls that marks owe, and serious injuries."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from ..answers import calculate_typed
from ..answers.asking import form_of
from ..calculators.hazards import HAZARDS
from ..dice import roll
from ..effects.situation import Situation
from ..errors import InputError
from ..rolls.aftermath.deaths import death_risk, injury_rolls
from ..rolls.step import table_roll
from ..rolls.tables import row_outcome
from ..rolls.traps import row_treated_as
from ..rulebook import Rules
from ..rulebook.campaign import serving
from ..rulebook.entries import Entry, Mark, Row, SequenceStep
from ..rulebook.kinds import is_hazard
from ..rulebook.steps import TABLE, mark_role
from ..rulebook.text import fraction, label, percent
from ..warband.inputs import inputs_of
from ..warband.lights import has_light
from ..warband.record import Member
from .asking import Asking, Option, Question
from .results import Playing
from .rolling import roll_on, row_name
from .sitting import SPARED, Sitting, Task

_FATES = {
    "fit": "No harm",
    "injured": "Counts as out of action",
    "absent": "Misses the next battle",
    "dead": "Dead",
}


def own_results(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield a step's results for the warband, or for each warrior who meets its clauses."""
    if step.get("for") != "warrior":
        if sitting.holds(step):
            yield Task("", partial(Playing(sitting).entry, step))
        return
    for member in sitting.warriors:
        if sitting.holds(step, member):
            yield Task(str(member["id"]), partial(Playing(sitting, member).entry, step), (member,))


def marks(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the roll for each mark that a warrior was given."""
    for member in sitting.warriors:
        showing = sitting.showing(member)
        for name in dict.fromkeys(showing["marks"] if showing else ()):
            play = partial(_mark, sitting, step, member, name)
            yield Task(f"{member['id']}.{name[:80]}", play, (member,))


def _ruled(rules: Rules, name: str) -> tuple[Mark, Entry | None]:
    if effect := Situation(rules, {}).claim(mark_role(name)):
        return effect.written["mark"], rules.current(effect.written.get("entry", effect.id))
    return {"name": name, "label": label(name).capitalize()}, None


def _mark(sitting: Sitting, step: SequenceStep, member: Member, name: str) -> Asking[None]:
    mark, rule = _ruled(sitting.rules, name)
    playing = Playing(sitting, member)
    if rule and not is_hazard(rule) and any("results" in e for e in (rule, *rule.get("rows", ()))):
        yield from playing.entry(rule)
        return
    called = mark.get("roll") or (rule["name"] if rule else mark["label"])
    question = Question("mark", f"{member['name']}: {called}", rule["id"] if rule else "")
    outcome, row = yield from _outcome(sitting, member, rule, question)
    if rule and row and "results" in row:
        yield from playing.row(rule, row)
    else:
        fate = mark.get("fates", {}).get(outcome, outcome)
        yield from playing.results(step.get("results", ()), step, None, frozenset((fate,)))


def _outcome(
    sitting: Sitting, member: Member, rule: Entry | None, question: Question
) -> Asking[tuple[str, Row | None]]:
    """Ask how a mark's roll comes out: by its dice where it is a plain table, or else by name."""
    rules = sitting.rules
    hint = " ".join(sitting.words(e, rule) for e in rule.get("missing", ())) if rule else ""
    options = [Option(*each) for each in _FATES.items()]
    rows = {row_outcome(rule, n): row for n, row in enumerate(rule.get("rows", ()))} if rule else {}
    if rule and is_hazard(rule):
        given = inputs_of(rules, member, HAZARDS.name) | {"hazard": rule["id"]}
        if has_light(rules, member) and "has-light" in form_of(rules, HAZARDS.name).fields:
            given["has-light"] = True
        try:
            answer = calculate_typed(rules.rulebook, HAZARDS, given, rules.packs, rules.options)
        except InputError as error:
            hint = f"The chances cannot be worked out: {error.problem}"
        else:
            chances = {key: fraction(p) for key, p in answer["answer"]["outcomes"].items()}
            hint = " ".join(line["text"] for line in answer["trace"])
            situation = Situation(rules, given, ("hazards",))
            if rule["procedure"] == "table" and (reads := _reading(situation, rule, chances)):
                asked = question._replace(hint=hint)
                row = yield from roll_on(sitting, rule, asked, member, reads=reads.__getitem__)
                assert row
                return row_outcome(rule, rule["rows"].index(row)), row
            hint = f"{answer['display']['headline']}. {hint}"
            options = [
                Option(
                    key,
                    row_name(sitting, rule, rows[key]) if key in rows else label(key).capitalize(),
                    chance=p,
                )
                for key, p in chances.items()
                if p
            ]
    chosen = yield question._replace(options=options, hint=hint)
    sitting.say(f"{question.title}: {next(e.name for e in options if e.value == chosen)}.")
    return chosen, rows.get(chosen)


def _reading(situation: Situation, table: Entry, chances: dict[str, Fraction]) -> dict[int, int]:
    """Return the row of each natural roll, if one roll gives the calculator's own chances."""
    how, treated = table_roll(situation, TABLE), row_treated_as(situation, table)
    odds = roll(table["dice"])
    reads = {natural: treated(how.reads(table, natural)) for natural in odds.weights}
    ends = odds.map(lambda natural: row_outcome(table, reads[natural]))
    return reads if all(ends.chance_of(key) == p for key, p in chances.items()) else {}


def injuries(sitting: Sitting, step: SequenceStep) -> Iterator[Task]:
    """Yield the roll of each warrior who went out of action."""
    for member in sitting.warriors:
        is_hurt = sitting.is_out(member) and not sitting.jotted(SPARED, member)
        if is_hurt and sitting.holds(step, member):
            yield Task(str(member["id"]), partial(_injury, sitting, member), (member,))


def _injury(sitting: Sitting, member: Member) -> Asking[None]:
    known = sitting.known(member)
    as_hero, rerolls = sitting.injury_roll(member)
    table = serving(sitting.rules, "hero-injuries" if as_hero else "henchman-injuries")
    if table is None:
        sitting.by_hand(f"{member['name']} owes an injury roll, but these rules have no table.")
        return
    playing = Playing(sitting, member)
    barred: list[int] = []
    while True:
        hint = _risk(sitting, as_hero, rerolls, known)
        question = Question("injury", f"{member['name']}: serious injury", hint=hint)
        row = yield from roll_on(sitting, table, question, member, barred)
        if row is None:
            return
        if rerolls > 0:
            options = (
                Option("keep", f"Keep {row_name(sitting, table, row)}"),
                Option("again", "Roll again", _risk(sitting, as_hero, rerolls - 1, known)),
            )
            title = f"{member['name']} may roll again"
            if (yield Question("reroll", title, table["id"], options=options)) == "again":
                rerolls -= 1
                continue
        if not (yield from playing.row(table, row)):
            return
        barred.append(table["rows"].index(row))


def _risk(sitting: Sitting, as_hero: bool, rerolls: int, known: set[str]) -> str:
    least, most = death_risk(injury_rolls(sitting.rules, as_hero, rerolls, known))
    worst = f", or {percent(most)} if all that follows goes badly" * (most != least)
    return f"The chance of death is {percent(least)}{' with a reroll' * (rerolls > 0)}{worst}."
