"""BattleScribe's tree of forces and selections, which New Recruit also writes as JSON."""

import re
from collections.abc import Iterator

from ...files.limits import PastLimit
from ...rulebook.text import fold
from .draft import STAT_LABELS, STATS, Draft, RosterError, Warrior
from .fields import Fields
from .limits import MAX_MODELS, MAX_VALUES
from .selections import Upgrades, model_profiles, number, read_stash

_NOT_WARRIORS = {"configuration", "stash"}
_HIRED = {"hiredswords", "hiredsword", "dramatispersonae"}
# A translated export keeps the game data's ids.
_CATEGORIES = {
    "a0fce0bc-02e0-a064-7a39-5b97ff8a9c94": "heroes",
    "f9b08d8e-4922-78d5-78ad-2047bff52dc8": "henchmen",
    "0aea-26b8-980b-28aa": "dramatispersonae",
    "71f7-5ee6-ab09-7fd9": "hiredswords",
    "4852-c4cb-82b0-b7fa": "configuration",
}
_STAT_IDS = (
    "2a0bcc4c-8266-418f-13d6-a6b44def5e92",
    "d5aca8ba-0204-b324-b976-c2b536e09924",
    "5b4d181b-23ae-5ed7-9262-c1d2f79246a8",
    "7f1f0a4d-68dc-b0df-5703-c4d0d91a93b9",
    "54f4796b-dedb-c296-8b1a-ff7f8043293a",
    "3172c8dc-ebe4-0c40-72ab-8fd0076b9442",
    "a6fd52b0-be0a-655e-6314-87b392c9c90e",
    "bf393c37-9d10-fc85-c147-62b1c01a89fe",
    "e234eaea-a02a-2fb7-3e1f-605392aabb89",
)
_STAT_OF = dict(zip(_STAT_IDS, STATS, strict=True))


def read(tree: Fields, source: str) -> Draft:
    """Read every force of a Mordheim roster."""
    rosters = tree.records("roster")
    if len(rosters) != 1:
        raise RosterError(f"The file holds {len(rosters)} rosters. Export one warband to a file.")
    roster = rosters[0]
    # The name decides, since other games have reused Mordheim's game system id.
    game = roster.text("gamesystemname")
    if game and "mordheim" not in fold(game):
        raise RosterError(f"This roster is for {game}, not for Mordheim.")
    forces = list(_below(roster, "forces"))
    faction = forces[0].text("cataloguename") if forces else ""
    draft = Draft(source, roster.text("name"), re.sub(r" \(\d\w?\)$", "", faction))
    for force in forces:
        for selection in force.records("selections"):
            _read_entry(selection, "hiredsword" in fold(force.text("name")), draft)
    if any(warrior.leader for warrior in draft.warriors):
        for warrior in draft.warriors:  # the selection outranks a rule of the same name
            warrior.rules = [rule for rule in warrior.rules if fold(rule) != "leader"]
    return draft


def _below(node: Fields, label: str) -> Iterator[Fields]:
    for child in node.records(label):
        yield child
        yield from _below(child, label)


def _read_entry(entry: Fields, hired_force: bool, draft: Draft) -> None:
    """Read a hero, or a unit and the models in it."""
    title = entry.text("name")
    categories = {
        _CATEGORIES.get(category.text("entryid", "id").lower()) or fold(category.text("name"))
        for category in entry.records("categories")
    }
    if "stash" in {*categories, fold(title)}:
        read_stash(entry, draft)
    if _NOT_WARRIORS & {*categories, fold(title)}:
        return
    inside = list(_below(entry, "selections"))
    # A model with its own profile inside another model is a mount or a pet, bought as kit.
    members = [
        child
        for child in inside
        if _is(child, "model")
        and not (model_profiles(child) and _is(entry, "model") and model_profiles(entry))
    ]
    # The game data counts some beasts by an upgrade that has their unit's name.
    members = members or [
        child for child in inside if _is(entry, "unit") and child.text("name") == title
    ]
    profiles = [profile for node in (entry, *inside) for profile in model_profiles(node)]
    if not (profiles or members or _is(entry, "model") or _is(entry, "unit")):
        draft.warn(f"“{title}” has no profile, so it is not read as a model.")
        return
    if len(members) > MAX_MODELS:
        raise PastLimit("models", MAX_MODELS)
    if len(members) * _shared(entry, set(members)) > MAX_VALUES:
        raise PastLimit("values, counting a unit's own once for each of its models", MAX_VALUES)
    mixed = len({member.text("name") for member in members}) > 1
    for member in members or [entry]:
        name = member.text("customname") or ("" if mixed else entry.text("customname"))
        warrior = Warrior(name, member.text("name") if mixed else title)
        warrior.count = number(member)
        warrior.hired_sword = hired_force or bool(categories & _HIRED)
        warrior.hero = "heroes" in categories
        warrior.has_rank = bool(categories & {"heroes", "henchmen"})
        own = model_profiles(member) or profiles
        if own:
            warrior.stats = _stats(own[0])
        upgrades = Upgrades(warrior, draft, members, own[:1])
        upgrades.read(entry)
        if member is not entry:
            upgrades.read(member)
        draft.add(warrior)


def _shared(node: Fields, members: set[Fields]) -> int:
    """Count the selections that belong to none of a unit's models, and so are read for each."""
    children = node.records("selections")
    return sum(1 + _shared(child, members) for child in children if child not in members)


def _is(selection: Fields, kind: str) -> bool:
    return fold(selection.text("type")) == kind


def _stats(profile: Fields) -> dict[str, str]:
    values = Fields(
        (_STAT_OF.get(stat.text("typeid").lower()) or stat.text("name"), stat.text("text", "value"))
        for stat in profile.records("characteristics")
    )
    return {stat: values.text(*labels) for stat, labels in STAT_LABELS.items()}
