"""Links to the calculators that answer the next question, each carrying the one on screen."""

from ..answers.carrying import Carried, Carrier
from ..calculators import CALCULATORS
from ..calculators.darkness import DARKNESS, has_darkness
from ..questions.links import calculator_address, pack_held, query
from ..questions.question import Question
from .markup import Html, tag
from .message_types import Tab


def companions(question: Question, carrier: Carrier, root: str) -> Html:
    """Return a button for each companion."""
    carried = {
        name: carrier.to(name)
        for name in CALCULATORS[question.form.calculator].companions
        if name != DARKNESS.name or has_darkness(question.rules)
    }
    if not carried:
        return Html()
    links = (
        tag(
            "a",
            CALCULATORS[name].title,
            href=_address(question, name, each, root),
            class_="wl-button",
        )
        for name, each in carried.items()
    )
    # The others leave out only what has no bearing on them. A duel is the same fight, begun afresh.
    lost = ", ".join(carried["duel"].left_out) if "duel" in carried else ""
    note = tag("p", f"A duel leaves out: {lost}.", class_="wl-help") if lost else None
    return tag("section", tag("h3", "Ask next"), tag("p", links, class_="wl-row"), note)


def tabs(
    question: Question, carrier: Carrier, presets: dict[str, dict[str, str]], root: str
) -> dict[str, Tab]:
    """Return the question as each of the calculators in a rule's page takes it."""
    found: dict[str, Tab] = {}
    for name, preset in presets.items():
        carried = carrier.to(name, preset)
        address = _address(question, name, carried, root)
        found[name] = {
            "inputs": carried.inputs,
            "held": pack_held(carried.held),
            "address": address,
        }
    return found


def _address(question: Question, name: str, carried: Carried, root: str) -> str:
    rules = question.rules
    asked = query(carried.inputs, rules.packs[1:], rules.options)
    return root + calculator_address(name, asked, carried.held)
