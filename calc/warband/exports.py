"""A warband in other programs' formats. Each is read back, so that what it loses can be said."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from ..errors import WyrdlightError
from ..files.csv_text import write_table
from ..rulebook import Rules
from ..rulebook.kinds import is_weapon
from .armour import save_of, unexplained_save
from .importers import read_roster
from .importers.models import mark_of
from .importers.toolheim import name_and_bracket, read_heading
from .importers.values import listed, split_count
from .meanings import every_pack
from .record import Member, Warband
from .store import imported
from .units import group_of, own_skills, units
from .warrior import STATS, Item, entry_of

_SHARES = {"whole": "", "half": "half", "none": "0"}
_PLAIN_YAML = re.compile(r"[A-Za-z][A-Za-z0-9 ,()\[\]'+-]*[A-Za-z0-9)\]+-]|[0-9]x [A-Za-z ,]+")
_YAML_WORDS = {"yes", "no", "on", "off", "true", "false", "null"}


def _gear(items: Iterable[Item]) -> str:
    counts = Counter(each["name"] for each in items)
    return listed(
        f"{n}x {name}" if n > 1 or split_count(name) else name for name, n in counts.items()
    )


def _skills(member: Member) -> list[str]:
    """A rank and a size are stated apart."""
    return [each["name"] for each in own_skills(member) if not mark_of(each["name"])]


def _race(rules: Rules, member: Member) -> str:
    race = every_pack(rules).current(member["race"])
    return race["name"] if race else ""


def as_csv(rules: Rules, warband: Warband) -> str:
    """Return a table with a row for each model. The first row has the warband's own figures."""
    own: dict[str, object] = {"Warband": warband["name"], "Faction": warband["faction"]}
    own |= {"Warband gold": warband["gold"], "Warband wyrdstone": warband["wyrdstone"]}
    own["Warband stash"] = _gear(warband["stash"])
    rows: list[dict[str, object]] = [
        {
            "Name": member["name"],
            "Type": member["type"],
            "In group": group_of(member),
            "Role": member["rank"].replace("-", " "),
            "Race": _race(rules, member),
            **{stat: member["profile"][stat] for stat in STATS},
            "Save": save_of(rules, member) or "",
            "XP": member["experience"],
            "Equipment": _gear(member["equipment"]),
            "Skills": listed(_skills(member)),
            "Injuries": listed(member["injuries"]),
            "Large": "yes" * member["large"],
            "Counts as": _SHARES[member["counts"]],
        }
        for unit in units(warband)
        for member in unit
    ]
    first, *rest = rows or [{}]
    return write_table([first | own, (first | own).values(), *(row.values() for row in rest)])


def _yaml(fields: dict[str, object]) -> list[str]:
    def written(value: object) -> str:
        if isinstance(value, str) and _PLAIN_YAML.fullmatch(value):
            return json.dumps(value) if value.lower() in _YAML_WORDS else value
        return json.dumps(value, ensure_ascii=False)

    said = ((key, value) for key, value in fields.items() if value != "" and value is not False)
    return [f"{key}: {written(value)}" for key, value in said]


def _tame(text: str) -> str:
    return " ".join(re.sub(r"[()\[\]{}]", " ", text).split())


def _heading(members: Sequence[Member]) -> dict[str, object]:
    first, size = members[0], len(members)
    is_hero, group = first["rank"] != "henchman", group_of(first)
    name, kind = group or first["name"], first["type"]
    count, experience = "" if is_hero else f"{size} ", f"[{first['experience']}XP]"
    heading = f"{name} ({(count + kind).strip()}) {experience}"
    exact: dict[str, object] = {}
    if read_heading(heading) != (name, kind, None if is_hero else size, str(first["experience"])):
        tame = re.sub("[0-9]", "", _tame(kind)).strip()
        heading = f"{_tame(name)} ({count and f'{size}x '}{tame or 'Warrior'}) {experience}"
        exact = {"exact": {"name": name, "type": kind}}
    if group:
        exact["names"] = [each["name"] for each in members]
    return {"hero" if is_hero else "group": heading, **exact}


