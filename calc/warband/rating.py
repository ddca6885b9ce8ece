"""A warband's rating, by the figures of the rule that sets it."""

from collections.abc import Iterable

from ..rulebook import Rules
from .record import Member, Warband


def rating(rules: Rules, warband: Warband) -> int:
    """Return a warband's rating."""
    return rating_of(rules, warband["warriors"])


def rating_of(rules: Rules, members: Iterable[Member]) -> int:
    """Return what some warriors add to a rating."""
    every = (rule["figures"] for rule in reversed(rules.of_type("rule")))
    figures = next((each for each in every if "warrior_rating" in each), {})
    total = 0
    for member in members:
        own = own_rating(rules, member["official"])
        usual = figures.get("large_rating" if member["large"] else "warrior_rating", 0)
        total += int(usual) * (member["counts"] != "none") if own is None else own
        total += member["experience"]
        total += sum(own_rating(rules, item["entry"]) or 0 for item in member["equipment"])
    return total


def own_rating(rules: Rules, entry_id: str) -> int | None:
    """Return the rating that an entry states, as a hired sword's or a mount's does."""
    entry = rules.current(entry_id)
    figure = entry["figures"].get("rating") if entry else None
    return figure if isinstance(figure, int) else None
