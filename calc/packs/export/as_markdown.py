"""The rulebook as one Markdown document, in which a pack's words are never markup."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from ...book.campaign import spelt_out
from ...book.ruled import RuledTable
from ...rulebook import Rulebook
from ...rulebook.entries import Entry, Patch, Row
from ...rulebook.kinds import is_profile
from ...rulebook.text import LINK, fill, label, percent, show_figure
from ..schema import FIGURE_FIELDS, SCENARIO_TEXTS

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "|": "&#124;", "~": "&#126;"}
_MARKUP = re.compile(r"[&<>|~\\`*_\[\]#{}]")
# What means something only at the start of a line: an underline, a rule or a list's marker.
_OPENING = re.compile(r"[-=:](?=[-=: ]*$)|(?:[-+]|[0-9]+[.)])(?=\s|$)")
_LIST_ITEM = re.compile(r"(?:-|[0-9]{1,3}[.)]) +(?=[^- ])")


def markdown_files(rulebook: Rulebook) -> dict[str, bytes]:
    """Return the document."""
    blocks = filter(None, _Document(rulebook).blocks())
    return {"rulebook.md": ("\n\n".join(blocks) + "\n").encode()}


def _escape(value: object) -> str:
    return _MARKUP.sub(lambda found: _ENTITIES.get(found[0], "\\" + found[0]), str(value))


def _as_lines(escaped: str, lists: bool) -> str:
    """Keep each line from becoming a heading, a rule, code or, unless it may, a list."""
    lines = []
    for line in map(str.strip, escaped.splitlines()):
        item = _LIST_ITEM.match(line) if lists else None
        start = item.end() if item else 0
        if sign := _OPENING.match(line, start):
            at = sign.end() - 1
            line = f"{line[:at]}&#{ord(line[at])};{line[at + 1 :]}"
        lines.append(line)
    return "\n".join(lines)


def _anchor(entry_id: str) -> str:
    return entry_id.replace("/", "--")


def markdown_table(columns: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    """Return a table whose cells are Markdown already."""
    header = list(columns)
    lines: list[Iterable[object]] = [header, ["---"] * len(header), *rows]
    return "\n".join(
        "| " + " | ".join(" ".join(str(cell).split()) for cell in line) + " |" for line in lines
    )


class _Document:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.rulings = defaultdict(list)
        for ruling in rulebook.rulings.values():
            self.rulings[ruling["rule"]].append(ruling)

    def blocks(self) -> Iterator[str]:
        yield "# Rulebook"
        yield "Unofficial fan work for Mordheim. Each pack names its authors."
        for pack in self.rulebook.packs.values():
            yield f"## {_escape(pack['title'])}"
            yield _as_lines(_escape(pack["summary"]), lists=False)
            credit = (" ".join(str(part).split()) for part in pack["credit"].values())
            yield f"Credit: {_escape('; '.join(credit))}" if pack["credit"] else ""
            for entry in self.rulebook.entries.values():
                if entry["pack"] == pack["id"]:
                    yield from self.entry(spelt_out(entry, self.rulebook.entries))
            patches = [each for each in self.rulebook.patches if each["pack"] == pack["id"]]
            if patches:
                yield "### Changes to other packs"
                yield markdown_table(("Entry", "New figures", "Why"), map(self.patch, patches))

    def link(self, entry_id: str, words: str | None = None) -> str:
        return (
            f"[{_escape(words or self.rulebook.entries[entry_id]['name'])}](#{_anchor(entry_id)})"
        )

    def text(self, text: str, entry: Entry, row: Row | None = None) -> str:
        words, *rest = LINK.split(fill(text, entry, self.rulebook.entries, row))
        written = _escape(words)
        for target, shown, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            is_entry = target in self.rulebook.entries
            if is_entry and written.endswith("!"):
                written = written[:-1] + "\\!"  # Or the link would be a picture.
            written += self.link(target, shown) if is_entry else _escape(shown or target)
            written += _escape(after)
        return written

    def block(self, text: str, entry: Entry, lists: bool = False) -> str:
        return _as_lines(self.text(text, entry), lists)

    def entry(self, entry: Entry) -> Iterator[str]:
        yield f'### <a id="{_anchor(entry["id"])}"></a>{_escape(entry["name"])}'
        yield self.block(entry["summary"], entry)
        yield self.block(entry.get("text", ""), entry, lists=True)
        for key in SCENARIO_TEXTS:
            if isinstance(text := entry.get(key), str):
                yield f"**{key.capitalize()}.** {self.block(text, entry, lists=True)}"
        yield from self.tables(entry)
        for heading, named in _links(entry).items():
            if links := [self.link(each) for each in named if each]:
                yield f"**{heading}:** {', '.join(links)}"
        for note in entry.get("notes", ()):
            yield f"**Note:** {self.block(note, entry)}"
        for gap in entry.get("missing", ()):
            yield f"**Missing from the source:** {self.block(gap, entry)}"
        for ruling in self.rulings[entry["id"]]:
            yield f"**Ruling:** {self.block(ruling['question'], entry)}"
            default = self.rulebook.default_option(ruling["id"])
            yield "\n".join(
                f"- {self.block(option['text'], entry)}{' (default)' * (option['id'] == default)}"
                for option in ruling["options"]
            )
            yield self.block(ruling["reason"], entry)

    def tables(self, entry: Entry) -> Iterator[str]:
        figures, known = entry["figures"], entry.get("known", {})
        shown = [name for name in figures | known if name in FIGURE_FIELDS]
        if shown:
            cells = [_figure(figures.get(name, "?"), known.get(name, "printed")) for name in shown]
            yield markdown_table((label(name).capitalize() for name in shown), [cells])
        if is_profile(entry) and entry["profile"]:
            yield markdown_table(entry["profile"], [map(_escape, entry["profile"].values())])
        if "rows" in entry:
            table = RuledTable(self.rulebook, entry)
            yield markdown_table(
                (entry["dice"], "Chance", "Result"),
                (
                    (line.roll, _escape(percent(p)), self.result(entry["rows"][line.row], entry))
                    for line, p in zip(table.lines, table.chances(), strict=True)
                ),
            )
        if chart := entry.get("chart"):
            corner = _escape(f"{chart['rows']} against {chart['columns']}")
            yield markdown_table(
                (corner, *range(1, len(chart["cells"][0]) + 1)),
                (
                    (number, *("–" if cell is None else cell for cell in cells))
                    for number, cells in enumerate(chart["cells"], 1)
                ),
            )
        if grid := entry.get("grid"):
            head, *body = (
                [self.text(cell, entry) for cell in row] for row in (grid["columns"], *grid["rows"])
            )
            yield markdown_table(head, body)
        if "die" in entry:
            yield f"**Faces:** {', '.join(map(_escape, entry['die']['faces']))}"

    def result(self, row: Row, entry: Entry) -> str:
        name, text = (self.text(t, entry, row) for t in (row.get("name", ""), row.get("text", "")))
        return f"**{name}.** {text}" if name else text or label(row.get("outcome", ""))

    def patch(self, patch: Patch) -> tuple[str, str, str]:
        entry = self.rulebook.entries[patch["entry"]]
        figures = (f"{label(name)} {show_figure(new)}" for name, new in patch["figures"].items())
        patched: Entry = {**entry, "figures": entry["figures"] | patch["figures"]}
        why = self.text(patch.get("why", ""), patched)
        return self.link(entry["id"]), _escape(", ".join(figures)), why


def _links(entry: Entry) -> dict[str, list[str]]:
    return {
        "Race": [entry.get("race", "")] if is_profile(entry) else [],
        "Skills": entry.get("skills", []) if is_profile(entry) else [],
        "Special rules": [grant["id"] for grant in entry.get("traits", ())],
        "Races": [grant["id"] for grant in entry.get("races", ())],
        "Replaces": entry.get("replaces", []),
        "Amends": entry.get("amends", []),
        "Bans": entry.get("bans", []),
        "The same as": [entry.get("same_as", "")],
        "See also": entry.get("see_also", []),
    }


def _figure(value: object, how: str) -> str:
    return _escape(show_figure(value)) + ("" if how == "printed" else f" ({how})")
