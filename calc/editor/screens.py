"""The screens of the page of house rules. A button's ``data-do`` is its request, as JSON."""

import json
from collections.abc import Iterable, Mapping

from ..book.books import titles_in_force
from ..forms.markup import Child, Html, join, tag
from ..packs.device import PackSource
from ..packs.limits import MOST_DEVICE_PACKS
from ..rulebook.text import counted, percent
from .desk import Desk, Item, items_of, mapping, version_of
from .examples import Example, Odds
from .form import WHOLE_FORM, Form
from .kinds import KINDS, reopened
from .mistakes import in_words
from .reading import cards, name_of


def button(words: Child, do: str, is_primary: bool = False, of: str = "", **more: object) -> Html:
    """Return a button. ``of`` tells a screen reader which of several it is."""
    return tag(
        "button",
        words,
        tag("span", f" {of}", class_="wl-hidden-visually") if of else None,
        type="button",
        class_="wl-button wl-primary" if is_primary else "wl-button",
        data_do=json.dumps({"do": do, **more}),
    )


def heading(words: str) -> Html:
    """Return a screen's heading, which takes the focus when the screen opens."""
    return tag("h2", words, tabindex="-1", id="hr-heading")


def about(source: PackSource) -> Html:
    """Return a pack's summary, author and version."""
    author, version = mapping(source.get("credit")).get("author"), version_of(source)
    said = source.get("summary"), author and f"By {author}.", version and f"Version {version}."
    return tag("p", " ".join(map(str, filter(None, said))), class_="wl-muted")


def set_up_in_words(desk: Desk) -> str:
    """Return tonight's packs in order, and how many rulings and switches are not as usual."""
    rules = desk.rules
    titles, switches = titles_in_force(rules)
    count = len(rules.options)
    switched = f", with {counted(count, 'ruling or switch', 'rulings or switches')} set"
    return ", then ".join(["the base game", *titles]) + switched * bool(count) + "." + switches


def _additions() -> Html:
    def tile(name: str) -> Html:
        words = tag("b", KINDS[name].title), " ", tag("span", KINDS[name].hint)
        return tag("button", words, type="button", data_do=json.dumps({"do": "form", "kind": name}))

    return tag("div", map(tile, KINDS), class_="hr-kinds")


def _others(titles: Mapping[str, str], has_pack: bool) -> Html:
    links = [button(title, "home", pack=pack) for pack, title in titles.items()]
    has_room = len(titles) + has_pack < MOST_DEVICE_PACKS
    links += [button("Start another set", "home", pack="")] if has_pack and has_room else []
    return join(tag("h2", "Other sets"), tag("p", links, class_="wl-row")) if links else Html()


def start(others: Mapping[str, str]) -> Html:
    """Return the first screen of a set that has nothing in it yet."""
    return join(heading("Make the first one"), _additions(), _others(others, has_pack=False))


def home(desk: Desk, is_on: bool, others: Mapping[str, str]) -> Html:
    """Return a pack with all that can be done to it."""

    def tools(item: Item) -> Html:
        name = name_of(desk, item)
        edit = button("Edit", "form", of=name, item=item.key) if reopened(desk, item) else None
        note = (
            None if edit or desk.checked.problems else tag("small", "Too involved for the forms.")
        )
        return tag(
            "p", edit, button("Delete", "delete", of=name, item=item.key), note, class_="wl-row"
        )

    manage = button("Rename", "name"), button("Download", "download"), button("Copy", "copy")
    return join(
        heading(str(desk.source["title"])),
        about(desk.source),
        _standing(desk, is_on),
        cards(desk, tools),
        tag("h2", "Add another" if any(items_of(desk.source)) else "Add one"),
        _additions(),
        tag("h2", "The whole set"),
        tag("p", manage, button("Remove", "remove"), class_="wl-row"),
        _others(others, has_pack=True),
    )


def _standing(desk: Desk, is_on: bool) -> Html:
    if problems := desk.checked.problems:
        listed = {(each.listed_in, each.place) for each in items_of(desk.source)}
        loose = [tag("p", in_words(each)) for each in problems if each.path[:2] not in listed]
        words = tag("b", "Not in force."), " Edit or delete what is marked." * (not loose)
        return tag("div", tag("p", words), loose, class_="wl-notice wl-error")
    if not is_on:
        return tag("p", button("Turn on", "on", is_primary=True), "Off tonight.", class_="wl-row")
    return tag("p", button("Share", "share", is_primary=True), "In force tonight.", class_="wl-row")


def form_screen(title: str, form: Form) -> Html:
    """Return a form, with a place for its example."""
    save = tag("button", "Save", class_="wl-button wl-primary")
    return tag(
        "form",
        heading(title),
        form.html(),
        tag("div", id="hr-example", aria_live="polite"),
        tag("p", class_="wl-problem", data_problem=WHOLE_FORM, role="alert"),
        tag("p", save, button("Cancel", "home"), class_="wl-row"),
        novalidate=True,
    )


def example_odds(example: Example | None) -> Html:
    """Return an example's two answers side by side."""
    if example is None:
        return tag("p", "No example was found in which this changes the odds.", class_="wl-notice")

    def side(odds: Odds) -> Html:
        chance = (tag("b", percent(odds.chance)), " ", odds.of) if odds.chance else None
        return tag("div", tag("dt", odds.title), tag("dd", chance, tag("small", odds.headline)))

    return tag(
        "div",
        tag(
            "p", tag("b", "For example, in tonight's game."), f" {example.title}: {example.given}."
        ),
        tag("dl", side(example.before), side(example.after)),
        class_="wl-card",
    )


def share_screen(desk: Desk, left_out: Iterable[str], has_link: bool, has_code: bool) -> Html:
    """Return the ways to hand a pack on. The page fills in the link and its code."""
    code = tag("div", id="hr-code", role="img", aria_label="A QR code of the link")
    box = tag("label", "Link", for_="hr-link"), tag("input", id="hr-link", readonly=True)
    too_big = f"These rules are too big for a {'QR code' if has_link else 'link or a QR code'}."
    too_big += " Send the link or the file." if has_link else " Send the file."
    sends = button("Send the link", "send", is_primary=True) if has_link else None
    return join(
        heading(f"Share {desk.source['title']}"),
        tag("p", "With them goes tonight's game: ", set_up_in_words(desk)),
        (
            tag("p", f"{each} is not in it. Share that too.", class_="wl-notice")
            for each in left_out
        ),
        code if has_code else tag("p", too_big, class_="wl-notice"),
        tag("div", box, class_="hr-field") if has_link else None,
        tag(
            "p",
            "This copy is not online, so another phone cannot open its link. Players can paste the "
            "link into their own copy, or open the file.",
            class_="wl-muted",
            id="hr-local",
        ),
        tag(
            "p",
            sends,
            button("Download the file", "download"),
            button("Back", "home"),
            class_="wl-row",
        ),
        tag(
            "p",
            "Both hold the rules as they are now. After a change, share again.",
            class_="wl-muted",
        ),
    )
