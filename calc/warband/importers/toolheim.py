"""Toolheim's hand-written YAML."""

import re

from ...rulebook.text import fold
from .draft import STATS, Draft, RosterError, Warrior
from .fields import Fields
from .values import amount, clean, gold, kit, share, split_count

_HEROES = ("heros", "heroes")
_NOTE = re.compile(r"\[[^\[\]]*xp ?\]|\{[^{}]*\}", re.I)
_EXPERIENCE = re.compile(r"\[([^\[\]]*)xp ?\]", re.I)
_STAT = re.compile(r"(?<![\w(])(ws|bs|ld|sv|[mstwia]) ?[:=]? ?(?=d\d|[^a-z]|$)", re.I | re.A)
_STAT_NAMES = {stat.lower(): stat for stat in (*STATS, "Sv")}


def read(tree: Fields) -> Draft:
    """Read the warband, its heroes and its henchmen."""
    draft = Draft("Toolheim YAML", *_exact(tree, *name_and_bracket(tree.text("warband"))))
    draft.gold = gold(tree.text("gc", "gold"), draft)
    draft.wyrdstone = amount(tree.text("shards", "wyrdstone"), "The wyrdstone", draft)
    draft.stash = kit(tree.names("equipment", "stash"))
    for label in dict.fromkeys(fold(label) for label, _ in tree.pairs):
        if label not in (*_HEROES, "henchmen") and any(map(_is_warrior, tree.values(label))):
            draft.warn(f"The warriors under “{label}” are not read: only heros and henchmen are.")
    if _is_warrior(tree):
        raise RosterError("A warrior stands outside heros and henchmen. Indent it under one.")
    for entry in tree.records(*_HEROES):
        draft.add(_warrior(entry, draft, hero=True))
    for entry in tree.records("henchmen"):
        draft.add(_warrior(entry, draft, hero=False))
    return draft


def _is_warrior(value: object) -> bool:
    return isinstance(value, Fields) and value.has("hero", "group", "stats")


def _warrior(entry: Fields, draft: Draft, hero: bool) -> Warrior:
    if entry.has("hero") and entry.has("group"):
        raise RosterError(
            f"“{entry.text('hero')}” and “{entry.text('group')}” are one entry. "
            "Start each warrior with a dash."
        )
    name, kind, size, experience = read_heading(entry.text("hero", "group", "name"))
    warrior = Warrior(*_exact(entry, name, kind))
    if size is not None:
        warrior.count = size
    elif not hero:
        draft.warn(f"{warrior.name} has no size, as in “(3 Warrior)”, and is read as one model.")
    warrior.experience = amount(experience, f"The experience of {warrior.name}", draft)
    names = [clean(each) for each in entry.values("names") if isinstance(each, str)]
    if len(names) == warrior.count:
        warrior.names = names
    elif names:
        draft.warn(f"{warrior.name} has not one name for each model, so they are numbered.")
    warrior.race = entry.text("race")
    warrior.stats = _stats(entry, warrior.name, draft)
    warrior.save = warrior.stats.pop("Sv", "")
    warrior.equipment = kit(entry.names("weapons", "armour", "armor", "equipment"))
    warrior.skills = entry.names("skills")
    warrior.rules = entry.names("rules")
    warrior.injuries = entry.names("injuries")
    warrior.large = entry.flag("large", name)
    warrior.hired_sword = entry.flag("hiredsword", name) or entry.flag("dramatispersonae", name)
    if entry.flag("mount", name) or entry.flag("attackanimal", name):
        warrior.counts_as = 0
    else:
        warrior.hero = hero
        warrior.counts_as = share(entry.text("countsas"), name)
    return warrior


def _exact(entry: Fields, name: str, kind: str) -> tuple[str, str]:
    """A name or a type that no heading can hold is given apart."""
    for exact in entry.records("exact"):
        return exact.text("name"), exact.text("type")
    return name, kind


def read_heading(heading: str) -> tuple[str, str, int | None, str]:
    """Return a warrior's name, type, number of models and experience, as far as they are given."""
    name, kind = name_and_bracket(heading)
    size = split_count(kind) or ((int(kind), "") if re.fullmatch("[0-9]{1,9}", kind) else None)
    found = _EXPERIENCE.search(heading)
    experience = found[1].strip() if found else ""
    return (name, size[1], size[0], experience) if size else (name, kind, None, experience)


def name_and_bracket(heading: str) -> tuple[str, str]:
    """Split ``Name {note} (remark) (Type) [12XP]`` into the name and the last round bracket."""
    heading = " ".join(_NOTE.sub(" ", heading).split())
    end = heading.rfind(")")
    depth = 0
    for at in range(end, -1, -1):
        depth += (heading[at] == ")") - (heading[at] == "(")
        if depth == 0:
            return heading[:at].strip(), heading[at + 1 : end].strip()
    return heading, ""


def _stats(entry: Fields, name: str, draft: Draft) -> dict[str, str]:
    _, *pieces = _STAT.split(entry.text("stats"))
    stats: dict[str, str] = {}
    for label, value in zip(pieces[::2], pieces[1::2], strict=True):
        stat = _STAT_NAMES[label.lower()]
        if stat in stats:
            draft.warn(f"{name} has {stat} twice. The first, {stats[stat]}, is used.")
        stats.setdefault(stat, value.strip(" ,;."))
    return stats
