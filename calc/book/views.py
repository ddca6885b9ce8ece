"""The pages that are written for one game: by the build for the site's, and by the worker."""

from collections.abc import Container, Mapping
from typing import NotRequired, TypedDict

from ..forms.markup import Html
from ..rulebook import BASE_PACK, Rulebook, Rules
from ..rulebook.entries import Entry
from .books import tonights_book
from .differences import differences
from .meetings import meetings
from .notes import Notes
from .order import pack_contents
from .passages import LONG_FIELDS, Passages
from .prose import Prose
from .sheet import has_text_on_the_sheet, quick_reference

SHEET = "sheet"
VIEWS = {"book": tonights_book, "differences": differences, "meetings": meetings}


class Request(TypedDict):
    """What ``book.js`` asks for. ``texts`` is from `long_texts`."""

    view: str
    root: str
    rules: list[str]
    rulings: dict[str, str]
    built_in: NotRequired[list[str]]
    texts: NotRequired[dict[str, Entry]]


def view(name: str, rules: Rules, root: str, built_in: Container[str] = ()) -> Html:
    """Write the `SHEET` or one of the `VIEWS`.

    Args:
        root: Leads from the page to the top of the site.
        built_in: The packs that are neither a club's nor a device's.
    """
    prose = Prose(rules.rulebook, rules)
    passages = Passages(Notes(prose), prose, root)
    if name == SHEET:
        return quick_reference(passages, rules, built_in)
    return VIEWS[name](passages, rules)


def long_texts(rulebook: Rulebook) -> dict[str, Mapping[str, object]]:
    """Return what the browser's rulebook lacks of the entries that a view may give in full."""
    of_base = pack_contents(rulebook, BASE_PACK).chapters.values()
    given = {entry["id"] for entries in of_base for entry in entries}
    return {
        key: fields
        for key, entry in rulebook.entries.items()
        if key in given or entry["pack"] != BASE_PACK or has_text_on_the_sheet(entry)
        if (fields := {name: value for name, value in entry.items() if name in LONG_FIELDS})
    }


def handle(rulebook: Rulebook, request: Request) -> str:
    """Answer the page's request with HTML."""
    if texts := request.get("texts"):
        entries = {key: each | texts.get(key, each) for key, each in rulebook.entries.items()}
        rulebook = Rulebook({**rulebook.data, "entries": entries})
    rules = rulebook.choose(request["rules"], request["rulings"])
    return view(request["view"], rules, request["root"], request.get("built_in", ()))
