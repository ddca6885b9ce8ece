"""One warrior in one moment. This is the only place where effects are applied."""

from collections.abc import Iterable, Sequence
from math import floor
from operator import attrgetter

from ..dice import Odds, certain
from ..errors import WyrdlightError
from ..exact import Number
from ..rulebook import Rules
from ..rulebook.clauses import Operand, assumption
from ..rulebook.entries import Entry
from ..rulebook.values import Value, Values, number_in
from .effect import Amount, Effect, Layer
from .general import STARTS_FROM, WORKED_OUT
from .light import NEAREST_LIGHTS, nearest_lights
from .loadout import HANDS, Loadout, add_layer
from .stacking import Claim, combined, winner
from .vocabulary import CONTEXTS
from .workings import Line, Workings

_IN_ORDER = attrgetter("order")
_ONCE = certain(1)


class Situation(dict[str, Value | Amount]):
    """Each fact and stat by name, worked out from the effects in play when it is first asked for.

    Args:
        inputs: Clean values, by the calculators' input names.
        facts: Those of ``TOLD`` that hold.
        weapon: The weapon that strikes, if it is not the input ``weapon``.
        voice: Put before each line of the trace, to say whose it is.
        loadout: That of the same inputs, context and weapon, if it is at hand.

    Attributes:
        in_play: Every effect that may count, by key.
        said: Its own lines of the trace.
        before: The situation that it follows from, if it is that of one roll's result.
    """

    __slots__ = (
        *("_loadout", "_occasion", "_settled", "_sources", "before", "facts", "in_play"),
        *("inputs", "rules", "said", "voice", "weapon", "workings"),
    )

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
        self.rules, self.inputs, self.voice = rules, inputs, voice
        self.facts = facts = frozenset(facts)
        self.workings = workings or Workings()
        self.said: list[Line] = []
        self.before: Situation | None = None
        self._occasion = ""
        self._sources: dict[str, Entry] = {}
        self._settled: dict[str, Number] = {}
        if loadout is None:
            loadout = Loadout(rules, inputs, facts, weapon)
            for kit in loadout.listed:
                self.workings.chosen[kit.entry["id"]] = kit.entry
        self._loadout, self.weapon, self.in_play = loadout, loadout.weapon, loadout.effects
        self.update(loadout.blank)
        self.update(inputs)
        self._forget((*loadout.unknown, *facts))

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            if name in self:
                del self[name]

    def but(self, facts: Iterable[str] | None = None, weapon: Entry | None = None) -> "Situation":
        """Return the same warrior with other facts, or striking with another weapon."""
        told = self.facts if facts is None else frozenset(facts)
        is_alike = weapon is self.weapon and (told ^ self.facts).isdisjoint(CONTEXTS)
        loadout = self._loadout if is_alike else None
        return Situation(self.rules, self.inputs, told, self.workings, weapon, self.voice, loadout)

    def after(
        self, occasion: str, facts: Iterable[str] = (), layer: Layer | None = None
    ) -> "Situation":
        """Return what holds once a roll has set some facts, or has read a row with some effects.

        Args:
            occasion: Put before each line of the trace that only this result gives.
        """
        later = self.but((*self.facts, *facts), self.weapon)
        later.before, later.said, later._occasion = self, self.said, occasion or self._occasion
        later.in_play = self.in_play.copy()
        later._forget(self.in_play.keys() - self._loadout.effects.keys())
        later._forget(add_layer(later.in_play, layer or {}))
        for name, value in self._settled.items():
            later.settle(name, value)
        return later

    def without(self, entries: set[str], keys: Iterable[str]) -> "Situation":
        """Return what holds if some entries have no effects under some keys."""
        apart = self.after("")
        for key in filter(self.in_play.__contains__, keys):
            apart.in_play[key] = [each for each in self.in_play[key] if each.id not in entries]
        return apart

    def repeats(self, other: "Situation") -> bool:
        """Return whether it would give every answer that another has given.

        Args:
            other: One whose inputs are the same, but for those of ``HANDS``.
        """
        asked = other._loadout.names_asked
        return (
            self._loadout.answers_like(other._loadout)
            and asked.isdisjoint(self.facts ^ other.facts)
            and all(self.inputs.get(n) == other.inputs.get(n) for n in asked.intersection(HANDS))
        )

    # Facts and stats

    def __missing__(self, name: str) -> Value | Amount:
        self._loadout.names_asked.add(name)
        value: Value | Amount = self.inputs.get(name)
        if name in self.facts:
            value = True
        elif name in WORKED_OUT:
            self[name] = None
            value = self._start(name)
        # What depends on itself has its starting value while it is being worked out.
        self[name] = value
        effects = self.in_play.get(name)
        if effects and not (value and effects[0].kind != "change") and (found := self.met(effects)):
            value = self[name] = self._stacked(name, value, found)
        return value

    def _start(self, stat: str) -> Value | Amount:
        if stat in STARTS_FROM:
            return self[STARTS_FROM[stat]]
        # The map, which knows of walls and beams, gives the nearest lights outright.
        if stat in self.inputs:
            return self.inputs[stat]
        is_apart = not self.facts.isdisjoint(("shooting", "darkness", "casting"))
        apart = number_in(self.inputs, "distance") or 0 if is_apart else 0
        carried = bool(self["has-light"]), bool(self["target-has-light"])
        return nearest_lights(self.inputs, apart, *carried)[NEAREST_LIGHTS.index(stat)]

    def holds(self, fact: str) -> bool:
        """Return whether a fact is told, given as an input, or granted by an effect."""
        return bool(self[fact])

    def number(self, stat: str) -> Number | None:
        """Return a stat after every change, or None if it has no value or is dice."""
        value = self[stat]
        return None if isinstance(value, (Odds, str, tuple)) else value

    def score(self, stat: str) -> int | None:
        """Return a stat in whole numbers, rounded down."""
        value = self[stat]
        if value is None or type(value) is int:
            return value
        return None if isinstance(value, (Odds, str, tuple)) else floor(value)

    def whole(self, stat: str) -> int:
        """Return a stat in whole numbers, or 0 if it has no value."""
        value = self[stat]
        return value if type(value) is int else (value is not None and self.score(stat)) or 0

    def rolled(self, stat: str, otherwise: int = 1) -> Odds[int]:
        """Return the odds of a stat that may be dice."""
        value = self[stat]
        if value is None:
            return _ONCE if otherwise == 1 else certain(otherwise)
        return value if isinstance(value, Odds) else certain(self.whole(stat))

    def changed(self, stat: str, start: Amount) -> Amount:
        """Return a value that the engine has worked out, after the changes to a stat."""
        found = self.met(self.in_play[stat]) if stat in self.in_play else None
        return self._stacked(stat, start, found) if found else start

    def may_be_under(self, stat: str, limit: int) -> bool:
        """Return whether a stat could be under a limit, without asking about any condition."""
        if stat not in self.in_play:
            return self[stat] is not None
        return any(type(e.fixed) is not int or e.fixed < limit for e in self.in_play[stat])

    def share(self, stat: str, without_pack: str) -> int:
        """Return what every pack but one adds to a stat."""
        self.number(stat)
        adding = [e for e in self.met(self.in_play.get(stat, ())) if e.operation == "add"]
        amounts = [self.amount(e) for e in adding if e.entry["pack"] != without_pack]
        return floor(sum(a for a in amounts if a is not None and not isinstance(a, Odds)))

    def settle(self, name: str, value: Number) -> None:
        """Fix a stat or a fact that the engine has worked out, for effects to read."""
        self[name] = self._settled[name] = value

    def source(self, stat: str) -> Entry | None:
        """Return the entry that gave a stat its value."""
        return None if self[stat] is None else self._sources.get(stat)

    def _stacked(self, name: str, start: Value | Amount, effects: list[Effect]) -> Amount:
        value = None if isinstance(start, (str, tuple)) else start
        claims, changes = [], []
        for effect in effects:
            if effect.kind != "change":
                if not value:
                    self.record(effect)
                    value = True
            elif (amount := effect.fixed or self.amount(effect)) is None:
                continue
            elif effect.operation == "set":
                claims.append((effect, amount))
            elif not isinstance(amount, Odds):
                changes.append((effect, amount))
        if claims:
            effect, value = claims[0] if len(claims) == 1 else self._winner(claims)
            self._sources[name] = effect.entry
            self.record(effect, value)
        if isinstance(value, Odds):
            # Dice are rounded down after each change, so the greater of two factors comes first.
            changes.sort(key=lambda change: (change[0].order[0], -change[1]))
        for effect, amount in changes:
            # Adding to a roll that nobody makes must not make it.
            if value is None and effect.operation == "add" and _is_score(name):
                continue
            before, value = value, combined(value, effect.operation, amount)
            if value != before:
                if before is None or (effect.operation == "at_most" and "roll" in effect.written):
                    self._sources[name] = effect.entry
                self.record(effect, amount)
        return value

    def _winner(self, claims: Sequence[Claim]) -> Claim:
        won = winner(claims, self.rules.packs)
        for effect, amount in claims:
            differs = effect.kind == "use" or amount != won[1]
            if differs and effect.id != won[0].id and not effect.is_routine:
                self.workings.overridden.setdefault(effect.id, won[0].entry)
        return won

    def amount(self, effect: Effect) -> Amount:
        """Return the figure, stat or input that an effect names, as many times as it counts."""
        amount = effect.operand.value
        if amount is None:
            amount = self.operand(effect.operand)
        if effect.per is None or amount is None:
            return amount
        times = self.operand(effect.per)
        if times is None or isinstance(times, Odds):
            return None
        return combined(amount, "multiply", times)

    # What conditions ask

    def operand(self, operand: Operand) -> Amount:
        """Return the value of a figure, a stat or an input."""
        written, value, figure = operand
        if figure and (assumed := assumption(figure)):
            self.workings.assumed[assumed] = None
        if value is None and isinstance(written, str):
            named = self[written]
            return None if isinstance(named, (str, tuple)) else named
        return value

    def carries(self, holder: str, tag: str) -> bool:
        """Return whether one of ``HOLDERS`` has an entry, a trait or a kind of weapon."""
        self._loadout.tags_asked[holder].add(tag)
        for kit in self._loadout.held.get(holder, ()):
            if tag in kit.tags:
                for entry, conditions in kit.tags[tag]:
                    if conditions and holder.startswith("target-"):
                        conditions = kit.for_target(conditions)
                    if not conditions or all(bool(c.test(self)) is c.wanted for c in conditions):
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

    def asked(self, fact: str) -> bool:
        """Return whether anything so far has depended on one of ``TOLD``."""
        return fact in self

    def met(self, effects: Iterable[Effect]) -> list[Effect]:
        """Return the effects whose conditions hold, in the order of stacking."""
        found = []
        for effect in effects:
            for condition in effect.conditions:
                holds = self[condition.fact] if condition.fact else condition.test(self)
                if (not holds) is condition.wanted:
                    if self.workings.is_worded:
                        self.workings.pass_over(effect, condition)
                    break
            else:
                found.append(effect)
        if len(found) > 1:
            found.sort(key=_IN_ORDER)
            # A trait that a warrior has twice over counts once.
            return [*{id(effect.written): effect for effect in found}.values()]
        return found

    # Roles and remarks

    def entry(self, role: str) -> Entry | None:
        """Return the entry that plays a role."""
        effect = self.claim(role)
        return self.rules.current(effect.written.get("entry", effect.id)) if effect else None

    def claim(self, role: str) -> Effect | None:
        """Return the effect that wins a role."""
        effects = self.in_play.get("use " + role)
        if not effects:
            return None
        current = self.rules.current
        found = [e for e in self.met(effects) if current(e.written.get("entry", e.id))]
        if not found:
            return None
        effect = found[0] if len(found) == 1 else self._winner([(e, None) for e in found])[0]
        self.record(effect)
        return effect

    def required(self, role: str, field: str) -> Entry:
        """Return the entry that plays a role, which has to have a chart, rows or the like."""
        entry = self.entry(role)
        if entry is None or field not in entry:
            raise WyrdlightError(
                f'No entry in force with "{field}" has the effect "use: {role}". '
                "A pack that replaces it must supply one."
            )
        return entry

    def effects(self, kind: str) -> list[Effect]:
        """Return every ``inflict``, ``outcome`` or ``forbid`` that applies."""
        return self.applying("all " + kind)

    def applying(self, key: str, only_new: bool = False) -> list[Effect]:
        """Return the effects under a key that apply, or only those that did not ``before``."""
        if key not in self.in_play:
            return []
        found = self.met(self.in_play[key])
        if only_new and self.before is not None:
            earlier = self.before.met(self.before.in_play.get(key, ()))
            found = [effect for effect in found if effect not in earlier]
        for effect in found:
            self.record(effect, self.amount(effect) if effect.kind == "change" else None)
        return found

    def remark(self) -> None:
        """Record the notes that apply, and what is left out."""
        if self.workings.is_worded:
            self.effects("note")
        for effect in self.met(self.in_play.get("all leave_out", ())):
            self.workings.counted[effect] = None
            self.leave_out(effect.entry, effect.text)

    def leave_out(self, entry: Entry, text: str) -> None:
        """Say what the answer does not calculate."""
        self.workings.applied.add(entry["id"])
        self.workings.left_out[entry["id"], text] = None

    def say(self, entry: Entry | None, text: str) -> None:
        """Add a line to the trace."""
        if not entry or not self.workings.is_worded:
            return
        line = entry["id"], self.voice + text
        if self._occasion:
            if line in self.said:
                return
            line = entry["id"], f"{self.voice}{self._occasion}: {text}"
        self.workings.applied.add(entry["id"])
        self.workings.trace[line] = None
        self.said.append(line)

    def record(self, effect: Effect, amount: Amount = None) -> None:
        """Note that an effect has counted, with its words if it has any."""
        if effect.assumes:
            self.workings.assumed[effect.assumes] = None
        if self.workings.is_worded:
            self.workings.counted[effect] = None
            self.workings.applied.add(effect.id)
            figure = effect.id, effect.written.get(effect.operation)
            is_repeat = not effect.conditions and figure in self.workings.quoted
            if not is_repeat and (words := effect.words(amount)):
                self.say(effect.entry, words)


def _is_score(name: str) -> bool:
    is_bound = name.endswith(("-needed", "-ceiling")) and name != "hit-needed"
    return is_bound or name in ("save", "total-save")
