"""The record of a calculation: which rules it used, passed over and left out."""

from ..exact import Number
from ..rulebook.entries import Entry
from .conditions import Condition
from .effect import Effect

Line = tuple[str, str]


class Workings:
    """Filled in as rules are consulted. Dictionaries serve as sets that keep their order.

    Attributes:
        is_worded: Whether the reasons will be shown. If not, none is made.
        trace: The id and the words of each rule that had an effect.
        headings: For a line that is not everyone's, the hands or warriors that it is about.
        assumed: The figures used that are not in the source.
        left_out: What the answer does not calculate.
        warnings: What must be seen beside the answer, each in brief and as a sentence.
        counted: The effects that counted.
        applied: The ids of the entries that counted, by an effect or by being held.
        passed_over: For an entry that was consulted in vain, the condition that failed.
        overridden: For an entry that lost a stat or a role to another, the winner.
        quoted: The figures, each with its entry, that a line has given already.
        chosen: The skills, traits and items that the reader named.
        rulings: The rulings that were consulted.
        distances: Every figure that the distance to the target was compared with.
    """

    def __init__(self, is_worded: bool = True) -> None:
        self.is_worded = is_worded
        self.trace: dict[Line, None] = {}
        self.headings: dict[Line, list[str]] = {}
        self.assumed: dict[tuple[str, str], None] = {}
        self.left_out: dict[Line, None] = {}
        self.warnings: dict[tuple[str, str], None] = {}
        self.counted: dict[Effect, None] = {}
        self.applied: set[str] = set()
        self.passed_over: dict[str, Condition] = {}
        self.overridden: dict[str, Entry] = {}
        self.quoted: set[tuple[str, str]] = set()
        self.chosen: dict[str, Entry] = {}
        self.rulings: dict[str, None] = {}
        self.distances: set[Number] = set()

    def pass_over(self, effect: Effect, unmet: Condition) -> None:
        """Note why an effect did not count, if a reader would want to know."""
        if effect.id not in self.passed_over and not effect.is_routine and effect.surprises(unmet):
            self.passed_over[effect.id] = unmet

    def take_in(self, other: "Workings") -> None:
        """Add all that another record holds."""
        for name, held in vars(other).items():
            if name != "is_worded":
                getattr(self, name).update(held)

    def aside(self) -> "Workings":
        """Return a record for a side calculation, which shares only the rulings consulted."""
        aside = Workings(is_worded=False)
        aside.rulings = self.rulings
        return aside
