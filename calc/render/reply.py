"""Answers a calculator page's request with the HTML for each of its slots."""

from collections.abc import Iterator

from ..calculators import CALCULATORS
from ..calculators.answering import answer_to
from ..calculators.asking import ask, description_of
from ..calculators.dependence import dependence
from ..calculators.question import Question
from ..errors import InputError, WyrdlightError
from ..links import typed
from ..model import BASE_PACK, Json
from ..rulebook import Rulebook
from . import answer as drawn
from .companions import companions
from .form import defaults, form, pack_switches, shape

_NAMED_KINDS = ("flag", "choice", "list")


def handle(rulebook: Rulebook, request: Json) -> Json:
    """Return what a page needs to show one question and its answer.

    The request has ``name`` and ``inputs`` as typed, and may have ``rules``, ``rulings``, the
    ``root`` of the site, and the ``shape`` of the form on show, which is then not sent again.

    The slot of rulings costs a run for each option, so it comes in steps that an edit can cut
    short: while a reply has ``more``, send that back with the request. A request with
    ``alternatives`` takes every step at once.
    """
    name, rules, root = request["name"], request.get("rules"), request.get("root", "")
    question = ask(rulebook, name, request["inputs"], rules, request.get("rulings"), forgiving=True)
    if request.get("more"):
        return _try_rulings(question, request["more"], 1, root)
    inputs = {key: text for key, text in request["inputs"].items() if key in question.form.fields}
    description = description_of(question, packs_chosen=rules is not None)
    reply: Json = {
        "packs": [pack for pack in question.rules.packs if pack != BASE_PACK],
        "shape": shape(description),
        "defaults": defaults(description),
        "ignored": [key for key in request["inputs"] if key not in inputs],
        "spellings": dict(_spellings(question, inputs)),
        "slots": {},
    }
    if reply["shape"] != request.get("shape"):
        reply["slots"]["packs"] = pack_switches(rulebook, description["rules"])
        reply["slots"]["form"] = form(description, question.given, question.rules)

    errors = list(_unreadable(question, inputs))
    if not errors:
        try:
            answered = _answer(question, bool(request.get("alternatives")), root)
            return reply | answered | {"slots": reply["slots"] | answered["slots"]}
        except WyrdlightError as error:
            errors = [error]
    problems = [_problem(error, question) for error in errors]
    summary = " ".join(filter(None, (problems[0]["label"], problems[0]["text"])))
    is_asking = problems[0]["input"] and problems[0]["input"] not in inputs
    state = "asking" if is_asking else "invalid"
    return reply | {"state": state, "summary": summary, "problems": problems}


def _answer(question: Question, alternatives: bool, root: str) -> Json:
    answer, consulted = answer_to(question)
    progress = {"left": consulted, "found": [], **{k: answer[k] for k in ("answer", "summary")}}
    reply = _try_rulings(question, progress, len(consulted) * alternatives, root)
    reply["slots"] |= {
        "headline": drawn.headline(answer),
        "charts": drawn.charts(answer, root),
        "companions": companions(question, root),
        "reasons": drawn.reasons(answer, question.rules.rulebook, root),
    }
    return reply | {"state": "live", "summary": answer["summary"], "problems": []}


def _try_rulings(question: Question, progress: Json, count: int, root: str) -> Json:
    """Try the next few rulings. Return their slot if none is left, or else how to go on."""
    calculator, left = CALCULATORS[question.form.calculator], progress["left"]
    tried = (dependence(calculator, question, name, progress["answer"]) for name in left[:count])
    found = [*progress["found"], *filter(None, tried)]
    if left[count:]:
        return {"slots": {}, "more": progress | {"left": left[count:], "found": found}}
    return {"slots": {"rulings": drawn.rulings(found, progress["summary"], question.rules, root)}}


def _spellings(question: Question, inputs: Json) -> Iterator[tuple[str, str]]:
    """Yield the ids for names in a link, such as ``Long Bow``, so that the form can show them."""
    for key, value in question.given.items():
        if key in inputs and question.form.fields[key].kind in _NAMED_KINDS:
            # A list that lost a skill of a pack that is off stays, so the answer can say so.
            is_whole = not isinstance(value, tuple) or (value and not question.unused)
            if is_whole and typed(value) != inputs[key]:
                yield key, typed(value)


def _unreadable(question: Question, inputs: Json) -> Iterator[WyrdlightError]:
    """Yield an error for every bad input, where the calculation would stop at the first."""
    for key, text in inputs.items():
        if key not in question.given:
            try:
                Question(question.rules, question.form, {key: text})
            except InputError as error:
                yield error


def _problem(error: WyrdlightError, question: Question) -> Json:
    field = question.form.fields.get(error.name) if isinstance(error, InputError) else None
    if field is None or not isinstance(error, InputError):
        return {"input": "", "label": "", "text": str(error)}
    whose = f"{field.group}, " if field.prefix or field.name.startswith("target-") else ""
    text = error.problem[:1].upper() + error.problem[1:]
    return {"input": field.name, "label": f"{whose}{field.label}:", "text": text}
