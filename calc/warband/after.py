"""What a warband keeps of the sequences that it has still to finish after its battles."""

from typing import Literal, TypedDict

from .report import Report


class Unfinished(TypedDict):
    """The sequence after one battle."""

    report: Report


class AfterChange(TypedDict):
    """Opens a sequence."""

    op: Literal["after"]
    opens: Unfinished


def change_after(after: list[Unfinished], change: AfterChange) -> None:
    """Make a change in place. Raises `ChangeError` if it rests on what is not there."""
    after.append(change["opens"])
