"""The question of each cell, and its odds without words."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from ..answers.asking import SetUp, form_of, requested_packs
from ..effects.workings import Workings
from ..errors import WyrdlightError
from ..questions.attacks import OUT_OF_ACTION
from ..questions.loadouts import best_attack
from ..questions.question import Question
from ..rolls.attack import outcomes
from ..rulebook import Rulebook, Rules
from ..rulebook.values import Typed, Value, Values
from ..warband.inputs import TARGET
from ..warband.warrior import Warrior
from .gear import MELEE, spent
from .sides import Side, side_of

SHOOTING = "shooting"
TITLES = {"charge": "Charging", MELEE: "Fighting on", SHOOTING: "Shooting"}
_NEVER = Fraction(0)
_MOST_SHOTS_KEPT = 8

Named = tuple[str, Sequence[Warrior]]


class Cell(NamedTuple):
    """What one warrior does to another.

    Attributes:
        out: The chance that the target goes out of action.
        stands: The chance that it stays on its feet.
        order: Its ``strike_order`` and ``initiative``: the greater strikes first.
        refusal: Why the rules forbid the attack, if they do.
        problem: Why the calculator cannot take the question, if it cannot.
    """

    out: Fraction = _NEVER
    stands: Fraction = Fraction(1)
    order: tuple[int, int] = (0, 0)
    refusal: str = ""
    problem: str = ""


class Grid:
    """Every attacker against every target, in one situation. Cells are worked out on demand.

    Args:
        has_struck: Whether the attackers have used up what lasts for one round of a combat.
    """

    def __init__(
        self,
        rules: Rules,
        calculator: str,
        attackers: Side,
        targets: Side,
        situation: Values,
        has_struck: bool = False,
    ) -> None:
        self.rules, self.calculator, self.situation = rules, calculator, situation
        self.attackers, self.targets = attackers, targets
        self._spent = [
            spent(rules, each.inputs[calculator, ""]) if has_struck else {}
            for each in attackers.alikes
        ]
        self.cells: dict[tuple[int, int], Cell] = {}
        self._shared: dict[str, Cell] = {}

    @property
    def is_whole(self) -> bool:
        """Whether every cell has been worked out."""
        return len(self.cells) == len(self.attackers.alikes) * len(self.targets.alikes)

    def attacker(self, row: int, name: str | None = None) -> dict[str, Value]:
        """Return the inputs of a row's first warrior, unless another is named."""
        return self.attackers.alikes[row].as_inputs(self.calculator, "", name) | self._spent[row]

    def inputs(
        self, row: int, column: int, attacker: str | None = None, target: str | None = None
    ) -> dict[str, Value]:
        """Return a cell's whole question, about its first warriors unless others are named."""
        own = self.attacker(row, attacker)
        theirs = self.targets.alikes[column].as_inputs(self.calculator, TARGET, target)
        return {**own, **theirs, **self.situation}

    def filling(self) -> Iterator[None]:
        """Work out the cells that are left, and yield after each."""
        for place in product(range(len(self.attackers.alikes)), range(len(self.targets.alikes))):
            if place not in self.cells:
                self.cell(*place)
                yield

    def cell(self, row: int, column: int) -> Cell:
        """Return a cell. Warriors who differ only in what it does not ask share the work."""
        if (row, column) not in self.cells:
            inputs = self.inputs(row, column, "", "")
            if (key := repr(inputs)) not in self._shared:
                self._shared[key] = self._worked_out(inputs)
            self.cells[row, column] = self._shared[key]
        return self.cells[row, column]

    def _worked_out(self, inputs: Values) -> Cell:
        rules, form = self.rules, form_of(self.rules, self.calculator)
        try:
            values = Question(rules, form, inputs).values()
            attack = best_attack(rules, form, values, Workings(is_worded=False))
            ends = outcomes(attack.result())
        except WyrdlightError as error:
            return Cell(problem=str(error))
        return Cell(
            ends[OUT_OF_ACTION],
            ends["unharmed"] + ends["wounded"],
            (attack.situation.whole("strike-order"), attack.situation.whole("initiative")),
            "" if attack.allowed else attack.words or "The rules forbid it.",
        )


class Matchup:
    """One warband's attacks on another.

    Attributes:
        blows_back: The enemy's blows in the round in which it is charged.
    """

    def __init__(self, rulebook: Rulebook, set_up: SetUp, mine: Named, enemy: Named) -> None:
        self.rules: Mapping[str, Rules] = {
            name: rulebook.choose(requested_packs(rulebook, name, set_up), set_up.get("rulings"))
            for name in (MELEE, SHOOTING)
        }
        self.mine, self.enemy = side_of(self.rules, *mine), side_of(self.rules, *enemy)
        close = self.rules[MELEE], MELEE
        self.charge = Grid(*close, self.mine, self.enemy, {"charging": True})
        self.melee = Grid(*close, self.mine, self.enemy, {}, has_struck=True)
        self.blows_back = Grid(*close, self.enemy, self.mine, {"charged": True})
        self._shots: dict[str, Grid] = {}

    def grids(self, shot: Typed) -> dict[str, Grid]:
        """Return the grids of ``TITLES``. ``shot`` has inputs for every shot, such as a distance.

        Raises:
            InputError: If one of those cannot be used.
        """
        rules, form = self.rules[SHOOTING], form_of(self.rules[SHOOTING], SHOOTING)
        situation = {"distance": form.defaults["distance"]} | Question(rules, form, shot).given
        if (key := repr(situation)) not in self._shots:
            if len(self._shots) >= _MOST_SHOTS_KEPT:
                self._shots.clear()
            self._shots[key] = Grid(rules, SHOOTING, self.mine, self.enemy, situation)
        return dict(zip(TITLES, (self.charge, self.melee, self._shots[key]), strict=True))
