"""A warband on its way between devices. A file holds its whole record, and a link its roster."""

import json
import re
from binascii import a2b_base64
from typing import NamedTuple, TypedDict

from ..errors import ChangeError, WyrdlightError
from ..files.format_check import checked
from ..files.json_text import read_json
from ..files.limits import PastLimit
from ..files.migrations import FormatError, StoredFormat
from ..files.packed_link import is_address
from ..files.text import decode, plain_line_ends, without_wrapping
from . import limits, log
from .record import FORMAT, Passport, Warband, open_one
from .sent_link import LINK, from_link

KIND = "wyrdlight-warband"
FILE_FORMAT = StoredFormat[object]("warband's file")

_FILE = re.compile(rf'\s*\{{.*"kind"\s*:\s*"{KIND}"', re.S)
_LOST = "The history in this file is damaged or does not lead to its roster, so it is left out."


class _File(TypedDict):
    """The ``warband`` is in the stored format of version ``record``, and ``history`` is its log."""

    kind: str
    format: int
    record: int
    warband: object
    history: list[str]


class Parcel(NamedTuple):
    """What has arrived. A link is not ``whole``. No warrior has had an id above ``last_id``."""

    warband: Warband
    is_whole: bool
    log: str = ""
    last_id: int = 0
    warning: str = ""


def is_changed_here(warband: Warband) -> bool:
    """Return whether a warband is this device's own, or has changed since it arrived."""
    return not warband["passport"]["sent"] or warband["logged"] != warband["passport"]["logged"]


def leaving(warband: Warband, now: int) -> Warband:
    """Return a warband as it is sent. A copy that is only passed on is no newer for that."""
    sent = now if is_changed_here(warband) else warband["passport"]["sent"]
    return {**warband, "passport": Passport(mark=warband["passport"]["mark"], sent=sent, logged=0)}


def file_text(warband: Warband, history: str) -> str:
    """Return a warband's file."""
    lines = log.packed_whole(history).splitlines()
    file = _File(
        kind=KIND, format=FILE_FORMAT.version, record=FORMAT.version, warband=warband, history=lines
    )
    return json.dumps(file, indent=1) + "\n"


def is_parcel(text: str) -> bool:
    """Return whether a text is meant as a warband's file or link."""
    return LINK.mark in text or is_address(text) or bool(_FILE.match(text))


def text_of(text: str = "", base64: str = "") -> str:
    """Return what a page was given, pasted or as a file."""
    return without_wrapping(decode(a2b_base64(base64)) if base64 else plain_line_ends(text))


def opened(text: str, with_history: bool = True) -> Parcel:
    """Return the warband in a file or a link, checked."""
    try:
        if len(text) > limits.MOST_FILE_LETTERS:
            raise PastLimit("characters", limits.MOST_FILE_LETTERS)
        if _FILE.match(text):
            parcel = _from_file(text, with_history)
        else:
            parcel = Parcel(open_one(from_link(text), FORMAT.version), False)
        ids = [each["id"] for each in parcel.warband["warriors"]]
        last_id = max([parcel.last_id, *ids])
        # A device's later ids follow these, and must not run out.
        if 0 in ids or max(last_id, parcel.warband["logged"]) > limits.MAX_ID // 2:
            raise FormatError("an id is out of range")
    except PastLimit as error:
        raise WyrdlightError(f"This is too large for a warband: it has {error}.") from None
    except FormatError as error:
        raise WyrdlightError(f"This warband is damaged: {error}. Ask for it again.") from None
    return parcel._replace(last_id=last_id)


def _from_file(text: str, with_history: bool) -> Parcel:
    try:
        data = read_json(text, limits.MOST_DEPTH)
    except ValueError:
        raise FormatError("its file is cut short, or is no longer JSON") from None
    version = data.get("format") if isinstance(data, dict) else None
    file = checked(FILE_FORMAT.upgraded(data, version), _File, "file")
    warband, warning = open_one(file["warband"], file["record"]), ""
    if with_history and file["history"]:
        try:
            return Parcel(warband, True, *log.verified(file["history"], warband))
        except ChangeError:
            warning = _LOST
    return Parcel({**warband, "logged": 0}, True, warning=warning)
