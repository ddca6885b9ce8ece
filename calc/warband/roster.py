"""A roster as it is read from a player's file, and as ``wyrdlight roster --json`` prints it."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

FORMAT = 1

Listed: TypeAlias = Literal["equipment", "skills", "rules", "injuries"]
Mark: TypeAlias = Literal["leader", "hero", "hired_sword", "large"]
# A number, text for what is rolled or is no number, or None where the file has nothing.
Stats: TypeAlias = dict[str, int | str | None]


class UnknownName(TypedDict):
    """A name that the rules in force lack, and the ids of up to three entries that it may mean.

    Its kind is equipment, skill, rule, injury, or race for a type whose race is not sure.
    """

    kind: str
    name: str
    nearest: NotRequired[list[str]]


class Innate(TypedDict):
    """Equipment or a skill that a model has by its official profile, and the file leaves out."""

    kind: str
    name: str
    id: str


class RosterModel(TypedDict):
    """One model. Its lists keep the file's words, and ``ids`` gives the entry of each."""

    name: str
    type: str
    group: str
    leader: bool
    hero: bool
    hired_sword: bool
    large: bool
    counts_as: float
    race: str | None
    official: str | None
    profile: Stats
    save: int | None
    equipment: list[str]
    skills: list[str]
    rules: list[str]
    injuries: list[str]
    innate: list[Innate]
    experience: int | None
    ids: dict[str, str]
    unknown: list[UnknownName]


class Roster(TypedDict):
    """A warband, with one item for each model. ``source`` names the format that it was read as."""

    format: int
    name: str
    faction: str
    official: str | None
    gold: int | None
    wyrdstone: int | None
    rating: int
    rating_is_complete: bool
    stash: list[str]
    source: str
    models: list[RosterModel]
    warnings: list[str]
