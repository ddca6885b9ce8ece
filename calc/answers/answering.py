"""From typed inputs to a whole answer."""

from typing import cast

from ..calculators import CALCULATORS
from ..effects.workings import Workings
from ..errors import WyrdlightError
from ..questions import reasons
from ..questions.answer_types import Answer, Findings
from ..questions.calculator import Calculator, Own
from ..questions.question import Question
from ..rulebook import Rulebook
from ..rulebook.values import Typed
from .asking import Packs, Rulings, ask
from .caveats import caveats, holding
from .dependence import LOADOUT_KEYS, dependence
from .house_rules import beside_the_base_game

ANSWER_FORMAT = 1


def calculate_typed(
    rulebook: Rulebook,
    calculator: Calculator[Own],
    inputs: Typed,
    rules: Packs = None,
    rulings: Rulings = None,
) -> Answer[Own]:
    """Return the answer of a calculator that is known beforehand, without ``depends_on``."""
    answer = calculate(rulebook, calculator.name, inputs, rules, rulings, alternatives=False)
    return cast("Answer[Own]", answer)


def calculate(
    rulebook: Rulebook,
    name: str,
    inputs: Typed,
    rules: Packs = None,
    rulings: Rulings = None,
    alternatives: bool = True,
) -> Answer[Findings]:
    """Return a calculator's answer, as plain data.

    Args:
        rules: The packs that are on. Without them, the club's or the calculator's defaults.
        alternatives: Whether to work out ``depends_on``, which takes a run for each option.

    Raises:
        InputError: For an input, pack or ruling that cannot be used.
    """
    question = ask(rulebook, name, inputs, rules, rulings)
    answer, consulted = answer_to(question)
    if alternatives:
        calculator = CALCULATORS[question.form.calculator]
        found = (
            dependence(calculator, question, each, answer["answer"], answer["display"])
            for each in consulted
        )
        answer["depends_on"] += filter(None, found)
    return answer


def answer_to(question: Question) -> tuple[Answer[Findings], list[str]]:
    """Return an answer with ``depends_on`` left empty, and the rulings that it may depend on."""
    calculator = CALCULATORS[question.form.calculator]
    in_force, workings = question.rules, Workings()
    try:
        result = calculator.run(in_force, question, workings)
    except RecursionError:
        raise WyrdlightError(
            "The packs' effects depend on each other too deeply. Shorten the chain."
        ) from None
    own_summary = result.summary
    result, base_game = beside_the_base_game(question, workings, result)
    warnings = caveats(question, workings, not calculator.tries_every_weapon)
    switches = list(result.loadouts)
    held = "" if calculator.tries_every_weapon else holding(switches)
    summary = " ".join([result.summary + held, *(each.sentence for each in warnings)])
    assumed = [*reasons.assumed(in_force, workings), *filter(None, (w.assumed for w in warnings))]
    listed = {LOADOUT_KEYS[each["side"]]: each["options"] for each in switches}
    answer: Answer[Findings] = {
        "format": ANSWER_FORMAT,
        "calculator": calculator.name,
        "inputs": question.as_json(),
        "rules": list(in_force.packs),
        "rulings": dict(in_force.options),
        "answer": {**result.answer, **listed},
        "summary": summary,
        "trace": reasons.trace(in_force, workings),
        "not_calculated": reasons.lines(reasons.not_calculated(question, workings)),
        "not_applied": reasons.lines(reasons.not_applied(question, workings)),
        "assumed": reasons.lines(assumed),
        "depends_on": [],
        "base_game": base_game,
        "display": {
            "headline": result.headline,
            "chance": result.chance,
            "chance_label": result.chance_label,
            "note": result.note,
            "hands": list(result.hands),
            "blocks": list(result.blocks),
            "asides": list(result.asides),
            "own_summary": own_summary,
            "caveat": ". ".join(dict.fromkeys(each.brief for each in warnings)),
            "loadouts": switches,
        },
    }
    return answer, list(workings.rulings)
