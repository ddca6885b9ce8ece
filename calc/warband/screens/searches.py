"""Draws the long lists that are searched: all gear, skills, injuries, races and warriors."""

from collections.abc import Callable, Iterable

from ...forms.markup import Html, join
from ...rulebook import Rules
from ...rulebook.entries import Entry, Listing
from ...rulebook.kinds import is_list
from ...rulebook.materials import full_name
from ..choices import choice_group, choice_row, entry_row, folded_group
from ..market import house_additions, lists_of, usual_price
from ..official import official_profiles
from ..warrior import TYPES, can_be_held
from .parts import Scene

_GEAR = {"weapon": "Weapons and shields", "equipment": "Armour and equipment", "light": "Lights"}
_ABILITIES = {"skill": "All skills", "spell": "All spells", "trait": "Special rules"}


def _sorted(rules: Rules, kind: str) -> list[Entry]:
    return sorted(rules.of_type(kind), key=lambda each: each["name"].casefold())


def _priced(rules: Rules, entries: Iterable[Entry]) -> list[Html]:
    def row(entry: Entry) -> Html:
        rarity, ban = entry["figures"].get("rarity"), rules.ban_on(entry)
        terms = (str(usual_price(rules, entry)), f"Rare {rarity}" if rarity else "", ban or "")
        detail = " · ".join(filter(None, terms))
        return choice_row(full_name(entry), entry["name"], detail, entry.get("aliases", ()))

    return list(map(row, entries))


def _rows(rules: Rules, entries: Iterable[Entry]) -> list[Html]:
    return [entry_row(rules, each["id"], each) for each in entries]


def _members(rules: Rules, listing: Listing) -> list[Entry]:
    return [entry for each in listing["members"] if (entry := rules.current(each["id"]))]


def _gear(rules: Rules) -> Html:
    kinds = ((title, _priced(rules, _sorted(rules, kind))) for kind, title in _GEAR.items())
    composed = _priced(rules, sorted(rules.composed_weapons(), key=lambda e: len(e["name"])))
    return join(
        (folded_group(title, rows) for title, rows in kinds if rows),
        folded_group("Of a material", composed),
    )


def _abilities(rules: Rules) -> Html:
    return join(
        folded_group(title, _rows(rules, filter(can_be_held, _sorted(rules, kind))))
        for kind, title in _ABILITIES.items()
    )


def _injuries(rules: Rules) -> Html:
    lists = filter(is_list, rules.of_type("list"))
    own = [(each["name"], _members(rules, each)) for each in lists if each.get("injuries")]
    return join(
        (choice_group(name, _rows(rules, held), "at-first") for name, held in own if held),
        choice_group("", _rows(rules, filter(can_be_held, _sorted(rules, "trait"))), "to-a-search"),
    )


def _warriors(rules: Rules) -> Html:
    lists = official_profiles(rules).items()
    return join(folded_group(title, _priced(rules, each)) for title, each in lists)


_LISTS: dict[str, Callable[[Rules], Html]] = {
    "gear": _gear,
    "skills": _abilities,
    "injuries": _injuries,
    "warriors": _warriors,
    "races": lambda rules: choice_group("", _rows(rules, _sorted(rules, "race"))),
}


def search(scene: Scene, kind: str) -> Html:
    """Return a list for the chooser. A warrior's own lists of skills and spells come first."""
    rules, own = scene.rules, []
    if kind == "skills" and scene.members:
        for listing in lists_of(rules, scene.warband, scene.members[0]):
            held = [e for e in _members(rules, listing) if e["type"] in TYPES["skills"]]
            own += [choice_group(listing["name"], _rows(rules, held), "at-first")] if held else []
        if added := house_additions(rules, "skill"):
            own.append(choice_group("House rules", _rows(rules, added), "at-first"))
    return join(own, rules.derived(("search", kind), lambda: _LISTS[kind](rules)))
