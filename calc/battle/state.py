"""What a battle remembers. These annotations are the stored format, and check what is loaded.

A new field is declared as ``Annotated[Count, Default(0)]``, and stored battles then gain it. Any
other change needs a step in `FORMAT`, which takes a stored battle and returns the next version's.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, TypedDict, get_args

from ..errors import WyrdlightError
from ..files.format_check import T, checked
from ..files.migrations import StoredFormat
from ..warband.limits import MAX_ITEMS
from ..warband.record import Weight
from ..warband.warrior import Count, Name, Warrior, written_profile
from . import limits

FORMAT = StoredFormat[object]("battle")

Note = Annotated[str, limits.MAX_NOTE]
ModelId = Annotated[int, 10**9]
ModelIds = Annotated[list[ModelId], limits.MAX_MODELS]
Side = Literal[0, 1]
Status = Literal["standing", "knocked-down", "stunned", "fleeing", "out-of-action"]
Step = Literal["recovery", "rally", "bottle", "panic", "stupidity"]
Fate = Literal["fit", "injured", "absent", "dead"]
# One of the tracker's own marks, or of any pack's.
Mark = Name
# The pack's mark that a roll is owed for, or `INJURY`.
Debt = Name
INJURY: Debt = "injury"

SIDES: tuple[Side, Side] = (0, 1)
STATUSES: tuple[Status, ...] = get_args(Status)


class BattleError(WyrdlightError):
    """Something that cannot be done to this battle. The battle is left as it was."""


class Settled(TypedDict):
    """A roll that a model owed after the battle, and how it came out."""

    debt: Debt
    text: Note
    fate: Fate


class Model(Warrior):
    """A warrior in a battle. ``card`` is an index into the warband's concealed groups."""

    id: ModelId
    group: Name
    counts: Weight
    notes: Note
    status: Status
    wounds_lost: Count
    marks: Annotated[list[Mark], MAX_ITEMS]
    card: Count
    settled: Annotated[list[Settled], MAX_ITEMS]


class Card(TypedDict):
    """The token of one concealed group."""

    token: Name
    revealed: bool


class Record(TypedDict):
    """One battle in a warband's history."""

    opponent: Name
    scenario: Name
    turns: Count
    result: Literal["won", "lost", "drawn"]
    notes: Annotated[list[Note], 5 * limits.MAX_MODELS]


Models = Annotated[list[Model], limits.MAX_MODELS]


class Warband(TypedDict):
    """A roster, its history, and how it is faring.

    ``mourned`` is whether it has tested for seeing its leader fall. A warband that is
    ``scattering`` has bottled out, but its models must still walk off the table.
    ``halves_at_last_test`` is its losses at its last bottle test, counted in half models.
    """

    name: Name
    models: Models
    records: Annotated[list[Record], limits.MAX_RECORDS]
    cards: Annotated[list[Card], MAX_ITEMS]
    rearguard_away: bool
    rerolls: bool
    mourned: bool
    halves_at_last_test: Count
    retreat: Literal["", "bottled", "scattering"]


class Finished(TypedDict):
    """A step of this turn that is over, and what came of it: nothing, if nothing was due."""

    step: Step
    text: Note


class Turn(TypedDict):
    """One player's turn. ``tested`` and ``results`` are the rolls of the present step."""

    number: Count
    side: Side
    finished: Annotated[list[Finished], MAX_ITEMS]
    tested: ModelIds
    results: Annotated[list[Note], limits.MAX_MODELS]


class Battle(TypedDict):
    """Everything that the tracker keeps, the warbands that are put away included."""

    stage: Literal["setup", "playing", "after"]
    scenario: Name
    first: Side
    turn: Turn
    warbands: Annotated[list[Warband], len(SIDES)]
    shelf: Annotated[list[Warband], limits.MAX_SHELVED]
    last_id: ModelId


def new_turn(number: int, side: Side) -> Turn:
    """Return a turn in which nothing has happened."""
    return _new(Turn, number=number, side=side, finished=[], tested=[], results=[])


def new_warband(name: str) -> Warband:
    """Return a warband with nobody in it."""
    return _new(
        Warband,
        name=name,
        models=[],
        records=[],
        cards=[],
        rearguard_away=False,
        rerolls=False,
        mourned=False,
        halves_at_last_test=0,
        retreat="",
    )


def unnamed(side: Side) -> str:
    """Return what a side is called until the player names it."""
    return f"Warband {side + 1}"


def new_battle() -> Battle:
    """Return the battle of a first visit."""
    return _new(
        Battle,
        stage="setup",
        scenario="",
        first=0,
        turn=new_turn(1, 0),
        warbands=[new_warband(unnamed(side)) for side in SIDES],
        shelf=[],
        last_id=0,
    )


def new_model(name: str, profile: Mapping[str, object], /, **fields: object) -> Model:
    """Return an unhurt henchman, but for the fields given. It gets its id on joining a warband."""
    henchman = dict[str, object](
        id=0,
        name=name,
        type="",
        rank="henchman",
        group="",
        counts="whole",
        large=False,
        race="",
        profile=written_profile(profile),
        save=0,
        equipment=[],
        skills=[],
        notes="",
        status="standing",
        wounds_lost=0,
        marks=[],
        card=0,
        settled=[],
    )
    return _new(Model, **henchman | fields)


def model_of(warrior: Warrior, **fields: object) -> Model:
    """Return a warrior as an unhurt model."""
    return new_model(warrior["name"], {}, **{**warrior, **fields})


def _new(kind: type[T], /, **fields: object) -> T:
    """Return a record, which also has each field that is declared with a default."""
    return checked(fields, kind, kind.__name__.lower())


def opponent(side: Side) -> Side:
    """Return the opposing side."""
    return SIDES[1 - side]
