"""Where warriors come from: my warbands, the tracker's battle and the official lists."""

from typing import TYPE_CHECKING, NamedTuple

from ..errors import WyrdlightError
from ..rulebook import Rules
from ..rulebook.entries import Profile
from ..rulebook.kinds import is_profile, is_warband
from ..warband.meanings import unsaid_race
from ..warband.record import Kept, Member, Warband, warrior_of
from ..warband.warrior import Warrior, from_profile

if TYPE_CHECKING:
    from ..battle.state import Warband as Tracked

_HIRED, _OTHERS = "Hired swords", "Others"


class Band(NamedTuple):
    """Some warriors under a title, each by a ``row`` that still names it on another day.

    Attributes:
        kept: The warband, if it is one of mine.
        tracked: The warband, if it is the tracker's.
    """

    row: str
    title: str
    warriors: dict[str, Warrior]
    kept: Warband | None = None
    tracked: "Tracked | None" = None


def _row(origin: str, each: object, name: str) -> str:
    # Data from another device may give the id to someone else.
    return f"{origin}/{each}/{name}"


def my_bands(kept: Kept) -> list[Band]:
    """Return my warbands."""
    return [
        Band(
            _row("mine", band["id"], "warband"),
            band["name"],
            {_row("mine", m["id"], m["name"]): fielded(band, m) for m in band["warriors"]},
            kept=band,
        )
        for band in kept["warbands"]
    ]


def fielded(warband: Warband, member: Member) -> Warrior:
    """Return a member as a calculator meets it."""
    # No race goes by those words, so the answer says that it is not known.
    return {**warrior_of(member), "race": unsaid_race(warband, member) or member["race"]}


def tracked_bands(battle: object, version: int, mine: list[Warband]) -> list[Band]:
    """Return the warbands of a stored battle, less those that are just as I keep them."""
    if battle is None:
        return []
    # The tracker's code is fetched only for a reader who has used it.
    from ..battle.saved import open_saved

    try:
        opened = open_saved({"battle": battle, "undo": [], "redo": []}, version)["battle"]
    except WyrdlightError:
        return [Band("", "The tracker's battle cannot be read. Open the tracker to see why.", {})]
    kept = [list(map(warrior_of, band["warriors"])) for band in mine]
    return [
        Band(
            _row("tracker", place, band["name"]),
            f"{band['name']} (in the tracker)",
            {_row("tracker", m["id"], m["name"]): warrior_of(m) for m in band["models"]},
            tracked=band,
        )
        for place, band in enumerate(opened["warbands"] + opened["shelf"])
        if band["models"]
        if list(map(warrior_of, band["models"])) not in kept or _has_fought(band)
    ]


def _has_fought(warband: "Tracked") -> bool:
    return any(each["status"] != "standing" or each["marks"] for each in warband["models"])


def official_profiles(rules: Rules) -> dict[str, list[Profile]]:
    """Return every profile by its warband's name, with the hired swords and the rest last."""
    listed: dict[str, list[Profile]] = {}
    for warband in filter(is_warband, rules.of_type("warband")):
        found = (rules.current(recruit["id"]) for recruit in warband["warriors"])
        listed[warband["name"]] = [each for each in found if each and is_profile(each)]
    taken = {each["id"] for profiles in listed.values() for each in profiles}
    for profile in rules.of_type("profile"):
        if profile["id"] not in taken:
            title = _HIRED if profile.get("hired_sword") else profile.get("warband", _OTHERS)
            listed.setdefault(title, []).append(profile)
    order = sorted(listed, key=lambda title: (title == _OTHERS, title == _HIRED, title))
    return {title: listed[title] for title in order}


def official_bands(rules: Rules) -> list[Band]:
    """Return the official lists."""

    def bands() -> list[Band]:
        return [
            Band("", title, {each["id"]: from_profile(rules, each) for each in profiles})
            for title, profiles in official_profiles(rules).items()
        ]

    return rules.derived("official bands", bands)
