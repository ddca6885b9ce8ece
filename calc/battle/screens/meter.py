"""How near a warband is to its bottle test, at a glance."""

from ...forms.markup import Html, tag
from ...rulebook.text import show_figure
from .. import turn_steps
from ..bottle import Morale, bottle_warning
from ..frozen import frozen
from ..game import Game
from ..model_queries import on_table
from ..state import Warband
from .controls import hint, warning

_RETREATS = {"bottled": "It has left the field.", "scattering": "It is scattering for the exits."}


def share_down(state: Morale) -> str:
    """Return ``3 of 12 lost``."""
    return f"{show_figure(state.losses)} of {show_figure(state.size)} lost"


def meter(game: Game, warband: Warband) -> Html | None:
    """Return the losses that will count at the next test, and a warning when it is near."""
    if warband["retreat"]:
        return warning(_RETREATS[warband["retreat"]])
    # A tap changes one warband, so the others are not worked out again.
    is_due = turn_steps.bottle_is_to_come(game, warband)
    when = is_due and tuple(turn_steps.remaining(game))
    key = "meter", frozen(warband), when, game.has_rout_tests
    return game.remembered(key, lambda: _meter(game, warband))


def _meter(game: Game, warband: Warband) -> Html | None:
    state = turn_steps.morale_at_next_test(game, warband)
    if state is None:
        return None
    filled, mark = (
        f"{float(100 * each / state.size):.0f}%" for each in (state.losses, state.limit)
    )
    bar = tag("div", style=f"--lost:{filled};--limit:{mark}", class_="bt-gauge", aria_hidden="true")
    limit = f"tests at {show_figure(state.limit)}" if game.has_rout_tests else "takes no tests"
    words = tag("p", tag("b", share_down(state)), " ", tag("span", limit))
    # One line is always there, so that the buttons below do not move under a thumb.
    near = bottle_warning(game, state, turn_steps.bottle_is_to_come(game, warband))
    line = warning(near) if near else hint(_calm(game, state, warband))
    return tag("div", words, bar, line, class_="bt-meter")


def _calm(game: Game, state: Morale, warband: Warband) -> str:
    if state.may_leave:
        return "It may leave the field by choice."
    if not game.has_rout_tests:
        return "It may not leave the field yet."
    if on_table(warband, "knocked-down"):
        return "Those who will stand up are not counted."
    return "No test is near."
