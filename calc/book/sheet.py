"""The quick reference: tonight's rules in brief, as parts that the reader ticks."""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import groupby

from ..forms.markup import Child, Html, join, tag
from ..rulebook import BASE_PACK, Rules
from ..rulebook.clauses import atoms_of, read_operand
from ..rulebook.entries import Entry, WrittenEffect
from ..rulebook.kinds import is_weapon
from ..rulebook.steps import TABLE
from ..rulebook.text import show_figure
from .books import in_force
from .changes import options_for
from .notes import counting, holds
from .order import HOUSE_RULES
from .passages import Passages, repeats
from .ruled import rulings_in
from .sheet_parts import AFTER, Part, house_packs, house_rules, is_left_out, parts
from .shown_figures import DOUBTS
from .weapon_tables import WeaponRow, WeaponTable, weapon_table

_RULINGS = "Rulings at their defaults"
# A chapter with this share of its entries from one pack names that pack once.
_MOSTLY = 0.7


def has_text_on_the_sheet(entry: Entry) -> bool:
    """Return whether a summary is too little. A table's text has its dice and its modifiers."""
    is_table = bool(entry.keys() & {"rows", "chart", "grid", "lookup"})
    return is_table or entry.get("sheet") in ("full", "after")


def quick_reference(passages: Passages, rules: Rules, built_in: Container[str]) -> Html:
    """Write every part, with the tick boxes that ``quick-reference.js`` follows."""
    house = house_packs(rules, built_in)
    every = parts(passages, rules, house)
    own = {pack: house_rules(rules, pack) for pack in house}
    given = [entry for part in every if part.is_default for entry in _entries(part)]
    writer = _Writer(passages, rules, [*given, *(e for each in own.values() for e in each)])
    written: list[tuple[str, bool, Child]] = []
    if house:
        written.append((HOUSE_RULES, True, [writer.house_pack(*each) for each in own.items()]))
    written += [(part.title, part.is_default, writer.part(part)) for part in every]
    written.append((_RULINGS, False, writer.default_rulings()))
    boxes, links, sections = [], [], []
    for number, (title, is_on, body) in enumerate(written, 1):
        box = tag("input", type="checkbox", value=title, checked=is_on)
        boxes.append(tag("label", box, title, class_="wl-check"))
        link = tag("a", title, href=f"#part-{number}")
        links.append(tag("li", link, data_part=title, hidden=not is_on))
        heading = tag("h2", title, id=f"part-{number}")
        sections.append(tag("section", heading, body, data_part=title, hidden=not is_on))
    left_off = ", ".join(title for title, is_on, _ in written if not is_on)
    return join(
        tag(
            "details",
            tag("summary", "Choose its parts"),
            tag("fieldset", tag("legend", "Tonight's game stays as it is"), boxes, data_parts=True),
            class_="wl-no-print wl-needs-js",
        ),
        tag(
            "details",
            tag("summary", "Go to a part"),
            tag("ul", links),
            class_="wl-sheet-contents wl-no-print",
        ),
        tag(
            "div",
            tag(
                "header",
                tag("p", "Quick reference", class_="wl-sheet-title"),
                in_force(rules),
                tag("p", tag("i", "Left off: "), tag("span", left_off), ".", data_left_off=True),
            ),
            sections,
            class_="wl-sheet",
        ),
    )


def _entries(part: Part) -> list[Entry]:
    return [entry for chapter in part.chapters.values() for entry in chapter]


def _first_paragraph(blocks: Html) -> tuple[Html, Html]:
    """Split off the words that can run on from a name."""
    if not blocks.startswith("<p>"):
        return Html(), blocks
    first, _, rest = blocks.removeprefix("<p>").partition("</p>")
    return Html(first), Html(rest)


