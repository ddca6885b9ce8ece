"""A model's spells and prayers, and what it has cast."""

from ..rulebook.entries import Entry
from ..rulebook.kinds import is_list
from ..warband.warrior import Name, entries
from .game import Game
from .sides import latest_turn
from .state import BattleError, Deed, Model, ModelId

_CASTING = ("cast", "failed")


def known(game: Game, model: Model) -> list[Entry]:
    """Return the spells on a model's roster."""
    return entries(game.rules, model["skills"], "spell")


def learnable(game: Game, model: Model) -> list[Entry]:
    """Return the spells of a caster's list, for one whose roster names none."""
    profile = game.rules.find("profile", model["official"])
    own = game.rules.current(profile.get("spells", "")) if profile else None
    members = own["members"] if own and is_list(own) else []
    return [spell for each in members if (spell := game.rules.current(each["id"]))]


def attempts(model: Model) -> list[Deed]:
    """Return a model's latest attempt at each spell."""
    return [deed for deed in model["deeds"] if deed["kind"] in _CASTING]


def attempts_this_turn(game: Game, model: Model) -> list[Deed]:
    """Return what a model has tried since its latest turn began."""
    every = attempts(model)
    turn = latest_turn(game, game.side_of(game.find(model["id"])[0])) if every else 0
    return [deed for deed in every if deed["turn"] == turn]


def attempt_words(deed: Deed) -> str:
    """Say how an attempt went."""
    return f"{'Cast' if deed['kind'] == 'cast' else 'Failed'} {deed['name']}"


def cast(game: Game, model: ModelId, name: Name, passed: bool) -> str:
    """Note a roll to cast."""
    warband, found = game.find(model)
    if name not in [each["name"] for each in known(game, found) or learnable(game, found)]:
        raise BattleError(f"{found['name']} does not know {name}.")
    turn = latest_turn(game, game.side_of(warband))
    found["deeds"] = [d for d in found["deeds"] if d["name"] != name or d["kind"] not in _CASTING]
    found["deeds"].append(Deed(kind="cast" if passed else "failed", name=name, turn=turn))
    return f"{found['name']} {'casts' if passed else 'fails to cast'} {name}."
