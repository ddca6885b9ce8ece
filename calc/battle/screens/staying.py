"""What staying risks, beside the button that leaves the field."""

from fractions import Fraction

from ...errors import WyrdlightError
from ...forms.markup import Html, tag
from ...rolls.aftermath.staying import Income
from ...rulebook.campaign import serving
from ..game import Game
from ..model_queries import on_table
from ..stakes import stakes
from .controls import hint


def risk(game: Game) -> Html:
    """Return what the active warband stakes."""
    try:
        found = stakes(game, game.active)
    except WyrdlightError as error:
        return hint(f"What staying risks cannot be worked out. {error}")
    down = len(on_table(game.active, "knocked-down", "stunned"))
    more = f" If the {down} now down go out too, {_about(found.deaths_down)} more."
    rows = [("Leave now", found.leaving)]
    rows += [("Lose those down", found.losing)] if found.losing != found.leaving else []
    rows += [("Stay and win", found.winning)]
    tables = filter(None, (serving(game.rules, f"{e}-injuries") for e in ("hero", "henchman")))
    versions = [each["name"] for table in tables for each in game.rules.other_versions(table)]
    head = (tag("th", each, scope="col") for each in ("Exploring", "Dice", "Shards", "Gold"))
    return tag(
        "div",
        tag("p", tag("b", "What staying risks")),
        tag(
            "p",
            f"Expect {_about(found.deaths_out)} deaths among those out of action.",
            more if down else " Nobody else is down.",
        ),
        tag("table", tag("tr", head), (_income(*row) for row in rows), class_="bt-stakes"),
        hint("Averages. Exploring counts the dice alone, with no skills or gear."),
        hint(f"This leaves out the table {', '.join(versions)}.") if versions else None,
        class_="bt-test",
    )


def _about(figure: Fraction) -> str:
    return f"{float(figure):.1f}"


def _income(title: str, income: Income) -> Html:
    figures = str(income.dice), _about(income.shards), str(int(income.gold + Fraction(1, 2)))
    return tag("tr", tag("th", title, scope="row"), (tag("td", each) for each in figures))
