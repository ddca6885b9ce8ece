"""Turns what the roster readers return into the tracker's models."""

from ..files.migrations import FormatError
from ..warband.roster import Listed, Roster, RosterModel
from .format_check import checked
from .state import BattleError, Item, Model, Models, Rank, Weight, new_model

_WEIGHTS: dict[float, Weight] = {0: "none", 0.5: "half"}


def models_of(roster: Roster) -> list[Model]:
    """Return a roster's models, or raise `BattleError` if they are past the tracker's limits."""
    try:
        return checked([_model(each) for each in roster["models"]], Models, "models")
    except FormatError as error:
        raise BattleError(f"This roster is too large for the tracker: {error}.") from None


def _model(read: RosterModel) -> Model:
    def items(*lists: Listed) -> list[Item]:
        names = (name for each in lists for name in read[each])
        return [Item(name=name, entry=read["ids"].get(name, "")) for name in names]

    notes = [f"Injuries: {', '.join(read['injuries'])}."] if read["injuries"] else []
    notes += [f"Race: {each['name']}." for each in read["unknown"] if each["kind"] == "race"]
    return new_model(
        read["name"],
        read["profile"],
        type=read["type"],
        rank=_rank(read),
        group=read["group"],
        counts=_WEIGHTS.get(read["counts_as"], "whole"),
        large=read["large"],
        race=read["race"] or "",
        save=read["save"] or 0,
        equipment=items("equipment"),
        skills=items("skills", "rules"),
        notes=" ".join(notes),
    )


def _rank(read: RosterModel) -> Rank:
    if read["hired_sword"]:
        return "hired-sword"
    return "leader" if read["leader"] else "hero" if read["hero"] else "henchman"
