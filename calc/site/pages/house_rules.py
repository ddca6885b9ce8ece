"""The page on which house rules are made, read and handed on."""

from collections.abc import Iterator

from markupsafe import Markup

from ...editor.screens import start
from ...packs.limits import MOST_FILE_BYTES
from ...rulebook import Rulebook
from ..page import Page, render


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield the page. Python draws it in the browser, from what the device keeps."""
    yield Page(
        "house-rules.md",
        "House rules",
        html=render("house-rules.html", start=Markup(start({})), max_file=MOST_FILE_BYTES),
        scripts=("js/house-rules.js",),
        styles=("css/house-rules.css",),
        python=True,
        summary="Make your club's own rules with forms, and send them to the players.",
        keywords=("editor", "club", "ban", "change a price", "add a weapon", "homebrew", "custom"),
    )
