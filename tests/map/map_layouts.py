"""Layouts for the map's tests, in few words."""

from wyrdlight.map.layout import Layout, Table, Warrior
from wyrdlight.map.survey import Survey

DARK = ("into-the-dark",)


def warrior(x, y, side="a", race="human", **more):
    stats = {"movement": 4, "ws": 3, "bs": 3, "initiative": 3, "weapon": "bow"}
    return Warrior(x, y, **{"name": f"{race} {side}", "side": side, "race": race} | stats | more)


def foe(x, y, race="human", **more):
    return warrior(x, y, "b", race, **more)


def table(*pieces, bases=False):
    return Layout(Table(48, 48, bases=bases), pieces)


def view(rulebook, *pieces, packs=DARK, rulings=None, bases=False):
    """What the first piece sees."""
    return Survey(rulebook.choose(packs, rulings), table(*pieces, bases=bases)).view(0)
