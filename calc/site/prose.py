"""A pack's words as HTML.

They never pass through Markdown, which would let a stranger's pack write tags and addresses.
Paragraphs, lists, ``###`` headings, bold and italics are all that a text can ask for.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from markupsafe import Markup, escape

from ..rulebook import Rulebook
from ..rulebook.derived import derived_figures
from ..rulebook.entries import Entry, Figures, Row
from ..rulebook.text import FIGURE, LINK, fill, plain, show_figure
from .page import rule_address
from .rule_names import RuleNames

_EMPHASIS = re.compile(r"\*\*([^*]+)\*\*|(?<!\w)\*([^*\s][^*]*)\*(?!\w)")
_MARKER = re.compile(r"(?P<li>[-*•] +)|(?P<ol>[0-9]{1,3}[.)] +)|(?P<h2>#{1,4} +)")
_LISTS = {"li": "ul", "ol": "ol"}


def _pieces(pattern: re.Pattern[str], text: str) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Yield the text before each match with the match, and then the rest."""
    reached = 0
    for found in pattern.finditer(text):
        yield text[reached : found.start()], found
        reached = found.end()
    yield text[reached:], None


def _paragraphs(text: str) -> list[tuple[str, str]]:
    """Split a text into paragraphs, list items and headings, joining wrapped lines."""
    blocks: list[tuple[str, list[str]]] = []
    is_open = False
    for line in map(str.strip, text.splitlines()):
        if marker := _MARKER.match(line):
            blocks.append((str(marker.lastgroup), [line[marker.end() :]]))
        elif line and is_open:
            blocks[-1][1].append(line)
        elif line:
            blocks.append(("p", [line]))
        is_open = bool(line) and blocks[-1][0] != "h2"
    return [(kind, " ".join(lines)) for kind, lines in blocks]


class Prose:
    """Writes texts with their figures filled in and the rules that they name linked.

    Attributes:
        entries: Every entry, with the patches of the site's default packs.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.names = RuleNames(rulebook)
        self._patches: dict[tuple[str, str], Figures] = {}
        self.entries = dict(rulebook.entries)
        for patch in rulebook.patches:
            entry, given = rulebook.entries[patch["entry"]], patch["figures"]
            derived = derived_figures(entry.get("derived", {}), given)
            for name, value in (derived | given).items():
                self._patches.setdefault((patch["entry"], name), {})[patch["pack"]] = value
        by_default = rulebook.choose(rulebook.default_packs or ())
        self.entries |= {key: by_default.patched[key] for key in by_default.patched_by}

    def inline(self, text: str, entry: Entry, root: str, row: Row | None = None) -> Markup:
        """Write one line."""
        return Markup(_Writer(self, entry, root, row).line(text))

    def unlinked(self, text: str, entry: Entry, row: Row | None = None) -> Markup:
        """Write one line that stands inside a link, a label or a printed sheet."""
        return Markup(_Writer(self, entry, None, row).line(text))

    def blocks(self, text: str, entry: Entry, root: str, heading: str = "h2") -> Markup:
        """Write paragraphs, lists and headings."""
        writer = _Writer(self, entry, root, None)
        html = []
        for kind, group in groupby(_paragraphs(text), key=lambda block: block[0]):
            tag = "li" if kind in _LISTS else heading if kind == "h2" else kind
            items = "".join(f"<{tag}>{writer.line(words)}</{tag}>" for _, words in group)
            html.append(f"<{_LISTS[kind]}>{items}</{_LISTS[kind]}>" if kind in _LISTS else items)
        return Markup("\n".join(html))

    def plain(self, text: str, entry: Entry, row: Row | None = None) -> str:
        """Write a text with no markup at all, for search and previews."""
        filled = plain(text, self.entries[entry["id"]], self.entries, row)
        return _EMPHASIS.sub(lambda found: found[1] or found[2], filled)

    def named(self, texts: Iterable[str], entry: Entry) -> set[str]:
        """Return the ids of the other entries that an entry's texts link to."""
        writer = _Writer(self, entry, "", None)
        for text in texts:
            for _, words in _paragraphs(text):
                writer.line(words)
        return writer.linked - {entry["id"]}

    def figure(self, entry_id: str, name: str, style: str | None = None, unit: str = "") -> Markup:
        """Write a figure. A patched one carries each pack's value, to follow tonight's game."""

        def shown(value: object) -> str:
            if value is None:
                return "–"
            if isinstance(value, str) and re.fullmatch(r"user([+-][0-9]+)?", value):
                return value.replace("user", "User").replace("-", "−")
            is_amount = not isinstance(value, str) or value[-1:].isdigit()
            return show_figure(value, style) + (unit if is_amount else "")

        now = shown(self.entries[entry_id]["figures"].get(name))
        if (entry_id, name) not in self._patches:
            return escape(now)
        values = {"": self.rulebook.entries[entry_id]["figures"].get(name)}
        values |= self._patches[entry_id, name]
        by_pack = json.dumps({pack: shown(value) for pack, value in values.items()})
        return Markup('<span data-figure="{}">{}</span>').format(by_pack, now)

    def is_patched(self, entry_id: str, name: str) -> bool:
        """Return whether any pack changes a figure."""
        return (entry_id, name) in self._patches


class _Writer:
    """Writes the lines of one text, linking each name the first time that it appears."""

    def __init__(self, prose: Prose, entry: Entry, root: str | None, row: Row | None) -> None:
        self._prose = prose
        self._entry = prose.entries[entry["id"]]
        self._root = root
        self._row = row
        self.linked = {entry["id"]}

    def line(self, text: str) -> str:
        html = []
        for before, found in _pieces(_EMPHASIS, text):
            html.append(self._with_links(before))
            if found:
                tag = "strong" if found[1] else "em"
                html.append(f"<{tag}>{self._with_links(found[1] or found[2])}</{tag}>")
        return "".join(html)

    def _with_links(self, text: str) -> str:
        html = []
        for before, found in _pieces(LINK, text):
            html.append(self._with_figures(before))
            if found:
                label = self._prose.plain(found[0], self._entry, self._row)
                html.append(self._link(found[1], label))
        return "".join(html)

    def _with_figures(self, text: str) -> str:
        html = []
        for before, found in _pieces(FIGURE, text):
            html.append(self._with_names(before))
            if found:
                html.append(self._figure(found))
        return "".join(html)

    def _figure(self, found: re.Match[str]) -> str:
        owner, name = found["entry"] or self._entry["id"], found["name"]
        of_row = not found["entry"] and self._row and name in self._row.get("figures", ())
        if name and not of_row and self._prose.is_patched(owner, name):
            return str(self._prose.figure(owner, name, found["style"]))
        return str(escape(fill(found[0], self._entry, self._prose.entries, self._row)))

    def _with_names(self, text: str) -> str:
        html, reached = [], 0
        if self._root is not None:
            for start, end, entry in self._prose.names.mentions(text, self._entry["pack"]):
                if entry["id"] not in self.linked:
                    html += [escape(text[reached:start]), self._link(entry["id"], text[start:end])]
                    reached = end
        return "".join([*html, escape(text[reached:])])

    def _link(self, entry_id: str, label: str) -> str:
        if self._root is None or entry_id not in self._prose.entries:
            return str(escape(label))
        self.linked.add(entry_id)
        return f'<a href="{self._root}{rule_address(entry_id)}">{escape(label)}</a>'
