"""The changes to my warbands. Each returns what it did, in words."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, TypedDict, cast

from ..errors import ChangeError
from ..files.format_check import check_fields, checked, copied
from ..files.migrations import FormatError
from ..rulebook import Rules
from ..rulebook.kinds import is_warband
from ..rulebook.text import counted
from . import limits, log, typed
from .difference import difference
from .events import Event, apply_in_place, event, put
from .hiring import founded
from .meanings import give, key_of, meaning_for, understand
from .parcel import opened, text_of
from .record import Kept, Meaning, Warband, apart_from_events, blank_warband, open_kept
from .units import free_name
from .warrior import NO_BEARING, Id, Name

# A deed is ``(rules, warband, **arguments)``. It changes nothing, and returns what happens.
# Its annotations say what its action must hold.
Deeds = Mapping[str, Callable[..., Event | list[Event]]]
Unsaid = Literal["gold", "wyrdstone", "experience"]


class Writing(TypedDict):
    """Lines to add to a log, or to be the ``whole`` of it."""

    whole: bool
    text: str


class Keeper:
    """What is kept, while one action changes it.

    Attributes:
        log: The log of the action's warband, if the page has sent it.
        written: What the logs gain, by their warbands' ids.
        made: The id of the warband that was started or imported.
        dependents: The later events that stand in the way of an undo.
    """

    def __init__(self, kept: Kept, sent_log: str = "") -> None:
        self.kept = kept
        self.log = sent_log
        self.written: dict[str, Writing] = {}
        self.made = 0
        self.dependents: list[Event] = []

    def find(self, warband: int) -> Warband:
        """Return a warband by its id."""
        for each in self.kept["warbands"]:
            if each["id"] == warband:
                return each
        raise ChangeError("That warband is not on this device.")

    def new_id(self) -> int:
        """Return an id that nothing on the device has had."""
        self.kept["last_id"] += 1
        return self.kept["last_id"]

    def add(self, warband: Warband) -> None:
        """Keep a new warband, under a name and with ids of its own."""
        for warrior in warband["warriors"]:
            warrior["id"] = self.new_id()
        self.shelve(warband)
        warband["name"] = self.free_name(warband, warband["name"])

    def shelve(self, warband: Warband) -> None:
        """Give a warband an id, and the first place in the list."""
        if len(self.kept["warbands"]) >= limits.MAX_WARBANDS:
            raise ChangeError(f"At most {limits.MAX_WARBANDS} warbands are kept. Remove one first.")
        self.made = warband["id"] = self.new_id()
        self.kept["warbands"].insert(0, warband)

    def free_name(self, warband: Warband, name: str) -> str:
        """Return a name for a warband that no other has."""
        return free_name((e["name"] for e in self.kept["warbands"] if e is not warband), name)

    def write(self, warband: Warband, events: Iterable[Event]) -> str:
        """Give some events and their recruits ids, apply them and log them."""
        said = []
        for each in map(copied, events):
            if each["kind"] == "correct" and not each["changes"]:
                continue
            is_first = not warband["logged"]
            blank = Writing(whole=is_first, text=log.first_line(warband) if is_first else "")
            writing = self.written.setdefault(str(warband["id"]), blank)
            warband["logged"] += 1
            for change in each["changes"]:
                if change["op"] == "join" and not change["member"]["id"]:
                    change["member"]["id"] = self.new_id()
            # The log finds an event by how its line starts.
            rest = {name: value for name, value in each.items() if name != "id"}
            writing["text"] += log.line({"id": warband["logged"], **rest})
            apply_in_place(warband, each)
            said.append(each["text"])
        return " ".join(said)


def start(rules: Rules, keeper: Keeper, official: Name = "") -> str:
    """Start a warband from an official list, or with nothing."""
    warband, events = blank_warband("Warband"), list[Event]()
    if (found := rules.current(official)) and is_warband(found):
        warband, events = founded(rules, found)
    elif official:
        raise ChangeError("That list is not in the rules that are on.")
    keeper.add(warband)
    return f"Started {warband['name']}. {keeper.write(warband, events)}".strip()


def keep(
    rules: Rules,
    keeper: Keeper,
    warband: Warband,
    unsaid: list[Unsaid],
    name: Name = "",
    leader: Name = "",
    replaces: Id = 0,
) -> str:
    """Keep an imported warband, or bring the one named or an earlier import of it up to date."""
    warband["name"] = name.strip() or warband["name"]
    understand(rules, warband, keeper.kept["meanings"])
    for place, warrior in enumerate(warband["warriors"] if leader else ()):
        if str(place) == leader or warrior["rank"] == "leader":
            warrior["rank"] = "leader" if str(place) == leader else "hero"
    same = (each for each in keeper.kept["warbands"] if _is_earlier(each, warband))
    old = keeper.find(replaces) if replaces else next(same, None)
    size = counted(len(warband["warriors"]), "warrior")
    if not old:
        keeper.add(warband)
        return f"Kept {warband['name']}: {size}."
    keeper.made = old["id"]
    _carry_over(old, warband, unsaid)
    text = f"Updated {old['name']} from a roster: {size}."
    return keeper.write(old, [event("import", text, difference(old, warband))])


def _is_earlier(old: Warband, new: Warband) -> bool:
    """A name is not enough: many files give none, and two players may choose the same."""
    then, now = ({warrior["name"] for warrior in each["warriors"]} for each in (old, new))
    is_namesake = (old["name"], old["faction"]) == (new["name"], new["faction"])
    return is_namesake and 2 * len(then & now) > len(then)


def _carry_over(old: Warband, new: Warband, unsaid: list[Unsaid]) -> None:
    """A warrior keeps its id by its name, and a figure that the file leaves out stays as it is."""
    waiting = list(old["warriors"])
    for warrior in new["warriors"]:
        if earlier := next((each for each in waiting if each["name"] == warrior["name"]), None):
            waiting.remove(earlier)
            warrior["id"] = earlier["id"]
            if "experience" in unsaid:
                warrior["experience"] = earlier["experience"]
    for field in unsaid:
        if field != "experience":
            new[field] = old[field]


def stamp(rules: Rules, keeper: Keeper, warband: Id, mark: Name) -> str:
    """Give a warband that is about to be sent the mark by which its copies will know each other."""
    passport = keeper.find(warband)["passport"]
    passport["mark"] = passport["mark"] or mark
    return ""


def receive(rules: Rules, keeper: Keeper, replaces: Id, text: str = "", base64: str = "") -> str:
    """Keep what a link or a file holds, or put it in another's place, where a battle finds it."""
    parcel = opened(text_of(text, base64))
    warband, warbands = parcel.warband, keeper.kept["warbands"]
    keeper.kept["last_id"] = max(keeper.kept["last_id"], parcel.last_id)
    warband["origin"] = ""
    if replaces:
        old = keeper.find(replaces)
        keeper.made = warband["id"] = replaces
        warband["origin"] = old["origin"]
        # A link does not say which battles are recorded, and none may be recorded twice.
        warband["fought"] = warband["fought"] if parcel.is_whole else old["fought"]
        warbands[warbands.index(old)] = warband
    else:
        keeper.shelve(warband)
    keeper.written[str(warband["id"])] = Writing(whole=True, text=parcel.log)
    name = keeper.free_name(warband, warband["name"].strip() or "Warband")
    if not parcel.log:
        warband["name"] = name
    elif name != warband["name"]:
        rename(rules, keeper, warband["id"], name)
    sent = max(warband["passport"]["sent"], 1)
    warband["passport"].update({"sent": sent, "logged": warband["logged"]})
    size = counted(len(warband["warriors"]), "warrior")
    return f"{'Updated' if replaces else 'Kept'} {name}: {size}."


