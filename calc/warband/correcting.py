"""Corrections by hand. Each function returns an event, or refuses what was typed."""

from collections.abc import Sequence
from typing import Literal, get_args

from ..dice import SIDES
from ..errors import InputError
from ..rulebook import Rules
from ..rulebook.campaign import lasting_changes
from ..rulebook.text import show_figure
from . import limits, typed
from .difference import stat_change
from .events import Change, Event, Held, add, event, gain, lose, put
from .market import profile_of
from .record import Member, Warband, Weight
from .units import free_name, title
from .warrior import STATS, Item, Rank, Stat, characteristic, entry_of

WarbandField = Literal["gold", "wyrdstone", "battles", "notes", "official"]
Tallied = Literal["experience", "misses", "advances"]
WarriorField = (
    Literal["name", "type", "rank", "race", "save", "large", "counts", "notes"] | Tallied | Stat
)

_QUOTED = 80
_CALLED = {"misses": "Battles to miss", "advances": "Advances taken", "counts": "Counts as"}


def called(field: str) -> str:
    """Return a field's label."""
    return field if field in STATS else _CALLED.get(field, field.capitalize())


def correct_warband(rules: Rules, warband: Warband, field: WarbandField, value: str) -> Event:
    """Set one of the warband's own figures."""
    if field == "notes":
        return event("correct", "Changed the warband's notes.", [put(field, _notes(value))])
    if field == "official":
        found = rules.find("warband", value)
        followed = f"the list of the {found['name']}" if found else "no list"
        text = f"The warband follows {followed}."
        return event("correct", text, [put(field, found["id"] if found else "")])
    least = -limits.MAX_AMOUNT if field == "gold" else 0
    new, old = typed.whole(field, called(field), value, limits.MAX_AMOUNT, least), warband[field]
    return event("correct", f"{called(field)} from {old} to {new}.", [add(field, new - old)])


def correct(
    rules: Rules, warband: Warband, members: Sequence[Member], field: WarriorField, value: str
) -> Event:
    """Set one field of a warrior, or of all of a group."""
    changes: list[Change]
    shown: object
    if field == "name":
        return _rename(warband, members, typed.name(field, value))
    if field == "rank" and value == "leader":
        return crown(warband, members[0])
    if field == "experience" or field == "misses" or field == "advances":
        shown = number = typed.whole(field, called(field), value, limits.MAX_NUMBER)
        changes = [add(field, number - each[field], each["id"]) for each in members]
    elif stat := next((each for each in STATS if each == field), None):
        written = typed.characteristic(rules, stat, value)
        shown, changes = written or "unknown", [stat_change(e, stat, written) for e in members]
    else:
        new, shown = _setting(rules, field, value)
        changes = [put(field, new, each["id"]) for each in members]
    return event("correct", f"{title(members)}: {called(field)} set to {shown}.", changes)


def _setting(rules: Rules, field: str, value: str) -> tuple[object, object]:
    """Return a field's new value, and words for it."""
    match field:
        case "race":
            race = rules.find("race", value)
            return (race["id"], race["name"]) if race else ("", "unknown")
        case "save":
            save = typed.whole(field, "A save", value.strip().removesuffix("+") or "0", SIDES)
            return save, f"{save}+" if save else "that of its gear"
        case "large":
            return value == "yes", value
        case "notes":
            return _notes(value), f"“{value.strip()[:_QUOTED]}”"
        case "type":
            return (typed.name(field, value),) * 2
    choices = get_args(Rank if field == "rank" else Weight)
    if value not in choices:
        raise InputError(field, f"Choose one of {', '.join(choices)}.")
    return value, value.replace("-", " ")


def _notes(value: str) -> str:
    if len(value) > limits.MAX_NOTES:
        raise InputError("notes", f"Notes hold up to {limits.MAX_NOTES:,} characters.")
    return value.strip()


def _rename(warband: Warband, members: Sequence[Member], name: str) -> Event:
    text = f"{title(members)} is now called {name}."
    if len(members) == 1:
        return event("correct", text, [put("name", name, members[0]["id"])])
    others = [each for each in warband["warriors"] if each not in members]
    if any(each["group"] == name for each in others):
        raise InputError("name", "Another group has that name.")
    changes, taken = (
        [put("group", name, each["id"]) for each in members],
        {e["name"] for e in others},
    )
    # A henchman who has a name of its own keeps it.
    for each in members:
        if each["name"].rstrip("0123456789 ") == each["group"].rstrip("0123456789 "):
            taken.add(numbered := free_name(taken, name, True))
            changes.append(put("name", numbered, each["id"]))
    return event("correct", text, changes)


def crown(warband: Warband, leader: Member) -> Event:
    """Make a warrior the leader, in place of any other."""
    others = (e for e in warband["warriors"] if e["rank"] == "leader" and e is not leader)
    changes = [*(put("rank", "hero", e["id"]) for e in others), put("rank", "leader", leader["id"])]
    return event("correct", f"{leader['name']} leads {warband['name']}.", changes)


def learn(rules: Rules, members: Sequence[Member], held: Held, item: Item) -> Event:
    """Give some warriors a skill, a spell or an injury."""
    changes = [gain(item, each["id"], held) for each in members]
    harm, told = _harm(rules, members, item, 1) if held == "injuries" else ([], "")
    return event("correct", f"{title(members)} now has {item['name']}{told}.", [*changes, *harm])


def unlearn(rules: Rules, members: Sequence[Member], held: Held, item: Item) -> Event:
    """Take a skill, a spell or an injury from those of some warriors who have it."""

    def has(member: Member) -> bool:
        names = member["injuries"] if held == "injuries" else [e["name"] for e in member[held]]
        return item["name"] in names

    having = list(filter(has, members))
    changes = [lose(item, each["id"], held) for each in having]
    cure, told = _harm(rules, having, item, -1) if held == "injuries" else ([], "")
    text = f"{title(members)} no longer has {item['name']}{told}."
    return event("correct", text, [*changes, *cure])


def _harm(
    rules: Rules, members: Sequence[Member], injury: Item, sign: int
) -> tuple[list[Change], str]:
    """Return what an injury does to characteristics, or with -1 its cure, and words for that."""
    entry, changes, told = entry_of(rules, injury), list[Change](), list[str]()
    amounts = lasting_changes(rules, entry) if entry else {}
    for member in members:
        profile = profile_of(rules, member["official"])
        for stat in filter(amounts.__contains__, STATS):
            now = characteristic(member, stat)
            # A type that never had a characteristic lost none of it.
            if now is None or (not now and profile and profile["profile"].get(stat) == 0):
                continue
            if by := max(amounts[stat] * sign, -now):
                changes.append(add(stat, by, member["id"]))
                told.append(f"{show_figure(by, '+')} {stat}, now {now + by}")
    return changes, f": {'; '.join(dict.fromkeys(told))}" * bool(told)
