"""Reads a player's roster, in any of the formats that players have."""

from binascii import a2b_base64
from collections.abc import Iterable
from typing import TypedDict

from ...errors import WyrdlightError
from ...files.limits import PastLimit
from ...rulebook import Rulebook
from ..parcel import is_parcel
from ..record import Meaning
from ..roster import Roster
from . import own
from .draft import RosterError
from .finishing import finish
from .formats import read_draft, roster_text

__all__ = ["RosterError", "handle", "read_roster"]


class RosterRequest(TypedDict, total=False):
    """What a page sends: pasted ``text``, or a file as ``base64``."""

    text: str
    base64: str
    filename: str
    rules: list[str] | None
    meanings: list[Meaning]


def read_roster(
    rulebook: Rulebook,
    data: bytes | str,
    filename: str = "",
    rules: Iterable[str] | None = None,
    meanings: Iterable[Meaning] = (),
) -> Roster:
    """Read a file's bytes, or pasted text, into a warband with one item for each model.

    Args:
        rulebook: What the weapons, skills and races are matched to.
        data: The roster. Its format is told from its content.
        filename: Named in an error.
        rules: Tonight's packs, which decide between two entries of one name.
        meanings: What the player has said that names mean: an entry's id for a name, and a race's
            or a profile's for a type. One with nothing ``within`` holds in every faction.

    Raises:
        RosterError: The roster is foreign, ambiguous, damaged or past a limit.
    """
    in_force = rulebook.choose((rulebook.default_packs or ()) if rules is None else rules)
    try:
        text = roster_text(data)
        if is_parcel(text):
            return own.read(text, in_force)
        return finish(read_draft(text), in_force, meanings)
    except PastLimit as error:
        cause = f"This is too large for a roster: it has {error}."
    except WyrdlightError as error:
        cause = str(error)
    raise RosterError(f"{filename}: {cause}" if filename else cause)


def handle(rulebook: Rulebook, request: RosterRequest) -> Roster:
    """Answer a page."""
    data = a2b_base64(request["base64"]) if "base64" in request else request["text"]
    roster = read_roster(
        rulebook,
        data,
        request.get("filename", ""),
        request.get("rules"),
        request.get("meanings", ()),
    )
    if roster["source"] == own.FILE:
        roster["warnings"].append(
            "This is its roster alone. Import it in My warbands for its history."
        )
    return roster
