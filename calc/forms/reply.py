"""Answers a calculator page's request with the HTML for each of its slots."""

from collections.abc import Iterator
from math import inf

from ..answers.answering import answer_to
from ..answers.asking import ask, description_of, requested_packs, unchosen_packs
from ..answers.carrying import Carrier
from ..answers.dependence import dependence
from ..answers.outdated import outdated
from ..calculators import CALCULATORS
from ..errors import InputError, WyrdlightError
from ..questions import choices
from ..questions.answer_types import FormDescription
from ..questions.field import quoted
from ..questions.links import input_text, unpack_held
from ..questions.question import Question
from ..rolls.patience import OutOfTime, time_slice
from ..rulebook import BASE_PACK, Rulebook
from ..rulebook.values import Typed
from . import answer as drawn
from .choosing import arranged
from .companions import companions, tabs
from .form import dark_packs, defaults, fingerprint, form, pack_switches
from .loadouts import loadouts
from .markup import join
from .message_types import InputProblem, Progress, Reply, Request

# A long duel stops this often, so that a newer question can go first.
_SECONDS_AT_ONCE = 0.1
_NAMED_KINDS = ("flag", "choice", "list")


def handle(rulebook: Rulebook, request: Request) -> Reply:
    """Return what a page needs to show one question and its answer."""
    with time_slice(inf if "alternatives" in request else _SECONDS_AT_ONCE):
        return _reply(rulebook, request)


def _reply(rulebook: Rulebook, request: Request) -> Reply:
    root, question = request.get("root", ""), _question(rulebook, request)
    if progress := request.get("progress"):
        return _try_rulings(question, progress, 1, root)
    dropped = outdated(question, request["inputs"], request.get("before"))
    inputs = {key: text for key, text in request["inputs"].items() if key not in dropped}
    if dropped:
        question = _question(rulebook, {**request, "inputs": inputs})
    ignored = [key for key in inputs if key not in question.form.fields]
    inputs = {key: text for key, text in inputs.items() if key not in ignored}
    description = description_of(question, every_pack=True, brief=True)
    description["apart"] = bool(request.get("apart"))
    _offer_packs(question, description)
    description["fields"] = list(arranged(question, description["fields"], inputs).values())
    carrier = Carrier(question, unpack_held(request.get("held", "")))
    reply: Reply = {
        "packs": [pack for pack in question.rules.packs if pack != BASE_PACK],
        "fingerprint": fingerprint(description),
        "defaults": defaults(description),
        "ignored": ignored,
        "dropped": dropped,
        "spellings": dict(_spellings(question, inputs)),
        "tabs": tabs(question, carrier, request.get("tabs", {}), root),
        "slots": {"companions": companions(question, carrier, root)},
    }
    if reply["fingerprint"] != request.get("fingerprint"):
        switches = pack_switches(rulebook, description["rules"], description["apart"])
        is_about_the_dark = description["name"] == "darkness" and "tabs" not in request
        reply["slots"]["packs"] = join(
            switches, dark_packs(question.rules) if is_about_the_dark else None
        )
        reply["slots"]["form"] = form(description, question.given, question.rules)

    errors = list(_unreadable(question, inputs))
    if not errors:
        try:
            answered = _answer(question, bool(request.get("alternatives")), root)
            return {**reply, **answered, "slots": reply["slots"] | answered["slots"]}
        except OutOfTime:
            return {**reply, "state": "working"}
        except WyrdlightError as error:
            errors = [error]
    problems = [_problem(error, question, inputs) for error in errors]
    summary = " ".join(filter(None, (problems[0]["label"], problems[0]["text"])))
    is_asking = problems[0]["input"] and problems[0]["input"] not in inputs
    state = "asking" if is_asking else "invalid"
    return reply | {"state": state, "summary": summary, "problems": problems}


def _question(rulebook: Rulebook, request: Request) -> Question:
    name, packs = (
        request["name"],
        requested_packs(rulebook, request["name"], request, request["inputs"]),
    )
    question = ask(rulebook, name, request["inputs"], packs, request.get("rulings"), forgiving=True)
    question.unchosen = unchosen_packs(rulebook, name, request, request["inputs"])
    return question


