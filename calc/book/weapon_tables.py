"""Weapons as rows of figures, for the sortable tables, the comparison and the printed sheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..rulebook.entries import Entry
from ..rulebook.kinds import is_weapon
from .prose import Prose
from .shown_figures import Figure, has_figure, ruled_figures

_KINDS = {"melee": "Close combat weapons", "missile": "Missile weapons", "shield": "Shields"}
_COLUMNS = {"range": "Range", "strength": "Str", "hit": "Hit", "save": "Save", "price": "Gold"}


class WeaponRow(NamedTuple):
    """One weapon.

    Attributes:
        cells: For each column, its figure under each choice of the rulings that change it.
        save_is_total: Whether its save figure includes that of its Strength.
    """

    entry: Entry
    cells: list[list[Figure]]
    save_is_total: bool


class WeaponTable(NamedTuple):
    """The weapons of one kind, without the columns that none of them fills."""

    kind: str
    title: str
    columns: list[str]
    rows: list[WeaponRow]
    names: list[str]


def weapon_tables(prose: Prose, entries: Iterable[Entry]) -> list[WeaponTable]:
    """Return a table for each kind of weapon among these, in order of name."""
    weapons = sorted(filter(is_weapon, entries), key=lambda weapon: weapon["name"].casefold())
    of_kind = {kind: [each for each in weapons if each["kind"] == kind] for kind in _KINDS}
    return [weapon_table(prose, kind, of_kind[kind]) for kind in _KINDS if of_kind[kind]]


def weapon_table(prose: Prose, kind: str, weapons: Sequence[Entry]) -> WeaponTable:
    """Return these weapons as one table, in the order given."""

    def source(weapon: Entry, column: str) -> str:
        is_total = column == "save" and has_figure(prose, weapon, "total_save")
        return "total_save" if is_total else column

    used = [c for c in _COLUMNS if any(has_figure(prose, w, source(w, c)) for w in weapons)]
    rows = [
        WeaponRow(
            weapon,
            [ruled_figures(prose, weapon, source(weapon, c), units=c != "price") for c in used],
            source(weapon, "save") != "save",
        )
        for weapon in weapons
    ]
    return WeaponTable(kind, _KINDS[kind], [_COLUMNS[column] for column in used], rows, used)
