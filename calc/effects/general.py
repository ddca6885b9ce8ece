"""The effects that are in play for everyone, sorted so that those with no bearing cost nothing."""

from ..rulebook import Rules
from ..rulebook.clauses import Atom
from ..rulebook.entries import Entry, WrittenEffect
from ..rulebook.kinds import every_effect
from ..rulebook.steps import STEPS
from .effect import Effect, Layer, add_to, is_general, light_effects
from .light import NEAREST_LIGHTS
from .vocabulary import ASKED, CONTEXTS, STATS, TOLD
from .wording import STEP_STATS

# Stats that start from another's value. Any other starts from the input of its own name.
STARTS_FROM = {
    "attack-strength": "own-strength",
    "own-strength": "strength",
    "target-test-fumble": "test-fumble",
    **dict.fromkeys(("trigger-tries", "table-tries", "test-tries"), "checks"),
}
WORKED_OUT = frozenset((*STARTS_FROM, *NEAREST_LIGHTS))
AUTOMATIC = [fact for step in STEPS.values() for fact in (step.passes, step.fails)]
ENGINES_NAMES = frozenset((*STATS, *ASKED, *STEP_STATS, *AUTOMATIC))


class General:
    """The general effects that can count in one context, such as that of a shot.

    Attributes:
        always: Those that have to be tested in every question.
        by_input: Those that need an input to be set, by that input.
        by_tag: Those that need somebody to hold something, by its tag.
        needed: Those tags, by who has to hold them.
        worked_out: The names whose value is never simply that of an input.
        blank: Each other name that the engine asks for.
    """

    def __init__(self, rules: Rules, context: frozenset[str]) -> None:
        self.always: Layer = {}
        self.by_input: dict[str, Layer] = {}
        self.by_tag: dict[str, Layer] = {}
        self.needed: dict[str, set[str]] = {}
        for entry in rules.derived("general", lambda: _with_general_effects(rules)):
            sort = rules.shared((entry["id"], context), lambda: _sorted(rules, entry, context))  # noqa: B023
            for effect, needs_input, needs_tag in sort:
                if needs_input:
                    add_to(self.by_input.setdefault(needs_input, {}), effect)
                elif needs_tag:
                    add_to(self.by_tag.setdefault(needs_tag.other, {}), effect)
                    self.needed.setdefault(needs_tag.name, set()).add(needs_tag.other)
                else:
                    add_to(self.always, effect)
        self.worked_out = WORKED_OUT.union(self.always)
        self.blank = dict.fromkeys(ENGINES_NAMES - self.worked_out)


def general_of(rules: Rules, facts: frozenset[str]) -> General:
    """Return the general effects for the context that some facts tell."""
    context = facts.intersection(CONTEXTS)
    return rules.derived(context, lambda: General(rules, context))


def general_effects(rules: Rules, entry: Entry) -> list[Effect]:
    """Return those of an entry's effects that are in play for everyone."""

    def make() -> list[Effect]:
        own = (each for each in entry.get("effects", ()) if is_general(entry, each))
        return [Effect(rules, entry, written) for written in (*own, *light_effects(entry))]

    return rules.shared(("general", entry["id"]), make)


def written_effects(rules: Rules) -> list[tuple[Entry, WrittenEffect]]:
    """Return each effect of every pack with its entry, those of a table's rows among them."""

    def collect() -> list[tuple[Entry, WrittenEffect]]:
        having = (each for each in rules.patched.values() if "effects" in each or "rows" in each)
        return [(entry, effect) for entry in having for effect in every_effect(entry)]

    return rules.shared("written effects", collect)


def written_for_everyone(rules: Rules) -> list[tuple[Entry, WrittenEffect]]:
    """Return those of the written effects that nobody has to hold."""
    return rules.shared(
        "for everyone", lambda: [each for each in written_effects(rules) if is_general(*each)]
    )


def _with_general_effects(rules: Rules) -> list[Entry]:
    def every() -> set[str]:
        lights = {key for key, entry in rules.patched.items() if "radius" in entry["figures"]}
        return lights.union(entry["id"] for entry, _ in written_for_everyone(rules))

    having = rules.shared("with general effects", every)
    return [entry for key, entry in rules.entries.items() if key in having]


def _sorted(
    rules: Rules, entry: Entry, context: frozenset[str]
) -> list[tuple[Effect, str, Atom | None]]:
    """Return each effect that a context allows, with an input and a tag that it needs, if any."""
    written = rules.shared("written", lambda: _written_names(rules))
    found = []
    for effect in general_effects(rules, entry):
        needs_input, needs_tag = "", None
        for condition in effect.conditions:
            fact, (atom, *others) = condition.fact, condition.atoms
            if fact in CONTEXTS and fact not in written:
                if (fact in context) is not condition.wanted:
                    break
            elif condition.wanted and not others and not atom.negated:
                is_input = atom.kind == "choice" or (fact and fact not in written)
                if is_input and atom.name not in TOLD and atom.name not in ENGINES_NAMES:
                    needs_input = needs_input or atom.name
                elif atom.kind == "holder":
                    needs_tag = needs_tag or atom
        else:
            found.append((effect, needs_input, needs_tag))
    return found


def _written_names(rules: Rules) -> set[str]:
    """Return every name whose value need not be that of an input."""
    names = {"shots", "has-light", "target-has-light"}
    for _, effect in written_effects(rules):
        names.add(effect.get("grant") or effect.get("change") or f"outcome-{effect.get('outcome')}")
    return names
