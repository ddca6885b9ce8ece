"""What a battle leaves to one warband. These annotations check it, and it may be stored."""

from typing import Annotated, Literal, TypedDict

from . import limits
from .warrior import Amount, Count, Id, Items, Name, Names


class Showing(TypedDict):
    """How one fielded warrior fared. ``marks`` are the packs' marks, and ``spent`` is used up."""

    warrior: Id
    out_of_action: bool
    marks: Names
    took_out: Count
    spent: Items


class Opponent(TypedDict):
    """An enemy warband, with its rating before the battle."""

    name: Name
    rating: Amount


class Report(TypedDict):
    """One warband's battle, and its ``rating`` before it. No other battle shares ``battle``."""

    battle: Name
    scenario: Name
    scenario_name: Name
    result: Literal["won", "lost", "drawn"]
    routed: bool
    turns: Count
    rating: Amount
    opponents: Annotated[list[Opponent], limits.MAX_ITEMS]
    rules: list[Name]
    rulings: dict[Name, Name]
    notes: list[str]
    warriors: Annotated[list[Showing], limits.MAX_WARRIORS]
