"""The battle tracker. The page keeps the battle, and sends it here with each tap."""

import os
from contextlib import suppress
from typing import TypedDict

from ..answers.asking import SetUp, requested_packs, unchosen_packs
from ..errors import InputError, WyrdlightError
from ..files.migrations import FormatError
from ..rulebook import Rulebook
from ..warband.record import open_kept
from ..warband.roster import Roster
from .actions import apply
from .fielding import follow
from .frozen import cloned
from .game import Game
from .handover import Errand, errands
from .history import Change, Reversals, reversal
from .own_rules import hold_rules
from .saved import Saved, open_saved, write_file
from .screens import panels, sheet
from .screens.field_sheet import Unread
from .state import BattleError

__all__ = ["handle"]

_TOKEN_BYTES = 8
# The last reply's battle, by its token. Reading and checking it again would take most of a tap.
_held: dict[str, Saved] = {}
_UNREAD = "Your kept warbands cannot be read. Open My warbands to put that right."


class BattleRequest(SetUp, total=False):
    """What the page sends. ``saved`` and ``actions`` come from storage, so they are checked.

    Attributes:
        kept: My warbands, which a turn's taps can do without.
        held: In place of ``saved``, the last reply's ``token``. The reply then has ``changes``
            in place of its battle.
        drawn: The ``data-drawn`` of each panel that the page has.
        own_packs: For a ``file``, the sources of the packs that were made on this device.
    """

    saved: object
    format: int
    actions: list[object]
    place: str
    roster: Roster | Unread | None
    kept: object
    held: str
    drawn: list[str]
    file: bool
    own_packs: list[dict[str, object]]


class Changed(TypedDict):
    """A saved battle, as the ``changes`` to one that the page has."""

    changes: list[Change]
    undo: Reversals
    redo: Reversals


class BattleReply(TypedDict):
    """The battle to store, what the taps did to it, and its screens as HTML.

    Attributes:
        token: What the next request may send as ``held``, if the battle is still this one.
        errands: Actions for the store of my warbands, once the battle is stored.
        noted: Whether the battle has noted that some are done, and so has changed with no tap.
    """

    saved: Saved | Changed
    token: str
    said: str
    refused: bool
    panels: str
    sheet: str | None
    errands: list[Errand]
    noted: bool


class FileReply(TypedDict):
    """The text of the battle's file."""

    file: str


def handle(rulebook: Rulebook, request: BattleRequest) -> BattleReply | FileReply:
    """Apply a request's ``actions`` to its ``saved`` battle, and draw the result or its ``file``.

    Raises:
        InputError: ``saved`` is damaged. The page then sets it aside.
        InputError: ``held`` is not the last token. The page then sends ``saved``.
        NewerFormatError: ``saved`` is of a ``format`` that is still to come.
    """
    saved = _opened(request)
    sent = saved["battle"]
    packs = requested_packs(rulebook, "bottle", request)
    unchosen = unchosen_packs(rulebook, "bottle", request)
    game = Game(rulebook, saved["battle"], packs, request.get("rulings"), unchosen)
    with suppress(WyrdlightError):
        game.kept = open_kept(request["kept"]) if "kept" in request else None
    said, refusals = "", [_UNREAD] if "kept" in request and game.kept is None else []
    for action in request.get("actions", ()):
        try:
            said = apply(game, saved, action)
        except BattleError as error:
            refusals.append(str(error))
    done = game.battle["bequeathed"], len(game.battle["handed"])
    saved["battle"] = game.battle = game.battle | {"handed": [*game.battle["handed"]]}
    due = errands(game)
    noted = done != (game.battle["bequeathed"], len(game.battle["handed"]))
    if game.battle["stage"] == "setup":
        # What follows from my warbands is stored with the next tap, where Undo can account for it.
        game.battle = cloned(game.battle)
        follow(game)
    if request.get("file"):
        game.battle = cloned(game.battle)
        hold_rules(game)
        own = [each for each in request.get("own_packs", ()) if each["id"] in game.at_dusk.packs]
        return {"file": write_file(game.battle, own)}
    token = os.urandom(_TOKEN_BYTES).hex()
    _held.clear()
    _held[token] = saved
    changed = None
    if "held" in request:
        changes = reversal("", saved["battle"], sent)["changes"]
        changed = Changed(changes=changes, undo=saved["undo"], redo=saved["redo"])
    return {
        "saved": changed or saved,
        "token": token,
        "said": " ".join(dict.fromkeys(refusals)) or said,
        "refused": bool(refusals),
        "panels": panels(game, saved, request.get("drawn", ())),
        "sheet": sheet(game, saved, request.get("place", ""), request.get("roster")),
        "errands": due,
        "noted": noted,
    }


def _opened(request: BattleRequest) -> Saved:
    if "held" in request:
        if request["held"] not in _held:
            raise InputError("held", "another request has come between.")
        return _held.pop(request["held"])
    try:
        return open_saved(request.get("saved"), request.get("format", 1))
    except FormatError as error:
        raise InputError("saved", str(error)) from None
