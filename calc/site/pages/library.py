"""The rulebook as its pages need it: with every relation between entries both ways."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from markupsafe import Markup

from ...book.campaign import dice_of
from ...book.notes import Notes
from ...book.order import pack_contents
from ...book.passages import SCENARIO_PARTS
from ...book.prose import Prose
from ...book.ruled import rulings_in
from ...book.shown_figures import DOUBTS, typed_figures
from ...forms.markup import rule_address
from ...rulebook import BASE_PACK, Rulebook
from ...rulebook.clauses import atoms_of
from ...rulebook.entries import Entry, WrittenEffect
from ...rulebook.kinds import every_effect, is_profile
from ...rulebook.text import label, show_figure
from ..club import clubs_packs
from ..page import render
from .dice_tables import table_lines
from .warbands import Warbands

T = TypeVar("T")

# Each type of entry, in the order in which lists show them, and its heading there.
KINDS = {
    "warband": "Warbands",
    "step": "After the battle",
    "rule": "Rules",
    "test": "Leadership tests",
    "light": "Lights",
    "table": "Tables",
    "location": "Locations",
    "hazard": "Hazards",
    "scenario": "Scenarios",
    "weapon": "Weapons",
    "equipment": "Equipment",
    "race": "Races",
    "trait": "Special rules",
    "skill": "Skills",
    "profile": "Profiles",
    "hired-sword": "Hired swords",
    "material": "Materials",
    "list": "Lists",
    "spell": "Spells and prayers",
}
_MAY_BE_ONLY_WORDS = ("rule", "trait", "skill", "equipment", "material")


class Grant(NamedTuple):
    """A trait that something has, or a race that has a trait, and on what conditions."""

    entry: Entry
    when: tuple[str, ...] = ()


def grouped(items: Iterable[T], key: Callable[[T], str]) -> defaultdict[str, list[T]]:
    """Gather items under their keys, keeping their order."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def by_name(entries: Iterable[Entry]) -> list[Entry]:
    """Sort entries as a reader looks them up."""
    return sorted(entries, key=lambda entry: entry["name"].casefold())


def is_light(entry: Entry) -> bool:
    """Return whether an entry gives light, as some weapons do too."""
    return bool(
        entry["type"] == "light" or (entry["type"] == "weapon" and "radius" in entry["figures"])
    )


def _alternatives(clause: str) -> list[tuple[str, str]]:
    return [each.partition("=")[::2] for each in clause.split(" or ")]


_IN_EVERY_TEMPLATE = {
    "BASE_PACK": BASE_PACK,
    "DOUBTS": DOUBTS,
    "KINDS": KINDS,
    "SCENARIO_PARTS": SCENARIO_PARTS,
    "dice_of": dice_of,
    "is_light": is_light,
    "label": label,
    "show_figure": show_figure,
    "table_lines": table_lines,
    "typed_figures": typed_figures,
}


