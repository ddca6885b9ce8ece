"""The sheet of one side: what it is a copy of, and what the tracker alone needs to be told."""

from ...forms.markup import Child, Html, tag
from ..game import Game
from ..homes import home_of
from ..results import rating_of
from ..state import Side
from .controls import button, field, hint, row, sheet, text_input, toggle
from .fragments import keeping, warband_link


def sheet_for(game: Game, side: Side) -> Html:
    """Return the sheet of one side's warband."""
    warband = game.warband(side)
    return sheet(
        warband["name"],
        f"side-{side}",
        _mine(game, side) if home_of(game, warband) else _guest(game, side),
        toggle(
            "Rerolls a failed test to stay", warband["rerolls"], {"do": "rerolls", "side": side}
        ),
    )


def _mine(game: Game, side: Side) -> Child:
    warband, is_setup = game.warband(side), game.battle["stage"] == "setup"
    refresh = button("Take its corrections", {"do": "refresh", "side": side})
    return (
        hint(
            f"Rating {rating_of(game, warband)}. Its gear, profiles and history are in My warbands."
        ),
        None if is_setup else hint("The battle has a copy, made when it began."),
        row(warband_link(game, warband, "Open in My warbands"), None if is_setup else refresh),
    )


def _guest(game: Game, side: Side) -> Child:
    warband = game.warband(side)
    rating = text_input(
        str(warband["rating"] or ""),
        {"do": "rating", "side": side},
        inputmode="numeric",
        placeholder=str(rating_of(game, warband)),
    )
    return (
        tag(
            "div",
            field("Name", text_input(warband["name"], {"do": "rename", "side": side})),
            field("Rating", rating),
            class_="bt-grid",
        ),
        hint("It is in this battle alone. Keep it to give it gear, or a campaign."),
        keeping(game, side) if warband["models"] else None,
    )
