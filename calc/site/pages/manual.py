"""The hand-written pages as `Page` records, and the manual's contents page."""

import re
from collections.abc import Iterable
from itertools import cycle

from markupsafe import Markup, escape

from ..navigation import MANUAL, above
from ..page import Page, render

_CHAPTERS = {
    "For players": (
        *("using-the-site", "phones", "warbands", "battle-tracker"),
        *("after-the-battle", "rosters", "darkness-map", "odds"),
    ),
    "For clubs": (
        "house-rules",
        "writing-a-pack",
        "recipes",
        "from-an-article",
        "pack-format",
        "publishing",
    ),
}
_THE_REST = "Reference"


def written_page(path: str, markdown: str) -> Page:
    """Describe a Markdown page by its heading and the first sentence under it."""
    title = re.search(r"^# (.+)", markdown, re.MULTILINE)
    opening = re.search(r"\n\n([A-Z`].*?)(?:[.:]\s|\n\n)", markdown, re.DOTALL)
    summary = re.sub(r"\]\(.*?\)|[\[`*]", "", " ".join(opening[1].split())) if opening else ""
    return Page(
        path,
        title[1].replace("`", "") if title else path,
        markdown,
        summary=summary and summary + ".",
        parent=above(MANUAL),
    )


def fit_tables(html: str) -> str:
    """Label the cells of Markdown's tables, so that a phone can stack them instead of scrolling."""

    def fit(table: re.Match[str]) -> str:
        headings = re.findall(r"<th\b[^>]*>(.*?)</th>", table[1], re.DOTALL)
        labels = cycle(escape(Markup(heading).striptags()) for heading in headings)
        cells = re.sub(r"<td\b", lambda _: f'<td data-label="{next(labels)}"', table[1])
        cells = cells.replace("<th></th>", "<td></td>")
        return f'<table class="wl-table wl-stack">{cells}</table>'

    return re.sub(r"<table>(.*?)</table>", fit, html, flags=re.DOTALL)


def manual_index(pages: Iterable[Page]) -> Page:
    """List the manual's pages by who reads them."""
    left = {page.path: page for page in pages if page.path.startswith("manual/")}
    chapters = {
        heading: [left.pop(path) for name in names if (path := f"manual/{name}.md") in left]
        for heading, names in _CHAPTERS.items()
    }
    chapters[_THE_REST] = list(left.values())
    return Page(
        "manual/index.md",
        "Manual",
        html=render("manual.html", chapters=chapters, root="../"),
        summary="How to use the site, write a pack and publish your own copy.",
        keywords=("help",),
    )
