"""What a model carries and knows, as entries of the rulebook and as calculator inputs."""

from ..effects.traits import race_traits
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..warband.inputs import inputs_of
from ..warband.lights import has_light, unlit
from ..warband.warrior import Warrior, entries
from .game import Game, Inputs
from .marks import from_packs
from .model_queries import set_mark
from .state import Model, Warband

_IDENTITY = ("race", "skills", "equipment", "unknown")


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


def unknown_race(game: Game, model: Model) -> str:
    """Return the words that stand for a model's race, if no pack knows it."""
    race = model["race"]
    return "" if race in game.rulebook.entries or race_of(game, model) else race


def light_up(game: Game, warband: Warband) -> None:
    """Mark each model that has a light."""
    for model in warband["models"]:
        set_mark(model, "light", has_light(game.rules, model))


def as_lit(rules: Rules, model: Model) -> Warrior:
    """Return a model with its lights only while it is marked as having one."""
    return model if "light" in model["marks"] else unlit(rules, model)


def identity_inputs(game: Game, model: Model) -> Inputs:
    """Return the inputs that say who a model is, which every calculator takes."""
    own = inputs_of(game.rules, as_lit(game.rules, model), "psychology")
    return marked_inputs(model) | {name: own[name] for name in _IDENTITY if own.get(name)}


def marked_inputs(model: Model) -> Inputs:
    """Return the inputs that a model's marks set."""
    return {
        **dict.fromkeys(from_packs(model), True),
        "has-light": "light" in model["marks"],
        "frenzy-lost": "calmed" in model["marks"],
    }
