"""A pack from start to end, and tonight's packs as one text."""

from collections.abc import Iterator

from ..forms.markup import Child, Html, join, rule_link, tag
from ..rulebook import BASE_PACK, Rules
from ..rulebook.entries import Entry
from .notes import counting
from .order import Chapters, Contents, is_switched_off, merged_contents, pack_contents
from .passages import Passages, anchor

SWITCHES = "Common house rules"
_OTHER_CHANGES = "Other changes"
_LISTED = "To look up"
_NAMES_IN_A_HINT = 4


def pack_book(passages: Passages, pack: str) -> Html:
    """Write a pack in the order that teaches it."""
    return _book(passages, pack_contents(passages.rulebook, pack), [])


def tonights_book(passages: Passages, rules: Rules) -> Html:
    """Write the rules in force. What the base game only lists is given if tonight changes it."""
    contents = merged_contents(rules)
    given = {entry["id"] for entries in contents.chapters.values() for entry in entries}
    changed = [
        entry
        for key, entry in rules.entries.items()
        if key not in given and is_changed(passages, rules, entry)
    ]
    return join(in_force(rules), _book(passages, contents, changed))


def in_force(rules: Rules) -> Html:
    """Name the packs that are on."""
    titles, switches = titles_in_force(rules)
    if not titles and not switches:
        return tag("p", "The base game alone.", class_="wl-lead")
    order = " Where they differ, the later one wins." * (len(titles) > 1)
    packs = (", with ", tag("b", ", then ".join(titles))) if titles else None
    return tag("p", "The base game", packs, f".{order}{switches}")


def titles_in_force(rules: Rules) -> tuple[list[str], str]:
    """Return the titles of tonight's packs in order, and a sentence on the common house rules."""
    on = [rules.rulebook.packs[pack] for pack in rules.packs if pack != BASE_PACK]
    switches = "; ".join(pack["title"] for pack in on if "switch" in pack)
    titles = [pack["title"] for pack in on if "switch" not in pack]
    return titles, f" {SWITCHES}: {switches}." if switches else ""


def is_changed(passages: Passages, rules: Rules, entry: Entry) -> bool:
    """Return whether a pack or a switched ruling changes how an entry reads."""
    changes = counting(rules, entry["id"], passages.notes.changes.get(entry["id"], ()))
    rulings = passages.rulings_on(entry)
    # The special rule itself is given, and says it once for all who have it.
    return not is_switched_off(rules, entry) and (
        any(change["kind"] not in ("gained", "inherited") for change in changes)
        or any(rules.option(each["id"]) != each["options"][0]["id"] for each in rulings)
    )


def _book(passages: Passages, contents: Contents, changed: list[Entry]) -> Html:
    given = {entry["id"] for entries in contents.chapters.values() for entry in entries}
    parts: list[tuple[str, list[str], Child]] = [
        (title, _names(entries), [passages.passage(each, given) for each in entries])
        for title, entries in contents.chapters.items()
    ]
    if changed:
        briefly = [passages.passage(each, given, is_whole=False) for each in changed]
        parts.append((_OTHER_CHANGES, _names(changed), briefly))
    if contents.listed:
        parts.append((_LISTED, list(contents.listed), _listed(passages.root, contents.listed)))
    places = [(f"chapter-{n}", title, names) for n, (title, names, _) in enumerate(parts, 1)]
    if len(parts) == len(contents.chapters) == 1:
        [entries] = contents.chapters.values()
        places = [(anchor(entry["id"]), entry["name"], []) for entry in entries]
    has_contents = len(places) > 1
    back = tag("p", tag("a", "Contents ↑", href="#contents"), class_="wl-more wl-no-print")
    chapters = (
        tag(
            "section",
            tag("h2", title, id=f"chapter-{number}"),
            body,
            back if has_contents else None,
            class_="wl-no-print" if title == _LISTED and contents.listed else None,
        )
        for number, (title, _, body) in enumerate(parts, 1)
    )
    return join(_contents(places) if has_contents else None, tag("div", chapters, class_="wl-book"))


def _names(entries: list[Entry]) -> list[str]:
    return [entry["name"] for entry in entries]


def _contents(places: list[tuple[str, str, list[str]]]) -> Html:
    def item(key: str, title: str, names: list[str]) -> Html:
        hint = " · ".join(names[:_NAMES_IN_A_HINT]) + " …" * (len(names) > _NAMES_IN_A_HINT)
        link = tag("a", tag("b", title), " ", tag("span", hint) if hint else None, href=f"#{key}")
        return tag("li", link, class_="wl-no-print" if title == _LISTED else None)

    items = tag("ul", (item(*place) for place in places), class_="wl-list wl-columns")
    return tag("nav", items, id="contents", class_="wl-contents", aria_label="Contents")


def _listed(root: str, listed: Chapters) -> Iterator[Html]:
    """Closed, a long list costs a phone no layout."""
    for heading, entries in listed.items():
        links = (tag("li", rule_link(root, each["id"], each["name"])) for each in entries)
        names = tag("ul", links, class_="wl-chips", data_direct=True)
        yield tag("details", tag("summary", f"{heading} ({len(entries)})"), names)
