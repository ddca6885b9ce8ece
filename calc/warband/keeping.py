"""The changes to my warbands. Each returns what it did, in words."""

from collections.abc import Callable, Mapping
from typing import cast

from ..errors import ChangeError
from ..files.format_check import check_fields, checked
from ..files.migrations import FormatError
from ..rulebook import Rules
from ..rulebook.text import counted
from . import limits
from .events import Event
from .log import Written, write
from .meanings import give, key_of, meaning_for, understand
from .record import Kept, Meaning, Warband, open_kept
from .warrior import NO_BEARING, Id, Name

# A deed is ``(rules, warband, **arguments)``. It changes nothing, and returns what happens.
# Its annotations say what its action must hold.
Deeds = Mapping[str, Callable[..., Event | list[Event]]]


def keep(
    rules: Rules, kept: Kept, warband: Warband, name: Name = "", leader: Name = "", replaces: Id = 0
) -> str:
    """Keep an imported warband, in place of the one named or of an earlier import of itself."""
    warband["name"] = name.strip() or warband["name"]
    understand(rules, warband, kept["meanings"])
    if leader:
        _crown(warband, leader)
    same = (each for each in kept["warbands"] if _is_earlier(each, warband))
    old = _find(kept, replaces) if replaces else next(same, None)
    # A warrior keeps its id through a new import, by its name.
    ids: dict[str, list[int]] = {}
    for warrior in old["warriors"] if old else ():
        ids.setdefault(warrior["name"], []).append(warrior["id"])
    for warrior in warband["warriors"]:
        earlier = ids.get(warrior["name"])
        warrior["id"] = earlier.pop(0) if earlier else _new_id(kept)
    size = counted(len(warband["warriors"]), "warrior")
    if old:
        warband.update({"id": old["id"], "name": old["name"]})
        old.update(warband)
        return f"Updated {old['name']}: {size}."
    if len(kept["warbands"]) >= limits.MAX_WARBANDS:
        raise ChangeError(f"At most {limits.MAX_WARBANDS} warbands are kept. Remove one first.")
    warband.update({"id": _new_id(kept), "name": _free_name(kept, warband["name"])})
    kept["warbands"].insert(0, warband)
    return f"Kept {warband['name']}: {size}."


def _is_earlier(old: Warband, new: Warband) -> bool:
    """A name is not enough: many files give none, and two players may choose the same."""
    then, now = ({warrior["name"] for warrior in each["warriors"]} for each in (old, new))
    is_namesake = (old["name"], old["faction"]) == (new["name"], new["faction"])
    return is_namesake and 2 * len(then & now) > len(then)


def _new_id(kept: Kept) -> int:
    kept["last_id"] += 1
    return kept["last_id"]


def _free_name(kept: Kept, name: str) -> str:
    taken = {each["name"] for each in kept["warbands"]}
    names = (name, *(f"{name} {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)


def _find(kept: Kept, warband: int) -> Warband:
    for each in kept["warbands"]:
        if each["id"] == warband:
            return each
    raise ChangeError("That warband has been removed.")


def _crown(warband: Warband, place: str) -> None:
    for index, warrior in enumerate(warband["warriors"]):
        if str(index) == place:
            warrior["rank"] = "leader"
        elif warrior["rank"] == "leader":
            warrior["rank"] = "hero"


def rename(rules: Rules, kept: Kept, warband: Id, value: Name) -> str:
    """Name a warband."""
    found = _find(kept, warband)
    if not value.strip():
        raise ChangeError("A warband needs a name.")
    if value.strip() != found["name"]:
        found["name"] = _free_name(kept, value.strip())
    return f"The warband is now {found['name']}."


def set_leader(rules: Rules, kept: Kept, warband: Id, value: Name) -> str:
    """Say who leads, by the warrior's place in the list."""
    found = _find(kept, warband)
    _crown(found, value)
    leaders = (each["name"] for each in found["warriors"] if each["rank"] == "leader")
    return f"{next(leaders, 'Nobody')} leads {found['name']}."


def remove(rules: Rules, kept: Kept, warband: Id) -> str:
    """Forget a warband."""
    found = _find(kept, warband)
    kept["warbands"].remove(found)
    return f"Removed {found['name']}."


def mean(rules: Rules, kept: Kept, meaning: Meaning) -> str:
    """Remember what a name means, for these warbands and all later ones. No entry forgets it."""
    key = key_of(meaning)
    kept["meanings"] = [each for each in kept["meanings"] if key_of(each) != key]
    kept["meanings"] += [meaning] if meaning["entry"] else []
    for warband in kept["warbands"]:
        for doubt in warband["doubts"]:
            if key_of(meaning_for(warband, doubt, "")) == key:
                give(rules, warband, doubt, meaning["entry"])
    name = meaning["name"]
    if meaning["entry"] == NO_BEARING:
        return f"“{name}” is passed over from now on."
    return f"“{name}” is known from now on." if meaning["entry"] else f"“{name}” is unknown again."


# An action's annotations say what it must hold.
_ACTIONS: dict[str, Callable[..., str]] = {
    "keep": keep,
    "rename": rename,
    "leader": set_leader,
    "remove": remove,
    "mean": mean,
}


def apply(
    rules: Rules, kept: Kept, action: dict[str, object], deeds: Deeds, written: Written
) -> str:
    """Carry out the action that ``do`` names, with the rest as its arguments."""
    name = str(action.get("do"))
    arguments = {key: value for key, value in action.items() if key not in ("do", "op")}
    try:
        if name in deeds:
            warband = _find(kept, checked(arguments.pop("warband", None), int, "warband"))
            done = deeds[name](rules, warband, **_checked(deeds[name], arguments, name, 2))
            events = done if isinstance(done, list) else [done]
            write(kept, warband, events, written)
            said = " ".join(each["text"] for each in events)
        elif name in _ACTIONS:
            said = _ACTIONS[name](rules, kept, **_checked(_ACTIONS[name], arguments, name, 2))
        else:
            raise FormatError(f'there is no action "{name[:40]}"')
        open_kept(kept)
    except FormatError as error:
        raise ChangeError(f"That cannot be done: {error}.") from None
    return said


def _checked(
    function: Callable[..., object], arguments: dict[str, object], place: str, supplied: int
) -> dict[str, object]:
    """Return an action's arguments, held to the annotations of all but the first parameters."""
    fields = dict(list(function.__annotations__.items())[supplied:-1])
    defaults = cast(tuple[object, ...], getattr(function, "__defaults__", None) or ())
    given = dict(zip(reversed(fields), reversed(defaults), strict=False)) | arguments
    check_fields(given, fields, place)
    return given
