"""The sheet of rarer things: redo, saving and loading, the rules and ending early."""

from ...forms.markup import Html, tag
from ..game import Game
from ..saved import Saved
from .controls import button, card, file_button, hint, row, sheet


def sheet_for(game: Game, saved: Saved) -> Html:
    """Return the sheet behind More."""
    undone = saved["redo"][-1]["text"] if saved["redo"] else None
    return sheet(
        "More",
        "turn",
        card("Undone", hint(undone), row(button("Redo", {"do": "redo"}))) if undone else None,
        card(
            "Keep a copy",
            hint("One file holds the battle, its warbands and its rules."),
            row(
                button("Save to a file", data_job="save"),
                file_button("Load a file", "load", data_then="turn"),
            ),
        ),
        card(
            "This battle",
            row(
                button("End it now", {"do": "finish"}, data_then="turn"),
                button("Abandon it", {"do": "abandon"}, data_then="turn"),
            ),
        )
        if game.battle["stage"] == "playing"
        else None,
        row(button("Rules of this battle", data_open="rules")),
        row(
            tag("a", "My warbands", href="warbands.html", class_="wl-button"),
            tag("a", "Darkness map", href="map.html", class_="wl-button"),
            tag("a", "Matchup", href="matchup.html", class_="wl-button"),
            tag(
                "a", "How the tracker works", href="manual/battle-tracker.html", class_="wl-button"
            ),
        ),
    )
