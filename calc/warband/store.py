"""Answers the pages' store of my warbands, which sends what it holds with each request."""

from typing import NotRequired, TypedDict

from ..errors import ChangeError, InputError
from ..files.migrations import FormatError
from ..rulebook import Rulebook, Rules
from . import log
from .events import Event
from .keeping import Deeds, Keeper, Writing, apply
from .record import Kept, Warband, open_kept, warband_of
from .roster import Roster


class StoreRequest(TypedDict, total=False):
    """What is ``kept``, and an ``action`` on it. For an action on one warband, only that is sent.

    A ``roster`` stands for the action's ``warband``. ``rules`` are tonight's packs. An undo needs
    the warband's ``log``, and ``pack`` is a log's newest lines, to be made small. ``prepare`` is
    a log in which an undo may soon be asked for.
    """

    kept: object
    action: dict[str, object]
    roster: Roster
    rules: list[str]
    log: str
    pack: str
    prepare: str


class StoreReply(TypedDict):
    """What to store, what the action did, and the ``id`` of a warband that it made or imported.

    An undo that was not done gives its event and then the ``dependents`` that rest on it.
    """

    kept: Kept
    said: str
    written: dict[str, Writing]
    id: NotRequired[int]
    dependents: NotRequired[list[Event]]
    packed: NotRequired[str]
    unprepared: NotRequired[bool]


def handle(rulebook: Rulebook, request: StoreRequest, deeds: Deeds | None = None) -> StoreReply:
    """Apply a request's action. After an error, the page stores nothing.

    A higher layer's handler calls this with its own ``deeds``, and may add to the reply.
    """
    keeper = Keeper(stored(request.get("kept")), request.get("log", ""))
    action = request.get("action")
    if action and "roster" in request:
        action |= {"warband": imported(request["roster"]), "unsaid": _unsaid(request["roster"])}
    said = apply(rules_for(rulebook, request), keeper, action, deeds or {}) if action else ""
    reply = StoreReply(kept=keeper.kept, said=said, written=keeper.written)
    if keeper.made:
        reply["id"] = keeper.made
    if keeper.dependents:
        reply["dependents"] = keeper.dependents
    if "pack" in request:
        reply["packed"] = log.packed(request["pack"])
    if "prepare" in request:
        reply["unprepared"] = log.prepare_undo(request["prepare"])
    return reply


def _unsaid(roster: Roster) -> list[str]:
    stated = {
        "gold": [roster["gold"]],
        "wyrdstone": [roster["wyrdstone"]],
        "experience": [model["experience"] for model in roster["models"]],
    }
    return [name for name, figures in stated.items() if set(figures) <= {None}]


def rules_for(rulebook: Rulebook, request: StoreRequest) -> Rules:
    """Return the rules that a request names, less any pack that the site no longer has."""
    return rulebook.choose([each for each in request.get("rules") or () if each in rulebook.packs])


def stored(kept: object) -> Kept:
    """Return what a page sent from storage. If it is damaged, the page then sets it aside."""
    try:
        return open_kept(kept)
    except FormatError as error:
        raise InputError("kept", str(error)) from None


def imported(roster: Roster) -> Warband:
    """Return a roster as a record, or say why it cannot be one."""
    try:
        return warband_of(roster)
    except FormatError as error:
        raise ChangeError(f"This roster is too large to keep: {error}.") from None
