"""The calculators by name, and turning a name and typed inputs into a question."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from ..calculators import CALCULATORS
from ..errors import InputError
from ..questions import choices
from ..questions.answer_types import Findings, FormDescription
from ..questions.calculator import Calculator
from ..questions.field import as_text, quoted
from ..questions.question import Form, Question
from ..rulebook import Rulebook, Rules
from ..rulebook.values import Typed
from .describing import described_fields, options_of

Packs = Iterable[str] | str | None
Rulings = Mapping[str, str] | None


class SetUp(TypedDict, total=False):
    """What every page's request says of the rules.

    A link names every pack, so the request says outright if the reader's game is ``unchosen``.
    """

    rules: list[str] | None
    on: list[str]
    off: list[str]
    rulings: dict[str, str] | None
    unchosen: bool


def describe(
    rulebook: Rulebook,
    name: str,
    inputs: Typed | None = None,
    rules: Packs = None,
    rulings: Rulings = None,
) -> FormDescription:
    """Return a calculator's form: the inputs that bear on those given, and what each accepts."""
    question = ask(rulebook, name, inputs or {}, rules, rulings, forgiving=True)
    return description_of(question, every_pack=rules is None)


def description_of(question: Question, every_pack: bool, brief: bool = False) -> FormDescription:
    """Return the form for a question that has been read already."""
    calculator, rulebook = CALCULATORS[question.form.calculator], question.rules.rulebook
    fields = described_fields(calculator, question, brief)
    for field in fields:
        if every_pack and field["name"] == calculator.brings_pack:
            anything = ask(rulebook, calculator.name, {}, rulebook.packs)
            every = options_of(anything, anything.form.fields[field["name"]])
            # One that another pack replaces is still on offer while that pack is off.
            options = {each["id"]: each for each in (*every, *field["options"])}
            field["options"] = sorted(options.values(), key=lambda each: each["label"].casefold())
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


def requested_packs(
    rulebook: Rulebook, name: str, request: SetUp, inputs: Typed | None = None
) -> list[str]:
    """Return a page's whole game, or else its calculator's own packs with some switched."""
    if (chosen := request.get("rules")) is not None:
        return list(chosen)
    usual = _default_packs(rulebook, _calculator(name), inputs or {})
    on, off = request.get("on", []), request.get("off", [])
    return [*(pack for pack in usual if pack not in on and pack not in off), *on]


def unchosen_packs(
    rulebook: Rulebook, name: str, request: SetUp, inputs: Typed | None = None
) -> tuple[str, ...]:
    """Return the packs of a page that are on only because its calculator starts with them."""
    is_open = request.get("unchosen", request.get("rules") is None)
    if not is_open or rulebook.default_packs is not None:
        return ()
    usual = _default_packs(rulebook, _calculator(name), inputs or {})
    packs = requested_packs(rulebook, name, request, inputs)
    return tuple(pack for pack in packs if pack in usual and pack not in request.get("on", ()))


def _calculator(name: str) -> Calculator[Findings]:
    calculator = CALCULATORS.get(str(name).strip().lower())
    if calculator is None:
        problem = f"there is no calculator {quoted(name)}. Use {', '.join(CALCULATORS)}."
        raise InputError("calculator", problem)
    return calculator


def _default_packs(
    rulebook: Rulebook, calculator: Calculator[Findings], inputs: Typed
) -> list[str]:
    packs = rulebook.default_packs
    if packs is None:
        every = rulebook.packs.values()
        packs = [pack["id"] for pack in every if calculator.name in pack.get("default_for", ())]
    if name := as_text(inputs.get(source := calculator.brings_pack) or ""):
        # Without a club's choice, it is met under its own pack alone.
        packs = rulebook.default_packs or []
        rules = rulebook.choose(packs)
        if not choices.find(rules, source, name):
            entry = choices.find_unused(rules, source, name)
            return [*packs, entry["pack"]] if entry else list(rulebook.packs)
    return packs
