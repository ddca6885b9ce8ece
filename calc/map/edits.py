"""The changes that a player makes to a map."""

from collections.abc import Callable
from math import atan2, degrees, hypot
from typing import Required, TypedDict, TypeVar

from ..rulebook import Rules
from .fields import FULL_TURN, GRID, SIDES, TURN, read_value
from .geometry import Point
from .layout import Lamp, Layout, LayoutError, Piece, Table, Wall, Warrior, grip_point, on_table
from .limits import MAX_PIECES
from .pieces import example, new_warrior, with_usual_profile

_Part = TypeVar("_Part", Table, Piece)

_FAR = 6
_NEW_WALL_INCHES = 6


class Action(TypedDict, total=False):
    """One change, to the table unless it names a ``piece``.

    ``x`` and ``y`` are shares of the table in a drag, and steps in a nudge. ``battle`` is the
    tracker's as it is stored, in ``format``.
    """

    do: Required[str]
    piece: int | None
    light: str
    side: str
    field: str
    value: str
    handle: str
    x: float
    y: float
    far: bool
    battle: object
    format: int


class Editing:
    """A layout and its selected piece, as actions change them."""

    def __init__(self, rules: Rules, layout: Layout, selected: int | None) -> None:
        self._rules = rules
        self.layout = layout
        self.remark = ""
        self.selected = selected if selected in range(len(layout.pieces)) else layout.viewer

    def apply(self, action: Action) -> None:
        """Carry out one of the page's actions. One on a piece that has gone does nothing."""
        number = action.get("piece")
        if number is None:
            _ON_THE_TABLE[action["do"]](self, action)
        elif number in range(len(self.layout.pieces)):
            if action["do"] == "select":
                self._select(number)
            else:
                # The view stays put, so that a player can watch an enemy walk into sight.
                self.selected = number
                _ON_A_PIECE[action["do"]](self, number, action)

    def _select(self, number: int) -> None:
        self.selected = number
        if isinstance(self.layout.pieces[number], Warrior):
            self.layout = self.layout._replace(table=self.layout.table._replace(viewer=number))

    def _put(self, number: int, piece: Piece) -> None:
        pieces = self.layout.pieces
        pieces = (*pieces[:number], piece, *pieces[number + 1 :])
        self.layout = on_table(self.layout._replace(pieces=pieces))

    def _append(self, piece: Piece) -> None:
        number = len(self.layout.pieces)
        if number >= MAX_PIECES:
            raise LayoutError(f"A map holds up to {MAX_PIECES} pieces. Remove one first.")
        self._put(number, piece)
        self._select(number)

    def _free_place(self) -> Point:
        """Return the spot, of a few spread over the table, that is furthest from any piece."""
        table = self.layout.table
        taken = [grip_point(piece, "body") for piece in self.layout.pieces]
        shares = (0.5, 0.25, 0.75, 0.375, 0.625, 0.125, 0.875)
        spots = (
            Point(across * table.width, down * table.depth) for down in shares for across in shares
        )
        room_enough = min(table.width, table.depth) / 4
        return max(
            spots,
            key=lambda at: min([room_enough, *(hypot(at.x - x, at.y - y) for x, y in taken)]),
        )

    def _free_name(self, stem: str) -> str:
        taken = {warrior.name for warrior in self.layout.warriors.values()}
        names = (f"{stem} {n}" for n in range(1, MAX_PIECES + 2))
        return next(name for name in names if name not in taken)

    def _add(self, action: Action) -> None:
        at = self._free_place()
        if "light" in action:
            self._append(Lamp(*at, read_value("light", action["light"])))
        elif "side" in action:
            side = read_value("side", action["side"])
            name = self._free_name("Warrior" if side == SIDES[0] else "Foe")
            friends = [each for each in self.layout.warriors.values() if each.side == side]
            race = friends[-1].race if friends else ""
            self._append(new_warrior(self._rules, at, name, side, race))
        else:
            half = _NEW_WALL_INCHES / 2
            self._append(Wall(at.x - half, at.y, at.x + half, at.y))

    def _resize(self, action: Action) -> None:
        table = _typed_into(self.layout.table, action)
        self.layout = on_table(self.layout._replace(table=table))

    def _start_again(self, action: Action) -> None:
        empty = Layout(self.layout.table._replace(viewer=0, bases=True))
        self.layout = example(self._rules) if action["do"] == "example" else empty
        self.selected = self.layout.viewer

    def _take_battle(self, action: Action) -> None:
        # The tracker's code is fetched only when it is needed.
        from .from_battle import with_battle

        stored = action.get("battle"), action.get("format", 1)
        self.layout, self.remark = with_battle(self._rules, self.layout, *stored)
        self.selected = self.layout.viewer

    def _remove(self, number: int, action: Action) -> None:
        table, pieces = self.layout
        viewer = 0 if table.viewer == number else table.viewer - (table.viewer > number)
        self.layout = Layout(table._replace(viewer=viewer), pieces[:number] + pieces[number + 1 :])
        self.selected = self.layout.viewer

    def _set(self, number: int, action: Action) -> None:
        piece = self.layout.pieces[number]
        edited = _typed_into(piece, action)
        # A profile that the player has not touched follows the race.
        if (
            isinstance(piece, Warrior)
            and isinstance(edited, Warrior)
            and action["field"] == "race"
            and piece == with_usual_profile(self._rules, piece)
        ):
            edited = with_usual_profile(self._rules, edited)
        self._put(number, edited)

    def _drag(self, number: int, action: Action) -> None:
        table = self.layout.table
        self._move(
            number, action["handle"], Point(action["x"] * table.width, action["y"] * table.depth)
        )

    def _nudge(self, number: int, action: Action) -> None:
        piece, steps = self.layout.pieces[number], _FAR if action.get("far") else 1
        if action["handle"] == "aim" and not isinstance(piece, Wall):
            turn = round(action["x"] + action["y"]) * steps * TURN
            self._put(number, piece._replace(facing=(piece.facing + turn) % FULL_TURN))
        else:
            x, y = grip_point(piece, action["handle"])
            to = Point(x + action["x"] * steps * GRID, y + action["y"] * steps * GRID)
            self._move(number, action["handle"], to)

    def _move(self, number: int, held: str, to: Point) -> None:
        piece = self.layout.pieces[number]
        if isinstance(piece, Wall) and held == "body":
            piece = _slid(piece, to, self.layout.table)
        elif isinstance(piece, Wall):
            piece = Wall(*piece.line.start, *to) if held == "end" else Wall(*to, *piece.line.end)
        elif held == "aim":
            bearing = degrees(atan2(to.x - piece.x, piece.y - to.y))
            piece = piece._replace(facing=round(bearing) % FULL_TURN)
        else:
            piece = piece._replace(x=to.x, y=to.y)
        self._put(number, piece)


def _slid(wall: Wall, middle: Point, table: Table) -> Wall:
    """Move a whole wall, which stops at the table's edge and keeps its length."""

    def shift(one: float, other: float, to: float, limit: int) -> float:
        wanted = round((to - (one + other) / 2) / GRID) * GRID
        return min(max(wanted, -min(one, other)), limit - max(one, other))

    across = shift(wall.x, wall.x2, middle.x, table.width)
    down = shift(wall.y, wall.y2, middle.y, table.depth)
    return Wall(wall.x + across, wall.y + down, wall.x2 + across, wall.y2 + down)


def _typed_into(part: _Part, action: Action) -> _Part:
    field = action["field"]
    if field not in part._fields:
        return part
    return part._replace(**{field: read_value(field, action["value"])})


_ON_THE_TABLE: dict[str, Callable[[Editing, Action], None]] = {
    "add": Editing._add,
    "set": Editing._resize,
    "battle": Editing._take_battle,
    "clear": Editing._start_again,
    "example": Editing._start_again,
}
_ON_A_PIECE: dict[str, Callable[[Editing, int, Action], None]] = {
    "remove": Editing._remove,
    "set": Editing._set,
    "drag": Editing._drag,
    "nudge": Editing._nudge,
}
