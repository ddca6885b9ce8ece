"""The page of my warbands."""

from collections.abc import Iterator

from markupsafe import Markup

from ...rulebook import Rulebook
from ...warband.importers.limits import MAX_BYTES
from ...warband.importing import import_controls
from ..page import Page, render


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the page. Python draws the list in the browser, from what the device keeps."""
    yield Page(
        "warbands.md",
        "My warbands",
        html=render("warbands.html", controls=Markup(import_controls()), max_roster=MAX_BYTES),
        scripts=("js/warbands.js",),
        styles=("css/warbands.css",),
        python=True,
        summary="Import a roster once, and pick its warriors in every calculator.",
        keywords=("roster", "import", "my warriors", "BattleScribe", "New Recruit"),
    )
