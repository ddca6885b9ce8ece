"""Effects, ready to apply: those that a pack writes, and those that a weapon's figures imply."""

from collections.abc import Iterable, Iterator

from ..dice import Odds
from ..rulebook import BASE_PACK, Rules
from ..rulebook.entries import Entry
from ..rulebook.text import plain
from ..untyped import Json
from .clauses import assumption, read_operand
from .conditions import Condition, conditions_of, in_order
from .stacking import OPERATIONS, Value, shown
from .vocabulary import WORDING

KINDS = ("change", "grant", "use", "forbid", "note", "leave_out", "inflict", "outcome")
# Entries of these types are in play whenever their pack is on.
EVERYWHERE = ("rule", "table", "equipment", "scenario")
# What a form asks for when the source has lost a weapon's figure.
SUPPLIED_BY = {"strength": "weapon-strength", "range": "weapon-range", "template": "template"}


class Effect:
    """One effect of one entry.

    Attributes:
        name: The stat, fact, role or outcome that it concerns.
        written: The effect as its pack has it. Copies under further conditions share it.
        rank: Its operation's place in the order of stacking.
        assumes: The figure that it rests on, if the source does not give it.
        worth_saying: The tests whose failure the reader would want to hear of.
    """

    def __init__(
        self, rules: Rules, entry: Entry, written: Json, also: Iterable[Condition] = ()
    ) -> None:
        self.entry = entry
        self.written = written
        self.kind = next(filter(written.__contains__, KINDS))
        self.name: str = written[self.kind]
        self.operation = next(filter(written.__contains__, OPERATIONS), "set")
        amount = written.get("needs", written.get(self.operation))
        self.operand = read_operand(amount, entry, rules.patched)
        self.rank = OPERATIONS.index(self.operation)
        implied = (entry, written["figure"]) if "figure" in written else None
        self.assumes = assumption(implied or self.operand.figure)
        self.per = read_operand(written["per"], entry, rules.patched) if "per" in written else None
        own = conditions_of(rules, entry, written.get("when", ()), written.get("unless", ()))
        self.conditions = in_order((*own, *also))
        says = self.name if self.kind in ("forbid", "note", "leave_out") else written.get("text")
        self.text = plain(says, entry, rules.patched) if says else ""
        self.worth_saying = {each.test for each in self.conditions if self._surprises(each)}

    def words(self, amount: Value) -> str:
        """Return how a change by an amount reads in an answer."""
        wording = WORDING.get(self.name)
        if self.text or not wording:
            return self.text
        figure = self.operand.written if isinstance(amount, Odds) else amount
        words = wording.format(shown(self.operation, figure))
        if self.operand.value is not None and self.per is None:
            self.text = words
        return words

    def _surprises(self, unmet: Condition) -> bool:
        is_felt = self.text or (self.kind == "change" and WORDING.get(self.name))
        is_routine = unmet.is_context or unmet.is_ruling
        if is_routine or not is_felt or self.kind not in ("change", "grant", "inflict"):
            return False
        if self.entry["type"] in ("skill", "trait", "weapon") and self.written.get("side") != "any":
            return True
        # A general rule is worth a mention only when something excuses the warrior from it.
        return not unmet.wanted and self.kind == "change" and self.entry["pack"] != BASE_PACK


def effect_of(rules: Rules, entry: Entry, written: Json) -> Effect:
    """Return an effect that a pack wrote, made once for all choices of packs that agree on it."""
    key = "effect", id(written)
    if key not in rules.shared:
        rules.shared[key] = Effect(rules, entry, written)
    effect: Effect = rules.shared[key]
    return effect


class Layer:
    """Effects that come into play together, by what they concern."""

    def __init__(self) -> None:
        self.by_key: dict[str, list[Effect]] = {}

    def add(self, effect: Effect) -> None:
        named = effect.kind in ("change", "grant", "use")
        key = f"{effect.kind} {effect.name}" if named else effect.kind
        self.by_key.setdefault(key, []).append(effect)


def lost_figures(entry: Entry) -> list[str]:
    """Return the figures that the source has lost and no pack has supplied."""
    return [name for name, how in entry.get("known", {}).items() if how == "unknown"]


def uses_own_strength(weapon: Entry) -> bool:
    """Return whether a weapon's Strength is its user's, changed or not."""
    return str(weapon["figures"].get("strength")).startswith("user")


def weapon_effects(weapon: Entry) -> Iterator[Json]:
    """Yield what a weapon's own figures do."""
    figures = weapon["figures"]
    if uses_own_strength(weapon):
        if bonus := figures["strength"].removeprefix("user"):
            change = {"change": "attack-strength", "add": int(bonus), "figure": "strength"}
            yield {**change, "unless": ["plain-strength"]}
    elif "strength" in figures:
        yield {"change": "attack-strength", "set": "strength"}
    if "range" in figures:
        yield {"change": "range", "set": "range"}
    if figures.get("hit"):
        yield {"change": "hit", "add": "hit", "unless": ["plain-hit"]}
    if figures.get("save"):
        yield {"change": "save-modifier", "add": "save", "unless": ["plain-save"]}
    if "total_save" in figures:
        yield {"change": "total-save", "set": "total_save", "unless": ["plain-save"]}
    if "template" in figures:
        yield {"change": "template", "set": "template"}
    for figure, stat in (("strength", "attack-strength"), ("range", "range")):
        if figure in lost_figures(weapon):
            yield {"change": stat, "set": SUPPLIED_BY[figure]}


def light_effects(weapon: Entry) -> Iterator[Json]:
    """Yield the effects by which whoever holds a burning weapon has a light."""
    if "radius" in weapon["figures"]:
        yield {"grant": "has-light", "when": [f"holds:{weapon['slug']}"]}
        yield {"grant": "target-has-light", "when": [f"target-holds:{weapon['slug']}"]}
