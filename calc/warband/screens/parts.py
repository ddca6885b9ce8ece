"""What the screens of my warbands are made of. ``warbands.js`` reads their ``data-`` attributes."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ...forms.markup import Child, Html, join, tag
from ...questions.links import query
from ...rulebook import Rules
from ..meanings import every_pack
from ..record import Kept, Member, Warband
from ..units import tallied
from ..warrior import STATS, Item, Profile, entry_of, is_left_out

# In an address, the warrior or the warband that the action has just made.
NEW = "new"

# Says what a warband has still to play after its battles, which only a higher layer knows.
Owing = Callable[[Rules, Warband], list[str]]


class Scene(NamedTuple):
    """What a screen of one warband is drawn from. With no ``members``, it is about the stash."""

    rules: Rules
    kept: Kept
    warband: Warband
    members: Sequence[Member]
    place: Mapping[str, str]
    log: str
    owing: Owing | None

    def at(self, view: str = "", **more: object) -> str:
        """Return the address of one of this warband's screens."""
        return address(warband=self.warband["id"], view=view, **more)

    def beside(self, view: str, **more: object) -> str:
        """Return the address of another screen about the same warriors."""
        who = {name: self.place.get(name, "") for name in ("warrior", "alone")}
        return self.at(view, **who, **more)

    def act(self, do: str, **arguments: object) -> str:
        """Return an action on the warband."""
        return sends(do, warband=self.warband["id"], **arguments)

    def deed(self, do: str, **arguments: object) -> str:
        """Return an action on the warriors in view."""
        return self.act(do, warriors=[each["id"] for each in self.members], **arguments)


def address(**place: object) -> str:
    """Return the address of a screen, within the page."""
    return "#" + (query({name: str(value) for name, value in place.items() if value}) or "all")


def to_do(chores: Sequence[str], *more: Child) -> Html | None:
    """Return what the sequence after a battle has left to the player, if anything."""
    lines = (tag("p", each) for each in chores)
    return (
        tag("div", tag("b", "To do by hand"), lines, more, class_="wl-notice") if chores else None
    )


def sends(do: str, **arguments: object) -> str:
    """Return an action as a control holds it."""
    return json.dumps({"do": do, **arguments})


def button(
    label: Child, action: str, then: str | None = None, look: str = "", **more: object
) -> Html:
    """Return a button that sends an action, and ``then`` may go to an address."""
    marks = {"class_": f"wl-button {look}".strip(), "data_do": action, "data_then": then}
    return tag("button", label, type="button", **marks, **more)


def link(label: Child, href: str, look: str = "") -> Html:
    """Return a link that looks like a button."""
    return tag("a", label, href=href, class_=f"wl-button {look}".strip())


def row(*children: Child) -> Html:
    """Return controls side by side."""
    return tag("div", children, class_="wl-row")


def muted(*children: Child) -> Html:
    """Return a remark."""
    return tag("p", children, class_="wl-muted")


def fold(title: Child, key: str, *children: Child, is_open: bool = False) -> Html:
    """Return a fold, which stays open through a new drawing by its key."""
    return tag("details", tag("summary", title), children, id=f"wb-{key}", open=is_open)


def field(
    label: str, name: str, value: object = "", is_number: bool = False, **more: object
) -> Html:
    """Return a labelled box. With ``data_do``, what is typed is sent as that action's value."""
    mode = "numeric" if is_number else None
    box = tag(
        "input", type="text", name=name, value=value, inputmode=mode, autocomplete="off", **more
    )
    return tag("label", label, box)


def select(label: str, name: str, options: Mapping[str, str], now: str, **more: object) -> Html:
    """Return a labelled choice."""
    rows = (tag("option", words, value=key, selected=key == now) for key, words in options.items())
    return tag("label", label, tag("select", rows, name=name, **more))


def notes(value: str, action: str) -> Html:
    """Return a box for the player's own words."""
    box = tag("textarea", value, name="notes", rows=3, data_do=action)
    return fields(tag("label", "Notes", box), look="wb-wide")


def fields(*boxes: Child, look: str = "") -> Html:
    """Return boxes in a grid. What is wrong with one is said at its foot."""
    return tag("div", boxes, class_=f"wb-fields {look}".strip())


def form(action: str, label: str, *boxes: Child, then: str | None = None) -> Html:
    """Return boxes whose values are sent with an action."""
    send = tag("button", label, class_="wl-button")
    return tag("form", boxes, send, class_="wb-fields", data_do=action, data_then=then)


def heading(title: str, back: str, back_to: str, aside: Child = None) -> Html:
    """Return the bar that stays in view: the way back, the screen's name and a figure."""
    leave = tag("a", "‹", href=back, class_="wl-button", aria_label=f"Back to {back_to}")
    return tag("header", leave, tag("h2", title, tabindex=-1), aside, class_="wb-bar")


def purse(warband: Warband) -> Html:
    """Return the gold that is left."""
    look = "wb-purse wb-debt" if warband["gold"] < 0 else "wb-purse"
    return tag("b", f"{warband['gold']} gc", class_=look)


def spaced(gap: str, *parts: str) -> Html:
    """Join those parts that are not empty."""
    return join([gap if place else None, part] for place, part in enumerate(filter(None, parts)))


def warnings(lines: Iterable[str]) -> Html | None:
    """Return what breaks a list's limits."""
    items = [tag("li", each) for each in lines]
    return tag("ul", items, class_="wb-warnings", aria_label="Warnings") if items else None


def stat_line(profile: Profile) -> Html:
    """Return characteristics under their names."""
    # A roster has many of these, and `tag` would be most of the time that it takes to draw.
    cells = (f"<div><dt>{s}</dt><dd>{join(profile[s] or '?')}</dd></div>" for s in STATS)
    return Html(f'<dl class="wb-stats">{"".join(cells)}</dl>')


def marked(name: str, mark: str) -> Html:
    """Return a name with a word of warning."""
    return join(name, " ", tag("mark", mark))


def item_name(rules: Rules, item: Item) -> str:
    """Return an item's name, marked if it does not count as it should."""

    def draw() -> str:
        if (entry := entry_of(rules, item)) and (ban := rules.ban_on(entry)):
            return marked(item["name"], ban)
        if not is_left_out(rules, item):
            return item["name"]
        return marked(
            item["name"], "pack is off" if entry_of(every_pack(rules), item) else "unknown"
        )

    return rules.derived(("item's name", item["name"], item["entry"]), draw)


def item_names(rules: Rules, lists: Sequence[Sequence[Item]]) -> list[Html]:
    """Return what each of some warriors holds."""
    return [join(item_name(rules, item), how_many) for item, how_many in tallied(lists)]
