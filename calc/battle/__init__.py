"""The battle tracker. The page keeps the battle, and sends it here with each tap."""

from typing import TypedDict

from ..answers.asking import SetUp, requested_packs, unchosen_packs
from ..errors import InputError
from ..files.migrations import FormatError
from ..rulebook import Rulebook
from ..warband.roster import Roster
from .actions import apply
from .game import Game
from .saved import Saved, open_saved, write_file
from .screens import panels, sheet
from .screens.import_sheet import Offer, Unread
from .state import BattleError

__all__ = ["handle"]


class BattleRequest(SetUp, total=False):
    """What the page sends. ``saved`` and ``actions`` come from storage, so they are checked."""

    saved: object
    format: int
    actions: list[object]
    place: str
    roster: Roster | Unread | None
    kept: object
    file: bool


class BattleReply(TypedDict):
    """The battle to store, what the taps did to it, and its screens as HTML."""

    saved: Saved
    said: str
    refused: bool
    panels: str
    sheet: str | None


class FileReply(TypedDict):
    """The text of the battle's file."""

    file: str


def handle(rulebook: Rulebook, request: BattleRequest) -> BattleReply | FileReply:
    """Apply a request's ``actions`` to its ``saved`` battle, and draw the result or its ``file``.

    Raises:
        InputError: ``saved`` is damaged. The page then sets it aside.
        NewerFormatError: ``saved`` is of a ``format`` that is still to come.
    """
    try:
        saved = open_saved(request.get("saved"), request.get("format", 1))
    except FormatError as error:
        raise InputError("saved", str(error)) from None
    packs = requested_packs(rulebook, "bottle", request)
    unchosen = unchosen_packs(rulebook, "bottle", request)
    game = Game(rulebook, saved["battle"], packs, request.get("rulings"), unchosen)
    said, refusals = "", []
    for action in request.get("actions", ()):
        try:
            said = apply(game, saved, action)
        except BattleError as error:
            refusals.append(str(error))
    if request.get("file"):
        return {"file": write_file(saved["battle"])}
    return {
        "saved": saved,
        "said": " ".join(dict.fromkeys(refusals)) or said,
        "refused": bool(refusals),
        "panels": panels(game, saved),
        "sheet": sheet(
            game, saved, request.get("place", ""), Offer(request.get("roster"), request.get("kept"))
        ),
    }
