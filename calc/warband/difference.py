"""The changes that turn one state of a warband into another, as a new import does."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from .events import Change, Held, Know, add, gain, join, leave, lose, put
from .record import Member, Warband
from .warrior import STATS, Item, Stat


def difference(old: Warband, new: Warband) -> Iterator[Change]:
    """Yield the changes to all that a roster states. Warriors are matched by their ids."""
    yield from _puts(old, new, 0, "faction", "official", "doubts")
    yield add("gold", new["gold"] - old["gold"])
    yield add("wyrdstone", new["wyrdstone"] - old["wyrdstone"])
    yield from _items(old["stash"], new["stash"], 0, "equipment")
    before = {each["id"]: each for each in old["warriors"]}
    staying = {each["id"] for each in new["warriors"]}
    yield from (leave(each, "") for each in before if each not in staying)
    for member in new["warriors"]:
        yield from (
            _member(before[member["id"]], member) if member["id"] in before else [join(member)]
        )


def stat_change(member: Member, stat: Stat, value: str) -> Change:
    """Return the change that makes a characteristic this, as a difference if it can be one."""
    old = member["profile"][stat]
    if old.isdecimal() and value.isdecimal():
        return add(stat, int(value) - int(old), member["id"])
    return put(stat, value, member["id"])


def _puts(
    old: Mapping[str, object], new: Mapping[str, object], warrior: int, *fields: str
) -> Iterator[Change]:
    return (put(each, new[each], warrior) for each in fields if old[each] != new[each])


def _member(old: Member, new: Member) -> Iterator[Change]:
    who = old["id"]
    fields = ("type", "rank", "large", "race", "official", "save", "group", "counts")
    yield from _puts(old, new, who, *fields)
    yield add("experience", new["experience"] - old["experience"], who)
    changed = (stat for stat in STATS if old["profile"][stat] != new["profile"][stat])
    yield from (stat_change(old, stat, new["profile"][stat]) for stat in changed)
    then, now = ([Item(name=name, entry="") for name in each["injuries"]] for each in (old, new))
    yield from _items(then, now, who, "injuries")
    # To lose an injury is to lose its place among the skills too.
    skills = list(old["skills"])
    for name in (Counter(old["injuries"]) - Counter(new["injuries"])).elements():
        if healed := next((each for each in skills if each["name"] == name), None):
            skills.remove(healed)
    yield from _items(skills, new["skills"], who, "skills")
    yield from _items(old["equipment"], new["equipment"], who, "equipment")


def _items(old: Sequence[Item], new: Sequence[Item], who: int, held: Held) -> Iterator[Change]:
    then, now = ({each["name"]: each for each in items} for items in (old, new))
    had, has = (Counter(each["name"] for each in items) for items in (old, new))
    yield from (lose(then[name], who, held) for name in (had - has).elements())
    yield from (gain(now[name], who, held) for name in (has - had).elements())
    for name, item in now.items():
        if then.get(name, item) != item:
            yield Know(op="know", warrior=who, item=item)
