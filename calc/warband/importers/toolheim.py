"""Toolheim's hand-written YAML."""

import re

from ...rulebook.text import fold
from .draft import STATS, Draft, RosterError, Warrior
from .fields import Fields
from .values import amount, kit, split_count

_HEROES = ("heros", "heroes")
_NOTE = re.compile(r"\[[^\[\]]*xp ?\]|\{[^{}]*\}", re.I)
_EXPERIENCE = re.compile(r"\[([^\[\]]*)xp ?\]", re.I)
_STAT = re.compile(r"(?<![\w(])(ws|bs|ld|sv|[mstwia]) ?[:=]? ?(?=d\d|[^a-z]|$)", re.I | re.A)
_STAT_NAMES = {stat.lower(): stat for stat in (*STATS, "Sv")}


def read(tree: Fields) -> Draft:
    """Read the warband, its heroes and its henchmen."""
    draft = Draft("Toolheim YAML", *_name_and_bracket(tree.text("warband")))
    draft.gold = amount(tree.text("gc", "gold"), "The gold", draft)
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
    heading = entry.text("hero", "group", "name")
    name, kind = _name_and_bracket(heading)
    size = split_count(kind) or ((int(kind), "") if re.fullmatch("[0-9]{1,9}", kind) else None)
    warrior = Warrior(name, size[1] if size else kind)
    if size:
        warrior.count = size[0]
    elif not hero:
        draft.warn(f"{warrior.name} has no size, as in “(3 Warrior)”, and is read as one model.")
    if found := _EXPERIENCE.search(heading):
        warrior.experience = amount(found[1].strip(), f"The experience of {warrior.name}", draft)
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
    return warrior


def _name_and_bracket(heading: str) -> tuple[str, str]:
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
