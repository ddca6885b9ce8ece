"""Which of my warbands a side is, and what a side is when it is kept."""

import json
from binascii import crc32

from ..warband.record import Member, Warband, blank_warband, new_member, warrior_of
from .game import Game
from .state import Model
from .state import Warband as Fielded


def fingerprint(data: object) -> str:
    """Return a short text that stands for some data."""
    text = json.dumps(data, sort_keys=True).encode()
    return f"{crc32(text):08x}{crc32(text[::-1]):08x}"


def origin_of(game: Game, side: Fielded) -> str:
    """Return what a side is known by once it is kept. Nothing that befalls it changes that."""
    roster = [(model["id"], warrior_of(model), model["notes"]) for model in side["models"]]
    battle = "" if side["home"] == "format-1" else game.battle["id"]
    return fingerprint([battle, side["name"], roster, side["records"]])


def home_of(game: Game, side: Fielded) -> Warband | None:
    """Return the one of my warbands that a side is, if they have been sent and it is there."""
    mine = game.kept["warbands"] if game.kept else []
    if side["home"] == "kept":
        same = (each for each in mine if each["id"] == side["kept"])
        # Data from another device may give the id to another warband.
        return next((w for w in same if w["name"] == side["name"] or _is_like(w, side)), None)
    origin = origin_of(game, side) if mine and side["home"] != "guest" else None
    return next((each for each in mine if each["origin"] == origin), None)


def lookalike(game: Game, side: Fielded) -> Warband | None:
    """Return one of my warbands that a side with no home may be. Only the player can say."""
    if not game.kept or (side["home"] == "guest" and not side["kept"] and not side["records"]):
        return None
    taken = [home_of(game, each) for each in game.battle["warbands"]]
    alike = [each for each in game.kept["warbands"] if _is_like(each, side) and each not in taken]
    return max(
        alike, key=lambda w: (w["name"] == side["name"], w["id"] == side["kept"]), default=None
    )


def _is_like(warband: Warband, side: Fielded) -> bool:
    names = {each["name"] for each in warband["warriors"]}
    return 2 * sum(model["name"] in names for model in side["models"]) > len(side["models"])


def members_of(home: Warband, side: Fielded) -> dict[int, Member]:
    """Return, by the model's id, the member that each model is."""
    free, found = {each["id"]: each for each in home["warriors"]}, {}
    for place, model in enumerate(side["models"], -len(side["models"])):
        # The warriors of a side that is kept get the ids that come before its own.
        member = model["member"] if side["home"] == "kept" else home["id"] + place
        if side["home"] != "guest" and member in free:
            found[model["id"]] = free.pop(member)
    if not found:
        for model in side["models"]:
            if namesake := next((m for m in free.values() if m["name"] == model["name"]), None):
                found[model["id"]] = free.pop(namesake["id"])
    return found


def as_record(side: Fielded) -> Warband:
    """Return a side as a warband to keep, with no ids yet."""
    warband = blank_warband(side["name"])
    warband["official"] = side["official"]
    warband["warriors"] = list(map(_member, side["models"]))
    if side["rerolls"]:
        warband["notes"] = "Rerolls a failed test to stay."
    return warband


def _member(model: Model) -> Member:
    return {
        **new_member(warrior_of(model)),
        "group": model["group"],
        "counts": model["counts"],
        "experience": model["experience"],
        "advances": model["advances"],
        "injuries": model["injuries"],
        "misses": int("absent" in model["marks"]),
        "notes": model["notes"],
    }
