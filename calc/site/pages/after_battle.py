"""The page of the sequence after a battle."""

from collections.abc import Iterator

from ...rulebook import Rulebook
from ..page import Page, render


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the page. Python draws it in the browser, from what the device keeps."""
    yield Page(
        "after-battle.md",
        "After the battle",
        html=render("after-battle.html"),
        scripts=("js/after-battle.js",),
        styles=("css/after-battle.css",),
        python=True,
        summary="Roll injuries, advances and exploration for a warband, with the odds of each.",
        keywords=("post battle sequence", "post game", "campaign", "record a battle"),
    )
