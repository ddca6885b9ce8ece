"""A warband's log as it is stored: a line for its starting roster, and a line for each event."""

import json
from typing import TypedDict

from ..files.format_check import copied
from .events import Event, apply_in_place
from .record import FORMAT, Kept, Warband


class Writing(TypedDict):
    """Lines to add to a log, or to be the ``whole`` of it."""

    whole: bool
    text: str


# By the warband's id.
Written = dict[str, Writing]


def new_id(kept: Kept) -> int:
    """Return an id that nothing on the device has had."""
    kept["last_id"] += 1
    return kept["last_id"]


def write(kept: Kept, warband: Warband, events: list[Event], written: Written) -> None:
    """Give some events and their recruits ids, apply them, and note what the log gains."""
    is_first = not warband["logged"]
    start = _line({"format": FORMAT.version, "start": warband}) if is_first else ""
    writing = written.setdefault(str(warband["id"]), Writing(whole=is_first, text=start))
    for event in map(copied, events):
        event["id"] = warband["logged"] = warband["logged"] + 1
        for change in event["changes"]:
            if change["op"] == "join" and not change["member"]["id"]:
                change["member"]["id"] = new_id(kept)
        writing["text"] += _line(event)
        apply_in_place(warband, event)


def _line(data: object) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"
