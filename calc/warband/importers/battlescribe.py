"""BattleScribe's tree of forces and selections, which New Recruit also writes as JSON."""

import re
from collections.abc import Iterator

from ...files.limits import PastLimit
from ...rulebook.text import fold
from .draft import STAT_LABELS, Draft, RosterError, Warrior
from .fields import Fields
from .limits import MAX_MODELS, MAX_VALUES
from .selections import Upgrades, model_profiles, number

_NOT_WARRIORS = {"configuration", "stash"}
_HIRED = {"hiredswords", "hiredsword", "dramatispersonae"}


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
    categories = {fold(category.text("name")) for category in entry.records("categories")}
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
        (stat.text("name"), stat.text("text", "value"))
        for stat in profile.records("characteristics")
    )
    return {stat: values.text(*labels) for stat, labels in STAT_LABELS.items()}
