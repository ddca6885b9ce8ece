"""One warrior's blows against one target, in one round."""

from ..effects.workings import Workings
from ..questions.answer_types import MeleeFindings
from ..questions.attacks import attack_findings, attack_result, melee_fields
from ..questions.calculator import Calculator, Result
from ..questions.hands import hands_answer, head_by_hand
from ..questions.loadouts import arm
from ..questions.question import Question
from ..rolls.melee import strike
from ..rulebook import Rules


def _run(rules: Rules, question: Question, workings: Workings) -> Result[MeleeFindings]:
    armed = arm(rules, question.form, question.values(), workings)
    attack = strike(rules, armed.values, workings)
    answer: MeleeFindings = {
        **attack_findings(attack),
        "attacks": attack.count,
        "initiative": attack.situation.whole("initiative"),
        "strike_order": attack.situation.whole("strike-order"),
        "hands": hands_answer(rules, attack),
    }
    head_by_hand(workings, [attack])
    return attack_result(attack, answer, "attack")._replace(loadouts=armed.switches)


MELEE_CALCULATOR = Calculator(
    "melee",
    "Close combat",
    "What do these attacks need, and will they put the target down?",
    melee_fields,
    _run,
    companions=("rank-melee", "duel", "gang", "compare-melee"),
)