def _entry(rules: Rules, member: Member) -> dict[str, object]:
    def is_arm(item: Item) -> bool:
        entry = entry_of(every_pack(rules), item)
        return entry is None or (is_weapon(entry) and entry["kind"] != "shield")

    stats = [f"{stat}{member['profile'][stat]}" for stat in STATS if member["profile"][stat]]
    save, is_mount = save_of(rules, member), member["counts"] == "none"
    return {
        "stats": ", ".join([*stats, f"Sv{save}+" if save else "Sv-"]),
        "race": _race(rules, member),
        "weapons": _gear(filter(is_arm, member["equipment"])),
        "armour": _gear(each for each in member["equipment"] if not is_arm(each)),
        "rules": listed(["Leader"] * (member["rank"] == "leader") + _skills(member)),
        "injuries": listed(member["injuries"]),
        "hiredsword": member["rank"] == "hired-sword",
        "large": member["large"],
        "attackanimal": is_mount and member["rank"] == "henchman",
        "countsas": _SHARES[member["counts"]],
    }


def as_toolheim(rules: Rules, warband: Warband) -> str:
    """Return Toolheim's YAML. Those of a group who differ are entries of one name."""
    name, faction = warband["name"], warband["faction"]
    own: dict[str, object] = {"warband": f"{name} ({faction})"}
    if name_and_bracket(f"{name} ({faction})") != (name, faction):
        own = {"warband": f"{_tame(name)} ({_tame(faction)})"}
        own["exact"] = {"name": name, "type": faction}
    own |= {"gc": warband["gold"], "shards": warband["wyrdstone"]}
    sections: dict[str, list[str]] = {"heros": [], "henchmen": []}
    for unit in units(warband):
        alike = groupby(unit, lambda each: (_entry(rules, each), each["type"], each["experience"]))
        for (entry, *_), members in alike:
            first, *rest = _yaml(_heading(list(members)) | entry)
            section = sections["henchmen" if unit[0]["rank"] == "henchman" else "heros"]
            section += [f"  - {first}", *(f"    {line}" for line in rest), ""]
    lines = [*_yaml(own | {"equipment": _gear(warband["stash"])}), ""]
    return "\n".join(lines + [line for key, of in sections.items() for line in (f"{key}:", *of)])


WRITERS: dict[str, Callable[[Rules, Warband], str]] = {"mordheim.yml": as_toolheim, "csv": as_csv}


def _stated(rules: Rules, member: Member) -> dict[str, object]:
    def held(items: Iterable[Item]) -> list[str]:
        found = ((entry_of(every_pack(rules), item), item["name"]) for item in items)
        return sorted(entry["name"] if entry else name for entry, name in found)

    return {
        "name": member["name"],
        "type": member["type"],
        "group": group_of(member),
        "rank": member["rank"],
        "race": _race(rules, member),
        "size": (member["large"], member["counts"]),
        "profile": member["profile"],
        "save": unexplained_save(rules, member),
        "experience": member["experience"],
        "gear": held(member["equipment"]),
        "skills": held(each for each in own_skills(member) if not mark_of(each["name"])),
        "injuries": member["injuries"],
    }


def losses(rules: Rules, warband: Warband, text: str) -> Iterator[str]:
    """Yield each way in which an export, read back, differs from the roster."""
    try:
        back = imported(read_roster(rules.rulebook, text, rules=rules.packs))
    except WyrdlightError as error:
        yield f"It cannot be read back. {error}"
        return
    for field in ("name", "faction", "gold", "wyrdstone"):
        if back[field] != warband[field]:
            yield f"The warband's {field} reads back as “{back[field]}”."
    if Counter(e["name"] for e in back["stash"]) != Counter(e["name"] for e in warband["stash"]):
        yield "The stash reads back differently."
    mine = [member for unit in units(warband) for member in unit]
    if len(mine) != len(back["warriors"]):
        yield f"It reads back with {len(back['warriors'])} warriors."
        return
    for member, twin in zip(mine, back["warriors"], strict=True):
        then, now = _stated(rules, member), _stated(rules, twin)
        if differing := [field for field in then if then[field] != now[field]]:
            yield f"{member['name']} reads back with a change of {', '.join(differing)}."
        if member["misses"]:
            yield f"It does not say that {member['name']} misses a battle."
