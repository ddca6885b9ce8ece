"""What a model carries and knows, as entries of the rulebook and as calculator inputs."""

from ..effects.traits import race_traits
from ..rulebook.entries import Entry
from ..warband.inputs import inputs_of
from ..warband.warrior import entries
from .game import Game, Inputs
from .marks import from_packs
from .state import Model

_IDENTITY = ("race", "skills", "equipment")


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


def lights(game: Game, model: Model) -> list[Entry]:
    """Return the torches and lanterns that a model has, under any pack."""
    known = (game.rulebook.entries.get(item["entry"]) for item in model["equipment"])
    # The base game's lantern is the light of that name in a pack of darkness.
    slugs = {entry["slug"] for entry in known if entry}
    every = game.rulebook.entries.values() if slugs else ()
    named = (each for each in every if each["slug"] in slugs)
    return [each for each in named if each["type"] == "light" or "radius" in each["figures"]]


def identity_inputs(game: Game, model: Model) -> Inputs:
    """Return the inputs that say who a model is, which every calculator takes."""
    own = inputs_of(game.rules, model, "psychology")
    return marked_inputs(model) | {name: own[name] for name in _IDENTITY if own.get(name)}


def marked_inputs(model: Model) -> Inputs:
    """Return the inputs that a model's marks set."""
    return {
        **dict.fromkeys(from_packs(model), True),
        "has-light": "light" in model["marks"],
        "frenzy-lost": "calmed" in model["marks"],
    }
