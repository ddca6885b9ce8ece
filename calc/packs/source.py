"""A pack as it is written, once its values are typed and checked against the schema."""

from collections.abc import Iterator
from typing import NamedTuple

from .limits import MOST_ENTRIES
from .nodes import Fields, Written
from .problems import Place, Problem, Report
from .schema import ENTRY_TYPES, FORMAT, FORMATS_READ, definition
from .validating import well_formed


class Source(NamedTuple):
    """One pack's files. Treat them as immutable: they are shared between loads.

    Attributes:
        folder: Its folder or its one file, if it has any.
        lines: The text of each file, by the name that a ``Place`` has for it.
        is_whole: False when a file could not be read, so that its entries are unknown.
    """

    id: str
    folder: str
    manifest: Fields
    files: list[Fields]
    lines: dict[str, list[str]]
    is_whole: bool

    def items(self, key: str) -> Iterator[Fields]:
        """Yield what every file lists under a key."""
        for file in self.files:
            yield from file.get(key, ())


def shaped(node: Written, part: str, start: Place, report: Report) -> Fields:
    """Return the well-formed part of one file. The report must be that file's own."""
    kept = well_formed(Fields(start) if node is None else node, definition(part), start, report)
    if kept.get("format", FORMAT) not in FORMATS_READ:
        # Another format's fields would be reported for nothing.
        message = f"this is pack format {kept['format']}, and this release reads up to {FORMAT}."
        report.problems = [Problem(kept.at("format"), message, "Update Wyrdlight.")]
    return kept


def parts_of(whole: Fields) -> tuple[Fields, Fields]:
    """Return a pack in one file as its manifest and its file of rules."""
    manifest, rules = Fields(whole.place), Fields(whole.place)
    for key, value in whole.items():
        part = manifest if key in definition("manifest")["properties"] else rules
        part.put(key, value, whole.lines[key])
    return manifest, rules


def is_usable(source: Source, report: Report) -> bool:
    """Return whether a pack is of a format that is read, and small enough."""
    if sum(len(file.get(key, ())) for file in source.files for key in ENTRY_TYPES) > MOST_ENTRIES:
        report.add(source.manifest.place, f"more than {MOST_ENTRIES:,} entries.", "Split the pack.")
        return False
    return source.manifest.get("format", FORMAT) in FORMATS_READ
