"""New pieces, and the map's opening example, all made from the rulebook."""

from math import floor

from ..effects.situation import Situation
from ..questions import choices
from ..questions.field import HIGHEST_CHARACTERISTIC, LONGEST_TEXT, shortened
from ..questions.ways_to_arm import ways_to_shoot
from ..rulebook import Rulebook, Rules
from ..rulebook.entries import Entry
from ..rulebook.kinds import figure_number
from ..rulebook.values import name_in, names_in
from ..warband.inputs import inputs_of, unknown_names
from ..warband.warrior import Stat, characteristic, from_profile
from ..warband.warrior import Warrior as RosterWarrior
from .bases import base_width
from .fields import GRID, SIDES
from .geometry import Point, radius_of
from .layout import Layout, Table, Warrior, on_table
from .limits import LARGEST_TABLE, MAX_NAME_CHARACTERS
from .survey import sight

OF_THE_PLACE = ("x", "y", "side", "facing", "hiding", "base")
"""What a piece keeps when another warrior takes its place."""
_STATS: tuple[Stat, ...] = ("M", "WS", "BS", "I")
_OPENING_TABLE = Table(30, 24, viewer=0, bases=True)


def every_light(rulebook: Rulebook) -> list[Entry]:
    """Return the lights of every pack, so that a map keeps its pieces when a pack is off."""
    return choices.offered(rulebook.choose(rulebook.packs), "light")


def known_light(rulebook: Rulebook, slug: str) -> Entry | None:
    """Return the light that a piece names, whether or not its pack is on."""
    return next((light for light in every_light(rulebook) if light["slug"] == slug), None)


def with_usual_profile(rules: Rules, warrior: Warrior) -> Warrior:
    """Give a warrior the characteristics of its race's ordinary one, or else of the first."""
    race = rules.find("race", warrior.race)
    usual = [each for each in rules.of_type("profile") if choices.is_default(rules, each)]
    own = [each for each in usual if each.get("race") == (race["id"] if race else None)]
    if not usual:
        return warrior._replace(movement=0, ws=0, bs=0, initiative=0)
    return _with_figures(warrior, from_profile(rules, (own or usual)[0]))


def _with_figures(piece: Warrior, warrior: RosterWarrior) -> Warrior:
    movement, ws, bs, initiative = (
        min(characteristic(warrior, stat) or 0, HIGHEST_CHARACTERISTIC) for stat in _STATS
    )
    return piece._replace(movement=movement, ws=ws, bs=bs, initiative=initiative)


def piece_of(rules: Rules, warrior: RosterWarrior, at: Point, side: str) -> Warrior:
    """Return a warband's warrior as a piece, which shoots with its longest weapon."""
    own = inputs_of(rules, warrior, "shooting")
    skills, equipment, owns = (names_in(own, name) for name in ("skills", "equipment", "owns"))
    shots = ways_to_shoot(rules, owns)
    rolled = [stat for stat in _STATS if characteristic(warrior, stat) is None]
    unknown = ", ".join([*unknown_names(rules, warrior), *rolled])
    piece = new_warrior(rules, at, warrior["name"], side, name_in(own, "race"))._replace(
        weapon=(shots and shots[0].weapon) or "",
        skills=" ".join(skills),
        equipment=" ".join(equipment),
        owns=" ".join(owns) or "none",
        unknown=shortened(unknown, LONGEST_TEXT),
    )
    return _with_figures(piece, warrior)


def _default(rules: Rules, source: str) -> str:
    marked = [each for each in choices.offered(rules, source) if choices.is_default(rules, each)]
    return marked[-1]["slug"] if marked else ""


def new_warrior(rules: Rules, at: Point, name: str, side: str, race: str = "") -> Warrior:
    """Return an ordinary warrior of a race, with the usual missile weapon."""
    entry = rules.find("race", race)
    race = entry["slug"] if entry else _default(rules, "race")
    name, weapon = name[:MAX_NAME_CHARACTERS].strip(), _default(rules, "missile")
    return with_usual_profile(rules, Warrior(*at, name, side, race, 0, 0, 0, 0, weapon))


def example_entry(rulebook: Rulebook) -> Entry | None:
    """Return the entry that the map opens on, whether or not its pack is on."""
    return Situation(rulebook.choose(rulebook.packs), {}).entry("map-example")


def example(tonight: Rules) -> Layout:
    """Return two guards in a line with an intruder, at the edge of the nearer one's sight."""
    entry = example_entry(tonight.rulebook)
    if not entry:
        return Layout(_OPENING_TABLE)
    rules = tonight.rulebook.choose([*tonight.packs, entry["pack"]])
    entry = rules.patched[entry["id"]]
    guard, intruder = (str(entry["figures"].get(role, role)) for role in ("guard", "intruder"))
    apart = float(figure_number(entry, "apart") or 0)
    x, y = _OPENING_TABLE.width / 2, _OPENING_TABLE.depth / 2
    near = new_warrior(rules, Point(x, y), f"{guard} A", SIDES[0], guard)
    coming = new_warrior(rules, Point(x, y), intruder, SIDES[1], intruder)
    own, other = (radius_of(base_width(rules, each)) for each in (near, coming))
    far = near._replace(x=x + apart + 2 * own, name=f"{guard} B")
    edge = floor((min(sight(rules, near), LARGEST_TABLE) + own + other) / GRID) * GRID
    coming = coming._replace(x=x - edge)
    return on_table(Layout(_OPENING_TABLE, (near, far, coming)))
