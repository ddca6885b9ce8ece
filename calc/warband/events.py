"""What happens to a warband. Today's record is its starting roster with each event applied.

A change is a difference wherever it can be, so that it still holds when an earlier one is undone.
These annotations are the stored format of a log.
"""

from collections.abc import Iterable
from typing import Literal, TypedDict, cast

from ..errors import ChangeError
from ..files.format_check import copied
from .after import AfterChange, change_after
from .record import Departed, Member, Warband
from .warrior import STATS, Id, Item, Name, Stat

# In place of a warrior's id: the warband itself, or its stash.
WARBAND = STASH = 0
DEAD, DISMISSED = "dead", "dismissed"

Tally = Literal["gold", "wyrdstone", "battles", "experience", "misses", "advances"] | Stat
Held = Literal["equipment", "skills", "injuries"]

_SETTABLE = {
    *("name", "faction", "official", "doubts", "notes"),
    *("type", "rank", "large", "race", "save", "group", "counts", "lists"),
}


class Add(TypedDict):
    """Raises or lowers a figure. Only gold may go below nothing."""

    op: Literal["add"]
    warrior: Id
    field: Tally
    by: int


class Put(TypedDict):
    """Sets a field that is no tally, or a characteristic that is no plain number."""

    op: Literal["put"]
    warrior: Id
    field: Name
    value: object


class Hold(TypedDict):
    """Gains or loses one item. An injury with an entry is among the skills too, for the odds."""

    op: Literal["gain", "lose"]
    warrior: Id
    held: Held
    item: Item


class Know(TypedDict):
    """Says which entry a name stands for, wherever a warrior or the stash holds it."""

    op: Literal["know"]
    warrior: Id
    item: Item


class Join(TypedDict):
    """A warrior joins. The store gives an id to one that has none."""

    op: Literal["join"]
    member: Member


class Leave(TypedDict):
    """A warrior goes, with all that it holds. With no ``how``, it is not remembered."""

    op: Literal["leave"]
    warrior: Id
    how: Name


class Fight(TypedDict):
    """Counts a battle, which is refused a second time."""

    op: Literal["fight"]
    battle: Name


Change = Add | Put | Hold | Know | Join | Leave | Fight | AfterChange


class Event(TypedDict):
    """One thing that happened, in words and as changes. The store gives it its ``id``."""

    id: Id
    kind: Name
    text: str
    changes: list[Change]


def event(kind: str, text: str, changes: Iterable[Change]) -> Event:
    """Return an event that is not yet logged."""
    needed = [each for each in changes if each["op"] != "add" or each["by"]]
    return Event(id=0, kind=kind, text=text, changes=needed)


def add(field: Tally, by: int, warrior: int = WARBAND) -> Add:
    """Return a change to a figure: ``add("gold", -10)``, ``add("WS", 1, warrior)``."""
    return Add(op="add", warrior=warrior, field=field, by=by)


def put(field: str, value: object, warrior: int = WARBAND) -> Put:
    """Return a change that sets a field."""
    return Put(op="put", warrior=warrior, field=field, value=value)


def gain(item: Item, warrior: int = STASH, held: Held = "equipment") -> Hold:
    """Return a change that gives an item, a skill or an injury."""
    return Hold(op="gain", warrior=warrior, held=held, item=item)


def lose(item: Item, warrior: int = STASH, held: Held = "equipment") -> Hold:
    """Return a change that takes away an item, a skill or an injury."""
    return Hold(op="lose", warrior=warrior, held=held, item=item)


def join(member: Member) -> Join:
    """Return a change that adds a warrior, beside the rest of its group."""
    return Join(op="join", member=member)


def leave(warrior: int, how: str) -> Leave:
    """Return a change that takes a warrior off the roster: `DEAD`, `DISMISSED` or other words."""
    return Leave(op="leave", warrior=warrior, how=how)


def fight(battle: str) -> Fight:
    """Return a change that counts a battle."""
    return Fight(op="fight", battle=battle)


def member_of(warband: Warband, warrior: int) -> Member:
    """Return a warrior by its id. Raises `ChangeError` if it has gone."""
    for each in warband["warriors"]:
        if each["id"] == warrior:
            return each
    raise ChangeError("That warrior is no longer in the warband.")


