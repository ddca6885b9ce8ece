"""Founding a warband, and the warriors who join and leave it. Each function returns an event."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from string import ascii_uppercase

from ..effects.traits import brought_by
from ..errors import ChangeError
from ..files.format_check import copied
from ..rulebook import Rules
from ..rulebook.entries import Entry, Profile, WarbandList
from ..rulebook.materials import full_name
from . import limits
from .after import FOR_HIRE, Jot, Jots
from .events import (
    DEAD,
    DISMISSED,
    Change,
    Event,
    add,
    applied,
    event,
    gain,
    join,
    leave,
    lose,
    put,
)
from .figures import veteran_price
from .market import own_gear, profile_of, usual_price, worth
from .prices import Price
from .record import Member, Warband, blank_warband, new_member
from .units import free_name, names_in, title
from .warrior import Rank, entries, from_profile, written_profile


def founded(rules: Rules, official: WarbandList) -> tuple[Warband, list[Event]]:
    """Return a warband with its list's gold, and the hiring of those whom it must have."""
    warband = blank_warband(official["name"])
    gold = int(official["figures"].get("gold", 0))
    warband.update({"faction": official["name"], "official": official["id"], "gold": gold})
    events: list[Event] = []
    for recruit in official["warriors"]:
        if profile := profile_of(rules, recruit["id"]):
            for _ in range(recruit.get("least", 0)):
                events.append(hire(rules, applied(warband, *events), profile))
    return warband, events


def born_with(rules: Rules, member: Member) -> list[Entry]:
    """Return a warrior's race, type and skills, and all that they bring."""
    own = [rules.current(member["race"]), rules.current(member["official"])]
    own += entries(rules, member["skills"])
    return [entry for each in own if each for entry in brought_by(rules, each)]


def recruit(rules: Rules, profile: Profile) -> Member:
    """Return a warrior as it is hired, with its starting experience and its free gear."""
    member = new_member(from_profile(rules, profile))
    member["experience"] = int(profile["figures"].get("experience", 0))
    member["large"] = any(each["slug"] == "large" for each in born_with(rules, member))
    return member


def hire(
    rules: Rules, warband: Warband, profile: Profile, size: int = 1, price: Price | None = None
) -> Event:
    """Hire a hero, a hired sword or a new group of henchmen, each at its own price or this one."""
    fee = usual_price(rules, profile) if price is None else price
    member = recruit(rules, profile)
    # One who stood in for a fallen leader steps down for another of that leader's type.
    stand_ins = [
        each
        for each in warband["warriors"]
        if each["rank"] == member["rank"] == "leader" and not profile.get("hired_sword")
        if (own := profile_of(rules, each["official"])) and not own.get("leader")
    ]
    steps_down = event("", "", (put("rank", "hero", each["id"]) for each in stand_ins))
    warband = applied(warband, steps_down) if stand_ins else warband
    hired = _enlist(warband, member, size, fee.gold * size, fee.shards * size)
    told = f" {title(stand_ins)} steps down as leader." if stand_ins else ""
    return event("hire", hired["text"] + told, [*steps_down["changes"], *hired["changes"]])


def hire_own(warband: Warband, name: str, rank: Rank, gold: int) -> Event:
    """Hire a warrior who is on no list. Its characteristics are still to be filled in."""
    member = new_member(
        {
            "name": name,
            "type": name,
            "rank": rank,
            "large": False,
            "race": "",
            "official": "",
            "profile": written_profile({}),
            "save": 0,
            "equipment": [],
            "skills": [],
        }
    )
    return _enlist(warband, member, 1, gold)


def copy_cost(rules: Rules, warband: Warband, unit: Sequence[Member]) -> tuple[int, list[str]]:
    """Return what `copy` costs at least, and what has no fixed price."""
    return worth(rules, warband, [unit[0]] * len(unit))


def copy(rules: Rules, warband: Warband, unit: Sequence[Member], gold: int | None = None) -> Event:
    """Hire as many again, with the same gear. Those of an official type come with no advances."""
    profile = profile_of(rules, unit[0]["official"])
    member = recruit(rules, profile) if profile else _twin(unit[0])
    member["equipment"] = copied(unit[0]["equipment"])
    member["name"] = member["type"] or unit[0]["group"] or member["name"]
    gold = copy_cost(rules, warband, unit)[0] if gold is None else gold
    return _enlist(warband, member, len(unit), gold)


def veteran_experience(rules: Rules, member: Member) -> int:
    """Return the experience that a recruit to a henchman's group has beyond a raw one's."""
    profile = profile_of(rules, member["official"])
    usual = int(profile["figures"].get("experience", 0)) if profile else 0
    return max(member["experience"] - usual, 0)


