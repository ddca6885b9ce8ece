"""The sheet of one warband: its name, its record, and playing another in its place."""

from ...forms.markup import Html, tag
from ..game import Game
from ..state import Side
from .controls import button, card, field, hint, row, sheet, text_input, toggle
from .fragments import records, shelved


def sheet_for(game: Game, side: Side) -> Html:
    """Return the sheet of one side's warband."""
    warband = game.warband(side)
    shelf = [
        button(
            shelved(each), {"do": "take-out", "side": side, "index": index, "name": each["name"]}
        )
        for index, each in enumerate(game.battle["shelf"])
    ]
    return sheet(
        warband["name"],
        f"side-{side}",
        field("Name", text_input(warband["name"], {"do": "rename", "side": side})),
        toggle(
            "Rerolls a failed test to stay", warband["rerolls"], {"do": "rerolls", "side": side}
        ),
        row(button("Print, with its rules", data_open=f"print-{side}")),
        card("Record", records(warband) or hint("No battles yet.")),
        card(
            "Play another warband",
            hint("This one is put away with its record, for another day."),
            tag("div", shelf, class_="bt-picks"),
            row(
                button(
                    "Start an empty one", {"do": "put-away", "side": side}, data_then=f"side-{side}"
                )
            ),
        ),
    )
