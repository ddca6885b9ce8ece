"""What a warband stakes by staying on the field."""

from functools import partial
from typing import NamedTuple

from ..rolls.aftermath.staying import Casualty, Stakes, staying_risk
from ..warband.after import Unfinished
from ..warband.record import warrior_of
from ..warband.report import Report, Showing
from .frozen import frozen
from .game import Game
from .homes import as_record
from .model_queries import fielded, on_table
from .state import Model, Warband


class _Afterwards(NamedTuple):
    """How the sequence after the battle treats a model."""

    casualty: Casualty
    is_hero: bool
    share_of_sale: int


def stakes(game: Game, warband: Warband) -> Stakes:
    """Return the deaths and the income to expect. Raises `InputError` if that is too much work."""

    def afterwards(models: list[Model]) -> list[_Afterwards]:
        return [
            game.remembered(
                (_afterwards, warband["official"], each["counts"], frozen(warrior_of(each))),
                partial(_afterwards, game, warband, each),
            )
            for each in models
        ]

    out = afterwards([each for each in fielded(warband) if each["status"] == "out-of-action"])
    left = afterwards([each for each in fielded(warband) if each["status"] != "out-of-action"])
    down = afterwards(on_table(warband, "knocked-down", "stunned"))
    return staying_risk(
        game.rules,
        [each.casualty for each in out],
        [each.casualty for each in down],
        sum(each.is_hero for each in left),
        sum(each.is_hero for each in down),
        sum(each.share_of_sale for each in afterwards(warband["models"])),
    )


def _afterwards(game: Game, warband: Warband, model: Model) -> _Afterwards:
    """Ask the sequence itself, as if the model had gone out of action in a lost battle."""
    # The sequence's code is fetched only when it is needed.
    from ..campaign.sitting import Sitting

    alone = as_record({**warband, "models": [model]})
    (member,) = alone["warriors"]
    showing = Showing(warrior=member["id"], out_of_action=True, marks=[], took_out=0, spent=[])
    report = Report(
        battle="",
        scenario="",
        scenario_name="",
        result="lost",
        routed=False,
        turns=0,
        rating=0,
        opponents=[],
        rules=[],
        rulings={},
        notes=[],
        warriors=[showing],
    )
    sequence = Unfinished(report=report, moves=0, done=[], jots=[], task="", answers=[])
    sitting = Sitting(game.rules, alone, sequence)
    casualty = Casualty(*sitting.injury_roll(member))
    return _Afterwards(casualty, bool(sitting.heroes), sitting.share_of_sale(member))
