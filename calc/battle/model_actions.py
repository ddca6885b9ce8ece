"""Actions that change one model. Each returns what it did, in words."""

from typing import Literal

from ..files.format_check import checked
from ..rulebook.text import counted
from ..warband.armour import change_equipment
from ..warband.lights import lights_of
from ..warband.limits import MAX_NUMBER
from ..warband.warrior import Count, Item, ItemList, Name, Stat, characteristic, item_named
from .game import Game
from .kit import identity_inputs
from .marks import declared, mark_words, ruled
from .model_queries import set_mark
from .state import BattleError, Mark, Model, ModelId, Note, Status
from .wording import MARK_WORDS, STATUS_WORDS, whole_number

Field = Literal["name", "type", "group", "race", "notes", "counts", "rank", "save", "large"]


def set_status(game: Game, model: ModelId, status: Status) -> str:
    """Stand a model up, lay it down, make it flee or take it out of action."""
    _, found = game.find(model)
    found["status"] = status
    set_mark(found, "gone", False)
    said = f"{found['name']} is {STATUS_WORDS[status]}."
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


def dismiss(game: Game, model: ModelId) -> str:
    """Take a model off its roster."""
    warband, found = game.find(model)
    warband["models"].remove(found)
    return f"Removed {found['name']}."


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
