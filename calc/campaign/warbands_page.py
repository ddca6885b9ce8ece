"""The page of my warbands, for one that has a sequence to finish: it says what is owed."""

from ..rulebook import Rulebook
from ..warband import screens
from .opening import owing


def handle(rulebook: Rulebook, request: screens.PageRequest) -> screens.PageReply:
    """Answer as that page does."""
    return screens.handle(
        rulebook, request, lambda rules, band: [e.text for e in owing(rules, band)]
    )
