"""The page of my warbands. One request makes a change and draws the screen that follows it.

A screen's address is ``warbands.html#warband=ID&view=NAME``, with ``warrior=ID`` for a hero or its
group, and ``alone=1`` for one of a group.
"""

import re
from collections.abc import Callable
from typing import TypedDict, cast

from ...errors import ChangeError
from ...forms.markup import Html, join, tag
from ...rulebook import Rulebook, Rules
from .. import store
from ..breaches import breaches
from ..deeds import DEEDS
from ..events import member_of
from ..record import Kept, Member, Warband
from ..units import unit_of
from . import listing, overview, past, receiving, recruits, sending, shop, warrior
from .parts import NEW, Owing, Scene, address
from .searches import search

_VIEWS: dict[str, Callable[[Scene], Html]] = {
    "details": overview.details,
    "hire": recruits.hire,
    "swords": recruits.swords,
    "group": recruits.group,
    "warrior": warrior.warrior,
    "stash": warrior.stash,
    "give": warrior.give,
    "buy": shop.shop,
    "price": shop.price,
    "history": past.history,
    "dead": past.dead,
}


class PageRequest(store.StoreRequest, total=False):
    """The ``place`` to draw, as its address has it, or a list to ``search`` there.

    What has ``arrived`` is a link's or a file's ``text`` or ``base64``. A file to ``save`` is named
    by its ending, and like a link it bears the time ``now``.
    """

    place: dict[str, str]
    search: str
    arrived: dict[str, str]
    save: str
    now: int


class Drawn(TypedDict, total=False):
    """A screen, its address, and the ``warnings`` that the action has brought about."""

    html: str
    address: str
    warnings: list[str]
    file: sending.Saved


class PageReply(store.StoreReply, Drawn):
    """What to store, and what to show."""


def handle(rulebook: Rulebook, request: PageRequest, owing: Owing | None = None) -> PageReply:
    """Apply a request's action, if it has one, and draw its place."""
    rules, place = store.rules_for(rulebook, request), dict(request.get("place", {}))
    action = request.get("action", {})
    is_watched = action.get("do") in DEEDS
    was = (
        _find(store.stored(request.get("kept")), str(action.get("warband"))) if is_watched else None
    )
    before = set(map(_gist, breaches(rules, was))) if was else set()
    reply = cast(PageReply, store.handle(rulebook, request, DEEDS))
    if place.get("warband") == NEW:
        place["warband"] = str(reply.get("id", ""))
    warband = _find(reply["kept"], place.get("warband", ""))
    if "arrived" in request:
        reply["html"] = receiving.preview(rules, reply["kept"], request["arrived"])
    elif not warband:
        reply["html"] = _no_warband(rules, reply["kept"], place)
    else:
        writing = reply["written"].get(place["warband"])
        log = "" if writing and writing["whole"] else request.get("log", "")
        log += writing["text"] if writing else ""
        scene = Scene(rules, reply["kept"], warband, _members(warband, place), place, log, owing)
        if "search" in request:
            reply["html"] = search(scene, request["search"])
        elif "save" in request:
            reply["file"] = sending.saved(scene, request["save"], request["now"])
        elif place.get("view") == "send":
            reply["html"] = sending.send(scene, request.get("now", 0))
        elif "dependents" in reply:
            reply["html"] = past.dependents(scene, reply.pop("dependents"))
        else:
            reply["html"] = _draw(scene)
        now = breaches(rules, warband) if was else []
        reply["warnings"] = [each for each in now if _gist(each) not in before]
    reply["address"] = address(**place)
    return reply


def _gist(warning: str) -> str:
    """A warning whose count has changed is not a new one."""
    return re.sub(r"[0-9]+|s\b", "", warning)


def _find(kept: Kept, number: str) -> Warband | None:
    return next((each for each in kept["warbands"] if str(each["id"]) == number), None)


def _no_warband(rules: Rules, kept: Kept, place: dict[str, str]) -> Html:
    if place.get("view") == "new":
        return listing.new(rules)
    missing = tag("p", "That warband is not on this device.", class_="wl-notice")
    return join(missing if place.get("warband") else None, listing.listing(rules, kept))


def _members(warband: Warband, place: dict[str, str]) -> list[Member]:
    """Return the warriors that a place is about. If they have gone, it becomes the warband's."""
    ids = {str(each["id"]): each["id"] for each in warband["warriors"]}
    if place.get("warrior") == NEW and ids:
        place["warrior"] = str(max(ids.values()))
    if (found := ids.get(place.get("warrior", ""))) is not None:
        return [member_of(warband, found)] if place.get("alone") else unit_of(warband, found)
    if place.get("warrior") or place.get("view") == "warrior":
        for name in place.keys() - {"warband"}:
            del place[name]
    return []


def _draw(scene: Scene) -> Html:
    try:
        return _VIEWS.get(scene.place.get("view", ""), overview.overview)(scene)
    except ChangeError as error:
        return join(tag("p", str(error), class_="wl-notice wl-error"), overview.overview(scene))
