"""The sheet that fills a side: one of my warbands, a roster to import, or a quick opponent."""

from typing import TypedDict, final

from ...errors import WyrdlightError
from ...forms.markup import Child, Html, tag
from ...rulebook.text import counted
from ...warband.importing import import_controls, questions
from ...warband.meanings import understand
from ...warband.rating import shown_rating
from ...warband.record import Warband
from ...warband.roster import Roster
from ...warband.store import imported
from ..from_roster import models_of
from ..game import Game
from ..homes import home_of
from ..state import Model, Side
from .controls import button, field, hint, row, select, sends, sheet, text_input, warning
from .fragments import roster_item


@final
class Unread(TypedDict):
    """Why the importers made no roster of a file."""

    problem: str


def sheet_for(game: Game, side: Side, roster: Roster | Unread | None) -> Html | None:
    """Return the sheet. A ``roster`` is shown as it was read before it is used."""
    if game.battle["stage"] != "setup":
        return None
    problems = []
    if roster and "models" in roster:
        try:
            return sheet("Check the roster", "turn", _preview(game, side, roster))
        except WyrdlightError as error:
            problems.append(f"{error} Nothing was changed.")
    elif roster:
        problems.append(f"{roster['problem']} Nothing was changed.")
    taken = [home_of(game, each) for each in game.battle["warbands"]]
    mine = [_kept(game, side, w, w in taken) for w in (game.kept["warbands"] if game.kept else ())]
    present = game.warband(side)
    new = tag("a", "Start a new warband", href="warbands.html#view=new", class_="wl-button")
    clearing = {"do": "clear-side", "side": side}
    clear = button(f"Clear {present['name']}", clearing)
    quick = button("Quick opponent", clearing, data_then=f"add-{side}")
    if present["home"] == "guest":
        quick = button("Quick opponent", data_open=f"add-{side}")
    return sheet(
        "Choose a warband",
        "turn",
        tag("div", map(warning, problems)),
        tag("div", mine, class_="bt-picks"),
        row(new, quick),
        hint("A quick opponent has official profiles or typed ones, and is not kept."),
        tag("h3", "Or import a roster"),
        import_controls(),
        row(clear) if present["models"] else None,
    )


def _kept(game: Game, side: Side, warband: Warband, is_taken: bool) -> Html:
    size = (
        f"{counted(len(warband['warriors']), 'model')}, rating {shown_rating(game.rules, warband)}"
    )
    face = tag("b", warband["name"]), " ", tag("small", size, ". In this battle" * is_taken)
    action = {"do": "field", "side": side, "warband": warband["id"]}
    return button(face, action, data_then="turn", disabled=is_taken)


def _preview(game: Game, side: Side, roster: Roster) -> Child:
    warband, meanings = imported(roster), game.kept["meanings"] if game.kept else []
    understand(game.rules, warband, meanings)
    models = models_of(warband)
    return (
        tag("p", f"Read as {roster['source']}: ", tag("b", counted(len(models), "model")), "."),
        map(warning, roster["warnings"]),
        questions(game.rules, warband, meanings),
        tag("ul", (roster_item(game, model) for model in models), class_="bt-roster"),
        tag(
            "form",
            field("Warband", text_input(roster["name"], name="name")),
            field("Leader", _leader(models)),
            row(button("Use this roster", type="submit", primary=True)),
            row(button("Choose another", data_job="roster-again")),
            data_do=sends({"do": "use-roster", "side": side, "models": models, "how": "use"}),
            data_job="roster-use",
            data_then="turn",
        ),
    )


def _leader(models: list[Model]) -> Html:
    able = [(str(i), model) for i, model in enumerate(models) if model["rank"] != "hired-sword"]
    marked = [index for index, model in able if model["rank"] == "leader"]
    options = [("", "Choose…"), *((index, model["name"]) for index, model in able)]
    chosen = marked[0] if len(marked) == 1 else ""
    return select(options, chosen, None, name="leader", required=len(marked) > 1)
