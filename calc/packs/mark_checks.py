"""Finding marks that the battle tracker would never offer, or would settle wrongly."""

from collections.abc import Iterator
from typing import cast

from ..battle.state import INJURY
from ..battle.wording import MARK_WORDS
from ..questions.catalogue import BUILT_IN
from ..rolls.plan import OUTCOMES
from ..rulebook import Rulebook
from ..rulebook.clauses import read_clause
from ..rulebook.entries import Entry, Hazard, WrittenEffect
from ..rulebook.kinds import every_effect
from ..rulebook.steps import mark_role
from .nodes import Fault, Steps
from .problems import quote, suggest


def mark_problems(
    rulebook: Rulebook, owner: Entry, path: Steps, effect: WrittenEffect
) -> Iterator[Fault]:
    """Yield what is wrong with an effect that declares a mark."""
    mark, here = effect["mark"], (*path, "mark")
    rolled = rulebook.upgraded.get(effect.get("entry", ""), owner)
    inputs = (each for entry in rulebook.entries.values() for each in entry.get("inputs", ()))
    not_flags = (each["name"] for each in inputs if each.get("kind", "flag") != "flag")
    if mark["name"] in {INJURY, *MARK_WORDS, *BUILT_IN, *not_flags}:
        yield (*here, "name"), f"the name {quote(mark['name'])} is taken.", "Choose another."
    if effect["use"] != mark_role(mark["name"]):
        yield here, '"mark" does not go with "use".', "Make one item of each."
    if path[0] == "rows":
        yield here, "a row cannot declare a mark.", "Move it to the entry's own effects."
    if "rows" in rolled and rolled["type"] != "hazard":
        advice = f'Move {quote(rolled["name"])} under "hazards", with "procedure: table".'
        yield here, "the tracker rolls only on a hazard's rows.", advice
    for key, clauses in (("when", effect.get("when", ())), ("unless", effect.get("unless", ()))):
        atoms = (atom for clause in clauses for atom in read_clause(clause))
        if any(atom.kind != "ruling" for atom in atoms):
            yield (*path, key), "a mark is offered for every model.", "Name only rulings here."
    outcomes = _outcomes(rolled)
    for name in mark.get("fates", ()):
        if name not in outcomes:
            message = f"{quote(rolled['name'])} has no outcome {quote(name)}."
            advice = suggest(
                name, outcomes, 'Name the "outcome" of a row, or a result of its test.'
            )
            yield (*here, "fates", name), message, advice


def _outcomes(entry: Entry) -> set[str]:
    if entry["type"] != "hazard":
        return set()
    test = cast(Hazard, entry).get("test")
    ends = (*entry.get("rows", ()), *every_effect(entry))
    named = {each["outcome"] for each in ends if "outcome" in each}
    return {*OUTCOMES, *named, *((test["pass"], test["fail"]) if test else ())}
