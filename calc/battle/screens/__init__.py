"""Draws the tracker: its panels, and the sheets that open over them."""

from collections.abc import Container

from ...forms.markup import Child, Html, join, tag
from ...warband.roster import Roster
from ..game import Game
from ..saved import Saved
from ..state import FEWEST_SIDES, BattleError
from . import (
    after,
    attack,
    field_sheet,
    groups,
    menu_sheet,
    model_sheet,
    recruit,
    rules_sheet,
    setup,
    turn,
    warband,
    warband_sheet,
)
from .controls import button, icon

_OF_A_SIDE = {
    "add": recruit.sheet_for,
    "warband": warband_sheet.sheet_for,
    "groups": groups.sheet_for,
}
_STAGES = {
    "setup": ("Set up", setup.panel),
    "playing": ("Turn", turn.panel),
    "after": ("Result", after.panel),
    "recorded": ("Result", after.recorded_panel),
}


def panels(game: Game, saved: Saved, drawn: Container[str] = ()) -> Html:
    """Return the turn, each warband and the bar that switches between them.

    A panel is left empty if its ``data-drawn`` is among those that the page has ``drawn``.
    """
    title, first = _STAGES[game.battle["stage"]]
    every = {"turn": first(game)} | {f"side-{s}": warband.panel(game, s) for s in game.sides}
    sections = []
    for name, content in every.items():
        sign = f"{name}:{hash(content)}"
        about = {"id": f"bt-panel-{name}", "data_panel": name, "data_drawn": sign}
        sections.append(tag("div", None if sign in drawn else content, **about))
    if game.battle["stage"] == "playing":
        title += f" {game.battle['turn']['number']}"
    sides = (_tab(f"side-{s}", f"side-{s}", game.warband(s)["name"]) for s in game.sides)
    undo = button(
        [icon("undo"), tag("span", "Undo")], {"do": "undo"}, class_=None, disabled=not saved["undo"]
    )
    tabs = _tab("turn", "turn", title), tag("div", sides), undo, _tab("more", "more", "More")
    bar = tag(
        "nav", tabs, aria_label="Battle", id="bt-bar", data_many=len(game.sides) > FEWEST_SIDES
    )
    about = {"data_stage": game.battle["stage"], "data_rules": ",".join(game.rules.packs)}
    return join(bar, tag("div", sections, id="bt-columns", **about))


def _tab(place: str, symbol: str, title: Child) -> Html:
    return button([icon(symbol), tag("span", title)], class_=None, data_open=place)


def sheet(
    game: Game, saved: Saved, place: str, roster: Roster | field_sheet.Unread | None
) -> Html | None:
    """Return the sheet at a place such as ``model-7``, or None if there is none."""
    name, *parts = place.split("-")
    if not all(part.isascii() and part.isdigit() and len(part) < 12 for part in parts):
        return None
    numbers = [int(part) for part in parts]
    try:
        if name == "more":
            return menu_sheet.sheet_for(game, saved)
        if name == "rules":
            return rules_sheet.sheet_for(game)
        if name == "model" and numbers:
            return model_sheet.sheet_for(game, numbers[0])
        if name == "attack" and numbers:
            return attack.sheet_for(game, *numbers[:2])
    except BattleError:
        return None
    if len(numbers) != 1 or numbers[0] not in game.sides:
        return None
    side = numbers[0]
    if name == "import":
        return field_sheet.sheet_for(game, side, roster)
    return _OF_A_SIDE[name](game, side) if name in _OF_A_SIDE else None
