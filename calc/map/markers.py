"""The things on the board that can be focused and dragged. They keep a finger's size."""

from collections.abc import Iterator

from ..exact import exact
from ..forms.markup import Child, Html, join, tag
from ..rulebook.entries import Entry
from ..rulebook.text import inches, percent
from .fields import SIDES
from .geometry import Point, measure
from .labels import Label, fitting, label
from .layout import Lamp, Wall, Warrior, grip_point, place
from .pieces import known_light
from .survey import Sighting, Survey, View

_LONGEST_LABEL = 14
_FLAME = "M0-10C1-5 7-3 7 3A7 7 0 0 1-7 3C-7 0-5-2-3-4C-3-2-2-1-1-1C-2-5-2-7 0-10Z"
_LANTERN = "M-3-10H3V-7L6-4V7L7 10H-7L-6 7V-4L-3-7Z"
_HOODED = "M-8-10H-2V-7L1-4V-1L13-3V5L1 3V7L2 10H-12L-11 7V-4L-8-7Z"
_OUTLINES = {
    "round": "M-11 0A11 11 0 0 1 11 0A11 11 0 0 1-11 0Z",
    "diamond": "M0-14L14 0L0 14L-14 0Z",
    "square": "M-10-10H10V10H-10Z",
    "shield": "M-11-10H11V4L0 14L-11 4Z",
    "hexagon": "M-13 0L-7-11H7L13 0L7 11H-7Z",
    "house": "M-11 10H11V-4L0-14L-11-4Z",
}
SHAPES = dict(zip(SIDES, _OUTLINES.items(), strict=True))
_RING = tag("circle", r=16, class_="mp-ring")
_KNOB = tag("circle", r=6, class_="mp-knob")


def light_symbol(light: Entry | None) -> Html:
    """Return a light's symbol, round the origin: a flame, a lantern, or one with a beam."""
    if not light or light["type"] == "weapon":
        return tag("path", d=_FLAME, class_="mp-flame")
    return tag("path", d=_LANTERN if "radius" in light["figures"] else _HOODED, class_="mp-flame")


def side_symbol(side: str, badge: str = "") -> Html:
    """Return a side's shape, round the origin. The sides differ by more than colour."""
    shape = tag("path", d=SHAPES[side][1], class_=f"mp-token mp-side-{side}")
    letters = tag("text", badge, dy="0.35em", class_=f"mp-badge mp-letters-{len(badge)}")
    return join(shape, letters if badge else None)


def state_class(sighting: Sighting) -> str:
    """Return the CSS class that an enemy's marker and its card share."""
    return "mp-" + sighting.state.split()[0]


def _shortened(name: str) -> str:
    """Return a name that fits a label. A numbered one keeps its end, which tells it apart."""
    words = name.split()
    number = f" {words.pop()}" if len(words) > 1 and words[-1].isdigit() else ""
    while number and len(words) > 1 and len(" ".join(words) + number) > _LONGEST_LABEL:
        del words[0]
    rest, room = " ".join(words), max(_LONGEST_LABEL - len(number), 1)
    return (rest[: room - 1] + "…" if len(rest) > room else rest) + number


