"""Chooses which words fit beside the board's markers, on a phone and on a wider screen."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from .geometry import Point
from .layout import Table

_BOARD_PIXELS = {"narrow": 320, "wide": 560}
_LETTER_PIXELS = 7
_LINE_PIXELS = 13
_MARKER_PIXELS = 26
_ABOVE, _BELOW = -21, 29
_EDGE_SHARE = 0.12
# The width and height of the words in the bottom left corner.
_SCALE_PIXELS = 130, 18


class Label(NamedTuple):
    """A line of text for a marker, ``down`` pixels below its centre."""

    piece: int
    text: str
    down: int
    anchor: Literal["start", "middle", "end"]


class _Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def overlaps(self, other: "_Box") -> bool:
        return (
            -other.width < other.left - self.left < self.width
            and -other.height < other.top - self.top < self.height
        )


def label(table: Table, piece: int, at: Point, text: str, *, above: bool) -> Label:
    """Return a label above or below a marker, moved inwards near an edge of the table."""
    across, down = at.x / table.width, at.y / table.depth
    offset = _ABOVE if above else _BELOW
    if down < _EDGE_SHARE:
        offset = _BELOW + _LINE_PIXELS * (not above)
    elif down > 1 - _EDGE_SHARE:
        offset = _ABOVE - _LINE_PIXELS * above
    if across < _EDGE_SHARE:
        return Label(piece, text, offset, "start")
    return Label(piece, text, offset, "end" if across > 1 - _EDGE_SHARE else "middle")


def fitting(
    table: Table, markers: dict[int, Point], labels: Iterable[Label], screen: str
) -> set[Label]:
    """Return the labels that cover no other marker, and no label before them."""
    scale = _BOARD_PIXELS[screen] / table.width
    half = _MARKER_PIXELS / 2
    taken = [
        _Box(x * scale - half, y * scale - half, _MARKER_PIXELS, _MARKER_PIXELS)
        for x, y in markers.values()
    ]
    taken.append(_Box(0, table.depth * scale - _SCALE_PIXELS[1], *_SCALE_PIXELS))
    kept = set()
    for each in labels:
        (x, y), width = markers[each.piece], len(each.text) * _LETTER_PIXELS
        left = x * scale - width * ("start", "middle", "end").index(each.anchor) / 2
        box = _Box(left, y * scale + each.down - _LINE_PIXELS + 1, width, _LINE_PIXELS - 2)
        if not any(map(box.overlaps, taken)):
            taken.append(box)
            kept.add(each)
    return kept
