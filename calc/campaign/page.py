"""Answers the page of the sequence after a battle: makes its move, and draws what is due."""

from typing import Annotated, Literal, cast

from ..errors import ChangeError
from ..rulebook import Rulebook, Rules
from ..warband import limits, log, store
from ..warband.events import Event
from ..warband.keeping import Deeds
from ..warband.record import Warband
from ..warband.report import Report
from ..warband.store import StoreReply, StoreRequest
from ..warband.warrior import Amount, Name
from . import screens
from .opening import opened
from .sequence import answered, rehearse, skipped
from .untracked import recorded


class PageRequest(StoreRequest, total=False):
    """The store's request, the id of the warband that is ``shown``, and its log's last line.

    In a pause, the page asks for a ``rehearsal`` of what its warband has yet to play.
    """

    shown: int
    rehearsal: bool
    last: str


class PageReply(StoreReply, total=False):
    """The store's reply, and the page."""

    html: str


def _fought(rules: Rules, warband: Warband, report: Report) -> Event:
    return opened(rules, warband, report)


def _answer(rules: Rules, warband: Warband, move: Amount, answer: Name) -> Event:
    return answered(rules, warband, move, answer)


def _roll(
    rules: Rules, warband: Warband, move: Amount, luck: Annotated[list[int], limits.MAX_ITEMS]
) -> Event:
    return answered(rules, warband, move, luck=luck)


def _skip(rules: Rules, warband: Warband, move: Amount, what: Literal["task", "step"]) -> Event:
    return skipped(rules, warband, move, what == "step")


DEEDS: Deeds = {
    "fought": _fought,
    "record": recorded,
    "answer": _answer,
    "roll": _roll,
    "skip": _skip,
}


def handle(rulebook: Rulebook, request: PageRequest) -> PageReply:
    """Apply any action as the store would, and draw the warband that is shown."""
    reply = cast(PageReply, store.handle(rulebook, request, DEEDS))
    if "rehearsal" in request:
        for warband in [each for each in reply["kept"]["warbands"] if each["after"]][:1]:
            rehearse(store.rules_for(rulebook, request), warband)
    if "shown" in request:
        written = reply["written"].get(str(request["shown"]))
        last = _last_event(written["text"] if written else request.get("last", ""))
        rules = store.rules_for(rulebook, request)
        reply["html"] = screens.screen(rules, reply["kept"], request["shown"], last)
    return reply


def _last_event(lines: str) -> Event | None:
    last = "".join(lines.splitlines(True)[-1:])
    try:
        # The first line of a log is its starting roster.
        return next(iter(log.latest(f"\n{last}", 0, 1)), None)
    except ChangeError:
        return None