def _offer_packs(question: Question, description: FormDescription) -> None:
    """Mark each input that needs a pack that is off, and keep what it names among its choices."""
    rules, fields = question.rules, question.form.fields
    chosen = {key: e for key, e in question.needs.items() if key not in question.given}
    if chosen:
        # There is no answer until the pack is on, so the form is the one that will then be there.
        packs = [*rules.packs, *(entry["pack"] for entry in chosen.values())]
        inputs = {**question.given, **{key: entry["id"] for key, entry in chosen.items()}}
        then = ask(rules.rulebook, description["name"], inputs, packs, forgiving=True)
        description["fields"] = description_of(then, every_pack=True, brief=True)["fields"]
    for field in description["fields"] if question.needs else ():
        if entry := question.needs.get(field["name"]):
            field["offer"] = entry["pack"], rules.rulebook.packs[entry["pack"]]["title"]
            names = {option["id"] for option in field["options"]}
            is_select = fields[field["name"]].source and "source" not in field
            if is_select and entry["slug"] not in names:
                field["options"] = [
                    *field["options"],
                    {"id": entry["slug"], "label": entry["name"]},
                ]


def _answer(question: Question, alternatives: bool, root: str) -> Reply:
    answer, consulted = answer_to(question)
    progress = Progress(
        left=consulted,
        found=[],
        answer=answer["answer"],
        summary=answer["summary"],
        display=answer["display"],
    )
    reply = _try_rulings(question, progress, len(consulted) * alternatives, root)
    reply["slots"] |= {
        "headline": drawn.headline(answer),
        "loadouts": loadouts(answer["display"]["loadouts"]),
        "charts": drawn.charts(answer, root),
        "reasons": drawn.reasons(answer, question.rules.rulebook, root),
    }
    return reply | {"state": "live", "summary": answer["summary"], "problems": []}


def _try_rulings(question: Question, progress: Progress, count: int, root: str) -> Reply:
    """Try the next few rulings. Return their slot if none is left, or else how to go on."""
    calculator, left = CALCULATORS[question.form.calculator], progress["left"]
    tried = (
        dependence(calculator, question, name, progress["answer"], progress["display"])
        for name in left[:count]
    )
    try:
        found = [*progress["found"], *filter(None, tried)]
    except OutOfTime:
        return {"slots": {}, "progress": progress}
    if left[count:]:
        return {"slots": {}, "progress": {**progress, "left": left[count:], "found": found}}
    return {"slots": {"rulings": drawn.rulings(found, progress["summary"], question.rules, root)}}


def _spellings(question: Question, inputs: Typed) -> Iterator[tuple[str, str]]:
    """Yield the ids for names in a link, such as ``Long Bow``, so that the form can show them."""
    for key, entry in question.needs.items():
        if key not in question.given and question.form.fields[key].kind == "choice":
            yield key, entry["slug"]
    for key, value in question.given.items():
        if key in inputs and question.form.fields[key].kind in _NAMED_KINDS:
            # A list that lost a skill of a pack that is off stays, so the answer can say so.
            is_whole = not isinstance(value, tuple) or (value and not question.unused)
            if is_whole and input_text(value) != inputs[key]:
                yield key, input_text(value)


def _unreadable(question: Question, inputs: Typed) -> Iterator[WyrdlightError]:
    """Yield an error for every bad input, where the calculation would stop at the first."""
    for key, text in inputs.items():
        if key not in question.given:
            try:
                Question(question.rules, question.form, {key: text})
            except InputError as error:
                yield error


def _problem(error: WyrdlightError, question: Question, typed_inputs: Typed) -> InputProblem:
    field = question.form.fields.get(error.name) if isinstance(error, InputError) else None
    if field is None or not isinstance(error, InputError):
        return {"input": "", "label": "", "text": str(error)}
    whose = f"{field.group}, " if field.prefix or field.name.startswith("target-") else ""
    text = error.problem[:1].upper() + error.problem[1:]
    # The command line's message lists ids, where a form has the names in its list.
    if field.source and field.name not in question.given and field.name in typed_inputs:
        entry = question.needs.get(field.name)
        unknown = f"{quoted(typed_inputs[field.name])} is not known here. Pick from the list."
        is_off = entry and field.kind == "choice"
        text = choices.needs_pack(question.rules, entry) if entry and is_off else unknown
    return {"input": field.name, "label": f"{whose}{field.label}:", "text": text}
