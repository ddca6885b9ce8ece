"""Actions that field my warbands. A side holds a copy, so a tap never reads the kept one."""

from typing import cast

from ..files.format_check import copied
from ..rulebook.kinds import is_step
from ..rulebook.text import counted
from ..warband.rating import rating
from ..warband.record import Member, Warband
from ..warband.warrior import Id
from . import limits
from .from_roster import models_of
from .frozen import frozen
from .game import Game
from .homes import home_of, members_of
from .model_queries import set_mark
from .sides import order, set_order
from .state import FEWEST_SIDES, BattleError, Mark, Model, Side, new_warband, unnamed
from .state import Warband as Fielded

# What a model keeps when its member is copied again.
_OF_THE_BATTLE = ("id", "status", "wounds_lost", "marks", "card", "settled", "taken_by", "deeds")
# By what a step after the battle plays: the rolls that may yet lay a warrior up.
_OWED = {"marks": "still owes a roll for its last battle", "injuries": "still owes an injury roll"}


def field(game: Game, side: Side, warband: Id) -> str:
    """Put one of my warbands on a side."""
    game.require("setup")
    home, present = _kept(game, warband), game.warband(side)
    others = (each for each in game.battle["warbands"] if each is not present)
    if any(home_of(game, each) is home for each in others):
        raise BattleError(f"{home['name']} is in this battle already.")
    vacate(game, side)
    fielded = game.warband(side)
    _copy(game, home, fielded)
    out = sum("absent" in model["marks"] for model in fielded["models"])
    size = counted(len(fielded["models"]) - out, "model")
    return f"{home['name']} takes the field: {size}" + (f", and {out} sitting out." if out else ".")


def _kept(game: Game, warband: int) -> Warband:
    for each in game.kept["warbands"] if game.kept else ():
        if each["id"] == warband:
            return each
    raise BattleError("That warband is no longer among yours.")


def _copy(game: Game, home: Warband, side: Fielded) -> None:
    """Make a side a copy of its warband, and keep what has befallen each model."""
    members, is_setup = members_of(home, side), game.battle["stage"] == "setup"
    earlier = {members[m["id"]]["id"]: m for m in side["models"] if m["id"] in members}
    excuses, models = _excuses(game, home), copied(models_of(home))
    for model in models:
        model["excuse"] = excuses.get(model["member"], "")
        if old := earlier.get(model["member"]):
            model.update(cast(Model, {key: v for key, v in old.items() if key in _OF_THE_BATTLE}))
        else:
            model["id"] = game.battle["last_id"] = game.battle["last_id"] + 1
        # The player may have fielded it in spite of the excuse.
        if not old or (is_setup and old["excuse"] != model["excuse"]):
            set_mark(model, "absent", bool(model["excuse"]))
    gone = [] if is_setup else [m for m in side["models"] if m["id"] not in members]
    side.update({"name": home["name"], "models": models + gone, "official": home["official"]})
    side.update({"home": "kept", "kept": home["id"], "rating": rating(game.at_dusk, home)})


def _excuses(game: Game, home: Warband) -> dict[int, str]:
    """Return, by the member's id, why each who should not fight should not."""
    missing = {each["id"]: _misses(each) for each in home["warriors"] if each["misses"]}
    if not home["after"]:
        return missing
    return game.remembered(("owing", frozen(home)), lambda: _owing(game, home)) | missing


def _owing(game: Game, home: Warband) -> dict[int, str]:
    # The sequence's code is fetched only for a warband that is in the middle of one.
    from ..campaign import owing

    found: dict[int, str] = {}
    for owed in owing(game.rules, home):
        step = game.rulebook.entries[owed.step]
        if is_step(step) and (words := _OWED.get(step.get("plays", ""))):
            found |= dict.fromkeys(owed.warriors, words)
    return found


def _misses(member: Member) -> str:
    more = member["misses"] - 1
    return "must miss this battle" + (f" and {more} more" if more else "")


def follow(game: Game) -> None:
    """Until the battle begins, each side is its warband as that now is."""
    for side in game.battle["warbands"] if game.battle["stage"] == "setup" else ():
        home = home_of(game, side)
        # A side of format 1 stays as its undo history has it, until its warband is changed.
        if home and (side["home"] != "format-1" or home["logged"] > len(side["records"])):
            _copy(game, home, side)


def refresh(game: Game, side: Side) -> str:
    """Take what has been corrected in my warbands since the battle began."""
    warband = game.warband(side)
    if not (home := home_of(game, warband)):
        raise BattleError(f"{warband['name']} is not among your warbands.")
    _copy(game, home, warband)
    return f"{warband['name']} is now as you keep it."


def link(game: Game, side: Side, warband: Id) -> str:
    """Say that a side is one of my warbands."""
    home, fielded = _kept(game, warband), game.warband(side)
    fielded["home"] = "guest"
    members = members_of(home, fielded)
    for model in fielded["models"]:
        model["member"] = members[model["id"]]["id"] if model["id"] in members else 0
    fielded.update({"home": "kept", "kept": home["id"]})
    _hand_again(game, side)
    return f"{fielded['name']} is your warband {home['name']}."


def keep(game: Game, side: Side) -> str:
    """Ask for a side to be kept among my warbands."""
    warband = game.warband(side)
    if not home_of(game, warband):
        warband["home"] = "keeping"
        _hand_again(game, side)
    return f"Keeping {warband['name']} in My warbands."


def _hand_again(game: Game, side: Side) -> None:
    game.battle["handed"] = [each for each in game.battle["handed"] if each != side]


def clear(game: Game, side: Side) -> str:
    """Leave a side empty."""
    game.require("setup")
    name = game.warband(side)["name"]
    vacate(game, side)
    return f"{name} has left the set-up."


def drop(game: Game, side: Side) -> str:
    """Play with one side fewer."""
    if len(game.sides) <= FEWEST_SIDES:
        raise BattleError(f"A battle needs {FEWEST_SIDES} warbands.")
    said, warbands = clear(game, side), game.battle["warbands"]
    set_order(game.battle, [each - (each > side) for each in order(game.battle) if each != side])
    del warbands[side]
    for place, warband in enumerate(warbands[side:], side):
        if warband["name"] == unnamed(place + 1):
            warband["name"] = unnamed(place)
    return said


def vacate(game: Game, side: Side) -> None:
    """Empty a side. A warband of format 1 that is not yet kept waits on the shelf."""
    warband = game.warband(side)
    if warband["home"] == "format-1" and not game.battle["bequeathed"]:
        shelve(game, warband)
    game.battle["warbands"][side] = new_warband(unnamed(side))


def shelve(game: Game, warband: Fielded) -> None:
    """Put a warband where it waits to be kept."""
    if warband["models"] or warband["records"]:
        if len(game.battle["shelf"]) >= limits.MAX_SHELVED:
            raise BattleError(f"{warband['name']} has first to be kept in My warbands.")
        clear_battle(warband)
        warband["home"], game.battle["bequeathed"] = "format-1", False
        game.battle["shelf"].append(warband)


def clear_battle(warband: Fielded) -> None:
    """Clear all that lasts for one battle. Who sits out stays."""
    warband.update({"rearguard_away": False, "mourned": False, "retreat": "", "won": False})
    warband["halves_at_last_test"] = 0
    for card in warband["cards"]:
        card["revealed"] = False
    for model in warband["models"]:
        marks: list[Mark] = [mark for mark in model["marks"] if mark == "absent"]
        model.update({"status": "standing", "wounds_lost": 0, "marks": marks, "settled": []})
        model.update({"taken_by": 0, "deeds": []})
