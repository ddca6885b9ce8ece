"""Draws the list of my warbands, and the ways to start one."""

from ...forms.markup import Html, join, tag
from ...rulebook import Rules
from ...rulebook.text import counted, plain
from ..importing import import_controls
from ..meanings import every_pack
from ..rating import shown_rating
from ..record import Kept, Meaning, Warband
from ..warrior import NO_BEARING, Item, entry_of
from .parts import NEW, address, button, fold, heading, link, muted, row, sends, spaced

_BACKUP = "offline.html#carry"


def listing(rules: Rules, kept: Kept) -> Html:
    """Return a card for each warband, and the names that the player has explained."""
    explained = [_explained(rules, each) for each in kept["meanings"]]
    return join(
        (_card(rules, each) for each in kept["warbands"]),
        row(link("New warband", address(view="new")), link("Back up", _BACKUP))
        if kept["warbands"]
        else ways_to_start(rules),
        fold("Names that you have explained", "explained", explained) if explained else None,
    )


def new(rules: Rules) -> Html:
    """Return the screen that starts a warband."""
    return join(heading("New warband", address(), "my warbands"), ways_to_start(rules))


def ways_to_start(rules: Rules) -> Html:
    """Return the official lists, the import and the blank warband."""
    then = address(warband=NEW, view="buy", warrior=NEW)
    lists = (
        button(
            [each["name"], tag("small", plain(each["summary"], each, rules.patched))],
            sends("start", official=each["id"]),
            then,
        )
        for each in sorted(rules.of_type("warband"), key=lambda each: each["name"])
    )
    return join(
        muted(
            "A warband stays on this device. The calculators, the matchup, the tracker and the "
            "map all know its warriors."
        ),
        fold("Import a roster", "import", import_controls()),
        tag("h3", "Start from an official list"),
        tag("div", lists, class_="wb-lists"),
        row(
            button("Start with no list", sends("start"), address(warband=NEW)),
            link("Restore a backup", _BACKUP),
        ),
    )


def _card(rules: Rules, warband: Warband) -> Html:
    facts = spaced(
        " · ",
        "" if warband["name"].startswith(warband["faction"]) else warband["faction"],
        counted(len(warband["warriors"]), "warrior"),
        f"Rating {shown_rating(rules, warband)}",
        f"{warband['gold']} gc",
        f"{warband['wyrdstone']} wyrdstone" if warband["wyrdstone"] else "",
    )
    name = tag("a", warband["name"], href=address(warband=warband["id"]))
    owed = (
        tag("p", tag("mark", "Its last battle is still to be settled"))
        if warband["after"]
        else None
    )
    return tag("section", tag("h2", name), muted(facts), owed, class_="wl-card wb-card")


def _explained(rules: Rules, meaning: Meaning) -> Html:
    entry = entry_of(every_pack(rules), Item(name="", entry=meaning["entry"]))
    name = meaning["name"] + (f" ({meaning['within']})" if meaning["within"] else "")
    forgetting = sends("mean", meaning={**meaning, "entry": ""})
    other = "does not bear on the odds" if meaning["entry"] == NO_BEARING else meaning["entry"]
    words = tag("span", tag("b", name), ": ", entry["name"] if entry else other)
    return tag(
        "div", words, button("Forget", forgetting, aria_label=f"Forget {name}"), class_="wb-line"
    )
