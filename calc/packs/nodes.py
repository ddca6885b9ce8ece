"""Mappings and lists that remember the line of each value."""

from typing import Any, TypeAlias

from .problems import Place

Step: TypeAlias = str | int
Steps: TypeAlias = tuple[Step, ...]
# The way to a value inside an entry, what is wrong with it, and advice.
Fault: TypeAlias = tuple[Steps, str, str]
# A part of a JSON Schema, as it is read from its file.
Schema: TypeAlias = dict[str, Any]


class Quoted(str):
    """A value written in quotation marks, which is never read as nothing or as true."""

    __slots__ = ()


class Fields(dict[str, Any]):
    """A mapping from a file.

    Attributes:
        refused: The fields that were written, but reported and left out.
    """

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.lines: dict[str, int] = {}
        self.refused: set[str] = set()

    def put(self, key: str, value: object, line: int) -> None:
        """Add a field that stands on a line."""
        self[key] = value
        self.lines[key] = line

    def at(self, *path: Step) -> Place:
        """Return where a value inside this one is written."""
        return locate(self, *path)


class Items(list[Any]):
    """A list from a file.

    Attributes:
        is_whole: False when an item was reported and left out.
    """

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.lines: list[int] = []
        self.is_whole = True

    def put(self, value: object, line: int) -> None:
        """Add an item that starts on a line."""
        self.append(value)
        self.lines.append(line)


# A value as a file has it, before the schema gives it a type.
Written: TypeAlias = Fields | Items | str | None


def locate(root: Fields | Items, *path: Step) -> Place:
    """Follow a path for as long as it exists, and return the last line reached."""
    node: Any = root
    line = root.place.line
    for step in path:
        try:
            line, node = node.lines[step], node[step]
        except (AttributeError, LookupError, TypeError):
            break
    return Place(root.place.file, line)
