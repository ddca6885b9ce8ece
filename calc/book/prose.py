"""A pack's words as HTML.

They never pass through Markdown, which would let a stranger's pack write tags and addresses.
Paragraphs, lists, ``###`` headings, bold and italics are all that a text can ask for.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from ..forms.markup import Html, escape, rule_address, tag
from ..rulebook import Rulebook, Rules
from ..rulebook.derived import derived_figures
from ..rulebook.entries import Entry, Figure, Figures, Row
from ..rulebook.text import FIGURE, LINK, fill, plain
from .campaign import spelt_out
from .figures import TYPED, shown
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

    Args:
        rules: The game to write for. Without it, figures carry what a page needs to follow any.

    Attributes:
        game: That game, or else the site's default one.
        entries: Every entry, with the figures of ``game``.
    """

    def __init__(self, rulebook: Rulebook, rules: Rules | None = None) -> None:
        self.rulebook, self.rules = rulebook, rules
        self.names = RuleNames(rulebook)
        self.game = game = rules or rulebook.choose(rulebook.default_packs or ())
        patched = rulebook.entries | {key: game.patched[key] for key in game.changed}
        self.entries = {key: spelt_out(entry, patched) for key, entry in patched.items()}
        # By pack. A twin's figure, which any patch overrules, has a "=" before its pack.
        self._versions: dict[tuple[str, str], Figures] = {}
        for key, twins in rulebook.twins.items():
            for name in rulebook.entries[key]["figures"]:
                giving = (each for each in twins if name in each["figures"])
                values = {f"={each['pack']}": each["figures"][name] for each in giving}
                if len(set(values.values())) > 1:
                    self._versions[key, name] = values
        for patch in rulebook.patches:
            entry, given = rulebook.entries[patch["entry"]], patch["figures"]
            derived = derived_figures(entry.get("derived", {}), given)
            for name, value in (derived | given).items():
                self._versions.setdefault((patch["entry"], name), {})[patch["pack"]] = value

    def inline(self, text: str, entry: Entry, root: str, row: Row | None = None) -> Html:
        """Write one line."""
        return Html(_Writer(self, entry, root, row).line(text))

    def unlinked(self, text: str, entry: Entry, row: Row | None = None) -> Html:
        """Write one line that stands inside a link, a label or a printed sheet."""
        return Html(_Writer(self, entry, None, row).line(text))

    def blocks(self, text: str, entry: Entry, root: str, heading: str = "h2") -> Html:
        """Write paragraphs, lists and headings."""
        writer = _Writer(self, entry, root, None)
        html = []
        for kind, group in groupby(_paragraphs(text), key=lambda block: block[0]):
            element = "li" if kind in _LISTS else heading if kind == "h2" else kind
            items = "".join(f"<{element}>{writer.line(words)}</{element}>" for _, words in group)
            html.append(f"<{_LISTS[kind]}>{items}</{_LISTS[kind]}>" if kind in _LISTS else items)
        return Html("\n".join(html))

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

    def figure(self, entry_id: str, name: str, style: str | None = None, unit: str = "") -> Html:
        """Write a figure that stands by itself."""
        now = shown(self.entries[entry_id]["figures"].get(name), style, unit)
        return self.following(now, entry_id, name, style, unit)

    def listed_price(self, entry_id: str, price: Figure) -> Html:
        """Write a list's own price for an entry, which gives way to a patch's."""
        own, unit = {"": price}, TYPED["price"].unit
        patches = self._versions.get((entry_id, "price"), {})
        own |= {pack: each for pack, each in patches.items() if not pack.startswith("=")}
        if price and self.game.is_repriced(entry_id):
            price = self.entries[entry_id]["figures"]["price"]
        if not own[""]:
            return Html(escape(shown(price, None, unit)))
        values = json.dumps({pack: shown(each, None, unit) for pack, each in own.items()})
        which = f"{entry_id}|price||{unit}"
        return tag("span", shown(price, None, unit), data_figure=which, data_values=values)

    def following(self, now: str, entry_id: str, name: str, style: str | None, unit: str) -> Html:
        """Say which figure some words are, for a device's packs, and its value under the site's."""
        if self.rules:
            return Html(escape(now))
        by_pack = None
        if values := self._versions.get((entry_id, name)):
            every = {"": self.rulebook.entries[entry_id]["figures"].get(name), **values}
            by_pack = json.dumps({pack: shown(each, style, unit) for pack, each in every.items()})
        which = "|".join((entry_id, name, style or "", unit)).rstrip("|")
        return tag("span", now, data_figure=which, data_values=by_pack)

    def is_patched(self, entry_id: str, name: str) -> bool:
        """Return whether the game changes a figure, or with no game, whether any pack does."""
        if self.rules is None:
            return (entry_id, name) in self._versions
        was, now = self.rulebook.entries[entry_id], self.entries[entry_id]
        return was["figures"].get(name) != now["figures"].get(name)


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
                element = "strong" if found[1] else "em"
                html.append(f"<{element}>{self._with_links(found[1] or found[2])}</{element}>")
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
        now = fill(found[0], self._entry, self._prose.entries, self._row)
        if name and not of_row:
            return self._prose.following(now, owner, name, found["style"], "")
        return escape(now)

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
            return escape(label)
        self.linked.add(entry_id)
        if self._prose.rules and (heir := self._prose.rules.current(entry_id)):
            entry_id = heir["id"]
        return f'<a href="{self._root}{rule_address(entry_id)}">{escape(label)}</a>'
