"""The pages that are read: rules, topics, packs and comparisons."""

from collections.abc import Iterator

from ...rulebook import Rulebook
from ..club import Club
from ..page import Page
from . import comparisons, lists, packs, rules
from .library import Library


def rulebook_pages(rulebook: Rulebook, club: Club) -> Iterator[Page]:
    """Yield every page that is generated from the rules alone."""
    library = Library(rulebook)
    yield from rules.pages(library)
    yield from lists.pages(library, club)
    yield from packs.pages(library)
    yield from comparisons.pages(library)
