"""Where warriors come from: my warbands, the tracker's battle and the official lists."""

from typing import TYPE_CHECKING, NamedTuple

from ..errors import WyrdlightError
from ..rulebook import Rules
from ..warband.meanings import fielded
from ..warband.official import official_profiles
from ..warband.record import Kept, Warband, warrior_of
from ..warband.warrior import Warrior, from_profile

if TYPE_CHECKING:
    from ..battle.state import Model
    from ..battle.state import Warband as Tracked


class Band(NamedTuple):
    """Some warriors under a title, each by a ``row`` that still names it on another day.

    Attributes:
        kept: The warband, if it is one of mine.
        tracked: The warband, if it is the tracker's.
        is_in_play: Whether its battle has begun, so that its marks say whose light is lit.
    """

    row: str
    title: str
    warriors: dict[str, Warrior]
    kept: Warband | None = None
    tracked: "Tracked | None" = None
    is_in_play: bool = False


def _row(origin: str, each: object, name: str) -> str:
    # Data from another device may give the id to someone else.
    return f"{origin}/{each}/{name}"


def _place(band: Warband, warrior: int) -> str:
    """A warband that was sent here has the ids of another device."""
    return f"{band['id']}.{warrior}" if band["passport"]["sent"] else str(warrior)


def my_bands(kept: Kept) -> list[Band]:
    """Return my warbands."""
    return [
        Band(
            _row("mine", band["id"], "warband"),
            band["name"],
            {
                _row("mine", _place(band, m["id"]), m["name"]): fielded(band, m)
                for m in band["warriors"]
            },
            kept=band,
        )
        for band in kept["warbands"]
    ]


def tracked_bands(rules: Rules, battle: object, version: int, mine: list[Warband]) -> list[Band]:
    """Return the warbands of a stored battle, less those that my warbands already cover."""
    if battle is None:
        return []
    # The tracker's code is fetched only for a reader who has used it.
    from ..battle.kit import as_lit
    from ..battle.saved import open_saved

    try:
        opened = open_saved({"battle": battle, "undo": [], "redo": []}, version)["battle"]
    except WyrdlightError:
        return [Band("", "The tracker's battle cannot be read. Open the tracker to see why.", {})]
    kept = [[fielded(band, each) for each in band["warriors"]] for band in mine]
    unkept = [] if opened["bequeathed"] else opened["shelf"]
    in_play = len(opened["warbands"]) if opened["stage"] in ("playing", "after") else 0

    def standing(place: int, model: "Model") -> Warrior:
        return warrior_of(as_lit(rules, model) if place < in_play else model)

    return [
        Band(
            _row("tracker", place, band["name"]),
            f"{band['name']} (in the tracker)",
            {_row("tracker", m["id"], m["name"]): standing(place, m) for m in band["models"]},
            tracked=band,
            is_in_play=place < in_play,
        )
        for place, band in enumerate(opened["warbands"] + unkept)
        if band["models"]
        if in_play or band["home"] != "kept"
        if list(map(warrior_of, band["models"])) not in kept or _has_fought(band)
    ]


def _has_fought(warband: "Tracked") -> bool:
    return any(each["status"] != "standing" or each["marks"] for each in warband["models"])


def official_bands(rules: Rules) -> list[Band]:
    """Return the official lists."""

    def bands() -> list[Band]:
        return [
            Band("", title, {each["id"]: from_profile(rules, each) for each in profiles})
            for title, profiles in official_profiles(rules).items()
        ]

    return rules.derived("official bands", bands)
