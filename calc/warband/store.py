"""Answers the pages' store of my warbands, which sends what it holds with each request."""

from typing import NotRequired, TypedDict

from ..errors import ChangeError, InputError
from ..files.migrations import FormatError
from ..rulebook import Rulebook, Rules
from .keeping import Deeds, apply
from .listing import listing
from .log import Written
from .record import Kept, Warband, open_kept, warband_of
from .roster import Roster


class StoreRequest(TypedDict, total=False):
    """What is ``kept``, an ``action`` on it, and whether to ``draw`` the result.

    A ``roster`` stands for the action's ``warband``. ``rules`` are tonight's packs.
    """

    kept: object
    action: dict[str, object]
    roster: Roster
    draw: bool
    rules: list[str]


class StoreReply(TypedDict):
    """What to store, what the action did, and the ``id`` under which a roster is kept."""

    kept: Kept
    said: str
    written: Written
    id: NotRequired[int]
    listing: NotRequired[str]


def handle(rulebook: Rulebook, request: StoreRequest, deeds: Deeds | None = None) -> StoreReply:
    """Apply a request's action. After an error, the page stores nothing.

    A higher layer's handler calls this with its own ``deeds``, and may add to the reply.
    """
    kept = stored(request.get("kept"))
    rules = rules_for(rulebook, request)
    action = request.get("action")
    warband = imported(request["roster"]) if "roster" in request else None
    if action and warband:
        action["warband"] = warband
    written: Written = {}
    said = apply(rules, kept, action, deeds or {}, written) if action else ""
    reply = StoreReply(kept=kept, said=said, written=written)
    if warband:
        reply["id"] = warband["id"]
    if request.get("draw"):
        reply["listing"] = listing(rules, kept)
    return reply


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
