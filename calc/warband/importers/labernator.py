"""Labernator's three JSON shapes. They differ in their labels, which never clash."""

from collections.abc import Iterator

from .draft import STAT_LABELS, Draft, Warrior
from .fields import Fields
from .values import amount, count, is_nothing, repeated, split_count

_NAME_LABELS = ("name", "weapon", "equipmentname", "rule", "rulename", "spellname", "skillname")
_HIRELING = "2"


def read(tree: Fields) -> Draft:
    """Read ``units`` (one entry a model) or ``warriors`` (one entry a group)."""
    draft = Draft("Labernator JSON", tree.text("name"), tree.text("faction"))
    draft.gold = amount(tree.text("cash"), "The gold", draft)
    draft.wyrdstone = amount(tree.text("treasure"), "The wyrdstone", draft)
    draft.stash = repeated(_things(tree, "stash"))
    for entry in tree.records("units"):
        warrior = _warrior(entry, next(iter(entry.records("stats")), entry), draft)
        warrior.hero = any(entry.values("skilllists"))
        warrior.save = entry.text("armour")
        draft.add(warrior)
    stated = tree.text("bodycount")
    if stated.isdigit() and stated != str(len(draft.warriors)):
        draft.warn(f"The file's bodycount is {stated}, but it lists {len(draft.warriors)} models.")
    for entry in tree.records("warriors"):
        warrior = _warrior(entry, entry, draft)
        warrior.hired_sword = entry.text("hero") == _HIRELING
        warrior.hero = not warrior.hired_sword and entry.flag("hero", warrior.name)
        warrior.equipment += repeated(_things(entry, "armour"))
        draft.add(warrior)
    return draft


def _warrior(entry: Fields, stats: Fields, draft: Draft) -> Warrior:
    warrior = Warrior(entry.text("name"), entry.text("type", "warriortype"))
    warrior.count = count(entry.text("headcount"), f"The head count of {warrior.name}")
    warrior.stats = {stat: stats.text(*labels) for stat, labels in STAT_LABELS.items()}
    experience = entry.text("xp", "experience")
    warrior.experience = amount(experience, f"The experience of {warrior.name}", draft)
    warrior.race = entry.text("ethnicity")
    warrior.large = entry.flag("large", warrior.name)
    warrior.equipment = repeated(
        [*_things(entry, "weapons", "wargear"), *_owned(entry, "equipment")]
    )
    if entry.flag("hasfreedagger", warrior.name):
        warrior.equipment.append("Dagger")
    warrior.skills = repeated([*_owned(entry, "skills"), *_things(entry, "spells")])
    warrior.rules = repeated(_things(entry, "rules"))
    warrior.injuries = repeated(_things(entry, "injuries"))
    return warrior


def _things(entry: Fields, *labels: str) -> Iterator[tuple[int, str]]:
    """Yield how many of each thing there are, whether it is a name or an entry with a name."""
    for value in entry.values(*labels):
        thing = value if isinstance(value, Fields) else Fields([("name", value)])
        name = thing.text(*_NAME_LABELS)
        if not is_nothing(name):
            times, name = split_count(name) or (1, name)
            yield times * count(thing.text("quantity"), f"The quantity of {name}"), name


def _owned(entry: Fields, label: str) -> Iterator[tuple[int, str]]:
    """Yield entries only: a bare name here is a shopping list or a skill table."""
    entries = [value for value in entry.values(label) if isinstance(value, Fields)]
    return _things(Fields([(label, entries)]), label)
