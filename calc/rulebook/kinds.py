"""Telling the kinds of entry apart, so that mypy knows which fields each has."""

from typing import TypeGuard

from ..exact import Number, exact
from .entries import (
    Entry,
    Hazard,
    Listing,
    Location,
    Profile,
    Race,
    Row,
    Scenario,
    SequenceStep,
    WarbandList,
    Weapon,
    WrittenEffect,
)


def is_weapon(entry: Entry) -> TypeGuard[Weapon]:
    return entry["type"] == "weapon"


def is_profile(entry: Entry) -> TypeGuard[Profile]:
    return entry["type"] == "profile"


def is_hazard(entry: Entry) -> TypeGuard[Hazard]:
    return entry["type"] == "hazard"


def is_scenario(entry: Entry) -> TypeGuard[Scenario]:
    return entry["type"] == "scenario"


def is_race(entry: Entry) -> TypeGuard[Race]:
    return entry["type"] == "race"


def is_list(entry: Entry) -> TypeGuard[Listing]:
    return entry["type"] == "list"


def is_warband(entry: Entry) -> TypeGuard[WarbandList]:
    return entry["type"] == "warband"


def is_step(entry: Entry) -> TypeGuard[SequenceStep]:
    return entry["type"] == "step"


def is_location(entry: Entry) -> TypeGuard[Location]:
    return entry["type"] == "location"


def every_effect(entry: Entry) -> list[WrittenEffect]:
    """Return an entry's effects, and those of its rows."""
    effects = list(entry.get("effects", ()))
    for row in entry.get("rows", ()):
        effects += row.get("effects", ())
    return effects


def figure_number(owner: Entry | Row, name: str) -> Number | None:
    """Return a figure exactly, or None if it is absent, dice or words."""
    figure = owner.get("figures", {}).get(name)
    return None if figure is None or isinstance(figure, str) else exact(figure)
