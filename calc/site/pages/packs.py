"""Each pack from start to end, with its credit, and what it does to the odds."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ...answers.impact import pack_impact
from ...book.books import pack_book
from ...book.passages import Passages
from ...book.versions import Options, consulted_rulings
from ...questions import links
from ...rulebook import BASE_PACK, Rulebook
from ...rulebook.entries import Pack
from ...rulebook.text import fraction, percent, show_figure
from ..club import clubs_first
from ..navigation import PACKS, above
from ..page import Page
from .library import Library, by_name
from .switches import first_example, switch_of


class _Change(NamedTuple):
    label: str
    before: Fraction
    after: Fraction
    points: str
    address: str
    rulings: Options


def pages(library: Library) -> Iterator[Page]:
    """Yield the list of packs, and two pages for each."""
    yield Page(
        "packs/index.md",
        PACKS.title,
        html=library.render(
            "packs", "packs/index.md", packs=clubs_first(library.rulebook).values()
        ),
        summary="The base game and each article, with its author.",
        keywords=("articles", "authors", "sources"),
    )
    for pack in library.packs.values():
        yield _contents(library, pack)
        if pack["id"] != BASE_PACK and "switch" not in pack:
            yield _odds(library, pack)


def _contents(library: Library, pack: Pack) -> Page:
    path = f"packs/{pack['id']}/index.md"
    figures: dict[str, list[str]] = {}
    changed = {}
    for key, every in library.notes.changes.items():
        for change in (each for each in every if each["pack"] == pack["id"] and each["text"]):
            if change["sets"]:
                figures.setdefault(key, []).append(change["text"])
            elif change["kind"] in ("effect", "banned"):
                changed[key] = library.entries[key]
    book = pack_book(Passages(library.notes, library.prose, "../../"), pack["id"])
    has_example = "switch" in pack and first_example(library.rulebook, pack)
    html = library.render(
        "pack",
        path,
        pack=pack,
        book=book,
        figures=figures,
        changed=by_name(changed.values()),
        switch=switch_of(library.rulebook, pack) if has_example else None,
    )
    return Page(
        path,
        pack["title"],
        html=html,
        styles=("css/book.css",),
        summary=pack["summary"],
        parent=above(PACKS),
        body=" ".join(map(str, pack.get("credit", {}).values())),
        card=("House rule", pack["id"]) if "switch" in pack else ("Pack",),
    )


def _odds(library: Library, pack: Pack) -> Page:
    path = f"packs/{pack['id']}/odds.md"
    changes = list(_changes(library.rulebook, pack["id"]))
    taken = {ruling: option for change in changes for ruling, option in change.rulings.items()}
    html = library.render(
        "pack-odds", path, pack=pack, changes=changes, taken=taken, percent=percent
    )
    return Page(
        path,
        f"What does {pack['title']} do to my game?",
        html=html,
        summary="How the pack moves the odds of standard warriors, largest change first.",
        parent=(pack["title"], f"packs/{pack['id']}/index.html"),
    )


def _changes(rulebook: Rulebook, pack: str) -> Iterator[_Change]:
    for impact in pack_impact(rulebook, pack):
        before, after = fraction(impact.before), fraction(impact.after)
        name, inputs = impact.calculator, impact.inputs
        rulings = consulted_rulings(rulebook, name, inputs, [pack])
        address = links.calculator_address(name, links.query(inputs, [pack], rulings))
        points = show_figure(round(100 * (after - before), 1), "+")
        yield _Change(impact.label, before, after, points, address, rulings)
