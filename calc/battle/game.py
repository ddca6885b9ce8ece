"""A battle together with the rules that it is played by."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeAlias, TypeVar, cast

from ..answers import calculate_typed
from ..answers.asking import ask
from ..effects.situation import Situation
from ..questions.answer_types import Answer
from ..questions.calculator import Calculator, Found
from ..rulebook import Rulebook, Rules
from ..rulebook.entries import Entry, Scenario
from ..rulebook.kinds import figure_number, is_scenario
from ..rulebook.values import Value, Values
from ..warband.record import Kept
from .state import Battle, BattleError, Model, Side, Warband

Inputs: TypeAlias = dict[str, Value]
T = TypeVar("T")

_MOST_REMEMBERED = 1_000


class Game:
    """Answers what the packs say of a battle. Actions change its `battle` in place.

    Attributes:
        tonight: The packs that the reader has chosen.
        tonights_rulings: The rulings that the reader has switched.
        kept: My warbands, if the page has sent them.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        battle: Battle,
        packs: Sequence[str] = (),
        rulings: Mapping[str, str] | None = None,
        unchosen: Sequence[str] = (),
        kept: Kept | None = None,
    ) -> None:
        self.rulebook = rulebook
        self.battle = battle
        self.kept = kept
        chosen = rulebook.choose([each for each in packs if each not in unchosen], rulings)
        self.tonight, self.tonights_rulings = chosen.packs[1:], chosen.options
        self._usual = rulebook.choose(packs).packs[1:]
        self._rules: dict[object, Rules] = {}

    @property
    def packs(self) -> Sequence[str]:
        """The battle's packs, less any that this site lacks."""
        if self.battle["has_rules"]:
            return [pack for pack in self.battle["packs"] if pack in self.rulebook.packs]
        # Format 1 stored no rules, and played the bottle calculator's until others were chosen.
        return self.tonight if self.battle["stage"] == "setup" else self._usual

    @property
    def rulings(self) -> Mapping[str, str]:
        """The battle's rulings. One that a club or the reader has switched is always named."""
        if not self.battle["has_rules"]:
            return self.tonights_rulings
        found = {}
        for name, ruling in self.rulebook.rulings.items():
            options, own = ruling["options"], self.battle["rulings"].get(name)
            option = own if own and any(own == each["id"] for each in options) else options[0]["id"]
            if name in self.tonights_rulings or option != self.rulebook.default_option(name):
                found[name] = option
        return found

    @property
    def scenario(self) -> Scenario | None:
        """The scenario being played, if it is one that this site has."""
        entry = self.rulebook.entries.get(self.battle["scenario"])
        return entry if entry and is_scenario(entry) else None

    @property
    def has_rout_tests(self) -> bool:
        """Whether the scenario lets losses force a test."""
        return not self.scenario or self.scenario.get("rout_tests", True)

    def scenario_figure(self, name: str) -> int | None:
        """Return the scenario's ``turns`` or ``night_turns``, if it has them."""
        if self.scenario is None:
            return None
        figure = self.at_dusk.patched[self.scenario["id"]]["figures"].get(name)
        return figure if isinstance(figure, int) else None

    @property
    def dawn(self) -> bool:
        """Whether the scenario's night is over."""
        last = self.scenario_figure("night_turns")
        return last is not None and self.battle["turn"]["number"] > last

    @property
    def rules(self) -> Rules:
        """The battle's packs and the scenario's, less the night's pack once the night is over."""
        return self._chosen(self.dawn)

    @property
    def at_dusk(self) -> Rules:
        """The rules under which the battle began."""
        return self._chosen(dawn=False)

    def _chosen(self, dawn: bool) -> Rules:
        battle = self.battle
        own = (*battle["packs"], *battle["rulings"].items()) if battle["has_rules"] else None
        key = battle["scenario"], battle["stage"], own, dawn
        if key not in self._rules:
            packs = [*self.packs, *([self.scenario["pack"]] if self.scenario else [])]
            if dawn and (night := _role(self._chosen(dawn=False), "night")):
                packs = [pack for pack in packs if pack != night["pack"]]
            self._rules[key] = self.rulebook.choose(packs, self.rulings)
        return self._rules[key]

    def role(self, name: str, *figures: str) -> Entry | None:
        """Return the entry in force that plays a role, if it has a number for each figure."""
        entry = self.remembered(name, lambda: _role(self.rules, name))
        if entry and all(figure_number(entry, each) is not None for each in figures):
            return entry
        return None

    def situation(self, inputs: Values | None = None, *facts: str) -> Situation:
        """Return what the packs say, given some inputs and facts."""
        return Situation(self.rules, inputs or {}, facts)

    def accepted(self, calculator: str, inputs: Values) -> Inputs:
        """Return the inputs that are set, and that a calculator has under these rules."""
        names = ask(self.rulebook, calculator, {}, self.rules.packs, None).form.fields
        return {
            name: value
            for name, value in inputs.items()
            if name in names and value is not False and value not in (None, "")
        }

    def ask(self, calculator: Calculator[Found], inputs: Values) -> Answer[Found]:
        """Return a calculator's answer. Like models ask like questions, so answers are kept."""
        rules, given = self.rules, self.accepted(calculator.name, inputs)
        return self.remembered(
            repr((calculator.name, given)),
            lambda: calculate_typed(self.rulebook, calculator, given, rules.packs, rules.options),
        )

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """Keep, from one tap to the next, what depends only on the rules and a key."""
        rules = self.rules
        memory: dict[Hashable, object] = rules.derived("battle", dict)
        key = key, *rules.options.items()
        if key not in memory:
            if len(memory) >= _MOST_REMEMBERED:
                memory.clear()
            memory[key] = make()
        return cast(T, memory[key])

    @property
    def sides(self) -> range:
        """Every side."""
        return range(len(self.battle["warbands"]))

    def warband(self, side: Side) -> Warband:
        """Return one side's warband."""
        if side not in self.sides:
            raise BattleError("That warband is no longer in the battle.")
        return self.battle["warbands"][side]

    @property
    def active(self) -> Warband:
        """The warband whose turn it is."""
        return self.warband(self.battle["turn"]["side"])

    def find(self, model_id: int) -> tuple[Warband, Model]:
        """Return a model and its warband."""
        for warband in self.battle["warbands"]:
            for model in warband["models"]:
                if model["id"] == model_id:
                    return warband, model
        raise BattleError("That model is no longer in the battle.")

    def side_of(self, warband: Warband) -> Side:
        """Return the side that a warband is on."""
        return next(side for side in self.sides if self.warband(side) is warband)

    def require(self, *stages: str) -> None:
        """Refuse a tap that was meant for another stage of the battle."""
        if self.battle["stage"] not in stages:
            raise BattleError("The battle has moved on since that tap, so it did nothing.")


def _role(rules: Rules, name: str) -> Entry | None:
    return Situation(rules, {}).entry(name)
