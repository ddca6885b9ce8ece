"""A battle as the browser stores it and as a file holds it."""

import json
from typing import TypedDict

from ..files.format_check import checked, without_defaults
from ..files.json_text import read_json
from ..files.limits import PastLimit
from ..files.migrations import FormatError, NewerFormatError
from . import history, limits
from .history import Reversals
from .state import FORMAT, SIDES, Battle, BattleError, new_battle

_KIND = "wyrdlight-battle"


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
    if version != FORMAT.version:
        undo, redo = (history.upgraded(steps, stored["battle"], read) for steps in (undo, redo))
    return Saved(battle=read(stored["battle"]), undo=undo, redo=redo)


def checked_battle(stored: object) -> Battle:
    """Return a battle that is well formed and within the limits, or raise `FormatError`."""
    battle = checked(stored, Battle, "battle")
    if len(battle["warbands"]) != len(SIDES):
        raise FormatError(f"battle.warbands should have {len(SIDES)} items")
    ids = [model["id"] for each in battle["warbands"] + battle["shelf"] for model in each["models"]]
    if len(set(ids)) != len(ids) or max(ids, default=0) > battle["last_id"]:
        raise FormatError("each model should have an id of its own, no higher than battle.last_id")
    # The fields that an older battle gains must not push it past the limit.
    if _is_too_long(battle) and _is_too_long(without_defaults(battle, Battle)):
        raise FormatError(f"battle has more than {limits.MAX_BATTLE_CHARACTERS:,} characters")
    return battle


def _is_too_long(battle: object) -> bool:
    return len(json.dumps(battle, ensure_ascii=False)) > limits.MAX_BATTLE_CHARACTERS


def write_file(battle: Battle) -> str:
    """Return the text of a file that holds the battle, every warband and their records."""
    content = {"format": FORMAT.version, "kind": _KIND, "battle": battle}
    # Escaped, a battle in another alphabet could outgrow the file that may be opened.
    text = json.dumps(content, indent=1, ensure_ascii=False)
    return text.encode(errors="backslashreplace").decode() + "\n"


def read_file(text: str) -> Battle:
    """Return the battle in a file, or raise `BattleError` with the reason why there is none."""
    content = _parse(text)
    if not isinstance(content, dict) or content.get("kind") != _KIND:
        raise BattleError(
            "This file is not a saved battle. To read a roster, open a warband and choose Import."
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
