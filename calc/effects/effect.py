"""Effects, ready to apply: those that a pack writes, and those that figures imply."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from ..dice import Odds
from ..exact import Number
from ..rulebook import BASE_PACK, Rules
from ..rulebook.clauses import CHANGES, assumption, read_operand
from ..rulebook.entries import Entry, Row, WrittenEffect
from ..rulebook.kinds import is_weapon
from ..rulebook.text import plain
from .conditions import Condition, conditions_of, in_order
from .wording import change_in_words, effect_in_words

Amount = Number | Odds[int] | None
Layer = dict[str, list["Effect"]]

KINDS = ("change", "grant", "use", "forbid", "note", "leave_out", "inflict", "outcome")
# Entries of these types are in play whenever their pack is on. The rest are held by somebody.
EVERYWHERE = ("rule", "table", "scenario")
# What a form asks for when the source has lost a weapon's figure.
SUPPLIED_BY = {"strength": "weapon-strength", "range": "weapon-range", "template": "template"}
# The key of the effects that tell a critical hit from another.
ASKS_IF_CRITICAL = "asks critical-hit"
_OF_A_SPELL = {"range": "range", "hits": "hits", "strength": "attack-strength"}
_WORDED = ("reroll", "test", "against", "only", "treat")
_EFFECTS_OF_AN_ENTRY = 100_000


class Effect:
    """One effect of one entry, in the hands of one kind of holder.

    Attributes:
        name: The stat, fact, role or outcome that it concerns.
        written: The effect as the rulebook has it. Other holders' copies share it.
        keys: What a situation finds it under.
        rank: How particular its holder is. A general rule's is 0.
        packs: Its own pack, and its holder's.
        order: Its place in the order of stacking, and then of the reasons.
        assumes: The figure that it rests on, if the source does not give it.
    """

    def __init__(
        self,
        rules: Rules,
        entry: Entry,
        written: WrittenEffect,
        rank: int = 0,
        holder: Entry | None = None,
        also: tuple[Condition, ...] = (),
    ) -> None:
        self.entry, self.id, self.written, self.rank = entry, entry["id"], written, rank
        self._entries = entries = rules.patched
        self.packs = entry["pack"], (holder or entry)["pack"]
        self.kind = next(filter(written.__contains__, KINDS))
        self.name = str(written.get(self.kind))
        self.operation = next(filter(written.__contains__, CHANGES), "set")
        amount = written.get("natural", written.get("needs", written.get(self.operation)))
        self.operand = read_operand(amount, entry, entries)
        implied = (entry, written["figure"]) if "figure" in written else None
        self.assumes = assumption(implied or self.operand.figure)
        self.per = read_operand(written["per"], entry, entries) if "per" in written else None
        self.fixed = self.operand.value if self.per is None else None
        own = conditions_of(entries, entry, written.get("when", ()), written.get("unless", ()))
        self.conditions = in_order((*own, *also)) if also else own
        self.keys = self._keys()
        position = rules.rulebook.position(entry) * _EFFECTS_OF_AN_ENTRY + written.get("place", 0)
        first = rules.rulebook.position(holder) if holder else position
        self.order = CHANGES.index(self.operation), rank, first
        # In format 1, the one that is written last wins a tie.
        self.seniority = position if rules.rulebook.packs[entry["pack"]]["format"] == 1 else 0

    def _keys(self) -> list[str]:
        written, name = self.written, self.name
        if "natural" in written:
            return [f"{written['roll']} natural"]
        if self.kind in ("change", "grant"):
            keys = [name, *(f"{written['roll']} {op}" for op in _WORDED if op in written)]
        elif self.kind == "use":
            keys = [f"use {name}"]
        else:
            keys = [f"all {self.kind}", *[f"outcome-{name}"] * (self.kind == "outcome")]
        asks = any(atom.name == "critical-hit" for each in self.conditions for atom in each.atoms)
        return [*keys, ASKS_IF_CRITICAL] if asks else keys

    @cached_property
    def is_fallback(self) -> bool:
        """Whether it gives way to what anybody holds, as the rule that it restates did."""
        replaced = (self._entries[old] for old in self.entry.get("replaces", ()))
        restates = self.kind == "change" and any(
            each.get("change") == self.name and "set" in each
            for old in replaced
            for each in old.get("effects", ())
        )
        return self.written.get("fallback", restates)

    @cached_property
    def is_routine(self) -> bool:
        """Whether it is one of the base game's general rules, which the procedures put in words."""
        return self.entry["pack"] == BASE_PACK and not self.rank

    @cached_property
    def text(self) -> str:
        """Its words, unless it is a change with none of its own."""
        says = self.name if self.kind in ("forbid", "note", "leave_out") else None
        if (says := self.written.get("text", says)) is not None:
            return plain(says, self.entry, self._entries)
        if self.kind == "change" or self.is_routine:
            return ""
        # An entry that is its own table gets a line when it is rolled on.
        table = self._entries.get(self.written.get("entry", self.id), self.entry)
        if self.name.endswith("-table") and table["id"] != self.id:
            return f"It calls for the table “{table['name']}”."
        return effect_in_words(self.written)

    def words(self, amount: Amount) -> str:
        """Return how it reads in an answer, when it changes a stat by an amount."""
        if self.kind != "change" or "text" in self.written:
            return self.text
        is_as_written = isinstance(amount, Odds) or self.operand.written == "unlimited"
        figure = self.operand.written if is_as_written else amount
        return change_in_words(self.written, self.operation, figure, self.is_routine)

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Keep it from counting for a while, to see what an answer would be without it."""
        conditions, self.conditions = self.conditions, conditions_of({}, self.entry, ["no fact"])
        try:
            yield
        finally:
            self.conditions = conditions

    @contextmanager
    def with_another_figure(self) -> Iterator[None]:
        """Raise its figure by one for a while, as a patch might."""
        operand, fixed = self.operand, self.fixed
        if operand.figure and isinstance(fixed, int):
            self.operand, self.fixed = operand._replace(value=fixed + 1), fixed + 1
        try:
            yield
        finally:
            self.operand, self.fixed = operand, fixed

    def surprises(self, unmet: Condition) -> bool:
        """Return whether a reader would want to hear that a condition kept it from counting."""
        if unmet.is_context or unmet.is_ruling or self.kind not in ("change", "grant", "inflict"):
            return False
        if self.entry["type"] in ("skill", "trait", "weapon", "equipment") and self.rank:
            return bool(self.words(0))
        # A general rule is worth a mention only when something excuses the warrior from it.
        is_excused = not unmet.wanted and self.kind == "change" and self.entry["pack"] != BASE_PACK
        return is_excused and bool(self.words(0))


def add_to(layer: Layer, effect: Effect) -> None:
    """Put an effect among those that come into play together."""
    for key in effect.keys:
        layer.setdefault(key, []).append(effect)


def is_general(entry: Entry, written: WrittenEffect) -> bool:
    """Return whether an effect is in play whoever has its entry."""
    return entry["type"] in EVERYWHERE or written.get("side") == "any"


def lost_figures(entry: Entry) -> list[str]:
    """Return the figures that the source has lost and no pack has supplied."""
    return [name for name, how in entry.get("known", {}).items() if how == "unknown"]


def uses_own_strength(weapon: Entry) -> bool:
    """Return whether a weapon's Strength is its user's, changed or not."""
    return str(weapon["figures"].get("strength")).startswith("user")


def implied_effects(entry: Entry) -> Iterator[WrittenEffect]:
    """Yield what the figures of a weapon, armour, a profile or a spell do for its holder."""
    figures = entry["figures"]
    if "armour_save" in figures and entry["type"] in ("equipment", "profile"):
        yield {
            "change": "armour-needed",
            "at_most": "armour_save",
            "side": "target",
            "roll": "armour",
        }
    if entry["type"] == "spell":
        for figure in filter(figures.__contains__, _OF_A_SPELL):
            yield {"change": _OF_A_SPELL[figure], "set": figure}
    if not is_weapon(entry):
        return
    if uses_own_strength(entry):
        if bonus := str(figures["strength"]).removeprefix("user"):
            change: WrittenEffect = {"change": "attack-strength", "add": int(bonus)}
            yield {**change, "figure": "strength", "unless": ["plain-strength"]}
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
        if figure in lost_figures(entry):
            yield {"change": stat, "set": SUPPLIED_BY[figure]}


def light_effects(weapon: Entry) -> Iterator[WrittenEffect]:
    """Yield the effects by which whoever holds a burning weapon has a light."""
    if is_weapon(weapon) and "radius" in weapon["figures"]:
        yield {"grant": "has-light", "when": [f"holds:{weapon['slug']}"], "text": ""}
        yield {"grant": "target-has-light", "when": [f"target-holds:{weapon['slug']}"], "text": ""}


def row_effects(row: Row, with_outcome: bool) -> Iterator[WrittenEffect]:
    """Yield a row's effects, with those that its ``outcome`` and ``also`` stand for."""
    yield from row.get("effects", ())
    if "also" in row:
        yield {"inflict": row["also"]} if with_outcome else {"inflict": row["also"], "text": ""}
    if "outcome" in row and with_outcome:
        yield {"outcome": row["outcome"]}