def applied(warband: Warband, *events: Event) -> Warband:
    """Return a copy of a warband after some events. Raises `ChangeError` if one cannot happen."""
    result = copied(warband)
    for each in copied(events):
        apply_in_place(result, each)
    return result


def apply_in_place(warband: Warband, happened: Event) -> None:
    """Apply an event, whose parts the warband then shares. An error leaves it half changed."""
    for change in happened["changes"]:
        match change["op"]:
            case "add":
                _add(warband, change)
            case "put":
                _put(warband, change)
            case "gain" | "lose":
                _hold(warband, change)
            case "know":
                _know(warband, change)
            case "join":
                _join(warband, change["member"])
            case "leave":
                _leave(warband, change)
            case "fight":
                _fight(warband, change["battle"])
            case _:
                change_after(warband["after"], change)


def _fields(warband: Warband, change: Add | Put) -> dict[str, object]:
    """Return the record that holds a change's field."""
    member = member_of(warband, change["warrior"]) if change["warrior"] else None
    holder = member["profile"] if member and change["field"] in STATS else member or warband
    if change["field"] not in holder:
        raise ChangeError(f"There is no “{change['field']}” to change.")
    return cast(dict[str, object], holder)


def _add(warband: Warband, change: Add) -> None:
    fields, field = _fields(warband, change), change["field"]
    old = fields[field]
    if not (isinstance(old, int) or (isinstance(old, str) and old.isdecimal())):
        raise ChangeError(f"{field} is not a plain number, so it cannot be raised or lowered.")
    new = int(old) + change["by"]
    if field == "misses":
        # A count-down outlives the injury that it was for, if that is undone.
        new = max(new, 0)
    if new < 0 and field != "gold":
        raise ChangeError(f"That would leave {field} below nothing.")
    fields[field] = str(new) if field in STATS else new


def _put(warband: Warband, change: Put) -> None:
    if change["field"] not in _SETTABLE and change["field"] not in STATS:
        raise ChangeError(f"“{change['field']}” cannot be set.")
    _fields(warband, change)[change["field"]] = change["value"]


def _hold(warband: Warband, change: Hold) -> None:
    item, held, is_gain = change["item"], change["held"], change["op"] == "gain"
    if not change["warrior"]:
        items, owner = warband["stash"], "The stash"
    else:
        member = member_of(warband, change["warrior"])
        items, owner = member["skills" if held == "injuries" else held], member["name"]
        if held == "injuries":
            (_injure if is_gain else _heal)(member, item)
            return
    if is_gain:
        items.append(item)
    elif not _drop(items, item):
        raise ChangeError(f"{owner} has no {item['name']}.")


def _know(warband: Warband, change: Know) -> None:
    member = member_of(warband, change["warrior"]) if change["warrior"] else None
    for item in member["equipment"] + member["skills"] if member else warband["stash"]:
        if item["name"] == change["item"]["name"]:
            item["entry"] = change["item"]["entry"]


def _drop(items: list[Item], item: Item) -> bool:
    # What a name means may have been said, or forgotten, since.
    found = item if item in items else next((i for i in items if i["name"] == item["name"]), None)
    if found:
        items.remove(found)
    return found is not None


def _injure(member: Member, injury: Item) -> None:
    member["injuries"].append(injury["name"])
    if injury["entry"]:
        member["skills"].append(injury)


def _heal(member: Member, injury: Item) -> None:
    name = injury["name"]
    if name not in member["injuries"]:
        raise ChangeError(f"{member['name']} has no {name}.")
    member["injuries"].remove(name)
    _drop(member["skills"], injury)


def _join(warband: Warband, member: Member) -> None:
    warriors, group = warband["warriors"], member["group"]
    mates = [place for place, each in enumerate(warriors, 1) if group and each["group"] == group]
    warriors.insert(max(mates, default=len(warriors)), member)


def _leave(warband: Warband, change: Leave) -> None:
    member = member_of(warband, change["warrior"])
    warband["warriors"].remove(member)
    if change["how"]:
        warband["dead"].append(
            Departed(
                name=member["name"],
                type=member["type"],
                experience=member["experience"],
                how=change["how"],
                battle=warband["battles"],
            )
        )


def _fight(warband: Warband, battle: str) -> None:
    if battle in warband["fought"]:
        raise ChangeError(f"This battle is already in the record of {warband['name']}.")
    warband["fought"].append(battle)
    warband["battles"] += 1
