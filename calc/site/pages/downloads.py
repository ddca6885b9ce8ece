"""The rulebook as open data, and the page that offers it."""

from pathlib import PurePosixPath

from ...packs.export import downloads
from ...packs.schema_file import SCHEMA_FILE
from ...rulebook import Rulebook
from ..page import Page, render

_FOLDER = "downloads/"
_ABOUT = {
    "rulebook.json": "Every pack in one versioned file, for programs.",
    "rulebook.schema.json": "The JSON Schema that describes rulebook.json.",
    "rulebook.md": "Every rule as one Markdown document, to read or paste.",
    SCHEMA_FILE.name: "The JSON Schema of a pack, for completion in an editor.",
}


def files(rulebook: Rulebook) -> dict[str, bytes]:
    """Return each download by its address."""
    offered = {**downloads(rulebook), SCHEMA_FILE.name: SCHEMA_FILE.read_bytes()}
    return {_FOLDER + name: content for name, content in offered.items()}


def page(offered: dict[str, bytes]) -> Page:
    """Return the page that lists the downloads."""
    listed = []
    for address, content in offered.items():
        file = PurePosixPath(address)
        about = _ABOUT.get(file.name, f"The {file.stem.replace('-', ' ')}, for a spreadsheet.")
        listed.append((address, file.name, about, f"{max(len(content) // 1000, 1):,} kB"))
    return Page(
        "downloads.md",
        "Downloads",
        html=render("downloads.html", files=listed),
        scripts=("js/downloads-page.js",),
        summary="The whole rulebook as JSON, Markdown and spreadsheet tables.",
        keywords=("export", "csv", "json", "open data"),
    )
