"""Leadership tests."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import MOST_DICE, MOST_DICE_TOTAL, Odds, lowest
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from ..rulebook.steps import LEADERSHIP
from ..rulebook.text import show_figure
from .step import automatic, bounded, modified, on_score, rolled


class LeadershipTest(NamedTuple):
    """Whether a test is due, the total to roll or less, and the chance if it is taken."""

    is_due: bool
    target: int
    chance: Fraction
    is_automatic: bool = False

    @property
    def needs(self) -> str:
        """What passing takes, to follow "the test"."""
        if self.chance in (0, 1):
            return "cannot be failed" if self.chance else "cannot be passed"
        return f"passes on {self.target} or less"


def leadership_test(situation: Situation) -> LeadershipTest:
    """Return the Leadership test of a situation."""
    is_due = not situation.holds("no-test")
    base = situation.changed(LEADERSHIP.needed, situation.whole("leadership"))
    base = base if isinstance(base, int) else situation.whole("leadership")
    target = bounded(situation, LEADERSHIP, modified(situation, LEADERSHIP, base))
    if (auto := automatic(situation, LEADERSHIP)) is not None:
        return LeadershipTest(is_due, target, Fraction(auto), auto)
    dice = tuple(_dice(situation).weights.items())
    test = on_score(situation, LEADERSHIP, target, dice)
    if situation.holds("reroll"):
        test = rolled(target, True, test.rerolls | {"failed"}, test.then, dice)
    return LeadershipTest(is_due, target, test.chance)


def _dice(situation: Situation) -> Odds[int]:
    """Return the odds of each total, once any spare dice are dropped."""
    usual, spare = situation.rolled("leadership-dice"), situation.whole("leadership-spare-dice")
    if not spare:
        return usual
    kept, most = min(usual.weights), max(usual.weights)
    if 0 < spare <= MOST_DICE and 0 < kept <= MOST_DICE and most <= MOST_DICE_TOTAL:
        sides = most // kept
        if lowest(kept, kept, sides).weights == usual.weights:
            return lowest(kept, kept + spare, sides)
    for effect in situation.met(situation.in_play["leadership-spare-dice"]):
        situation.leave_out(effect.entry, "These spare dice cannot be added to this roll.")
    return usual


def take_test(situation: Situation, test: Entry, *facts: str) -> LeadershipTest:
    """Return a Leadership test that something else forces on the warrior."""
    inputs = {**situation.inputs, "test": test["slug"], "hazard": None}
    told = ("psychology", *facts)
    testing = Situation(situation.rules, inputs, told, situation.workings, voice=situation.voice)
    result = leadership_test(testing)
    if result.is_due:
        testing.say(test, f"The test is taken on Leadership {show_figure(result.target)}.")
    return result
