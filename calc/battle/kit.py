"""What a model carries and knows, as entries of the rulebook and as calculator inputs."""

from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..warband.inputs import inputs_of
from ..warband.lights import has_light, unlit
from ..warband.record import warrior_of
from ..warband.warrior import TYPES, Warrior
from .frozen import frozen
from .game import Game, Inputs
from .marks import from_packs
from .model_queries import set_mark
from .state import Model, Warband

_IDENTITY = ("race", "skills", "equipment", "unknown")


def race_of(game: Game, model: Model) -> Entry | None:
    """Return a model's race, if it has one that is in force."""
    return game.rules.find("race", model["race"]) if model["race"] else None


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


def as_it_is(rules: Rules, model: Model) -> Warrior:
    """Return a model as lit, without what it has used up or is saving for another battle."""
    warrior = as_lit(rules, model)
    for deed in model["deeds"]:
        if deed["kind"] in ("used", "saved"):
            warrior = warrior.copy()
            for to in TYPES:
                names = [item["name"] for item in warrior[to]]
                if deed["name"] in names:
                    at = names.index(deed["name"])
                    warrior[to] = warrior[to][:at] + warrior[to][at + 1 :]
                    break
    return warrior


def identity_inputs(game: Game, model: Model) -> Inputs:
    """Return the inputs that say who a model is, which every calculator takes."""
    warrior = warrior_of(as_it_is(game.rules, model))
    own = game.remembered(frozen(warrior), lambda: inputs_of(game.rules, warrior, "psychology"))
    return marked_inputs(model) | {name: own[name] for name in _IDENTITY if own.get(name)}


def marked_inputs(model: Model) -> Inputs:
    """Return the inputs that a model's marks set."""
    return {
        **dict.fromkeys(from_packs(model), True),
        "has-light": "light" in model["marks"],
        "frenzy-lost": "calmed" in model["marks"],
    }
