"""The rows and groups of a chooser's list. ``chooser.js`` searches a row's ``data-words``."""

from collections.abc import Iterable

from ..forms.markup import Child, Html, tag
from ..rulebook import Rules
from ..rulebook.entries import Entry
from ..rulebook.text import plain


def choice_row(choice: str, name: str, detail: str = "", also: Iterable[str] = ()) -> Html:
    """Return a row, which is ``also`` found by some other words."""
    words = " ".join((name, *also))
    small = tag("small", detail) if detail else None
    return tag("button", name, small, type="button", data_choice=choice, data_words=words)


def choice_group(title: str, rows: Child, shown: str | None = None) -> Html:
    """Return rows under a title. They may be ``shown`` only at-first, or only to-a-search."""
    heading = tag("h2", title) if title else None
    return tag("div", heading, rows, data_group="", data_shown=shown)


def folded_group(title: str, rows: Child, is_open: bool = False) -> Html:
    """Return rows that a tap or a search unfolds."""
    return tag("details", tag("summary", title), rows, data_group=title, data_open=is_open)


def entry_row(rules: Rules, choice: str, entry: Entry) -> Html:
    """Return an entry's row, with its summary."""
    if ban := rules.ban_on(entry):
        return choice_row(choice, entry["name"], f"It is {ban}.", entry.get("aliases", ()))
    if "material" in entry:
        return choice_row(choice, entry["name"])
    summary = plain(entry["summary"], entry, rules.patched)
    return choice_row(choice, entry["name"], summary, entry.get("aliases", ()))
