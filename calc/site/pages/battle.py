"""The battle tracker's page."""

from collections.abc import Iterator

from markupsafe import Markup

from ...battle.limits import MAX_FILE_BYTES
from ...rulebook import Rulebook
from ...warband.importers.limits import MAX_BYTES as MAX_ROSTER_BYTES
from ..page import Page, render
from ..theme import icon

# The tracker's name for each symbol, and Material's.
_ICONS = {
    "standing": "human-male",
    "knocked-down": "arrow-collapse-down",
    "stunned": "creation",
    "fleeing": "run-fast",
    "out-of-action": "skull",
    "attack": "sword-cross",
    "turn": "timer-sand",
    "side-0": "shield",
    "side-1": "flag-variant",
    "side-2": "crown",
    "side-3": "paw",
    "side-4": "fire",
    "side-5": "chess-rook",
    "earlier": "arrow-up",
    "undo": "undo-variant",
    "more": "dots-horizontal",
    "back": "arrow-left",
    "warning": "alert",
    "done": "check",
    "later": "circle-small",
    "night": "weather-night",
    "day": "weather-sunset-up",
}


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the tracker. Python draws its screens in the browser, from the player's battle."""
    symbols = {name: _drawing(icon(material)) for name, material in _ICONS.items()}
    yield Page(
        "battle.md",
        "Battle tracker",
        html=render(
            "battle.html",
            symbols=symbols,
            max_file=MAX_FILE_BYTES,
            max_roster=MAX_ROSTER_BYTES,
        ),
        scripts=("js/battle.js",),
        styles=("css/warbands.css", "css/battle.css"),
        python=True,
        summary="Track two to six warbands: casualties, turns, and the chance of each test due.",
        keywords=("warband", "roster", "import", "casualties", "turn counter", "campaign"),
        wide=True,
    )


def _drawing(svg: Markup) -> Markup:
    """Return what is inside an ``svg`` element."""
    return svg[svg.index(">") + 1 : svg.rindex("<")]
