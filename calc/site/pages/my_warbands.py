"""The page of my warbands."""

from collections.abc import Iterator

from markupsafe import Markup

from ...rulebook import Rulebook
from ...warband.importers.limits import MAX_BYTES
from ...warband.screens.listing import ways_to_start
from ..page import Page, render


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the page. Python draws the list in the browser, from what the device keeps."""
    screen = Markup(ways_to_start(rulebook.choose(rulebook.default_packs or ())))
    yield Page(
        "warbands.md",
        "My warbands",
        html=render("warbands.html", screen=screen, max_roster=MAX_BYTES),
        scripts=("js/warbands.js",),
        styles=("css/warbands.css", "css/roster-sheet.css"),
        python=True,
        summary="Build or import a warband, and keep its gold, gear and history.",
        keywords=(
            "roster",
            "roster sheet",
            "export",
            "import",
            "hire",
            "equip",
            "stash",
            "warband builder",
            "my warriors",
            "BattleScribe",
            "New Recruit",
        ),
    )
