"""Actions that fill a side with warriors who are not among my warbands."""

from collections import Counter
from typing import Annotated, Literal

from ..files.format_check import Default
from ..rulebook.kinds import figure_number, is_profile, is_warband
from ..rulebook.text import counted
from ..warband.limits import MAX_AMOUNT
from ..warband.official import warband_called
from ..warband.warrior import Name, Profile, Rank, from_profile
from . import limits
from .fielding import vacate
from .game import Game
from .model_queries import leader_of
from .state import (
    BattleError,
    Model,
    ModelId,
    Models,
    Side,
    Warband,
    model_of,
    new_model,
    unnamed,
)
from .wording import whole_number

_SAMPLE_GROUP = 3


def rename(game: Game, side: Side, value: Name) -> str:
    """Name a warband."""
    game.warband(side)["name"] = value.strip() or unnamed(side)
    return f"The warband is now {game.warband(side)['name']}."


def set_rerolls(game: Game, side: Side, value: bool) -> str:
    """Say whether a warband may roll a failed bottle test again."""
    warband = game.warband(side)
    warband["rerolls"] = value
    return f"{warband['name']}: {'a' if value else 'no'} reroll of a failed test."


def set_rating(game: Game, side: Side, value: Name) -> str:
    """Give a guest's rating, or with no figure have it worked out."""
    warband = game.warband(side)
    warband["rating"] = whole_number(value.strip() or 0, "Rating", 0, MAX_AMOUNT)
    return f"{warband['name']}: rating {warband['rating'] or 'by its warriors'}."


def dismiss(game: Game, model: ModelId) -> str:
    """Take a model out of the battle."""
    warband, found = game.find(model)
    warband["models"].remove(found)
    return f"Removed {found['name']}."


def recruit(game: Game, side: Side, profile: Name, under: Annotated[Name, Default("")]) -> str:
    """Add one model with a base profile, from the list whose title it stood ``under``."""
    entry = game.rules.patched.get(profile)
    if entry is None or not is_profile(entry):
        raise BattleError(f'This site has no profile "{profile}".')
    warband = game.warband(side)
    if warband["name"] == unnamed(side) and (name := warband_called(game.rules, entry, under)):
        taken = [each["name"] for each in game.battle["warbands"]]
        warband["name"] = f"{name} 2" if name in taken else name
    warrior = from_profile(game.rules, entry)
    if entry.get("hired_sword") and warrior["rank"] == "leader" and (led := leader_of(warband)):
        led["rank"] = "hero"
    group = warrior["type"] if warrior["rank"] == "henchman" else ""
    experience = figure_number(entry, "experience") or 0
    return _enlist(game, warband, [model_of(warrior, group=group, experience=experience)])


def recruit_samples(game: Game) -> str:
    """Fill each empty side with one of the base game's warbands, to try the tracker with."""
    warbands = filter(is_warband, game.rules.of_type("warband"))
    heroes = {entry["id"] for entry in game.rules.of_type("profile") if entry.get("hero")}
    for side, warband in zip(game.sides, warbands, strict=False):
        if not game.warband(side)["models"]:
            for warrior in warband["warriors"]:
                wanted = 1 if warrior["id"] in heroes else _SAMPLE_GROUP
                for _ in range(min(wanted, warrior.get("most", wanted))):
                    recruit(game, side, warrior["id"], warband["name"])
    return "The sample warbands are ready."


def type_in(game: Game, side: Side, name: Name, count: Name, rank: Rank, profile: Profile) -> str:
    """Add one warrior, or a group of like ones."""
    name = name.strip()
    if not name:
        raise BattleError("Give the warrior a name.")
    how_many = whole_number(count, "How many", 1, limits.MAX_MODELS)
    group = name if rank == "henchman" else ""
    stats = {stat: str(value).strip() for stat, value in profile.items()}
    models = [new_model(name, stats, rank=rank, group=group) for _ in range(how_many)]
    return _enlist(game, game.warband(side), models)


def use_roster(
    game: Game, side: Side, name: Name, models: Models, leader: Name, how: Literal["use", "add"]
) -> str:
    """Take an imported roster that is not kept."""
    if how == "use":
        vacate(game, side)
        rename(game, side, name)
    for index, model in enumerate(models):
        if str(index) == leader:
            model["rank"] = "leader"
        elif model["rank"] == "leader":
            model["rank"] = "hero"
    return _enlist(game, game.warband(side), models)


def _enlist(game: Game, warband: Warband, models: list[Model]) -> str:
    if len(warband["models"]) + len(models) > limits.MAX_MODELS:
        raise BattleError(f"A warband holds at most {limits.MAX_MODELS} models.")
    if not (warband["models"] or warband["records"]):
        warband["home"] = "guest"
    for model in models:
        game.battle["last_id"] += 1
        model["id"] = game.battle["last_id"]
        if model["rank"] == "leader" and leader_of(warband):
            model["rank"] = "hero"
        warband["models"].append(model)
        _number_namesake(warband, model)
    added = models[0]["name"] if len(models) == 1 else counted(len(models), "model")
    return f"Added {added}. {warband['name']}: {counted(len(warband['models']), 'model')}."


def _number_namesake(warband: Warband, model: Model) -> None:
    """Tell models of one name apart, as Warrior 1 and Warrior 2."""
    name = model["name"]
    taken = Counter(each["name"] for each in warband["models"])
    if taken[name] == 1 and not taken[f"{name} 1"]:
        return
    free = (f"{name} {n}" for n in range(1, 2 * limits.MAX_MODELS) if not taken[f"{name} {n}"])
    for each in warband["models"]:
        if each["name"] == name:
            each["name"] = next(free)
