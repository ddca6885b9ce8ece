"""Compiling one entry: full ids, figures in one place, and tables that cover every roll."""

import math
from collections.abc import Iterator
from typing import cast

from ..dice import roll
from ..rulebook.campaign import LOSSES
from ..rulebook.derived import derived_figures, maximum_of
from ..rulebook.entries import Entry, Figures, Grant, Row, WrittenEffect
from ..rulebook.steps import spelt_out
from ..rulebook.text import counted
from .effect_checks import roll_problems
from .nodes import Fields, Items, Step, locate
from .problems import quote, suggest
from .references import Index, Written
from .schema import FIGURE_FIELDS, SCENARIO_TEXTS, definitions
from .value_formats import roll_bounds

_TEXTS = ("summary", "text", *SCENARIO_TEXTS, "notes", "missing")
_EFFECT_TEXTS = ("forbid", "note", "leave_out", "text")
# The fields that hold ids, and the types of entry that they may name. No type means any.
_REFERENCES = {
    "see_also": (),
    "replaces": (),
    "priced_by": ("rule",),
    "bans": (),
    "amends": (),
    "same_as": (),
    "race": ("race",),
    "skills": ("skill", "trait"),
    "equipment": ("weapon", "equipment", "light"),
    "spells": ("list",),
    "lists": ("list",),
    "hired_by": ("warband",),
    "after": ("step",),
}
_GEAR = ("equipment", "weapon", "light")
# The same for the fields of a result, an award or a modifier.
_RESULT_REFERENCES = {
    "gain": (*_GEAR, "skill", "trait", "spell"),
    "lose": (*_GEAR, "skill", "trait", "spell"),
    "roll": (),
    "recruit": ("profile",),
    "joins": ("race",),
    "opens": ("list",),
}
_RESULT_TEXTS = ("name", "text", "ask", "note", "by_hand")
_LINES = {"members": (), "warriors": ("profile",)}
_GRANTS = {"traits": (), "races": ("race",)}


def compile_entry(full_id: str, written: Written, index: Index) -> Entry:
    """Return an entry as the rulebook holds it, reporting whatever is wrong with it."""
    return _Compiler(full_id, written, index).entry()


