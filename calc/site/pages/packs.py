"""Each pack's contents and credit, what it does to the odds, and where packs meet."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ...answers.impact import pack_impact
from ...book.overlaps import overlaps
from ...book.versions import Options, consulted_rulings
from ...questions import links
from ...rulebook import BASE_PACK, Rulebook
from ...rulebook.entries import Pack
from ...rulebook.text import fraction, percent, show_figure
from ..navigation import PACKS, TOPICS, above
from ..page import Page
from .library import Library, grouped


class _Change(NamedTuple):
    label: str
    before: Fraction
    after: Fraction
    points: str
    address: str
    rulings: Options


def pages(library: Library) -> Iterator[Page]:
    """Yield the list of packs, two pages for each, and the page of their overlaps."""
    yield Page(
        "packs/index.md",
        PACKS.title,
        html=library.render("packs", "packs/index.md"),
        summary="The base game and each article, with its author.",
        keywords=("articles", "authors", "sources"),
    )
    for pack in library.packs.values():
        yield _contents(library, pack)
        if pack["id"] != BASE_PACK:
            yield _odds(library, pack)
    yield Page(
        "packs/meetings.md",
        "Where packs meet",
        html=library.render(
            "pack-overlaps", "packs/meetings.md", overlaps=overlaps(library.rulebook)
        ),
        summary="Every rule or figure that two packs both change, and which of them wins.",
        keywords=("conflicts", "which pack wins"),
        parent=above(PACKS),
    )


def _contents(library: Library, pack: Pack) -> Page:
    path = f"packs/{pack['id']}/index.md"
    of_topic = grouped(library.of_pack[pack["id"]], lambda entry: entry["topic"])
    topics = {place.title: of_topic[topic] for topic, place in TOPICS.items() if of_topic[topic]}
    return Page(
        path,
        pack["title"],
        html=library.render("pack", path, pack=pack, topics=topics),
        summary=pack["summary"],
        parent=above(PACKS),
        body=" ".join(map(str, pack.get("credit", {}).values())),
        card=("Pack",),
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
