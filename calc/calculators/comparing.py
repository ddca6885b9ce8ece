"""One attacker against several targets, side by side."""

from collections.abc import Callable, Sequence
from functools import partial

from ..effects.workings import Workings
from ..questions import choices
from ..questions.answer_types import Cell, ComparisonFindings, LoadoutSwitches, TargetFindings
from ..questions.attacks import OUT_OF_ACTION, attack_findings, melee_fields, shooting_fields
from ..questions.blocks import chance_cell, table
from ..questions.calculator import Calculator, Result, not_allowed
from ..questions.catalogue import BUILT_IN, TARGET
from ..questions.field import Field
from ..questions.form_fields import prefixed
from ..questions.hands import hands_differ, head_by_hand
from ..questions.loadouts import arm
from ..questions.question import Question
from ..questions.ways_to_arm import Hands, in_words
from ..rolls.attack import Attack
from ..rolls.melee import strike
from ..rolls.shooting import shoot
from ..rulebook import Rules
from ..rulebook.text import fraction, percent
from ..rulebook.values import Values, name_in, names_in

_OTHERS = {"b-": "Second target", "c-": "Third target", "d-": "Fourth target"}
_FIRST = "The form's target"


def _fields(attack_fields: Callable[[Rules], list[Field]], rules: Rules) -> list[Field]:
    fields = attack_fields(rules)
    standard = [p for p in rules.of_type("profile") if choices.is_default(rules, p)]
    names = tuple(choices.public_name(rules, profile) for profile in standard)
    own = [f._replace(inherits=True) for f in fields if f.group == TARGET and not f.owners]
    others = [field for prefix, group in _OTHERS.items() for field in prefixed(own, prefix, group)]
    return [*fields, BUILT_IN["targets"]._replace(default=names, common=True), *others]


def _targets(question: Question) -> list[tuple[str, Values]]:
    first = question.values()
    targets: list[tuple[str, Values]] = [(name_in(first, "target-name") or _FIRST, first)]
    targets += [
        (name_in(question.given, prefix + "target-name") or name, question.values(prefix))
        for prefix, name in _OTHERS.items()
        if question.has_side(prefix)
    ]
    for name in names_in(first, "targets"):
        if profile := question.rules.find("profile", name):
            plain = {"target-race": question.form.defaults["target-race"], "target-profile": name}
            targets.append(
                (profile["name"], first | plain | question.form.fills("target-profile", name))
            )
    return targets


def _run(
    attacking: Callable[[Rules, Values, Workings], Attack],
    rules: Rules,
    question: Question,
    workings: Workings,
) -> Result[ComparisonFindings]:
    rows: list[TargetFindings] = []
    attacks = []
    switches: list[LoadoutSwitches] = []
    labels = []
    for number, (name, unarmed) in enumerate(_targets(question)):
        record = workings.aside() if number else workings
        values, ways = arm(rules, question.form, unarmed, record)
        switches += ways
        attacks.append(attacking(rules, values, record))
        held = Hands(name_in(values, "weapon") or None, name_in(values, "off-hand") or None)
        found = attack_findings(attacks[-1])
        rows.append({"target": name, "weapon": held.weapon, "off_hand": held.off_hand, **found})
        is_chosen = unarmed["owns"] and not unarmed["weapon"]
        labels.append(f"{name} (use {in_words(rules, held).lower()})" if is_chosen else name)
        workings.assumed |= record.assumed
        workings.left_out |= record.left_out
    head_by_hand(workings, attacks[:1])
    open_to = [row for row in rows if row["allowed"]]
    answer: ComparisonFindings = {"targets": rows}
    if not open_to:
        return not_allowed(answer, attacks[0].words)._replace(loadouts=switches)
    cells: list[Sequence[Cell]] = [
        (label, chance_cell(row["hit"]), chance_cell(row["outcomes"][OUT_OF_ACTION]))
        if row["allowed"]
        else (label, "Not allowed", attack.words)
        for label, row, attack in zip(labels, rows, attacks, strict=True)
    ]
    easiest = max(open_to, key=lambda row: fraction(row["outcomes"][OUT_OF_ACTION]))
    chance = easiest["outcomes"][OUT_OF_ACTION]
    headline = f"Easiest: {easiest['target']}"
    summary = f"{headline}, out of action {percent(chance)} of the time."
    hit = "First attack hits" if any(map(hands_differ, attacks)) else "Hit"
    blocks = [table("Side by side", ("Target", hit, "Out of action"), cells)]
    return Result(
        {"targets": rows}, summary, headline, chance, "out of action", blocks, loadouts=switches
    )


COMPARE_MELEE = Calculator(
    "compare-melee",
    "Compare targets in close combat",
    "One warrior's attacks against several targets, side by side.",
    partial(_fields, melee_fields),
    partial(_run, strike),
    companions=("melee",),
)
COMPARE_SHOOTING = Calculator(
    "compare-shooting",
    "Compare targets for a shot",
    "One warrior's shots against several targets, side by side.",
    partial(_fields, shooting_fields),
    partial(_run, shoot),
    companions=("shooting",),
)
