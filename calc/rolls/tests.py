"""Characteristic tests and Leadership tests."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import FACES, SIDES, at_most
from ..effects.situation import Situation
from ..rulebook.entries import Entry
from ..rulebook.text import show_figure

_NAMES = {"strength": "own-strength"}


class LeadershipTest(NamedTuple):
    """Whether a test is due, the total to roll or less, and the chance if it is taken."""

    is_due: bool
    target: int
    chance: Fraction

    @property
    def needs(self) -> str:
        """What passing takes, to follow "the test"."""
        if self.chance in (0, 1):
            return "cannot be failed" if self.chance else "cannot be passed"
        return f"passes on {self.target} or less"


def passing_roll(situation: Situation, characteristic: str, whose: str = "") -> int:
    """Return the highest roll that passes the warrior's test, or with ``target-`` the target's."""
    if whose and characteristic != "toughness":
        value = situation.whole(whose + characteristic)
    else:
        value = situation.whole(_NAMES.get(characteristic, characteristic))
    highest = value + situation.whole(whose + "test-roll") - situation.holds("strictly-under")
    always_fails = situation.score("test-fails-on") or SIDES + 1
    return max(0, min(highest, always_fails - 1, SIDES))


def passes(situation: Situation, characteristic: str, whose: str = "") -> Fraction:
    """Return the chance to pass a characteristic test, and say what it needs."""
    highest = passing_roll(situation, characteristic, whose)
    test = f"The {'target’s ' if whose else ''}{characteristic.title()} test"
    needs = f"passes on {highest} or less" if highest else "cannot be passed"
    situation.say(situation.source("test-fails-on"), f"{test} {needs}.")
    return at_most(highest)


def outmuscles(situation: Situation) -> Fraction:
    """Return the chance that the warrior's die plus Strength beats the target's."""
    lead = situation.whole("own-strength") - situation.whole("target-strength")
    return Fraction(sum(own + lead > theirs for own in FACES for theirs in FACES), SIDES**2)


def leadership_test(situation: Situation) -> LeadershipTest:
    """Return the Leadership test of a situation."""
    is_due = not situation.holds("no-test")
    target = situation.whole("leadership") + situation.whole("leadership-roll")
    if situation.holds("auto-pass"):
        return LeadershipTest(is_due, target, Fraction(1))
    chance = situation.rolled("leadership-dice").chance(lambda total: total <= target)
    if situation.holds("reroll"):
        chance += (1 - chance) * chance
    return LeadershipTest(is_due, target, chance)


def take_test(situation: Situation, test: Entry, *facts: str) -> LeadershipTest:
    """Return a Leadership test that something else forces on the warrior."""
    inputs = {**situation.inputs, "test": test["slug"], "hazard": None}
    told = ("psychology", *facts)
    testing = Situation(situation.rules, inputs, told, situation.workings, voice=situation.voice)
    result = leadership_test(testing)
    if result.is_due:
        testing.say(test, f"The test is taken on Leadership {show_figure(result.target)}.")
    return result