class Markers:
    """Draws a marker for each piece, and the handles of the selected one."""

    def __init__(self, survey: Survey, view: View | None, selected: int | None) -> None:
        self._survey = survey
        self._layout = survey.layout
        self._selected = selected
        self._viewer = view.number if view else None
        self._sightings = {each.number: each for each in view.sightings} if view else {}
        self._badges = survey.layout.badges
        pieces = enumerate(self._layout.pieces)
        points = {number: place(piece) for number, piece in pieces if not isinstance(piece, Wall)}
        wanted = list(self._wanted_labels())
        narrow, wide = (
            fitting(self._layout.table, points, wanted, screen) for screen in ("narrow", "wide")
        )
        self._labels = [(each, each in narrow) for each in wanted if each in narrow or each in wide]

    def _wanted_labels(self) -> Iterator[Label]:
        """The verdicts come before the names, which the badges can stand in for."""
        table, warriors = self._layout.table, self._layout.warriors
        for number, each in self._sightings.items():
            chance = f", hit {percent(each.shot.hit)}" if each.shot and each.shot.allowed else ""
            yield label(table, number, place(each.enemy), each.state + chance, above=False)
        for number in sorted(warriors, key=lambda number: number != self._viewer):
            short = _shortened(warriors[number].name)
            yield label(table, number, place(warriors[number]), short, above=True)

    def __iter__(self) -> Iterator[Html]:
        for number, piece in enumerate(self._layout.pieces):
            if isinstance(piece, Wall):
                yield from self._wall(number, piece)
                continue
            yield (
                self._warrior(number, piece)
                if isinstance(piece, Warrior)
                else self._lamp(number, piece)
            )
            field = self._survey.lighting.fields.get(number)
            if field and field.width and number == self._selected:
                tip = self._layout.snap(field.source.ahead(field.bearing, field.reach))
                yield self._marker(number, "aim", tip, f"Beam, {piece.facing}° from the top", _KNOB)

    def _marker(
        self, number: int, held: str, at: Point, name: str, drawn: Child, look: str | None = None
    ) -> Html:
        table = self._layout.table
        if held != "aim":
            name += f", {at.x:g}″ from the left and {at.y:g}″ from the top"
        button = tag(
            "g",
            tag("circle", r=22, class_="mp-grip"),
            drawn,
            id=f"mp-{number}-{held}",
            class_=look,
            role="button",
            tabindex=0,
            aria_label=name,
            aria_pressed=str(number == self._selected).lower() if held == "body" else None,
            data_piece=number,
            data_handle=held,
        )
        labels = (
            tag(
                "text",
                each.text,
                y=each.down,
                text_anchor=each.anchor,
                aria_hidden="true",
                class_="mp-label" + " mp-roomy" * (not always),
            )
            for each, always in self._labels
            if each.piece == number and held == "body"
        )
        x, y = f"{100 * at.x / table.width:.2f}%", f"{100 * at.y / table.depth:.2f}%"
        return tag(
            "svg",
            button,
            labels,
            x=x,
            y=y,
            role="presentation",
            class_="mp-marker",
            data_key=f"{number} {held}",
        )

    def _wall(self, number: int, wall: Wall) -> Iterator[Html]:
        length = inches(exact(measure(*wall.line)))
        is_selected = number == self._selected
        drawn = (
            tag(
                "text",
                f"wall, {length} long",
                y=-12,
                class_="mp-label mp-of-wall",
                text_anchor="middle",
            )
            if is_selected
            else None
        )
        yield self._marker(number, "body", grip_point(wall, "body"), f"Wall, {length} long", drawn)
        for held in ("start", "end") if is_selected else ():
            yield self._marker(number, held, grip_point(wall, held), f"The wall's {held}", _KNOB)

    def _light(self, slug: str) -> tuple[str, Html]:
        entry = known_light(self._survey.rules.rulebook, slug)
        return entry["name"] if entry else "Light", light_symbol(entry)

    def _lamp(self, number: int, lamp: Lamp) -> Html:
        name, symbol = self._light(lamp.light)
        look = None if number in self._survey.lighting.fields else "mp-out"
        return self._marker(number, "body", place(lamp), name, [_RING, symbol], look)

    def _warrior(self, number: int, warrior: Warrior) -> Html:
        badge = self._badges[number]
        words = [f"{badge}: {warrior.name}", f"side {warrior.side.upper()}"]
        drawn = [_RING, side_symbol(warrior.side, badge)]
        if warrior.light:
            name, symbol = self._light(warrior.light)
            words.append(f"with {name}")
            drawn.append(tag("g", symbol, transform="translate(15 -9) scale(.7)"))
        look = "mp-viewer" if number == self._viewer else None
        if sighting := self._sightings.get(number):
            words.append(sighting.state)
            look = state_class(sighting)
        return self._marker(number, "body", place(warrior), ", ".join(words), drawn, look)
