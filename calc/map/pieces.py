"""New pieces, and the map's opening example, all made from the rulebook."""

from math import floor

from ..effects.situation import Situation
from ..questions import choices
from ..questions.field import HIGHEST_CHARACTERISTIC
from ..rulebook import Rulebook, Rules
from ..rulebook.entries import Entry
from ..untyped import Json
from .fields import GRID, SIDES
from .geometry import Point
from .layout import Layout, Table, Warrior, on_table
from .limits import LARGEST_TABLE, MAX_NAME_CHARACTERS
from .survey import sight

_OPENING_TABLE = Table(30, 24, viewer=0)
_STATS = {"movement": "M", "ws": "WS", "bs": "BS", "initiative": "I"}


def every_light(rulebook: Rulebook) -> list[Entry]:
    """Return the lights of every pack, so that a map keeps its pieces when a pack is off."""
    return choices.offered(rulebook.choose(rulebook.packs), "light")


def known_light(rulebook: Rulebook, slug: str) -> Entry | None:
    """Return the light that a piece names, whether or not its pack is on."""
    return next((light for light in every_light(rulebook) if light["slug"] == slug), None)


def usual_stats(rules: Rules, race: str) -> Json:
    """Return the characteristics of a race's ordinary warrior, or else of the first one."""
    entry = rules.find("race", race) or {}
    profiles = [each for each in rules.of_type("profile") if choices.is_default(rules, each)]
    own = (each for each in profiles if each.get("race") == entry.get("id"))
    figures = next(own, profiles[0] if profiles else {}).get("profile", {})
    return {
        name: min(max(figures[key], 0), HIGHEST_CHARACTERISTIC)
        if isinstance(figures.get(key), int)
        else 0
        for name, key in _STATS.items()
    }


def _default(rules: Rules, source: str) -> str:
    marked = [each for each in choices.offered(rules, source) if choices.is_default(rules, each)]
    return str(marked[-1]["slug"]) if marked else ""


def new_warrior(rules: Rules, at: Point, name: str, side: str, race: str = "") -> Warrior:
    """Return an ordinary warrior of a race, with the usual missile weapon."""
    entry = rules.find("race", race)
    race = entry["slug"] if entry else _default(rules, "race")
    stats, weapon = usual_stats(rules, race), _default(rules, "missile")
    return Warrior(*at, name[:MAX_NAME_CHARACTERS].strip(), side, race, weapon=weapon, **stats)


def example_entry(rulebook: Rulebook) -> Entry | None:
    """Return the entry that the map opens on, whether or not its pack is on."""
    return Situation(rulebook.choose(rulebook.packs), {}).entry("map-example")


def example(tonight: Rules) -> Layout:
    """Return two guards in a line with an intruder, at the edge of the nearer one's sight."""
    entry = example_entry(tonight.rulebook)
    if not entry:
        return Layout(_OPENING_TABLE)
    rules = tonight.rulebook.choose([*tonight.packs, entry["pack"]])
    figures = rules.patched[entry["id"]]["figures"]
    guard, intruder = (str(figures.get(role, role)) for role in ("guard", "intruder"))
    apart = figures["apart"] if isinstance(figures.get("apart"), int | float) else 0
    x, y = _OPENING_TABLE.width / 2, _OPENING_TABLE.depth / 2
    near = new_warrior(rules, Point(x, y), f"{guard} A", SIDES[0], guard)
    far = new_warrior(rules, Point(x + apart, y), f"{guard} B", SIDES[0], guard)
    edge = floor(min(sight(rules, near), LARGEST_TABLE) / GRID) * GRID
    coming = new_warrior(rules, Point(x - edge, y), intruder, SIDES[1], intruder)
    return on_table(Layout(_OPENING_TABLE, (near, far, coming)))
