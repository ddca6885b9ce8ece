"""Puts the warriors of the tracker's battle on the map."""

from math import ceil

from ..battle.kit import as_it_is
from ..battle.model_queries import on_table
from ..battle.saved import open_saved
from ..battle.wording import listed
from ..errors import WyrdlightError
from ..rulebook import Rules
from ..warband.lights import lights_of
from .fields import SIDES
from .geometry import Point
from .layout import Layout, LayoutError, Piece, Table, Warrior
from .layout import on_table as within_the_edges
from .limits import MAX_PIECES
from .pieces import OF_THE_PLACE, piece_of

_INCHES_APART = 3


def with_battle(rules: Rules, layout: Layout, battle: object, version: int) -> tuple[Layout, str]:
    """Return a layout whose warriors are those of a stored battle, and what the player must know.

    Walls and lights stay, and so does the place of a warrior who was on the map already.
    """
    sides, packs = _sides(rules, battle, version)
    if not any(sides):
        raise LayoutError("The tracker has no warriors on the table. Set up a battle there first.")
    pieces: list[Piece] = [each for each in layout.pieces if not isinstance(each, Warrior)]
    share, everyone = max(map(len, sides)), sum(map(len, sides))
    while sum(min(len(each), share) for each in sides) > MAX_PIECES - len(pieces):
        share -= 1
    before, warriors = list(layout.warriors.values()), []
    for number, side in enumerate(sides):
        places = _places(layout.table, number, len(sides), len(side[:share]))
        for new, at in zip(side, places, strict=False):
            old = next((w for w in before if (w.side, w.name) == (new.side, new.name)), None)
            if old:
                before.remove(old)
            stands = old or new._replace(x=at.x, y=at.y)
            warriors.append(new._replace(**{name: getattr(stands, name) for name in OF_THE_PLACE}))
    remarks = []
    if left_out := everyone - len(warriors):
        remarks.append(f"A map holds {MAX_PIECES} pieces, so {left_out} warriors are left off.")
    if packs is not None and (unlike := _unlike(rules, packs)):
        remarks.append(f"Unlike the map, the battle is played {unlike}. See Rules, below.")
    placed = Layout(layout.table._replace(viewer=0), (*warriors, *pieces))
    return within_the_edges(placed), " ".join(remarks)


def _unlike(rules: Rules, packs: list[str]) -> str:
    """Name the packs that the battle has and the map has not, and the other way round."""
    every, own = rules.rulebook.packs, rules.rulebook.choose(packs).packs
    ways = {"with": (own, rules.packs), "without": (rules.packs, own)}
    return ", and ".join(
        f"{word} {listed(titles)}"
        for word, (these, others) in ways.items()
        if (titles := [every[pack]["title"] for pack in these if pack not in others])
    )


def _sides(
    rules: Rules, battle: object, version: int
) -> tuple[list[list[Warrior]], list[str] | None]:
    """Return each side's models who are on the table, and the packs if the battle has its own."""
    try:
        saved = None if battle is None else {"battle": battle, "undo": [], "redo": []}
        opened = open_saved(saved, version)["battle"]
    except WyrdlightError:
        raise LayoutError("The battle cannot be read. Open the tracker to see why.") from None
    has_begun = opened["stage"] != "setup"
    sides = []
    for side, warband in zip(SIDES, opened["warbands"], strict=False):
        pieces = []
        for model in on_table(warband):
            is_lit = "light" in model["marks"] or not has_begun
            lights = (each["slug"] for each in lights_of(rules, model) if is_lit)
            piece = piece_of(
                rules, as_it_is(rules, model) if has_begun else model, Point(0, 0), side
            )
            pieces.append(piece._replace(light=next(lights, "")))
        sides.append(pieces)
    known = [pack for pack in opened["packs"] if pack in rules.rulebook.packs]
    return sides, known if opened["has_rules"] else None


def _places(table: Table, side: int, sides: int, count: int) -> list[Point]:
    """Return where a side starts: in rows, across its own strip of the table."""
    across = max(table.width // _INCHES_APART - 1, 1)
    rows, strip = ceil(count / across), table.depth / sides
    apart = min(_INCHES_APART, strip / (rows + 1))
    places = []
    for number in range(count):
        row, column = divmod(number, across)
        in_row = min(across, count - row * across)
        x, inwards = table.width * (column + 1) / (in_row + 1), apart * (row + 1)
        is_near = 2 * side >= sides
        places.append(Point(x, strip * (side + 1) - inwards if is_near else strip * side + inwards))
    return places
