"""What a model carries and knows, as entries of the rulebook and as calculator inputs."""

from typing import Literal

from ..effects.traits import race_traits
from ..questions import choices
from ..rulebook.entries import Entry, Weapon
from ..rulebook.kinds import is_weapon
from ..warband.warrior import entries, entry_of
from .game import Game, Inputs
from .marks import from_packs
from .state import Model


def left_out(game: Game, model: Model) -> list[str]:
    """Return the names of a model's items that tonight's rules do not have."""
    items = model["equipment"] + model["skills"]
    return list(dict.fromkeys(item["name"] for item in items if not entry_of(game.rules, item)))


def race_of(game: Game, model: Model) -> Entry | None:
    """Return a model's race, if it has one that is in force."""
    return game.rules.find("race", model["race"]) if model["race"] else None


def rules_used(game: Game, model: Model) -> list[Entry]:
    """Return a model's kit and skills, and the special rules of those and of its race."""
    used = entries(game.rules, model["equipment"] + model["skills"])
    granted = [grant["id"] for entry in used for grant in entry.get("traits", ())]
    race = race_of(game, model)
    used += filter(None, map(game.rules.current, granted))
    return used + (list(race_traits(game.rules, race)) if race else [])


def _usable(game: Game, model: Model, source: str) -> list[Entry]:
    """Return what a model has that an input accepts: ``skills``, ``missile`` or ``held``."""
    offered = choices.offered(game.rules, source)
    items = model["skills"] if source == "skills" else model["equipment"]
    return [entry for entry in entries(game.rules, items) if any(entry is each for each in offered)]


def weapons(game: Game, model: Model, source: Literal["missile", "held"]) -> list[Weapon]:
    """Return what a model can shoot, or hold in close combat."""
    return list(filter(is_weapon, _usable(game, model, source)))


def lights(game: Game, model: Model) -> list[Entry]:
    """Return the torches and lanterns that a model has, under any pack."""
    known = (game.rulebook.entries.get(item["entry"]) for item in model["equipment"])
    return [e for e in known if e and (e["type"] == "light" or "radius" in e["figures"])]


def identity_inputs(game: Game, model: Model) -> Inputs:
    """Return the inputs that say who a model is, which every calculator takes."""
    race = race_of(game, model)
    skills = (choices.public_name(game.rules, each) for each in _usable(game, model, "skills"))
    return {
        **dict.fromkeys(from_packs(model), True),
        "race": choices.public_name(game.rules, race) if race else None,
        "skills": tuple(dict.fromkeys(skills)),
        "has-light": "light" in model["marks"],
        "frenzy-lost": "calmed" in model["marks"],
    }
