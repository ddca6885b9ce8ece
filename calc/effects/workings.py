"""The record of a calculation: which rules it used, passed over and left out."""

from ..exact import Number
from ..rulebook.entries import Entry
from .conditions import Condition

Line = tuple[str, str]


class Workings:
    """Filled in as rules are consulted. Dictionaries serve as sets that keep their order.

    Attributes:
        trace: The id and the words of each rule that had an effect.
        headings: For a line that is not everyone's, the hands or warriors that it is about.
        assumed: The figures used that are not in the source.
        left_out: What the answer does not calculate.
        applied: The ids of the entries that had an effect, with words or without.
        passed_over: For an entry that was consulted in vain, the condition that failed.
        chosen: The skills and traits that the reader named.
        rulings: The rulings that were consulted.
        distances: Every figure that the distance to the target was compared with.
    """

    def __init__(self) -> None:
        self.trace: dict[Line, None] = {}
        self.headings: dict[Line, list[str]] = {}
        self.assumed: dict[tuple[str, str], None] = {}
        self.left_out: dict[Line, None] = {}
        self.applied: set[str] = set()
        self.passed_over: dict[str, Condition] = {}
        self.chosen: dict[str, Entry] = {}
        self.rulings: dict[str, None] = {}
        self.distances: set[Number] = set()

    def aside(self) -> "Workings":
        """Return a record for a side calculation, which shares only the rulings consulted."""
        aside = Workings()
        aside.rulings = self.rulings
        return aside
