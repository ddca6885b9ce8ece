"""Actions that change one model. Each returns what it did, in words."""

from typing import Annotated

from ..files.format_check import Default
from ..rulebook.text import counted
from ..warband.lights import lights_of
from ..warband.warrior import Count, Name, characteristic
from .game import Game
from .kit import identity_inputs
from .leadership import commander
from .marks import declared, mark_words, ruled
from .model_queries import set_mark
from .state import BattleError, Mark, ModelId, Status
from .turn_steps import leader_just_fell, rule_of
from .wording import MARK_WORDS, STATUS_WORDS, whole_number


def set_status(
    game: Game, model: ModelId, status: Status, by: Annotated[ModelId, Default(0)]
) -> str:
    """Stand a model up, lay it down, make it flee or take it out of action."""
    warband, found = game.find(model)
    found["status"] = status
    set_mark(found, "gone", False)
    said = f"{found['name']} is {STATUS_WORDS[status]}."
    if status != "out-of-action":
        found["taken_by"] = 0
    elif by:
        said = credit(game, model, str(by))
    else:
        game.battle["fallen"] = model
    if found is commander(warband) and status != "out-of-action":
        warband["mourned"] = False
    elif found is commander(warband) and leader_just_fell(warband):
        panic = rule_of(game, "panic")
        test = f": note who sees it, for the {panic['name'].lower()} test" if panic else ""
        said += f" The leader of {warband['name']} has fallen{test}."
    if status in ("knocked-down", "stunned") and (
        "frenzied" in found["marks"] or game.situation(identity_inputs(game, found)).holds("frenzy")
    ):
        set_mark(found, "frenzied", False)
        set_mark(found, "calmed", True)
        said += " The frenzy is over for this battle."
    if status in ("stunned", "out-of-action") and "light" in found["marks"]:
        held = ({"target-weapon": light["id"]} for light in lights_of(game.rules, found))
        if any(game.situation(each).holds("drops-light") for each in held):
            set_mark(found, "light", False)
            said += " Its light goes out."
    return said


def credit(game: Game, model: ModelId, value: Name) -> str:
    """Name, by its id, the enemy who took a model out of action. With none, nobody did."""
    warband, found = game.find(model)
    by = whole_number(value or 0, "A model", 0, game.battle["last_id"])
    if found["status"] != "out-of-action":
        raise BattleError(f"{found['name']} is not out of action.")
    if by and game.find(by)[0] is warband:
        raise BattleError("Only an enemy earns anything for that.")
    found["taken_by"], game.battle["fallen"] = by, 0
    return f"{game.find(by)[1]['name'] if by else 'Nobody'} took {found['name']} out of action."


def set_wounds(game: Game, model: ModelId, lost: Count) -> str:
    """Say how many wounds a model has lost."""
    _, found = game.find(model)
    wounds = characteristic(found, "W") or 0
    found["wounds_lost"] = min(lost, wounds)
    return f"{found['name']} has {counted(wounds - found['wounds_lost'], 'wound')} left."


def mark(game: Game, model: ModelId, name: Mark, value: bool) -> str:
    """Give a model a mark, or take it away."""
    _, found = game.find(model)
    if name not in (*MARK_WORDS, *declared(game), *found["marks"]):
        raise BattleError(f'No pack here has the mark "{name[:40]}".')
    set_mark(found, name, value)
    if value and ruled(game, name).mark.get("leaves_table"):
        set_mark(found, "gone", True)
    if name == "frenzied":
        set_mark(found, "calmed", False)
    words = mark_words(game, name)
    return f"{found['name']}: {words[:1].lower()}{words[1:]}{'' if value else ' is off'}."
