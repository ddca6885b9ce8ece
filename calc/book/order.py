"""The order in which a pack is read, and in which tonight's packs are read as one."""

from typing import NamedTuple

from ..rulebook import BASE_PACK, Rulebook, Rules
from ..rulebook.entries import Entry
from ..rulebook.text import label
from .limits import MOST_IN_FULL

# What is looked up and not read through, with its heading in a list.
CATALOGUE = {
    "warband": "Warbands",
    "profile": "Warriors",
    "race": "Races",
    "weapon": "Weapons",
    "material": "Materials",
    "equipment": "Equipment",
    "skill": "Skills",
    "trait": "Special rules",
    "spell": "Spells and prayers",
    "list": "Lists",
}
HOUSE_RULES = "House rules"

Chapters = dict[str, list[Entry]]


class Contents(NamedTuple):
    """Entries under their headings: those that are read in full, and those that are listed."""

    chapters: Chapters
    listed: Chapters


def pack_contents(rulebook: Rulebook, pack: str) -> Contents:
    """Return each of a pack's entries once: in its `chapters`, or else under its topic."""
    left = {entry["id"]: entry for entry in rulebook.of_pack[pack]}
    is_large = len(left) > MOST_IN_FULL
    chapters: Chapters = {}
    for chapter in rulebook.packs[pack].get("chapters", ()):
        chapters.setdefault(chapter["title"], []).extend(map(left.pop, chapter["entries"]))
    listed: Chapters = {heading: [] for heading in CATALOGUE.values()}
    for entry in left.values():
        if is_large and entry["type"] in CATALOGUE:
            listed[CATALOGUE[entry["type"]]].append(entry)
        else:
            chapters.setdefault(label(entry["topic"]).capitalize(), []).append(entry)
    for entries in listed.values():
        entries.sort(key=lambda entry: entry["name"].casefold())
    return Contents(_filled(chapters), _filled(listed))


def merged_contents(rules: Rules) -> Contents:
    """Join the chapters of one title. A replacement stands where the rule that it replaces did."""
    chapters: Chapters = {HOUSE_RULES: []}
    listed: Chapters = {}
    seen: set[str] = set()
    for pack in rules.packs:
        own = pack_contents(rules.rulebook, pack)
        chapters = {
            title: chapters.get(title, []) for title in _woven([*chapters], [*own.chapters])
        }
        parts = [(chapters, own.chapters), *[(listed, own.listed)] * (pack != BASE_PACK)]
        for merged, part in parts:
            for title, entries in part.items():
                for entry in filter(None, (rules.current(each["id"]) for each in entries)):
                    if entry["id"] not in seen and not is_switched_off(rules, entry):
                        merged.setdefault(title, []).append(entry)
                        seen.add(entry["id"])
    return Contents(_filled(chapters), listed)


def _woven(titles: list[str], more: list[str]) -> list[str]:
    """Put a pack's new chapters beside those that it shares, or with none, at the end."""
    place = next((titles.index(title) for title in more if title in titles), len(titles))
    for title in more:
        if title not in titles:
            titles.insert(place, title)
        place = titles.index(title) + 1
    return titles


def switch_of(rulebook: Rulebook, entry: Entry) -> str | None:
    """Return the ruling that turns an optional rule off, if it has one."""
    rulings = rulebook.rulings.values() if entry.get("optional") else ()
    own = (each for each in rulings if each["rule"] == entry["id"])
    return next((each["id"] for each in own for o in each["options"] if o["id"] == "off"), None)


def is_switched_off(rules: Rules, entry: Entry) -> bool:
    """Return whether an optional rule is out of use, though its pack is on."""
    switch = switch_of(rules.rulebook, entry)
    return switch is not None and rules.option(switch) == "off"


def _filled(chapters: Chapters) -> Chapters:
    return {title: entries for title, entries in chapters.items() if entries}
