"""What a warband stakes by staying on the field."""

from ..rolls.aftermath.staying import Casualty, Stakes, staying_risk
from .game import Game
from .model_queries import fielded, is_hero, on_table
from .state import Model, Warband


def stakes(game: Game, warband: Warband) -> Stakes:
    """Return the deaths and the income to expect. Raises `InputError` if that is too much work."""
    models = fielded(warband)
    out = [each for each in models if each["status"] == "out-of-action"]
    down = on_table(warband, "knocked-down", "stunned")
    asked = (
        _casualties(out),
        _casualties(down),
        sum(map(is_hero, models)) - sum(map(is_hero, out)),
        sum(map(is_hero, down)),
        sum(each["rank"] != "hired-sword" for each in warband["models"]),
    )
    return game.remembered(("stakes", asked), lambda: staying_risk(game.rules, *asked))


def _casualties(models: list[Model]) -> tuple[Casualty, ...]:
    return tuple(sorted(Casualty(is_hero(each)) for each in models))
