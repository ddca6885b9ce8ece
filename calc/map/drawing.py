"""Draws the board to scale: the ground, the fields of light and sight, and the walls."""

from collections.abc import Iterator
from math import inf

from ..forms.markup import Html, tag
from .geometry import LightField, Line, Point, inside, outline, shadow_edges
from .layout import Table, Wall, place
from .limits import LARGEST_TABLE
from .markers import Markers
from .survey import Survey, View, sight

# With more warriors their rings would hide the board, so only the viewer has one.
_MOST_RINGS = 8
_GRID_INCHES = 3
_PAST_ANY_EDGE = 3 * LARGEST_TABLE


def board(survey: Survey, view: View | None, selected: int | None) -> Html:
    """Return the whole board as SVG."""
    table = survey.layout.table
    scaled = tag(
        "svg",
        _ground(table),
        tag("g", _fields(survey, view)),
        tag("g", _lines_of_sight(view) if view else None),
        tag("g", _bases(survey)),
        tag("g", _walls(survey, selected)),
        viewBox=f"0 0 {table.width} {table.depth}",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    return tag(
        "svg",
        scaled,
        tag(
            "text",
            f"{table.width}″ × {table.depth}″, squares of {_GRID_INCHES}″",
            x=6,
            y="100%",
            dy=-6,
            class_="mp-scale",
        ),
        Markers(survey, view, selected),
        id="mp-board",
        role="group",
        aria_label="The table",
        aria_describedby="mp-keys",
        style=f"--mp-shape:{table.width / table.depth:.4f}",
    )


def _points(points: list[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def _line(line: Line, **attributes: object) -> Html:
    return tag("polyline", points=_points(list(line)), **attributes)


def _ground(table: Table) -> Html:
    across = (f"M{x} 0V{table.depth}" for x in range(_GRID_INCHES, table.width, _GRID_INCHES))
    down = (f"M0 {y}H{table.width}" for y in range(_GRID_INCHES, table.depth, _GRID_INCHES))
    return tag("path", d="".join([*across, *down]), class_="mp-grid")


def _fields(survey: Survey, view: View | None) -> Iterator[Html]:
    walls = survey.lighting.walls
    for number, field in survey.lighting.fields.items():
        yield _field(field, walls, f"light-{number}", "mp-light")
    for number, warrior in survey.layout.warriors.items():
        is_viewer = view and view.number == number
        reach = sight(survey.rules, warrior)
        if is_viewer or (reach < inf and len(survey.layout.warriors) <= _MOST_RINGS):
            eyes = LightField(place(warrior), min(reach + survey.radii[number], _PAST_ANY_EDGE / 2))
            look = f"mp-sight mp-side-{warrior.side}" + " mp-viewing" * bool(is_viewer)
            yield _field(eyes, walls, f"sight-{number}", look)


def _field(field: LightField, walls: list[Line], key: str, look: str) -> Html:
    """Draw a field, with the shadows of the walls that it reaches masked out."""
    (x, y), reach = field.source, field.reach + field.width
    square = [
        Point(x + across * reach, y + down * reach)
        for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    ]
    near = (wall for wall in walls if inside(wall, outline(square)))
    shadows = [
        _shadow(field.source, edges[0])
        for wall in near
        if (edges := shadow_edges(field.source, wall))
    ]
    mask = tag(
        "mask",
        tag("rect", width="100%", height="100%", fill="#fff"),
        tag("path", d="".join(shadows)),
        id=f"mp-{key}",
    )
    shared = {"class_": look, "mask": f"url(#mp-{key})" if shadows else None}
    if field.width:
        shape = tag("polygon", points=_points(field.corners()), **shared)
    else:
        shape = tag("circle", cx=x, cy=y, r=field.reach, **shared)
    return tag("g", mask if shadows else None, shape, data_key=key)


def _shadow(source: Point, wall: Line) -> str:
    one, other = (source.towards(end, _PAST_ANY_EDGE) for end in wall)
    # A shadow can be nearly half the table, so its far side needs a corner in the middle.
    middle = source.towards(Point((one.x + other.x) / 2, (one.y + other.y) / 2), _PAST_ANY_EDGE)
    return f"M{_points([wall.start, wall.end, other, middle, one])}Z"


def _bases(survey: Survey) -> Iterator[Html]:
    for number, warrior in survey.layout.warriors.items():
        if radius := survey.radii[number]:
            look = f"mp-base mp-side-{warrior.side}"
            yield tag("circle", cx=warrior.x, cy=warrior.y, r=radius, class_=look)


def _lines_of_sight(view: View) -> Iterator[Html]:
    for each in view.sightings:
        if each.in_sight:
            yield _line(Line(place(view.warrior), place(each.enemy)), class_="mp-sees")


def _walls(survey: Survey, selected: int | None) -> Iterator[Html]:
    for number, piece in enumerate(survey.layout.pieces):
        if isinstance(piece, Wall):
            yield tag(
                "g",
                _line(piece.line, class_="mp-wall" + " mp-chosen" * (number == selected)),
                _line(piece.line, class_="mp-wall-reach", data_for=f"mp-{number}-body"),
                data_key=number,
            )
