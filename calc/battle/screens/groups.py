"""The sheet of a warband's concealed groups, kept off the panels that the opponent sees."""

from ...forms.markup import Child, Html, tag
from ...rulebook.text import counted, inches
from .. import concealed
from ..concealed import Group
from ..game import Game
from ..model_queries import fielded
from ..state import Model, Side, Warband
from .controls import card, choices, field, hint, sheet, text_input, toggle, warning
from .fragments import rank_and_type, reminder, way_back


def sheet_for(game: Game, side: Side) -> Html | None:
    """Return the sheet for one side, if the rules have concealed movement."""
    rule, warband = concealed.rule(game), game.warband(side)
    if rule is None:
        return None
    groups = concealed.groups(game, warband)
    members = (_member(warband, model, groups) for model in fielded(warband))
    return sheet(
        f"Groups of {warband['name']}",
        way_back(game, side),
        reminder(game, rule),
        toggle("This warband moves concealed", bool(groups), {"do": "conceal", "side": side}),
        tag("ul", members, class_="bt-models") if groups else None,
        (_group(game, side, index, group) for index, group in enumerate(groups)),
    )


def _member(warband: Warband, model: Model, groups: list[Group]) -> Html:
    options = (
        (
            group.name.removesuffix(" group").removesuffix("guard"),
            {"do": "assign", "model": model["id"], "card": index},
            index == concealed.card_of(warband, model),
            None,
        )
        for index, group in enumerate(groups)
    )
    title = tag("p", tag("b", model["name"]), " ", tag("small", rank_and_type(model)[0]))
    return tag("li", title, choices(model["name"], options, "bt-choices bt-cards"))


def _group(game: Game, side: Side, index: int, group: Group) -> Html:
    action = {"do": "card", "side": side, "card": index}
    size = counted(len(group.models), "model") + (f", {group.most} at most" if group.most else "")
    pace = f" Its token moves {group.move}″." if group.move else ""
    start = f" It starts within {inches(group.deploys)} of the entrance." if group.deploys else ""
    revealed = group.card["revealed"]
    return card(
        group.name,
        tag("p", ", ".join(model["name"] for model in group.models)) if group.models else None,
        hint(f"{size}.{pace}{start}"),
        map(warning, group.problems),
        tag(
            "div",
            field("Token", text_input(group.card["token"], action | {"field": "token"})),
            toggle("Revealed", revealed, action | {"field": "revealed"}),
            class_="bt-grid",
        ),
        reminder(game, game.role("empty-token")) if revealed and not group.models else None,
        _post(game, side) if group.most else None,
        role="group",
        aria_label=group.name,
    )


def _post(game: Game, side: Side) -> Child:
    warband = game.warband(side)
    reach = concealed.rearguard_reach(game, warband)
    if reach is None:
        return None
    words = f"Over {inches(reach)} from the deployment zone"
    return (
        toggle(words, warband["rearguard_away"], {"do": "rearguard", "side": side}),
        None
        if concealed.way_out_is_held(game, warband)
        else warning("With no rearguard in position, the warband cannot rout as usual."),
    )
