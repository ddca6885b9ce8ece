"""The controls that import a roster and ask about its unknown names, for any page."""

import json

from ..forms.markup import Html, join, tag
from ..rulebook import Rules
from ..rulebook.materials import full_name
from .meanings import meaning_for, open_doubts
from .offers import worth_offering
from .record import Doubt, Meaning, Warband
from .warrior import NO_BEARING

_MOST_NEAREST = 3


def import_controls(replaces: int = 0) -> Html:
    """Return the ways to hand over a roster. ``roster-import.js`` reads them."""
    marks = {"data_roster": True, "data_replaces": replaces or None}
    file = tag("input", type="file", class_="wl-hidden-visually", **marks)
    pasted = tag("textarea", name="text", rows=3, required=True, spellcheck="false")
    return tag(
        "div",
        tag(
            "p",
            "A warband's link or file, or a roster from "
            "BattleScribe, New Recruit, Toolheim, Labernator, Relic & Ruin, or a spreadsheet. See ",
            tag("a", "the formats", href="manual/rosters.html"),
            ".",
            class_="wl-muted",
        ),
        tag("label", "Choose a file", file, class_="wl-button wl-primary"),
        tag(
            "form",
            tag("label", "Or paste it here", pasted),
            tag("button", "Read the pasted roster", class_="wl-button"),
            **marks,
        ),
        class_="wb-import",
    )


def questions(rules: Rules, warband: Warband, meanings: list[Meaning]) -> Html | None:
    """Return a question for each unknown name. Those about races are unfolded: all odds vary."""
    doubts = open_doubts(rules, warband, meanings)
    races, names = (
        [_question(rules, warband, each) for each in doubts if (each["kind"] == "race") == is_race]
        for is_race in (True, False)
    )
    title = f"Unknown names ({len(names)})"
    about = "They are kept, but left out of the odds. What you choose holds for later rosters too."
    fold = tag("details", tag("summary", title), tag("p", about, class_="wl-muted"), names)
    return tag("div", races, fold if names else None, class_="wb-doubts") if doubts else None


def _question(rules: Rules, warband: Warband, doubt: Doubt) -> Html:
    def button(label: str, entry: str) -> Html:
        meaning = json.dumps(meaning_for(warband, doubt, entry))
        return tag("button", label, type="button", class_="wl-button", data_meaning=meaning)

    is_race = doubt["kind"] == "race"
    found = worth_offering(rules, doubt["kind"] == "equipment", doubt["nearest"])
    nearest = [button(each["name"], full_name(each)) for each in found[:_MOST_NEAREST]]
    idle = None if is_race else button("It does not bear on the odds", NO_BEARING)
    asked = join("What is the race of " if is_race else "What is ", tag("b", doubt["name"]), "?")
    choices = tag("div", nearest, button("Search…", ""), idle, class_="wl-row")
    return tag("div", tag("p", asked), choices, role="group", aria_label=doubt["name"])
