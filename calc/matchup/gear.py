"""What the rules in force make of a warrior's gear, whoever the target is."""

from collections.abc import Iterator

from ..answers.asking import form_of
from ..effects.kits import kits_of
from ..effects.workings import Workings
from ..errors import WyrdlightError
from ..questions.question import Question
from ..questions.ways_to_arm import Hands
from ..rolls.melee import strike
from ..rulebook import Rules
from ..rulebook.clauses import read_clause
from ..rulebook.values import Value, Values, names_in
from ..warband.warrior import TYPES

MELEE = "melee"


def spent(rules: Rules, own: Values) -> dict[str, Value]:
    """Return the inputs that a warrior's own rules take in place of a duel's ``has-struck``."""
    fields = form_of(rules, MELEE).fields
    alike = (facts for facts in _alternatives(rules, own) if "has-struck" in facts)
    return {name: True for facts in alike for name in facts if name in fields}


def _alternatives(rules: Rules, own: Values) -> Iterator[list[str]]:
    """Yield the facts that are joined by ``or``, for each condition of all that a warrior has."""
    names = (name for held in ("owns", *TYPES) for name in names_in(own, held))
    types = (*TYPES["equipment"], *TYPES["skills"])
    kits = (kit for name in names for kit in kits_of(rules).named(name, types))
    for effect in (e for kit in kits for of in kit.entries.values() for e in of.get("effects", ())):
        for clause in (*effect.get("when", ()), *effect.get("unless", ())):
            yield [a.name for a in read_clause(clause) if a.kind == "fact" and not a.negated]


def barred(rules: Rules, own: Values) -> dict[str, str]:
    """Return why a warrior may not fight with a close-combat weapon that it owns, by its name."""
    found = {}
    for name in dict.fromkeys(names_in(own, "owns")):
        weapon = rules.find("weapon", name)
        if not weapon or weapon["kind"] != MELEE:
            continue
        try:
            values = Question(rules, form_of(rules, MELEE), own).values()
            attack = strike(rules, {**values, **Hands(name).inputs()}, Workings(is_worded=False))
        except WyrdlightError:
            # The warrior's cells say what is wrong.
            continue
        if not attack.allowed:
            found[weapon["name"]] = attack.words
    return found