class _Compiler:
    def __init__(self, full_id: str, written: Written, index: Index) -> None:
        self.id = full_id
        self.written = written
        self.fields = written.fields
        self.figures = index.figure_names[full_id]
        self.index = index

    def complain(self, message: str, advice: str, *path: Step) -> None:
        self.index.report.add(self.fields.at(*path), message, advice)

    def entry(self) -> Entry:
        fields, slug = self.fields, self.fields["id"]
        entry = {"id": self.id, "name": slug, "summary": "", "topic": self.written.topic}
        entry |= {key: value for key, value in fields.items() if key not in FIGURE_FIELDS}
        entry |= {"id": self.id, "pack": self.written.pack, "slug": slug}
        entry |= {"type": self.written.type, "figures": self.gather_figures()}
        for key in fields:
            if key in _TEXTS:
                entry[key] = self.texts(fields[key], self.figures, key)
            elif key in _REFERENCES:
                entry[key] = self.references(key)
            elif key in _GRANTS:
                entry[key] = list(self.grants(key))
            elif key in _LINES:
                entry[key] = list(self.lines(key))
            elif key in ("results", "awards", "modifiers"):
                entry[key] = list(self.results(fields[key], self.figures, key))
        if "effects" in fields:
            entry["effects"] = self.effects(fields, self.figures)
        if "rows" in fields:
            entry["rows"] = [self.row(row, n) for n, row in enumerate(fields["rows"])]
            if "dice" in fields and fields["rows"].is_whole:
                self.check_coverage(entry["rows"])
        if "grid" in fields:
            grid = fields["grid"]
            entry["grid"] = {key: self.texts(grid[key], self.figures, "grid", key) for key in grid}
            self.check_widths(grid["rows"], len(grid["columns"]))
        if "chart" in fields:
            self.check_widths(fields["chart"]["cells"], len(fields["chart"]["cells"][0]))
        self.check_known()
        self.check_light()
        return cast(Entry, {key: value for key, value in entry.items() if value is not None})

    def gather_figures(self) -> Figures:
        figures = {key: self.fields[key] for key in FIGURE_FIELDS if key in self.fields}
        figures |= {maximum_of(name): n for name, n in self.fields.get("maxima", {}).items()}
        own_fields = definitions().get(self.written.type, {}).get("properties", ())
        for name, value in self.fields.get("figures", {}).items():
            if name in figures:
                self.complain(f"{quote(name)} is given twice.", "Keep one.", "figures", name)
            elif name in FIGURE_FIELDS and name in own_fields and not self.may_be_a_figure(name):
                message = f"{quote(name)} is a field of a {self.written.type}."
                self.complain(message, 'Move it out of "figures".', "figures", name)
                continue
            figures[name] = value
        derived = derived_figures(self.fields.get("derived", {}), figures)
        for name in self.fields.get("derived", ()):
            if name in figures:
                self.complain(f"{quote(name)} is given twice.", "Keep one.", "derived", name)
            elif name not in derived:
                advice = "Name one of its figures that is a number, as in: range / 2."
                self.complain(f"cannot work {quote(name)} out.", advice, "derived", name)
        return figures | derived

    def may_be_a_figure(self, name: str) -> bool:
        # Format 1 had no field for rarity, so its packs keep that among their figures.
        return name == "rarity" or self.written.type == "profile"

    def texts(self, value: object, figures: set[str], *path: Step) -> object:
        if isinstance(value, list):
            return [self.texts(each, figures, *path, n) for n, each in enumerate(value)]
        return self.index.text(str(value), self.written.pack, figures, self.fields.at(*path))

    def resolve(self, name: str, types: tuple[str, ...], *path: Step) -> str | None:
        found = self.index.entry(name, self.written.pack, self.fields.at(*path), *types)
        if found == self.id and path[0] in (
            "replaces",
            "bans",
            "amends",
            "same_as",
            "traits",
            "after",
        ):
            advice = "Name the other entry in full, as pack/slug."
            self.complain(f"{quote(path[0])} names this entry itself.", advice, *path)
            return None
        return found

    def references(self, key: str) -> str | list[str] | None:
        names, types = self.fields[key], _REFERENCES[key]
        if isinstance(names, str):
            return self.resolve(names, types, key)
        found = [
            (key == "equipment" and self.index.composed(name, self.written.pack))
            or self.resolve(name, types, key, n)
            for n, name in enumerate(names)
        ]
        known = list(filter(None, found))
        return known if key == "equipment" else list(dict.fromkeys(known))

    def lines(self, key: str) -> Iterator[dict[str, object]]:
        for n, written in enumerate(self.fields[key]):
            line = {"id": written} if isinstance(written, str) else dict(written)
            if "lists" in line:
                found = (
                    self.resolve(name, ("list",), key, n, "lists", place)
                    for place, name in enumerate(written["lists"])
                )
                line["lists"] = list(filter(None, found))
            if "note" in line:
                line["note"] = self.texts(line["note"], self.figures, key, n, "note")
            if entry := self.resolve(line["id"], _LINES[key], key, n):
                yield {**line, "id": entry}

    def grants(self, key: str) -> Iterator[Grant]:
        for n, grant in enumerate(self.fields[key]):
            written: Grant = {"id": grant} if isinstance(grant, str) else grant
            if found := self.resolve(written["id"], _GRANTS[key], key, n):
                yield {"id": found, "when": written.get("when", [])}

    def effects(self, owner: Fields, figures: set[str], *path: Step) -> list[WrittenEffect]:
        found: list[WrittenEffect] = []
        for n, written in enumerate(owner["effects"]):
            effect, here = dict(written), (*path, "effects", n)
            for key in filter(written.__contains__, _EFFECT_TEXTS):
                effect[key] = self.texts(written[key], figures, *here, key)
            for key in filter(written.__contains__, ("entry", "table")):
                effect[key] = self.resolve(written[key], (), *here, key) or self.id
            faults = list(roll_problems(written))
            for key, message, advice in faults:
                self.complain(message, advice, *here, key)
            each = [] if faults else list(spelt_out(cast(WrittenEffect, effect)))
            found += (
                each if len(each) == 1 and len(found) == n else [e | {"place": n} for e in each]
            )
        return found

    def results(self, items: Items, figures: set[str], *path: Step) -> Iterator[dict[str, object]]:
        for n, written in enumerate(items):
            result, here = dict(written), (*path, n)
            for key in filter(written.__contains__, _RESULT_TEXTS):
                result[key] = self.texts(written[key], figures, *here, key)
            if "choose" in written:
                options = written["choose"].items()
                result["choose"] = {
                    name: self.texts(words, figures, *here, "choose") for name, words in options
                }
            for key in filter(written.__contains__, _RESULT_REFERENCES):
                name = written[key]
                if key != "lose" or name not in LOSSES:
                    made = key == "gain" and self.index.composed(name, self.written.pack)
                    result[key] = made or self.resolve(name, _RESULT_REFERENCES[key], *here, key)
            yield {key: "" if value is None else value for key, value in result.items()}

    def row(self, written: Fields, n: int) -> Row:
        low, high = roll_bounds(written["roll"])
        row = {**written, "low": low, "high": high}
        figures = self.figures.union(written.get("figures", ()))
        for key in filter(written.__contains__, ("name", "text")):
            row[key] = self.texts(written[key], figures, "rows", n, key)
        if "effects" in written:
            row["effects"] = self.effects(written, figures, "rows", n)
        if "results" in written:
            row["results"] = list(self.results(written["results"], figures, "rows", n, "results"))
        return cast(Row, row)

    def check_coverage(self, rows: list[Row]) -> None:
        dice = self.fields["dice"]
        spans = sorted(
            (-math.inf if row["low"] is None else row["low"], n) for n, row in enumerate(rows)
        )
        reached, furthest = -math.inf, None
        missed = list(roll(dice).weights)
        for low, n in spans:
            high = math.inf if (top := rows[n]["high"]) is None else top
            if furthest is not None and low <= reached:
                line = self.fields.at("rows", furthest).line
                message = (
                    f"the row {rows[n]['roll']} overlaps {rows[furthest]['roll']} on line {line}."
                )
                self.complain(message, "Put each roll in one row only.", "rows", n)
            if high > reached:
                reached, furthest = high, n
            missed = [total for total in missed if not low <= total <= high]
        if missed:
            after = next((n for low, n in spans if low > missed[0]), spans[-1][1])
            listed = ", ".join(map(str, missed[:12])) + (", …" if len(missed) > 12 else "")
            message = f"a gap in the table: no row for {listed} on {dice}."
            self.complain(message, "Add a row, or widen one.", "rows", after)

    def check_widths(self, rows: Items, width: int) -> None:
        for n, row in enumerate(rows):
            if len(row) != width and row.is_whole:
                self.index.report.add(
                    locate(rows, n),
                    f"a row of {counted(len(row), 'cell')} in a table of {width}.",
                    "Give every row one cell for each column. Quote a cell that holds a comma.",
                )

    def check_known(self) -> None:
        for name, how in self.fields.get("known", {}).items():
            if how == "unknown" and name in self.figures:
                message = f"{quote(name)} is marked unknown, but has a value."
                self.complain(message, "Remove the value, or mark it assumed.", "known", name)
            elif how != "unknown" and name not in self.figures:
                advice = suggest(name, self.figures, "Give the figure, or mark it unknown.")
                self.complain(f"there is no figure {quote(name)} to mark.", advice, "known", name)

    def check_light(self) -> None:
        named = self.figures.union(self.fields.get("known", ()))
        if (
            self.written.type == "light"
            and "radius" not in named
            and not {"length", "width"} <= named
        ):
            self.complain("a light with no reach.", "Give a radius, or a length and a width.", "id")
