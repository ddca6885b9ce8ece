"""A warband as its roster reads: each hero alone, and henchmen by their groups."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from ..errors import ChangeError
from . import limits
from .events import member_of
from .record import Member, Warband
from .warrior import Item

_ORDER = {"leader": 0, "hero": 1, "hired-sword": 2, "henchman": 3}


def units(warband: Warband) -> list[list[Member]]:
    """Return the leader, the other heroes, the hired swords and then the groups."""
    found: dict[object, list[Member]] = {}
    for member in sorted(warband["warriors"], key=lambda each: _ORDER[each["rank"]]):
        found.setdefault(group_of(member) or member["id"], []).append(member)
    return list(found.values())


def group_of(member: Member) -> str:
    """Return the name of a warrior's group. Only a henchman has one."""
    return member["group"] if member["rank"] == "henchman" else ""


def own_skills(member: Member) -> list[Item]:
    """Return a warrior's skills, spells and rules, without the injuries that stand among them."""
    return [each for each in member["skills"] if each["name"] not in member["injuries"]]


def unit_of(warband: Warband, warrior: int) -> list[Member]:
    """Return a warrior's whole group, or the warrior alone."""
    member = member_of(warband, warrior)
    return next(unit for unit in units(warband) if member in unit)


def chosen(warband: Warband, warriors: Iterable[int], may_be_none: bool = False) -> list[Member]:
    """Return some warriors by their ids, each once."""
    found = [member_of(warband, each) for each in dict.fromkeys(warriors)]
    if not (found or may_be_none):
        raise ChangeError("Choose a warrior.")
    return found


def title(members: Sequence[Member]) -> str:
    """Return what some warriors of one unit are called. With none, it is the stash."""
    if len(members) > 1:
        return f"{members[0]['group'] or members[0]['name']} ×{len(members)}"
    return members[0]["name"] if members else "the stash"


def tallied(lists: Sequence[Sequence[Item]]) -> list[tuple[Item, str]]:
    """Return what some warriors hold, with words for a pair, or for what only some of them have."""
    counts = [Counter(item["name"] for item in each) for each in lists]
    found = []
    for name, item in {item["name"]: item for each in lists for item in each}.items():
        held = [each[name] for each in counts]
        if min(held) != max(held):
            found.append((item, f" ({sum(held)} among {len(held)})"))
        else:
            found.append((item, f" ×{held[0]}" if held[0] > 1 else ""))
    return found


def free_name(taken: Iterable[str], name: str, is_numbered: bool = False) -> str:
    """Return a name that is not taken, with the lowest number that makes it so."""
    used, name = set(taken), name[: limits.MAX_NAME - len(f" {limits.MAX_AMOUNT}")]
    names = (f"{name} {n}" if n > 1 or is_numbered else name for n in count(1))
    return next(each for each in names if each not in used)


def names_in(warband: Warband) -> set[str]:
    """Return the names that a recruit should not be given: those of the latest dead too."""
    return {each["name"] for each in warband["warriors"]} | {e["name"] for e in warband["dead"]}
