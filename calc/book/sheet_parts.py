"""What goes where on the quick reference."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from ..rulebook import BASE_PACK, Rules
from ..rulebook.entries import Entry
from ..rulebook.kinds import is_list, is_location
from .books import is_changed
from .order import CATALOGUE, HOUSE_RULES, Chapters, is_switched_off, merged_contents, pack_contents
from .passages import Passages

SKILLS = "Skills"
AFTER = "After the battle"
_SCENARIOS = "Scenarios"
_LOCATIONS = "Exploration finds"
_OTHER_CHANGES = "Other changes"
_BETWEEN_BATTLES = ("campaign", "warbands")
# The long lists. The types that `CATALOGUE` has besides are on a warband's roster.
_LONG_LISTS = {
    "weapon": "Specialist weapons",
    "equipment": "Other equipment",
    "material": "Other equipment",
    "skill": "Special skills",
    "trait": "Warriors' special rules",
    "spell": "Spells and prayers",
}
_ON_REQUEST = tuple(dict.fromkeys((_SCENARIOS, AFTER, _LOCATIONS, *_LONG_LISTS.values())))


class Part(NamedTuple):
    """What one tick box puts on the sheet. A chapter with no title follows the part's own."""

    title: str
    chapters: Chapters
    is_default: bool = True


def house_packs(rules: Rules, built_in: Container[str]) -> list[str]:
    """Return the club's and the device's packs, the strongest first, and then the switches."""
    packs = [pack for pack in reversed(rules.packs) if pack != BASE_PACK]
    switches = [
        each for each in packs if each in built_in and "switch" in rules.rulebook.packs[each]
    ]
    return [pack for pack in packs if pack not in built_in] + switches


def house_rules(rules: Rules, pack: str) -> list[Entry]:
    """Return what a house pack adds to tonight's game."""
    chapters = (each for part in pack_contents(rules.rulebook, pack) for each in part.values())
    in_force = (rules.entries.get(entry["id"]) for chapter in chapters for entry in chapter)
    return [each for each in in_force if each and _is_on(rules, each) and not is_left_out(each)]


def parts(passages: Passages, rules: Rules, house: Container[str]) -> list[Part]:
    """Return the parts that follow the house rules: those used in play, and then the others."""
    found: dict[str, Chapters] = {}
    seen: set[str] = set()
    for part, chapter, entry in _places(passages, rules, house):
        is_needed = not is_left_out(entry) or is_changed(passages, rules, entry)
        if entry["id"] not in seen and is_needed and _is_on(rules, entry):
            seen.add(entry["id"])
            found.setdefault(part, {}).setdefault(chapter, []).append(entry)
    if AFTER in found:
        # The sequence itself comes before the rules that only bear on it.
        found[AFTER] = dict(
            sorted(found[AFTER].items(), key=lambda each: each[1][0]["topic"] != "campaign")
        )
    in_play = [Part(title, each) for title, each in found.items() if title not in _ON_REQUEST]
    return in_play + [Part(title, found[title], False) for title in _ON_REQUEST if title in found]


def is_left_out(entry: Entry) -> bool:
    """Return whether its pack says that an entry is of no use in play."""
    return entry.get("sheet") == "never"


def _is_on(rules: Rules, entry: Entry) -> bool:
    return not is_switched_off(rules, entry) and not rules.banned_by(entry)


def _places(
    passages: Passages, rules: Rules, house: Container[str]
) -> Iterator[tuple[str, str, Entry]]:
    """Yield a part, a chapter and an entry. Only the first place of an entry counts."""
    contents = merged_contents(rules)
    for title, entries in (*contents.chapters.items(), *contents.listed.items()):
        for entry in entries:
            # A house rule that replaces another is also given where that one is looked up.
            if entry["pack"] not in house or ("replaces" in entry and title != HOUSE_RULES):
                yield *_place(entry, title), entry
    others = [each for each in rules.entries.values() if each["pack"] == BASE_PACK]
    lists = list(filter(is_list, others))
    for listing in sorted(lists, key=lambda each: each.get("sheet") != "full"):
        for entry in filter(None, (rules.current(each["id"]) for each in listing["members"])):
            if listing.get("sheet") == "full":
                yield (
                    SKILLS if entry["type"] == "skill" else listing["name"],
                    listing["name"],
                    entry,
                )
            elif entry["type"] == "spell":
                yield _LONG_LISTS["spell"], listing["name"], entry
    for spell in (each for each in others if each["type"] == "spell"):
        for trait in filter(None, (rules.current(each["id"]) for each in spell.get("traits", ()))):
            yield _LONG_LISTS["spell"], CATALOGUE["trait"], trait
    others.sort(key=lambda entry: entry["name"].casefold())
    for entry in others:
        if is_changed(passages, rules, entry) and entry["type"] not in _LONG_LISTS:
            yield _OTHER_CHANGES, "", entry
        elif part := _LONG_LISTS.get(entry["type"]):
            is_of_weapons = entry["type"] == "trait" and entry["topic"] == "weapons"
            yield _LONG_LISTS["weapon"] if is_of_weapons else part, "", entry


def _place(entry: Entry, chapter: str) -> tuple[str, str]:
    if is_location(entry):
        return _LOCATIONS, ""
    if entry["topic"] == "scenarios" or entry["type"] == "scenario":
        return _SCENARIOS, ""
    is_of_campaigns = entry["topic"] in _BETWEEN_BATTLES and entry["type"] not in CATALOGUE
    if is_of_campaigns or entry.get("sheet") == "after":
        return AFTER, chapter
    return chapter, ""