class Library:
    """Indexes the rulebook once, so that no page has to look through all of it."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.packs = rulebook.packs
        self.prose = Prose(rulebook)
        self.as_written = Prose(rulebook, rulebook.choose(()))
        self.entries = self.prose.entries
        every = self.entries.values()
        self.of_pack = grouped(every, lambda entry: entry["pack"])
        self.of_topic = grouped(every, lambda entry: entry["topic"])
        self.of_type = grouped(every, lambda entry: entry["type"])
        self.of_race = grouped(filter(is_profile, every), lambda entry: entry.get("race", ""))
        self.rulings = grouped(rulebook.rulings.values(), lambda ruling: ruling["rule"])
        self.examples = grouped(rulebook.examples, lambda example: example["rule"])
        self.notes = Notes(self.prose)
        self.clubs_packs = clubs_packs(rulebook)
        parts = (part for pack in self.packs for part in pack_contents(rulebook, pack))
        self._read = [entry for part in parts for chapter in part.values() for entry in chapter]
        self._places = {entry["id"]: place for place, entry in enumerate(self._read)}
        self.replacements: defaultdict[str, list[Entry]] = defaultdict(list)
        self.referrers: defaultdict[str, list[Entry]] = defaultdict(list)
        self.holders: defaultdict[str, list[Grant]] = defaultdict(list)
        self._granted: defaultdict[str, list[Grant]] = defaultdict(list)
        for entry in every:
            self._relate(entry)
        self._traits = {entry["id"]: self._gather_traits(entry) for entry in every}
        for entry in every:
            for trait, when in self._traits[entry["id"]]:
                self.holders[trait["id"]].append(Grant(entry, when))
        self.warbands = Warbands(self.prose, self.traits)
        effects = [effect for entry in every for effect in self.effects(entry)]
        self._asked_for = {atom.other for effect in effects for atom in atoms_of(effect)}
        self._asked_for |= {
            str(value).partition(".")[0] for effect in effects for value in effect.values()
        }

    def _relate(self, entry: Entry) -> None:
        for old in entry.get("replaces", ()):
            self.replacements[old].append(entry)
        for grant in entry.get("traits", ()):
            self._grant(entry, self.entries[grant["id"]], grant["when"])
        for grant in entry.get("races", ()):
            self._grant(self.entries[grant["id"]], entry, grant["when"])
        for skill in entry.get("skills", ()) if is_profile(entry) else ():
            self._grant(entry, self.entries[skill], [])
        named = self.prose.named(self.texts(entry), entry).union(entry.get("see_also", ()))
        named.update(effect["entry"] for effect in self.effects(entry) if "entry" in effect)
        for other in named - {entry["id"]}:
            self.referrers[other].append(entry)

    def _grant(self, holder: Entry, trait: Entry, when: list[str]) -> None:
        self._granted[holder["id"]].append(Grant(trait, tuple(when)))

    def in_reading_order(self, entries: Iterable[Entry]) -> list[Entry]:
        """Sort entries as their packs are read."""
        return sorted(entries, key=lambda entry: self._places[entry["id"]])

    def neighbour(self, entry: Entry, step: int) -> Entry | None:
        """Return the entry that is read so many places on in the same pack, if there is one."""
        place = self._places[entry["id"]] + step
        found = self._read[place] if 0 <= place < len(self._read) else None
        return found if found and found["pack"] == entry["pack"] else None

    def effects(self, entry: Entry) -> list[WrittenEffect]:
        """Return the effects of an entry and its rows in today's names, whatever its format."""
        return every_effect(self.rulebook.upgraded[entry["id"]])

    def clauses(self, entry: Entry) -> Iterator[str]:
        """Yield the conditions of all an entry's effects."""
        for effect in self.effects(entry):
            yield from effect.get("when", ())
            yield from effect.get("unless", ())

    def texts(self, entry: Entry) -> Iterator[str]:
        """Yield all the running text of an entry's page."""
        yield from (str(entry.get(k)) for k in ("summary", "text", *SCENARIO_PARTS) if k in entry)
        yield from (*entry.get("notes", ()), *entry.get("missing", ()))
        yield from (row["text"] for row in entry.get("rows", ()) if "text" in row)
        yield from (str(cell) for row in entry.get("grid", {}).get("rows", ()) for cell in row)
        for ruling in self.rulings[entry["id"]]:
            yield from (ruling["question"], ruling["reason"])

    def traits(self, entry: Entry) -> list[Grant]:
        """Return an entry's special rules from every pack, and those that come with them."""
        return [grant for grant in self._traits[entry["id"]] if grant.entry["type"] != "race"]

    def kin(self, entry: Entry) -> list[Entry]:
        """Return the races that a race also counts as."""
        return [race for race, _ in self._traits[entry["id"]] if race["type"] == "race"]

    def _gather_traits(self, entry: Entry) -> list[Grant]:
        found: dict[str, Grant] = {}
        waiting = [Grant(entry)]
        for holder, when in waiting:
            for trait, also in self._granted[holder["id"]]:
                if trait["id"] not in found and trait["id"] != entry["id"]:
                    found[trait["id"]] = Grant(trait, when + also)
                    waiting.append(found[trait["id"]])
        return list(found.values())

    def is_only_words(self, entry: Entry) -> bool:
        """Return whether a rule, a skill or an item can change no calculator's answer."""
        return entry["type"] in _MAY_BE_ONLY_WORDS and not any(
            self.effects(each)
            or each.keys() & {"inputs", "calculators", "rows", "modifiers", "replaces", "same_as"}
            or "armour_save" in each["figures"]
            or {each["id"], each["slug"]} & self._asked_for
            for each in (entry, *(grant.entry for grant in self._traits[entry["id"]]))
        )

    def replacing_packs(self, entry: Entry) -> str:
        """Return the packs that put an entry out of force, as ``data-replaced-by`` lists them."""
        return " ".join(dict.fromkeys(new["pack"] for new in self.replacements[entry["id"]]))

    def rulings_on(self, entry: Entry) -> list[str]:
        """Return the rulings that can make an entry play otherwise than its words say."""
        brought = [grant.entry for grant in self.traits(entry)] if entry["type"] == "weapon" else []
        effects = (effect for each in (entry, *brought) for effect in self.effects(each))
        asked = rulings_in([*effects, *entry.get("traits", ())])
        return list(dict.fromkeys([*(each["id"] for each in self.rulings[entry["id"]]), *asked]))

    def departures(self, options: Mapping[str, str]) -> str:
        """Return the condition that any of some rulings has another option than the one given."""
        return " or ".join(
            f"{ruling}={option['id']}"
            for ruling, taken in options.items()
            for option in self.rulebook.rulings[ruling]["options"]
            if option["id"] != taken
        )

    def switched(self, entry: Entry) -> str:
        """Return the condition that a ruling on an entry has left its first option."""
        every = self.rulebook.rulings
        return self.departures({r: every[r]["options"][0]["id"] for r in self.rulings_on(entry)})

    def are_options(self, conditions: Iterable[str]) -> bool:
        """Return whether conditions ask only for options of rulings, which a page can follow."""
        pairs = (pair for clause in conditions for pair in _alternatives(clause))
        return all(ruling in self.rulebook.rulings for ruling, _ in pairs)

    def are_defaults(self, conditions: Iterable[str]) -> bool:
        """Return whether such conditions hold until a reader switches a ruling."""
        default = self.rulebook.default_option
        return all(
            any(default(ruling) == option for ruling, option in _alternatives(clause))
            for clause in conditions
        )

    def render(self, template: str, path: str, /, **values: object) -> Markup:
        """Fill one of the rulebook's templates for the page at ``path``."""
        root = "../" * path.count("/")
        return render(
            f"rulebook/{template}.html",
            library=self,
            prose=self.prose,
            root=root,
            href=lambda entry: root + rule_address(entry["id"]),
            **_IN_EVERY_TEMPLATE,
            **values,
        )
