"""Draws the ways to hand a warband on, and makes its files."""

import re
from typing import TypedDict

from ...files.limits import MOST_CODE_LETTERS
from ...forms.markup import Html, join, tag
from .. import limits
from ..parcel import file_text, leaving
from ..sent_link import link_end
from .parts import Scene, field, fields, fold, heading, muted, row

OWN_FILE = "wyrdlight.json"


class Saved(TypedDict):
    """A file to hand over, and what it fails to hold."""

    filename: str
    text: str
    losses: list[str]


def _saves(label: str, ending: str) -> Html:
    return tag("button", label, type="button", class_="wl-button", data_save=ending)


def send(scene: Scene, now: int) -> Html:
    """Return the screen. The page puts its own address before the link, and draws the code."""
    end = link_end(leaving(scene.warband, now))
    has_link, has_code = len(end) <= limits.MOST_LINK_LETTERS, len(end) <= MOST_CODE_LETTERS
    too_big = f"This warband is too big for a {'QR code' if has_link else 'link or a QR code'}."
    too_big += " Send the link or the file." if has_link else " Send the file."
    code = tag("div", id="wb-code", role="img", aria_label="A QR code of the link")
    sends = tag(
        "button", "Send the link", type="button", class_="wl-button wl-primary", id="wb-send"
    )
    return join(
        heading(f"Send {scene.warband['name']}", scene.at(), scene.warband["name"]),
        code if has_code else tag("p", too_big, class_="wl-notice"),
        tag(
            "p",
            "This copy of the site is not online, so another phone cannot open its link. Your "
            "opponent can paste it under Import a roster, or open the file.",
            class_="wl-notice",
            id="wb-local",
            hidden=True,
        ),
        row(sends if has_link else None, _saves("Save the file", OWN_FILE)),
        muted(
            "The link and the code hold the roster as it is now. The file holds the whole record, "
            "with its history, its dead and your notes."
        ),
        fields(field("Link", "link", id="wb-link", readonly=True, data_end=end), look="wb-wide")
        if has_link
        else None,
        fold(
            "For other programs",
            "exports",
            row(_saves("Toolheim YAML", "mordheim.yml"), _saves("Spreadsheet (CSV)", "csv")),
            muted(
                "These hold the roster, gold, wyrdstone and stash. They have no place for the "
                "history, the dead, notes, battles to miss, or a promoted henchman's skill lists."
            ),
        ),
    )


def saved(scene: Scene, ending: str, now: int) -> Saved:
    """Return the file that has an ending."""
    warband = scene.warband
    stem = "-".join(re.findall(r"\w+", warband["name"].lower()))[:60] or "warband"
    if ending == OWN_FILE:
        text, lost = file_text(leaving(warband, now), scene.log), []
    else:
        from ..exports import WRITERS, losses  # It brings the importers.

        text = WRITERS[ending](scene.rules, warband)
        lost = list(losses(scene.rules, warband, text))
    return Saved(filename=f"{stem}.{ending}", text=text, losses=lost)