def reinforcement_cost(rules: Rules, warband: Warband, member: Member) -> tuple[int, list[str]]:
    """Return what `reinforce` costs at least, and what has no fixed price."""
    gold, open_names = worth(rules, warband, [member])
    return gold + veteran_price(rules) * veteran_experience(rules, member), open_names


def reinforce(rules: Rules, warband: Warband, member: Member, gold: int | None = None) -> Event:
    """Hire one more into a henchman's group, with the group's experience, profile and gear."""
    if member["rank"] != "henchman":
        raise ChangeError(f"{member['name']} is no henchman, and so has no group.")
    _need_room(warband, 1)
    gold = reinforcement_cost(rules, warband, member)[0] if gold is None else gold
    group = member["group"] or _group_name(warband, member["name"])
    twin = _twin(member)
    twin.update({"group": group, "name": free_name(names_in(warband), group, True)})
    changes: list[Change] = [] if member["group"] else [put("group", group, member["id"])]
    changes += [join(twin), add("gold", -gold)]
    return event("hire", f"Hired {twin['name']} for {gold} gc.", changes)


def hire_veteran(rules: Rules, warband: Warband, member: Member, gold: int | None = None) -> Event:
    """As `reinforce`, and take the recruit's experience from what is for hire after the battle."""
    hired = reinforce(rules, warband, member, gold)
    if warband["after"] and (points := veteran_experience(rules, member)):
        taken = Jot(kind=FOR_HIRE, warrior=0, value=-points)
        battle = warband["after"][0]["report"]["battle"]
        hired["changes"].append(Jots(op="jots", battle=battle, jots=[taken]))
    return hired


def dismiss(rules: Rules, members: Sequence[Member]) -> Event:
    """Send warriors away. What was bought for them stays in the stash."""
    changes: list[Change] = []
    for member in members:
        if member["rank"] != "hired-sword":
            changes += _handed_in(rules, member)
    kept = " Their gear is in the stash." if changes else ""
    changes += [leave(each["id"], DISMISSED) for each in members]
    return event("leave", f"Dismissed {title(members)}.{kept}", changes)


def bury(members: Sequence[Member]) -> Event:
    """Record that warriors are dead. Their gear is lost with them."""
    return event("leave", f"{title(members)} died.", [leave(each["id"], DEAD) for each in members])


def _handed_in(rules: Rules, member: Member) -> Iterator[Change]:
    own = own_gear(rules, member).copy()
    for item in member["equipment"]:
        name = next(map(full_name, entries(rules, [item])), "")
        own[name] -= 1
        if own[name] < 0:
            yield lose(item, member["id"])
            yield gain(item)


def _twin(member: Member) -> Member:
    twin = copied(member)
    twin["skills"] = [each for each in twin["skills"] if each["name"] not in twin["injuries"]]
    twin.update({"id": 0, "injuries": [], "misses": 0, "notes": ""})
    return twin


def _need_room(warband: Warband, size: int) -> None:
    if not 0 < size <= limits.MAX_WARRIORS - len(warband["warriors"]):
        raise ChangeError(f"A warband holds from 1 to {limits.MAX_WARRIORS} warriors.")


def _group_name(warband: Warband, name: str) -> str:
    """Later groups of a type have letters, since their henchmen have numbers."""
    taken = {each["group"] for each in warband["warriors"]}
    marks = chain(ascii_uppercase[1:], (f"({number})" for number in count(len(ascii_uppercase))))
    return next(each for each in chain([name], (f"{name} {m}" for m in marks)) if each not in taken)


def _enlist(warband: Warband, member: Member, size: int, gold: int, shards: int = 0) -> Event:
    _need_room(warband, size)
    if shards > warband["wyrdstone"]:
        raise ChangeError(f"That takes {Price(shards=shards)}. The warband has too little.")
    if member["rank"] == "leader" and any(e["rank"] == "leader" for e in warband["warriors"]):
        member["rank"] = "hero"
    group = _group_name(warband, member["name"]) if member["rank"] == "henchman" else ""
    taken, recruits = names_in(warband), list[Member]()
    for _ in range(size):
        name = free_name(taken, group or member["name"], bool(group))
        taken.add(name)
        recruits.append({**copied(member), "name": name, "group": group})
    paid = Price(shards=shards) if shards else f"{gold} gc"
    changes: list[Change] = [*map(join, recruits), add("gold", -gold), add("wyrdstone", -shards)]
    return event("hire", f"Hired {title(recruits)} for {paid}.", changes)
