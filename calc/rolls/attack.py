"""What close combat and shooting have in common."""

from fractions import Fraction
from typing import NamedTuple

from ..dice import Odds, certain
from ..effects.situation import Situation
from ..effects.workings import Line
from ..rulebook.entries import Entry
from ..rulebook.kinds import is_weapon
from .harm import Harm
from .hitting import Aim
from .odds import odds
from .plan import BROKEN, KNOCKED_DOWN, OUTCOMES, Hurt, Marks, Plan
from .wounding import Wounding

_MOST_STAND_INS = 4
_REROLLED = {"failed": ("misses", "failed wounds"), "passed": ("hits", "wounds")}
_REROLLED["ones"] = ("1s to hit", "1s to wound")


class Extra(NamedTuple):
    """A roll beside those to hit, to wound and to save, in words and in brief."""

    words: str
    brief: str


def extras_of(harm: Harm, aim: Aim | None, parries: int = 0) -> tuple[Extra, ...]:
    """Return the further rolls of one kind of attack, in the order in which they are made."""
    to_hit = aim.roll.rerolls if aim and 0 < aim.once.chance < 1 else ()
    parry = (
        Extra("may be parried", "parry") if parries < 2 else Extra(f"{parries} parries", "parries")
    )
    return (
        *(Extra(f"reroll {_REROLLED[each][0]}", "reroll") for each in sorted(to_hit)),
        *[parry] * bool(parries),
        *(
            Extra(f"reroll {_REROLLED[each][1]}", "reroll wounds")
            for each in sorted(harm.rolls.rerolls)
        ),
        *(Extra(each.words, each.words) for each in harm.defences),
    )


class Hand(NamedTuple):
    """The attacks that one hand makes with one weapon, and rolls alike.

    Attributes:
        lines: The lines of the trace that they gave.
        parries: How many of the round's hits the target may parry, if these can be.
        is_own: Whether they are an entry's own blows, made with neither hand.
    """

    is_off: bool
    weapon: Entry | None
    attacks: int
    aim: Aim
    harm: Harm
    lines: list[Line]
    parries: int = 0
    is_own: bool = False

    @property
    def rolls(self) -> Wounding:
        return self.harm.rolls

    @property
    def extras(self) -> tuple[Extra, ...]:
        return extras_of(self.harm, self.aim, self.parries) if self.aim.chance else ()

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
        hands: In close combat, each kind of attack that is rolled.
        plan: All that the dice need to know, if any are rolled.
    """

    hit = Fraction(0)
    needed: int | None = None
    count = 0
    to_hit = ""
    plan: Plan | None = None

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        refusals = situation.effects("forbid")
        self.allowed = not refusals
        self.words = refusals[0].text if refusals else ""
        self.harms: list[Harm] = []
        self.hands: list[Hand] = []

    @property
    def extras(self) -> tuple[Extra, ...]:
        """The further rolls of one shot, or of one main-hand attack."""
        return self.hands[0].extras if self.hands else ()

    def against(self, wounds: int, marks: Marks = ()) -> Odds[Hurt]:
        """Return the state of a target that had some Wounds, and has used up some saves."""
        return (
            odds(self.plan, wounds, marks) if self.plan else certain(Hurt(max(wounds, 1), 0, marks))
        )

    def result(self) -> Odds[Hurt]:
        """Return the state of the situation's own target."""
        return self.against(self.situation.whole("wounds"))

    def effects_of(self, hurt: Odds[Hurt]) -> dict[str, Fraction]:
        """Return the chance of each thing that can happen beside an injury."""
        return inflicted(self.harms, hurt)


def inflicted(harms: list[Harm], hurt: Odds[Hurt]) -> dict[str, Fraction]:
    """Return the chance of each thing that a hit can inflict."""
    # The engine's own marks have spaces in them, which a pack's cannot.
    names = [name for harm in harms for name in harm.inflicts if " " not in name]
    chances = {name: hurt.chance(lambda state: name in state.marks) for name in names}  # noqa: B023
    chances.pop(OUTCOMES[KNOCKED_DOWN], None)
    return {name: chance for name, chance in chances.items() if chance or name != BROKEN}


def with_stand_in(situation: Situation) -> list[Situation]:
    """Follow rules that swap the weapon for another. The last situation is the one that strikes."""
    chain = [situation]
    while len(chain) <= _MOST_STAND_INS and (weapon := chain[-1].entry("weapon")):
        if weapon is chain[-1].weapon or not is_weapon(weapon):
            break
        chain.append(situation.but(weapon=weapon))
    return chain


def by_injury(hurt: Odds[Hurt]) -> list[int]:
    """Return the weight of each end state, the mildest first."""
    weights = [0] * len(OUTCOMES)
    for state, weight in hurt.weights.items():
        weights[state.injury] += weight
    return weights


def outcomes(hurt: Odds[Hurt]) -> dict[str, Fraction]:
    """Return the chance of each end state."""
    return {
        name: Fraction(w, hurt.total) for name, w in zip(OUTCOMES, by_injury(hurt), strict=True)
    }


def join_words(*parts: str) -> str:
    """Join what to roll at each step."""
    return ", ".join(filter(None, parts))
