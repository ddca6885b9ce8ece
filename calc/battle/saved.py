"""A battle as the browser stores it and as a file holds it."""

import json
from collections.abc import Sequence
from typing import Literal, TypedDict, cast

from ..files.format_check import checked, copied, without_defaults
from ..files.json_text import read_json
from ..files.limits import PastLimit
from ..files.migrations import FormatError, NewerFormatError
from . import history, limits
from .frozen import frozen
from .history import Reversals
from .state import FEWEST_SIDES, FORMAT, Battle, BattleError, Warband, gains_defaults, new_battle

_KIND = "wyrdlight-battle"
_SIDES: tuple[Literal["warbands", "shelf"], ...] = ("warbands", "shelf")
# JSON may spend so many characters on one byte.
_LONGEST_ESCAPE = 6


class Saved(TypedDict):
    """The battle with its undo history."""

    battle: Battle
    undo: Reversals
    redo: Reversals


class _Stored(TypedDict):
    battle: object
    undo: Reversals
    redo: Reversals


def open_saved(saved: object, version: int) -> Saved:
    """Return what the browser stored, or a new battle for None. Raises `FormatError` if damaged."""
    if saved is None:
        return Saved(battle=new_battle(), undo=[], redo=[])

    def read(battle: object) -> Battle:
        return checked_battle(FORMAT.upgraded(battle, version))

    stored = checked(saved, _Stored, "saved")
    undo, redo = stored["undo"], stored["redo"]
    battle = read(copied(stored["battle"]) if version != FORMAT.version else stored["battle"])
    if any(step is not gains_defaults for step in FORMAT.steps[version - 1 :]):
        undo, redo = (history.upgraded(steps, stored["battle"], read) for steps in (undo, redo))
    return Saved(battle=battle, undo=undo, redo=redo)


def checked_battle(stored: object, trusted: Battle | None = None) -> Battle:
    """Return a battle that is well formed and within the limits, or raise `FormatError`.

    What it shares with a ``trusted`` battle is not checked again.
    """
    if trusted and isinstance(stored, dict) and stored.keys() == trusted.keys():
        checked(
            stored | {key: _changed(stored[key], trusted[key]) for key in _SIDES}, Battle, "battle"
        )
        battle = cast(Battle, stored)
    else:
        battle = checked(stored, Battle, "battle")
    sides = list(range(len(battle["warbands"])))
    if len(sides) < FEWEST_SIDES:
        raise FormatError(f"battle.warbands should have at least {FEWEST_SIDES} items")
    is_ordered = not battle["order"] or sorted(battle["order"]) == sides
    if not is_ordered or max(battle["first"], battle["turn"]["side"]) not in sides:
        raise FormatError("its turns should be those of battle.warbands")
    ids = [model["id"] for each in battle["warbands"] + battle["shelf"] for model in each["models"]]
    if len(set(ids)) != len(ids) or max(ids, default=0) > battle["last_id"]:
        raise FormatError("each model should have an id of its own, no higher than battle.last_id")
    # The fields that an older battle gains must not push it past the limit.
    if _is_too_long(battle) and _is_too_long(without_defaults(battle, Battle)):
        raise FormatError(f"battle has more than {limits.MAX_BATTLE_CHARACTERS:,} characters")
    return battle


def _changed(warbands: object, trusted: list[Warband]) -> object:
    """Return the warbands that differ, each with only the models that do."""
    if not isinstance(warbands, list) or len(warbands) != len(trusted):
        return warbands
    found = []
    for new, old in zip(warbands, trusted, strict=True):
        models = new.get("models") if isinstance(new, dict) and new.keys() == old.keys() else None
        if not isinstance(models, list) or len(models) != len(old["models"]):
            found.append(new)
        elif new != old:
            pairs = zip(models, old["models"], strict=True)
            found.append(new | {"models": [a for a, b in pairs if a != b]})
    return found


def _is_too_long(battle: object) -> bool:
    if len(frozen(battle)) * _LONGEST_ESCAPE < limits.MAX_BATTLE_CHARACTERS:
        return False
    return len(json.dumps(battle, ensure_ascii=False)) > limits.MAX_BATTLE_CHARACTERS


def write_file(battle: Battle, own_packs: Sequence[object] = ()) -> str:
    """Return the text of a file that holds the battle, its rules and its warbands.

    It also holds the sources of any packs that were made on a device, which no site would have.
    """
    content = {"format": FORMAT.version, "kind": _KIND, "battle": battle}
    content |= {"own_packs": own_packs} if own_packs else {}
    # Escaped, a battle in another alphabet could outgrow the file that may be opened.
    text = json.dumps(content, indent=1, ensure_ascii=False)
    return text.encode(errors="backslashreplace").decode() + "\n"


def read_file(text: str) -> Battle:
    """Return the battle in a file, or raise `BattleError` with the reason why there is none."""
    content = _parse(text)
    if not isinstance(content, dict) or content.get("kind") != _KIND:
        raise BattleError(
            "This file is not a saved battle. To read a roster, tap Choose a warband."
        )
    try:
        return checked_battle(FORMAT.upgraded(content.get("battle"), content.get("format")))
    except NewerFormatError as error:
        raise BattleError(str(error)) from None
    except FormatError as error:
        raise BattleError(f"This saved battle cannot be used: {error}.") from None


def _parse(text: str) -> object:
    if len(text.encode(errors="replace")) > limits.MAX_FILE_BYTES:
        raise BattleError(f"This file is over {limits.MAX_FILE_BYTES:,} bytes: no battle is.")
    try:
        return read_json(text, limits.MAX_NESTING)
    except PastLimit:
        raise BattleError(
            f"This file nests more than {limits.MAX_NESTING} deep: no battle does."
        ) from None
    except json.JSONDecodeError as error:
        if _KIND not in text:
            return None
        raise BattleError(
            f"This saved battle is damaged or cut short at line {error.lineno}. Try another copy."
        ) from None
    except ValueError:
        raise BattleError("This file holds a number that is too long to read.") from None
