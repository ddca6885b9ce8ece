"""Draws a warband that has arrived, before it is kept, and sets it against any copy here."""

from collections.abc import Iterator

from ...errors import WyrdlightError
from ...forms.markup import Html, join, tag
from ...rulebook import Rules
from ...rulebook.text import counted
from .. import log
from ..parcel import Parcel, is_changed_here, opened, text_of
from ..record import Kept, Member, Warband
from ..units import title, units
from .overview import figure_tiles, unit_lines
from .parts import NEW, Scene, address, button, heading, item_names, link, muted, row, sends, spaced


def preview(rules: Rules, kept: Kept, arrived: dict[str, str]) -> Html:
    """Return the screen that asks whether to keep what a link or a file holds."""
    try:
        parcel = opened(text_of(**arrived))
    except WyrdlightError as error:
        problem = tag("p", str(error), " Nothing was changed.", class_="wl-notice wl-error")
        return join(heading("A warband was sent", address(), "my warbands"), problem)
    warband, mine = parcel.warband, _copy_here(kept, parcel.warband)
    scene = Scene(rules, kept, warband, (), {}, "", None)
    said, choices = _choices(parcel, mine)
    stash = spaced(" · ", *item_names(rules, [warband["stash"]]))

    def card(unit: list[Member]) -> Html:
        differs = mine and any(_roster(e) not in map(_roster, mine["warriors"]) for e in unit)
        name = tag("h3", title(unit), tag("mark", "differs") if differs else None)
        return tag("li", name, unit_lines(scene, unit))

    return join(
        heading(warband["name"], address(), "my warbands"),
        tag(
            "div",
            tag("p", said),
            _gone(mine, warband) if mine else None,
            tag("p", parcel.warning, class_="wl-problem") if parcel.warning else None,
            row(choices, link("Not now", address())),
            class_="wl-notice",
        ),
        figure_tiles(rules, warband),
        muted(spaced(" · ", warband["faction"], counted(warband["battles"], "battle"))),
        tag(
            "ul",
            map(card, units(warband)),
            tag("li", tag("h3", "Stash"), tag("p", stash)) if stash else None,
            class_="wb-roster",
        ),
        muted(f"Its history of {counted(log.length(parcel.log), 'event')} comes with it.")
        if parcel.log
        else None,
        None
        if parcel.is_whole
        else muted(
            "Is Wyrdlight on your home screen? That app keeps its own warbands. Copy this page's "
            "link, and paste it there under New warband, Import a roster."
        ),
    )


def _roster(member: Member) -> Member:
    return {**member, "notes": ""}


def _copy_here(kept: Kept, sent: Warband) -> Warband | None:
    """Only its mark tells a warband: two players' Reiklanders may be alike in every name."""
    mark = sent["passport"]["mark"]
    same = (each for each in kept["warbands"] if mark and each["passport"]["mark"] == mark)
    return max(same, key=lambda each: each["passport"]["sent"], default=None)


def _gone(mine: Warband, sent: Warband) -> Iterator[Html]:
    staying = {each["id"] for each in sent["warriors"]}
    if names := [each["name"] for each in mine["warriors"] if each["id"] not in staying]:
        yield tag("p", f"It does not have {', '.join(names)}.")


def _choices(parcel: Parcel, mine: Warband | None) -> tuple[str, list[Html]]:
    """Return what to say of the copy that is here, and the buttons, the safest first."""

    def keeps(label: str, replaces: int = 0, look: str = "") -> Html:
        return button(label, sends("receive", replaces=replaces), address(warband=NEW), look)

    if mine is None:
        said = "You were sent this warband. Nothing changes until you keep it."
        return said, [keeps("Keep this warband", 0, "wl-primary")]
    sent, had = parcel.warband["passport"]["sent"], mine["passport"]["sent"]
    name, is_changed = mine["name"], is_changed_here(mine)
    if had and sent >= had:
        said = (
            f"This is newer than your copy, {name}." if sent > had else f"You have it, as {name}."
        )
        said += " Updating replaces what was done to it on this device." * is_changed
        said += " A link brings no history." * bool(mine["logged"] and not parcel.is_whole)
        return said, [keeps("Update my copy", mine["id"], "wl-primary"), keeps("Keep both")]
    said = (
        f"This is older than your copy, {name}." if had else f"This is a copy of your own {name}."
    )
    said += " Replacing yours loses " + (
        "all that has happened to it since."
        if parcel.log
        else "its history, its dead and its notes."
    )
    return said, [keeps("Keep both", 0, "wl-primary"), keeps("Replace mine", mine["id"])]
