"""What a warband stakes by staying on the field."""

from ..rolls.aftermath.staying import Casualty, Stakes, staying_risk
from ..rulebook.campaign import is_character
from .game import Game
from .model_queries import fielded, is_hero, on_table
from .state import Model, Warband


def stakes(game: Game, warband: Warband) -> Stakes:
    """Return the deaths and the income to expect. Raises `InputError` if that is too much work."""
    models = fielded(warband)
    out = [each for each in models if each["status"] == "out-of-action"]
    down = on_table(warband, "knocked-down", "stunned")
    characters = [each for each in models if _is_character(game, each)]
    heroes = [each for each in models if is_hero(each) and each not in characters]

    def casualties(among: list[Model]) -> tuple[Casualty, ...]:
        return tuple(sorted(Casualty(each in heroes or each in characters) for each in among))

    asked = (
        casualties(out),
        casualties(down),
        sum(each not in out for each in heroes),
        sum(each in down for each in heroes),
        sum(each["rank"] != "hired-sword" for each in warband["models"]),
    )
    return staying_risk(game.rules, *asked)


def _is_character(game: Game, model: Model) -> bool:
    profile = game.rules.find("profile", model["official"])
    return profile is not None and is_character(profile)
