"""A battle together with the rules that it is played by."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TypeAlias, cast

from ..answers import calculate_typed
from ..answers.asking import ask
from ..effects.situation import Situation
from ..questions.answer_types import Answer
from ..questions.calculator import Calculator, Found
from ..rulebook import Rulebook, Rules
from ..rulebook.entries import Entry
from ..rulebook.kinds import figure_number
from ..rulebook.values import Value, Values
from .state import Battle, BattleError, Model, Side, Warband

Inputs: TypeAlias = dict[str, Value]


class Game:
    """Answers what the packs say of a battle. Actions change its `battle` in place.

    Attributes:
        tonight: The packs that the reader has on, or else those of the bottle calculator.
        unchosen: Those of them that are on only because the tracker starts with them.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        battle: Battle,
        packs: list[str] | None = None,
        rulings: Mapping[str, str] | None = None,
        unchosen: Sequence[str] = (),
    ) -> None:
        self.unchosen = unchosen
        self.rulebook = rulebook
        self.battle = battle
        self.tonight = ask(rulebook, "bottle", {}, packs, None).rules.packs[1:]
        self._rulings = rulings
        self._rules: dict[tuple[str, bool], Rules] = {}
        self._answers: dict[str, object] = {}

    @cached_property
    def as_chosen(self) -> "Game":
        """The same battle, without the packs that nobody chose."""
        packs = [pack for pack in self.tonight if pack not in self.unchosen]
        return Game(self.rulebook, self.battle, packs, self._rulings)

    @property
    def scenario(self) -> Entry | None:
        """The scenario being played, if it is one that this site has."""
        entry = self.rulebook.entries.get(self.battle["scenario"])
        return entry if entry and entry["type"] == "scenario" else None

    def scenario_figure(self, name: str) -> int | None:
        """Return the scenario's ``turns`` or ``night_turns``, if it has them."""
        if self.scenario is None:
            return None
        figure = self._chosen(dawn=False).patched[self.scenario["id"]]["figures"].get(name)
        return figure if isinstance(figure, int) else None

    @property
    def dawn(self) -> bool:
        """Whether the scenario's night is over."""
        last = self.scenario_figure("night_turns")
        return last is not None and self.battle["turn"]["number"] > last

    @property
    def rules(self) -> Rules:
        """Tonight's packs and the scenario's, less the night's pack once the night is over."""
        return self._chosen(self.dawn)

    def _chosen(self, dawn: bool) -> Rules:
        key = self.battle["scenario"], dawn
        if key not in self._rules:
            packs = [*self.tonight, *([self.scenario["pack"]] if self.scenario else [])]
            if dawn and (night := _role(self._chosen(dawn=False), "night")):
                packs = [pack for pack in packs if pack != night["pack"]]
            self._rules[key] = self.rulebook.choose(packs, self._rulings)
        return self._rules[key]

    def role(self, name: str, *figures: str) -> Entry | None:
        """Return the entry in force that plays a role, if it has a number for each figure."""
        entry = _role(self.rules, name)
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
        key = repr((calculator.name, given, rules.packs))
        if key not in self._answers:
            self._answers[key] = calculate_typed(
                self.rulebook, calculator, given, rules.packs, rules.options
            )
        return cast("Answer[Found]", self._answers[key])

    def warband(self, side: Side) -> Warband:
        """Return one side's warband."""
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
        return 0 if warband is self.warband(0) else 1

    def require(self, stage: str) -> None:
        """Refuse a tap that was meant for another stage of the battle."""
        if self.battle["stage"] != stage:
            raise BattleError("The battle has moved on since that tap, so it did nothing.")


def _role(rules: Rules, name: str) -> Entry | None:
    return Situation(rules, {}).entry(name)
