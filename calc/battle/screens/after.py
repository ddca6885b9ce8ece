"""The first panel after a battle: the rolls that models owe, and the result."""

from ...forms.markup import Child, Html, join, tag
from ...rulebook.text import counted, percent, plain
from .. import aftermath
from ..aftermath import Result
from ..game import Game
from ..marks import ruled
from ..model_queries import fielded
from ..state import SIDES, Debt, Model, Settled, Warband
from .controls import button, card, heading, hint, icon, link, row, warning

_NO_TABLE = "The packs do not hold this table. Roll on your own, and note the result."


def panel(game: Game) -> Html:
    """Return what is left to do."""
    warbands, winner = game.battle["warbands"], aftermath.likely_winner(game)
    owed = sum(len(aftermath.still_owed(model)) for each in warbands for model in fielded(each))
    wins = [
        button(
            f"{warbands[side]['name']} won",
            {"do": "record", "winner": str(side)},
            primary=side == winner,
        )
        for side in SIDES
    ]
    return join(
        heading("After the battle"),
        (hint(f"{each['name']} left the field.") for each in warbands if each["retreat"]),
        (_owing(game, each) for each in warbands),
        card(
            "Record the result",
            warning(f"{counted(owed, 'roll')} still owed. The record will say so.")
            if owed
            else None,
            hint("The dead leave the roster, and those who miss a battle sit the next one out."),
            map(row, wins),
            row(button("A draw", {"do": "record", "winner": "draw"})),
        ),
        row(button("Go back to the battle", {"do": "resume"})),
    )


def _owing(game: Game, warband: Warband) -> Html:
    items = [
        _debt(game, model, debt, done)
        for model in fielded(warband)
        for debt, done in aftermath.accounts(model)
    ]
    return card(warband["name"], items or hint("Nobody owes a roll."))


def _debt(game: Game, model: Model, debt: Debt, done: Settled | None) -> Html:
    rule, words = ruled(game, debt).rule, aftermath.debt_words(game, debt)
    action = {"do": "settle", "model": model["id"], "debt": debt}
    name = f"{model['name']}, {words}"
    title = tag(
        "p",
        tag("b", model["name"]),
        ": ",
        link(rule, words) if rule else words,
    )
    content: Child
    if done:
        again = button("Change", action | {"text": "", "fate": "fit"})
        content = tag("div", icon("done"), tag("span", done["text"]), again, class_="bt-settled")
    else:
        asked, results = aftermath.results(game, model, debt)
        lacks = (
            [plain(text, rule, game.rules.patched) for text in rule.get("missing", ())]
            if rule
            else []
        )
        picks = (
            button(_face(each), action | {"text": each.text, "fate": each.fate}) for each in results
        )
        style = "bt-picks" if results[0].chance else "bt-row"
        content = hint(asked or " ".join(lacks) or _NO_TABLE), tag("div", picks, class_=style)
    return tag("div", title, content, role="group", aria_label=name, class_="bt-test")


def _face(result: Result) -> Child:
    if result.chance is None:
        return result.text
    title = f"{result.roll}: {result.text}" if result.roll else result.text
    detail = [" ", tag("small", result.detail)] if result.detail else None
    return tag("b", title), " ", tag("span", percent(result.chance)), detail
