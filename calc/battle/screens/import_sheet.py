"""The import sheet: a roster is asked for, then shown as it was read before it is used."""

from typing import TypedDict, final

from ...forms.markup import Child, Html, tag
from ...rulebook.text import counted
from ...warband.roster import Roster
from ..from_roster import models_of
from ..game import Game
from ..state import BattleError, Model, Side
from .controls import (
    button,
    field,
    file_button,
    hint,
    row,
    select,
    sends,
    sheet,
    text_input,
    warning,
)
from .fragments import roster_item, way_back


@final
class Unread(TypedDict):
    """Why the importers made no roster of a file."""

    problem: str


def sheet_for(game: Game, side: Side, roster: Roster | Unread | None) -> Html:
    """Return the sheet. ``roster`` is what the importers made of a file, once there is one."""
    back, problem = way_back(game, side), None
    if roster and "models" in roster:
        try:
            return sheet("Check the roster", back, _preview(game, side, roster, back))
        except BattleError as error:
            problem = str(error)
    elif roster:
        problem = roster["problem"]
    return sheet("Import a roster", back, _chooser(problem))


def _chooser(problem: str | None) -> Child:
    pasted = tag("textarea", name="text", rows=6, required=True, spellcheck="false")
    return (
        tag("div", warning(problem, " Nothing was changed.") if problem else None),
        hint(
            "BattleScribe, New Recruit, Toolheim, Labernator, Relic & Ruin, or a spreadsheet. See ",
            tag("a", "the formats", href="manual/rosters.html"),
            ".",
        ),
        row(file_button("Choose a file", "roster-file")),
        tag(
            "form",
            field("Or paste it here", pasted),
            row(button("Read the pasted roster", type="submit")),
            data_job="roster-text",
        ),
    )


def _preview(game: Game, side: Side, roster: Roster, back: str) -> Child:
    models, present = models_of(roster), game.warband(side)
    unknown = {i["name"] for m in models for i in m["equipment"] + m["skills"] if not i["entry"]}
    uses = [button("Use this roster", type="submit", primary=True, name="how", value="use")]
    if present["models"]:
        uses.append(button(f"Add to {present['name']}", type="submit", name="how", value="add"))
    return (
        tag("p", f"Read as {roster['source']}: ", tag("b", counted(len(models), "model")), "."),
        map(warning, roster["warnings"]),
        hint(f"{counted(len(unknown), 'name')} marked unknown: kept, but left out of the odds.")
        if unknown
        else None,
        tag("ul", (roster_item(game, model) for model in models), class_="bt-roster"),
        tag(
            "form",
            field("Warband", text_input(roster["name"], name="name")),
            field("Leader", _leader(models)),
            hint(f"Using it puts {present['name']} away, for another day.")
            if present["models"]
            else None,
            row(uses),
            row(button("Choose another", data_job="roster-again")),
            data_do=sends({"do": "use-roster", "side": side, "models": models}),
            data_then=back,
        ),
    )


def _leader(models: list[Model]) -> Html:
    able = [(str(i), model) for i, model in enumerate(models) if model["rank"] != "hired-sword"]
    marked = [index for index, model in able if model["rank"] == "leader"]
    options = [("", "Choose…"), *((index, model["name"]) for index, model in able)]
    chosen = marked[0] if len(marked) == 1 else ""
    return select(options, chosen, None, name="leader", required=len(marked) > 1)
