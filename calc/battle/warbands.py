"""Actions that make and change warbands. Each returns what it did, in words."""

from collections import Counter
from typing import Annotated, Literal

from ..files.format_check import Default
from ..rulebook.kinds import is_profile, is_warband
from ..rulebook.text import counted
from ..warband.official import warband_called
from ..warband.warrior import Count, Name, Profile, Rank, from_profile
from . import limits
from .game import Game
from .model_queries import leader_of
from .state import (
    SIDES,
    BattleError,
    Mark,
    Model,
    Models,
    Side,
    Warband,
    model_of,
    new_model,
    new_warband,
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
    return _enlist(game, warband, [model_of(warrior, group=group)])


def recruit_samples(game: Game) -> str:
    """Fill each empty side with one of the base game's warbands, to try the tracker with."""
    warbands = filter(is_warband, game.rules.of_type("warband"))
    heroes = {entry["id"] for entry in game.rules.of_type("profile") if entry.get("hero")}
    for side, warband in zip(SIDES, warbands, strict=False):
        if not game.warband(side)["models"]:
            for warrior in warband["warriors"]:
                wanted = 1 if warrior["id"] in heroes else _SAMPLE_GROUP
                for _ in range(min(wanted, warrior.get("most", wanted))):
                    recruit(game, side, warrior["id"], warband["name"])
    return "Two sample warbands are ready."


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
    """Take an imported roster. A warband that it replaces is put away, not lost."""
    if how == "use":
        put_away(game, side)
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


def put_away(game: Game, side: Side) -> str:
    """Move a warband to the shelf, and leave its side empty."""
    warband = game.warband(side)
    if warband["models"] or warband["records"]:
        if len(game.battle["shelf"]) >= limits.MAX_SHELVED:
            raise BattleError(
                f"At most {limits.MAX_SHELVED} warbands can be put away. Delete one under More."
            )
        clear_battle(warband)
        game.battle["shelf"].append(warband)
    game.battle["warbands"][side] = new_warband(unnamed(side))
    return f"Put {warband['name']} away."


def take_out(game: Game, side: Side, index: Count, name: Name) -> str:
    """Field a warband from the shelf, in place of the one on that side."""
    warband = _unshelve(game, index, name)
    put_away(game, side)
    game.battle["warbands"][side] = warband
    return f"{name} takes the field."


def delete(game: Game, index: Count, name: Name) -> str:
    """Forget a warband that was put away."""
    _unshelve(game, index, name)
    return f"Deleted {name}."


def _unshelve(game: Game, index: int, name: str) -> Warband:
    shelf = game.battle["shelf"]
    if index >= len(shelf) or shelf[index]["name"] != name:
        raise BattleError(f"{name} is no longer among the warbands put away.")
    return shelf.pop(index)


def clear_battle(warband: Warband) -> None:
    """Clear all that lasts for one battle. Who sits out stays."""
    warband.update({"rearguard_away": False, "mourned": False, "retreat": ""})
    warband["halves_at_last_test"] = 0
    for card in warband["cards"]:
        card["revealed"] = False
    for model in warband["models"]:
        marks: list[Mark] = [mark for mark in model["marks"] if mark == "absent"]
        model.update({"status": "standing", "wounds_lost": 0, "marks": marks, "settled": []})
