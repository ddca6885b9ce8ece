"""Turns a warband's record, kept or just imported, into the tracker's models."""

from ..files.format_check import checked
from ..files.migrations import FormatError
from ..warband.meanings import fielded
from ..warband.record import Member, Warband
from .state import BattleError, Model, Models, model_of


def models_of(warband: Warband) -> list[Model]:
    """Return a record's models, or raise `BattleError` if they are past the tracker's limits."""
    try:
        return checked([_model(warband, each) for each in warband["warriors"]], Models, "models")
    except FormatError as error:
        raise BattleError(f"This roster is too large for the tracker: {error}.") from None


def _model(warband: Warband, member: Member) -> Model:
    return model_of(
        fielded(warband, member),
        group=member["group"],
        counts=member["counts"],
        notes=member["notes"],
        member=member["id"],
        experience=member["experience"],
        advances=member["advances"],
        injuries=member["injuries"],
    )
