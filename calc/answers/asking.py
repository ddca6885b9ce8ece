"""The calculators by name, and turning a name and typed inputs into a question."""

from collections.abc import Iterable, Mapping

from ..calculators import CALCULATORS
from ..calculators.hazards import HAZARDS
from ..errors import InputError
from ..questions import choices
from ..questions.answer_types import FormDescription
from ..questions.calculator import Calculator
from ..questions.field import as_text, quoted
from ..questions.question import Form, Question
from ..rulebook import Rulebook, Rules
from ..rulebook.values import Typed
from ..untyped import Json
from .describing import described_fields, options_of

Packs = Iterable[str] | str | None
Rulings = Mapping[str, str] | None


def describe(
    rulebook: Rulebook,
    name: str,
    inputs: Typed | None = None,
    rules: Packs = None,
    rulings: Rulings = None,
) -> FormDescription:
    """Return a calculator's form: the inputs that bear on those given, and what each accepts."""
    question = ask(rulebook, name, inputs or {}, rules, rulings, forgiving=True)
    return description_of(question, every_hazard=rules is None)


def description_of(question: Question, every_hazard: bool) -> FormDescription:
    """Return the form for a question that has been read already."""
    calculator, rulebook = CALCULATORS[question.form.calculator], question.rules.rulebook
    fields = described_fields(calculator, question)
    if calculator is HAZARDS and every_hazard:
        anything = ask(rulebook, calculator.name, {}, rulebook.packs)
        every = options_of(anything, anything.form.fields["hazard"])
        # One that another pack replaces is still on offer while that pack is off.
        options = {each["id"]: each for each in (*every, *fields[0]["options"])}
        fields[0]["options"] = sorted(options.values(), key=lambda each: each["label"].casefold())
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
    inputs: Typed,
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
    question = Question(in_force, form_of(in_force, calculator.name), inputs, forgiving)
    if rules is None and rulebook.default_packs is None:
        question.unchosen = in_force.packs[1:]
    return question


def form_of(rules: Rules, name: str) -> Form:
    """Return a calculator's inputs under some rules."""
    return rules.derived(("form", name), lambda: Form(rules, name, CALCULATORS[name].fields(rules)))


def requested_packs(rulebook: Rulebook, name: str, request: Json) -> list[str]:
    """Return the packs of a page's request.

    They are its ``rules``. Where the reader has not chosen a whole game, they are the calculator's
    own, with those that were switched ``on`` or ``off`` one by one.
    """
    if request.get("rules") is not None:
        return list(request["rules"])
    usual = _default_packs(rulebook, _calculator(name), request.get("inputs", {}))
    on, off = request.get("on", []), request.get("off", [])
    return [*(pack for pack in usual if pack not in on and pack not in off), *on]


def unchosen_packs(rulebook: Rulebook, name: str, request: Json) -> tuple[str, ...]:
    """Return the packs of a page's request that are on only because a calculator starts with them.

    A link names every pack, so the request says outright if the reader's game is ``unchosen``.
    """
    is_open = request.get("unchosen", request.get("rules") is None)
    if not is_open or rulebook.default_packs is not None:
        return ()
    usual = _default_packs(rulebook, _calculator(name), request.get("inputs", {}))
    packs = requested_packs(rulebook, name, request)
    return tuple(pack for pack in packs if pack in usual and pack not in request.get("on", ()))


def _calculator(name: str) -> Calculator:
    calculator = CALCULATORS.get(str(name).strip().lower())
    if calculator is None:
        problem = f"there is no calculator {quoted(name)}. Use {', '.join(CALCULATORS)}."
        raise InputError("calculator", problem)
    return calculator


def _default_packs(rulebook: Rulebook, calculator: Calculator, inputs: Typed) -> list[str]:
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
