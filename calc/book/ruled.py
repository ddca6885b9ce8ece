"""What the rulings do to things that are printed, worked out for every choice of options."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from ..dice import roll
from ..effects.effect import is_general
from ..effects.situation import Situation
from ..questions import choices
from ..rolls.step import table_roll
from ..rolls.tables import row_index
from ..rolls.traps import row_treated_as
from ..rulebook import Rulebook, Rules
from ..rulebook.clauses import atoms_of
from ..rulebook.entries import Entry, Grant, WrittenEffect
from ..rulebook.kinds import is_hazard
from ..rulebook.steps import TABLE


class Line(NamedTuple):
    """A line of a dice table: the rolls that read it, and the row whose result stands there."""

    roll: str
    row: int


def rulings_in(conditional: Iterable[WrittenEffect | Grant]) -> list[str]:
    """Return the rulings that some effects or grants ask about."""
    atoms = (atom for each in conditional for atom in atoms_of(each))
    return list(dict.fromkeys(atom.name for atom in atoms if atom.kind == "ruling"))


def rules_of(rulebook: Rulebook, entry: Entry, options: dict[str, str] | None = None) -> Rules:
    """Return the rules under which an entry is printed: the club's packs, and its own."""
    return rulebook.choose([*(rulebook.default_packs or ()), entry["pack"]], options)


def table_rulings(rulebook: Rulebook, entry: Entry) -> list[str]:
    """Return the rulings that may change how a dice table reads."""
    if not is_hazard(entry):
        return []
    in_force = choices.effects_in_force(rules_of(rulebook, entry))
    effects = (
        each for owner, each in in_force if owner["id"] == entry["id"] or is_general(owner, each)
    )
    of_tables = (each for each in effects if each.get("roll") == TABLE.name)
    return rulings_in(
        each for each in of_tables if "treat" in each or each.get("change") == TABLE.fumble
    )


class RuledTable:
    """A dice table in one game, or under one choice of rulings, by default the club's.

    Attributes:
        lines: The table from top to bottom.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        entry: Entry,
        options: dict[str, str] | None = None,
        game: Rules | None = None,
    ) -> None:
        self._entry = entry
        self._reads: Callable[[int, int], int] = partial(row_index, entry)
        self.lines = [Line(str(row["roll"]), place) for place, row in enumerate(entry["rows"])]
        if is_hazard(entry):
            rules = game or rules_of(rulebook, entry, options)
            situation = Situation(rules, {"hazard": entry["id"]}, ("hazards",))
            self._reads = _reader(situation, entry)
            self.lines = list(_ruled_lines(situation, entry))

    def line_read(self, natural: int, modifier: int = 0) -> int:
        """Return the place of the line that a roll reads."""
        return [line.row for line in self.lines].index(self._reads(natural, modifier))

    def chances(self, modifier: int = 0) -> list[Fraction]:
        """Return each line's chance."""
        odds = roll(self._entry["dice"]).map(partial(self.line_read, modifier=modifier))
        return [odds.chance_of(place) for place in range(len(self.lines))]


def _reader(situation: Situation, entry: Entry) -> Callable[[int, int], int]:
    """Return a function from a natural roll and its modifier to the row whose result counts."""
    how, counted = table_roll(situation, TABLE), row_treated_as(situation, entry)
    return lambda natural, by: counted(how._replace(modifier=by).reads(entry, natural))


def _ruled_lines(situation: Situation, entry: Entry) -> Iterator[Line]:
    lowest = min(roll(entry["dice"]).weights)
    reads = _reader(situation, {**entry, "top_row_natural": False})
    usual = row_index(entry, lowest)
    for place, row in enumerate(entry["rows"]):
        rolls = str(row["roll"])
        if usual and situation[TABLE.fumble]:
            if place == 0:
                rolls += f", or natural {lowest}"
            elif place == usual:
                is_alone = row["low"] == row["high"]
                rolls = f"Modified {rolls}" if is_alone else f"{rolls}, not natural {lowest}"
        # Any roll but the lowest, modified into the row, reads the result that stands there.
        total = row["high"] or 0 if row["low"] is None else row["low"]
        yield Line(rolls, reads(lowest + 1, total - lowest - 1))
