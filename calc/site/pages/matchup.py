"""The matchup's page."""

from collections.abc import Iterator

from markupsafe import Markup

from ...answers.asking import form_of
from ...matchup.grids import SHOOTING, TITLES
from ...rulebook import Rulebook
from ...warband.importers.limits import MAX_BYTES
from ...warband.importing import import_controls
from ..page import Page, render


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the page. Python draws the grids in the browser, from the warbands that are chosen."""
    yield Page(
        "matchup.md",
        "Matchup",
        html=render(
            "matchup.html",
            tabs=TITLES,
            distance=form_of(rulebook.choose(()), SHOOTING).defaults["distance"],
            controls=Markup(import_controls()),
            max_roster=MAX_BYTES,
        ),
        scripts=("js/matchup.js",),
        styles=("css/warbands.css", "css/matchup.css"),
        python=True,
        summary="Two warbands as a grid of chances: whom to charge, and whom to avoid.",
        keywords=("versus", "grid", "enemy warband", "whom to charge", "targets"),
        wide=True,
    )
