"""Links to the calculators that answer the next question, with the reader's inputs carried over."""

from ..calculators import CALCULATORS
from ..calculators.asking import ask
from ..calculators.question import Form, Question
from ..inputs.catalogue import TARGET
from ..links import calculator_address, query
from ..model import Json
from .markup import Html, tag

# In a duel, the warrior and the target of any other calculator become these two sides.
_OWN, _OTHER = "a-", "b-"


def companions(question: Question, root: str) -> Html:
    """Return a button for each companion. The page's script adds the packs if it must."""
    names = CALCULATORS[question.form.calculator].companions
    if not names:
        return Html()
    links = (_link(question, name, root) for name in names)
    return tag("section", tag("h3", "Ask next"), tag("p", links, class_="wl-row"))


def _link(question: Question, name: str, root: str) -> Html:
    form = ask(question.rules.rulebook, name, {}, question.rules.packs).form
    inputs = query(_carried(question, form))
    address = root + calculator_address(name, inputs)
    return tag("a", CALCULATORS[name].title, href=address, data_inputs=inputs, class_="wl-button")


def _carried(question: Question, to: Form) -> Json:
    given, origin = question.given, question.form
    if _has_sides(to):
        given = {_in_duel(name, origin, to): value for name, value in given.items()}
        given["charger"] = "a" if given.get("charging") else "b" if given.get("charged") else None
    elif _has_sides(origin):
        names = {_in_duel(name, to, origin): name for name in to.fields}
        given = {names[name]: value for name, value in given.items() if name in names}
    return {name: value for name, value in given.items() if name in to.fields}


def _has_sides(form: Form) -> bool:
    return "charger" in form.fields


def _in_duel(name: str, attack: Form, duel: Form) -> str:
    """Return what a duel calls one of an attack's inputs."""
    is_targets = name.startswith("target-") or attack.fields[name].group == TARGET
    sided = _OTHER + name.removeprefix("target-") if is_targets else _OWN + name
    is_shared = name in duel.fields and not duel.fields[name].unlisted
    return sided if sided in duel.fields and not is_shared else name
