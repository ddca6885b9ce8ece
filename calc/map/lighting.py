"""Where the table is lit, under tonight's packs."""

from ..effects.situation import Situation
from ..effects.workings import Workings
from ..questions.choices import find
from ..rulebook import Rules
from ..rulebook.kinds import figure_number
from ..rulebook.values import Values
from .bases import radii
from .geometry import LightField, Line, Point, beyond, gaps, measure
from .layout import Lamp, Layout, Wall, Warrior, place


def _light_field(
    rules: Rules, bearer: Warrior | Lamp, radius: float, workings: Workings
) -> LightField | None:
    """Return what a piece lights, or None if it has no light or tonight's packs give it none."""
    if not bearer.light:
        return None
    entry = find(rules, "light", bearer.light)
    # A pack may give any light a reach without listing it.
    inputs: Values = {"light": entry["id"] if entry else bearer.light, "nearest-light": 1}
    reach = Situation(rules, inputs, ("darkness",), workings).number("light-radius")
    if not reach or reach < 0:
        return None
    width = figure_number(entry, "width") if entry and "radius" not in entry["figures"] else 0
    return LightField(
        place(bearer), float(reach) + radius, float(max(width or 0, 0)), bearer.facing
    )


class Lighting:
    """A layout's walls and light fields.

    Attributes:
        fields: What each piece lights, by the piece's number.
        radii: How far each piece's base reaches from its centre.
        workings: The rules that gave the lights their reach.
    """

    def __init__(self, rules: Rules, layout: Layout) -> None:
        self.workings = Workings()
        self.radii = radii(rules, layout)
        self.walls = [piece.line for piece in layout.pieces if isinstance(piece, Wall)]
        self.fields = {
            number: field
            for number, piece in enumerate(layout.pieces)
            if not isinstance(piece, Wall)
            and (field := _light_field(rules, piece, self.radii[number], self.workings))
        }
        self._corner = Point(layout.table.width, layout.table.depth)

    def source_for(self, point: Point, radius: float) -> int | None:
        """Return the number of the nearest piece that lights any of a base round a point."""
        lighting = (
            n for n, field in self.fields.items() if field.covers(point, self.walls, radius)
        )
        return min(lighting, key=lambda n: measure(point, self.fields[n].source), default=None)

    def lights_all_of(self, path: Line) -> bool:
        """Whether every part of a path is in some light field."""
        spans = (span for field in self.fields.values() for span in field.spans(path, self.walls))
        return not gaps((0, 1), spans)

    def is_behind(self, target: Point, viewer: Point) -> bool:
        """Whether the viewer, looking past the target, sees lit ground."""
        ray = beyond(viewer, target, self.walls, self._corner)
        return any(field.spans(ray, self.walls) for field in self.fields.values())
