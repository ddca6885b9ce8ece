"""What close combat and shooting have in common."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import Odds
from ..effects.situation import Situation
from ..effects.workings import Line
from ..rulebook.entries import Entry
from .harm import Harm, Hurt, untouched
from .hitting import Aim
from .injuries import OUTCOMES
from .wounding import Wounding

_MOST_STAND_INS = 4


class Extra(NamedTuple):
    """A roll beside those to hit, to wound and to save, in words and in brief."""

    words: str
    brief: str


def extras_of(harm: Harm, rerolls: bool, parryable: bool = False) -> tuple[Extra, ...]:
    """Return the further rolls of one kind of attack, in the order in which they are made."""
    return (
        *[Extra("reroll misses", "reroll")] * rerolls,
        *[Extra("may be parried", "parry")] * parryable,
        *(Extra(defence, defence) for defence in harm.defences),
    )


class Hand(NamedTuple):
    """The attacks that one hand makes with one weapon, and rolls alike.

    Attributes:
        lines: The lines of the trace that they gave.
    """

    is_off: bool
    weapon: Entry | None
    attacks: int
    aim: Aim
    rolls: Wounding
    lines: list[Line]
    extras: tuple[Extra, ...] = ()

    @property
    def words(self) -> str:
        """What to roll."""
        return join_words(self.aim.words, self.rolls.words)


class Attack:
    """One warrior's attacks in one phase. As it stands, it is an attack that the rules forbid.

    Attributes:
        hit: The chance that one shot, or one main-hand attack, hits.
        needed: The score that it needs after modifiers, if it is rolled for.
        harms: What follows a hit, for each group of attacks that are rolled alike.
        count: The number of shots or attacks, or the most if that is rolled.
        words: What to roll, or why nothing can be.
        to_hit: What one shot, or one main-hand attack, rolls to hit.
        extras: The further rolls of one shot, or of one main-hand attack.
        hands: In close combat, each kind of attack that is rolled.
        effects: The chance of each thing that can happen beside an injury.
    """

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        refusals = situation.effects("forbid")
        self.allowed = not refusals
        self.words = refusals[0].text if refusals else ""
        self.hit = Fraction(0)
        self.needed: int | None = None
        self.harms: list[Harm] = []
        self.count = 0
        self.to_hit = ""
        self.extras: tuple[Extra, ...] = ()
        self.hands: list[Hand] = []
        self.effects: dict[str, Fraction] = {}

    def against(self, wounds: int) -> Odds[Hurt]:
        """Return the state of a target that had some Wounds."""
        return untouched(wounds)

    def result(self) -> Odds[Hurt]:
        """Return the state of the situation's own target."""
        return self.against(self.situation.whole("wounds"))

    def effects_of(self, hurt: Odds[Hurt]) -> dict[str, Fraction]:
        """Return the effects beside an injury, with those that follow from the target's state."""
        return self.effects


def with_stand_in(situation: Situation) -> list[Situation]:
    """Follow rules that swap the weapon for another. The last situation is the one that strikes."""
    chain = [situation]
    while len(chain) <= _MOST_STAND_INS and (weapon := chain[-1].entry("weapon")):
        if weapon is chain[-1].weapon or weapon["type"] != "weapon":
            break
        chain.append(situation.but(weapon=weapon))
    return chain


def outcomes(hurt: Odds[Hurt]) -> dict[str, Fraction]:
    """Return the chance of each end state."""
    weights = [0] * len(OUTCOMES)
    for state, weight in hurt.weights.items():
        weights[state.injury] += weight
    return {name: Fraction(w, hurt.total) for name, w in zip(OUTCOMES, weights, strict=True)}


def join_words(*parts: str) -> str:
    """Join what to roll at each step."""
    return ", ".join(filter(None, parts))
