"""My warbands: what a device keeps outside any battle. These annotations are the stored format.

A new field is declared with a `Default`. Any other change needs a step in `FORMAT`.
"""

from typing import Annotated, Any, Literal, TypedDict, cast

from ..files.format_check import Default, Signed, checked
from ..files.migrations import FormatError, StoredFormat
from . import limits
from .after import Unfinished
from .roster import Roster, RosterModel
from .warrior import Amount, Count, Id, Item, Name, Names, Warrior, from_roster


def _stash_of_items(kept: Any) -> object:
    for warband in kept["warbands"]:
        warband["stash"] = [{"name": name, "entry": ""} for name in warband.get("stash", ())]
    return kept


FORMAT = StoredFormat[object]("list of warbands", _stash_of_items)

Notes = Annotated[str, limits.MAX_NOTES, Default("")]
Weight = Literal["whole", "half", "none"]

_WEIGHTS: dict[float, Weight] = {0: "none", 0.5: "half"}


class Member(Warrior):
    """A warrior of a warband. No other in the warband ever takes its ``id``, which travels with it.

    It ``misses`` so many more battles, and has taken so many ``advances``. A henchman who became a
    hero chose its skill ``lists``.
    """

    id: Id
    group: Name
    counts: Weight
    experience: Count
    injuries: Names
    misses: Annotated[Count, Default(0)]
    advances: Annotated[Count, Default(0)]
    lists: Annotated[list[Name], Default([])]
    notes: Notes


class Departed(TypedDict):
    """A warrior who is dead or gone: ``how``, and when the warband had fought so many battles."""

    name: Name
    type: Name
    experience: Count
    how: Name
    battle: Amount


class Doubt(TypedDict):
    """A name that the importer left unknown, or for a ``race`` the type that it is unsure of.

    ``written`` is the roster's own word for it.
    """

    kind: Name
    name: Name
    written: Annotated[Name, Default("")]
    nearest: Names


class Passport(TypedDict):
    """What tells the copies of a warband on several devices: they share a ``mark``.

    One that was received was ``sent`` at a time, in seconds, and had then ``logged`` this event.
    """

    mark: Name
    sent: Annotated[int, 10**11]
    logged: Id


class Warband(TypedDict):
    """A warband between battles. ``official`` is the id of its official list, or nothing.

    ``fought`` tells its recorded battles apart. ``logged`` is the id of its latest event, and is
    0 until it has a log. ``origin`` names the side of a battle that it was kept from, if any.
    """

    id: Id
    name: Name
    faction: Name
    official: Name
    gold: Annotated[int, Signed(limits.MAX_AMOUNT)]
    wyrdstone: Amount
    stash: Annotated[list[Item], Default([])]
    warriors: Annotated[list[Member], limits.MAX_WARRIORS]
    doubts: Annotated[list[Doubt], limits.MAX_DOUBTS]
    dead: Annotated[list[Departed], Default([])]
    battles: Annotated[Amount, Default(0)]
    fought: Annotated[list[Name], Default([])]
    after: Annotated[list[Unfinished], Default([])]
    notes: Notes
    logged: Annotated[Id, Default(0)]
    origin: Annotated[Name, Default("")]
    passport: Annotated[Passport, Default({"mark": "", "sent": 0, "logged": 0})]


class Meaning(TypedDict):
    """The entry that the player chose for a doubt. A type's race holds ``within`` one faction."""

    is_race: bool
    name: Name
    within: Name
    entry: Name


class Kept(TypedDict):
    """All that is stored."""

    format: int
    warbands: Annotated[list[Warband], limits.MAX_WARBANDS]
    meanings: Annotated[list[Meaning], limits.MAX_DOUBTS]
    last_id: Id


def open_kept(stored: object) -> Kept:
    """Return what the browser stored, or an empty list for None. Raises `FormatError`."""
    if stored is None:
        return Kept(format=FORMAT.version, warbands=[], meanings=[], last_id=0)
    version = stored.get("format") if isinstance(stored, dict) else None
    kept = checked(FORMAT.upgraded(stored, version), Kept, "warbands")
    kept["format"] = FORMAT.version
    warriors = ([each["id"] for each in band["warriors"]] for band in kept["warbands"])
    for ids in ([band["id"] for band in kept["warbands"]], *warriors):
        if len(set(ids)) != len(ids) or max(ids, default=0) > kept["last_id"]:
            raise FormatError(
                "each warband and warrior should have an id of its own, up to last_id"
            )
    return kept


def open_one(stored: object, version: object) -> Warband:
    """Return a warband that was stored alone. Raises `FormatError`."""
    alone = {"warbands": [stored], "meanings": [], "last_id": limits.MAX_ID}
    return open_kept({"format": version, **alone})["warbands"][0]


def apart_from_events(warband: Warband) -> dict[str, object]:
    """Return the fields that say where a warband is kept. No event sets them, nor any undo."""
    return {k: v for k, v in warband.items() if k in ("id", "logged", "origin", "passport")}


def warrior_of(more: Warrior) -> Warrior:
    """Return the warrior alone, out of a member or a battle's model."""
    return cast(Warrior, {key: v for key, v in more.items() if key in Warrior.__annotations__})


def type_of(warrior: Member | RosterModel) -> str:
    """Return what a warrior's race is asked for by: its type, if the roster gives one."""
    return warrior["type"] or warrior["group"] or warrior["name"]


def warband_of(roster: Roster) -> Warband:
    """Return a roster as a record, with no ids yet. Raises `FormatError` past a limit."""
    doubts: dict[tuple[str, str], Doubt] = {}
    for model in roster["models"]:
        for each in model["unknown"]:
            is_race = each["kind"] == "race"
            name = type_of(model) if is_race else each["name"]
            nearest = each.get("nearest", [])
            doubt = Doubt(kind=each["kind"], name=name, written=each["name"], nearest=nearest)
            doubts.setdefault(("race" if is_race else "item", name), doubt)
    warband = blank_warband(roster["name"])
    warband.update(
        {
            "faction": roster["faction"],
            "official": roster["official"] or "",
            "gold": roster["gold"] or 0,
            "wyrdstone": roster["wyrdstone"] or 0,
            "stash": [Item(name=name, entry="") for name in roster["stash"]],
            "warriors": list(map(member_from, roster["models"])),
            "doubts": list(doubts.values()),
        }
    )
    return checked(warband, Warband, "warband")


def blank_warband(name: str) -> Warband:
    """Return a warband that has nothing, not even an id."""
    fields = {"id": 0, "name": name, "faction": "", "official": "", "gold": 0, "wyrdstone": 0}
    return checked(fields | {"warriors": [], "doubts": []}, Warband, "warband")


def new_member(warrior: Warrior) -> Member:
    """Return a warrior as a member with no id, no group and no past."""
    return {
        **warrior,
        "id": 0,
        "group": "",
        "counts": "whole",
        "experience": 0,
        "injuries": [],
        "misses": 0,
        "advances": 0,
        "lists": [],
        "notes": "",
    }


def member_from(model: RosterModel) -> Member:
    """Return a roster's model as a member, with no id."""
    return {
        **new_member(from_roster(model)),
        "group": model["group"],
        "counts": _WEIGHTS.get(model["counts_as"], "whole"),
        "experience": model["experience"] or 0,
        "injuries": model["injuries"],
    }
