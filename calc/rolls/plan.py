"""What the effects resolve into: small, hashable, and all that the dice need to know."""

from typing import NamedTuple

from ..dice import SIDES

OUTCOMES = ("unharmed", "wounded", "knocked_down", "stunned", "out_of_action")
UNHARMED, WOUNDED, KNOCKED_DOWN, STUNNED, OUT_OF_ACTION = range(len(OUTCOMES))
# Chances in a plan are whole numbers out of this, since those hash far faster than fractions.
WHOLE: int = SIDES**12

# Each result with its weight.
Weights = tuple[tuple[int, int], ...]
# What has been used up or inflicted so far, sorted, with repeats.
Marks = tuple[str, ...]
PARRIED, CRITICAL_CAUSED, FURTHER_ATTACK = "a parry", "a critical hit", "a further attack"
USED = "used "
BROKEN = "weapon_broken"
BROKEN_HANDS = ("main hand broken", "off hand broken")


def severity(outcome: str) -> int:
    """Return an end state's place among the injuries, or 0 if it is none."""
    return OUTCOMES.index(outcome) if outcome in OUTCOMES else 0


def lasting(marks: Marks, *also: str) -> Marks:
    """Return the marks of the saves that have been used up, and any others that are named."""
    return tuple(mark for mark in marks if mark.startswith(USED) or mark in also)


class Save(NamedTuple):
    """A roll that cancels a hit or a wound.

    Attributes:
        each: Whether it is taken against each wound of a hit, or once against them all.
        tries: How often it may be taken, if there is a limit.
        mark: What counts those tries.
    """

    chance: int
    each: bool = False
    tries: int | None = None
    mark: str = ""


class Sequel(NamedTuple):
    """What follows a roll beside its own result: marks, each with its chance, and attacks."""

    inflicts: tuple[tuple[Marks, int], ...] = ()
    attacks: int = 0


NO_SEQUEL = Sequel()


class Injury(NamedTuple):
    """One injury roll.

    Attributes:
        results: Each injury, with its chance to be eased at the end of the round, its sequel and
            its weight.
        at_once: Whether it follows any unsaved wound, however many Wounds are left.
    """

    results: tuple[tuple[int, int, Sequel, int], ...]
    tries: int = 1
    at_once: bool = False


class Wound(NamedTuple):
    """All that follows a passed roll to wound."""

    damage: Weights
    saves: tuple[Save, ...]
    injury: Injury
    sequel: Sequel = NO_SEQUEL


class Hit(NamedTuple):
    """All that follows a hit of one Strength.

    Attributes:
        wounds: The weight of each way to wound, with what it is while a critical hit can be made.
        criticals: How many critical hits a phase may have.
        stops_at: The mark after which such hits are lost.
    """

    avoids: tuple[Save, ...]
    wounds: tuple[tuple[int, Wound, tuple[tuple[Wound, int], ...]], ...]
    total: int
    criticals: int = 1
    sequel: Sequel = NO_SEQUEL
    stops_at: str = ""


class Face(NamedTuple):
    """One natural roll that hits.

    Attributes:
        kind: Which of its attack's hits follows.
        parried: The weight of each kind of hit that is left after a parry. −1 is none.
    """

    natural: int
    weight: int
    kind: int = 0
    parried: Weights = ()


class Blows(NamedTuple):
    """Attacks that are rolled alike, with the number of kinds of hit that they can make."""

    number: int
    faces: tuple[Face, ...]
    total: int
    kinds: int = 1


class Volley(NamedTuple):
    """The hits of some blows.

    Attributes:
        by_strength: The weight of each Strength that they may share, with each kind of hit.
        further: One more attack, if a hit can give one.
    """

    by_strength: tuple[tuple[int, tuple[Hit, ...]], ...]
    further: Blows | None = None


class Plan(NamedTuple):
    """One warrior's attacks in one phase.

    Attributes:
        landed: The weight of each ``tally`` of parries and hits.
        parries: How many parries the target has in a phase.
    """

    landed: Weights
    volleys: tuple[Volley, ...]
    parries: int = 0


class Hurt(NamedTuple):
    """A target after some attacks.

    Attributes:
        wounds: Wounds left. One and none are alike, since either way the next rolls for injury.
        injury: The worst so far, as an index into ``OUTCOMES``.
    """

    wounds: int
    injury: int = UNHARMED
    marks: Marks = ()
