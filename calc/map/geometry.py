"""Points, walls and fields on a flat table, in inches. It knows no rule.

A stretch of a straight path is a `Span`: 0 is the path's start and 1 its end.
"""

from collections.abc import Iterable, Sequence
from math import ceil, cos, hypot, radians, sin, sqrt
from typing import NamedTuple, TypeAlias

Span: TypeAlias = tuple[float, float]

_SLACK = 1e-9
_TAPE_MARKS_PER_INCH = 10
_MM_PER_INCH = 25.4


class Point(NamedTuple):
    """From the table's left edge and from its top edge."""

    x: float
    y: float

    def towards(self, other: "Point", inches: float) -> "Point":
        """Return the point so far along the line to another, which may be passed."""
        share = inches / (hypot(other.x - self.x, other.y - self.y) or 1)
        return Point(self.x + share * (other.x - self.x), self.y + share * (other.y - self.y))

    def ahead(self, bearing: float, inches: float) -> "Point":
        """Return the point so far away, on a bearing in degrees clockwise from the top edge."""
        angle = radians(bearing)
        return Point(self.x + inches * sin(angle), self.y - inches * cos(angle))


class Line(NamedTuple):
    """A wall, a path or a line of sight."""

    start: Point
    end: Point

    def side(self, point: Point) -> float:
        """Positive to the right of the line as it is drawn, negative to the left."""
        (x, y), (end_x, end_y) = self
        return (end_x - x) * (point.y - y) - (end_y - y) * (point.x - x)


def radius_of(millimetres: float) -> float:
    """Return half a base's width, which is first taken to the nearest mark of the tape."""
    return round(millimetres / _MM_PER_INCH * _TAPE_MARKS_PER_INCH) / _TAPE_MARKS_PER_INCH / 2


def measure(one: Point, other: Point, less: float = 0) -> float:
    """Return a distance, rounded up so that what is just out of range never reads as in it.

    ``less`` is how much of it is taken up by the bases at its ends.
    """
    marks = max(hypot(other.x - one.x, other.y - one.y) - less, 0) * _TAPE_MARKS_PER_INCH
    return ceil(marks - _SLACK) / _TAPE_MARKS_PER_INCH


def crosses(path: Line, wall: Line) -> bool:
    """Whether a wall cuts a path. Its very ends do, so that no light leaks where two meet."""
    if wall.side(path.start) * wall.side(path.end) >= 0:
        return False
    return path.side(wall.start) * path.side(wall.end) <= 0


def blocked(path: Line, walls: Iterable[Line]) -> bool:
    """Whether any wall cuts a path."""
    return any(crosses(path, wall) for wall in walls)


def shadow_edges(source: Point, wall: Line) -> list[Line]:
    """Return the lines that have a wall's shadow on their right: none, if it is edge on."""
    if not wall.side(source):
        return []
    near = wall if wall.side(source) < 0 else Line(wall.end, wall.start)
    return [near, Line(near.start, source), Line(source, near.end)]


def inside(path: Line, edges: Sequence[Line]) -> Span | None:
    """Return the stretch of a path that is on or to the right of every edge."""
    low, high = 0.0, 1.0
    for edge in edges:
        first, last = edge.side(path.start) + _SLACK, edge.side(path.end) + _SLACK
        if first < 0 and last < 0:
            return None
        if first < 0:
            low = max(low, first / (first - last))
        elif last < 0:
            high = min(high, first / (first - last))
    return (low, high) if edges and low <= high else None


def outline(corners: Sequence[Point]) -> list[Line]:
    """Return the edges of a shape whose corners run clockwise."""
    return [Line(*ends) for ends in zip(corners, [*corners[1:], corners[0]], strict=True)]


class LightField(NamedTuple):
    """What a light or an eye reaches but for walls: a circle, or a beam when it has a width."""

    source: Point
    reach: float
    width: float = 0
    bearing: float = 0

    def corners(self) -> list[Point]:
        """Return a beam's corners, clockwise."""
        left, right = (self.source.ahead(self.bearing + turn, self.width / 2) for turn in (-90, 90))
        far_left, far_right = (side.ahead(self.bearing, self.reach) for side in (left, right))
        return [left, far_left, far_right, right]

    def covers(self, point: Point, walls: Iterable[Line], radius: float = 0) -> bool:
        """Whether the field reaches any of a base round a point, its edge included."""
        return self._gap(point) <= radius + _SLACK and not blocked(Line(self.source, point), walls)

    def _gap(self, point: Point) -> float:
        x, y = point.x - self.source.x, point.y - self.source.y
        if not self.width:
            return hypot(x, y) - self.reach
        across, down = Point(0, 0).ahead(self.bearing, 1)
        along, aside = x * across + y * down, abs(x * down - y * across)
        return hypot(max(-along, along - self.reach, 0), max(aside - self.width / 2, 0))

    def spans(self, path: Line, walls: Iterable[Line]) -> list[Span]:
        """Return the stretches of a path that the field reaches."""
        whole = self._span(path)
        if not whole:
            return []
        shadows = (inside(path, shadow_edges(self.source, wall)) for wall in walls)
        return gaps(whole, filter(None, shadows))

    def _span(self, path: Line) -> Span | None:
        if self.width:
            return inside(path, outline(self.corners()))
        x, y = path.start.x - self.source.x, path.start.y - self.source.y
        across, down = path.end.x - path.start.x, path.end.y - path.start.y
        squared = across**2 + down**2
        beyond = x**2 + y**2 - self.reach**2 - _SLACK
        if not squared:
            return (0, 1) if beyond <= 0 else None
        middle = -(x * across + y * down) / squared
        spread = middle**2 - beyond / squared
        if spread < 0:
            return None
        low, high = max(0, middle - sqrt(spread)), min(1, middle + sqrt(spread))
        return (low, high) if low <= high else None


def gaps(whole: Span, covered: Iterable[Span]) -> list[Span]:
    """Return what is left of a stretch, but for slivers that are only rounding."""
    at, end = whole
    left = []
    for low, high in sorted(covered):
        left.append((at, min(low, end)))
        at = max(at, high)
    return [(low, high) for low, high in [*left, (at, end)] if high - low > 1000 * _SLACK]


def beyond(viewer: Point, target: Point, walls: Iterable[Line], corner: Point) -> Line:
    """Return a line of sight carried on past its target, to a wall or the table's edge."""
    ray = Line(target, viewer.towards(target, hypot(*corner)))
    table = outline([Point(0, 0), Point(corner.x, 0), corner, Point(0, corner.y)])
    share = (inside(ray, table) or (0, 0))[1]
    for wall in walls:
        if crosses(ray, wall):
            first = wall.side(ray.start)
            share = min(share, first / (first - wall.side(ray.end)))
    length = hypot(ray.end.x - target.x, ray.end.y - target.y)
    return Line(target, target.towards(ray.end, share * length))
