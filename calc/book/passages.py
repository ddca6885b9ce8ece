"""An entry as it reads in a book: its figures, its words, its tables and its rulings."""

import re
from collections.abc import Container, Iterable, Iterator

from ..forms.markup import Child, Html, join, rule_address, rule_link, tag
from ..rulebook import BASE_PACK
from ..rulebook.entries import Entry, Grant, Ruling
from ..rulebook.kinds import is_list, is_profile, is_warband
from ..rulebook.text import FIGURE, label, percent, show_figure
from .figures import TYPED, typed_names
from .notes import Notes, holds
from .order import switch_of
from .prose import Prose
from .ruled import RuledTable, table_rulings
from .shown_figures import typed_figures
from .versions import Options, Version, versions

SCENARIO_PARTS = {
    "objective": "Objective",
    "scenery": "Scenery",
    "deployment": "Deployment",
    "victory": "Victory",
}
# The fields that a book shows and the browser's rulebook lacks.
LONG_FIELDS = ("text", "grid")
_CHARACTERISTICS = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
# A summary is left out when the text has this share of its words, and all its figures.
_REPEATED = 0.7
_WORD = re.compile(r"\w+")


def anchor(entry_id: str) -> str:
    """Return the id of an entry's place in a book."""
    return entry_id.replace("/", "--")


