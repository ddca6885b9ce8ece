"""Draws the tracker: three panels, and the sheets that open over them."""

from ...forms.markup import Child, Html, join, tag
from ..game import Game
from ..saved import Saved
from ..state import SIDES, BattleError
from . import (
    after,
    attack,
    groups,
    import_sheet,
    menu_sheet,
    model_sheet,
    printout,
    recruit,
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
    "print": printout.sheet_for,
}
_STAGES = {
    "setup": ("Set up", setup.panel),
    "playing": ("Turn", turn.panel),
    "after": ("Result", after.panel),
}


def panels(game: Game, saved: Saved) -> Html:
    """Return the turn, both warbands and the bar that switches between them."""
    title, first = _STAGES[game.battle["stage"]]
    every = {"turn": first(game)} | {f"side-{side}": warband.panel(game, side) for side in SIDES}
    sections = (
        tag("div", content, id=f"bt-panel-{name}", data_panel=name)
        for name, content in every.items()
    )
    if game.battle["stage"] == "playing":
        title += f" {game.battle['turn']['number']}"
    tabs = [_tab("turn", "turn", title)]
    tabs += [_tab(f"side-{side}", f"side-{side}", game.warband(side)["name"]) for side in SIDES]
    undo = button(
        [icon("undo"), tag("span", "Undo")], {"do": "undo"}, class_=None, disabled=not saved["undo"]
    )
    bar = tag("nav", tabs, undo, _tab("more", "more", "More"), aria_label="Battle", id="bt-bar")
    about = {"data_stage": game.battle["stage"], "data_rules": ",".join(game.rules.packs)}
    return join(bar, tag("div", sections, id="bt-columns", **about))


def _tab(place: str, symbol: str, title: Child) -> Html:
    return button([icon(symbol), tag("span", title)], class_=None, data_open=place)


def sheet(game: Game, saved: Saved, place: str, offer: import_sheet.Offer) -> Html | None:
    """Return the sheet at a place such as ``model-7``, or None if there is none."""
    name, *parts = place.split("-")
    if not all(part.isascii() and part.isdigit() and len(part) < 12 for part in parts):
        return None
    numbers = [int(part) for part in parts]
    try:
        if name == "more":
            return menu_sheet.sheet_for(game, saved)
        if name == "model" and numbers:
            return model_sheet.sheet_for(game, numbers[0])
        if name == "attack" and numbers:
            return attack.sheet_for(game, *numbers[:2])
    except BattleError:
        return None
    if numbers not in ([0], [1]):
        return None
    side = SIDES[numbers[0]]
    if name == "import":
        return import_sheet.sheet_for(game, side, offer)
    return _OF_A_SIDE[name](game, side) if name in _OF_A_SIDE else None
