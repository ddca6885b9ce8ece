"""The first panel after a battle: who won, and then the way on for each warband."""

from ...forms.markup import Child, Html, join, tag
from ...rulebook.text import counted
from ..game import Game
from ..gear import spent
from ..homes import home_of
from ..marks import from_packs, mark_words
from ..model_queries import fielded
from ..results import battle_id, result_of, settled, settled_words, verdict
from ..state import Model, Side
from ..wording import listed, named
from .controls import button, card, heading, hint, row, toggle, warning
from .fragments import after_link, briefing, keeping, reminder, taken_by
from .rules_sheet import notice


def panel(game: Game) -> Html:
    """Return the result, to be checked before it is recorded."""
    warbands = game.battle["warbands"]
    winners = (
        toggle(each["name"], each["won"], {"do": "won", "side": side})
        for side, each in enumerate(warbands)
    )
    return join(
        heading("The battle is over"),
        notice(game),
        card(
            "Who won?",
            reminder(game, game.scenario),
            briefing(game, "victory"),
            tag("div", winners, class_="bt-toggles"),
            hint(f"{verdict(game)}. Tick every winner, or none for a draw."),
            row(button("Record the result", {"do": "record"}, primary=True)),
        ),
        (_losses(game, side) for side in game.sides),
        row(button("Go back to the battle", {"do": "resume"})),
    )


def _losses(game: Game, side: Side) -> Html:
    warband = game.warband(side)
    models = fielded(warband)
    out = [taken_by(game, model) for model in models if model["status"] == "out-of-action"]
    return card(
        warband["name"],
        hint("It left the field.") if warband["retreat"] else None,
        out or hint("Nobody is out of action."),
        (_aftermath(game, model) for model in models),
        warning("This battle is in its history already. To change that, undo it in My warbands.")
        if _is_in_history(game, side)
        else None,
    )


def _aftermath(game: Game, model: Model) -> Child:
    marks = [mark_words(game, mark) for mark in from_packs(model)]
    used = [item["name"] for item in spent(game, model)]
    return (
        hint(f"{model['name']}: {listed(marks)}.") if marks else None,
        hint(f"{model['name']} has used up: {listed(used)}.") if used else None,
        (hint(f"{settled_words(game, model, roll)}.") for roll in settled(model)),
    )


def _is_in_history(game: Game, side: Side) -> bool:
    home = home_of(game, game.warband(side))
    return home is not None and battle_id(game) in home["fought"]


def recorded_panel(game: Game) -> Html:
    """Return each warband's way to the sequence after the battle."""
    return join(
        heading([tag("small", counted(game.battle["turn"]["number"], "turn")), " ", verdict(game)]),
        (_onward(game, side) for side in game.sides),
        row(button("Set up the next battle", {"do": "abandon"})),
    )


def _unknown_experience(game: Game, side: Side) -> Html | None:
    """Advances and the underdog's bonus would be wrong if everyone were counted from nothing."""
    warband = game.warband(side)
    home = home_of(game, warband)
    if warband["home"] != "format-1" or not home or any(w["experience"] for w in home["warriors"]):
        return None
    mine = tag("a", "My warbands", href=f"warbands.html#warband={home['id']}")
    return warning("It was stored without experience or gold. Enter them in ", mine, " first.")


def _onward(game: Game, side: Side) -> Html:
    warband = game.warband(side)
    out = [model for model in fielded(warband) if model["status"] == "out-of-action"]
    losses = f" {named(out, 'is', 'are')} out of action." if out else ""
    way: Child
    if not home_of(game, warband):
        way = hint("It is not kept on this device, so nothing is recorded."), keeping(game, side)
    elif _is_in_history(game, side):
        link = after_link(game, warband, "Roll injuries, experience and income", primary=True)
        way = (
            (_unknown_experience(game, side), row(link))
            if link
            else hint("Its sequence after the battle is done.")
        )
    else:
        way = (
            warning("This battle is not in its history."),
            row(button("Record it", {"do": "record"})),
        )
    result = tag("p", f"{result_of(game, warband).capitalize()}.{losses}")
    return card(warband["name"], result, way, role="group", aria_label=warband["name"])
