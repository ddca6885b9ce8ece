"""A warband on paper: its models, the rules that they use, and its record."""

from ...forms.markup import Html, tag
from ...rulebook.text import counted
from ..game import Game
from ..kit import rules_used
from ..state import Side
from ..wording import listed
from .controls import button, hint, link, row, sheet
from .fragments import records, roster_item, summary


def sheet_for(game: Game, side: Side) -> Html:
    """Return the printable sheet of one side's warband."""
    warband = game.warband(side)
    models = warband["models"]
    used = {entry["id"]: entry for model in models for entry in rules_used(game, model)}
    rules = [
        tag("li", tag("b", link(entry)), ". ", summary(game, entry))
        for entry in sorted(used.values(), key=lambda entry: (entry["name"], entry["id"]))
    ]
    packs = listed(game.rulebook.packs[pack]["title"] for pack in game.rules.packs)
    history = records(warband)
    return sheet(
        warband["name"],
        f"warband-{side}",
        row(button("Print", data_job="print", primary=True)),
        hint(f"{counted(len(models), 'model')}. Rules: {packs}."),
        tag("ul", (roster_item(game, model) for model in models), class_="bt-roster"),
        [tag("h3", "Rules used"), tag("ul", rules, class_="bt-rules")] if rules else None,
        [tag("h3", "Record"), history] if history else None,
    )