def rename(rules: Rules, keeper: Keeper, warband: Id, value: Name) -> str:
    """Name a warband."""
    found = keeper.find(warband)
    name = keeper.free_name(found, typed.name("name", value))
    return keeper.write(
        found, [event("correct", f"The warband is now {name}.", [put("name", name)])]
    )


def remove(rules: Rules, keeper: Keeper, warband: Id) -> str:
    """Forget a warband, and its history."""
    found = keeper.find(warband)
    keeper.kept["warbands"].remove(found)
    keeper.written[str(warband)] = Writing(whole=True, text="")
    return f"Removed {found['name']}."


def undo(rules: Rules, keeper: Keeper, warband: Id, event: Id, also: list[Id]) -> str:
    """Undo any event, unless later ones rest on it that are not those named in ``also``."""
    found, undone = keeper.find(warband), log.without(keeper.log, event)
    if [each["id"] for each in undone.dependents] != also and undone.dependents:
        keeper.dependents = [undone.event, *undone.dependents]
        return ""
    found.update(cast(Warband, {**undone.warband, **apart_from_events(found)}))
    keeper.written[str(warband)] = Writing(whole=True, text=undone.log)
    more = len(undone.dependents)
    later = f" So {'is' if more == 1 else 'are'} {counted(more, 'later event')}." if more else ""
    return f"Undone: {undone.event['text']}{later}"


