"""What stands on the table.

A link names these fields. A new one needs only a default; any other change needs a step in
``link.FORMAT``.
"""

from collections import Counter
from typing import NamedTuple, TypeAlias

from ..errors import WyrdlightError
from ..rulebook.values import Value
from .fields import GRID
from .geometry import Line, Point


class LayoutError(WyrdlightError):
    """A layout, or a change to one, that cannot be used."""


class Table(NamedTuple):
    """The table's size in inches, and the number of the warrior whose view is shown.

    Without ``bases`` a model is a point, as it is in every map of the first release.
    """

    width: int
    depth: int
    viewer: int = 0
    bases: bool = False


class Warrior(NamedTuple):
    """A model. Its race, missile weapon and light are names to look up in tonight's packs.

    ``skills``, ``equipment`` and ``owns`` are the calculators' inputs, with spaces between names.
    ``base`` is in millimetres, and 0 leaves it to the rules.
    """

    x: float
    y: float
    name: str
    side: str
    race: str
    movement: int
    ws: int
    bs: int
    initiative: int
    weapon: str = ""
    light: str = ""
    facing: int = 0
    hiding: bool = False
    skills: str = ""
    equipment: str = ""
    owns: str = ""
    unknown: str = ""
    base: int = 0

    def kit(self, whose: str = "") -> dict[str, Value]:
        """Return what it knows, wears and owns as inputs. What it owns may not be known."""
        lists = {"skills": self.skills, "equipment": self.equipment, "owns": self.owns}
        return {
            whose + name: () if names == "none" else tuple(names.split())
            for name, names in lists.items()
            if names
        }


class Lamp(NamedTuple):
    """A light that nobody carries."""

    x: float
    y: float
    light: str
    facing: int = 0


class Wall(NamedTuple):
    """A straight wall, too high to see over."""

    x: float
    y: float
    x2: float
    y2: float

    @property
    def line(self) -> Line:
        return Line(Point(self.x, self.y), Point(self.x2, self.y2))


Piece: TypeAlias = Warrior | Lamp | Wall


class Layout(NamedTuple):
    """A table and its pieces, which go by their numbers in this list."""

    table: Table
    pieces: tuple[Piece, ...] = ()

    @property
    def warriors(self) -> dict[int, Warrior]:
        return {n: piece for n, piece in enumerate(self.pieces) if isinstance(piece, Warrior)}

    @property
    def badges(self) -> dict[int, str]:
        """What each warrior wears: the shortest part of its name that no friend's name gives."""
        ways = {n: [(w.side, way) for way in _badges(w.name)] for n, w in self.warriors.items()}
        uses = Counter(way for own in ways.values() for way in set(own))
        return {n: min(own, key=uses.__getitem__)[1] for n, own in ways.items()}

    @property
    def viewer(self) -> int | None:
        """The warrior whose view is shown: the one chosen, or else the first."""
        chosen = self.table.viewer
        return chosen if chosen in self.warriors else next(iter(self.warriors), None)

    def snap(self, point: Point) -> Point:
        """Return the nearest point of the grid that is on the table."""
        limits = zip(point, (self.table.width, self.table.depth), strict=True)
        return Point(*(round(min(max(at, 0), limit) / GRID) * GRID for at, limit in limits))


def _badges(name: str) -> list[str]:
    """Return the ways to shorten a name, the best first: Foe 1 is 1 or F1, and Ann is A or An."""
    *first, last = name.split() or [""]
    initial = name[:1].upper()
    if first and (len(last) == 1 or (len(last) == 2 and last.isdigit())):
        # Of Reikland Warrior 2 and Reikland Marksman 2, the word before the number tells.
        kind, spare = first[-1][0].upper() + first[-1][1:], 3 - len(last)
        return [last, kind[0] + last, initial + last, kind[:spare] + last, name[:spare] + last]
    return [initial + last[:1].upper() * bool(first), name[:2].strip(), name[:3].strip()]


def place(piece: Piece) -> Point:
    """Return where a piece stands, or where a wall starts."""
    return Point(piece.x, piece.y)


def grip_point(piece: Piece, held: str) -> Point:
    """Return where a piece is held: by its body, or by a wall's start or end."""
    if not isinstance(piece, Wall) or held == "start":
        return place(piece)
    return (
        piece.line.end
        if held == "end"
        else Point((piece.x + piece.x2) / 2, (piece.y + piece.y2) / 2)
    )


def on_table(layout: Layout) -> Layout:
    """Move whatever is over the table's edge back on to it."""
    pieces: list[Piece] = []
    for piece in layout.pieces:
        x, y = layout.snap(place(piece))
        if isinstance(piece, Wall):
            pieces.append(Wall(x, y, *layout.snap(piece.line.end)))
        else:
            pieces.append(piece._replace(x=x, y=y))
    return layout._replace(pieces=tuple(pieces))
