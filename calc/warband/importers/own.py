"""A warband's own file or link as a roster. Its names were matched when it was made."""

from ...rulebook import Rules
from ..meanings import every_pack
from ..parcel import opened
from ..rating import rating
from ..record import Member, type_of
from ..roster import FORMAT, Roster, RosterModel, UnknownName
from ..units import own_skills
from ..warrior import STATS, characteristic, is_left_out
from .draft import RosterError
from .finishing import is_rated
from .values import clean

FILE, LINK = "Wyrdlight file", "Wyrdlight link"
_SHARES = {"whole": 1, "half": 0.5, "none": 0}


def read(text: str, rules: Rules) -> Roster:
    """Return the roster of a file or a link."""
    parcel = opened(text, with_history=False)
    warband = parcel.warband
    models = [_model(rules, each) for each in warband["warriors"]]
    if not models:
        raise RosterError("This warband has no warriors.")
    return {
        "format": FORMAT,
        "name": _shown(warband["name"]),
        "faction": _shown(warband["faction"]),
        "official": warband["official"] or None,
        "gold": warband["gold"],
        "wyrdstone": warband["wyrdstone"],
        "rating": rating(rules, warband),
        "rating_is_complete": all(is_rated(rules, each) for each in models),
        "stash": [_shown(each["name"]) for each in warband["stash"]],
        "source": FILE if parcel.is_whole else LINK,
        "models": models,
        "warnings": [
            f"{_shown(each['name'])} misses the next battle."
            for each in warband["warriors"]
            if each["misses"]
        ],
    }


def _shown(text: str) -> str:
    """A terminal would obey a control character."""
    return text if text.isprintable() else clean(text)


def _model(rules: Rules, member: Member) -> RosterModel:
    race, official = (every_pack(rules).current(member[key]) for key in ("race", "official"))
    held = {"equipment": member["equipment"], "skill": member["skills"]}
    unknown = [
        UnknownName(kind=kind, name=_shown(item["name"]))
        for kind, items in held.items()
        for item in items
        if is_left_out(rules, item)
    ]
    unknown += [] if race else [UnknownName(kind="race", name=_shown(type_of(member)))]
    numbers = {stat: characteristic(member, stat) for stat in STATS}
    return {
        "name": _shown(member["name"]),
        "type": _shown(member["type"]),
        "group": _shown(member["group"]),
        "leader": member["rank"] == "leader",
        "hero": member["rank"] in ("leader", "hero"),
        "hired_sword": member["rank"] == "hired-sword",
        "large": member["large"],
        "counts_as": _SHARES[member["counts"]],
        "race": race["id"] if race else None,
        "official": official["id"] if official else None,
        "profile": {
            stat: (_shown(member["profile"][stat]) or None) if number is None else number
            for stat, number in numbers.items()
        },
        "save": member["save"] or None,
        "experience": member["experience"],
        "equipment": [_shown(each["name"]) for each in member["equipment"]],
        "skills": [_shown(each["name"]) for each in own_skills(member)],
        "rules": [],
        "injuries": list(map(_shown, member["injuries"])),
        "innate": [],
        "ids": {_shown(e["name"]): e["entry"] for of in held.values() for e in of if e["entry"]},
        "unknown": unknown,
    }
