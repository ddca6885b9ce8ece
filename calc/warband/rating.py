"""A warband's rating, by the figures of the rule that sets it."""

from collections.abc import Iterable

from ..rulebook import Rules
from ..rulebook.entries import Profile
from ..rulebook.text import fold
from .meanings import every_pack
from .record import Member, Warband, type_of
from .warrior import type_name


def rating(rules: Rules, warband: Warband) -> int:
    """Return a warband's rating."""
    return rating_of(rules, warband["warriors"])


def shown_rating(rules: Rules, warband: Warband) -> str:
    """Return a warband's rating, with a plus sign if it is incomplete."""
    return f"{rating(rules, warband)}{'+' * bool(unrated(rules, warband['warriors']))}"


def rating_of(rules: Rules, members: Iterable[Member]) -> int:
    """Return what some warriors add to a rating."""
    every = (rule["figures"] for rule in reversed(rules.of_type("rule")))
    figures = next((each for each in every if "warrior_rating" in each), {})
    total = 0
    for member in members:
        own = _members_own(rules, member)
        usual = figures.get("large_rating" if member["large"] else "warrior_rating", 0)
        total += int(usual) * (member["counts"] != "none") if own is None else own
        total += member["experience"]
        total += sum(_stated(rules, item["entry"]) or 0 for item in member["equipment"])
    return total


def unrated(rules: Rules, members: Iterable[Member]) -> str:
    """Say which hired swords have no known rating of their own, if any."""
    hired = (each for each in members if each["rank"] == "hired-sword")
    names = ", ".join(each["name"] for each in hired if _members_own(rules, each) is None)
    return names and (
        f"The rating is incomplete: it counts {names} as an ordinary warrior, "
        "since no hired sword of that type is known."
    )


def hired_as(rules: Rules, member: Member) -> Profile | None:
    """Return the profile that a hired sword's type names."""
    if member["rank"] != "hired-sword":
        return None

    # A warband's own hero may have the same title, so only the hired swords are asked.
    def by_name() -> dict[str, Profile]:
        hired = (each for each in every_pack(rules).of_type("profile") if each.get("hired_sword"))
        return {fold(n): e for e in hired for n in (type_name(e), *e.get("aliases", ()))}

    return rules.derived("hired swords by name", by_name).get(fold(type_of(member)))


def _members_own(rules: Rules, member: Member) -> int | None:
    own = _stated(rules, member["official"])
    if own is None and (profile := hired_as(rules, member)):
        return _stated(rules, profile["id"])
    return own


def _stated(rules: Rules, entry_id: str) -> int | None:
    """A hired sword or a mount states its rating, and keeps it while its pack is off."""
    entry = rules.current(entry_id) or rules.patched.get(entry_id)
    figure = entry["figures"].get("rating") if entry else None
    return figure if isinstance(figure, int) else None
