"""A warrior: the same record in a calculator, the tracker and the map.

These annotations are part of the tracker's stored format, and check what is loaded.
"""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypedDict, get_args

from ..files.format_check import Default
from ..questions.owning import free_weapons
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.entries import Profile as OfficialProfile
from ..rulebook.materials import fixed_gear, full_name
from . import limits
from .roster import Listed, RosterModel

Name = Annotated[str, limits.MAX_NAME]
Names = Annotated[list[Name], limits.MAX_ITEMS]
Id = Annotated[int, limits.MAX_ID]
Count = Annotated[int, limits.MAX_NUMBER]
Amount = Annotated[int, limits.MAX_AMOUNT]
Rank = Literal["leader", "hero", "henchman", "hired-sword"]
Stat = Literal["M", "WS", "BS", "S", "T", "W", "I", "A", "Ld"]
ItemList = Literal["equipment", "skills"]

# In place of an entry's id: the player has said that the item does not bear on the odds.
NO_BEARING = "no-bearing"
STATS: tuple[Stat, ...] = get_args(Stat)
TYPES: dict[ItemList, tuple[str, ...]] = {
    "equipment": ("weapon", "equipment", "light"),
    "skills": ("skill", "trait", "spell"),
}


class Profile(TypedDict):
    """Characteristics as written: ``4``, ``2D6``, ``-``, or nothing when unknown."""

    M: Name
    WS: Name
    BS: Name
    S: Name
    T: Name
    W: Name
    I: Name  # noqa: E741 (the game's own name for Initiative)
    A: Name
    Ld: Name


class Item(TypedDict):
    """A weapon, a piece of equipment or a skill as written, and its entry's id if it has one."""

    name: Name
    entry: Name


Items = Annotated[list[Item], limits.MAX_ITEMS]


class Warrior(TypedDict):
    """One warrior. Its ``race`` and its ``official`` profile are entries' ids, or nothing.

    ``save`` is the roster's, or 0. Two of a weapon are two items, and ``skills`` holds the
    profile's own rules too.
    """

    name: Name
    type: Name
    rank: Rank
    large: bool
    race: Name
    official: Annotated[Name, Default("")]
    profile: Profile
    save: Count
    equipment: Items
    skills: Items


def written_profile(figures: Mapping[str, object]) -> Profile:
    """Return characteristics as a warrior keeps them."""
    m, ws, bs, s, t, w, i, a, ld = (
        "" if figures.get(stat) is None else str(figures[stat]) for stat in STATS
    )
    return Profile(M=m, WS=ws, BS=bs, S=s, T=t, W=w, I=i, A=a, Ld=ld)


def characteristic(warrior: Warrior, stat: Stat) -> int | None:
    """Return a characteristic, or None when it is not a plain number."""
    written = warrior["profile"][stat]
    return int(written) if written.isascii() and written.isdigit() else None


def type_name(profile: Entry) -> str:
    """Return a profile's name, less any bracket that only tells it from its race."""
    return profile["name"].partition(" (")[0]


def from_profile(rules: Rules, profile: OfficialProfile) -> Warrior:
    """Return a new warrior of an official profile, with its own rules and its gear at no cost."""

    def items(held: Iterable[Entry]) -> list[Item]:
        return [Item(name=each["name"], entry=full_name(each)) for each in held]

    fixed = list(fixed_gear(profile, rules.patched.get))
    return Warrior(
        name=type_name(profile),
        type=type_name(profile),
        rank=_rank(profile),
        large=False,
        race=profile.get("race", ""),
        official=profile["id"],
        profile=written_profile(profile["profile"]),
        save=0,
        equipment=items(
            [*fixed, *(each for each in free_weapons(rules, profile) if each not in fixed)]
        ),
        skills=items(rules.patched[each] for each in profile.get("skills", [])),
    )


def from_roster(model: RosterModel) -> Warrior:
    """Return the warrior that a roster's model describes."""

    def items(kind: str, *lists: Listed) -> list[Item]:
        names = (name for each in lists for name in model[each])
        listed = [Item(name=name, entry=model["ids"].get(name, "")) for name in names]
        innate = (each for each in model.get("innate", ()) if each["kind"] == kind)
        return listed + [Item(name=each["name"], entry=each["id"]) for each in innate]

    return Warrior(
        name=model["name"],
        type=model["type"],
        rank=_rank(model),
        large=model["large"],
        race=model["race"] or "",
        official=model.get("official") or "",
        profile=written_profile(model["profile"]),
        save=model["save"] or 0,
        equipment=items("equipment", "equipment"),
        skills=items("skill", "skills", "rules", "injuries"),
    )


def _rank(marked: OfficialProfile | RosterModel) -> Rank:
    if marked.get("hired_sword") and not (marked.get("leader") and marked.get("hero")):
        return "hired-sword"
    return "leader" if marked.get("leader") else "hero" if marked.get("hero") else "henchman"


def can_be_held(entry: Entry) -> bool:
    """Return whether a warrior can have an entry, which it cannot a general or a weapon's rule."""
    if entry["type"] == "trait":
        return entry["topic"] != "weapons"
    return any(entry["type"] in kinds for kinds in TYPES.values())


def item_named(rules: Rules, to: ItemList, name: str) -> Item:
    """Return an item as typed, with the entry that goes by that name in any pack."""
    books = rules, rules.rulebook.choose(rules.rulebook.packs)
    found = (book.find(kind, name) for book in books for kind in TYPES[to])
    return Item(name=name, entry=next((full_name(e) for e in found if e and can_be_held(e)), ""))


def entry_of(rules: Rules, item: Item) -> Entry | None:
    """Return the entry in force for an item: itself, its replacement or its namesake."""
    if item["entry"] == NO_BEARING:
        return None
    known = rules.rulebook.entries.get(item["entry"])
    if known is None:
        # The packs may have gained it since the warrior was stored.
        kinds = (*TYPES["equipment"], *TYPES["skills"])
        found = (rules.find(kind, name) for name in (item["entry"], item["name"]) for kind in kinds)
        return next((each for each in found if each and can_be_held(each)), None)
    # A weapon of a material shares its id with the plain one.
    named = rules.find("weapon", item["name"]) if known["type"] == "weapon" else None
    if named and "material" in named and named["id"] == known["id"]:
        return named
    return (
        rules.current(known["id"])
        or rules.find(known["type"], known["id"])
        or rules.find(known["type"], known["name"])
    )


def is_left_out(rules: Rules, item: Item) -> bool:
    """Return whether an item may bear on the odds, and the rules in force cannot count it."""
    return item["entry"] != NO_BEARING and not entry_of(rules, item)


def entries(rules: Rules, items: list[Item], *types: str) -> list[Entry]:
    """Return the entries in force for some items, of any of some types or of all."""
    found = (entry_of(rules, item) for item in items)
    return [entry for entry in found if entry and (not types or entry["type"] in types)]
