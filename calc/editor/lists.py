"""The lists of entries that a form opens to search, as ``chooser.js`` takes them."""

from collections.abc import Callable

from ..forms.markup import Html, join, tag
from ..packs.schema import ENTRY_TYPES
from ..rulebook import BASE_PACK, Rules
from ..rulebook.entries import Entry
from ..rulebook.text import plain
from .desk import Desk
from .kinds import figures_of

_TAKEN = ("weapon", "equipment", "light", "material", "skill", "spell", "profile")
_AMONG: dict[str, Callable[[Entry], bool]] = {
    "any": lambda entry: True,
    "figures": lambda entry: bool(figures_of(entry)),
    "tables": lambda entry: "rows" in entry and "dice" in entry,
    "bans": lambda entry: entry["type"] in _TAKEN,
    "weapons": lambda entry: entry["type"] in ("weapon", "material"),
    "qualities": lambda entry: entry["type"] in ("race", "skill", "trait", "equipment"),
}
_TITLES = {kind: key.capitalize() for key, kind in ENTRY_TYPES.items()}
_TITLES |= {"profile": "Warriors", "trait": "Special rules"}


def entry_list(desk: Desk, among: str) -> Html:
    """Return a list by type. What is off tonight comes last, and what is replaced not at all."""
    rules = desk.without if among in ("any", "figures", "tables", "bans") else desk.rules
    packs = rules.rulebook.packs
    groups: dict[str, list[Entry]] = {kind: [] for kind in _TITLES}
    for entry in filter(_AMONG[among], rules.patched.values()):
        is_off = entry["pack"] not in rules.packs
        if entry["id"] in rules.entries or (is_off and "switch" not in packs[entry["pack"]]):
            groups[entry["type"]].append(entry)

    def group(title: str, entries: list[Entry]) -> Html:
        entries.sort(key=lambda each: (each["pack"] not in rules.packs, each["name"].casefold()))
        rows = (_row(rules, each, among) for each in entries)
        return tag("details", tag("summary", title), rows, data_group=title)

    return join(group(_TITLES[kind], entries) for kind, entries in groups.items() if entries)


def _row(rules: Rules, entry: Entry, among: str) -> Html:
    # A ban on the original reaches each version of it, whichever packs are on.
    originals = (rules.patched[key] for key in entry.get("replaces", ()) if among == "bans")
    choice = next((each for each in originals if each["name"] == entry["name"]), entry)["id"]
    said = plain(entry["summary"], entry, rules.patched)
    if entry["pack"] != BASE_PACK:
        off = "" if entry["pack"] in rules.packs else ", off tonight"
        said = f"{rules.rulebook.packs[entry['pack']]['title']}{off}. {said}"
    words = " ".join((entry["name"], *entry.get("aliases", ())))
    small = tag("small", said)
    return tag("button", entry["name"], small, type="button", data_choice=choice, data_words=words)
