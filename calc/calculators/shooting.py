"""One warrior's shots at one target."""

from ..effects.kits import kits_of
from ..effects.workings import Workings
from ..questions.answer_types import ShootingFindings
from ..questions.attacks import attack_findings, attack_result, shooting_fields
from ..questions.calculator import Calculator, Result
from ..questions.field import Field
from ..questions.loadouts import arm
from ..questions.question import Question
from ..rolls.shooting import shoot
from ..rulebook import Rules


def _offer_shots(field: Field, question: Question) -> Field:
    """Unfold the number of shots for a weapon that lets the shooter choose it."""
    if field.name != "shots":
        return field
    kits = kits_of(question.rules).named(question.values()["weapon"], ("weapon",))
    return field._replace(common=any("shots-allowed" in kit.own for kit in kits))


def _run(rules: Rules, question: Question, workings: Workings) -> Result[ShootingFindings]:
    armed = arm(rules, question.form, question.values(), workings)
    attack = shoot(rules, armed.values, workings)
    answer: ShootingFindings = {**attack_findings(attack), "shots": attack.count}
    return attack_result(attack, answer, "shot")._replace(loadouts=armed.switches)


SHOOTING_CALCULATOR = Calculator(
    "shooting",
    "Shooting",
    "What does this shot need, and will it put the target down?",
    shooting_fields,
    _run,
    companions=("rank-shooting", "melee", "compare-shooting", "darkness"),
    adapt=_offer_shots,
)