class _Writer:
    """Writes entries as lines. ``in_play`` are those of the parts that start ticked."""

    def __init__(self, passages: Passages, rules: Rules, in_play: list[Entry]) -> None:
        self._passages, self._prose, self._rules = passages, passages.prose, rules
        self._in_play = list({entry["id"]: entry for entry in in_play}.values())
        self._given = {entry["id"] for entry in in_play}
        self._modifiers = [
            (entry, effect)
            for entry in self._in_play
            for effect in self._effects(entry)
            if "roll" in effect and "add" in effect
        ]

    def _effects(self, entry: Entry) -> list[WrittenEffect]:
        return self._rules.rulebook.upgraded[entry["id"]].get("effects", [])

    def part(self, part: Part) -> Html:
        """Write a part. A special rule that it lacks is given with whatever has it."""
        usual = self._given
        self._given = usual | {entry["id"] for entry in _entries(part)}
        written = join(self._chapters(part))
        self._given = usual
        return written

    def _chapters(self, part: Part) -> Iterator[Child]:
        for title, entries in part.chapters.items():
            yield tag("h3", title) if title not in ("", part.title) else None
            packs = Counter(entry["pack"] for entry in entries)
            [(usual, count)] = packs.most_common(1)
            usual = usual if count >= _MOSTLY * len(entries) else BASE_PACK
            if usual != BASE_PACK:
                but = ", unless marked" * (len(packs) > 1)
                source = self._rules.rulebook.packs[usual]["title"]
                yield tag("p", f"From {source}{but}.", class_="wl-source")
            yield self._lines(entries, part.title == AFTER, usual)

    def house_pack(self, pack: str, entries: list[Entry]) -> Html:
        """Write all of a pack's words, and its new figures for entries in any part."""
        figures: dict[str, dict[str, None]] = {}
        for key, every in self._passages.notes.changes.items():
            for change in counting(self._rules, key, every) if key in self._rules.entries else ():
                if change["pack"] == pack and change["sets"]:
                    figures.setdefault(self._prose.entries[key]["name"], {})[change["text"]] = None
        said = [
            tag("p", tag("b", f"{name}."), " ", " ".join(each)) for name, each in figures.items()
        ]
        about = self._rules.rulebook.packs[pack]
        lines = join(self._lines(entries, is_whole=True, under=pack), said)
        return join(tag("h3", about["title"]), lines or tag("p", about["summary"]))

    def default_rulings(self) -> Iterator[Html]:
        for entry in self._in_play:
            for ruling in self._passages.rulings_on(entry):
                option = ruling["options"][0]
                if self._rules.option(ruling["id"]) == option["id"]:
                    question = self._prose.unlinked(ruling["question"], entry)
                    answer = tag("i", self._prose.unlinked(option["text"], entry))
                    yield tag("p", tag("b", f"{entry['name']}."), " ", question, " ", answer)

    def _lines(self, entries: list[Entry], is_whole: bool, under: str) -> Iterator[Html]:
        """Write entries, the weapons last and as tables. Those not of ``under`` name their pack."""
        current = [self._prose.entries[entry["id"]] for entry in entries]
        weapons = sorted(filter(is_weapon, current), key=lambda weapon: weapon["kind"])
        for entry in current:
            if not is_weapon(entry) or entry["kind"] == "shield":
                name = tag("b", self._passages.link(entry["id"]), ".")
                figures = self._passages.figures(entry, "span")
                yield tag("div", self._entry(entry, is_whole, under, join(name, " ", figures)))
        for kind, alike in groupby(weapons, lambda weapon: weapon["kind"]):
            if kind != "shield":
                yield self._weapons(weapon_table(self._prose, kind, list(alike)), is_whole, under)

    def _entry(self, entry: Entry, is_whole: bool, under: str, lead: Html) -> Html:
        passages, prose, root = self._passages, self._prose, self._passages.root
        text = entry.get("text", "") if is_whole or has_text_on_the_sheet(entry) else ""
        opening, rest = (
            prose.inline(entry["summary"], entry, root),
            prose.blocks(text, entry, root, "h4"),
        )
        if repeats(text, entry["summary"]) or passages.figures_say_it(entry):
            opening, rest = _first_paragraph(rest)
        traits = [each for each in entry.get("traits", ()) if self._is_worth_naming(each["id"])]
        bans = [prose.entries[key]["name"] for key in entry.get("bans", ())]
        source = self._rules.rulebook.packs[entry["pack"]]["title"]
        first = join(
            lead,
            (opening, " ") if opening else None,
            (tag("i", "Bans:"), f" {', '.join(bans)}. ") if bans else None,
            passages.relations({**entry, "traits": traits}, self._given, "span"),
            tag("small", source, class_="wl-source") if entry["pack"] != under else None,
        )
        return join(
            tag("p", first) if first else None,
            self._changes(entry),
            passages.profile(entry),
            rest,
            passages.scenario(entry),
            self._modified_by(entry),
            passages.tables(entry, has_chances=False),
            self._rulings(entry),
            (
                tag("p", tag("b", "Draft, still to be checked."), " ", doubt)
                for doubt in entry.get("review", ())
            ),
        )

    def _is_worth_naming(self, key: str) -> bool:
        return key in self._given or not is_left_out(self._prose.entries[key])

    def _changes(self, entry: Entry) -> Iterator[Html]:
        notes = self._passages.notes
        every = counting(self._rules, entry["id"], notes.changes.get(entry["id"], ()))
        # A special rule says what is inherited once, for all who have it.
        told = (each for each in every if each["kind"] not in ("replaced", "inherited"))
        for lead, alike in groupby(told, lambda change: change["lead"]):
            words = [(" ", notes.words(change, self._passages.root)) for change in alike]
            yield tag("p", tag("b", f"{lead}."), words, class_="wl-change")

    def _rulings(self, entry: Entry) -> Iterator[Html]:
        """Write those that are switched, and those that say which roll takes a modifier."""
        own = (each for each in self._effects(entry) if each.get("roll") == TABLE.name)
        of_modifiers = rulings_in(each for each in own if "add" in each)
        for ruling in self._passages.rulings_on(entry):
            is_switched = self._rules.option(ruling["id"]) != ruling["options"][0]["id"]
            if is_switched or ruling["id"] in of_modifiers:
                yield self._passages.ruling(ruling)

    def _modified_by(self, table: Entry) -> Html | None:
        """Name the other rules on the sheet that add to the roll on a table."""
        if "rows" not in table:
            return None
        roles = (each["use"] for each in self._effects(table) if "use" in each)
        rolls = {role.removesuffix("-table") for role in roles}
        said: dict[str, None] = {}
        for entry, effect in self._modifiers:
            named = {atom.other for atom in atoms_of(effect) if atom.name == "hazard"}
            is_named = effect["roll"] == TABLE.name and named & {table["slug"], table["id"]}
            counts = holds(self._rules, options_for(self._rules.rulebook, effect))
            if (is_named or effect["roll"] in rolls) and counts and entry["id"] != table["id"]:
                said[f"{entry['name']}{self._amount(entry, effect)}"] = None
        return tag("p", tag("i", "Modified by:"), f" {', '.join(said)}.") if said else None

    def _amount(self, entry: Entry, effect: WrittenEffect) -> str:
        entries = self._prose.entries
        value = read_operand(effect["add"], entries[entry["id"]], entries).value
        return f" ({show_figure(value, '+')})" if isinstance(value, int) else ""

    def _weapons(self, table: WeaponTable, is_whole: bool, under: str) -> Html:
        key: dict[str, str] = {}
        rows = []
        for row in table.rows:
            words = self._entry(row.entry, is_whole, under, Html())
            name = tag("th", self._passages.link(row.entry["id"]), scope="rowgroup")
            more = tag("tr", tag("td", words, colspan=len(row.cells) + 1)) if words else None
            rows.append(tag("tbody", tag("tr", name, self._cells(row, key)), more))
        top = tag("tr", (tag("th", each, scope="col") for each in ("Weapon", *table.columns)))
        meanings = ["Save is the change to the enemy's save."] * ("Save" in table.columns)
        meanings += [f"({mark}) {meaning}." for mark, meaning in key.items()]
        return join(
            tag("table", tag("thead", top), rows, class_="wl-table wl-sheet-weapons"),
            tag("p", tag("i", " ".join(meanings))) if meanings else None,
        )

    def _cells(self, row: WeaponRow, key: dict[str, str]) -> Iterator[Html]:
        """Write a weapon's figures, and add the marks that they take to ``key``."""
        for versions in row.cells:
            figure = next(each for each in versions if holds(self._rules, each.when))
            marks = [DOUBTS[figure.known]] if figure.known not in ("", "unknown") else []
            if row.save_is_total and "save" in figure.label:
                marks.append(("t", "includes the modifier for Strength"))
            key.update(marks)
            yield tag("td", figure.value, (tag("i", f" ({mark})") for mark, _ in marks))
