"""The controls that import a roster and ask about its unknown names, for any page."""

import json

from ..forms.markup import Html, join, tag
from ..rulebook import Rules
from ..rulebook.materials import full_name
from .meanings import every_pack, meaning_for, open_doubts
from .record import Doubt, Meaning, Warband
from .warrior import Item, entry_of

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

    known, is_race = every_pack(rules), doubt["kind"] == "race"
    found = (entry_of(known, Item(name="", entry=each)) for each in doubt["nearest"])
    nearest = [button(each["name"], full_name(each)) for each in found if each][:_MOST_NEAREST]
    asked = join("What race is each " if is_race else "What is ", tag("b", doubt["name"]), "?")
    choices = tag("div", nearest, button("Search…", ""), class_="wl-row")
    return tag("div", tag("p", asked), choices, role="group", aria_label=doubt["name"])
