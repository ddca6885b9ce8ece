"""Reads a player's roster, in any of the formats that players have."""

from binascii import a2b_base64
from collections.abc import Iterable

from ...rulebook import Rulebook
from ...untyped import Json
from .draft import RosterError
from .formats import read_draft
from .warband import finish

__all__ = ["RosterError", "handle", "read_roster"]


def read_roster(
    rulebook: Rulebook, data: bytes | str, filename: str = "", rules: Iterable[str] | None = None
) -> Json:
    """Read a file's bytes, or pasted text, into a warband with one item for each model.

    Args:
        rulebook: What the weapons, skills and races are matched to.
        data: The roster. Its format is told from its content.
        filename: Named in an error.
        rules: Tonight's packs, which decide between two entries of one name.

    Raises:
        RosterError: The roster is foreign, ambiguous, damaged or past a limit.
    """
    in_force = rulebook.choose((rulebook.default_packs or ()) if rules is None else rules)
    try:
        return finish(read_draft(data), in_force)
    except RosterError as error:
        raise RosterError(f"{filename}: {error}" if filename else str(error)) from None


def handle(rulebook: Rulebook, request: Json) -> Json:
    """Answer a page that sends pasted ``text``, or a file as ``base64``."""
    data = a2b_base64(request["base64"]) if "base64" in request else request["text"]
    return read_roster(rulebook, data, request.get("filename", ""), request.get("rules"))
