"""A warband's rating, by the figures of the rule that sets it."""

from collections.abc import Sequence

from ...rulebook import Rules
from ..roster import RosterModel


def rating_of(rules: Rules, models: Sequence[RosterModel]) -> tuple[int, bool]:
    """Return the rating, and whether all that it needs is known. If not, it is at least that."""
    every = (rule["figures"] for rule in reversed(rules.of_type("rule")))
    figures = next((each for each in every if "warrior_rating" in each), {})

    def own_rating(entry_id: str | None) -> int | None:
        entry = rules.current(entry_id or "")
        figure = entry["figures"].get("rating") if entry else None
        return figure if isinstance(figure, int) else None

    total, is_complete = 0, True
    for model in models:
        own = own_rating(model["official"])
        usual = figures.get("large_rating" if model["large"] else "warrior_rating", 0)
        total += int(usual) * bool(model["counts_as"]) if own is None else own
        total += model["experience"] or 0
        total += sum(own_rating(model["ids"].get(name)) or 0 for name in model["equipment"])
        is_complete &= own is not None or not model["hired_sword"]
        is_complete &= model["experience"] is not None or not model["hero"]
    return total, is_complete
