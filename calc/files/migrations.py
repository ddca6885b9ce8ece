"""A stored format's version, and the steps that bring older data up to it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from ..errors import WyrdlightError

Data = TypeVar("Data")


class FormatError(WyrdlightError):
    """Data that is not what its format says. The message names the place."""


class NewerFormatError(WyrdlightError):
    """Data that a later release wrote. It is not damaged, so it must be left as it is."""


class StoredFormat(Generic[Data]):
    """One kind of stored data. A new step is a new version.

    Args:
        name: What a user calls the data.
        steps: The first turns version 1 into version 2, and so on. None is ever edited.
    """

    def __init__(self, name: str, *steps: Callable[[Data], Data]) -> None:
        self.name = name
        self.steps = steps

    @property
    def version(self) -> int:
        """The version that this release writes."""
        return 1 + len(self.steps)

    def upgraded(self, data: Data, version: object) -> Data:
        """Return data of any version as today's. Steps may change it in place."""
        if type(version) is not int or version < 1:
            raise FormatError(f"its format should be a whole number, such as {self.version}")
        if version > self.version:
            raise NewerFormatError(
                f"This {self.name} is from a newer Wyrdlight (format {version}). "
                "Update this site to open it."
            )
        try:
            for step in self.steps[version - 1 :]:
                data = step(data)
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            # Only today's format can be checked, so a step is the first to meet any damage.
            raise FormatError(f"it is not a whole {self.name} of format {version}") from error
        return data
