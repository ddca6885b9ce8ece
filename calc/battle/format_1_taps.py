"""Actions that no screen offers any more. A tap that format 1 stored may still be waiting."""

from typing import Literal

from ..files.format_check import checked
from ..warband.armour import change_equipment
from ..warband.limits import MAX_NUMBER
from ..warband.warrior import Count, Item, ItemList, Name, Stat, item_named
from .fielding import shelve
from .game import Game
from .state import (
    BattleError,
    Debt,
    Fate,
    Model,
    ModelId,
    Note,
    Settled,
    Side,
    Warband,
    new_warband,
    unnamed,
)
from .wording import whole_number

Field = Literal["name", "type", "group", "race", "notes", "counts", "rank", "save", "large"]


def edit(game: Game, model: ModelId, field: Field, value: Note | bool) -> str:
    """Change one of a model's details."""
    warband, found = game.find(model)
    if field == "name" and not str(value).strip():
        raise BattleError("A model needs a name.")
    if field == "rank" and value == "leader":
        for each in warband["models"]:
            each["rank"] = "hero" if each["rank"] == "leader" else each["rank"]
    changed: object = value.strip() if isinstance(value, str) else value
    if field == "save":
        changed = whole_number(changed, "Save", 0, MAX_NUMBER)
    found.update(checked({**found, field: changed}, Model, "model"))
    return f"Changed {found['name']}."


def set_stat(game: Game, model: ModelId, stat: Stat, value: Name) -> str:
    """Change one characteristic."""
    _, found = game.find(model)
    found["profile"][stat] = value.strip()
    return f"{found['name']} has {stat} {value.strip() or 'unknown'}."


def add_item(game: Game, model: ModelId, to: ItemList, name: Name) -> str:
    """Give a model a weapon, a piece of equipment or a skill, known to the rules or not."""
    _, found = game.find(model)
    if not name.strip():
        raise BattleError("Type or choose what to add.")
    items = [*found[to], item_named(game.rules, to, name.strip())]
    return f"Gave {found['name']} {name.strip()}.{_relist(game, found, to, items)}"


def drop_item(game: Game, model: ModelId, to: ItemList, index: Count, name: Name) -> str:
    """Take an item away. The name guards against a list that has changed since it was drawn."""
    _, found = game.find(model)
    items = [each for at, each in enumerate(found[to]) if (at, each["name"]) != (index, name)]
    return f"Took {name} from {found['name']}.{_relist(game, found, to, items)}"


def _relist(game: Game, model: Model, to: ItemList, items: list[Item]) -> str:
    """Change one of a model's lists, and say what has become of its save."""
    if to == "skills":
        model["skills"] = items
    elif change_equipment(game.rules, model, items):
        return " Its save now follows its armour."
    return ""


def settle(game: Game, model: ModelId, debt: Debt, text: Note, fate: Fate) -> str:
    """Note how a roll after the battle came out. With no text, it is owed again."""
    game.require("after")
    _, found = game.find(model)
    found["settled"] = [each for each in found["settled"] if each["debt"] != debt]
    if text:
        found["settled"].append(Settled(debt=debt, text=text, fate=fate))
    return f"{found['name']}: {text or 'to be rolled again'}."


def put_away(game: Game, side: Side) -> str:
    """Leave a side empty. Its warband is then kept among mine."""
    name = game.warband(side)["name"]
    shelve(game, game.warband(side))
    game.battle["warbands"][side] = new_warband(unnamed(side))
    return f"Put {name} away."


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