def mean(rules: Rules, keeper: Keeper, meaning: Meaning) -> str:
    """Remember what a name means, for these warbands and all later ones. No entry forgets it."""
    kept, key, entry = keeper.kept, key_of(meaning), meaning["entry"]
    kept["meanings"] = [each for each in kept["meanings"] if key_of(each) != key]
    kept["meanings"] += [meaning] if entry else []
    now = "passed over from now on" if entry == NO_BEARING else "known from now on"
    said = f"“{meaning['name']}” is {now if entry else 'unknown again'}."
    for warband in kept["warbands"]:
        doubts = [e for e in warband["doubts"] if key_of(meaning_for(warband, e, "")) == key]
        if doubts:
            understood = copied(warband)
            for doubt in doubts:
                give(rules, understood, doubt, entry)
            keeper.write(warband, [event("meaning", said, difference(warband, understood))])
    return said


# An action's annotations say what it must hold.
_ACTIONS: dict[str, Callable[..., str]] = {
    each.__name__: each for each in (start, keep, stamp, receive, rename, remove, undo, mean)
}


def apply(rules: Rules, keeper: Keeper, action: dict[str, object], deeds: Deeds) -> str:
    """Carry out the action that ``do`` names, with the rest as its arguments."""
    name = str(action.get("do"))
    arguments = {key: value for key, value in action.items() if key not in ("do", "op")}
    try:
        if name in deeds:
            warband = keeper.find(checked(arguments.pop("warband", None), int, "warband"))
            done = deeds[name](rules, warband, **_checked(deeds[name], arguments, name))
            said = keeper.write(warband, done if isinstance(done, list) else [done])
        elif name in _ACTIONS:
            said = _ACTIONS[name](rules, keeper, **_checked(_ACTIONS[name], arguments, name))
        else:
            raise FormatError(f'there is no action "{name[:40]}"')
        open_kept(keeper.kept)
    except FormatError as error:
        raise ChangeError(f"That cannot be done: {error}.") from None
    return said


def _checked(
    function: Callable[..., object], arguments: dict[str, object], place: str
) -> dict[str, object]:
    """Return an action's arguments, held to the annotations after the first two."""
    fields = dict(list(function.__annotations__.items())[2:-1])
    defaults = cast(tuple[object, ...], getattr(function, "__defaults__", None) or ())
    given = dict(zip(reversed(fields), reversed(defaults), strict=False)) | arguments
    check_fields(given, fields, place)
    return given
