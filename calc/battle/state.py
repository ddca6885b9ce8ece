"""What a battle remembers. These annotations are the stored format, and check what is loaded.

A new field is declared as ``Annotated[Count, Default(0)]``, and stored battles then gain it. Any
other change needs a step in `FORMAT`, which takes a stored battle and returns the next version's.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, TypedDict, get_args

from ..errors import WyrdlightError
from ..files.format_check import Default, T, checked
from ..files.migrations import StoredFormat
from ..warband.limits import MAX_ITEMS
from ..warband.record import Weight
from ..warband.warrior import Amount, Count, Id, Name, Names, Warrior, written_profile
from . import limits


def gains_defaults(battle: object) -> object:
    """A step that only adds fields, which an older release must not take for damage."""
    return battle


FORMAT = StoredFormat[object]("battle", gains_defaults)

Note = Annotated[str, limits.MAX_NOTE]
ModelId = Annotated[int, 10**9]
ModelIds = Annotated[list[ModelId], limits.MAX_MODELS]
# A place in the battle's list of warbands.
Side = Annotated[int, limits.MAX_SIDES - 1]
Status = Literal["standing", "knocked-down", "stunned", "fleeing", "out-of-action"]
Step = Literal["recovery", "rally", "bottle", "panic", "stupidity"]
Fate = Literal["fit", "injured", "absent", "dead"]
# One of the tracker's own marks, or of any pack's.
Mark = Name
# The pack's mark that a roll is owed for, or `INJURY`.
Debt = Name
INJURY: Debt = "injury"

FEWEST_SIDES = 2
STATUSES: tuple[Status, ...] = get_args(Status)


class BattleError(WyrdlightError):
    """Something that cannot be done to this battle. The battle is left as it was."""


class Settled(TypedDict):
    """A roll after the battle that format 1's tracker took, and how it came out."""

    debt: Debt
    text: Note
    fate: Fate


# For how long a shot leaves its weapon empty.
Emptied = Literal["next-turn", "until-reloaded", "for-the-battle"]


class Deed(TypedDict):
    """What a model did, in one of its turns, with the item or spell of a ``name``."""

    kind: Literal["used", "saved", "cast", "failed"] | Emptied
    name: Name
    turn: Count


class Model(Warrior):
    """A warrior in a battle: a copy of a kept warband's ``member``, if that is not 0.

    ``card`` is an index into the warband's concealed groups. An ``excuse`` says why it should not
    be fielded, and it is not while it has the mark ``absent``.
    """

    id: ModelId
    group: Name
    counts: Weight
    notes: Note
    status: Status
    wounds_lost: Count
    marks: Annotated[list[Mark], MAX_ITEMS]
    card: Count
    settled: Annotated[list[Settled], MAX_ITEMS]
    member: Annotated[Id, Default(0)]
    experience: Annotated[Count, Default(0)]
    advances: Annotated[Count, Default(0)]
    injuries: Annotated[Names, Default([])]
    excuse: Annotated[Name, Default("")]
    taken_by: Annotated[ModelId, Default(0)]
    deeds: Annotated[list[Deed], MAX_ITEMS, Default([])]


class Card(TypedDict):
    """The token of one concealed group."""

    token: Name
    revealed: bool


class Record(TypedDict):
    """One battle in the history that format 1 kept of a warband."""

    opponent: Name
    scenario: Name
    turns: Count
    result: Literal["won", "lost", "drawn"]
    notes: Annotated[list[Note], 5 * limits.MAX_MODELS]


Models = Annotated[list[Model], limits.MAX_MODELS]


class Warband(TypedDict):
    """A side, and how it is faring.

    Its ``home`` is ``kept`` if it is a copy of the one of my warbands whose id is ``kept``. A
    ``guest`` is in the battle alone, until the player asks for its ``keeping``. One of
    ``format-1`` is kept unasked. A ``rating`` of 0 is still to be worked out.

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
    home: Annotated[Literal["kept", "guest", "keeping", "format-1"], Default("format-1")]
    kept: Annotated[Id, Default(0)]
    official: Annotated[Name, Default("")]
    rating: Annotated[Amount, Default(0)]
    won: Annotated[bool, Default(False)]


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
    """Everything that the tracker keeps.

    Attributes:
        shelf: The warbands that format 1 put away. They stay until the next battle is set up,
            since the undo history refers to them.
        id: Tells this battle from any other, once it has begun.
        order: The sides in the order of their turns, once that has been changed.
        has_rules: Whether ``packs`` and ``rulings`` are set. Until then it follows tonight's.
        fallen: The model that was last taken out in this turn, for asking who did it.
        bequeathed: Whether each warband of format 1 has been seen among my warbands.
        handed: The sides whose warbands have been seen to hold the result.
    """

    stage: Literal["setup", "playing", "after", "recorded"]
    scenario: Name
    first: Side
    turn: Turn
    warbands: Annotated[list[Warband], limits.MAX_SIDES]
    shelf: Annotated[list[Warband], limits.MAX_SHELVED]
    last_id: ModelId
    id: Annotated[Name, Default("")]
    order: Annotated[list[Side], limits.MAX_SIDES, Default([])]
    has_rules: Annotated[bool, Default(False)]
    packs: Annotated[Names, Default([])]
    rulings: Annotated[dict[Name, Name], Default({})]
    fallen: Annotated[ModelId, Default(0)]
    bequeathed: Annotated[bool, Default(False)]
    handed: Annotated[list[Side], limits.MAX_SIDES, Default([])]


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
        home="guest",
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
        warbands=[new_warband(unnamed(side)) for side in range(FEWEST_SIDES)],
        shelf=[],
        last_id=0,
        bequeathed=True,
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
