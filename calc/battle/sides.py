"""How many sides there are, and whose turn comes when."""

from . import limits
from .game import Game
from .model_queries import on_table
from .state import Battle, BattleError, Side, Warband, new_warband, unnamed


def order(battle: Battle) -> list[Side]:
    """Return the sides in the order of their turns."""
    sides = battle["order"] or list(range(len(battle["warbands"])))
    first = sides.index(battle["first"])
    return sides[first:] + sides[:first]


def set_order(battle: Battle, sides: list[Side]) -> None:
    """Set the order of turns, before the battle."""
    battle.update({"order": sides, "first": sides[0]})
    battle["turn"]["side"] = sides[0]


def has_left(warband: Warband) -> bool:
    """Return whether a warband takes no more turns."""
    return warband["retreat"] == "bottled" or not on_table(warband)


def _following(battle: Battle) -> list[Side]:
    sides = order(battle)
    now = sides.index(battle["turn"]["side"])
    return sides[now + 1 :] + sides[:now]


def next_turn(game: Game) -> tuple[int, Side] | None:
    """Return the next turn's number and side, or None if no other warband is left."""
    for side in _following(game.battle):
        if not has_left(game.warband(side)):
            return coming_turn(game, side), side
    return None


def passed_over(game: Game, next_side: Side) -> list[Warband]:
    """Return the warbands whose turns would have come before the next one."""
    following = _following(game.battle)
    return [game.warband(side) for side in following[: following.index(next_side)]]


def coming_turn(game: Game, side: Side) -> int:
    """Return the number of a side's present turn, or else of its next."""
    sides, turn = order(game.battle), game.battle["turn"]
    return turn["number"] + (sides.index(side) < sides.index(turn["side"]))


def latest_turn(game: Game, side: Side) -> int:
    """Return the number of a side's present turn, or else of its last."""
    return coming_turn(game, side) - (side != game.battle["turn"]["side"])


def add(game: Game) -> str:
    """Add an empty side, which goes last."""
    game.require("setup")
    side = len(game.sides)
    if side >= limits.MAX_SIDES:
        raise BattleError(f"A battle holds at most {limits.MAX_SIDES} warbands.")
    set_order(game.battle, [*order(game.battle), side])
    game.battle["warbands"].append(new_warband(unnamed(side)))
    return f"Added {unnamed(side)}."


def choose_first(game: Game, side: Side) -> str:
    """Say who takes the first turn."""
    game.require("setup")
    name = game.warband(side)["name"]
    game.battle["first"] = side
    return f"First turn: {name}."


def move_earlier(game: Game, side: Side) -> str:
    """Have a side take its turn before the one that it follows."""
    game.require("setup")
    name, sides = game.warband(side)["name"], order(game.battle)
    place = max(sides.index(side) - 1, 0)
    sides.remove(side)
    sides.insert(place, side)
    set_order(game.battle, sides)
    return f"{name} is number {place + 1} in the turn."
