"""A roster as it is read from a player's file, and as ``wyrdlight roster --json`` prints it."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

FORMAT = 1

Listed: TypeAlias = Literal["equipment", "skills", "rules"]
Mark: TypeAlias = Literal["leader", "hero", "hired_sword", "large"]
# A number, text for what is rolled or is no number, or None where the file has nothing.
Stats: TypeAlias = dict[str, int | str | None]


class UnknownName(TypedDict):
    """A name that matches nothing in the rulebook. Its kind is equipment, skill, rule or race."""

    kind: str
    name: str
    nearest: NotRequired[list[str]]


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
    profile: Stats
    save: int | None
    equipment: list[str]
    skills: list[str]
    rules: list[str]
    injuries: list[str]
    experience: NotRequired[int | None]
    ids: dict[str, str]
    unknown: list[UnknownName]


class Roster(TypedDict):
    """A warband, with one item for each model. ``source`` names the format that it was read as."""

    format: int
    name: str
    faction: str
    official: NotRequired[str | None]
    gold: NotRequired[int | None]
    wyrdstone: NotRequired[int | None]
    source: str
    models: list[RosterModel]
    warnings: list[str]
