"""One warrior in one moment. This is the only place where effects are applied and stacked."""

from collections.abc import Iterable
from math import floor
from operator import attrgetter

from ..dice import Odds, certain
from ..errors import WyrdlightError
from ..exact import Number
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.values import Values
from .clauses import Operand, assumption
from .effect import Effect
from .light import NEAREST_LIGHTS, nearest_lights
from .loadout import Loadout
from .stacking import Value, combined
from .vocabulary import ROLES
from .workings import Line, Workings

# Stats that start from another's value. Any other starts from the input of its own name.
_STARTS_FROM = {"attack-strength": "own-strength", "own-strength": "strength"}
_WORKED_OUT = frozenset((*_STARTS_FROM, *NEAREST_LIGHTS))
_STACKING_ORDER = attrgetter("rank")


class Situation:
    """Answers the engine's questions from the effects in play, and records what it used.

    Args:
        inputs: Clean values, by the calculators' input names.
        facts: Those of ``TOLD`` that hold.
        weapon: The weapon that strikes, if it is not the input ``weapon``.
        voice: Put before each line of the trace, to say whose it is.
        loadout: That of the same inputs and weapon, if it is at hand.

    Attributes:
        said: Its own lines of the trace.
    """

    def __init__(
        self,
        rules: Rules,
        inputs: Values,
        facts: Iterable[str] = (),
        workings: Workings | None = None,
        weapon: Entry | None = None,
        voice: str = "",
        loadout: Loadout | None = None,
    ) -> None:
        self.rules = rules
        self.inputs = inputs
        self.facts = frozenset(facts)
        self.workings = workings or Workings()
        self.voice = voice
        self.said: list[Line] = []
        self._known_facts: dict[str, bool] = {}
        self._values: dict[str, Value] = {}
        self._sources: dict[str, Entry] = {}
        self._loadout = loadout = loadout or Loadout(rules, inputs, weapon)
        self.weapon = loadout.weapon
        self._particular, self._everywhere = loadout.particular, loadout.everywhere
        for kit in loadout.skills:
            self.workings.chosen[kit.entry["id"]] = kit.entry

    def but(self, facts: Iterable[str] | None = None, weapon: Entry | None = None) -> "Situation":
        """Return the same warrior with other facts, or striking with another weapon."""
        told = self.facts if facts is None else facts
        loadout = self._loadout if weapon is self.weapon else None
        return Situation(self.rules, self.inputs, told, self.workings, weapon, self.voice, loadout)

    # Facts

    def holds(self, fact: str) -> bool:
        """Return whether a fact is told, given as an input, or granted by an effect."""
        known = self._known_facts.get(fact)
        if known is None:
            # A fact that depends on itself is false while it is being worked out.
            known = self._known_facts[fact] = fact in self.facts or bool(self.inputs.get(fact))
            key = "grant " + fact
            is_open = not known and (key in self._particular or key in self._everywhere)
            if is_open and (granting := self._in_effect(key)):
                self._record(granting[0], granting[0].text)
                known = self._known_facts[fact] = True
        return known

    def settle_fact(self, fact: str, holds: bool) -> None:
        """Fix a fact that the engine has worked out, for effects to read."""
        self._known_facts[fact] = holds

    def asked(self, fact: str) -> bool:
        """Return whether anything so far has depended on a fact."""
        return fact in self._known_facts

    def carries(self, holder: str, tag: str) -> bool:
        """Return whether one of ``HOLDERS`` has an entry, a trait or a kind of weapon."""
        for kit in self._loadout.held.get(holder, ()):
            for entry, conditions in kit.tags.get(tag, ()):
                if not conditions or all(c.test(self) is c.wanted for c in conditions):
                    self.workings.applied.add(entry["id"])
                    return True
        return False

    def option(self, ruling: str) -> str:
        """Return a ruling's option, noting that the answer may depend on it."""
        self.workings.rulings[ruling] = None
        return self.rules.option(ruling)

    def note_distance(self, inches: Number) -> None:
        """Note a distance at which the answer may change."""
        self.workings.distances.add(inches)

    # Stats

    def number(self, stat: str) -> Number | None:
        """Return a stat after every change, or None if it has no value or is dice."""
        value = self._value(stat)
        return None if isinstance(value, Odds) else value

    def score(self, stat: str) -> int | None:
        """Return a stat in whole numbers, rounded down."""
        value = self._value(stat)
        return None if value is None or isinstance(value, Odds) else floor(value)

    def whole(self, stat: str) -> int:
        """Return a stat in whole numbers, or 0 if it has no value."""
        value = self._value(stat)
        return 0 if value is None or isinstance(value, Odds) else floor(value)

    def rolled(self, stat: str, otherwise: int = 1) -> Odds[int]:
        """Return the odds of a stat that may be dice."""
        value = self._value(stat)
        if isinstance(value, Odds):
            return value
        return certain(otherwise if value is None else floor(value))

    def share(self, stat: str, without_pack: str) -> int:
        """Return what every pack but one adds to a stat."""
        self._value(stat)
        adding = [e for e in self._in_effect("change " + stat) if e.operation == "add"]
        amounts = [self._amount(e) for e in adding if e.entry["pack"] != without_pack]
        return floor(sum(a for a in amounts if a is not None and not isinstance(a, Odds)))

    def settle(self, stat: str, value: Number) -> None:
        """Fix a stat that the engine has worked out, for effects to read."""
        self._values[stat] = value

    def source(self, stat: str) -> Entry | None:
        """Return the entry that set a stat."""
        self._value(stat)
        return self._sources.get(stat)

    def operand(self, operand: Operand) -> Value:
        """Return the value of a figure, a stat or an input."""
        if assumed := assumption(operand.figure):
            self.workings.assumed[assumed] = None
        if operand.value is None and isinstance(operand.written, str):
            return self._value(operand.written)
        return operand.value

    def _value(self, stat: str) -> Value:
        values = self._values
        if stat in values:
            return values[stat]
        value: Value = self.inputs.get(stat)
        if stat in _WORKED_OUT:
            values[stat] = None
            value = self._start(stat)
        elif isinstance(value, str | tuple):
            value = None
        # A stat that depends on itself has its starting value while it is being worked out.
        values[stat] = value
        key = "change " + stat
        if key in self._particular or key in self._everywhere:
            value = values[stat] = self._stack(stat, value, self._in_effect(key))
        return value

    def _start(self, stat: str) -> Value:
        if stat in _STARTS_FROM:
            return self._value(_STARTS_FROM[stat])
        # The map, which knows of walls and beams, gives the nearest lights outright.
        if stat in self.inputs:
            given: Value = self.inputs[stat]
            return given
        is_apart = "shooting" in self.facts or "darkness" in self.facts
        apart = self.inputs.get("distance") or 0 if is_apart else 0
        carried = self.holds("has-light"), self.holds("target-has-light")
        return nearest_lights(self.inputs, apart, *carried)[NEAREST_LIGHTS.index(stat)]

    def _stack(self, stat: str, value: Value, changes: list[Effect]) -> Value:
        if len(changes) > 1:
            changes.sort(key=_STACKING_ORDER)
        sets = 0
        for effect in changes:
            sets += not effect.rank
        for effect in changes[sets - 1 :: -1] if sets else ():
            if (amount := self._amount(effect)) is not None:
                value, self._sources[stat] = amount, effect.entry
                self._record(effect, effect.words(amount))
                break
        for effect in changes[sets:]:
            amount = self._amount(effect)
            if amount is not None and not isinstance(amount, Odds):
                before, value = value, combined(value, effect.operation, amount)
                if value != before:
                    self._record(effect, effect.words(amount))
        return value

    def _amount(self, effect: Effect) -> Value:
        if effect.assumes:
            self.workings.assumed[effect.assumes] = None
        amount = effect.operand.value
        if amount is None:
            amount = self._value(str(effect.operand.written))
        if effect.per is None or amount is None:
            return amount
        times = self.operand(effect.per)
        if times is None or isinstance(times, Odds):
            return None
        return combined(amount, "multiply", times)

    # Roles and remarks

    def entry(self, role: str) -> Entry | None:
        """Return the entry that plays a role."""
        for effect in reversed(self._in_effect("use " + role)):
            if entry := self.rules.current(effect.written.get("entry") or effect.entry["id"]):
                self._record(effect, effect.text)
                return entry
        return None

    def required(self, role: str, field: str) -> Entry:
        """Return the entry that plays a role, which has to have a chart, rows or the like."""
        entry = self.entry(role)
        if entry is None or field not in entry:
            raise WyrdlightError(
                f'No entry in force with "{field}" has the effect "use: {role}". {ROLES[role]} '
                "A pack that replaces it must supply one."
            )
        return entry

    def effects(self, kind: str) -> list[Effect]:
        """Return every ``inflict`` or ``forbid`` that applies."""
        found = self._in_effect(kind)
        for effect in found:
            self._record(effect, effect.text)
        return found

    def outcome(self) -> str | None:
        """Return the first end state that an effect decrees."""
        for effect in self._in_effect("outcome"):
            self._record(effect, effect.text)
            return effect.name
        return None

    def remark(self) -> None:
        """Record the notes that apply, and what is left out."""
        self.effects("note")
        for effect in self._in_effect("leave_out"):
            self.leave_out(effect.entry, effect.text)

    def leave_out(self, entry: Entry, text: str) -> None:
        """Say what the answer does not calculate."""
        self.workings.applied.add(entry["id"])
        self.workings.left_out[entry["id"], text] = None

    def say(self, entry: Entry | None, text: str) -> None:
        """Add a line to the trace."""
        if entry:
            self._write(entry["id"], text)

    def _in_effect(self, key: str) -> list[Effect]:
        found: dict[int, Effect] = {}
        for effect in self._particular.get(key) or self._everywhere.get(key) or ():
            for condition in effect.conditions:
                if condition.test(self) is not condition.wanted:
                    if condition.test in effect.worth_saying:
                        self.workings.passed_over.setdefault(effect.entry["id"], condition)
                    break
            else:
                # A trait that a warrior has twice over counts once.
                found[id(effect.written)] = effect
        return [*found.values()]

    def _record(self, effect: Effect, text: str) -> None:
        if text:
            self._write(effect.entry["id"], text)
        else:
            self.workings.applied.add(effect.entry["id"])

    def _write(self, rule: str, text: str) -> None:
        line = rule, self.voice + text
        self.workings.applied.add(rule)
        self.workings.trace[line] = None
        self.said.append(line)
