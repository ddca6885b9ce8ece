"""The pages that are written for tonight's game, and the data that their scripts load."""

import json
from collections.abc import Iterator

from ...book.changes import changes
from ...book.prose import Prose
from ...book.views import SHEET, long_texts, view
from ...rulebook import Rulebook
from ..club import clubs_packs
from ..navigation import BOOK, DIFFERENCES, MEETINGS, PACKS, QUICK_REFERENCE, above
from ..page import Page, render


def pages(rulebook: Rulebook) -> Iterator[Page]:
    """Yield each for the site's default game. Python starts only if tonight's is another."""
    rules = rulebook.choose(rulebook.default_packs or ())
    for name, place, parent, summary, keywords in (
        (
            "book",
            BOOK,
            None,
            "The base game and tonight's packs as one text, to read from the start or to print.",
            ("rulebook", "whole rules", "learn to play"),
        ),
        (
            "differences",
            DIFFERENCES,
            above(BOOK),
            "What tonight's packs and rulings change, on a page to hand to a newcomer.",
            ("changes", "handout", "newcomer"),
        ),
        (
            "meetings",
            MEETINGS,
            above(PACKS),
            "Every rule or figure that two packs both change, and which of them wins.",
            ("conflicts", "which pack wins"),
        ),
    ):
        root = "../" * place.address.count("/")
        yield Page(
            place.address.replace(".html", ".md"),
            place.title,
            html=render("book.html", view=name, root=root, text=view(name, rules, root)),
            scripts=("js/book.js",),
            styles=("css/book.css",),
            summary=summary,
            keywords=keywords,
            parent=parent,
        )
    clubs = clubs_packs(rulebook)
    built_in = [pack for pack in rulebook.packs if pack not in clubs]
    text = view(SHEET, rules, "", built_in)
    yield Page(
        QUICK_REFERENCE.address.replace(".html", ".md"),
        QUICK_REFERENCE.title,
        html=render("book.html", view=SHEET, root="", text=text, built_in=built_in),
        scripts=("js/book.js", "js/quick-reference.js"),
        styles=("css/quick-reference.css",),
        summary="Tonight's rules and tables in brief, on A4 or Letter.",
        keywords=("print", "cheat sheet", "playsheet"),
        wide=True,
    )


def files(rulebook: Rulebook) -> dict[str, str]:
    """Return the long texts for Tonight's book, and the changes for previews and search."""
    # A preview says in its own way that an entry is replaced, and its summary has the figures.
    notes = {
        key: [
            {name: value for name, value in change.items() if name != "figures"}
            for change in every
            if change["kind"] != "replaced"
        ]
        for key, every in changes(rulebook).items()
    }
    prose = Prose(rulebook)
    written = ((key, prose.unlinked(each["summary"], each)) for key, each in prose.entries.items())
    summaries = {key: html for key, html in written if "data-figure" in html}
    return {
        f"assets/data/{name}.js": f"document.currentScript.data={json.dumps(data)};\n"
        for name, data in (
            ("texts", long_texts(rulebook)),
            ("changes", {"notes": notes, "summaries": summaries}),
        )
    }
