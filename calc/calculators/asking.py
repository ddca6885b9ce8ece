"""The calculators by name, and turning a name and typed inputs into a question."""

from collections.abc import Iterable, Mapping

from ..errors import InputError
from ..inputs.field import as_text, quoted
from ..model import Json, Values
from ..rulebook import Rulebook
from . import choices
from .bottle import BOTTLE
from .comparing import COMPARE_MELEE, COMPARE_SHOOTING
from .darkness import DARKNESS
from .describing import described_fields, options_of
from .duel import DUEL
from .gang import GANG
from .hazards import HAZARDS
from .psychology import PSYCHOLOGY
from .question import Form, Question
from .ranking import RANK_MELEE, RANK_SHOOTING
from .spec import Calculator
from .weapons import MELEE_CALCULATOR, SHOOTING_CALCULATOR

CALCULATORS = {
    calculator.name: calculator
    for calculator in (
        *(DARKNESS, SHOOTING_CALCULATOR, MELEE_CALCULATOR, BOTTLE, PSYCHOLOGY, HAZARDS),
        *(DUEL, GANG, RANK_MELEE, RANK_SHOOTING, COMPARE_MELEE, COMPARE_SHOOTING),
    )
}

Packs = Iterable[str] | str | None
Rulings = Mapping[str, str] | None


def describe(
    rulebook: Rulebook,
    name: str,
    inputs: Values | None = None,
    rules: Packs = None,
    rulings: Rulings = None,
) -> Json:
    """Return a calculator's form: the inputs that bear on those given, and what each accepts."""
    question = ask(rulebook, name, inputs or {}, rules, rulings, forgiving=True)
    return description_of(question, packs_chosen=rules is not None)


def description_of(question: Question, packs_chosen: bool) -> Json:
    """Return the form for a question that has been read already."""
    calculator, rulebook = CALCULATORS[question.form.calculator], question.rules.rulebook
    fields = described_fields(calculator, question)
    if calculator is HAZARDS and not packs_chosen:
        # Picking a hazard turns its pack on, so every pack's are on offer.
        anything = ask(rulebook, calculator.name, {}, rulebook.packs)
        fields[0]["options"] = options_of(anything, anything.form.fields["hazard"])
    return {
        "name": calculator.name,
        "title": calculator.title,
        "purpose": calculator.purpose,
        "rules": list(question.rules.packs),
        "companions": list(calculator.companions),
        "fields": fields,
    }


def ask(
    rulebook: Rulebook,
    name: str,
    inputs: Values,
    rules: Packs = None,
    rulings: Rulings = None,
    forgiving: bool = False,
) -> Question:
    """Return a calculator's inputs as clean values, with the rules in force."""
    calculator = _calculator(name)
    if isinstance(rules, str):
        rules = [pack.strip() for pack in rules.split(",") if pack.strip()]
    packs = _default_packs(rulebook, calculator, inputs) if rules is None else rules
    in_force = rulebook.choose(packs, rulings)
    form = in_force.derived(
        ("form", calculator.name),
        lambda: Form(in_force, calculator.name, calculator.fields(in_force)),
    )
    question = Question(in_force, form, inputs, forgiving)
    if rules is None and rulebook.default_packs is None:
        question.unchosen = in_force.packs[1:]
    return question


def _calculator(name: str) -> Calculator:
    calculator = CALCULATORS.get(str(name).strip().lower())
    if calculator is None:
        problem = f"there is no calculator {quoted(name)}. Use {', '.join(CALCULATORS)}."
        raise InputError("calculator", problem)
    return calculator


def _default_packs(rulebook: Rulebook, calculator: Calculator, inputs: Values) -> list[str]:
    packs = rulebook.default_packs
    if packs is None:
        every = rulebook.packs.values()
        packs = [pack["id"] for pack in every if calculator.name in pack.get("default_for", ())]
    if calculator is HAZARDS and inputs.get("hazard"):
        # Without a club's choice, a hazard is met under its own pack alone.
        packs = rulebook.default_packs or []
        rules, name = rulebook.choose(packs), as_text(inputs["hazard"])
        if not choices.find(rules, "hazard", name):
            hazard = choices.find_unused(rules, "hazard", name)
            return [*packs, hazard["pack"]] if hazard else list(rulebook.packs)
    return packs
