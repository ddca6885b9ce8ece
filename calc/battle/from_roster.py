"""Turns what the roster readers return into the tracker's models."""

from ..files.format_check import checked
from ..files.migrations import FormatError
from ..warband.roster import Roster, RosterModel
from ..warband.warrior import from_roster
from .state import BattleError, Model, Models, Weight, model_of

_WEIGHTS: dict[float, Weight] = {0: "none", 0.5: "half"}


def models_of(roster: Roster) -> list[Model]:
    """Return a roster's models, or raise `BattleError` if they are past the tracker's limits."""
    try:
        return checked([_model(each) for each in roster["models"]], Models, "models")
    except FormatError as error:
        raise BattleError(f"This roster is too large for the tracker: {error}.") from None


def _model(read: RosterModel) -> Model:
    notes = [f"Injuries: {', '.join(read['injuries'])}."] if read["injuries"] else []
    notes += [f"Race: {each['name']}." for each in read["unknown"] if each["kind"] == "race"]
    counts = _WEIGHTS.get(read["counts_as"], "whole")
    return model_of(from_roster(read), group=read["group"], counts=counts, notes=" ".join(notes))
