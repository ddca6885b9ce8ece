"""The import sheet: my warbands, and a new roster, shown as it was read before it is used."""

from typing import NamedTuple, TypedDict, final

from ...errors import WyrdlightError
from ...forms.markup import Child, Html, tag
from ...rulebook.text import counted
from ...warband.importing import import_controls, questions
from ...warband.meanings import understand
from ...warband.record import Kept, Warband, open_kept
from ...warband.roster import Roster
from ...warband.store import imported
from ..from_roster import models_of
from ..game import Game
from ..state import Model, Side
from .controls import button, field, hint, row, select, sends, sheet, text_input, warning
from .fragments import roster_item, way_back


@final
class Unread(TypedDict):
    """Why the importers made no roster of a file."""

    problem: str


class Offer(NamedTuple):
    """What the importers made of a file, once there is one, and my warbands as they are stored."""

    roster: Roster | Unread | None
    kept: object


def sheet_for(game: Game, side: Side, offer: Offer) -> Html:
    """Return the sheet."""
    back, roster, problems = way_back(game, side), offer.roster, []
    try:
        kept = open_kept(offer.kept)
    except WyrdlightError:
        kept = open_kept(None)
        problems.append("Your kept warbands cannot be read. Open My warbands to put that right.")
    if roster and "models" in roster:
        try:
            return sheet("Check the roster", back, _preview(game, side, roster, kept, back))
        except WyrdlightError as error:
            problems.append(f"{error} Nothing was changed.")
    elif roster:
        problems.append(f"{roster['problem']} Nothing was changed.")
    mine = [_kept(side, each, back) for each in kept["warbands"]]
    return sheet(
        "Choose a warband" if mine else "Import a roster",
        back,
        tag("div", map(warning, problems)),
        tag("div", mine, class_="bt-picks"),
        tag("h3", "Or import a roster", hidden=not mine),
        import_controls(),
    )


def _kept(side: Side, warband: Warband, back: str) -> Html:
    models = models_of(warband)
    leader = next((str(i) for i, each in enumerate(models) if each["rank"] == "leader"), "")
    action = {"do": "use-roster", "side": side, "models": models, "how": "use"}
    face = tag("b", warband["name"]), " ", tag("small", counted(len(models), "model"))
    return button(face, action | {"name": warband["name"], "leader": leader}, data_then=back)


def _preview(game: Game, side: Side, roster: Roster, kept: Kept, back: str) -> Child:
    warband = imported(roster)
    understand(game.rules, warband, kept["meanings"])
    models, present = models_of(warband), game.warband(side)
    uses = [button("Use this roster", type="submit", primary=True, name="how", value="use")]
    if present["models"]:
        uses.append(button(f"Add to {present['name']}", type="submit", name="how", value="add"))
    return (
        tag("p", f"Read as {roster['source']}: ", tag("b", counted(len(models), "model")), "."),
        map(warning, roster["warnings"]),
        questions(game.rules, warband, kept["meanings"]),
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
            data_job="roster-use",
            data_then=back,
        ),
    )


def _leader(models: list[Model]) -> Html:
    able = [(str(i), model) for i, model in enumerate(models) if model["rank"] != "hired-sword"]
    marked = [index for index, model in able if model["rank"] == "leader"]
    options = [("", "Choose…"), *((index, model["name"]) for index, model in able)]
    chosen = marked[0] if len(marked) == 1 else ""
    return select(options, chosen, None, name="leader", required=len(marked) > 1)
