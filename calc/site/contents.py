"""What the site holds: each part gives pages, and some give files too."""

from typing import NamedTuple

from ..packs.format_page import format_page
from ..rulebook import Rulebook
from . import search
from .club import Club
from .page import Page
from .pages import (
    after_battle,
    battle,
    books,
    calculators,
    downloads,
    house_rules,
    matchup,
    my_warbands,
    offline,
    rulebook_pages,
    tonight,
)
from .pages import map as darkness_map
from .pages.manual import manual_index, written_page
from .pyodide import npm_file


class Contents(NamedTuple):
    """The generated pages, and the other generated files by address."""

    pages: list[Page]
    files: dict[str, str | bytes]


def site_contents(rulebook: Rulebook, club: Club, written: list[Page]) -> Contents:
    """Generate all that stands beside the hand-written pages."""
    offered = downloads.files(rulebook)
    files: dict[str, str | bytes] = {**offered, **club.files}
    pages = list(rulebook_pages(rulebook, club))
    for part in (
        calculators,
        tonight,
        offline,
        darkness_map,
        battle,
        my_warbands,
        after_battle,
        matchup,
        house_rules,
    ):
        pages += part.pages(rulebook)
    pages += books.pages(rulebook)
    files |= tonight.files(rulebook) | books.files(rulebook)
    files["assets/js/morphdom.js"] = npm_file("morphdom", "dist/morphdom-umd.min.js")
    pages += [downloads.page(offered), written_page("manual/pack-format.md", format_page())]
    pages.append(manual_index(written + pages))
    return Contents(pages, files | search.index_files(rulebook, pages + written))
