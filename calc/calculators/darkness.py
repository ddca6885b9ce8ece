"""Who sees whom, and what the dark does to each roll."""

from ..effects.situation import Situation
from ..effects.workings import Workings
from ..questions.answer_types import DarknessFindings
from ..questions.blocks import capitalised, table
from ..questions.calculator import Calculator, Result
from ..questions.field import Field, as_figure
from ..questions.form_fields import built_in, changed, with_declared
from ..questions.question import Question
from ..rolls.melee import MELEE
from ..rolls.shooting import SHOOTING
from ..rulebook import BASE_PACK, Rules
from ..rulebook.text import inches, show_figure
from ..rulebook.values import number_in

_NONE_ON = "No darkness rules are on"
_ROLLS = (
    ("Shooting", SHOOTING, "hit"),
    ("Close combat", MELEE, "hit"),
    ("Leadership", ("psychology",), "leadership-roll"),
)


def _fields(rules: Rules) -> list[Field]:
    common = "race distance initiative has-light target-has-light light-distance"
    rare = "profile target-race target-skills target-equipment own-light-distance"
    fields = changed(
        built_in(common, rare),
        distance={"default": 8},
    )
    return with_declared(rules, "darkness", fields)


def _run(rules: Rules, question: Question, workings: Workings) -> Result[DarknessFindings]:
    values = question.values()
    looking = Situation(rules, values, ("darkness",), workings)
    sees = not looking.holds("hidden")
    at_full_pace = not looking.holds("no-running")
    may_charge = not looking.holds("no-charge")
    modifiers = {
        name: Situation(rules, values, facts, workings, voice=f"{name}: ").share(stat, BASE_PACK)
        for name, facts, stat in _ROLLS
    }
    shooting, melee, leadership = modifiers.values()
    pace = looking.number("pace") if at_full_pace else 1
    spell_range = looking.number("spell-range")
    answer: DarknessFindings = {
        "sees": sees,
        "may_shoot": sees,
        "shooting_modifier": shooting,
        "melee_modifier": melee,
        "leadership_modifier": leadership,
        "silhouette": looking.holds("silhouette"),
        "lit": looking.holds("lit"),
        "target_lit": looking.holds("target-lit"),
        "may_run": at_full_pace and not any(map(looking.holds, ("enemy-near", "never-runs"))),
        "may_charge": may_charge,
        "full_charge": may_charge and at_full_pace,
        "pace": None if pace is None else as_figure(pace),
        "test_to_charge": looking.holds("test-to-charge"),
        "spell_range": None if spell_range is None else as_figure(spell_range),
    }
    looking.remark()
    _drop_echoes(workings)
    headline = "Sees a silhouette" if answer["silhouette"] else "Sees the target"
    headline = headline if sees else "Cannot see the target"
    felt = [f"{name.lower()} {show_figure(by, '+')}" for name, by in modifiers.items() if by]
    apart = inches(number_in(values, "distance") or 0)
    summary = f"{headline} at {apart}: {', '.join(felt) or 'no modifiers'}."
    summary += " May not charge it." * (not may_charge)
    summary += " May run." if answer["may_run"] else " May not run."
    # Only a warrior whom the dark would otherwise slow is asked about the path.
    on_path = looking.asked("lit-path") and looking.holds("lit-path")
    blocks = [table("In this light", ("To do", "Here"), _rows(answer, on_path))]
    if not has_darkness(rules):
        return Result(answer, f"{summary} {_NONE_ON}.", headline, blocks=blocks, note=_NONE_ON)
    return Result(answer, summary, headline, blocks=blocks, note=_in_brief(answer))


def has_darkness(rules: Rules) -> bool:
    """Return whether a pack in force has rules for the dark."""
    return any(e["topic"] == "darkness" and e["pack"] != BASE_PACK for e in rules.entries.values())


def _drop_echoes(workings: Workings) -> None:
    """Keep a reason that holds for every roll from being given again for each."""
    for rule, text in list(workings.trace):
        for name, _, _ in _ROLLS:
            workings.trace.pop((rule, f"{name}: {text}"), None)


def _in_brief(answer: DarknessFindings) -> str:
    modifiers = {
        "Shoot": answer["shooting_modifier"] * answer["may_shoot"],
        "Fight": answer["melee_modifier"],
        "Ld": answer["leadership_modifier"],
    }
    parts = [f"{name} {show_figure(by, '+')}" for name, by in modifiers.items() if by]
    charge = "full" if answer["full_charge"] else "short" if answer["may_charge"] else "no"
    run = "may run" if answer["may_run"] else "no run"
    return capitalised(", ".join([*parts, run, f"{charge} charge"]))


def _rows(answer: DarknessFindings, on_path: bool) -> list[tuple[str, str]]:
    def modified(by: int, what: str) -> str:
        return f"{show_figure(by, '+')} {what}" if by else "As usual"

    charge = f"{answer['pace']} × Movement" if answer["full_charge"] else "Movement only"
    charge += ", after a Leadership test" * answer["test_to_charge"]
    run = "Along the lit path" if on_path else "Yes"
    rows = [
        ("Shoot", modified(answer["shooting_modifier"], "to hit") if answer["may_shoot"] else "No"),
        ("Fight", modified(answer["melee_modifier"], "to hit")),
        ("Test", modified(answer["leadership_modifier"], "Leadership")),
        ("Run", run if answer["may_run"] else "No"),
        ("Charge", charge if answer["may_charge"] else "No"),
    ]
    if answer["spell_range"] is not None:
        rows.append(("Cast by sight", f"Up to {inches(answer['spell_range'])}"))
    return rows


DARKNESS = Calculator(
    "darkness",
    "Darkness",
    "Can this warrior see, shoot or run, and what does the dark do to its rolls?",
    _fields,
    _run,
    companions=("shooting", "melee"),
)