class Passages:
    """Writes entries for the game of its `Prose`, or with none, for a page that follows any.

    Args:
        root: Leads to the top of the site.
    """

    def __init__(self, notes: Notes, prose: Prose, root: str) -> None:
        self.notes, self.prose, self.root = notes, prose, root
        self.rulebook, self.entries = prose.rulebook, prose.entries
        self._rulings: dict[str, list[Ruling]] = {}
        for ruling in self.rulebook.rulings.values():
            self._rulings.setdefault(ruling["rule"], []).append(ruling)

    def passage(self, entry: Entry, in_the_book: Container[str], is_whole: bool = True) -> Html:
        """Write an entry. A special rule that the book lacks is given with whatever has it."""
        entry = self.entries[entry["id"]]
        name = tag("a", entry["name"], href=self.root + rule_address(entry["id"]), data_direct=True)
        return tag(
            "section",
            tag("h3", name, self._marks(entry), **self._standing(entry)),
            self.notes.of(entry["id"], self.root),
            self.figures(entry),
            self._body(entry, in_the_book) if is_whole else self._summary(entry),
            (self.ruling(each) for each in self.rulings_on(entry)),
            id=anchor(entry["id"]),
            class_="wl-passage",
        )

    def only_if(self, when: Iterable[str], element: str, *children: Child, **more: object) -> Html:
        """Write an element that holds under some options of rulings."""
        conditions = list(when)
        is_so = holds(self.prose.game, conditions)
        if self.prose.rules or not conditions:
            return tag(element, *children, **more) if is_so else Html()
        return tag(element, *children, **more, data_option=",".join(conditions), hidden=not is_so)

    def link(self, entry_id: str) -> Html:
        """Link to an entry by its name."""
        heir = self.prose.rules and self.prose.rules.current(entry_id)
        entry = heir or self.entries[entry_id]
        return rule_link(self.root, entry["id"], entry["name"])

    def _standing(self, entry: Entry) -> dict[str, str]:
        """Return what a page needs to mark an entry as replaced tonight."""
        changes = () if self.prose.rules else self.notes.changes.get(entry["id"], ())
        packs = " ".join(each["pack"] for each in changes if each["kind"] == "replaced")
        return {"data_pack": entry["pack"], "data_replaced_by": packs} if packs else {}

    def _marks(self, entry: Entry) -> Iterator[Html]:
        rules, packs = self.prose.rules, self.rulebook.packs
        if rules and entry["pack"] != BASE_PACK:
            yield join(" ", tag("small", packs[entry["pack"]]["title"], class_="wl-source"))
        marks = ["optional"] * entry.get("optional", False)
        for old in map(self.entries.__getitem__, entry.get("replaces", ())):
            is_base = old["pack"] == BASE_PACK
            whose = "the base game" if is_base else packs[old["pack"]]["title"]
            name = "rule" if old["name"] == entry["name"] else old["name"]
            marks.append(f"replaces {whose}'s {name}")
        for mark in marks:
            yield join(" ", tag("small", mark, class_="wl-badge"))

    def figures(self, entry: Entry, element: str = "p") -> Html | None:
        """Write the figures that head an entry, in a line."""
        figures = [
            self.only_if(
                each.when,
                "span",
                f"{each.label} ",
                tag("b", each.value),
                f" ({each.known}) " if each.known else " ",
            )
            for each in typed_figures(self.prose, entry)
        ]
        return tag(element, figures, class_="wl-line-of-figures") if any(figures) else None

    def _summary(self, entry: Entry) -> Html:
        return tag("p", self.prose.inline(entry["summary"], entry, self.root))

    def _body(self, entry: Entry, in_the_book: Container[str]) -> Iterator[Child]:
        prose, root = self.prose, self.root
        if not self.figures_say_it(entry) and not repeats(entry.get("text", ""), entry["summary"]):
            yield self._summary(entry)
        yield self.profile(entry)
        yield prose.blocks(entry.get("text", ""), entry, root, "h4")
        yield self.scenario(entry)
        yield self.tables(entry)
        yield self.relations(entry, in_the_book)
        for gap in entry.get("missing", ()):
            said = tag("b", "Not in the source."), " ", prose.inline(gap, entry, root)
            yield tag("p", said, class_="wl-aside")
        for doubt in entry.get("review", ()):
            yield tag("p", tag("b", "Draft, still to be checked."), " ", doubt, class_="wl-aside")

    def figures_say_it(self, entry: Entry) -> bool:
        """Return whether an entry's summary says no more than the figures that head it."""
        names = [name for name in typed_names(entry) if name in entry["figures"]]
        heading = " ".join(f"{TYPED[name].label} {{{name}}}" for name in names)
        return repeats(heading, entry["summary"], 1)

    def profile(self, entry: Entry) -> Html | None:
        """Write a warrior's characteristics."""
        if not is_profile(entry):
            return None
        line = [show_figure(entry["profile"].get(name, "–")) for name in _CHARACTERISTICS]
        return _table(_CHARACTERISTICS, [[tag("td", each) for each in line]], "wl-numbers")

    def scenario(self, entry: Entry) -> Iterator[Child]:
        """Write the parts of a scenario."""
        for key, title in SCENARIO_PARTS.items():
            if key in entry:
                yield tag("h4", title)
                yield self.prose.blocks(str(entry.get(key)), entry, self.root, "h4")

    def relations(
        self, entry: Entry, in_the_book: Container[str], element: str = "p"
    ) -> Iterator[Child]:
        """Write what an entry has, and who has it."""
        grants = entry.get("traits", [])
        apart = [each for each in grants if each["id"] not in in_the_book]
        yield self.granted("Special rules", [each for each in grants if each not in apart], element)
        for grant in apart:
            trait = (self.prose.rules and self.prose.rules.current(grant["id"])) or None
            trait = trait or self.entries[grant["id"]]
            says = self.prose.unlinked(trait["summary"], trait)
            yield self._if_granted(grant, element, self.link(trait["id"]), after=(": ", says, " "))
        yield self.granted("Who has it", entry.get("races", []), element)
        if is_profile(entry):
            held = entry.get("race"), *entry.get("skills", ()), *entry.get("equipment", ())
            yield self.granted("Has", [{"id": key} for key in held if key in self.entries], element)
        elif is_warband(entry):
            yield self.granted(
                "Warriors", [{"id": each["id"]} for each in entry["warriors"]], element
            )
        elif is_list(entry):
            yield self.granted(
                "On the list", [{"id": each["id"]} for each in entry["members"]], element
            )

    def granted(self, heading: str, grants: list[Grant], element: str = "p") -> Html | None:
        """Write the names of what is granted, or of those to whom."""
        names = [self._if_granted(each, "span", self.link(each["id"]), ". ") for each in grants]
        return tag(element, tag("i", f"{heading}:"), " ", names) if any(names) else None

    def _if_granted(self, grant: Grant, element: str, name: Html, after: Child) -> Html:
        when = grant.get("when", [])
        names = (pair.partition("=")[0] for clause in when for pair in clause.split(" or "))
        if all(each in self.rulebook.rulings for each in names):
            return self.only_if(when, element, name, after)
        return tag(element, name, " in some cases", after)

    def tables(self, entry: Entry, *, has_chances: bool = True) -> Iterator[Html]:
        """Write an entry's dice table, die, chart and grid."""
        prose = self.prose
        if "rows" in entry:
            for each in self._dice_tables(entry, has_chances):
                yield self.only_if(each.when, "div", each.value)
        if "die" in entry:
            faces = ", ".join(label(show_figure(face)) for face in entry["die"]["faces"])
            yield tag("p", tag("i", "Faces:"), f" {faces}.")
        if chart := entry.get("chart"):
            rows = [
                [tag("th", str(n), scope="row"), *(tag("td", str(c or "–")) for c in cells)]
                for n, cells in enumerate(chart["cells"], 1)
            ]
            caption = f"{chart['rows']} down the side, {chart['columns']} along the top."
            across = ["", *(str(n) for n in range(1, len(rows[0])))]
            yield _table(across, rows, "wl-numbers wl-chart", caption)
        if grid := entry.get("grid"):
            columns = [prose.plain(str(each), entry) for each in grid["columns"]]
            rows = [
                [
                    tag("td", prose.inline(str(cell), entry, self.root), data_label=column)
                    for cell, column in zip(cells, columns, strict=False)
                ]
                for cells in grid["rows"]
            ]
            is_wordy = any(len(str(cell)) > 12 for cells in grid["rows"] for cell in cells)
            kind = "wl-stack" * (len(columns) > (3 if is_wordy else 7))
            yield _table(columns, rows, "wl-numbers" if "lookup" in entry else kind)

    def _dice_tables(self, entry: Entry, has_chances: bool) -> list[Version[Html]]:
        def written(options: Options) -> Html:
            table = RuledTable(self.rulebook, entry, options, self.prose.rules)
            rows = [
                [
                    tag("th", line.roll.replace("-", "–"), scope="row"),
                    tag("td", self._result(entry, line.row)),
                    *[tag("td", percent(chance))] * has_chances,
                ]
                for line, chance in zip(table.lines, table.chances(), strict=True)
            ]
            return _table((entry["dice"], "Result", *["Chance"] * has_chances), rows, "wl-dice")

        if self.prose.rules:
            return [Version({}, written({}))]
        return versions(self.rulebook, table_rulings(self.rulebook, entry), written)

    def _result(self, entry: Entry, place: int) -> Html:
        row = entry["rows"][place]
        unnamed = "" if "text" in row else label(row.get("outcome", "")).capitalize()
        name = self.prose.unlinked(row.get("name", unnamed), entry, row)
        text = self.prose.inline(row.get("text", ""), entry, self.root, row)
        return join(
            (tag("b", name, "." if text and name[-1] not in ".!?…" else ""), " ") if name else None,
            text,
        )

    def rulings_on(self, entry: Entry) -> list[Ruling]:
        """Return an entry's rulings. In one game, an optional rule's switch goes without saying."""
        rules, every = self.prose.rules, self._rulings.get(entry["id"], [])
        if rules is None:
            return [each for each in every if each["pack"] == entry["pack"]]
        switch = switch_of(self.rulebook, entry)
        return [
            each
            for each in every
            if each["pack"] in rules.packs
            and not (each["id"] == switch and len(each["options"]) < 3)
        ]

    def ruling(self, ruling: Ruling) -> Html:
        """Write a ruling's question with the answer that is in force."""
        entry, first = self.entries[ruling["rule"]], ruling["options"][0]
        return join(
            self.only_if(
                [f"{ruling['id']}={option['id']}"],
                "p",
                tag("b", "Ruling." if option is first else "Ruling, switched."),
                f" {self.prose.plain(ruling['question'], entry)} ",
                tag("i", self.prose.unlinked(option["text"], entry)),
                class_="wl-aside" if option is first else "wl-change",
            )
            for option in ruling["options"]
        )


def repeats(text: str, summary: str, share: float = _REPEATED) -> bool:
    """Return whether a text makes its summary needless."""
    words, said = _WORD.findall(summary.lower()), set(_WORD.findall(text.lower()))
    figures = [{found["name"] for found in FIGURE.finditer(each)} for each in (summary, text)]
    is_said = sum(word in said for word in words) >= share * len(words)
    return bool(text) and is_said and figures[0] <= figures[1]


def _table(headings: Iterable[str], rows: list[list[Html]], kind: str, caption: str = "") -> Html:
    top = (tag("th", each, scope="col") if each else tag("td") for each in headings)
    return tag(
        "table",
        tag("caption", caption) if caption else None,
        tag("thead", tag("tr", top)),
        tag("tbody", (tag("tr", cells) for cells in rows)),
        class_=f"wl-table {kind}".strip(),
    )
